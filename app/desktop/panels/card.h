#pragma once

#include <QWidget>

namespace gato::desktop {

/// A rounded surface for a few widgets that belong together.
class Card : public QWidget {
public:
    /// A card that is `tinted` asks for attention.
    explicit Card(bool tinted = false);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool tinted_;
};

} // namespace gato::desktop
