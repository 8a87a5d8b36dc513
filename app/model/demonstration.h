#pragma once

#include "model/commands.h"
#include "model/inquiry.h"

namespace gato {

/// Plays out the line behind a piece of advice, a move at a time, and answers any other move that
/// is tried. None of its moves is kept.
class Demonstration : public QObject {
    Q_OBJECT

public:
    explicit Demonstration(SearchPool& pool);

    /// Starts with the move that `advice` gives for `position`.
    void start(const Game& position, const Suggestion& advice);
    void stop();
    /// Adds the best move of whoever is to move.
    void step();
    void stepBack();
    /// Adds `move`, and then the answer to it.
    Result<Cell> tryMove(const command::Play& move);

    [[nodiscard]] bool isOn() const { return !reasons_.empty(); }
    [[nodiscard]] bool isSearching() const { return next_.isSearching(); }
    /// The rest may be asked only while it is on.
    [[nodiscard]] const Game& position() const { return position_; }
    /// How many of the last moves of position() are its own.
    [[nodiscard]] std::size_t steps() const { return reasons_.size(); }
    /// Why the last move was made; nothing for one that was tried.
    [[nodiscard]] const std::optional<Suggestion>& reason() const { return reasons_.back(); }

signals:
    void changed();

private:
    void add(Cell move, std::optional<Suggestion> reason);

    Game position_;
    std::vector<std::optional<Suggestion>> reasons_;
    Inquiry<Suggestion> next_;
};

} // namespace gato
