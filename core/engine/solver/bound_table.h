// The solver's transposition table.
#pragma once

#include "engine/solver/bits.h"

#include <algorithm>
#include <atomic>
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
///
/// Threads may share it, and none ever waits. To one that finds a bucket in use, or looks in the
/// wrong one while the table grows, an entry is missing, which costs time and nothing else.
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
          mostSegments_(std::min(
              segmentLimit, memory / (bucketsPerSegment_ * sizeof(Bucket) + segmentOverhead))) {
        addSegment();
    }

    /// From now on, several threads may use it.
    void share() {
        isShared_ = true;
        // At its full length, so that the list never changes under a reader.
        segments_.resize(std::max(segments_.size(), mostSegments_));
    }
    [[nodiscard]] bool isShared() const { return isShared_; }

    /// Also starts to fetch the key's bucket, so do other work before looking it up.
    [[nodiscard]] Key keyOf(const Bits<Words>& bits) const {
        const Key key{bits, hash_(bits)};
#ifdef __GNUC__
        __builtin_prefetch(&bucketOf(key));
#endif
        return key;
    }

    [[nodiscard]] std::optional<Entry> find(const Key& key, unsigned kind = 0) const {
        Bucket& bucket = bucketOf(key);
        const Claim claim{bucket.isInUse, isShared_};
        for (int way = 0; claim && way < ways; ++way) {
            if (bucket.holds(way, key, kind)) {
                return bucket.entries[way];
            }
        }
        return std::nullopt;
    }

    /// A known bound on the score of @p key that says whether it reaches @p target.
    [[nodiscard]] std::optional<int> bound(const Key& key, int target) const {
        const auto entry = find(key);
        if (!entry || (entry->lower < target && target <= entry->upper)) {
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
        const Claim claim{bucket.isInUse, isShared_};
        if (!claim) {
            return;
        }
        std::uint64_t lostWork = 0;
        int way = 0;
        int cheapest = 0;
        for (; way < ways && !bucket.holds(way, key, kind); ++way) {
            cheapest = bucket.entries[way].work < bucket.entries[cheapest].work ? way : cheapest;
        }
        int work = static_cast<int>(std::bit_width(std::clamp<std::uint64_t>(nodes, 1, 1 << 30)));
        if (way == ways) {
            way = cheapest;
            lostWork = (std::uint64_t{1} << bucket.entries[way].work) / 2;
            bucket.keys[way] = key.bits;
        } else {
            const Entry known = bucket.entries[way];
            lower = std::max<int>(lower, known.lower);
            upper = std::min<int>(upper, known.upper);
            work = std::max<int>(work, known.work);
        }
        bucket.entries[way] = {static_cast<std::int16_t>(lower), static_cast<std::int16_t>(upper),
                               kind, static_cast<unsigned>(work)};
        if (!isShared_) {
            growAfter(lostWork);
        } else if (key.hash % sampledBuckets == 0) {
            growAfter(lostWork * sampledBuckets);
        }
    }

private:
    static constexpr std::size_t segmentBytes = std::size_t{64} << 10;
    static constexpr std::size_t segmentOverhead = 256; // The allocator's and the directory's.
    /// The nodes that evictions may waste, for each bucket of a segment, before one is added.
    static constexpr std::size_t lostWorkPerBucket = 32;
    /// Of the buckets of a shared table, one in so many counts its waste for all.
    static constexpr std::size_t sampledBuckets = 16;
    static constexpr std::size_t segmentLimit = std::size_t{1} << 20;
    static constexpr int ways = Words == 1 ? 5 : 3; // One cache line, on small boards.

    /// The sole use of what a flag guards, unless another thread has it.
    class Claim {
    public:
        Claim(std::atomic_bool& isInUse, bool isShared)
            : isGranted_(!isShared || !isInUse.exchange(true, std::memory_order_acquire)),
              raised_(isShared && isGranted_ ? &isInUse : nullptr) {}
        Claim(const Claim&) = delete;
        Claim& operator=(const Claim&) = delete;
        ~Claim() {
            if (raised_ != nullptr) {
                raised_->store(false, std::memory_order_release);
            }
        }
        explicit operator bool() const { return isGranted_; }

    private:
        bool isGranted_;
        std::atomic_bool* raised_;
    };

    struct alignas(64) Bucket {
        std::array<Bits<Words>, ways> keys;
        std::array<Entry, ways> entries;
        std::atomic_bool isInUse;

        [[nodiscard]] bool holds(int way, const Key& key, unsigned kind) const {
            return keys[way] == key.bits && entries[way].kind == kind && entries[way].work != 0;
        }
    };

    [[nodiscard]] Bucket& bucketOf(const Key& key) const {
        // A segment that does not exist yet is still part of the one that it will split from.
        const std::size_t mask = segmentMask_.load(std::memory_order_acquire);
        std::size_t segment = key.hash >> segmentShift_ & mask;
        segment &= segment < segmentCount_.load(std::memory_order_acquire) ? mask : mask >> 1;
        return segments_[segment][key.hash & (bucketsPerSegment_ - 1)];
    }

    void growAfter(std::uint64_t lostWork) {
        const Claim claim{growth_.isInUse, isShared_};
        if (!claim) {
            return;
        }
        growth_.lostWork += lostWork;
        if (growth_.lostWork > lostWorkPerBucket * bucketsPerSegment_ &&
            segmentCount_ < mostSegments_) {
            growth_.lostWork = 0;
            split();
        }
    }

    void addSegment() {
        const std::size_t count = segmentCount_ + 1;
        if (segments_.size() < count) {
            segments_.resize(count);
        }
        segments_[count - 1] = std::make_unique<Bucket[]>(bucketsPerSegment_);
        segmentCount_ = count;
        segmentMask_ = std::bit_ceil(count) - 1;
    }

    void split() {
        addSegment();
        Bucket* const parent = segments_[(segmentCount_ - 1) & segmentMask_ >> 1].get();
        for (Bucket* from = parent; from != parent + bucketsPerSegment_; ++from) {
            const Claim source{from->isInUse, isShared_};
            for (int way = 0; source && way < ways; ++way) {
                Bucket& to = bucketOf(keyOf(from->keys[way]));
                if (&to == from || from->entries[way].work == 0) {
                    continue;
                }
                if (const Claim target{to.isInUse, isShared_}; target) {
                    to.keys[way] = from->keys[way];
                    to.entries[way] = from->entries[way];
                    from->entries[way].work = 0;
                }
            }
        }
    }

    /// Written often, so it has a cache line to itself.
    struct alignas(64) Growth {
        std::atomic_bool isInUse = false;
        std::uint64_t lostWork = 0;
    };

    Hash hash_;
    std::size_t bucketsPerSegment_;
    int segmentShift_;
    bool isShared_ = false;
    std::size_t mostSegments_;
    std::atomic_size_t segmentCount_ = 0;
    std::atomic_size_t segmentMask_ = 0;
    std::vector<std::unique_ptr<Bucket[]>> segments_;
    Growth growth_;
};

} // namespace gato::solver
