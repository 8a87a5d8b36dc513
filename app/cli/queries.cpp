#include "cli/queries.h"

#include "cli/board_text.h"
#include "cli/interruption.h"
#include "cli/line_input.h"
#include "cli/progress.h"
#include "cli/reports.h"
#include "coach/review.h"
#include "formats/analysis_json.h"
#include "formats/game_json.h"
#include "formats/move_list.h"
#include "formats/written_game.h"
#include "wording/file_words.h"

#include <QJsonDocument>

namespace gato::cli {

using namespace Qt::StringLiterals;

namespace {

QString lineOf(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument{json}.toJson(QJsonDocument::Compact)) + u'\n';
}

QString errorLine(const QString& message) {
    return lineOf({{u"error"_s, message}});
}

/// Asks the engine the request's question about `game`, and gives the lines to print.
Result<QString> answer(const Request& request, const Game& game, Limits limits,
                       const Console& console, const Wording& words, Progress* progress = nullptr) {
    const bool json = request.json || request.batch;
    if (request.verb == Verb::Suggest) {
        const auto found = suggest(game, request.level, limits);
        if (!found) {
            return std::unexpected(found.error());
        }
        return json ? lineOf(toJson(*found, words.suggestion(game, *found)))
                    : suggestionText(console, words, game, *found);
    }
    if (request.verb == Verb::Solve) {
        const auto found = solve(game, limits, request.proof);
        if (!found) {
            return std::unexpected(found.error());
        }
        return json ? lineOf(solutionJson(*found)) : solutionText(console, words, game, *found);
    }
    if (request.verb == Verb::Analyse && request.lines) {
        const auto found = examine(game, *request.lines, limits, [&](const Examination& now) {
            if (progress) {
                progress->show(linesText(words, now));
            }
        });
        if (!found) {
            return std::unexpected(found.error());
        }
        return json ? lineOf(examinationJson(*found))
                    : examinationText(console, words, game, *found);
    }
    if (request.verb == Verb::Analyse) {
        const auto found = analyse(game, limits, [&](const Analysis& now) {
            if (progress) {
                progress->show({bestSoFarText(words, now)});
            }
        });
        if (!found) {
            return std::unexpected(found.error());
        }
        return json ? lineOf(analysisJson(*found)) : analysisText(console, words, game, *found);
    }
    if (!limits.time && !limits.nodes) {
        limits.time = reviewTimeFor(game);
    }
    const auto judgements = review(game, limits);
    const Record record =
        Record::readyMade(game, namesOf(request.file.record.lineup)).withFittedNames();
    return json ? lineOf(reviewJson(words, record, judgements))
                : boardText(console, game) + reviewText(console, words, record, judgements) +
                      console.bold(words.status(game)) + u'\n';
}

QString answerLine(const Request& request, const QString& line, const Console& console,
                   const Wording& words) {
    if (line.size() > LineInput::maxLength) {
        constexpr int most = LineInput::maxLength; // lupdate skips a count that has a scope.
        return errorLine(
            words.translate("Cli", "A line can have at most %n character(s).", nullptr, most));
    }
    const auto read = playWrittenMoves(request.file.record.game, line);
    if (!read) {
        return errorLine(textProblem(words, read.error()));
    }
    for (const FileProblem& warning : read->warnings) {
        warn(u"“%1”: %2"_s.arg(quotable(line), textWarning(words, warning)));
    }
    const auto text = answer(request, read->record.game, request.limits, console, words);
    return text ? *text : errorLine(words.refusal(text.error()));
}

} // namespace

ExitCode show(const Request& request, const Console& console, const Wording& words) {
    const Record& record = request.file.record;
    if (request.saveAs) {
        const auto saved = writeGameFile(*request.saveAs, record);
        if (!saved) {
            const bool systemRefused =
                std::get<FileFault>(saved.error().cause) == FileFault::Unwritable;
            return fail(systemRefused ? Failure : BadInput,
                        fileProblem(words, *request.saveAs, saved.error()));
        }
        for (const FileProblem& warning : *saved) {
            warn(fileWarning(words, *request.saveAs, warning));
        }
    }
    console.write(request.json ? lineOf(toJson(record.game))
                               : gameText(console, words, record.game, namesOf(record.lineup)));
    if (request.collection && !request.json) {
        console.write(collectionText(words, *request.collection));
    }
    return Success;
}

ExitCode ask(const Request& request, const Console& console, const Wording& words) {
    catchInterruption();
    const auto text = [&] {
        Progress progress{console, words};
        Limits limits = request.limits;
        limits.shouldStop = [&progress] {
            progress.update();
            return wasInterrupted();
        };
        return answer(request, request.file.record.game, limits, console, words, &progress);
    }();
    if (!text) {
        return fail(BadInput, words.refusal(text.error()));
    }
    if (!request.json) {
        console.say(heading(console, words, request.file.record.game.rules()));
    }
    console.write(*text);
    return wasInterrupted() ? fail(Failure, words.translate("Cli", "The search was stopped early."))
                            : Success;
}

ExitCode askBatch(const Request& request, const Console& console, const Wording& words) {
    LineInput input;
    for (auto line = input.next(); line && !console.hasFailed(); line = input.next()) {
        console.write(answerLine(request, *line, console, words));
    }
    return Success;
}

} // namespace gato::cli
