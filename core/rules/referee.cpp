#include "rules/referee.h"

#include "rules/lines.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gato {
namespace {

constexpr int five = 5;

} // namespace

Referee::Referee(const Game& game) {
    for (int row = 0; row < game.rules().height(); ++row) {
        std::fill_n(&points_[pointOf({0, row})], game.rules().width(), Point::Free);
    }
    for (const auto [cell, mark] : game.setup()) {
        put(cell, mark);
    }
    bool isX = game.starter() == Mark::X;
    for (const Cell move : game.moves()) {
        put(move, std::exchange(isX, !isX) ? Mark::X : Mark::O);
    }
}

// Each line of a foul has one of X's marks within two cells.
bool Referee::mayForbid(const Game& game, Cell cell) {
    return std::ranges::any_of(directions, [&](Cell direction) {
        return std::ranges::any_of(std::array{-2, -1, 1, 2}, [&](int distance) {
            return game.at(stepped(cell, direction, distance)) == Mark::X;
        });
    });
}

Foul Referee::foulAt(Cell cell) {
    const int point = pointOf(cell);
    Foul foul{cell, kindOfFoul(point).value(), {}};
    points_[point] = Point::Own;
    for (const int step : steps) {
        for (const int key : keyPoints(point, step, foul.kind)) {
            const auto [from, to] = runThrough(key, step).ends;
            for (int at = from + step; at != to; at += step) {
                const Cell mark{at % pitch - 1, at / pitch - 1};
                if (at != point && at != key && std::ranges::count(foul.marks, mark) == 0) {
                    foul.marks.push_back(mark);
                }
            }
        }
    }
    points_[point] = Point::Free;
    return foul;
}

std::vector<int> Referee::keyPoints(int point, int step, Foul::Kind kind) {
    if (kind == Foul::Kind::Overline) {
        return runThrough(point, step).length > five ? std::vector{point} : std::vector<int>{};
    }
    if (kind == Foul::Kind::DoubleFour) {
        // Of an open four, one is enough: the other would count as a mark.
        const Run run = runThrough(point, step);
        std::vector<int> points;
        std::ranges::copy_if(run.ends, std::back_inserter(points),
                             [&](int end) { return isFivePoint(end, step); });
        points.resize(foursIn(run, step));
        return points;
    }
    const auto key = openFourPoint(point, step);
    return key ? std::vector{*key} : std::vector<int>{};
}

std::optional<Foul::Kind> Referee::kindOfFoul(int point) {
    if (makesFive(point)) {
        return std::nullopt;
    }
    points_[point] = Point::Own;
    const auto kind = kindOfFoulMade(point);
    points_[point] = Point::Free;
    return kind;
}

std::optional<Foul::Kind> Referee::kindOfFoulMade(int point) {
    int fours = 0;
    int likelyThrees = 0;
    for (const int step : steps) {
        const Run run = runThrough(point, step);
        if (run.length > five) {
            return Foul::Kind::Overline;
        }
        fours += foursIn(run, step);
        likelyThrees +=
            std::ranges::any_of(run.ends, [&](int end) { return makesOpenFour(end, step); });
    }
    if (fours > 1) {
        return Foul::Kind::DoubleFour;
    }
    // Only now is it worth asking whether those open fours would themselves be forbidden.
    const auto isThree = [&](int step) { return openFourPoint(point, step).has_value(); };
    if (likelyThrees > 1 && std::ranges::count_if(steps, isThree) > 1) {
        return Foul::Kind::DoubleThree;
    }
    return std::nullopt;
}

Referee::Run Referee::runThrough(int point, int step) const {
    Run run{.ends = {point - step, point + step}};
    for (; points_[run.ends[0]] == Point::Own; run.ends[0] -= step) {
        ++run.length;
    }
    for (; points_[run.ends[1]] == Point::Own; run.ends[1] += step) {
        ++run.length;
    }
    return run;
}

bool Referee::makesFive(int point) const {
    return std::ranges::any_of(steps,
                               [&](int step) { return runThrough(point, step).length == five; });
}

bool Referee::isFivePoint(int end, int step) const {
    return points_[end] == Point::Free && runThrough(end, step).length == five;
}

// Two ways to five are one four if the marks are the same, and otherwise two in one line.
int Referee::foursIn(const Run& run, int step) const {
    const auto ways =
        std::ranges::count_if(run.ends, [&](int end) { return isFivePoint(end, step); });
    return ways == 2 && run.length == five - 1 ? 1 : static_cast<int>(ways);
}

bool Referee::makesOpenFour(int point, int step) {
    if (points_[point] != Point::Free) {
        return false;
    }
    const Run run = runThrough(point, step);
    if (run.length != five - 1) {
        return false;
    }
    points_[point] = Point::Own;
    const bool isOpen = isFivePoint(run.ends[0], step) && isFivePoint(run.ends[1], step);
    points_[point] = Point::Free;
    return isOpen;
}

// A mark that makes five in another line ends the game, and so makes no four.
std::optional<int> Referee::openFourPoint(int point, int step) {
    for (const int end : runThrough(point, step).ends) {
        if (makesOpenFour(end, step) && !makesFive(end) && !kindOfFoul(end)) {
            return end;
        }
    }
    return std::nullopt;
}

} // namespace gato
