#pragma once

#include "http/addresses.h"
#include "http/program.h"

#include <QObject>

#include <memory>

namespace gato {
class Store;
struct LiveTable;
} // namespace gato

namespace gato::desktop {

inline constexpr quint16 usualPort = 8377;

/// Serves the window's table to browsers. No port is open until start(), or after stop().
class Sharing : public QObject {
    Q_OBJECT

public:
    Sharing(std::shared_ptr<LiveTable> table, Store& store, http::ListenOptions options);
    ~Sharing() override;

    /// Listens on the port that was asked for or, if that is in use, on another.
    void start();
    /// Guests are told first.
    void stop();

    [[nodiscard]] bool isOn() const { return served_ != nullptr; }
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
    void changed();
    void failed(const QString& why);

private:
    struct Served;

    void tellGuests(bool isOn);

    std::shared_ptr<LiveTable> table_;
    Store& store_;
    http::ListenOptions options_;
    std::unique_ptr<Served> served_;
};

} // namespace gato::desktop
