#include "desktop/panels/coach_card.h"

#include "desktop/actions.h"
#include "desktop/look/controls.h"
#include "desktop/presenter.h"
#include "record/codes.h"
#include "wording/learning_words.h"
#include "wording/study_words.h"
#include "wording/wording.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include <ranges>

namespace gato::desktop {

CoachCard::CoachCard(Presenter& presenter, const Actions& actions)
    : Card(true), presenter_(presenter), heading_(makeLabel(Tone::Heading)),
      certainty_(makeLabel(Tone::Muted)), text_(makeLabel(Tone::Body)),
      outcomes_(makeLabel(Tone::Muted)), showMe_(makeButton(actions.showMe)),
      stopShowing_(makeButton(actions.stopShowing)), tellMe_(makeButton(actions.tellMe)),
      deciding_(makeButton(actions.deciding)), lesson_(makeButton(actions.lessonOnMistake)),
      thinkLonger_(makeButton(actions.thinkLonger)) {
    auto* tryBetter = new QAction{this};
    tryBetter->setObjectName("tryBetter");
    connect(tryBetter, &QAction::triggered, this,
            [this] { presenter_.act(StudyButton::TryBetter); });
    tryBetter_ = makeButton(tryBetter);
    certainty_->setWordWrap(false);
    certainty_->setObjectName("certainty");
    text_->setObjectName("advice");
    outcomes_->setObjectName("outcomesNote");

    // Above the words, so that a button that is pressed again and again stays where it is.
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {showMe_, stopShowing_, tryBetter_, tellMe_, thinkLonger_}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(12, 10, 12, 12);
    grid->addWidget(heading_, 0, 0);
    grid->addWidget(certainty_, 0, 1);
    grid->addLayout(buttons, 1, 0, 1, 2);
    grid->addWidget(text_, 2, 0, 1, 2);
    grid->addWidget(outcomes_, 3, 0, 1, 2);
    grid->addWidget(lesson_, 4, 0, 1, 2);
    grid->addWidget(deciding_, 5, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    connect(&presenter, &Presenter::changed, this, &CoachCard::refresh);
    hide();
}

void CoachCard::refresh() {
    const Wording& words = Wording::system();
    const StudySession& session = presenter_.session();
    const CoachWords advice = adviceIn(words, session);
    std::vector said{advice, threatsIn(words, session), outcomesIn(words, session)};
    std::erase_if(said, [](const CoachWords& one) { return one.text.isEmpty(); });
    const CoachWords first = said.empty() ? CoachWords{} : said.front();
    QStringList others;
    for (const CoachWords& one : said | std::views::drop(1)) {
        others << headingOf(words, one) << one.text;
    }
    const bool isNews = first.text != text_->text();
    heading_->setText(headingOf(words, first));
    certainty_->setText(first.proven ? words.certainty(*first.proven) : QString{});
    text_->setText(first.text);
    outcomes_->setText(others.join(u'\n'));
    outcomes_->setHidden(others.isEmpty());

    showMe_->setText(session.isShowingLine() ? tr("Next move") : tr("Show me"));
    showMe_->setVisible((session.isShowingLine() || session.offers(StudyButton::ShowMe)) &&
                        !session.toBeBettered());
    stopShowing_->setText(doneLabel(words, session));
    tellMe_->setVisible(session.offers(StudyButton::TellMe));
    deciding_->setVisible(session.offers(StudyButton::Deciding));
    const Lesson* lesson = presenter_.lessonOnMistake();
    lesson_->setVisible(lesson != nullptr);
    lesson_->setText(lesson ? lessonLink(words, *lesson) : QString{});
    stopShowing_->setVisible(session.isShowingLine());
    tryBetter_->setText(tryBetterLabel(words, session));
    tryBetter_->setVisible(session.offers(StudyButton::TryBetter));
    thinkLonger_->setVisible(session.canThinkLongerAbout(Question::Kind::Outcomes));
    setHidden(first.text.isEmpty());
    if (isNews && (!advice.text.isEmpty() || session.threats()) && !first.isThinking) {
        emit spoke(first.text);
    }
}

} // namespace gato::desktop
