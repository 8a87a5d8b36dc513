#include "formats/sgf_format.h"

#include "formats/psq_format.h"
#include "formats/sgf_syntax.h"
#include "record/branches.h"
#include "record/codes.h"

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QString colourOf(Mark mark) {
    return mark == Mark::X ? u"B"_s : u"W"_s;
}

QString pointOf(Cell cell, const Rules& rules) {
    return sgf::quoted(QString{QChar{'a' + cell.column}} +
                       QChar{'a' + rules.height() - 1 - cell.row});
}

/// Nothing where `value` is empty.
QString property(const QString& name, const QString& value) {
    return value.isEmpty() ? QString{} : name + sgf::quoted(value);
}

// Other programs know only five in a row.
QString ruleNameOf(const Rules& rules) {
    return rules.isGomoku() ? leagueOf(rules) : codeOf(rules);
}

QString resultCodeOf(const Game& game) {
    const auto winner = game.winner();
    if (!winner) {
        return game.isOver() ? u"0"_s : QString{};
    }
    static const std::map<Ending, QString> causes{{Ending::Line, {}},
                                                  {Ending::Resigned, u"R"_s},
                                                  {Ending::Time, u"T"_s},
                                                  {Ending::Foul, u"F"_s}};
    return colourOf(*winner) + u'+' + causes.at(*game.ending());
}

QString timeLimitsOf(const std::optional<Clock>& clock) {
    return clock ? property(u"TM"_s, QString::number(clock->each().count())) +
                       property(u"OT"_s, u"%1 fischer"_s.arg(clock->increment().count()))
                 : QString{};
}

QString rootOf(const Record& record) {
    const Game& game = record.game;
    const Rules& rules = game.rules();
    QString size = QString::number(rules.width());
    if (rules.height() != rules.width()) {
        size += u':' + QString::number(rules.height());
    }
    QString root = u";FF[4]GM[4]CA[UTF-8]AP[Gato:" GATO_VERSION "]"_s + property(u"SZ"_s, size) +
                   property(u"RU"_s, ruleNameOf(rules)) +
                   property(u"PB"_s, record.holder(Mark::X).name) +
                   property(u"PW"_s, record.holder(Mark::O).name) +
                   property(u"DT"_s, record.startedAt.toLocalTime().date().toString(Qt::ISODate)) +
                   property(u"RE"_s, resultCodeOf(game)) + timeLimitsOf(record.terms.clock);
    for (const Mark mark : {Mark::X, Mark::O}) {
        QString points;
        for (const PlacedMark& placed : game.setup()) {
            points += placed.mark == mark ? pointOf(placed.cell, rules) : QString{};
        }
        root += points.isEmpty() ? QString{} : u'A' + colourOf(mark) + points;
    }
    if (!game.setup().empty() || game.starter() != Mark::X) {
        root += property(u"PL"_s, colourOf(game.starter()));
    }
    return root + property(u"C"_s, record.tree.commentOn(MoveTree::root));
}

class SgfTreeWriter {
public:
    SgfTreeWriter(const Game& game, MoveTree tree)
        : game_(game), tree_(std::move(tree)), mainEnd_(tree_.add(game.moves())),
          branches_(tree_, game.moves()) {}

    /// Adds all that follows `node`, which was the move before `ply`.
    void writeAfter(int node, std::size_t ply, QString& text) const {
        const std::vector<int>& next = branches_.after(node);
        // The first branch is the main line, so an empty one ends it before moves that were tried.
        const bool endsMainLine = node == mainEnd_ && !next.empty();
        const bool forks = endsMainLine || next.size() > 1;
        text += endsMainLine ? u"\n(;)"_s : QString{};
        for (const int move : next) {
            text += (forks ? u"\n(;"_s : u";"_s) + colourOf(game_.moverOf(ply)) +
                    pointOf(tree_.nodes()[move].cell, game_.rules()) +
                    property(u"C"_s, tree_.commentOn(move));
            writeAfter(move, ply + 1, text);
            text += forks ? u")"_s : QString{};
        }
    }

private:
    const Game& game_;
    MoveTree tree_;
    int mainEnd_;
    Branches branches_;
};

} // namespace

QByteArray sgfBytes(const Record& record) {
    QString text = u'(' + rootOf(record) + u'\n';
    SgfTreeWriter{record.game, record.tree}.writeAfter(MoveTree::root, 0, text);
    return (text + u")\n"_s).toUtf8();
}

} // namespace gato
