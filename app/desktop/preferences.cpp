#include "desktop/preferences.h"

#include "desktop/actions.h"
#include "desktop/look/style.h"
#include "desktop/look/system_settings.h"
#include "desktop/presenter.h"
#include "desktop/window_store.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

const QString animationsSetting = u"animations"_s;
const QString outcomesSetting = u"forecast"_s; // As stored files have it.
const QString moveNumbersSetting = u"moveNumbers"_s;
const QString soundsSetting = u"sounds"_s;
const QString appearanceSetting = u"appearance"_s;
// The desktop's last answer, so that the first frame need not wait for the next.
const QString darkDesktopSetting = u"darkDesktop"_s;
QString geometrySettingOf(const QString& tableId) {
    return tableId == WindowStore::firstTableId ? u"geometry"_s : u"geometry "_s + tableId;
}

int appearanceIn(const WindowStore& store) {
    return std::clamp(store.setting(appearanceSetting).toInt(), 0,
                      static_cast<int>(Appearance::Dark));
}

// Until the player chooses, `action` is as `usually` says.
void keepChoice(WindowStore& store, const QString& setting, QAction* action, bool usually) {
    const QByteArray stored = store.setting(setting);
    action->setChecked(stored.isEmpty() ? usually : stored == "1");
    QObject::connect(action, &QAction::triggered, &store, [&store, setting](bool checked) {
        store.setSetting(setting, checked ? "1" : "0");
    });
}

} // namespace

Preferences::Preferences(WindowStore& store, Presenter& presenter, const Actions& actions,
                         QWidget& window)
    : store_(store), window_(window),
      geometrySetting_(geometrySettingOf(presenter.live()->table.id())) {
    keepChoice(store, outcomesSetting, actions.outcomes, false);
    presenter.setWish(&StudyWishes::outcomes, actions.outcomes->isChecked());
    keepChoice(store, moveNumbersSetting, actions.moveNumbers, false);
    keepChoice(store, animationsSetting, actions.animations, true);
    keepChoice(store, soundsSetting, actions.sounds, true);
    keepAppearance(actions);
    keepGeometry();
    followSystem(actions.animations);
}

Preferences::~Preferences() {
    if (settling_.isActive()) {
        saveGeometry();
    }
}

void Preferences::applyAppearance(const WindowStore& store) {
    const auto chosen = static_cast<Appearance>(appearanceIn(store));
    const bool darkDesktop = store.setting(darkDesktopSetting) == "1";
    Style::apply(chosen == Appearance::System && darkDesktop ? Appearance::Dark : chosen);
}

void Preferences::followSystem(QAction* animations) {
    auto* system = new SystemSettings{this};
    connect(system, &SystemSettings::motionReduced, this, [this, animations](bool reduced) {
        if (store_.setting(animationsSetting).isEmpty()) {
            animations->setChecked(!reduced);
        }
    });
    connect(system, &SystemSettings::darkPreferred, this, [this](bool dark) {
        store_.setSetting(darkDesktopSetting, dark ? "1" : "0");
        applyAppearance(store_);
    });
    system->read();
}

void Preferences::keepAppearance(const Actions& actions) {
    actions.appearances[appearanceIn(store_)]->setChecked(true);
    for (int index = 0; index < std::ssize(actions.appearances); ++index) {
        connect(actions.appearances[index], &QAction::triggered, this, [this, index] {
            store_.setSetting(appearanceSetting, QByteArray::number(index));
            applyAppearance(store_);
        });
    }
}

void Preferences::keepGeometry() {
    if (!window_.restoreGeometry(store_.setting(geometrySetting_))) {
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
    store_.setSetting(geometrySetting_, window_.saveGeometry());
}

bool Preferences::eventFilter(QObject*, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Move || type == QEvent::WindowStateChange) {
        settling_.start();
    }
    return false;
}

} // namespace gato::desktop
