// Floating-point values seen as integers. These tests hold under -ffast-math, where comparisons do not.
#pragma once
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "config.hpp"

YURAGI_BEGIN
namespace detail {

using u8 = std::uint8_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i32 = std::int32_t;
using i64 = std::int64_t;

template <class To, class From>
YURAGI_INLINE constexpr To bit_cast(const From& from) {
    return __builtin_bit_cast(To, from);
}

/// Hides a value from the optimiser, at no cost at run time. No flag can then fuse the operation that made
/// it with the next one, reorder the two, or assume that it is finite.
template <class T>
YURAGI_INLINE void hide([[maybe_unused]] T& value) {
#if defined(__GNUC__) && !defined(__CUDA_ARCH__)
#if defined(__wasm__)
    asm("" : "+r"(value));
#else
    if constexpr (std::is_integral_v<T>) {
        asm("" : "+r"(value));
    } else {
#if YURAGI_X86
        asm("" : "+x"(value));
#elif defined(__aarch64__)
        asm("" : "+w"(value));
#else
        asm("" : "+m"(value));
#endif
    }
#endif
#endif
}

template <class T>
YURAGI_INLINE constexpr T hidden(T value) {
    if (!__builtin_is_constant_evaluated()) hide(value);
    return value;
}

inline constexpr u32 sign_bit = 0x80000000U;
inline constexpr u32 infinity_bits = 0x7F800000U;
/// The one NaN that is ever output.
inline constexpr u32 nan_bits = 0x7FC00000U;

YURAGI_INLINE constexpr bool is_finite(double x) {
    return (hidden(bit_cast<u64>(x)) << 1U) < (0x7FFULL << 53U);
}
YURAGI_INLINE constexpr bool is_finite(float x) { return (hidden(bit_cast<u32>(x)) << 1U) < (0xFFU << 24U); }
YURAGI_INLINE constexpr bool is_nan(double x) { return (hidden(bit_cast<u64>(x)) << 1U) > (0x7FFULL << 53U); }
YURAGI_INLINE constexpr bool is_nan(float x) { return (hidden(bit_cast<u32>(x)) << 1U) > (0xFFU << 24U); }
YURAGI_INLINE constexpr float infinity() { return bit_cast<float>(hidden(infinity_bits)); }
YURAGI_INLINE constexpr float not_a_number() { return bit_cast<float>(hidden(nan_bits)); }

/// std::min, std::max and std::abs, for device code and without their headers.
template <class T>
YURAGI_INLINE constexpr T least(T a, T b) {
    return b < a ? b : a;
}
template <class T>
YURAGI_INLINE constexpr T most(T a, T b) {
    return a < b ? b : a;
}
template <class T>
YURAGI_INLINE constexpr T absolute(T a) {
    return a < 0 ? -a : a;
}

}  // namespace detail
YURAGI_END
