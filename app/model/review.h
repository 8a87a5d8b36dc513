#pragma once

#include "model/search_pool.h"

#include <vector>

namespace gato {

/// Judges every move of one game. No table has a part in it, so nobody else can end it.
class Review : public QObject {
    Q_OBJECT

public:
    explicit Review(SearchPool& pool) : pool_(pool) {}

    /// Starts on `game`, unless it is on that already.
    void start(const Game& game);
    /// Goes through the game again in more time, from what the engine and this have found so far.
    void thinkLonger();
    void stop();

    [[nodiscard]] bool isAbout(const Game& game) const { return game_ == game; }
    [[nodiscard]] const std::optional<Game>& game() const { return game_; }
    [[nodiscard]] bool isSearching() const { return searching_; }
    /// Whether it is done, and more time might prove more.
    [[nodiscard]] bool canThinkLonger() const;
    /// One for each move; empty until it is done.
    [[nodiscard]] const std::vector<Judgement>& judgements() const { return judgements_; }

signals:
    void changed();

private:
    void search();

    SearchPool& pool_;
    std::optional<Game> game_;
    bool searching_ = false;
    int timeFactor_ = 1;
    std::vector<Judgement> judgements_;
    Search search_;
};

/// The index of the move that decided `game`: the last to throw away what its player never got
/// back. None if a proof shows that it came later than any that was found.
std::optional<std::size_t> decidingMove(const Game& game, const std::vector<Judgement>& review);

/// The review `later`, with those proofs of an `earlier` one of the same game that it lacks.
std::vector<Judgement> withProofsOf(const std::vector<Judgement>& earlier,
                                    std::vector<Judgement> later);
/// Whether more time might prove more of a game of two.
bool hasOpenQuestions(const std::vector<Judgement>& review);

/// Who was winning after a move of a game of two.
struct Standing {
    static Standing after(const Judgement& judgement);

    double lead = 0; ///< From -1 for a win of O to 1 for a win of X.
    bool proven = false;
};

/// The time for each position of a review, so that the whole takes at most 8 s.
std::chrono::milliseconds reviewTimeFor(const Game& game);

} // namespace gato
