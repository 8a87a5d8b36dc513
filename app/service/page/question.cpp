#include "service/page/question.h"

#include <QJsonArray>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

const QString askedField = u"asked"_s;

QString summaryOf(const Consequences& cost) {
    QString summary = cost.losesScore ? u"score"_s : QString{};
    for (const auto& losers : {cost.losingMoves, cost.losingResult, cost.losingSeats}) {
        summary += u'/';
        for (const Marked& loser : losers) {
            summary += loser.player.id + u' ';
        }
    }
    return summary;
}

} // namespace

std::optional<QJsonObject> questionFor(const http::Request& form, const Consequences& cost,
                                       const Wording& words) {
    const auto asked = form.formField(askedField);
    if (!asked || cost.areNone() || *asked == summaryOf(cost)) {
        return std::nullopt;
    }
    QJsonArray fields;
    for (const auto& [name, value] : form.formFields()) {
        fields.append(QJsonObject{{u"field"_s, name},
                                  {u"value"_s, name == askedField ? summaryOf(cost) : value}});
    }
    return QJsonObject{{u"warning"_s, words.warning(cost)}, {u"fields"_s, fields}};
}

} // namespace gato::service
