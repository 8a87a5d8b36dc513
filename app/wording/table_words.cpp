#include "wording/wording.h"

#include "formats/codes.h"

namespace gato {

using namespace Qt::StringLiterals;

namespace {

// People who share one device are called by their marks, since "you" would be any of them.
bool isYou(const TableState& state, Mark mark, const Sender& viewer) {
    return state.marksOf(viewer) == std::vector{mark};
}

} // namespace

QString Wording::subject(const TableState& state, Mark mark) const {
    const Seat& seat = state.seat(mark);
    if (!seat.name.isEmpty()) {
        return u"%1 (%2)"_s.arg(seat.name, codeOf(mark));
    }
    return seat.isComputer() ? translate("Table", "The computer (%1)").arg(codeOf(mark))
                             : codeOf(mark);
}

QString Wording::seatKind(const Seat& seat) const {
    switch (seat.kind) {
    case Seat::Kind::Human:
        return translate("Table", "Someone on this device");
    case Seat::Kind::Open:
    case Seat::Kind::Guest:
        return translate("Table", "A guest, by link");
    case Seat::Kind::Computer:
        break;
    }
    return translate("Table", "Computer (%1)").arg(level(seat.level));
}

QString Wording::player(const TableState& state, Mark mark, const Sender& viewer) const {
    const Seat& seat = state.seat(mark);
    if (!seat.name.isEmpty()) {
        return seat.name;
    }
    if (isYou(state, mark, viewer)) {
        return translate("Table", "You");
    }
    switch (seat.kind) {
    case Seat::Kind::Human:
        return viewer.isOwner ? translate("Table", "Player %1").arg(codeOf(mark))
                              : translate("Table", "Host");
    case Seat::Kind::Open:
        return translate("Table", "Open seat");
    case Seat::Kind::Guest:
        return translate("Table", "Guest");
    case Seat::Kind::Computer:
        break;
    }
    return seatKind(seat);
}

QString Wording::status(const TableState& state, const Sender& viewer) const {
    const Game& game = state.game();
    if (const auto winner = game.winner()) {
        const QString result = isYou(state, *winner, viewer)
                                   ? translate("Table", "You win as %1!").arg(codeOf(*winner))
                                   : translate("Table", "%1 wins!").arg(subject(state, *winner));
        return game.rules().misere() ? translate("Table", "%1 made a line. %2")
                                           .arg(codeOf(game.rules().after(*winner)), result)
                                     : result;
    }
    const auto turn = game.turn();
    if (!turn) {
        return status(game);
    }
    if (isYou(state, *turn, viewer)) {
        return translate("Table", "Your turn (%1)").arg(codeOf(*turn));
    }
    if (state.seat(*turn).kind == Seat::Kind::Open) {
        return translate("Table", "Waiting for someone to join as %1").arg(codeOf(*turn));
    }
    return (state.isComputersTurn() ? translate("Table", "%1 is thinking…")
                                    : translate("Table", "%1 to move"))
        .arg(subject(state, *turn));
}

QString Wording::status(const Game& game) const {
    if (const auto winner = game.winner()) {
        return translate("Table", "%1 wins!").arg(codeOf(*winner));
    }
    const auto turn = game.turn();
    return turn ? translate("Table", "%1 to move").arg(codeOf(*turn))
                : translate("Table", "It’s a draw.");
}

QString Wording::lastMove(const TableState& state, const Sender& viewer) const {
    const auto& moves = state.game().moves();
    if (moves.empty()) {
        return {};
    }
    const Mark mover = state.game().moverOf(moves.size() - 1);
    return isYou(state, mover, viewer)
               ? translate("Table", "You played %1.").arg(codeOf(moves.back()))
               : translate("Table", "%1 played %2.")
                     .arg(subject(state, mover), codeOf(moves.back()));
}

QString Wording::playAgain(const TableState& state, const Sender& viewer) const {
    const auto starter = state.match.nextStarter();
    if (!starter) {
        return {};
    }
    return isYou(state, *starter, viewer)
               ? translate("Table", "Play again? You start as %1.").arg(codeOf(*starter))
               : translate("Table", "Play again? %1 starts.").arg(subject(state, *starter));
}

QString Wording::score(const TableState& state) const {
    const Score score = state.match.score();
    QStringList wins;
    for (const Mark mark : state.marks()) {
        wins += u"%1 %2"_s.arg(codeOf(mark)).arg(score.of(mark));
    }
    return translate("Table", "Score: %1, draws %2").arg(wins.join(u", ")).arg(score.draws);
}

QString Wording::hintsUsed(const TableState& state) const {
    QStringList sentences;
    for (const Mark mark : state.marks()) {
        if (const int used = state.seat(mark).hintsUsed; used > 0) {
            sentences += translate("Table", "%1 has used %n hint(s).", nullptr, used)
                             .arg(subject(state, mark));
        }
    }
    return sentences.join(u' ');
}

QString Wording::cell(const Game& game, Cell cell) const {
    const auto mark = game.at(cell);
    QStringList parts{codeOf(cell), mark ? codeOf(*mark) : translate("Cell", "empty")};
    if (!game.moves().empty() && game.moves().back() == cell) {
        parts += translate("Cell", "last move");
    }
    if (std::ranges::count(game.line(), cell) > 0) {
        parts += translate("Cell", "in the line");
    }
    return parts.join(u", ");
}

} // namespace gato
