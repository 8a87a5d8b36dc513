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

struct Document {
    /// Of its first game, as they are written. So the main line is the run at their start.
    std::vector<Node> nodes;
    bool hasMoreGames = false;
};

FileResult<Document> parse(const QString& text);

/// `text` as a property's value, in its brackets.
QString quoted(QString text);

} // namespace gato::sgf
