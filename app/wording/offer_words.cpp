#include "wording/wording.h"

namespace gato {

QString Wording::offer(const TableState& state, const Sender& viewer) const {
    if (!state.offer) {
        return {};
    }
    if (!viewer.actsFor(state.offer->by.player) || state.isAsked(viewer)) {
        return offerMade(state);
    }
    switch (state.offer->what) {
    case Offer::Kind::Undo:
    case Offer::Kind::PlayFrom:
        return translate("Offer", "You have asked to take back. Waiting for the answer…");
    case Offer::Kind::Draw:
        return translate("Offer", "You have offered a draw. Waiting for the answer…");
    case Offer::Kind::ClearScore:
        break;
    }
    return translate("Offer", "You have asked to clear the score. Waiting for the answer…");
}

QString Wording::offerMade(const TableState& state) const {
    const Offer& offer = *state.offer;
    const Game& game = state.game();
    const QString who = subject(offer.by, state.rules());
    if (offer.what == Offer::Kind::Draw) {
        //: %1 is a player.
        return translate("Offer", "%1 offers a draw.").arg(who);
    }
    if (offer.what == Offer::Kind::ClearScore) {
        //: %1 is a player.
        return translate("Offer", "%1 asks to set the score back to 0.").arg(who);
    }
    if (game.isForfeited()) {
        //: %1 is a player.
        return translate("Offer", "%1 asks to cancel the result, and play on.").arg(who);
    }
    // Undo takes the computer's replies along.
    auto kept = static_cast<std::size_t>(std::ranges::mismatch(offer.line, game.moves()).in1 -
                                         offer.line.begin());
    if (offer.what == Offer::Kind::Undo) {
        for (kept = game.moves().size() - 1;
             kept > 0 && state.player(game.moverOf(kept)).isComputer();) {
            --kept;
        }
    }
    const QString first = codeOf(game.moves()[kept]);
    if (game.isOver()) {
        //: %1 is a player, %2 a cell.
        return translate("Offer", "%1 asks to take back %2, and the result with it.")
            .arg(who, first);
    }
    if (kept + 1 == game.moves().size()) {
        //: %1 is a player, %2 a cell.
        return translate("Offer", "%1 asks to take back %2.").arg(who, first);
    }
    //: %1 is a player, %2 a cell.
    return translate("Offer", "%1 asks to take back %2 and every move since.").arg(who, first);
}

std::pair<QString, QString> Wording::answersTo(const Offer& offer) const {
    switch (offer.what) {
    case Offer::Kind::Undo:
    case Offer::Kind::PlayFrom:
        return {translate("Offer", "Allow it"), translate("Offer", "Refuse")};
    case Offer::Kind::Draw:
        return {translate("Offer", "Take the draw"), translate("Offer", "Play on")};
    case Offer::Kind::ClearScore:
        break;
    }
    return {translate("Offer", "Clear it"), translate("Offer", "Keep it")};
}

} // namespace gato
