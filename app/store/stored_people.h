#pragma once

#include "coach/question.h"
#include "puzzles/puzzle_progress.h"
#include "record/device.h"
#include "record/record.h"
#include "record/refusal.h"

#include <chrono>

namespace gato {

class Store;

/// The people and devices in a store, which must outlive it.
class StoredPeople {
public:
    static constexpr std::chrono::minutes handoverTime{10};

    explicit StoredPeople(Store& store) : store_(store) {}

    /// As Archive::deviceOf(), and counts as a visit by everyone whom it holds.
    Refusable<Device> visit(const QByteArray& key);
    /// Adds its new people, renames the others, and has it hold exactly those.
    Refusable<> keep(const Device& device);
    /// For a window's owner, who answers for its guests' names.
    Refusable<> rename(const Person& person);
    /// Whether there is room for the new people of `device`.
    [[nodiscard]] Refusable<> checkRoom(const Device& device) const;
    /// The id of whoever is playing on the device with `key`, who is added if it holds nobody.
    Refusable<QString> meetPlayerOn(const QByteArray& key);

    /// Everyone whom the device with `key` doesn't hold, by name.
    [[nodiscard]] Refusable<std::vector<Person>> othersThan(const QByteArray& key) const;
    /// Takes away their games, notes and progress, and their name from everyone else's games.
    Refusable<> erase(const QString& person);

    /// Lets whoever shows `key` go on as `person`, once and soon, in place of any earlier one.
    Refusable<> offerHandover(const QString& person, const QByteArray& key);
    [[nodiscard]] Refusable<Person> personOfHandover(const QByteArray& key) const;
    /// Has that person play on the device with `deviceKey`, and tells their others.
    Refusable<Person> spendHandover(const QByteArray& key, const QByteArray& deviceKey);

    [[nodiscard]] Refusable<PuzzleProgress> progressOf(const QString& person) const;
    Refusable<> keepProgress(const QString& person, const PuzzleProgress& progress);
    /// Adds what `review` shows to the progress of those of `people` who played the kept `record`.
    Refusable<> noteReview(const QStringList& people, const Record& record, const Answer& review);

private:
    Store& store_;
};

} // namespace gato
