#pragma once

#include <QTimer>

namespace gato::desktop {

class Presenter;

/// Moves that come by themselves, and can be paused: those of a study that is being replayed, and
/// those of a game in which only the computer plays.
class Autoplay : public QObject {
    Q_OBJECT

public:
    explicit Autoplay(Presenter& presenter);

    /// Whether there is anything on the board to watch.
    [[nodiscard]] bool isOffered() const;
    [[nodiscard]] bool isRunning() const;
    /// Whether the board shows a game between computers, which has been paused.
    [[nodiscard]] bool holdsGame() const { return watchesGame() && isGamePaused_; }
    /// Pauses, or plays on. A replay that is at the end starts from the beginning.
    void toggle();

signals:
    void changed();

private:
    [[nodiscard]] bool watchesGame() const;
    void pauseGame(bool isPaused);
    void step();
    void follow();

    Presenter& presenter_;
    QTimer replay_;
    std::size_t replayedTo_ = 0;
    bool isGamePaused_ = false;
    qint64 pausedRecord_ = 0;
};

} // namespace gato::desktop
