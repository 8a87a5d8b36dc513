#include "service/page/study/study_address.h"

#include "record/positions.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// The wishes that the field `ask` lists, besides a review.
constexpr std::array<std::pair<QStringView, bool StudyWishes::*>, 9> askedWishes{{
    {u"hint", &StudyWishes::hint},
    {u"cell", &StudyWishes::hintsCell},
    {u"threats", &StudyWishes::threats},
    {u"learn", &StudyWishes::leadingMove},
    {u"find", &StudyWishes::finding},
    {u"outcomes", &StudyWishes::outcomes},
    {u"analyse", &StudyWishes::analyse},
    {u"deciding", &StudyWishes::decidingMove},
    {u"step", &StudyWishes::nextInLine},
}};

LinkFields reviewFields() {
    return {{u"ask"_s, u"learn"_s}};
}

QString textIn(const RuleWishes::FieldReader& field, const QString& key) {
    return field(key).value_or(QString{});
}

int roundIn(const RuleWishes::FieldReader& field, const QString& key) {
    constexpr int mostRounds = 1000;
    return std::clamp(textIn(field, key).toInt(), 0, mostRounds);
}

std::optional<Mark> markIn(const RuleWishes::FieldReader& field, const QString& key) {
    return parseMark(textIn(field, key).toStdString());
}

Result<SettingUp> settingUpIn(const RuleWishes::FieldReader& field, const Game& shown) {
    const Rules rules = parseRulesCode(textIn(field, u"game"_s)).value_or(shown.rules());
    const auto marks = field(u"board"_s)
                           ? parsePosition(rules, field(u"board"_s), field(u"first"_s))
                           : asSetup(shown);
    const auto inHand = markIn(field, u"placing"_s);
    if (!marks || !inHand || indexOf(*inHand) >= marks->rules().players()) {
        return std::unexpected(marks ? Error::BadMark : marks.error());
    }
    return SettingUp{*marks, inHand, field(u"chosen"_s).has_value()};
}

FileResult<StudyWishes> wishesIn(const RuleWishes::FieldReader& field, const Study& study) {
    StudyWishes wishes{.numbers = field(u"numbers"_s).has_value(),
                       .outcomesRound = roundIn(field, u"deeper"_s),
                       .reviewRound = roundIn(field, u"longer"_s),
                       .marking = parseCode<Markup>(textIn(field, u"marking"_s))};
    const QStringList asked = textIn(field, u"ask"_s).split(u',');
    for (const auto& [code, wish] : askedWishes) {
        wishes.*wish = asked.contains(code);
    }
    const Game& played = study.record().game;
    const auto reviewed = playMoves(played.restarted(), textIn(field, u"reviewed"_s).toStdString());
    const auto shown = playMoves(study.position(), textIn(field, u"line"_s).toStdString());
    if (!reviewed || !shown) {
        return std::unexpected(FileProblem{reviewed ? shown.error() : reviewed.error()});
    }
    if (asked.contains(u"review") || wishes.leadingMove || wishes.decidingMove) {
        wishes.reviewed = field(u"reviewed"_s) ? *reviewed : played;
    }
    wishes.line.assign(shown->moves().begin() + std::ssize(study.position().moves()),
                       shown->moves().end());
    if (field(u"placing"_s)) {
        const auto settingUp = settingUpIn(field, study.position());
        if (!settingUp) {
            return std::unexpected(FileProblem{settingUp.error()});
        }
        wishes.settingUp = *settingUp;
    }
    return wishes;
}

LinkFields fieldsOf(const StudyWishes& wishes, const Game& played) {
    LinkFields fields;
    const auto addIf = [&](bool holds, const QString& key, const QString& value) {
        if (holds) {
            fields.append({key, value});
        }
    };
    QStringList asked = wishes.reviewed ? QStringList{u"review"_s} : QStringList{};
    for (const auto& [code, wish] : askedWishes) {
        if (wishes.*wish) {
            asked += code.toString();
        }
    }
    addIf(!asked.isEmpty(), u"ask"_s, asked.join(u','));
    addIf(!wishes.line.empty(), u"line"_s, codesOf(wishes.line).join(u','));
    addIf(wishes.outcomesRound > 0, u"deeper"_s, QString::number(wishes.outcomesRound));
    addIf(wishes.marking.has_value(), u"marking"_s, codeOf(wishes.marking.value_or(Markup::Label)));
    addIf(wishes.numbers, u"numbers"_s, u"on"_s);
    if (const auto& game = wishes.reviewed) {
        addIf(*game != played, u"reviewed"_s, codesOf(game->moves()).join(u','));
        addIf(wishes.reviewRound > 0, u"longer"_s, QString::number(wishes.reviewRound));
    }
    if (const auto& setUp = wishes.settingUp) {
        fields += {{u"placing"_s, codeOf(*setUp->inHand)},
                   {u"game"_s, codeOf(setUp->position.rules())},
                   {u"board"_s, rowsOf(setUp->position).join(u'/')},
                   {u"first"_s, codeOf(setUp->position.starter())}};
        addIf(setUp->isMoverChosen, u"chosen"_s, u"on"_s);
    }
    return fields;
}

} // namespace

FileResult<StudySession> readSession(const RuleWishes::FieldReader& field, Study study) {
    if (const auto entry = field(u"at"_s)) {
        const int entries = static_cast<int>(study.record().tree.nodes().size());
        study.showNode(std::clamp(entry->toInt(), 0, entries) - 1);
    }
    const auto wishes = wishesIn(field, study);
    if (!wishes) {
        return std::unexpected(wishes.error());
    }

    return StudySession{std::move(study), *wishes};
}

std::optional<StudyAction> readPress(const RuleWishes::FieldReader& field) {
    if (const auto move = field(u"move"_s)) {
        return command::Play{*move};
    }
    if (const auto entry = field(u"go"_s)) {
        return study::GoTo{std::max(entry->toInt(), 0) - 1};
    }
    if (const auto line = field(u"play-out"_s)) {
        study::PlayOut out;
        const Game widest{
            *Rules::make({.width = Rules::maxSide, .height = Rules::maxSide, .k = Rules::maxSide})};
        for (const QString& name : line->split(u',')) {
            out.moves.push_back(parseMove(widest, name.toStdString()).value_or(Cell{-1, -1}));
        }
        return out;
    }
    if (const auto markup = parseCode<Markup>(textIn(field, u"markup"_s))) {
        return study::TakeMarkup{*markup};
    }
    if (const auto praise = field(u"praise"_s)) {
        return parseCode<Praise>(*praise).value_or(Praise::None);
    }
    if (field(u"describe"_s)) {
        Description description{.names = {},
                                .event = textIn(field, u"event"_s),
                                .result = parseCode<Description::Result>(textIn(field, u"result"_s))
                                              .value_or(Description::Result::Open)};
        for (int index = 0; index < Rules::maxPlayers; ++index) {
            description.names += textIn(field, u"name-"_s + codeOf(markAt(index)));
        }
        return description;
    }
    if (const auto mark = markIn(field, u"hand"_s)) {
        return study::TakeInHand{*mark};
    }
    if (const auto mark = markIn(field, u"mover"_s)) {
        return study::ChooseMover{*mark};
    }
    if (const auto rules = parseRulesCode(textIn(field, u"empty"_s))) {
        return study::EmptyBoard{*rules};
    }
    return parseCode<StudyButton>(textIn(field, u"do"_s));
}

QString studyAddressOf(const StudySession& session, const LinkFields& source,
                       const LinkFields& wayBack) {
    const Study& study = session.study();
    const Record record = source.isEmpty() ? study.recordToKeep() : study.record();
    const LinkFields where =
        source.isEmpty() ? studyFields(record, study.position().moves())
                         : source + LinkFields{{u"at"_s, QString::number(study.node() + 1)}};
    return addressOf(u"study.html"_s, where + fieldsOf(session.wishes(), record.game) + wayBack);
}

Record seenBy(Record record, const Sender& viewer) {
    for (Player& player : record.lineup) {
        if (player.isPerson() && !record.isStudy()) {
            player.kind = viewer.actsFor(player) ? Player::Kind::Human : Player::Kind::Guest;
        }
    }
    return record;
}

QString studyLinkToKept(qint64 place, bool isReview, const LinkFields& wayBack) {
    const LinkFields kept{{keptField, QString::number(place)}};
    return addressOf(u"study.html"_s, kept + (isReview ? reviewFields() : LinkFields{}) + wayBack);
}

QString studyLinkFor(const Record& record, const Sender& viewer, const LinkFields& wayBack) {
    Record plain = seenBy(record, viewer).withoutNotes();
    const auto link = [&] {
        return addressOf(u"study.html"_s,
                         studyFields(plain, record.game.moves()) +
                             (record.game.isOver() ? reviewFields() : LinkFields{}) + wayBack);
    };
    if (const QString whole = link(); whole.size() <= maxStudyLinkLength) {
        return whole;
    }
    plain.tree = {};
    return link();
}

} // namespace gato::service
