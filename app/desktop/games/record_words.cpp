#include "desktop/games/record_words.h"

#include "wording/wording.h"

#include <QLocale>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

QString everyoneWhoPlayed(const Record& record, Mark mark) {
    QStringList names;
    Lineup lineup = record.lineup;
    for (const Player& player : record.playersOf(mark)) {
        lineup[indexOf(mark)] = player;
        names += Wording::system().player(lineup, mark, Sender::owner());
    }
    return names.join(RecordWords::tr(", then "));
}

QString resultOf(const Record& record) {
    const auto winner = record.game.winner();
    QStringList parts{
        record.game.isOver() ? RecordWords::tr("Draw") : RecordWords::tr("Unfinished"),
        RecordWords::tr("%n move(s)", nullptr, static_cast<int>(record.game.moves().size()))};
    if (winner) {
        parts.front() = RecordWords::tr("Winner: %1")
                            .arg(Wording::system().player(record.lineup, *winner, Sender::owner()));
    }
    if (const QString cause = Wording::system().cause(record.game); !cause.isEmpty()) {
        parts.insert(1, cause);
    }
    if (!record.scored && record.kept) {
        parts += RecordWords::tr("for no point");
    }
    return parts.join(u" · ");
}

} // namespace

RecordWords::RecordWords(const Record& record)
    : title(Wording::system().name(record.rules())), result(resultOf(record)) {
    for (int index = 0; index < record.rules().players(); ++index) {
        players += everyoneWhoPlayed(record, markAt(index));
    }
    if (const QDateTime local = record.startedAt.toLocalTime(); local.isValid()) {
        const QLocale locale{Wording::system().language()};
        date = locale.toString(local, u"d MMM yyyy, H:mm");
    }
}

QString RecordWords::whole() const {
    QStringList marked;
    for (const QString& player : players) {
        marked += u"%1 (%2)"_s.arg(player, Wording::system().mark(markAt(marked.size())));
    }
    return QStringList{title, marked.join(u" · "), result, date}.join(u". ");
}

} // namespace gato::desktop
