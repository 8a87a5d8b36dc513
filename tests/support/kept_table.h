#pragma once

#include "store/store.h"
#include "support/tables.h"
#include "table/table.h"

namespace gato::test {

/// A table with its History, in a store of its own. What is refused throws, which fails the test.
class KeptTable {
public:
    explicit KeptTable(const QString& seats, const Rules& rules = Rules::classic())
        : KeptTable(Store::inMemory().value(), tableOf(seats, Game{rules})) {}
    KeptTable(std::unique_ptr<Store> kept, const TableState& state)
        : store(std::move(kept)),
          table(state, {[this](const Step& step) { return store->save("id", step); },
                        std::make_shared<StoredHistory>(store->historyOf("id"))}) {}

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
            send({mover.isHuman(), mover.isComputer(), mover.key}, command::Play{move});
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

    /// The moves of each record, the newest first.
    [[nodiscard]] QStringList games(const RecordQuery& query = {}) const {
        QStringList all;
        const std::vector<Record> kept = table.records(query).value();
        for (const Record& record : kept) {
            all += QString::fromStdString(names(record.game.moves()));
        }
        return all;
    }

    std::unique_ptr<Store> store;
    Table table;
};

} // namespace gato::test
