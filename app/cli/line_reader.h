#pragma once

#include "cli/console.h"
#include "cli/line_input.h"
#include "cli/line_source.h"

#include <memory>
#include <mutex>
#include <thread>

namespace gato::cli {

/// Waits for lines of standard input on another thread, so that the event loop goes on. It reads
/// only when asked, which keeps piped lines in step with the game.
class LineReader : public LineSource {
public:
    explicit LineReader(const Console& console);
    ~LineReader() override;

    void prompt(const QString& text) override { console_.write(text); }
    void request() override;

private:
    /// A read cannot be called off on every system, so its thread may outlive the reader.
    struct Shared {
        LineInput input;
        std::mutex mutex;
        bool isAbandoned = false;
    };

    const Console& console_;
    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

} // namespace gato::cli
