#include "formats/game_file.h"
#include "formats/gato_format.h"
#include "formats/psq_format.h"
#include "formats/sgf_format.h"
#include "formats/sgf_syntax.h"
#include "formats/written_game.h"
#include "record/names.h"
#include "record/plain_text.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

// From bytes to text, and from text to its games.
namespace {

/// The program or site whose own kind of file this is, if Gato does not read that kind.
QString makerOfContent(const QByteArray& bytes) {
    constexpr int headerSize = 512;
    const QByteArray header = bytes.left(headerSize);
    if (header.startsWith("\xffRenLib")) {
        return u"RenLib"_s;
    }
    return QString::fromUtf8(header).trimmed().startsWith(u'<') && header.contains("<database")
               ? u"RenjuNet"_s
               : QString{};
}

QString makerOfSuffix(const QString& suffix) {
    static const QHash<QString, QString> makers{{u"lib"_s, u"RenLib"_s},
                                                {u"rif"_s, u"RenjuNet"_s},
                                                {u"sav"_s, u"Yixin"_s},
                                                {u"db"_s, u"Yixin"_s}};
    return makers.value(suffix.toLower());
}

/// Captures the title, and then the start of a .gato or of an SGF. A .psq has neither start.
QRegularExpressionMatch openingOf(const QString& text) {
    // A title has up to three lines. Words in braces are a remark among moves, and no JSON.
    static const QRegularExpression opening{
        uR"(\A\s*+((?:.++\s++){0,3}?)(?:(\{(?![^":{}]++\}))|(\(\s*+;)|%1))"_s.arg(psqSignature),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption};
    return opening.match(text);
}

/// By its byte-order mark or SGF's `CA`, and otherwise UTF-8.
QByteArray declaredEncodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return QStringConverter::nameForEncoding(*marked);
    }
    constexpr qsizetype longestRoot = 1 << 16;
    static const QRegularExpression declaration{uR"([;\]]\s*+CA\s*+\[\s*+([-\w]++))"_s};
    const QString head = QString::fromLatin1(bytes.left(longestRoot)).replace(u'\r', u'\n');
    const auto declared = declaration.match(head);
    const bool isSgf = openingOf(head).hasCaptured(3);
    const QByteArray name =
        isSgf && declared.hasMatch() ? declared.captured(1).toLatin1() : "UTF-8";
    return name.toLower() == "gb2312" ? "GBK"
                                      : name; // As on the web, the name stands for its successor.
}

/// Where each record starts that has tags above its moves, as in a download from PlayOK.
std::vector<qsizetype> startsOfTaggedGames(const QString& text) {
    std::vector<qsizetype> starts;
    bool wasInTags = false;
    for (const QStringView line : text.tokenize(u'\n')) {
        const QStringView bare = line.trimmed();
        const bool isTag =
            bare.size() > 2 && bare.front() == u'[' && bare[1].isLetter() && bare.contains(u'"');
        if (isTag && (!wasInTags || bare.startsWith(u"[Event "))) {
            starts.push_back(line.data() - text.data());
        }
        wasInTags = isTag || (wasInTags && bare.isEmpty());
    }
    return starts;
}

} // namespace

FileResult<GameCollection> GameCollection::of(const QByteArray& bytes) {
    if (const QString maker = makerOfContent(bytes); !maker.isEmpty()) {
        return refuseFile(FileFault::ForeignFormat, maker);
    }
    if (bytes.size() > maxGameFileSize) {
        return refuseFile(FileFault::TooLarge);
    }
    GameCollection games;
    const QByteArray encoding = declaredEncodingOf(bytes);
    QStringDecoder decoder{encoding.constData()};
    QString text = decoder.isValid() ? QString{decoder(bytes)} : QString{};
    // The moves are ASCII, and must not be lost to a wrong encoding that swallows their brackets.
    const bool isIntact = decoder.isValid() && (QStringConverter::encodingForName(encoding) ||
                                                !sgf::lacksBrackets(text));
    if (!isIntact || decoder.hasError()) {
        text = sgf::withoutStraySigns(isIntact ? text : QString::fromUtf8(bytes));
        games.badEncoding_ = QString::fromLatin1(encoding);
    }
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    if (QStringView{text}.trimmed().isEmpty()) {
        return refuseFile(FileFault::Empty);
    }

    const auto start = openingOf(text);
    if (!start.hasMatch()) {
        std::vector<qsizetype> starts = startsOfTaggedGames(text);
        games.split(text, starts.size() > 1 ? starts : std::vector<qsizetype>{0});
    } else if (start.hasCaptured(3)) {
        games.format_ = FileFormat::Sgf;
        games.split(text, sgf::startsOfGames(text));
    } else {
        games.format_ = start.hasCaptured(2) ? FileFormat::Gato : FileFormat::Psq;
        games.split(text, {start.capturedEnd(1)});
    }
    return games;
}

FileResult<GameCollection> GameCollection::in(const QString& path) {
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
    auto games = of(bytes);
    if (games) {
        games->maker_ = makerOfSuffix(info.suffix());
    }
    return games;
}

void GameCollection::split(const QString& text, const std::vector<qsizetype>& starts) {
    qsizetype lines = QStringView{text}.first(starts.front()).count(u'\n');
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const qsizetype end = index + 1 < starts.size() ? starts[index + 1] : text.size();
        parts_.push_back(
            {text.sliced(starts[index], end - starts[index]), static_cast<int>(lines)});
        lines += parts_.back().text.count(u'\n');
    }
}

FileResult<GameFile> GameCollection::parse(const QString& text, const RuleWishes& wishes) const {
    if (!format_) {
        return parseWrittenGame(text, wishes);
    }
    if (format_ == FileFormat::Sgf) {
        return parseSgf(text, wishes);
    }
    return format_ == FileFormat::Gato ? parseGato(text) : parsePsq(text, wishes);
}

FileResult<GameFile> GameCollection::game(qsizetype index, const RuleWishes& wishes) const {
    if (index < 0 || index >= size()) {
        return refuseFile(FileFault::NoSuchGame, QString::number(size()));
    }
    const Part& part = parts_[index];
    const auto placeInFile = [&](FileProblem& problem) {
        problem.line += problem.line > 0 ? part.linesBefore : 0;
    };
    auto file = parse(part.text, wishes);
    if (!file) {
        placeInFile(file.error());
        return maker_.isEmpty() ? file : refuseFile(FileFault::ForeignFormat, maker_);
    }
    if (std::ranges::any_of(namesOf(file->record.lineup), hasHeapOfAccents)) {
        return refuseFile(FileFault::BadName);
    }
    std::ranges::for_each(file->warnings, placeInFile);
    file->isOneOfSeveral = size() > 1;
    const auto isAscii = [](QChar sign) { return sign.unicode() < 0x80; };
    if (!badEncoding_.isEmpty() && !std::ranges::all_of(part.text, isAscii)) {
        file->warnings.push_back({FileFault::BadEncoding, 0, badEncoding_});
    }
    return file;
}

FileResult<GameFile> GameCollection::first(const RuleWishes& wishes) const {
    auto file = game(0, wishes);
    if (file && size() > 1) {
        file->warnings.push_back({FileFault::FirstOfSeveral, 0, QString::number(size())});
    }
    return file;
}

FileResult<GameFile> parseGameFile(const QByteArray& bytes, const RuleWishes& wishes) {
    const auto games = GameCollection::of(bytes);
    return games ? games->first(wishes) : std::unexpected(games.error());
}

FileResult<GameFile> readGameFile(const QString& path, const RuleWishes& wishes) {
    const auto games = GameCollection::in(path);
    return games ? games->first(wishes) : std::unexpected(games.error());
}

} // namespace gato
