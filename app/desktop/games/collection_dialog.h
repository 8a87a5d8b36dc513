#pragma once

#include "desktop/dialogs/dialog.h"
#include "formats/game_file.h"

#include <QTimer>

class QLabel;
class QProgressBar;

namespace gato::desktop {

class WindowStore;

/// Lists the games of a file, to open one or to add them all to Games.
class CollectionDialog : public Dialog {
    Q_OBJECT

public:
    CollectionDialog(QWidget& window, WindowStore& store, GameCollection games,
                     const QString& name);

signals:
    void chosen(qsizetype index);

private:
    void startOrStop();
    void addSome();
    void finish(const QString& trouble = {});

    WindowStore& store_;
    GameCollection games_;
    QPushButton* addAll_;
    QProgressBar* progress_;
    QLabel* report_;
    QTimer adding_;
    qsizetype next_ = 0;
    int added_ = 0;
    QList<qsizetype> unreadable_;
};

} // namespace gato::desktop
