#include "formats/psq_format.h"

#include "record/codes.h"
#include "record/plain_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr int psqK = 5;
constexpr int psqPlayers = 2;
constexpr QStringView exactLeague = u"Standard";
constexpr QStringView renjuLeague = u"Renju";
/// Piskvork takes any other name for an engine's file.
constexpr QStringView personPrefix = u"homo-";

struct TextLine {
    int number = 0;
    QString text;
};
using TextLines = std::span<const TextLine>;

/// What follows the moves.
struct Trailer {
    QStringList names;
    TextLine league;
    bool claimsResult = false;
};

FileProblem problemAt(const TextLine& line, FileFault fault) {
    return {.cause = fault, .line = line.number, .detail = line.text};
}

std::vector<TextLine> filledLines(const QString& text) {
    std::vector<TextLine> lines;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        if (!line.trimmed().isEmpty()) {
            lines.push_back({number, line.toString().simplified()});
        }
    }
    return lines;
}

QRegularExpressionMatch matchMove(const TextLine& line) {
    static const QRegularExpression move{
        uR"(^(-?\d+)(?: ?[,;] ?| )(-?\d+)(?:(?: ?[,;] ?| )(?:-?\d+)?)?$)"_s};
    return move.match(line.text);
}

// A damaged move must not pass for a name, or the rest of the game would vanish in silence.
FileResult<Trailer> parseTrailer(TextLines lines) {
    static const QRegularExpression league{uR"(^(\d)(?: ?[,;] ?| )(\pL.*)$)"_s};
    static const QRegularExpression number{uR"(^-?\d+$)"_s};
    static const QRegularExpression likeAMove{uR"(^-?\d+ ?[,;. ] ?(?:-?\d|$)|^-?\d+ ?,)"_s};

    Trailer trailer;
    if (const auto last = league.match(lines.empty() ? QString{} : lines.back().text);
        last.hasMatch()) {
        trailer.league = {lines.back().number, last.captured(2)};
        trailer.claimsResult = last.captured(1) != u"0";
        lines = lines.first(lines.size() - 1);
    }
    if (std::ranges::any_of(lines, [](const auto& line) { return matchMove(line).hasMatch(); })) {
        return std::unexpected(problemAt(lines.front(), FileFault::BadLine));
    }
    for (const TextLine& line : lines) {
        if (likeAMove.match(line.text).hasMatch()) {
            return std::unexpected(problemAt(line, FileFault::BadLine));
        }
        if (!number.match(line.text).hasMatch()) {
            trailer.names += line.text;
        }
    }
    if (trailer.names.size() > psqPlayers) {
        return std::unexpected(problemAt(lines.front(), FileFault::BadLine));
    }
    return trailer;
}

FileResult<Rules> parseRules(const TextLine& header, const Trailer& trailer,
                             const RuleWishes& wishes) {
    static const QRegularExpression pattern{uR"(^\pL+ ?(\d+) ?[xX] ?(\d+)(?:[,; ].*)?$)"_s};
    const auto size = pattern.match(header.text);
    if (!size.hasMatch()) {
        return std::unexpected(problemAt(header, FileFault::BadHeader));
    }
    RuleOptions options{.width = size.captured(1).toInt(),
                        .height = size.captured(2).toInt(),
                        .k = psqK,
                        .exact = trailer.league.text.contains(exactLeague, Qt::CaseInsensitive)};
    options.renju =
        !options.exact && trailer.league.text.contains(renjuLeague, Qt::CaseInsensitive);
    if (const auto wished = wishes.over(options); wished && trailer.league.text.isEmpty()) {
        options.exact = wished->exact();
        options.renju = wished->hasFouls();
    }
    const auto rules = Rules::make(options);
    if (!rules) {
        return std::unexpected(FileProblem{.cause = rules.error(), .line = header.number});
    }
    return *rules;
}

// Tournaments record the move by which an engine forfeits, so the game before it is still good.
std::optional<FileProblem> replay(TextLines moves, Game& game) {
    const auto coordinate = [](const QString& digits) {
        return std::clamp(digits.toInt(), 0, Rules::maxSide + 1);
    };
    for (const TextLine& line : moves) {
        const auto move = matchMove(line);
        const Cell cell{coordinate(move.captured(1)) - 1,
                        game.rules().height() - coordinate(move.captured(2))};
        if (const auto played = game.play(cell); !played) {
            const QString written = move.captured(1) + u',' + move.captured(2);
            return FileProblem{
                .cause = BadMove{game.moves().size(), written.toStdString(), played.error()},
                .line = line.number};
        }
    }
    return std::nullopt;
}

// A game that is lost to a forbidden block is recorded up to the move before the foul.
FileProblem whyItStops(const Game& game, const TextLine& lastMove) {
    if (const auto advice = suggest(game, Level::Medium); advice->reason == Reason::CannotBlock) {
        return {FileFault::CannotBlock, lastMove.number, codeOf(advice->cells.front())};
    }
    return problemAt(lastMove, FileFault::NoResult);
}

// Piskvork itself never names the rule, which matters once somebody makes more than five.
std::vector<Rules> otherRulesFor(const Game& game, const Trailer& trailer,
                                 const RuleWishes& wishes) {
    if (!trailer.league.text.isEmpty() || wishes.any() || std::ssize(game.line()) <= psqK) {
        return {};
    }
    RuleOptions exact = game.rules().options();
    exact.exact = true;
    return {*Rules::make(exact)};
}

// Tournaments name an engine by its archive. A mark stands in for a player without a name.
QStringList playersOf(const Trailer& trailer) {
    static const QRegularExpression wrapping{uR"(^%1| ?\.(zip|exe)$)"_s.arg(personPrefix),
                                             QRegularExpression::CaseInsensitiveOption};
    QStringList names(psqPlayers);
    for (int index = 0; trailer.names.size() == psqPlayers && index < psqPlayers; ++index) {
        const QString name = plainText(trailer.names[index]).remove(wrapping);
        names[index] = name == codeOf(markAt(index)) ? QString{} : name;
    }
    return names;
}

QString nameLine(const QString& name, Mark mark) {
    const QString plain = plainText(name);
    return personPrefix.toString() + (plain.isEmpty() ? codeOf(mark) : plain);
}

} // namespace

QString leagueOf(const Rules& rules) {
    if (rules.hasFouls()) {
        return renjuLeague.toString();
    }
    return rules.exact() ? exactLeague.toString() : u"Freestyle"_s;
}

bool fitsPsq(const Game& game) {
    return game.rules().isGomoku() && game.starter() == Mark::X && game.setup().empty();
}

FileResult<GameFile> parsePsq(const QString& text, const RuleWishes& wishes) {
    const auto lines = filledLines(text);
    const auto endOfMoves = std::find_if(lines.begin() + 1, lines.end(), [](const TextLine& line) {
        return !matchMove(line).hasMatch();
    });
    const auto trailer = parseTrailer({endOfMoves, lines.end()});
    if (!trailer) {
        return std::unexpected(trailer.error());
    }
    const auto rules = parseRules(lines.front(), *trailer, wishes);
    if (!rules) {
        return std::unexpected(rules.error());
    }

    Game game{*rules};
    GameFile file;
    if (const auto forfeit = replay({lines.begin() + 1, endOfMoves}, game)) {
        file.warnings.push_back(*forfeit);
    } else if (trailer->claimsResult && !game.isOver()) {
        file.warnings.push_back(whyItStops(game, *(endOfMoves - 1)));
    }
    file.record = Record::readyMade(game, playersOf(*trailer));
    file.otherRules = otherRulesFor(game, *trailer, wishes);
    if (trailer->league.text.contains(u"caro", Qt::CaseInsensitive)) {
        file.warnings.push_back(problemAt(trailer->league, FileFault::OtherLeague));
    }
    return file;
}

QByteArray psqBytes(const Game& game, const QStringList& names) {
    const Rules& rules = game.rules();
    QStringList lines{
        u"%1 %2x%3, 0:0, 0"_s.arg(psqSignature).arg(rules.width()).arg(rules.height())};
    for (const Cell move : game.moves()) {
        lines += u"%1,%2,0"_s.arg(move.column + 1).arg(rules.height() - move.row);
    }
    lines << nameLine(names.value(0), Mark::X) << nameLine(names.value(1), Mark::O) << u"-1"_s
          << u"0,%1"_s.arg(leagueOf(rules)) << QString{};
    return lines.join(u"\r\n").toUtf8();
}

} // namespace gato
