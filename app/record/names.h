#pragma once

#include "record/refusal.h"

#include <QString>

namespace gato {

inline constexpr int maxNameLength = 24;

/// `name` on one line and without control characters, or empty if nothing of it can be seen;
/// refused if it is too long.
Refusable<QString> checkedName(const QString& name);
/// As checkedName(), but cut to fit: for a name that comes with a file, where nobody can be asked.
QString fittedName(const QString& name);

/// Whether both are what one person would be called: letter case doesn't count.
inline bool isSameName(const QString& a, const QString& b) {
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

} // namespace gato
