#include "desktop/puzzles/puzzle_session.h"

#include "desktop/window_store.h"

#include <QRandomGenerator>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

const QString progressSetting = u"puzzles"_s;
constexpr int gamesSearchedForMistakes = 40;

} // namespace

PuzzleSession::PuzzleSession(const Table& table, SearchPool& pool, WindowStore& store)
    : table_(table), pool_(pool), store_(store),
      progress_(PuzzleProgress::read(store.setting(progressSetting))),
      rules_(table.state().rules().players() == 2 ? table.state().rules() : Rules::four()) {
    next();
}

PuzzleSession::~PuzzleSession() {
    leavePuzzle();
}

Game PuzzleSession::position() const {
    Game game = attempt_ ? attempt_->position : Game{rules_};
    if (pendingMove_) {
        game.play(*pendingMove_).value();
    }
    return game;
}

void PuzzleSession::chooseSet(PuzzleSet set) {
    leavePuzzle();
    set_ = set;
    skippedMistakes_.clear();
    next();
}

void PuzzleSession::chooseRules(const Rules& rules) {
    leavePuzzle();
    rules_ = rules;
    reserves_.clear();
    next();
}

void PuzzleSession::chooseLength(int in) {
    leavePuzzle();
    progress_.chooseLength(rules_, in);
    keepProgress();
    next();
}

void PuzzleSession::leavePuzzle() {
    if (const auto left = std::exchange(attempt_, std::nullopt)) {
        progress_.note(*left, set_);
        keepProgress();
        skippedMistakes_ += left->puzzle.id();
    }
    search_ = {};
    pendingMove_.reset();
}

void PuzzleSession::next() {
    leavePuzzle();
    isBusy_ = true;
    const Claim claim{Purpose::Study, rules_};
    const auto show = [this](const std::optional<Puzzle>& puzzle) { present(puzzle); };
    if (set_ == PuzzleSet::Daily) {
        const auto make = [day = QDate::currentDate()](const Limits& limits) {
            return puzzleOfTheDay(day, limits);
        };
        search_ = pool_.start(claim, make, show);
    } else if (set_ == PuzzleSet::Mistakes) {
        const auto records = table_.records({.limit = gamesSearchedForMistakes});
        const auto find =
            [games = ownMovesIn(records.value_or(std::vector<Record>{}), &Player::isHuman),
             done = progress_.done() + skippedMistakes_](const Limits& limits) {
                return puzzleOfMistakes(games, done, limits);
            };
        search_ = pool_.start(claim, find, show);
    } else {
        presentPractice();
    }
    emit changed();
}

void PuzzleSession::present(const std::optional<Puzzle>& puzzle) {
    attempt_ = puzzle ? std::optional{PuzzleAttempt::of(*puzzle)} : std::nullopt;
    isBusy_ = false;
    emit changed();
}

// The next of this length is made at once, and of the one above it too, in case this one leads
// there.
void PuzzleSession::presentPractice() {
    const int in = progress_.lengthFor(rules_);
    if (const auto made = reserveFor(in).made) {
        reserves_.erase(in);
        present(*made);
        reserveFor(in);
        reserveFor(std::min(in + 1, PuzzleProgress::longestFor(rules_)));
    }
}

PuzzleSession::Reserve& PuzzleSession::reserveFor(int in) {
    const auto [place, isNew] = reserves_.try_emplace(in);
    if (isNew) {
        place->second.search = pool_.start(
            {Purpose::Study, rules_},
            [rules = rules_, in, seed = QRandomGenerator::global()->generate64()](
                const Limits& limits) { return makePuzzleUpTo(rules, in, seed, limits); },
            [this, in](const std::optional<Puzzle>& puzzle) {
                reserves_[in].made = puzzle;
                if (set_ == PuzzleSet::Practice && isBusy_ && !attempt_) {
                    presentPractice();
                }
            });
    }
    return place->second;
}

Result<Cell> PuzzleSession::play(const command::Play& move) {
    if (!attempt_ || isBusy_) {
        return std::unexpected(Error::GameOver);
    }
    const auto cell = cellOf(move, attempt_->retried().position);
    if (cell) {
        attempt_ = attempt_->retried();
        pendingMove_ = *cell;
        change([attempt = *attempt_, cell](Engine& engine, const Limits& limits) {
            return attempt.after(*cell, engine, limits);
        });
    }
    return cell;
}

void PuzzleSession::askForHint() {
    if (attempt_ && !isBusy_ && attempt_->stage() != PuzzleAttempt::Stage::Solved) {
        attempt_ = attempt_->retried();
        change([attempt = *attempt_](Engine& engine, const Limits& limits) {
            return attempt.hinted(engine, limits);
        });
    }
}

void PuzzleSession::retry() {
    if (attempt_ && !isBusy_) {
        attempt_ = attempt_->retried();
        emit changed();
    }
}

void PuzzleSession::change(const std::function<PuzzleAttempt(Engine&, const Limits&)>& work) {
    const Rules rules = attempt_->position.rules();
    isBusy_ = true;
    search_ = pool_.start(
        {Purpose::Study, rules},
        [work, rules, &engines = pool_.engines()](const Limits& limits) {
            return engines.use(rules, [&](Engine& engine) { return work(engine, limits); });
        },
        [this](const PuzzleAttempt& next) {
            attempt_ = next;
            pendingMove_.reset();
            isBusy_ = false;
            const bool isSolved = next.stage() == PuzzleAttempt::Stage::Solved;
            if (isSolved) {
                progress_.note(next, set_);
                keepProgress();
            }
            emit changed();
            if (isSolved) {
                emit solved();
            }
        });
    emit changed();
}

void PuzzleSession::keepProgress() {
    store_.setSetting(progressSetting, progress_.text());
}

} // namespace gato::desktop
