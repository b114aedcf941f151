// Analytic gradients, and the normals and curls that follow from them.
#pragma once
#include "fill.hpp"
#include "sample.hpp"

YURAGI_BEGIN

/// A field's value, with the bits that it has alone, and its derivative along each axis.
template <int N>
struct sloped_value {
    float value = 0;
    per_axis<float, N> slope = {};
};

/// One output for the slope along each axis: `{dx, dy}`.
template <int N>
struct slope_outputs {
    output axis[std::size_t{N}];

    template <class... Outputs>
        requires(sizeof...(Outputs) == N && (std::is_convertible_v<Outputs, output> && ...))
    constexpr slope_outputs(Outputs&&... each) : axis{static_cast<Outputs&&>(each)...} {}

    /// From an array of N outputs or spans.
    template <detail::has_tuple_size Array>
        requires(std::tuple_size_v<Array> == N && std::is_convertible_v<typename Array::value_type, output>)
    constexpr slope_outputs(const Array& all) {
        for (std::size_t a = 0; a < std::size_t{N}; ++a) axis[a] = all[a];
    }
};

namespace detail {

template <int N>
vec<output, N + 1> channels_of(const output& values, const slope_outputs<N>& slopes) {
    vec<output, N + 1> all{{values}};
    for (int a = 0; a < N; ++a) all[a + 1] = slopes.axis[a];
    return all;
}

template <field F, int N>
void sample_slopes(const F& f, const point_readers<N>& axes, const output& values,
                   const slope_outputs<N>& slopes, isa set) {
    sample_runs<true>(f, axes, channels_of(values, slopes).at, set);
}

}  // namespace detail

/// `fill`, with the slope along each axis as well.
template <int N, field_of<N> F>
void fill_gradient(const F& f, const grid<N>& g, output values, std::type_identity_t<slope_outputs<N>> slopes,
                   sampling_options options = {}) {
    auto outs = detail::channels_of(values, slopes);
    for (output& out : outs.at) detail::refuse(detail::fit(out, g));
    detail::fill_tiles<true>(f, g, outs.at, options.isa);
}

/// `sample`, with the slope along each axis as well.
template <field_of<1> F, coordinate_range X>
void sample_gradient(const F& f, const X& xs, output values, slope_outputs<1> slopes,
                     sampling_options options = {}) {
    detail::sample_slopes(f, detail::readers_of(xs), values, slopes, options.isa);
}
template <field_of<2> F, coordinate_range X, coordinate_range Y>
void sample_gradient(const F& f, const X& xs, const Y& ys, output values, slope_outputs<2> slopes,
                     sampling_options options = {}) {
    detail::sample_slopes(f, detail::readers_of(xs, ys), values, slopes, options.isa);
}
template <field_of<3> F, coordinate_range X, coordinate_range Y, coordinate_range Z>
void sample_gradient(const F& f, const X& xs, const Y& ys, const Z& zs, output values,
                     slope_outputs<3> slopes, sampling_options options = {}) {
    detail::sample_slopes(f, detail::readers_of(xs, ys, zs), values, slopes, options.isa);
}
template <field_of<4> F, coordinate_range X, coordinate_range Y, coordinate_range Z, coordinate_range W>
void sample_gradient(const F& f, const X& xs, const Y& ys, const Z& zs, const W& ws, output values,
                     slope_outputs<4> slopes, sampling_options options = {}) {
    detail::sample_slopes(f, detail::readers_of(xs, ys, zs, ws), values, slopes, options.isa);
}
template <vector_range Points, field_of<detail::dimensions_of<Points>> F>
void sample_gradient(const F& f, const Points& points, output values,
                     std::type_identity_t<slope_outputs<detail::dimensions_of<Points>>> slopes,
                     sampling_options options = {}) {
    detail::sample_slopes(f, detail::readers_of(points), values, slopes, options.isa);
}

/// The value and slopes at one position, with the bits that a batch or a grid gives there.
template <vector_type Vector, field_of<vector_traits<Vector>::dimensions> F>
auto gradient(const F& f, const Vector& position) {
    constexpr int count = vector_traits<Vector>::dimensions;
    sloped_value<count> found;
    output outs[std::size_t{count + 1}] = {{&found.value, 1}};
    for (int a = 0; a < count; ++a) outs[a + 1] = {&found.slope[a], 1};
    const std::span<const Vector, 1> one(&position, 1);
    detail::sample_runs<true>(f, detail::readers_of(one), outs, isa::scalar);
    return found;
}
template <arithmetic... Coordinates, field_of<sizeof...(Coordinates)> F>
sloped_value<sizeof...(Coordinates)> gradient(const F& f, Coordinates... position) {
    return gradient(f, per_axis<double, sizeof...(Coordinates)>(position...));
}

namespace detail {

/// Scales to length 1; a zero vector becomes +y.
inline per_axis<float, 3> unit_vector(float along_x, float along_y, float along_z) {
    const f64 a = widen(along_x);
    const f64 b = widen(along_y);
    const f64 c = widen(along_z);
    const f64 length = sqrt(a * a + b * b + c * c);
    if (length.v == 0) return {0, 1, 0};
    return {narrow(a / length).v, narrow(b / length).v, narrow(c / length).v};
}

}  // namespace detail

/// The unit normal of a heightmap h(x, z), as (x, y, z) with y up.
inline per_axis<float, 3> normal(const sloped_value<2>& height) {
    return detail::unit_vector(-height.slope[0], 1, -height.slope[1]);
}

/// The unit normal of a density that is positive inside: it points out of the solid. Where it is flat, +y.
inline per_axis<float, 3> normal(const sloped_value<3>& density) {
    return detail::unit_vector(-density.slope[0], -density.slope[1], -density.slope[2]);
}

/// The curl of a 2D potential, (df/dy, -df/dx): a flow that neither gathers nor spreads.
inline per_axis<float, 2> curl(const sloped_value<2>& potential) {
    return {potential.slope[1], -potential.slope[0]};
}

/// The curl of a 3D potential, from the gradients of its three components.
inline per_axis<float, 3> curl(const sloped_value<3>& a, const sloped_value<3>& b, const sloped_value<3>& c) {
    return {c.slope[1] - b.slope[2], a.slope[2] - c.slope[0], b.slope[0] - a.slope[1]};
}

template <field_of<2> F>
per_axis<float, 2> curl(const F& potential, number at_x, number at_y) {
    return curl(gradient(potential, at_x.value, at_y.value));
}

template <field_of<3> A, field_of<3> B, field_of<3> C>
per_axis<float, 3> curl(const A& a, const B& b, const C& c, number at_x, number at_y, number at_z) {
    const per_axis<double, 3> p(at_x.value, at_y.value, at_z.value);
    return curl(gradient(a, p), gradient(b, p), gradient(c, p));
}

namespace detail {

/// A field with every source reseeded, as an octave would have it.
template <field F>
struct reseeded : node<reseeded<F>, F::dimensions> {
    const F& child;
    u32 variant;

    template <class At>
    typename At::value_type evaluate(const At& at, context c) const {
        c.variant = variant;
        return child.evaluate(at, c);
    }
};

}  // namespace detail

/// The same from one field: the three components are that field and two reseeded copies of it.
template <field_of<3> F>
per_axis<float, 3> curl(const F& potential, number at_x, number at_y, number at_z) {
    using copy = detail::reseeded<F>;
    return curl(copy{{}, potential, 0}, copy{{}, potential, 0x6A09E667U}, copy{{}, potential, 0xBB67AE85U},
                at_x, at_y, at_z);
}

/// The same at a position in the user's own vector type.
template <vector_type Vector, field_of<vector_traits<Vector>::dimensions> F>
    requires(vector_traits<Vector>::dimensions == 2 || vector_traits<Vector>::dimensions == 3)
auto curl(const F& potential, const Vector& position) {
    const auto along = [&position](int axis) { return vector_traits<Vector>::get(position, axis); };
    if constexpr (vector_traits<Vector>::dimensions == 2) {
        return curl(potential, along(0), along(1));
    } else {
        return curl(potential, along(0), along(1), along(2));
    }
}

YURAGI_END
