#pragma once

#include "record/device.h"
#include "record/record.h"
#include "store/batch.h"

#include <QHash>

namespace gato {

// People and devices as rows.

/// A device, and the earliest time in seconds at which one of its people was last seen.
struct VisitedDevice {
    Device device;
    qint64 visitedAt = std::numeric_limits<qint64>::max();
};

VisitedDevice readVisitedDevice(Batch& batch, const QByteArray& key);
inline Device readDevice(Batch& batch, const QByteArray& key) {
    return readVisitedDevice(batch, key).device;
}
/// Adds its new people, renames the others, and has it hold exactly those.
void writeDevice(Writing& writing, const Device& device);
void writePerson(Writing& writing, const Person& person);

/// Gives players the names and pictures that they have now. Someone who is no longer kept stays as
/// they were.
class PresentNames {
public:
    explicit PresentNames(Batch& batch) : batch_(batch) {}

    [[nodiscard]] std::optional<Person> of(const QString& id);
    void give(std::vector<Player>& players);
    void give(Record& record);

private:
    Batch& batch_;
    QHash<QString, std::optional<Person>> known_;
};

} // namespace gato
