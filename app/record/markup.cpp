#include "record/markup.h"

#include "record/plain_text.h"

#include <algorithm>
#include <array>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

struct PraiseProperty {
    Praise praise;
    QStringView name;
    QStringView value;
};

// Those with a 2 come first, as any other value is the milder one.
constexpr std::array<PraiseProperty, 6> praiseProperties{{
    {Praise::Brilliant, u"TE", u"2"},
    {Praise::Blunder, u"BM", u"2"},
    {Praise::Good, u"TE", u"1"},
    {Praise::Bad, u"BM", u"1"},
    {Praise::Interesting, u"IT", u""},
    {Praise::Doubtful, u"DO", u""},
}};

struct Placed {
    Markup markup;
    QString text;
};

std::map<Cell, Placed> placedIn(const Properties& properties, const Rules& rules) {
    std::map<Cell, Placed> found;
    for (const auto& [markup, code] : codeTable<Markup>) {
        const bool isLabel = markup == Markup::Label;
        for (const QString& value : properties.value(propertyOf(markup))) {
            const QString text = isLabel ? plainText(value.section(u':', 1)) : signOf(markup);
            for (const Cell cell :
                 cellsAtPoints(isLabel ? value.section(u':', 0, 0) : value, rules)) {
                found.try_emplace(cell, markup, text);
            }
        }
    }
    return found;
}

QString freeLetter(const std::map<Cell, Placed>& placed) {
    QChar letter = u'A';
    while (
        letter < u'Z' &&
        std::ranges::any_of(placed, [&](const auto& one) { return one.second.text == letter; })) {
        letter = QChar{letter.unicode() + 1};
    }
    return letter;
}

} // namespace

QString pointOf(Cell cell, const Rules& rules) {
    return QString{QChar{'a' + cell.column}} + QChar{'a' + rules.height() - 1 - cell.row};
}

Cell cellAtPoint(const QString& point, const Rules& rules) {
    const QString letters = point.trimmed().toLower();
    if (letters.size() != 2) {
        return {-1, -1};
    }
    return {letters[0].unicode() - 'a', rules.height() - 1 - (letters[1].unicode() - 'a')};
}

std::vector<Cell> cellsAtPoints(const QString& points, const Rules& rules) {
    const Cell from = cellAtPoint(points.section(u':', 0, 0), rules);
    const Cell to = cellAtPoint(points.section(u':', -1), rules);
    std::vector<Cell> cells;
    for (int column = from.column;
         rules.contains(from) && rules.contains(to) && column <= to.column; ++column) {
        for (int row = to.row; row <= from.row; ++row) {
            cells.push_back({column, row});
        }
    }
    return cells;
}

QString propertyOf(Markup markup) {
    static const QStringList names{u"LB"_s, u"TR"_s, u"SQ"_s, u"CR"_s, u"MA"_s};
    return names[static_cast<int>(markup)];
}

QString signOf(Markup markup) {
    return u"A△□○✕"_s.at(static_cast<int>(markup));
}

std::map<Cell, QString> markupAt(const MoveTree& tree, int node, const Rules& rules) {
    std::map<Cell, QString> written;
    for (const auto& [cell, placed] : placedIn(tree.propertiesOf(node), rules)) {
        written[cell] = placed.text;
    }
    for (const MoveTree::Node& next : tree.nodes()) {
        if (next.parent == node && !next.properties.isEmpty()) {
            const auto placed = placedIn(next.properties, rules);
            if (const auto own = placed.find(next.cell);
                own != placed.end() && own->second.markup == Markup::Label) {
                written.try_emplace(next.cell, own->second.text);
            }
        }
    }
    return written;
}

void toggleMarkup(MoveTree& tree, int node, Cell cell, Markup markup, const Rules& rules) {
    auto placed = placedIn(tree.propertiesOf(node), rules);
    if (const auto old = placed.extract(cell); !old || old.mapped().markup != markup) {
        placed.emplace(cell, Placed{markup, freeLetter(placed)});
    }
    for (const auto& [kind, code] : codeTable<Markup>) {
        QStringList values;
        for (const auto& [where, one] : placed) {
            if (one.markup == kind) {
                values +=
                    pointOf(where, rules) + (kind == Markup::Label ? u':' + one.text : QString{});
            }
        }
        tree.setProperty(node, propertyOf(kind), values);
    }
}

Praise praiseOf(const MoveTree& tree, int node) {
    for (const auto& [praise, name, value] : praiseProperties) {
        const QStringList values = tree.propertiesOf(node).value(name.toString());
        if (!values.isEmpty() && (value != u"2" || values.front() == value)) {
            return praise;
        }
    }
    return Praise::None;
}

void setPraise(MoveTree& tree, int node, Praise praise) {
    for (const PraiseProperty& any : praiseProperties) {
        tree.setProperty(node, any.name.toString(), {});
    }
    if (const auto found = std::ranges::find(praiseProperties, praise, &PraiseProperty::praise);
        found != praiseProperties.end()) {
        tree.setProperty(node, found->name.toString(), {found->value.toString()});
    }
}

} // namespace gato
