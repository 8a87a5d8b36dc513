#include "cli/interruption.h"
#include "cli/play_view.h"
#include "cli/puzzles.h"
#include "cli/queries.h"
#include "wording/file_words.h"

#include <QCoreApplication>

namespace gato::cli {
namespace {

using namespace std::chrono_literals;

ExitCode play(const Request& request, const Console& console, const Wording& words) {
    const Record& record = request.file.record;
    auto state =
        TableState::start(record.game, request.lineup, namesOf(record.lineup), record.terms);
    if (!state) {
        return fail(BadInput, words.refusal(state.error()));
    }
    state->seed = request.limits.seed;

    // One search runs at a time. The second thread is for a hint asked while a dropped one stops.
    SearchPool pool{2, 2 * request.limits.memory};
    LiveTable live{*state, {}, pool};
    if (state->marksOf(Sender::owner()).empty() && isTerminal(stdout)) {
        live.computers.setPace(500ms); // Slow enough to watch.
    }
    catchInterruption();
    const PlayView view{live, console, words, request};
    QObject::connect(&view, &PlayView::finished, &view, [] { QCoreApplication::exit(); });
    QCoreApplication::exec();
    return Success;
}

ExitCode carryOut(const Request& request, const Console& console, const Wording& words) {
    if (request.verb == Verb::Play) {
        return play(request, console, words);
    }
    if (request.verb == Verb::Show) {
        return show(request, console, words);
    }
    return request.batch ? askBatch(request, console, words) : ask(request, console, words);
}

ExitCode obey(QStringList arguments, const Console& console, const Wording& words) {
    if (arguments.value(0) == u"help") {
        arguments = arguments.mid(1) << QStringLiteral("--help");
    }
    if (parseVerb(arguments.value(0)) == Verb::Puzzle) {
        return makePuzzles(arguments.mid(1), console, words);
    }
    const auto request = readRequest(arguments, words);
    if (!request) {
        return request.error();
    }
    for (const FileProblem& warning : request->file.warnings) {
        warn(fileWarning(words, request->path, warning));
    }
    return carryOut(*request, console, words);
}

ExitCode run() {
    const Console console;
    const Wording& words = Wording::system().forTerminal();
    const ExitCode code = obey(QCoreApplication::arguments().mid(1), console, words);
    return console.hasFailed()
               ? fail(Failure, words.translate("Cli", "The output could not be written."))
               : code;
}

} // namespace
} // namespace gato::cli

int main(int argc, char** argv) {
    const QCoreApplication application{argc, argv};
    gato::nameProgram(QStringLiteral("gato-cli"));
    return gato::cli::run();
}
