#include "record/codes.h"

#include "record/rule_fields.h"

#include <QRegularExpression>

namespace gato {

using namespace Qt::StringLiterals;

QString codeOf(Mark mark) {
    return QChar::fromLatin1(letterOf(mark));
}

QString codeOf(Cell cell) {
    return QString::fromStdString(nameOf(cell));
}

QStringList codesOf(const std::vector<Cell>& cells) {
    QStringList codes;
    for (const Cell cell : cells) {
        codes.append(codeOf(cell));
    }
    return codes;
}

std::vector<Cell> parseCells(const Rules& rules, const QString& codes) {
    const Game bare{*Rules::make({.width = Rules::maxSide, .height = Rules::maxSide})};
    std::vector<Cell> cells;
    for (const QString& code : QString{codes}.replace(u',', u' ').split(u' ')) {
        if (const auto cell = parseMove(bare, code.toStdString()); cell && rules.contains(*cell)) {
            cells.push_back(*cell);
        }
    }
    return cells;
}

QString codeOf(const Rules& rules) {
    QString code =
        QString::asprintf("%dx%dk%dp%d", rules.width(), rules.height(), rules.k(), rules.players());
    for (const SwitchRule& rule : switchRules) {
        if (rules.options().*rule.field) {
            code += u'-' + QString{rule.key};
        }
    }
    return code;
}

std::optional<Rules> parseRulesCode(const QString& code) {
    static const QRegularExpression counts{uR"(^(\d+)x(\d+)k(\d+)p(\d+))"_s};
    const auto match = counts.match(code);
    RuleOptions options;
    int group = 0;
    for (const CountRule& rule : countRules) {
        rule.set(options, match.captured(++group).toInt());
    }
    for (const SwitchRule& rule : switchRules) {
        options.*rule.field = code.contains(u'-' + QString{rule.key});
    }
    const auto rules = Rules::make(options);
    return rules && codeOf(*rules) == code ? std::optional{*rules} : std::nullopt;
}

QStringList rowsOf(const Game& game) {
    QStringList rows;
    for (int row = game.rules().height() - 1; row >= 0; --row) {
        QString marks;
        for (int column = 0; column < game.rules().width(); ++column) {
            const auto mark = game.at({column, row});
            marks += QChar::fromLatin1(mark ? letterOf(*mark) : '.');
        }
        rows.append(marks);
    }
    return rows;
}

Result<Game> parsePosition(const Rules& rules, const std::optional<QString>& rows,
                           const std::optional<QString>& starter) {
    const auto marks = rows ? parseSetup(rules, rows->toStdString()) : Setup{};
    if (!marks) {
        return std::unexpected(marks.error());
    }
    const auto mark = parseMark(starter.value_or(QString{}).toStdString());
    if (starter && !mark) {
        return std::unexpected(Error::BadStarter);
    }
    return Game::setUp(rules, *marks, mark);
}

std::vector<Rules> mainPresets() {
    return {Rules::classic(), Rules::four(), Rules::gomoku(), Rules::party()};
}

Rules mainPresetOf(const Rules& rules) {
    const bool isKindOfGomoku =
        gomokuKinds.front().over(rules.options()) == Rules::gomoku().options();
    return isKindOfGomoku ? Rules::gomoku() : rules;
}

QString presetCodeOf(const Rules& rules) {
    for (const auto name : Rules::presetNames()) {
        if (Rules::preset(name) == rules) {
            return QString::fromUtf8(name);
        }
    }
    return {};
}

} // namespace gato
