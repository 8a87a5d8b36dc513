#include "record/refusal.h"

namespace gato {

QString codeOf(const Refusal& refusal) {
    return std::visit([](auto error) { return codeOf(error); }, refusal);
}

std::optional<Refusal> parseRefusal(const QString& code) {
    if (const auto error = parseCode<Error>(code)) {
        return error;
    }
    if (const auto error = parseCode<TableError>(code)) {
        return error;
    }
    return parseCode<StoreError>(code);
}

} // namespace gato
