// Shows `puzzle.html`. Its address holds the puzzle and the way through it, and a cookie holds the
// browser's progress.
#include "formats/codes.h"
#include "model/puzzle_maker.h"
#include "service/page/board_view.h"
#include "service/page/page_routes.h"
#include "service/page/puzzle_request.h"
#include "service/page/site.h"
#include "service/page/templates.h"
#include "service/studying.h"
#include "wording/file_words.h"
#include "wording/puzzle_words.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

constexpr QByteArrayView progressCookie = "gato-puzzles";
constexpr int gamesOfATableSearched = 20;
constexpr std::size_t mostGamesSearched = 40;

/// Any rules and any position can be asked for, and some would keep a core busy for minutes.
Limits withDeadline(Limits limits) {
    limits.shouldStop = [isDropped = limits.shouldStop,
                         deadline = QDeadlineTimer{std::chrono::seconds{8}}] {
        return deadline.hasExpired() || (isDropped && isDropped());
    };
    return limits;
}

std::vector<OwnMoves> latestGamesOf(const Visit& visit) {
    const BrowsersTables known = visit.tables();
    std::vector<OwnMoves> games;
    for (const auto& tables : {known.present, known.former}) {
        for (const TablePointer& table : tables) {
            const Sender viewer = table->state().senderFor(visit.key);
            RecordQuery query{.limit = gamesOfATableSearched};
            if (!viewer.isOwner) {
                query.players = QStringList{Player::guest(visit.key).id};
            }
            const auto some =
                ownMovesIn(table->live().table.records(query).value_or(std::vector<Record>{}),
                           [&](const Player& player) { return viewer.actsFor(player); });
            games.insert(games.end(), some.begin(), some.end());
            if (games.size() >= mostGamesSearched) {
                return games;
            }
        }
    }
    return games;
}

QJsonObject choicesView(const PuzzleRequest& request, const PuzzleProgress& progress,
                        const Wording& words) {
    QJsonArray sets;
    for (const PuzzleSet set : {PuzzleSet::Practice, PuzzleSet::Daily, PuzzleSet::Mistakes}) {
        sets.append(QJsonObject{{u"link"_s, PuzzleRequest{set, request.rules}.address()},
                                {u"name"_s, puzzleSetName(words, set)},
                                {u"chosen"_s, set == request.set}});
    }
    QJsonArray games;
    for (const Rules& rules : {Rules::classic(), Rules::four(), Rules::gomoku()}) {
        games.append(QJsonObject{{u"link"_s, PuzzleRequest{.rules = rules}.address()},
                                 {u"name"_s, words.title(rules)},
                                 {u"chosen"_s, rules == request.rules}});
    }
    QJsonArray lengths;
    for (int in = 1; in <= PuzzleProgress::longestFor(request.rules); ++in) {
        lengths.append(QJsonObject{
            {u"link"_s, PuzzleRequest{.rules = request.rules}.address() + u"&in=%1"_s.arg(in)},
            {u"name"_s, in},
            {u"chosen"_s, in == progress.lengthFor(request.rules)}});
    }
    return {{u"sets"_s, sets},
            {u"isPractice"_s, request.set == PuzzleSet::Practice},
            {u"games"_s, games},
            {u"lengths"_s, lengths}};
}

/// One request for the page. It is copied into whatever answers later.
class PuzzleVisit {
public:
    PuzzleVisit(const Visit& visit, PuzzleRequest request)
        : visit_(visit), request_(std::move(request)),
          progress_(PuzzleProgress::read(visit.request.cookies(progressCookie).value(0))) {}

    void answer() {
        const auto field = visit_.queryReader();
        const QString deed = field(u"do"_s).value_or(QString{});
        if (!request_.attempt) {
            if (const auto in = field(u"in"_s)) {
                progress_.chooseLength(request_.rules, in->toInt());
            }
            findPuzzle();
        } else if (deed == u"next") {
            progress_.note(*request_.attempt, request_.set);
            request_.set = request_.set == PuzzleSet::Daily ? PuzzleSet::Practice : request_.set;
            findPuzzle();
        } else if (deed == u"retry") {
            goOn(request_.attempt->retried());
        } else if (const auto move = field(u"move"_s); move || deed == u"hint") {
            tryMoveOrHint(move);
        } else {
            show();
        }
    }

private:
    void send(http::Response response) const {
        response.headers.add("Set-Cookie", progressCookie.toByteArray() + '=' + progress_.text() +
                                               "; Max-Age=34560000; HttpOnly; SameSite=Lax");
        visit_.send(std::move(response));
    }

    void show(const QString& notice = {}) const {
        const Wording& words = visit_.words();
        const auto& attempt = request_.attempt;
        const auto isAt = [&](PuzzleAttempt::Stage stage) {
            return attempt && attempt->stage() == stage;
        };
        const Game position = attempt ? attempt->position : Game{request_.rules};
        const QJsonObject view{
            {u"address"_s, request_.address()},
            {u"fields"_s, hiddenFields(request_.fields())},
            {u"style"_s, styleClass(position.rules())},
            {u"title"_s, words.title(position.rules())},
            {u"summary"_s, words.summary(position.rules())},
            {u"task"_s,
             attempt ? puzzleTask(words, attempt->puzzle) : puzzleSetName(words, request_.set)},
            {u"remark"_s, attempt ? puzzleRemark(words, *attempt) : noPuzzle(words, request_.set)},
            {u"solvedCount"_s, puzzlesSolved(words, progress_)},
            {u"notice"_s, notice},
            {u"board"_s, boardView(position, isAt(PuzzleAttempt::Stage::Solving),
                                   attempt ? attempt->notes() : BoardNotes{}, words)},
            {u"isOpen"_s, attempt && !isAt(PuzzleAttempt::Stage::Solved)},
            {u"isWrong"_s, isAt(PuzzleAttempt::Stage::Wrong)},
            {u"celebrates"_s, isAt(PuzzleAttempt::Stage::Solved)},
            {u"choices"_s, choicesView(request_, progress_, words)}};
        send(pageResponse(200, renderPage(u"puzzle"_s, words, view)));
    }

    void goOn(const PuzzleAttempt& attempt) {
        request_.attempt = attempt;
        if (attempt.stage() == PuzzleAttempt::Stage::Solved) {
            progress_.note(attempt, request_.set);
        }
        send(http::Response::redirect(303, request_.address().toLatin1()));
    }

    void present(const std::optional<Puzzle>& puzzle) {
        request_.attempt.reset();
        if (puzzle && request_.set == PuzzleSet::Daily) {
            visit_.site.puzzles.daily = {{day_, *puzzle}};
        }
        puzzle ? goOn(PuzzleAttempt::of(*puzzle)) : show();
    }

    /// Calls `then` on a copy of this, with what `work(Engine&, Limits)` finds.
    template <typename Work, typename Found>
    void search(const Work& work, void (PuzzleVisit::*then)(const Found&)) const {
        const auto started = searchFor(
            visit_, request_.rules,
            [work](Engine& engine, const Limits& limits) {
                return work(engine, withDeadline(limits));
            },
            [self = *this, then](const Found& found) { (PuzzleVisit{self}.*then)(found); });
        if (!started) {
            visit_.refuse(started.error());
        }
    }

    void findPuzzle() {
        PuzzleReserve& reserve = visit_.site.puzzles;
        const Rules rules = request_.rules;
        const int in = progress_.lengthFor(rules);
        if (request_.set == PuzzleSet::Mistakes) {
            const QStringList skipped{request_.attempt ? request_.attempt->puzzle.id() : QString{}};
            search([games = latestGamesOf(visit_), done = progress_.done() + skipped](
                       Engine&,
                       const Limits& limits) { return puzzleOfMistakes(games, done, limits); },
                   &PuzzleVisit::present);
        } else if (request_.set == PuzzleSet::Daily && reserve.daily.contains(day_)) {
            present(Puzzle{reserve.daily.at(day_)});
        } else if (request_.set == PuzzleSet::Daily) {
            search(
                [day = day_](Engine&, const Limits& limits) { return puzzleOfTheDay(day, limits); },
                &PuzzleVisit::present);
        } else if (const auto ready = reserve.take(visit_.lobby.searches(), rules, in)) {
            present(ready);
        } else {
            search([rules, in, seed = QRandomGenerator::global()->generate64()](
                       Engine&,
                       const Limits& limits) { return makePuzzleUpTo(rules, in, seed, limits); },
                   &PuzzleVisit::present);
        }
    }

    void tryMoveOrHint(const std::optional<QString>& move) const {
        const PuzzleAttempt attempt = request_.attempt->retried();
        const Game& position = attempt.position;
        // Any position can be passed off as a puzzle, so this is help like any other.
        Refusable<> allowed = checkStudy(visit_.lobby, request_.rules);
        const auto cell = cellOf({move.value_or(QString{})}, position);
        if (allowed && (move || position.isOver())) {
            allowed = refusalIn(cell);
        }
        if (!allowed) {
            show(visit_.words().refusal(allowed.error(), request_.rules));
            return;
        }
        search(
            [attempt, cell](Engine& engine, const Limits& limits) {
                return cell ? attempt.after(*cell, engine, limits) : attempt.hinted(engine, limits);
            },
            &PuzzleVisit::goOn);
    }

    Visit visit_;
    PuzzleRequest request_;
    PuzzleProgress progress_;
    QDate day_ = QDate::currentDate();
};

} // namespace

void showPuzzle(const Visit& visit) {
    if (const auto request = PuzzleRequest::read(visit.queryReader())) {
        PuzzleVisit{visit, *request}.answer();
    } else {
        visit.fail({400, "bad-puzzle", textProblem(visit.words(), request.error())});
    }
}

} // namespace gato::service
