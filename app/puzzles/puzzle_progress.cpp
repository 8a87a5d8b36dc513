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
constexpr qsizetype mostPractised = 40;
constexpr qsizetype mostHelped = 12;
constexpr auto base64 = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

void putFirst(QStringList& ids, const QString& id, qsizetype most) {
    ids.removeAll(id);
    ids = (QStringList{id} + ids).mid(0, most);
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
    const QJsonObject fields{{u"solved"_s, solved_},
                             {u"done"_s, done_.join(u' ')},
                             {u"last"_s, practised_.join(u' ')},
                             {u"helped"_s, helped_.join(u' ')},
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
    for (const auto ids :
         {&PuzzleProgress::done_, &PuzzleProgress::practised_, &PuzzleProgress::helped_}) {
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

void PuzzleProgress::note(const PuzzleAttempt& attempt, PuzzleSet set) {
    const bool isSolved = attempt.stage() == PuzzleAttempt::Stage::Solved;
    const QString id = attempt.puzzle.id();
    if (set == PuzzleSet::Practice && (isSolved || !attempt.isClean) && !hasMet(id)) {
        climb(attempt);
    }
    if (!attempt.isClean) {
        putFirst(helped_, id, mostHelped);
    }
    if (isSolved) {
        solved_ += hasSolved(id) ? 0 : 1;
        set == PuzzleSet::Practice ? putFirst(practised_, id, mostPractised)
                                   : putFirst(done_, id, mostDone);
    }
}

bool PuzzleProgress::hasSolved(const QString& id) const {
    return done_.contains(id) || practised_.contains(id);
}

void PuzzleProgress::climb(const PuzzleAttempt& attempt) {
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
