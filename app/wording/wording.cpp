#include "wording/wording.h"

#include "formats/plain_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace gato {

using namespace Qt::StringLiterals;

Wording::Wording(QString language)
    : language_(std::move(language)), translator_(std::make_unique<QTranslator>()) {
    if (!translator_->load(u":/translations/gato_%1.qm"_s.arg(language_))) {
        qFatal("the program was built without its translations");
    }
}

Wording::~Wording() = default;

// Wordings are never destroyed: a translator's destructor calls on the application, which has gone
// by the time that statics are.
const Wording& Wording::english() {
    static const auto* const wording = new Wording{u"en"_s};
    return *wording;
}

const Wording& Wording::of(const QStringList& tags) {
    for (const QString& tag : tags) {
        const auto language = QLocale::codeToLanguage(tag.section(u'-', 0, 0));
        if (language == QLocale::Spanish) {
            static const auto* const spanish = new Wording{u"es"_s};
            return *spanish;
        }
        if (language == QLocale::English) {
            break;
        }
    }
    return english();
}

const Wording& Wording::system() {
    return of(QLocale::system().uiLanguages());
}

QString Wording::translate(const char* context, const char* source, const char* disambiguation,
                           int n) const {
    QString text = translator_->translate(context, source, disambiguation, n);
    if (text.isEmpty()) {
        text = QString::fromUtf8(source);
    }
    return n < 0 ? text : text.replace(u"%n"_s, QString::number(n));
}

void Wording::install() const {
    QCoreApplication::installTranslator(translator_.get());
}

QString quotable(const QString& text, qsizetype maxLength) {
    const QString shown = plainText(text.left(maxLength));
    return text.size() > maxLength ? shown + u'…' : shown;
}

} // namespace gato
