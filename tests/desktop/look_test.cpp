#include "desktop/desk.h"
#include "desktop/look/pieces.h"
#include "support/games.h"
#include "support/suites.h"

#include <QApplication>
#include <QBitArray>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>

using namespace gato;
using namespace gato::desktop;
using namespace gato::test;

namespace {

QImage pictureOf(Desk& desk, const QString& cell) {
    return desk.board().grab(desk.find<QWidget>(cell).geometry()).toImage();
}

void hover(Desk& desk, const QString& name) {
    const auto& widget = desk.find<QWidget>(name);
    QTest::mouseMove(desk.window().windowHandle(),
                     widget.mapTo(&desk.window(), widget.rect().center()));
}

// Where a piece is darker or lighter than its own ground: its shape, without its colour.
QBitArray silhouetteOf(Piece piece) {
    constexpr int side = 96;
    QImage image{side, side, QImage::Format_RGB32};
    image.fill(Qt::white);
    QPainter painter{&image};
    paintPiece(painter, image.rect(), piece, Theme::of(false));
    const int reach = piece.style == BoardStyle::Paper ? side / 2 : side / 4;
    const int ground =
        qGray(image.pixel(side / 2, piece.style == BoardStyle::Paper ? 0 : side / 2 + reach + 4));
    QBitArray bits{side * side};
    for (int y = side / 2 - reach; y < side / 2 + reach; ++y) {
        for (int x = side / 2 - reach; x < side / 2 + reach; ++x) {
            bits[y * side + x] = std::abs(qGray(image.pixel(x, y)) - ground) > 50;
        }
    }
    return bits;
}

class LookTest : public QObject {
    Q_OBJECT

private slots:
    void cellsStaySquareAndInsideTheWindow_data() {
        QTest::addColumn<QSize>("board");
        QTest::addColumn<QSize>("window");
        QTest::addColumn<int>("leastSide");
        QTest::newRow("wide") << QSize{3, 3} << QSize{1500, 450} << 80;
        QTest::newRow("tall") << QSize{3, 3} << QSize{660, 1000} << 80;
        QTest::newRow("one row") << QSize{26, 1} << QSize{940, 700} << 20;
        QTest::newRow("26×26 on a 1366×768 laptop") << QSize{26, 26} << QSize{1366, 700} << 19;
    }

    void cellsStaySquareAndInsideTheWindow() {
        QFETCH(QSize, board);
        QFETCH(QSize, window);
        QFETCH(int, leastSide);
        Desk desk{rulesOf({.width = board.width(), .height = board.height()})};
        desk.window().resize(window);
        QCoreApplication::processEvents();
        QCOMPARE(desk.window().size(), window);
        const auto cells = desk.board().findChildren<QPushButton*>();
        QCOMPARE(cells.size(), board.width() * board.height());
        for (const QPushButton* cell : cells) {
            QCOMPARE(cell->width(), cell->height());
            QVERIFY2(cell->width() >= leastSide, qPrintable(QString::number(cell->width())));
            QCOMPARE(cell->visibleRegion(), QRegion{cell->rect()});
        }
    }

    void eightPlayersFitOnASmallLaptop() {
        Desk desk{rulesOf({.width = 26, .height = 26, .players = 8}), Lineup(8, Player::human())};
        desk.window().resize(1366, 700);
        desk.click("a1 b1 c1");
        QTRY_VERIFY(!desk.find<QScrollArea>().verticalScrollBar()->isVisible());
        QVERIFY(desk.shows("chipF"));
    }

    void allEightMarksDifferInShape() {
        for (const auto style : {BoardStyle::Paper, BoardStyle::Rack, BoardStyle::Wood}) {
            for (int first = 0; first < Rules::maxPlayers; ++first) {
                const QBitArray one = silhouetteOf({markAt(first), style});
                for (int second = 0; second < first; ++second) {
                    const QBitArray other = silhouetteOf({markAt(second), style});
                    QVERIFY((one ^ other).count(true) * 5 > (one | other).count(true));
                }
            }
        }
    }

    void coloursFollowTheSystemsPalette() {
        Desk desk;
        const auto paper = [&] { return pictureOf(desk, "b2").pixelColor(20, 20).name(); };
        QCOMPARE(paper(), "#fffdf9");
        QApplication::setPalette(QPalette{QColor{0x303030}});
        QTRY_COMPARE(paper(), "#2a2725");
        QTRY_COMPARE(desk.window().palette().window().color().name(), "#1d1b1a");
        QApplication::setPalette(QPalette{QColor{0xefefef}});
        QTRY_COMPARE(paper(), "#fffdf9");
        QGuiApplication::setPalette({});
    }

    void thePlayerCanChooseDarkAndGoBackToTheSystems() {
        Desk desk;
        desk.action("dark").trigger();
        QTRY_VERIFY(Theme::of(desk.board().palette()).dark);
        desk.action("systemColours").trigger();
        QTRY_VERIFY(!Theme::of(desk.board().palette()).dark);
    }

    void aGhostMarkFollowsThePointerToWhereItWouldLand() {
        Desk desk{Rules::four(), meAndGuest};
        const QImage empty = pictureOf(desk, "c1");
        hover(desk, "c5");
        QTRY_COMPARE(desk.board().moment().aim, (Cell{2, 0}));
        QVERIFY(pictureOf(desk, "c1") != empty);
        desk.click("f1");
        QVERIFY(!desk.board().moment().aim); // It is the guest's turn.
        desk.click("undo");
        hover(desk, "chipX");
        QTRY_COMPARE(pictureOf(desk, "c1"), empty);
    }

    void animationIsBriefAndNeverDelaysInput() {
        Desk desk{Rules::classic()};
        desk.click("a3 a2 b3 b2 c3");
        QCOMPARE(desk.text("status"), "X wins!");
        QVERIFY(desk.board().moment().arrival < 1);
        const QImage unstruck = pictureOf(desk, "a3");
        QTRY_COMPARE(desk.board().moment().strike, 1);
        QVERIFY(pictureOf(desk, "a3") != unstruck);
    }

    void whatIsOnScreenAfterEachMoveIsWhatAFullRepaintGives() {
        for (const Rules& rules : {Rules::classic(), Rules::four(), Rules::gomoku()}) {
            Desk desk{rules};
            desk.window().move(0, 0);
            desk.action("animations").trigger();
            for (const char* clicks : {"a1", "b1", "a2", "undo", "c1"}) {
                desk.click(clicks);
                QCoreApplication::processEvents();
                const QRect board{desk.board().mapTo(&desk.window(), QPoint{}),
                                  desk.board().size()};
                const auto asImage = [&](const QPixmap& window) {
                    return window.copy(board).toImage().convertToFormat(QImage::Format_RGB32);
                };
                const QImage shown =
                    asImage(desk.window().screen()->grabWindow(desk.window().winId()));
                QCOMPARE(shown, asImage(desk.window().grab()));
            }
        }
    }

    void nothingMovesOnceAnimationsAreOff() {
        Desk desk{Rules::four()};
        desk.action("animations").trigger();
        desk.click("a1");
        QCOMPARE(desk.board().moment().arrival, 1);
    }

    void theStrokeThroughALineHidesNoMark() {
        Desk desk{Rules::classic()};
        desk.action("animations").trigger();
        desk.click("a3 a2 b2 b3");
        const QRect centre = desk.find<QWidget>("b2").geometry();
        const auto armsOfX = [&] {
            const QImage cell = desk.board().grab(centre).toImage();
            const int reach = cell.width() / 6;
            return QList{cell.pixel(cell.rect().center() + QPoint{reach, reach}),
                         cell.pixel(cell.rect().center() + QPoint{reach, -reach})};
        };
        const auto before = armsOfX();
        desk.click("c1");
        QCOMPARE(armsOfX(), before);
    }

    void aSmallWindowKeepsItsBoardAndItsHeading() {
        Desk desk{Rules::classic()};
        desk.window().resize(640, 480);
        QTRY_COMPARE(desk.window().size(), QSize(640, 480));
        QCoreApplication::processEvents();
        const QRect board = desk.board().geometry();
        for (const char* clicks : {"a3 a2 b3 b2 c3", "back"}) {
            desk.click(clicks);
            QCoreApplication::processEvents();
            const auto& heading = desk.find<QLabel>("status");
            QCOMPARE(desk.board().geometry(), board);
            QVERIFY(heading.fontMetrics().horizontalAdvance(heading.text()) <= heading.width());
        }
    }

    void aLargeWindowHasLargerTextNearTheBoard() {
        Desk desk{Rules::classic()};
        const int usual = desk.find<QWidget>("chipX").fontMetrics().height();
        desk.window().resize(1920, 1080);
        QTRY_VERIFY(desk.find<QWidget>("chipX").fontMetrics().height() > usual * 5 / 4);
        const auto& corner = desk.find<QWidget>("c3");
        QTRY_VERIFY(desk.find<QWidget>("chipX").mapToGlobal(QPoint{}).x() -
                        corner.mapToGlobal(corner.rect().topRight()).x() <
                    250);
    }
};

const bool lookAdded = addSuite<LookTest>("look");

} // namespace

#include "look_test.moc"
