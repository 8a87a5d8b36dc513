#pragma once

#include <gato/game.h>

#include <QVariantAnimation>

namespace gato::desktop {

/// Times the arrival of a game's last mark and, after it, the stroke through its line.
class MoveAnimation : public QVariantAnimation {
public:
    void play(const Game& game);

    /// Each runs from 0 to 1, and is 1 when nothing is playing.
    [[nodiscard]] qreal arrival() const;
    [[nodiscard]] qreal strike() const;

private:
    [[nodiscard]] qreal progress(int from, int length) const;

    int arrivalTime_ = 0;
};

} // namespace gato::desktop
