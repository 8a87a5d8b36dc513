#include "wording/wording.h"

#include "formats/codes.h"

namespace gato {

QString Wording::suggestion(const Game& game, const Suggestion& suggestion) const {
    const QString move = codeOf(suggestion.move);
    const QString cells = codesOf(suggestion.cells).join(u", ");
    // Beginners count their own moves, and not both players'.
    const int players = game.rules().players();
    const int ownMoves = (suggestion.plies.value_or(0) + players - 1) / players;

    switch (suggestion.reason) {
    case Reason::Wins:
        return translate("Coach", "%1 completes your line and wins.").arg(move);
    case Reason::Blocks:
        return translate("Coach", "%1 blocks the line that %2 would make.").arg(move, cells);
    case Reason::Fork:
        return suggestion.proven
                   ? translate("Coach",
                               "%1 makes two threats at once (%2), and only one can be stopped.")
                         .arg(move, cells)
                   : translate("Coach",
                               "%1 makes two threats at once (%2), which may be enough to win.")
                         .arg(move, cells);
    case Reason::ForcedWin:
        if (!suggestion.proven) {
            return translate("Coach", "%1 starts an attack that seems to win.").arg(move);
        }
        return ownMoves > 0
                   ? translate("Coach", "%1 wins within %n move(s), whatever the reply.", nullptr,
                               ownMoves)
                         .arg(move)
                   : translate("Coach", "%1 leads to a win, whatever the reply.").arg(move);
    case Reason::HoldsDraw:
        return translate("Coach", "%1 is safe: with best play on both sides, the game is a draw.")
            .arg(move);
    case Reason::DelaysLoss:
        return translate("Coach", "%1 holds out longest: every move loses against perfect play.")
            .arg(move);
    case Reason::Estimate:
        break;
    }
    return translate("Coach", "%1 looks strongest, but that is an estimate and no proof.")
        .arg(move);
}

QString Wording::certainty(bool proven) const {
    return proven ? translate("Coach", "Proven") : translate("Coach", "Estimate");
}

QString Wording::judgement(const Judgement& judgement, const Player& mover) const {
    const QString who = subject({mover, judgement.mark});
    const QString move = codeOf(judgement.move);
    const QString better = judgement.better ? codeOf(judgement.better->move) : QString{};
    switch (judgement.verdict) {
    case Verdict::Sound:
        return translate("Coach", "%1 gave nothing away with %2.").arg(who, move);
    case Verdict::ThrewWin:
        return (judgement.proven
                    ? translate("Coach", "%1 let a win slip with %2; %3 would have won.")
                    : translate("Coach",
                                "%1 seems to have let a win slip with %2; %3 looks better."))
            .arg(who, move, better);
    case Verdict::ThrewDraw:
        return (judgement.proven
                    ? translate("Coach", "%1 allowed a forced loss with %2; %3 would have held.")
                    : translate("Coach", "%1 allowed a loss with %2; %3 looks better."))
            .arg(who, move, better);
    case Verdict::MissedWin:
        return translate("Coach", "%1 played %2, when %3 would have won at once.")
            .arg(who, move, better);
    case Verdict::MissedBlock:
        return (judgement.proven
                    ? translate("Coach", "%1 was lost anyway, but %2 allowed a line at once; "
                                         "%3 would have lasted longer.")
                    : translate("Coach", "%1 allowed a line at once with %2; %3 would not have."))
            .arg(who, move, better);
    case Verdict::Unknown:
        break;
    }
    return translate("Coach", "%1 played %2, which was too deep to judge.").arg(who, move);
}

} // namespace gato
