#pragma once

#include <QElapsedTimer>
#include <QString>

namespace gato {
class Wording;
}

namespace gato::cli {

/// Shows on standard error, if that is a terminal, how long a search has run, and wipes it after.
class Progress {
public:
    explicit Progress(const Wording& words);
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    /// Cheap enough for a search to call whenever it polls.
    void update();

private:
    const Wording& words_;
    bool isWanted_;
    QElapsedTimer clock_;
    qint64 secondsShown_ = 0;
    qsizetype widthShown_ = 0;
};

} // namespace gato::cli
