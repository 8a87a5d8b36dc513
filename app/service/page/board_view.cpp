#include "service/page/page_view.h"

#include "formats/codes.h"

#include <QJsonArray>

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

bool isNumbered(const Rules& rules) {
    return rules.width() == 3 && rules.height() == 3;
}

bool holds(const std::vector<Cell>& cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
}

QString classesOf(const PageFacts& facts, Cell cell) {
    const Game& game = facts.state.game();
    QString classes = u"cell"_s;
    if (!game.moves().empty() && game.moves().back() == cell) {
        classes += u" last";
    }
    if (holds(game.line(), cell)) {
        classes += u" in-line";
    }
    if (facts.hint && facts.hint->move == cell) {
        classes += u" hinted";
    } else if (facts.hint && holds(facts.hint->cells, cell)) {
        classes += u" about";
    }
    return classes;
}

QJsonArray cellsView(const PageFacts& facts) {
    const Game& game = facts.state.game();
    const Rules& rules = game.rules();
    const QString ghost = facts.state.isTurnOf(facts.viewer) ? codeOf(*game.turn()) : QString{};
    QJsonArray cells;
    for (int index = 0; index < rules.cellCount(); ++index) {
        const Cell cell = rules.cellAt(index);
        const int move = rules.gravity() ? cell.column + 1 : index + 1;
        QJsonObject view{{u"move"_s, move},
                         {u"classes"_s, classesOf(facts, cell)},
                         {u"name"_s, facts.words.cell(game, cell)}};
        if (const auto mark = game.at(cell)) {
            view[u"mark"] = codeOf(*mark);
            view[u"shape"] = facts.words.mark(*mark);
            view[u"fall"] = rules.height() - cell.row;
        } else {
            view[u"number"] = isNumbered(rules);
            view[u"ghost"] = game.check(cell) ? ghost : QString{};
        }
        cells.append(view);
    }
    return cells;
}

// In half cells from the top left, so that the middle of a cell is a whole number.
QJsonValue strikeView(const Game& game) {
    if (game.line().empty()) {
        return false;
    }
    const auto point = [&](Cell cell) {
        return u"%1 %2"_s.arg(2 * cell.column + 1).arg(2 * (game.rules().height() - cell.row) - 1);
    };
    return QJsonObject{
        {u"from"_s, point(game.line().front())},
        {u"to"_s, point(game.line().back())},
        {u"extent"_s, u"%1 %2"_s.arg(2 * game.rules().width()).arg(2 * game.rules().height())}};
}

} // namespace

QJsonArray movesView(const PageFacts& facts) {
    const Record& record = facts.state.record;
    const auto path = record.tree.pathOf(record.game.moves());
    QJsonArray moves;
    for (std::size_t ply = 0; ply < path.size(); ++ply) {
        const Player* mover = findPlayer(record.lineup, record.tree.nodes()[path[ply]].by);
        moves.append(QJsonObject{{u"shape"_s, facts.words.mark(record.game.moverOf(ply))},
                                 {u"cell"_s, codeOf(record.game.moves()[ply])},
                                 {u"own"_s, mover && facts.viewer.actsFor(*mover)}});
    }
    return moves;
}

QJsonObject boardView(const PageFacts& facts) {
    const Rules& rules = facts.state.rules();
    QJsonArray letters;
    for (int column = 0; column < rules.width(); ++column) {
        letters.append(codeOf(Cell{column, 0}).left(1));
    }
    QJsonArray rowNumbers;
    for (int row = rules.height(); row > 0; --row) {
        rowNumbers.append(row);
    }
    return {{u"columns"_s, rules.width()},
            {u"rows"_s, rules.height()},
            {u"digitKeys"_s, rules.gravity() ? rules.width() <= 9 : isNumbered(rules)},
            {u"letters"_s, letters},
            {u"rowNumbers"_s, rowNumbers},
            {u"cells"_s, cellsView(facts)},
            {u"strike"_s, strikeView(facts.state.game())}};
}

} // namespace gato::service
