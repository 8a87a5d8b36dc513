#include <gato/match.h>

#include <utility>

namespace gato {

Match::Match(Game game, const Score& earlier) : game_(std::move(game)), earlier_(earlier) {}

Result<Mark> Match::rematch() {
    const auto starter = nextStarter();
    if (!starter) {
        return std::unexpected(Error::GameNotOver);
    }
    *this = Match{*Game::setUp(game_.rules(), game_.setup(), starter), score()};
    return *starter;
}

void Match::reset() {
    *this = Match{game_.setup().empty() ? Game{game_.rules()} : game_.restarted(), score()};
}

Score Match::score() const {
    Score total = earlier_;
    if (const auto winner = game_.winner()) {
        ++total.wins[indexOf(*winner)];
    } else if (game_.isOver()) {
        ++total.draws;
    }
    return total;
}

std::optional<Mark> Match::nextStarter() const {
    if (!game_.isOver()) {
        return std::nullopt;
    }
    if (!game_.setup().empty() || game_.rules().hasFouls()) {
        return game_.starter();
    }
    if (const auto winner = game_.winner()) {
        return game_.rules().after(*winner);
    }
    return game_.moverOf(game_.moves().size() + game_.rules().players() - 2);
}

} // namespace gato
