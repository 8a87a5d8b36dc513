#pragma once

#include "desktop/notice.h"
#include "store/store_options.h"
#include "store/stored_history.h"
#include "table/table.h"

#include <QDir>
#include <QHash>
#include <QObject>

#include <memory>

namespace gato {
class Store;
}

namespace gato::desktop {

/// One window's table, History and settings, in the first store of a folder that no other window
/// has. Where no file can be used, they last as long as the window.
class WindowStore : public QObject {
    Q_OBJECT

public:
    static inline const QString tableId = QStringLiteral("desktop");

    explicit WindowStore(const QDir& folder);
    ~WindowStore() override;

    /// The table as it was left, or else a classic game against the computer.
    [[nodiscard]] const TableState& firstState() const { return firstState_; }
    /// What went wrong in opening the store; empty if nothing did.
    [[nodiscard]] const QString& trouble() const { return trouble_; }

    /// For the window's table, which this must outlive.
    [[nodiscard]] Keeping keeping();
    /// Null only if Qt has no SQLite at all.
    [[nodiscard]] const StoredHistory* history() const { return history_.get(); }
    /// The stores of the folder's other windows, open or not.
    [[nodiscard]] QStringList otherFiles() const;
    /// Gives what to say of a failure to read games from `otherFile`, or else from its own.
    QString noteReadFailure(const Refusal& refusal, const QString& otherFile);

    /// Null if it was never set.
    [[nodiscard]] QByteArray setting(const QString& name) const;
    void setSetting(const QString& name, const QByteArray& value);

signals:
    /// A change could not be saved, and so was not made.
    void failed(const gato::desktop::Notice& notice);
    void recovered();

private:
    std::expected<void, StoreError> open(StoreOptions::Check check);
    void adopt(std::unique_ptr<Store> store);
    void goOnInMemory();
    Refusable<> save(const Step& step);
    void noteDamage(const Refusal& refusal);

    QDir folder_;
    QString path_; ///< Empty once it has gone on in memory.
    std::unique_ptr<Store> store_;
    std::shared_ptr<StoredHistory> history_;
    TableState firstState_;
    QHash<QString, QByteArray> settings_;
    QString trouble_;
    bool failing_ = false;
};

} // namespace gato::desktop
