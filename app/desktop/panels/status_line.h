#pragma once

#include <gato/mark.h>

#include <QWidget>

#include <optional>

class QGridLayout;
class QLabel;
class QPushButton;

namespace gato::desktop {

class Actions;
class Presenter;

/// Above the board: whose turn it is or who won, the last move, and what can be done next.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    StatusLine(Presenter& presenter, const Actions& actions);

    /// Shows the move being typed, or the usual detail again if `text` is empty.
    void showTyped(const QString& text);

    /// Lines up with a centred board of `width`, as far as that leaves room for the words.
    void alignWith(int width);

signals:
    void spoke(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] int pieceSide() const;
    /// The seat of the computer whose face is shown.
    [[nodiscard]] std::optional<Mark> catToShow() const;
    void arrange();
    void fitHeadline();
    void refresh();
    void remark(const QString& text, QPalette::ColorRole role);
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;
    void speak();

    Presenter& presenter_;
    const Actions& actions_;
    QLabel* headline_;
    QLabel* detail_;
    QPushButton* rematch_;
    QPushButton* review_;
    QPushButton* playFromHere_;
    QPushButton* backToGame_;
    QPushButton* doneMarking_;
    QWidget* buttons_;
    QGridLayout* grid_;
    QString shown_;
    QString saidOfTable_;
    QString saidOfStudy_;
    qint64 saidUpTo_ = 0; ///< The table's version.
};

} // namespace gato::desktop
