// A room of people who press anything at any time, on a server that is restarted now and then.
#include "record/rivalry.h"
#include "service/lobby/stored_lobby.h"
#include "service/secrets.h"
#include "tournament/standings.h"

#include <QTest>

#include <random>

using namespace gato;
using namespace gato::service;

namespace {

class Room {
public:
    explicit Room(unsigned seed) : random_(seed) {
        restart();
        const Plan plan{.games = 1 + below(2), .rounds = 2 + below(3)};
        id_ = lobby_->createTournament(plan, {"teacher"}).value()->state().id;
    }

    [[nodiscard]] Director& director() { return *lobby_->findTournament(id_).value(); }
    [[nodiscard]] Store& store() { return *store_; }

    void restart() {
        lobby_.reset();
        lobby_.emplace(*store_, pool_);
    }

    /// Says what went wrong, if anything did.
    QString step() {
        const int roll = below(100);
        const bool isOrder = roll >= 8 && roll < 24;
        const bool isTeacher = below(isOrder ? 2 : 8) == 0;
        const Device device =
            store_->deviceOf(isTeacher ? "teacher" : "phone" + QByteArray::number(below(7)))
                .value();
        const Tournament before = director().state();
        QString fault;
        if (roll < 8) {
            std::ignore = director().enter(device, below(2) == 0 ? "Ana" : QString{device.key});
        } else if (isOrder) {
            fault = giveOrder(device, before);
        } else if (roll < 25) {
            restart();
            fault = director().state() == before ? "" : "a restart changed it";
        } else {
            fault = pressAtTable(device, before);
        }
        QCoreApplication::processEvents();
        return fault.isEmpty() ? disagreement() : fault;
    }

private:
    int below(std::size_t count) {
        return static_cast<int>(random_() % std::max<std::size_t>(count, 1));
    }

    QString giveOrder(const Device& device, const Tournament& before) {
        const QString who = before.entrants.empty()
                                ? QString{}
                                : before.entrants[below(before.entrants.size())].player.id;
        const QString table = before.pairings.empty()
                                  ? QString{}
                                  : before.pairings[below(before.pairings.size())].table;
        const std::vector<Order> orders{
            order::NextRound{newTableId},       order::NextRound{newTableId},
            order::NextRound{newTableId, true}, order::Withdraw{who},
            order::Rename{who, "Ana"},          order::Decide{table, {below(3), below(3)}}};
        const Order& order = orders[below(orders.size())];
        const bool isOwnAffair = std::holds_alternative<order::Withdraw>(order) && device.find(who);
        const bool wasTaken =
            director().submit(Orderer::among(device.ids(), before), order).has_value();
        return wasTaken && device.key != "teacher" && !isOwnAffair ? "a pupil gave an order" : "";
    }

    QString pressAtTable(const Device& device, const Tournament& before) {
        const Entrant* own = before.entrantAmong(device.ids());
        const Pairing* pairing =
            own && below(5) > 0 ? before.pairingOf(own->player.id, before.round()) : nullptr;
        pairing = pairing || before.pairings.empty()
                      ? pairing
                      : &before.pairings[below(before.pairings.size())];
        if (!pairing || pairing->isBye()) {
            return {};
        }
        const TablePointer table = lobby_->find(pairing->table).value();
        const TableState state = table->state();
        const std::vector<Command> others{
            command::Undo{},       command::Reset{},       command::Resign{},
            command::Draw{},       command::Free{Mark::X}, command::Join{"Eve"},
            command::ClearScore{}, command::AllowHints{},  command::Direct{}};
        Command command = command::Rematch{};
        if (below(6) == 0) {
            command = others[below(others.size())];
        } else if (const auto moves = state.game().legalMoves(); !moves.empty()) {
            command = command::Play{moves[below(moves.size())]};
        }
        std::ignore = table->live().table.submit(state.senderFor(device), command);
        const bool isPlayer = device.find(pairing->players[0]) || device.find(pairing->players[1]);
        const TableState& now = table->state();
        if (now != state && (!isPlayer || pairing->isDecided)) {
            return "a board was changed by an outsider, or after its result";
        }
        const bool wentBack = gamesIn(now.score) < gamesIn(state.score) ||
                              (now.record.id == state.record.id &&
                               now.game().moves().size() < state.game().moves().size());
        return wentBack || now.allowsHints() || now.lineup() != state.lineup()
                   ? "a table's terms were changed"
                   : "";
    }

    QString disagreement() {
        const Tournament& tournament = director().state();
        for (const Pairing& pairing : tournament.latestPairings()) {
            const TablePointer table = director().tableOf(pairing);
            if (table && pairing.isDecided != table->state().hasServedTournament()) {
                return "a pairing and its table disagree";
            }
            if (!pairing.isDecided &&
                pairing.halves[0] + pairing.halves[1] != 2 * gamesIn(table->state().score)) {
                return "a game was not counted";
            }
        }
        return store_->tournaments().load(id_) == tournament ? "" : "it is stored otherwise";
    }

    std::mt19937 random_;
    std::unique_ptr<Store> store_ = Store::inMemory();
    SearchPool pool_{1};
    std::optional<StoredLobby> lobby_;
    QString id_;
};

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void whateverIsPressedEveryGameCountsOnceForItsOwnPlayers() {
        int finished = 0;
        qsizetype games = 0;
        for (unsigned seed = 0; seed < 25; ++seed) {
            Room room{seed};
            for (int step = 0; step < 700; ++step) {
                const QString fault = room.step();
                QVERIFY2(
                    fault.isEmpty(),
                    qPrintable(QString{"seed %1, step %2: %3"}.arg(seed).arg(step).arg(fault)));
            }
            const Tournament& tournament = room.director().state();
            finished += tournament.end.has_value();
            for (const auto records = room.store().tournaments().gamesOf(tournament).value();
                 const Record& game : records) {
                ++games;
                for (const Player& player : game.lineup) {
                    QVERIFY(room.store().games().isListed(game.place, {player.id}));
                }
            }
        }
        QCOMPARE_GT(finished, 5);
        QCOMPARE_GT(games, 50);
    }
};

QTEST_GUILESS_MAIN(RoomTest)
#include "room_test.moc"
