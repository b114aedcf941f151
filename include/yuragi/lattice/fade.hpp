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

/// Weights are found at a sixth of their size, which saves the quintic a multiplication. A noise's scale
/// makes up for it, once for each axis.
inline constexpr float weight_shortfall = 6;

/// A sixth of the fade at t = u + 1/2 is `half + u * ((a * u^2 + b) * u^2 + c)`. About its centre the curve
/// is odd, and loses ten times less to rounding. Both curves take this form, so that a kernel has no branch
/// for them.
template <class Real>
struct fade_terms {
    Real a, b, c;
    Real half;  ///< 1/12, rounded as the polynomial rounds at t = 0, so that the fade is exactly 0 there

    YURAGI_INLINE static constexpr fade_terms of(fade curve) {
        constexpr fade_terms quintic = with(1, Real{-5} / 6, Real{5} / 16);
        constexpr fade_terms cubic = with(0, Real{-1} / 3, Real{1} / 4);
        return curve == fade::cubic ? cubic : quintic;
    }
    YURAGI_INLINE static constexpr fade_terms with(Real a, Real b, Real c) {
        return {a, b, c, ((a / 4 + b) / 4 + c) / 2};
    }
};

/// `gain`, if there is one, scales the weights.
template <class Real, class F>
YURAGI_INLINE constexpr weights<F> weigh(const fade_terms<Real>& curve, const F& t, bool has_gain,
                                         const F& gain) {
    const F u = t - F(0.5F);
    const F square = u * u;
    const F swing =
        (has_gain ? u * gain : u) * (exact_mul_add(square, F(curve.a), F(curve.b)) * square + curve.c);
    const F half = has_gain ? gain * curve.half : F(curve.half);
    const F lower = half - swing;
    const F upper = half + swing;
    return {lower, upper, lower * t, upper * (t - F(1.0F))};
}
template <class Real, class F>
YURAGI_INLINE constexpr weights<F> weigh(fade curve, const F& t, bool has_gain, const F& gain) {
    return weigh(fade_terms<Real>::of(curve), t, has_gain, gain);
}

/// The derivatives of the weights with respect to t, times `gain`.
template <class F>
YURAGI_INLINE weights<F> weigh_derivative(fade curve, const F& t, const F& gain) {
    const weights<F> plain = weigh<float>(curve, t, true, gain);
    const F bump = t * (F(1.0F) - t);
    const F rate = (curve == fade::cubic ? bump : bump * bump * 5.0F) * gain;
    return {-rate, rate, plain.lower - rate * t, plain.upper + rate * (t - 1.0F)};
}

}  // namespace detail
YURAGI_END
