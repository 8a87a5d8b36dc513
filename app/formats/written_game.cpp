#include "formats/written_game.h"

#include "formats/diagram.h"
#include "formats/move_list.h"
#include "formats/study_link.h"

#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

std::optional<QUrl> linkIn(const QString& text) {
    static const QRegularExpression link{
        uR"(\A\s*+(?:.++\s++){0,3}?((?:https?://|www\.|[^\s?]*+\?\w++=)\S++)\s*+\z)"_s,
        QRegularExpression::CaseInsensitiveOption};
    const auto match = link.match(text);
    return match.hasMatch() ? std::optional{QUrl{match.captured(1)}} : std::nullopt;
}

/// Other sites keep the moves in a field of the query, after the `#`, or at the end of the path.
/// Outside a field that is named for them they must be cells, since any number could be an id.
FileResult<MoveList> movesInLink(const QUrl& link) {
    const auto field = fieldsInQuery(link.query(QUrl::FullyEncoded));
    for (const QString& key : {u"pos"_s, u"moves"_s, u"Pos"_s, u"POS"_s, u"Moves"_s}) {
        if (const auto moves = field(key)) {
            return parseMoveList(*moves);
        }
    }
    if (const QString game = field(u"g"_s).value_or(QString{}); game.startsWith(u"gm ")) {
        return parseMoveList(u"[Site \"PlayOK\"]"_s + game.section(u' ', 1));
    }
    auto list =
        parseMoveList((link.hasFragment() ? link.fragment() : link.path()).section(u'/', -1));
    return list && list->kind == MoveList::Kind::Cells ? list
                                                       : refuseFile(FileFault::NoMovesInLink);
}

/// The games that a list may be, in groups. A group counts only if none before it fits, since
/// nobody plays gomoku in the corner that a small board would hold.
std::vector<std::vector<RuleOptions>> likelyGames(MoveList::Kind kind) {
    std::vector<std::vector<RuleOptions>> groups{
        {Rules::classic().options(), Rules::four().options()}};
    if (kind == MoveList::Kind::Cells) {
        groups.push_back({Rules::gomoku().options()});
        groups.push_back({{.width = 15, .height = 15, .exact = true}});
        groups.push_back({{.width = 19, .height = 19}, {.width = 20, .height = 20}});
    }
    return groups;
}

FileResult<GameFile> playUnder(const Result<Rules>& rules, const MoveList& list,
                               const RuleWishes& wishes) {
    const auto start =
        rules ? Game::setUp(*rules, {}, wishes.starter) : std::unexpected(rules.error());
    return start ? playMoveList(*start, list) : std::unexpected(FileProblem{start.error()});
}

/// How many moves were read before `problem` came.
std::ptrdiff_t reachOf(const FileProblem& problem) {
    const auto* move = std::get_if<BadMove>(&problem.cause);
    return move ? static_cast<std::ptrdiff_t>(move->index) : -1;
}

bool contradictsResult(const GameFile& file) {
    return std::ranges::any_of(file.warnings, [](const FileProblem& warning) {
        const auto* fault = std::get_if<FileFault>(&warning.cause);
        return fault && *fault == FileFault::ResultDiffers;
    });
}

FileResult<GameFile> playUnderRulesThatFit(const MoveList& list, const RuleWishes& wishes) {
    std::optional<FileProblem> furthest;
    std::optional<GameFile> contradicted;
    for (const auto& group : likelyGames(list.kind)) {
        std::optional<GameFile> found;
        std::vector<Rules> fitting;
        for (const RuleOptions& options : group) {
            auto file = playUnder(wishes.over(options), list, wishes);
            if (file) {
                fitting.push_back(file->record.rules());
                found = std::move(*file);
            } else if (!furthest || reachOf(file.error()) > reachOf(*furthest)) {
                furthest = file.error();
            }
        }
        if (fitting.size() > 1 && !contradicted) {
            return std::unexpected(FileProblem{.cause = FileFault::SeveralGames, .rules = fitting});
        }
        // Exactly five may yet agree with the result that the text states.
        if (found && !contradictsResult(*found) &&
            (!contradicted || found->record.rules().exact())) {
            return *found;
        }
        contradicted = contradicted ? contradicted : found;
    }
    if (contradicted) {
        return *contradicted;
    }
    const bool isOnlyWords = list.kind == MoveList::Kind::Letters && list.words.size() > 1;
    return isOnlyWords || reachOf(*furthest) < 1 ? refuseFile(FileFault::NotAGame)
                                                 : std::unexpected(*furthest);
}

/// Whether `problem` says that the numbers of a list may be something else than moves.
bool doubtsNumbers(const FileProblem& problem, const QString& text, const Rules& rules) {
    static const QRegularExpression firstMoveNumbered{uR"(\A\s*+1\s++\pL)"_s};
    constexpr int cellsKnownByNumber = 9;
    const auto* fault = std::get_if<FileFault>(&problem.cause);
    return fault && (*fault == FileFault::Pairs || *fault == FileFault::MayBeScore ||
                     *fault == FileFault::NoMovesInLink ||
                     (*fault == FileFault::MixedMoves && !rules.gravity() &&
                      rules.cellCount() > cellsKnownByNumber && text.contains(firstMoveNumbered)));
}

/// Whether `problem` says more than `refused`, which is what the plain notation has against a list.
bool saysMore(const FileProblem& problem, const BadMove& refused) {
    if (const auto* fault = std::get_if<FileFault>(&problem.cause)) {
        return *fault != FileFault::NotAGame && *fault != FileFault::MixedMoves;
    }
    const auto* move = std::get_if<BadMove>(&problem.cause);
    return move && refused.error == Error::NotAMove &&
           (move->index > refused.index || refused.text.size() > move->text.size() + 1) &&
           move->error != Error::NotAMove;
}

} // namespace

FileResult<GameFile> parseWrittenGame(const QString& text, const RuleWishes& wishes) {
    const auto link = linkIn(text);
    if (link && link->fileName() == u"study.html") {
        const auto field = fieldsInQuery(link->query(QUrl::FullyEncoded));
        if (field(snapshotField) || field(keptField)) {
            return refuseFile(FileFault::ShortLink);
        }
        const auto study = parseStudyFields(field);
        return study ? FileResult<GameFile>{study->file} : std::unexpected(study.error());
    }
    if (const auto diagram = parseDiagram(text, wishes)) {
        return *diagram;
    }
    const auto list = link ? movesInLink(*link) : parseMoveList(text);
    if (!list) {
        return std::unexpected(list.error());
    }
    if (const auto named = list->seats.rules(); named && !wishes.namesBoard()) {
        return playUnder(wishes.over(*named), *list, wishes);
    }
    return wishes.namesBoard() ? playUnder(wishes.over(), *list, wishes)
                               : playUnderRulesThatFit(*list, wishes);
}

FileResult<GameFile> playWrittenMoves(const Game& start, const QString& text) {
    const auto link = linkIn(text);
    const auto list = link ? movesInLink(*link) : parseMoveList(text);
    auto meant = list ? playMoveList(start, *list) : std::unexpected(list.error());
    if (meant || doubtsNumbers(meant.error(), text, start.rules())) {
        return meant;
    }
    // With the rules known, a number that counts no moves is one, as in `b2 1 c3`.
    const auto plain = playMoves(start, text.simplified().toStdString());
    if (plain) {
        return GameFile{Record::readyMade(*plain)};
    }
    return saysMore(meant.error(), plain.error()) ? meant
                                                  : std::unexpected(FileProblem{plain.error()});
}

} // namespace gato
