#include <gato/error.h>

namespace gato {

std::string_view describe(Error error) {
    switch (error) {
    case Error::BadSize:
        return "each side of the board must be from 1 to 26";
    case Error::BadK:
        return "k must be from 2 up to the longer side of the board";
    case Error::BadPlayers:
        return "there must be from 2 to 8 players";
    case Error::MisereNeedsTwo:
        return "misere is for two players only";
    case Error::TooFewMoves:
        return "the board fills before anyone has had k moves";
    case Error::UnknownPreset:
        return "no preset has that name";
    case Error::BadStarter:
        return "the starter is not one of the players";
    case Error::NotAMove:
        return "that names no cell";
    case Error::OffBoard:
        return "that is off the board";
    case Error::Taken:
        return "that cell is taken";
    case Error::ColumnFull:
        return "that column is full";
    case Error::Floating:
        return "a mark would fall past that cell";
    case Error::GameOver:
        return "the game is over";
    case Error::GameNotOver:
        return "the game is not over";
    case Error::NothingToUndo:
        return "there is no move to undo";
    case Error::NothingToRedo:
        return "there is no move to redo";
    case Error::NeedsTwoPlayers:
        return "only a game of two players can be solved";
    case Error::BadRows:
        return "the rows do not have the board's size";
    case Error::BadMark:
        return "that is no player's mark";
    case Error::LineInSetup:
        return "the position already holds a line";
    case Error::NeedsStarter:
        return "the numbers of marks do not say who is to move";
    case Error::BadRenju:
        return "renju is five in a row for two players, with no other rule";
    case Error::Forbidden:
        return "renju forbids X that move";
    case Error::OnlyForTwo:
        return "only a game of two can be resigned or timed";
    case Error::BadEnding:
        return "that is no way to forfeit a game";
    case Error::BadClock:
        return "a clock has 1 second to 3 hours, and adds 0 to 600 seconds";
    case Error::BadOpening:
        return "Swap2 is for five in a row from an empty board";
    case Error::MustChoose:
        return "a side must be chosen first";
    case Error::NoSuchChoice:
        return "that choice is not open now";
    }
    return {};
}

} // namespace gato
