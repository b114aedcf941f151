// What the patterns share. A pattern's picture is the unit square, with y upward; a third coordinate is time,
// in seconds. Each is a template over its noise, so that it costs nothing to compile until it is called.
#pragma once
#include "../combine/arithmetic.hpp"
#include "../combine/coordinates.hpp"
#include "../combine/domain.hpp"
#include "../combine/octaves.hpp"
#include "../combine/warp.hpp"
#include "../noise/perlin.hpp"

YURAGI_BEGIN
namespace detail::pattern {

constexpr bool within(number value, double lo, double hi) {
    return is_finite(value.value) && value >= lo && value <= hi;
}

/// A product that no compiler flag can fuse or reorder.
inline double times(double a, double b) { return (f64(a) * b).v; }

template <class Options>
octave_options octaves_of(const Options& o) {
    return {.octaves = o.octaves, .lacunarity = o.lacunarity, .persistence = o.persistence};
}

/// What is wrong with the options that several patterns have, or else `own`.
template <class Options>
problem shared_problem(const Options& o, problem own = nullptr) {
    if (!within(o.scale, 1e-12, 1e12)) return "scale must be within 1e-12..1e12";
    if (const problem found = problem_with(octaves_of(o))) return found;
    if (!within(o.contrast, 0, 1e6)) return "contrast must be within 0..1e6";
    if constexpr (requires { o.distortion; }) {
        if (!within(o.distortion, 0, 1e6)) return "distortion must be within 0..1e6";
    }
    if constexpr (requires { o.speed; }) {
        if (!within(o.speed, -1e12, 1e12)) return "speed must be within -1e12..1e12";
    }
    if constexpr (requires { o.stretch; }) {
        if (!within(o.stretch, 1e-6, 1e6)) return "stretch must be within 1e-6..1e6";
    }
    if constexpr (requires { o.grain; }) {
        if (!within(o.grain, 0, 1)) return "grain must be within 0..1";
    }
    return own;
}

/// The frequency of time. `frequency` refuses 0, so a stopped clock is one too slow to change any value.
inline double clock_rate(number speed, double per_second) {
    return absolute(speed.value) < 1e-30 ? 1e-30 : times(speed, per_second);
}

/// `value` as an expression that depends on F, so that what is built from it waits for F to be known.
template <class F, class T>
constexpr T deferred(const T& value) {
    return value;
}

/// A part of the noise that is unrelated to the part about the origin, and off its lattice points.
template <field Noise>
auto layer(const Noise& noise, int which) {
    return translate(noise, {times(which, 1031.37), times(which, -677.71), times(which, 413.29)});
}

/// `middle + f * gain`, kept within [0, 1].
template <field F>
auto to_unit(const F& f, number middle, number gain) {
    return clamp(f * gain + middle, 0, 1);
}

/// Samples f at (x, y - time, time). An offset is a float and time is a double, so time goes in as three
/// floats, each what those before it rounded off. Their sum is exact.
template <field F>
auto rising(const F& f) {
    const auto coarse = -deferred<F>(z);
    const auto fine = warp(coarse, 0, 0, coarse);
    const auto finest = warp(fine, 0, 0, coarse);
    return warp(warp(warp(f, 0, finest), 0, fine), 0, coarse);
}

/// A rounded sawtooth, within about [-1.3, 1.3], from `sine(k)`, the sine of k times its phase. It rises
/// steeply at phase 0 and then falls slowly.
template <class Sine>
auto sawtooth(const Sine& sine) {
    return sine(1) + sine(2) * 0.42 + sine(3) * 0.2 + sine(4) * 0.08;
}

/// Moves f's origin to the centre of the picture.
template <field F>
auto centred(const F& f) {
    return translate(f, {-0.5, -0.5});
}

}  // namespace detail::pattern
YURAGI_END
