#include "desktop/desk.h"
#include "desktop/language_choice.h"
#include "desktop/panels/seat_chip.h"
#include "desktop/windows.h"
#include "record/codes.h"
#include "support/games.h"
#include "support/suites.h"
#include "wording/wording.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

using namespace gato;
using namespace gato::test;

namespace {

constexpr QSize smallWindow{640, 480};

/// The text of `widget`, if it has too little room for it.
QString cutTextOf(const QWidget& widget) {
    if (const auto* chip = qobject_cast<const desktop::SeatChip*>(&widget)) {
        return chip->shownName().endsWith(u'…') ? chip->shownName() : QString{};
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        return tabs->width() < tabs->sizeHint().width() ? tabs->tabText(tabs->count() - 1)
                                                        : QString{};
    }
    if (const auto* list = qobject_cast<const QComboBox*>(&widget)) {
        return list->width() < list->sizeHint().width() ? list->currentText() : QString{};
    }
    if (const auto* area = qobject_cast<const QScrollArea*>(&widget)) {
        return area->horizontalScrollBar()->isVisible() ? "it scrolls sideways" : "";
    }
    const QWidget* room = widget.parentWidget();
    while (!qobject_cast<const QScrollArea*>(room->parentWidget()) && !room->isWindow()) {
        room = room->parentWidget();
    }
    const int left = widget.mapTo(room, QPoint{}).x();
    const bool sticksOut = left < 0 || left + widget.width() > room->width();
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        const int flags = label->wordWrap() ? Qt::TextWordWrap : 0;
        const QSize needed = label->fontMetrics()
                                 .boundingRect({0, 0, label->width(), 10'000}, flags, label->text())
                                 .size();
        const bool fits =
            needed.width() <= label->width() + 1 && needed.height() <= label->height() + 2;
        return label->textFormat() == Qt::PlainText && (sticksOut || !fits) ? label->text()
                                                                            : QString{};
    }
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    const bool hasText = qobject_cast<const QPushButton*>(button) ||
                         qobject_cast<const QToolButton*>(button) ||
                         qobject_cast<const QCheckBox*>(button);
    constexpr int sparePadding = 8;
    return hasText && (sticksOut || button->width() < button->sizeHint().width() - sparePadding)
               ? button->text()
               : QString{};
}

/// Someone who goes through the screens of a small window, and notes what they can't read.
class Reader {
public:
    explicit Reader(const Game& game, const Lineup& lineup) {
        desk.window().resize(smallWindow);
        desk.playOut(game, lineup);
    }

    /// Those `inSight` must be seen whole, without scrolling.
    void look(const QString& screen, const QStringList& inSight = {}) {
        QVERIFY(desk.searchesEnd());
        QWidget* front = QApplication::activeModalWidget();
        QWidget& behind = desk.shows("projector") ? desk.find<QWidget>("projector") : desk.window();
        QWidget& shown = front ? *front : behind;
        QCoreApplication::processEvents(); // A dialog grows with what was opened in it.
        shown.resize(shown.size().boundedTo(smallWindow));
        QTest::qWait(40); // For the layouts, and the side bar's scrolling.
        const QPixmap picture = shown.grab();
        if (const QString folder = qEnvironmentVariable("GATO_SCREENSHOTS"); !folder.isEmpty()) {
            picture.save(
                QString{"%1/window-%2-%3.png"}.arg(folder, Wording::system().language(), screen));
        }
        if (shown.width() > smallWindow.width() || shown.height() > smallWindow.height()) {
            faults += screen + ": the window is too large";
        }
        for (const QWidget* widget : shown.findChildren<QWidget*>()) {
            const QString cut =
                widget->isVisible() && !widget->isWindow() ? cutTextOf(*widget) : QString{};
            if (!cut.isEmpty()) {
                faults += screen + ": " + cut;
            }
        }
        for (const QString& name : inSight) {
            if (const auto& widget = desk.find<QWidget>(name);
                widget.visibleRegion() != widget.rect()) {
                faults += screen + ": out of sight: " + name;
            }
        }
    }

    /// Opens a dialog from the menus, presses `buttons` in it, looks at it and closes it.
    void visit(const QString& action, const QStringList& buttons = {}) {
        desk.action(action).trigger();
        look(action);
        for (const QString& button : buttons) {
            desk.click(button);
            look(action + '-' + button);
        }
        closeDialogs();
    }

    static void closeDialogs() {
        while (QWidget* front = QApplication::activeModalWidget()) {
            front->close();
        }
    }

    Desk desk;
    static inline QStringList faults;
};

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { desktop::speak({}); }

    void nothingIsCutOffInASmallWindow_data() {
        QTest::addColumn<QString>("tag");
        for (const auto& language : Language::spoken()) {
            QTest::newRow(qPrintable(language.tag)) << language.tag;
        }
    }

    void nothingIsCutOffInASmallWindow() {
        QFETCH(const QString, tag);
        desktop::speak(tag);
        Reader::faults.clear();
        const Lineup meAndCat{Player::human(), Player::computer(Level::Medium)};
        {
            Reader reader{Game{Rules::four()}, meAndCat};
            reader.look("start", {"newGame", "learn", "games", "share", "status"});
            reader.visit("newGame", {"custom", "eachSeat", "more"});
            for (const char* dialog :
                 {"learn", "puzzles", "games", "setUp", "whoIsPlaying", "help"}) {
                reader.visit(dialog);
            }
            reader.visit("share", {"tournament"});
            reader.desk.window().presenter().submit(command::NewGame{
                .game = Game{Rules::gomoku()},
                .lineup = meAndCat,
                .terms = *Terms::make(Game{Rules::gomoku()}, *parseClock("5+3"), true)});
            reader.look("swap2", {"status", "chipO"});
            reader.desk.action("resign").trigger();
            reader.look("question");
            reader.desk.click("yes");
            reader.look("resigned", {"status", "rematch"});
        }
        {
            Reader reader{played("a1 d1 a2 d2 b1 d3 b2", Rules::four()), twoPeople};
            reader.desk.click("hint");
            reader.look("hint", {"advice"});
            reader.desk.click("d4 review");
            reader.look("review", {"advice", "backToGame"});
        }
        {
            Reader reader{Game{}, meAndCat};
            reader.desk.click("share accept");
            reader.look("inviting", {"link", "allowHints"});
            QVERIFY(reader.desk.send(guest, command::Join{"Ana"}));
            reader.look("shared", {"freeO", "allowHints"});
        }
        {
            Reader reader{Game{}, meAndCat};
            reader.desk.click("share tournament accept");
            reader.look("gathering", {"nextRound"});
            reader.desk.click("entrants addCat addCat");
            reader.desk.find<QLineEdit>("ownName").setText("Leo");
            reader.desk.click("playToo addCat");
            reader.look("entrants");
            reader.desk.click("door");
            QTRY_VERIFY(!reader.desk.shows("joinLink"));
            reader.desk.click("door");
            QTRY_VERIFY(reader.desk.shows("joinLink"));
            Reader::closeDialogs();
            reader.desk.click("nextRound");
            reader.look("round", {"tournamentStatus", "ownBoard", "wholeScreen"});
            reader.desk.click("results");
            reader.look("results");
            reader.desk.click("finishTournament yes");
            QVERIFY(!QApplication::activeModalWidget());
            reader.look("podium", {"anotherTournament", "saveTournament"});
        }
        QVERIFY2(Reader::faults.isEmpty(), qPrintable('\n' + Reader::faults.join('\n')));
    }

    void theWindowFitsALaptopAtTwiceTheScale() {
        Desk desk;
        constexpr QSize titleAndTaskBar{0, 70};
        const QSize room = QSize{1366, 768} / 2 - titleAndTaskBar;
        desk.window().resize(room);
        QTRY_COMPARE(desk.window().size(), room);
        QTRY_COMPARE(desk.board().visibleRegion(), QRegion{desk.board().rect()});
    }

    void aChosenLanguageHoldsAtOnceAndKeepsTheGame() {
        const QTemporaryDir folder;
        const auto store = desktop::WindowStore::of(QDir{folder.path()});
        const desktop::Windows windows{store, {.dataFolder = QDir{folder.path()}}};
        const auto window = [] {
            const auto all = QApplication::topLevelWidgets();
            return qobject_cast<desktop::MainWindow*>(*std::ranges::find_if(
                all, [](QWidget* one) { return qobject_cast<desktop::MainWindow*>(one); }));
        };
        window()->presenter().submit(command::NewGame{played("b2"), twoPeople});
        window()->findChild<QAction*>("language-ar")->trigger();
        QTRY_COMPARE(window()->windowTitle(),
                     Wording::of({"ar"}).title(Rules::classic()) + " — Gato");
        QCOMPARE(window()->presenter().state().game(), played("b2"));
        QCOMPARE(window()->layoutDirection(), Qt::RightToLeft);
        QCOMPARE(window()->findChild<desktop::BoardView*>()->layoutDirection(), Qt::LeftToRight);
        QCOMPARE(desktop::chosenLanguage(*store), "ar");
    }
};

const bool languagesAdded = addSuite<LanguagesTest>("languages");

} // namespace

#include "languages_test.moc"
