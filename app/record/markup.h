#pragma once

#include "record/code_table.h"
#include "record/move_tree.h"

#include <gato/rules.h>

#include <map>
#include <optional>

namespace gato {

// Labels, marks and judgements of moves, which a tree holds as SGF's properties.

/// What can be put on a cell.
enum class Markup { Label, Triangle, Square, Circle, Cross };

/// How good a move is said to be.
enum class Praise { None, Good, Brilliant, Bad, Blunder, Interesting, Doubtful };

template <>
inline constexpr auto codeTable<Markup> = codes<Markup>({
    {Markup::Label, u"label"},
    {Markup::Triangle, u"triangle"},
    {Markup::Square, u"square"},
    {Markup::Circle, u"circle"},
    {Markup::Cross, u"cross"},
});

template <>
inline constexpr auto codeTable<Praise> = codes<Praise>({
    {Praise::None, u""},
    {Praise::Good, u"!"},
    {Praise::Brilliant, u"!!"},
    {Praise::Bad, u"?"},
    {Praise::Blunder, u"??"},
    {Praise::Interesting, u"!?"},
    {Praise::Doubtful, u"?!"},
});

/// Two letters, for the column and then the row from the top.
QString pointOf(Cell cell, const Rules& rules);
/// Off the board, if `point` is not two letters.
Cell cellAtPoint(const QString& point, const Rules& rules);
/// Those of a point, or of a rectangle such as `aa:cc`; none if it is off the board.
std::vector<Cell> cellsAtPoints(const QString& points, const Rules& rules);

/// Its name in Properties.
QString propertyOf(Markup markup);
/// The character that stands for it; a letter for a label.
QString signOf(Markup markup);

/// What is written on each cell after the move `node`. A move that could come next brings a label
/// that it has on its own cell, since libraries name their branches so too.
std::map<Cell, QString> markupAt(const MoveTree& tree, int node, const Rules& rules);
/// Takes off what `cell` has, and puts `markup` there unless it was that. A label gets the first
/// letter that is free.
void toggleMarkup(MoveTree& tree, int node, Cell cell, Markup markup, const Rules& rules);

Praise praiseOf(const MoveTree& tree, int node);
void setPraise(MoveTree& tree, int node, Praise praise);

} // namespace gato
