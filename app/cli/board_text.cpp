#include "cli/board_text.h"

#include "record/codes.h"

#include <algorithm>

namespace gato::cli {

using namespace Qt::StringLiterals;

namespace {

enum class Layout {
    Ruled,   ///< Each cell in a box.
    Spaced,  ///< Three characters to a cell.
    Compact, ///< Two to a cell, so that 26 columns fit a terminal and look square.
};

Layout layoutOf(const Rules& rules) {
    constexpr int largestRuledSide = 5;
    constexpr int widestSpacedBoard = 12;
    if (!rules.gravity() && std::max(rules.width(), rules.height()) <= largestRuledSide) {
        return Layout::Ruled;
    }
    return rules.width() <= widestSpacedBoard ? Layout::Spaced : Layout::Compact;
}

/// One character of the board, perhaps styled, and the brackets round it.
struct Glyph {
    QString text;
    QChar before = u' ';
    QChar after = u' ';
};

class Drawing {
public:
    Drawing(const Console& console, const Game& game, std::optional<Cell> suggested)
        : console_(console), game_(game), rules_(game.rules()), suggested_(suggested),
          layout_(layoutOf(rules_)), isFramed_(layout_ == Layout::Ruled || rules_.gravity()) {}

    [[nodiscard]] QString text() const {
        const bool isRuled = layout_ == Layout::Ruled;
        QStringList lines{QString{}, letters()};
        for (int row = rules_.height() - 1; row >= 0; --row) {
            if (isRuled) {
                lines += rule(row == rules_.height() - 1 ? u"┌┬┐" : u"├┼┤");
            }
            lines += rowText(row);
        }
        if (isFramed_) {
            lines += rule(u"└┴┘");
        }
        if (rules_.gravity() && layout_ == Layout::Spaced) {
            lines += columnNumbers();
        } else if (layout_ == Layout::Compact) {
            lines += letters();
        }
        return lines.join(u'\n') + u"\n\n"_s;
    }

private:
    static constexpr int labelWidth = 3;

    [[nodiscard]] int pitch() const {
        return layout_ == Layout::Ruled ? 4 : layout_ == Layout::Spaced ? 3 : 2;
    }

    [[nodiscard]] Glyph glyphOf(Cell cell) const {
        const auto mark = game_.at(cell);
        if (game_.foulAt(cell)) {
            return {u"#"_s};
        }
        if (!mark) {
            const bool isNumbered = layout_ == Layout::Ruled && rules_.cellCount() <= 9;
            return {cell == suggested_ ? console_.bold(u"*"_s)
                    : isNumbered       ? console_.faint(QString::number(rules_.indexOf(cell) + 1))
                    : layout_ == Layout::Ruled ? u" "_s
                                               : console_.faint(u"·"_s)};
        }
        if (std::ranges::count(game_.line(), cell) > 0) {
            return {console_.inColourOf(*mark, codeOf(*mark), true), u'[', u']'};
        }
        const QString letter = console_.inColourOf(*mark, codeOf(*mark));
        const bool isLast = !game_.moves().empty() && game_.moves().back() == cell;
        return isLast ? Glyph{letter, u'(', u')'} : Glyph{letter};
    }

    [[nodiscard]] QString gapBetween(QChar after, QChar before) const {
        if (layout_ != Layout::Compact) {
            return after + (layout_ == Layout::Ruled ? console_.faint(u"│"_s) : QString{}) + before;
        }
        // Neighbours share one gap, so a line across reads [X X X].
        return after == u' ' ? before : before == u' ' ? after : QChar{u' '};
    }

    [[nodiscard]] QString rowText(int row) const {
        const QString label = QString::number(row + 1);
        const QString side = isFramed_ ? console_.faint(u"│"_s) : QString{};
        QString line = label.rightJustified(labelWidth) + u' ' + side;
        QChar after;
        for (int column = 0; column < rules_.width(); ++column) {
            const Glyph glyph = glyphOf({column, row});
            line += (column == 0 ? glyph.before : gapBetween(after, glyph.before)) + glyph.text;
            after = glyph.after;
        }
        if (layout_ == Layout::Compact) {
            return line + after + side + u' ' + label;
        }
        return isFramed_ || after != u' ' ? line + after + side : line;
    }

    /// `joints` are those at the left, in the middle and at the right.
    [[nodiscard]] QString rule(QStringView joints) const {
        const int length = rules_.width() * pitch() + 3 - pitch();
        QString line{length, u'─'};
        for (int at = pitch() - 1; layout_ == Layout::Ruled && at < length; at += pitch()) {
            line[at] = joints[1];
        }
        return QString{labelWidth + 1, u' '} + console_.faint(joints[0] + line + joints[2]);
    }

    template <typename Label>
    [[nodiscard]] QString columnLabels(Label labelOf) const {
        const int firstCell = labelWidth + (isFramed_ ? 3 : 2);
        QString line{firstCell + 1 - pitch(), u' '};
        for (int column = 0; column < rules_.width(); ++column) {
            line += labelOf(column).rightJustified(pitch());
        }
        return line;
    }

    [[nodiscard]] QString letters() const {
        return columnLabels([](int column) { return codeOf(Cell{column, 0}).left(1); });
    }

    [[nodiscard]] QString columnNumbers() const {
        return columnLabels([](int column) { return QString::number(column + 1); });
    }

    const Console& console_;
    const Game& game_;
    const Rules& rules_;
    std::optional<Cell> suggested_;
    Layout layout_;
    bool isFramed_;
};

} // namespace

QString boardText(const Console& console, const Game& game, std::optional<Cell> suggested) {
    return Drawing{console, game, suggested}.text();
}

} // namespace gato::cli
