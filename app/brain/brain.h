#pragma once

#include "brain/clocks.h"
#include "brain/marks.h"

#include <gato/engine.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace gato::brain {

/// The Gomocup protocol and Yixin-Board's dialect of it, a line at a time. It does no I/O.
class Brain {
public:
    /// `shouldStop` is polled while the brain thinks, as in Limits.
    explicit Brain(std::function<bool()> shouldStop = nullptr);

    /// The reply to `line`, without a line end; empty where the protocol has none. A refused
    /// command changes nothing.
    [[nodiscard]] std::string answer(std::string_view line);

    /// Whether `line`, coming while the brain thinks, tells it to move at once.
    [[nodiscard]] static bool isMoveNow(std::string_view line);
    /// Whether `line` tells the program to exit.
    [[nodiscard]] static bool isEnd(std::string_view line);

private:
    /// The lines between a command that lists cells and DONE. A fault is reported after the last.
    struct Listing {
        enum class Purpose { Move, Swap2, SetUp };
        Purpose purpose = Purpose::Move;
        Marks marks;
        std::vector<Cell> opening; ///< Those of SWAP2BOARD, in the order of play.
        std::string_view fault;
    };
    using CellOrFault = std::expected<Cell, std::string_view>;

    std::string answerYixin(std::string_view command);
    std::string start(std::int64_t width, std::int64_t height);
    std::string turn(std::string_view text);
    std::string takeBack(std::string_view text);
    std::string list(std::string_view line);
    std::string finishListing();
    void inform(std::string_view text);
    /// Adopts `marks` with the brain's move added, and names that move.
    std::string moveOn(Marks marks);
    /// Places the first three marks of Swap2, or takes a side after those of `opening`.
    std::string open(const std::vector<Cell>& opening);
    /// Names the cells that renju forbids the opponent.
    [[nodiscard]] std::string forbidden() const;
    /// Those of the board and of `INFO rule`, or why there are none.
    [[nodiscard]] std::expected<Rules, std::string_view> rules() const;
    [[nodiscard]] int yOf(Cell cell) const;
    [[nodiscard]] std::string textOf(Cell cell) const;
    /// The cell named by the first two of `count` numbers.
    [[nodiscard]] CellOrFault cellOf(std::string_view text, std::size_t count) const;

    Limits limits_;
    Engine engine_;
    Clocks clocks_;
    std::int64_t rule_ = 0;
    bool isYixinBoard_ = false; ///< Known by its own commands, or its form of START.
    std::optional<Rules> rules_;
    Marks marks_;
    std::optional<Listing> listing_;
};

} // namespace gato::brain
