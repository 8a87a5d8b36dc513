#include "cli/reports.h"

#include "cli/board_text.h"
#include "coach/review.h"
#include "formats/game_json.h"
#include "record/codes.h"
#include "record/names.h"
#include "wording/file_words.h"
#include "wording/idea_words.h"
#include "wording/study_words.h"

#include <QLocale>

namespace gato::cli {

using namespace Qt::StringLiterals;

namespace {

QString valueText(const Wording& words, Mark mover, const Solution& solution) {
    const QString move = solution.move ? codeOf(*solution.move) : QString{};
    switch (solution.value) {
    case Value::Win:
        //: %1 is X or O, %2 a cell.
        return words.translate("Cli", "%1 to move wins, by playing %2.").arg(codeOf(mover), move);
    case Value::Draw:
        //: %1 is X or O, %2 a cell.
        return words.translate("Cli", "%1 to move draws, by playing %2.").arg(codeOf(mover), move);
    case Value::Loss:
        if (solution.plies) {
            //: %1 is X or O, %2 a cell.
            return words.translate("Cli", "%1 to move loses, and lasts longest by playing %2.")
                .arg(codeOf(mover), move);
        }
        //: %1 is X or O.
        return words.translate("Cli", "%1 to move loses.").arg(codeOf(mover));
    case Value::Unknown:
        break;
    }
    return words.translate("Cli", "Unknown: the search ended before it had a proof.");
}

constexpr int worthWidth = 17;

QString playText(const std::vector<Cell>& moves) {
    constexpr int movesShown = 12; // So that a row fits a terminal.
    const QStringList line = codesOf(moves);
    return (line.size() > movesShown ? line.first(movesShown) << u"…"_s : line).join(u' ');
}

QString worthText(const Wording& words, const MoveValue& move) {
    switch (move.value) {
    case Value::Win:
        return move.plies ? words.translate("Cli", "wins in %n", nullptr, *move.plies)
                          : words.translate("Cli", "wins");
    case Value::Draw:
        return words.translate("Cli", "draws");
    case Value::Loss:
        return move.plies ? words.translate("Cli", "loses in %n", nullptr, *move.plies)
                          : words.translate("Cli", "loses");
    case Value::Unknown:
        break;
    }
    //: %1 is a number.
    return words.translate("Cli", "estimate %1")
        .arg(words.locale().toString(move.estimate.value_or(0), 'f', 2));
}

QString verdictText(const Console& console, const Wording& words, const Record& record,
                    const Judgement& judgement, const Player& mover) {
    if (betterThan(judgement)) {
        return console.bold(words.judgement(record, judgement, mover));
    }
    return console.faint(judgement.verdict == Verdict::Sound
                             ? words.translate("Cli", "sound")
                             : words.translate("Cli", "too deep to judge"));
}

QString lessonsText(const Wording& words, const Record& record,
                    const std::vector<Judgement>& review) {
    const auto own = ownMarkIn(record);
    QStringList lines;
    if (const auto ply = leadingMove(own, record.game, review)) {
        //: %1 is a move’s number.
        lines += words.translate("Cli", "The move to learn from is move %1.").arg(*ply + 1) + u' ' +
                 words.judgement(record, review[*ply], record.moverOf(*ply));
    }
    if (const QString praise = own ? praiseFor(words, *own, review) : QString{};
        !praise.isEmpty()) {
        lines += praise;
    }
    return lines.isEmpty() ? QString{} : lines.join(u'\n') + u'\n';
}

} // namespace

QString heading(const Console& console, const Wording& words, const Rules& rules) {
    return console.bold(words.title(rules)) + u" · "_s + words.summary(rules);
}

QString gameText(const Console& console, const Wording& words, const Game& game,
                 const QStringList& names) {
    QStringList players;
    for (int index = 0; index < names.size(); ++index) {
        if (const Mark mark = markAt(index); !fittedName(names[index]).isEmpty()) {
            players +=
                console.inColourOf(mark, codeOf(mark)) + u' ' + isolated(quotable(names[index]));
        }
    }
    QString text = heading(console, words, game.rules()) + u'\n';
    if (!players.isEmpty()) {
        text += players.join(u" · ") + u'\n';
    }
    text += boardText(console, game);
    if (!game.moves().empty()) {
        text += movesText(words, game);
    }
    return text + console.bold(words.status(game)) + u'\n';
}

QString movesText(const Wording& words, const Game& game) {
    if (game.moves().empty()) {
        return words.translate("Cli", "Nobody has moved yet.") + u'\n';
    }
    //: %1 is a run of moves.
    return words.translate("Cli", "Moves: %1").arg(codesOf(game.moves()).join(u' ')) + u'\n';
}

QString outcomesText(const Wording& words, const Game& game, const OutcomeSigns& signs) {
    QString text;
    for (const Cell move : game.legalMoves()) {
        if (const auto sign = signs.byMove.find(move); sign != signs.byMove.end()) {
            text += u"  %1 %2\n"_s.arg(codeOf(move).leftJustified(4), words.outcome(sign->second));
        }
    }
    const QString rest = words.otherOutcomes(signs);
    return rest.isEmpty() ? text : text + rest + u'\n';
}

QString suggestionText(const Console& console, const Wording& words, const Game& game,
                       const Suggestion& suggestion) {
    return boardText(console, game, suggestion.move) + words.suggestion(game, suggestion) + u'\n';
}

QString nudgeText(const Wording& words, const Game& game, const Hint& hint) {
    const QString marks = words.list(hint.suggestion.idea.value_or(Idea{}).marks);
    QString text = hintWords(words, game, hint) + u'\n';
    if (!marks.isEmpty()) {
        //: %1 is a list of cells.
        text += words.translate("Cli", "Marked: %1").arg(marks) + u'\n';
    }
    return text;
}

QString solutionText(const Console& console, const Wording& words, const Game& game,
                     const Solution& solution) {
    QStringList lines{console.bold(valueText(words, *game.turn(), solution))};
    if (solution.plies) {
        lines +=
            words.translate("Cli", "Best play ends the game in %n move(s), counting both sides.",
                            nullptr, *solution.plies);
    }
    const QString nodes = words.locale().toString(qulonglong{solution.nodes});
    //: %1 is a number.
    lines += console.faint(words.translate("Cli", "Positions searched: %1").arg(nodes));
    return boardText(console, game, solution.move) + lines.join(u'\n') + u'\n';
}

QString collectionText(const Wording& words, const GameCollection& games) {
    QString text = u'\n' + words.translate("Cli", "Choose another game with --game N:") + u'\n';
    for (qsizetype index = 0; index < games.size(); ++index) {
        const auto file = games.game(index);
        QStringList parts;
        for (const QString& name : file ? namesOf(file->record.lineup) : QStringList{}) {
            parts +=
                (codeOf(markAt(static_cast<int>(parts.size()))) + u' ' + isolated(quotable(name)))
                    .trimmed();
        }
        parts += file ? words.status(file->record.game) : textProblem(words, file.error());
        text += QString::number(index + 1).rightJustified(5) + u"  "_s + parts.join(u" · ") + u'\n';
    }
    return text;
}

QStringList linesText(const Wording& words, const Examination& found) {
    QStringList rows;
    if (found.depth > 0) {
        //: %1 is a number.
        rows += words.translate("Study", "Depth %1.").arg(found.depth);
    }
    for (const BestLine& line : found.lines) {
        rows += u"  %1 %2 %3"_s.arg(codeOf(line.moves.front()).leftJustified(4),
                                    worthOf(words, line).leftJustified(worthWidth),
                                    playText(line.moves));
    }
    return rows;
}

QString examinationText(const Console& console, const Wording& words, const Game& game,
                        const Examination& found) {
    return boardText(console, game, found.lines.front().moves.front()) + words.status(game) +
           u'\n' + linesText(words, found).join(u'\n') + u'\n';
}

QString bestSoFarText(const Wording& words, const Analysis& analysis) {
    return u"  %1 %2"_s.arg(codeOf(analysis.front().move).leftJustified(4),
                            worthText(words, analysis.front()));
}

QString analysisText(const Console& console, const Wording& words, const Game& game,
                     const Analysis& analysis) {

    //: %1 is X or O.
    QString text = boardText(console, game, analysis.front().move) +
                   words.translate("Cli", "%1 to move. Distances count both sides’ moves.")
                       .arg(codeOf(*game.turn())) +
                   u'\n';
    for (const MoveValue& move : analysis) {
        text += u"  %1 %2 %3\n"_s.arg(console.bold(codeOf(move.move).leftJustified(4)),
                                      worthText(words, move).leftJustified(worthWidth),
                                      console.faint(playText(move.line)));
    }
    return text;
}

QString reviewText(const Console& console, const Wording& words, const Record& record,
                   const std::vector<Judgement>& review) {
    if (review.empty()) {
        return words.translate("Cli", "There are no moves to review.") + u'\n';
    }
    QString text = lessonsText(words, record, review);
    std::size_t number = 0;
    for (const Judgement& judgement : review) {
        const Player& mover = record.moverOf(number);
        text += u"%1. %2 %3 %4\n"_s.arg(QString::number(++number).rightJustified(3),
                                        console.inColourOf(judgement.mark, codeOf(judgement.mark)),
                                        codeOf(judgement.move).leftJustified(4),
                                        verdictText(console, words, record, judgement, mover));
    }
    if (!record.game.isOver()) {
        return text;
    }
    const auto deciding = decidingMove(record.game, review);
    //: %1 is a move’s number.
    return text +
           (deciding ? words.translate("Cli", "Move %1 decided the game.").arg(*deciding + 1)
                     : whyNoMoveDecided(words, record.game, review).text) +
           u'\n';
}

QJsonObject solutionJson(const Solution& solution) {
    QJsonObject json{{u"value"_s, codeOf(solution.value)},
                     {u"move"_s, solution.move ? QJsonValue{codeOf(*solution.move)} : QJsonValue{}},
                     {u"nodes"_s, static_cast<qint64>(solution.nodes)}};
    if (solution.plies) {
        json[u"plies"] = *solution.plies;
    }
    return json;
}

QJsonObject reviewJson(const Wording& words, const Record& record,
                       const std::vector<Judgement>& review) {
    QJsonArray moves;
    Game before = record.game.restarted();
    for (const Judgement& judgement : review) {
        const auto& better = judgement.better;
        moves.append(QJsonObject{
            {u"move"_s, codeOf(judgement.move)},
            {u"mark"_s, codeOf(judgement.mark)},
            {u"verdict"_s, codeOf(judgement.verdict)},
            {u"proven"_s, judgement.proven},
            {u"better"_s, better ? QJsonValue{toJson(*better, words.suggestion(before, *better))}
                                 : QJsonValue{}},
            {u"idea"_s,
             toJson(judgement.mistake ? std::optional{judgement.mistake->idea} : std::nullopt)},
            {u"merit"_s, toJson(judgement.merit)},
            {u"text"_s,
             words.judgement(record, judgement, record.moverOf(before.moves().size()))}});
        before.play(judgement.move).value();
    }
    QJsonObject lessons;
    for (int index = 0; index < record.rules().players(); ++index) {
        if (const auto ply = lessonFor(markAt(index), record.game, review)) {
            lessons[codeOf(markAt(index))] = static_cast<int>(*ply + 1);
        }
    }
    return {{u"moves"_s, moves}, {u"lessons"_s, lessons}};
}

} // namespace gato::cli
