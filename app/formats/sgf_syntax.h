#pragma once

#include "formats/game_file.h"

// The Smart Game Format as mere structure: a tree of nodes with properties.
namespace gato::sgf {

inline constexpr std::size_t maxDepth = 1000;

struct Property {
    QString name;
    QStringList values;
};

struct Node {
    /// The first value of the property called `name`, without spaces round it.
    [[nodiscard]] std::optional<QString> value(QStringView name) const;

    int parent = MoveTree::root;
    int line = 0;
    std::vector<Property> properties = {};
};

/// Where each game of `text` starts; there must be one. It looks no further into them.
std::vector<qsizetype> startsOfGames(const QString& text);

/// Of the first game, as they are written. So the main line is the run at their start.
FileResult<std::vector<Node>> parse(const QString& text);

/// Whether a property follows a letter beyond ASCII, with no `]` between them.
bool lacksBrackets(const QString& text);
/// For text that did not decode. In Shift-JIS and GBK, a letter's second byte can be `]` or `\`.
QString withoutStraySigns(QString text);

/// `text` as a property's value, in its brackets.
QString quoted(QString text);

} // namespace gato::sgf
