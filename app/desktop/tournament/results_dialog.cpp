#include "desktop/tournament/results_dialog.h"

#include "desktop/dialogs/message.h"
#include "desktop/look/controls.h"
#include "desktop/tournament/organiser.h"
#include "wording/tournament_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include <ranges>

namespace gato::desktop {

using namespace Qt::StringLiterals;

ResultsDialog::ResultsDialog(QWidget& window, service::Director& director)
    : Dialog(window, tr("Results")), director_(director), list_(new QListWidget),
      finish_(addAnswer(tr("Finish now…"))) {
    list_->setObjectName("pairings");
    list_->setAccessibleName(tr("Results"));
    auto* results = new QWidget;
    auto* row = new QHBoxLayout{results};
    row->setContentsMargins({});
    for (const Halves& halves : resultsUnder(director.state().plan)) {
        auto* button = new QPushButton{resultText(halves)};
        button->setObjectName(u"result%1-%2"_s.arg(halves[0]).arg(halves[1]));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, halves] {
            organise(director_,
                     order::Decide{list_->currentItem()->data(Qt::UserRole).toString(), halves},
                     *this);
        });
        row->addWidget(button);
    }
    results->setEnabled(false);
    column().addWidget(makeLabel(
        Tone::Body,
        tr("Choose a pairing, and then its result. That ends any game that it is playing.")));
    column().addWidget(list_, 1);
    column().addWidget(results);
    finish_->setObjectName("finishTournament");
    finish_->setAutoDefault(false);
    connect(finish_, &QPushButton::clicked, this, &ResultsDialog::askToFinish);
    connect(list_, &QListWidget::currentRowChanged, results,
            [results](int row) { results->setEnabled(row >= 0); });
    connect(&director, &service::Director::changed, this, &ResultsDialog::refresh);
    refresh();
}

void ResultsDialog::refresh() {
    const Tournament& tournament = director_.state();
    const QString chosen =
        list_->currentItem() ? list_->currentItem()->data(Qt::UserRole).toString() : QString{};
    list_->clear();
    for (const Pairing& pairing : tournament.pairings | std::views::reverse) {
        if (!pairing.isBye()) {
            auto* item =
                new QListWidgetItem{//: %1 is a round’s number, %2 a game and its result.
                                    tr("Round %1: %2")
                                        .arg(QString::number(pairing.round),
                                             pairingText(Wording::system(), tournament, pairing)),
                                    list_};
            item->setData(Qt::UserRole, pairing.table);
            if (pairing.table == chosen) {
                list_->setCurrentItem(item);
            }
        }
    }
    finish_->setHidden(tournament.end.has_value());
}

void ResultsDialog::askToFinish() {
    const auto finish = [this] {
        if (organise(director_, order::Finish{}, *this)) {
            close(); // It would cover the podium.
        }
    };
    askFirst(*this, {finishWarning(Wording::system()), tr("Finish"), finish});
}

} // namespace gato::desktop
