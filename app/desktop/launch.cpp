#include "desktop/launch.h"

#include "desktop/main_window.h"
#include "model/seating.h"

namespace gato::desktop {

namespace {

void startGame(const Launch& launch, Presenter& presenter) {
    const TableState& state = presenter.state();
    Seats seats = launch.seats.value_or(planFor(state.seats, launch.rules->players()));
    if (launch.share) {
        seats = withRoomForGuest(seats);
    }
    const bool sameSeats = !launch.seats || areSameKinds(seats, state.seats);
    if (*launch.rules != state.rules() || !sameSeats) {
        presenter.submit(command::NewGame{Game{*launch.rules}, seats});
    }
}

} // namespace

void carryOut(const Launch& launch, MainWindow& window) {
    Presenter& presenter = window.presenter();
    if (launch.file) {
        window.files().adopt(launch.path, *launch.file, launch.seats);
    } else if (!launch.path.isEmpty()) {
        window.files().open(launch.path);
    } else if (launch.rules) {
        startGame(launch, presenter);
    }
    if (launch.share) {
        if (!presenter.state().expectsGuests()) {
            presenter.submit(command::Reseat{withRoomForGuest(presenter.state().seats)});
        }
        window.sharing().start();
    }
}

} // namespace gato::desktop
