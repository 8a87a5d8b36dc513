#pragma once

#include <QElapsedTimer>
#include <QString>
#include <QStringList>

#include <mutex>

#include "cli/console.h"

namespace gato {
class Wording;
}

namespace gato::cli {

/// Shows on standard error, if that is a terminal, how long a search has run and what it has found,
/// and wipes it after.
class Progress {
public:
    Progress(const Console& console, const Wording& words);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Cheap enough for a search to call whenever it polls.
    void update();
    /// To stand above the time, from the next update(). Any thread may call it.
    void show(const QStringList& rows);

private:
    void wipe();
    const Wording& words_;
    bool isWanted_;
    bool hasEscapes_; ///< Without them, only the last row can be wiped.
    QElapsedTimer clock_;
    qint64 shownAt_ = 0; ///< By the clock.
    QStringList shown_;
    std::mutex mutex_; ///< Guards what follows.
    QStringList rows_;
};

} // namespace gato::cli
