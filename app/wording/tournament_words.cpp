#include "wording/tournament_words.h"

#include "record/rivalry.h"

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QString endText(const Wording& words, const Tournament& tournament) {
    switch (*tournament.end) {
    case Tournament::End::NoPairing:
        return words.translate(
            "Tournament",
            "The tournament is over: in another round, somebody would meet the same player again.");
    case Tournament::End::Early:
        return words.translate("Tournament", "The organiser has finished the tournament.");
    case Tournament::End::Rounds:
        break;
    }
    return words.translate("Tournament", "The tournament is over.");
}

} // namespace

QString pointsText(int halves) {
    return (halves == 1 ? QString{} : QString::number(halves / 2)) +
           (halves % 2 == 0 ? QString{} : u"½"_s);
}

QString entrantName(const Wording& words, const Entrant& entrant) {
    return words.person(entrant.player.person());
}

QString resultText(const Halves& halves) {
    return pointsText(halves[0]) + u'–' + pointsText(halves[1]);
}

std::vector<Halves> resultsUnder(const Plan& plan) {
    std::vector<Halves> results;
    for (int second = 0; second <= 2 * plan.games; ++second) {
        results.push_back({2 * plan.games - second, second});
    }
    results.push_back({0, 0});
    return results;
}

QString pairingText(const Wording& words, const Tournament& tournament, const Pairing& pairing) {
    const auto nameAt = [&](int place) {
        return entrantName(words, *tournament.entrant(pairing.players[place]));
    };
    if (pairing.isBye()) {
        //: %1 is a name.
        return words.translate("Tournament", "%1 has a bye").arg(nameAt(0));
    }
    const bool hasScore = pairing.isDecided || pairing.halves != Halves{};
    return QStringList{nameAt(0), hasScore ? resultText(pairing.halves) : u"–"_s, nameAt(1)}.join(
        u' ');
}

QString planText(const Wording& words, const Plan& plan) {
    QStringList parts{words.name(plan.rules), words.clock(plan.clock)};
    if (plan.hasSwap2) {
        parts += words.opening(true);
    }
    return (parts << words.translate("Tournament", "%n game(s) a pairing", nullptr, plan.games))
        .join(u" · ");
}

QString lengthText(const Wording& words, const Plan& plan) {
    const int minutes = plan.length().count();
    return words.translate("Tournament", "That takes up to about %n minute(s).", nullptr, minutes);
}

QString minutesText(const Wording& words, int minutes) {
    return words.translate("Tournament", "%n minute(s)", nullptr, minutes);
}

QString tournamentStatus(const Wording& words, const Tournament& tournament) {
    if (tournament.end) {
        return endText(words, tournament);
    }
    if (tournament.isOpen()) {
        const int count = std::ssize(tournament.entrants);
        return count == 0 ? words.translate("Tournament", "Waiting for players")
                          : words.translate("Tournament", "%n player(s) so far", nullptr, count);
    }
    if (tournament.isRoundInPlay()) {
        //: %1 and %2 are numbers.
        return words.translate("Tournament", "Round %1 of %2")
            .arg(tournament.round())
            .arg(std::min(tournament.rounds(), tournament.roundsForAll()));
    }
    //: %1 and %2 are numbers.
    return words.translate("Tournament", "Round %1 of %2 is over")
        .arg(tournament.round())
        .arg(std::min(tournament.rounds(), tournament.roundsForAll()));
}

QString entrantStatus(const Wording& words, const Tournament& tournament, const Entrant& entrant) {
    const QString name = entrantName(words, entrant);
    if (tournament.end) {
        const std::vector<Placing> standings = standingsOf(tournament);
        //: %1 is a name, %2 a number.
        return words.translate("Tournament", "%1, you finish in place %2.")
            .arg(name,
                 QString::number(std::ranges::find(standings, &entrant, &Placing::entrant)->rank));
    }
    if (entrant.hasLeft) {
        //: %1 is a name.
        return words.translate("Tournament", "%1, you are out of the tournament.").arg(name);
    }
    const Pairing* pairing = tournament.pairingOf(entrant.player.id, tournament.round());
    if (pairing && pairing->isBye() && tournament.isRoundInPlay()) {
        //: %1 is a name.
        return words.translate("Tournament", "%1, you have a bye this round. It counts as a win.")
            .arg(name);
    }
    if (pairing && !pairing->isDecided) {
        //: %1 is a name, %2 the opponent.
        return words.translate("Tournament", "%1, you are playing %2.")
            .arg(name,
                 entrantName(words, *tournament.entrant(pairing->opponentOf(entrant.player.id))));
    }
    //: %1 is a name.
    return words
        .translate("Tournament",
                   "%1, you are in. Your board opens by itself when the next round starts.")
        .arg(name);
}

QString nextRoundLabel(const Wording& words, const Tournament& tournament) {
    if (tournament.isOpen()) {
        return words.translate("Tournament", "Start");
    }
    //: %1 is a round’s number.
    return words.translate("Tournament", "Start round %1").arg(tournament.round() + 1);
}

QString tieBreakText(const Wording& words) {
    return words.translate(
        "Tournament",
        "Ties go to whoever met opponents with more points (Buchholz), and then "
        "to whoever beat those with more (Sonneborn–Berger). A bye counts as beating an equal.");
}

QString withdrawalWarning(const Wording& words, const Entrant& entrant) {
    //: %1 is a name.
    return words
        .translate(
            "Tournament",
            "Take %1 out of the tournament? Games of theirs that are not finished count as lost.")
        .arg(entrantName(words, entrant));
}

QString leavingWarning(const Wording& words) {
    return words.translate(
        "Tournament", "Leave the tournament? Games of yours that are not finished count as lost.");
}

QString finishWarning(const Wording& words) {
    return words.translate(
        "Tournament", "Finish the tournament now? Games that are not finished count for nobody.");
}

QString passText(const Wording& words, const Entrant& entrant) {
    //: %1 is a name.
    return words
        .translate("Tournament",
                   "The first phone to open this link goes on for %1 in this tournament.")
        .arg(entrantName(words, entrant));
}

QString summonsText(const Wording& words, const TableState& state, const Sender& viewer) {
    const Mark other = state.rules().after(state.marksOf(viewer).front());
    //: %1 is a round’s number, %2 the opponent.
    return words.translate("Tournament", "Round %1: you play %2.")
        .arg(QString::number(state.fixture->round),
             words.player(state.lineup(), other, state.rules(), viewer));
}

QString fixtureText(const Wording& words, const TableState& state) {
    const Fixture& fixture = *state.fixture;
    if (state.hasServedTournament()) {
        const bool wasRuled = state.game().ending() == Ending::Stated;
        return wasRuled ? words.translate("Tournament", "The organiser has ended this pairing.")
                        : words.translate("Tournament", "This pairing is over.");
    }
    if (state.game().isOver()) {
        return words.translate("Tournament", "The next game starts by itself in a few seconds.");
    }
    //: %1, %2 and %3 are numbers.
    return words.translate("Tournament", "Round %1, game %2 of %3.")
        .arg(fixture.round)
        .arg(gamesIn(state.score) + 1)
        .arg(fixture.games);
}

} // namespace gato
