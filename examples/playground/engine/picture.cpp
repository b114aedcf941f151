// From the loaded field to values, pixels and measurements.
#include <algorithm>
#include <cmath>
#include <vector>
#include <yuragi/analysis/fractal_dimension.hpp>
#include <yuragi/field/gradient.hpp>
#include <yuragi/pattern/palettes.hpp>

#include "field.hpp"
#include "host.hpp"

namespace yg = yuragi;

namespace {

/// The samples of the latest `fill`. Shading needs a border of one more sample on every side.
struct band {
    int columns = 0;
    int rows = 0;
    std::vector<float> values;
    std::vector<float> bordered;
    std::vector<yg::rgba8> pixels;
} latest;

std::size_t area(int columns, int rows) {
    return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows);
}

/// Lights the heights from the upper left. Ground below `floor` is flat, as water is.
void shade(float steepness, float floor) {
    const auto columns = static_cast<std::size_t>(latest.columns);
    const std::size_t stride = columns + 2;
    for (float& height : latest.bordered) height = height > floor ? height : floor;
    for (std::size_t row = 0; row < static_cast<std::size_t>(latest.rows); ++row) {
        const float* const above = &latest.bordered[row * stride];
        const float* const level = above + stride;
        const float* const below = level + stride;
        auto* const words = reinterpret_cast<std::uint32_t*>(&latest.pixels[row * columns]);
        for (std::size_t i = 0; i < columns; ++i) {
            const float east = (level[i + 2] - level[i]) * steepness;
            const float south = (below[i + 1] - above[i + 1]) * steepness;
            const float facing = (1 + (east + south) * 0.8F) / std::sqrt(1 + east * east + south * south);
            const float light = 0.3F + 0.7F * (facing > 0 ? facing : 0);
            const std::uint32_t word = words[i];
            const auto lit = [&](unsigned shift) {
                const auto channel = static_cast<float>(static_cast<int>(word >> shift & 255U));
                const auto scaled = static_cast<int>(std::nearbyint(channel * light));
                return static_cast<std::uint32_t>(std::min(scaled, 255)) << shift;
            };
            words[i] = lit(0) | lit(8) | lit(16) | (word & 0xff000000U);
        }
    }
}

}  // namespace

void PAGE_EXPORT(list_palettes)() {
    for (const yg::named_palette& palette : yg::palettes::all()) {
        host::record();
        host::put("name", palette.name);
    }
}

/// Samples `rows` rows of a picture, from `first_row` down. `border` is 0, or 1 if they are to be shaded.
const float* PAGE_EXPORT(fill)(int dimensions, double left, double top, double step, double time, int columns,
                               int first_row, int rows, int border) {
    const int across = columns + 2 * border;
    const int down = rows + 2 * border;
    latest.columns = columns;
    latest.rows = rows;
    latest.values.resize(area(columns, rows));
    std::vector<float>& out = border == 0 ? latest.values : latest.bordered;
    out.resize(area(across, down));

    if (dimensions == 2) {
        const yg::grid<2> grid{.first = {-border, first_row - border},
                               .size = {across, down},
                               .step = {step, -step},
                               .origin = {left, top}};
        yg::fill(playground::loaded_field(), grid, out);
    } else {
        const yg::grid<3> grid{.first = {-border, first_row - border, 0},
                               .size = {across, down, 1},
                               .step = {step, -step, 0},
                               .origin = {left, top, time}};
        yg::fill(playground::loaded_field(), grid, out);
    }
    for (int row = 0; border != 0 && row < rows; ++row)
        std::copy_n(&out[area(across, row + 1) + 1], columns, &latest.values[area(columns, row)]);
    return latest.values.data();
}

/// Colours the latest samples, with the palette stretched from `lo` to `hi`. `relief` is the height of that
/// range in picture widths; above 0 it needs a border.
const yg::rgba8* PAGE_EXPORT(paint)(std::size_t palette, float lo, float hi, float contrast, float relief) {
    const yg::colour_ramp& ramp = yg::palettes::all()[palette].ramp;
    latest.pixels.resize(latest.values.size());
    yg::colourise(ramp.with_range(lo, hi).with_contrast(contrast), latest.values, latest.pixels);
    if (relief > 0) {
        const float shore = &ramp == &yg::palettes::terrain ? (lo + hi) / 2 : -1e30F;
        shade(relief * static_cast<float>(latest.columns) / (2 * (hi - lo)), shore);
    }
    return latest.pixels.data();
}

/// Reports the fractal dimension of the latest samples.
void PAGE_EXPORT(measure)() {
    const yg::heightmap_view heights(latest.values, latest.columns, latest.rows);
    host::record();
    host::put("boxCounting", yg::box_counting_dimension(heights));
    host::put("madogram", yg::madogram_dimension(heights));
}

/// Reports the field's analytic slope at one position.
void PAGE_EXPORT(slope)(int dimensions, double at_x, double at_y, double time) {
    const auto report = [](const auto& found) {
        host::record();
        host::put("x", found.slope[0]);
        host::put("y", found.slope[1]);
    };
    if (dimensions == 2) {
        report(yg::gradient(playground::loaded_field(), at_x, at_y));
    } else {
        report(yg::gradient(playground::loaded_field(), at_x, at_y, time));
    }
}
