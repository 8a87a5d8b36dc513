#pragma once

#include "table/table.h"

namespace gato::desktop {

class Sounds;

/// Hears each move that is made at the window's table.
class TableSounds : public QObject {
    Q_OBJECT

public:
    TableSounds(const Table& table, Sounds& sounds);

signals:
    /// By a move of someone at this window, or of an opponent in misère.
    void won();

private:
    void listen();

    const Table& table_;
    Sounds& sounds_;
    Game heard_;
};

} // namespace gato::desktop
