#pragma once

#include <QWidget>

namespace gato::desktop {

class SideBar;

/// The board's column with the side bar beside it. In a large window their text grows, and they
/// stay together in the middle.
class PlayArea : public QWidget {
public:
    /// It takes both.
    PlayArea(QLayout* boardColumn, SideBar* sideBar);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    SideBar* sideBar_;
    qreal scale_ = 1;
};

} // namespace gato::desktop
