#include "model/demonstration.h"

namespace gato {

Demonstration::Demonstration(SearchPool& pool)
    : next_(pool, bestMoveIn, [this] { add(next_.answer()->move, next_.answer()); }) {}

void Demonstration::start(const Game& position, const Suggestion& advice) {
    position_ = position;
    reasons_.clear();
    add(advice.move, advice);
}

void Demonstration::stop() {
    if (isOn()) {
        next_.stop();
        reasons_.clear();
        emit changed();
    }
}

void Demonstration::step() {
    if (isOn() && !position_.isOver()) {
        next_.ask(position_);
        emit changed();
    }
}

void Demonstration::stepBack() {
    if (isOn()) {
        next_.stop();
        position_.undo().value();
        reasons_.pop_back();
        emit changed();
    }
}

Result<Cell> Demonstration::tryMove(const command::Play& move) {
    const auto cell = cellOf(move, position_);
    if (cell) {
        add(*cell, std::nullopt);
        step();
    }
    return cell;
}

void Demonstration::add(Cell move, std::optional<Suggestion> reason) {
    position_.play(move).value();
    reasons_.push_back(std::move(reason));
    next_.stop();
    emit changed();
}

} // namespace gato
