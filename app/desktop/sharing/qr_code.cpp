#include "desktop/sharing/qr_code.h"

#include "desktop/look/style.h"

#include <QPainter>
#include <qrcodegen.hpp>

namespace gato::desktop {

QrCode::QrCode() {
    setAccessibleName(tr("QR code of the link"));
    setFixedSize(168, 168);
}

void QrCode::setLink(const QString& link) {
    const auto code =
        qrcodegen::QrCode::encodeText(link.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    modules_ = QImage{code.getSize(), code.getSize(), QImage::Format_RGB32};
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            modules_.setPixelColor(x, y, code.getModule(x, y) ? Qt::black : Qt::white);
        }
    }
    update();
}

void QrCode::paintEvent(QPaintEvent*) {
    constexpr int quietZone = 4; // Modules of white on each side, as the standard asks.
    QPainter painter{this};
    paintBox(painter, rect(), Qt::white, palette().mid().color());
    const int wholePixels = std::min(width(), height()) / (modules_.width() + 2 * quietZone);
    QRect target{{}, modules_.size() * wholePixels};
    target.moveCenter(rect().center());
    painter.drawImage(target, modules_);
}

} // namespace gato::desktop
