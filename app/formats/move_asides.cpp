#include "formats/move_asides.h"

#include "record/plain_text.h"

#include <QRegularExpression>

namespace gato {

using namespace Qt::StringLiterals;

SortedText sortOut(const QString& text) {
    static const QRegularExpression other{
        uR"-(\[\s*+(?<tag>\pL++)\s++"(?<value>[^"\n]*+)"\s*+\]|\{(?<remark>[^{}]*+)\}|)-"
        R"(^[ \t]*+(?:#.*+|(?:moves|jugadas):)|)"
        R"((?<result>(?:\b(?:black|white)\s++)?\bresigns?\b|)"
        R"((?<=\s)(?:1[-–:]0|0[-–:]1|1/2[-–]1/2|½[-–]½|\*)(?=\s*+\z))|)"
        R"((?<turn>\b(?:white|black|swap)\b|(?<!\S)--(?!\S))|)"
        R"(\A\s*+\((?=[^()]*+\)\s*+\z)|(?<open>\((?=\s*+(?:\d++\.++\s*+)?[a-z]\d))|(?<close>(?<![\s(]\d|[\s(]\d\d)\)))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption};
    SortedText sorted{.moves = text, .asides = {}, .tags = {}};
    int depth = 0;
    for (const auto& match : other.globalMatch(text)) {
        const auto add = [&](Aside::Kind kind, const QString& words = {}) {
            sorted.asides.push_back({kind, match.capturedStart(), words});
        };
        if (match.hasCaptured(u"tag")) {
            sorted.tags[match.captured(u"tag").toLower()] = plainText(match.captured(u"value"));
        } else if (match.hasCaptured(u"remark")) {
            add(Aside::Kind::Remark, match.captured(u"remark"));
        } else if (match.hasCaptured(u"result")) {
            add(Aside::Kind::Result, match.captured().toLower());
        } else if (match.hasCaptured(u"turn")) {
            add(Aside::Kind::Turn, match.captured().toLower());
        } else if (match.hasCaptured(u"open")) {
            ++depth;
            add(Aside::Kind::Variation);
        } else if (match.hasCaptured(u"close") && depth == 0) {
            continue;
        } else if (match.hasCaptured(u"close")) {
            --depth;
            add(Aside::Kind::VariationEnd);
        }
        const auto start = sorted.moves.begin() + match.capturedStart();
        std::replace_if(
            start, start + match.capturedLength(), [](QChar sign) { return sign != u'\n'; }, u' ');
    }
    return sorted;
}

} // namespace gato
