#pragma once

#include "store/stored_history.h"
#include "table/table.h"

#include <deque>

namespace gato {
class Store;
}

namespace gato::desktop {

class WindowStore;

/// A record, and the file that it is in.
struct KeptGame {
    /// As this window's table and its study may take it. One from another window has no id here,
    /// and its people are known by name alone.
    [[nodiscard]] Record forThisWindow() const;

    Record record;
    QString otherFile; ///< Empty for this window's own.
};

struct GameFilter {
    std::optional<Rules> rules = std::nullopt;
    std::optional<Player> opponent = std::nullopt; ///< One of AllGames::opponents().
};

/// One person's results against one level, in one game.
struct LevelTally {
    Player person;
    Rules rules;
    Level level = Level::Random;
    std::map<LevelResult::Kind, int> games;
};

/// The Histories of this window and of every other in its data folder, as one list.
class AllGames {
public:
    AllGames(WindowStore& store, Table& table);
    ~AllGames();

    /// Looks at the files anew, and has next() start from the newest game that passes `filter`.
    void start(const GameFilter& filter);
    /// Fewer than `count` only at the end.
    [[nodiscard]] std::vector<KeptGame> next(std::size_t count);

    [[nodiscard]] std::vector<Rules> rulesPlayed();
    /// Each level, and each person. People of one name count as one, whichever window they used.
    [[nodiscard]] std::vector<Player> opponents();
    [[nodiscard]] std::vector<LevelTally> tallies();
    /// Why some games can't be read; empty if all can.
    [[nodiscard]] const QString& trouble() const { return trouble_; }

    /// Another window's file is changed only under its lock, so StoreError::InUse says that that
    /// window is open.
    Refusable<> remove(const KeptGame& game);
    Refusable<> removeAll();

private:
    struct Source {
        QString otherFile;
        std::unique_ptr<Store> store;
        StoredHistory history;
        TableState state;
        RecordQuery query;
        std::deque<Record> waiting;
        bool isExhausted = false;
    };

    void addOtherWindow(const QString& path);
    [[nodiscard]] std::vector<Player> playersOf(const Source& source);
    void refill(Source& source);
    Refusable<> removeFrom(const QString& otherFile, command::DeleteRecords deletion);
    /// The items, or none and a note of the trouble.
    template <typename Item>
    std::vector<Item> read(const Source& source, Refusable<std::vector<Item>> items);

    WindowStore& store_;
    Table& table_;
    std::deque<Source> sources_;
    QString trouble_;
};

} // namespace gato::desktop
