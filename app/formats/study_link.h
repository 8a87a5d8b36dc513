#pragma once

#include "formats/game_file.h"

#include <QList>

// A study as the fields of an address, which docs/page.md describes.
namespace gato {

/// Web servers refuse addresses of about 8,000 characters.
inline constexpr qsizetype maxStudyLinkLength = 7000;

// In place of a study, an address may name one that is stored.
inline constexpr QLatin1StringView snapshotField{"s"}; ///< As it was when its link was made.
inline constexpr QLatin1StringView keptField{"kept"};  ///< One's own, by its place.

struct LinkedStudy {
    GameFile file;
    std::vector<Cell> shown; ///< The moves on the board. They are in the file's tree.
};

using LinkFields = QList<std::pair<QString, QString>>;

/// `shown` are the moves on the board.
LinkFields studyFields(const Record& record, const std::vector<Cell>& shown);
FileResult<LinkedStudy> parseStudyFields(const RuleWishes::FieldReader& field);

QString queryOf(const LinkFields& fields);
/// Reads the fields of an address's query.
RuleWishes::FieldReader fieldsInQuery(QString query);

/// `page`, with `fields` as its query.
QString addressOf(const QString& page, const LinkFields& fields);
/// The relative address of a study of `game` alone.
QString studyLinkTo(const Game& game);

} // namespace gato
