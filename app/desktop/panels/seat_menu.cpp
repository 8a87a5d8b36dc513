#include "desktop/panels/seat_menu.h"

#include "desktop/look/icons.h"
#include "desktop/presenter.h"
#include "record/names.h"
#include "table/lineups.h"
#include "wording/wording.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QLineEdit>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

// The game may have changed for one with fewer seats while the menu was open.
void giveSeat(Presenter& presenter, Mark mark, const Player& player) {
    if (Lineup lineup = presenter.state().lineup(); indexOf(mark) < std::ssize(lineup)) {
        lineup[indexOf(mark)] = player;
        presenter.submit(command::Reseat{lineup});
    }
}

} // namespace

SeatMenu::SeatMenu(Presenter& presenter, Mark mark, QWidget* parent)
    : QMenu(parent), presenter_(presenter), mark_(mark), choices_(new QActionGroup{this}) {
    setAttribute(Qt::WA_DeleteOnClose);
    const Wording& words = Wording::system();
    const Player seated = presenter.state().player(mark);
    addPeople();
    for (const Player& kind : playerKinds()) {
        const bool isSeated =
            isSameKind(seated, kind) && (!kind.isHuman() || seated.name.isEmpty());
        QAction* choice = addChoice(words.playerKind(kind), kind, isSeated);
        choice->setObjectName(codeOf(kind));
        if (kind.isComputer()) {
            showLevel(*choice, kind.level);
        }
    }
    addSeparator();
    addAction(tr("Someone new…"), this, [this, &presenter, mark] {
        //: %1 is a side.
        askForName(
            tr("Who plays %1?").arg(Wording::system().mark(mark, presenter_.state().rules())), {},
            [&presenter, mark](const QString& name) {
                giveSeat(presenter, mark, Player::human(name));
            });
    })->setObjectName("newPerson");
    if (presenter.allows(command::Rename{mark})) {
        addAction(tr("Change the name…"), this, [this, &presenter, mark, seated] {
            //: %1 is a side.
            askForName(
                tr("Name of %1").arg(Wording::system().mark(mark, presenter_.state().rules())),
                seated.name, [&presenter, mark](const QString& name) {
                    presenter.submit(command::Rename{mark, name});
                });
        })->setObjectName("rename");
    }
    if (presenter.allows(command::Free{mark})) {
        addAction(tr("Free the seat"), this, [this] { presenter_.submit(command::Free{mark_}); });
    }
}

void SeatMenu::showLevel(QAction& choice, Level level) const {
    const Lineup lineup = presenter_.state().lineup();
    const auto person = std::ranges::find_if(lineup, &Player::isHuman);
    choice.setIcon(iconOf(level));
    if (person != lineup.end() && presenter_.live()->table.winsAgainst(person->id, level, 1) > 0) {
        //: %1 is a level.
        choice.setText(tr("%1  ★ beaten").arg(choice.text()));
    }
}

void SeatMenu::addPeople() {
    const TableState& state = presenter_.state();
    const Player& seated = state.player(mark_);
    const Lineup lineup = state.lineup();
    std::vector<Person> people = presenter_.device().people;
    std::erase_if(people, [&](const Person& person) {
        return person.id == seated.id
                   ? person.name.isEmpty()
                   : findPlayer(lineup, person.id) || person == Person{person.id};
    });
    std::ranges::sort(people, [](const Person& a, const Person& b) {
        return QString::localeAwareCompare(a.name, b.name) < 0;
    });
    for (const Person& person : people) {
        // A lone ampersand would make the next letter a shortcut.
        QAction* choice = addChoice(Wording::system().person(person).replace(u'&', u"&&"_s),
                                    Player::human(person), person.id == seated.id);
        choice->setObjectName(u"person "_s + person.name);
        choice->setIcon(iconOf(person.picture));
    }
    addSeparator();
}

QAction* SeatMenu::addChoice(const QString& text, const Player& choice, bool isSeated) {
    QAction* action = choices_->addAction(addAction(text));
    action->setCheckable(true);
    action->setChecked(isSeated);
    if (!isSeated) {
        connect(action, &QAction::triggered, this,
                [this, choice] { giveSeat(presenter_, mark_, choice); });
    }
    return action;
}

void SeatMenu::askForName(const QString& label, const QString& name,
                          const std::function<void(const QString&)>& named) {
    auto* dialog = new QInputDialog{parentWidget()->window()};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Name"));
    dialog->setLabelText(label);
    dialog->setTextValue(name);
    dialog->findChild<QLineEdit*>()->setMaxLength(maxNameLength);
    connect(dialog, &QInputDialog::textValueSelected, &presenter_, named);
    dialog->open();
}

} // namespace gato::desktop
