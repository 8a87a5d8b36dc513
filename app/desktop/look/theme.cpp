#include "desktop/look/theme.h"

namespace gato::desktop {

const Theme& Theme::of(const QPalette& palette) {
    return of(palette.color(QPalette::Window).lightness() <
              palette.color(QPalette::WindowText).lightness());
}

const Theme& Theme::of(bool dark) {
    static const Theme day{.dark = false,
                           .background = 0xf6f1e9,
                           .surface = 0xfffdf9,
                           .ink = 0x2b2622,
                           .muted = 0x6b6259,
                           .rule = 0xd9cfc0,
                           .accent = 0x0f6e6e,
                           .good = 0x17753f,
                           .bad = 0xb8321f,
                           .rack = 0x1f5fbf,
                           .wood = 0xe3bd7a,
                           .strokes = {0xd8432f, 0x1d6fc4, 0x1f8a4c, 0xb87400, 0x8a48c9, 0xc92f86,
                                       0x0d8791, 0x6b5b4b}};
    static const Theme night{.dark = true,
                             .background = 0x1d1b1a,
                             .surface = 0x2a2725,
                             .ink = 0xf1ebe2,
                             .muted = 0xb0a69a,
                             .rule = 0x4a443f,
                             .accent = 0x5fd0c5,
                             .good = 0x5fd38d,
                             .bad = 0xff8f7d,
                             .rack = 0x1b4a92,
                             .wood = 0xa98348,
                             .strokes = {0xff7a66, 0x6cb4ff, 0x5fd38d, 0xffc247, 0xc39bff, 0xff8ac6,
                                         0x52d6e0, 0xd4c2ad}};
    return dark ? night : day;
}

QPalette Theme::palette() const {
    QPalette palette{surface, background};
    const auto set = [&](const QColor& colour, std::initializer_list<QPalette::ColorRole> roles) {
        for (const auto role : roles) {
            palette.setColor(role, colour);
        }
    };
    set(background, {QPalette::Window, QPalette::AlternateBase});
    set(surface, {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light,
                  QPalette::HighlightedText});
    set(ink, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(muted, {QPalette::PlaceholderText});
    set(rule, {QPalette::Mid, QPalette::Midlight, QPalette::Dark});
    set(accent, {QPalette::Highlight, QPalette::Link, QPalette::LinkVisited});
    set(bad, {QPalette::BrightText});
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, faded(muted, 0.55F));
    }
    return palette;
}

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace gato::desktop
