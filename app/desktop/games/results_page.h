#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace gato::desktop {

class WindowStore;

/// Each person's results against each level and each other person, in each game.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(WindowStore& store);

    /// Without an id, everyone's.
    void showResultsOf(const QString& person);

    /// It counts every record, so it waits until it is on show.
    void refresh();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    WindowStore& store_;
    QString person_;
    QTreeWidget* table_;
    QLabel* nothing_;
};

} // namespace gato::desktop
