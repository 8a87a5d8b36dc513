#pragma once

#include "desktop/dialogs/dialog.h"

namespace gato {
class Study;
}

namespace gato::desktop {

/// Edits the comment on the last move on a study's board, or on the whole game before the first.
class CommentDialog : public Dialog {
    Q_OBJECT

public:
    CommentDialog(QWidget& window, const Study& study);

signals:
    void written(const QString& comment);
};

} // namespace gato::desktop
