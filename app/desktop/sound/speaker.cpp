// Qt Multimedia would bring a whole media framework to every installer and to every start, for
// four short sounds.
#include "desktop/sound/speaker.h"

#if defined(Q_OS_WIN)
#include <qt_windows.h>

#include <mmsystem.h>
#elif defined(Q_OS_MACOS)
#include <QProcess>
#include <QTemporaryFile>
#else
#include <QLibrary>

#include <pulse/simple.h>
#endif

namespace gato::desktop {

#if defined(Q_OS_WIN)

void playWave(const QByteArray& wave) {
    PlaySoundA(wave.constData(), nullptr, SND_MEMORY | SND_SYNC | SND_NODEFAULT);
}

#elif defined(Q_OS_MACOS)

void playWave(const QByteArray& wave) {
    QTemporaryFile file;
    if (file.open() && file.write(wave) == wave.size() && file.flush()) {
        QProcess::execute(QStringLiteral("/usr/bin/afplay"), {file.fileName()});
    }
}

#else

namespace {

template <typename Function>
Function* fromPulse(const char* name) {
    return reinterpret_cast<Function*>(QLibrary::resolve(QStringLiteral("pulse-simple"), 0, name));
}

} // namespace

// PipeWire serves this interface too.
void playWave(const QByteArray& wave) {
    constexpr qsizetype headerSize = 44;
    constexpr pa_sample_spec format{.format = PA_SAMPLE_S16LE, .rate = 22'050, .channels = 1};
    static auto* const open = fromPulse<decltype(pa_simple_new)>("pa_simple_new");
    static auto* const write = fromPulse<decltype(pa_simple_write)>("pa_simple_write");
    static auto* const drain = fromPulse<decltype(pa_simple_drain)>("pa_simple_drain");
    static auto* const close = fromPulse<decltype(pa_simple_free)>("pa_simple_free");
    if (!open) {
        return;
    }
    const QByteArrayView samples = QByteArrayView{wave}.sliced(headerSize);
    // By default the server would wait to fill a buffer of two seconds.
    constexpr auto usual = static_cast<std::uint32_t>(-1);
    constexpr pa_buffer_attr shortBuffer{
        .maxlength = usual, .tlength = 2048, .prebuf = usual, .minreq = usual, .fragsize = usual};
    if (pa_simple* stream = open(nullptr, "Gato", PA_STREAM_PLAYBACK, nullptr, "Game", &format,
                                 nullptr, &shortBuffer, nullptr)) {
        write(stream, samples.data(), samples.size(), nullptr);
        drain(stream, nullptr);
        close(stream);
    }
}

#endif

} // namespace gato::desktop
