#pragma once

#include "cli/console.h"
#include "coach/hint.h"
#include "coach/outcomes.h"
#include "formats/game_file.h"
#include "wording/wording.h"

#include <QJsonObject>

// What the commands print: whole lines for people, or JSON.
namespace gato::cli {

/// The rules in a few words, with no end of line.
QString heading(const Console& console, const Wording& words, const Rules& rules);

QString gameText(const Console& console, const Wording& words, const Game& game,
                 const QStringList& names);
QString movesText(const Wording& words, const Game& game);
QString outcomesText(const Wording& words, const Game& game, const OutcomeSigns& signs);
QString suggestionText(const Console& console, const Wording& words, const Game& game,
                       const Suggestion& suggestion);
/// A hint whose cell is not told yet.
QString nudgeText(const Wording& words, const Game& game, const Hint& hint);
QString solutionText(const Console& console, const Wording& words, const Game& game,
                     const Solution& solution);
/// A row for each line, after one for the depth if there is one.
QStringList linesText(const Wording& words, const Examination& found);
QString examinationText(const Console& console, const Wording& words, const Game& game,
                        const Examination& found);
QString bestSoFarText(const Wording& words, const Analysis& analysis);
/// A row for each game, with its number.
QString collectionText(const Wording& words, const GameCollection& games);
QString analysisText(const Console& console, const Wording& words, const Game& game,
                     const Analysis& analysis);
QString reviewText(const Console& console, const Wording& words, const Record& record,
                   const std::vector<Judgement>& review);

QJsonObject solutionJson(const Solution& solution);
QJsonObject reviewJson(const Wording& words, const Record& record,
                       const std::vector<Judgement>& review);

} // namespace gato::cli
