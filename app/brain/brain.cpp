#include "brain/brain.h"

#include "brain/fields.h"

#include <gato/swap2.h>

#include <algorithm>
#include <utility>

namespace gato::brain {
namespace {

constexpr int lineLength = 5;
/// The bits of `INFO rule`.
constexpr std::int64_t exactlyFive = 1;
constexpr std::int64_t continuous = 2;
constexpr std::int64_t renju = 4;
constexpr std::int64_t caro = 8;
/// To Yixin-Board, the number of a continuous game means renju.
constexpr std::int64_t renjuOfYixin = 2;
/// Of `max_memory`, this much is left to the program itself. More than `mostMemory` gains nothing.
constexpr std::int64_t programMemory = std::int64_t{12} << 20;
constexpr std::int64_t mostMemory = std::int64_t{512} << 20;

constexpr std::int64_t mostThreads = 256;

constexpr std::string_view notStarted = "There is no board yet: send START first.";
constexpr std::string_view unknown =
    "UNKNOWN That is no command of the Gomocup protocol that Gato knows.";

std::string error(std::string_view cause) {
    return "ERROR " + std::string{cause};
}

std::string_view faultOfRule(std::int64_t rule) {
    if ((rule & caro) != 0) {
        return "Caro is not supported: use rule 0 (five or more), 1 (exactly five) or 4 (renju).";
    }
    if ((rule & continuous) != 0) {
        return "Continuous games are not supported: use rule 0 (five or more), 1 (exactly five) or "
               "4 (renju).";
    }
    return (rule & ~(exactlyFive | renju)) != 0 ? "That rule is unknown: use rule 0, 1 or 4." : "";
}

/// A number as a coordinate or a size, where every value off the largest board is as good as any.
int narrowed(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, -1, Rules::maxSide + 1));
}

/// `N`, or `W H` as Yixin-Board sends it.
std::optional<std::vector<std::int64_t>> sidesAfterStart(std::string_view size) {
    const auto [width, height] = wordsOf(size);
    return height.empty() ? numbersOf(width, 1) : numbersOf(width + ',' + std::string{height}, 2);
}

std::string twoDigits(int number) {
    constexpr int ten = 10;
    return std::to_string(number / ten) + std::to_string(number % ten);
}

} // namespace

Brain::Brain(std::function<bool()> shouldStop) : limits_{.shouldStop = std::move(shouldStop)} {}

bool Brain::isMoveNow(std::string_view line) {
    const auto [command, rest] = wordsOf(line);
    const auto [key, value] = wordsOf(rest);
    const auto time = numbersOf(value, 1);
    return command == "YXSTOP" ||
           (command == "INFO" && key == "TIMEOUT_TURN" && time && time->front() <= 0);
}

bool Brain::isEnd(std::string_view line) {
    return wordsOf(line).first == "END";
}

std::string Brain::answer(std::string_view line) {
    const auto [command, rest] = wordsOf(line);
    if (command.empty() || isEnd(line)) {
        return {};
    }
    if (command == "INFO") {
        inform(rest);
        return {};
    }
    if (listing_) {
        return list(line);
    }
    if (command.starts_with("YX")) {
        return answerYixin(command);
    }
    if (command == "ABOUT") {
        return R"(name="Gato", version=")" GATO_VERSION R"(", author="The Gato project")";
    }
    if (command == "START") {
        const auto sides = sidesAfterStart(rest);
        isYixinBoard_ = isYixinBoard_ || (sides && sides->size() == 2);
        return sides ? start(sides->front(), sides->back())
                     : error("Give the size, as in START 15.");
    }
    if (command == "RECTSTART") {
        const auto sides = numbersOf(rest, 2);
        return sides ? start(sides->front(), sides->back())
                     : error("Give the width and the height, as in RECTSTART 20,15.");
    }
    if (command == "BOARD" || command == "SWAP2BOARD") {
        listing_ = Listing{.purpose = command == "BOARD" ? Listing::Purpose::Move
                                                         : Listing::Purpose::Swap2};
        return {};
    }
    if (command == "RESTART") {
        if (!rules_) {
            return error(notStarted);
        }
        marks_ = {};
        clocks_.startGame();
        return "OK";
    }
    if (command == "BEGIN") {
        return moveOn(marks_);
    }
    if (command == "TURN") {
        return turn(rest);
    }
    if (command == "TAKEBACK") {
        return takeBack(rest);
    }
    return std::string{unknown};
}

std::string Brain::answerYixin(std::string_view command) {
    isYixinBoard_ = true;
    if (command == "YXSHOWFORBID") {
        return forbidden();
    }
    if (command == "YXBOARD") {
        listing_ = Listing{.purpose = Listing::Purpose::SetUp};
    } else if (command == "YXHASHCLEAR") {
        engine_ = {};
    } else if (command != "YXSTOP" && command != "YXSHOWINFO") {
        return std::string{unknown};
    }
    return {};
}

std::string Brain::start(std::int64_t width, std::int64_t height) {
    const auto rules =
        Rules::make({.width = narrowed(width), .height = narrowed(height), .k = lineLength});
    if (!rules) {
        return error(rules.error() == Error::BadSize
                         ? describe(Error::BadSize)
                         : "That board is too small for five in a row.");
    }
    clocks_.startGame();
    rules_ = *rules;
    marks_ = {};
    return "OK";
}

std::string Brain::turn(std::string_view text) {
    const auto cell = cellOf(text, 2);
    if (!cell || marks_.holds(*cell)) {
        return error(cell ? describe(Error::Taken) : cell.error());
    }
    Marks marks = marks_;
    marks.opponent.push_back(*cell);
    return moveOn(std::move(marks));
}

std::string Brain::takeBack(std::string_view text) {
    const auto cell = cellOf(text, 2);
    if (!cell) {
        return error(cell.error());
    }
    return marks_.remove(*cell) ? "OK" : error("That cell holds no mark.");
}

std::string Brain::list(std::string_view line) {
    if (wordsOf(line).first == "DONE") {
        return finishListing();
    }
    auto& [purpose, marks, opening, fault] = *listing_;
    const bool isOfSwap2 = purpose == Listing::Purpose::Swap2;
    if (!fault.empty()) {
        return {};
    }
    if (const auto cell = cellOf(line, isOfSwap2 ? 2 : 3); !cell) {
        fault = cell.error();
    } else if (marks.holds(*cell) || std::ranges::count(opening, *cell) > 0) {
        fault = "A cell is listed twice.";
    } else if (isOfSwap2) {
        opening.push_back(*cell);
    } else if (const auto owner = numbersOf(line, 3)->back(); owner == 1 || owner == 2) {
        (owner == 1 ? marks.own : marks.opponent).push_back(*cell);
    } else {
        fault = "A mark is 1 for mine or 2 for the opponent's.";
    }
    return {};
}

std::string Brain::finishListing() {
    auto [purpose, marks, opening, fault] = *std::exchange(listing_, std::nullopt);
    if (!fault.empty()) {
        return error(fault);
    }
    if (purpose == Listing::Purpose::SetUp) {
        // Its 1 is the player to move, who between commands is the opponent.
        marks_ = marks.swapped();
        return {};
    }
    return purpose == Listing::Purpose::Swap2 ? open(opening) : moveOn(std::move(marks));
}

void Brain::inform(std::string_view text) {
    const auto [key, rest] = wordsOf(text);
    const auto numbers = numbersOf(rest, 1);
    if (!numbers) {
        return;
    }
    const std::int64_t value = numbers->front();
    if (key == "TIMEOUT_TURN") {
        clocks_.setTurn(Clocks::Time{value});
    } else if (key == "TIMEOUT_MATCH") {
        clocks_.setMatch(Clocks::Time{value});
    } else if (key == "TIME_LEFT") {
        clocks_.setLeft(Clocks::Time{value});
    } else if (key == "MAX_MEMORY") {
        limits_.memory = static_cast<std::size_t>(
            value == 0 ? mostMemory
                       : std::clamp<std::int64_t>(value - programMemory, 0, mostMemory));
    } else if (key == "MAX_NODE") {
        limits_.nodes = value > 0 ? std::optional{static_cast<std::uint64_t>(value)} : std::nullopt;
    } else if (key == "THREAD_NUM") {
        limits_.threads = static_cast<int>(std::clamp<std::int64_t>(value, 0, mostThreads));
    } else if (key == "RULE") {
        rule_ = value;
    }
}

std::string Brain::moveOn(Marks marks) {
    const auto began = std::chrono::steady_clock::now();
    const auto played = rules();
    const auto game = played ? marks.toGame(*played) : std::unexpected(played.error());
    if (!game) {
        return error(game.error());
    }
    limits_.time = clocks_.timeToThink();
    const auto suggestion = engine_.suggest(*game, Level::Best, limits_);
    if (!suggestion) {
        return error(describe(suggestion.error()));
    }
    const Cell move = suggestion->move;
    marks_ = std::move(marks);
    marks_.own.push_back(move);
    clocks_.spend(std::chrono::ceil<Clocks::Time>(std::chrono::steady_clock::now() - began));
    return textOf(move);
}

std::string Brain::open(const std::vector<Cell>& opening) {
    constexpr std::size_t firstMarks = 3;
    constexpr std::size_t allMarks = 5;
    const auto played = rules();
    if (!played) {
        return error(played.error());
    }
    if (!opening.empty() && opening.size() != firstMarks && opening.size() != allMarks) {
        return error("SWAP2BOARD lists no cells, or three, or five.");
    }
    const auto began = std::chrono::steady_clock::now();
    limits_.time = clocks_.timeToThink() / firstMarks;
    Game game{*played};
    for (const Cell cell : opening) {
        game.play(cell).value();
    }
    std::string reply;
    while (game.moves().size() < firstMarks) {
        reply += reply.empty() ? "" : " ";
        reply += textOf(*game.play(*suggestEvenMove(game, limits_)));
    }
    Mark own = Mark::X;
    if (!opening.empty()) {
        own = *suggestSide(game, limits_);
        reply = own == Mark::X
                    ? "SWAP"
                    : textOf(*game.play(engine_.suggest(game, Level::Best, limits_)->move));
    }
    marks_ = {};
    for (const Cell move : game.moves()) {
        (game.at(move) == own ? marks_.own : marks_.opponent).push_back(move);
    }
    clocks_.spend(std::chrono::ceil<Clocks::Time>(std::chrono::steady_clock::now() - began));
    return reply;
}

std::string Brain::forbidden() const {
    const auto played = rules();
    if (!played) {
        return error(played.error());
    }
    std::string cells;
    if (const auto game = marks_.swapped().toGame(*played)) {
        for (const Cell cell : game->forbidden()) {
            cells += twoDigits(cell.column) + twoDigits(yOf(cell));
        }
    }
    return "FORBID " + cells + '.';
}

std::expected<Rules, std::string_view> Brain::rules() const {
    const std::int64_t rule = isYixinBoard_ && rule_ == renjuOfYixin ? renju : rule_;
    // INFO has no reply, so this is the first chance to refuse its rule.
    if (const auto fault = rules_ ? faultOfRule(rule) : notStarted; !fault.empty()) {
        return std::unexpected(fault);
    }
    RuleOptions options = rules_->options();
    options.exact = rule == exactlyFive;
    options.renju = (rule & renju) != 0;
    return *Rules::make(options);
}

int Brain::yOf(Cell cell) const {
    return rules_->height() - 1 - cell.row;
}

std::string Brain::textOf(Cell cell) const {
    return std::to_string(cell.column) + ',' + std::to_string(yOf(cell));
}

Brain::CellOrFault Brain::cellOf(std::string_view text, std::size_t count) const {
    if (!rules_) {
        return std::unexpected(notStarted);
    }
    const auto numbers = numbersOf(text, count);
    if (!numbers) {
        return std::unexpected(count == 2 ? "Give a cell as X,Y." : "Give each mark as X,Y,OWNER.");
    }
    const Cell cell{narrowed((*numbers)[0]), rules_->height() - 1 - narrowed((*numbers)[1])};
    if (!rules_->contains(cell)) {
        return std::unexpected(describe(Error::OffBoard));
    }
    return cell;
}

} // namespace gato::brain
