// A slice through a cave: two fBm curves, and dripstones where a third noise passes a threshold.
#include "plane.hpp"

namespace scenes {
namespace {

constexpr double water_level = 0.8;

struct cave_wall {
    double level;   ///< its mean height in the frame
    double inward;  ///< 1 for the ceiling, and -1 for the floor
    double size;    ///< smaller is farther away
};

/// The wall's outline, a point to a pixel, with its dripstones.
path outline_of(const frame& f, std::uint64_t seed, const cave_wall& wall) {
    constexpr double threshold = 0.03;
    const double scrolled = 0.04 * wall.size * f.time;
    const auto rock = yg::fbm(yg::perlin(seed), {.octaves = 6});
    const auto seepage = yg::perlin(seed + 1);
    path line = graph(
        f, [&](double u) { return wall.level + 0.24 * wall.size * rock((u + scrolled) * 1.3 / wall.size); });

    const double spacing = (wall.inward > 0 ? 0.035 : 0.06) * wall.size;
    for_each_slot(f, spacing, scrolled, [&](double slot, double u) {
        const double excess = seepage(slot * 0.61, 0.3) - threshold;
        if (excess <= 0) return;
        const double length = excess * wall.size * (wall.inward > 0 ? 0.46 : 0.4) * f.height;
        const double centre = (u + spacing * (chance(seed, slot, 0) - 0.5)) * f.height;
        const double reach = 0.2 * length + 0.01 * f.height;
        for (int i = std::max(static_cast<int>(centre - reach), 0); i <= f.width && i < centre + reach; ++i) {
            // Stalactites end in a point, and stalagmites are blunt.
            const double within = std::max(1 - std::abs(i - centre) / reach, 0.0);
            const double shape =
                wall.inward > 0 ? std::pow(within, 2.2) : std::pow(smoothstep(within, 0, 1.1), 2.2);
            line[static_cast<std::size_t>(i)].y += wall.inward * length * shape;
        }
    });
    return line;
}

/// Layered rock outside the two outlines, lit along its edges.
void draw_rock(canvas& on, const frame& f, const path& ceiling, const path& ground) {
    const plane strata = sample_plane(yg::fbm(yg::perlin(f.seed), {.octaves = 6, .persistence = 0.6}), f,
                                      {.cells = {5, 8}, .corner = {5 * 0.04 * f.time, 0}});
    const auto inside = [](const path& line, int column, double row) {
        const point left = line[static_cast<std::size_t>(column)];
        const point right = line[static_cast<std::size_t>(column) + 1];
        return (row - (left.y + right.y) / 2) / std::sqrt(1 + (right.y - left.y) * (right.y - left.y));
    };
    draw_plane(on, f, strata, [&](int column, int row) {
        const double depth = std::max(-inside(ceiling, column, row + 0.5), inside(ground, column, row + 0.5));
        if (depth < -1) return colour(0x6b5644, 0);
        const rgba stone = mixed(colour(0x18171c), colour(0x453e3c), 0.5 + 1.6 * strata(column, row));
        const double rim = 0.5 * std::exp(-std::max(depth, 0.0) / (0.004 * f.height));
        const double light = 0.6 + 0.4 * hill_shade(strata, column, row, 0.12 * f.height);
        return with_alpha(lit(mixed(stone, colour(0x7fa39c), rim), light), depth + 0.5);
    });
}

}  // namespace

void cave_section(canvas& on, const frame& f) {
    fill_frame(on, f, solid(colour(0x123642)));
    glow(on, in_pixels(f, 0.55 * aspect(f), 0.52), 1.3 * f.height, colour(0x78dcd0, 0.85));

    std::uint64_t seed = f.seed;
    for (const double size : {0.45, 0.7}) {
        const paint misty = solid(colour(0x0c2733, size - 0.08));
        on.fill_path(closed_at(outline_of(f, seed += 2, {0.48 - 0.28 * size, 1, size}), 0), misty);
        on.fill_path(closed_at(outline_of(f, seed += 2, {0.56 + 0.25 * size, -1, size}), f.height), misty);
    }

    const auto ripples = yg::perlin(f.seed);
    const path pool = graph(f, [&](double u) { return water_level + 0.003 * ripples(u * 20, f.time); });
    on.fill_path(closed_at(pool, f.height),
                 downward(f, water_level, 0.95, {{0, colour(0x36b8c4)}, {1, colour(0x0b4660)}}));
    on.stroke_path(pool, 0.003 * f.height, solid(colour(0xc8fff8, 0.8)));
    draw_rock(on, f, outline_of(f, seed + 2, {0.18, 1, 1}), outline_of(f, seed + 4, {0.83, -1, 1}));
}

}  // namespace scenes
