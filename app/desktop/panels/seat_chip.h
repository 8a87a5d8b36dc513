#pragma once

#include "table/clock_reading.h"

#include <QPushButton>

namespace gato::desktop {

class Presenter;

/// One seat: its piece, who plays it and their score. Pressed, it offers to change who that is.
class SeatChip : public QPushButton {
    Q_OBJECT

public:
    SeatChip(Presenter& presenter, Mark mark);

    [[nodiscard]] QSize sizeHint() const override;
    /// As it was last painted.
    [[nodiscard]] const QString& shownName() const { return shownName_; }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    void refresh();
    void showClock(const std::optional<ClockReading>& clocks);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString nameWithin(int width) const;
    /// At the right of `room`, which it takes from.
    void paintClock(QPainter& painter, QRect& room) const;
    void offerChanges();
    [[nodiscard]] bool isAtTable() const;

    Presenter& presenter_;
    Mark mark_;
    QString shownName_;
    QString clockFace_;
    bool isShortOfTime_ = false;
};

} // namespace gato::desktop
