#pragma once

#include "support/games.h"
#include "table/commands.h"

namespace gato::test {

/// `list` is like `human,open,easy`.
inline Lineup lineupOf(const QString& list) {
    return parseSeats(list.split(u',')).value();
}

/// A table at `game`, as if its players had made the moves.
inline TableState tableOf(const QString& seats, const Game& game = Game{}) {
    TableState state = TableState::start(game, lineupOf(seats)).value();
    state.record = Record::of(game, state.lineup());
    state.record.id = state.record.takenUpAt = state.version;
    if (!game.moves().empty()) {
        state.record.place = 1;
        state.record.startedAt = QDateTime::fromSecsSinceEpoch(1).toUTC();
    }
    state.score = Match{game}.score();
    return state;
}

/// The key of each guest(), by the id of the first person on that device.
inline std::map<QString, QByteArray> guestKeys;

inline Sender guest(const QByteArray& key) {
    const QString id = Device{key}.add({});
    guestKeys[id] = key;
    return {.key = key, .people = {id}};
}

/// Whoever moves for `player`.
inline Sender senderOf(const Player& player) {
    if (player.isGuest()) {
        return guest(guestKeys.at(player.id));
    }
    return player.isComputer() ? Sender::computer() : Sender::owner();
}

/// Applies the command to `state`, and gives `ok` or the code of its refusal.
inline QString attempt(TableState& state, const Sender& sender, const Command& command,
                       std::optional<qint64> saw = std::nullopt) {
    auto next = after(state, sender, command, {.saw = saw});
    if (!next) {
        return codeOf(next.error());
    }
    state = std::move(next->state);
    return QStringLiteral("ok");
}

/// Throws if the command is refused, which fails the test that asked.
inline void must(TableState& state, const Sender& sender, const Command& command) {
    state = after(state, sender, command).value().state;
}

/// Like `human,ana,open`: a guest is known by their key.
inline QString whoSits(const Lineup& lineup) {
    QStringList list;
    for (const Player& player : lineup) {
        list += player.isGuest() ? QString::fromLatin1(guestKeys.at(player.id)) : codeOf(player);
    }
    return list.join(u',');
}

inline command::Play typed(const char* move) {
    return {QString::fromUtf8(move)};
}

template <typename T>
QString codeOrOk(const Refusable<T>& outcome) {
    return outcome ? QStringLiteral("ok") : codeOf(outcome.error());
}

} // namespace gato::test
