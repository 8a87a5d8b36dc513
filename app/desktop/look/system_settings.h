#pragma once

#include <QObject>

#ifdef QT_DBUS_LIB
#include <QDBusVariant>
#endif

namespace gato::desktop {

/// What the desktop asks of programs, and Qt 6.4 does not pass on.
class SystemSettings : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The signals come now or shortly and, where the system tells of it, on every change.
    void read();

signals:
    void motionReduced(bool reduced);
    /// For desktops such as GNOME, whose preference does not reach Qt's palette.
    void darkPreferred(bool preferred);

#ifdef QT_DBUS_LIB
private slots:
    void portalSaid(const QString& group, const QString& key, const QDBusVariant& value);

private:
    void askPortal(const QString& group, const QString& key);
#endif
};

} // namespace gato::desktop
