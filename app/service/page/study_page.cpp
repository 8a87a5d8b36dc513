// Shows `study.html`. Its address holds all of the study, so a press is answered with a new one.
#include "formats/codes.h"
#include "model/inquiry.h"
#include "model/review.h"
#include "service/page/page_routes.h"
#include "service/page/site.h"
#include "service/page/study_view.h"
#include "service/page/templates.h"
#include "service/studying.h"
#include "wording/file_words.h"

namespace gato::service {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

/// A search that a page needs, and the name under which its findings are remembered.
struct Errand {
    QString key;
    std::function<StudyFindings(Engine&, Limits)> work;
};

Errand reviewErrand(const Game& game, bool isLonger, const StudyCache& cache) {
    constexpr int firstLookShare = 3;
    const QString key = u"review "_s + studyLinkTo(game);
    const StudyFindings* known = isLonger ? cache.object(key) : nullptr;
    const auto work = [game, isLonger, earlier = known ? known->review : std::vector<Judgement>{}](
                          Engine& engine, Limits limits) {
        limits.time = reviewTimeFor(game) / (isLonger ? 1 : firstLookShare);
        return StudyFindings{.review = withProofsOf(earlier, engine.review(game, limits))};
    };
    return {isLonger ? u"longer "_s + key : key, work};
}

std::optional<Errand> errandFor(const StudyRequest& request, const StudyCache& cache) {
    using Wanted = StudyRequest::Ask;
    const Game position = request.position();
    const QString where = studyLinkTo(position);
    const bool isOfTwo = position.rules().players() == 2;
    if (request.ask == Wanted::Review || request.ask == Wanted::Deciding) {
        return reviewErrand(request.study.line(), request.isLonger, cache);
    }
    if (position.isOver() || request.placing) {
        return std::nullopt;
    }
    if (request.ask == Wanted::Hint || request.ask == Wanted::Step) {
        return Errand{u"best "_s + where, [position](Engine& engine, const Limits& limits) {
                          return StudyFindings{.best = bestMoveIn(engine, position, limits)};
                      }};
    }
    if (request.ask == Wanted::Outcomes && isOfTwo) {
        return Errand{u"outcomes "_s + where, [position](Engine& engine, const Limits& limits) {
                          return StudyFindings{.analysis =
                                                   *analyseBriefly(engine, position, limits)};
                      }};
    }
    if (isOfTwo && position.moves().empty() && position.setup().empty()) {
        // Nobody asked for this, so the page hardly waits for it.
        return Errand{u"rules "_s + where, [position](Engine& engine, Limits limits) {
                          limits.time = 300ms;
                          return StudyFindings{
                              .valueOfRules = engine.solve(position, limits, Proof::Weak)->value};
                      }};
    }
    return std::nullopt;
}

void sendStudy(const Visit& visit, int status, const StudyFacts& facts) {
    visit.send(pageResponse(
        status, renderPage(u"study"_s, visit.words(),
                           studyView(facts, visit.words(), visit.lobby.sharedId().has_value()))));
}

void finishStudy(const Visit& visit, StudyFacts facts, const StudyFindings& found) {
    StudyRequest& request = facts.request;
    if (request.ask == StudyRequest::Ask::Deciding) {
        if (const auto ply = decidingMove(request.study.line(), found.review)) {
            request.study.show(*ply + 1);
        }
        request.ask = StudyRequest::Ask::Review;
        visit.redirect(request.address());
        return;
    }
    if (request.ask == StudyRequest::Ask::Step && found.best) {
        request.line.push_back(found.best->move);
    }
    facts.found = found;
    sendStudy(visit, 200, facts);
}

void searchAndShow(const Visit& visit, StudyFacts facts) {
    const Rules rules = facts.request.study.record().rules();
    if (const auto allowed = checkStudy(visit.lobby, rules); !allowed) {
        visit.refuse(allowed.error());
        return;
    }
    const auto errand = errandFor(facts.request, visit.site.studies);
    const StudyFindings* known = errand ? visit.site.studies.object(errand->key) : nullptr;
    if (!errand || known) {
        finishStudy(visit, facts, known ? *known : StudyFindings{});
        return;
    }
    const auto started = searchFor(visit, rules, errand->work,
                                   [visit, facts, key = errand->key](const StudyFindings& found) {
                                       visit.site.studies.insert(key, new StudyFindings{found});
                                       finishStudy(visit, facts, found);
                                   });
    if (!started) {
        if (std::exchange(facts.request.ask, {}) != StudyRequest::Ask::Nothing) {
            facts.notice = visit.words().refusal(started.error());
        }
        facts.request.line.clear();
        sendStudy(visit, 200, facts);
    }
}

QString warningsOf(const StudyRequest& request, const Wording& words) {
    QStringList sentences;
    for (const FileProblem& warning : request.warnings) {
        sentences += textWarning(words, warning);
    }
    return sentences.join(u' ');
}

StudyRequest requestFor(const GameFile& file) {
    return StudyRequest::of({file, file.game.moves()});
}

/// A game with more notes than an address holds is opened without them.
StudyFacts factsOfPasted(GameFile file, const Wording& words) {
    StudyFacts facts{.request = requestFor(file)};
    facts.notice = warningsOf(facts.request, words);
    if (facts.request.address().size() > maxStudyLinkLength) {
        file.tree = {};
        facts.request = requestFor(file);
        facts.notice += u' ' + words.translate("Page", "Its variations and comments are too long "
                                                       "for this page. Gato’s window opens them.");
    }
    return facts;
}

} // namespace

void showStudy(const Visit& visit) {
    const Wording& words = visit.words();
    const auto reader = visit.queryReader();
    const auto request = StudyRequest::read(reader);
    if (!request) {
        visit.fail({400, "bad-study", textProblem(words, request.error())});
        return;
    }
    StudyFacts facts{.request = *request, .notice = warningsOf(*request, words)};
    if (StudyRequest::holdsPress(reader)) {
        StudyRequest next = *request;
        auto done = next.press(reader);
        if (done && next.address().size() > maxStudyLinkLength) {
            done = std::unexpected(TableError::TooManyVariations);
        }
        if (done) {
            visit.redirect(next.address());
            return;
        }
        facts.notice = words.refusal(done.error(), request->study.record().rules());
        facts.typedComment = reader(u"comment"_s);
        if (facts.request.ask == StudyRequest::Ask::Step && !facts.request.line.empty()) {
            facts.request.line.pop_back(); // The page adds it again.
        }
    }
    searchAndShow(visit, facts);
}

void postToStudy(const Visit& visit) {
    const Wording& words = visit.words();
    const QString pasted = visit.request.formField(u"paste"_s).value_or(QString{});
    const auto chosen = parseRulesCode(visit.request.formField(u"rules"_s).value_or(QString{}));
    auto file = parseGameFile(pasted.toUtf8(), {.preset = chosen});
    if (file && !file->otherRules.empty()) {
        std::vector<Rules> both = file->otherRules;
        both.insert(both.begin(), file->game.rules());
        file = std::unexpected(FileProblem{.cause = FileFault::SeveralGames, .rules = both});
    }
    if (file) {
        const StudyFacts facts = factsOfPasted(*file, words);
        if (facts.notice.isEmpty()) {
            visit.redirect(facts.request.address());
        } else {
            searchAndShow(visit, facts);
        }
        return;
    }
    const auto before = StudyRequest::read(visit.queryReader());
    sendStudy(visit, 200,
              {.request = before ? *before : requestFor({}),
               .notice = textProblem(words, file.error()),
               .pasted = pasted,
               .pastedRules = file.error().rules});
}

} // namespace gato::service
