#include "service/page/board_view.h"

#include "record/board_style.h"
#include "record/codes.h"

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

QString classesOf(const Game& game, const BoardNotes& notes, Cell cell) {
    QString classes = u"cell"_s;
    if (!game.moves().empty() && game.moves().back() == cell) {
        classes += u" last";
    }
    if (holds(game.line(), cell)) {
        classes += u" in-line";
    }
    if (notes.advice && notes.advice->move == cell) {
        classes += u" hinted";
    } else if (holds(notes.lookAt, cell)) {
        classes += u" about";
    }
    if (notes.foul && holds(notes.foul->marks, cell)) {
        classes += u" in-foul";
    }
    if (notes.slip == cell) {
        classes += u" slip";
    }
    return classes;
}

/// A sign over a cell: the number of its move, its outcome, or a dot where the tree goes on.
struct Sign {
    QString text;
    QString kind;
    QString spoken = {};
};

std::map<Cell, Sign> signsOf(const Game& game, const BoardNotes& notes, const Wording& words) {
    std::map<Cell, Sign> signs;
    const std::size_t moves = game.moves().size();
    for (std::size_t ply = 0; ply < moves; ++ply) {
        if (const std::size_t number = notes.numberOf(ply, moves); number > 0) {
            signs[game.moves()[ply]] = {QString::number(number),
                                        notes.isGhost(ply, moves) ? u"shown"_s : u"count"_s};
        }
    }
    for (const Cell cell : notes.branches) {
        signs[cell] = {u"•"_s, u"branch"_s};
    }
    for (const auto& [cell, text] : notes.markup) {
        signs[cell] = {text, text.size() > 1 ? u"markup long"_s : u"markup"_s, text};
    }
    for (const auto& [cell, outcome] : notes.outcomes) {
        signs[cell] = {signOf(outcome), codeOf(outcome.value), words.outcome(outcome)};
    }
    return signs;
}

QJsonArray threatsView(const BoardNotes& notes, Cell cell) {
    QJsonArray threats;
    for (const Threat& threat : notes.threats) {
        if (threat.cell == cell) {
            threats.append(
                QJsonObject{{u"whose"_s, codeOf(threat.mark)}, {u"isWaiting"_s, threat.isWaiting}});
        }
    }
    return threats;
}

QJsonArray cellsView(const Game& game, bool playable, const BoardNotes& notes,
                     const Wording& words) {
    const Rules& rules = game.rules();
    const QString ghost = playable ? codeOf(*game.turn()) : QString{};
    const auto signs = signsOf(game, notes, words);
    QJsonArray cells;
    for (int index = 0; index < rules.cellCount(); ++index) {
        const Cell cell = rules.cellAt(index);
        const int move = rules.gravity() ? cell.column + 1 : index + 1;
        QJsonObject view{{u"move"_s, move},
                         {u"classes"_s, classesOf(game, notes, cell)},
                         {u"name"_s, words.cell(game, cell)}};
        if (const auto mark = game.at(cell)) {
            view[u"mark"] = codeOf(*mark);
            view[u"shape"] = words.mark(*mark, game.rules());
            view[u"fall"] = rules.height() - cell.row;
        } else {
            view[u"number"] = isNumbered(rules);
            if (holds(game.forbidden(), cell)) {
                view[u"isForbidden"] = true;
            }
            view[u"ghost"] = game.check(cell) ? ghost : QString{};
            if (notes.slip && notes.advice->move == cell) {
                view[u"ghost"] = codeOf(*game.at(*notes.slip));
            }
        }
        if (const QJsonArray threats = threatsView(notes, cell); !threats.isEmpty()) {
            view[u"threatened"] = QJsonObject{{u"by"_s, threats}};
        }
        if (rules.gravity() && (notes.isMarking || (notes.isSetUp && game.at(cell)))) {
            view[u"move"] = codeOf(cell);
        }
        if (const auto sign = signs.find(cell); sign != signs.end()) {
            const auto& [text, kind, spoken] = sign->second;
            view[u"sign"] =
                QJsonObject{{u"text"_s, text}, {u"kind"_s, kind}, {u"spoken"_s, spoken}};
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
        {u"mark"_s, codeOf(*game.at(game.line().front()))},
        {u"from"_s, point(game.line().front())},
        {u"to"_s, point(game.line().back())},
        {u"extent"_s, u"%1 %2"_s.arg(2 * game.rules().width()).arg(2 * game.rules().height())}};
}

} // namespace

QJsonObject boardView(const BoardScene& scene, const Wording& words) {
    const auto& [game, playable, notes] = scene;
    const Rules& rules = game.rules();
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
            {u"cells"_s, cellsView(game, playable, notes, words)},
            {u"strike"_s, strikeView(game)}};
}

QJsonObject miniBoardView(const Game& game) {
    const Rules& rules = game.rules();
    QJsonArray marks;
    for (int index = 0; index < rules.cellCount(); ++index) {
        if (const Cell cell = rules.cellAt(index); game.at(cell)) {
            marks.append(QJsonObject{
                {u"x"_s, cell.column},
                {u"y"_s, rules.height() - 1 - cell.row},
                {u"whose"_s, codeOf(*game.at(cell))},
                {u"isLit"_s, holds(game.line(), cell) ||
                                 (!game.moves().empty() && game.moves().back() == cell)}});
        }
    }
    return {{u"look"_s, codeOf(styleOf(rules))},
            {u"columns"_s, rules.width()},
            {u"rows"_s, rules.height()},
            {u"marks"_s, marks}};
}

} // namespace gato::service
