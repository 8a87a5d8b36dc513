#include "wording/wording.h"

#include "record/codes.h"

#include "record/plain_text.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <map>

namespace gato {

using namespace Qt::StringLiterals;

const Wording& Wording::cached(const Language& language, Marks marks) {
    static std::map<std::pair<QString, Marks>, Wording> made;
    return made.try_emplace({language.locale().bcp47Name(), marks}, Wording{language, marks})
        .first->second;
}

const Wording& Wording::english() {
    return of({});
}

const Wording& Wording::of(const QStringList& tags) {
    return cached(Language{tags}, Marks::Shapes);
}

const Wording& Wording::forTerminal() const {
    return cached(*this, Marks::Letters);
}

const Wording*& Wording::own() {
    static const Wording* wording = &of(QLocale::system().uiLanguages());
    return wording;
}

const Wording& Wording::system() {
    return *own();
}

void Wording::choose(const QString& tag) {
    own() = &of(withChoice(tag, QLocale::system().uiLanguages()));
}

QString Wording::leftToRight(const QString& text) const {
    return isRightToLeft() ? u'\u2066' + text + u'\u2069' : text;
}

QString Wording::sentence(const QString& heading) const {
    //: %1 is a heading, which this ends as a sentence.
    return translate("Study", "%1.").arg(heading);
}

QString Wording::list(const std::vector<Cell>& cells) const {
    return locale().createSeparatedList(codesOf(cells));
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
