#pragma once

#include "store/store.h"
#include "support/tables.h"
#include "table/table.h"

namespace gato::test {

/// A table with its Archive, in a store of its own. What is refused throws, which fails the test.
class KeptTable {
public:
    explicit KeptTable(const QString& seats, const Rules& rules = Rules::classic())
        : KeptTable(Store::inMemory(), tableOf(seats, Game{rules})) {}
    KeptTable(std::unique_ptr<Store> kept, const TableState& state)
        : store(std::move(kept)),
          table(state,
                {[this](const Step& step) { return store->save("id", step); }, store.get(), "id"}) {
        Device window = store->deviceOf(Device::windowKey).value();
        for (const Player& player : state.lineup()) {
            if (player.isHuman()) {
                window.put(player.person());
            }
        }
        store->people().keep(window).value();
    }

    [[nodiscard]] const TableState& state() const { return table.state(); }
    void send(const Sender& sender, const Command& command) {
        table.submit(sender, command).value();
    }
    void send(const Command& command) { send(Sender::owner(), command); }
    void resumeLastUnfinished() { send(command::Resume{table.lastUnfinished().value()}); }

    /// Each of `moves`, split by spaces, is sent by whoever is to move.
    void play(const QString& moves) {
        for (const QString& move : moves.split(u' ')) {
            const Player mover = state().player(state().game().turn().value());
            send(senderOf(mover), command::Play{move});
        }
    }

    /// Like `1-0`, by mark.
    [[nodiscard]] QString score() const {
        QStringList wins;
        for (const Mark mark : state().marks()) {
            wins += QString::number(state().score.of(mark));
        }
        return wins.join(u'-');
    }

    /// Those in whose lists the window's owner finds games.
    [[nodiscard]] QStringList owners() const {
        return store->deviceOf(Device::windowKey).value().ids() << hostedBy({});
    }

    /// With their notes, the newest first. Unless `query` names people, they are the owner's.
    [[nodiscard]] std::vector<Record> records(GameQuery query = {}) const {
        query.people = query.people.isEmpty() ? owners() : query.people;
        std::vector<Record> all;
        const GameList list = store->games().list(query).value();
        all.reserve(list.games.size());
        for (const GameSummary& game : list.games) {
            all.push_back(store->games().open(game.place, query.people).value().annotated());
        }
        return all;
    }

    /// The moves of each of those.
    [[nodiscard]] QStringList games(const GameQuery& query = {}) const {
        QStringList all;
        for (const Record& record : records(query)) {
            all += QString::fromStdString(names(record.game.moves()));
        }
        return all;
    }

    std::unique_ptr<Store> store;
    Table table;
};

/// Stores `state` as if it had last changed at `time`.
inline void saveAt(Store& store, const QString& id, const Step& step, const QDateTime& time) {
    store.setClock([time] { return time; });
    store.save(id, step).value();
}

} // namespace gato::test
