#pragma once

#include "record/player.h"

#include <optional>

namespace gato {

/// A player, and the mark that they had at the time.
struct Marked {
    friend bool operator==(const Marked&, const Marked&) = default;

    Player player;
    Mark mark = Mark::X;
};

/// Something that happened at a table besides a move, and who did it.
struct Change {
    enum class Kind {
        Undo,
        Redo,
        PlayFrom,
        Reset,
        Rematch,
        NewGame,
        Resume,
        Join,
        Leave,
        Free,
        Seats,
        Rename,
        HintsOff,
        HintsOn,
        ClearScore,
        SharingStopped,
        SharingResumed,
        Reopen,
        Stay,
        Swap,
        Add,
        Accept,
        Decline,
        Withdraw,
        Draw,
    };

    /// How a game ended.
    struct Result {
        friend bool operator==(const Result&, const Result&) = default;

        std::optional<Marked> winner; ///< Nobody, for a draw.
    };

    friend bool operator==(const Change&, const Change&) = default;

    Kind what = Kind::Undo;
    qint64 version = 0;
    std::optional<Marked> by; ///< Nobody, for an owner without a seat.
    /// Whose move Undo took back, whose seat was freed, or who sits in a seat that changed.
    std::optional<Marked> about = std::nullopt;
    /// Of the finished game that the change took off the board.
    std::optional<Result> result = std::nullopt;
};

// Where the page has an action for a change, that is its code.
template <>
inline constexpr auto codeTable<Change::Kind> = codes<Change::Kind>({
    {Change::Kind::Undo, u"undo"},
    {Change::Kind::Redo, u"redo"},
    {Change::Kind::PlayFrom, u"play-from"},
    {Change::Kind::Reset, u"reset"},
    {Change::Kind::Rematch, u"rematch"},
    {Change::Kind::NewGame, u"new"},
    {Change::Kind::Resume, u"restore"},
    {Change::Kind::Join, u"join"},
    {Change::Kind::Leave, u"leave"},
    {Change::Kind::Free, u"free"},
    {Change::Kind::Seats, u"seats"},
    {Change::Kind::Rename, u"rename"},
    {Change::Kind::HintsOff, u"hints-off"},
    {Change::Kind::HintsOn, u"hints-on"},
    {Change::Kind::ClearScore, u"clear-score"},
    {Change::Kind::SharingStopped, u"sharing-stopped"},
    {Change::Kind::SharingResumed, u"sharing-resumed"},
    {Change::Kind::Reopen, u"reopen"},
    {Change::Kind::Stay, u"stay"},
    {Change::Kind::Swap, u"swap"},
    {Change::Kind::Add, u"add"},
    {Change::Kind::Accept, u"accept"},
    {Change::Kind::Decline, u"decline"},
    {Change::Kind::Withdraw, u"withdraw"},
    {Change::Kind::Draw, u"draw"},
});

} // namespace gato
