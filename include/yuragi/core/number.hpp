// Parameter types that take any arithmetic type in braces, where C++ would refuse to narrow.
#pragma once
#include "bits.hpp"

YURAGI_BEGIN

template <class T>
concept arithmetic = std::is_arithmetic_v<std::remove_cvref_t<T>>;

/// A double that any arithmetic type initialises, so that `{.octaves = n}` compiles for an `int n`.
struct number {
    double value = 0;

    constexpr number() = default;
    template <arithmetic T>
    YURAGI_HOST_DEVICE constexpr number(T x) : value(static_cast<double>(x)) {}
    YURAGI_HOST_DEVICE constexpr operator double() const { return value; }
};

template <class T>
struct vector_traits;  // field/vector.hpp

/// One to four numbers, x first: `{dx, dy}`. Each function says what the omitted axes read.
struct axis_list {
    double values[4] = {};
    int count = 0;

    constexpr axis_list() = default;
    constexpr axis_list(number a) : values{a}, count(1) {}
    constexpr axis_list(number a, number b) : values{a, b}, count(2) {}
    constexpr axis_list(number a, number b, number c) : values{a, b, c}, count(3) {}
    constexpr axis_list(number a, number b, number c, number d) : values{a, b, c, d}, count(4) {}
    /// From an array, or the user's own vector type.
    template <class Vector>
        requires(vector_traits<Vector>::dimensions >= 1 && vector_traits<Vector>::dimensions <= 4)
    axis_list(const Vector& v) : count(vector_traits<Vector>::dimensions) {
        for (int a = 0; a < count; ++a) values[a] = vector_traits<Vector>::get(v, a);
    }

    YURAGI_HOST_DEVICE constexpr double operator[](int axis) const { return values[axis]; }
};

/// Exactly N values, indexed by axis. A shorter list does not compile.
template <class T, int N>
struct per_axis {
    T values[std::size_t{N}] = {};

    constexpr per_axis() = default;
    template <arithmetic... Values>
        requires(sizeof...(Values) == N &&
                 (std::is_floating_point_v<T> || (std::is_integral_v<Values> && ...)))
    YURAGI_HOST_DEVICE constexpr per_axis(Values... each) : values{convert(each)...} {}

    static constexpr per_axis all(T value) {
        per_axis result;
        for (T& each : result.values) each = value;
        return result;
    }

    template <class Index>
    YURAGI_HOST_DEVICE constexpr T& operator[](Index axis) {
        return values[axis];
    }
    template <class Index>
    YURAGI_HOST_DEVICE constexpr const T& operator[](Index axis) const {
        return values[axis];
    }
    static constexpr std::size_t size() { return std::size_t{N}; }
    constexpr T* begin() { return values; }
    constexpr T* end() { return values + N; }
    constexpr const T* begin() const { return values; }
    constexpr const T* end() const { return values + N; }
    friend constexpr bool operator==(const per_axis&, const per_axis&) = default;

  private:
    // A count too large for an int becomes -1, which is refused, and not some smaller count.
    template <class From>
    YURAGI_HOST_DEVICE static constexpr T convert(From value) {
        if constexpr (std::is_same_v<T, int> && sizeof(From) > sizeof(int)) {
            if (static_cast<From>(static_cast<int>(value)) != value) return -1;
        }
        return static_cast<T>(value);
    }
};

namespace detail {

constexpr bool all_finite(const axis_list& list) {
    return is_finite(list[0]) && is_finite(list[1]) && is_finite(list[2]) && is_finite(list[3]);
}

/// Whether a number stays finite as a float.
constexpr bool fits_float(double x) { return is_finite(x) && absolute(x) < 0x1.ffffffp127; }

/// A fixed array for device code, where std::array's members cannot be called.
template <class T, int N>
struct vec {
    T at[std::size_t{N > 0 ? N : 1}];

    YURAGI_INLINE constexpr T& operator[](int i) { return at[i]; }
    YURAGI_INLINE constexpr const T& operator[](int i) const { return at[i]; }
};

}  // namespace detail
YURAGI_END
