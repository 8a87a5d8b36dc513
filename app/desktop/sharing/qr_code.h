#pragma once

#include <QImage>
#include <QWidget>

namespace gato::desktop {

/// A link as a QR code: black on white in either theme, which is what cameras expect.
class QrCode : public QWidget {
    Q_OBJECT

public:
    QrCode();

    void setLink(const QString& link);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage modules_;
};

} // namespace gato::desktop
