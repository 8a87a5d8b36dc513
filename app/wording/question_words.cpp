#include "wording/wording.h"

namespace gato {

namespace {

template <typename... Kinds>
bool isOneOf(const Command& command) {
    return (std::holds_alternative<Kinds>(command) || ...);
}

} // namespace

QString Wording::warning(const Consequences& cost, const Rules& rules) const {
    QStringList sentences;
    if (cost.walksOut) {
        sentences += translate("Change", "A timed game is under way, so this resigns it.");
    }
    if (cost.draws) {
        sentences += translate("Change", "End this game in a draw?");
    }
    if (cost.stopsClock) {
        sentences +=
            translate("Change", "A timed game is under way. Nobody can play on until this window "
                                "is shared again, and its clocks then go on from where they are.");
    }
    if (!cost.losingMoves.empty()) {
        //: %1 is a list of players.
        const QString interrupts = translate(
            "Change", "This interrupts the game with %1. It is kept, and can be resumed.");
        //: %1 is a list of players.
        const QString takesBack = translate("Change", "This takes back a move by %1.");
        sentences +=
            (cost.leavesGame ? interrupts : takesBack).arg(subjects(cost.losingMoves, rules));
    }
    if (!cost.losingResult.empty()) {
        //: %1 is a list of players.
        sentences += translate("Change", "This takes back the result of the game with %1.")
                         .arg(subjects(cost.losingResult, rules));
    }
    if (!cost.losingSeats.empty()) {
        //: %1 is a list of players.
        sentences += translate("Change", "This leaves %1 without a seat.")
                         .arg(subjects(cost.losingSeats, rules));
    }
    if (cost.resigns) {
        sentences += translate("Change", "Resign this game?");
    }
    if (cost.losesScore) {
        sentences += translate("Change", "This sets the score of these players back to 0.");
    }
    return sentences.join(u' ');
}

QString Wording::verbOf(const Command& command) const {
    if (isOneOf<command::Resign, command::WalkOut>(command)) {
        return translate("Question", "Resign");
    }
    if (isOneOf<command::Draw>(command)) {
        return translate("Question", "End in a draw");
    }
    if (isOneOf<command::Undo, command::PlayFrom>(command)) {
        return translate("Question", "Take it back");
    }
    if (isOneOf<command::Reset>(command)) {
        return translate("Question", "Reset the board");
    }
    if (isOneOf<command::Resume>(command)) {
        return translate("Question", "Go back to that game");
    }
    if (isOneOf<command::Reseat>(command)) {
        return translate("Question", "Change the players");
    }
    if (isOneOf<command::Free>(command)) {
        return translate("Question", "Free the seat");
    }
    if (isOneOf<command::ClearScore>(command)) {
        return translate("Question", "Clear the score");
    }
    return isOneOf<command::Share>(command) ? translate("Question", "Stop sharing")
                                            : translate("Question", "Start the new game");
}

Confirmation Wording::confirmation(const Command& command, const Consequences& cost,
                                   const Rules& rules) const {
    const bool endsPlay =
        cost.resigns || cost.walksOut || cost.draws || cost.stopsClock || cost.leavesGame;
    return {warning(cost, rules), verbOf(command),
            endsPlay ? translate("Question", "Keep playing") : QString{}};
}

} // namespace gato
