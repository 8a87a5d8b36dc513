#include "wording/wording.h"

#include "coach/outcomes.h"
#include "coach/review.h"
#include "record/codes.h"
#include "record/positions.h"
#include "wording/idea_words.h"

#include <algorithm>
#include <cmath>

namespace gato {

QString Wording::suggestion(const Game& game, const Suggestion& suggestion) const {
    const QString move = codeOf(suggestion.move);
    const QString cells = list(suggestion.cells);
    // Beginners count their own moves, and not both players'.
    const int players = game.rules().players();
    const int ownMoves = (suggestion.plies.value_or(0) + players - 1) / players;

    QString idea =
        suggestion.idea ? ideaOfMove(*this, game, suggestion.move, *suggestion.idea) : QString{};
    const bool wins = suggestion.reason == Reason::ForcedWin && suggestion.proven;
    if (!idea.isEmpty() && wins && ownMoves > 0) {
        return idea + u' ' + translate("Coach", "It wins within %n move(s).", nullptr, ownMoves);
    }
    if (!idea.isEmpty() && suggestion.reason == Reason::DelaysLoss) {
        return idea + u' ' +
               translate("Coach", "Against perfect play, every move loses in the end.");
    }
    if (!idea.isEmpty() && suggestion.reason != Reason::CannotBlock) {
        return idea;
    }

    switch (suggestion.reason) {
    case Reason::Wins:
        //: %1 is a cell.
        return translate("Coach", "%1 completes your line and wins.").arg(move);
    case Reason::Blocks:
        //: %1 is a cell, %2 a list of cells.
        return translate("Coach", "%1 blocks the line that %2 would make.").arg(move, cells);
    case Reason::Fork:
        if (suggestion.proven) {
            //: %1 is a cell, %2 a list of cells.
            return translate("Coach",
                             "%1 makes two threats at once (%2), and only one can be stopped.")
                .arg(move, cells);
        }
        //: %1 is a cell, %2 a list of cells.
        return translate("Coach", "%1 makes two threats at once (%2), which may be enough to win.")
            .arg(move, cells);
    case Reason::ForcedWin:
        if (!suggestion.proven) {
            //: %1 is a cell.
            return translate("Coach", "%1 starts an attack that seems to win.").arg(move);
        }
        if (ownMoves > 0) {
            //: %1 is a cell.
            return translate("Coach", "%1 wins within %n move(s), whatever the reply.", nullptr,
                             ownMoves)
                .arg(move);
        }
        //: %1 is a cell.
        return translate("Coach", "%1 leads to a win, whatever the reply.").arg(move);
    case Reason::HoldsDraw:
        //: %1 is a cell.
        return translate("Coach", "%1 is safe: with best play on both sides, the game is a draw.")
            .arg(move);
    case Reason::DelaysLoss:
        //: %1 is a cell.
        return translate("Coach", "%1 holds out longest: every move loses against perfect play.")
            .arg(move);
    case Reason::ForcesFoul:
        //: %1 is a cell, %2 a side, %3 a list of cells.
        return translate("Coach",
                         "%1 makes a four that can’t be stopped: renju forbids %2 to block on %3.")
            .arg(move, mark(Mark::X, game.rules()), cells);
    case Reason::CannotBlock:
        return translate("Coach", "The four can’t be blocked, so every move loses.") + u' ' +
               foul(*game.foulAt(suggestion.cells.front()));
    case Reason::Estimate:
        break;
    }
    //: %1 is a cell.
    return translate("Coach", "%1 looks strongest, but that is an estimate and no proof.")
        .arg(move);
}

QString Wording::certainty(bool proven) const {
    return proven ? translate("Coach", "Proven") : translate("Coach", "Estimate");
}

QString Wording::judgement(const Record& record, const Judgement& judgement,
                           const Player& mover) const {
    const bool isOwn =
        ownMarkIn(record) == judgement.mark && !mover.isComputer() && !mover.isGuest();
    const QString who = subject({mover, judgement.mark}, record.rules());
    if (judgement.mistake) {
        return mistakeWords(*this, record.game, judgement,
                            isOwn ? std::nullopt : std::optional{who});
    }
    return isOwn ? ownVerdict(judgement) : verdict(judgement, who);
}

QString Wording::ownVerdict(const Judgement& judgement) const {
    const QString move = codeOf(judgement.move);
    if (!judgement.better) {
        if (judgement.verdict == Verdict::Sound) {
            //: %1 is a cell.
            return translate("Coach", "You gave nothing away with %1.").arg(move);
        }
        //: %1 is a cell.
        return translate("Coach", "You played %1, which was too deep to judge.").arg(move);
    }
    const QString better = codeOf(judgement.better->move);
    if (judgement.proven && judgement.verdict == Verdict::ThrewWin) {
        //: %1 and %2 are cells.
        return translate("Coach", "You let a win slip with %1; %2 would have won.")
            .arg(move, better);
    }
    if (judgement.proven && judgement.verdict == Verdict::ThrewDraw) {
        //: %1 and %2 are cells.
        return translate("Coach", "You allowed a forced loss with %1; %2 would have held.")
            .arg(move, better);
    }
    //: %1 and %2 are cells.
    return translate("Coach", "You played %1; %2 looks better.").arg(move, better);
}

QString Wording::verdict(const Judgement& judgement, const QString& who) const {
    const QString move = codeOf(judgement.move);
    const QString better = judgement.better ? codeOf(judgement.better->move) : QString{};
    switch (judgement.verdict) {
    case Verdict::Sound:
        //: %1 is a player, %2 a cell.
        return translate("Coach", "%1 gave nothing away with %2.").arg(who, move);
    case Verdict::ThrewWin:
        if (judgement.proven) {
            //: %1 is a player, %2 and %3 cells.
            return translate("Coach", "%1 let a win slip with %2; %3 would have won.")
                .arg(who, move, better);
        }
        //: %1 is a player, %2 and %3 cells.
        return translate("Coach", "%1 seems to have let a win slip with %2; %3 looks better.")
            .arg(who, move, better);
    case Verdict::ThrewDraw:
        if (judgement.proven) {
            //: %1 is a player, %2 and %3 cells.
            return translate("Coach", "%1 allowed a forced loss with %2; %3 would have held.")
                .arg(who, move, better);
        }
        //: %1 is a player, %2 and %3 cells.
        return translate("Coach", "%1 allowed a loss with %2; %3 looks better.")
            .arg(who, move, better);
    case Verdict::MissedWin:
        //: %1 is a player, %2 and %3 cells.
        return translate("Coach", "%1 played %2, when %3 would have won at once.")
            .arg(who, move, better);
    case Verdict::MissedBlock:
        if (judgement.proven) {
            //: %1 is a player, %2 and %3 cells.
            return translate("Coach", "%1 was lost anyway, but %2 allowed a line at once; "
                                      "%3 would have lasted longer.")
                .arg(who, move, better);
        }
        //: %1 is a player, %2 and %3 cells.
        return translate("Coach", "%1 allowed a line at once with %2; %3 would not have.")
            .arg(who, move, better);
    case Verdict::Unknown:
        break;
    }
    //: %1 is a player, %2 a cell.
    return translate("Coach", "%1 played %2, which was too deep to judge.").arg(who, move);
}

QString Wording::valueOfRules(Value value) const {
    switch (value) {
    case Value::Win:
        return translate("Coach", "With best play, whoever starts wins under these rules.");
    case Value::Draw:
        return translate("Coach", "With best play, these rules give a draw.");
    case Value::Loss:
        return translate("Coach", "With best play, whoever starts loses under these rules.");
    case Value::Unknown:
        break;
    }
    return {};
}

QString Wording::step(const Game& position, const std::optional<Suggestion>& reason) const {
    const std::size_t ply = position.moves().size() - 1;
    const QString mover = mark(position.moverOf(ply), position.rules());
    //: %1 is a side, %2 a cell.
    QString said =
        translate("Coach", "What if %1 plays %2?").arg(mover, codeOf(position.moves()[ply]));
    if (reason) {
        //: %1 is a side, %2 a sentence.
        said = translate("Coach", "For %1: %2")
                   .arg(mover, suggestion(positionAfter(position, ply), *reason));
    }
    return position.isOver() ? said + u' ' + status(position) : said;
}

QString Wording::standing(const Standing& standing, const Rules& rules) const {
    constexpr double leastLead = 0.2;
    if (std::abs(standing.lead) < leastLead) {
        return standing.proven ? translate("Coach", "A draw, with best play")
                               : translate("Coach", "It looks even");
    }
    if (standing.proven) {
        //: %1 is a side.
        return translate("Coach", "%1 wins, with best play")
            .arg(mark(standing.lead > 0 ? Mark::X : Mark::O, rules));
    }
    //: %1 is a side.
    return translate("Coach", "%1 seems to be ahead")
        .arg(mark(standing.lead > 0 ? Mark::X : Mark::O, rules));
}

QString Wording::outcome(const Outcome& outcome) const {
    switch (outcome.value) {
    case Value::Win:
        return outcome.moves ? translate("Outcomes", "Win in %n", nullptr, *outcome.moves)
                             : translate("Outcomes", "Win");
    case Value::Draw:
        return translate("Outcomes", "Draw");
    case Value::Loss:
        return outcome.moves ? translate("Outcomes", "Loss in %n", nullptr, *outcome.moves)
                             : translate("Outcomes", "Loss");
    case Value::Unknown:
        break;
    }
    if (outcome.percent) {
        //: %1 is a number.
        return translate("Outcomes", "%1% chance").arg(*outcome.percent);
    }
    return translate("Outcomes", "May hold");
}

QString Wording::outcomes(const OutcomeSigns& signs) const {
    const QString key =
        translate("Outcomes", "With best play, a win in 2 (+2) comes on your second "
                              "move, a loss in 2 (−2) just after it, and = is a draw.");
    return (otherOutcomes(signs) + u' ' + (signs.byMove.empty() ? QString{} : key)).trimmed();
}

QString Wording::otherOutcomes(const OutcomeSigns& signs) const {
    const auto isUnproven = [](const auto& sign) { return sign.second.value == Value::Unknown; };
    switch (signs.rest) {
    case OutcomeSigns::Rest::None:
        break;
    case OutcomeSigns::Rest::Unproven:
        return signs.byMove.empty() ? translate("Outcomes", "No move is proven.")
                                    : translate("Outcomes", "The other moves are not proven.");
    case OutcomeSigns::Rest::MayWinLater:
        return translate("Outcomes", "More moves win. These are the quickest found.");
    case OutcomeSigns::Rest::LosesOrUnproven:
        return translate("Outcomes", "Everything else loses, or is not proven.");
    case OutcomeSigns::Rest::Loses:
        if (std::ranges::any_of(signs.byMove, isUnproven)) {
            return translate("Outcomes", "A move with ? may hold. Everything else loses.");
        }
        return signs.byMove.empty() ? translate("Outcomes", "Every move loses.")
                                    : translate("Outcomes", "Everything else loses.");
    }
    return {};
}

// A sign as well as a colour tells them apart.
QString signOf(const Outcome& outcome) {
    if (outcome.percent) {
        return QString::number(*outcome.percent);
    }
    if (outcome.value == Value::Draw || outcome.value == Value::Unknown) {
        return QChar{outcome.value == Value::Draw ? u'=' : u'?'};
    }
    return QChar{outcome.value == Value::Win ? u'+' : u'−'} +
           (outcome.moves ? QString::number(*outcome.moves) : QString{});
}

} // namespace gato
