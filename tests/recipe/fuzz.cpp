// The libFuzzer target. `fuzz` beside this file builds and runs it.
#include <cstdio>
#include <cstdlib>

#include "properties.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string found = properties::broken({reinterpret_cast<const char*>(data), size}, 400);
    if (!found.empty()) {
        static_cast<void>(std::fprintf(stderr, "%s\n", found.c_str()));
        std::abort();
    }
    return 0;
}
