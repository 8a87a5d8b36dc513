#pragma once

#include <gato/game.h>

#include <QAbstractButton>

namespace gato::desktop {

/// A preset to choose, with a picture of its board.
class PresetButton : public QAbstractButton {
    Q_OBJECT

public:
    explicit PresetButton(const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return sample_.rules(); }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Game sample_;
};

} // namespace gato::desktop
