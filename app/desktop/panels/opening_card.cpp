#include "desktop/panels/opening_card.h"

#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "wording/wording.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace gato::desktop {

OpeningCard::OpeningCard(Presenter& presenter)
    : Card(true), presenter_(presenter), help_(makeLabel(Tone::Body)) {
    help_->setObjectName("openingHelp");
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins(12, 8, 12, 10);
    column->addWidget(help_);
    for (const auto choice : {Swap2::Choice::Stay, Swap2::Choice::Swap, Swap2::Choice::Add}) {
        auto* button = choices_[static_cast<int>(choice)] = new QPushButton;
        button->setObjectName(codeOf(choice));
        button->setAutoDefault(true);
        column->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, choice] { presenter_.submit(command::Choose{choice}); });
    }
    connect(&presenter, &Presenter::changed, this, &OpeningCard::refresh);
    refresh();
}

void OpeningCard::refresh() {
    const Wording& words = Wording::system();
    const TableState& state = presenter_.state();
    const QString help = words.openingHelp(state, Sender::owner());
    const bool isOwnTurn = state.isTurnOf(Sender::owner());
    setHidden(help.isEmpty() || presenter_.isAside());
    const auto offered = isOwnTurn ? state.record.choices() : std::vector<Swap2::Choice>{};
    for (std::size_t index = 0; index < choices_.size(); ++index) {
        choices_[index]->setVisible(index < offered.size());
        if (index < offered.size()) {
            choices_[index]->setText(words.choice(offered[index], state.record));
        }
    }
    if (help != help_->text()) {
        help_->setText(help);
        if (isOwnTurn && !help.isEmpty()) {
            emit spoke(help);
        }
    }
}

} // namespace gato::desktop
