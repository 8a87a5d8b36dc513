#include "desktop/desk.h"

#include "record/codes.h"
#include "wording/wording.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace gato::test {

Desk::Desk() : folder_(scratch_.path()) {
    open();
}

Desk::Desk(const Rules& rules, const Lineup& seats) : Desk() {
    send(Sender::owner(), command::NewGame{Game{rules}, seats}).value();
    QCoreApplication::processEvents();
}

Desk::Desk(const QString& dataFolder, const http::ListenOptions& listen)
    : folder_(dataFolder.isEmpty() ? scratch_.path() : dataFolder), listen_(listen) {
    open();
}

void Desk::open() {
    window_ = std::make_unique<desktop::MainWindow>(QDir{folder_}, listen_);
    window_->presenter().live()->computers.setPace({});
    window_->show();
    activate();
}

void Desk::activate() {
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get(), patience)) {
        throw std::runtime_error{"the window did not become active"};
    }
}

void Desk::restart() {
    window_.reset();
    open();
}

bool Desk::searchesEnd() {
    LiveTable& live = *window_->presenter().live();
    const bool ended = QTest::qWaitFor([&] { return live.searches.isIdle(); }, patience);
    live.computers.hurry();
    return ended;
}

Refusable<> Desk::send(const Sender& sender, const Command& command) {
    return window_->presenter().live()->table.submit(sender, command);
}

void Desk::playOut(const Game& game, const Lineup& lineup) {
    send(Sender::owner(), command::NewGame{Game{game.rules()}, lineup}).value();
    for (const Cell cell : game.moves()) {
        send(state().isComputersTurn() ? Sender::computer() : Sender::owner(), command::Play{cell})
            .value();
    }
}

bool Desk::shows(const QString& name) {
    return std::ranges::any_of(window_->findChildren<QWidget*>(name), &QWidget::isVisible);
}

QString Desk::text(const QString& name) {
    if (!shows(name)) {
        return {};
    }
    auto& widget = find<QWidget>(name);
    const auto* label = qobject_cast<QLabel*>(&widget);
    return (label ? label : widget.findChild<QLabel*>())->text();
}

QString Desk::announced() {
    return find<QWidget>("announcer").accessibleName();
}

QString Desk::rows() {
    const Rules rules = board().scene().game.rules();
    QString rows;
    for (int index = 0; index < rules.cellCount(); ++index) {
        QString content =
            find<QPushButton>(codeOf(rules.cellAt(index))).accessibleName().section(", ", 1, 1);
        for (int player = 0; player < rules.players(); ++player) {
            if (content == Wording::system().mark(markAt(player), rules)) {
                content = codeOf(markAt(player));
            }
        }
        rows += index > 0 && index % rules.width() == 0 ? "/" : "";
        rows += content == "empty" ? "." : content;
    }
    return rows;
}

QAction& Desk::action(const QString& name) {
    return *window_->findChild<QAction*>(name);
}

void Desk::click(const QString& names) {
    for (const QString& name : names.split(u' ')) {
        if (name.startsWith("menu:")) {
            action(name.section(u':', 1)).trigger();
            continue;
        }
        auto& button = find<QAbstractButton>(name);
        // Near its left edge, where a check box has its box.
        QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    }
}

void Desk::chooseFromChip(const QString& chip, const QString& entry) {
    click(chip);
    auto& menu = find<QMenu>();
    QTest::mouseClick(&menu, Qt::LeftButton, {},
                      menu.actionGeometry(menu.findChild<QAction*>(entry)).center());
}

QString Desk::question() {
    return shows("question") ? find<QMessageBox>("question").text() : QString{};
}

void Desk::takeOffer(const QString& name) {
    QTest::mouseClick(find<QWidget>(name).findChild<QPushButton*>(), Qt::LeftButton);
}

void Desk::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

void Desk::type(const QString& text) {
    for (const QChar key : text) {
        if (key == u'\n') {
            press(Qt::Key_Return);
        } else {
            QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        }
    }
}

} // namespace gato::test
