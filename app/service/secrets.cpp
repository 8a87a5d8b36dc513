#include "service/secrets.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <array>

namespace gato::service {
namespace {

constexpr int tokenBytes = 24;
constexpr int idBytes = 12;
constexpr int secretBytes = 16;

} // namespace

QByteArray newToken() {
    std::array<quint32, tokenBytes / sizeof(quint32)> words{};
    QRandomGenerator::system()->fillRange(words.data(), words.size());
    return QByteArray{reinterpret_cast<const char*>(words.data()), tokenBytes}.toHex();
}

bool isToken(const QByteArray& text) {
    return text.size() == 2 * tokenBytes && QByteArray::fromHex(text).toHex() == text;
}

// A token has too much entropy to be searched for, so a fast hash without salt is enough.
QByteArray keyOf(const QByteArray& token) {
    return QCryptographicHash::hash(token, QCryptographicHash::Sha256);
}

QString newTableId() {
    return QString::fromLatin1(newToken().left(2 * idBytes));
}

QString newSecret() {
    return QString::fromLatin1(newToken().left(2 * secretBytes));
}

QString secretIn(const QString& text) {
    static const QRegularExpression secret{
        QStringLiteral("\\b[0-9a-f]{%1}\\b").arg(2 * secretBytes)};
    return secret.match(text.toLower()).captured();
}

QString tagOfTable(const QString& id) {
    constexpr int tagBytes = 4;
    return QString::fromLatin1(keyOf(id.toUtf8()).left(tagBytes).toHex());
}

QString derivedTableId(const QByteArray& token) {
    return QString::fromLatin1(keyOf("table of " + token).left(idBytes).toHex());
}

} // namespace gato::service
