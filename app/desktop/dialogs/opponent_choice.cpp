#include "desktop/dialogs/opponent_choice.h"

#include "desktop/look/icons.h"
#include "record/codes.h"
#include "table/lineups.h"
#include "wording/wording.h"

#include <QBoxLayout>
#include <QToolButton>

namespace gato::desktop {

using namespace Qt::StringLiterals;

OpponentChoice::OpponentChoice() {
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    auto* cats = new QHBoxLayout;
    auto* friends = new QHBoxLayout;
    column->addLayout(cats);
    column->addLayout(friends);
    for (const Player& kind : playerKinds()) {
        auto* button = buttons_.emplace_back(new QToolButton);
        button->setObjectName(u"opponent-"_s + codeOf(kind));
        button->setText(Wording::system().opponent(kind));
        button->setAccessibleName(kind.isComputer() ? Wording::system().playerKind(kind)
                                                    : button->text());
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        if (kind.isComputer()) {
            button->setIcon(iconOf(kind.level));
            button->setIconSize({36, 36});
            button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        }
        (kind.isComputer() ? cats : friends)->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, kind] { emit chosen(kind); });
    }
}

void OpponentChoice::setOpponent(const std::optional<Player>& opponent) {
    const auto kinds = playerKinds();
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        buttons_[index]->setChecked(opponent == kinds[index]);
    }
}

} // namespace gato::desktop
