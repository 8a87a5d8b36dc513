#include "desktop/desk.h"
#include "support/files.h"
#include "support/suites.h"

#include <QDBusConnection>
#include <QDBusVariant>

using namespace gato;
using namespace gato::test;

namespace {

/// Stands in for the desktop's settings portal.
class Portal : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.portal.Settings")

public:
    QVariantMap values;

public slots:
    QDBusVariant Read(const QString& group, const QString& key) {
        return QDBusVariant{QVariant::fromValue(QDBusVariant{values.value(group + "/" + key)})};
    }

signals:
    void SettingChanged(const QString& group, const QString& key, const QDBusVariant& value);
};

bool isDark(Desk& desk) {
    return desktop::Theme::of(desk.board().palette()).dark;
}

class SystemTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY2(qEnvironmentVariableIsSet("GATO_PRIVATE_BUS"),
                 "It takes the portal's name: run it as desktop_system.");
        auto bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "portal");
        QVERIFY(bus.registerObject("/org/freedesktop/portal/desktop", &portal_,
                                   QDBusConnection::ExportAllContents));
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop"));
    }

    void init() {
        qputenv("XDG_CURRENT_DESKTOP", "ubuntu:GNOME");
        portal_.values = {{"org.freedesktop.appearance/color-scheme", 1U},
                          {"org.gnome.desktop.interface/enable-animations", false}};
    }

    void gnomesDarkStyleIsFollowedFromTheFirstFrameOfTheNextStart() {
        Desk desk;
        QTRY_VERIFY_WITH_TIMEOUT(isDark(desk), patience);
        desk.restart();
        QVERIFY(isDark(desk));
        QTRY_VERIFY_WITH_TIMEOUT(!desk.action("animations").isChecked(), patience);
        portal_.values["org.freedesktop.appearance/color-scheme"] = 0U;
        emit portal_.SettingChanged("org.freedesktop.appearance", "color-scheme", QDBusVariant{0U});
        QTRY_VERIFY_WITH_TIMEOUT(!isDark(desk), patience);
    }

    void gnomesReducedMotionHoldsUntilThePlayerChooses() {
        Desk desk;
        QTRY_VERIFY_WITH_TIMEOUT(!desk.action("animations").isChecked(), patience);
        desk.action("animations").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(isDark(desk), patience);
        // The colours are asked for after the motion, so light ones show that both answers came.
        portal_.values["org.freedesktop.appearance/color-scheme"] = 0U;
        desk.restart();
        QTRY_VERIFY_WITH_TIMEOUT(!isDark(desk), patience);
        QVERIFY(desk.action("animations").isChecked());
    }

    void kdeCanAskForReducedMotion() {
        const QTemporaryDir settings;
        writeFile(settings.filePath("kdeglobals"), "[KDE]\nAnimationDurationFactor=0\n");
        qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
        qputenv("XDG_CURRENT_DESKTOP", "KDE");
        QVERIFY(!Desk{}.action("animations").isChecked());
    }

private:
    Portal portal_;
};

const bool systemAdded = addSuite<SystemTest>("system");

} // namespace

#include "system_test.moc"
