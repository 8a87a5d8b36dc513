#pragma once

#include "cli/line_input.h"

#include <QObject>

#include <memory>
#include <mutex>
#include <thread>

namespace gato::cli {

/// Waits for lines of standard input on another thread, so that the event loop goes on. It reads
/// only when asked, which keeps piped lines in step with the game.
class LineReader : public QObject {
    Q_OBJECT

public:
    LineReader();
    ~LineReader() override;

    /// Asks for one line, unless one is on its way.
    void request();

signals:
    void lineRead(const QString& line);
    void ended();

private:
    /// A read cannot be called off on every system, so its thread may outlive the reader.
    struct Shared {
        LineInput input;
        std::mutex mutex;
        bool isAbandoned = false;
    };

    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

} // namespace gato::cli
