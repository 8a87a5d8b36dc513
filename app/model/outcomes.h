#pragma once

#include "model/search_pool.h"
#include "model/table.h"

#include <QTimer>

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

/// The proven moves of `analysis`.
OutcomeByMove outcomesIn(const Analysis& analysis);

/// Outcomes as they are shown. On a large board, signs on every losing move would swamp the few
/// that matter, so those are told in words. So would signs on every slow win.
struct OutcomeSigns {
    /// What is known of the moves without a sign.
    enum class Rest { None, Unproven, Loses, LosesOrUnproven, MayWinLater };

    static OutcomeSigns of(const Game& position, const OutcomeByMove& proven);

    /// With Value::Unknown for a move that is not proven, where nearly all others lose.
    OutcomeByMove byMove;
    Rest rest = Rest::None;
};

/// Proves what each legal move of a position leads to, the quick proofs first, and gives up on the
/// rest after a while.
class Outcomes : public QObject {
    Q_OBJECT

public:
    Outcomes(Table& table, SearchPool& pool);

    /// Turns to `position`, which is from `record`, if `viewer` may have help there. In a
    /// game in play that counts as a hint.
    void ask(const Sender& viewer, const Record& record, const Game& position);
    void stop();

    /// Whether they are those of `position`.
    [[nodiscard]] bool isAbout(const Game& position) const { return position_ == position; }
    [[nodiscard]] const OutcomeByMove& byMove() const { return byMove_; }
    [[nodiscard]] bool isSearching() const { return refresh_.isActive(); }

signals:
    void changed();

private:
    class LatestAnalysis;

    void begin();
    /// False if it tells nothing new.
    bool learn(const Analysis& analysis);

    Table& table_;
    SearchPool& pool_;
    std::optional<Game> position_;
    OutcomeByMove byMove_;
    std::shared_ptr<LatestAnalysis> latest_;
    QTimer refresh_;
    Search search_;
};

} // namespace gato
