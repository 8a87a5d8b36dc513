#include "cli/puzzles.h"

#include "cli/board_text.h"
#include "cli/interruption.h"
#include "cli/progress.h"
#include "cli/usage.h"
#include "formats/game_json.h"
#include "options/game_flags.h"
#include "puzzles/puzzle_maker.h"
#include "record/codes.h"
#include "search/seeds.h"
#include "wording/puzzle_words.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QJsonDocument>
#include <QSet>

#include <random>

namespace gato::cli {

using namespace Qt::StringLiterals;

namespace {

constexpr int mostPuzzles = 10'000;
/// A small board has only so many puzzles. After this many repeats in a row, one is let through.
constexpr int mostRepeats = 20;

struct PuzzleOrder {
    Rules rules;
    int in = 1;
    int count = 1;
    std::uint64_t seed = 0;
    bool json = false;
    PuzzleTheme theme = {};
};

std::expected<int, QString> numberIn(std::pair<int, int> range, const char* flag,
                                     const QString& text, const Wording& words) {
    if (const int number = text.toInt(); number >= range.first && number <= range.second) {
        return number;
    }
    if (range.first == range.second) {
        //: %1 is a number.
        return std::unexpected(aboutFlag(
            flag, text, words.translate("Cli", "It can only be %1 here.").arg(range.first)));
    }
    //: %1 and %2 are numbers.
    return std::unexpected(aboutFlag(
        flag, text,
        words.translate("Cli", "It must be from %1 to %2.").arg(range.first).arg(range.second)));
}

std::expected<PuzzleTheme, QString> themeCalled(const QString& name, const Rules& rules,
                                                const Wording& words) {
    const auto theme = PuzzleTheme::parse(name);
    const std::vector<PuzzleTheme> offered = PuzzleTheme::under(rules);
    if (theme && std::ranges::count(offered, *theme) > 0) {
        return *theme;
    }
    QStringList codes;
    std::ranges::transform(offered, std::back_inserter(codes), &PuzzleTheme::code);
    codes.removeAll(QString{});
    //: %1 is a list of words.
    return std::unexpected(aboutFlag(
        "--theme", name,
        words.translate("Cli", "The themes of this game are: %1.").arg(codes.join(u", "))));
}

std::expected<PuzzleOrder, ExitCode> readOrder(const QStringList& arguments, const Wording& words) {
    CLI::App app{purposeOf(words, Verb::Puzzle).toStdString()};
    app.name(QCoreApplication::applicationName().toStdString() + " puzzle");
    app.footer(footerOf(words, Verb::Puzzle).toStdString());
    std::optional<QString> length;
    std::optional<QString> count;
    std::optional<QString> seed;
    std::optional<QString> themeName;
    bool json = false;
    addText(app, "--in", "N", length,
            words.translate("Cli", "The winner’s own moves to the end; 2 by default"));
    addText(app, "--theme", "NAME", themeName,
            words.translate("Cli", "An idea, such as fork, or defend"));
    addText(app, "--count", "C", count, words.translate("Cli", "How many puzzles; 1 by default"));
    addText(app, "--seed", "S", seed, words.translate("Cli", "Make the same puzzles again"));
    app.add_flag("--json", json, words.translate("Cli", "Print JSON, for programs").toStdString());
    RuleFlags ruleFlags{app, words};
    if (const auto done = parseCommandLine(app, words, arguments)) {
        return std::unexpected(*done);
    }

    const auto refuse = [](const QString& why) { return std::unexpected(fail(BadInput, why)); };
    const auto rules = ruleFlags.rules();
    if (!rules || rules->players() != 2) {
        return refuse(rules ? words.refusal(Error::NeedsTwoPlayers) : rules.error());
    }
    const auto theme = themeName ? themeCalled(*themeName, *rules, words) : PuzzleTheme{};
    if (!theme) {
        return refuse(theme.error());
    }
    const auto [least, most] = theme->lengths(*rules);
    const auto in = numberIn({least, most}, "--in",
                             length.value_or(QString::number(std::clamp(2, least, most))), words);
    const auto puzzles = numberIn({1, mostPuzzles}, "--count", count.value_or(u"1"_s), words);
    if (!in || !puzzles) {
        return refuse(in ? puzzles.error() : in.error());
    }
    bool isNumber = true;
    const quint64 first = seed ? seed->toULongLong(&isNumber) : nextSeed();
    if (!isNumber) {
        return refuse(aboutFlag("--seed", *seed,
                                words.translate("Cli", "A seed is a whole number, 0 or more.")));
    }
    return PuzzleOrder{*rules, *in, *puzzles, first, json, *theme};
}

QString puzzleJson(const Puzzle& puzzle) {
    const QJsonObject json{{u"game"_s, toJson(puzzle.game)},
                           {u"in"_s, puzzle.in},
                           {u"goal"_s, codeOf(puzzle.goal)},
                           {u"solutions"_s, QJsonArray::fromStringList(codesOf(puzzle.solutions))}};
    return QString::fromUtf8(QJsonDocument{json}.toJson(QJsonDocument::Compact)) + u'\n';
}

} // namespace

ExitCode makePuzzles(const QStringList& arguments, const Console& console, const Wording& words) {
    const auto order = readOrder(arguments, words);
    if (!order) {
        return order.error();
    }
    catchInterruption();
    std::mt19937_64 seeds{order->seed};
    QSet<QString> made;
    QStringList answers;
    for (int repeats = 0; answers.size() < order->count && !console.hasFailed();) {
        const auto puzzle = [&] {
            Progress progress{console, words};
            return makePuzzle(order->rules, order->in, seeds(),
                              {.shouldStop =
                                   [&progress] {
                                       progress.update();
                                       return wasInterrupted();
                                   }},
                              order->theme);
        }();
        if (!puzzle) {
            return wasInterrupted()
                       ? fail(Failure, words.translate("Cli", "The search was stopped early."))
                       : fail(BadInput, noPuzzle(words, PuzzleSet::Practice));
        }
        if (made.contains(puzzle->id()) && ++repeats < mostRepeats) {
            continue;
        }
        repeats = 0;
        made += puzzle->id();
        const QString number = u"%1. "_s.arg(answers.size() + 1);
        answers += number + codesOf(puzzle->solutions).join(u", ");
        console.write(order->json ? puzzleJson(*puzzle)
                                  : console.bold(number + puzzleTask(words, *puzzle)) + u'\n' +
                                        boardText(console, puzzle->game));
    }
    if (!order->json) {
        //: %1 is a list of cells.
        console.say(words.translate("Cli", "First moves: %1").arg(answers.join(u"  ")));
    }
    return Success;
}

} // namespace gato::cli
