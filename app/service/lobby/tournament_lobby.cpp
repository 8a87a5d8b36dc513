#include "service/lobby/tournament_lobby.h"

namespace gato::service {

TournamentLobby::TournamentLobby(const Tournament& tournament, Store& store, SearchPool& pool)
    : id_(tournament.id), store_(store), pool_(pool),
      director_(std::make_shared<Director>(tournament, *this)) {}

// So the time that a turn has used is still used when the tournament goes on.
TournamentLobby::~TournamentLobby() {
    for (const TablePointer& table : director_->tables()) {
        std::ignore = table->live().table.submit({}, command::CheckTime{});
    }
}

Refusable<TablePointer> TournamentLobby::find(const QString& id) {
    if (TablePointer known = tables_.value(id)) {
        return known;
    }
    const auto state = store_.load(id);
    if (!state || !isOwn(*state)) {
        return std::unexpected(state ? TableError::NoSuchTable : state.error());
    }
    return admit(id, *state);
}

Refusable<TablePointer> TournamentLobby::create(const QString& id, const Step& first) {
    const auto saved =
        isOwn(first.state) ? store_.save(id, first) : std::unexpected(TableError::OneTableOnly);
    return saved ? Refusable<TablePointer>{admit(id, first.state)} : std::unexpected(saved.error());
}

Refusable<DirectorPointer> TournamentLobby::findTournament(const QString& id) {
    return id == id_ ? Refusable<DirectorPointer>{director_}
                     : std::unexpected(TableError::NoSuchTournament);
}

// Everyone is in one room.
std::vector<TablePointer> TournamentLobby::tablesInReachOf(const Device& /*device*/) {
    const QList<TablePointer> tables = director_->tables();
    return {tables.begin(), tables.end()};
}

TablePointer TournamentLobby::admit(const QString& id, const TableState& state) {
    const Keeping keeping{[this, id](const Step& step) { return store_.save(id, step); }, &store_,
                          id};
    return tables_[id] = std::make_shared<ServedTable>(
               id, std::make_shared<LiveTable>(state, keeping, pool_));
}

} // namespace gato::service
