#pragma once

#include "desktop/notice.h"
#include "desktop/recent_files.h"
#include "formats/game_file.h"

#include <QObject>

class QFileDialog;
class QMimeData;

namespace gato::desktop {

class Presenter;
class WindowStore;

/// Opens and saves games, whether chosen in a dialog, pasted, dropped on the window or sent by the
/// system. One that is refused leaves the game as it was.
class GameFiles : public QObject {
    Q_OBJECT

public:
    GameFiles(Presenter& presenter, WindowStore& store, QWidget& window, QMenu& recentMenu);

    void chooseAndOpen();
    /// The dialog opens over `parent`.
    void chooseAndSave(const Record& record, QWidget& parent);
    void chooseAndSavePicture();
    void chooseAndSaveSheet(const QByteArray& pdf, QWidget& parent);
    void open(const QString& path);
    /// Studies the game that `data` holds as text, or opens the file that it names.
    void paste(const QMimeData& data);
    /// Takes up `file`, which was read from `path`: in a study if it is finished or has notes, and
    /// otherwise at the table.
    void adopt(const QString& path, const GameFile& file);
    /// Remembers a file that has been taken up, and tells of what was odd about it.
    void opened(const QString& path, const GameFile& file);

signals:
    void noticed(const gato::desktop::Notice& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Where a game comes from, and where it goes.
    struct Opening {
        std::function<FileResult<GameFile>(const RuleWishes&)> read;
        std::function<QString(const FileProblem&)> explain;
        std::function<void(const GameFile&)> takeUp;
    };

    /// Asks which game it is, if it could be several.
    void open(const Opening& opening, const RuleWishes& wishes = {});
    QFileDialog* makeSaveDialog(QWidget& parent, const QString& title, const QStringList& filters,
                                const QString& name) const;
    /// `filter` ends in the one suffix that the file may have.
    void chooseAndSaveBytes(const QByteArray& bytes, QWidget& parent, const QString& title,
                            const QString& filter, const QString& name);
    void save(const QString& path, const Record& record, QWidget& parent);
    void remember(const QString& path);
    [[nodiscard]] QString lastFolder() const;

    Presenter& presenter_;
    WindowStore& store_;
    QWidget& window_;
    RecentFiles recent_;
};

} // namespace gato::desktop
