#include "desktop/language_choice.h"

#include "desktop/window_store.h"
#include "wording/wording.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace gato::desktop {

using namespace Qt::StringLiterals;

namespace {

const QString languageSetting = u"language"_s;

} // namespace

QString chosenLanguage(const WindowStore& store) {
    return QString::fromLatin1(store.setting(languageSetting));
}

void chooseLanguage(WindowStore& store, const QString& tag) {
    store.setSetting(languageSetting, tag.toLatin1());
    speak(tag);
}

void speak(const QString& tag) {
    Wording::choose(tag);
    const Wording& words = Wording::system();
    words.install();
    static auto* qtWords = new QTranslator{QCoreApplication::instance()};
    QCoreApplication::removeTranslator(qtWords);
    if (qtWords->load(QLocale{words.language()}, u"qtbase"_s, u"_"_s,
                      QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qtWords);
    }
    QGuiApplication::setLayoutDirection(words.locale().textDirection());
}

} // namespace gato::desktop
