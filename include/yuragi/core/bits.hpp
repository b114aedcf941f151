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
/// it with the next one, reorder the two, or assume that it is finite. Under different tags, not even two
/// copies of one value look equal.
template <int Tag = 0, class T>
YURAGI_INLINE void hide([[maybe_unused]] T& value) {
#if YURAGI_GNU && !defined(__CUDA_ARCH__)
    if constexpr (std::is_integral_v<T>) {  // NOLINT(bugprone-branch-clone): it does not read asm
        asm("" : "+r"(value) : "n"(Tag));
    } else {
#if YURAGI_X86
        asm("" : "+x"(value) : "n"(Tag));
#elif defined(__aarch64__)
        asm("" : "+w"(value) : "n"(Tag));
#elif defined(__wasm__)
        asm("" : "+r"(value) : "n"(Tag));
#else
        asm("" : "+m"(value) : "n"(Tag));
#endif
    }
#endif
}

template <int Tag = 0, class T>
YURAGI_INLINE constexpr T hidden(T value) {
    if (!__builtin_is_constant_evaluated()) hide<Tag>(value);
    return value;
}

// Operand number `place` of an operation. Hiding it keeps -ffast-math from rewriting x + 0, x * 0 and x - x.
#if YURAGI_FAST_MATH
#define YURAGI_SCALAR_OPERAND(place, value) hidden<place>(value)
#else
#define YURAGI_SCALAR_OPERAND(place, value) (value)
#endif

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
// Under -ffast-math, Clang warns about every call of a function that is named just `infinity`.
YURAGI_INLINE constexpr float float_infinity() { return bit_cast<float>(hidden(infinity_bits)); }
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
