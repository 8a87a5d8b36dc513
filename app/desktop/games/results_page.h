#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace gato::desktop {

class AllGames;

/// Each person's results against each level, in each game.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(AllGames& games);

    /// It counts every record, so it waits until it is on show.
    void refresh();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

private:
    AllGames& games_;
    QTreeWidget* table_;
    QLabel* nothing_;
};

} // namespace gato::desktop
