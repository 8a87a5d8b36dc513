#pragma once

#include "store/store.h"
#include "study/study.h"

namespace gato::desktop {

/// Keeps the notes of a window's studies in the Archive, each under whoever wrote them.
class Notebook {
public:
    /// Both must outlive it.
    Notebook(Store& store, Table& table) : store_(store), table_(table) {}

    /// The game on the table, with the notes of whoever is playing.
    [[nodiscard]] Record gameOnTable();
    /// Reads those notes again when they are next wanted.
    void forgetNotes() { notesOf_.reset(); }

    /// The record at `place` in the list of `reader` is studied from now on; at first, one that is
    /// in no list.
    void turnTo(qint64 place, const QString& reader);
    Refusable<> keep(const Study& study);

private:
    Store& store_;
    Table& table_;

    std::optional<qint64> notesOf_; ///< The place of the table's record when `notes_` were read.
    std::optional<Notes> notes_;
    QString reader_;
    qint64 studyPlace_ = 0;
};

} // namespace gato::desktop
