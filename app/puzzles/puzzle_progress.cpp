#include "puzzles/puzzle_progress.h"

#include "record/codes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr int cleanRunToClimb = 3;
constexpr int otherRunToDescend = 2;
constexpr std::size_t mostLadders = 12;
// It is stored whole at every move of a puzzle.
constexpr qsizetype mostDone = 150;
constexpr qsizetype mostPractised = 1000;
constexpr qsizetype mostDue = 30;
constexpr int daysUntilDue = 3;
constexpr qsizetype mostHelped = 12;
constexpr auto base64 = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

void putFirst(QStringList& ids, const QString& id, qsizetype most) {
    ids.removeAll(id);
    ids = (QStringList{id} + ids).mid(0, most);
}

QString textOf(const Puzzle& puzzle) {
    const Game& game = puzzle.game;
    return QStringList{codeOf(game.rules()), rowsOf(game).join(u'/'), codeOf(*game.turn()),
                       codeOf(puzzle.goal), QString::number(puzzle.in)}
        .join(u' ');
}

std::optional<Puzzle> puzzleIn(const QString& text) {
    const QStringList parts = text.split(u' ');
    const auto rules = parseRulesCode(parts.value(0));
    const auto game = rules ? parsePosition(*rules, parts.value(1), parts.value(2))
                            : std::unexpected(Error::BadSize);
    if (!game || game->isOver() || rules->players() != 2) {
        return std::nullopt;
    }
    const bool isDefence = parseCode<Puzzle::Goal>(parts.value(3)) == Puzzle::Goal::Defend;
    return Puzzle{*game,
                  std::clamp(parts.value(4).toInt(), 1, Puzzle::longest),
                  {},
                  isDefence ? Puzzle::Goal::Defend : Puzzle::Goal::Win};
}

} // namespace

PuzzleProgress PuzzleProgress::read(const QByteArray& text) {
    const QJsonObject fields =
        QJsonDocument::fromJson(QByteArray::fromBase64(text, base64)).object();
    PuzzleProgress progress;
    progress.solved_ =
        std::clamp(fields[u"solved"].toInt(), 0, std::numeric_limits<int>::max() / 2);
    progress.done_ = fields[u"done"].toString().split(u' ', Qt::SkipEmptyParts);
    progress.practised_ = fields[u"last"].toString().split(u' ', Qt::SkipEmptyParts);
    progress.helped_ = fields[u"helped"].toString().split(u' ', Qt::SkipEmptyParts);
    progress.finished_ = fields[u"lessons"].toString().split(u' ', Qt::SkipEmptyParts);
    progress.reviewed_ = fields[u"reviewed"].toString().split(u' ', Qt::SkipEmptyParts);
    for (const QJsonObject counts = fields[u"mistakes"].toObject();
         const QString& kind : counts.keys()) {
        progress.mistakes_[kind] =
            std::clamp(counts[kind].toInt(), 0, std::numeric_limits<int>::max() / 2);
    }
    for (const QJsonObject days = fields[u"due"].toObject(); const QString& puzzle : days.keys()) {
        progress.due_[puzzle] = QDate::fromString(days[puzzle].toString(), Qt::ISODate);
    }
    progress.solvedDay_ = QDate::fromString(fields[u"day"].toString(), Qt::ISODate);
    const QJsonObject ladders = fields[u"ladders"].toObject();
    for (auto ladder = ladders.begin(); ladder != ladders.end(); ++ladder) {
        const QJsonArray numbers = ladder.value().toArray();
        progress.ladders_[ladder.key()] = {
            std::clamp(numbers.at(0).toInt(), 1, Puzzle::longest),
            std::clamp(numbers.at(1).toInt(), -otherRunToDescend, cleanRunToClimb)};
    }
    return progress;
}

QByteArray PuzzleProgress::text() const {
    QJsonObject ladders;
    for (const auto& [code, ladder] : ladders_) {
        ladders[code] = QJsonArray{ladder.in, ladder.run};
    }
    QJsonObject mistakes;
    for (const auto& [kind, count] : mistakes_.asKeyValueRange()) {
        mistakes[kind] = count;
    }
    QJsonObject due;
    for (const auto& [puzzle, day] : due_.asKeyValueRange()) {
        due[puzzle] = day.toString(Qt::ISODate);
    }
    const QJsonObject fields{{u"solved"_s, solved_},
                             {u"done"_s, done_.join(u' ')},
                             {u"last"_s, practised_.join(u' ')},
                             {u"helped"_s, helped_.join(u' ')},
                             {u"lessons"_s, finished_.join(u' ')},
                             {u"reviewed"_s, reviewed_.join(u' ')},
                             {u"mistakes"_s, mistakes},
                             {u"due"_s, due},
                             {u"day"_s, solvedDay_.toString(Qt::ISODate)},
                             {u"ladders"_s, ladders}};
    return QJsonDocument{fields}.toJson(QJsonDocument::Compact).toBase64(base64);
}

PuzzleProgress PuzzleProgress::joinedWith(const PuzzleProgress& other) const {
    PuzzleProgress both = *this;
    for (const auto& [code, ladder] : other.ladders_) {
        if (!ladders_.contains(code) || ladder.in > ladders_.at(code).in) {
            both.ladders_[code] = ladder;
        }
    }
    const auto wasSolvedHere = [&](const QString& id) { return hasSolved(id); };
    const auto inBoth = std::ranges::count_if(other.done_ + other.practised_, wasSolvedHere);
    const bool isNothingNew = inBoth == other.done_.size() + other.practised_.size();
    both.solved_ = isNothingNew ? std::max(solved_, other.solved_)
                                : solved_ + other.solved_ - static_cast<int>(inBoth);
    for (const auto ids : {&PuzzleProgress::done_, &PuzzleProgress::practised_,
                           &PuzzleProgress::helped_, &PuzzleProgress::finished_}) {
        (both.*ids += other.*ids).removeDuplicates();
    }
    both.solvedDay_ = std::max(solvedDay_, other.solvedDay_);
    return both;
}

// Longer ones would not fit a small board, or take too long to find.
int PuzzleProgress::longestFor(const Rules& rules) {
    constexpr int cellsForEachMove = 3;
    const int provable = rules.gravity() ? 8 : rules.hasFouls() ? 4 : 5;
    return std::clamp(rules.cellCount() / cellsForEachMove, 1, provable);
}

int PuzzleProgress::lengthFor(const Rules& rules) const {
    const auto ladder = ladders_.find(codeOf(rules));
    return ladder == ladders_.end() ? 1 : std::min(ladder->second.in, longestFor(rules));
}

void PuzzleProgress::chooseLength(const Rules& rules, int in) {
    ladderFor(rules) = {std::clamp(in, 1, longestFor(rules))};
}

std::vector<Puzzle> PuzzleProgress::dueOn(QDate today) const {
    std::vector<Puzzle> puzzles;
    for (const auto& [text, day] : due_.asKeyValueRange()) {
        if (const auto puzzle = day <= today ? puzzleIn(text) : std::nullopt) {
            puzzles.push_back(*puzzle);
        }
    }
    return puzzles;
}

void PuzzleProgress::note(const PuzzleAttempt& attempt, PuzzleSet set, QDate today) {
    const bool isSolved = attempt.stage() == PuzzleAttempt::Stage::Solved;
    const QString id = attempt.puzzle.id();
    if (!attempt.isClean) {
        putFirst(helped_, id, mostHelped);
    }
    if (!isSolved) {
        return;
    }
    solved_ += hasSolved(id) ? 0 : 1;
    set == PuzzleSet::Practice ? putFirst(practised_, id, mostPractised)
                               : putFirst(done_, id, mostDone);
    if (set != PuzzleSet::Mistakes) {
        return;
    }
    const QString text = textOf(attempt.puzzle);
    if (attempt.isClean && due_.value(text, today) <= today) {
        due_.remove(text);
    } else if (due_.size() < mostDue || due_.contains(text)) {
        due_[text] = today.addDays(daysUntilDue);
        helped_.removeAll(id); // It will be a fresh try.
    }
}

void PuzzleProgress::noteFinished(const QString& series) {
    putFirst(finished_, series, mostDone);
}

void PuzzleProgress::noteReview(const QString& game, const QStringList& kinds) {
    if (!reviewed_.contains(game)) {
        putFirst(reviewed_, game, mostDone);
        for (const QString& kind : kinds) {
            ++mistakes_[kind];
        }
    }
}

bool PuzzleProgress::hasSolved(const QString& id) const {
    return done_.contains(id) || practised_.contains(id);
}

void PuzzleProgress::climb(const PuzzleAttempt& attempt) {
    const bool isDecided = attempt.stage() == PuzzleAttempt::Stage::Solved || !attempt.isClean;
    if (!isDecided || hasMet(attempt.puzzle.id())) {
        return;
    }
    const Rules& rules = attempt.puzzle.game.rules();
    Ladder& ladder = ladderFor(rules);
    ladder.run = attempt.isClean ? std::max(ladder.run, 0) + 1 : std::min(ladder.run, 0) - 1;
    if (ladder.run >= cleanRunToClimb || ladder.run <= -otherRunToDescend) {
        chooseLength(rules, attempt.puzzle.in + (ladder.run > 0 ? 1 : -1));
    }
}

// Rules of one's own make room for one another; the presets always keep theirs.
PuzzleProgress::Ladder& PuzzleProgress::ladderFor(const Rules& rules) {
    const QString code = codeOf(rules);
    if (!ladders_.contains(code) && ladders_.size() >= mostLadders) {
        ladders_.erase(std::ranges::find_if(ladders_, [](const auto& ladder) {
            const auto known = parseRulesCode(ladder.first);
            return !known || presetCodeOf(*known).isEmpty();
        }));
    }
    return ladders_[code];
}

} // namespace gato
