#pragma once

#include <QWidget>

namespace gato::desktop {

/// Has a screen reader speak, wherever the focus is. It shows nothing.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    void announce(const QString& text);
};

} // namespace gato::desktop
