#include "desktop/document.h"

#include <QFileInfo>

namespace gato::desktop {

Document::Document(const QString& path, Record record, bool isWhole)
    : path_(QFileInfo{path}.absoluteFilePath()), saved_(std::move(record)), isWhole_(isWhole),
      stamp_(stampOnDisk()) {}

Document::Stamp Document::stampOnDisk() const {
    const QFileInfo file{path_};
    return {file.lastModified(), file.size()};
}

// Gato writes no thinking times into a .psq, and no text by hand at all.
bool Document::canTake(const Record& record) const {
    const auto format = formatToWrite(path_);
    const auto games = GameCollection::in(path_);
    return isWhole_ && stampOnDisk() == stamp_ && format && games && games->format() == *format &&
           format != FileFormat::Psq && fits(*format, record.game);
}

} // namespace gato::desktop
