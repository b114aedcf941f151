// Aurora: light where turbulence is near 0.
#pragma once
#include "parts.hpp"

YURAGI_BEGIN

struct aurora_options {
    number scale = 2;    ///< cells of the first octave across the picture
    number octaves = 5;  ///< this and the next two are those of `octave_options`
    number persistence = 0.45;
    number lacunarity = 2.2;
    number contrast = 1;  ///< more gives thinner ribbons; 0 is an even light
    number speed = 1;     ///< multiplies time; 0 stops it
    number rays = 0.5;    ///< the strength of the upright streaks, 0 to 1
};

namespace detail {
inline problem problem_with(const aurora_options& o) {
    return pattern::shared_problem(o, pattern::within(o.rays, 0, 1) ? nullptr : "rays must be within 0..1");
}
}  // namespace detail

/// Brightness within [0, 1], at (x, y) or (x, y, time): ribbons that wind across the sky.
template <field Noise>
auto aurora(const Noise& noise, const aurora_options& options = {}) {
    using namespace detail::pattern;
    detail::refuse(detail::problem_with(options));
    const auto folds = frequency(turbulence(noise, octaves_of(options)), {0.7, 1.2});
    const auto streaks =
        frequency(fbm(layer(noise, 1), {.octaves = 3, .persistence = 0.6}), {14, 0.5, 4}) * options.rays;
    const auto hem = to_unit(folds, 1.25, times(options.contrast, -5));
    // A wider and dimmer copy hangs above each ribbon, and shows the rays most.
    const auto veil = translate(to_unit(folds, 1.1, times(options.contrast, -3.2)), {0, -0.16});
    const auto light = clamp(hem * (streaks * 0.6 + 0.55) + veil * (streaks * 0.9 + 0.45), 0, 1);
    return frequency(light, {options.scale, options.scale, clock_rate(options.speed, 0.1)});
}

/// The same from Perlin noise.
template <fade Curve = fade::quintic>
auto aurora(std::uint64_t seed, const aurora_options& options = {}) {
    return aurora(perlin<Curve>(seed), options);
}

YURAGI_END
