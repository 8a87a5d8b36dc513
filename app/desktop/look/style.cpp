#include "desktop/look/style.h"

#include "desktop/look/theme.h"

#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace gato::desktop {

namespace {

constexpr int controlHeight = 32;

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           button->state.testFlag(QStyle::State_Enabled);
}

QColor pressure(const QStyleOption& option, const Theme& theme) {
    if (option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On)) {
        return faded(theme.accent, 0.2F);
    }
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    return faded(theme.ink, hovered ? 0.08F : 0);
}

void paintButton(QPainter& painter, const QStyleOption& option, bool flat) {
    const Theme& theme = Theme::of(option.palette);
    if (isPrimary(&option)) {
        paintBox(painter, option.rect, theme.accent);
    } else if (!flat) {
        paintBox(painter, option.rect, theme.surface, theme.rule);
    }
    paintBox(painter, option.rect, pressure(option, theme),
             hasKeyboardFocus(option) ? theme.ink : Qt::transparent, 2);
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    const Theme& theme = Theme::of(option.palette);
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    paintBox(painter, option.rect.adjusted(1, 0, -1, 0),
             selected ? faded(theme.accent, 0.16F) : pressure(option, theme),
             hasKeyboardFocus(option) ? theme.ink : Qt::transparent, 2);
}

// All there is to see of a scroll bar.
void paintSlider(QPainter& painter, const QStyleOption& option, const QRect& slider) {
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    paintBox(painter, slider.adjusted(3, 3, -3, -3),
             faded(Theme::of(option.palette).muted, hovered ? 0.8F : 0.5F));
}

} // namespace

Style::Style(Appearance appearance)
    : QProxyStyle(QStringLiteral("fusion")), appearance_(appearance) {
    qApp->installEventFilter(this);
}

void Style::apply(Appearance appearance) {
    auto* style = qApp->findChild<Style*>(QString{}, Qt::FindDirectChildrenOnly);
    if (!style) {
        QApplication::setStyle(new Style{appearance});
    } else if (std::exchange(style->appearance_, appearance) != appearance) {
        QGuiApplication::setPalette({}); // Makes Qt derive the palette from the system's again.
    }
}

void Style::polish(QPalette& palette) {
    const Theme& theme = appearance_ == Appearance::System
                             ? Theme::of(palette)
                             : Theme::of(appearance_ == Appearance::Dark);
    palette = theme.palette();
}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (widget->inherits("QScrollBar")) {
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    }
}

// Some desktops, such as KDE, set the palette outright, which passes polish() by.
bool Style::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ApplicationPaletteChange && watched == qApp) {
        QPalette ours = QGuiApplication::palette();
        polish(ours);
        if (ours.window() != QGuiApplication::palette().window()) {
            QGuiApplication::setPalette(ours);
        }
    }
    return false;
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Theme& theme = Theme::of(option->palette);
    switch (element) {
    case PE_PanelButtonCommand:
        return paintButton(*painter, *option, false);
    case PE_PanelButtonTool:
        return paintButton(*painter, *option, option->state.testFlag(State_AutoRaise));
    case PE_FrameLineEdit:
        return paintBox(*painter, option->rect, Qt::transparent,
                        option->state.testFlag(State_HasFocus) ? theme.accent : theme.rule);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0) {
            paintBox(*painter, option->rect, theme.surface);
            drawPrimitive(PE_FrameLineEdit, option, painter, widget);
        }
        return;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton: {
        // Fusion outlines them in a darker window colour, which vanishes in the dark.
        QStyleOptionButton outlined;
        outlined.QStyleOption::operator=(*option);
        outlined.palette.setColor(QPalette::Window, theme.dark ? theme.ink : theme.rule);
        return QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
    case PE_FrameFocusRect:
        if (widget && (widget->inherits("QPushButton") || widget->inherits("QTabBar"))) {
            return;
        }
        break;
    case PE_FrameTabBarBase:

        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    if (element == CE_PushButtonLabel && isPrimary(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               tool && tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        QStyleOptionToolButton padded = *tool;
        padded.rect.adjust(6, 0, 0, 0);
        QProxyStyle::drawControl(element, &padded, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        paintTab(*painter, *option);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, Theme::of(option->palette).rule);
        painter->fillRect(option->rect.adjusted(0, 0, 0, -1), Theme::of(option->palette).surface);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    if (control == CC_ScrollBar) {
        return paintSlider(*painter, *option,
                           subControlRect(control, option, SC_ScrollBarSlider, widget));
    }
    const auto* spin = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    if (!spin) {
        return QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
    paintBox(*painter, spin->rect, Theme::of(spin->palette).surface);
    drawPrimitive(PE_FrameLineEdit, spin, painter, widget);
    const auto arrow = [&](SubControl part, PrimitiveElement shape,
                           QAbstractSpinBox::StepEnabledFlag step) {
        QStyleOption button = *option;
        button.rect = subControlRect(control, spin, part, widget).translated(-2, 0);
        button.palette.setCurrentColorGroup(spin->stepEnabled.testFlag(step) ? QPalette::Active
                                                                             : QPalette::Disabled);
        QProxyStyle::drawPrimitive(shape, &button, painter, widget);
    };
    arrow(SC_SpinBoxUp, PE_IndicatorArrowUp, QAbstractSpinBox::StepUpEnabled);
    arrow(SC_SpinBoxDown, PE_IndicatorArrowDown, QAbstractSpinBox::StepDownEnabled);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const {
    const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
    case CT_ToolButton:
    case CT_TabBarTab:
        return {plain.width() + 10, std::max(plain.height(), controlHeight)};
    case CT_HeaderSection:
        return plain + QSize{14, 10};
    case CT_MenuItem:
        return plain + QSize{0, 5};
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox:
        return plain.expandedTo({0, controlHeight - 2});
    default:
        return plain;
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* answer) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    case SH_UnderlineShortcut:
        return QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier) ||
               QApplication::activePopupWidget();
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

void paintBox(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& border,
              qreal borderWidth) {
    constexpr qreal radius = 7;
    const qreal inset = borderWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.alpha() > 0 ? QPen{border, borderWidth} : Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintItemBackground(QPainter& painter, const QStyleOptionViewItem& item) {
    const Theme& theme = Theme::of(item.palette);
    if (item.state.testFlag(QStyle::State_Selected)) {
        paintBox(painter, item.rect, faded(theme.accent, 0.18F),
                 item.widget->hasFocus() ? theme.accent : Qt::transparent);
    } else if (item.state.testFlag(QStyle::State_MouseOver)) {
        paintBox(painter, item.rect, faded(theme.ink, 0.07F));
    }
}

} // namespace gato::desktop
