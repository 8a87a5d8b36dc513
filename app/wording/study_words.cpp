#include "wording/study_words.h"

#include "coach/review.h"
#include "record/positions.h"
#include "wording/idea_words.h"

#include <algorithm>

namespace gato {

namespace {

QString withPraise(const Wording& words, const StudySession& session, const QString& said) {
    const auto own = ownMarkIn(session.study().record());
    return own ? (said + u' ' + praiseFor(words, *own, session.review()->review)).trimmed() : said;
}

CoachWords reviewWords(const Wording& words, const StudySession& session) {
    const Answer& found = *session.review();
    const std::size_t moves = session.study().shownMoves();
    const auto deciding = decidingMove(found.game, found.review);
    if (!deciding && moves == found.review.size() && session.leadingMove() != moves - 1) {
        CoachWords said = whyNoMoveDecided(words, found.game, found.review);
        said.text = withPraise(words, session, said.text);
        return said;
    }
    // A variation's review also judges the moves that it shares with the game.
    const bool isOfGame = passesThrough(found.game, session.study().record().game);
    const QString heading = isOfGame ? words.translate("Study", "Review")
                                     : words.translate("Study", "Review of the variation");
    const Judgement* judged = session.judgement();
    if (!judged) {
        return {heading,
                words.translate("Study", "Step through the moves. A question mark shows a slip.")};
    }
    const QString decided = isOfGame ? words.translate("Study", "The deciding move")
                                     : words.translate("Study", "The variation’s deciding move");
    const QString said =
        words.judgement(session.study().record(), *judged, session.study().moverOf(moves - 1));
    const bool isProven = judged->proven || judged->mistake;
    const auto certainty =
        isProven || judged->verdict != Verdict::Unknown ? std::optional{isProven} : std::nullopt;
    if (session.leadingMove() == moves - 1) {
        return {isOfGame ? words.translate("Study", "The move to learn from") : heading,
                withPraise(words, session, said), certainty};
    }
    if (deciding == moves - 1) {
        return {decided, session.leadingMove() ? said : withPraise(words, session, said),
                certainty};
    }
    return {heading, said, certainty};
}

CoachWords findingWords(const Wording& words, const StudySession& session) {
    const Judgement& judged = *session.toBeBettered();
    const Study& study = session.study();
    const Player mover = study.moverOf(study.shownMoves());
    if (session.hasFoundBetter()) {
        Judgement mended = judged;
        std::ranges::stable_partition(mended.mistake->mends, [&](Cell move) {
            return move == session.wishes().line.front();
        });
        const QString goOn =
            session.position().isOver()
                ? words.status(session.position())
                : words.translate("Study", "Play on, if you like: the coach answers each move.");
        return {words.translate("Study", "That’s it"),
                withPraise(words, session, words.judgement(study.record(), mended, mover)) + u' ' +
                    goOn};
    }
    if (session.isShowingLine()) {
        return {words.translate("Study", "Not that one"),
                //: %1 is a cell.
                words.translate("Study", "%1 is no better. See what follows, and then try again.")
                    .arg(codeOf(session.wishes().line.front()))};
    }
    const QString number = QString::number(study.shownMoves() + 1);
    QString played;
    if (ownMarkIn(study.record()) == judged.mark) {
        //: %1 is a move’s number, %2 a cell.
        played = words.translate("Study", "Here, at move %1, you played %2.")
                     .arg(number, codeOf(judged.move));
    } else {
        //: %1 is a move’s number, %2 a player, %3 a cell.
        played = words.translate("Study", "Here, at move %1, %2 played %3.")
                     .arg(number, words.subject({mover, judged.mark}, study.record().rules()),
                          codeOf(judged.move));
    }
    return {words.translate("Study", "Find the better move"),
            played + u' ' + nudgeTowards(words, judged.mistake->idea)};
}

} // namespace

QString studyHeadline(const Wording& words, const StudySession& session) {
    const Study& study = session.study();
    if (session.isShowingLine()) {
        return words.translate("Study", "Showing the line");
    }
    if (study.isTrying()) {
        return words.translate("Study", "Trying moves");
    }
    if (study.line().moves().empty()) {
        return words.status(study.line());
    }
    if (study.shownMoves() == 0) {
        return words.translate("Study", "The start of the game");
    }
    //: %1 and %2 are numbers.
    return words.translate("Study", "Move %1 of %2")
        .arg(study.shownMoves())
        .arg(study.line().moves().size());
}

QString studyDetail(const Wording& words, const StudySession& session) {
    const Study& study = session.study();
    if (session.wishes().settingUp) {
        return words.translate("Study", "Press a cell to place a mark, or to take one off.");
    }
    if (const auto marking = session.wishes().marking; marking && !session.isShowingLine()) {
        //: %1 is a mark, such as a triangle.
        return words.translate("Study", "Press a cell to put %1 on it, or to take that off.")
            .arg(signOf(*marking));
    }
    if (session.offers(StudyButton::TellMe)) {
        return words.translate("Study", "Play a better move on the board.");
    }
    if (session.isShowingLine()) {
        return words.translate("Study", "Press a cell to ask “what if they go there?”");
    }
    const Game position = session.positionWithEnding();
    if (study.isTrying()) {
        return position.isOver() ? words.status(position)
                                 : words.translate("Study", "The game stays as it is.");
    }
    if (study.line().moves().empty()) {
        return words.translate("Study", "Try moves for either side.");
    }
    const std::size_t moves = study.shownMoves();
    if (moves == 0) {
        return {};
    }
    const QString move = words.move({study.moverOf(moves - 1), position.moverOf(moves - 1)},
                                    position.moves().back(), position.rules());
    return position.isForfeited() ? move + u' ' + words.status(position) : move;
}

QString billingOf(const Wording& words, const Study& study) {
    const Description description = study.description();
    QStringList parts;
    for (int index = 0; index < description.names.size(); ++index) {
        if (!description.names[index].isEmpty()) {
            parts += words.subject({study.record().lineup[index], markAt(index)},
                                   study.record().rules());
        }
    }
    if (!description.event.isEmpty()) {
        parts += isolated(quotable(description.event, Study::maxCommentLength));
    }
    return parts.join(u" · ");
}

QString resultName(const Wording& words, Description::Result result, const Rules& rules) {
    using enum Description::Result;
    if (result == XWon || result == OWon) {
        //: %1 is a side.
        return words.translate("Study", "%1 won")
            .arg(words.mark(result == XWon ? Mark::X : Mark::O, rules));
    }
    return result == Drawn ? words.translate("Study", "A draw")
                           : words.translate("Study", "Unfinished");
}

QString markupName(const Wording& words, Markup markup) {
    switch (markup) {
    case Markup::Label:
        return words.translate("Study", "Letter");
    case Markup::Triangle:
        return words.translate("Study", "Triangle");
    case Markup::Square:
        return words.translate("Study", "Square");
    case Markup::Circle:
        return words.translate("Study", "Circle");
    case Markup::Cross:
        break;
    }
    return words.translate("Study", "Cross");
}

QString headingOf(const Wording& words, const CoachWords& said) {
    if (said.isThinking) {
        //: %1 is a button’s label.
        return words.translate("Study", "%1: thinking…").arg(said.heading);
    }
    return said.heading;
}

QString tryBetterLabel(const Wording& words, const StudySession& session) {
    if (session.offers(StudyButton::TryBetter)) {
        //: %1 is a cell.
        return words.translate("Study", "Try %1 instead")
            .arg(codeOf(betterThan(*session.judgement())->move));
    }
    return QString{};
}

CoachWords adviceIn(const Wording& words, const StudySession& session) {
    using enum Question::Kind;
    if (session.wishes().settingUp) {
        return {};
    }
    if (session.toBeBettered() && !session.wishes().hint) {
        return findingWords(words, session);
    }
    if (session.isShowingLine() && session.wishes().analyse) {
        return {words.translate("Study", "The line"),
                words.translate("Study", "This is the play that the analysis expects. Step back "
                                         "through it, or try another move.")};
    }
    if (session.isShowingLine()) {
        const auto reason = session.reasonInLine();
        return {words.translate("Study", "The line"), words.step(session.position(), reason),
                reason ? std::optional{reason->proven} : std::nullopt,
                session.isThinkingAbout(Hint)};
    }
    if (session.wishes().hint) {
        const QString heading = words.translate("Study", "Hint");
        const auto hint = session.hint();
        return hint
                   ? CoachWords{heading, hintWords(words, session.position(), *hint),
                                hint->showsCell ? std::optional{hint->suggestion.proven}
                                                : std::nullopt}
                   : CoachWords{
                         heading, words.translate("Study", "Looking for the best move…"), {}, true};
    }
    if (session.isReviewed()) {
        return reviewWords(words, session);
    }
    if (session.isThinkingAbout(Review)) {
        return {words.translate("Study", "Review"),
                words.translate("Study", "Going through the game…"),
                {},
                true};
    }
    return {words.translate("Study", "These rules"), words.valueOfRules(session.worth()), true};
}

CoachWords threatsIn(const Wording& words, const StudySession& session) {
    const auto threats = session.threats();
    return threats ? CoachWords{words.translate("Study", "Threats"),
                                threatWords(words, session.position(), *threats)}
                   : CoachWords{};
}

QString doneLabel(const Wording& words, const StudySession& session) {
    return session.offers(StudyButton::TellMe) ? words.translate("Study", "Try again")
                                               : words.translate("Study", "Done");
}

CoachWords outcomesIn(const Wording& words, const StudySession& session) {
    const QString heading = words.translate("Study", "Outcomes");
    if (const auto signs = session.outcomeSigns()) {
        return {.heading = heading,
                .text = words.outcomes(*signs),
                .isThinking = session.isThinkingAbout(Question::Kind::Outcomes)};
    }
    const auto& allowed = session.allowance().withPosition;
    if (session.showsOutcomes() && !allowed && allowed.error() != Refusal{Error::GameOver}) {
        return {heading, words.translate("Study", "They are shown when it is your turn.")};
    }
    return {};
}

CoachWords analysisIn(const Wording& words, const StudySession& session) {
    const auto found = session.lines();
    if (!found) {
        return {};
    }
    QStringList sentences;
    if (found->depth > 0) {
        sentences += words.translate("Study", "Depth %1.").arg(found->depth);
    }
    if (std::ranges::any_of(found->lines,
                            [](const BestLine& line) { return line.chance.has_value(); })) {
        //: %1 is a side.
        sentences +=
            words.translate("Study", "The chances are those of %1, if both sides play well.")
                .arg(words.mark(*session.position().turn(), session.position().rules()));
    }
    sentences += words.translate("Study", "Press a line to play it out.");
    return {.heading = words.translate("Study", "Analysis"),
            .text = sentences.join(u' '),
            .isThinking = session.isThinkingAbout(Question::Kind::Lines)};
}

QString worthOf(const Wording& words, const BestLine& line) {
    const Outcome outcome = outcomeOf(line);
    if (!outcome.moves) {
        return outcome.value == Value::Unknown && !outcome.percent ? QString{}
                                                                   : words.outcome(outcome);
    }
    return outcome.value == Value::Win
               ? words.translate("Study", "Win within %n", nullptr, *outcome.moves)
               : words.translate("Study", "Loss within %n", nullptr, *outcome.moves);
}

CoachWords whyNoMoveDecided(const Wording& words, const Game& game,
                            const std::vector<Judgement>& review) {
    const QString heading = words.translate("Study", "Review");
    const auto winner = game.winner();
    const auto wasLostThroughout = [&](const Judgement& judged) {
        return judged.proven && judged.value == (judged.mark == winner ? Value::Win : Value::Loss);
    };
    if (winner && !review.empty() && review.front().verdict != Verdict::ThrewDraw &&
        std::ranges::all_of(review, wasLostThroughout)) {
        return {heading,
                //: %1 is a side.
                words
                    .translate("Study", "No move decided this game: %1 had a forced win from the "
                                        "start, and never let it go.")
                    .arg(words.mark(*winner, game.rules())),
                true};
    }
    if (game.isForfeited()) {
        return {heading, words.translate("Study", "No move was found to have lost this game.") +
                             u' ' + words.status(game)};
    }
    if (std::ranges::count(review, Verdict::Sound, &Judgement::verdict) == std::ssize(review)) {
        return {heading,
                words.translate("Study", "Nobody slipped: every move kept what there was."), true};
    }
    return {heading, words.translate("Study", "No one move was found to have decided this game."),
            false};
}

} // namespace gato
