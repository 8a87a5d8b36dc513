#include "options/position_flags.h"

#include "formats/codes.h"
#include "formats/move_list.h"
#include "formats/written_game.h"
#include "wording/file_words.h"

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

/// Whether `problem`, met in reading a list as a person means it, says more than `refused` does.
bool saysMore(const FileProblem& problem, const BadMove& refused) {
    if (const auto* fault = std::get_if<FileFault>(&problem.cause)) {
        return *fault != FileFault::NotAGame && *fault != FileFault::MixedMoves;
    }
    const auto* move = std::get_if<BadMove>(&problem.cause);
    return move && refused.error == Error::NotAMove &&
           (move->index > refused.index || refused.text.size() > move->text.size() + 1) &&
           move->error != Error::NotAMove;
}

} // namespace

PositionFlags::PositionFlags(CLI::App& app, const Wording& words)
    : words_(words), rules_(app, words) {
    addText(app, "--moves", "LIST", moves_,
            words.translate("Options", "Moves to play first, such as \"b2 a1\" or 5,7"));
    addText(app, "--board", "ROWS", board_,
            words.translate("Options", "A position to start from, such as XO./.X./..."));
    addText(app, "--starter", "MARK", starter_,
            words.translate("Options", "Who moves first; by default the counts of marks say"));
}

bool PositionFlags::anyGiven() const {
    return rules_.anyGiven() || board_ || starter_ || moves_;
}

std::expected<RuleWishes, QString> PositionFlags::wishes() const {
    auto wishes = rules_.wishes();
    if (wishes && starter_) {
        wishes->starter = parseMark(starter_->toStdString());
        if (!wishes->starter) {
            return std::unexpected(
                aboutFlag("--starter", *starter_, words_.refusal(Error::BadStarter)));
        }
    }
    return wishes;
}

std::expected<GameFile, QString> PositionFlags::game() const {
    const auto rules = rules_.rules();
    if (!rules) {
        return std::unexpected(rules.error());
    }
    const auto start = parsePosition(*rules, board_, starter_);
    if (!start) {
        const bool isOfStarter =
            start.error() == Error::BadStarter || start.error() == Error::NeedsStarter;
        return std::unexpected((isOfStarter ? u"--starter: "_s : u"--board: "_s) +
                               words_.refusal(start.error()));
    }
    return withMoves({.game = *start}, !rules_.anyGiven() && !board_);
}

std::expected<GameFile, QString> PositionFlags::gameFrom(GameFile file, const QString& path) const {
    if (const auto rules = rules_.rulesBeside(path, file.game.rules()); !rules) {
        return std::unexpected(rules.error());
    }
    if (board_ || (starter_ && parseMark(starter_->toStdString()) != file.game.starter())) {
        return std::unexpected(
            words_.translate("Options", "%1 has its own start, which flags cannot change.")
                .arg(path));
    }
    return withMoves(std::move(file), false);
}

// A list that playMoves() accepts keeps that meaning, which programs rely on.
std::expected<GameFile, QString> PositionFlags::withMoves(GameFile file, bool mayGuess) const {
    const QString text = moves_.value_or(QString{});
    std::vector<FileProblem> warnings;
    if (const auto plain = playMoves(file.game, text.simplified().toStdString())) {
        file.game = *plain;
        if (hasMisleadingNumbers(text, plain->rules())) {
            warnings.push_back({FileFault::NumbersPlayed});
        }
    } else if (const auto meant = readAsMeant(file.game, plain.error(), mayGuess)) {
        file.game = meant->game;
        file.names = file.names.isEmpty() ? meant->names : file.names;
        warnings = meant->warnings;
    } else {
        return std::unexpected(u"--moves: "_s + (saysMore(meant.error(), plain.error())
                                                     ? textProblem(words_, meant.error())
                                                     : words_.badMove(plain.error())));
    }
    for (const FileProblem& warning : warnings) {
        warn(u"--moves: "_s + textWarning(words_, warning));
    }
    return file;
}

// Other rules are tried only for a whole list that can't even begin as the classic game, so that a
// mistyped move stays an error.
FileResult<GameFile> PositionFlags::readAsMeant(const Game& start, const BadMove& refused,
                                                bool mayGuess) const {
    constexpr std::size_t leastMovesToGuessFrom = 3;
    const bool hasDigits = std::ranges::any_of(*moves_, [](QChar sign) { return sign.isDigit(); });
    auto meant = playWrittenMoves(start, *moves_);
    if (meant || !mayGuess || refused.index > 0 || !hasDigits) {
        return meant;
    }
    auto guessed = parseWrittenGame(*moves_, {.starter = start.starter()});
    if (!guessed) {
        return guessed;
    }
    guessed->warnings.push_back(
        {.cause = FileFault::RulesGuessed, .rules = {guessed->game.rules()}});
    return guessed->game.moves().size() >= leastMovesToGuessFrom ? guessed : meant;
}

} // namespace gato
