#pragma once

#include "desktop/notice.h"
#include "desktop/recent_files.h"
#include "formats/game_file.h"
#include "model/record.h"

#include <QObject>

namespace gato::desktop {

class Presenter;
class WindowStore;

/// Opens and saves game files, whether chosen in a dialog, dropped on the window or sent by the
/// system. A file that is refused leaves the game as it was.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(Presenter& presenter, WindowStore& store, QWidget& window, QMenu& recentMenu);

    void chooseAndOpen();
    /// The dialog opens over `parent`.
    void chooseAndSave(const Record& record, QWidget& parent);
    void open(const QString& path);
    /// Takes up `file`, which was read from `path`: a finished game in a study, and an unfinished
    /// one at the table.
    void adopt(const QString& path, const GameFile& file);
    /// Remembers a file that has been taken up, and tells of what was odd about it.
    void opened(const QString& path, const GameFile& file);

signals:
    void noticed(const gato::desktop::Notice& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void save(const QString& path, const Record& record, QWidget& parent);
    void remember(const QString& path);
    [[nodiscard]] QString lastFolder() const;

    Presenter& presenter_;
    WindowStore& store_;
    QWidget& window_;
    RecentFiles recent_;
};

} // namespace gato::desktop
