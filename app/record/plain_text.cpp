#include "record/plain_text.h"

#include <QRegularExpression>

namespace gato {
namespace {

const QRegularExpression& heapOfAccents() {
    static const QRegularExpression heap{QStringLiteral(R"(\p{M}{31,}+)")};
    return heap;
}

} // namespace

QString plainText(const QString& text) {
    auto characters = text.toStdU32String();
    for (char32_t& character : characters) {
        const bool turnsDirection = (character >= 0x202a && character <= 0x202e) ||
                                    (character >= 0x2066 && character <= 0x2069);
        if (turnsDirection || QChar::category(character) == QChar::Other_Control) {
            character = U' ';
        }
    }
    return QString::fromStdU32String(characters).simplified();
}

QString plainLines(const QString& text) {
    QStringList lines = text.split(u'\n');
    for (QString& line : lines) {
        line = plainText(line).remove(heapOfAccents());
    }
    return lines.join(u'\n').trimmed();
}

bool hasHeapOfAccents(const QString& text) {
    return text.contains(heapOfAccents());
}

} // namespace gato
