#include "desktop/sound/sounds.h"

#include "desktop/sound/speaker.h"
#include "service/assets.h"

#include <QTimer>

namespace gato::desktop {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

void Sounds::play(Sound sound, std::chrono::milliseconds delay) {
    static const QStringList names{u"mark"_s, u"disc"_s, u"turn"_s, u"win"_s};
    if (!isOn_) {
        return;
    }
    emit played(sound);
    QTimer::singleShot(delay, this, [this, name = names[static_cast<int>(sound)]] { start(name); });
}

void Sounds::start(const QString& name) {
    constexpr std::size_t mostAtOnce = 3;
    std::erase_if(playing_, [](const auto& sound) {
        return sound.wait_for(0s) == std::future_status::ready;
    });
    // A sound that had to wait would come too late, so it is dropped.
    if (playing_.size() < mostAtOnce) {
        const QByteArray wave = service::resource(name + u".wav"_s);
        if (wave.isEmpty()) {
            qFatal("the program was built without its sounds");
        }
        playing_.push_back(std::async(std::launch::async, playWave, wave));
    }
}

void Sounds::playMoveIn(const Game& game) {
    game.rules().gravity() ? play(Sound::Disc, 120ms) : play(Sound::Mark);
}

} // namespace gato::desktop
