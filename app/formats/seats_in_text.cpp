#include "formats/seats_in_text.h"

#include <QRegularExpression>

namespace gato {

using namespace Qt::StringLiterals;

void SeatsInText::noteMove() {
    startingSeat_ = (turns_++ - moves_++) % 2;
}

void SeatsInText::noteEmptyTurn(const QString& word) {
    const int seat = turns_++ % 2;
    if (word != u"--") {
        startingSeat_ = word == u"white" ? 1 - seat : seat;
        movesBeforeChoice_ = movesBeforeChoice_.value_or(moves_);
    }
}

std::optional<RuleOptions> SeatsInText::rules() const {
    static const QRegularExpression playOk{u"playok|kurnik"_s,
                                           QRegularExpression::CaseInsensitiveOption};
    const QStringList type = tags_.value(u"gametype"_s).split(u',');
    if (type.front() != u"61" && !tags_.value(u"site"_s).contains(playOk)) {
        return std::nullopt;
    }
    const int side = type.value(1, QString::number(Rules::gomoku().width())).toInt();
    return RuleOptions{.width = side, .height = side, .k = Rules::gomoku().k(), .exact = true};
}

Mark SeatsInText::markOf(int seat, const Game& game) const {
    return seat == startingSeat_ ? game.starter() : game.rules().after(game.starter());
}

std::optional<StatedResult> SeatsInText::resultIn(const Game& game) const {
    const QString result =
        result_.isEmpty() || result_ == u"*" ? tags_.value(u"result"_s) : result_;
    if (result.contains(u"resign")) {
        const int loser = result.startsWith(u"resign")  ? turns_ % 2
                          : result.startsWith(u"white") ? 1
                                                        : 0;
        return StatedResult{markOf(1 - loser, game), Ending::Resigned};
    }
    if (result.startsWith(u"1/2") || result.startsWith(u'½')) {
        return StatedResult{};
    }
    static const QRegularExpression win{uR"(^(?:(1)[-–:]0|0[-–:]1)$)"_s};
    const auto match = win.match(result);
    return match.hasMatch()
               ? std::optional{StatedResult{markOf(match.hasCaptured(1) ? 0 : 1, game)}}
               : std::nullopt;
}

std::optional<Swap2> SeatsInText::openingOf(const Game& game) const {
    constexpr int firstMarks = 3;
    constexpr int allMarks = 5;
    if (movesBeforeChoice_ != firstMarks && movesBeforeChoice_ != allMarks) {
        return std::nullopt;
    }
    const auto last = startingSeat_ == 0 ? Swap2::Choice::Stay : Swap2::Choice::Swap;
    const auto choices =
        movesBeforeChoice_ == allMarks ? std::vector{Swap2::Choice::Add, last} : std::vector{last};
    const auto opening = Swap2::make(game, choices);
    return opening ? std::optional{*opening} : std::nullopt;
}

// Under SGF's names where it has them, and otherwise as lines of its comment on the game.
void SeatsInText::addTags(Record& record) const {
    const bool isBlackX = markOf(0, record.game) == Mark::X;
    const QHash<QString, QString> names{{u"event"_s, u"EV"_s},
                                        {u"site"_s, u"PC"_s},
                                        {u"round"_s, u"RO"_s},
                                        {u"blackelo"_s, isBlackX ? u"BR"_s : u"WR"_s},
                                        {u"whiteelo"_s, isBlackX ? u"WR"_s : u"BR"_s}};
    const QStringList read{u"black"_s, u"white"_s, u"result"_s, u"gametype"_s};
    QStringList others;
    for (const auto& [tag, value] : tags_.asKeyValueRange()) {
        if (read.contains(tag) || QStringList{{}, u"?"_s, u"-"_s}.contains(value) ||
            (tag == u"date" && record.startedAt.isValid())) {
            continue;
        }
        if (names.contains(tag)) {
            record.tree.setProperty(MoveTree::root, names[tag], {value});
        } else {
            others += tag + u": "_s + value;
        }
    }
    others.sort();
    record.tree.setProperty(MoveTree::root, u"GC"_s,
                            others.isEmpty() ? others : QStringList{others.join(u'\n')});
}

Record SeatsInText::recordOf(Game game, std::vector<FileProblem>& warnings) const {
    const Terms terms{.swap2 = openingOf(game)};
    if (const auto result = resultIn(game)) {
        endAsStated(game, *result, warnings);
    }
    QStringList names(game.rules().players());
    names[indexOf(markOf(0, game))] = tags_.value(u"black"_s);
    names[indexOf(markOf(1, game))] = tags_.value(u"white"_s);
    Record record = Record::readyMade(game, names, terms);
    record.startedAt =
        QDate::fromString(tags_.value(u"date"_s).replace(u'.', u'-'), Qt::ISODate).startOfDay();
    addTags(record);
    return record;
}

} // namespace gato
