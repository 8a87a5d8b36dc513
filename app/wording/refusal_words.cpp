#include "wording/wording.h"

namespace gato {

QString Wording::refusal(const Refusal& refusal) const {
    return std::visit([this](auto error) { return refusalOf(error); }, refusal);
}

QString Wording::refusal(const Refusal& refusal, const Rules& rules) const {
    const bool namesNoCell =
        refusal == Refusal{Error::NotAMove} || refusal == Refusal{Error::OffBoard};
    return namesNoCell ? this->refusal(refusal) + u' ' + howToType(rules) : this->refusal(refusal);
}

QString Wording::badMove(const BadMove& move) const {
    //: %1 is a move’s number, %2 what was typed, %3 the cause.
    return translate("Refusal", "Move %1, “%2”: %3")
        .arg(QString::number(move.index + 1), quotable(QString::fromStdString(move.text)),
             refusalOf(move.error));
}

QString Wording::fieldProblem(const FieldProblem& problem) const {
    const QString field = quotable(problem.field);
    switch (problem.kind) {
    case FieldProblem::Kind::Unknown:
        //: %1 is a field of JSON.
        return translate("Refusal", "There is no field called “%1”.").arg(field);
    case FieldProblem::Kind::Missing:
        //: %1 is a field of JSON.
        return translate("Refusal", "The field “%1” is missing.").arg(field);
    case FieldProblem::Kind::NotWholeNumber:
        //: %1 is a field of JSON.
        return translate("Refusal", "The field “%1” must be a whole number.").arg(field);
    case FieldProblem::Kind::NotBoolean:
        //: %1 is a field of JSON.
        return translate("Refusal", "The field “%1” must be true or false.").arg(field);
    case FieldProblem::Kind::NotText:
        //: %1 is a field of JSON.
        return translate("Refusal", "The field “%1” must be text.").arg(field);
    case FieldProblem::Kind::NotList:
        //: %1 is a field of JSON.
        return translate("Refusal", "The field “%1” must be a list.").arg(field);
    case FieldProblem::Kind::NotObject:
        //: %1 is a field of JSON.
        return translate("Refusal", "The field “%1” must be an object.").arg(field);
    }
    return {};
}

QString Wording::refusalOf(Error error) const {
    switch (error) {
    case Error::BadSize:
        return translate("Refusal", "Each side of the board must be from 1 to 26 cells.");
    case Error::BadK:
        return translate(
            "Refusal",
            "The number in a row (k) must be from 2 up to the longer side of the board.");
    case Error::BadPlayers:
        return translate("Refusal", "There must be from 2 to 8 players.");
    case Error::MisereNeedsTwo:
        return translate("Refusal", "Misère is for two players only.");
    case Error::TooFewMoves:
        return translate("Refusal",
                         "The board would be full before anyone had enough moves for a line.");
    case Error::UnknownPreset:
        return translate("Refusal", "The presets are classic, four, gomoku, party and renju.");
    case Error::BadStarter:
        return translate("Refusal", "The starter is not one of the players.");
    case Error::BadRenju:
        return translate("Refusal",
                         "Renju is five in a row for two players, and goes with no other rule.");
    case Error::Forbidden:
        //: %1 is a side.
        return translate("Refusal", "Renju forbids %1 that move.")
            .arg(mark(Mark::X, Rules::renju()));
    case Error::OnlyForTwo:
        return translate("Refusal", "Resigning and clocks are for games of two players.");
    case Error::BadEnding:
        return translate("Refusal", "A game that the board did not decide needs a winner, and must "
                                    "end as resigned, time or foul.");
    case Error::BadClock:
        return translate(
            "Refusal",
            "A clock has from 1 second to 180 minutes, and adds from 0 to 600 seconds a move.");
    case Error::BadOpening:
        return translate("Refusal", "The only opening is Swap2. It is for five in a row between "
                                    "two players, from an empty board.");
    case Error::MustChoose:
        return translate("Refusal", "A side must be chosen first.");
    case Error::NoSuchChoice:
        return translate("Refusal", "That choice is not open now.");
    case Error::NotAMove:
        return translate("Refusal", "That is not a move.");
    case Error::OffBoard:
        return translate("Refusal", "That is off the board.");
    case Error::Taken:
        return translate("Refusal", "That cell is taken.");
    case Error::ColumnFull:
        return translate("Refusal", "That column is full.");
    case Error::Floating:
        return translate("Refusal", "A mark would fall past that cell.");
    case Error::GameOver:
        return translate("Refusal", "The game is over.");
    case Error::GameNotOver:
        return translate("Refusal", "The game is not over yet.");
    case Error::NothingToUndo:
        return translate("Refusal", "There is no move to undo.");
    case Error::NothingToRedo:
        return translate("Refusal", "There is no move to redo.");
    case Error::NeedsTwoPlayers:
        return translate("Refusal", "Only a game of two players can be solved.");
    case Error::BadRows:
        return translate("Refusal", "The position must have one row for each of the board’s, and "
                                    "one mark or “.” for each cell.");
    case Error::BadMark:
        return translate("Refusal", "A position can hold only the players’ marks, and “.” for an "
                                    "empty cell.");
    case Error::LineInSetup:
        return translate("Refusal", "A position to start from can’t hold a finished line.");
    case Error::NeedsStarter:
        return translate("Refusal", "Taking turns can’t give these numbers of marks, so say who "
                                    "starts.");
    }
    return {};
}

QString Wording::refusalOf(TableError error) const {
    switch (error) {
    case TableError::NoSeat:
        return translate("Refusal", "You have no seat at this table, so you can only watch.");
    case TableError::NotOwner:
        return translate("Refusal", "Only the host can do that.");
    case TableError::NotYourTurn:
        return translate("Refusal", "It is not your turn.");
    case TableError::Stale:
        return translate("Refusal", "The board had already changed, so nothing was done.");
    case TableError::NoOpenSeat:
        return translate("Refusal", "Every seat is taken.");
    case TableError::AlreadySeated:
        return translate("Refusal", "You already have a seat.");
    case TableError::NotAGuest:
        return translate("Refusal", "No guest has that seat.");
    case TableError::NameTaken:
        return translate("Refusal", "Someone else on this device has that name.");
    case TableError::SeatedTwice:
        return translate("Refusal", "One person can’t have two seats.");
    case TableError::NameTooLong:
        return translate("Refusal", "A name can have at most 24 characters.");
    case TableError::UnknownSeat:
        return translate("Refusal", "A seat is human, open, random, easy, medium, hard or best.");
    case TableError::WrongSeatCount:
        return translate("Refusal", "There must be one seat for each player.");
    case TableError::NobodyPlays:
        return translate("Refusal", "At least one seat must be for a person.");
    case TableError::NothingToRestore:
        return translate("Refusal", "There is no unfinished game to go back to.");
    case TableError::HintsOff:
        return translate("Refusal", "Hints are off in this game.");
    case TableError::NoOpponent:
        return translate("Refusal", "Nobody has joined yet, so there is nobody to resign to.");
    case TableError::InOpening:
        return translate("Refusal", "There are no hints until the sides have been chosen.");
    case TableError::AnalysisOff:
        return translate("Refusal",
                         "This server’s host has turned off hints, analysis, study and puzzles.");
    case TableError::SeatTaken:
        return translate("Refusal", "That seat is not open.");
    case TableError::NoSuchGame:
        return translate("Refusal", "That game is not among yours. It was deleted, or it is "
                                    "someone else’s, who can send you a link to it.");
    case TableError::NoSuchPerson:
        return translate("Refusal", "That person does not play on this device.");
    case TableError::LinkSpent:
        return translate("Refusal", "That link has been used, or is over ten minutes old. Ask the "
                                    "other device for a new one.");
    case TableError::TooManyPeople:
        return translate("Refusal",
                         "This device has as many people as it can hold. Forget one first.");
    case TableError::TooManyStudies:
        return translate(
            "Refusal",
            "You have as many studies, or short links, as are kept here. Delete a study first.");
    case TableError::NoRoom:
        return translate("Refusal", "This server has no room for more. Try again later.");
    case TableError::OfferWaits:
        return translate("Refusal", "Another offer is waiting for its answer.");
    case TableError::OfferRefused:
        return translate("Refusal", "That was refused. You can ask again after the next move.");
    case TableError::InTournament:
        return translate("Refusal", "That can’t be done in a tournament’s game.");
    case TableError::NoSuchTournament:
        return translate("Refusal", "There is no such tournament.");
    case TableError::NotOrganiser:
        return translate("Refusal", "Only the tournament’s organiser can do that.");
    case TableError::DoorClosed:
        return translate(
            "Refusal",
            "This tournament takes no more players. Ask its organiser to open the door.");
    case TableError::TournamentFull:
        return translate("Refusal", "A tournament has at most 128 players.");
    case TableError::TournamentOver:
        return translate("Refusal", "This tournament is over.");
    case TableError::TournamentBegun:
        return translate("Refusal",
                         "The tournament has begun, so its rounds and its clock stay as they are.");
    case TableError::RoundInPlay:
        return translate("Refusal", "A round is still being played.");
    case TableError::TooFewPlayers:
        return translate("Refusal", "A tournament needs at least two players.");
    case TableError::NeedsName:
        return translate("Refusal", "A player in a tournament needs a name.");
    case TableError::BadPlan:
        return translate(
            "Refusal", "A tournament has from 1 to 127 rounds, and a pairing from 1 to 10 games.");
    case TableError::BadPoints:
        return translate(
            "Refusal",
            "Points come in halves, from 0, and add up to no more than the pairing’s games.");
    case TableError::HintsSettled:
        return translate("Refusal", "Hints can be switched only before a game’s first move or "
                                    "hint, so that both sides have the same.");
    case TableError::Busy:
        return translate("Refusal", "The computer is busy. Ask again in a moment.");
    case TableError::NoSuchTable:
        return translate("Refusal", "There is no such table. It may have been removed.");
    case TableError::TooManyTables:
        return translate("Refusal", "This server has no room for another table.");
    case TableError::OneTableOnly:
        return translate("Refusal",
                         "Only this window’s owner makes and removes its tables and tournaments.");
    case TableError::TooManyVariations:
        return translate("Refusal", "There is no room for more variations or comments here. Delete "
                                    "some first.");
    case TableError::CommentTooLong:
        return translate("Refusal", "A comment can have at most 2,000 characters.");
    }
    return {};
}

QString Wording::refusalOf(StoreError error) const {
    switch (error) {
    case StoreError::Full:
        return translate("Refusal", "The disk is full, so nothing was changed.");
    case StoreError::Locked:
        return translate("Refusal",
                         "Another program has locked the database, so nothing was changed.");
    case StoreError::Damaged:
        return translate("Refusal", "The database is damaged. It was left as it is.");
    case StoreError::Newer:
        return translate("Refusal",
                         "The database is from a newer version of Gato. It was left as it is.");
    case StoreError::InUse:
        return translate("Refusal", "Another Gato is using the database.");
    case StoreError::Foreign:
        return translate("Refusal", "This is another program’s database. It was left as it is.");
    case StoreError::Missing:
        return translate("Refusal", "There is no database here.");
    case StoreError::StrayLog:
        return translate("Refusal", "The -wal file beside the database belongs to one that has "
                                    "gone. Put that one back, or move the -wal file away.");
    case StoreError::BadLock:
        return translate("Refusal",
                         "The .lock file beside the database is not Gato’s. Move it away.");
    case StoreError::NotAFolder:
        return translate("Refusal",
                         "The data folder can’t be made, because a file is in its place.");
    case StoreError::Replaced:
        return translate("Refusal", "Another database or another Gato has taken this one’s place, "
                                    "so nothing was changed. Gato must be started again.");
    case StoreError::Failed:
        return translate("Refusal",
                         "The database could not be read or written, so nothing was changed.");
    }
    return {};
}

} // namespace gato
