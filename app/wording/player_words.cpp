#include "wording/wording.h"

#include "record/board_style.h"
#include "record/codes.h"

#include <algorithm>
#include <array>

namespace gato {

using namespace Qt::StringLiterals;

bool Wording::isYou(const Player& player, const TableState& state, const Sender& viewer) {
    if (player.isGuest()) {
        return viewer.actsFor(player);
    }
    const auto own = state.marksOf(viewer);
    return own.size() == 1 && state.player(own.front()).id == player.id;
}

QString Wording::mark(Mark mark, const Rules& rules) const {
    constexpr QStringView shapes = u"XO△□◇☆⬡♡";
    constexpr std::array<const char*, Rules::maxPlayers> discs{
        //: A side, called by the colour of its discs. It stands where a player's name would.
        QT_TRANSLATE_NOOP("Side", "Red"),       QT_TRANSLATE_NOOP("Side", "Yellow"),
        QT_TRANSLATE_NOOP("Side", "Green"),     QT_TRANSLATE_NOOP("Side", "Blue"),
        QT_TRANSLATE_NOOP("Side", "Purple"),    QT_TRANSLATE_NOOP("Side", "Pink"),
        QT_TRANSLATE_NOOP("Side", "Turquoise"), QT_TRANSLATE_NOOP("Side", "Beige")};
    constexpr std::array stones{QT_TRANSLATE_NOOP("Side", "Black"),
                                QT_TRANSLATE_NOOP("Side", "White")};
    const int index = indexOf(mark);
    if (marks_ == Marks::Letters) {
        return codeOf(mark);
    }
    switch (styleOf(rules)) {
    case BoardStyle::Wood:
        return translate("Side", index < std::ssize(stones) ? stones[index] : discs[index]);
    case BoardStyle::Rack:
        return translate("Side", discs[index]);
    case BoardStyle::Paper:
        break;
    }
    return QString{shapes[index]};
}

QString Wording::subject(const Marked& who, const Rules& rules) const {
    QString side = mark(who.mark, rules);
    if (!who.player.name.isEmpty()) {
        return u"%1 (%2)"_s.arg(isolated(who.player.name), side);
    }
    if (who.player.isComputer()) {
        //: %1 is a side.
        return translate("Table", "The computer (%1)").arg(side);
    }
    return side;
}

QString Wording::subject(const Marked& who, const TableState& state) const {
    const Player& player = who.player;
    const bool holdsMark = indexOf(who.mark) < std::ssize(state.seats) &&
                           state.seats[indexOf(who.mark)].holder().id == player.id;
    const bool needsNoMore = !player.name.isEmpty() || player.isComputer() || player.isStranger();
    if (holdsMark || needsNoMore) {
        return subject(who, state.rules());
    }
    //: %1 is a side.
    return translate("Table", "An earlier player (%1)").arg(mark(who.mark, state.rules()));
}

QString Wording::subjects(const std::vector<Marked>& players, const Rules& rules) const {
    QStringList all;
    for (const Marked& who : players) {
        all += subject(who, rules);
    }
    return locale().createSeparatedList(all);
}

QString Wording::playerKind(const Player& player) const {
    if (player.isComputer()) {
        //: %1 is a level.
        return translate("Table", "Computer (%1)").arg(level(player.level));
    }
    return player.isForGuest() ? translate("Table", "A guest, by link")
                               : translate("Table", "Someone on this device");
}

QString Wording::opponent(const Player& kind) const {
    if (kind.isComputer()) {
        return level(kind.level);
    }
    return kind.isForGuest() ? translate("Table", "A friend, by link")
                             : translate("Table", "A friend, here");
}

QString Wording::player(const Lineup& lineup, Mark mark, const Rules& rules,
                        const Sender& viewer) const {
    const Player& seated = lineup[indexOf(mark)];
    const auto isViewers = [&](const Player& one) { return viewer.actsFor(one); };
    const bool isAlone = std::ranges::count_if(lineup, isViewers) == 1;
    const bool isOneOfSeveral = seated.isHuman() && isViewers(seated) && !isAlone;
    if (!seated.name.isEmpty() || !(isOneOfSeveral || seated.isStranger())) {
        return player(seated, isAlone ? viewer : Sender{});
    }
    const bool isColour = marks_ == Marks::Shapes && styleOf(rules) != BoardStyle::Paper;
    QString side = this->mark(mark, rules);
    if (isColour) {
        return side;
    }
    //: %1 is a side.
    return translate("Table", "Player %1").arg(side);
}

QString Wording::player(const Player& player, const Sender& viewer) const {
    if (!player.name.isEmpty()) {
        return isolated(player.name);
    }
    if (viewer.actsFor(player)) {
        return translate("Table", "You");
    }
    switch (player.kind) {
    case Player::Kind::Human:
        return translate("Table", "Host");
    case Player::Kind::Stranger:
        return translate("Table", "Someone without a name");
    case Player::Kind::Open:
        return translate("Table", "Open seat");
    case Player::Kind::Guest:
        return translate("Table", "Guest");
    case Player::Kind::Computer:
        break;
    }
    return playerKind(player);
}

QString Wording::picture(Picture picture) const {
    switch (picture) {
    case Picture::Sun:
        return translate("Picture", "Sun");
    case Picture::Moon:
        return translate("Picture", "Moon");
    case Picture::Tree:
        return translate("Picture", "Tree");
    case Picture::Flower:
        return translate("Picture", "Flower");
    case Picture::Fish:
        return translate("Picture", "Fish");
    case Picture::Apple:
        return translate("Picture", "Apple");
    case Picture::Boat:
        return translate("Picture", "Boat");
    case Picture::House:
        return translate("Picture", "House");
    case Picture::Balloon:
        return translate("Picture", "Balloon");
    case Picture::Car:
        return translate("Picture", "Car");
    case Picture::Bird:
        return translate("Picture", "Bird");
    case Picture::Mushroom:
        return translate("Picture", "Mushroom");
    case Picture::None:
        break;
    }
    return translate("Picture", "No picture");
}

QString Wording::person(const Person& person) const {
    if (!person.name.isEmpty()) {
        return isolated(person.name);
    }
    return person.picture == Picture::None ? translate("Table", "Someone without a name")
                                           : picture(person.picture);
}

QString Wording::continued(const Person& person) const {
    //: %1 is a name.
    return translate("Table", "%1 now plays on another device too.").arg(this->person(person));
}

QString Wording::backTo(const Record& record, const Sender& viewer) const {
    if (record.isKept() && record.tree.nodes().empty()) {
        //: %1 is a game and its players.
        return translate("Page", "Back to the game: %1")
            .arg(gameWith(record.rules(), record.lineup, viewer));
    }
    return translate("Page", "Back to the unfinished game");
}

QString Wording::gameWith(const Rules& rules, const Lineup& lineup, const Sender& viewer) const {
    QStringList others;
    for (int index = 0; index < std::ssize(lineup); ++index) {
        if (const Player& one = lineup[index]; !viewer.actsFor(one) && !one.isOpen()) {
            const bool goesByPicture = one.name.isEmpty() && one.picture != Picture::None;
            others +=
                goesByPicture ? picture(one.picture) : player(lineup, markAt(index), rules, viewer);
        }
    }
    others.removeDuplicates();
    if (others.isEmpty()) {
        return title(rules);
    }
    //: %1 is a game’s name, %2 a list of players.
    return translate("Table", "%1 with %2").arg(title(rules), locale().createSeparatedList(others));
}

QString Wording::move(const Marked& mover, Cell cell, const Rules& rules) const {
    //: %1 is a player, %2 a cell.
    return translate("Table", "%1 played %2.").arg(subject(mover, rules), codeOf(cell));
}

} // namespace gato
