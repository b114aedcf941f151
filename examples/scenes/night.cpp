// Two night skies, made of light that adds.
#include "plane.hpp"

namespace scenes {
namespace {

/// Each square of a fine grid has one place for a star, which is there if the density passes `threshold`.
void draw_stars(canvas& on, const frame& f, double spacing, double threshold, double brilliance) {
    const auto density = yg::fbm(yg::value_noise(f.seed), {.octaves = 3, .persistence = 0.8});
    const auto twinkle = yg::perlin(f.seed + 1);
    for (int row = 0; row * spacing < 1; ++row) {
        for (int column = 0; column * spacing < aspect(f); ++column) {
            const auto roll = [&](std::uint64_t which) { return chance(f.seed + which, column, row); };
            const double u = (column + roll(2)) * spacing;
            const double v = (row + roll(3)) * spacing;
            if (0.5 + 0.5 * density(u * 9, v * 9) <= threshold) continue;

            const double flicker = 0.8 + 0.5 * twinkle(column + 0.5, row + 0.5, 1.5 * f.time + roll(4));
            const double magnitude = brilliance * (0.25 * roll(5) + 0.75 * std::pow(roll(5), 24));
            const rgba tint = mixed(colour(0xa8c4ff), colour(0xffe2b8), roll(6));
            const point at = in_pixels(f, u, v);
            on.fill_circle(at, (0.0011 + 0.003 * magnitude) * f.height,
                           solid(with_alpha(tint, flicker * (0.4 + 2.5 * magnitude)), blend::add));
            if (magnitude > 0.4) glow(on, at, 0.04 * magnitude * f.height, with_alpha(tint, 0.7 * flicker));
            if (magnitude < 0.85) continue;
            const double arm = 0.04 * flicker * f.height;
            const paint spike{paint::kind::radial, {{0, tint}, {1, with_alpha(tint, 0)}}, at, {}, arm,
                              blend::add};
            on.stroke_path(path{{at.x - arm, at.y}, {at.x + arm, at.y}}, 0.0018 * f.height, spike);
            on.stroke_path(path{{at.x, at.y - arm}, {at.x, at.y + arm}}, 0.0018 * f.height, spike);
        }
    }
}

/// A curtain is Gaussian across a centre line that fBm sways, and fades downward.
void draw_curtain(canvas& on, const frame& f, int which, const rgba& tint) {
    const std::uint64_t seed = f.seed + 10 + static_cast<std::uint64_t>(which);
    const auto sway = yg::fbm(yg::perlin(seed), {.octaves = 3, .persistence = 0.35});
    const auto folds = yg::fbm(yg::perlin(seed + 6), {.octaves = 3, .persistence = 0.7});

    // The profile across it, out to three standard deviations, is pleated into rays.
    constexpr int samples = 256;
    plane profile{samples, 1, {}};
    plane reach{samples, 1, {}};
    for (int i = 0; i < samples; ++i) {
        const double off = 6.0 * i / (samples - 1) - 3;
        const double pleat = folds(off * 1.8, 0.25 * f.time);
        profile.values.push_back(
            static_cast<float>((std::exp(-off * off / 2) - std::exp(-4.5)) * (1 + 1.3 * pleat)));
        reach.values.push_back(static_cast<float>(0.82 + 0.3 * pleat));
    }

    const int width = f.width / 2 + 1;
    const int height = f.height / 2 + 1;
    const double home = (which + 0.5) / 6 - 0.5;
    const path centres = graph({.width = height, .height = height}, [&](double v) {
        // Perspective draws the curtains together towards the horizon.
        return aspect(f) * (0.5 + home * (1.25 - 0.65 * v)) + 0.36 * sway(v * 1.7, 0.08 * f.time) +
               0.25 * (0.5 - v);
    });
    const auto light = [&](int column, int row) {
        const double v = (row + 0.5) / height;
        const double off =
            (column + 0.5) / width * aspect(f) - centres[static_cast<std::size_t>(row)].y / height;
        const double place = (off / (0.1 - 0.06 * v) + 3) / 6 * (samples - 1);
        if (place <= 0 || place >= samples - 1) return with_alpha(tint, 0);
        const int i = static_cast<int>(place);
        const double strength = std::lerp(double{profile(i, 0)}, double{profile(i + 1, 0)}, place - i);
        return with_alpha(mixed(colour(0x8a3cd8), tint, 0.15 + v * 3.2),
                          0.75 * strength * smoothstep(v, reach(i, 0), 0.25));
    };
    on.draw_image(make_image(width, height, light), whole(f), blend::add);
}

}  // namespace

void aurora_curtain(canvas& on, const frame& f) {
    fill_frame(on, f,
               downward(f, 0, 0.9, {{0, colour(0x030616)}, {0.6F, colour(0x06162c)}, {1, colour(0x0f4048)}}));
    draw_stars(on, f, 0.035, 0.45, 0.45);
    int which = 0;
    for (const std::uint32_t tint : {0x20d890U, 0x48f078U, 0x18c8b0U, 0x58f888U, 0x28e070U, 0x20b8c0U})
        draw_curtain(on, f, which++, colour(tint));

    const auto peaks = yg::ridged(yg::perlin(f.seed), {.octaves = 6, .persistence = 0.4});
    on.fill_path(
        closed_at(graph(f, [&](double u) { return 1.0 - 0.27 * std::pow(peaks(u * 1.6), 2); }), f.height),
        downward(f, 0.75, 0.95, {{0, colour(0x3c6878)}, {0.4F, colour(0x12283c)}, {1, colour(0x081422)}}));
    on.fill_path(closed_at(graph(f, [&](double u) { return 1.05 - 0.16 * peaks(u * 0.7 + 50); }), f.height),
                 solid(colour(0x02060c)));
}

void star_field(canvas& on, const frame& f) {
    const window shown{.cells = {1.3, 1.3}, .time = 0.01 * f.time, .pixels = 2};
    const auto cloud = [&](std::uint64_t which) {
        return sample_plane(yg::fbm(yg::perlin(f.seed + which), {.octaves = 6, .persistence = 0.58}), f,
                            shown);
    };
    const plane warm = cloud(7);
    const plane cool = cloud(8);
    const plane dust = cloud(9);
    constexpr yg::colour_ramp hydrogen{{-0.2F, colour(0x000000)},
                                       {0.05F, colour(0x2a0c38)},
                                       {0.25F, colour(0x8c2860)},
                                       {0.5F, colour(0xf09878)}};
    constexpr yg::colour_ramp oxygen{{-0.2F, colour(0x03040e)},
                                     {0.05F, colour(0x081840)},
                                     {0.25F, colour(0x14508c)},
                                     {0.5F, colour(0x58c0d0)}};
    const auto through_dust = [&](const rgba& light, int column, int row) {
        return lit(light, 0.3 + 0.7 * smoothstep(std::abs(dust(column, row)), -0.03, 0.2));
    };
    draw_plane(on, f, cool,
               [&](int column, int row) { return through_dust(oxygen(cool(column, row)), column, row); });
    draw_plane(
        on, f, warm,
        [&](int column, int row) { return through_dust(hydrogen(warm(column, row)), column, row); },
        blend::add);
    draw_stars(on, f, 0.016, 0.6, 1);
}

}  // namespace scenes
