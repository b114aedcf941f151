// Small tools that the scenes share. They measure in frame heights, from the top left corner.
#pragma once
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <yuragi/noise/value.hpp>

#include "scenes.hpp"

namespace scenes {

namespace yg = yuragi;

using path = std::vector<point>;

constexpr rgba with_alpha(const rgba& c, double alpha) {
    return {c.r, c.g, c.b, static_cast<float>(std::clamp(alpha, 0.0, 1.0))};
}

constexpr rgba colour(std::uint32_t rrggbb, double alpha = 1) {
    return with_alpha(yg::hex_colour(rrggbb), alpha);
}

inline rgba mixed(const rgba& a, const rgba& b, double share) {
    const auto t = static_cast<float>(std::clamp(share, 0.0, 1.0));
    return {a.r + (b.r - a.r) * t, a.g + (b.g - a.g) * t, a.b + (b.b - a.b) * t, a.a + (b.a - a.a) * t};
}

inline rgba lit(const rgba& c, double light) {
    const auto k = static_cast<float>(light);
    return {c.r * k, c.g * k, c.b * k, c.a};
}

inline double smoothstep(double value, double lo, double hi) {
    const double t = std::clamp((value - lo) / (hi - lo), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

inline double aspect(const frame& f) { return static_cast<double>(f.width) / f.height; }

inline point in_pixels(const frame& f, double u, double v) { return {u * f.height, v * f.height}; }

inline rectangle whole(const frame& f) {
    return {0, 0, static_cast<double>(f.width), static_cast<double>(f.height)};
}

/// A random number in [0, 1] for whole numbers `i` and `j`, where value noise is not blended.
inline double chance(std::uint64_t seed, double i, double j) {
    return 0.5 + 0.5 * yg::value_noise(seed)(i, j);
}

inline paint solid(const rgba& c, blend mode = blend::over) {
    return {paint::kind::solid, {{0, c}}, {}, {}, 0, mode};
}

/// A gradient from the height `top` down to `bottom`.
inline paint downward(const frame& f, double top, double bottom, std::vector<colour_stop> stops) {
    return {paint::kind::linear, std::move(stops), in_pixels(f, 0, top), in_pixels(f, 0, bottom), 0,
            blend::over};
}

inline void fill_frame(canvas& on, const frame& f, const paint& with) {
    const rectangle area = whole(f);
    on.fill_path(path{{0, 0}, {area.width, 0}, {area.width, area.height}, {0, area.height}}, with);
}

/// Adds light that is strongest at `centre` and gone at `radius`, both in pixels.
inline void glow(canvas& on, point centre, double radius, const rgba& light) {
    std::vector<colour_stop> stops;
    for (const float t : {0.0F, 0.1F, 0.2F, 0.35F, 0.5F, 0.7F, 1.0F})
        stops.push_back({t, with_alpha(light, light.a * (1 - t) * (1 - t) * (1 - t))});
    on.fill_circle(centre, radius, {paint::kind::radial, std::move(stops), centre, {}, radius, blend::add});
}

inline void draw_sun(canvas& on, const frame& f, point at, const rgba& halo) {
    const point centre = in_pixels(f, at.x, at.y);
    glow(on, centre, 0.9 * f.height, with_alpha(halo, 0.4));
    glow(on, centre, 0.16 * f.height, with_alpha(halo, 0.6));
    on.fill_circle(centre, 0.042 * f.height, solid(colour(0xfffaea)));
}

/// The graph of `v(u)` across the frame, with a point on each pixel's edge.
template <class Function>
path graph(const frame& f, const Function& v) {
    path line;
    for (int i = 0; i <= f.width; ++i)
        line.push_back({static_cast<double>(i), v(static_cast<double>(i) / f.height) * f.height});
    return line;
}

/// Closes a graph along the row `edge`, in pixels.
inline path closed_at(path line, double edge) {
    line.push_back({line.back().x, edge});
    line.push_back({line.front().x, edge});
    return line;
}

/// Calls `visit(slot, u)` for evenly spaced things that have scrolled left by `scrolled`. A thing keeps its
/// slot, a whole number.
template <class Visit>
void for_each_slot(const frame& f, double spacing, double scrolled, const Visit& visit) {
    constexpr double margin = 0.1;
    const double first = std::floor((scrolled - margin) / spacing);
    const int count = static_cast<int>((aspect(f) + 2 * margin) / spacing) + 2;
    for (int i = 0; i < count; ++i) visit(first + i, (first + i) * spacing - scrolled);
}

/// The image of `colour_at(column, row)`.
template <class Function>
image make_image(int width, int height, const Function& colour_at) {
    image made{width, height, {}};
    made.pixels.reserve(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    for (int row = 0; row < height; ++row)
        for (int column = 0; column < width; ++column)
            made.pixels.push_back(yg::to_rgba8(colour_at(column, row)));
    return made;
}

}  // namespace scenes
