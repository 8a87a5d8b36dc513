#pragma once

#include "model/search_pool.h"
#include "model/table.h"

#include <QDeadlineTimer>

#include <deque>
#include <map>

namespace gato {

/// What a move is proven to lead to with best play, for the player who makes it.
struct Outcome {
    Value value = Value::Draw;
    /// That player's own moves until the win or loss, this one included; none until that is proven.
    std::optional<int> moves = std::nullopt;

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

using OutcomeByMove = std::map<Cell, Outcome>;

/// Proves what each legal move of a position leads to, the quick proofs first, and gives up on the
/// rest after a while. It is help like any other: where there are guests, it counts as a hint.
/// Players know it as Outcomes.
class Outcomes : public QObject {
    Q_OBJECT

public:
    Outcomes(Table& table, SearchPool& pool);

    /// Whether games under `rules` have results that can be proven.
    static bool covers(const Rules& rules) { return rules.players() == 2; }

    /// Turns to the position after `moves` moves of the table's game, if `viewer` may have help
    /// there. Asking again for the same position costs nothing.
    void follow(const Sender& viewer, std::size_t moves);
    void stop();

    /// Whether the outcomes are those of `position`.
    [[nodiscard]] bool isAbout(const Game& position) const { return position_ == position; }
    [[nodiscard]] const OutcomeByMove& byMove() const { return byMove_; }
    [[nodiscard]] bool isSearching() const { return !attempts_.empty(); }

signals:
    void changed();

private:
    struct Attempt {
        Cell move;
        std::chrono::milliseconds time;
    };

    [[nodiscard]] bool mayHelp(const Sender& viewer, const Game& position) const;
    void begin();
    void attemptNext();
    void attempted(const std::optional<Outcome>& outcome);

    Table& table_;
    SearchPool& pool_;
    std::optional<Game> position_;
    qint64 countedAt_ = 0; ///< The position version at which it last counted as a hint.
    OutcomeByMove byMove_;
    std::deque<Attempt> attempts_;
    QDeadlineTimer patience_;
    Search search_;
};

} // namespace gato
