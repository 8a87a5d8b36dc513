#include "desktop/game_files.h"

#include "desktop/board/worksheet.h"
#include "desktop/dialogs/message.h"
#include "desktop/games/collection_dialog.h"
#include "desktop/presenter.h"
#include "desktop/window_store.h"
#include "record/codes.h"
#include "table/lineups.h"
#include "wording/file_words.h"
#include "wording/wording.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QStandardPaths>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

const QString folderSetting = u"folder"_s;

QString fileNamedIn(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

/// `gato`, of a filter that ends `(*.gato)`.
QString suffixIn(const QString& filter) {
    return filter.section(u'.', -1).chopped(1);
}

} // namespace

GameFiles::GameFiles(Presenter& presenter, WindowStore& store, QWidget& window, QMenu& recentMenu)
    : presenter_(presenter), store_(store), window_(window), recent_(store, recentMenu) {
    connect(&recent_, &RecentFiles::chosen, this, qOverload<const QString&>(&GameFiles::open));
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
    dialog->setNameFilters({tr("Games") + u" (*.gato *.sgf *.psq *.txt *.GATO *.SGF *.PSQ *.TXT)"_s,
                            tr("All files") + u" (*)"_s});
    connect(dialog, &QFileDialog::fileSelected, this, qOverload<const QString&>(&GameFiles::open));
    dialog->open();
}

QFileDialog* GameFiles::makeSaveDialog(QWidget& parent, const QString& title,
                                       const QStringList& filters, const QString& name) const {
    auto* dialog = new QFileDialog{&parent, title, lastFolder()};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(suffixIn(filters.front()));
    dialog->selectFile(name);
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixIn(filter)); });
    return dialog;
}

void GameFiles::chooseAndSave(const Record& record, QWidget& parent) {
    QStringList filters{tr("Gato games") + u" (*.gato)"_s};
    if (fits(FileFormat::Sgf, record.game)) {
        filters += tr("SGF records") + u" (*.sgf)"_s;
    }
    if (fits(FileFormat::Psq, record.game)) {
        filters += tr("Piskvork records") + u" (*.psq)"_s;
    }
    QFileDialog* dialog = makeSaveDialog(parent, tr("Save the game"), filters,
                                         Wording::system().title(record.rules()));
    connect(dialog, &QFileDialog::fileSelected, this,
            [=, this, &parent](const QString& path) { save(path, record, parent); });
    dialog->open();
}

void GameFiles::chooseAndSavePicture() {
    const BoardScene scene = presenter_.scene();
    QBuffer png;
    worksheetImage(scene).save(&png, "PNG");
    chooseAndSaveBytes(png.data(), window_, tr("Save a picture"), tr("Pictures") + u" (*.png)"_s,
                       Wording::system().title(scene.game.rules()));
}

void GameFiles::chooseAndSaveSheet(const QByteArray& pdf, QWidget& parent) {
    chooseAndSaveBytes(pdf, parent, tr("Save a sheet of puzzles"), tr("PDF files") + u" (*.pdf)"_s,
                       tr("Puzzles"));
}

void GameFiles::chooseAndSaveBytes(const QByteArray& bytes, QWidget& parent, const QString& title,
                                   const QString& filter, const QString& name) {
    QFileDialog* dialog = makeSaveDialog(parent, title, {filter}, name);
    const QString ending = u'.' + suffixIn(filter);
    connect(dialog, &QFileDialog::fileSelected, this, [=, this, &parent](const QString& path) {
        if (!path.endsWith(ending, Qt::CaseInsensitive)) {
            showWarning(parent, tr("Nothing was saved."),
                        //: %1 is a file name’s ending.
                        tr("The name must end in %1.").arg(ending));
        } else if (const auto written = writeWholeFile(path, bytes); !written) {
            showWarning(parent, tr("Nothing was saved."),
                        fileProblem(Wording::system(), path, written.error()));
        } else {
            //: %1 is a file.
            emit noticed(Notice::passing(tr("Saved as %1.").arg(QFileInfo{path}.fileName())));
        }
    });
    dialog->open();
}

void GameFiles::open(const QString& path) {
    open({.read = &GameCollection::game,
          .explain =
              [path](const FileProblem& problem) {
                  return fileProblem(Wording::system(), path, problem);
              },
          .takeUp = [this, path](const GameFile& file) { adopt(path, file); }},
         GameCollection::in(path), QFileInfo{path}.fileName());
}

void GameFiles::paste(const QMimeData& data) {
    if (const QString path = fileNamedIn(data); !path.isEmpty()) {
        open(path);
        return;
    }
    const QByteArray text = data.text().toUtf8();
    if (text.trimmed().isEmpty()) {
        emit noticed({tr("There is no text to paste. Copy the moves of a game first.")});
        return;
    }
    const auto study = [this](const GameFile& file) {
        presenter_.openStudy(file.record);
        QStringList warnings;
        for (const FileProblem& warning : file.warnings) {
            warnings += textWarning(Wording::system(), warning);
        }
        if (!warnings.isEmpty()) {
            emit noticed({warnings.join(u'\n')});
        }
    };
    // Moves under rules of one's own fit no preset, but may well be for the game on the board.
    const auto read = [shown = presenter_.study().record().rules()](
                          const GameCollection& games, qsizetype index, const RuleWishes& wishes) {
        auto file = games.game(index, wishes);
        const bool isGuessed = shown.players() == 2 && !presetCodeOf(shown).isEmpty();
        if (wishes.any() || isGuessed) {
            return file;
        }
        auto own = games.game(index, {.preset = shown});
        if (!own || (file && file->record.rules() == own->record.rules())) {
            return file;
        }
        own->otherRules = file ? std::vector{file->record.rules()} : file.error().rules;
        return own;
    };
    open({.read = read,
          .explain =
              [](const FileProblem& problem) { return textProblem(Wording::system(), problem); },
          .takeUp = study},
         GameCollection::of(text), tr("Pasted games"));
}

void GameFiles::open(const Opening& opening, const FileResult<GameCollection>& games,
                     const QString& name) {
    if (!games) {
        showWarning(window_, tr("The game could not be opened."), opening.explain(games.error()));
    } else if (games->size() == 1) {
        open(opening, *games, 0, {});
    } else {
        auto* dialog = new CollectionDialog{window_, store_, *games, name};
        connect(
            dialog, &CollectionDialog::chosen, this,
            [this, opening, games = *games](qsizetype index) { open(opening, games, index, {}); });
        dialog->open();
    }
}

void GameFiles::open(const Opening& opening, const GameCollection& collection, qsizetype index,
                     const RuleWishes& wishes) {
    const auto file = opening.read(collection, index, wishes);
    std::vector<Rules> games = file ? file->otherRules : file.error().rules;
    if (games.empty()) {
        file ? opening.takeUp(*file)
             : showWarning(window_, tr("The game could not be opened."),
                           opening.explain(file.error()));
        return;
    }
    if (file) {
        games.insert(games.begin(), file->record.rules());
    }
    std::vector<Notice> answers;
    answers.reserve(games.size());
    for (const Rules& rules : games) {
        answers.push_back({.offer = Wording::system().name(rules), .accept = [=, this] {
                               open(opening, collection, index, {.preset = rules});
                           }});
    }
    askWhich(window_, tr("These moves fit more than one game. Which is it?"), answers);
}

void GameFiles::adopt(const QString& path, const GameFile& file) {
    if (file.record.game.isOver() || file.record.hasNotes() || file.isOneOfSeveral) {
        presenter_.openStudy(file.record);
        noteDocument(path, file.warnings.empty() && !file.isOneOfSeveral);
        opened(path, file);
        return;
    }
    presenter_.submit(takingUp(file.record, presenter_.state().lineup()),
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

const Document* GameFiles::document() const {
    const bool isInSight = document_ && studyOfDocument_ == presenter_.studiesBegun() &&
                           presenter_.studiesAnotherGame() &&
                           document_->isOf(presenter_.study().record());
    return isInSight ? &*document_ : nullptr;
}

void GameFiles::noteDocument(const QString& path, bool isWhole) {
    document_.emplace(path, presenter_.study().recordToKeep(), isWhole);
    studyOfDocument_ = presenter_.studiesBegun();
    emit documentChanged();
}

void GameFiles::save() {
    const Record record = presenter_.study().recordToKeep();
    if (const Document* own = document(); own && own->canTake(record)) {
        write(QString{own->path()}, record, window_);
    } else {
        chooseAndSave(record, window_);
    }
}

void GameFiles::chooseAndExport(const std::vector<Record>& records, QWidget& parent) {
    QByteArray bytes;
    int leftOut = 0;
    for (const Record& record : records) {
        const auto game = gameFileBytes(FileFormat::Sgf, record);
        bytes += game.value_or(QByteArray{});
        leftOut += game ? 0 : 1;
    }
    const auto choose = [=, this, &parent] {
        chooseAndSaveBytes(bytes, parent, tr("Save the games"), tr("SGF records") + u" (*.sgf)"_s,
                           tr("Games"));
    };
    if (leftOut == 0) {
        choose();
    } else {
        askFirst(parent, {tr("An SGF holds only games of two, so %n game(s) would be left out.",
                             nullptr, leftOut),
                          tr("Save the others"), choose});
    }
}

void GameFiles::save(const QString& path, const Record& record, QWidget& parent) {
    QStringList losses;
    if (const auto format = formatToWrite(path); format && fits(*format, record.game)) {
        for (const FileProblem& loss : lossesIn(*format, record)) {
            losses += textWarning(Wording::system(), loss);
        }
    }
    const auto goOn = [=, this, &parent] { write(path, record, parent); };
    losses.isEmpty() ? goOn()
                     : askFirst(parent, {losses.join(u' '), tr("Save without that"), goOn});
}

void GameFiles::write(const QString& path, const Record& record, QWidget& parent) {
    const auto warnings = writeGameFile(path, record);
    if (!warnings) {
        showWarning(parent, tr("The game could not be saved."),
                    fileProblem(Wording::system(), path, warnings.error()));
        return;
    }
    remember(path);
    if (presenter_.studiesAnotherGame() && record == presenter_.study().recordToKeep()) {
        noteDocument(path, warnings->empty());
    }
    QStringList sentences{tr("Saved as %1.").arg(QFileInfo{path}.fileName())};
    for (const FileProblem& warning : *warnings) {
        sentences += textWarning(Wording::system(), warning);
    }
    emit noticed({.text = sentences.join(u' '), .fades = sentences.size() == 1});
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
    const QString path = fileNamedIn(*drop.mimeData());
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
