#include "formats/game_file.h"

#include "formats/gato_format.h"
#include "formats/psq_format.h"
#include "formats/sgf_format.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

// Writing files. game_collection.cpp reads them.

FileResult<FileFormat> formatToWrite(const QString& path) {
    static const QStringList others =
        u"bmp csv db doc docx gif htm html jpeg jpg lib md odt pdf pgn png pos rif rtf sav svg tif "
        "tiff tsv webp xls xlsx xml yaml zip"_s.split(u' ');
    const QString suffix = QFileInfo{path}.suffix().toLower();
    if (others.contains(suffix)) {
        return refuseFile(FileFault::CannotWrite, suffix);
    }
    if (suffix == u"psq") {
        return FileFormat::Psq;
    }
    return suffix == u"sgf" ? FileFormat::Sgf : FileFormat::Gato;
}

bool fits(FileFormat format, const Game& game) {
    if (format == FileFormat::Psq) {
        return fitsPsq(game);
    }
    return format == FileFormat::Gato || game.rules().players() == 2;
}

std::vector<FileProblem> lossesIn(FileFormat format, const Record& record) {
    std::vector<FileProblem> losses;
    const auto addIf = [&](bool isLost, FileFault what) {
        if (format == FileFormat::Psq && isLost) {
            losses.push_back({what});
        }
    };
    addIf(record.hasNotes(), FileFault::NotesLeftOut);
    addIf(record.game.isForfeited(), FileFault::EndingLeftOut);
    addIf(record.terms != Terms{}, FileFault::ClockLeftOut);
    return losses;
}

FileResult<QByteArray> gameFileBytes(FileFormat format, const Record& record) {
    if (!fits(format, record.game)) {
        return refuseFile(format == FileFormat::Psq ? FileFault::DoesNotFitPsq
                                                    : FileFault::DoesNotFitSgf);
    }
    if (format == FileFormat::Psq) {
        return psqBytes(record.game, namesOf(record.lineup));
    }
    return format == FileFormat::Sgf ? sgfBytes(record) : gatoBytes(record);
}

FileResult<> writeWholeFile(const QString& path, const QByteArray& bytes) {
    if (bytes.size() > maxGameFileSize) {
        return refuseFile(FileFault::TooLarge);
    }
    if (const QFileInfo info{path}; info.isDir() || !info.dir().exists()) {
        return refuseFile(info.isDir() ? FileFault::IsFolder : FileFault::NoFolder);
    }
    QSaveFile target{path};
    if (!target.open(QIODevice::WriteOnly) || target.write(bytes) < 0 || !target.commit()) {
        return refuseFile(FileFault::Unwritable, target.errorString());
    }
    return {};
}

FileResult<std::vector<FileProblem>> writeGameFile(const QString& path, const Record& record) {
    const auto format = formatToWrite(path);
    const auto bytes = format ? gameFileBytes(*format, record) : std::unexpected(format.error());
    if (const auto written = bytes ? writeWholeFile(path, *bytes) : std::unexpected(bytes.error());
        !written) {
        return std::unexpected(written.error());
    }
    std::vector<FileProblem> warnings = lossesIn(*format, record);
    if (format == FileFormat::Gato &&
        !QStringList{{}, u"gato"_s, u"json"_s}.contains(QFileInfo{path}.suffix().toLower())) {
        warnings.push_back({FileFault::SavedAsGato});
    }
    return warnings;
}

} // namespace gato
