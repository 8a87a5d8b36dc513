#pragma once

#include <QDeadlineTimer>
#include <QDir>
#include <QLocalServer>
#include <QStringList>

#include <functional>
#include <optional>

namespace gato::desktop {

// One process has a folder's database. Any other hands it what it was asked to do.

/// What a `gato` was started with.
struct Invocation {
    QString workingFolder;
    QStringList arguments;
};

/// What it should print, and exit with.
struct Reply {
    int exitCode = 0;
    QString text;
};

/// Answers the later processes of this user that use `dataFolder`. Only its holder may make one.
class Relay : public QObject {
public:
    Relay(const QDir& dataFolder, std::function<Reply(const Invocation&)> answer);

private:
    void greet();

    std::function<Reply(const Invocation&)> answer_;
    QLocalServer server_;
};

/// Nothing if nobody listens, or nobody has taken `invocation` by `deadline`.
std::optional<Reply> handOver(const QDir& dataFolder, const Invocation& invocation,
                              QDeadlineTimer deadline);

} // namespace gato::desktop
