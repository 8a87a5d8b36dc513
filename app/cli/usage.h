#pragma once

#include <QString>

#include <optional>

namespace gato {
class Wording;
}

// The program's commands, and what its help says of them.
namespace gato::cli {

enum class Verb { Play, Show, Suggest, Solve, Analyse, Review, Puzzle };

std::optional<Verb> parseVerb(const QString& word);
QString unknownVerb(const Wording& words, const QString& word);

QString purposeOf(const Wording& words, Verb verb);
/// Examples; for Play, which is the default, also the other commands.
QString footerOf(const Wording& words, Verb verb);

} // namespace gato::cli
