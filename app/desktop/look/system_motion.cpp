#include "desktop/look/system_motion.h"

#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace gato::desktop {

using namespace Qt::StringLiterals;

void whenMotionIsReduced([[maybe_unused]] QObject* context, const std::function<void()>& reduce) {
#if defined(Q_OS_WIN)
    BOOL animated = TRUE;
    if (SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animated, 0) && !animated) {
        reduce();
    }
#elif defined(Q_OS_MACOS)
    if (QSettings{u"apple.com"_s, u"universalaccess"_s}.value("reduceMotion").toBool()) {
        reduce();
    }
#else
    const QString desktop = qEnvironmentVariable("XDG_CURRENT_DESKTOP");
    if (desktop.contains(u"KDE")) {
        const QSettings kde{QStandardPaths::locate(QStandardPaths::ConfigLocation, u"kdeglobals"_s),
                            QSettings::IniFormat};
        if (kde.value("KDE/AnimationDurationFactor", 1).toDouble() == 0) {
            reduce();
        }
    } else if (!desktop.isEmpty()) {
        auto* query = new QProcess{context};
        QObject::connect(query, &QProcess::readyReadStandardOutput, context, [query, reduce] {
            if (query->readAllStandardOutput().startsWith("false")) {
                reduce();
            }
        });
        query->start(u"gsettings"_s,
                     {u"get"_s, u"org.gnome.desktop.interface"_s, u"enable-animations"_s});
    }
#endif
}

} // namespace gato::desktop
