#include "engine/transpositions.h"

#include <algorithm>

namespace gato::engine {
namespace {

constexpr std::size_t mostSegments = std::size_t{1} << 18;
/// One new key in so many is counted, for all of them, so that threads seldom meet at the lock.
constexpr std::size_t countedShare = 64;

} // namespace

Transpositions::Transpositions(std::size_t memory) {
    segments_.reserve(
        std::clamp<std::size_t>(memory / (sizeof(Segment) + sizeof(void*)), 1, mostSegments));
    segments_.push_back(std::make_unique<Segment>());
    places_ = segments_.data();
}

void Transpositions::store(std::uint64_t key, int score, int move, int depth, Bound bound) {
    Bucket& bucket = bucketOf(key);
    const Keyed first = bucket[0].read();
    const Keyed second = bucket[1].read();
    // The deeper of two strangers stays.
    const bool useFirst =
        first.key == key ||
        (second.key != key && second.entry.bound != Bound::None &&
         (first.entry.bound == Bound::None || first.entry.depth < second.entry.depth));
    const Keyed& old = useFirst ? first : second;
    if (old.key == key && old.entry.bound != Bound::None && move < 0) {
        move = old.entry.move;
    }
    bucket[useFirst ? 0 : 1].write(
        {key,
         {static_cast<std::int16_t>(score), static_cast<std::int16_t>(move),
          static_cast<std::int16_t>(depth), bound}});
    if (old.key != key && (key >> 32) % countedShare == 0) {
        noteFilled();
    }
}

void Transpositions::noteFilled() {
    const std::scoped_lock lock{growing_};
    filled_ += countedShare;
    if (filled_ > (segments_.size() << segmentBits) && segments_.size() < segments_.capacity()) {
        grow();
    }
}

void Transpositions::grow() {
    const std::size_t fresh = segments_.size();
    Segment& from = *segments_[fresh - std::bit_floor(fresh)];
    Segment& to = *segments_.emplace_back(std::make_unique<Segment>());
    for (std::size_t bucket = 0; bucket < from.size(); ++bucket) {
        for (std::size_t slot = 0; slot < from[bucket].size(); ++slot) {
            if (const Keyed keyed = from[bucket][slot].read();
                segmentOf(keyed.key, fresh + 1) == fresh) {
                to[bucket][slot].write(keyed);
                from[bucket][slot].write({});
            }
        }
    }
    count_.store(fresh + 1, std::memory_order_release);
}

} // namespace gato::engine
