#include "formats/analysis_json.h"

#include "record/codes.h"

#include <QJsonArray>

#include <cmath>

namespace gato {

using namespace Qt::StringLiterals;

QJsonObject analysisJson(const Analysis& analysis) {
    constexpr double stepsInOne = 1000; // An estimate's further digits mean nothing.
    QJsonArray moves;
    for (const MoveValue& move : analysis) {
        QJsonObject json{{u"move"_s, codeOf(move.move)},
                         {u"value"_s, codeOf(move.value)},
                         {u"line"_s, QJsonArray::fromStringList(codesOf(move.line))}};
        if (move.plies) {
            json[u"plies"] = *move.plies;
        }
        if (move.estimate) {
            json[u"estimate"] = std::round(*move.estimate * stepsInOne) / stepsInOne;
        }
        moves.append(json);
    }
    return {{u"moves"_s, moves}};
}

QJsonObject examinationJson(const Examination& examination) {
    QJsonArray moves;
    for (const BestLine& line : examination.lines) {
        QJsonObject json{{u"move"_s, codeOf(line.moves.front())},
                         {u"value"_s, codeOf(line.value)},
                         {u"line"_s, QJsonArray::fromStringList(codesOf(line.moves))}};
        if (line.plies) {
            json[u"within"] = *line.plies;
        }
        if (line.chance) {
            json[u"chance"] = std::round(*line.chance * 100) / 100;
        }
        moves.append(json);
    }
    return {{u"moves"_s, moves}, {u"depth"_s, examination.depth}};
}

} // namespace gato
