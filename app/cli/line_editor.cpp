#include "cli/line_editor.h"

#include "wording/wording.h"

#include <QRegularExpression>

#include <unistd.h>

#include <array>

namespace gato::cli {
namespace {

constexpr int longestEcho = 200;
constexpr int linesRemembered = 200;
constexpr char endOfInput = '\4';
/// It stands on both sides of what takes no room in a prompt, such as a change of colour.
constexpr char unseenMark = '\1';

char* promptOf(EditLine* editor) {
    void* text = nullptr;
    el_get(editor, EL_CLIENTDATA, &text);
    return static_cast<QByteArray*>(text)->data();
}

} // namespace

LineEditor::LineEditor()
    : earlierLines_(history_init(), history_end),
      editor_(el_init("gato-cli", stdin, stdout, stderr), el_end),
      input_(STDIN_FILENO, QSocketNotifier::Read) {
    HistEvent event;
    history(earlierLines_.get(), &event, H_SETSIZE, linesRemembered);
    el_set(editor_.get(), EL_HIST, history, earlierLines_.get());
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_CLIENTDATA, &prompt_);
    el_set(editor_.get(), EL_PROMPT_ESC, promptOf, unseenMark);
    input_.setEnabled(false);
    connect(&input_, &QSocketNotifier::activated, this,
            [this] { isEditing_ ? takeKey() : takeWholeLine(); });
}

void LineEditor::prompt(const QString& text) {
    static const QRegularExpression colour{QStringLiteral("(\x1b\\[[\\d;]*m)")};
    prompt_ =
        QString{text}.replace(colour, unseenMark + QStringLiteral("\\1") + unseenMark).toUtf8();
    isEditing_ = true;
    // Unbuffered, it reads one key at each call, and so never waits.
    el_set(editor_.get(), EL_UNBUFFERED, 1);
    std::fflush(stdout);
}

void LineEditor::leavePrompt() {
    if (std::exchange(isEditing_, false)) {
        el_set(editor_.get(), EL_UNBUFFERED, 0);
    }
}

void LineEditor::takeKey() {
    int length = 0;
    const char* soFar = el_gets(editor_.get(), &length);
    const QByteArray line{soFar, soFar ? length : 0};
    if (length < 0 || line.startsWith(endOfInput)) {
        input_.setEnabled(false);
        emit ended();
    } else if (line.endsWith('\n')) {
        if (HistEvent event; !line.trimmed().isEmpty()) {
            history(earlierLines_.get(), &event, H_ENTER, line.trimmed().constData());
        }
        leavePrompt();
        deliver(QString::fromUtf8(line.chopped(1)));
    }
}

void LineEditor::request() {
    if (isDelivering_) {
        return;
    }
    if (const auto end = typedAhead_.indexOf('\n'); end < 0) {
        input_.setEnabled(true);
    } else {
        isDelivering_ = true;
        const QString line = QString::fromUtf8(typedAhead_.first(end)).trimmed();
        typedAhead_.remove(0, end + 1);
        QMetaObject::invokeMethod(
            this,
            [this, line] {
                isDelivering_ = false;
                if (isEditing_) {
                    leavePrompt();
                    std::puts(qUtf8Printable(quotable(line, longestEcho)));
                }
                deliver(line);
            },
            Qt::QueuedConnection);
    }
}

// Lines that were pasted while the terminal was in the editor's hands come back all at once.
void LineEditor::takeWholeLine() {
    std::array<char, 4096> bytes{};
    const auto length = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (length > 0) {
        typedAhead_ +=
            QByteArray{bytes.data(), length}.replace('\r', '\n'); // The editor swaps them.
        input_.setEnabled(false);
        request();
    } else {
        input_.setEnabled(false);
        emit ended();
    }
}

void LineEditor::deliver(const QString& line) {
    input_.setEnabled(false);
    emit lineRead(line);
}

} // namespace gato::cli
