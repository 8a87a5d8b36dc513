#include "cli/coach_view.h"

#include "cli/reports.h"
#include "wording/idea_words.h"

namespace gato::cli {

CoachView::CoachView(LiveTable& live, const Console& console, const Wording& words)
    : gate_{&live.table}, coach_(live.searches), console_(console), words_(words) {
    connect(&coach_, &Coach::answered, this, [this](const Answer& answer) {
        session_->learn(answer);
        goOn();
    });
}

void CoachView::ask(StudyButton help) {
    const Record& record = gate_.table->state().record;
    Refusable<> allowed = help == StudyButton::Review ? gate_.check(record) : gate_.checkHint();
    if (allowed && help == StudyButton::Outcomes && record.rules().players() != 2) {
        allowed = std::unexpected(Error::NeedsTwoPlayers);
    }
    if (!allowed) {
        console_.say(words_.refusal(allowed.error(), record.rules()));
        return;
    }
    const bool isAgain = std::exchange(asked_, help) == help && session_;
    session_ = isAgain
                   ? *session_->after(help == StudyButton::Hint ? help : StudyButton::ThinkLonger)
                   : *StudySession{Study{record}, {.worth = false}}.after(help);
    goOn();
}

void CoachView::stop() {
    coach_.stop();
    session_.reset();
}

void CoachView::goOn() {
    const auto question = session_->question();
    if (!question) {
        print();
    } else if (const auto asked = coach_.ask(gate_, session_->study().record(), *question);
               !asked) {
        console_.say(words_.refusal(asked.error()));
        stop();
    }
    if (!isWorking()) {
        emit finished();
    }
}

void CoachView::print() const {
    const Record& record = session_->study().record();
    if (const auto hint = session_->hint()) {
        console_.write(hint->showsCell
                           ? suggestionText(console_, words_, record.game, hint->suggestion)
                           : nudgeText(words_, record.game, *hint));
    } else if (const auto threats = session_->threats()) {
        console_.say(threatWords(words_, record.game, *threats));
    } else if (const auto signs = session_->outcomeSigns()) {
        console_.write(outcomesText(words_, record.game, *signs));
    } else {
        const Answer* found = session_->review();
        console_.write(
            reviewText(console_, words_, record, found ? found->review : std::vector<Judgement>{}));
    }
}

} // namespace gato::cli
