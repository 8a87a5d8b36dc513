#include "http/languages.h"

#include <algorithm>
#include <vector>

namespace gato::http {

QStringList languagesIn(const QByteArray& accepted) {
    std::vector<std::pair<double, QString>> ranked;
    for (const QString& entry : QString::fromLatin1(accepted).split(u',')) {
        const QString weight = entry.section(u'=', 1);
        ranked.emplace_back(weight.isEmpty() ? 1 : weight.toDouble(),
                            entry.section(u';', 0, 0).trimmed());
    }
    std::ranges::stable_sort(ranked, std::greater{}, &decltype(ranked)::value_type::first);
    QStringList tags;
    for (const auto& [weight, tag] : ranked) {
        if (weight > 0) {
            tags.append(tag);
        }
    }
    return tags;
}

} // namespace gato::http
