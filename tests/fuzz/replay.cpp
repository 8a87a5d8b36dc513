// Stands in for libFuzzer in an ordinary build: runs the target once on each file named.

#include "target.h"

#include <fstream>
#include <span>
#include <vector>

int main(int argc, char* argv[]) {
    gato::fuzz::require(argc > 1, "there is a file to replay");
    for (const char* path : std::span{argv + 1, argv + argc}) {
        std::puts(path);
        std::ifstream file{path, std::ios::binary};
        gato::fuzz::require(file.is_open(), "the file can be read");
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>{file}, {});
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
}
