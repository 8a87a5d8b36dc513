#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace gato::engine {

/// What a search learnt about the positions that it met.
///
/// It starts empty and grows one segment at a time as it fills (linear hashing), so it takes memory
/// only when needed, never holds two copies, and never pauses for long.
class Transpositions {
public:
    enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

    struct Entry {
        std::uint64_t key = 0; ///< All 64 bits, since proofs rest on entries.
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
        for (const Entry& entry : bucketOf(key)) {
            if (entry.key == key) {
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
    static constexpr int segmentBits = 9;
    using Bucket = std::array<Entry, 2>;
    using Segment = std::array<Bucket, std::size_t{1} << segmentBits>;

    [[nodiscard]] Bucket& bucketOf(std::uint64_t key) const {
        auto segment = static_cast<std::size_t>(key >> segmentBits) & mask_;
        if (segment >= segments_.size()) {
            segment &= mask_ >> 1;
        }
        return (*segments_[segment])[key % std::tuple_size_v<Segment>];
    }
    void grow();

    std::vector<std::unique_ptr<Segment>> segments_;
    std::size_t maxSegments_;
    std::size_t mask_ = 0;
    std::size_t filled_ = 0;
};

} // namespace gato::engine
