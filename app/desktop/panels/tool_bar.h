#pragma once

#include <QWidget>

class QToolButton;

namespace gato::desktop {

class Actions;

/// Play, Learn, Games and Share, and the commonest actions, with their names where there is room.
class ToolBar : public QWidget {
public:
    explicit ToolBar(const Actions& actions);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitNames();
    std::vector<QToolButton*> buttons_;
};

} // namespace gato::desktop
