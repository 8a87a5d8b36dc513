#include "wording/wording.h"

#include "wording/languages.h"

#include "formats/plain_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <algorithm>
#include <array>
#include <map>

namespace gato {

using namespace Qt::StringLiterals;

Wording::Wording(QString language, Marks marks)
    : language_(std::move(language)), marks_(marks), translator_(std::make_unique<QTranslator>()) {
    if (!translator_->load(u":/translations/gato_%1.qm"_s.arg(language_))) {
        qFatal("the program was built without its translations");
    }
}

Wording::~Wording() = default;

// Wordings are never destroyed: a translator's destructor calls on the application, which has gone
// by the time that statics are.
const Wording& Wording::cached(const QString& language, Marks marks) {
    static auto& made = *new std::map<std::pair<QString, Marks>, const Wording*>;
    const Wording*& wording = made[{language, marks}];
    if (!wording) {
        wording = new Wording{language, marks};
    }
    return *wording;
}

const Wording& Wording::english() {
    return of({});
}

const Wording& Wording::of(const QStringList& tags) {
    for (const QString& tag : tags) {
        const QString code =
            QLocale::languageToCode(QLocale::codeToLanguage(tag.section(u'-', 0, 0)));
        if (std::ranges::count(spokenLanguages, QStringView{code}) > 0) {
            return cached(code, Marks::Shapes);
        }
    }
    return cached(spokenLanguages.front().toString(), Marks::Shapes);
}

const Wording& Wording::forTerminal() const {
    return cached(language_, Marks::Letters);
}

const Wording& Wording::system() {
    static const Wording& wording = of(QLocale::system().uiLanguages());
    return wording;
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

QString isolated(const QString& name) {
    const auto isFromTheRight = [](char32_t character) {
        const auto direction = QChar::direction(character);
        return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
    };
    return std::ranges::any_of(name.toStdU32String(), isFromTheRight) ? u'\u2068' + name + u'\u2069'
                                                                      : name;
}

QString quotable(const QString& text, qsizetype maxLength) {
    const QString shown = plainText(text.left(maxLength));
    return text.size() > maxLength ? shown + u'…' : shown;
}

} // namespace gato
