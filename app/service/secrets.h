#pragma once

#include <QByteArray>
#include <QString>

// Tokens and table ids, none of which can be guessed.
namespace gato::service {

QByteArray newToken();
/// Whether `text` has the form of a token, and so can't be a short one that somebody chose.
bool isToken(const QByteArray& text);
/// What a table keeps in place of a token.
QByteArray keyOf(const QByteArray& token);

QString newTableId();
/// Stands for a table in an address that may be sent on. Only those who know the id can match it.
QString tagOfTable(const QString& id);
/// The id of the table that belongs to the browser with this cookie. It gives nothing of it away.
QString ownTableId(const QByteArray& token);

} // namespace gato::service
