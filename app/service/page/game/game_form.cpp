#include "service/page/game/game_form.h"

#include "record/codes.h"
#include "service/page/game/new_game_form.h"
#include "table/encouragement.h"

#include <map>

namespace gato::service {

using namespace Qt::StringLiterals;

namespace {

struct Posted {
    const http::Request& form;
    const Table& table;
    const TableState& state;
    const Device& device;
    Sender sender;

    [[nodiscard]] QString field(const QString& name) const {
        return form.formField(name).value_or(QString{});
    }

    /// The field `mark`, if it is one of the game's.
    [[nodiscard]] std::optional<Mark> mark() const {
        const auto named = parseMark(field(u"mark"_s).toStdString());
        return named && indexOf(*named) < state.rules().players() ? named : std::nullopt;
    }
};

using Action = std::function<Refusable<Command>(const Posted&)>;

Action always(const Command& command) {
    return [command](const Posted&) { return command; };
}

Refusable<Command> freeing(std::optional<Mark> mark, TableError otherwise) {
    return mark ? Refusable<Command>{command::Free{*mark}} : std::unexpected(otherwise);
}

// A form that names the guest is refused if someone else has sat down since.
Refusable<Command> freeingGuest(const Posted& posted) {
    const auto mark = posted.mark();
    const QString guest = posted.field(u"guest"_s);
    if (mark && posted.sender.isOwner && !guest.isEmpty() &&
        posted.state.player(*mark).id != guest) {
        return std::unexpected(TableError::NotAGuest);
    }
    return freeing(mark, TableError::NotAGuest);
}

Refusable<Command> renaming(const Posted& posted) {
    const auto own = posted.state.marksOf(posted.sender);
    const auto mark =
        posted.field(u"mark"_s).isEmpty() && !own.empty() ? own.front() : posted.mark();
    if (!mark) {
        return std::unexpected(TableError::NoSeat);
    }
    // The name of someone else on the device means that it is they who sit there.
    const QString name = posted.field(u"name"_s);
    Lineup lineup = posted.state.lineup();
    const Person* other = name.trimmed().isEmpty() ? nullptr : posted.device.called(name);
    if (other && lineup[indexOf(*mark)].isHuman() && !findPlayer(lineup, other->id)) {
        lineup[indexOf(*mark)] = Player::human(*other);
        return command::Reseat{lineup};
    }
    return command::Rename{*mark, name};
}

// A second press finds the next game begun, and must not replace it.
Refusable<Command> changingLevel(const Posted& posted) {
    const auto level = parseCode<Level>(posted.field(u"level"_s));
    if (!level) {
        return std::unexpected(TableError::UnknownSeat);
    }
    if (!posted.state.game().isOver()) {
        return std::unexpected(Error::GameNotOver);
    }
    return gameAgainst(posted.state, *level);
}

// Only the owner learns whether there is a game to go back to.
Refusable<Command> resuming(const Posted& posted) {
    if (!posted.sender.isOwner) {
        return std::unexpected(TableError::NotOwner);
    }
    const auto record = posted.table.lastUnfinished();
    return record ? Refusable<Command>{command::Resume{*record}} : std::unexpected(record.error());
}

const std::map<QString, Action>& actions() {
    static const std::map<QString, Action> all{
        {u"reset"_s, always(command::Reset{})},
        {u"rematch"_s, always(command::Rematch{})},
        {u"undo"_s, always(command::Undo{})},
        {u"draw"_s, always(command::Draw{})},
        {u"accept"_s, always(command::Accept{})},
        {u"decline"_s, always(command::Decline{})},
        {u"resign"_s, always(command::Resign{})},
        {u"stay"_s, always(command::Choose{Swap2::Choice::Stay})},
        {u"swap"_s, always(command::Choose{Swap2::Choice::Swap})},
        {u"add"_s, always(command::Choose{Swap2::Choice::Add})},
        {u"restore"_s, resuming},
        {u"return"_s, resuming},
        {u"clear-score"_s, always(command::ClearScore{})},
        {u"hints-on"_s, always(command::AllowHints{true})},
        {u"hints-off"_s, always(command::AllowHints{false})},
        {u"join"_s, [](const Posted& posted) { return command::Join{posted.field(u"name"_s)}; }},
        {u"leave"_s,
         [](const Posted& posted) {
             return freeing(posted.state.guestMarkOf(posted.sender), TableError::NoSeat);
         }},
        {u"free"_s, freeingGuest},
        {u"readmit"_s,
         [](const Posted& posted) { return command::Readmit{posted.field(u"guest"_s)}; }},
        {u"rename"_s, renaming},
        {u"level"_s, changingLevel},
        {u"new"_s,
         [](const Posted& posted) {
             return readNewGame(posted.form, posted.state, posted.device);
         }},
    };
    return all;
}

} // namespace

std::expected<GameForm, Problem> GameForm::read(const http::Request& request,
                                                const Wording& words) {
    if (const auto type = request.mediaType();
        !type.isEmpty() && type != "application/x-www-form-urlencoded") {
        return std::unexpected(
            Problem{415, "not-a-form",
                    words.translate("Service", "The page takes only URL-encoded forms.")});
    }
    GameForm form{request};
    form.action_ = request.formField(u"action"_s).value_or(QString{}).trimmed().toLower();
    if (form.action_.isEmpty()
            ? !request.formField(u"move"_s)
            : !actions().contains(form.action_) && !form.wantsHint() && !form.wantsThreats()) {
        return std::unexpected(Problem{
            400, "bad-form",
            words.translate("Service", "The form holds neither a move nor a known action.")});
    }
    if (const auto version = request.formField(u"version"_s); version && !version->isEmpty()) {
        bool isNumber = false;
        form.version_ = version->toLongLong(&isNumber);
        if (!isNumber) {
            return std::unexpected(
                Problem{400, "bad-form",
                        words.fieldProblem({FieldProblem::Kind::NotWholeNumber, u"version"_s})});
        }
    }
    return form;
}

bool GameForm::wantsNewTable() const {
    return action_ == u"new" && request_->formField(u"where"_s) == u"new-table"_s;
}

Refusable<Command> GameForm::command(const Table& table, const Device& device) const {
    const Posted posted{*request_, table, table.state(), device, table.state().senderFor(device)};
    if (action_.isEmpty()) {
        return command::Play{posted.field(u"move"_s)};
    }
    return actions().at(action_)(posted);
}

} // namespace gato::service
