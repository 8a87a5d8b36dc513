#pragma once

#include <QDialog>

class QDialogButtonBox;
class QVBoxLayout;

namespace gato::desktop {

/// A column of content over a row of buttons. The content scrolls on a screen too small for it,
/// and the dialog deletes itself when it closes.
class Dialog : public QDialog {
    Q_OBJECT

public:
    /// With `verb` on its main button beside Cancel, or with only Close if `verb` is empty.
    Dialog(QWidget& window, const QString& title, const QString& verb = {});

    [[nodiscard]] QSize sizeHint() const override;
    void open() override;

protected:
    [[nodiscard]] QVBoxLayout& column() const { return *column_; }
    void setAcceptable(bool acceptable);
    /// Adds a button beside the main one.
    QPushButton* addAnswer(const QString& text);

private:
    QVBoxLayout* column_;
    QDialogButtonBox* footer_;
    QPushButton* main_ = nullptr;
};

} // namespace gato::desktop
