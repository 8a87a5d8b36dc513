#include "options/game_flags.h"

#include "wording/wording.h"

#include <CLI/CLI.hpp>
#include <QRegularExpression>

namespace gato {

using namespace Qt::StringLiterals;

RuleFlags::RuleFlags(CLI::App& app, const Wording& words) : words_(words) {
    const std::string group = words.translate("Options", "Rules").toStdString();
    const auto option = [&](const char* name, const char* type, auto& value, const QString& help) {
        addText(app, name, type, value, help)->group(group);
    };
    const auto flag = [&](const std::string& name, auto& value, const QString& help) {
        // Bound directly, a flag that is absent would read as false, and override a preset.
        const auto keep = [&value](const bool& isOn) { value = isOn; };
        app.add_option_function<bool>(name, keep, help.toStdString())
            ->expected(0)
            ->type_name("")
            ->take_last()
            ->group(group);
    };
    option("--preset", "NAME", preset_,
           words.translate("Options",
                           "classic, four, gomoku, party or renju; other flags override it"));
    option("--size", "WxH", size_,
           words.translate("Options", "The board, such as 7x6 or 15; each side from 1 to 26"));
    for (std::size_t index = 0; index < countRules.size(); ++index) {
        if (const CountRule& rule = countRules[index]; rule.flag) {
            option(rule.flag, rule.flagValue, counts_[index], words.translate("Rule", rule.help));
        }
    }
    for (std::size_t index = 0; index < switchRules.size(); ++index) {
        const SwitchRule& rule = switchRules[index];
        flag("--" + QString{rule.key}.toStdString(), switches_[index],
             words.translate("Rule", rule.help));
    }
}

bool RuleFlags::anyGiven() const {
    const auto isGiven = [](const auto& value) { return value.has_value(); };
    return preset_ || size_ || std::ranges::any_of(counts_, isGiven) ||
           std::ranges::any_of(switches_, isGiven);
}

std::expected<RuleWishes, QString> RuleFlags::wishes() const {
    RuleWishes wishes{.switches = switches_};
    if (preset_) {
        const auto preset = Rules::preset(preset_->trimmed().toStdString());
        if (!preset) {
            return std::unexpected(aboutFlag("--preset", *preset_, words_.refusal(preset.error())));
        }
        wishes.preset = *preset;
    }
    if (size_) {
        static const QRegularExpression pattern{uR"(^\s*(\d+)\s*(?:[xX×*,]\s*(\d+)\s*)?$)"_s};
        const auto size = pattern.match(*size_);
        if (!size.hasMatch()) {
            return std::unexpected(aboutFlag(
                "--size", *size_, words_.translate("Options", "Write a size as 7x6, or as 15.")));
        }
        wishes.counts = {size.captured(1).toInt(), size.captured(size.lastCapturedIndex()).toInt()};
    }
    // What is no number reads as 0, which the rules refuse with the range that they allow.
    for (std::size_t index = 0; index < countRules.size(); ++index) {
        if (counts_[index]) {
            wishes.counts[index] = counts_[index]->toInt();
        }
    }
    return wishes;
}

std::expected<Rules, QString> RuleFlags::rules() const {
    const auto wished = wishes();
    if (!wished) {
        return std::unexpected(wished.error());
    }
    const auto rules = wished->over();
    if (!rules) {
        return std::unexpected(words_.refusal(rules.error()));
    }
    return *rules;
}

std::expected<Rules, QString> RuleFlags::rulesBeside(const QString& path,
                                                     const Rules& inFile) const {
    if (const auto wished = wishes(); wished && wished->over(inFile.options()) == inFile) {
        return inFile;
    }
    //: %1 is a file, %2 the rules.
    return std::unexpected(
        words_.translate("Options", "%1 has its own rules (%2), which flags cannot change.")
            .arg(path, words_.summary(inFile)));
}

TermsFlags::TermsFlags(CLI::App& app, const Wording& words) : words_(words) {
    addText(app, "--clock", "M+S", clock_,
            words.translate("Options", "Minutes each, and seconds added a move, such as 5+3"));
    addText(app, "--opening", "swap2", opening_,
            words.translate("Options", "One player places three marks, the other picks a side"));
}

std::expected<Terms, QString> TermsFlags::terms(const Game& game, Terms inFile) const {
    if (clock_) {
        const auto clock = parseClock(*clock_);
        const auto timed =
            clock ? Terms::make(game, *clock, false) : std::unexpected(clock.error());
        if (!timed) {
            return std::unexpected(aboutFlag("--clock", *clock_,
                                             words_.refusal(timed.error()) + u' ' +
                                                 words_.translate("Options", "Write it as 5+3.")));
        }
        inFile.clock = timed->clock;
    }
    const auto hasSwap2 = opening_ ? parseOpening(*opening_) : inFile.swap2.has_value();
    if (hasSwap2 == false) {
        inFile.swap2.reset();
        return inFile;
    }
    // Moves may have been added to those of the file.
    const auto choices = inFile.swap2 ? inFile.swap2->choices() : std::vector<Swap2::Choice>{};
    const auto opening = hasSwap2 ? Swap2::make(game, choices) : std::unexpected(hasSwap2.error());
    if (!opening) {
        return std::unexpected(u"--opening: "_s + words_.refusal(opening.error()));
    }
    inFile.swap2 = *opening;
    return inFile;
}

SeatsFlag::SeatsFlag(CLI::App& app, const Wording& words) : words_(words) {
    addText(app, "--seats", "LIST", list_,
            words.translate("Options", "Who plays each mark, such as human,hard. Levels:\n"
                                       "random, easy, medium, hard and best.\n"
                                       "In a shared window, open waits for a guest"));
}

std::expected<Lineup, QString> SeatsFlag::seats(const Rules& rules) const {
    if (!list_) {
        return againstComputer(rules.players(), usualLevel);
    }
    static const QRegularExpression separators{uR"([\s,;]+)"_s};
    auto seats = parseSeats(list_->split(separators, Qt::SkipEmptyParts));
    if (!seats) {
        return std::unexpected(aboutFlag("--seats", *list_, words_.refusal(seats.error())));
    }
    if (std::ssize(*seats) != rules.players()) {
        return std::unexpected(aboutFlag(
            "--seats", *list_,
            words_.translate("Options", "This game has %n player(s), and each needs one seat.",
                             nullptr, rules.players())));
    }
    return std::move(*seats);
}

} // namespace gato
