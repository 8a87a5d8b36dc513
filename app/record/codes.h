#pragma once

#include "record/code_table.h"

#include <gato/gato.h>

#include <QString>
#include <QStringList>

#include <array>
#include <optional>

// The codes of the core's values.
namespace gato {

inline constexpr std::array allLevels{Level::Random, Level::Easy, Level::Medium, Level::Hard,
                                      Level::Best};

template <>
inline constexpr auto codeTable<Status> = codes<Status>({
    {Status::Playing, u"playing"},
    {Status::Won, u"won"},
    {Status::Drawn, u"drawn"},
});

template <>
inline constexpr auto codeTable<Ending> = codes<Ending>({
    {Ending::Line, u"line"},
    {Ending::Full, u"full"},
    {Ending::Resigned, u"resigned"},
    {Ending::Time, u"time"},
    {Ending::Foul, u"foul"},
    {Ending::Agreed, u"agreed"},
    {Ending::Stated, u"stated"},
});

template <>
inline constexpr auto codeTable<Level> = codes<Level>({
    {Level::Random, u"random"},
    {Level::Easy, u"easy"},
    {Level::Medium, u"medium"},
    {Level::Hard, u"hard"},
    {Level::Best, u"best"},
});

template <>
inline constexpr auto codeTable<Reason> = codes<Reason>({
    {Reason::Wins, u"wins"},
    {Reason::Blocks, u"blocks"},
    {Reason::Fork, u"fork"},
    {Reason::ForcedWin, u"forced-win"},
    {Reason::HoldsDraw, u"holds-draw"},
    {Reason::DelaysLoss, u"delays-loss"},
    {Reason::Estimate, u"estimate"},
    {Reason::ForcesFoul, u"forces-foul"},
    {Reason::CannotBlock, u"cannot-block"},
});

template <>
inline constexpr auto codeTable<Value> = codes<Value>({
    {Value::Win, u"win"},
    {Value::Draw, u"draw"},
    {Value::Loss, u"loss"},
    {Value::Unknown, u"unknown"},
});

template <>
inline constexpr auto codeTable<Verdict> = codes<Verdict>({
    {Verdict::Sound, u"sound"},
    {Verdict::ThrewWin, u"threw-win"},
    {Verdict::ThrewDraw, u"threw-draw"},
    {Verdict::Unknown, u"unknown"},
    {Verdict::MissedWin, u"missed-win"},
    {Verdict::MissedBlock, u"missed-block"},
});

template <>
inline constexpr auto codeTable<Idea::Name> = codes<Idea::Name>({
    {Idea::Name::Line, u"line"},
    {Idea::Name::Block, u"block"},
    {Idea::Name::Fork, u"fork"},
    {Idea::Name::Stacked, u"stacked"},
    {Idea::Name::ForcingRun, u"forcing-run"},
    {Idea::Name::Zugzwang, u"zugzwang"},
    {Idea::Name::OpenThree, u"open-three"},
    {Idea::Name::FourThree, u"four-three"},
    {Idea::Name::DoubleThree, u"double-three"},
    {Idea::Name::FoulTrap, u"foul-trap"},
    {Idea::Name::Threat, u"threat"},
    {Idea::Name::StopsFork, u"stops-fork"},
    {Idea::Name::MissedWin, u"missed-win"},
    {Idea::Name::MissedBlock, u"missed-block"},
    {Idea::Name::PlayedUnder, u"played-under"},
    {Idea::Name::MissedFork, u"missed-fork"},
    {Idea::Name::AllowedFork, u"allowed-fork"},
    {Idea::Name::MissedRun, u"missed-run"},
    {Idea::Name::AllowedRun, u"allowed-run"},
});

template <>
inline constexpr auto codeTable<Error> = codes<Error>({
    {Error::BadSize, u"bad-size"},
    {Error::BadK, u"bad-k"},
    {Error::BadPlayers, u"bad-players"},
    {Error::MisereNeedsTwo, u"misere-needs-two"},
    {Error::TooFewMoves, u"too-few-moves"},
    {Error::UnknownPreset, u"unknown-preset"},
    {Error::BadStarter, u"bad-starter"},
    {Error::NotAMove, u"not-a-move"},
    {Error::OffBoard, u"off-board"},
    {Error::Taken, u"taken"},
    {Error::ColumnFull, u"column-full"},
    {Error::Floating, u"floating"},
    {Error::GameOver, u"game-over"},
    {Error::GameNotOver, u"game-not-over"},
    {Error::NothingToUndo, u"nothing-to-undo"},
    {Error::NothingToRedo, u"nothing-to-redo"},
    {Error::NeedsTwoPlayers, u"needs-two-players"},
    {Error::BadRows, u"bad-rows"},
    {Error::BadMark, u"bad-mark"},
    {Error::LineInSetup, u"line-in-setup"},
    {Error::NeedsStarter, u"needs-starter"},
    {Error::BadRenju, u"bad-renju"},
    {Error::Forbidden, u"forbidden"},
    {Error::OnlyForTwo, u"only-for-two"},
    {Error::BadEnding, u"bad-ending"},
    {Error::BadClock, u"bad-clock"},
    {Error::BadOpening, u"bad-opening"},
    {Error::MustChoose, u"must-choose"},
    {Error::NoSuchChoice, u"no-such-choice"},
});

template <>
inline constexpr auto codeTable<Swap2::Stage> = codes<Swap2::Stage>({
    {Swap2::Stage::PlaceThree, u"place-three"},
    {Swap2::Stage::Choose, u"choose"},
    {Swap2::Stage::PlaceTwo, u"place-two"},
    {Swap2::Stage::ChooseAgain, u"choose-again"},
    {Swap2::Stage::Done, u"done"},
});

template <>
inline constexpr auto codeTable<Swap2::Choice> = codes<Swap2::Choice>({
    {Swap2::Choice::Stay, u"stay"},
    {Swap2::Choice::Swap, u"swap"},
    {Swap2::Choice::Add, u"add"},
});

QString codeOf(Mark mark);
QString codeOf(Cell cell);
QStringList codesOf(const std::vector<Cell>& cells);
/// The cells that `codes` name, in full and split by spaces or commas. What names none is left out.
std::vector<Cell> parseCells(const Rules& rules, const QString& codes);

/// A short text that stands for `rules`, and for no others: `7x6k4p2-gravity`.
QString codeOf(const Rules& rules);
std::optional<Rules> parseRulesCode(const QString& code);

/// The board from the top, a text such as `XO.` for each row.
QStringList rowsOf(const Game& game);
/// The game that starts from `rows`, as parseSetup() reads them, or else from the empty board.
Result<Game> parsePosition(const Rules& rules, const std::optional<QString>& rows,
                           const std::optional<QString>& starter);

/// The preset that has exactly these rules, or an empty string.
QString presetCodeOf(const Rules& rules);
/// The presets that New game shows. Each other one is a kind of one of these.
std::vector<Rules> mainPresets();
/// The main preset of which `rules` are a kind, or else `rules`.
Rules mainPresetOf(const Rules& rules);

} // namespace gato
