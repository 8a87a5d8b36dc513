#include "record/terms.h"

#include <QRegularExpression>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

bool saysNone(const QString& text) {
    return text.trimmed().isEmpty() || text.trimmed().toLower() == u"none";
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

} // namespace gato
