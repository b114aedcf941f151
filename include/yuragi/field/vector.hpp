// Users' own vector types as positions.
#pragma once
#include <utility>

#include "../core/number.hpp"

YURAGI_BEGIN
namespace detail {

template <class T>
constexpr int named_members() {
    if constexpr (requires(const T& v) { number(v.x), number(v.y); }) {
        if constexpr (requires(const T& v) { number(v.z), number(v.w); }) return 4;
        return requires(const T& v) { number(v.z); } ? 3 : 2;
    } else if constexpr (requires(const T& v) { number(v.X), number(v.Y); }) {
        if constexpr (requires(const T& v) { number(v.Z), number(v.W); }) return 4;
        return requires(const T& v) { number(v.Z); } ? 3 : 2;
    }
    return 0;
}

// NOLINTBEGIN(modernize-type-traits): tuple_size_v is a hard error for any other type
template <class T>
concept has_tuple_size = requires { std::tuple_size<T>::value; };
// NOLINTEND(modernize-type-traits)

template <class T>
constexpr int indexed_members() {
    if constexpr (!requires(const T& v) { number(v[0]); }) {
        return 0;
    } else if constexpr (has_tuple_size<T>) {
        return static_cast<int>(std::tuple_size_v<T>);
    } else if constexpr (requires { std::integral_constant<std::size_t, T::size()>{}; }) {
        return static_cast<int>(T::size());
    } else {
        return static_cast<int>(std::extent_v<T>);
    }
}

}  // namespace detail

/// How to read a vector type. As it is, it reads members x, y, z, w or X, Y, Z, W, and arrays of fixed size.
/// Specialise it for any other type, or for one whose fourth member is padding.
template <class T>
struct vector_traits {
    static constexpr int dimensions =
        detail::named_members<T>() != 0 ? detail::named_members<T>() : detail::indexed_members<T>();

    YURAGI_INLINE static double get(const T& v, int axis) {
        if constexpr (requires { number(v.x), number(v.y); }) {
            if constexpr (dimensions > 3) {
                if (axis == 3) return number(v.w);
            }
            if constexpr (dimensions > 2) {
                if (axis == 2) return number(v.z);
            }
            return axis == 0 ? number(v.x) : number(v.y);
        } else if constexpr (requires { number(v.X), number(v.Y); }) {
            if constexpr (dimensions > 3) {
                if (axis == 3) return number(v.W);
            }
            if constexpr (dimensions > 2) {
                if (axis == 2) return number(v.Z);
            }
            return axis == 0 ? number(v.X) : number(v.Y);
        } else {
            return number(v[static_cast<std::size_t>(axis)]);
        }
    }
};

/// A position of 1 to 4 coordinates in a type of the user's.
template <class T>
concept vector_type = vector_traits<T>::dimensions >= 1 && vector_traits<T>::dimensions <= 4;

YURAGI_END
