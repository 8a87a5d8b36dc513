// A book is a sorted list of 48-bit big-endian numbers: a key, a score and a column.
#include "engine/solver/book.h"

#include <algorithm>
#include <array>
#include <bit>

namespace gato::solver {
namespace {

constexpr std::size_t entryBytes = 6;
constexpr int columnBits = 3;
constexpr int scoreBits = 6;
constexpr int scoreOffset = 1 << (scoreBits - 1);
constexpr int keyShift = scoreBits + columnBits;
constexpr int columnCount = 7;
constexpr int columnStride = 7;

/// The lesser of the keys of a position and of its mirror image.
struct FoldedKey {
    std::uint64_t key;
    bool isMirrored;

    /// From a column of the position to that of its entry, or back.
    [[nodiscard]] int turned(int column) const {
        return isMirrored ? columnCount - 1 - column : column;
    }
};

/// From its low end, a key has for each column a 1 and the owner of every mark, and then a 0.
std::uint64_t packed(Book::Position position, bool mirrors) {
    std::uint64_t key = 0;
    int length = 0;
    for (int i = 0; i < columnCount; ++i, ++length) {
        const int column = mirrors ? columnCount - 1 - i : i;
        for (int cell = column * columnStride; (position.taken >> cell & 1) != 0; ++cell) {
            key |= (1 | (position.own >> cell & 1) << 1) << length;
            length += 2;
        }
    }
    return key;
}

FoldedKey folded(Book::Position position) {
    const auto plain = packed(position, false);
    const auto mirrored = packed(position, true);
    return {std::min(plain, mirrored), mirrored < plain};
}

Book::Position bookPositionOf(const Game& game) {
    Book::Position position;
    for (int column = 0; column < columnCount; ++column) {
        for (int row = 0; const auto mark = game.at({column, row}); ++row) {
            const auto cell = std::uint64_t{1} << (column * columnStride + row);
            position.taken |= cell;
            position.own |= mark == game.turn() ? cell : 0;
        }
    }
    return position;
}

std::uint64_t numberAt(std::span<const std::uint8_t> bytes, std::size_t index) {
    std::uint64_t number = 0;
    for (const auto byte : bytes.subspan(index * entryBytes, entryBytes)) {
        number = number << 8 | byte;
    }
    return number;
}

/// The index of the first entry whose key is not less than @p key.
std::size_t placeOf(std::span<const std::uint8_t> bytes, std::uint64_t key) {
    std::size_t low = 0;
    for (std::size_t high = bytes.size() / entryBytes; low < high;) {
        const std::size_t middle = (low + high) / 2;
        if (numberAt(bytes, middle) >> keyShift < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

} // namespace

std::size_t Book::size() const {
    return bytes_.size() / entryBytes;
}

std::optional<Book::Entry> Book::find(Position position) const {
    if (std::popcount(position.taken) > mostMarks) {
        return std::nullopt;
    }
    const FoldedKey wanted = folded(position);
    const std::size_t place = placeOf(bytes_, wanted.key);
    if (place == size() || numberAt(bytes_, place) >> keyShift != wanted.key) {
        return std::nullopt;
    }
    const auto fields = static_cast<int>(numberAt(bytes_, place) % (1U << keyShift));
    return Entry{.score = (fields >> columnBits) - scoreOffset,
                 .column = wanted.turned(fields % (1 << columnBits))};
}

std::optional<Book::Entry> Book::find(const Game& game) const {
    return game.isOver() ? std::nullopt : find(bookPositionOf(game));
}

std::uint64_t Book::keyOf(const Game& game) {
    return folded(bookPositionOf(game)).key;
}

void Book::insert(std::vector<std::uint8_t>& bytes, const Game& game, Entry entry) {
    const FoldedKey added = folded(bookPositionOf(game));
    const int fields = (entry.score + scoreOffset) << columnBits | added.turned(entry.column);
    const std::uint64_t number = added.key << keyShift | static_cast<std::uint64_t>(fields);
    std::array<std::uint8_t, entryBytes> written{};
    for (std::size_t i = 0; i < entryBytes; ++i) {
        written[i] = static_cast<std::uint8_t>(number >> 8 * (entryBytes - 1 - i));
    }
    const auto offset = static_cast<std::ptrdiff_t>(placeOf(bytes, added.key) * entryBytes);
    bytes.insert(bytes.begin() + offset, written.begin(), written.end());
}

} // namespace gato::solver
