#pragma once

#include "coach/question.h"
#include "table/table.h"

namespace gato {

/// Whether searching `position` is advice on `game`: it is that game's present position or one a
/// few moves later, however it is turned, mirrored or coloured.
bool isAdviceOn(const Game& game, const Game& position);

/// Decides who may have a hint, outcomes or a review, and counts those that are had. All help goes
/// through one.
struct HelpGate {
    /// A table, and who the viewer is there.
    struct Visited {
        std::shared_ptr<Table> table;
        Sender viewer;
    };

    /// Whether the viewer may have any help with `record`, and if not, why.
    [[nodiscard]] Refusable<> check(const Record& record) const;
    /// The same for `question`, which is about `record`.
    [[nodiscard]] Refusable<> check(const Record& record, const Question& question) const;
    /// The same for a hint in the game on the table.
    [[nodiscard]] Refusable<> checkHint() const;
    /// Whether help with `record` is allowed, and nobody else would need to be told of it.
    [[nodiscard]] bool allowsUnseen(const Record& record) const;
    /// Whether `record` is the table's, and still being played.
    [[nodiscard]] bool isInPlay(const Record& record) const;

    /// As check(), and counts it as a hint in each of the viewer's games that it is advice on, once
    /// for each turn.
    Refusable<> admit(const Record& record, const Question& question) const;

    Table* table = nullptr; ///< Whose record may be asked about, if any's may.
    Sender viewer = Sender::owner();
    bool givesAdvice = true; ///< A contest's server gives none.
    /// Any others whose game the viewer could be helped in, or could pass help on to.
    std::vector<Visited> otherTables = {};

private:
    [[nodiscard]] std::vector<Visited> advisedBy(const Record& record,
                                                 const Question& question) const;
};

} // namespace gato
