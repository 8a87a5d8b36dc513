#include "options/position_flags.h"

#include "formats/move_list.h"
#include "formats/written_game.h"
#include "record/codes.h"
#include "wording/file_words.h"

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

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
    return withMoves({Record::readyMade(*start)}, !rules_.anyGiven() && !board_);
}

std::expected<GameFile, QString> PositionFlags::gameFrom(GameFile file, const QString& path) const {
    if (const auto rules = rules_.rulesBeside(path, file.record.game.rules()); !rules) {
        return std::unexpected(rules.error());
    }
    if (board_ || (starter_ && parseMark(starter_->toStdString()) != file.record.game.starter())) {
        //: %1 is a file.
        return std::unexpected(
            words_.translate("Options", "%1 has its own start, which flags cannot change.")
                .arg(path));
    }
    return withMoves(std::move(file), false);
}

std::expected<GameFile, QString> PositionFlags::withMoves(GameFile file, bool mayGuess) const {
    if (!moves_) {
        return file;
    }
    Record& record = file.record;
    const auto read = readMoves(record.game, mayGuess);
    if (!read) {
        return std::unexpected(u"--moves: "_s + textProblem(words_, read.error()));
    }
    for (const FileProblem& warning : read->warnings) {
        warn(u"--moves: "_s + textWarning(words_, warning));
    }
    if (record == Record::readyMade(record.game)) { // It has nothing that the list's record lacks.
        record = read->record;
    } else {
        record.extendTo(read->record.game);
    }
    return file;
}

// Other rules are tried only for a whole list that can't even begin as the classic game, so that a
// mistyped move stays an error.
FileResult<GameFile> PositionFlags::readMoves(const Game& start, bool mayGuess) const {
    constexpr std::size_t leastMovesToGuessFrom = 3;
    const bool hasDigits = std::ranges::any_of(*moves_, [](QChar sign) { return sign.isDigit(); });
    auto meant = playWrittenMoves(start, *moves_);
    const auto plain = playMoves(start, moves_->simplified().toStdString());
    if (meant || !mayGuess || plain || plain.error().index > 0 || !hasDigits) {
        return meant;
    }
    auto guessed = parseWrittenGame(*moves_, {.starter = start.starter()});
    if (!guessed) {
        return guessed.error().rules.empty() ? meant : guessed;
    }
    const Game& game = guessed->record.game;
    guessed->warnings.push_back({.cause = FileFault::RulesGuessed, .rules = {game.rules()}});
    return game.moves().size() >= leastMovesToGuessFrom ? guessed : meant;
}

} // namespace gato
