#pragma once

#include "desktop/board/board_view.h"
#include "desktop/main_window.h"

#include <QTemporaryDir>
#include <QTest>

#include <stdexcept>

namespace gato::test {

inline const Lineup twoPeople{Player::human(), Player::human()};
inline const Lineup meAndGuest{Player::human(), Player::open()};
inline const Sender guest{.key = "guest", .people = {Device{"guest"}.add({})}};
inline constexpr int patience = 60'000; ///< For a search, on a busy machine.

/// The real window on a folder of its own, and the hands and eyes of someone who uses it.
class Desk {
public:
    /// As on a first start.
    Desk();
    explicit Desk(const Rules& rules, const Lineup& seats = twoPeople);
    explicit Desk(const QString& dataFolder, const http::ListenOptions& listen = {});

    [[nodiscard]] desktop::MainWindow& window() { return *window_; }
    [[nodiscard]] const TableState& state() { return window_->presenter().state(); }
    [[nodiscard]] desktop::BoardView& board() { return find<desktop::BoardView>(); }
    /// Closes the window and opens it again.
    void restart();
    /// Waits until every search has ended, and all that was waiting for one has been done.
    [[nodiscard]] bool searchesEnd();
    /// A command from someone who is not at this window.
    Refusable<> send(const Sender& sender, const Command& command);

    /// Starts a game between `lineup`, who make the moves of `game`. None may be a guest.
    void playOut(const Game& game, const Lineup& lineup);

    /// The one on show; throws if there is none.
    template <typename Widget>
    Widget& find(const QString& name = {}) {
        for (Widget* widget : window_->findChildren<Widget*>(name.isEmpty() ? QString{} : name)) {
            if (widget->isVisible()) {
                return *widget;
            }
        }
        throw std::runtime_error{"not on show: " + name.toStdString()};
    }
    [[nodiscard]] bool shows(const QString& name);
    /// The text of the label called `name`, or of the first label in the widget called so.
    [[nodiscard]] QString text(const QString& name);
    [[nodiscard]] QString announced();
    /// The marks as the cells' accessible names give them: `XO./.X./...`.
    [[nodiscard]] QString rows();
    [[nodiscard]] QAction& action(const QString& name);

    /// Clicks each of the buttons named in `names`, split by spaces, or `menu:NAME` in the menus.
    void click(const QString& names);
    /// Opens the menu of the seat called `chip`, and chooses the entry called `entry`.
    void chooseFromChip(const QString& chip, const QString& entry);
    /// The question that is being asked; empty if none is.
    [[nodiscard]] QString question();
    /// Presses the button of the notice called `name`.
    void takeOffer(const QString& name);
    /// Keys go where the focus is, and may be shortcuts.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Gives the keyboard back to the window, as a window manager does when a dialog closes.
    void activate();

private:
    void open();

    QTemporaryDir scratch_;
    QString folder_;
    http::ListenOptions listen_;
    std::unique_ptr<desktop::MainWindow> window_;
};

} // namespace gato::test
