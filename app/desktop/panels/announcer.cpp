#include "desktop/panels/announcer.h"

#include <QAccessibleWidget>

namespace gato::desktop {

namespace {

QAccessibleInterface* asNotification(const QString&, QObject* object) {
    auto* announcer = qobject_cast<Announcer*>(object);
    return announcer ? new QAccessibleWidget{announcer, QAccessible::Notification} : nullptr;
}

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent) {
    QAccessible::installFactory(asNotification);
    setObjectName("announcer");
    setFixedSize(1, 1);
}

void Announcer::announce(const QString& text) {
    setAccessibleName(text);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event{this, text};
    QAccessible::updateAccessibility(&event);
#else
    // Orca reads a notification when it is shown, and readers on Windows read an alert.
    for (const auto type : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event{this, type};
        QAccessible::updateAccessibility(&event);
    }
#endif
}

} // namespace gato::desktop
