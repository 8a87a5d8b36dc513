#pragma once

#include <QIODevice>
#include <QStringList>
#include <QTextStream>

#include <memory>
#include <optional>

namespace gato::cli {

/// Standard input, a line at a time.
class LineInput {
public:
    static constexpr qsizetype maxLength = 65536;

    LineInput();

    /// Waits for a line, and no longer. There is none at the end of input. A line of more than
    /// maxLength characters is cut, to one more than that.
    std::optional<QString> next();

private:
    std::unique_ptr<QIODevice> device_;
    QTextStream stream_;
    QStringList waiting_;
};

} // namespace gato::cli
