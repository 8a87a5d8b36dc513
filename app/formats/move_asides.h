#pragma once

#include <QHash>
#include <QString>

#include <vector>

namespace gato {

/// What stands among written moves, and is none.
struct Aside {
    enum class Kind {
        Remark,    ///< In braces.
        Variation, ///< Its opening parenthesis.
        VariationEnd,
        Turn,   ///< One that places nothing, in Swap2: `black`, `white`, `swap` or `--`.
        Result, ///< `1-0`, `0-1`, `1/2-1/2`, or who resigns.
    };

    Kind kind;
    qsizetype at; ///< In the text.
    QString text = {};
};

/// A text, taken apart.
struct SortedText {
    QString moves; ///< With spaces in place of all else, so that places and lines stay as they are.
    std::vector<Aside> asides;
    QHash<QString, QString> tags; ///< Such as `[Black "Ana"]`, by their names in lower case.
};

SortedText sortOut(const QString& text);

} // namespace gato
