// Two maps, drawn from measurements on a heightmap.
#include <numbers>
#include <yuragi/analysis.hpp>
#include <yuragi/pattern/palettes.hpp>

#include "plane.hpp"

namespace scenes {
namespace {

constexpr int river_columns = 46;
constexpr int river_rows = 28;
constexpr float sea_level = 0.5F;

yg::heightmap_view view_of(const plane& heights) { return {heights.values, heights.width, heights.height}; }

/// The centre of a sample, in pixels of the frame that its plane is stretched over.
point centre_of(const frame& f, const plane& samples, double column, double row) {
    return {(column + 0.5) * f.width / samples.width, (row + 0.5) * f.height / samples.height};
}

/// An island that fills the frame, whatever its shape: noise on a dome.
plane island(const frame& f, double octaves) {
    const auto noise =
        yg::fbm(yg::perlin(f.seed), {.octaves = octaves, .persistence = 0.45, .normalize = false});
    plane land = sample_plane(noise, f, {.cells = {4 / aspect(f), 2.5}, .time = 0.02 * f.time});
    float* height = land.values.data();
    for (int row = 0; row < land.height; ++row) {
        for (int column = 0; column < land.width; ++column, ++height) {
            const double across = 2 * (column + 0.5) / land.width - 1;
            const double down = 2 * (row + 0.5) / land.height - 1;
            *height = static_cast<float>(0.84 - 0.37 * std::sqrt(across * across + down * down + 0.02) +
                                         0.125 * *height);
        }
    }
    return land;
}

/// The highest sample on a ray from the middle of the map, away from the summit.
yg::heightmap_index spring_towards(const plane& land, double angle) {
    yg::heightmap_index best;
    for (int step = 2; step <= 5; ++step) {
        const yg::heightmap_index here{static_cast<int>(land.width * (0.5 + 0.05 * step * std::cos(angle))),
                                       static_cast<int>(land.height * (0.5 + 0.05 * step * std::sin(angle)))};
        if (step == 2 || land(here.x, here.y) > land(best.x, best.y)) best = here;
    }
    return best;
}

/// Chaikin's corner cutting.
path rounded(const path& line) {
    path cut{line.front()};
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        for (const double t : {0.25, 0.75})
            cut.push_back({std::lerp(line[i].x, line[i + 1].x, t), std::lerp(line[i].y, line[i + 1].y, t)});
    }
    cut.push_back(line.back());
    return cut;
}

path course_of(const frame& f, const plane& land, const yg::river& river) {
    const auto meander = yg::perlin(f.seed + 1);
    path course;
    for (const auto [column, row] : river.path) {
        course.push_back(centre_of(f, land, column + 0.6 * meander(column + 0.5, row + 0.5),
                                   row + 0.6 * meander(row + 0.5, column + 50.5)));
    }
    return rounded(rounded(course));
}

/// Rivers that widen on their way, with glints that run down them and a lake where one ends in a basin.
void draw_rivers(canvas& on, const frame& f, const plane& land, const std::vector<yg::river>& traced) {
    const double unit = std::min(f.width / 1.6, 1.0 * f.height) / 400;
    // All the banks come before any water, so that rivers merge.
    for (const double bank : {1.6, 0.0}) {
        const paint with = solid(colour(bank > 0 ? 0x1b4f78 : 0x5ab3c9));
        for (const yg::river& river : traced) {
            const path course = course_of(f, land, river);
            for (std::size_t i = 0; i + 1 < course.size(); ++i) {
                const auto along = static_cast<double>(i);
                const auto reach = std::span(course).subspan(i, 2);
                on.stroke_path(reach, unit * (1.4 + 0.07 * along + bank), with);
                on.stroke_path(reach, unit,
                               solid(colour(0xffffff, std::sin(0.9 * along - 5 * f.time) - 0.4)));
            }
            on.fill_circle(course.front(), unit * (2.6 + bank / 2), with);
            if (river.end == yg::river_end::basin) on.fill_circle(course.back(), unit * (8 + bank / 2), with);
        }
    }
}

}  // namespace

void contour_map(canvas& on, const frame& f) {
    constexpr float lowest = -0.45F;
    constexpr float highest = 0.45F;
    constexpr rgba tints[] = {colour(0x8fc1d4), colour(0xa9cc96), colour(0xe2e4b0), colour(0xe6c48c),
                              colour(0xc89a74)};
    const plane heights = sample_plane(yg::fbm(yg::perlin(f.seed), {.octaves = 5, .persistence = 0.42}), f,
                                       {.cells = {1.8, 1.8}, .time = 0.02 * f.time});

    // Four edges make five bands. Eleven levels cut the same range into twelfths, so none lies on an edge.
    const std::vector<int> bands =
        yg::contour_bands(view_of(heights), yg::contour_levels(lowest, highest, 4));
    const int* band = bands.data();
    draw_plane(on, f, heights, [&](int column, int row) {
        return lit(tints[std::max(*band++, 0)],
                   0.82 + 0.18 * hill_shade(heights, column, row, 0.3 * f.height));
    });

    const paint graticule = solid(colour(0x30587a, 0.22));
    for_each_slot(f, 0.25, 0.075, [&](double /*slot*/, double u) {
        on.stroke_path(path{in_pixels(f, u, 0), in_pixels(f, u, 1)}, 0.002 * f.height, graticule);
    });
    for (const double v : {0.125, 0.375, 0.625, 0.875})
        on.stroke_path(path{in_pixels(f, 0, v), in_pixels(f, aspect(f), v)}, 0.002 * f.height, graticule);

    int index = 0;
    for (const float level : yg::contour_levels(lowest, highest, 11)) {
        const double width = (++index % 3 == 0 ? 0.0042 : 0.002) * f.height;
        const paint ink = solid(colour(index < 3 ? 0x35698c : 0x6e4424, 0.85));
        for (const yg::contour_line& line : yg::contour_lines(view_of(heights), level)) {
            path points;
            for (const auto [column, row] : line.points) points.push_back(centre_of(f, heights, column, row));
            on.stroke_path(points, width, ink);
        }
    }
}

void rivers(canvas& on, const frame& f) {
    const plane fine = island(f, 7);
    draw_plane(on, f, fine, [&](int column, int row) {
        const float height = fine(column, row);
        const double relief = 0.9 * f.height * smoothstep(height, sea_level - 0.02, sea_level + 0.2);
        return lit(yg::palettes::terrain(std::max(height, sea_level)),
                   0.5 + 0.55 * hill_shade(fine, column, row, relief));
    });

    const plane land =
        island({.seed = f.seed, .time = f.time, .width = river_columns, .height = river_rows}, 3);
    std::vector<yg::river> traced;
    for (int spring = 0; spring < 7; ++spring) {
        const double angle = 2 * std::numbers::pi * (spring + 0.5 * chance(f.seed, spring, 0)) / 7;
        traced.push_back(
            yg::trace_river(view_of(land), spring_towards(land, angle), {.sea_level = sea_level - 0.015F}));
    }
    draw_rivers(on, f, land, traced);

    // The sea goes on last, over the rivers' mouths.
    draw_plane(on, f, fine, [&](int column, int row) {
        const float depth = sea_level - fine(column, row);
        return with_alpha(yg::palettes::terrain(sea_level - std::max(1.6F * depth, 1e-4F)),
                          0.5 + 1.2 * depth * f.height);
    });
}

}  // namespace scenes
