#include "formats/move_list.h"

#include "record/plain_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr int mostTitleLines = 3;
/// Fewer digits than these are a slip of the finger, more likely than a list.
constexpr qsizetype leastDigitsOfAList = 3;
constexpr int mostSingleDigit = 9;

struct Token {
    /// In the order of the pattern's groups.
    enum class Kind { Count, Cell, Number, Word, Other };

    Kind kind;
    QString text;
    int line;
};
using Tokens = std::vector<Token>;

bool has(const Tokens& tokens, Token::Kind kind) {
    return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression{pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::MultilineOption};
}

/// Black's and White's, from tags such as `[Black "Ana"]`.
QStringList namesInTags(const QString& text) {
    static const auto tag = anyCase(uR"-(\[\s*+(?:(black)|white)\s++"([^"\n]*+)")-"_s);
    QStringList names(2);
    for (const auto& match : tag.globalMatch(text)) {
        names[match.hasCaptured(1) ? 0 : 1] = plainText(match.captured(2));
    }
    return names;
}

/// Without tags, remarks, the choice of colours and the result. Every line keeps its number.
QString withoutAsides(const QString& text) {
    static const auto aside = anyCase(
        uR"(\[\s*+\pL++\s++"[^"\n]*+"\s*+\]|\{[^{}]*+\}|^[ \t]*+(?:#.*+|(?:moves|jugadas):)|)"
        R"(\b(?:white|black|swap|resigns?)\b|)"
        R"((?<=\s)(?:1[-–:]0|0[-–:]1|1/2[-–]1/2|½[-–]½|\*)(?=\s*+\z)|)"
        R"(\A\s*+\((?=[^()]*+\)\s*+\z))"_s);
    QString rest;
    qsizetype from = 0;
    for (const auto& match : aside.globalMatch(text)) {
        rest += QStringView{text}.sliced(from, match.capturedStart() - from);
        rest += u' ' + QString{match.capturedView().count(u'\n'), u'\n'};
        from = match.capturedEnd();
    }
    return rest + text.sliced(from);
}

/// Those of each line that has any. What matches none of the kinds only stands between moves.
FileResult<std::vector<Tokens>> tokensByLine(const QString& text) {
    static const QRegularExpression pattern{
        uR"((\d++)[.):]++(?=\s*+[-\w])|([a-z]\d++)|(\d++)|(\pL++)|([^-\s\p{Z},;_.!?+#"'|/>→–\[\])]))"_s,
        QRegularExpression::CaseInsensitiveOption};
    std::vector<Tokens> lines;
    std::size_t count = 0;
    int line = 1;
    qsizetype from = 0;
    for (const auto& match : pattern.globalMatch(text)) {
        line += static_cast<int>(
            QStringView{text}.sliced(from, match.capturedStart() - from).count(u'\n'));
        from = match.capturedStart();
        if (lines.empty() || lines.back().back().line != line) {
            lines.emplace_back();
        }
        const int group = match.lastCapturedIndex();
        lines.back().push_back({static_cast<Token::Kind>(group - 1), match.captured(group), line});
        if (++count > MoveTree::maxMoves) {
            return refuseFile(FileFault::NotAGame);
        }
    }
    return lines;
}

/// A word that is no run of the columns of four in a row.
bool isProse(const Token& token) {
    static const auto prose = anyCase(uR"(^(?![a-g]*+$).{3}|[^a-z])"_s);
    return token.kind == Token::Kind::Word && token.text.contains(prose);
}

bool isTitle(const Tokens& line) {
    return std::ranges::any_of(line, isProse) &&
           (line.front().kind == Token::Kind::Word || !has(line, Token::Kind::Cell));
}

/// Whether a line that was taken for a title could also be a mistyped line of such moves.
bool resemblesMoves(const Tokens& title, MoveList::Kind kind) {
    if (kind == MoveList::Kind::Cells) {
        return has(title, Token::Kind::Cell);
    }
    return kind == MoveList::Kind::Letters ? title.size() == 1
                                           : title.front().kind != Token::Kind::Word;
}

bool isPairs(const QString& text) {
    static const QRegularExpression pairs{
        uR"(\A[\s\[]*+(?:[(\[]?+\d{1,2}+ ?+, ?+\d{1,2}+(?:[)\]][\s,;]*+|[\s;]++|\z)){2,}+[\s\]]*+\z)"_s};
    return text.contains(pairs);
}

/// Whether each line starts with its own number, which may or may not be meant as a move.
bool startsWithCounts(const std::vector<Tokens>& lines) {
    int count = 0;
    return lines.size() > 1 && std::ranges::all_of(lines, [&](const Tokens& line) {
               return line.size() > 1 && line.front().kind == Token::Kind::Number &&
                      line.front().text.toInt() == ++count;
           });
}

MoveList::Kind kindOf(const Tokens& tokens) {
    if (has(tokens, Token::Kind::Cell)) {
        return MoveList::Kind::Cells;
    }
    return has(tokens, Token::Kind::Word) ? MoveList::Kind::Letters : MoveList::Kind::Numbers;
}

/// The moves among `tokens`. A number that is no move must count the moves, or the rounds.
FileResult<MoveList> movesAmong(const Tokens& tokens) {
    MoveList list{.kind = kindOf(tokens)};
    const std::array moveKinds{Token::Kind::Cell, Token::Kind::Number, Token::Kind::Word};
    int lastCount = 0;
    for (const auto& [kind, text, line] : tokens) {
        if (kind == moveKinds[static_cast<int>(list.kind)]) {
            list.words += text;
        } else if (kind == Token::Kind::Word || kind == Token::Kind::Other) {
            const auto index = static_cast<std::size_t>(list.words.size());
            return std::unexpected(
                FileProblem{BadMove{index, text.toStdString(), Error::NotAMove}, line});
        } else {
            const int count = text.toInt();
            const bool isDotted = kind == Token::Kind::Count;
            if (count != lastCount + 1 && count != list.words.size() + 1 &&
                (!isDotted || count != lastCount)) {
                return refuseFile(isDotted ? FileFault::BadNumbering : FileFault::MixedMoves, text,
                                  line);
            }
            lastCount = count;
        }
    }
    const bool endsInCount = tokens.back().kind != moveKinds[static_cast<int>(list.kind)];
    if (endsInCount) {
        return refuseFile(FileFault::MixedMoves, tokens.back().text, tokens.back().line);
    }
    return list;
}

/// Numbers that all lie along the top row of a large board are coordinates, and no cells.
bool areCoordinates(const MoveList& list, const Rules& rules) {
    const int side = std::max(rules.width(), rules.height());
    return list.kind == MoveList::Kind::Numbers && !rules.gravity() &&
           rules.cellCount() > mostSingleDigit && list.words.size() % 2 == 0 &&
           std::ranges::all_of(list.words,
                               [&](const QString& word) { return word.toInt() <= side; });
}

} // namespace

FileResult<MoveList> parseMoveList(const QString& text) {
    const QString body = withoutAsides(text);
    auto lines = tokensByLine(body);
    if (!lines) {
        return std::unexpected(lines.error());
    }
    std::vector<Tokens> title;
    while (title.size() < mostTitleLines && lines->size() > 1 && isTitle(lines->front())) {
        title.push_back(lines->front());
        lines->erase(lines->begin());
    }
    if (lines->empty() || lines->front().front().kind == Token::Kind::Other) {
        return isPairs(body) ? refuseFile(FileFault::Pairs) : refuseFile(FileFault::NotAGame);
    }
    if (isPairs(body.section(u'\n', lines->front().front().line - 1))) {
        return refuseFile(FileFault::Pairs);
    }
    Tokens tokens;
    for (const Tokens& line : *lines) {
        tokens.insert(tokens.end(), line.begin(), line.end());
    }
    auto list = movesAmong(tokens);
    if (!list) {
        return isProse(tokens.front()) ? refuseFile(FileFault::NotAGame) : list;
    }
    if (list->kind == MoveList::Kind::Numbers && startsWithCounts(*lines)) {
        return refuseFile(FileFault::MixedMoves, tokens.front().text, tokens.front().line);
    }
    list->names = namesInTags(text);
    for (const Tokens& line : title) {
        if (resemblesMoves(line, list->kind)) {
            list->warnings.push_back({FileFault::TakenForTitle, line.front().line});
        }
    }
    return list;
}

FileResult<GameFile> playMoveList(Game game, const MoveList& list) {
    const Rules& rules = game.rules();
    if (areCoordinates(list, rules)) {
        return refuseFile(FileFault::Pairs);
    }
    const QString together = list.words.join(QString{});
    const int highest = rules.gravity() ? rules.width() : rules.cellCount();
    const bool areDigits = list.kind == MoveList::Kind::Numbers && highest <= mostSingleDigit &&
                           together.size() >= leastDigitsOfAList &&
                           (list.words.size() == 1 || together.size() == list.words.size() ||
                            (rules.gravity() && !list.words.contains(u"10")));
    const bool isFromZero = areDigits && together.contains(u'0');
    const QStringList moves = areDigits || list.kind == MoveList::Kind::Letters
                                  ? together.split(QString{}, Qt::SkipEmptyParts)
                                  : list.words;
    std::size_t index = 0;
    for (const QString& move : moves) {
        const QString meant = isFromZero ? QString::number(move.toInt() + 1) : move;
        if (const auto played = game.play(meant.toStdString()); !played) {
            return std::unexpected(FileProblem{BadMove{index, move.toStdString(), played.error()}});
        }
        ++index;
    }
    GameFile file{Record::readyMade(game, list.names), list.warnings};
    if (isFromZero) {
        file.warnings.push_back({FileFault::CountedFromZero});
    }
    return file;
}

} // namespace gato
