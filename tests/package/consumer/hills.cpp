// Prints the bits of the last sample of a small grid.
#if defined(SINGLE_HEADER)
#include "yuragi.hpp"
#elif defined(FROM_RECIPE)
#include <yuragi/recipe.hpp>
#else
#include <yuragi/yuragi.hpp>
#endif

#include <bit>
#include <cstdio>

int main() {
#if defined(FROM_RECIPE)
    const yuragi::any_field hills = yuragi::parse("fbm(perlin(42))").field;
#else
    const auto hills = yuragi::fbm(yuragi::perlin(42));
#endif
    float values[16];
    yuragi::fill(hills, yuragi::grid<2>{.size = {4, 4}, .step = {0.25, 0.5}}, values);
    std::printf("0x%08x\n", std::bit_cast<unsigned>(values[15]));
}
