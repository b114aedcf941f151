#include "plane.hpp"

#include <yuragi/field/fill.hpp>

namespace scenes {
namespace {

template <int N, class Noise>
plane sampled(const Noise& noise, const frame& f, const window& shown) {
    plane made{(f.width - 1) / shown.pixels + 1, (f.height - 1) / shown.pixels + 1, {}};
    yg::grid<N> centres{.size = yg::per_axis<int, N>::all(1)};
    centres.size[0] = made.width;
    centres.size[1] = made.height;
    centres.step[0] = shown.cells.x * aspect(f) / made.width;
    centres.step[1] = shown.cells.y / made.height;
    centres.origin[0] = shown.corner.x + centres.step[0] / 2;
    centres.origin[1] = shown.corner.y + centres.step[1] / 2;
    if constexpr (N == 3) centres.origin[2] = shown.time;
    made.values.resize(centres.count());
    yg::fill(noise, centres, made.values);
    return made;
}

}  // namespace

plane sample_plane(const perlin_sum& noise, const frame& f, const window& shown) {
    return sampled<3>(noise, f, shown);
}

plane sample_plane(const value_sum& noise, const frame& f, const window& shown) {
    return sampled<2>(noise, f, shown);
}

double hill_shade(const plane& heights, int column, int row, double relief) {
    const double across = (heights(column + 1, row) - heights(column - 1, row)) * relief / 2;
    const double down = (heights(column, row + 1) - heights(column, row - 1)) * relief / 2;
    return std::max(0.0, (1 + 0.7 * (across + down)) / std::sqrt(1 + across * across + down * down));
}

}  // namespace scenes
