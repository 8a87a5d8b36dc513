#include "cli/request.h"

#include "options/position_flags.h"
#include "record/codes.h"
#include "table/lineups.h"
#include "wording/file_words.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>
#include <QFileInfo>

namespace gato::cli {

using namespace Qt::StringLiterals;

namespace {

using Checked = std::expected<void, QString>;

/// Declares the flags of one verb, and turns their values into a Request.
class Flags {
public:
    Flags(CLI::App& app, Verb verb, const Wording& words) : app_(app), words_(words) {
        request_.verb = verb;
        option("FILE", "", path_,
               words.translate("Cli", "A game to open: .gato, .sgf, .psq, or moves as text"));
        option(
            "--game", "N", game_,
            words.translate("Cli", "Which game of a file that has several; the first by default"));
        if (verb == Verb::Play) {
            seats_.emplace(app, words);
            terms_.emplace(app, words);
        } else {
            flag("--json", request_.json, words.translate("Cli", "Print JSON, for programs"));
        }
        declareOwn(verb);
        position_.emplace(app, words);
    }

    [[nodiscard]] const std::optional<QString>& path() const { return path_; }

    std::expected<Request, QString> request() {
        for (const auto step : {&Flags::readSearch, &Flags::readWork, &Flags::readGame,
                                &Flags::readLines, &Flags::readSeats, &Flags::readTerms}) {
            if (const auto checked = (this->*step)(); !checked) {
                return std::unexpected(checked.error());
            }
        }
        return request_;
    }

private:
    void option(const char* name, const char* type, std::optional<QString>& value,
                const QString& help) {
        addText(app_, name, type, value, help);
    }

    void flag(const char* name, bool& value, const QString& help) {
        app_.add_flag(name, value, help.toStdString());
    }

    void declareOwn(Verb verb) {
        if (verb == Verb::Show) {
            option("--save", "FILE", request_.saveAs,
                   words_.translate("Cli", "Write the game, as .sgf or .psq if the name ends so"));
        } else if (verb == Verb::Suggest) {
            option("--level", "LEVEL", level_,
                   words_.translate("Cli", "random, easy, medium, hard or best (the default)"));
            option(
                "--time", "MS", time_,
                words_.translate("Cli", "Milliseconds to think; 1000 by default, 10000 at four"));
        } else if (verb == Verb::Solve) {
            flag("--weak", weak_,
                 words_.translate("Cli", "Find who wins, but not how soon; quicker"));
            option("--time", "MS", time_,
                   words_.translate("Cli", "Give up after this many milliseconds"));
        } else if (verb == Verb::Analyse) {
            option("--time", "MS", time_,
                   words_.translate("Cli", "Milliseconds to search at most; 10000 by default"));
            option(
                "--lines", "N", lines_,
                words_.translate("Cli", "Only the best so many moves, in depth; 0 for every move"));
        } else if (verb == Verb::Review) {
            option("--time", "MS", time_,
                   words_.translate("Cli", "Milliseconds for each position"));
        }
        if (verb != Verb::Play && verb != Verb::Show) {
            option("--nodes", "N", nodes_,
                   words_.translate("Cli", "Limit the search by positions, in place of the clock"));
            option("--threads", "N", threads_,
                   words_.translate("Cli", "Threads to search on; 1 by default, 0 for every core"));
        }
        if (verb != Verb::Show && verb != Verb::Solve) {
            option("--seed", "N", seed_,
                   words_.translate("Cli", "Make the computer repeat its choices"));
        }
        if (verb == Verb::Suggest || verb == Verb::Solve || verb == Verb::Analyse) {
            flag("--batch", request_.batch,
                 words_.translate("Cli", "Answer each line of moves with a line of JSON"));
        }
    }

    Checked readSearch() {
        request_.proof = weak_ ? Proof::Weak : Proof::Strong;
        bool isNumber = false;
        if (seed_) {
            request_.limits.seed = seed_->toULongLong(&isNumber);
            if (!isNumber) {
                return std::unexpected(
                    aboutFlag("--seed", *seed_,
                              words_.translate("Cli", "A seed is a whole number, 0 or more.")));
            }
        }
        if (time_) {
            request_.limits.time = std::chrono::milliseconds{time_->toUInt(&isNumber)};
            if (!isNumber) {
                return std::unexpected(
                    aboutFlag("--time", *time_,
                              words_.translate(
                                  "Cli", "A time is whole milliseconds, from 0 to 4294967295.")));
            }
        }
        if (level_) {
            const auto level = parseCode<Level>(*level_);
            if (!level) {
                return std::unexpected(
                    aboutFlag("--level", *level_,
                              words_.translate(
                                  "Cli", "The levels are random, easy, medium, hard and best.")));
            }
            request_.level = *level;
        }
        return {};
    }

    Checked readWork() {
        bool isNumber = false;
        if (nodes_) {
            request_.limits.nodes = nodes_->toULongLong(&isNumber);
            if (!isNumber) {
                return std::unexpected(
                    aboutFlag("--nodes", *nodes_,
                              words_.translate("Cli", "Nodes are a whole number, 0 or more.")));
            }
        }
        if (threads_) {
            constexpr int mostThreads = 256;
            request_.limits.threads = threads_->toUShort(&isNumber);
            if (!isNumber || request_.limits.threads > mostThreads) {
                //: %1 is a number.
                return std::unexpected(aboutFlag(
                    "--threads", *threads_,
                    words_.translate("Cli", "Threads are from 1 to %1, or 0 for every core.")
                        .arg(mostThreads)));
            }
        }
        return {};
    }

    Checked readGame() {
        if (request_.batch && (path_ || position_->hasMoves())) {
            return std::unexpected(words_.translate(
                "Cli",
                "--batch reads its games from standard input, and takes no file or --moves."));
        }
        const auto file = path_ ? gameInFile() : position_->game();
        if (!file) {
            return std::unexpected(file.error());
        }
        request_.path = path_.value_or(QString{});
        request_.file = *file;
        return {};
    }

    [[nodiscard]] std::expected<GameFile, QString> gameInFile() {
        const auto wishes = position_->wishes();
        if (!wishes) {
            return std::unexpected(wishes.error());
        }
        const auto games = GameCollection::in(*path_);
        const auto file = !games  ? std::unexpected(games.error())
                          : game_ ? games->game(game_->toInt() - 1, *wishes)
                                  : games->first(*wishes);
        if (games && games->size() > 1 && !game_) {
            request_.collection = *games;
        }
        if (file) {
            return position_->gameFrom(*file, *path_);
        }
        const QString why = fileProblem(words_, *path_, file.error());
        return std::unexpected(file.error().rules.empty()
                                   ? why
                                   : why + u' ' +
                                         words_.translate("Cli", "Use --preset or --size."));
    }

    Checked readLines() {
        constexpr std::size_t mostMovesToList = 50;
        constexpr int usualLines = 5;
        const bool isForPeople = !request_.json && !request_.batch;
        const bool isLarge = request_.file.record.game.legalMovesView().size() > mostMovesToList;
        bool isNumber = true;
        const int lines = lines_                   ? lines_->toUShort(&isNumber)
                          : isForPeople && isLarge ? usualLines
                                                   : 0;
        if (!isNumber) {
            return std::unexpected(
                aboutFlag("--lines", *lines_,
                          words_.translate("Cli", "Lines are a whole number, 0 or more.")));
        }
        request_.lines = lines > 0 ? std::optional{lines} : std::nullopt;
        return {};
    }

    Checked readSeats() {
        if (!seats_) {
            return {};
        }
        const Game& game = request_.file.record.game;
        auto seats = seats_->seats(game.rules());
        if (!seats) {
            return std::unexpected(seats.error());
        }
        if (std::ranges::any_of(*seats, &Player::isForGuest)) {
            return std::unexpected(words_.translate(
                "Cli", "--seats: Nobody can join a game in the terminal, so no seat can be open."));
        }
        if (!seats_->given()) {
            seats = lineupToTakeUp(game, {}, *seats);
        }
        request_.lineup = withNames(*seats, namesOf(request_.file.record.lineup));
        return {};
    }

    Checked readTerms() {
        if (!terms_) {
            return {};
        }
        const auto terms = terms_->terms(request_.file.record.game, request_.file.record.terms);
        if (!terms) {
            return std::unexpected(terms.error());
        }
        request_.file.record.terms = *terms;
        return {};
    }

    CLI::App& app_;
    const Wording& words_;
    Request request_;
    std::optional<PositionFlags> position_;
    std::optional<SeatsFlag> seats_;
    std::optional<TermsFlags> terms_;
    std::optional<QString> path_;
    std::optional<QString> game_;
    std::optional<QString> level_;
    std::optional<QString> time_;
    std::optional<QString> seed_;
    std::optional<QString> nodes_;
    std::optional<QString> threads_;
    std::optional<QString> lines_;
    bool weak_ = false;
};

bool isMistypedVerb(const QString& word) {
    return std::ranges::all_of(word, [](QChar letter) { return letter.isLetter(); }) &&
           !QFileInfo::exists(word);
}

} // namespace

std::expected<Request, ExitCode> readRequest(QStringList arguments, const Wording& words) {
    const auto named = parseVerb(arguments.value(0));
    const Verb verb = named.value_or(Verb::Play);

    CLI::App app{purposeOf(words, verb).toStdString()};
    if (named) {
        app.name(u"%1 %2"_s.arg(QCoreApplication::applicationName(), arguments.takeFirst())
                     .toStdString());
    }
    app.footer(footerOf(words, verb).toStdString());
    Flags flags{app, verb, words};
    if (const auto done = parseCommandLine(app, words, arguments)) {
        return std::unexpected(*done);
    }
    if (!named && flags.path() && isMistypedVerb(*flags.path())) {
        return std::unexpected(fail(BadInput, unknownVerb(words, *flags.path())));
    }
    auto request = flags.request();
    if (!request) {
        return std::unexpected(fail(BadInput, request.error()));
    }
    return std::move(*request);
}

} // namespace gato::cli
