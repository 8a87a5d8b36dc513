#pragma once

#include <QCoreApplication>

#include "record/game_summary.h"

namespace gato::desktop {

/// What the window says of a kept game.
struct RecordWords {
    Q_DECLARE_TR_FUNCTIONS(RecordWords)

public:
    explicit RecordWords(const GameSummary& game);

    /// All of it in one line, for a screen reader.
    [[nodiscard]] QString whole() const;

    Rules rules;
    QString title;
    QStringList players; ///< For each mark: "Ana" or, after a substitution, "Ana, then Leo".
    QString result;
    QString date; ///< Empty for a game from a file.
};

} // namespace gato::desktop
