#include "desktop/recent_files.h"

#include "desktop/window_store.h"
#include "record/plain_text.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMenu>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

const QString recentSetting = u"recentFiles"_s;
constexpr qsizetype filesRemembered = 10;

} // namespace

RecentFiles::RecentFiles(WindowStore& store, QMenu& menu) : store_(store), menu_(menu) {
    menu.setEnabled(!paths().isEmpty());
    connect(&menu, &QMenu::aboutToShow, this, &RecentFiles::fillMenu);
}

void RecentFiles::add(const QString& path) {
    QStringList latest = QStringList{QFileInfo{path}.absoluteFilePath()} + paths();
    latest.removeDuplicates();
    keep(latest.mid(0, filesRemembered));
}

QStringList RecentFiles::paths() const {
    return QJsonDocument::fromJson(store_.setting(recentSetting)).toVariant().toStringList();
}

void RecentFiles::keep(const QStringList& paths) {
    store_.setSetting(recentSetting, QJsonDocument{QJsonArray::fromStringList(paths)}.toJson());
    menu_.setEnabled(!paths.isEmpty());
}

void RecentFiles::fillMenu() {
    menu_.clear();
    for (const QString& path : paths()) {
        const QFileInfo file{path};
        const QString text = plainText(u"%1 — %2"_s.arg(file.fileName(), file.dir().dirName()));
        menu_.addAction(QString{text}.replace(u'&', u"&&"_s), this,
                        [this, path] { emit chosen(path); });
    }
    menu_.addSeparator();
    menu_.addAction(tr("Clear the list"), this, [this] { keep({}); });
}

} // namespace gato::desktop
