#include "service/page/question.h"

#include <QJsonArray>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

const QString askedField = u"asked"_s;

QString summaryOf(const Consequences& cost) {
    QString summary = cost.losesScore ? u"score"_s : QString{};
    summary += cost.resigns || cost.walksOut ? u"resign"_s : QString{};
    summary += cost.draws ? u"draw"_s : QString{};
    for (const auto& losers : {cost.losingMoves, cost.losingResult, cost.losingSeats}) {
        summary += u'/';
        for (const Marked& loser : losers) {
            summary += loser.player.id + u' ';
        }
    }
    return summary;
}

} // namespace

std::optional<QJsonObject> questionFor(const http::Request& form, const Command& command,
                                       const Consequences& cost, const Rules& rules,
                                       const Wording& words) {
    return cost.areNone()
               ? std::nullopt
               : questionFor(form, summaryOf(cost), words.confirmation(command, cost, rules));
}

bool isFromOurPage(const http::Request& form) {
    return form.formField(askedField).has_value();
}

std::optional<QJsonObject> questionFor(const http::Request& form, const QString& summary,
                                       const Confirmation& question) {
    if (!isFromOurPage(form) || form.formField(askedField) == summary) {
        return std::nullopt;
    }
    QJsonArray fields;
    for (const auto& [name, value] : form.formFields()) {
        fields.append(
            QJsonObject{{u"field"_s, name}, {u"value"_s, name == askedField ? summary : value}});
    }
    return QJsonObject{{u"warning"_s, question.text},
                       {u"yes"_s, question.yes},
                       {u"no"_s, question.no},
                       {u"fields"_s, fields}};
}

} // namespace gato::service
