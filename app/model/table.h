#pragma once

#include "model/commands.h"

#include <QObject>

#include <functional>

namespace gato {

/// The one place where a table's state changes, and from which every view hears of it.
class Table : public QObject {
    Q_OBJECT

public:
    /// Keeps a state before the table adopts it, so that nobody is shown a move that could be lost.
    using Save = std::function<Refusable<>(const TableState&)>;

    explicit Table(TableState state, Save save = nullptr, QObject* parent = nullptr);

    [[nodiscard]] const TableState& state() const { return state_; }

    /// Applies `command` as after() does, saves the result, and only then adopts it.
    Refusable<> submit(const Sender& sender, const Command& command,
                       std::optional<qint64> saw = std::nullopt);

signals:
    void changed();

private:
    TableState state_;
    Save save_;
};

} // namespace gato
