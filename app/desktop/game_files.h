#pragma once

#include "desktop/notice.h"
#include "formats/game_file.h"
#include "model/seat.h"

#include <QObject>

namespace gato::desktop {

class Presenter;
class WindowStore;

/// Opens and saves game files, whether chosen in a dialog, dropped on the window or sent by the
/// system. A file that is refused leaves the game as it was.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(Presenter& presenter, WindowStore& store, QWidget& window);

    void chooseAndOpen();
    void chooseAndSave();
    void open(const QString& path);
    /// Takes up `file`, which was read from `path`; in `seats`, if they are given.
    void adopt(const QString& path, const GameFile& file, const std::optional<Seats>& seats = {});
    void save(const QString& path);

signals:
    void noticed(const gato::desktop::Notice& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rememberFolderOf(const QString& path);
    [[nodiscard]] QString lastFolder() const;

    Presenter& presenter_;
    WindowStore& store_;
    QWidget& window_;
};

} // namespace gato::desktop
