#include "desktop/launch.h"

#include "desktop/main_window.h"
#include "table/lineups.h"

namespace gato::desktop {

namespace {

// Whoever typed the command meant it, but may have forgotten the clock.
void submit(
    Presenter& presenter, const Command& command, const std::function<void()>& then = [] {}) {
    if (consequencesOf(presenter.state(), Sender::owner(), command).walksOut) {
        presenter.submit(command, then);
    } else if (presenter.submitUnasked(command)) {
        then();
    }
}

void startGame(const Launch& launch, Presenter& presenter) {
    const TableState& state = presenter.state();
    const Game& game = *launch.game;
    const bool isEmptyBoard = game == Game{game.rules()};
    Lineup lineup =
        launch.lineup.value_or(isEmptyBoard ? nearestLineup(state.lineup(), game.rules().players())
                                            : lineupToTakeUp(game, {}, state.lineup()));
    if (launch.share) {
        lineup = withRoomForGuest(lineup);
    }
    const bool sameSeats = !launch.lineup || areSameKinds(lineup, state.lineup());
    if (game.rules() != state.rules() || !isEmptyBoard || !sameSeats ||
        !launch.terms.agreesWith(state.record.terms)) {
        submit(presenter, command::NewGame{.game = game,
                                           .lineup = withPresentPeople(lineup, state),
                                           .terms = launch.terms});
    }
}

// What is to be shared, or has its seats given, is wanted at the table even if it is finished.
void takeUpFile(const Launch& launch, MainWindow& window) {
    const GameFile& file = *launch.file;
    if (!launch.lineup && !launch.share) {
        // The window asks which game is meant, and which rules it has.
        (file.otherRules.empty() && !file.isOneOfSeveral) || launch.game
            ? window.files().adopt(launch.path, file)
            : window.files().open(launch.path);
        return;
    }
    Presenter& presenter = window.presenter();
    command::NewGame game = takingUp(file.record, presenter.state().lineup());
    game.lineup = launch.lineup ? withNames(*launch.lineup, game.names) : game.lineup;
    submit(presenter, game,
           [&window, path = launch.path, file] { window.files().opened(path, file); });
}

} // namespace

void carryOut(const Launch& launch, MainWindow& window) {
    Presenter& presenter = window.presenter();
    if (launch.file) {
        takeUpFile(launch, window);
    } else if (!launch.path.isEmpty()) {
        window.files().open(launch.path);
    } else if (launch.game) {
        startGame(launch, presenter);
    }
    if (launch.share) {
        if (!presenter.state().expectsGuests()) {
            presenter.submitUnasked(command::Reseat{withRoomForGuest(presenter.state().lineup())});
        }
        window.sharing().start();
    }
}

} // namespace gato::desktop
