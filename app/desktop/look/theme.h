#pragma once

#include <gato/rules.h>

#include <QColor>
#include <QPalette>

#include <array>

namespace gato::desktop {

/// Gato's colours, which the page and the icon share.
struct Theme {
    /// The dark theme for a dark palette, and otherwise the light one.
    static const Theme& of(const QPalette& palette);
    static const Theme& of(bool dark);

    /// For Qt's own widgets. Muted text is PlaceholderText, a warning BrightText and a rule Mid.
    [[nodiscard]] QPalette palette() const;
    [[nodiscard]] QColor stroke(Mark mark) const { return strokes[indexOf(mark)]; }

    bool dark = false;
    QColor background;
    QColor surface;
    QColor ink;
    QColor muted;
    QColor rule;
    QColor accent;
    QColor good;
    QColor bad;
    QColor rack;
    QColor wood;
    std::array<QRgb, Rules::maxPlayers> strokes{};
};

QColor faded(QColor colour, float opacity);

} // namespace gato::desktop
