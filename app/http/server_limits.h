#pragma once

#include <QtGlobal>

#include <chrono>

namespace gato::http {

/// What one client, and all of them together, may cost the server.
struct Limits {
    using Time = std::chrono::milliseconds;

    qsizetype head = 16 * 1024;            ///< Past it, 431; 414 if its first line is.
    qsizetype body = 64 * 1024;            ///< Past it, 413.
    qint64 unsentPerClient = 1024 * 1024;  ///< Past it, the client is disconnected.
    qint64 unsentInAll = 64 * 1024 * 1024; ///< Past it, the slowest client is disconnected.
    int connections = 10'000;              ///< Past it, 503.
    int backlog = 4096;                    ///< Connections that the system holds until accepted.

    Time request = std::chrono::seconds{10}; ///< From a request's first byte; past it, 408.
    Time answer = std::chrono::seconds{60};  ///< For the handler to answer; past it, 503.
    Time idle = std::chrono::seconds{60};    ///< Past it, the connection is closed silently.
    Time drain = std::chrono::seconds{2};    ///< Input is discarded this long before closing.
    Time ping = std::chrono::seconds{15};    ///< Between `ping` events on an event stream.
};

} // namespace gato::http
