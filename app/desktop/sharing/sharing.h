#pragma once

#include "http/addresses.h"
#include "http/program.h"

#include <QObject>

#include <memory>

namespace gato {
class Store;
struct LiveTable;
struct Tournament;
} // namespace gato

namespace gato::service {
class Director;
class Lobby;
} // namespace gato::service

namespace gato::desktop {

inline constexpr quint16 usualPort = 8377;

/// Serves the window's table to browsers, or else a tournament. No port is open until start(), or
/// after stop().
class Sharing : public QObject {
    Q_OBJECT

public:
    Sharing(std::shared_ptr<LiveTable> table, Store& store, http::ListenOptions options);
    ~Sharing() override;

    /// Listens on the port that was asked for or, if that is in use, on another.
    void start();
    /// The same for `tournament`, which is stored already, in place of whatever was shared.
    void start(const Tournament& tournament);
    /// Guests are told first.
    void stop();

    [[nodiscard]] bool isOn() const { return served_ != nullptr; }
    [[nodiscard]] bool sharesTable() const { return isOn() && !director_; }
    /// Null unless a tournament is shared.
    [[nodiscard]] service::Director* director() const { return director_; }
    /// The rest may be asked only while it is on.
    [[nodiscard]] quint16 port() const;
    /// Why the port is not the one asked for, or won't work; empty if all is well.
    [[nodiscard]] QString portTrouble() const;
    /// Those at which it can be opened, best first; never empty.
    [[nodiscard]] std::vector<http::LocalAddress> addresses() const;
    [[nodiscard]] QString linkAt(const QHostAddress& address) const;
    /// The whole link to `page`, at the best address.
    [[nodiscard]] QString linkTo(const QString& page = {}) const;

signals:
    /// Before a tournament and its tables go.
    void stopping();
    void changed();
    void failed(const QString& why);

private:
    struct Served;

    /// Says whether it listens.
    bool serve(std::unique_ptr<service::Lobby> lobby);
    void tellGuests(bool isOn);

    std::shared_ptr<LiveTable> table_;
    Store& store_;
    http::ListenOptions options_;
    std::unique_ptr<Served> served_;
    service::Director* director_ = nullptr;
};

} // namespace gato::desktop
