#pragma once

#include <QStringView>

#include <array>

namespace gato {

/// Each has a file in resources/translations. The first is for those who speak none of them.
inline constexpr auto spokenLanguages = std::to_array<QStringView>({u"en", u"es"});

} // namespace gato
