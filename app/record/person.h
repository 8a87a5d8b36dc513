#pragma once

#include "record/code_table.h"

#include <QString>

namespace gato {

/// What a person is known by, to someone who can't read.
enum class Picture {
    None,
    Sun,
    Moon,
    Tree,
    Flower,
    Fish,
    Apple,
    Boat,
    House,
    Balloon,
    Car,
    Bird,
    Mushroom
};

template <>
inline constexpr auto codeTable<Picture> = codes<Picture>({
    {Picture::None, u""},
    {Picture::Sun, u"sun"},
    {Picture::Moon, u"moon"},
    {Picture::Tree, u"tree"},
    {Picture::Flower, u"flower"},
    {Picture::Fish, u"fish"},
    {Picture::Apple, u"apple"},
    {Picture::Boat, u"boat"},
    {Picture::House, u"house"},
    {Picture::Balloon, u"balloon"},
    {Picture::Car, u"car"},
    {Picture::Bird, u"bird"},
    {Picture::Mushroom, u"mushroom"},
});

/// Someone who plays, wherever they sit. Their games and their progress are kept under their id.
struct Person {
    friend bool operator==(const Person&, const Person&) = default;

    QString id;
    QString name = {};
    Picture picture = Picture::None;
};

} // namespace gato
