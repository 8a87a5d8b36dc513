#pragma once

#include <gato/game.h>

#include <QObject>

#include <future>
#include <vector>

namespace gato::desktop {

enum class Sound { Mark, Disc, Turn, Win };

/// Plays the window's sounds on other threads, unless they are muted.
class Sounds : public QObject {
    Q_OBJECT

public:
    void setOn(bool isOn) { isOn_ = isOn; }
    void play(Sound sound, std::chrono::milliseconds delay = {});
    /// The sound of the last move of `game`, as its mark lands.
    void playMoveIn(const Game& game);

signals:
    void played(gato::desktop::Sound sound);

private:
    void start(const QString& name);

    bool isOn_ = true;
    std::vector<std::future<void>> playing_;
};

} // namespace gato::desktop
