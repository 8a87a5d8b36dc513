#pragma once

#include "desktop/notice.h"
#include "store/store.h"

#include <QDir>
#include <QHash>
#include <QObject>

#include <memory>

namespace gato::desktop {

/// The one database of a folder's windows: their tables, people, games and settings. Where its file
/// can't be used, they last as long as the process.
class WindowStore : public QObject {
    Q_OBJECT

public:
    static inline const QString firstTableId = QStringLiteral("desktop");

    /// The same one for as long as anybody holds it.
    static std::shared_ptr<WindowStore> of(const QDir& folder);
    explicit WindowStore(const QDir& folder);

    [[nodiscard]] Store& archive() const { return *store_; }
    /// Whether what it is told is saved.
    [[nodiscard]] bool hasFile() const { return !path_.isEmpty(); }
    /// Whether another process has the file.
    [[nodiscard]] bool isHeldElsewhere() const { return isHeldElsewhere_; }
    /// What has gone wrong in opening it, or a table, since this was last asked; empty if nothing.
    [[nodiscard]] QString takeTrouble() { return std::exchange(troubles_, {}).join(u"\n\n"); }
    /// Gives what to say of a failure to read games.
    QString noteReadFailure(const Refusal& refusal);

    /// The people of this computer. It holds nobody if they can't be read.
    [[nodiscard]] Device device() const;

    struct TakenTable {
        TableState state;
        Keeping keeping;
    };
    /// The table with `id` or, without one, the oldest that no window shows, as it was left. A new
    /// one has a classic game against the computer.
    [[nodiscard]] TakenTable takeTable(QString id);
    /// Until it is released, so that each window knows of the games in all.
    void show(Table& table);
    void release(Table& table);
    [[nodiscard]] const std::vector<Table*>& shownTables() const { return shown_; }

    /// Null if it was never set.
    [[nodiscard]] QByteArray setting(const QString& name) const;
    void setSetting(const QString& name, const QByteArray& value);

signals:
    /// A change could not be saved, and so was not made.
    void failed(const gato::desktop::Notice& notice);
    void recovered();
    void anyTableChanged();

private:
    std::expected<void, StoreError> open(StoreOptions::Check check);
    /// Earlier versions had a file for each further window.
    void takeInOtherWindows(const QDir& folder);
    Refusable<TableState> loadOrMake(const QString& id, const Step& first);
    void goOnInMemory();
    Refusable<> save(const QString& id, const Step& step);
    void noteDamage(const Refusal& refusal);

    QString path_; ///< Empty once it has gone on in memory.
    std::unique_ptr<Store> store_;
    std::vector<Table*> shown_;
    QHash<QString, QByteArray> settings_;
    QStringList troubles_;
    bool isHeldElsewhere_ = false;
    bool failing_ = false;
};

} // namespace gato::desktop
