#pragma once

#include <vector>

namespace gato::test {

/// A block of C++ in the guide.
struct Snippet {
    int line;           ///< Where it starts.
    void (*run)();      ///< The block, compiled.
    const char* output; ///< What the guide says that it prints.
};

/// Defined in the file that extract_snippets.cmake writes.
std::vector<Snippet> guideSnippets();

} // namespace gato::test
