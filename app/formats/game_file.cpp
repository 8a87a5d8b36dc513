#include "formats/game_file.h"

#include "formats/gato_format.h"
#include "formats/psq_format.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

std::unexpected<FileProblem> refuse(FileFault fault, const QString& detail = {}) {
    return std::unexpected(FileProblem{.cause = fault, .detail = detail});
}

// Unicode's stream-safe form allows 30. Many more make drawing or comparing a text very slow.
bool hasHeapOfAccents(const QString& name) {
    static const QRegularExpression heap{uR"(\p{M}{31})"_s};
    return name.contains(heap);
}

} // namespace

FileFormat formatOf(const QString& path) {
    return path.endsWith(u".psq", Qt::CaseInsensitive) ? FileFormat::Psq : FileFormat::Gato;
}

FileResult<GameFile> parseGameFile(const QByteArray& bytes) {
    if (bytes.size() > maxGameFileSize) {
        return refuse(FileFault::TooLarge);
    }
    QString text = QTextStream{bytes}.readAll();
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');

    if (QStringView{text}.trimmed().isEmpty()) {
        return refuse(FileFault::Empty);
    }
    // A title has up to three lines.
    static const QRegularExpression opening{
        uR"(\A\s*+((?:.++\s++){0,3}?)(?:(\{)|%1))"_s.arg(psqSignature),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption};
    const auto start = opening.match(text);
    if (!start.hasMatch()) {
        return refuse(FileFault::NotAGame);
    }
    // The title's line ends stay, so that messages give the right line.
    const QString game = QString{text.first(start.capturedEnd(1)).count(u'\n'), u'\n'} +
                         text.sliced(start.capturedEnd(1));
    auto file = start.hasCaptured(2) ? parseGato(game) : parsePsq(game);
    if (file && std::ranges::any_of(file->names, hasHeapOfAccents)) {
        return refuse(FileFault::BadName);
    }
    return file;
}

FileResult<GameFile> readGameFile(const QString& path) {
    const QFileInfo info{path};
    if (!info.exists() || info.isDir()) {
        return refuse(info.isDir() ? FileFault::IsFolder : FileFault::NotFound);
    }
    QFile file{path};
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly) ? file.read(maxGameFileSize + 1) : QByteArray{};
    if (file.error() != QFileDevice::NoError) {
        return refuse(FileFault::Unreadable, file.errorString());
    }
    return parseGameFile(bytes);
}

FileResult<QByteArray> gameFileBytes(FileFormat format, const Game& game,
                                     const QStringList& names) {
    if (format == FileFormat::Gato) {
        return gatoBytes(game, names);
    }
    if (!fitsPsq(game)) {
        return refuse(FileFault::DoesNotFitPsq);
    }
    return psqBytes(game, names);
}

FileResult<> writeGameFile(const QString& path, const Game& game, const QStringList& names) {
    const auto bytes = gameFileBytes(formatOf(path), game, names);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    const QFileInfo info{path};
    if (info.isDir() || !info.dir().exists()) {
        return refuse(info.isDir() ? FileFault::IsFolder : FileFault::NoFolder);
    }
    QSaveFile file{path};
    if (!file.open(QIODevice::WriteOnly) || file.write(*bytes) < 0 || !file.commit()) {
        return refuse(FileFault::Unwritable, file.errorString());
    }
    return {};
}

} // namespace gato
