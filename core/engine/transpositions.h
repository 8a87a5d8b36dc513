#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

namespace gato::engine {

/// What searches learnt about the positions that they met. Several threads may use it at once.
///
/// It starts empty and grows one segment at a time as it fills (linear hashing), so it takes memory
/// only when needed, never holds two copies, and never pauses for long.
class Transpositions {
public:
    enum class Bound : std::uint16_t { None, Upper, Lower, Exact };

    struct Entry {
        std::int16_t score = 0;
        std::int16_t move = -1;
        std::int16_t depth = 0;
        Bound bound = Bound::None;

        /// Whether `value`, this entry's score, ends a search between `alpha` and `beta`.
        [[nodiscard]] bool settles(int value, int alpha, int beta) const {
            return bound == Bound::Exact || (bound == Bound::Lower && value >= beta) ||
                   (bound == Bound::Upper && value <= alpha);
        }
    };

    explicit Transpositions(std::size_t memory);

    /// The entry for `key`, or one whose bound is None.
    [[nodiscard]] Entry find(std::uint64_t key) const {
        for (const Slot& slot : bucketOf(key)) {
            if (const auto [held, entry] = slot.read(); held == key && entry.bound != Bound::None) {
                return entry;
            }
        }
        return {};
    }
    void store(std::uint64_t key, int score, int move, int depth, Bound bound);

    static Bound boundOf(int score, int alpha, int beta) {
        if (score >= beta) {
            return Bound::Lower;
        }
        return score > alpha ? Bound::Exact : Bound::Upper;
    }

private:
    struct Keyed {
        std::uint64_t key = 0; ///< All 64 bits, since proofs rest on entries.
        Entry entry;
    };
    /// The key is stored mixed with its entry. So one that two threads wrote half each fits no
    /// position, and no lock is needed.
    class Slot {
    public:
        [[nodiscard]] Keyed read() const {
            const std::uint64_t bits = entry_.load(std::memory_order_relaxed);
            return {mixed_.load(std::memory_order_relaxed) ^ bits, std::bit_cast<Entry>(bits)};
        }
        void write(const Keyed& keyed) {
            const auto bits = std::bit_cast<std::uint64_t>(keyed.entry);
            mixed_.store(keyed.key ^ bits, std::memory_order_relaxed);
            entry_.store(bits, std::memory_order_relaxed);
        }

    private:
        std::atomic_uint64_t mixed_;
        std::atomic_uint64_t entry_;
    };

    static constexpr int segmentBits = 9;
    using Bucket = std::array<Slot, 2>;
    using Segment = std::array<Bucket, std::size_t{1} << segmentBits>;

    [[nodiscard]] static std::size_t segmentOf(std::uint64_t key, std::size_t count) {
        const std::size_t mask = std::bit_ceil(count) - 1;
        const auto segment = static_cast<std::size_t>(key >> segmentBits) & mask;
        return segment < count ? segment : segment & (mask >> 1);
    }
    [[nodiscard]] Bucket& bucketOf(std::uint64_t key) const {
        Segment& segment = *places_[segmentOf(key, count_.load(std::memory_order_acquire))];
        return segment[key % segment.size()];
    }
    void noteFilled();
    void grow();

    /// It has room for them all from the start, so none moves while another thread reads `places_`.
    std::vector<std::unique_ptr<Segment>> segments_;
    const std::unique_ptr<Segment>* places_;
    std::atomic_size_t count_ = 1;
    std::mutex growing_;
    std::size_t filled_ = 0;
};

} // namespace gato::engine
