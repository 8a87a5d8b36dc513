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
    void stop();

    [[nodiscard]] bool isAbout(const Game& game) const { return game_ == game; }
    [[nodiscard]] bool isSearching() const { return searching_; }
    /// One for each move; empty until it is done.
    [[nodiscard]] const std::vector<Judgement>& judgements() const { return judgements_; }

signals:
    void changed();

private:
    SearchPool& pool_;
    std::optional<Game> game_;
    bool searching_ = false;
    std::vector<Judgement> judgements_;
    Search search_;
};

/// The index of the move that decided `game`: the last to throw away what its player never got
/// back. None if a proof shows that it came later than any that was found.
std::optional<std::size_t> decidingMove(const Game& game, const std::vector<Judgement>& review);

/// The time for each position of a review, so that the whole takes at most 8 s.
std::chrono::milliseconds reviewTimeFor(const Game& game);

} // namespace gato
