#pragma once

#include "formats/game_file.h"

#include <QDateTime>

namespace gato::desktop {

/// The file that a study came from, or was last saved as.
class Document {
public:
    /// `isWhole` says that `record` is all of the file, and was read without a warning.
    Document(const QString& path, Record record, bool isWhole);

    [[nodiscard]] const QString& path() const { return path_; }
    /// Whether `record` can be the same study, which another set-up is not.
    [[nodiscard]] bool isOf(const Record& record) const {
        return record.game.restarted() == saved_.game.restarted();
    }
    [[nodiscard]] bool differsFrom(const Record& record) const { return record != saved_; }
    /// Whether writing `record` over the file would lose nothing, of either.
    [[nodiscard]] bool canTake(const Record& record) const;

private:
    using Stamp = std::pair<QDateTime, qint64>;
    [[nodiscard]] Stamp stampOnDisk() const;

    QString path_;
    Record saved_;
    bool isWhole_;
    Stamp stamp_;
};

} // namespace gato::desktop
