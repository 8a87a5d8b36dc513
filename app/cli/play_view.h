#pragma once

#include "cli/coach_view.h"
#include "cli/console.h"
#include "cli/game_saver.h"
#include "cli/line_source.h"
#include "cli/request.h"
#include "cli/typed_line.h"
#include "coach/live_table.h"

#include <QTimer>

namespace gato::cli {

/// A table in the terminal: it prints each change, and passes on what its owner types.
class PlayView : public QObject {
    Q_OBJECT

public:
    /// `request` is what the game began from.
    PlayView(LiveTable& live, const Console& console, const Wording& words, const Request& request);

signals:
    void finished();

private:
    [[nodiscard]] const TableState& state() const { return live_.table.state(); }
    [[nodiscard]] bool isWaiting() const;

    void showChange();
    void showPosition();
    void showClocks();
    void warnOfTime();
    void interruptPrompt();
    void showWait();
    void chooseLevel(const QString& name);
    void showHelp();

    void proceedSoon();
    void proceed();
    void prompt();
    void obey(const TypedLine& typed);
    void submit(const Command& command, const QString& notice = {});
    void quit();
    void answerSaveOffer(const TypedLine& typed);
    void leave();

    LiveTable& live_;
    const Console& console_;
    const Wording& words_;
    CoachView coach_;
    GameSaver saver_;
    const bool isInteractive_ = isTerminal(stdin);
    QString notice_;              ///< Said of the next change, in place of its last move.
    std::optional<QString> line_; ///< Read, and waiting for its turn.
    bool isPrompting_ = false;
    bool offersToSave_ = false;
    bool hasLeft_ = false;
    QTimer longWait_;
    QTimer shortTime_;
    QTimer interruptionPoll_;
    std::unique_ptr<LineSource> lines_;
};

} // namespace gato::cli
