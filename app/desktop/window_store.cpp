#include "desktop/window_store.h"

#include "service/secrets.h"
#include "wording/wording.h"

#include <QRegularExpression>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

// Checking all of a long Archive would hold up every start, so that waits for a sign of damage.
const QString damageSetting = u"damageSeen"_s;

bool isBeyondUse(StoreError error) {
    return error == StoreError::Damaged || error == StoreError::Foreign ||
           error == StoreError::StrayLog;
}

QString causeAt(const QString& path, const Refusal& refusal) {
    return u"%1\n%2"_s.arg(Wording::system().refusal(refusal), QDir::toNativeSeparators(path));
}

} // namespace

std::shared_ptr<WindowStore> WindowStore::of(const QDir& folder) {
    static QHash<QString, std::weak_ptr<WindowStore>> open;
    auto store = open[folder.absolutePath()].lock();
    if (!store) {
        open[folder.absolutePath()] = store = std::make_shared<WindowStore>(folder);
    }
    return store;
}

WindowStore::WindowStore(const QDir& folder) : path_(folder.absoluteFilePath(u"window.sqlite"_s)) {
    auto opened = open(StoreOptions::Check::WithoutGames);
    if (!opened && isBeyondUse(opened.error())) {
        if (const auto aside = Store::setAside(path_, u".damaged"_s)) {
            //: %1 is a file.
            troubles_ += tr("The saved game was damaged, so this is a new one. The damaged file is "
                            "kept as %1.")
                             .arg(QDir::toNativeSeparators(*aside));
            opened = open(StoreOptions::Check::Whole);
        }
    }
    if (opened) {
        takeInOtherWindows(folder);
        return;
    }
    isHeldElsewhere_ = opened.error() == StoreError::InUse;
    //: %1 is the cause.
    troubles_ += tr("You can play, but this game will not be saved. %1")
                     .arg(causeAt(std::exchange(path_, {}), opened.error()));
    store_ = Store::inMemory();
}

std::expected<void, StoreError> WindowStore::open(StoreOptions::Check check) {
    auto store = Store::open(path_, {.check = check});
    if (!store) {
        return std::unexpected(store.error());
    }
    if (check != StoreOptions::Check::Whole && (*store)->setting(damageSetting) == "1") {
        store->reset();
        return open(StoreOptions::Check::Whole);
    }
    store_ = std::move(*store);
    if (check == StoreOptions::Check::Whole) {
        setSetting(damageSetting, {});
    }
    return {};
}

void WindowStore::takeInOtherWindows(const QDir& folder) {
    static const QRegularExpression numbered{uR"(^window-\d+\.sqlite$)"_s};
    QStringList names = folder.entryList({u"window-*.sqlite"_s}, QDir::Files).filter(numbered);
    std::ranges::stable_sort(names, {}, [](const QString& name) { return name.size(); });
    for (const QString& name : names) {
        const QString path = folder.absoluteFilePath(name);
        if (const auto taken = store_->takeInWindow(path, service::newTableId()); !taken) {
            //: %1 is the cause.
            troubles_ +=
                tr("The games of another window could not be brought in. Gato will try again at "
                   "its next start. %1")
                    .arg(causeAt(path, taken.error()));
        }
    }
}

Device WindowStore::device() const {
    return store_->deviceOf(Device::windowKey).value_or(Device{Device::windowKey});
}

WindowStore::TakenTable WindowStore::takeTable(QString id) {
    if (id.isEmpty()) {
        const QStringList ids =
            QStringList{firstTableId} + store_->tableIds() + QStringList{service::newTableId()};
        id = *std::ranges::find_if(ids, [&](const QString& one) {
            return std::ranges::count(shown_, one, &Table::id) == 0;
        });
    }

    const Step first = firstStep({Game{}, againstComputer(2, usualLevel)}, device()).value();
    const auto state = loadOrMake(id, first);
    if (!state && !path_.isEmpty()) {
        troubles_ += tr("You can play, but this game will not be saved. %1")
                         .arg(causeAt(path_, state.error()));
        goOnInMemory();
        std::ignore = store_->save(id, first);
    }
    return {state.value_or(first.state),
            {[this, id](const Step& step) { return save(id, step); }, store_.get(), id}};
}

void WindowStore::show(Table& table) {
    shown_.push_back(&table);
    connect(&table, &Table::changed, this, &WindowStore::anyTableChanged);
}

// So the time that a turn has used is still used when the table is next shown.
void WindowStore::release(Table& table) {
    std::erase(shown_, &table);
    std::ignore = table.submit({}, command::CheckTime{});
    emit anyTableChanged();
}

Refusable<TableState> WindowStore::loadOrMake(const QString& id, const Step& first) {
    auto state = store_->load(id);
    if (!state && state.error() == Refusal{StoreError::Damaged}) {
        troubles_ += tr("The saved game was damaged, so this is a new one. Your earlier games are "
                        "still in Games.");
        return store_->replaceUnreadable(id, first);
    }
    if (!state && state.error() == Refusal{TableError::NoSuchTable}) {
        const auto made = store_->save(id, first);
        return made ? Refusable<TableState>{first.state} : std::unexpected(made.error());
    }
    return state;
}

void WindowStore::goOnInMemory() {
    const Device people = device();
    path_.clear();
    store_->moveToMemory();
    std::ignore = store_->people().keep(people);
}

QString WindowStore::noteReadFailure(const Refusal& refusal) {
    noteDamage(refusal);
    //: %1 is the cause.
    return tr("Some games can’t be shown. %1").arg(causeAt(path_, refusal));
}

Refusable<> WindowStore::save(const QString& id, const Step& step) {
    auto saved = store_->save(id, step);
    if (path_.isEmpty()) {
        saved = {}; // One can play even where Qt has no SQLite.
    }
    if (!saved) {
        noteDamage(saved.error());
        emit failed({causeAt(path_, saved.error()), tr("Play on without saving"),
                     [this] { goOnInMemory(); }});
    } else if (failing_) {
        emit recovered();
    }
    failing_ = !saved;
    return saved;
}

void WindowStore::noteDamage(const Refusal& refusal) {
    if (refusal == Refusal{StoreError::Damaged}) {
        setSetting(damageSetting, "1");
    }
}

QByteArray WindowStore::setting(const QString& name) const {
    return settings_.value(name, store_->setting(name));
}

// A failure needs no message of its own: the next move meets the same one.
void WindowStore::setSetting(const QString& name, const QByteArray& value) {
    const bool changed = setting(name) != value;
    settings_[name] = value;
    if (changed) {
        std::ignore = store_->setSetting(name, value);
    }
}

} // namespace gato::desktop
