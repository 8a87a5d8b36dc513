#include "desktop/panels/comment_box.h"

#include "desktop/presenter.h"
#include "record/plain_text.h"

#include <QScopedValueRollback>

namespace gato::desktop {

CommentBox::CommentBox(Presenter& presenter) : presenter_(presenter) {
    constexpr int linesShown = 5;
    setObjectName("commentText");
    setAccessibleName(tr("Comment"));
    setPlaceholderText(tr("Comment"));
    setTabChangesFocus(true);
    setFixedHeight(fontMetrics().lineSpacing() * linesShown);
    connect(this, &QPlainTextEdit::textChanged, this, &CommentBox::keep);
}

void CommentBox::startWriting() {
    isWanted_ = true;
    refresh();
    moveCursor(QTextCursor::End);
    setFocus();
}

// What is kept is tidied, and must not come back while a space or a new line is being typed.
void CommentBox::refresh() {
    const QString comment = presenter_.isStudying() ? presenter_.study().comment() : QString{};
    isWanted_ = presenter_.isStudying() && (isWanted_ || hasFocus());
    setVisible(isWanted_ || !comment.isEmpty());
    if (!isKeeping_ && plainLines(toPlainText()) != comment) {
        const QSignalBlocker quiet{this};
        setPlainText(comment);
    }
}

void CommentBox::keep() {
    const QScopedValueRollback keeping{isKeeping_, true};
    if (plainLines(toPlainText()) != presenter_.study().comment() &&
        !presenter_.act(study::Comment{toPlainText()})) {
        const QSignalBlocker quiet{this};
        undo();
    }
}

} // namespace gato::desktop
