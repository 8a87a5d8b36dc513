// The solver's transposition table.
#pragma once

#include "engine/solver/bits.h"

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace gato::solver {

/// What is proved of a position.
struct Entry {
    static constexpr int unbounded = 1000;

    std::int32_t lower : 12; ///< The score is at least this.
    std::int32_t upper : 12; ///< The score is at most this.
    std::uint32_t kind : 2;  ///< Which question the bounds answer; part of the key.
    std::uint32_t work : 5;  ///< The bit width of the nodes that it took; 0 in an empty slot.
};

struct PlainHash {
    template <int Words>
    std::uint64_t operator()(const Bits<Words>& bits) const {
        std::uint64_t hash = 0;
        for (const auto word : bits.words) {
            hash = (hash ^ word ^ word >> 29) * 0x9E3779B97F4A7C15U;
            hash ^= hash >> 32;
        }
        return hash;
    }
};

/// Remembers bounds under whole keys, so that no two positions are ever confused.
///
/// It starts as one small segment and grows a segment at a time (linear hashing), and only when
/// evictions have thrown away enough work. So easy positions take little memory, growth never
/// pauses the search, and the budget is never exceeded, not even while growing.
template <int Words, typename Hash = PlainHash>
class BoundTable {
public:
    struct Key {
        Bits<Words> bits;
        std::uint64_t hash;
    };

    /// It takes one bucket, however little @p memory is.
    explicit BoundTable(std::size_t memory, Hash hash = {})
        : hash_(hash), bucketsPerSegment_(std::bit_floor(std::max<std::size_t>(
                           1, std::min(memory, segmentBytes) / sizeof(Bucket)))),
          segmentShift_(std::countr_zero(bucketsPerSegment_)),
          mostSegments_(memory / (bucketsPerSegment_ * sizeof(Bucket) + segmentOverhead)) {
        addSegment();
    }

    /// Also starts to fetch the key's bucket, so do other work before looking it up.
    [[nodiscard]] Key keyOf(const Bits<Words>& bits) const {
        const Key key{bits, hash_(bits)};
#ifdef __GNUC__
        __builtin_prefetch(&bucketOf(key));
#endif
        return key;
    }

    /// The entry for @p key, valid until the next store(), or null.
    [[nodiscard]] const Entry* find(const Key& key, unsigned kind = 0) const {
        const Bucket& bucket = bucketOf(key);
        for (int way = 0; way < ways; ++way) {
            if (bucket.holds(way, key, kind)) {
                return &bucket.entries[way];
            }
        }
        return nullptr;
    }

    /// A known bound on the score of @p key that says whether it reaches @p target.
    [[nodiscard]] std::optional<int> bound(const Key& key, int target) const {
        const Entry* entry = find(key);
        if (entry == nullptr || (entry->lower < target && target <= entry->upper)) {
            return std::nullopt;
        }
        return entry->lower >= target ? entry->lower : entry->upper;
    }

    /// Stores @p bound: a lower one if it reaches @p target, and otherwise an upper one.
    void storeBound(const Key& key, int target, int bound, std::uint64_t nodes) {
        store(key, bound >= target ? bound : -Entry::unbounded,
              bound < target ? bound : Entry::unbounded, nodes);
    }

    /// Adds to what is known of @p key. In a full bucket, it replaces what took the fewest nodes.
    void store(const Key& key, int lower, int upper, std::uint64_t nodes, unsigned kind = 0) {
        Bucket& bucket = bucketOf(key);
        int way = 0;
        int cheapest = 0;
        for (; way < ways && !bucket.holds(way, key, kind); ++way) {
            cheapest = bucket.entries[way].work < bucket.entries[cheapest].work ? way : cheapest;
        }
        int work = static_cast<int>(std::bit_width(std::clamp<std::uint64_t>(nodes, 1, 1 << 30)));
        if (way == ways) {
            way = cheapest;
            lostWork_ += (std::uint64_t{1} << bucket.entries[way].work) / 2;
            bucket.keys[way] = key.bits;
        } else {
            const Entry known = bucket.entries[way];
            lower = std::max<int>(lower, known.lower);
            upper = std::min<int>(upper, known.upper);
            work = std::max<int>(work, known.work);
        }
        bucket.entries[way] = {static_cast<std::int16_t>(lower), static_cast<std::int16_t>(upper),
                               kind, static_cast<unsigned>(work)};
        if (lostWork_ > lostWorkPerBucket * bucketsPerSegment_ &&
            segments_.size() < mostSegments_) {
            lostWork_ = 0;
            split();
        }
    }

private:
    static constexpr std::size_t segmentBytes = std::size_t{64} << 10;
    static constexpr std::size_t segmentOverhead = 256; // The allocator's and the directory's.
    /// The nodes that evictions may waste, for each bucket of a segment, before one is added.
    static constexpr std::size_t lostWorkPerBucket = 32;
    static constexpr int ways = Words == 1 ? 5 : 3; // One cache line, on small boards.

    struct alignas(64) Bucket {
        std::array<Bits<Words>, ways> keys;
        std::array<Entry, ways> entries;

        [[nodiscard]] bool holds(int way, const Key& key, unsigned kind) const {
            return keys[way] == key.bits && entries[way].kind == kind && entries[way].work != 0;
        }
    };

    [[nodiscard]] Bucket& bucketOf(const Key& key) const {
        // A segment that does not exist yet is still part of the one that it will split from.
        std::size_t segment = key.hash >> segmentShift_ & segmentMask_;
        segment &= segment < segments_.size() ? segmentMask_ : segmentMask_ >> 1;
        return segments_[segment][key.hash & (bucketsPerSegment_ - 1)];
    }

    void addSegment() {
        segments_.push_back(std::make_unique<Bucket[]>(bucketsPerSegment_));
        segmentMask_ = std::bit_ceil(segments_.size()) - 1;
    }

    void split() {
        addSegment();
        Bucket* const parent = segments_[(segments_.size() - 1) & segmentMask_ >> 1].get();
        for (Bucket* from = parent; from != parent + bucketsPerSegment_; ++from) {
            for (int way = 0; way < ways; ++way) {
                if (Bucket& to = bucketOf(keyOf(from->keys[way]));
                    &to != from && from->entries[way].work) {
                    to.keys[way] = from->keys[way];
                    to.entries[way] = from->entries[way];
                    from->entries[way].work = 0;
                }
            }
        }
    }

    Hash hash_;
    std::size_t bucketsPerSegment_;
    int segmentShift_;
    std::size_t mostSegments_;
    std::size_t segmentMask_ = 0;
    std::uint64_t lostWork_ = 0;
    std::vector<std::unique_ptr<Bucket[]>> segments_;
};

} // namespace gato::solver
