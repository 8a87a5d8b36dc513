#pragma once

#include <QSocketNotifier>

namespace gato::cli {

/// Ctrl-Z and `fg`, as signals in the event loop. There can be one at a time.
class JobControl : public QObject {
    Q_OBJECT

public:
    JobControl();
    ~JobControl() override;

signals:
    /// The process stops when this returns. It is left out if a shell has the terminal already.
    void stopping();
    /// After any stop, when the terminal may be in any mode.
    void continued();

private:
    void takeSignal();

    QSocketNotifier signalled_{QSocketNotifier::Read};
};

} // namespace gato::cli
