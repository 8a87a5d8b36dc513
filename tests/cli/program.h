#pragma once

#include <QProcess>

namespace gato::test {

enum class Link {
    Pipe,
    Terminal,
    /// A terminal with a shell, which answers one Ctrl-Z by printing the terminal's modes, setting
    /// its own, and `fg`.
    Job,
};

#ifdef Q_OS_UNIX
inline constexpr bool hasTerminals = true;
#else
inline constexpr bool hasTerminals = false;
#endif

/// The real gato-cli, at the other end of pipes or of a pseudo-terminal.
class Program {
public:
    /// `variables` are like `NO_COLOR=1`, which is also the default.
    explicit Program(const QString& arguments, Link link = Link::Pipe,
                     const QStringList& variables = {QStringLiteral("NO_COLOR=1")});
    ~Program();

    void send(const QByteArray& bytes);
    void type(const QString& line) { send(line.toUtf8() + '\n'); }
    void endInput();
    /// Ctrl-C, as a key on a terminal and otherwise as a signal.
    void interrupt();

    /// Waits until `text` follows whatever was last waited for.
    [[nodiscard]] bool prints(const QString& text);
    /// Waits for the end. It is -1 after a crash, or if there is no end.
    [[nodiscard]] int exitCode();

    /// All so far, without carriage returns. A terminal mixes in the errors and what was typed.
    [[nodiscard]] QString output() const { return QString::fromUtf8(output_).remove(u'\r'); }
    [[nodiscard]] QString errors() const { return QString::fromUtf8(errors_).remove(u'\r'); }

private:
    void attachTerminal();
    /// False once the program has ended and all is read.
    bool collect();

    QProcess process_;
    int terminal_ = -1;
    int farEnd_ = -1;
    QByteArray output_;
    QByteArray errors_;
    qsizetype seen_ = 0;
};

/// Types each of `lines`, split by bars, at a prompt of its own.
bool answers(Program& program, const QString& lines);

} // namespace gato::test

#define GATO_PRINTS(program, text)                                                                 \
    QVERIFY2((program).prints(QString{text}), qPrintable((program).output()))
