// Hills, sea and sand: layers whose outlines are 1D noise.
#include "plane.hpp"

namespace scenes {
namespace {

/// Four octaves of 1D fBm, of which octave i drifts left i + 1 times as fast as the first.
struct drifting_fbm {
    std::uint64_t seed;
    double cells;    ///< to a frame height
    double drifted;  ///< how far the first octave has gone
    double persistence = 0.5;

    double operator()(double u) const {
        double sum = 0;
        double gain = 1;
        for (int i = 0; i < 4; ++i, gain *= persistence) {
            const double position = (u + drifted * (i + 1)) * cells * (1 << i) + 0.37 * (i + 1);
            sum += gain * yg::perlin(seed * 4 + static_cast<std::uint64_t>(i))(position);
        }
        return sum;
    }
};

/// Thin streaks of cloud, which fade out towards `horizon`.
void draw_cirrus(canvas& on, const frame& f, const rgba& tint, double horizon) {
    const plane streaks = sample_plane(yg::fbm(yg::perlin(f.seed), {.octaves = 5, .persistence = 0.55}), f,
                                       {.cells = {1.1, 9}, .corner = {0.01 * f.time, 0}, .pixels = 2});
    draw_plane(on, f, streaks, [&](int column, int row) {
        const double room = smoothstep(static_cast<double>(row) / streaks.height, horizon, horizon - 0.25);
        return with_alpha(tint, tint.a * room * smoothstep(streaks(column, row), 0, 0.4));
    });
}

void draw_pine(canvas& on, point foot, double tall, const paint& with) {
    constexpr int tiers = 6;
    path outline{{foot.x, foot.y - tall}};
    for (int tier = 1; tier <= tiers; ++tier) {
        const double share = static_cast<double>(tier) / tiers;
        for (const double spread : {0.2, 0.09})
            outline.push_back({foot.x + tall * share * spread, foot.y - tall * (1 - share)});
    }
    for (std::size_t i = outline.size() - 1; i > 0; --i)
        outline.push_back({2 * foot.x - outline[i].x, outline[i].y});
    on.fill_path(outline, with);
}

/// A small yacht that heels with the water under it.
void draw_boat(canvas& on, point keel, double size, double slope) {
    const double angle = std::atan(slope) * 0.6;
    const auto part = [&](path outline, std::uint32_t tint) {
        for (point& p : outline) {
            p = {keel.x + size * (p.x * std::cos(angle) - p.y * std::sin(angle)),
                 keel.y + size * (p.x * std::sin(angle) + p.y * std::cos(angle))};
        }
        on.fill_path(outline, solid(colour(tint)));
    };
    part({{-0.03, -1.15}, {-0.03, -0.2}, {-0.46, -0.2}, {-0.28, -0.7}}, 0xfffaf0);
    part({{0.03, -1}, {0.46, -0.18}, {0.03, -0.2}}, 0xf0dcc4);
    part({{-0.015, -1.2}, {0.015, -1.2}, {0.015, 0}, {-0.015, 0}}, 0x3a2a26);
    part({{-0.5, -0.12}, {0.56, -0.15}, {0.36, 0.14}, {-0.42, 0.14}}, 0x9c3426);
}

/// Froth along a wave that stands at `level`, thickest on its crests.
template <class Surface>
void draw_foam(canvas& on, const frame& f, const Surface& surface, double level, double drifted) {
    const auto froth = yg::fbm(yg::perlin(f.seed + 7), {.octaves = 4, .persistence = 0.7});
    const plane lace = sample_plane(yg::turbulence(yg::perlin(f.seed + 8), {.octaves = 3}), f,
                                    {.cells = {16, 34}, .corner = {16 * drifted, 0}, .time = 0.4 * f.time});
    const path top = graph(f, surface);
    const path thickness = graph(f, [&](double u) {
        return 0.012 +
               0.1 * smoothstep(surface(u), level + 0.04, level - 0.1) * (1 + froth((u + drifted) * 9));
    });
    draw_plane(on, f, lace, [&](int column, int row) {
        const auto i = static_cast<std::size_t>(column);
        const double depth = row + 1 - top[i].y;
        const double amount =
            0.4 * std::exp(-std::max(depth, 0.0) / thickness[i].y * 1.3) - lace(column, row);
        return colour(0xf4fcff, std::clamp(depth, 0.0, 1.0) * smoothstep(amount, -0.06, 0.12));
    });
    on.stroke_path(top, 0.004 * f.height, solid(colour(0xf4fcff, 0.9)));
    for_each_slot(f, 0.004, drifted, [&](double slot, double u) {
        const double crest = smoothstep(surface(u), level - 0.02, level - 0.09);
        const double age = chance(f.seed, slot, 0) + 0.5 * f.time;
        const double life = age - std::floor(age);
        const double lift = 0.16 * life * (1 - life) * chance(f.seed, slot, 1);
        on.fill_circle(in_pixels(f, u + 0.03 * life, surface(u) - lift), 0.003 * f.height * (1 - life),
                       solid(colour(0xffffff, crest)));
    });
}

struct dune_layer {
    double level, rise, cells, speed;
    double haze;  ///< 0 to 1
};

void draw_dunes(canvas& on, const frame& f, std::uint64_t seed, const dune_layer& layer) {
    const auto ridges = yg::ridged(yg::perlin(seed), {.octaves = 2, .lacunarity = 0.43, .persistence = 0.5});
    const auto wander = yg::perlin(seed + 1);
    const double scrolled = layer.speed * f.time;
    const auto surface = [&](double u) {
        const double height = ridges((u + scrolled) * layer.cells);
        return layer.level - layer.rise * height * height;
    };

    // The outline, for half a frame height beyond each side.
    const int margin = f.height / 2 + 2;
    plane outline{f.width + 2 * margin, 1, {}};
    for (int i = 0; i < outline.width; ++i)
        outline.values.push_back(static_cast<float>(surface((i - margin + 0.5) / f.height) * f.height));
    const auto top_at = [&](double column) {
        const int whole_part = static_cast<int>(column + margin);
        return std::lerp(double{outline(whole_part, 0)}, double{outline(whole_part + 1, 0)},
                         column + margin - whole_part);
    };

    const auto sand = [&](int column, int row) {
        const double depth = (row + 1 - top_at(column)) / f.height;
        if (depth <= 0) return colour(0xeeb070, 0);
        // Each crest winds towards the viewer, and parts the sunlit slope from the shaded one.
        const double along = (column + 0.5) / f.height + scrolled;
        const double way = depth / layer.rise;
        const double wind = layer.rise * (0.16 * std::sin(way * 8) * std::min(way * 3, 1.0) - 0.5 * way);
        const double crest = column - std::clamp(wind, -0.5, 0.5) * f.height;
        const auto slope_at = [&](double where) { return top_at(where + 0.5) - top_at(where - 0.5); };
        const double slope = slope_at(crest);
        double shade = 0;
        for (const double aside : {-0.75, -0.25, 0.25, 0.75})
            shade += smoothstep(slope_at(crest + aside), -0.05, 0.3) / 4;
        shade *= smoothstep(way, 1.3, 0.1);
        const double ripple =
            std::sin(60 * std::log(depth + 0.1) / layer.rise * 0.45 + 5 * wander(along * 7, depth * 14));
        const rgba sunlit = mixed(colour(0xf9c67e), colour(0xd9823c), way * 0.7 + slope * 0.3 + 0.1);
        const rgba tone = lit(mixed(sunlit, colour(0x7a3d35), 0.85 * shade),
                              1 + 0.045 * ripple * (1 - layer.haze) * std::min(way * 2, 1.0));
        return with_alpha(mixed(tone, colour(0xf6cfa4), layer.haze * (1 + 0.4 * way)), depth * f.height);
    };
    on.draw_image(make_image(f.width, f.height, sand), whole(f), blend::over);
}

}  // namespace

void ridge_line(canvas& on, const frame& f) {
    fill_frame(on, f,
               downward(f, 0, 0.65,
                        {{0, colour(0x232b5c)},
                         {0.45F, colour(0x8a5285)},
                         {0.8F, colour(0xe68470)},
                         {1, colour(0xf7b576)}}));
    draw_cirrus(on, f, colour(0xffb49a, 0.6), 0.55);
    draw_sun(on, f, {0.68 * aspect(f), 0.36}, colour(0xffb060));

    const drifting_fbm distant{f.seed + 1, 1.7, 0.004 * f.time, 0.48};
    on.fill_path(
        closed_at(graph(f, [&](double u) { return 0.53 - 0.15 * distant(u); }), f.height),
        downward(f, 0.38, 0.9, {{0, colour(0x4d3f78)}, {0.5F, colour(0x80598c)}, {1, colour(0xdb9496)}}));

    const drifting_fbm close{f.seed + 2, 0.9, 0.012 * f.time, 0.42};
    const auto ground = [&](double u) { return 0.82 - 0.15 * close(u); };
    const paint dark = downward(f, 0.6, 1, {{0, colour(0x221c40)}, {1, colour(0x0e0d20)}});
    on.fill_path(closed_at(graph(f, ground), f.height), dark);
    for_each_slot(f, 0.014, close.drifted, [&](double slot, double u) {
        const double vigour = 0.3 + yg::perlin(f.seed + 3)(slot * 0.045);
        const double tall = 0.035 + 0.11 * vigour * chance(f.seed, slot, 0);
        if (vigour > 0.1) draw_pine(on, in_pixels(f, u, ground(u) + 0.008), tall * f.height, dark);
    });
}

void sea_swell(canvas& on, const frame& f) {
    fill_frame(
        on, f,
        downward(f, 0, 0.5, {{0, colour(0x3a78b8)}, {0.65F, colour(0x86b4d2)}, {1, colour(0xd5d2c2)}}));
    draw_cirrus(on, f, colour(0xffffff, 0.8), 0.5);
    draw_sun(on, f, {0.24 * aspect(f), 0.2}, colour(0x9c8a60));

    struct layer {
        double level, rise, cells, speed, roughness;
        std::uint32_t crest, trough;
    };
    constexpr layer layers[] = {{0.47, 0.012, 5, 0.015, 0.25, 0x5f9fbe, 0x27648f},
                                {0.6, 0.05, 2.8, 0.04, 0.3, 0x2c92ac, 0x0f4470},
                                {0.79, 0.14, 1.8, 0.08, 0.36, 0x1ba5a8, 0x06264a}};
    std::uint64_t seed = f.seed;
    for (const layer& water : layers) {
        const drifting_fbm swell{++seed, water.cells, water.speed * f.time, water.roughness};
        const auto surface = [&](double u) { return water.level - water.rise * swell(u); };
        if (&water == &layers[1]) {
            const double u = 0.68 * aspect(f);
            draw_boat(on, in_pixels(f, u, surface(u) + 0.006), 0.17 * f.height,
                      (surface(u + 0.05) - surface(u - 0.05)) / 0.1);
        }
        on.fill_path(closed_at(graph(f, surface), f.height),
                     downward(f, water.level - water.rise, water.level + 0.12 + water.rise,
                              {{0, colour(water.crest)}, {1, colour(water.trough)}}));

        // Glints: short strokes that follow the surface.
        for_each_slot(f, 0.008, swell.drifted, [&](double slot, double u) {
            const double depth = (0.13 + water.rise) * chance(seed, slot, 2) + 0.006;
            const double length = (0.02 + water.rise) * (0.3 + chance(seed, slot, 3));
            path glint;
            for (int i = -3; i <= 3; ++i)
                glint.push_back(in_pixels(f, u + length * i / 6, surface(u + length * i / 6) + depth));
            on.stroke_path(glint, 0.0025 * f.height,
                           solid(colour(0xd8f4ff, 0.08 + 0.3 * yg::perlin(seed)(slot + 0.5, f.time + 0.5))));
        });
        if (&water == &layers[2]) draw_foam(on, f, surface, water.level, swell.drifted);
    }
}

void dunes(canvas& on, const frame& f) {
    fill_frame(
        on, f,
        downward(f, 0, 0.55, {{0, colour(0x3d74ad)}, {0.55F, colour(0x9aaebb)}, {1, colour(0xf0c596)}}));
    draw_cirrus(on, f, colour(0xffeedd, 0.35), 0.45);
    draw_sun(on, f, {0.16 * aspect(f), 0.2}, colour(0xd09a58));
    draw_dunes(on, f, f.seed + 1, {.level = 0.6, .rise = 0.17, .cells = 1.7, .speed = 0.006, .haze = 0.5});
    draw_dunes(on, f, f.seed + 3, {.level = 0.88, .rise = 0.36, .cells = 0.75, .speed = 0.02, .haze = 0});
}

}  // namespace scenes
