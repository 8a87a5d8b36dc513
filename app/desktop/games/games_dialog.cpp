#include "desktop/games/games_dialog.h"

#include "desktop/games/games_page.h"
#include "desktop/games/results_page.h"
#include "desktop/presenter.h"

#include <QBoxLayout>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

namespace gato::desktop {

GamesDialog::GamesDialog(QWidget& window, Presenter& presenter, WindowStore& store,
                         GameFiles& files)
    : Dialog(window, tr("Games")), games_(store, presenter.live()->table) {
    auto* tabs = new QTabBar;
    tabs->setObjectName("gamesTabs");
    tabs->setFocusPolicy(Qt::TabFocus);
    tabs->addTab(tr("Games"));
    tabs->addTab(tr("Against the computer"));
    auto* games = new GamesPage{games_, presenter, files};
    auto* results = new ResultsPage{games_};
    auto* pages = new QStackedWidget;
    pages->addWidget(games);
    pages->addWidget(results);
    column().addWidget(tabs);
    column().addWidget(pages, 1);

    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(games, &GamesPage::taken, this, &QDialog::accept);
    connect(games, &GamesPage::gamesChanged, results, &ResultsPage::refresh);
    games->setFocus();
}

QSize GamesDialog::sizeHint() const {
    const QSize roomy{fontMetrics().horizontalAdvance(u'x') * 88, fontMetrics().height() * 42};
    return Dialog::sizeHint().expandedTo(roomy).boundedTo(screen()->availableSize() * 0.92);
}

} // namespace gato::desktop
