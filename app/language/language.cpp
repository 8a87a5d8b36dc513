#include "language/language.h"

#include <QCoreApplication>
#include <QTranslator>

#include <algorithm>
#include <map>
#include <utility>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype mostTagsRead = 30;

// Translators are never destroyed: the destructor calls on the application, which has gone by the
// time that statics are.
QTranslator* translatorFor(QString tag) {
    static auto& loaded = *new std::map<QString, QTranslator>;
    const auto [entry, isNew] = loaded.try_emplace(tag);
    if (isNew && !entry->second.load(u":/translations/gato_%1.qm"_s.arg(tag.replace(u'-', u'_')))) {
        qFatal("the program was built without its translations");
    }
    return &entry->second;
}

QTranslator* english() {
    return translatorFor(Language::spoken().front().tag);
}

} // namespace

const std::vector<Language::Spoken>& Language::spoken() {
    static const std::vector<Spoken> all{
        {u"en"_s, u"English"_s},  {u"de"_s, u"Deutsch"_s},      {u"es"_s, u"Español"_s},
        {u"fr"_s, u"Français"_s}, {u"pt-BR"_s, u"Português"_s}, {u"ru"_s, u"Русский"_s},
        {u"ar"_s, u"العربية"_s},  {u"ja"_s, u"日本語"_s},       {u"zh-CN"_s, u"简体中文"_s},
    };
    return all;
}

Language::Language(const QStringList& tags) {
    for (const QString& tag : tags.mid(0, mostTagsRead)) {
        const QLocale wanted{tag};
        const auto found = std::ranges::find_if(spoken(), [&](const Spoken& one) {
            const QLocale offered{one.tag};
            return offered.language() == wanted.language() && offered.script() == wanted.script();
        });
        if (found != spoken().end()) {
            tag_ = found->tag;
            locale_ = wanted;
            break;
        }
    }
    translator_ = translatorFor(tag_);
}

// English has a file too, for its plurals.
QString Language::translate(const char* context, const char* source, const char* disambiguation,
                            int n) const {
    QString text = translator_->translate(context, source, disambiguation, n);
    if (text.isEmpty() && n >= 0) {
        text = english()->translate(context, source, disambiguation, n);
    }
    if (text.isEmpty()) {
        text = QString::fromUtf8(source);
    }
    return n < 0 ? text : text.replace(u"%n"_s, QString::number(n));
}

// The one installed last is asked first.
void Language::install() const {
    static QTranslator* installed = nullptr;
    QCoreApplication::removeTranslator(std::exchange(installed, translator_));
    QCoreApplication::removeTranslator(english());
    QCoreApplication::installTranslator(english());
    QCoreApplication::installTranslator(translator_);
}

QStringList withChoice(const QString& chosen, const QStringList& tags) {
    return chosen.isEmpty() || Language{tags}.language() == chosen ? tags
                                                                   : QStringList{chosen} + tags;
}

} // namespace gato
