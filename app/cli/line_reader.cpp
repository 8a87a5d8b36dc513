#include "cli/line_reader.h"

namespace gato::cli {

LineReader::LineReader(const Console& console)
    : console_(console), shared_(std::make_shared<Shared>()) {}

LineReader::~LineReader() {
    const std::scoped_lock lock{shared_->mutex};
    shared_->isAbandoned = true;
    if (thread_.joinable()) {
        thread_.detach();
    }
}

void LineReader::request() {
    if (thread_.joinable()) {
        return;
    }
    thread_ = std::thread{[this, shared = shared_] {
        const auto deliver = [this, line = shared->input.next()] {
            thread_.join();
            if (line) {
                emit lineRead(*line);
            } else {
                emit ended();
            }
        };
        const std::scoped_lock lock{shared->mutex};
        if (!shared->isAbandoned) {
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        }
    }};
}

} // namespace gato::cli
