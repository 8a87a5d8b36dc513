#include "formats/sgf_format.h"

#include "formats/sgf_syntax.h"
#include "record/codes.h"
#include "record/plain_text.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

// The declared encoding is often wrong, and a wrong one can swallow a bracket. So it counts only
// for a file that is not Unicode.
QString inDeclaredEncoding(const QByteArray& bytes, const QString& asUnicode) {
    static const QRegularExpression declaration{uR"(CA\s*\[\s*([\w-]++))"_s};
    if (!asUnicode.contains(QChar::ReplacementCharacter)) {
        return asUnicode;
    }
    const QString name = declaration.match(asUnicode).captured(1);
    QStringDecoder decoder{name.isEmpty() ? "ISO-8859-1" : name.toLatin1().constData()};
    return decoder.isValid() ? QString{decoder(bytes)}.remove(u'\r') : asUnicode;
}

Result<Rules> rulesOfRoot(const sgf::Node& root, const RuleWishes& wishes) {
    const QString rule = root.value(u"RU").value_or(QString{}).toLower();
    if (const auto own = parseRulesCode(rule); own && own->players() == 2) {
        return *own;
    }
    const QString usualSide = QString::number(Rules::gomoku().width());
    const QStringList sides = root.value(u"SZ").value_or(usualSide).split(u':');
    RuleOptions options{.width = sides.front().toInt(),
                        .height = sides.back().toInt(),
                        .exact = rule.contains(u"standard") || rule.contains(u"exact")};
    // Renju's opening rules stand for renju.
    static const QRegularExpression renju{u"renju|rif|yamaguchi|sakata|soos|taraguchi"_s};
    if (rule.contains(renju)) {
        options.exact = false;
        options.renju = true;
    }
    const bool namesRule = options.exact || options.renju || rule.contains(u"freestyle");
    if (namesRule) {
        options.k = Rules::gomoku().k();
    } else if (const auto wished = wishes.over(options)) {
        options = {.width = options.width,
                   .height = options.height,
                   .k = wished->k(),
                   .gravity = wished->gravity(),
                   .misere = wished->misere(),
                   .exact = wished->exact(),
                   .renju = wished->hasFouls()};
    }
    return Rules::make(options);
}

/// Off the board, if `point` is not two letters.
Cell cellAtPoint(const QString& point, const Rules& rules) {
    const QString letters = point.trimmed().toLower();
    if (letters.size() != 2) {
        return {-1, -1};
    }
    return {letters[0].unicode() - 'a', rules.height() - 1 - (letters[1].unicode() - 'a')};
}

bool setsUp(const sgf::Node& node) {
    return node.value(u"AB") || node.value(u"AW") || node.value(u"AE");
}

std::optional<Mark> moverIn(const sgf::Node& node) {
    if (node.value(u"B")) {
        return Mark::X;
    }
    return node.value(u"W") ? std::optional{Mark::O} : std::nullopt;
}

/// Puts on `board` what `node` sets up. A value is a point, or two corners of a rectangle.
Result<void> setUpFrom(const sgf::Node& node, const Rules& rules, std::map<Cell, Mark>& board) {
    for (const auto& [name, values] : node.properties) {
        if (name != u"AB" && name != u"AW" && name != u"AE") {
            continue;
        }
        for (const QString& value : values) {
            const Cell from = cellAtPoint(value.section(u':', 0, 0), rules);
            const Cell to = cellAtPoint(value.section(u':', -1), rules);
            if (!rules.contains(from) || !rules.contains(to)) {
                return std::unexpected(Error::OffBoard);
            }
            for (int column = from.column; column <= to.column; ++column) {
                for (int row = to.row; row <= from.row; ++row) {
                    if (name == u"AE") {
                        board.erase({column, row});
                    } else {
                        board[{column, row}] = name == u"AB" ? Mark::X : Mark::O;
                    }
                }
            }
        }
    }
    return {};
}

/// The board has the last word: a game that is over stays as it is.
void endAsResultSays(Game& game, const QString& result) {
    static const QRegularExpression forfeit{uR"(^\s*([BW])\s*\+\s*([RTF]))"_s};
    static const std::map<QString, Ending> causes{
        {u"R"_s, Ending::Resigned}, {u"T"_s, Ending::Time}, {u"F"_s, Ending::Foul}};
    if (const auto match = forfeit.match(result.toUpper()); match.hasMatch() && !game.isOver()) {
        game.forfeit(match.captured(1) == u"B" ? Mark::O : Mark::X, causes.at(match.captured(2)))
            .value();
    } else if (const QString word = result.trimmed().toLower(); word == u"0" || word == u"draw") {
        std::ignore = game.draw();
    }
}

class SgfReader {
public:
    SgfReader(const std::vector<sgf::Node>& nodes, const Rules& rules)
        : nodes_(nodes), rules_(rules) {
        while (mainNodes_ < std::ssize(nodes) && nodes[mainNodes_].parent == mainNodes_ - 1) {
            ++mainNodes_;
        }
    }

    FileResult<GameFile> read(std::optional<Mark> wishedStarter) {
        const auto start = readStart(wishedStarter);
        if (!start) {
            return std::unexpected(FileProblem{.cause = start.error(), .line = nodes_[0].line});
        }
        const sgf::Node& root = nodes_.front();
        game_ = *start;
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            places_.push_back(readNode(index));
        }
        for (const auto& [node, comment] : comments_) {
            written_.setComment(node, comment);
        }
        if (file_.warnings.empty()) {
            endAsResultSays(game_, root.value(u"RE").value_or(QString{}));
        }
        const auto text = [&](QStringView name) { return root.value(name).value_or(QString{}); };
        file_.record = Record::readyMade(game_, {plainText(text(u"PB")), plainText(text(u"PW"))});
        file_.record.startedAt = QDate::fromString(text(u"DT"), Qt::ISODate).startOfDay();
        cutShort_ += file_.record.tree.graft(written_, *start);
        if (cutShort_ > 0) {
            file_.warnings.push_back({FileFault::LinesCutShort, 0, QString::number(cutShort_)});
        }
        return std::move(file_);
    }

private:
    /// Where a node of the file has got to in the tree.
    struct Place {
        int move = MoveTree::root;
        std::size_t ply = 0;
    };

    /// From the nodes of the main line, up to its first move.
    Result<Game> readStart(std::optional<Mark> starter) {
        std::map<Cell, Mark> board;
        std::optional<Mark> firstMover;
        for (; setupNodes_ < mainNodes_ && !firstMover; ++setupNodes_) {
            const sgf::Node& node = nodes_[setupNodes_];
            if (const auto done = setUpFrom(node, rules_, board); !done) {
                return std::unexpected(done.error());
            }
            if (const auto player = node.value(u"PL")) {
                starter = player->toUpper() == u"W" ? Mark::O : Mark::X;
            }
            firstMover = moverIn(node);
        }
        Setup marks;
        for (const auto& [cell, mark] : board) {
            marks.push_back({cell, mark});
        }
        return Game::setUp(rules_, marks, firstMover ? firstMover : starter);
    }

    /// Nothing for a node that can't be played, and for all that follow it.
    std::optional<Place> readNode(int index) {
        const sgf::Node& node = nodes_[index];
        auto place = node.parent == MoveTree::root ? Place{} : places_[node.parent];
        if (!place) {
            return std::nullopt;
        }
        const bool isMain = index < mainNodes_;
        const auto mover = moverIn(node);
        const QString point = node.value(mover == Mark::X ? u"B" : u"W").value_or(QString{});
        const bool isInTurn = !mover || (mover == game_.moverOf(place->ply) && !point.isEmpty());
        if (!isInTurn || (setsUp(node) && index >= setupNodes_)) {
            if (isMain) {
                file_.warnings.push_back({FileFault::OutOfTurn, node.line});
            } else {
                ++cutShort_;
            }
            return std::nullopt;
        }
        if (mover) {
            const Cell cell = cellAtPoint(point, rules_);
            if (const auto played = isMain ? game_.play(cell) : cell; !played) {
                file_.warnings.push_back(
                    {BadMove{place->ply, point.toStdString(), played.error()}, node.line});
                return std::nullopt;
            }
            place = Place{written_.append(place->move, cell), place->ply + 1};
        }
        if (const auto comment = node.value(u"C")) {
            comments_[place->move] += *comment + u'\n';
        }
        return place;
    }

    const std::vector<sgf::Node>& nodes_;
    Rules rules_;
    int mainNodes_ = 0;
    int setupNodes_ = 0;
    std::vector<std::optional<Place>> places_;
    MoveTree written_;
    std::map<int, QString> comments_;
    int cutShort_ = 0;
    Game game_;
    GameFile file_;
};

} // namespace

FileResult<GameFile> parseSgf(const QByteArray& bytes, const QString& text,
                              const RuleWishes& wishes) {
    const auto document = sgf::parse(inDeclaredEncoding(bytes, text));
    if (!document) {
        return std::unexpected(document.error());
    }
    const sgf::Node& root = document->nodes.front();
    const auto rules = rulesOfRoot(root, wishes);
    if (!rules) {
        return std::unexpected(FileProblem{.cause = rules.error(), .line = root.line});
    }
    auto file = SgfReader{document->nodes, *rules}.read(wishes.starter);
    if (file && document->hasMoreGames) {
        file->warnings.push_back({FileFault::FirstOfSeveral});
    }
    return file;
}

} // namespace gato
