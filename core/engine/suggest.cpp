#include <gato/engine.h>

#include <random>

namespace gato {

Result<Suggestion> suggest(const Game& game, Level /*level*/, const Limits& limits) {
    const auto legal = game.legalMoves();
    if (legal.empty()) {
        return std::unexpected(Error::GameOver);
    }
    std::mt19937_64 random{limits.seed.value_or(std::random_device{}())};
    return Suggestion{.move = legal[random() % legal.size()]};
}

} // namespace gato
