#include "desktop/preferences.h"

#include "desktop/actions.h"
#include "desktop/look/style.h"
#include "desktop/look/system_motion.h"
#include "desktop/window_store.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

const QString appearanceSetting = u"appearance"_s;
const QString geometrySetting = u"geometry"_s;

int appearanceIn(const WindowStore& store) {
    return std::clamp(store.setting(appearanceSetting).toInt(), 0,
                      static_cast<int>(Appearance::Dark));
}

// Whether the player ever chose; until then, `action` is as `usually` says.
bool keepChoice(WindowStore& store, QAction* action, bool usually) {
    const QByteArray stored = store.setting(action->objectName());
    action->setChecked(stored.isEmpty() ? usually : stored == "1");
    QObject::connect(action, &QAction::triggered, &store, [&store, action](bool checked) {
        store.setSetting(action->objectName(), checked ? "1" : "0");
    });
    return !stored.isEmpty();
}

} // namespace

Preferences::Preferences(WindowStore& store, const Actions& actions, QWidget& window)
    : store_(store), window_(window) {
    keepChoice(store, actions.overlay, false);
    if (QAction* animations = actions.animations; !keepChoice(store, animations, true)) {
        whenMotionIsReduced(this, [animations] { animations->setChecked(false); });
    }
    keepAppearance(actions);
    keepGeometry();
}

Preferences::~Preferences() {
    if (settling_.isActive()) {
        saveGeometry();
    }
}

void Preferences::applyAppearance(const WindowStore& store) {
    Style::apply(static_cast<Appearance>(appearanceIn(store)));
}

void Preferences::keepAppearance(const Actions& actions) {
    actions.appearances[appearanceIn(store_)]->setChecked(true);
    for (int index = 0; index < std::ssize(actions.appearances); ++index) {
        connect(actions.appearances[index], &QAction::triggered, this, [this, index] {
            store_.setSetting(appearanceSetting, QByteArray::number(index));
            Style::apply(static_cast<Appearance>(index));
        });
    }
}

void Preferences::keepGeometry() {
    if (!window_.restoreGeometry(store_.setting(geometrySetting))) {
        constexpr QSize comfortable{940, 700};
        constexpr QSize frame{16, 40};
        window_.resize(comfortable.boundedTo(window_.screen()->availableSize() - frame));
    }
    settling_.setSingleShot(true);
    settling_.setInterval(std::chrono::milliseconds{50});
    connect(&settling_, &QTimer::timeout, this, &Preferences::saveGeometry);
    window_.installEventFilter(this);
}

void Preferences::saveGeometry() {
    store_.setSetting(geometrySetting, window_.saveGeometry());
}

bool Preferences::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Move || type == QEvent::WindowStateChange) {
        settling_.start();
    }
    return false;
}

} // namespace gato::desktop
