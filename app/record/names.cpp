#include "record/names.h"

#include "record/plain_text.h"

#include <QRegularExpression>

namespace gato {

using namespace Qt::StringLiterals;

namespace {

// Normalising makes one character of at most four, and takes time in the square of a run of
// accents. So it gets no more than is needed to tell that a name is too long.
std::u32string plainCharacters(const QString& name) {
    constexpr std::size_t enough = 4 * maxNameLength + 1;
    const auto start = plainText(name).toStdU32String().substr(0, enough);
    return QString::fromStdU32String(start)
        .normalized(QString::NormalizationForm_C)
        .toStdU32String();
}

QString emptyIfInvisible(const QString& name) {
    // Spaces, accents and formatting, and the fillers that Unicode counts as letters or symbols.
    static const QRegularExpression visible{
        uR"([^\p{Z}\p{M}\p{Cf}\x{115F}\x{1160}\x{2800}\x{3164}\x{FFA0}])"_s};
    return name.contains(visible) ? name.trimmed() : QString{};
}

} // namespace

Refusable<QString> checkedName(const QString& name) {
    const auto characters = plainCharacters(name);
    if (characters.size() > maxNameLength) {
        return std::unexpected(TableError::NameTooLong);
    }
    return emptyIfInvisible(QString::fromStdU32String(characters));
}

QString fittedName(const QString& name) {
    return emptyIfInvisible(
        QString::fromStdU32String(plainCharacters(name).substr(0, maxNameLength)));
}

} // namespace gato
