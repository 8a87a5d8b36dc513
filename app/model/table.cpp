#include "model/table.h"

namespace gato {

Table::Table(TableState state, Keeping keeping)
    : state_(std::move(state)), keeping_(std::move(keeping)) {}

Refusable<std::vector<Record>> Table::records(const RecordQuery& query) const {
    return keeping_.history ? keeping_.history->records(query) : std::vector<Record>{};
}

Refusable<Record> Table::lastUnfinished() const {
    if (!lastUnfinished_) {
        const auto found = keeping_.history ? keeping_.history->lastUnfinished(state_.record.id)
                                            : std::optional<Record>{};
        if (!found) {
            return std::unexpected(found.error());
        }
        lastUnfinished_ =
            *found ? Refusable<Record>{**found} : std::unexpected(TableError::NothingToRestore);
    }
    return *lastUnfinished_;
}

int Table::winsAgainst(const Player& person, Level level, int most) const {
    return keeping_.history
               ? keeping_.history->winsAgainst(person.id, state_.rules(), level, most).value_or(0)
               : 0;
}

bool Table::hasHadGuest(const Sender& sender) const {
    if (state_.guestMarkOf(sender) || state_.departureOf(sender)) {
        return true;
    }
    const auto played = records({.limit = 1, .players = QStringList{Player::guest(sender.key).id}});
    return played && !played->empty();
}

Refusable<> Table::submit(const Sender& sender, const Command& command, std::optional<qint64> saw) {
    const Occasion occasion{QDateTime::currentDateTimeUtc(), saw, keeping_.history.get()};
    auto step = after(state_, sender, command, occasion);
    if (!step || (step->state == state_ && !step->annotated)) {
        return refusalIn(step);
    }
    if (const auto saved = keeping_.save ? keeping_.save(*step) : Refusable<>{}; !saved) {
        return saved;
    }
    if (step->deletion || step->annotated || step->state.record.id != state_.record.id) {
        lastUnfinished_.reset();
    }
    const bool isNews = step->state.version != state_.version;
    state_ = std::move(step->state);
    if (isNews) {
        emit changed();
    }
    return {};
}

} // namespace gato
