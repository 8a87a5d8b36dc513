#pragma once

#include "formats/stated_result.h"

#include <QHash>

namespace gato {

/// What a text of moves says of its two players. Its tags and its result name the seats, Black and
/// White, which take turns. In Swap2 some turns place nothing, so Black's seat need not play X.
class SeatsInText {
public:
    explicit SeatsInText(QHash<QString, QString> tags = {}) : tags_(std::move(tags)) {}

    void noteMove();
    /// `word` is `black`, `white`, `swap` or `--`.
    void noteEmptyTurn(const QString& word);
    void noteResult(const QString& text) { result_ = text; }

    /// The rules that the tags name.
    [[nodiscard]] std::optional<RuleOptions> rules() const;
    /// The record of `game`, which has the moves, with its result, its names and its opening.
    [[nodiscard]] Record recordOf(Game game, std::vector<FileProblem>& warnings) const;

private:
    [[nodiscard]] Mark markOf(int seat, const Game& game) const;
    [[nodiscard]] std::optional<StatedResult> resultIn(const Game& game) const;
    [[nodiscard]] std::optional<Swap2> openingOf(const Game& game) const;
    void addTags(Record& record) const;

    QHash<QString, QString> tags_;
    QString result_;
    int turns_ = 0;
    int moves_ = 0;
    int startingSeat_ = 0; ///< That which holds the first move's mark: 0 for Black's.
    std::optional<int> movesBeforeChoice_;
};

} // namespace gato
