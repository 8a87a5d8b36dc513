#include "desktop/people/people_dialog.h"

#include "desktop/dialogs/message.h"
#include "desktop/look/controls.h"
#include "desktop/look/icons.h"
#include "desktop/people/handover_dialog.h"
#include "desktop/people/person_dialog.h"
#include "desktop/presenter.h"
#include "desktop/sharing/sharing.h"
#include "service/page/people/people_view.h"
#include "service/secrets.h"
#include "wording/wording.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace gato::desktop {

using namespace Qt::StringLiterals;

PeopleDialog::PeopleDialog(QWidget& window, Presenter& presenter, Sharing& sharing)
    : Dialog(window, tr("Who is playing?")), presenter_(presenter), sharing_(sharing),
      pictures_(new QGridLayout), whom_(new QComboBox), deeds_(new QPushButton{tr("More")}) {
    pictures_->setAlignment(Qt::AlignLeft);
    column().addLayout(pictures_);
    column().addStretch();
    column().addSpacing(8);
    addDeeds();
    QPushButton* add = addAnswer(tr("Someone &new…"));
    add->setObjectName("newPerson");
    connect(add, &QPushButton::clicked, this, &PeopleDialog::askForSomeoneNew);
    connect(&presenter.store().archive(), &Archive::deviceChanged, this, &PeopleDialog::refresh,
            Qt::QueuedConnection);
    refresh();
}

void PeopleDialog::addDeeds() {
    whom_->setObjectName("whom");
    whom_->setAccessibleName(tr("Person"));
    whom_->setIconSize({24, 24});
    whom_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* menu = new QMenu{this};
    const auto add = [&](const char* name, const QString& text,
                         void (PeopleDialog::*deed)(const Person&)) {
        QAction* action = menu->addAction(
            text, this, [this, deed] { (this->*deed)(Person{everyone_[whom_->currentIndex()]}); });
        action->setObjectName(QLatin1StringView{name});
        return action;
    };
    QAction* change = add("changePerson", tr("Name and picture…"), &PeopleDialog::askToChange);
    add("continue", tr("Continue on another device…"), &PeopleDialog::showLinkFor);
    QAction* forget = add("forget", tr("Forget on this computer…"), &PeopleDialog::askToForget);
    QAction* adopt = add("playHere", tr("Play on this computer"), &PeopleDialog::choose);
    QAction* erase = add("erase", tr("Erase this guest…"), &PeopleDialog::askToErase);
    connect(whom_, &QComboBox::currentIndexChanged, this, [=, this] {
        const bool isGuest = whom_->currentData().toBool();
        change->setVisible(!isGuest);
        forget->setVisible(!isGuest && presenter_.device().people.size() > 1);
        adopt->setVisible(isGuest);
        erase->setVisible(isGuest);
    });
    deeds_->setObjectName("deeds");
    deeds_->setAutoDefault(false);
    deeds_->setMenu(menu);
    auto* row = new QHBoxLayout;
    row->addWidget(whom_, 1);
    row->addWidget(deeds_);
    column().addLayout(row);
}

void PeopleDialog::refresh() {
    const Device device = presenter_.device();
    showPictures(device);
    const QString chosen = everyone_.empty() ? QString{} : everyone_[whom_->currentIndex()].id;
    everyone_ = device.people;
    std::ranges::copy(presenter_.store()
                          .archive()
                          .people()
                          .othersThan(device.key)
                          .value_or(std::vector<Person>{}),
                      std::back_inserter(everyone_));
    whom_->clear();
    for (const Person& person : everyone_) {
        const QString called = Wording::system().person(person);
        const bool isGuest = !device.find(person.id);
        //: %1 is a name.
        whom_->addItem(iconOf(person.picture), isGuest ? tr("%1 (guest)").arg(called) : called,
                       isGuest);
        if (person.id == chosen) {
            whom_->setCurrentIndex(whom_->count() - 1);
        }
    }
    deeds_->setEnabled(!everyone_.empty());
}

void PeopleDialog::showPictures(const Device& device) {
    constexpr int inARow = 4;
    while (const std::unique_ptr<QLayoutItem> item{pictures_->takeAt(0)}) {
        delete item->widget();
    }
    // In a fixed order, so that nobody's picture moves when another is chosen.
    std::vector<Person> people = device.people;
    std::ranges::sort(people, {}, [](const Person& one) { return std::pair{one.picture, one.id}; });
    for (const Person& person : people) {
        auto* button = new QToolButton;
        QString called = Wording::system().person(person);
        button->setObjectName(u"person "_s + person.name);
        button->setAccessibleName(called);
        button->setText(
            fontMetrics()
                .elidedText(called, Qt::ElideRight, fontMetrics().horizontalAdvance(u'x') * 28)
                .replace(u'&', u"&&"_s));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIcon(iconOf(person.picture));
        button->setIconSize({84, 84});
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(person.id == device.playing().id);
        connect(button, &QToolButton::clicked, this, [this, person] { choose(person); });
        pictures_->addWidget(button, pictures_->count() / inARow, pictures_->count() % inARow);
    }
}

void PeopleDialog::changeDevice(const std::function<void(Device&)>& change) {
    Device device = presenter_.device();
    change(device);
    presenter_.takeUp(device);
}

void PeopleDialog::choose(const Person& person) {
    accept();
    changeDevice([&](Device& device) {
        device.put(person);
        device.choose(person.id);
    });
}

void PeopleDialog::askForSomeoneNew() {
    Device withOneMore = presenter_.device();
    const QString id = withOneMore.add({});
    auto* dialog = new PersonDialog{*this, {.picture = withOneMore.find(id)->picture}};
    connect(dialog, &PersonDialog::described, this, [this](const Person& wanted) {
        accept();
        changeDevice(
            [&](Device& device) { device.choose(device.welcome(wanted.name, wanted.picture)); });
    });
    dialog->open();
}

void PeopleDialog::askToChange(const Person& person) {
    auto* dialog = new PersonDialog{*this, person};
    connect(dialog, &PersonDialog::described, this, [this](const Person& changed) {
        changeDevice([&](Device& device) { device.put(changed); });
    });
    dialog->open();
}

void PeopleDialog::askToForget(const Person& person) {
    //: %1 is a name.
    askFirst(*this, {tr("Forget %1 on this computer? Their games are kept, as a guest’s.")
                         .arg(Wording::system().person(person)),
                     tr("Forget"), [this, id = person.id] {
                         changeDevice([&](Device& device) { device.forget(id); });
                     }});
}

void PeopleDialog::askToErase(const Person& guest) {
    const auto erase = [this, id = guest.id] {
        const auto carryOut = [&presenter = presenter_, id] {
            presenter.check(presenter.store().archive().people().erase(id));
        };
        const auto seat = presenter_.state().guestMarkOf({.people = {id}});
        seat ? presenter_.submit(command::Free{*seat}, carryOut) : carryOut();
        refresh();
    };
    askFirst(*this, {//: %1 is a name.
                     tr("Erase %1 for good, with their games, notes and puzzles? Those who played "
                        "them keep those games, without the name.")
                         .arg(Wording::system().person(guest)),
                     tr("Erase"), erase});
}

void PeopleDialog::showLinkFor(const Person& person) {
    if (!sharing_.isOn()) {
        askFirst(*this, {tr("Another device can reach this window only while it is shared."),
                         tr("Share now"), [this, person] {
                             sharing_.start();
                             if (sharing_.isOn()) {
                                 showLinkFor(person);
                             }
                         }});
        return;
    }
    const QString secret = service::newSecret();
    if (presenter_.check(presenter_.store().archive().people().offerHandover(
            person.id, service::keyOf(secret.toLatin1())))) {
        auto* dialog = new HandoverDialog{*this,
                                          //: %1 is a name.
                                          tr("Whoever opens the link within ten minutes plays as "
                                             "%1, with their games and puzzles.")
                                              .arg(Wording::system().person(person)),
                                          sharing_.linkTo(service::handoverAddress(secret))};
        connect(
            &presenter_.store().archive(), &Archive::deviceChanged, dialog,
            [&store = presenter_.store(), dialog, key = service::keyOf(secret.toLatin1())] {
                if (!store.archive().people().personOfHandover(key)) {
                    dialog->accept(); // The link is spent.
                }
            },
            Qt::QueuedConnection);
        dialog->open();
    }
}

} // namespace gato::desktop
