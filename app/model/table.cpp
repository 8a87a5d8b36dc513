#include "model/table.h"

namespace gato {

Table::Table(TableState state, Save save, QObject* parent)
    : QObject(parent), state_(std::move(state)), save_(std::move(save)) {}

Refusable<> Table::submit(const Sender& sender, const Command& command, std::optional<qint64> saw) {
    auto next = after(state_, sender, command, saw);
    if (!next) {
        return std::unexpected(next.error());
    }
    if (next->version == state_.version) {
        return {};
    }
    if (const auto saved = save_ ? save_(*next) : Refusable<>{}; !saved) {
        return saved;
    }
    state_ = std::move(*next);
    emit changed();
    return {};
}

} // namespace gato
