#include "formats/game_file.h"

#include "formats/gato_format.h"
#include "formats/psq_format.h"
#include "formats/sgf_format.h"
#include "formats/written_game.h"
#include "record/plain_text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTextStream>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

/// The program or site whose own kind of file this is, if Gato does not read that kind.
QString foreignMakerOf(const QByteArray& bytes, const QString& suffix = {}) {
    constexpr int headerSize = 512;
    if (bytes.startsWith("\xffRenLib") || suffix == u"lib") {
        return u"RenLib"_s;
    }
    if (bytes.left(headerSize).contains("<database") || suffix == u"rif") {
        return u"RenjuNet"_s;
    }
    return suffix == u"sav" || suffix == u"db" ? u"Yixin"_s : QString{};
}

FileResult<FileFormat> formatToWrite(const QString& suffix) {
    static const QStringList others =
        u"bmp csv db doc docx gif htm html jpeg jpg lib md odt pdf pgn png pos rif rtf sav svg tif "
        "tiff tsv webp xls xlsx xml yaml zip"_s.split(u' ');
    if (others.contains(suffix)) {
        return refuseFile(FileFault::CannotWrite, suffix);
    }
    if (suffix == u"psq") {
        return FileFormat::Psq;
    }
    return suffix == u"sgf" ? FileFormat::Sgf : FileFormat::Gato;
}

FileResult<GameFile> parseAnyFormat(const QByteArray& bytes, const RuleWishes& wishes) {
    QString text = QTextStream{bytes}.readAll();
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    if (QStringView{text}.trimmed().isEmpty()) {
        return refuseFile(FileFault::Empty);
    }
    // A title has up to three lines. Words in braces are a remark among moves, and no JSON.
    static const QRegularExpression opening{
        uR"(\A\s*+((?:.++\s++){0,3}?)(?:(\{(?![^":{}]++\}))|(\(\s*+;)|%1))"_s.arg(psqSignature),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption};
    const auto start = opening.match(text);
    if (!start.hasMatch()) {
        return parseWrittenGame(text, wishes);
    }
    if (start.hasCaptured(3)) {
        return parseSgf(bytes, text, wishes);
    }
    // The title's line ends stay, so that messages give the right line.
    const QString game = QString{text.first(start.capturedEnd(1)).count(u'\n'), u'\n'} +
                         text.sliced(start.capturedEnd(1));
    return start.hasCaptured(2) ? parseGato(game) : parsePsq(game, wishes);
}

} // namespace

bool fits(FileFormat format, const Game& game) {
    if (format == FileFormat::Psq) {
        return fitsPsq(game);
    }
    return format == FileFormat::Gato || game.rules().players() == 2;
}

FileResult<GameFile> parseGameFile(const QByteArray& bytes, const RuleWishes& wishes) {
    if (const QString maker = foreignMakerOf(bytes); !maker.isEmpty()) {
        return refuseFile(FileFault::ForeignFormat, maker);
    }
    if (bytes.size() > maxGameFileSize) {
        return refuseFile(FileFault::TooLarge);
    }
    auto file = parseAnyFormat(bytes, wishes);
    if (!file) {
        return file;
    }
    if (std::ranges::any_of(namesOf(file->record.lineup), hasHeapOfAccents)) {
        return refuseFile(FileFault::BadName);
    }
    return file;
}

FileResult<GameFile> readGameFile(const QString& path, const RuleWishes& wishes) {
    const QFileInfo info{path};
    if (!info.exists() || info.isDir()) {
        return refuseFile(info.isDir() ? FileFault::IsFolder : FileFault::NotFound);
    }
    QFile file{path};
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly) ? file.read(maxGameFileSize + 1) : QByteArray{};
    if (file.error() != QFileDevice::NoError) {
        return refuseFile(FileFault::Unreadable, file.errorString());
    }
    auto game = parseGameFile(bytes, wishes);
    const QString maker = foreignMakerOf(bytes, info.suffix().toLower());
    return game || maker.isEmpty() ? game : refuseFile(FileFault::ForeignFormat, maker);
}

FileResult<QByteArray> gameFileBytes(FileFormat format, const Record& record) {
    if (!fits(format, record.game)) {
        return refuseFile(format == FileFormat::Psq ? FileFault::DoesNotFitPsq
                                                    : FileFault::DoesNotFitSgf);
    }
    if (format == FileFormat::Psq) {
        return psqBytes(record.game, namesOf(record.lineup));
    }
    QByteArray bytes = format == FileFormat::Sgf ? sgfBytes(record) : gatoBytes(record);
    if (bytes.size() > maxGameFileSize) {
        return refuseFile(FileFault::TooLarge);
    }
    return bytes;
}

FileResult<std::vector<FileProblem>> writeGameFile(const QString& path, const Record& record) {
    const QFileInfo info{path};
    const QString suffix = info.suffix().toLower();
    const auto format = formatToWrite(suffix);
    const auto bytes = format ? gameFileBytes(*format, record) : std::unexpected(format.error());
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    if (info.isDir() || !info.dir().exists()) {
        return refuseFile(info.isDir() ? FileFault::IsFolder : FileFault::NoFolder);
    }
    QSaveFile target{path};
    if (!target.open(QIODevice::WriteOnly) || target.write(*bytes) < 0 || !target.commit()) {
        return refuseFile(FileFault::Unwritable, target.errorString());
    }

    std::vector<FileProblem> warnings;
    if (format == FileFormat::Psq && record.hasNotes()) {
        warnings.push_back({FileFault::NotesLeftOut});
    }
    if (format == FileFormat::Psq && record.game.isForfeited()) {
        warnings.push_back({FileFault::EndingLeftOut});
    }
    if (format == FileFormat::Gato && !QStringList{{}, u"gato"_s, u"json"_s}.contains(suffix)) {
        warnings.push_back({FileFault::SavedAsGato});
    }
    return warnings;
}

} // namespace gato
