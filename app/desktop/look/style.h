#pragma once

#include <QProxyStyle>

class QStyleOptionViewItem;

namespace gato::desktop {

enum class Appearance { System, Light, Dark };

/// Flat, rounded controls in Gato's colours. Qt passes every new system palette through it, which
/// is how light and dark follow the system.
class Style : public QProxyStyle {
    Q_OBJECT

public:
    /// Makes it the application's style, unless it is already.
    static void apply(Appearance appearance);

    using QProxyStyle::polish;
    void polish(QPalette& palette) override;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Style(Appearance appearance);

    Appearance appearance_;
};

/// A rounded box that just fills `rect`.
void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill,
              const QColor& border = Qt::transparent, qreal borderWidth = 1);

/// Behind an item of a list: whether it is chosen, or under the pointer.
void paintItemBackground(QPainter& painter, const QStyleOptionViewItem& item);

} // namespace gato::desktop
