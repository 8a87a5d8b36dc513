#pragma once

#include "formats/names.h"
#include "model/seat.h"

namespace gato::desktop {

/// Everyone who can be put in a seat, in the order that lists show them.
inline Seats seatChoices() {
    Seats choices{Seat::human(), Seat::open()};
    for (const Level level : allLevels) {
        choices.push_back(Seat::computer(level));
    }
    return choices;
}

/// Whether `seat` is what choosing `choice` gives.
inline bool isChoice(const Seat& seat, const Seat& choice) {
    return choice.isForGuest() ? seat.isForGuest() : codeOf(seat) == codeOf(choice);
}

} // namespace gato::desktop
