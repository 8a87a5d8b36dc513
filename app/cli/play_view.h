#pragma once

#include "cli/console.h"
#include "cli/line_source.h"
#include "cli/request.h"
#include "cli/typed_line.h"
#include "model/inquiry.h"
#include "model/live_table.h"
#include "model/review.h"

#include <QTimer>

namespace gato::cli {

/// A table in the terminal: it prints each change, and passes on what its owner types.
class PlayView : public QObject {
    Q_OBJECT

public:
    /// `request` is what the game began from.
    PlayView(LiveTable& live, SearchPool& pool, const Console& console, const Wording& words,
             const Request& request);

signals:
    void finished();

private:
    [[nodiscard]] const TableState& state() const { return live_.table.state(); }
    [[nodiscard]] bool isWaiting() const;

    [[nodiscard]] bool hasUnsavedMoves() const;

    void introduce();
    void showChange();
    void showPosition();
    void showClocks();
    void showOpening();
    void warnOfTime();
    void interruptPrompt();
    void showWait();
    void showHint();
    void askForReview();
    void showReview();
    void askForOutcomes();
    void showOutcomes();
    void chooseLevel(const QString& name);
    void showHelp();

    void proceedSoon();
    void proceed();
    void prompt();
    void obey(const TypedLine& typed);
    void submit(const Command& command, const QString& notice = {});
    void explain(const Refusable<>& outcome);
    bool save(QString path);
    void quit();
    void answerSaveOffer(const TypedLine& typed);
    void leave();

    LiveTable& live_;
    Review review_;
    Inquiry<Analysis> analysis_;
    const Console& console_;
    const Wording& words_;
    const bool isInteractive_ = isTerminal(stdin);
    GameFile opened_; ///< Its variations and comments are saved again with the game.
    QString savePath_;
    QString notice_;              ///< Said of the next change, in place of its last move.
    std::optional<QString> line_; ///< Read, and waiting for its turn.
    bool isPrompting_ = false;
    Game saved_; ///< As it was opened, or last saved.
    bool offersToSave_ = false;
    bool hasLeft_ = false;
    QTimer longWait_;
    QTimer shortTime_;
    QTimer interruptionPoll_;
    std::unique_ptr<LineSource> lines_;
};

} // namespace gato::cli
