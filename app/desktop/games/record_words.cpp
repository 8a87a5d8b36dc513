#include "desktop/games/record_words.h"

#include "wording/wording.h"

#include <QLocale>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

// Where several people share the computer, "You" could be any of them.
QString nameOf(const Lineup& lineup, Mark mark, const Rules& rules) {
    const Player& player = lineup[indexOf(mark)];
    return player.picture == Picture::None
               ? Wording::system().player(lineup, mark, rules, Sender::owner())
               : Wording::system().person(player.person());
}

QString everyoneWhoPlayed(const GameSummary& game, Mark mark) {
    std::vector<Player> players = game.earlier[indexOf(mark)];
    players.push_back(game.lineup[indexOf(mark)]);
    QString names;
    Lineup lineup = game.lineup;
    for (const Player& player : players) {
        lineup[indexOf(mark)] = player;
        const QString name = nameOf(lineup, mark, game.rules);
        //: %1 is a list of players, %2 a name.
        names = names.isEmpty() ? name : RecordWords::tr("%1, then %2").arg(names, name);
    }
    return names;
}

QString resultOf(const GameSummary& game) {
    const int moves = std::ssize(game.moves);
    QStringList parts{game.isOver() ? RecordWords::tr("Draw") : RecordWords::tr("Unfinished"),
                      RecordWords::tr("%n move(s)", nullptr, moves)};
    if (game.winner) {
        //: %1 is a player.
        parts.front() =
            RecordWords::tr("Winner: %1").arg(nameOf(game.lineup, *game.winner, game.rules));
    }
    if (const QString cause = Wording::system().cause(game.ending); !cause.isEmpty()) {
        parts.insert(1, cause);
    }
    if (!game.scored && !game.isStudy) {
        parts += RecordWords::tr("for no point");
    }
    return parts.join(u" · ");
}

} // namespace

RecordWords::RecordWords(const GameSummary& game)
    : rules(game.rules), title(Wording::system().name(game.rules)), result(resultOf(game)) {
    if (game.isStudy) {
        //: %1 is a game’s name.
        title = tr("Study: %1").arg(title);
    }
    for (int index = 0; index < game.rules.players(); ++index) {
        players += everyoneWhoPlayed(game, markAt(index));
    }
    if (const QDateTime local = game.startedAt.toLocalTime(); local.isValid()) {
        const QLocale& locale = Wording::system().locale();
        // A file states the day alone.
        const bool hasTime = !game.isStudy || local.time() != QTime{0, 0};
        date = hasTime ? locale.toString(local, QLocale::ShortFormat)
                       : locale.toString(local.date(), QLocale::ShortFormat);
    }
}

QString RecordWords::whole() const {
    QStringList marked;
    for (const QString& player : players) {
        marked += u"%1 (%2)"_s.arg(player, Wording::system().mark(markAt(marked.size()), rules));
    }
    return QStringList{title, marked.join(u" · "), result, date}.join(u". ");
}

} // namespace gato::desktop
