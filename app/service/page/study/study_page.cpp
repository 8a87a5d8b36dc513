// Answers `study.html`. Its address holds or names all of the study, so a press is answered with a
// new one.
#include "record/codes.h"
#include "service/page/page_routes.h"
#include "service/page/site.h"
#include "service/page/study/study_address.h"
#include "service/page/study/study_view.h"
#include "service/page/templates.h"
#include "wording/file_words.h"

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

/// The same for games that are equal, whatever was taken back in them.
QString nameOfAnswer(Question::Kind kind, const Game& game) {
    const QString forfeit =
        game.isForfeited()
            ? codeOf(*game.ending()) + (game.winner() ? codeOf(*game.winner()) : QString{})
            : QString{};
    return (QStringList{QString::number(static_cast<int>(kind)), codeOf(game.rules()),
                        codeOf(game.starter()), forfeit} +
            rowsOf(game) + codesOf(game.moves()))
        .join(u' ');
}

// One that is known is help all the same, and one that is refused is left for the coach to refuse.
void recallAnswers(const Visit& visit, StudySession& session) {
    while (const auto question = session.question()) {
        const Answer* known =
            visit.site.answers.object(nameOfAnswer(question->kind, question->game));
        if (!known || !known->settles(*question) ||
            !visit.lobby.gateFor(visit.device).admit(session.study().record(), *question)) {
            return;
        }
        session.learn(*known);
    }
}

Answer remembered(const Visit& visit, const Answer& found) {
    const QString name = nameOfAnswer(found.kind, found.game);
    const Answer* earlier = visit.site.answers.object(name);
    const Answer all = earlier ? found.after(*earlier) : found;
    visit.site.answers.insert(name, new Answer{all});
    return all;
}

void sendStudy(const Visit& visit, const StudyFacts& facts) {
    visit.send(pageResponse(200, renderPage(u"study"_s, visit.words(), studyView(facts, visit))));
}

/// The script shows a press at once, and then asks for the page again to wait for the coach.
void thinkAndSend(const Visit& visit, StudyFacts facts) {
    StudySession& session = facts.session;
    recallAnswers(visit, session);
    const auto question = session.question();
    const bool isAllowed =
        question && visit.lobby.gateFor(visit.device).check(session.study().record(), *question);
    if (!question || (isAllowed && visit.request.headers.value("Prefer") == "respond-async")) {
        sendStudy(visit, facts);
        return;
    }
    auto* coach = new Coach{visit.lobby.searches(), &visit.waits};
    visit.endWithClient(coach);
    QObject::connect(coach, &Coach::answered, coach, [=](const Answer& found) mutable {
        if (!coach->isSearching()) {
            coach->deleteLater();
            facts.session.learn(remembered(visit, found));
            // An analysis is shown round by round, and the script asks for the next.
            found.kind == Question::Kind::Lines ? sendStudy(visit, facts)
                                                : thinkAndSend(visit, facts);
        }
    });
    const auto asked =
        coach->ask(visit.lobby.gateFor(visit.device), session.study().record(), *question);
    if (!asked) {
        delete coach;
        if (question->kind != Question::Kind::Worth) { // Nobody asked for that.
            facts.notice = visit.words().refusal(asked.error());
        }
        session.giveUp();
        thinkAndSend(visit, facts);
    }
}

/// Goes to the address of the session, unless there is something to tell that it wouldn't hold.
void goOn(const Visit& visit, const StudyFacts& facts) {
    facts.notice.isEmpty()
        ? visit.redirect(studyAddressOf(facts.session, facts.source.fields, visit.wayBack()))
        : thinkAndSend(visit, facts);
}

bool fitsAnAddress(const StudySession& session) {
    return studyAddressOf(session).size() <= maxStudyLinkLength;
}

/// Only a POST stores anything, and only for a browser that can be known again.
bool mayStore(const Visit& visit) {
    return !visit.request.isRead() && visit.hasCookie;
}

/// Where `next` is to be found, after it was made of `facts`.
Refusable<StudySource> sourceAfter(const Visit& visit, const StudyFacts& facts,
                                   const StudySession& next, bool isAnother) {
    if (!isAnother && next.study().record() == facts.session.study().record()) {
        return facts.source;
    }
    const bool needsKeeping = !isAnother || next.study().record().hasNotes();
    if (needsKeeping && mayStore(visit)) {
        return keepStudy(visit, next.study(), isAnother ? StudySource{} : facts.source);
    }
    return fitsAnAddress(next) ? Refusable<StudySource>{}
                               : std::unexpected(TableError::TooManyVariations);
}

/// Says whether `action` was carried out, and if not, has `facts` say why.
bool carryOut(const Visit& visit, const StudyAction& action, StudyFacts& facts) {
    auto next = facts.session.after(action);
    const auto startOf = [](const StudySession& session) {
        return session.study().record().game.restarted();
    };
    const auto source =
        next ? sourceAfter(visit, facts, *next, startOf(*next) != startOf(facts.session))
             : std::unexpected(next.error());
    if (!source) {
        facts.notice = visit.words().refusal(source.error(), facts.session.position().rules());
        return false;
    }
    const MoveTree& before = facts.session.study().record().tree;
    const MoveTree& now = next->study().record().tree;
    if (source->place != 0 && now.nodes().size() < before.nodes().size()) {
        visit.site.beforeDeletion.insert({source->reader, source->place}, new MoveTree{before},
                                         std::ssize(before.nodes()));
    } else if (now != before) {
        visit.site.beforeDeletion.remove({source->reader, source->place});
    }
    facts.session = std::move(*next);
    facts.source = *source;
    return true;
}

void bringVariationBack(const Visit& visit, StudyFacts facts) {
    if (const std::unique_ptr<MoveTree> before{
            visit.site.beforeDeletion.take({facts.source.reader, facts.source.place})}) {
        Record record = facts.session.study().record();
        record.tree = *before;
        record.tree.add(record.game.moves());
        if (const auto kept = keepStudy(visit, Study{record}, facts.source); !kept) {
            facts.notice = visit.words().refusal(kept.error());
        }
    }
    goOn(visit, facts);
}

void showShortLink(const Visit& visit, StudyFacts facts) {
    const auto id = snapshotOf(visit, facts.session.study());
    facts.snapshot = id.value_or(QString{});
    facts.notice = id ? QString{} : visit.words().refusal(id.error());
    thinkAndSend(visit, facts);
}

QString warningsIn(const std::vector<FileProblem>& warnings, const Wording& words) {
    QStringList sentences;
    for (const FileProblem& warning : warnings) {
        sentences += textWarning(words, warning);
    }
    return sentences.join(u' ');
}

void openPasted(const Visit& visit, StudyFacts facts, const QString& pasted) {
    const Wording& words = visit.words();
    const auto chosen = parseRulesCode(visit.request.formField(u"rules"_s).value_or(QString{}));
    auto file = parseGameFile(pasted.toUtf8(), {.preset = chosen});
    if (file && !file->otherRules.empty()) {
        std::vector<Rules> both = file->otherRules;
        both.insert(both.begin(), file->record.rules());
        file = std::unexpected(FileProblem{.cause = FileFault::SeveralGames, .rules = both});
    }
    if (!file) {
        facts.notice = textProblem(words, file.error());
        facts.pasted = pasted;
        facts.pastedRules = file.error().rules;
        thinkAndSend(visit, facts);
        return;
    }
    facts = {.session = StudySession{Study{file->record.withFittedNames()}},
             .notice = warningsIn(file->warnings, words)};
    // No link names anybody.
    const bool hasNames = !namesOf(file->record.lineup).join(QString{}).isEmpty();
    const bool needsKeeping = !fitsAnAddress(facts.session);
    const auto source = (needsKeeping || hasNames) && mayStore(visit)
                            ? keepStudy(visit, facts.session.study(), {})
                            : std::unexpected(TableError::TooManyVariations);
    if (source) {
        facts.source = *source;
    } else if (needsKeeping) {
        facts.session = StudySession{Study{Record::readyMade(file->record.game)}};
        facts.notice += u' ' + words.translate("Page", "Its variations and comments are too long "
                                                       "for this page. Gato’s window opens them.");
    }
    goOn(visit, facts);
}

} // namespace

void visitStudy(const Visit& visit) {
    if (!visit.lobby.hosting().givesAdvice) {
        visit.refuse(TableError::AnalysisOff);
        return;
    }
    const Wording& words = visit.words();
    const auto field = visit.fieldReader();
    const auto opened = openStudy(visit);
    if (!opened) {
        visit.fail(opened.error());
        return;
    }
    auto session = readSession(field, opened->study);
    if (!session) {
        visit.fail({400, "bad-study", textProblem(words, session.error())});
        return;
    }
    recallAnswers(visit, *session);
    if (session->review() && mayStore(visit)) {
        // The study can go on without it.
        std::ignore = visit.lobby.store().people().noteReview(
            visit.device.ids(), session->study().record(), *session->review());
    }

    // Every press brings what is in the comment's box, so that none of it is lost.
    StudyFacts facts{*session, opened->source};
    const auto comment = field(u"comment"_s);
    const auto press = readPress(field);
    if (const auto pasted = field(u"paste"_s)) {
        openPasted(visit, facts, *pasted);
    } else if (comment && !carryOut(visit, study::Comment{*comment}, facts)) {
        facts.refusedComment = comment;
        thinkAndSend(visit, facts);
    } else if (field(u"shorten"_s) && !visit.request.isRead()) {
        showShortLink(visit, facts);
    } else if (field(u"bring-back"_s) && mayStore(visit)) {
        bringVariationBack(visit, facts);
    } else if (press || comment) {
        if (press) {
            carryOut(visit, *press, facts);
        }
        goOn(visit, facts);
    } else {
        facts.notice = warningsIn(opened->warnings, words);
        thinkAndSend(visit, facts);
    }
}

} // namespace gato::service
