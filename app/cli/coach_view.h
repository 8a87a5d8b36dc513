#pragma once

#include "cli/console.h"
#include "coach/live_table.h"
#include "study/study_session.h"
#include "wording/wording.h"

namespace gato::cli {

/// Prints the hints, outcomes and reviews that the terminal's player asks for.
class CoachView : public QObject {
    Q_OBJECT

public:
    CoachView(LiveTable& live, const Console& console, const Wording& words);

    [[nodiscard]] bool isWorking() const { return coach_.isSearching(); }
    /// Asked again in the same position, it thinks longer where that may prove more.
    void ask(StudyButton help);
    /// Drops the work, and all that it has found.
    void stop();

signals:
    /// Work has ended.
    void finished();

private:
    void goOn();
    void print() const;

    HelpGate gate_;
    Coach coach_;
    std::optional<StudySession> session_;
    StudyButton asked_ = StudyButton::Hint;
    const Console& console_;
    const Wording& words_;
};

} // namespace gato::cli
