#include "engine/review/outlooks.h"

#include "engine/endings.h"

#include <algorithm>

namespace gato::engine {
namespace {

/// @pre Both are known.
bool isWorse(Value a, Value b) {
    return a != b && (a == Value::Loss || b == Value::Win);
}

} // namespace

Outlooks::Outlooks(const Game& game) : steps_(game.moves().size() + 1) {
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
        steps_[ply].played = game.moves()[ply];
    }
    if (game.isOver()) {
        const Value result = resultFor(game, game.moverOf(game.moves().size()));
        steps_.back().outlook = {result, result};
    }
    spreadProofs();
}

void Outlooks::learn(int ply, const Finding& finding) {
    Step& step = steps_[ply];
    step.finding = finding;
    if (finding.isProven()) {
        step.outlook = {finding.value, finding.value};
        step.noneWasBetter = step.noneWasBetter || finding.move == step.played;
    }
    spreadProofs();
}

void Outlooks::learnThatNoneWasBetter(int ply) {
    steps_[ply].noneWasBetter = true;
    spreadProofs();
}

bool Outlooks::isSound(int ply) const {
    return steps_[ply].noneWasBetter || !isWorse(after(ply).least, before(ply).most);
}

void Outlooks::spreadProofs() {
    const int last = static_cast<int>(steps_.size()) - 1;
    for (int ply = 0; ply < last; ++ply) {
        spreadAcross(ply);
    }
    for (int ply = last - 1; ply >= 0; --ply) {
        spreadAcross(ply);
    }
    for (int ply = last; ply >= 0; --ply) {
        Outlook& outlook = steps_[ply].outlook;
        const Value guess = outlook.isExact() ? outlook.least : guessAt(ply);
        const bool fits = guess != Value::Unknown && !isWorse(guess, outlook.least) &&
                          !isWorse(outlook.most, guess);
        outlook.expected = fits ? guess : Value::Unknown;
    }
}

void Outlooks::spreadAcross(int ply) {
    Outlook had = before(ply);
    Outlook kept = after(ply);
    had.least = std::max(had.least, kept.least, isWorse);
    kept.most = std::min(kept.most, had.most, isWorse);
    if (steps_[ply].noneWasBetter) {
        had.most = kept.most;
        kept.least = had.least;
    }
    steps_[ply].outlook = had;
    steps_[ply + 1].outlook = kept.forOpponent();
}

Value Outlooks::guessAt(int ply) const {
    const Step& step = steps_[ply];
    const Value own = step.finding ? step.finding->value : Value::Unknown;
    if (!step.played) {
        return own;
    }
    // The searches of later positions saw further along the move that was made.
    const Value kept = after(ply).expected;
    const bool agrees = step.noneWasBetter || (step.finding && step.finding->move == step.played);
    return kept == Value::Win || (agrees && kept != Value::Unknown) ? kept : own;
}

} // namespace gato::engine
