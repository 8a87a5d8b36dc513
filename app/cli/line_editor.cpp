#include "cli/line_editor.h"

#include "cli/console.h"

#include <QRegularExpression>

#include <unistd.h>

#include <cstdio>
#include <utility>

namespace gato::cli {
namespace {

constexpr int linesRemembered = 200;
/// It stands on both sides of what takes no room in a prompt, such as a change of colour.
constexpr char unseenMark = '\1';
/// The bytes of one key come together. An Esc that nothing follows so soon is no arrow.
constexpr std::chrono::milliseconds restOfKey{100};

} // namespace

LineEditor::LineEditor()
    : earlierLines_(history_init(), history_end),
      editor_(el_init("gato-cli", stdin, stdout, stderr), el_end),
      input_(STDIN_FILENO, QSocketNotifier::Read) {
    HistEvent event;
    history(earlierLines_.get(), &event, H_SETSIZE, linesRemembered);
    el_set(editor_.get(), EL_HIST, history, earlierLines_.get());
    el_set(editor_.get(), EL_EDITOR, "emacs");
    el_set(editor_.get(), EL_CLIENTDATA, this);
    el_set(editor_.get(), EL_PROMPT_ESC, promptOf, unseenMark);
    el_wset(editor_.get(), EL_GETCFN, readCharacter);
    // The usual search would wait for keys of its own.
    el_set(editor_.get(), EL_BIND, "^R", "ed-search-prev-history", nullptr);
    input_.setEnabled(false);
    connect(&input_, &QSocketNotifier::activated, this, &LineEditor::takeInput);
    connect(&job_, &JobControl::stopping, this, &LineEditor::giveTerminalBack);
    connect(&job_, &JobControl::continued, this, &LineEditor::retakeTerminal);
}

LineEditor& LineEditor::of(EditLine* editor) {
    void* self = nullptr;
    el_get(editor, EL_CLIENTDATA, &self);
    return *static_cast<LineEditor*>(self);
}

char* LineEditor::promptOf(EditLine* editor) {
    return of(editor).prompt_.data();
}

// libedit's own would wait without end for the rest of a key, and stop the clocks.
int LineEditor::readCharacter(EditLine* editor, wchar_t* character) {
    const auto typed = of(editor).keys_.takeCharacter(restOfKey);
    *character = typed.value_or(L'\0');
    return typed ? 1 : 0;
}

void LineEditor::prompt(const QString& text) {
    static const QRegularExpression colour{QStringLiteral("(\x1b\\[[\\d;]*m)")};
    prompt_ =
        QString{text}.replace(colour, unseenMark + QStringLiteral("\\1") + unseenMark).toUtf8();
    isEditing_ = true;
    // Before the prompt shows, so that no answer to it is taken for an unread line.
    el_set(editor_.get(), EL_PREP_TERM, 1);
    keys_.gatherUnreadLines();
    // Unbuffered, it reads one key at each call.
    el_set(editor_.get(), EL_UNBUFFERED, 1);
    std::fflush(stdout);
}

void LineEditor::leavePrompt() {
    if (std::exchange(isEditing_, false)) {
        el_set(editor_.get(), EL_UNBUFFERED, 0);
    }
}

void LineEditor::giveTerminalBack() {
    el_set(editor_.get(), EL_PREP_TERM, 0);
}

void LineEditor::retakeTerminal() {
    if (!isEditing_) {
        return;
    }
    giveTerminalBack(); // libedit sets no mode that it believes to be set.
    el_set(editor_.get(), EL_PREP_TERM, 1);
    keys_.gatherUnreadLines();
    std::fputc('\r', stdout);
    el_set(editor_.get(), EL_REFRESH);
    takeInput();
}

void LineEditor::request() {
    input_.setEnabled(true);
    QMetaObject::invokeMethod(this, &LineEditor::takeInput, Qt::QueuedConnection);
}

void LineEditor::takeInput() {
    if (!input_.isEnabled()) {
        return;
    }
    keys_.gather();
    const auto line = isEditing_ ? edit() : keys_.takeLine();
    if (line) {
        input_.setEnabled(false);
        emit lineRead(QString::fromUtf8(*line));
    } else if (keys_.isClosed() || keys_.startsWithCtrlD()) {
        input_.setEnabled(false);
        emit ended();
    }
}

std::optional<QByteArray> LineEditor::edit() {
    // A terminal that has gone makes libedit return without taking a key.
    while (!keys_.isEmpty() && !(keys_.startsWithCtrlD() && isLineEmpty()) && isTerminal(stdin)) {
        int length = 0;
        const char* soFar = el_gets(editor_.get(), &length);
        const QByteArray line{soFar, soFar ? length : 0};
        if (line.endsWith('\n')) {
            if (HistEvent event; !line.trimmed().isEmpty()) {
                history(earlierLines_.get(), &event, H_ENTER, line.trimmed().constData());
            }
            leavePrompt();
            return line.chopped(1);
        }
        // That is how libedit notes a key whose rest never came.
        if (line.endsWith(TypedKeys::ctrlD)) {
            el_deletestr(editor_.get(), 1);
            el_set(editor_.get(), EL_REFRESH);
        }
    }
    return std::nullopt;
}

bool LineEditor::isLineEmpty() const {
    const LineInfoW* line = el_wline(editor_.get());
    return line->lastchar == line->buffer;
}

} // namespace gato::cli
