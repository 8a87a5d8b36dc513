#include "desktop/presenter.h"

#include "table/lineups.h"
#include "wording/wording.h"

#include <QThread>

namespace gato::desktop {

using namespace std::chrono_literals;

namespace {

// The computer's move, the coach, a puzzle and a guest's hint never wait for one another.
constexpr int searchesAtOnce = 4;
// Long enough to watch one's own mark arrive.
constexpr auto computersPace = 480ms;

Device withSeatedPlaying(Device device, const TableState& state) {
    const Lineup seated = state.lineup();
    const auto own = std::ranges::find_if(seated, &Player::isHuman);
    if (own != seated.end() && !findPlayer(seated, device.playing().id)) {
        device.choose(own->id);
    }
    return device;
}

std::shared_ptr<LiveTable> liveTableOf(WindowStore::TakenTable taken, SearchPool& pool) {
    return std::make_shared<LiveTable>(std::move(taken.state), std::move(taken.keeping), pool);
}

} // namespace

Presenter::Seen::Seen(const TableState& state)
    : recordId(state.record.id), positionVersion(state.positionVersion),
      personMovedAt(state.personMovedAt), isUnfinished(state.record.isUnfinished()) {
    for (const Player& player : state.lineup()) {
        ownPeople += player.isHuman() ? player.id : QString{};
    }
}

Presenter::Presenter(WindowStore& store, const QString& tableId)
    : store_(store), pool_(searchesAtOnce, searchesAtOnce * Limits{}.memory),
      live_(liveTableOf(store.takeTable(tableId), pool_)), notebook_(store.archive(), live_->table),
      coach_(pool_), session_(Study{notebook_.gameOnTable()}), seen_(state()) {
    device_ = withSeatedPlaying(store.device(), state());
    store.show(live_->table);
    live_->computers.setPace(computersPace);
    limitHelp();
    connect(&live_->table, &Table::changed, this, &Presenter::tableChanged);
    connect(this, &Presenter::noticed, this, [this] { isNoticeOfBoard_ = false; });
    connect(&coach_, &Coach::answered, this, [this](const Answer& answer) {
        session_.learn(answer);
        if (answer.kind == Question::Kind::Review) {
            check(store_.archive().people().noteReview(device().ids(), study().record(), answer));
        }
        consultCoach();
    });
    // Queued, because the table may be in the middle of the step that changed them.
    connect(
        &store.archive(), &Archive::deviceChanged, this, [this] { showDevice(device()); },
        Qt::QueuedConnection);
    connect(&store.archive(), &Archive::gamesChanged, this, [this] { notebook_.forgetNotes(); });
}

Presenter::~Presenter() {
    disconnect(&live_->table, nullptr, this, nullptr);
    store_.release(live_->table);
}

void Presenter::setShared(bool isShared) {
    live_->table.setReachable(isShared);
    const int threads = std::max(1, QThread::idealThreadCount() - (isShared ? 1 : 0));
    if (coach_.setEndless(threads)) {
        QTimer::singleShot(0, this, &Presenter::consultCoach);
    }
}

Device Presenter::device() const {
    Device device = store_.device();
    device.choose(device_.playing().id);
    return device;
}

void Presenter::claimDevice() {
    if (const Device own = device(); own.playing().id != store_.device().playing().id) {
        std::ignore = store_.archive().people().keep(own); // The next move reports any failure.
    }
}

void Presenter::takeUp(const Device& device) {
    if (!check(store_.archive().people().keep(device))) {
        return;
    }
    showDevice(device);
    if (const auto command = handingOver(live_->table, device.playing())) {
        submit(*command);
    }
}

void Presenter::showDevice(Device device) {
    const Device before = std::exchange(device_, std::move(device));
    if (device_.playing().id != before.playing().id && !before.people.empty()) {
        notebook_.forgetNotes();
        if (studiesAnotherGame()) {
            leaveStudy();
        }
        followTable();
        consultCoach();
    }
    if (device_.people != before.people || device_.continued != before.continued) {
        emit peopleChanged();
    }
}

BoardScene Presenter::scene() const {
    BoardScene scene = session_.scene();
    if (!isAside()) {
        scene.game = state().game();
        scene.playable = state().isTurnOf(Sender::owner()) && state().record.choices().empty();
        scene.notes.branches.clear();
        scene.notes.markup.clear();
    }
    scene.notes.foul = foul_ && scene.game.foulAt(foul_->cell) ? foul_ : std::nullopt;
    return scene;
}

void Presenter::setWish(bool StudyWishes::* wish, bool isOn) {
    session_.setWish(wish, isOn);
    consultCoach();
}

bool Presenter::allows(const Command& command) const {
    return gato::allows(state(), Sender::owner(), command);
}

void Presenter::submit(const Command& command, const std::function<void()>& then) {
    carryOut({command, state().version, then}, {});
}

// Guests play on while the question is open, so what was agreed to may no longer be the cost.
void Presenter::carryOut(const Request& request, const Consequences& agreed) {
    const auto cost = consequencesOf(state(), Sender::owner(), request.command, request.saw);
    if (!cost.areNone() && cost != agreed) {
        emit asked(
            Notice::asking(Wording::system().confirmation(request.command, cost, state().rules()),
                           [this, request, cost] { carryOut(request, cost); }));
        return;
    }
    if (submitUnasked(request.command, request.saw) && request.then) {
        request.then();
    }
}

void Presenter::askAbout(const Command& command, const std::function<void()>& then) {
    if (const auto cost = consequencesOf(state(), Sender::owner(), command); cost.areNone()) {
        then();
    } else {
        emit asked(
            Notice::asking(Wording::system().confirmation(command, cost, state().rules()), then));
    }
}

bool Presenter::submitUnasked(const Command& command, std::optional<qint64> saw) {
    const Seen before{state()};
    claimDevice();
    const bool accepted = check(live_->table.submit(Sender::owner(), command, saw));
    if (state().positionVersion != before.positionVersion || state().record.id != before.recordId) {
        leaveStudy();
    }
    return accepted;
}

void Presenter::play(const command::Play& move) {
    if (const BoardScene shown = scene(); shown.playable && foulOf(move, shown.game)) {
        foul_ = foulOf(move, shown.game);
        emit changed();
        emit refused(Wording::system().foul(*foul_));
    } else if (isAside()) {
        act(move);
    } else if (state().game().isOver()) {
        emit remarked(Wording::system().refusal(Error::GameOver) + u' ' +
                      Wording::system().playAgain(state(), Sender::owner()));
    } else {
        submit(move);
    }
}

void Presenter::resumeLastUnfinished() {
    if (const auto record = live_->table.lastUnfinished(); check(refusalIn(record))) {
        submit(command::Resume{*record});
    }
}

const Lesson* Presenter::lessonOnMistake() const {
    const Mistake* mistake = session_.mistake();
    return mistake ? lessonAgainst(mistake->idea.name, position().rules()) : nullptr;
}

bool Presenter::act(const StudyAction& action) {
    auto next = session_.after(action);
    return check(refusalIn(next)) && adopt(std::move(*next));
}

void Presenter::step(const StudyAction& action) {
    session_ = session_.after(action).value_or(session_);
    const bool isAtGame = study().line() == state().game() && !session_.offers(StudyButton::Last);
    if (mode_ == Mode::LookingBack && isAtGame) {
        leaveStudy();
        return;
    }
    mode_ = mode_ == Mode::Game && !isAtGame ? Mode::LookingBack : mode_;
    boardChanged();
}

void Presenter::beginStudy() {
    mode_ = Mode::Study;
    boardChanged();
}

void Presenter::openStudy(const Record& record, const QString& reader) {
    const bool isOnTable = record.id == state().record.id;
    ++studiesBegun_;
    dropNoticeOfBoard();
    notebook_.turnTo(isOnTable ? 0 : record.place, isOnTable ? QString{} : reader);
    session_ = session_.anew(Study{isOnTable ? notebook_.gameOnTable() : record});
    beginStudy();
}

void Presenter::leaveStudy() {
    if (isStudying()) {
        mode_ = Mode::Game;
        dropNoticeOfBoard();
        notebook_.turnTo(0, {});
        session_ = session_.anew(Study{notebook_.gameOnTable()});
        boardChanged();
    }
}

void Presenter::playFromHere() {
    submit(study().playFromHere(state()), [this] { leaveStudy(); });
}

void Presenter::deleteVariation() {
    const StudySession before = session_;
    if (act(StudyButton::DeleteVariation)) {
        // Anything else that was done in between would be lost.
        const auto bringBack = [this, before, after = study().record()] {
            if (check(study().record() == after ? Refusable<>{}
                                                : std::unexpected(TableError::Stale))) {
                mode_ = Mode::Study;
                adopt(before);
            }
        };
        emit noticed({tr("The variation was deleted."), tr("Bring it back"), bringBack});
    }
}

bool Presenter::adopt(StudySession next) {
    if (next.study().record() != study().record() && !check(notebook_.keep(next.study()))) {
        return false;
    }
    session_ = std::move(next);
    mode_ = session_.wishes().reviewed ? Mode::Study : mode_;
    boardChanged();
    return true;
}

void Presenter::followTable() {
    if (!isStudying() && studiesAnotherGame()) {
        session_ = session_.anew(Study{notebook_.gameOnTable()});
    } else if (!studiesAnotherGame()) {
        const Record record = notebook_.gameOnTable();
        Study next = isStudying() ? study() : Study{record};
        next.follow(record);
        session_.turnTo(std::move(next));
    }
}

void Presenter::tableChanged() {
    const Seen before = std::exchange(seen_, Seen{state()});
    followTable();
    if (seen_.ownPeople != before.ownPeople) {
        showDevice(withSeatedPlaying(device(), state()));
    }
    if (seen_.recordId != before.recordId) {
        offerWayBack(before);
    } else if (seen_.personMovedAt != before.personMovedAt) {
        // A computer that moves first must not sweep away the offer to bring the old one back.
        emit noticeOutdated();
    }
    foul_.reset();
    limitHelp();
    // Later, because it may count a hint, and the table may still be telling others of this change.
    if (session_.question() || coach_.isSearching()) {
        QTimer::singleShot(0, this, &Presenter::consultCoach);
    }
    emit changed();
}

void Presenter::offerWayBack(const Seen& before) {
    const auto resume = [this] { resumeLastUnfinished(); };
    const auto last = live_->table.lastUnfinished();
    if (before.isUnfinished && last && last->id == before.recordId) {
        emit noticed({tr("The unfinished game has been kept."), tr("Bring it back"), resume});
    } else if (last && last->takenUpAt + 1 == state().version) {
        emit noticed(
            //: %1 is a game and its players.
            {tr("%1 can go on later, with the same score.")
                 .arg(Wording::system().gameWith(last->rules(), last->lineup, Sender::owner())),
             tr("Go back to it"), resume});
    } else {
        emit noticeOutdated();
    }
}

void Presenter::tellOfBoard(const Notice& notice) {
    emit noticed(notice);
    isNoticeOfBoard_ = true;
}

void Presenter::dropNoticeOfBoard() {
    if (std::exchange(isNoticeOfBoard_, false)) {
        emit noticeOutdated();
    }
}

void Presenter::boardChanged() {
    foul_.reset();
    consultCoach();
}

void Presenter::consultCoach() {
    limitHelp();
    if (const auto question = session_.question(); !question) {
        coach_.stop();
    } else if (!check(coach_.ask(gate(), study().record(), *question))) {
        session_.giveUp();
        consultCoach();
        return;
    }
    emit changed();
}

void Presenter::limitHelp() {
    const Record& record = study().record();
    session_.setWish(&StudyWishes::worth, isStudying());
    const HelpGate help = gate();
    session_.allow({help.check(record), isStudying()
                                            ? help.check(record, {Question::Kind::Hint, position()})
                                            : help.checkHint()});
}

HelpGate Presenter::gate() const {
    HelpGate help{&live_->table};
    for (Table* other : store_.shownTables()) {
        if (other != help.table) {
            help.otherTables.push_back({{std::shared_ptr<Table>{}, other}, Sender::owner()});
        }
    }
    return help;
}

bool Presenter::check(const Refusable<>& result) {
    if (!result) {
        emit refused(Wording::system().refusal(result.error(), study().record().rules()));
    }
    return result.has_value();
}

} // namespace gato::desktop
