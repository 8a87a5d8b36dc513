#pragma once

#include "search/search_pool.h"
#include "table/table.h"

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace gato {

/// Plays a table's computer seats: it searches a copy of the game, and submits an ordinary move.
/// A move that could not be stored is tried again shortly.
class ComputerSeats : public QObject {
    Q_OBJECT

public:
    ComputerSeats(Table& table, SearchPool& pool);

    /// The least time that a move takes, so that a person sees their own move land first.
    void setPace(std::chrono::milliseconds pace) { pace_ = pace; }

    /// Whether anybody is at the table, as at first. If not, its searches make way for all others.
    void setAttended(bool isAttended);
    [[nodiscard]] bool isAttended() const { return purpose_ != Purpose::Unattended; }

    /// While it is paused, no move is made.
    void setPaused(bool isPaused);

    /// Plays at once the moves that are decided and wait only for the event loop.
    void hurry();

private:
    struct Turn {
        qint64 positionVersion = 0;
        Level level = Level::Random;
        qint64 offerVersion = 0; ///< Of an offer that it has to answer first.

        friend bool operator==(const Turn&, const Turn&) = default;
    };

    void follow();
    void considerDraw();
    void decided(const Command& decision);
    void submit();

    Table& table_;
    SearchPool& pool_;
    std::chrono::milliseconds pace_{0};
    Purpose purpose_ = Purpose::Move;
    bool isPaused_ = false;
    std::optional<Turn> turn_;
    Command decision_;
    QElapsedTimer thinking_;
    QTimer delay_;
    Search search_;
};

} // namespace gato
