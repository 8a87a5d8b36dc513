#include "formats/terms_json.h"

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

// No move can take this long, and sums of such times can't overflow.
Clock::Time boundedTime(qint64 milliseconds) {
    return std::clamp<Clock::Time>(Clock::Time{milliseconds}, 0ms, std::chrono::weeks{1});
}

std::expected<Clock, GameProblem> clockFromJson(const QJsonObject& object, const Game& game) {
    JsonFields fields{object};
    fields.allowOnly(
        {u"seconds"_s, u"increment"_s, u"from"_s, u"spent"_s, u"turn"_s, u"free"_s, u"opening"_s});
    fields.require(u"seconds"_s);
    const auto moves = static_cast<qint64>(game.moves().size());
    auto clock = Clock::make(std::chrono::seconds{fields.wholeNumber(u"seconds"_s).value_or(0)},
                             std::chrono::seconds{fields.wholeNumber(u"increment"_s).value_or(0)});
    Clock::Use use{.firstPly = static_cast<std::size_t>(
                       std::clamp<qint64>(fields.wholeNumber(u"from"_s).value_or(moves), 0, moves)),
                   .moves = {},
                   .turn = boundedTime(fields.wholeNumber(u"turn"_s).value_or(0))};
    use.freeMoves = std::clamp<qint64>(fields.wholeNumber(u"free"_s).value_or(2), 0, 2);
    const QJsonArray opening = fields.list(u"opening"_s).value_or(QJsonArray{});
    use.opening = {boundedTime(opening.at(0).toInteger()), boundedTime(opening.at(1).toInteger())};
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
    const Clock::Use& use = clock.use();
    QJsonObject json{{u"seconds"_s, qint64{clock.each().count()}},
                     {u"increment"_s, qint64{clock.increment().count()}},
                     {u"from"_s, static_cast<qint64>(use.firstPly)},
                     {u"spent"_s, spent},
                     {u"turn"_s, qint64{use.turn.count()}}};
    if (use.freeMoves != Clock::Use{}.freeMoves) {
        json[u"free"] = static_cast<qint64>(use.freeMoves);
        json[u"opening"] =
            QJsonArray{qint64{use.opening[0].count()}, qint64{use.opening[1].count()}};
    }
    return json;
}

Result<Swap2> swap2After(const QJsonArray& codes, const Game& game) {
    std::vector<Swap2::Choice> choices;
    for (const auto& code : codes) {
        const auto choice = parseCode<Swap2::Choice>(code.toString());
        if (!choice) {
            return std::unexpected(Error::NoSuchChoice);
        }
        choices.push_back(*choice);
    }
    return Swap2::make(game, choices);
}

} // namespace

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
