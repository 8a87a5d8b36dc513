#include "formats/plain_text.h"

namespace gato {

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

} // namespace gato
