#include "engine/transpositions.h"

#include <utility>

namespace gato::engine {

Transpositions::Transpositions(std::size_t memory) : maxSegments_(memory / sizeof(Segment)) {
    segments_.push_back(std::make_unique<Segment>());
}

void Transpositions::store(std::uint64_t key, int score, int move, int depth, Bound bound) {
    auto& [first, second] = bucketOf(key);
    // The deeper of two strangers stays.
    const bool useFirst =
        first.key == key || (second.key != key && second.bound != Bound::None &&
                             (first.bound == Bound::None || first.depth < second.depth));
    Entry& entry = useFirst ? first : second;
    if (entry.key != key) {
        ++filled_;
    } else if (move < 0) {
        move = entry.move;
    }
    entry = {key, static_cast<std::int16_t>(score), static_cast<std::int16_t>(move),
             static_cast<std::int16_t>(depth), bound};
    if (filled_ > (segments_.size() << segmentBits) && segments_.size() < maxSegments_) {
        grow();
    }
}

void Transpositions::grow() {
    if (segments_.size() > mask_) {
        mask_ = mask_ * 2 + 1;
    }
    const std::size_t fresh = segments_.size();
    segments_.push_back(std::make_unique<Segment>());
    Segment& from = *segments_[fresh & (mask_ >> 1)];
    Segment& to = *segments_.back();
    for (std::size_t bucket = 0; bucket < from.size(); ++bucket) {
        for (std::size_t slot = 0; slot < from[bucket].size(); ++slot) {
            if (((from[bucket][slot].key >> segmentBits) & mask_) == fresh) {
                std::swap(from[bucket][slot], to[bucket][slot]);
            }
        }
    }
}

} // namespace gato::engine
