#include "wording/wording.h"

#include "record/codes.h"

namespace gato {

using namespace Qt::StringLiterals;

QString Wording::title(const Rules& rules) const {
    if (rules == Rules::classic()) {
        return translate("Rules", "Classic");
    }
    if (rules == Rules::four()) {
        return translate("Rules", "Four in a row");
    }
    if (rules == Rules::gomoku()) {
        return translate("Rules", "Gomoku");
    }
    if (rules == Rules::party()) {
        return translate("Rules", "Party");
    }
    if (rules == Rules::renju()) {
        return translate("Rules", "Renju");
    }
    if (mainPresetOf(rules) == Rules::gomoku()) {
        return translate("Rules", "Exactly five");
    }
    return translate("Rules", "Custom game");
}

QString Wording::summary(const Rules& rules) const {
    const int k = rules.k();
    const int players = rules.players();
    QStringList parts{leftToRight(u"%1×%2"_s.arg(rules.width()).arg(rules.height())),
                      rules.exact() ? translate("Rules", "exactly %n in a row", nullptr, k)
                                    : translate("Rules", "%n in a row", nullptr, k)};
    if (rules.gravity()) {
        parts += translate("Rules", "marks fall");
    }
    if (rules.misere()) {
        parts += translate("Rules", "a line loses");
    }
    if (rules.hasFouls()) {
        parts += translate("Rules", "renju");
    }
    if (players > 2) {
        parts += translate("Rules", "%n player(s)", nullptr, players);
    }
    return parts.join(u" · ");
}

QString Wording::name(const Rules& rules) const {
    return presetCodeOf(rules).isEmpty() ? summary(rules) : title(rules);
}

QStringList Wording::help(const Rules& rules) const {
    QStringList sentences;
    sentences +=
        rules.gravity()
            ? translate("Rules",
                        "Take turns to choose a column. Your mark falls to its lowest free cell.")
            : translate("Rules", "Take turns to put your mark on a free cell.");
    const int k = rules.k();
    sentences +=
        rules.misere()
            ? translate("Rules", "Whoever makes %n in a row, across, down or diagonally, loses.",
                        nullptr, k)
            : translate("Rules", "The first to make %n in a row, across, down or diagonally, wins.",
                        nullptr, k);
    if (rules.exact()) {
        sentences += translate("Rules", "A longer line counts for nothing.");
    }
    if (rules.hasFouls()) {
        //: %1 and %2 are sides.
        sentences +=
            translate("Rules", "%1 may not make more than five, two fours or two open threes "
                               "with one move, unless it makes five. Such cells are marked. "
                               "If no other is left, %1 loses. %2 may play anywhere.")
                .arg(mark(Mark::X, rules), mark(Mark::O, rules));
    }
    if (rules.players() > 2) {
        sentences +=
            translate("Rules", "Watch the player after you: you are the last who can stop them.");
    }
    sentences += translate("Rules", "If the board fills first, it is a draw.");
    return sentences;
}

QString Wording::howToType(const Rules& rules) const {
    if (rules.gravity()) {
        //: %1 is a number, %2 a letter.
        return translate("Rules", "Type a column: 1 to %1, or a to %2.")
            .arg(QString::number(rules.width()), codeOf(Cell{rules.width() - 1, 0}).left(1));
    }
    //: %1 is a number, %2 a cell.
    return translate("Rules", "Type a number from 1 to %1, or a cell such as %2.")
        .arg(QString::number(rules.cellCount()),
             codeOf(Cell{rules.width() / 2, rules.height() / 2}));
}

QString Wording::level(Level level) const {
    switch (level) {
    case Level::Random:
        return translate("Level", "random");
    case Level::Easy:
        return translate("Level", "easy");
    case Level::Medium:
        return translate("Level", "medium");
    case Level::Hard:
        return translate("Level", "hard");
    case Level::Best:
        return translate("Level", "best");
    }
    return {};
}

} // namespace gato
