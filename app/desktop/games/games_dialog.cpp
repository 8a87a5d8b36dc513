#include "desktop/games/games_dialog.h"

#include "desktop/games/games_page.h"
#include "desktop/games/results_page.h"
#include "desktop/people/person_box.h"
#include "desktop/presenter.h"

#include <QBoxLayout>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

namespace gato::desktop {

GamesDialog::GamesDialog(QWidget& window, Presenter& presenter, GameFiles& files)
    : Dialog(window, tr("Games")) {
    auto* tabs = new QTabBar;
    tabs->setObjectName("gamesTabs");
    tabs->setFocusPolicy(Qt::TabFocus);
    tabs->addTab(tr("Games"));
    tabs->addTab(tr("Results"));
    auto* games = new GamesPage{presenter, files};
    auto* results = new ResultsPage{presenter.store()};
    auto* pages = new QStackedWidget;
    pages->addWidget(games);
    pages->addWidget(results);
    auto* person = new PersonBox{presenter.device()};
    person->addItem(tr("Everyone"));
    const auto showTheirs = [=, isAlone = presenter.device().people.size() < 2] {
        const QString id = isAlone ? QString{} : person->chosen();
        games->showGamesOf(id);
        results->showResultsOf(id);
    };
    auto* top = new QHBoxLayout;
    top->addWidget(tabs);
    top->addStretch();
    top->addWidget(person);
    column().addLayout(top);
    connect(person, &QComboBox::currentIndexChanged, this, showTheirs);
    column().addWidget(pages, 1);

    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(games, &GamesPage::taken, this, &QDialog::accept);
    connect(games, &GamesPage::gamesChanged, results, &ResultsPage::refresh);
    showTheirs();
    games->setFocus();
}

QSize GamesDialog::sizeHint() const {
    const QSize roomy{fontMetrics().horizontalAdvance(u'x') * 88, fontMetrics().height() * 42};
    return Dialog::sizeHint().expandedTo(roomy).boundedTo(screen()->availableSize() * 0.92);
}

} // namespace gato::desktop
