#include "desktop/launch.h"

#include "desktop/main_window.h"
#include "model/lineups.h"

namespace gato::desktop {

namespace {

void startGame(const Launch& launch, Presenter& presenter) {
    const TableState& state = presenter.state();
    Lineup lineup = launch.lineup.value_or(nearestLineup(state.lineup(), launch.rules->players()));
    if (launch.share) {
        lineup = withRoomForGuest(lineup);
    }
    const bool sameSeats = !launch.lineup || areSameKinds(lineup, state.lineup());
    if (*launch.rules != state.rules() || !sameSeats) {
        presenter.submitUnasked(
            command::NewGame{Game{*launch.rules}, withPresentPeople(lineup, state)});
    }
}

// What is to be shared, or has its seats given, is wanted at the table even if it is finished.
void takeUpFile(const Launch& launch, MainWindow& window) {
    const GameFile& file = *launch.file;
    if (!launch.lineup && !launch.share) {
        window.files().adopt(launch.path, file);
        return;
    }
    Presenter& presenter = window.presenter();
    const Lineup lineup = launch.lineup
                              ? withNames(*launch.lineup, file.names)
                              : lineupToTakeUp(file.game, file.names, presenter.state().lineup());
    if (presenter.submitUnasked(command::NewGame{file.game, lineup, file.names})) {
        window.files().opened(launch.path, file);
    }
}

} // namespace

void carryOut(const Launch& launch, MainWindow& window) {
    Presenter& presenter = window.presenter();
    if (launch.file) {
        takeUpFile(launch, window);
    } else if (!launch.path.isEmpty()) {
        window.files().open(launch.path);
    } else if (launch.rules) {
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
