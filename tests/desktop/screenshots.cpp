#include "desktop/board/worksheet.h"
#include "desktop/desk.h"
#include "desktop/puzzles/puzzle_sheet.h"
#include "support/files.h"
#include "support/games.h"
#include "wording/wording.h"

#include <QApplication>
#include <QDialog>
#include <QListView>
#include <QProcess>
#include <QTabBar>

using namespace gato;
using namespace gato::test;

namespace {

/// Saves pictures of the window in one appearance.
class Album {
public:
    Album(const QDir& folder, QString appearance)
        : folder_(folder), appearance_(std::move(appearance)) {}

    void takeAll() {
        const Lineup players{Player::human(), Player::computer(Level::Easy)};
        take("classic", played("b2 b3 a3 c1"), players, "hint hint");
        take("four", played("4443535263552", Rules::four()), {players[1], players[0]}, "hint");
        take("gomoku", played("h8 i9 i7 g9 h9 h7 j8 g6 i8 g8 k8 g7 l8", Rules::gomoku()), players);
        take("party", played("334254", Rules::party()),
             {Player::human("Ana"), Player::human("Leo"), Player::computer(Level::Easy)});
        take("outcomes", played("a3 a2 b3 b2"), players, "menu:outcomes");
        take("review", played("b2 b3 a3 c1 a1 a2 c3"), twoPeople, "review");
        take("new-game", Game{}, players, "newGame");
        take("share", played("4435", Rules::four()), players, "share accept");
        const Rules largest = rulesOf({.width = 26, .height = 26, .players = 8});
        take("largest",
             played("m13 n14 l14 n12 o13 k12 m15 l11 m12 o15 k15 p11 n13 j13 m16 l10", largest),
             Lineup(8, Player::human()), {}, {1366, 700});
        take("win", played("a3 a2 b2 b3 c1"), players);
        take("small", played("a3 b2 b3 c3 c1 a1"), players, {}, {640, 480});
        take("large", played("4443535263552", Rules::four()), {players[1], players[0]}, {},
             {1920, 1050});
        take("share-dialog", Game{}, players, "share");
        take("set-up", played("4435", Rules::four()), players, "menu:setUp");
        take("puzzle", Game{Rules::four()}, players, "menu:puzzles");
        take("lesson", Game{Rules::four()}, players, "learn lesson-stacked");
        take("study", played("h8 i9 i7 g9 h9 h7 j8 g6 i8 g8 k8 g7 l8", Rules::gomoku()), players,
             "back back back back g7 g8 first j10 backToGame review");
        take("show-me", played("h8 i9 i7 g9 h9 h7 j8 g6", Rules::gomoku()), twoPeople,
             "hint hint showMe showMe");
        take("crowd", played("h8 i9 i7 g9 h9 h7 j8 g6 i8 a1", Rules::gomoku()), twoPeople,
             "menu:outcomes");
        takeGames();
        takeClubRules();
        takeHandouts();
    }

private:
    void take(const QString& name, const Game& game, const Lineup& seats,
              const QString& clicks = {}, QSize size = {940, 680}) {
        // In a network of its own, the share panel can show a link as a player would see it.
        const bool isolated = qEnvironmentVariableIsSet("GATO_PRIVATE_NETWORK");
        Desk desk{QString{}, isolated ? http::ListenOptions{QHostAddress::Any, desktop::usualPort}
                                      : http::ListenOptions{}};
        desk.action(appearance_).trigger();
        desk.window().resize(size);
        desk.playOut(game, seats);
        for (const QString& click : clicks.split(u' ', Qt::SkipEmptyParts)) {
            desk.click(click);
            do {
                QTest::qWait(100);
            } while (desk.window().presenter().session().question());
        }
        save(desk, name);
    }

    void takeGames() {
        Desk desk;
        desk.action(appearance_).trigger();
        const Player ana = Player::human("Ana");
        const Player leo = Player::human("Leo");
        const Player easy = Player::computer(Level::Easy);
        desk.playOut(played("b2 a3 c3 a1 a2 c2 b3 b1 c1"), {leo, Player::computer(Level::Hard)});
        desk.playOut(played("a3 a2 b3 b2 c3"), {leo, easy});
        desk.playOut(played("3342545", Rules::party()), {ana, leo, easy});
        desk.playOut(played("h8 i9 i7 g9 h9 h7 j8 g6 i8 g8 k8 g7 l8", Rules::gomoku()),
                     {ana, easy});
        desk.playOut(played("444353526355", Rules::four()), {ana, leo});
        desk.action("games").trigger();
        save(desk, "games");
        desk.find<QTabBar>("gamesTabs").setCurrentIndex(1);
        save(desk, "results");
        desk.find<QTabBar>("gamesTabs").setCurrentIndex(0);
        auto& list = desk.find<QListView>("gameList");
        list.setCurrentIndex(list.model()->index(1, 0));
        desk.click("openGame back back back f10");
        save(desk, "past-game");
    }

    void takeClubRules() {
        Desk desk;
        desk.action(appearance_).trigger();
        desk.click("newGame gomoku more");
        save(desk, "club-rules");
        desk.find<QDialog>().reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const Game game{Rules::renju()};
        desk.send(Sender::owner(),
                  command::NewGame{.game = game,
                                   .lineup = {Player::human("Ana"), Player::human("Leo")},
                                   .terms =
                                       Terms::make(game, parseClock("5+3").value(), true).value()})
            .value();
        desk.click("f8 j10 g8");
        save(desk, "swap2");
        desk.click("swap k9 h6 j7 h7 e10 h8");
        save(desk, "foul");
    }

    void takeHandouts() {
        Desk desk;
        desk.action(appearance_).trigger();
        desk.playOut(played("4443535263552", Rules::four()), twoPeople);
        const QImage picture = desktop::worksheetImage(desk.window().presenter().scene());
        writeFile(folder_.filePath("puzzle-sheet-" + appearance_ + ".pdf"),
                  desktop::sheetPdf(desktop::makeSheet(Rules::four(), 2, 1, {})));
        if (!picture.save(folder_.filePath("worksheet-" + appearance_ + ".png"))) {
            throw std::runtime_error{"can't write into " + folder_.path().toStdString()};
        }
    }

    void save(Desk& desk, const QString& name) {
        QTest::qWait(1500); // For a mark to land, and a celebration to end.
        QWidget* dialog = desk.window().findChild<QDialog*>();
        const QString path = folder_.filePath(QString{"window-%1-%2-%3.png"}
                                                  .arg(name, appearance_)
                                                  .arg(100 * desk.window().devicePixelRatio()));
        if (!(dialog ? dialog : &desk.window())->grab().save(path)) {
            throw std::runtime_error{"can't write " + path.toStdString()};
        }
    }

    QDir folder_;
    QString appearance_;
};

} // namespace

// Qt reads the scale once, so the program runs itself again for 200%.
int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // Offscreen warns of every window.
    const QApplication application{argc, argv};
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 2 || !QDir{}.mkpath(arguments[1])) {
        qCritical("Usage: window_screenshots FOLDER");
        return 2;
    }
    Wording::system().install();
    for (const char* appearance : {"light", "dark"}) {
        Album{QDir{arguments[1]}, appearance}.takeAll();
    }
    if (qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
        return 0;
    }
    qputenv("QT_SCALE_FACTOR", "2");
    return QProcess::execute(QCoreApplication::applicationFilePath(), {arguments[1]});
}
