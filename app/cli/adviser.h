#pragma once

#include "cli/console.h"
#include "model/inquiry.h"
#include "model/live_table.h"
#include "model/review.h"
#include "wording/wording.h"

namespace gato::cli {

/// Finds and prints the hints, outcomes and reviews that the terminal's player asks for.
class Adviser : public QObject {
    Q_OBJECT

public:
    Adviser(LiveTable& live, SearchPool& pool, const Console& console, const Wording& words);

    [[nodiscard]] bool isWorking() const;

    void askForHint();
    void askForOutcomes();
    void askForReview();
    /// Drops the work on outcomes and a review.
    void stop();
    /// Stops, and prints nothing more.
    void dismiss();

signals:
    /// Work has begun or ended.
    void changed();

private:
    [[nodiscard]] const TableState& state() const { return live_.table.state(); }

    void showHint();
    void showOutcomes();
    void showReview();
    void explain(const Refusable<>& answer);

    LiveTable& live_;
    Review review_;
    Inquiry<Analysis> analysis_;
    const Console& console_;
    const Wording& words_;
};

} // namespace gato::cli
