// The functions of recipes. This table drives the parser, the writers, and any help text or editor.
//
// Options are in the order of their C++ structs, and take their defaults from them.
#pragma once
#include "../yuragi.hpp"
#include "pattern_rows.hpp"

YURAGI_BEGIN
namespace detail::rows {

using kind = parameter_kind;
inline constexpr number_range any_size{1e-30, 1e30};

inline constexpr recipe_parameter seed = input("seed", "Picks the pattern", kind::seed);
inline constexpr recipe_parameter child = input("f", "The input");

inline constexpr recipe_parameter of_seed[] = {seed};
inline constexpr recipe_parameter of_lattice[] = {seed, fading};
inline constexpr recipe_parameter of_classic[] = {input("table", "The order of the corners", kind::table),
                                                  fading};
inline constexpr recipe_parameter of_permutation[] = {
    input("entries", "What to shuffle with, or the table itself", kind::seed_or_table)};

inline constexpr const char* cells[] = {"f1", "f2", "f2_minus_f1", "value", "edge"};
inline constexpr const char* metrics[] = {"euclidean", "manhattan", "chebyshev"};
inline constexpr recipe_parameter of_worley[] = {
    seed, choice("output", worley_options{}.output, "What is measured of the nearest points", "cell", cells),
    choice("metric", worley_options{}.metric, "How a distance is measured", "metric", metrics),
    setting("jitter", worley_options{}.jitter, "How far points stray from the centres of their cells", {0, 1},
            {0, 1})};

inline constexpr octave_options sum_defaults{};
inline constexpr recipe_parameter normalize =
    flag("normalize", sum_defaults.normalize, "Divides by the sum of the amplitudes");
inline constexpr recipe_parameter decorrelate =
    flag("decorrelate", sum_defaults.decorrelate, "Gives each octave its own seed and shift");

template <class Options, class... Extra>
constexpr vec<recipe_parameter, 6 + sizeof...(Extra)> of_octaves(const Options& o, const Extra&... extra) {
    return {{child, octaves(o.octaves), lacunarity(o.lacunarity), persistence(o.persistence), extra...,
             normalize, decorrelate}};
}
inline constexpr auto of_sum = of_octaves(sum_defaults);
inline constexpr auto of_multifractal =
    of_octaves(ridged_multifractal_options{},
               setting("offset", ridged_multifractal_options{}.offset, "The height of the crests", {0.5, 2},
                       {0.5, 1000}),
               setting("gain", ridged_multifractal_options{}.gain,
                       "How strongly a crest brings out the next octave", {0, 6}, {0, 1000}));
inline constexpr auto of_eroded = of_octaves(
    eroded_options{},
    setting("damping", eroded_options{}.damping, "How strongly slopes are smoothed", {0, 8}, {0, 1e12}));
inline constexpr recipe_parameter of_persistence_for[] = {
    amount("hurst", "1 is smooth and 0 is rough", {0, 1}), defaulted(2, lacunarity(2))};

inline constexpr recipe_parameter of_frequency[] = {
    child,
    nonzero(amount("k", "Cells to a unit; omitted axes are 1", {0.001, 16}, {}, kind::number_or_list))};
inline constexpr recipe_parameter of_translate[] = {
    child, amount("offsets", "Added to the position", {-16, 16}, {}, kind::list)};
inline constexpr recipe_parameter of_rotate[] = {
    child, omissible(amount("axis", "Three numbers; z if left out", {-1, 1}, {}, kind::list)),
    amount("radians", "The angle, from x towards y", {-3.2, 3.2})};
inline constexpr recipe_parameter of_warp[] = {
    child, input("dx", "Added to x"), omissible(input("dy", "Added to y")),
    omissible(input("dz", "Added to z")), omissible(input("dw", "Added to w"))};
inline constexpr recipe_parameter of_tile[] = {
    child, amount("periods", "0 leaves an axis open", {0, 16}, {0, 1e30}, kind::list)};
inline constexpr recipe_parameter of_band_limited[] = {
    child, amount("footprint", "The distance between samples", {0, 1}, from_zero, kind::number_or_list)};
constexpr recipe_parameter axis(const char* name, const char* help) {
    return amount(name, help, {0, 3}, {0, 3}, kind::whole);
}
inline constexpr recipe_parameter of_on_axes[] = {child, axis("first", "The axis that f reads as x"),
                                                  omissible(axis("second", "The axis that f reads as y")),
                                                  omissible(axis("third", "The axis that f reads as z")),
                                                  omissible(axis("fourth", "The axis that f reads as w"))};

inline constexpr recipe_parameter of_wave[] = {
    amount("k", "Waves to a unit along each axis", {-8, 8}, {}, kind::list)};
inline constexpr recipe_parameter of_rings[] = {nonzero(amount("k", "Rings to a unit", {0.01, 16}))};
inline constexpr recipe_parameter of_distance[] = {
    amount("centre", "Only the axes that it lists count", {-16, 16}, {}, kind::list),
    defaulted(0, amount("radius", "Taken from the distance", {0, 16}))};

constexpr recipe_parameter level(const char* name, const char* help) {
    return in_float(amount(name, help, {-2, 2}));
}
inline constexpr recipe_parameter left = input("a", "One input");
inline constexpr recipe_parameter right = input("b", "The other input");
inline constexpr recipe_parameter of_constant[] = {level("value", "The value")};
inline constexpr recipe_parameter of_one[] = {child};
inline constexpr recipe_parameter of_two[] = {left, right};
inline constexpr recipe_parameter of_smooth[] = {
    left, right,
    in_float(amount("width", "How close the two are when rounding starts", {0.01, 2}, any_size))};
inline constexpr recipe_parameter of_ends[] = {child, input("lo", "The lower end"),
                                               input("hi", "The upper end")};
inline constexpr recipe_parameter of_mix[] = {left, right, input("t", "0 gives a and 1 gives b")};
inline constexpr recipe_parameter of_pow[] = {input("base", "If negative, it needs a whole exponent"),
                                              input("exponent", "The power")};
inline constexpr recipe_parameter of_remap[] = {
    child, level("from_lo", "One value of f"), level("from_hi", "Another value of f"),
    level("to_lo", "What from_lo becomes"), level("to_hi", "What from_hi becomes")};
inline constexpr recipe_parameter of_terrace[] = {
    child, in_float(amount("steps", "Treads to a unit of f", {1, 32}, any_size)),
    defaulted(0, in_float(amount("smoothness", "The share of each step that rises", {0, 1}, {0, 1})))};
inline constexpr recipe_parameter of_curve[] = {
    child, in_float(input("points", "Each is {in, out}, with rising inputs", kind::points)),
    flag("smooth", curve_options{}.smooth, "A cubic without overshoot; otherwise straight lines")};

inline constexpr recipe_function functions[] = {
    {"perlin", "Sources", of_lattice, "Gradient noise within [-1, 1]; 0 at whole coordinates", "perlin(1)"},
    {"value_noise", "Sources", of_lattice, "Blended random values within [-1, 1]",
     "value_noise(1, fade=cubic)"},
    {"simplex", "Sources", of_seed, "Gradient noise within [-1, 1] that follows the axes less", "simplex(1)"},
    {"white_noise", "Sources", of_seed, "An unrelated value within [-1, 1] in each cell", "white_noise(1)"},
    {"worley", "Sources", of_worley, "Distances to scattered points; 2D and 3D", "worley(1, output=edge)"},
    {"perlin_1985", "Sources", of_seed, "Perlin's 1985 noise, with a period of 256; 1D to 3D",
     "perlin_1985(1)"},
    {"classic_perlin", "Sources", of_classic, "Perlin's 2002 noise, with a period of 256; 1D to 3D",
     "classic_perlin(permutation(1))"},
    {"permutation", "Sources", of_permutation, "A table for the noises that take one",
     "classic_perlin(permutation(7), fade=cubic)"},

    {"fbm", "Octaves", of_sum.at, "The sum of ever finer and fainter copies of f",
     "fbm(perlin(1), octaves=5)"},
    {"turbulence", "Octaves", of_sum.at, "The same sum of abs(f), with creases", "turbulence(perlin(1))"},
    {"ridged", "Octaves", of_sum.at, "The same sum of 1 - abs(f), with sharp crests", "ridged(perlin(1))"},
    {"ridged_multifractal", "Octaves", of_multifractal.at, "Rough crests and smooth valleys",
     "ridged_multifractal(perlin(1), gain=3)"},
    {"eroded", "Octaves", of_eroded.at, "fBm with smooth hillsides", "eroded(perlin(1), damping=2)"},
    {"persistence_for", "Octaves", of_persistence_for,
     "The persistence that gives a Hurst exponent; a number",
     "fbm(perlin(1), persistence=persistence_for(0.8))"},

    {"frequency", "Domain", of_frequency, "Samples f at k times the position", "frequency(perlin(1), 1/4)"},
    {"translate", "Domain", of_translate, "Samples f at the position plus offsets",
     "translate(perlin(1), {0.5, 2})"},
    {"rotate", "Domain", of_rotate, "Samples f at the turned position", "rotate(perlin(1), pi/6)"},
    {"warp", "Domain", of_warp, "Samples f at the position plus other fields",
     "warp(perlin(1), perlin(2), perlin(3))"},
    {"tile", "Domain", of_tile, "Repeats f without a seam", "tile(fbm(perlin(1)), {4, 4})"},
    {"band_limited", "Domain", of_band_limited, "Drops the detail that samples could not show",
     "band_limited(fbm(perlin(1)), 1/16)"},
    {"on_axes", "Domain", of_on_axes, "Samples f with some of the coordinates; 0 is x",
     "on_axes(perlin(1), 1, 0)"},

    {"wave", "Shapes", of_wave, "The sine of 2 pi k.p", "wave({1, 0.5})"},
    {"rings", "Shapes", of_rings, "The sine of 2 pi k times the distance from the origin", "rings(2)"},
    {"distance", "Shapes", of_distance, "The distance from a centre, minus a radius", "distance({2, 2}, 1)"},

    {"marble", "Patterns", of_pattern<marble_options>, "Veined stone", "marble(1)"},
    {"solid_marble", "Patterns", of_pattern<solid_marble_options>,
     "A block of marble, in which z is a length", "solid_marble(1)"},
    {"wood", "Patterns", of_pattern<wood_options>, "A cut across a trunk", "wood(1)"},
    {"solid_wood", "Patterns", of_pattern<solid_wood_options>, "A trunk along z", "solid_wood(1)"},
    {"fire", "Patterns", of_pattern<fire_options>, "A wall of flames that stands on y = 0", "fire(1)"},
    {"corona", "Patterns", of_pattern<corona_options>, "A disc with flames that stream outward", "corona(1)"},
    {"clouds", "Patterns", of_pattern<clouds_options>, "Cloud density", "clouds(1)"},
    {"terrain", "Patterns", of_pattern<terrain_options>, "Elevation, with the shore at 0.5", "terrain(1)"},
    {"aurora", "Patterns", of_pattern<aurora_options>, "Curtains of light", "aurora(1)"},
    {"dunes", "Patterns", of_pattern<dunes_options>, "Sand ridges across a wind along x", "dunes(1)"},

    {"constant", "Arithmetic", of_constant, "The same value everywhere", "constant(0.5)"},
    {"abs", "Arithmetic", of_one, "The magnitude", "abs(perlin(1))"},
    {"sqrt", "Arithmetic", of_one, "The square root; NaN where f is negative", "sqrt(perlin(1) + 1)"},
    {"sin", "Arithmetic", of_one, "The sine, in radians", "sin(perlin(1) * 20)"},
    {"pow", "Arithmetic", of_pow, "A power", "pow(abs(perlin(1)), 1.5)"},
    {"minimum", "Arithmetic", of_two, "The smaller of two values", "minimum(perlin(1), perlin(2))"},
    {"maximum", "Arithmetic", of_two, "The larger of two values", "maximum(perlin(1), 0)"},
    {"smooth_minimum", "Arithmetic", of_smooth, "minimum with a rounded corner",
     "smooth_minimum(perlin(1), perlin(2), 0.2)"},
    {"smooth_maximum", "Arithmetic", of_smooth, "maximum with a rounded corner",
     "smooth_maximum(perlin(1), 0, 0.2)"},
    {"clamp", "Arithmetic", of_ends, "Keeps f between lo and hi", "clamp(perlin(1), -0.2, 0.2)"},
    {"mix", "Arithmetic", of_mix, "a * (1 - t) + b * t", "mix(perlin(1), perlin(2), 0.3)"},
    {"smoothstep", "Arithmetic", of_ends, "0 at lo, 1 at hi, and smooth between",
     "smoothstep(perlin(1), 0, 0.4)"},
    {"remap", "Arithmetic", of_remap, "A straight line from one range to another",
     "remap(perlin(1), -1, 1, 0, 255)"},
    {"terrace", "Arithmetic", of_terrace, "Flat treads", "terrace(perlin(1), 4, 0.3)"},
    {"curve", "Arithmetic", of_curve, "Maps f through points",
     "curve(perlin(1), {{-1, 0}, {0, 0.1}, {1, 1}})"},
};

}  // namespace detail::rows

/// Every function that a recipe may call, in groups.
constexpr std::span<const recipe_function> recipe_functions() { return detail::rows::functions; }

/// The function of that name, in any letter case, or null.
constexpr const recipe_function* find_recipe_function(std::string_view name) {
    for (const recipe_function& each : recipe_functions()) {
        if (detail::same_word(each.name, name)) return &each;
    }
    return nullptr;
}

YURAGI_END
