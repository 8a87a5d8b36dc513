#include "table/transition.h"

#include <algorithm>

namespace gato {

// Making, accepting and refusing offers.

namespace {

/// Does what `offer` stands for, on behalf of `sender`.
Refusable<> fulfil(const Transition& transition, Step& step, const Sender& sender,
                   const Offer& offer) {
    Transition deed{.step = step,
                    .state = step.state,
                    .before = transition.before,
                    .sender = sender,
                    .occasion = transition.occasion};
    switch (offer.what) {
    case Offer::Kind::Undo:
        return takeBack(deed);
    case Offer::Kind::Draw:
        return agreeDraw(deed);
    case Offer::Kind::PlayFrom:
        return playFrom(deed, offer.line);
    case Offer::Kind::ClearScore:
        break;
    }
    return clearScore(deed);
}

Sender makerOf(const Offer& offer) {
    return {.people = {offer.by.player.id}};
}

bool hasSeen(const Transition& transition, const Offer& offer) {
    return transition.occasion.saw.value_or(offer.version) >= offer.version;
}

/// Whoever `sender` answers for. They may have left their seat since the game ended.
std::vector<Marked> answerersOf(const TableState& state, const Sender& sender) {
    std::vector<Marked> found;
    for (const Lineup& players : {state.record.lineup, state.holders()}) {
        for (const Mark mark : state.marks()) {
            if (const Player& player = players[indexOf(mark)];
                state.offer->awaited.contains(player.id) && sender.actsFor(player)) {
                found.push_back({player, mark});
            }
        }
    }
    return found;
}

void tellAnswer(Transition& transition, Change::Kind what, const std::optional<Marked>& by) {
    transition.tell(what, transition.before.offer->by);
    Change& change = transition.state.changes.back();
    change.by = by ? by : change.by;
}

Refusable<Effect> agree(Transition& transition) {
    TableState& state = transition.state;
    const std::vector<Marked> agreeing = answerersOf(state, transition.sender);
    for (const Marked& one : agreeing) {
        state.offer->awaited.removeAll(one.player.id);
    }
    tellAnswer(transition, Change::Kind::Accept, agreeing.front());
    if (!state.offer->awaited.isEmpty()) {
        return Effect::News;
    }
    const Offer offer = *std::exchange(state.offer, std::nullopt);
    const auto done = fulfil(transition, transition.step, makerOf(offer), offer);
    return done ? Refusable<Effect>{Effect::News} : std::unexpected(done.error());
}

} // namespace

Refusable<Effect> Transition::propose(Offer offer) {
    const bool isOnTable =
        state.offer && state.offer->what == offer.what && state.offer->line == offer.line;
    if (isOnTable && state.isAsked(sender)) {
        return isStale ? std::unexpected(TableError::Stale) : agree(*this);
    }
    if (const auto allowed = checkSay(); !allowed) {
        return std::unexpected(allowed.error());
    }
    if (offer.awaited.isEmpty()) {
        state.offer.reset();
        const auto done = fulfil(*this, step, sender, offer);
        return done ? Refusable<Effect>{Effect::News} : std::unexpected(done.error());
    }
    const auto own = state.marksOf(sender);
    if (own.empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    const Mark mark = state.isTurnOf(sender) ? *state.record.actor() : own.front();
    offer.by = {state.player(mark), mark};
    offer.version = version();
    Step trial{state};
    if (const auto possible = fulfil(*this, trial, makerOf(offer), offer); !possible) {
        return std::unexpected(possible.error());
    }
    if (isOnTable) {
        return Effect::Nothing;
    }
    if (state.offer && !sender.actsFor(state.offer->by.player)) {
        return std::unexpected(TableError::OfferWaits);
    }
    if (std::ranges::count(state.refusedOffers, std::pair{offer.what, offer.by.player.id}) > 0) {
        return std::unexpected(TableError::OfferRefused);
    }
    state.offer = std::move(offer);
    return Effect::News;
}

// A press that comes twice, or late, must not answer a later offer.
Refusable<Effect> carryOut(Transition& transition, command::Accept) {
    const TableState& state = transition.state;
    if (!state.isAsked(transition.sender) || !hasSeen(transition, *state.offer)) {
        return std::unexpected(TableError::Stale);
    }
    return agree(transition);
}

Refusable<Effect> carryOut(Transition& transition, command::Decline) {
    TableState& state = transition.state;
    const Sender& sender = transition.sender;
    const bool isAsked = state.isAsked(sender);
    if (!isAsked && !state.isReferee(sender) && state.marksOf(sender).empty()) {
        return std::unexpected(TableError::NoSeat);
    }
    if (!state.offer) {
        return Effect::Nothing;
    }
    if (!hasSeen(transition, *state.offer)) {
        return std::unexpected(TableError::Stale);
    }
    if (sender.actsFor(state.offer->by.player) && !isAsked) {
        tellAnswer(transition, Change::Kind::Withdraw, state.offer->by);
    } else {
        state.refusedOffers.emplace_back(state.offer->what, state.offer->by.player.id);
        tellAnswer(transition, Change::Kind::Decline,
                   isAsked ? std::optional{answerersOf(state, sender).front()} : std::nullopt);
    }
    state.offer.reset();
    return Effect::News;
}

} // namespace gato
