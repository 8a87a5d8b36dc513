#pragma once

#include "formats/json_fields.h"
#include "model/table_state.h"

#include <gato/notation.h>

#include <QString>
#include <QStringList>

#include <memory>

class QTranslator;

namespace gato {

/// The sentences that all views share, in one language. Each has a translator of its own, because
/// a server answers in several languages at once. All text is plain, never markup.
class Wording {
public:
    /// For the first of `tags` (such as `es-MX`) that Gato speaks; otherwise English.
    static const Wording& of(const QStringList& tags);
    static const Wording& english();
    static const Wording& system();

    ~Wording();

    /// `en` or `es`.
    [[nodiscard]] const QString& language() const { return language_; }
    /// As QCoreApplication::translate, in this language. lupdate finds calls to it by its name.
    [[nodiscard]] QString translate(const char* context, const char* source,
                                    const char* disambiguation = nullptr, int n = -1) const;
    /// Makes this the language of tr(), for a program that speaks only one.
    void install() const;

    // Refusals
    [[nodiscard]] QString refusal(const Refusal& refusal) const;
    /// As refusal(), and where a move named no cell, how to name one under `rules`.
    [[nodiscard]] QString refusal(const Refusal& refusal, const Rules& rules) const;
    [[nodiscard]] QString badMove(const BadMove& move) const;
    [[nodiscard]] QString fieldProblem(const FieldProblem& problem) const;

    // Rules
    [[nodiscard]] QString title(const Rules& rules) const;   ///< "Classic", or "Custom game"
    [[nodiscard]] QString summary(const Rules& rules) const; ///< "7×6 · 4 in a row · marks fall"
    [[nodiscard]] QStringList help(const Rules& rules) const;
    [[nodiscard]] QString howToType(const Rules& rules) const;
    [[nodiscard]] QString level(Level level) const;

    // A table, as `viewer` sees it
    [[nodiscard]] QString seatKind(const Seat& seat) const; ///< What a list of choices calls it
    [[nodiscard]] QString player(const TableState& state, Mark mark, const Sender& viewer) const;
    [[nodiscard]] QString status(const TableState& state, const Sender& viewer) const;
    [[nodiscard]] QString status(const Game& game) const;
    /// Empty before the first move.
    [[nodiscard]] QString lastMove(const TableState& state, const Sender& viewer) const;
    /// Empty until the game is over.
    [[nodiscard]] QString playAgain(const TableState& state, const Sender& viewer) const;
    [[nodiscard]] QString score(const TableState& state) const;
    /// Empty unless someone used a hint in this game.
    [[nodiscard]] QString hintsUsed(const TableState& state) const;
    /// A cell's name and content, for a screen reader.
    [[nodiscard]] QString cell(const Game& game, Cell cell) const;

    // The coach
    /// One sentence for a beginner about the move suggested in `game`.
    [[nodiscard]] QString suggestion(const Game& game, const Suggestion& suggestion) const;
    /// "Proven" or "Estimate".
    [[nodiscard]] QString certainty(bool proven) const;
    [[nodiscard]] QString judgement(const Judgement& judgement) const;

private:
    explicit Wording(QString language);

    [[nodiscard]] QString refusalOf(Error error) const;
    [[nodiscard]] QString refusalOf(TableError error) const;
    [[nodiscard]] QString refusalOf(StoreError error) const;
    [[nodiscard]] QString subject(const TableState& state, Mark mark) const;

    QString language_;
    std::unique_ptr<QTranslator> translator_;
};

/// Someone's text, made fit to quote in a message: short, on one line, with no control characters.
QString quotable(const QString& text, qsizetype maxLength = 40);

} // namespace gato
