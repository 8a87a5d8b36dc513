#include "formats/sgf_format.h"
#include "formats/sgf_header.h"
#include "record/markup.h"

#include <algorithm>
#include <map>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

bool setsUp(const sgf::Node& node) {
    return std::ranges::any_of(std::array{u"AB", u"AW", u"AE"}, [&](const char16_t* name) {
        return !node.value(name).value_or(QString{}).isEmpty();
    });
}

std::optional<Mark> moverIn(const sgf::Node& node) {
    if (node.value(u"B")) {
        return Mark::X;
    }
    return node.value(u"W") ? std::optional{Mark::O} : std::nullopt;
}

/// Puts on `board` what `node` sets up.
Result<void> setUpFrom(const sgf::Node& node, const Rules& rules, std::map<Cell, Mark>& board) {
    for (const auto& [name, values] : node.properties) {
        for (const QString& value :
             name == u"AB" || name == u"AW" || name == u"AE" ? values : QStringList{}) {
            const std::vector<Cell> cells = cellsAtPoints(value, rules);
            if (cells.empty() && !value.trimmed().isEmpty()) {
                return std::unexpected(Error::OffBoard);
            }
            for (const Cell cell : cells) {
                if (name == u"AE") {
                    board.erase(cell);
                } else {
                    board[cell] = name == u"AB" ? Mark::X : Mark::O;
                }
            }
        }
    }
    return {};
}

std::span<const sgf::Node> mainLineOf(const std::vector<sgf::Node>& nodes) {
    int count = 0;
    while (count < std::ssize(nodes) && nodes[count].parent == count - 1) {
        ++count;
    }
    return std::span{nodes}.first(count);
}

class SgfReader {
public:
    SgfReader(const std::vector<sgf::Node>& nodes, const sgf::Header& header, const Rules& rules)
        : nodes_(nodes), header_(header), rules_(rules),
          mainNodes_(static_cast<int>(mainLineOf(nodes).size())) {
        for (int index = 0; index < mainNodes_; ++index) {
            lastMainMove_ = moverIn(nodes[index]) && !passes(nodes[index]) ? index : lastMainMove_;
        }
    }

    FileResult<GameFile> read(std::optional<Mark> wishedStarter) {
        const auto start = readStart(wishedStarter);
        if (!start) {
            return std::unexpected(FileProblem{.cause = start.error(), .line = nodes_[0].line});
        }
        game_ = *start;
        for (int index = 0; index < std::ssize(nodes_); ++index) {
            places_.push_back(readNode(index));
        }
        for (const auto& [move, notes] : notes_) {
            written_.setComment(move, notes.comment);
            for (const auto& [name, values] : notes.properties.asKeyValueRange()) {
                written_.setProperty(move, name, values);
            }
        }
        // A game that was cut short did not end so.
        if (const auto result = header_.result(); result && file_.warnings.empty()) {
            endAsStated(game_, *result, file_.warnings);
        }
        file_.record = header_.recordOf(game_);
        dropWhatTheRecordHolds();
        cutShort_ += file_.record.tree.graft(written_, *start);
        if (cutShort_ > 0) {
            file_.warnings.push_back({FileFault::LinesCutShort, 0, QString::number(cutShort_)});
        }
        if (header_.isCaro()) {
            file_.warnings.push_back({FileFault::OtherLeague, 0, u"Caro"_s});
        }
        return std::move(file_);
    }

private:
    /// Where a node of the file has got to in the tree.
    struct Place {
        int move = MoveTree::root;
        std::size_t ply = 0;
    };
    struct Notes {
        QString comment;
        Properties properties;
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

    static QString pointIn(const sgf::Node& node) {
        return node.value(moverIn(node) == Mark::X ? u"B" : u"W").value_or(QString{});
    }

    [[nodiscard]] bool passes(const sgf::Node& node) const {
        const QString point = pointIn(node);
        return moverIn(node) && (point.isEmpty() ||
                                 (point == u"tt" && !rules_.contains(cellAtPoint(point, rules_))));
    }

    /// Nothing for a node that can't be played, and for all that follow it.
    std::optional<Place> readNode(int index) {
        const sgf::Node& node = nodes_[index];
        auto place = node.parent == MoveTree::root ? Place{} : places_[node.parent];
        const bool isMain = index < mainNodes_;
        // Some programs close a game with a pass, which says nothing.
        const auto mover = isMain && index > lastMainMove_ ? std::nullopt : moverIn(node);
        const bool isInTurn =
            !place || !mover || (mover == game_.moverOf(place->ply) && !passes(node));
        if (place && (!isInTurn || (setsUp(node) && index >= setupNodes_))) {
            if (isMain) {
                file_.warnings.push_back({FileFault::OutOfTurn, node.line});
            } else {
                ++cutShort_;
            }
            return std::nullopt;
        }
        if (place && mover) {
            place = play(index, *place);
        }
        if (place) {
            takeNotes(node, place->move);
        }
        return place;
    }

    std::optional<Place> play(int index, Place from) {
        const QString point = pointIn(nodes_[index]);
        const Cell cell = cellAtPoint(point, rules_);
        const auto played = index < mainNodes_ ? game_.play(cell) : cell;
        if (played) {
            return Place{written_.append(from.move, cell), from.ply + 1};
        }
        // A game that is lost by a foul may end with it. Nobody can play it, so it is marked.
        if (const auto stated = header_.result(); played.error() == Error::Forbidden &&
                                                  index == lastMainMove_ &&
                                                  (!stated || stated->winner == Mark::O)) {
            game_.forfeit(Mark::X, Ending::Foul).value();
            notes_[from.move].properties[propertyOf(Markup::Cross)] += point;
            return from;
        }
        file_.warnings.push_back(
            {BadMove{from.ply, point.toStdString(), played.error()}, nodes_[index].line});
        return std::nullopt;
    }

    void takeNotes(const sgf::Node& node, int move) {
        static const QStringList ofWholeGame =
            u"RE RU DT TM OT EV RO PC BR WR BT WT GN GC SO AN CP ON US"_s.split(u' ');
        for (const auto& [name, values] : node.properties) {
            if (name == u"C") {
                notes_[move].comment += values.front().trimmed() + u'\n';
            } else if (!sgf::Header::isOwn(name)) {
                notes_[ofWholeGame.contains(name) ? MoveTree::root : move].properties[name] +=
                    values;
            }
        }
    }

    // Or an ordinary game would seem to have notes.
    void dropWhatTheRecordHolds() {
        const Properties rewritten = headerPropertiesOf(file_.record);
        const Properties read = written_.propertiesOf(MoveTree::root);
        for (const auto& [name, values] : read.asKeyValueRange()) {
            const bool isRead = name == u"RE" && game_.isOver();
            if (isRead || rewritten.value(name) == values || values.join(QString{}).isEmpty()) {
                written_.setProperty(MoveTree::root, name, {});
            }
        }
    }

    const std::vector<sgf::Node>& nodes_;
    const sgf::Header& header_;
    Rules rules_;
    int mainNodes_;
    int lastMainMove_ = -1;
    int setupNodes_ = 0;
    std::vector<std::optional<Place>> places_;
    MoveTree written_;
    std::map<int, Notes> notes_;
    int cutShort_ = 0;
    Game game_;
    GameFile file_;
};

} // namespace

FileResult<GameFile> parseSgf(const QString& text, const RuleWishes& wishes) {
    const auto nodes = sgf::parse(text);
    if (!nodes) {
        return std::unexpected(nodes.error());
    }
    const sgf::Header header{mainLineOf(*nodes)};
    const auto rules = header.rules(wishes);
    return rules ? SgfReader{*nodes, header, *rules}.read(wishes.starter)
                 : std::unexpected(rules.error());
}

} // namespace gato
