#include "wording/wording.h"

#include "record/codes.h"
#include "table/encouragement.h"

namespace gato {

using namespace Qt::StringLiterals;

QString Wording::status(const TableState& state, const Sender& viewer) const {
    const Game& game = state.game();
    if (const auto winner = game.winner()) {
        const Player& player = state.record.holder(*winner);
        //: %1 is a player.
        QString result = translate("Table", "%1 wins!").arg(subject({player, *winner}, state));
        if (isYou(player, state, viewer)) {
            //: %1 is a side.
            result = translate("Table", "You win as %1!").arg(mark(*winner, state.rules()));
        }
        const Mark other = game.rules().after(*winner);
        const Marked loser{state.record.holder(other), other};
        const QString how =
            howLost(game, subject(loser, state), isYou(loser.player, state, viewer));
        return how.isEmpty() ? result : how + u' ' + result;
    }
    const auto turn = state.record.actor();
    if (!turn) {
        return status(game);
    }
    if (state.wasCalledOff()) {
        return translate("Tournament", "The organiser has ended this pairing.");
    }
    const Player& player = state.player(*turn);
    if (player.isOpen()) {
        //: %1 is a side.
        return translate("Table", "Waiting for someone to join as %1")
            .arg(mark(*turn, state.rules()));
    }
    if (state.record.stage() != Swap2::Stage::Done) {
        return openingStatus(state, viewer);
    }
    if (isYou(player, state, viewer)) {
        //: %1 is a side.
        return translate("Table", "Your turn (%1)").arg(mark(*turn, state.rules()));
    }
    if (player.isComputer()) {
        //: %1 is a player.
        return translate("Table", "%1 is thinking…").arg(subject({player, *turn}, state.rules()));
    }
    //: %1 is a player.
    return translate("Table", "%1 to move").arg(subject({player, *turn}, state.rules()));
}

QString Wording::status(const Game& game) const {
    if (const auto winner = game.winner()) {
        const QString result = translate("Table", "%1 wins!").arg(mark(*winner, game.rules()));
        return game.ending() == Ending::Line || game.ending() == Ending::Stated
                   ? result
                   : howLost(game, mark(game.rules().after(*winner), game.rules()), false) + u' ' +
                         result;
    }
    const auto turn = game.turn();
    if (turn) {
        return translate("Table", "%1 to move").arg(mark(*turn, game.rules()));
    }
    if (game.ending() == Ending::Time) {
        return translate("Table", "Time ran out, but the other player could not win. It’s a draw.");
    }
    return game.ending() == Ending::Agreed ? translate("Table", "A draw, by agreement.")
                                           : translate("Table", "It’s a draw.");
}

QString Wording::lastMove(const TableState& state, const Sender& viewer) const {
    const auto& moves = state.game().moves();
    if (moves.empty()) {
        return {};
    }
    const Marked mover{state.record.moverOf(moves.size() - 1),
                       state.game().moverOf(moves.size() - 1)};
    // In Swap2 they may have placed what is now the other's mark.
    if (const Mark other = state.rules().after(mover.mark);
        state.record.terms.swap2 && state.record.holder(other).id == mover.player.id) {
        const QString cell = codeOf(moves.back());
        const QString side = mark(mover.mark, state.rules());
        if (isYou(mover.player, state, viewer)) {
            //: %1 is a side, %2 a cell.
            return translate("Table", "You played %2 for %1.").arg(side, cell);
        }
        if (mover.player.name.isEmpty()) {
            //: %1 is a side, %2 a cell.
            return translate("Table", "%2 was played for %1.").arg(side, cell);
        }
        //: %1 is a name, %2 a side, %3 a cell.
        return translate("Table", "%1 played %3 for %2.")
            .arg(isolated(mover.player.name), side, cell);
    }
    if (isYou(mover.player, state, viewer)) {
        //: %1 is a cell.
        return translate("Table", "You played %1.").arg(codeOf(moves.back()));
    }
    return translate("Table", "%1 played %2.").arg(subject(mover, state), codeOf(moves.back()));
}

QString Wording::playAgain(const TableState& state, const Sender& viewer) const {
    if (!state.game().isOver()) {
        return {};
    }
    const Mark starter = state.rematch().game.starter();
    const Player& player =
        state.player(state.record.rematchSwapsMarks() ? state.rules().after(starter) : starter);
    if (state.fixture) {
        if (isYou(player, state, viewer)) {
            return translate("Table", "You start the next game.");
        }
        //: %1 is a player.
        return translate("Table", "%1 starts the next game.")
            .arg(subject({player, starter}, state.rules()));
    }
    if (isYou(player, state, viewer)) {
        //: %1 is a side.
        return translate("Table", "Play again? You start as %1.").arg(mark(starter, state.rules()));
    }
    //: %1 is a player.
    return translate("Table", "Play again? %1 starts.")
        .arg(subject({player, starter}, state.rules()));
}

QString Wording::score(const TableState& state) const {
    QStringList wins;
    for (const Mark each : state.marks()) {
        const Player& holder = state.seats[indexOf(each)].holder();
        wins += u"%1 %2"_s.arg(holder.name.isEmpty() ? mark(each, state.rules())
                                                     : subject({holder, each}, state.rules()),
                               QString::number(state.score.of(each)));
    }
    //: %1 is each player’s wins, %2 a number.
    return translate("Table", "Score: %1, draws %2")
        .arg(wins.join(u", "), QString::number(state.score.draws));
}

QString Wording::hintsUsed(const TableState& state) const {
    QStringList sentences;
    for (const Mark each : state.marks()) {
        if (const int used = state.hintsShown(each); used > 0) {
            //: %1 is a player.
            sentences += translate("Table", "%1 has used %n hint(s).", nullptr, used)
                             .arg(subject({state.player(each), each}, state.rules()));
        }
    }
    return sentences.join(u' ');
}

QString Wording::unscored(const TableState& state) const {
    return state.record.scored ? QString{} : translate("Table", "This game earns no point.");
}

QString Wording::encouragement(const Encouragement& found) const {
    if (found.firstWinAgainst) {
        //: %1 is a level.
        return translate("Table", "★ Your first win against %1!")
            .arg(level(*found.firstWinAgainst));
    }
    return found.hasLost ? translate("Table", "Well played. A game often turns on a single move.")
                         : QString{};
}

QString Wording::levelOffer(const Encouragement& found) const {
    if (!found.levelToTry) {
        return {};
    }
    return found.hasWon
               ? translate("Table", "You keep winning. Ready for a stronger cat?")
               : translate("Table", "This cat is a tough one. Would you like a gentler one?");
}

QString Wording::playAgainst(Level other) const {
    //: %1 is a level.
    return translate("Table", "Play against %1").arg(level(other));
}

QString Wording::cell(const Game& game, Cell cell) const {
    const auto held = game.at(cell);
    QStringList parts{codeOf(cell), held ? mark(*held, game.rules()) : translate("Cell", "empty")};
    if (!game.moves().empty() && game.moves().back() == cell) {
        parts += translate("Cell", "last move");
    }
    if (std::ranges::count(game.line(), cell) > 0) {
        parts += translate("Cell", "in the line");
    }
    if (std::ranges::count(game.forbidden(), cell) > 0) {
        parts += translate("Cell", "forbidden");
    }
    return parts.join(u", ");
}

} // namespace gato
