#include "wording/wording.h"

#include "record/codes.h"
#include "table/clock_reading.h"

namespace gato {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using Stage = Swap2::Stage;

QString Wording::foul(const Foul& foul) const {
    //: %1 is a cell, %2 a side, %3 a list of cells.
    QString sentence =
        translate("Club", "%1 is forbidden to %2: it would make two open threes, with %3.");
    if (foul.kind == Foul::Kind::Overline) {
        //: %1 is a cell, %2 a side, %3 a list of cells.
        sentence = translate(
            "Club", "%1 is forbidden to %2: it would make more than five in a row, with %3.");
    } else if (foul.kind == Foul::Kind::DoubleFour) {
        //: %1 is a cell, %2 a side, %3 a list of cells.
        sentence = translate("Club", "%1 is forbidden to %2: it would make two fours, with %3.");
    }
    return sentence.arg(codeOf(foul.cell), mark(Mark::X, Rules::renju()), list(foul.marks));
}

QString Wording::refusal(const Refusal& refusal, const Command& command, const Game& game) const {
    const auto* play = std::get_if<command::Play>(&command);
    const auto found =
        play && refusal == Refusal{Error::Forbidden} ? foulOf(*play, game) : std::nullopt;
    return found ? foul(*found) : this->refusal(refusal, game.rules());
}

QString Wording::won(const QString& winner, std::optional<Ending> ending) const {
    if (ending == Ending::Resigned) {
        //: %1 is a player.
        return translate("Club", "%1 won by resignation.").arg(winner);
    }
    if (ending == Ending::Time) {
        //: %1 is a player.
        return translate("Club", "%1 won on time.").arg(winner);
    }
    if (ending == Ending::Foul) {
        //: %1 is a player.
        return translate("Club", "%1 won by a foul.").arg(winner);
    }
    //: %1 is a player.
    return translate("Club", "%1 won.").arg(winner);
}

QString Wording::cause(std::optional<Ending> ending) const {
    if (ending == Ending::Resigned) {
        return translate("Club", "by resignation");
    }
    if (ending == Ending::Time) {
        return translate("Club", "on time");
    }
    if (ending == Ending::Agreed) {
        return translate("Club", "by agreement");
    }
    return ending == Ending::Foul ? translate("Club", "by a foul") : QString{};
}

QString Wording::howLost(const Game& game, const QString& loser, bool isYou) const {
    if (game.ending() == Ending::Resigned) {
        if (isYou) {
            return translate("Club", "You resigned.");
        }
        //: %1 is a player.
        return translate("Club", "%1 resigned.").arg(loser);
    }
    if (game.ending() == Ending::Time) {
        if (isYou) {
            return translate("Club", "You ran out of time.");
        }
        //: %1 is a player.
        return translate("Club", "%1 ran out of time.").arg(loser);
    }
    if (game.ending() == Ending::Foul) {
        if (game.isForfeited()) {
            //: %1 is a player.
            return translate("Club", "%1 lost by a foul.").arg(loser);
        }
        //: %1 is a player.
        return translate("Club", "%1 has only forbidden moves left.").arg(loser);
    }
    if (game.rules().misere()) {
        //: %1 is a player.
        return translate("Table", "%1 made a line.").arg(loser);
    }
    return QString{};
}

QString Wording::summary(const Record& record) const {
    QStringList parts{summary(record.rules())};
    if (record.terms.swap2) {
        parts += leftToRight(u"Swap2"_s);
    }
    if (record.terms.clock) {
        parts += clock(record.terms.clock).replace(u' ', QChar::Nbsp);
    }
    return parts.join(u" · ");
}

QString Wording::opening(bool isSwap2) const {
    return isSwap2 ? translate("Club", "Swap2: one sets up, the other picks a side")
                   : translate("Club", "Free: take turns from the start");
}

QString Wording::clock(const std::optional<Clock>& clock) const {
    if (!clock) {
        return translate("Club", "No clock");
    }
    //: %1 is a number of minutes.
    const QString minutes = translate("Club", "%1 min").arg(clock->each() / 1min);
    //: %1 is a number of seconds.
    const QString seconds = translate("Club", "%1 s").arg(clock->each().count());
    QString each = clock->each() % 1min == 0s ? minutes : seconds;
    if (clock->increment() == 0s) {
        return each;
    }
    return each + u" + "_s + translate("Club", "%1 s").arg(clock->increment().count());
}

QString Wording::openingStatus(const TableState& state, const Sender& viewer) const {
    const Record& record = state.record;
    const Marked actor{state.player(*record.actor()), *record.actor()};
    const bool isYours = isYou(actor.player, state, viewer);
    if (!record.choices().empty()) {
        if (isYours) {
            return translate("Club", "Choose your side");
        }
        //: %1 is a player.
        return translate("Club", "%1 to choose a side").arg(subject(actor, state.rules()));
    }
    const QString next = mark(*record.game.turn(), state.rules());
    if (isYours) {
        //: %1 is a side.
        return translate("Club", "Opening: play a move for %1").arg(next);
    }
    //: %1 is a player, %2 a side.
    return translate("Club", "%1 to play a move for %2").arg(subject(actor, state.rules()), next);
}

QString Wording::openingHelp(const TableState& state, const Sender& viewer) const {
    const Stage stage = state.game().isOver() ? Stage::Done : state.record.stage();
    if (stage == Stage::Done) {
        return {};
    }
    const QString x = mark(Mark::X, state.rules());
    const QString o = mark(Mark::O, state.rules());
    if (!state.isTurnOf(viewer)) {
        return translate("Club", "Swap2: one player places the first marks, and the other chooses "
                                 "which side to play.");
    }
    if (stage == Stage::PlaceThree) {
        //: %1 and %2 are sides.
        return translate(
                   "Club",
                   "Play for %1, %2 and %1. The other player then picks a side, so keep it even.")
            .arg(x, o);
    }
    if (stage == Stage::PlaceTwo) {
        //: %1 and %2 are sides.
        return translate("Club",
                         "Play for %2 and %1. The other player then picks a side, so keep it even.")
            .arg(x, o);
    }
    if (stage == Stage::Choose) {
        //: %1 is a side.
        return translate("Club",
                         "%1 moves next. Pick a side, or add two marks and pass the choice.")
            .arg(o);
    }
    //: %1 is a side.
    return translate("Club", "%1 moves next. Pick a side.").arg(o);
}

QString Wording::choice(Swap2::Choice choice, const Record& record) const {
    if (choice == Swap2::Choice::Add) {
        return translate("Club", "Add two");
    }
    const Mark held = *record.actor();
    //: %1 is a side.
    return translate("Club", "Play as %1")
        .arg(mark(choice == Swap2::Choice::Stay ? held : record.rules().after(held),
                  record.rules()));
}

QString Wording::clocksWaiting(const TableState& state) const {
    if (!state.record.terms.clock || state.game().isOver() || state.isClockRunning()) {
        return {};
    }
    return state.startsClocksAtOnce
               ? translate("Club", "The clocks start when every seat is taken.")
               : translate("Club", "The clocks start once both players have moved.");
}

QString Wording::clockElsewhere(const TableState& state, const Sender& viewer) const {
    //: %1 is a game and its players.
    return translate("Club", "Your move: %1").arg(gameWith(state.rules(), state.lineup(), viewer));
}

QString Wording::shortOfTime() const {
    const int seconds = ClockReading::shortTime.count();
    return translate("Club", "You have less than %n second(s).", nullptr, seconds);
}

QString faceOf(Clock::Time time) {
    if (time < ClockReading::shortTime) {
        return u"0:0%1.%2"_s.arg(time / 1s).arg(time % 1s / 100ms);
    }
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(time);
    return u"%1:%2"_s.arg(seconds / 1min).arg(seconds % 1min / 1s, 2, 10, QChar{u'0'});
}

} // namespace gato
