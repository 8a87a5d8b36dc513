#include "cli/game_saver.h"

#include "record/plain_text.h"
#include "wording/file_words.h"

#include <QFileInfo>

namespace gato::cli {

using namespace Qt::StringLiterals;

namespace {

QString unusedPath(const QString& stem) {
    QString path = stem + u".gato"_s;
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = u"%1-%2.gato"_s.arg(stem).arg(copy);
    }
    return path;
}

} // namespace

GameSaver::GameSaver(const Console& console, const Wording& words, const Request& request)
    : console_(console), words_(words), opened_(request.file.record),
      // A tournament's record may have any name, and holds more than Gato would write back.
      path_(request.path.endsWith(u".gato", Qt::CaseInsensitive) ? request.path : QString{}),
      saved_(request.file.record.game) {}

bool GameSaver::hasUnsavedMoves(const Record& record) const {
    return record.isUnfinished() && !record.game.moves().empty() && record.game != saved_;
}

bool GameSaver::save(const Record& record, QString path) {
    if (path.isEmpty()) {
        path =
            path_.isEmpty() ? unusedPath(words_.translate("Cli", "game", "a file's name")) : path_;
    } else if (const QFileInfo file{path}; file.suffix().isEmpty() && !file.isDir()) {
        path += u".gato";
    }
    Record whole = record;
    if (whole.game.restarted() == opened_.game.restarted()) {
        whole.tree.graft(opened_.tree, whole.game.restarted());
    }
    const auto saved = writeGameFile(path, whole);
    if (!saved) {
        console_.say(fileProblem(words_, path, saved.error()));
        return false;
    }
    for (const FileProblem& warning : *saved) {
        console_.say(fileWarning(words_, path, warning));
    }
    path_ = path;
    saved_ = record.game;
    //: %1 is a file.
    console_.say(words_.translate("Cli", "Saved as %1.").arg(plainText(path)));
    return true;
}

} // namespace gato::cli
