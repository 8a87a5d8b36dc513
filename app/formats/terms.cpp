#include "formats/terms.h"

#include <QRegularExpression>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

const QStringList choiceCodes{u"stay"_s, u"swap"_s, u"add"_s}; // As Swap2::Choice counts.

bool saysNone(const QString& text) {
    return text.trimmed().isEmpty() || text.trimmed().toLower() == u"none";
}

// No move can take this long, and sums of such times can't overflow.
Clock::Time boundedTime(qint64 milliseconds) {
    return std::clamp<Clock::Time>(Clock::Time{milliseconds}, 0ms, std::chrono::weeks{1});
}

std::expected<Clock, GameProblem> clockFromJson(const QJsonObject& object, const Game& game) {
    JsonFields fields{object};
    fields.allowOnly({u"seconds"_s, u"increment"_s, u"from"_s, u"spent"_s, u"turn"_s});
    fields.require(u"seconds"_s);
    const auto moves = static_cast<qint64>(game.moves().size());
    auto clock = Clock::make(std::chrono::seconds{fields.wholeNumber(u"seconds"_s).value_or(0)},
                             std::chrono::seconds{fields.wholeNumber(u"increment"_s).value_or(0)});
    Clock::Use use{.firstPly = static_cast<std::size_t>(
                       std::clamp<qint64>(fields.wholeNumber(u"from"_s).value_or(moves), 0, moves)),
                   .moves = {},
                   .turn = boundedTime(fields.wholeNumber(u"turn"_s).value_or(0))};
    for (const auto& time : fields.list(u"spent"_s).value_or(QJsonArray{})) {
        use.moves.push_back(boundedTime(time.toInteger()));
    }
    if (fields.problem()) {
        return std::unexpected(*fields.problem());
    }
    if (!clock || game.rules().players() != 2) {
        return std::unexpected(clock ? Error::OnlyForTwo : clock.error());
    }
    clock->restore(std::move(use));
    return *clock;
}

QJsonObject clockToJson(const Clock& clock) {
    QJsonArray spent;
    for (const Clock::Time time : clock.use().moves) {
        spent.append(qint64{time.count()});
    }
    return {{u"seconds"_s, qint64{clock.each().count()}},
            {u"increment"_s, qint64{clock.increment().count()}},
            {u"from"_s, static_cast<qint64>(clock.use().firstPly)},
            {u"spent"_s, spent},
            {u"turn"_s, qint64{clock.use().turn.count()}}};
}

Result<Swap2> swap2After(const QJsonArray& codes, const Game& game) {
    std::vector<Swap2::Choice> choices;
    for (const auto& code : codes) {
        const auto choice = parseChoice(code.toString());
        if (!choice) {
            return std::unexpected(Error::NoSuchChoice);
        }
        choices.push_back(*choice);
    }
    return Swap2::make(game, choices);
}

} // namespace

Result<Terms> Terms::make(const Game& game, const std::optional<Clock>& clock, bool hasSwap2) {
    Terms terms{.clock = clock};
    if (clock && game.rules().players() != 2) {
        return std::unexpected(Error::OnlyForTwo);
    }
    if (terms.clock) {
        terms.clock->startAt(game);
    }
    if (hasSwap2) {
        const auto opening = Swap2::make(game);
        if (!opening) {
            return std::unexpected(opening.error());
        }
        terms.swap2 = *opening;
    }
    return terms;
}

Terms Terms::afresh(const Game& game) const {
    return *make(game, game.rules().players() == 2 ? clock : std::nullopt,
                 swap2 && Swap2::make(game));
}

bool Terms::agreesWith(const Terms& other) const {
    const Game gomoku{Rules::gomoku()};
    return afresh(gomoku) == other.afresh(gomoku);
}

QString codeOf(Swap2::Stage stage) {
    switch (stage) {
    case Swap2::Stage::PlaceThree:
        return u"place-three"_s;
    case Swap2::Stage::Choose:
        return u"choose"_s;
    case Swap2::Stage::PlaceTwo:
        return u"place-two"_s;
    case Swap2::Stage::ChooseAgain:
        return u"choose-again"_s;
    case Swap2::Stage::Done:
        break;
    }
    return u"done"_s;
}

QString codeOf(Swap2::Choice choice) {
    return choiceCodes[static_cast<int>(choice)];
}

std::optional<Swap2::Choice> parseChoice(const QString& text) {
    const auto index = choiceCodes.indexOf(text.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional{static_cast<Swap2::Choice>(index)};
}

Result<bool> parseOpening(const QString& text) {
    const bool isSwap2 = text.simplified().remove(u' ').toLower() == swap2Code;
    return isSwap2 || saysNone(text) ? Result<bool>{isSwap2} : std::unexpected(Error::BadOpening);
}

QString codeOf(const Clock& clock) {
    const std::chrono::duration<double, std::ratio<60>> minutes = clock.each();
    return u"%1+%2"_s.arg(minutes.count()).arg(clock.increment().count());
}

Result<std::optional<Clock>> parseClock(const QString& text) {
    static const QRegularExpression pattern{
        uR"(^(\d{1,4}(?:[.,]\d{1,9})?|\.\d{1,9})(?:(?: ?[+|/] ?| )(\d{1,4}))?$)"_s};
    if (saysNone(text)) {
        return std::nullopt;
    }
    const auto match = pattern.match(text.simplified());
    const double minutes = match.captured(1).replace(u',', u'.').toDouble();
    const auto clock = Clock::make(std::chrono::seconds{qRound(minutes * 60)},
                                   std::chrono::seconds{match.captured(2).toInt()});
    return clock ? Result<std::optional<Clock>>{*clock} : std::unexpected(clock.error());
}

std::vector<Clock> clocksToOffer(const Terms& present) {
    std::vector clocks{*Clock::make(1min, 1s), *Clock::make(3min, 2s), *Clock::make(5min, 3s),
                       *Clock::make(10min, 5s), *Clock::make(30min, 0s)};
    if (const auto own = present.afresh(Game{}).clock;
        own && std::ranges::count(clocks, *own) == 0) {
        clocks.push_back(*own);
    }
    return clocks;
}

void addTerms(QJsonObject& object, const Terms& terms) {
    if (terms.clock) {
        object[u"clock"] = clockToJson(*terms.clock);
    }
    if (terms.swap2) {
        QJsonArray choices;
        for (const Swap2::Choice choice : terms.swap2->choices()) {
            choices.append(codeOf(choice));
        }
        object[u"opening"] = swap2Code;
        object[u"choices"] = choices;
    }
}

std::expected<Terms, GameProblem> termsFromJson(const QJsonObject& object, const Game& game) {
    JsonFields fields{object};
    const auto clockObject = fields.object(u"clock"_s);
    const auto hasSwap2 = parseOpening(fields.text(u"opening"_s).value_or(QString{}));
    const QJsonArray choices = fields.list(u"choices"_s).value_or(QJsonArray{});
    if (fields.problem()) {
        return std::unexpected(*fields.problem());
    }
    Terms terms;
    if (clockObject) {
        const auto clock = clockFromJson(*clockObject, game);
        if (!clock) {
            return std::unexpected(clock.error());
        }
        terms.clock = *clock;
    }
    if (hasSwap2 != false) {
        const auto opening =
            hasSwap2 ? swap2After(choices, game) : std::unexpected(hasSwap2.error());
        if (!opening) {
            return std::unexpected(opening.error());
        }
        terms.swap2 = *opening;
    }
    return terms;
}

} // namespace gato
