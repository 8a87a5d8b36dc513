#include "desktop/marking_menus.h"

#include "desktop/presenter.h"
#include "wording/study_words.h"

#include <QCoreApplication>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

/// An entry that begins a study, and is ticked while `isChosen`.
template <typename IsChosen, typename ActionOf>
void addChoice(QMenu& menu, Presenter& presenter, const QString& name, const QString& text,
               IsChosen isChosen, ActionOf actionOf) {
    QAction* entry = menu.addAction(text, &presenter, [&presenter, actionOf] {
        presenter.beginStudy();
        presenter.act(actionOf());
    });
    entry->setObjectName(name);
    entry->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, entry,
                     [entry, isChosen] { entry->setChecked(isChosen()); });
}

} // namespace

QMenu* makeMarkupMenu(Presenter& presenter, QWidget& window) {
    auto* menu = new QMenu{QCoreApplication::translate("Marking", "&Mark cells"), &window};
    for (const auto& [one, code] : codeTable<Markup>) {
        const Markup markup = one;
        addChoice(
            *menu, presenter, u"markup"_s + codeOf(markup),
            signOf(markup) + u"  "_s + markupName(Wording::system(), markup),
            [&presenter, markup] { return presenter.session().wishes().marking == markup; },
            [markup] { return study::TakeMarkup{markup}; });
    }
    return menu;
}

QMenu* makePraiseMenu(Presenter& presenter, QWidget& window) {
    auto* menu = new QMenu{QCoreApplication::translate("Marking", "&Judge the move"), &window};
    for (const auto& [one, code] : codeTable<Praise>) {
        const Praise praise = one;
        const auto isChosen = [&presenter, praise] {
            return praiseOf(presenter.study().record().tree, presenter.study().node()) == praise;
        };
        addChoice(*menu, presenter, u"praise"_s + codeOf(praise),
                  praise == Praise::None ? QCoreApplication::translate("Marking", "No sign")
                                         : codeOf(praise),
                  isChosen, [praise] { return praise; });
    }
    return menu;
}

} // namespace gato::desktop
