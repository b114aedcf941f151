// A program that only takes single samples, whose compilation is timed.
#include <cstdio>
#include <yuragi/noise/perlin.hpp>

int main(int argc, char**) { std::printf("%f\n", yuragi::perlin(42)(0.3 * argc, 1.7, 2.9)); }
