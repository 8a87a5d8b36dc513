#pragma once

#include "desktop/document.h"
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
    /// Writes the study to the file that it came from, if that loses nothing, and otherwise asks
    /// where.
    void save();
    /// All of `records` that are games of two, as one SGF.
    void chooseAndExport(const std::vector<Record>& records, QWidget& parent);
    /// The file of the study in sight, if it has one.
    [[nodiscard]] const Document* document() const;
    void chooseAndSavePicture();
    void chooseAndSaveSheet(const QByteArray& pdf, QWidget& parent);
    /// `filter` ends in the one suffix that the file may have.
    void chooseAndSaveBytes(const QByteArray& bytes, QWidget& parent, const QString& title,
                            const QString& filter, const QString& name);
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
    void documentChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Where a game comes from, and where it goes.
    struct Opening {
        std::function<FileResult<GameFile>(const GameCollection&, qsizetype index,
                                           const RuleWishes&)>
            read;
        std::function<QString(const FileProblem&)> explain;
        std::function<void(const GameFile&)> takeUp;
    };

    /// Asks which of `games` is meant, if there are several.
    void open(const Opening& opening, const FileResult<GameCollection>& games, const QString& name);
    /// Asks under which rules it was played, if several fit.
    void open(const Opening& opening, const GameCollection& games, qsizetype index,
              const RuleWishes& wishes);
    void noteDocument(const QString& path, bool isWhole);
    void write(const QString& path, const Record& record, QWidget& parent);
    QFileDialog* makeSaveDialog(QWidget& parent, const QString& title, const QStringList& filters,
                                const QString& name) const;

    void save(const QString& path, const Record& record, QWidget& parent);
    void remember(const QString& path);
    [[nodiscard]] QString lastFolder() const;

    Presenter& presenter_;
    WindowStore& store_;
    QWidget& window_;
    RecentFiles recent_;
    std::optional<Document> document_;
    int studyOfDocument_ = 0; ///< As Presenter::studiesBegun() counts.
};

} // namespace gato::desktop
