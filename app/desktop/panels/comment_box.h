#pragma once

#include <QPlainTextEdit>

namespace gato::desktop {

class Presenter;

/// The comment on the move in sight, which is kept as it is typed. It shows in a study, where there
/// is a comment or one has been asked for.
class CommentBox : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CommentBox(Presenter& presenter);

    void refresh();
    void startWriting();

private:
    void keep();

    Presenter& presenter_;
    bool isWanted_ = false;
    bool isKeeping_ = false;
};

} // namespace gato::desktop
