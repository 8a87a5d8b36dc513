#include "record/pictures.h"

#include <cmath>
#include <numbers>

namespace gato {

namespace {

constexpr QLatin1StringView ground{"#fff8ea"};
constexpr QLatin1StringView yellow{"#f2b01e"};
constexpr QLatin1StringView orange{"#ee7d22"};
constexpr QLatin1StringView red{"#d63b2f"};
constexpr QLatin1StringView pink{"#e8689f"};
constexpr QLatin1StringView purple{"#8250c4"};
constexpr QLatin1StringView blue{"#2f7fd6"};
constexpr QLatin1StringView navy{"#27346b"};
constexpr QLatin1StringView green{"#379a4a"};
constexpr QLatin1StringView brown{"#87572f"};
constexpr QLatin1StringView sand{"#dfc79b"};

QPointF towards(double turns) {
    const double angle = 2 * std::numbers::pi * turns;
    return {std::cos(angle), std::sin(angle)};
}

/// Its upper half, or all of it.
Patch oval(QLatin1StringView colour, QPointF centre, QPointF radii, bool isHalf = false) {
    constexpr int corners = 48;
    Patch patch{colour, {}};
    for (int corner = isHalf ? corners / 2 : 0; corner <= corners; ++corner) {
        const QPointF way = towards(static_cast<double>(corner) / corners);
        patch.outline += centre + QPointF{way.x() * radii.x(), way.y() * radii.y()};
    }
    return patch;
}

Patch disc(QLatin1StringView colour, QPointF centre, double radius) {
    return oval(colour, centre, {radius, radius});
}

Patch box(QLatin1StringView colour, QPointF from, QPointF to) {
    return {colour, {from, {to.x(), from.y()}, to, {from.x(), to.y()}}};
}

Patch rays() {
    constexpr int corners = 24;
    Patch patch{orange, {}};
    for (int corner = 0; corner < corners; ++corner) {
        patch.outline += QPointF{50, 50} + towards(static_cast<double>(corner) / corners) *
                                               (corner % 2 == 0 ? 44 : 28);
    }
    return patch;
}

std::vector<Patch> flower() {
    constexpr int petals = 5;
    std::vector<Patch> patches;
    patches.reserve(petals + 1);
    for (int petal = 0; petal < petals; ++petal) {
        patches.push_back(disc(pink, QPointF{50, 51} + towards((petal - 0.25) / petals) * 23, 16));
    }
    patches.push_back(disc(yellow, {50, 51}, 13));
    return patches;
}

std::vector<Patch> subjectOf(Picture picture) {
    switch (picture) {
    case Picture::Sun:
        return {rays(), disc(yellow, {50, 50}, 26)};
    case Picture::Moon:
        return {disc(navy, {50, 50}, 50), disc(yellow, {48, 50}, 32), disc(navy, {63, 42}, 27)};
    case Picture::Tree:
        return {box(brown, {44, 66}, {56, 90}),
                {green, {{50, 8}, {72, 42}, {62, 42}, {82, 72}, {18, 72}, {38, 42}, {28, 42}}}};
    case Picture::Flower:
        return flower();
    case Picture::Fish:
        return {{orange, {{62, 50}, {90, 30}, {90, 70}}},
                oval(orange, {42, 50}, {32, 22}),
                disc(navy, {27, 45}, 4)};
    case Picture::Apple:
        return {box(brown, {47, 16}, {52, 36}), oval(green, {63, 21}, {12, 6}),
                oval(red, {39, 58}, {22, 27}), oval(red, {61, 58}, {22, 27})};
    case Picture::Boat:
        return {{red, {{52, 10}, {52, 60}, {82, 60}}},
                {yellow, {{47, 22}, {47, 60}, {22, 60}}},
                {blue, {{12, 65}, {88, 65}, {74, 84}, {26, 84}}}};
    case Picture::House:
        return {box(sand, {25, 46}, {75, 84}),
                {red, {{50, 12}, {87, 48}, {13, 48}}},
                box(brown, {43, 59}, {58, 84})};
    case Picture::Balloon:
        return {box(brown, {49, 66}, {51, 94}),
                {purple, {{50, 62}, {57, 75}, {43, 75}}},
                oval(purple, {50, 39}, {25, 30})};
    case Picture::Car:
        return {{green,
                 {{10, 50}, {24, 46}, {33, 27}, {65, 27}, {76, 46}, {90, 50}, {90, 68}, {10, 68}}},
                {ground, {{32, 46}, {38, 33}, {61, 33}, {68, 46}}},
                disc(navy, {30, 69}, 10),
                disc(navy, {70, 69}, 10)};
    case Picture::Bird:
        return {{orange, {{26, 30}, {9, 38}, {26, 44}}},
                {blue, {{60, 50}, {91, 36}, {76, 68}}},
                oval(blue, {54, 61}, {27, 20}),
                disc(blue, {38, 37}, 16),
                disc(ground, {35, 34}, 4)};
    case Picture::Mushroom:
        return {box(sand, {40, 52}, {60, 87}), oval(red, {50, 55}, {38, 40}, true),
                disc(ground, {33, 41}, 6), disc(ground, {52, 28}, 6), disc(ground, {67, 43}, 6)};
    case Picture::None:
        break;
    }
    return {disc(sand, {50, 36}, 17), oval(sand, {50, 84}, {29, 28}, true)};
}

} // namespace

std::vector<Picture> allPictures() {
    std::vector<Picture> all;
    for (const auto& [picture, code] : codeTable<Picture>) {
        if (picture != Picture::None) {
            all.push_back(picture);
        }
    }
    return all;
}

std::vector<Patch> patchesOf(Picture picture) {
    std::vector<Patch> patches = subjectOf(picture);
    patches.insert(patches.begin(), disc(ground, {50, 50}, 50));
    return patches;
}

} // namespace gato
