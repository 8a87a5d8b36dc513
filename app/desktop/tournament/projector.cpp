#include "desktop/tournament/projector.h"

#include "desktop/dialogs/message.h"
#include "desktop/game_files.h"
#include "desktop/look/controls.h"
#include "desktop/sharing/qr_code.h"
#include "desktop/sharing/sharing.h"
#include "desktop/tournament/board_wall.h"
#include "desktop/tournament/cross_table_pdf.h"
#include "desktop/tournament/entrants_dialog.h"
#include "desktop/tournament/organiser.h"
#include "desktop/tournament/own_board_dialog.h"
#include "desktop/tournament/ranking.h"
#include "desktop/tournament/results_dialog.h"
#include "desktop/window_store.h"
#include "service/secrets.h"
#include "wording/cross_table.h"
#include "wording/tournament_words.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>

namespace gato::desktop {

using namespace Qt::StringLiterals;

Projector::Projector(QWidget& window, Sharing& sharing, WindowStore& store, GameFiles& files)
    : QWidget(&window, Qt::Window), sharing_(sharing), store_(store), files_(files),
      director_(*sharing.director()), status_(makeLabel(Tone::Heading)),
      plan_(makeLabel(Tone::Muted)), link_(makeLabel(Tone::Body, sharing.linkTo())),
      tieBreak_(makeLabel(Tone::Muted, tieBreakText(Wording::system()))), code_(new QrCode),
      smallCode_(new QrCode), wall_(new BoardWall{director_}), podium_(new Podium),
      ranking_(new Ranking), stage_(new QStackedWidget) {
    setWindowTitle(tr("Tournament — Gato"));
    setObjectName("projector");
    status_->setObjectName("tournamentStatus");
    link_->setObjectName("joinLink");
    link_->setAlignment(Qt::AlignCenter);
    link_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    code_->setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    smallCode_->setFixedSize(120, 120);
    for (QrCode* code : {code_, smallCode_}) {
        code->setLink(sharing.linkTo());
    }
    for (QWidget* scene : std::initializer_list<QWidget*>{code_, wall_, podium_}) {
        stage_->addWidget(scene);
    }

    auto* left = new QVBoxLayout;
    left->addWidget(status_);
    left->addWidget(stage_, 1);
    left->addWidget(link_);
    auto* right = new QVBoxLayout;
    right->addWidget(plan_);
    right->addWidget(ranking_, 1);
    right->addWidget(tieBreak_);
    right->addWidget(smallCode_, 0, Qt::AlignTrailing);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(24);
    halves->addLayout(left, 2);
    halves->addLayout(right, 1);
    auto* whole = new QVBoxLayout{this};
    whole->addLayout(halves, 1);
    whole->addLayout(makeButtons());
    connect(&director_, &service::Director::boardChanged, this, &Projector::callToOwnBoard);
    connect(&director_, &service::Director::changed, this, &Projector::refresh);
    resize(screen()->availableSize() * 0.9);
    refresh();
}

Projector::~Projector() {
    if (ownTable_) {
        store_.release(ownTable_->live().table);
    }
}

QLayout* Projector::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const char* name, const QString& text, auto deed) {
        auto* button = new QPushButton{text};
        button->setObjectName(QLatin1StringView{name});
        connect(button, &QPushButton::clicked, this, deed);
        row->addWidget(button);
        return button;
    };
    next_ = add("nextRound", {}, [this] {
        // A second press finds its work done.
        if (!director_.state().isRoundInPlay()) {
            organise(director_, order::NextRound{service::newTableId, true}, *this);
        }
    });
    next_->setDefault(true);
    another_ = add("anotherTournament", tr("Another tournament…"), [this] { emit wantsAnother(); });
    ownBoard_ = add("ownBoard", tr("My board"), [this] { showOwnBoard(); });
    add("entrants", tr("Players…"),
        [this] { (new EntrantsDialog{*this, sharing_, store_})->open(); });
    results_ =
        add("results", tr("Results…"), [this] { (new ResultsDialog{*this, director_})->open(); });
    row->addStretch();
    save_ = add("saveTournament", tr("Save"), [] {});
    save_->setMenu(makeSaveMenu());
    add("wholeScreen", tr("Full screen"), [this] {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    })->setShortcut(Qt::Key_F11);
    return row;
}

QMenu* Projector::makeSaveMenu() {
    auto* menu = new QMenu{this};
    const auto add = [&](const char* name, const QString& text, const QString& filter,
                         auto bytesOf) {
        const auto save = [=, this] {
            const Refusable<QByteArray> bytes = bytesOf();
            bytes ? files_.chooseAndSaveBytes(*bytes, *this, text, filter, tr("Tournament"))
                  : showWarning(*this, tr("Nothing was saved."),
                                Wording::system().refusal(bytes.error()));
        };
        menu->addAction(text, this, save)->setObjectName(QLatin1StringView{name});
    };
    add("savePdf", tr("The cross-table, to print"), u"PDF (*.pdf)"_s,
        [this] { return crossTablePdf(director_.state()); });
    add("saveCsv", tr("The cross-table, for a spreadsheet"), u"CSV (*.csv)"_s,
        [this] { return crossTableCsv(Wording::system(), director_.state()); });
    add("saveSgf", tr("All games"), u"SGF (*.sgf)"_s, [this] { return director_.sgf(); });
    return menu;
}

void Projector::refresh() {
    const Wording& words = Wording::system();
    const Tournament& tournament = director_.state();
    const bool hasBegun = tournament.round() > 0;
    const bool invites = tournament.isDoorOpen && !tournament.end;
    status_->setText(tournamentStatus(words, tournament));
    QStringList lines{planText(words, tournament.plan)};
    for (const Pairing& pairing : tournament.latestPairings()) {
        if (pairing.isBye() && !tournament.end) {
            lines += pairingText(words, tournament, pairing);
        }
    }
    plan_->setText(lines.join(u'\n'));
    another_->setVisible(tournament.end.has_value());
    ranking_->setTournament(tournament);
    podium_->setTournament(tournament);
    stage_->setCurrentWidget(tournament.end ? static_cast<QWidget*>(podium_)
                             : hasBegun     ? static_cast<QWidget*>(wall_)
                                            : code_);
    link_->setVisible(invites);
    smallCode_->setVisible(invites && hasBegun);
    tieBreak_->setVisible(hasBegun);
    next_->setText(nextRoundLabel(words, tournament));
    next_->setHidden(tournament.end || tournament.isRoundInPlay());
    results_->setVisible(hasBegun);
    save_->setVisible(hasBegun);
    followOwnTable();
}

// The windows know of it as of their own tables, so that none gives help with its game.
void Projector::followOwnTable() {
    const Tournament& tournament = director_.state();
    const Entrant* own = tournament.entrantAmong(store_.device().ids());
    const Pairing* pairing = own && own->player.isHuman()
                                 ? tournament.pairingOf(own->player.id, tournament.round())
                                 : nullptr;
    const service::TablePointer table =
        pairing && !pairing->isDecided ? director_.tableOf(*pairing) : nullptr;
    ownBoard_->setVisible(table != nullptr);
    if (const service::TablePointer before = std::exchange(ownTable_, table); before != table) {
        if (before) {
            store_.release(before->live().table);
        }
        if (table) {
            store_.show(table->live().table);
            QTimer::singleShot(0, this, &Projector::showOwnBoard);
        }
    }
}

// Their clock runs, and nothing else on this screen would tell them.
void Projector::callToOwnBoard() {
    const bool isOwnTurn = ownTable_ && ownTable_->state().isTurnOf(Sender::owner());
    if (!std::exchange(wasOwnTurn_, isOwnTurn) && isOwnTurn && !ownDialog_) {
        QTimer::singleShot(0, this, &Projector::showOwnBoard);
    }
    ownBoard_->setText(isOwnTurn ? tr("My board: your move") : tr("My board"));
}

void Projector::showOwnBoard() {
    if (ownDialog_) {
        ownDialog_->close();
    }
    if (ownTable_) {
        ownDialog_ = new OwnBoardDialog{*this, ownTable_};
        ownDialog_->resize(ownDialog_->sizeHint());
        ownDialog_->show(); // The organiser's buttons stay in reach.
    }
}

void Projector::closeEvent(QCloseEvent* event) {
    event->ignore();
    const auto stop = [this] { QTimer::singleShot(0, &sharing_, &Sharing::stop); };
    if (director_.state().end) {
        stop();
        return;
    }
    askFirst(*this, {tr("Stop sharing the tournament? It is kept, and its clocks wait until you go "
                        "on with it from Share."),
                     tr("Stop sharing"), stop});
}

void Projector::resizeEvent(QResizeEvent*) {
    const auto fit = [&](QLabel* label, int linesInHeight) {
        QFont large = label->font();
        large.setPixelSize(std::max(height() / linesInHeight, fontInfo().pixelSize()));
        label->setFont(large);
    };
    fit(status_, 18);
    fit(link_, 30);
    fit(plan_, 45);
    fit(tieBreak_, 60);
}

} // namespace gato::desktop
