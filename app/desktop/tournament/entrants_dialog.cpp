#include "desktop/tournament/entrants_dialog.h"

#include "desktop/dialogs/message.h"
#include "desktop/look/icons.h"
#include "desktop/people/handover_dialog.h"
#include "desktop/sharing/sharing.h"
#include "desktop/tournament/organiser.h"
#include "desktop/window_store.h"
#include "record/names.h"
#include "service/page/tournament/tournament_view.h"
#include "service/secrets.h"
#include "wording/tournament_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

template <typename Deed>
void addButton(QBoxLayout& row, const char* name, const QString& text, Deed deed) {
    auto* button = new QPushButton{text};
    button->setObjectName(QLatin1StringView{name});
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, deed);
    row.addWidget(button);
}

} // namespace

EntrantsDialog::EntrantsDialog(QWidget& window, Sharing& sharing, WindowStore& store)
    : Dialog(window, tr("Players")), sharing_(sharing), store_(store),
      director_(*sharing.director()), list_(new QListWidget), name_(new QLineEdit),
      ownName_(new QLineEdit{store.device().playing().name}), choices_(new QWidget),
      door_(addAnswer({})) {
    list_->setObjectName("entrants");
    list_->setAccessibleName(tr("Players"));
    column().addWidget(list_, 1);
    addChoices();
    addNewcomers();
    door_->setObjectName("door");
    door_->setAutoDefault(false);
    connect(door_, &QPushButton::clicked, this,
            [this] { organise(director_, order::OpenDoor{!director_.state().isDoorOpen}, *this); });
    connect(list_, &QListWidget::currentRowChanged, this, &EntrantsDialog::showChosen);
    connect(&director_, &service::Director::changed, this, &EntrantsDialog::refresh);
    refresh();
    showChosen();
    list_->setFocus();
}

void EntrantsDialog::addChoices() {
    name_->setObjectName("entrantName");
    name_->setAccessibleName(tr("Name"));
    auto* row = new QHBoxLayout{choices_};
    row->setContentsMargins({});
    row->addWidget(name_, 1);
    const auto rename = [this] {
        organise(director_, order::Rename{chosen()->player.id, name_->text()}, *this);
    };
    connect(name_, &QLineEdit::returnPressed, this, rename);
    addButton(*row, "renameEntrant", tr("Rename"), rename);
    addButton(*row, "otherPhone", tr("Another phone…"), [this] { moveToAnotherPhone(); });
    addButton(*row, "removeEntrant", tr("Remove…"), [this] { askToRemove(); });
    column().addWidget(choices_);
}

void EntrantsDialog::addNewcomers() {
    auto* level = new QComboBox;
    level->setAccessibleName(tr("Level"));
    for (const Level one : allLevels) {
        level->addItem(iconOf(one), Wording::system().level(one));
    }
    level->setCurrentIndex(static_cast<int>(usualLevel));
    ownName_->setObjectName("ownName");
    ownName_->setPlaceholderText(tr("Your name"));
    ownName_->setAccessibleName(tr("Your name"));
    ownName_->setMaxLength(maxNameLength);
    auto* row = new QHBoxLayout;
    row->addWidget(ownName_, 1);
    addButton(*row, "playToo", tr("Play too"), [this] { playToo(); });
    row->addSpacing(12);
    row->addWidget(level);
    addButton(*row, "addCat", tr("Add a cat"), [this, level] {
        organise(director_, order::Enter{Player::computer(allLevels[level->currentIndex()])},
                 *this);
    });
    column().addSpacing(8);
    column().addLayout(row);
}

// What is being typed stays, while others arrive.
void EntrantsDialog::refresh() {
    const QString id = chosen() ? chosen()->player.id : QString{};
    const QSignalBlocker quiet{list_};
    list_->clear();
    for (const Entrant& entrant : director_.state().entrants) {
        auto* item = new QListWidgetItem{entrantName(Wording::system(), entrant), list_};
        QFont font = list_->font();
        font.setStrikeOut(entrant.hasLeft);
        item->setFont(font);
        item->setData(Qt::UserRole, entrant.player.id);
        if (entrant.player.id == id) {
            list_->setCurrentItem(item);
        }
    }
    choices_->setEnabled(chosen() != nullptr);
    door_->setText(director_.state().isDoorOpen ? tr("Close the door") : tr("Open the door"));
    door_->setHidden(director_.state().end.has_value());
}

void EntrantsDialog::showChosen() {
    choices_->setEnabled(chosen() != nullptr);
    name_->setText(chosen() ? chosen()->player.name : QString{});
}

const Entrant* EntrantsDialog::chosen() const {
    const QListWidgetItem* item = list_->currentItem();
    return item ? director_.state().entrant(item->data(Qt::UserRole).toString()) : nullptr;
}

void EntrantsDialog::askToRemove() {
    askFirst(*this, {withdrawalWarning(Wording::system(), *chosen()), tr("Remove"),
                     [this, id = chosen()->player.id] {
                         organise(director_, order::Withdraw{id}, *this);
                     }});
}

void EntrantsDialog::moveToAnotherPhone() {
    const Entrant entrant = *chosen();
    const QString secret = service::newSecret();
    const QString& id = director_.state().id;
    if (organise(director_, order::OfferPass{entrant.player.id, service::keyOf(secret.toLatin1())},
                 *this)) {
        const QString page =
            service::tournamentAddress(id, service::Hosting::tournament(id), {{u"pass"_s, secret}});
        (new HandoverDialog{*this, passText(Wording::system(), entrant), sharing_.linkTo(page)})
            ->open();
    }
}

void EntrantsDialog::playToo() {
    Device device = store_.device();
    if (const Person playing = device.playing();
        !playing.id.isEmpty() && playing.name.isEmpty() && !device.called(ownName_->text())) {
        device.put({playing.id, fittedName(ownName_->text()), playing.picture});
    }
    if (const auto entered = director_.enter(device, ownName_->text()); !entered) {
        showWarning(*this, tr("Nothing was changed."), Wording::system().refusal(entered.error()));
    }
}

} // namespace gato::desktop
