#include "service/page/study_request.h"

#include "formats/codes.h"
#include "model/positions.h"
#include "model/setting_up.h"

#include <algorithm>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

using Ask = StudyRequest::Ask;

/// In the order of Ask.
const QStringList askCodes{{}, u"hint"_s, u"outcomes"_s, u"review"_s, u"deciding"_s, u"step"_s};

std::optional<Mark> markAmong(const Rules& rules, const std::optional<QString>& text) {
    const auto mark = parseMark(text.value_or(QString{}).toStdString());
    return mark && indexOf(*mark) < rules.players() ? mark : std::nullopt;
}

Refusable<> setUp(StudyRequest& request, const Result<Game>& position) {
    if (position) {
        request.study = Study{Record::readyMade(*position)};
        request.placing = request.placing.value_or(position->starter());
        request.ask = Ask::Nothing;
        request.line.clear();
    }
    return refusalIn(position);
}

// With gravity a cell's button names only its column, so a press drops a mark there.
Refusable<> placeMark(StudyRequest& request, const QString& move) {
    const Game position = asSetup(request.study.position());
    const Rules& rules = position.rules();
    const auto cell = parseMove(Game{rules}, move.toStdString());
    if (!cell) {
        return refusalIn(cell);
    }
    const auto pressed = rules.gravity() ? position.target(*cell) : cell;
    return pressed ? setUp(request, afterPressing(position, *pressed, *request.placing))
                   : refusalIn(pressed);
}

Refusable<> pressCell(StudyRequest& request, const QString& move) {
    if (request.placing) {
        return placeMark(request, move);
    }
    if (request.ask == Ask::Step) {
        const auto cell = cellOf({move}, request.position());
        if (cell) {
            request.line.push_back(*cell);
        }
        return refusalIn(cell);
    }
    const auto tried = request.study.tryMove({move});
    if (tried && request.ask != Ask::Outcomes) {
        request.ask = Ask::Nothing;
    }
    return refusalIn(tried);
}

void goTo(StudyRequest& request, int node) {
    const int last = static_cast<int>(request.study.record().tree.nodes().size()) - 1;
    request.study.showNode(std::clamp(node, MoveTree::root, last));
    request.line.clear();
    if (request.ask != Ask::Outcomes && request.ask != Ask::Review) {
        request.ask = Ask::Nothing;
    }
}

void toggle(StudyRequest& request, Ask ask) {
    request.ask = request.ask == ask ? Ask::Nothing : ask;
    request.line.clear();
}

/// Takes back the last move on the board, and makes `better` there, or starts to show it.
Refusable<> replaceLastMove(StudyRequest& request, const QString& better, Ask then) {
    StudyRequest next = request;
    next.study.show(std::max<std::size_t>(next.study.shownMoves(), 1) - 1);
    next.ask = then;
    const auto done = pressCell(next, better);
    if (done) {
        request = std::move(next);
    }
    return done;
}

Refusable<> carryOutDeed(StudyRequest& request, const QString& deed) {
    Study& study = request.study;
    if (deed == u"review" && request.ask != Ask::Review) {
        toggle(request, Ask::Deciding);
    } else if (const auto ask = askCodes.indexOf(deed); ask > 0 && deed != u"step") {
        toggle(request, static_cast<Ask>(ask));
    } else if (deed == u"step") {
        request.ask = Ask::Step;
    } else if (deed == u"step-back") {
        // The last move is the one that the page adds, so the one before is added anew.
        request.ask = request.line.size() > 1 ? Ask::Step : Ask::Nothing;
        request.line.resize(std::max<std::size_t>(request.line.size(), 2) - 2);
    } else if (deed == u"done") {
        request.placing.reset();
        toggle(request, Ask::Nothing);
    } else if (deed == u"longer") {
        request.isLonger = true;
    } else if (deed == u"numbers") {
        request.isNumbered = !request.isNumbered;
    } else if (deed == u"delete" && study.isTrying()) {
        study.deleteVariation();
        goTo(request, study.node());
    } else if (deed == u"set-up") {
        return setUp(request, asSetup(study.position()));
    } else if (deed == u"clear") {
        return setUp(request, Game{study.record().rules()});
    }
    return {};
}

} // namespace

FileResult<StudyRequest> StudyRequest::read(const RuleWishes::FieldReader& field) {
    const auto linked = parseStudyFields(field);
    if (!linked) {
        return std::unexpected(linked.error());
    }
    StudyRequest request = of(*linked);
    const Game position = request.study.position();
    const auto shown = playMoves(position, field(u"line"_s).value_or(QString{}).toStdString());
    if (!shown) {
        return std::unexpected(FileProblem{.cause = shown.error()});
    }
    request.line.assign(shown->moves().begin() + std::ssize(position.moves()),
                        shown->moves().end());
    const auto ask = askCodes.indexOf(field(u"ask"_s).value_or(QString{}));
    request.ask = static_cast<Ask>(std::max<qsizetype>(ask, 0));
    request.placing = markAmong(position.rules(), field(u"placing"_s));
    request.isLonger = field(u"longer"_s).has_value();
    request.isNumbered = field(u"numbers"_s).has_value();
    return request;
}

StudyRequest StudyRequest::of(const LinkedStudy& linked) {
    StudyRequest request{.study = Study{Record::ofFile(linked.file)},
                         .warnings = linked.file.warnings};
    request.study.showNode(request.study.record().tree.endOf(linked.shown));
    return request;
}

bool StudyRequest::holdsPress(const RuleWishes::FieldReader& field) {
    static const QStringList buttons{u"move"_s, u"go"_s,   u"do"_s,    u"comment"_s, u"try"_s,
                                     u"show"_s, u"hand"_s, u"mover"_s, u"lift"_s};
    return std::ranges::any_of(buttons, [&](const QString& key) { return field(key).has_value(); });
}

Refusable<> StudyRequest::press(const RuleWishes::FieldReader& field) {
    const Rules rules = study.record().rules();
    if (const auto move = field(u"move"_s)) {
        return pressCell(*this, *move);
    }
    if (const auto node = field(u"go"_s)) {
        goTo(*this, std::max(node->toInt(), 0) - 1);
        return {};
    }
    if (const auto comment = field(u"comment"_s)) {
        return study.setComment(*comment);
    }
    if (const auto better = field(u"try"_s)) {
        return replaceLastMove(*this, *better, Ask::Nothing);
    }
    if (const auto better = field(u"show"_s)) {
        return replaceLastMove(*this, *better, Ask::Step);
    }
    if (const auto mark = markAmong(rules, field(u"hand"_s))) {
        placing = mark;
        return {};
    }
    if (const auto mark = markAmong(rules, field(u"mover"_s))) {
        return setUp(*this, Game::setUp(rules, asSetup(study.position()).setup(), mark));
    }
    if (const auto column = field(u"lift"_s)) {
        const Game position = asSetup(study.position());
        const Cell bottom{column->toInt(), 0};
        return position.at(bottom) ? setUp(*this, afterPressing(position, bottom, Mark::X))
                                   : Refusable<>{};
    }
    return carryOutDeed(*this, field(u"do"_s).value_or(QString{}));
}

Game StudyRequest::position() const {
    Game game = study.position();
    for (const Cell move : line) {
        game.play(move).value();
    }
    return game;
}

LinkFields StudyRequest::fields() const {
    LinkFields all = studyFields({study.toFile(), study.position().moves()});
    const auto add = [&](const QString& key, const QString& value) {
        if (!value.isEmpty()) {
            all.append({key, value});
        }
    };
    add(u"line"_s, codesOf(line).join(u','));
    add(u"ask"_s, askCodes[static_cast<int>(ask)]);
    add(u"placing"_s, placing ? codeOf(*placing) : QString{});
    add(u"longer"_s, isLonger && ask == Ask::Review ? u"on"_s : QString{});
    add(u"numbers"_s, isNumbered ? u"on"_s : QString{});
    return all;
}

QString StudyRequest::address() const {
    return addressOf(u"study.html"_s, fields());
}

QString reviewLinkTo(const Game& game) {
    return studyLinkTo(game) + u"&ask="_s + askCodes[static_cast<int>(Ask::Deciding)];
}

} // namespace gato::service
