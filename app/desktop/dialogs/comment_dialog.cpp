#include "desktop/dialogs/comment_dialog.h"

#include "desktop/look/controls.h"
#include "record/codes.h"
#include "study/study.h"
#include "wording/wording.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace gato::desktop {

CommentDialog::CommentDialog(QWidget& window, const Study& study)
    : Dialog(window, tr("Comment"), tr("Save")) {
    const Game& position = study.position();
    const QString heading = position.moves().empty() ? tr("About this game")
                                                     : tr("About move %1, %2")
                                                           .arg(position.moves().size())
                                                           .arg(codeOf(position.moves().back()));
    auto* text = new QPlainTextEdit{study.comment()};
    text->setObjectName("commentText");
    text->setAccessibleName(heading);
    text->setTabChangesFocus(true);
    text->moveCursor(QTextCursor::End);
    QLabel* problem = makeLabel(Tone::Warning);
    column().addWidget(makeLabel(Tone::Heading, heading));
    column().addWidget(text);
    column().addWidget(problem);
    text->setFocus();

    connect(text, &QPlainTextEdit::textChanged, this, [=, this] {
        const auto checked = study.checkComment(text->toPlainText());
        problem->setText(checked ? QString{} : Wording::system().refusal(checked.error()));
        setAcceptable(checked.has_value());
    });
    connect(this, &QDialog::accepted, this, [this, text] { emit written(text->toPlainText()); });
}

} // namespace gato::desktop
