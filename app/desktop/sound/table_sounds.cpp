#include "desktop/sound/table_sounds.h"

#include "desktop/sound/sounds.h"
#include "record/positions.h"

namespace gato::desktop {

using namespace std::chrono_literals;

TableSounds::TableSounds(const Table& table, Sounds& sounds)
    : table_(table), sounds_(sounds), heard_(table.state().game()) {
    connect(&table, &Table::changed, this, &TableSounds::listen);
}

void TableSounds::listen() {
    constexpr auto afterTheMark = 300ms;
    const TableState& state = table_.state();
    if (!isOneMoveOn(state.game(), std::exchange(heard_, state.game()))) {
        return;
    }
    sounds_.playMoveIn(state.game());
    if (const auto winner = state.game().winner();
        winner && state.plays(Sender::owner(), *winner)) {
        sounds_.play(Sound::Win, afterTheMark);
        emit won();
    } else if (state.hasGuests() && state.isTurnOf(Sender::owner())) {
        sounds_.play(Sound::Turn, afterTheMark);
    }
}

} // namespace gato::desktop
