#pragma once

#include "record/device.h"
#include "record/results.h"

#include <gato/match.h>

#include <QObject>

namespace gato {

/// Everyone who has played, and their games, as far as a table needs them. None of that is in a
/// table's state, which so doesn't grow with the games played. A Step is what adds to it.
class Archive : public QObject {
    Q_OBJECT

public:
    /// One that was never seen holds nobody.
    [[nodiscard]] virtual Refusable<Device> deviceOf(const QByteArray& key) const = 0;
    /// For a record that is first kept at `now`. None is given twice.
    [[nodiscard]] virtual qint64 newPlace(const QDateTime& now) const = 0;

    /// The unfinished game that was last on `table`, other than the one with the id `present`. It
    /// is one that names `person`, unless that is empty.
    [[nodiscard]] virtual Refusable<std::optional<Record>>
    lastUnfinished(const QString& table, qint64 present, const QString& person) const = 0;
    /// Rises whenever a record may have left the Archive, or a table, or taken up another name.
    [[nodiscard]] virtual qint64 revision() const = 0;
    /// As Rivalry::toStore() made it; all 0 for a new rivalry.
    [[nodiscard]] virtual Refusable<Score> scoreOf(const QString& table,
                                                   const QString& rivalryKey) const = 0;

    /// How often `person` has beaten `level` without help, counted no further than `most`.
    [[nodiscard]] virtual Refusable<int> winsAgainst(const QString& person, const Rules& rules,
                                                     Level level, int most) const = 0;
    /// Of the latest `games` that `person` has under `rules`, the newest first.
    [[nodiscard]] virtual Refusable<std::vector<PersonalResult>>
    latestResults(const QString& person, const Rules& rules, int games) const = 0;

signals:
    /// Someone has another name or picture.
    void personChanged(const gato::Person& person);
    /// It holds other people, has another playing, or has something to be told.
    void deviceChanged(const QByteArray& key);
    /// A game in the lists of the people with these ids has come, ended or gone.
    void gamesChanged(const QStringList& people);
};

} // namespace gato
