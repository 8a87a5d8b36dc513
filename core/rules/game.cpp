#include <gato/game.h>
#include <gato/notation.h>

#include "rules/keys.h"
#include "rules/lines.h"
#include "rules/referee.h"

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

namespace gato {
namespace {

/// Who is to move after `marks`, if taking turns can give each player so many.
std::optional<Mark> nextByCounts(const Rules& rules, const Setup& marks) {
    for (int first = 0; first < rules.players(); ++first) {
        std::array<int, Rules::maxPlayers> surplus{};
        Mark mover = markAt(first);
        for (const PlacedMark& placed : marks) {
            ++surplus[indexOf(placed.mark)];
            --surplus[indexOf(mover)];
            mover = rules.after(mover);
        }
        if (std::ranges::count(surplus, 0) == Rules::maxPlayers) {
            return mover;
        }
    }
    return std::nullopt;
}

} // namespace

Game::Game(const Rules& rules)
    : rules_(rules), board_(squareOf({rules.width(), rules.height()}) + 1),
      playable_(rules.gravity() ? rules.width() : rules.cellCount()) {
    for (int place = 0; place < std::ssize(playable_); ++place) {
        setPlayable(place, {place % rules.width(), place / rules.width()});
    }
}

Result<Game> Game::start(const Rules& rules, Mark starter) {
    return setUp(rules, {}, starter);
}

Result<Game> Game::setUp(const Rules& rules, Setup marks, std::optional<Mark> starter) {
    Game game{rules};
    // From the bottom up, so that with gravity each finds the one below it there.
    std::ranges::sort(marks, {}, [](const PlacedMark& placed) { return placed.cell.row; });
    for (const auto [cell, mark] : marks) {
        if (indexOf(mark) >= rules.players()) {
            return std::unexpected(Error::BadMark);
        }
        if (const auto checked = game.check(cell); !checked) {
            // Only a mark that is given twice can come after the board is full.
            return std::unexpected(game.isOver() ? Error::Taken : checked.error());
        }
        game.place(cell, mark);
    }
    for (const auto [cell, mark] : marks) {
        if (!lineThrough(game, cell, mark).empty()) {
            return std::unexpected(Error::LineInSetup);
        }
    }
    starter = starter ? starter : nextByCounts(rules, marks);
    if (!starter || indexOf(*starter) >= rules.players()) {
        return std::unexpected(starter ? Error::BadStarter : Error::NeedsStarter);
    }
    if (rules.hasFouls() && marks.empty() && starter != Mark::X) {
        return std::unexpected(Error::BadStarter);
    }
    std::ranges::sort(marks, {}, [&](const PlacedMark& one) { return rules.indexOf(one.cell); });
    game.setup_ = std::move(marks);
    game.starter_ = *starter;
    game.mover_ = *starter;
    game.expectFouls();
    return game;
}

Game Game::restarted() const {
    return *setUp(rules_, setup_, starter_);
}

Result<Cell> Game::play(Cell cell) {
    if (const auto checked = check(cell); !checked) {
        return checked;
    }
    moves_.push_back(cell);
    findLine(cell, mover_, line_);
    place(cell, mover_);
    mover_ = rules_.after(mover_);
    if (!undone_.empty() && undone_.back() == cell) {
        undone_.pop_back();
    } else {
        undone_.clear();
    }
    expectFouls();
    return cell;
}

Result<Cell> Game::play(std::string_view move) {
    if (isOver()) {
        return std::unexpected(Error::GameOver);
    }
    const auto cell = parseMove(*this, move);
    return cell ? play(*cell) : cell;
}

Result<Cell> Game::undo() {
    if (moves_.empty()) {
        return std::unexpected(Error::NothingToUndo);
    }
    const Cell cell = moves_.back();
    undone_.push_back(cell);
    moves_.pop_back();
    mover_ = *at(cell);
    restore(cell);
    marksKey_ ^= markKey(squareOf(cell), indexOf(mover_));
    board_[squareOf(cell)].mark = Square::empty;
    line_.clear();
    result_.reset();
    expectFouls();
    return cell;
}

Result<Cell> Game::redo() {
    if (undone_.empty()) {
        return std::unexpected(Error::NothingToRedo);
    }
    return play(undone_.back());
}

Result<Mark> Game::forfeit(Mark loser, Ending cause) {
    if (rules_.players() != 2) {
        return std::unexpected(Error::OnlyForTwo);
    }
    if (isOver()) {
        return std::unexpected(Error::GameOver);
    }
    if (indexOf(loser) >= rules_.players() || cause == Ending::Line || cause == Ending::Full ||
        cause == Ending::Agreed) {
        return std::unexpected(Error::BadEnding);
    }
    result_ = OffBoardResult{loser, cause};
    undone_.clear();
    fouls_.reset();
    return rules_.after(loser);
}

Result<void> Game::draw(Ending cause) {
    if (isOver()) {
        return std::unexpected(Error::GameOver);
    }
    if (cause != Ending::Agreed && cause != Ending::Time && cause != Ending::Stated) {
        return std::unexpected(Error::BadEnding);
    }
    result_ = OffBoardResult{std::nullopt, cause};
    undone_.clear();
    fouls_.reset();
    return {};
}

Result<void> Game::runOutOfTime(Mark mark) {
    const bool otherCanWin = canStillWin(*this, rules_.after(mark));
    if (const auto lost = forfeit(mark, Ending::Time); !lost) {
        return std::unexpected(lost.error());
    }
    result_->loser = otherCanWin ? std::optional{mark} : std::nullopt;
    return {};
}

void Game::reopen() {
    result_.reset();
    expectFouls();
}

struct Game::Fouls {
    std::mutex judging; ///< Several threads may read one game.
    bool areJudged = false;
    std::vector<Cell> forbidden;
    std::vector<Cell> allowed;
};

std::optional<Foul> Game::foulAt(Cell cell) const {
    if (!rules_.contains(cell) || at(cell) || !forbids(cell)) {
        return std::nullopt;
    }
    return Referee{*this}.foulAt(cell);
}

bool Game::forbids(Cell freeCell) const {
    return fouls_ && Referee::mayForbid(*this, freeCell) && Referee{*this}.forbids(freeCell);
}

// Nobody may pass, so X loses where every free cell is forbidden.
void Game::expectFouls() {
    if (!rules_.hasFouls()) {
        return;
    }
    fouls_.reset();
    if (turn() != Mark::X) {
        return;
    }
    fouls_ = std::make_shared<Fouls>();
    if (!Referee::mayForbid(*this, playable_.front())) {
        return;
    }
    Referee referee{*this};
    if (std::ranges::all_of(playable_, [&](Cell cell) { return referee.forbids(cell); })) {
        result_ = OffBoardResult{Mark::X, Ending::Foul, true};
    }
}

const Game::Fouls& Game::judgedFouls() const {
    const std::scoped_lock lock{fouls_->judging};
    if (!std::exchange(fouls_->areJudged, true)) {
        Referee referee{*this};
        for (const Cell cell : playable_) {
            (referee.forbids(cell) ? fouls_->forbidden : fouls_->allowed).push_back(cell);
        }
        std::ranges::sort(fouls_->forbidden, {}, [&](Cell cell) { return rules_.indexOf(cell); });
    }
    return *fouls_;
}

const std::vector<Cell>& Game::allowed() const {
    return judgedFouls().allowed;
}

const std::vector<Cell>& Game::forbidden() const {
    static const std::vector<Cell> none;
    return fouls_ ? judgedFouls().forbidden : none;
}

Result<Cell> Game::check(Cell cell) const {
    if (isOver()) {
        return std::unexpected(Error::GameOver);
    }
    if (!rules_.contains(cell)) {
        return std::unexpected(Error::OffBoard);
    }
    if (at(cell)) {
        return std::unexpected(Error::Taken);
    }
    if (rules_.gravity() && cell.row > 0 && !at({cell.column, cell.row - 1})) {
        return std::unexpected(Error::Floating);
    }
    if (forbids(cell)) {
        return std::unexpected(Error::Forbidden);
    }
    return cell;
}

Result<Cell> Game::target(Cell cell) const {
    if (!rules_.gravity() || isOver() || !rules_.contains(cell)) {
        return check(cell);
    }
    for (int row = 0; row < rules_.height(); ++row) {
        if (!at({cell.column, row})) {
            return Cell{cell.column, row};
        }
    }
    return std::unexpected(Error::ColumnFull);
}

std::vector<Cell> Game::legalMoves() const {
    if (fouls_ && !isOver()) {
        std::vector<Cell> legal = allowed();
        std::ranges::sort(legal, {}, [&](Cell cell) { return rules_.indexOf(cell); });
        return legal;
    }
    // With gravity, pointing at each cell of the top row covers every column.
    const int candidates = rules_.gravity() ? rules_.width() : rules_.cellCount();
    std::vector<Cell> legal;
    legal.reserve(legalMovesView().size());
    for (int index = 0; index < candidates; ++index) {
        if (const auto cell = target(rules_.cellAt(index))) {
            legal.push_back(*cell);
        }
    }
    return legal;
}

Mark Game::moverOf(std::size_t ply) const {
    return markAt(static_cast<int>((indexOf(starter_) + ply) % rules_.players()));
}

std::optional<Mark> Game::at(Cell cell) const {
    if (!rules_.contains(cell) || board_[squareOf(cell)].mark == Square::empty) {
        return std::nullopt;
    }
    return markAt(board_[squareOf(cell)].mark);
}

std::uint64_t Game::hash() const {
    // The turn counts as a mark on the border, where no other lies.
    return marksKey_ ^ (isOver() ? 0 : markKey(0, indexOf(mover_)));
}

std::optional<Mark> Game::turn() const {
    return isOver() ? std::nullopt : std::optional{mover_};
}

std::optional<Ending> Game::ending() const {
    if (result_) {
        return result_->cause;
    }
    if (!isOver()) {
        return std::nullopt;
    }
    return line_.empty() ? Ending::Full : Ending::Line;
}

std::optional<Mark> Game::winner() const {
    if (result_) {
        return result_->loser ? std::optional{rules_.after(*result_->loser)} : std::nullopt;
    }
    if (line_.empty()) {
        return std::nullopt;
    }
    const Mark maker = moverOf(moves_.size() - 1);
    return rules_.misere() ? rules_.after(maker) : maker;
}

// One column of border serves the end of a row and the start of the next.
int Game::squareOf(Cell cell) const {
    return (cell.row + 1) * (rules_.width() + 1) + cell.column + 1;
}

/// Adds to the empty `line` the run that `mark` on `cell` makes, if it counts as a line.
void Game::findLine(Cell cell, Mark mark, Line& line) const {
    const int k = rules_.k();
    const Square* const centre = &board_[squareOf(cell)];
    // k steps each way are enough: a longer arm has either ended the game already or is too long.
    const auto arm = [&](int step) {
        int length = 0;
        while (centre[step * (length + 1)].mark == indexOf(mark) && length < k) {
            ++length;
        }
        return length;
    };
    for (const Cell direction : directions) {
        const int step = squareOf(direction) - squareOf({});
        const int behind = arm(-step);
        const int ahead = arm(step);
        const int length = behind + 1 + ahead;
        if (length == k || (length > k && !rules_.exactFor(mark))) {
            line.reserve(length);
            for (int steps = -behind; steps <= ahead; ++steps) {
                line.push_back(stepped(cell, direction, steps));
            }
            return;
        }
    }
}

void Game::place(Cell cell, Mark mark) {
    board_[squareOf(cell)].mark = static_cast<std::uint8_t>(mark);
    marksKey_ ^= markKey(squareOf(cell), indexOf(mark));
    withdraw(cell);
}

/// Gives the place of `cell` among the playable ones to the cell above it, or else to the last.
void Game::withdraw(Cell cell) {
    const std::size_t place = board_[squareOf(cell)].place;
    if (rules_.gravity() && cell.row + 1 < rules_.height()) {
        setPlayable(place, {cell.column, cell.row + 1});
    } else {
        setPlayable(place, playable_.back());
        playable_.pop_back();
    }
}

/// The exact reverse of withdraw().
void Game::restore(Cell cell) {
    const std::size_t place = board_[squareOf(cell)].place;
    if (!rules_.gravity() || cell.row + 1 == rules_.height()) {
        playable_.push_back(cell);
        setPlayable(playable_.size() - 1, playable_[place]);
    }
    setPlayable(place, cell);
}

void Game::setPlayable(std::size_t place, Cell cell) {
    playable_[place] = cell;
    board_[squareOf(cell)].place = static_cast<std::uint16_t>(place);
}

Line lineThrough(const Game& game, Cell cell, Mark mark) {
    Line line;
    game.findLine(cell, mark, line);
    return line;
}

} // namespace gato
