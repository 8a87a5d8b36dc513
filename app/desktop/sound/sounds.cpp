#include "desktop/sound/sounds.h"

#include "desktop/sound/speaker.h"
#include "service/assets.h"

#include <QTimer>

namespace gato::desktop {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

Sounds::Sounds() {
    players_.setMaxThreadCount(3);
}

void Sounds::play(Sound sound, std::chrono::milliseconds delay) {
    static const QStringList names{u"mark"_s, u"disc"_s, u"turn"_s, u"win"_s};
    if (!isOn_) {
        return;
    }
    emit played(sound);
    // A sound that finds no free thread is dropped, for it would come too late.
    QTimer::singleShot(delay, this, [this, name = names[static_cast<int>(sound)]] {
        players_.tryStart([name] { playWave(service::resource(u"sounds/%1.wav"_s.arg(name))); });
    });
}

void Sounds::playMoveIn(const Game& game) {
    game.rules().gravity() ? play(Sound::Disc, 120ms) : play(Sound::Mark);
}

} // namespace gato::desktop
