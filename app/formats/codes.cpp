#include "formats/codes.h"

#include "formats/rule_fields.h"

#include <QRegularExpression>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

// As Ending counts.
const QStringList endingCodes{u"line"_s, u"full"_s, u"resigned"_s, u"time"_s, u"foul"_s};

} // namespace

QString codeOf(Mark mark) {
    return QChar::fromLatin1(letterOf(mark));
}

QString codeOf(Cell cell) {
    return QString::fromStdString(nameOf(cell));
}

QString codeOf(Status status) {
    switch (status) {
    case Status::Playing:
        return u"playing"_s;
    case Status::Won:
        return u"won"_s;
    case Status::Drawn:
        return u"drawn"_s;
    }
    return {};
}

QString codeOf(Ending ending) {
    return endingCodes[static_cast<int>(ending)];
}

std::optional<Ending> parseEnding(const QString& text) {
    const auto index = endingCodes.indexOf(text.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional{static_cast<Ending>(index)};
}

QString codeOf(Level level) {
    switch (level) {
    case Level::Random:
        return u"random"_s;
    case Level::Easy:
        return u"easy"_s;
    case Level::Medium:
        return u"medium"_s;
    case Level::Hard:
        return u"hard"_s;
    case Level::Best:
        return u"best"_s;
    }
    return {};
}

QString codeOf(Reason reason) {
    switch (reason) {
    case Reason::Wins:
        return u"wins"_s;
    case Reason::Blocks:
        return u"blocks"_s;
    case Reason::Fork:
        return u"fork"_s;
    case Reason::ForcedWin:
        return u"forced-win"_s;
    case Reason::HoldsDraw:
        return u"holds-draw"_s;
    case Reason::DelaysLoss:
        return u"delays-loss"_s;
    case Reason::Estimate:
        return u"estimate"_s;
    case Reason::ForcesFoul:
        return u"forces-foul"_s;
    case Reason::CannotBlock:
        return u"cannot-block"_s;
    }
    return {};
}

QString codeOf(Value value) {
    switch (value) {
    case Value::Win:
        return u"win"_s;
    case Value::Draw:
        return u"draw"_s;
    case Value::Loss:
        return u"loss"_s;
    case Value::Unknown:
        return u"unknown"_s;
    }
    return {};
}

QString codeOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Sound:
        return u"sound"_s;
    case Verdict::ThrewWin:
        return u"threw-win"_s;
    case Verdict::ThrewDraw:
        return u"threw-draw"_s;
    case Verdict::MissedWin:
        return u"missed-win"_s;
    case Verdict::MissedBlock:
        return u"missed-block"_s;
    case Verdict::Unknown:
        return u"unknown"_s;
    }
    return {};
}

QString codeOf(Error error) {
    switch (error) {
    case Error::BadSize:
        return u"bad-size"_s;
    case Error::BadK:
        return u"bad-k"_s;
    case Error::BadPlayers:
        return u"bad-players"_s;
    case Error::MisereNeedsTwo:
        return u"misere-needs-two"_s;
    case Error::TooFewMoves:
        return u"too-few-moves"_s;
    case Error::UnknownPreset:
        return u"unknown-preset"_s;
    case Error::BadStarter:
        return u"bad-starter"_s;
    case Error::NotAMove:
        return u"not-a-move"_s;
    case Error::OffBoard:
        return u"off-board"_s;
    case Error::Taken:
        return u"taken"_s;
    case Error::ColumnFull:
        return u"column-full"_s;
    case Error::Floating:
        return u"floating"_s;
    case Error::GameOver:
        return u"game-over"_s;
    case Error::GameNotOver:
        return u"game-not-over"_s;
    case Error::NothingToUndo:
        return u"nothing-to-undo"_s;
    case Error::NothingToRedo:
        return u"nothing-to-redo"_s;
    case Error::NeedsTwoPlayers:
        return u"needs-two-players"_s;
    case Error::BadRows:
        return u"bad-rows"_s;
    case Error::BadMark:
        return u"bad-mark"_s;
    case Error::LineInSetup:
        return u"line-in-setup"_s;
    case Error::NeedsStarter:
        return u"needs-starter"_s;
    case Error::BadRenju:
        return u"bad-renju"_s;
    case Error::Forbidden:
        return u"forbidden"_s;
    case Error::OnlyForTwo:
        return u"only-for-two"_s;
    case Error::BadEnding:
        return u"bad-ending"_s;
    case Error::BadClock:
        return u"bad-clock"_s;
    case Error::BadOpening:
        return u"bad-opening"_s;
    case Error::MustChoose:
        return u"must-choose"_s;
    case Error::NoSuchChoice:
        return u"no-such-choice"_s;
    }
    return {};
}

QStringList codesOf(const std::vector<Cell>& cells) {
    QStringList codes;
    for (const Cell cell : cells) {
        codes.append(codeOf(cell));
    }
    return codes;
}

std::optional<Level> parseLevel(const QString& text) {
    for (const Level level : allLevels) {
        if (text.trimmed().compare(codeOf(level), Qt::CaseInsensitive) == 0) {
            return level;
        }
    }
    return std::nullopt;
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
