#pragma once

#include <QObject>

class QMenu;

namespace gato::desktop {

class WindowStore;

/// The files that were last opened or saved, as a menu.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    RecentFiles(WindowStore& store, QMenu& menu);

    void add(const QString& path);

signals:
    void chosen(const QString& path);

private:
    [[nodiscard]] QStringList paths() const;
    void keep(const QStringList& paths);
    void fillMenu();

    WindowStore& store_;
    QMenu& menu_;
};

} // namespace gato::desktop
