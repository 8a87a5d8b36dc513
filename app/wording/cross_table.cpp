#include "wording/cross_table.h"

#include "tournament/standings.h"

#include <QHash>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

// A spreadsheet would take a name that starts with a sign for a formula, and one such as 007 or 1/2
// for a number.
QString asText(const QString& name) {
    return name.isEmpty() || name.front().isLetter() ? name : u'\'' + name;
}

} // namespace

QList<QStringList> crossTableOf(const Wording& words, const Tournament& tournament) {
    QStringList headings{words.translate("Tournament", "No."),
                         words.translate("Tournament", "Place"),
                         words.translate("Tournament", "Name"),
                         words.translate("Tournament", "Points"),
                         u"Buchholz"_s,
                         u"Sonneborn–Berger"_s};
    for (int round = 1; round <= tournament.round(); ++round) {
        //: %1 is a round’s number.
        headings << words.translate("Tournament", "Round %1: against no.").arg(round);
        //: %1 is a round’s number.
        headings << words.translate("Tournament", "Round %1: points").arg(round);
    }
    const std::vector<Placing> standings = standingsOf(tournament);
    QHash<QString, int> numbers;
    for (const Placing& placing : standings) {
        numbers.insert(placing.entrant->player.id, static_cast<int>(numbers.size()) + 1);
    }
    QList<QStringList> rows{headings};
    for (const Placing& placing : standings) {
        const Player& player = placing.entrant->player;
        QStringList row{QString::number(numbers[player.id]),
                        QString::number(placing.rank),
                        player.name,
                        QString::number(placing.halves / 2.),
                        QString::number(placing.buchholz / 2.),
                        QString::number(placing.sonnebornBerger / 4.)};
        for (int round = 1; round <= tournament.round(); ++round) {
            const Pairing* pairing = tournament.pairingOf(player.id, round);
            if (pairing && pairing->isBye()) {
                row += words.translate("Tournament", "bye");
            } else {
                row +=
                    pairing ? QString::number(numbers[pairing->opponentOf(player.id)]) : QString{};
            }
            row += pairing && pairing->isDecided
                       ? QString::number(pairing->halvesOf(player.id) / 2.)
                       : QString{};
        }
        rows += row;
    }
    return rows;
}

QByteArray crossTableCsv(const Wording& words, const Tournament& tournament) {
    constexpr int nameColumn = 2;
    QString text{QChar::ByteOrderMark}; // Without it, Excel doesn't read UTF-8.
    for (QStringList row : crossTableOf(words, tournament)) {
        row[nameColumn] = asText(row[nameColumn]);
        text += u'"' + row.replaceInStrings(u"\""_s, u"\"\""_s).join(u"\",\"") + u"\"\r\n"_s;
    }
    return text.toUtf8();
}

} // namespace gato
