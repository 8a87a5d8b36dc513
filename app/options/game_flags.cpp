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
    const auto flag = [&](const char* name, auto& value, const QString& help) {
        // Bound directly, a flag that is absent would read as false, and override a preset.
        const auto keep = [&value](const bool& isOn) { value = isOn; };
        app.add_option_function<bool>(name, keep, help.toStdString())
            ->expected(0)
            ->type_name("")
            ->take_last()
            ->group(group);
    };
    option("--preset", "NAME", preset_,
           words.translate("Options", "classic, four, gomoku or party; other flags override it"));
    option("--size", "WxH", size_,
           words.translate("Options", "The board, such as 7x6 or 15; each side from 1 to 26"));
    option("-k", "K", k_, words.translate("Options", "How many in a row make a line"));
    option("--players", "N", players_, words.translate("Options", "From 2 to 8"));
    flag("--gravity", gravity_, words.translate("Options", "Marks fall down their column"));
    flag("--misere", misere_, words.translate("Options", "Making a line loses"));
    flag("--exact", exact_, words.translate("Options", "A line longer than k counts for nothing"));
}

bool RuleFlags::anyGiven() const {
    return preset_ || size_ || k_ || players_ || gravity_ || misere_ || exact_;
}

std::expected<Rules, QString> RuleFlags::rules() const {
    return over({});
}

std::expected<Rules, QString> RuleFlags::rulesBeside(const QString& path,
                                                     const Rules& inFile) const {
    if (over(inFile.options()) == inFile) {
        return inFile;
    }
    return std::unexpected(
        words_.translate("Options", "%1 has its own rules (%2), which flags cannot change.")
            .arg(path, words_.summary(inFile)));
}

std::expected<Rules, QString> RuleFlags::over(RuleOptions base) const {
    if (preset_) {
        const auto preset = Rules::preset(preset_->trimmed().toStdString());
        if (!preset) {
            return std::unexpected(aboutFlag("--preset", *preset_, words_.refusal(preset.error())));
        }
        base = preset->options();
    }
    if (size_) {
        static const QRegularExpression pattern{uR"(^\s*(\d+)\s*(?:[xX×*,]\s*(\d+)\s*)?$)"_s};
        const auto size = pattern.match(*size_);
        if (!size.hasMatch()) {
            return std::unexpected(aboutFlag(
                "--size", *size_, words_.translate("Options", "Write a size as 7x6, or as 15.")));
        }
        base.width = size.captured(1).toInt();
        base.height = size.captured(size.lastCapturedIndex()).toInt();
    }
    // What is no number reads as 0, which the rules refuse with the range that they allow.
    if (k_) {
        base.k = k_->toInt();
    }
    if (players_) {
        base.players = players_->toInt();
    }
    base.gravity = gravity_.value_or(base.gravity);
    base.misere = misere_.value_or(base.misere);
    base.exact = exact_.value_or(base.exact);

    const auto rules = Rules::make(base);
    if (!rules) {
        return std::unexpected(words_.refusal(rules.error()));
    }
    return *rules;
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
            words_.translate("Options", "This game has %1 players, and each needs one seat.")
                .arg(rules.players())));
    }
    return std::move(*seats);
}

} // namespace gato
