#include "formats/rule_wishes.h"

#include <QStringList>

#include <algorithm>

namespace gato {

using namespace Qt::StringLiterals;

Result<RuleWishes> RuleWishes::ofFields(const FieldReader& field) {
    RuleWishes wishes;
    const QString preset = field(u"preset"_s).value_or(QString{}).trimmed();
    if (!preset.isEmpty() && preset != u"custom") {
        const auto rules = Rules::preset(preset.toStdString());
        if (!rules) {
            return std::unexpected(rules.error());
        }
        wishes.preset = *rules;
    }
    for (std::size_t index = 0; index < countRules.size(); ++index) {
        if (const auto text = field(countRules[index].key)) {
            wishes.counts[index] = text->toInt();
        }
    }
    static const QStringList no{u"0"_s, u"off"_s, u"false"_s, u"no"_s, {}};
    for (std::size_t index = 0; index < switchRules.size(); ++index) {
        if (const auto text = field(switchRules[index].key)) {
            wishes.switches[index] = !no.contains(*text, Qt::CaseInsensitive);
        }
    }
    return wishes;
}

bool RuleWishes::any() const {
    const auto isGiven = [](const auto& value) { return value.has_value(); };
    return preset || std::ranges::any_of(counts, isGiven) || std::ranges::any_of(switches, isGiven);
}

// The sides are the first two counts.
bool RuleWishes::namesBoard() const {
    return preset || counts[0] || counts[1];
}

Result<Rules> RuleWishes::over(RuleOptions base) const {
    if (preset) {
        base = preset->options();
    }
    for (std::size_t index = 0; index < countRules.size(); ++index) {
        if (const auto count = counts[index]) {
            countRules[index].set(base, *count);
        }
    }
    for (std::size_t index = 0; index < switchRules.size(); ++index) {
        bool& isOn = base.*switchRules[index].field;
        isOn = switches[index].value_or(isOn);
    }
    // Renju alone is enough to say which game is meant.
    if (base.renju && !base.k && !namesBoard() && base.width == RuleOptions{}.width) {
        base.width = base.height = Rules::renju().width();
    }
    return Rules::make(base);
}

} // namespace gato
