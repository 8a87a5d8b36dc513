#include "wording/wording.h"

namespace gato {

using Kind = Change::Kind;

QString Wording::change(const Change& change, const TableState& state, const Sender& viewer) const {
    QString what = deed(change, state, viewer);
    if (!change.result) {
        return what;
    }
    return what + u' ' +
           (change.what == Kind::Undo || change.what == Kind::Reopen
                ? translate("Change", "The result no longer stands.")
                : lastResult(change, state, viewer));
}

QString Wording::news(const TableState& state, const Sender& viewer, qint64 since) const {
    QStringList sentences;
    for (const Change& each : state.newsFor(viewer)) {
        if (each.version > since) {
            sentences += change(each, state, viewer);
        }
    }
    return sentences.join(u' ');
}

QString Wording::actor(const Change& change, const TableState& state) const {
    const auto& by = change.by;
    if (by && by->player.isComputer()) {
        return subject(*by, state.rules());
    }
    if (by && by->player.isGuest()) {
        if (by->player.name.isEmpty()) {
            //: %1 is a side.
            return translate("Change", "A guest (%1)").arg(mark(by->mark, state.rules()));
        }
        return subject(*by, state.rules());
    }
    // Of several people at the host's device, nobody knows which it was.
    const bool isKnown =
        by && !by->player.name.isEmpty() && state.marksOf(Sender::owner()).size() < 2;
    return isKnown ? subject(*by, state.rules()) : translate("Change", "The host");
}

QString Wording::deed(const Change& change, const TableState& state, const Sender& viewer) const {
    const QString who = actor(change, state);
    const Marked about = change.about.value_or(Marked{});
    const bool isAboutYou = isYou(about.player, state, viewer);
    // A mark would not say who it was, since it may just have changed hands.
    const auto chooser = [&](const Marked& one) {
        return one.player.name.isEmpty() && !one.player.isComputer()
                   ? (one.player.isGuest() ? translate("Change", "A guest")
                                           : translate("Change", "The host"))
                   : player(one.player);
    };
    switch (change.what) {
    case Kind::Undo:
        if (isAboutYou) {
            //: %1 is a player.
            return translate("Change", "%1 took back your move.").arg(who);
        }
        if (change.by == about) {
            //: %1 is a player.
            return translate("Change", "%1 took back a move.").arg(who);
        }
        //: %1 and %2 are players.
        return translate("Change", "%1 took back a move by %2.")
            .arg(who, subject(about, state.rules()));
    case Kind::Redo:
        //: %1 is a player.
        return translate("Change", "%1 put back the move that was taken back.").arg(who);
    case Kind::PlayFrom:
        //: %1 is a player.
        return translate("Change", "%1 took the game back to an earlier position.").arg(who);
    case Kind::Reset:
        //: %1 is a player.
        return translate("Change", "%1 reset the board.").arg(who);
    case Kind::Rematch:
        if (state.fixture) {
            return translate("Change", "The next game has begun.");
        }
        //: %1 is a player.
        return translate("Change", "%1 started a rematch.").arg(who);
    case Kind::NewGame:
        //: %1 is a player.
        return translate("Change", "%1 started a new game.").arg(who);
    case Kind::Resume:
        //: %1 is a player.
        return translate("Change", "%1 went back to an unfinished game.").arg(who);
    case Kind::Join:
        //: %1 is a player.
        return translate("Change", "%1 joined.").arg(who);
    case Kind::Leave:
        //: %1 is a player.
        return translate("Change", "%1 left.").arg(who);
    case Kind::Free:
        if (isAboutYou) {
            //: %1 is a player.
            return translate("Change", "%1 freed your seat.").arg(who);
        }
        //: %1 and %2 are players.
        return translate("Change", "%1 freed the seat of %2.")
            .arg(who, subject(about, state.rules()));
    case Kind::Seats:
        if (about.player.isOpen()) {
            //: %1 is a player, %2 a side.
            return translate("Change", "%1 opened the seat of %2 for a guest.")
                .arg(who, mark(about.mark, state.rules()));
        }
        //: %1 is a player, %2 a side, %3 a kind of player.
        return translate("Change", "%1 changed who plays %2: %3.")
            .arg(who, mark(about.mark, state.rules()), player(about.player));
    case Kind::Rename:
        if (about.player.name.isEmpty()) {
            //: %1 is a side.
            return translate("Change", "%1 has no name now.").arg(mark(about.mark, state.rules()));
        }
        //: %1 is a side, %2 a name.
        return translate("Change", "%1 is now called %2.")
            .arg(mark(about.mark, state.rules()), isolated(about.player.name));
    case Kind::HintsOff:
        //: %1 is a player.
        return translate("Change", "%1 turned hints off.").arg(who);
    case Kind::HintsOn:
        //: %1 is a player.
        return translate("Change", "%1 turned hints on.").arg(who);
    case Kind::ClearScore:
        //: %1 is a player.
        return translate("Change", "%1 cleared the score.").arg(who);
    case Kind::SharingStopped:
        //: %1 is a player.
        return translate("Change", "%1 stopped sharing. The game is kept.").arg(who);
    case Kind::SharingResumed:
        //: %1 is a player.
        return translate("Change", "%1 is sharing the game again.").arg(who);
    case Kind::Reopen:
        //: %1 is a player.
        return translate("Change", "%1 reopened the game.").arg(who);
    case Kind::Stay:
    case Kind::Swap:
        //: %1 is a player, %2 a side.
        return translate("Change", "%1 chose to play as %2.")
            .arg(chooser(about), mark(about.mark, state.rules()));
    case Kind::Accept:
        //: %1 is a player.
        return translate("Change", "%1 agreed.").arg(who);
    case Kind::Decline:
        //: %1 is a player.
        return translate("Change", "%1 said no.").arg(who);
    case Kind::Withdraw:
        //: %1 is a player.
        return translate("Change", "%1 withdrew the offer.").arg(who);
    case Kind::Draw:
        if (change.by) {
            return translate("Change", "The draw was agreed.");
        }
        //: %1 is a player.
        return translate("Change", "%1 declared a draw.").arg(who);
    case Kind::Add:
        //: %1 is a player.
        return translate("Change", "%1 chose to add two marks.").arg(chooser(about));
    }
    return {};
}

QString Wording::lastResult(const Change& change, const TableState& state,
                            const Sender& viewer) const {
    const Change::Result& result = *change.result;
    if (!result.winner) {
        return translate("Change", "The last game was a draw.");
    }
    if (isYou(result.winner->player, state, viewer)) {
        return translate("Change", "You won the last game.");
    }
    // Under other rules, the side had another name.
    const bool isAnotherGame = change.what == Kind::NewGame || change.what == Kind::Resume;
    //: %1 is a player.
    return translate("Change", "%1 won the last game.")
        .arg(isAnotherGame ? player(result.winner->player) : subject(*result.winner, state));
}

} // namespace gato
