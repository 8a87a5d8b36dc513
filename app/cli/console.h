#pragma once

#include <gato/mark.h>

#include <QString>

#include <cstdio>

namespace gato::cli {

bool isTerminal(std::FILE* stream);

/// Standard output. Its styles leave text as it is, except on a terminal that wants colour.
class Console {
public:
    Console();
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    /// Writes at once, so that a program at the other end of a pipe can answer.
    [[nodiscard]] bool hasColours() const { return colours_; }
    void write(const QString& text) const;
    void say(const QString& line = {}) const { write(line + u'\n'); }
    /// Whether some output was lost, as it is on a full disk.
    [[nodiscard]] bool hasFailed() const;

    [[nodiscard]] QString bold(const QString& text) const;
    [[nodiscard]] QString faint(const QString& text) const;
    [[nodiscard]] QString inColourOf(Mark mark, const QString& text, bool inverted = false) const;

private:
    [[nodiscard]] QString styled(const QString& codes, const QString& text) const;

    bool colours_;
#ifdef Q_OS_WIN
    unsigned codePageBefore_ = 0;
#endif
};

} // namespace gato::cli
