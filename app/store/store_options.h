#pragma once

#include <optional>

#include <QtGlobal>

namespace gato {

/// What a server keeps for strangers. A window keeps everything.
struct StoreLimits {
    int gamesOfPerson = 2000;  ///< The oldest make room. Those that were migrated don't count.
    int scoresOfTable = 500;   ///< Of earlier rivalries. The oldest make room.
    int studiesOfPerson = 500; ///< And as many short links.
    int peopleOfDevice = 50;
    qsizetype bytesOfNotes = 1 << 18;
    /// How many studies there may be, and short links, and tablefuls of people.
    qint64 things = 1'000'000;
};

struct StoreOptions {
    /// How much of the file is read, as it is opened, to see that it is sound.
    enum class Check {
        Whole,
        WithoutGames, ///< This takes no longer for the games that were played.
    };

    Check check = Check::Whole;
    std::optional<StoreLimits> limits = std::nullopt;
};

} // namespace gato
