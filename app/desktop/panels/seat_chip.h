#pragma once

#include <gato/mark.h>

#include <QPushButton>

namespace gato::desktop {

class Presenter;

/// One seat: its piece, who plays it and their score. Pressed, it offers to change who that is.
class SeatChip : public QPushButton {
    Q_OBJECT

public:
    SeatChip(Presenter& presenter, Mark mark);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void offerChanges();
    [[nodiscard]] bool isAtTable() const;

    Presenter& presenter_;
    Mark mark_;
};

} // namespace gato::desktop
