#include "formats/diagram.h"

#include <QRegularExpression>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

/// A board has at most 26 rows, each perhaps with a rule under it.
constexpr qsizetype mostLines = 100;
constexpr qsizetype longestLine = 500;

QRegularExpression ignoringCase(const QString& pattern) {
    return QRegularExpression{pattern, QRegularExpression::CaseInsensitiveOption};
}

/// A title, a caption, a rule or a line of coordinates.
bool isBesideRows(const QString& line) {
    static const auto words = ignoringCase(uR"((?=\pL*[^\PLxoa-f])\pL{3})"_s);
    static const auto rule =
        ignoringCase(uR"(^(?=.*(?:─|[+|]-{2}|-{2}[+|]|-{5}$))[-+=|\s─-╿]+$)"_s);
    static const auto coordinates = ignoringCase(uR"(^[\s|]*(?:a[\s|]*b[a-z\s|]*|\d[\d\s]*)$)"_s);
    return line.trimmed().isEmpty() || line.contains(words) || line.contains(rule) ||
           line.contains(coordinates);
}

/// Takes off each row's number, and the frame if every row has one.
QStringList unframed(QStringList lines) {
    static const QRegularExpression framed{uR"(^\s*\d*\s*\|(.*\S.*\S.*|.*\|.*)\|\s*\d*\s*$)"_s};
    static const QRegularExpression numbers{uR"(^\s*\d+\s+(?=[^\s|])|(?<=[^\s|])\s+\d+\s*$)"_s};
    const bool isFramed =
        std::ranges::all_of(lines, [](const QString& line) { return line.contains(framed); });
    for (QString& line : lines) {
        if (isFramed) {
            line = framed.match(line).captured(1);
        } else if (!line.contains(u'|')) {
            line.remove(numbers);
        }
    }
    return lines;
}

/// A board from a chat, in letters and dots.
QString withoutEmoji(QString text) {
    static const QRegularExpression x{u"🔴|❌|✖|🟥"_s};
    static const QRegularExpression o{u"🟡|⭕|🟨"_s};
    static const QRegularExpression empty{u"⚪|⚫|⬜|⬛|◻|◼|▫|▪|🔲|🔳|🟦"_s};
    static const QRegularExpression styling{uR"([\x{FE0F}\x{20E3}])"_s};
    if (text.contains(x) || text.contains(o)) {
        text.remove(styling).replace(x, u"x"_s).replace(o, u"o"_s).replace(empty, u"."_s);
    }
    return text;
}

/// One character for each cell, and `.` for an empty one.
QString cellsOf(const QString& line) {
    static const QRegularExpression padding{uR"([\s,;()\[\]"'])"_s};
    static const QRegularExpression empty{uR"([-_+*·•])"_s};
    QString cells;
    if (line.contains(u'|')) {
        for (QString box : line.split(u'|')) {
            box.remove(padding);
            cells += box.isEmpty() || box.toInt() > 0 ? u"."_s : box;
        }
    } else {
        cells = QString{line}.remove(padding);
    }
    return cells.replace(empty, u"."_s).replace(u'×', u'x').replace(u'○', u'o');
}

bool looksLikeRow(const QString& cells) {
    static const auto row = ignoringCase(uR"(^(?=.*[xo.])[xo.a-f]{2,}$)"_s);
    return cells.contains(row);
}

Result<Rules> rulesOfSize(int width, int height, const RuleWishes& wishes) {
    for (const auto name : Rules::presetNames()) {
        if (const Rules preset = *Rules::preset(name);
            preset.width() == width && preset.height() == height && preset.players() == 2) {
            return wishes.over(preset.options());
        }
    }
    return wishes.over({.width = width, .height = height});
}

std::optional<Mark> moverNamedIn(const QString& text) {
    static const auto caption = ignoringCase(uR"(\b([xoa-f]) to (?:move|play))"_s);
    return parseMark(caption.match(text).captured(1).toStdString());
}

/// A set-up holds no line, so a finished game is set up without one mark, which is then played.
Result<Game> finishedGame(const Rules& rules, const Setup& marks) {
    for (const PlacedMark& last : marks) {
        Setup before = marks;
        std::erase(before, last);
        if (auto game = Game::setUp(rules, before, last.mark); game && game->play(last.cell)) {
            return game;
        }
    }
    return std::unexpected(Error::LineInSetup);
}

Result<Game> positionOf(const QStringList& rows, const RuleWishes& wishes,
                        std::optional<Mark> mover) {
    const auto rules =
        rulesOfSize(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), wishes);
    const auto marks =
        rules ? parseSetup(*rules, rows.join(u'/').toStdString()) : std::unexpected(rules.error());
    if (!marks) {
        return std::unexpected(marks.error());
    }
    const auto game = Game::setUp(*rules, *marks, mover);
    return !game && game.error() == Error::LineInSetup ? finishedGame(*rules, *marks) : game;
}

} // namespace

std::optional<FileResult<GameFile>> parseDiagram(const QString& text, const RuleWishes& wishes) {
    static const QRegularExpression rowEnd{uR"(\n|(?<=[xoXO.])\s*/\s*(?=[xoXO.]))"_s};
    if (text.size() > mostLines * longestLine) {
        return std::nullopt;
    }
    QStringList lines = withoutEmoji(text).replace(u'│', u'|').split(rowEnd, Qt::SkipEmptyParts);
    const auto isTooLong = [](const QString& line) { return line.size() > longestLine; };
    if (lines.size() > mostLines || std::ranges::any_of(lines, isTooLong)) {
        return std::nullopt;
    }
    lines.removeIf(isBesideRows);
    QStringList rows = unframed(lines);
    std::ranges::transform(rows, rows.begin(), cellsOf);
    const auto plainRows = std::ranges::count_if(rows, looksLikeRow);
    if (plainRows < 2 || plainRows * 2 < rows.size()) {
        return std::nullopt;
    }
    const auto game =
        positionOf(rows, wishes, wishes.starter ? wishes.starter : moverNamedIn(text));
    if (!game) {
        return std::unexpected(FileProblem{.cause = game.error()});
    }
    return GameFile{Record::readyMade(*game)};
}

} // namespace gato
