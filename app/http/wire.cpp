#include "http/wire.h"

#include "http/response.h"

#include <QDateTime>
#include <QLocale>

#include <algorithm>
#include <array>
#include <charconv>

namespace gato::http::wire {
namespace {

void appendNumber(QByteArray& out, quint64 number) {
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    out.append(digits.data(), end - digits.data());
}

bool isControl(unsigned char c) {
    return (c < ' ' && c != '\t') || c == 0x7f;
}

bool breaksName(unsigned char c) {
    return c <= ' ' || c == ':' || c >= 0x7f;
}

} // namespace

void appendStatusLine(QByteArray& out, int status) {
    out.append("HTTP/1.1 ");
    appendNumber(out, status);
    out.append(' ').append(reasonPhrase(status)).append("\r\n");
}

void appendHeader(QByteArray& out, QByteArrayView name, QByteArrayView value) {
    if (name.isEmpty() || std::ranges::any_of(name, breaksName)) {
        return;
    }
    const qsizetype start = out.size();
    out.resize(start + name.size() + value.size() + 4);
    char* at = std::ranges::copy(name, out.data() + start).out;
    *at++ = ':';
    *at++ = ' ';
    at = std::ranges::replace_copy_if(value, at, isControl, ' ').out;
    *at++ = '\r';
    *at = '\n';
}

void appendContentLength(QByteArray& out, quint64 length) {
    out.append("Content-Length: ");
    appendNumber(out, length);
    out.append("\r\n");
}

bool isFraming(const Header& header) {
    return header.is("Content-Length") || header.is("Transfer-Encoding") || header.is("Connection");
}

const QByteArray& date() {
    thread_local qint64 second = 0;
    thread_local QByteArray text;
    if (const qint64 now = QDateTime::currentSecsSinceEpoch(); now != second) {
        second = now;
        text = QLocale::c()
                   .toString(QDateTime::fromSecsSinceEpoch(now).toUTC(),
                             u"ddd, dd MMM yyyy HH:mm:ss 'GMT'")
                   .toLatin1();
    }
    return text;
}

} // namespace gato::http::wire
