#include "model/commands.h"

#include "model/seating.h"

#include <algorithm>

namespace gato {
namespace {

using std::unexpected;

/// Carries out one command on a copy of the state, which is thrown away if it is refused.
class Change {
public:
    Change(TableState& state, const Sender& sender, bool stale)
        : state_(state), sender_(sender), stale_(stale) {}

    Refusable<> operator()(const command::Play& play) {
        if (state_.marksOf(sender_).empty()) {
            return unexpected(TableError::NoSeat);
        }
        if (const auto allowed = stale_ ? unexpected(TableError::Stale) : state_.checkTurn(sender_);
            !allowed) {
            return allowed;
        }
        if (const auto* text = std::get_if<QString>(&play.move)) {
            return refusalIn(state_.match.play(text->simplified().toStdString()));
        }
        const auto cell = game().target(std::get<Cell>(play.move));
        return refusalIn(cell ? state_.match.play(*cell) : cell);
    }

    Refusable<> operator()(command::Undo) {
        if (const auto allowed = checkControl(); !allowed) {
            return allowed;
        }
        Result<Cell> undone;
        do {
            undone = state_.match.undo();
        } while (undone && state_.isComputersTurn());
        return refusalIn(undone);
    }

    Refusable<> operator()(command::Redo) {
        if (const auto allowed = checkControl(); !allowed) {
            return allowed;
        }
        const auto redone = state_.match.redo();
        while (state_.isComputersTurn() && state_.match.redo()) {
        }
        return refusalIn(redone);
    }

    Refusable<> operator()(command::Rewind rewind) {
        if (const auto allowed = checkControl(); !allowed) {
            return allowed;
        }
        if (rewind.moves >= game().moves().size()) {
            return unexpected(Error::NothingToUndo);
        }
        shelve();
        while (game().moves().size() > rewind.moves && state_.match.undo()) {
        }
        return {};
    }

    Refusable<> operator()(command::Reset) {
        if (const auto allowed = checkControl(); !allowed) {
            return allowed;
        }
        shelve();
        state_.match.reset();
        forgetHints();
        return {};
    }

    Refusable<> operator()(command::Rematch) {
        if (!sender_.isOwner && state_.marksOf(sender_).empty()) {
            return unexpected(TableError::NoSeat);
        }
        if (stale_ && game().isOver()) {
            return unexpected(TableError::Stale);
        }
        forgetHints();
        return refusalIn(state_.match.rematch());
    }

    Refusable<> operator()(const command::NewGame& next) {
        const bool sameMatch = next.game.moves().empty() && continuesMatch(next.game, next.seats);
        return replace(Match{next.game, sameMatch ? state_.match.score() : Score{}}, next.seats);
    }

    Refusable<> operator()(command::Restore) {
        const auto shelved = std::exchange(state_.shelved, std::nullopt);
        if (!shelved) {
            return unexpected(TableError::NothingToRestore);
        }
        // Games that this match has finished since then stay in its score.
        const Score now = state_.match.score();
        const Score then = shelved->match.score();
        const bool playedOn =
            continuesMatch(shelved->match.game(), shelved->seats) && gamesIn(now) > gamesIn(then);
        return replace(Match{shelved->match.game(), playedOn ? now : then}, shelved->seats);
    }

    Refusable<> operator()(const command::Reseat& wanted) {
        if (!sender_.isOwner) {
            return unexpected(TableError::NotOwner);
        }
        if (std::ssize(wanted.seats) != state_.rules().players()) {
            return unexpected(TableError::WrongSeatCount);
        }
        Seats seats = wanted.seats;
        for (Seat& seat : seats) {
            const auto name = checkedName(seat.name);
            if (!name) {
                return unexpected(name.error());
            }
            seat.name = *name;
        }
        auto [seated, leftOver] = reseat(state_.seats, std::move(seats));
        state_.seats = std::move(seated);
        tellUnseated(leftOver);
        return {};
    }

    Refusable<> operator()(const command::Join& join) {
        if (!state_.marksOf(sender_).empty()) {
            return unexpected(TableError::AlreadySeated);
        }
        const auto name = checkedName(join.name);
        if (!name) {
            return unexpected(name.error());
        }
        const auto mark = state_.firstOpenMark();
        if (!mark || sender_.key.isEmpty()) {
            return unexpected(TableError::NoOpenSeat);
        }
        seat(*mark) = {.kind = Seat::Kind::Guest,
                       .name = *name,
                       .guestKey = sender_.key,
                       .joinedAt = state_.version};
        state_.unseated.removeAll(sender_.key);
        return {};
    }

    Refusable<> operator()(command::Free free) {
        const bool leaving = state_.guestMarkOf(sender_) == free.mark;
        if (!leaving && !sender_.isOwner) {
            return unexpected(TableError::NotOwner);
        }
        if (!isSeat(free.mark) || seat(free.mark).kind != Seat::Kind::Guest) {
            return unexpected(TableError::NotAGuest);
        }
        if (!leaving) {
            tellUnseated({seat(free.mark).guestKey});
        }
        seat(free.mark) = Seat::open();
        return {};
    }

    Refusable<> operator()(const command::Rename& rename) {
        if (!isSeat(rename.mark) || !state_.plays(sender_, rename.mark)) {
            return unexpected(TableError::NoSeat);
        }
        const auto name = checkedName(rename.name);
        if (!name) {
            return unexpected(name.error());
        }
        seat(rename.mark).name = *name;
        return {};
    }

    Refusable<> operator()(command::AllowHints hints) {
        if (!sender_.isOwner) {
            return unexpected(TableError::NotOwner);
        }
        state_.hintsAllowed = hints.allowed;
        return {};
    }

    Refusable<> operator()(command::UseHint) {
        if (const auto allowed = state_.checkTurn(sender_); !allowed) {
            return allowed;
        }
        if (!state_.hintsAllowed) {
            return unexpected(TableError::HintsOff);
        }
        if (state_.expectsGuests()) {
            ++seat(*game().turn()).hintsUsed;
        }
        return {};
    }

private:
    template <typename T>
    static Refusable<> refusalIn(const Result<T>& result) {
        return result ? Refusable<>{} : unexpected(result.error());
    }

    [[nodiscard]] const Game& game() const { return state_.game(); }
    [[nodiscard]] bool isSeat(Mark mark) const { return indexOf(mark) < std::ssize(state_.seats); }
    Seat& seat(Mark mark) { return state_.seats[indexOf(mark)]; }

    [[nodiscard]] bool continuesMatch(const Game& next, const Seats& seats) const {
        return next.rules() == state_.rules() && areSameKinds(seats, state_.seats);
    }

    [[nodiscard]] Refusable<> checkControl() const {
        if (!state_.controls(sender_)) {
            return unexpected(TableError::NotOwner);
        }
        return stale_ ? unexpected(TableError::Stale) : Refusable<>{};
    }

    Refusable<> replace(const Match& match, const Seats& seats) {
        shelve();
        state_.match = match;
        const auto seated = (*this)(command::Reseat{seats});
        forgetHints();
        return seated;
    }

    // A board with only the computer's opening on it is not worth pushing a real game off the
    // shelf.
    void shelve() {
        bool personMoved = false;
        for (std::size_t ply = 0; ply < game().moves().size() && !personMoved; ++ply) {
            personMoved = !state_.seat(game().moverOf(ply)).isComputer();
        }
        if (personMoved && !game().isOver()) {
            state_.shelved = ShelvedGame{state_.match, planOf(state_.seats)};
        }
    }

    void forgetHints() {
        for (Seat& each : state_.seats) {
            each.hintsUsed = 0;
        }
    }

    void tellUnseated(const QByteArrayList& keys) {
        state_.unseated = (keys + state_.unseated).mid(0, Rules::maxPlayers);
    }

    TableState& state_;
    const Sender& sender_;
    bool stale_;
};

} // namespace

Refusable<TableState> after(const TableState& state, const Sender& sender, const Command& command,
                            std::optional<qint64> saw) {
    const bool stale = saw && (*saw < state.positionVersion || *saw > state.version);
    TableState next = state;
    if (const auto done = std::visit(Change{next, sender, stale}, command); !done) {
        return unexpected(done.error());
    }
    // A hint that nobody needs to be told about is no change.
    if (std::holds_alternative<command::UseHint>(command) && next == state) {
        return next;
    }
    ++next.version;
    if (next.game() != state.game()) {
        next.positionVersion = next.version;
    }
    next.everPlayed = next.everPlayed || !next.game().moves().empty();
    return next;
}

bool allows(const TableState& state, const Sender& sender, const Command& command) {
    return after(state, sender, command).has_value();
}

} // namespace gato
