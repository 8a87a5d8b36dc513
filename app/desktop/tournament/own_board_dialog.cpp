#include "desktop/tournament/own_board_dialog.h"

#include "desktop/board/board_view.h"
#include "desktop/dialogs/message.h"
#include "desktop/look/controls.h"
#include "wording/tournament_words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace gato::desktop {

OwnBoardDialog::OwnBoardDialog(QWidget& window, service::TablePointer table)
    : Dialog(window, summonsText(Wording::system(), table->state(), Sender::owner())),
      table_(std::move(table)), status_(makeLabel(Tone::Title)), clocks_(makeLabel(Tone::Heading)),
      note_(makeLabel(Tone::Muted)), board_(new BoardView) {
    status_->setObjectName("ownStatus");
    for (QWidget* part : std::initializer_list<QWidget*>{status_, clocks_, note_}) {
        column().addWidget(part);
    }
    column().addWidget(board_, 1);
    offer(tr("Resign"), command::Resign{});
    offer(tr("Offer a draw"), command::Draw{});
    offer(tr("Agree"), command::Accept{});
    offer(tr("Play again"), command::Rematch{});
    for (const auto& [choice, code] : codeTable<Swap2::Choice>) {
        offer({}, command::Choose{choice});
    }
    connect(board_, &BoardView::cellChosen, this,
            [this](Cell cell) { submit(command::Play{cell}); });
    connect(board_, &BoardView::moveTyped, this,
            [this](const QString& move) { submit(command::Play{move}); });
    connect(&table_->live().table, &Table::changed, this, &OwnBoardDialog::refresh);
    auto* ticking = new QTimer{this};
    connect(ticking, &QTimer::timeout, this, &OwnBoardDialog::showClocks);
    ticking->start(std::chrono::milliseconds{100});
    refresh();
    board_->setFocus();
}

void OwnBoardDialog::offer(const QString& text, const Command& command) {
    QPushButton* button = offers_.emplace_back(addAnswer(text), command).first;
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, command] {
        const Consequences cost = consequencesOf(table_->state(), Sender::owner(), command);
        cost.areNone() ? submit(command)
                       : askFirst(*this, Notice::asking(Wording::system().confirmation(
                                                            command, cost, table_->state().rules()),
                                                        [=, this] { submit(command); }));
    });
}

void OwnBoardDialog::submit(const Command& command) {
    if (const auto done = table_->live().table.submit(Sender::owner(), command); !done) {
        note_->setText(Wording::system().refusal(done.error(), command, table_->state().game()));
    }
}

void OwnBoardDialog::refresh() {
    const Wording& words = Wording::system();
    const TableState& state = table_->state();
    const Sender self = Sender::owner();
    status_->setText(words.status(state, self));
    note_->setText(QStringList{fixtureText(words, state), words.openingHelp(state, self),
                               words.offer(state, self)}
                       .join(u' ')
                       .simplified());
    board_->setScene({state.game(), state.isTurnOf(self) && state.record.choices().empty()});
    for (const auto& [button, command] : offers_) {
        const bool isRepeat = state.offer && std::holds_alternative<command::Draw>(command);
        button->setVisible(!isRepeat && allows(state, self, command));
        if (const auto* choose = std::get_if<command::Choose>(&command);
            choose && !button->isHidden()) {
            button->setText(words.choice(choose->choice, state.record));
        }
    }
    showClocks();
}

void OwnBoardDialog::showClocks() {
    const TableState& state = table_->state();
    const auto clocks = table_->live().table.clocks();
    QStringList players;
    for (const Mark mark : state.marks()) {
        players += (Wording::system().subject({state.player(mark), mark}, state.rules()) + u' ' +
                    (clocks ? faceOf(clocks->of(mark)) : QString{}))
                       .trimmed();
    }
    clocks_->setText(players.join(u" · "));
}

} // namespace gato::desktop
