#include "desktop/window_store.h"

#include "store/store.h"
#include "wording/wording.h"

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

const QString tableId = u"desktop"_s;

QString fileOfWindow(int number) {
    return number == 1 ? u"window.sqlite"_s : u"window-%1.sqlite"_s.arg(number);
}

} // namespace

WindowStore::WindowStore(const QDir& folder)
    : firstState_{.seats = againstComputer(2, usualLevel)} {
    std::expected<void, StoreError> opened = std::unexpected(StoreError::InUse);
    for (int number = 1; opened == std::unexpected(StoreError::InUse); ++number) {
        path_ = folder.absoluteFilePath(fileOfWindow(number));
        opened = open();
    }
    if (opened == std::unexpected(StoreError::Damaged)) {
        if (const auto aside = Store::setAside(path_)) {
            trouble_ = tr("The saved game was damaged, so this is a new one. The damaged file is "
                          "kept as %1.")
                           .arg(QDir::toNativeSeparators(*aside));
            opened = open();
        }
    }
    if (!opened) {
        trouble_ =
            tr("You can play, but this game will not be saved. %1").arg(cause(opened.error()));
    }
}

WindowStore::~WindowStore() = default;

std::expected<void, StoreError> WindowStore::open() {
    auto store = Store::open(path_);
    if (!store) {
        return std::unexpected(store.error());
    }
    if (auto state = (*store)->load(tableId)) {
        firstState_ = std::move(*state);
    } else if (const auto* error = std::get_if<StoreError>(&state.error())) {
        return std::unexpected(*error);
    }
    store_ = std::move(*store);
    return {};
}

Refusable<> WindowStore::save(const TableState& state) {
    const auto saved = store_ ? store_->save(tableId, state) : Refusable<>{};
    if (!saved) {
        emit failed(
            {cause(saved.error()), tr("Play on without saving"), [this] { store_.reset(); }});
    } else if (failing_) {
        emit recovered();
    }
    failing_ = !saved;
    return saved;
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

QString WindowStore::cause(const Refusal& refusal) const {
    return u"%1\n%2"_s.arg(Wording::system().refusal(refusal), QDir::toNativeSeparators(path_));
}

} // namespace gato::desktop
