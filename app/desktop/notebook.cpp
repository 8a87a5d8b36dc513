#include "desktop/notebook.h"

namespace gato::desktop {

Record Notebook::gameOnTable() {
    const Record& record = table_.state().record;
    if (std::exchange(notesOf_, record.place) != record.place) {
        const QString playing = store_.deviceOf(Device::windowKey).value_or(Device{}).playing().id;
        const auto kept = store_.games().open(record.place, {playing, hostedBy({})});
        notes_ = kept ? kept->notes : std::nullopt;
    }
    return notes_ ? record.with(*notes_) : record;
}

void Notebook::turnTo(qint64 place, const QString& reader) {
    reader_ = reader;
    studyPlace_ = place;
}

Refusable<> Notebook::keep(const Study& study) {
    Record annotated = study.recordToKeep();
    const bool isOnTable = annotated.id == table_.state().record.id;
    if (isOnTable) {
        if (const auto kept = table_.submit(Sender::owner(), command::KeepRecord{}); !kept) {
            return kept;
        }
        annotated.place = table_.state().record.place;
    } else if (!annotated.isKept()) {
        annotated.place = studyPlace_;
    }
    const auto writer =
        isOnTable || reader_.isEmpty() ? store_.people().meetPlayerOn(Device::windowKey) : reader_;
    const auto place =
        writer ? store_.games().keepNotes(*writer, annotated, isOnTable ? table_.id() : QString{})
               : std::unexpected(writer.error());
    if (place && isOnTable) {
        forgetNotes();
    } else if (place) {
        reader_ = *writer;
        studyPlace_ = *place;
    }
    return refusalIn(place);
}

} // namespace gato::desktop
