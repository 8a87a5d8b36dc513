#include "wording/wording.h"

#include "record/codes.h"

#include <QLocale>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

bool Wording::isYou(const Player& player, const TableState& state, const Sender& viewer) {
    if (player.isGuest()) {
        return viewer.actsFor(player);
    }
    const auto own = state.marksOf(viewer);
    return own.size() == 1 && state.player(own.front()).id == player.id;
}

QString Wording::mark(Mark mark) const {
    constexpr QStringView shapes = u"XO△□◇☆⬡♡";
    return marks_ == Marks::Letters ? codeOf(mark) : QString{shapes[indexOf(mark)]};
}

QString Wording::subject(const Marked& who) const {
    if (!who.player.name.isEmpty()) {
        return u"%1 (%2)"_s.arg(isolated(who.player.name), mark(who.mark));
    }
    return who.player.isComputer() ? translate("Table", "The computer (%1)").arg(mark(who.mark))
                                   : mark(who.mark);
}

QString Wording::subject(const Marked& who, const TableState& state) const {
    const Player& player = who.player;
    const bool holdsMark = indexOf(who.mark) < std::ssize(state.seats) &&
                           state.seats[indexOf(who.mark)].holder().id == player.id;
    const bool needsNoMore = !player.name.isEmpty() || player.isComputer() || player.isStranger();
    return holdsMark || needsNoMore
               ? subject(who)
               : translate("Table", "An earlier player (%1)").arg(mark(who.mark));
}

QString Wording::subjects(const std::vector<Marked>& players) const {
    QStringList all;
    for (const Marked& who : players) {
        all += subject(who);
    }
    return QLocale{language()}.createSeparatedList(all);
}

QString Wording::playerKind(const Player& player) const {
    if (player.isComputer()) {
        return translate("Table", "Computer (%1)").arg(level(player.level));
    }
    return player.isForGuest() ? translate("Table", "A guest, by link")
                               : translate("Table", "Someone on this device");
}

QString Wording::player(const Lineup& lineup, Mark mark, const Sender& viewer) const {
    const Player& player = lineup[indexOf(mark)];
    if (!player.name.isEmpty()) {
        return isolated(player.name);
    }
    const auto isViewers = [&](const Player& one) { return viewer.actsFor(one); };
    if (isViewers(player) && std::ranges::count_if(lineup, isViewers) == 1) {
        return translate("Table", "You");
    }
    switch (player.kind) {
    case Player::Kind::Human:
        if (!viewer.isOwner) {
            return translate("Table", "Host");
        }
        [[fallthrough]];
    case Player::Kind::Stranger:
        return translate("Table", "Player %1").arg(this->mark(mark));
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
    return translate("Table", "%1 now plays on another device too.").arg(this->person(person));
}

QString Wording::backTo(const Record& record, const Sender& viewer) const {
    return record.isKept() && record.tree.nodes().empty()
               ? translate("Page", "Back to %1")
                     .arg(gameWith(record.rules(), record.lineup, viewer))
               : translate("Page", "Back to the unfinished game");
}

QString Wording::gameWith(const Rules& rules, const Lineup& lineup, const Sender& viewer) const {
    QStringList others;
    for (int index = 0; index < std::ssize(lineup); ++index) {
        if (const Player& one = lineup[index]; !viewer.actsFor(one) && !one.isOpen()) {
            others += player(lineup, markAt(index), viewer);
        }
    }
    others.removeDuplicates();
    return others.isEmpty()
               ? title(rules)
               : translate("Table", "%1 with %2")
                     .arg(title(rules), QLocale{language()}.createSeparatedList(others));
}

QString Wording::move(const Marked& mover, Cell cell) const {
    return translate("Table", "%1 played %2.").arg(subject(mover), codeOf(cell));
}

} // namespace gato
