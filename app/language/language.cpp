#include "language/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <map>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

QString firstSpoken(const QStringList& tags) {
    for (const QString& tag : tags) {
        QString code = QLocale::languageToCode(QLocale::codeToLanguage(tag.section(u'-', 0, 0)));
        if (std::ranges::count(Language::spoken, QStringView{code}) > 0) {
            return code;
        }
    }
    return Language::spoken.front().toString();
}

// Translators are never destroyed: the destructor calls on the application, which has gone by the
// time that statics are.
QTranslator* translatorFor(const QString& code) {
    static auto& loaded = *new std::map<QString, QTranslator>;
    const auto [entry, isNew] = loaded.try_emplace(code);
    if (isNew && !entry->second.load(u":/translations/gato_%1.qm"_s.arg(code))) {
        qFatal("the program was built without its translations");
    }
    return &entry->second;
}

} // namespace

Language::Language(const QStringList& tags)
    : code_(firstSpoken(tags)), translator_(translatorFor(code_)) {}

QString Language::translate(const char* context, const char* source, const char* disambiguation,
                            int n) const {
    QString text = translator_->translate(context, source, disambiguation, n);
    if (text.isEmpty()) {
        text = QString::fromUtf8(source);
    }
    return n < 0 ? text : text.replace(u"%n"_s, QString::number(n));
}

void Language::install() const {
    QCoreApplication::installTranslator(translator_);
}

} // namespace gato
