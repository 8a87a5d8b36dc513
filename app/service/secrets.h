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

/// For a short link, or one that goes on as a person: 128 bits, in hexadecimal.
QString newSecret();
/// The first that `text` holds, which may be a whole link; empty if it holds none.
QString secretIn(const QString& text);
/// Stands for a table in an address that may be sent on. Only those who know the id can match it.
QString tagOfTable(const QString& id);
/// The id that a browser's own table has if it was made with version 2 of the database, or earlier.
QString derivedTableId(const QByteArray& token);

} // namespace gato::service
