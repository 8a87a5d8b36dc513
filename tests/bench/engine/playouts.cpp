// Random games through the public API, against a plain hand-written loop. See docs/figures.md.
#include "engine/dice.h"

#include <gato/gato.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <numeric>

using namespace gato;
using engine::Dice;

namespace {

/// The peer: a board in an array, and a list of what is free. It checks nothing and keeps no
/// history.
class PlainGame {
public:
    explicit PlainGame(const Rules& rules)
        : width_(rules.width()), height_(rules.height()), k_(rules.k()), players_(rules.players()),
          gravity_(rules.gravity()) {}

    /// @return The number of moves.
    int playOut(Dice& dice) {
        int freeCount = gravity_ ? width_ : width_ * height_;
        std::fill_n(board_.begin(), width_ * height_, 0);
        std::iota(free_.begin(), free_.begin() + freeCount, 0);
        int moves = 0;
        for (int player = 1; freeCount > 0; player = player == players_ ? 1 : player + 1) {
            int& chosen = free_[dice.below(freeCount)];
            const int cell = chosen;
            const bool hasCellAbove = gravity_ && cell + width_ < width_ * height_;
            chosen = hasCellAbove ? cell + width_ : free_[--freeCount];
            board_[cell] = static_cast<std::uint8_t>(player);
            ++moves;
            if (makesLine(cell % width_, cell / width_, player)) {
                break;
            }
        }
        return moves;
    }

private:
    [[nodiscard]] bool makesLine(int x, int y, int player) const {
        const auto arm = [&](int dx, int dy) {
            int length = 0;
            for (int i = x + dx, j = y + dy;
                 i >= 0 && i < width_ && j >= 0 && j < height_ && board_[j * width_ + i] == player;
                 i += dx, j += dy) {
                ++length;
            }
            return length;
        };
        const auto isLine = [&](int dx, int dy) { return arm(dx, dy) + arm(-dx, -dy) + 1 >= k_; };
        return isLine(1, 0) || isLine(0, 1) || isLine(1, 1) || isLine(1, -1);
    }

    int width_;
    int height_;
    int k_;
    int players_;
    bool gravity_;
    std::array<std::uint8_t, Rules::maxSide * Rules::maxSide> board_{};
    std::array<int, Rules::maxSide * Rules::maxSide> free_{};
};

struct Total {
    long long moves = 0;
    double seconds = 0;
};

template <typename PlayOut>
void addRound(Total& total, int games, std::uint64_t seed, PlayOut playOut) {
    Dice dice{seed};
    const auto start = std::clock();
    for (int game = 0; game < games; ++game) {
        total.moves += playOut(dice);
    }
    total.seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace

int main() {
    constexpr int rounds = 10; // The two take turns, so that a change of load meets both.
    for (const auto name : Rules::presetNames()) {
        const Game start{Rules::preset(name).value()};
        if (start.rules().hasFouls()) {
            continue; // The plain loop knows none.
        }
        const int games = 2'000'000 / start.rules().cellCount();
        Game game;
        PlainGame plainGame{start.rules()};
        Total library;
        Total plain;
        for (int round = 0; round < rounds; ++round) {
            addRound(library, games, round, [&](Dice& dice) {
                for (game = start; !game.isOver();) {
                    const auto legal = game.legalMovesView();
                    game.play(legal[dice.below(static_cast<int>(legal.size()))]).value();
                }
                return std::ssize(game.moves());
            });
            addRound(plain, games, round, [&](Dice& dice) { return plainGame.playOut(dice); });
        }
        if (library.moves != plain.moves) {
            std::fputs("The two did not play the same games.\n", stderr);
            return 1;
        }
        std::printf("%-8s %9.0f games a second, plain %9.0f: %.2f of its rate\n",
                    std::string{name}.c_str(), rounds * games / library.seconds,
                    rounds * games / plain.seconds, plain.seconds / library.seconds);
    }
}
