#include "desktop/games/collection_dialog.h"

#include "desktop/games/record_words.h"
#include "desktop/look/controls.h"
#include "desktop/window_store.h"
#include "wording/file_words.h"

#include <QAbstractListModel>
#include <QElapsedTimer>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

/// Reads a game only when its row is in sight.
class CollectionModel : public QAbstractListModel {
public:
    CollectionModel(const GameCollection& games, QObject* parent)
        : QAbstractListModel(parent), games_(games) {}

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(games_.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        QString& text = texts_[index.row()];
        if (text.isEmpty()) {
            const auto file = games_.game(index.row());
            text = u"%1. "_s.arg(index.row() + 1) +
                   (file ? describe(file->record) : textProblem(Wording::system(), file.error()));
        }
        return text;
    }

private:
    static QString describe(const Record& record) {
        const RecordWords words{GameSummary::of(record.withFittedNames())};
        QStringList parts{words.players.join(u" – "), words.result, words.date};
        parts.removeAll(QString{});
        return parts.join(u" · ");
    }

    const GameCollection& games_;
    mutable QHash<int, QString> texts_;
};

} // namespace

CollectionDialog::CollectionDialog(QWidget& window, WindowStore& store, GameCollection games,
                                   const QString& name)
    : Dialog(window, name, tr("Open")), store_(store), games_(std::move(games)),
      addAll_(addAnswer(tr("Add all to Games"))), progress_(new QProgressBar),
      report_(makeLabel(
          Tone::Body, tr("There are %n game(s) here.", nullptr, static_cast<int>(games_.size())))) {
    auto* list = new QListView;
    list->setObjectName("collection");
    list->setAccessibleName(tr("Games"));
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumSize(fontMetrics().horizontalAdvance(u'x') * 70,
                         fontMetrics().lineSpacing() * 12);
    list->setModel(new CollectionModel{games_, list});
    list->setCurrentIndex(list->model()->index(0, 0));
    addAll_->setObjectName("addAll");
    report_->setObjectName("collectionReport");
    progress_->setMaximum(static_cast<int>(games_.size()));
    column().addWidget(report_);
    column().addWidget(progress_);
    column().addWidget(list, 1);
    progress_->hide();
    connect(list, &QListView::doubleClicked, this, &QDialog::accept);
    list->setFocus();
    connect(this, &QDialog::accepted, this,
            [this, list] { emit chosen(list->currentIndex().row()); });
    connect(addAll_, &QPushButton::clicked, this, &CollectionDialog::startOrStop);
    connect(&adding_, &QTimer::timeout, this, &CollectionDialog::addSome);
}

void CollectionDialog::startOrStop() {
    if (adding_.isActive()) {
        finish();
        return;
    }
    addAll_->setText(tr("Stop"));
    progress_->show();
    adding_.start();
}

// A moment's worth at a time, so that the window answers and guests are served.
void CollectionDialog::addSome() {
    constexpr int millisecondsToRead = 10;
    std::vector<Record> records;
    QElapsedTimer clock;
    qsizetype index = next_;
    for (clock.start(); index < games_.size() && clock.elapsed() < millisecondsToRead; ++index) {
        if (auto file = games_.game(index)) {
            records.push_back(std::move(file->record));
        } else if (unreadable_.isEmpty() || unreadable_.back() <= index) {
            unreadable_ += index + 1;
        }
    }
    const auto person = store_.archive().people().meetPlayerOn(Device::windowKey);
    const auto added = person ? store_.archive().games().addStudies(*person, records)
                              : std::unexpected(person.error());
    if (!added) {
        finish(Wording::system().refusal(added.error()));
        return;
    }
    added_ += *added;
    next_ = index;
    progress_->setValue(static_cast<int>(next_));
    if (next_ == games_.size()) {
        finish();
    }
}

void CollectionDialog::finish(const QString& trouble) {
    adding_.stop();
    progress_->hide();
    addAll_->setText(tr("Add all to Games"));
    addAll_->setEnabled(next_ < games_.size());
    QStringList sentences{//: %1 and %2 are numbers.
                          tr("Added to Games: %1 of %2.").arg(added_).arg(games_.size())};
    if (const qsizetype known = next_ - added_ - unreadable_.size(); known > 0) {
        //: %1 is a number.
        sentences += tr("There already: %1.").arg(known);
    }
    if (!unreadable_.isEmpty()) {
        //: %1 and %2 are numbers.
        sentences += tr("Not readable: %1, the first of them number %2.")
                         .arg(unreadable_.size())
                         .arg(unreadable_.front());
    }
    report_->setText((sentences << trouble).join(u' ').trimmed());
}

} // namespace gato::desktop
