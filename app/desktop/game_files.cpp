#include "desktop/game_files.h"

#include "desktop/dialogs/message.h"
#include "desktop/presenter.h"
#include "desktop/window_store.h"
#include "model/lineups.h"
#include "wording/file_words.h"
#include "wording/wording.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QStandardPaths>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

const QString folderSetting = u"folder"_s;

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

GameFiles::GameFiles(Presenter& presenter, WindowStore& store, QWidget& window, QMenu& recentMenu)
    : presenter_(presenter), store_(store), window_(window), recent_(store, recentMenu) {
    connect(&recent_, &RecentFiles::chosen, this, &GameFiles::open);
    window.setAcceptDrops(true);
    window.installEventFilter(this);
#ifdef Q_OS_MACOS
    qApp->installEventFilter(this); // The Finder sends an event, and no argument.
#endif
}

void GameFiles::chooseAndOpen() {
    auto* dialog = new QFileDialog{&window_, tr("Open a game"), lastFolder()};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {tr("Games") + u" (*.gato *.psq *.GATO *.PSQ)"_s, tr("All files") + u" (*)"_s});
    connect(dialog, &QFileDialog::fileSelected, this, &GameFiles::open);
    dialog->open();
}

void GameFiles::chooseAndSave(const Record& record, QWidget& parent) {
    auto* dialog = new QFileDialog{&parent, tr("Save the game"), lastFolder()};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters{tr("Gato games") + u" (*.gato)"_s};
    if (fitsPsq(record.game)) {
        filters += tr("Piskvork records") + u" (*.psq)"_s;
    }
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(u"gato"_s);
    dialog->selectFile(Wording::system().title(record.rules()));
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains(u"*.psq") ? u"psq"_s : u"gato"_s);
    });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, record, &parent](const QString& path) { save(path, record, parent); });
    dialog->open();
}

void GameFiles::open(const QString& path) {
    if (const auto file = readGameFile(path)) {
        adopt(path, *file);
    } else {
        showWarning(window_, tr("The game could not be opened."),
                    fileProblem(Wording::system(), path, file.error()));
    }
}

void GameFiles::adopt(const QString& path, const GameFile& file) {
    if (file.game.isOver()) {
        presenter_.openStudy(Record::readyMade(file.game, file.names));
        opened(path, file);
        return;
    }
    const Lineup players = lineupToTakeUp(file.game, file.names, presenter_.state().lineup());
    presenter_.submit(command::NewGame{file.game, players, file.names},
                      [this, path, file] { opened(path, file); });
}

void GameFiles::opened(const QString& path, const GameFile& file) {
    remember(path);
    QStringList warnings;
    for (const FileProblem& warning : file.warnings) {
        warnings += fileWarning(Wording::system(), QFileInfo{path}.fileName(), warning);
    }
    if (!warnings.isEmpty()) {
        emit noticed({warnings.join(u'\n')});
    }
}

void GameFiles::save(const QString& path, const Record& record, QWidget& parent) {
    if (const auto saved = writeGameFile(path, record.game, namesOf(record.lineup)); !saved) {
        showWarning(parent, tr("The game could not be saved."),
                    fileProblem(Wording::system(), path, saved.error()));
        return;
    }
    remember(path);
    emit noticed({tr("Saved as %1.").arg(QFileInfo{path}.fileName())});
}

bool GameFiles::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FileOpen) {
        open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }
    if (watched != &window_ || (type != QEvent::DragEnter && type != QEvent::Drop)) {
        return false;
    }
    auto& drop = *static_cast<QDropEvent*>(event);
    const QString path = droppedFile(drop);
    drop.setDropAction(Qt::CopyAction); // A move would let the source delete the file.
    drop.setAccepted(!path.isEmpty());
    if (type == QEvent::Drop && drop.isAccepted()) {
        open(path);
    }
    return true;
}

void GameFiles::remember(const QString& path) {
    recent_.add(path);
    store_.setSetting(folderSetting, QFileInfo{path}.absolutePath().toUtf8());
}

QString GameFiles::lastFolder() const {
    const QString folder = QString::fromUtf8(store_.setting(folderSetting));
    return folder.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                            : folder;
}

} // namespace gato::desktop
