// The fade curves, and the weights that one axis gives to the two walls of a cell.
#pragma once
#include "../core/scalar.hpp"

YURAGI_BEGIN

/// How a lattice noise blends across a cell.
enum class fade : std::uint8_t {
    quintic,  ///< 6t^5 - 15t^4 + 10t^3: smooth under lighting
    cubic,    ///< 3t^2 - 2t^3: its curvature jumps at cell walls, which shows as creases
};

namespace detail {

constexpr const char* name_of(fade curve) { return curve == fade::cubic ? "cubic" : "quintic"; }

/// A cell's value is linear in each axis's weights. So scaling them scales it, and replacing them by their
/// derivatives gives its slope along that axis.
template <class F>
struct weights {
    F lower, upper;  ///< of the values on the two walls
    F lower_slope,
        upper_slope;  ///< of the gradient components there: the same, times the offset from the wall
};

/// The fade minus 1/2, at t = u + 1/2. About its centre it is odd, and loses ten times less to rounding.
template <class Real, class F>
YURAGI_INLINE constexpr F centred_fade(fade curve, const F& u) {
    const F square = u * u;
    if (curve == fade::cubic) return u * (F(Real{1.5}) - (square + square));
    return u * ((square * Real{6} - Real{5}) * square + Real{1.875});
}

/// `gain`, if there is one, scales the weights.
template <class Real, class F>
YURAGI_INLINE constexpr weights<F> weigh(fade curve, const F& t, bool has_gain, const F& gain) {
    const F half(Real{0.5});
    const F swing = centred_fade<Real>(curve, t - half);
    F lower = half - swing;
    F upper = half + swing;
    if (has_gain) {
        lower = lower * gain;
        upper = upper * gain;
    }
    return {lower, upper, lower * t, upper * (t - Real{1})};
}

/// The derivatives of the weights with respect to t, times `gain`.
template <class F>
YURAGI_INLINE weights<F> weigh_derivative(fade curve, const F& t, const F& gain) {
    const weights<F> plain = weigh<float>(curve, t, true, gain);
    const F bump = t * (F(1.0F) - t);
    const F rate = (curve == fade::cubic ? bump * 6.0F : bump * bump * 30.0F) * gain;
    return {-rate, rate, plain.lower - rate * t, plain.upper + rate * (t - 1.0F)};
}

}  // namespace detail
YURAGI_END
