// Seeded random numbers that are the same under every standard library, so that a failure can be replayed.
#pragma once
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <random>

namespace support {

class dice {
  public:
    explicit dice(std::uint64_t seed) : engine(seed) {}

    std::uint64_t bits() { return engine(); }
    /// 0 to count - 1.
    int below(int count) { return static_cast<int>(engine() % static_cast<std::uint64_t>(count)); }
    bool one_in(int count) { return below(count) == 0; }
    double between(double lo, double hi) {
        return lo + (hi - lo) * (static_cast<double>(engine() >> 11U) * 0x1p-53);
    }
    /// Of either sign, with a size spread evenly over the powers of two from 2^lo to 2^hi.
    double sized(int lo, int hi) {
        const double mantissa = between(1, 2);
        const double size = std::ldexp(mantissa, lo + below(hi - lo));
        return one_in(2) ? -size : size;
    }
    template <class T>
    T pick(std::initializer_list<T> choices) {
        return choices.begin()[below(static_cast<int>(choices.size()))];
    }

  private:
    std::mt19937_64 engine;
};

}  // namespace support
