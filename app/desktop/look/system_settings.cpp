#include "desktop/look/system_settings.h"

#include <QSettings>
#include <QStandardPaths>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusPendingReply>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace gato::desktop {

using namespace Qt::StringLiterals;

#ifdef QT_DBUS_LIB

namespace {

const QString portalService = u"org.freedesktop.portal.Desktop"_s;
const QString portalPath = u"/org/freedesktop/portal/desktop"_s;
const QString portalInterface = u"org.freedesktop.portal.Settings"_s;
const QString colourSchemeKey = u"color-scheme"_s;
const QString animationsKey = u"enable-animations"_s;
const QString appearanceGroup = u"org.freedesktop.appearance"_s;
const QString gnomeGroup = u"org.gnome.desktop.interface"_s;

} // namespace

void SystemSettings::read() {
    const QString desktop = qEnvironmentVariable("XDG_CURRENT_DESKTOP");
    if (desktop.isEmpty()) {
        emit darkPreferred(false);
        return;
    }
    if (desktop.contains(u"KDE")) {
        const QSettings kde{QStandardPaths::locate(QStandardPaths::ConfigLocation, u"kdeglobals"_s),
                            QSettings::IniFormat};
        emit motionReduced(kde.value("KDE/AnimationDurationFactor", 1).toDouble() == 0);
    } else {
        askPortal(gnomeGroup, animationsKey);
    }
    askPortal(appearanceGroup, colourSchemeKey);
    QDBusConnection::sessionBus().connect(portalService, portalPath, portalInterface,
                                          u"SettingChanged"_s, this,
                                          SLOT(portalSaid(QString, QString, QDBusVariant)));
}

void SystemSettings::askPortal(const QString& group, const QString& key) {
    auto question =
        QDBusMessage::createMethodCall(portalService, portalPath, portalInterface, u"Read"_s);
    question << group << key;
    auto* call =
        new QDBusPendingCallWatcher{QDBusConnection::sessionBus().asyncCall(question), this};
    connect(call, &QDBusPendingCallWatcher::finished, this, [=, this] {
        // Read wraps its answer twice. Without a portal, the value is empty.
        const QDBusPendingReply<QDBusVariant> reply = *call;
        portalSaid(group, key,
                   reply.isValid() ? reply.value().variant().value<QDBusVariant>()
                                   : QDBusVariant{});
    });
}

void SystemSettings::portalSaid(const QString& group, const QString& key,
                                const QDBusVariant& value) {
    constexpr int prefersDark = 1;
    if (group == appearanceGroup && key == colourSchemeKey) {
        emit darkPreferred(value.variant().toInt() == prefersDark);
    } else if (group == gnomeGroup && key == animationsKey) {
        emit motionReduced(value.variant() == QVariant{false});
    }
}

#elif defined(Q_OS_WIN)

void SystemSettings::read() {
    BOOL animated = TRUE;
    SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animated, 0);
    emit motionReduced(!animated);
}

#else

void SystemSettings::read() {
    const QSettings access{u"apple.com"_s, u"universalaccess"_s};
    emit motionReduced(access.value("reduceMotion").toBool());
}

#endif

} // namespace gato::desktop
