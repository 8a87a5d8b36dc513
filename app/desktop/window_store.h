#pragma once

#include "desktop/notice.h"
#include "model/table_state.h"

#include <QDir>
#include <QHash>
#include <QObject>

#include <memory>

namespace gato {
class Store;
}

namespace gato::desktop {

/// One window's table and settings, in the first store of a folder that no other window has.
/// Where no store can be used, the window plays on without one.
class WindowStore : public QObject {
    Q_OBJECT

public:
    explicit WindowStore(const QDir& folder);
    ~WindowStore() override;

    /// The table as it was left, or else a classic game against the computer.
    [[nodiscard]] const TableState& firstState() const { return firstState_; }
    /// What went wrong in opening the store; empty if nothing did.
    [[nodiscard]] const QString& trouble() const { return trouble_; }

    Refusable<> save(const TableState& state);
    /// Null if it was never set. Without a store, a setting lasts as long as the window.
    [[nodiscard]] QByteArray setting(const QString& name) const;
    void setSetting(const QString& name, const QByteArray& value);

signals:
    /// A change could not be saved, and so was not made.
    void failed(const gato::desktop::Notice& notice);
    void recovered();

private:
    std::expected<void, StoreError> open();
    [[nodiscard]] QString cause(const Refusal& refusal) const;

    QString path_;
    std::unique_ptr<Store> store_;
    TableState firstState_;
    QHash<QString, QByteArray> settings_;
    QString trouble_;
    bool failing_ = false;
};

} // namespace gato::desktop
