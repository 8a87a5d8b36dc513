#include "desktop/window_store.h"

#include "store/store.h"
#include "wording/wording.h"

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

// Checking all of a long History would hold up every start, so that waits for a sign of damage.
const QString damageSetting = u"damageSeen"_s;

QString fileOfWindow(int number) {
    return number == 1 ? u"window.sqlite"_s : u"window-%1.sqlite"_s.arg(number);
}

bool isBeyondUse(StoreError error) {
    return error == StoreError::Damaged || error == StoreError::Foreign ||
           error == StoreError::StrayLog;
}

QString causeAt(const QString& path, const Refusal& refusal) {
    return u"%1\n%2"_s.arg(Wording::system().refusal(refusal), QDir::toNativeSeparators(path));
}

} // namespace

WindowStore::WindowStore(const QDir& folder)
    : folder_(folder), firstState_(TableState::classic(usualLevel)) {
    std::expected<void, StoreError> opened = std::unexpected(StoreError::InUse);
    for (int number = 1; opened == std::unexpected(StoreError::InUse); ++number) {
        path_ = folder.absoluteFilePath(fileOfWindow(number));
        opened = open(StoreOptions::Check::WithoutHistory);
    }
    if (!opened && isBeyondUse(opened.error())) {
        if (const auto aside = Store::setAside(path_)) {
            trouble_ = tr("The saved game was damaged, so this is a new one. The damaged file is "
                          "kept as %1.")
                           .arg(QDir::toNativeSeparators(*aside));
            opened = open(StoreOptions::Check::Whole);
        }
    }
    if (!opened) {
        trouble_ = tr("You can play, but this game will not be saved. %1")
                       .arg(causeAt(path_, opened.error()));
        goOnInMemory();
    }
}

WindowStore::~WindowStore() = default;

std::expected<void, StoreError> WindowStore::open(StoreOptions::Check check) {
    auto store = Store::open(path_, {.check = check});
    if (!store) {
        return std::unexpected(store.error());
    }
    if (check != StoreOptions::Check::Whole && (*store)->setting(damageSetting) == "1") {
        store->reset();
        return open(StoreOptions::Check::Whole);
    }
    auto state = (*store)->load(tableId);
    if (!state && state.error() == Refusal{StoreError::Damaged}) {
        state = (*store)->replaceUnreadable(tableId, firstState_);
        trouble_ = tr("The saved game was damaged, so this is a new one. Your earlier games are "
                      "still in Games.");
    }
    if (state) {
        firstState_ = std::move(*state);
    } else if (const auto* error = std::get_if<StoreError>(&state.error())) {
        return std::unexpected(*error);
    }
    adopt(std::move(*store));
    if (check == StoreOptions::Check::Whole) {
        setSetting(damageSetting, {});
    }
    return {};
}

// The table goes on asking the same History, whichever store is behind it.
void WindowStore::adopt(std::unique_ptr<Store> store) {
    store_ = std::move(store);
    if (history_) {
        *history_ = store_->historyOf(tableId);
    } else {
        history_ = std::make_shared<StoredHistory>(store_->historyOf(tableId));
    }
}

void WindowStore::goOnInMemory() {
    if (auto memory = Store::inMemory()) {
        path_.clear();
        adopt(std::move(*memory));
    }
}

Keeping WindowStore::keeping() {
    return {[this](const Step& step) { return save(step); }, history_};
}

QStringList WindowStore::otherFiles() const {
    QStringList paths;
    for (const QString& name : folder_.entryList({u"window*.sqlite"_s}, QDir::Files)) {
        paths += folder_.absoluteFilePath(name);
    }
    paths.removeAll(path_);
    return paths;
}

QString WindowStore::noteReadFailure(const Refusal& refusal, const QString& otherFile) {
    if (otherFile.isEmpty()) {
        noteDamage(refusal);
    }
    return tr("Some games can’t be shown. %1")
        .arg(causeAt(otherFile.isEmpty() ? path_ : otherFile, refusal));
}

Refusable<> WindowStore::save(const Step& step) {
    const auto saved = store_ ? store_->save(tableId, step) : Refusable<>{};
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
    return settings_.value(name, store_ ? store_->setting(name) : QByteArray{});
}

// A failure needs no message of its own: the next move meets the same one.
void WindowStore::setSetting(const QString& name, const QByteArray& value) {
    const bool changed = setting(name) != value;
    settings_[name] = value;
    if (store_ && changed) {
        std::ignore = store_->setSetting(name, value);
    }
}

} // namespace gato::desktop
