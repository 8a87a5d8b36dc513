#include "service/lobby/director.h"

#include "formats/game_file.h"
#include "record/names.h"
#include "record/rivalry.h"
#include "service/lobby/lobby.h"

namespace gato::service {

using namespace std::chrono_literals;

namespace {

constexpr auto timeToReachBoard = Director::countdown + 3s;
constexpr auto timeToTryAgain = 1s;

Halves halvesAt(const TableState& state, const Pairing& pairing) {
    Halves halves{};
    for (const Mark mark : state.marks()) {
        halves[pairing.players.front() == state.player(mark).id ? 0 : 1] =
            2 * state.score.of(mark) + state.score.draws;
    }
    return halves;
}

} // namespace

Director::Director(Tournament tournament, Lobby& lobby)
    : state_(std::move(tournament)), lobby_(lobby) {
    for (QTimer* timer : {&clocksWait_, &catchingUp_}) {
        timer->setSingleShot(true);
        connect(timer, &QTimer::timeout, this, &Director::catchUp);
    }
    // Someone who is erased leaves no name behind.
    connect(&lobby.store(), &Archive::personChanged, this, [this](const Person& person) {
        for (Entrant& entrant : state_.entrants) {
            if (person.name.isEmpty()) {
                entrant.player.recognise(person);
            }
        }
    });
    catchUp();
}

Refusable<> Director::submit(const Orderer& orderer, const Order& order) {
    const auto* next = std::get_if<order::NextRound>(&order);
    auto done = noteScores();
    if (done && next && orderer.isOrganiser) {
        done = lobby_.checkRoomForTables(std::ssize(state_.entrants) / 2);
    }
    if (done) {
        done = take(orderer, order);
    }
    // A name that a window's owner has put right must not come back in a review, or next week.
    if (const auto* rename = std::get_if<order::Rename>(&order);
        done && rename && !lobby_.hosting().visitorsMakeTables()) {
        if (const Player& player = state_.entrant(rename->id)->player; player.isGuest()) {
            done = lobby_.store().people().rename(player.person());
        }
    }
    if (done && next) {
        tables_.clear();
        next->countsDown ? clocksWait_.start(timeToReachBoard) : clocksWait_.stop();
    }
    catchUp();
    return done;
}

Refusable<QString> Director::enter(Device device, const QString& name) {
    const auto checked = checkedName(name);
    if (!checked || checked->isEmpty()) {
        return std::unexpected(checked ? TableError::NeedsName : checked.error());
    }
    const Orderer orderer{.isOrganiser =
                              device.key == Device::windowKey || device.find(state_.organiser)};
    device.choose(device.meet(*checked));
    const Person person = device.playing();
    const order::Enter entry{device.key == Device::windowKey ? Player::human(person)
                                                             : Player::guest(person)};
    // Nobody is added to the Archive who would be turned away.
    auto done = refusalIn(after(state_, orderer, entry));
    if (done) {
        done = lobby_.store().people().keep(device);
    }
    if (done) {
        done = submit(orderer, entry);
    }
    return done ? Refusable<QString>{person.id} : std::unexpected(done.error());
}

Refusable<QByteArray> Director::sgf() const {
    const auto games = lobby_.store().tournaments().gamesOf(state_);
    if (!games) {
        return std::unexpected(games.error());
    }
    QByteArray bytes;
    for (const Record& game : *games) {
        bytes += gameFileBytes(FileFormat::Sgf, game).value_or(QByteArray{});
    }
    return bytes;
}

Refusable<> Director::take(const Orderer& orderer, const Order& order) {
    auto next = after(state_, orderer, order);
    if (!next || *next == state_) {
        return refusalIn(next);
    }
    const auto saved = lobby_.store().tournaments().save(*next);
    if (saved) {
        state_ = std::move(*next);
        ++version_;
        // Later, so that whoever hears of a round finds its tables.
        QMetaObject::invokeMethod(this, &Director::changed, Qt::QueuedConnection);
    }
    return saved;
}

void Director::catchUp() {
    bool isDone = true;
    for (const Pairing& pairing : state_.latestPairings()) {
        isDone = (pairing.isBye() || direct(pairing)) && isDone;
    }
    if (!noteScores() || !isDone) {
        catchingUp_.start(timeToTryAgain);
    }
}

Refusable<> Director::noteScores() {
    std::vector<order::NoteScore> notes;
    for (const Pairing& pairing : state_.latestPairings()) {
        const TablePointer table = tableOf(pairing);
        if (table && !pairing.isDecided && halvesAt(table->state(), pairing) != pairing.halves) {
            notes.push_back({pairing.table, halvesAt(table->state(), pairing)});
        }
    }
    Refusable<> done;
    for (const order::NoteScore& note : notes) {
        done = done ? take(Orderer::organiser(), note) : done;
    }
    return done;
}

Refusable<> Director::direct(const Pairing& pairing) {
    Fixture fixture = state_.fixtureOf(pairing);
    fixture.runsClocks = !clocksWait_.isActive();
    auto table = tableOf(pairing) ? tableOf(pairing) : lobby_.find(pairing.table);
    if (!table && table.error() == Refusal{TableError::NoSuchTable}) {
        if (pairing.isDecided) {
            return {};
        }
        const Lineup players{state_.entrant(pairing.players[0])->player,
                             state_.entrant(pairing.players[1])->player};
        table = lobby_.create(pairing.table, firstStep(state_.plan.firstGame(), players, fixture));
    }
    if (!table) {
        return refusalIn(table);
    }
    if (!tableOf(pairing)) {
        follow(*table);
    }
    const TableState& now = (*table)->state();
    fixture.ruling = now.hasServedTournament() ? now.fixture->ruling : fixture.ruling;
    return fixture == now.fixture
               ? Refusable<>{}
               : (*table)->live().table.submit(Sender::owner(), command::Direct{fixture});
}

void Director::follow(const TablePointer& table) {
    tables_.insert(table->id(), table);
    connect(table.get(), &ServedTable::removed, this,
            [this, id = table->id()] { tables_.remove(id); });
    connect(&table->live().table, &Table::changed, this, [this, weak = std::weak_ptr{table}] {
        ++version_;
        emit boardChanged();
        if (const TablePointer changed = weak.lock(); changed && changed->state().game().isOver()) {
            // Later, because the table is still telling others.
            QMetaObject::invokeMethod(this, &Director::catchUp, Qt::QueuedConnection);
            startNextGameSoon(changed);
        }
    });
    if (table->state().game().isOver()) {
        startNextGameSoon(table);
    }
}

void Director::startNextGameSoon(const TablePointer& table) {
    Table& live = table->live().table;
    QTimer::singleShot(timeBetweenGames, &live, [&live, ended = live.state().record.id] {
        if (live.state().record.id == ended) {
            std::ignore = live.submit(Sender::owner(), command::Rematch{}); // A player still can.
        }
    });
}

} // namespace gato::service
