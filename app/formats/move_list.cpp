#include "formats/move_list.h"

#include "formats/move_asides.h"
#include "formats/sgf_syntax.h"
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
    qsizetype at;
};
using Tokens = std::vector<Token>;

bool has(const Tokens& tokens, Token::Kind kind) {
    return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression{pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::MultilineOption};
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
        lines.back().push_back(
            {static_cast<Token::Kind>(group - 1), match.captured(group), line, from});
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
    static const QRegularExpression negative{
        uR"(\A[-\d\s,;()\[\]]*?(?<![-\d])-\d[-\d\s,;()\[\]]*+\z)"_s};
    return text.contains(pairs) || (text.contains(u',') && text.contains(negative));
}

/// Whether a line is a run of moves and then a short number, as the benchmarks of solvers are.
bool mayEndInScore(const Tokens& line) {
    return line.size() == 2 && line[0].kind == Token::Kind::Number &&
           line[0].text.size() > leastDigitsOfAList && line[1].kind == Token::Kind::Number &&
           line[1].text.size() <= 2;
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

/// Takes the tokens and the asides of a text in their order.
class ListBuilder {
public:
    ListBuilder(MoveList::Kind kind, const SortedText& text)
        : list_{.kind = kind, .seats = SeatsInText{text.tags}}, asides_(text.asides) {}

    /// A number that is no move must count the moves, or the rounds.
    FileResult<MoveList> build(const Tokens& tokens) {
        const std::array moveKinds{Token::Kind::Cell, Token::Kind::Number, Token::Kind::Word};
        const Token::Kind moveKind = moveKinds[static_cast<int>(list_.kind)];
        for (const Token& token : tokens) {
            takeAsidesBefore(token.at);
            if (forks_.size() > sgf::maxDepth) {
                return refuseFile(FileFault::TooDeep, {}, token.line);
            }
            if (token.kind == moveKind) {
                addMove(token.text);
            } else if (const auto counted = checkCount(token); !counted) {
                return std::unexpected(counted.error());
            }
        }
        const int emptyTurns = emptyTurns_;
        takeAsidesBefore(std::numeric_limits<qsizetype>::max());
        if (tokens.back().kind != moveKind && emptyTurns_ == emptyTurns && !hasResult_) {
            return refuseFile(FileFault::MixedMoves, tokens.back().text, tokens.back().line);
        }
        return std::move(list_);
    }

private:
    void addMove(const QString& word) {
        list_.entries.push_back({word, latest_});
        latest_ = static_cast<int>(list_.entries.size()) - 1;
        if (forks_.empty()) {
            list_.words += word;
            list_.seats.noteMove();
        }
    }

    FileResult<> checkCount(const Token& token) {
        if (token.kind == Token::Kind::Word || token.kind == Token::Kind::Other) {
            const auto index = static_cast<std::size_t>(list_.words.size());
            return std::unexpected(
                FileProblem{BadMove{index, token.text.toStdString(), Error::NotAMove}, token.line});
        }
        const int count = token.text.toInt();
        const bool isDotted = token.kind == Token::Kind::Count;
        if (isDotted && !forks_.empty()) {
            return {};
        }
        if (count != lastCount_ + 1 && count != list_.words.size() + 1 &&
            (!isDotted || count != lastCount_)) {
            return refuseFile(isDotted ? FileFault::BadNumbering : FileFault::MixedMoves,
                              token.text, token.line);
        }
        lastCount_ = count;
        return {};
    }

    void takeAsidesBefore(qsizetype at) {
        for (; !asides_.empty() && asides_.front().at < at; asides_ = asides_.subspan(1)) {
            take(asides_.front());
        }
    }

    // A variation stands in place of the move before it.
    void take(const Aside& aside) {
        switch (aside.kind) {
        case Aside::Kind::Remark:
            (latest_ == MoveTree::root ? list_.remark : list_.entries[latest_].remark) +=
                aside.text + u'\n';
            break;
        case Aside::Kind::Variation:
            forks_.push_back(latest_);
            latest_ = latest_ == MoveTree::root ? latest_ : list_.entries[latest_].parent;
            break;
        case Aside::Kind::VariationEnd:
            latest_ = forks_.back();
            forks_.pop_back();
            break;
        case Aside::Kind::Turn:
            if (forks_.empty()) {
                ++emptyTurns_;
                list_.seats.noteEmptyTurn(aside.text);
            }
            break;
        case Aside::Kind::Result:
            if (forks_.empty()) {
                hasResult_ = true;
                list_.seats.noteResult(aside.text);
            }
            break;
        }
    }

    MoveList list_;
    std::span<const Aside> asides_;
    std::vector<int> forks_; ///< For each open parenthesis, the entry that it follows.
    int latest_ = MoveTree::root;
    int lastCount_ = 0;
    int emptyTurns_ = 0;
    bool hasResult_ = false;
};

/// The variations and remarks of `list`, whose words are each one move.
MoveTree treeOf(const MoveList& list, const Game& start) {
    MoveTree tree;
    tree.setComment(MoveTree::root, list.remark);
    for (const auto& [word, parent, remark] : list.entries) {
        // graft() cuts a line short at one that is off the board.
        tree.setComment(
            tree.append(parent, parseMove(start, word.toStdString()).value_or(Cell{-1, -1})),
            remark);
    }
    return tree;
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
    SortedText sorted = sortOut(text);
    const QString& body = sorted.moves;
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
    if (const auto scored = std::ranges::find_if(*lines, mayEndInScore); scored != lines->end()) {
        return refuseFile(FileFault::MayBeScore, scored->back().text, scored->back().line);
    }
    // A title may speak of black and white.
    std::erase_if(sorted.asides, [&](const Aside& aside) {
        return (aside.kind == Aside::Kind::Turn || aside.kind == Aside::Kind::Result) &&
               aside.at < lines->front().front().at;
    });
    Tokens tokens;
    for (const Tokens& line : *lines) {
        tokens.insert(tokens.end(), line.begin(), line.end());
    }
    auto list = ListBuilder{kindOf(tokens), sorted}.build(tokens);
    if (!list) {
        return isProse(tokens.front()) ? refuseFile(FileFault::NotAGame) : list;
    }
    if (list->kind == MoveList::Kind::Numbers && startsWithCounts(*lines)) {
        return refuseFile(FileFault::MixedMoves, tokens.front().text, tokens.front().line);
    }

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
    const Game start = game;
    std::size_t index = 0;
    for (const QString& move : moves) {
        const QString meant = isFromZero ? QString::number(move.toInt() + 1) : move;
        if (const auto played = game.play(meant.toStdString()); !played) {
            return std::unexpected(FileProblem{BadMove{index, move.toStdString(), played.error()}});
        }
        ++index;
    }
    GameFile file{.warnings = list.warnings};
    file.record = list.seats.recordOf(game, file.warnings);
    if (list.kind == MoveList::Kind::Cells && start.moves().empty()) {
        if (const int cutShort = file.record.tree.graft(treeOf(list, start), start); cutShort > 0) {
            file.warnings.push_back({FileFault::LinesCutShort, 0, QString::number(cutShort)});
        }
    }
    if (isFromZero) {
        file.warnings.push_back({FileFault::CountedFromZero});
    }
    return file;
}

} // namespace gato
