#include "service/page/puzzle_request.h"

#include "formats/codes.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// In the order of PuzzleSet.
const QStringList setCodes{u"practice"_s, u"daily"_s, u"mistakes"_s};

FileResult<PuzzleAttempt> attemptIn(const RuleWishes::FieldReader& field, const Game& start) {
    const auto text = [&](const QString& key) { return field(key).value_or(QString{}); };
    const auto position = playMoves(start, text(u"played"_s).toStdString());
    if (!position || start.isOver()) {
        return std::unexpected(position ? FileProblem{Error::GameOver}
                                        : FileProblem{position.error()});
    }
    const std::size_t played = position->moves().size() - start.moves().size();
    PuzzleAttempt attempt{.puzzle = {start, std::clamp(text(u"in"_s).toInt(), 1, Puzzle::longest)},
                          .position = *position,
                          .wrongMoves =
                              std::min<std::size_t>({text(u"wrong"_s).toUInt(), 2, played}),
                          .showsCell = field(u"cell"_s).has_value(),
                          .isClean = !field(u"helped"_s)};
    const Game open = attempt.retried().position;
    if (const auto move = parseMove(open, text(u"hint"_s).toStdString());
        move && open.check(*move)) {
        const int idea = std::clamp(text(u"idea"_s).toInt(), 0, static_cast<int>(Idea::Quiet));
        attempt.hint = PuzzleHint{static_cast<Idea>(idea), *move};
    }
    return attempt;
}

} // namespace

FileResult<PuzzleRequest> PuzzleRequest::read(const RuleWishes::FieldReader& field) {
    const auto linked = parseStudyFields(field);
    if (!linked) {
        return std::unexpected(linked.error());
    }
    const Game& start = linked->file.game;
    if (start.rules().players() != 2) {
        return std::unexpected(FileProblem{Error::NeedsTwoPlayers});
    }
    const auto set = setCodes.indexOf(field(u"set"_s).value_or(QString{}));
    PuzzleRequest request{.set = static_cast<PuzzleSet>(std::max<qsizetype>(set, 0))};
    if (RuleWishes::ofFields(field)->any()) {
        request.rules = start.rules();
    }
    if (field(u"in"_s) && start != Game{start.rules()}) {
        const auto attempt = attemptIn(field, start);
        if (!attempt) {
            return std::unexpected(attempt.error());
        }
        request.rules = start.rules();
        request.attempt = *attempt;
    }
    return request;
}

QString PuzzleRequest::codeOf(PuzzleSet set) {
    return setCodes[static_cast<int>(set)];
}

LinkFields PuzzleRequest::fields() const {
    const Game start = attempt ? attempt->puzzle.game : Game{rules};
    LinkFields all = studyFields({{.game = start}, start.moves()});
    const auto addIf = [&](bool holds, const QString& key, const QString& value) {
        if (holds) {
            all.append({key, value});
        }
    };
    addIf(set != PuzzleSet::Practice, u"set"_s, codeOf(set));
    if (!attempt) {
        return all;
    }
    const QStringList played = codesOf(attempt->position.moves()).mid(std::ssize(start.moves()));
    all.append({u"in"_s, QString::number(attempt->puzzle.in)});
    addIf(!played.isEmpty(), u"played"_s, played.join(u','));
    addIf(attempt->wrongMoves > 0, u"wrong"_s, QString::number(attempt->wrongMoves));
    addIf(!attempt->isClean, u"helped"_s, u"on"_s);
    if (const auto& hint = attempt->hint) {
        all.append({u"idea"_s, QString::number(static_cast<int>(hint->idea))});
        all.append({u"hint"_s, gato::codeOf(hint->move)});
        addIf(attempt->showsCell, u"cell"_s, u"on"_s);
    }
    return all;
}

QString PuzzleRequest::address() const {
    return addressOf(u"puzzle.html"_s, fields());
}

} // namespace gato::service
