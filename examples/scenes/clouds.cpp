// Two skies of drifting fBm.
#include <yuragi/pattern/palettes.hpp>

#include "plane.hpp"

namespace scenes {

void cloud_field(canvas& on, const frame& f) {
    const window shown{.cells = {2, 3}, .corner = {-0.08 * f.time, 0}, .time = 0.03 * f.time};
    const plane density =
        sample_plane(yg::fbm(yg::perlin(f.seed), {.octaves = 7, .persistence = 0.52}), f, shown);

    // The density from which there is cloud: at a cover of 0 none has it, and at 1 all.
    const double excess = 1 - 2 * f.cover;
    const double threshold = excess * (0.3 + 0.7 * std::pow(excess, 4)) - 0.03;
    const rgba shadow = mixed(colour(0x9fb0cc), colour(0x77808f), f.cover * f.cover);
    const int reach = f.height / 70 + 1;

    fill_frame(on, f,
               downward(f, 0, 1, {{0, colour(0x2160bd)}, {0.6F, colour(0x4f95df)}, {1, colour(0x94c4ee)}}));
    draw_plane(on, f, density, [&](int column, int row) {
        const double here = density(column, row);
        // Cloud is in shade where more of it lies towards the sun.
        double sunward = 0;
        for (int step = 1; step <= 3; ++step)
            sunward += density(column - step * reach / 2, row - step * reach) / 3;
        const double depth = sunward - std::max(threshold, -0.35);
        return with_alpha(mixed(colour(0xffffff), shadow, 0.05 + (sunward - here) * 2.4 + depth * 1.1),
                          smoothstep(here - threshold, -0.04, 0.17));
    });
}

void cloudscape(canvas& on, const frame& f) {
    const auto noise = yg::fbm(yg::value_noise<yg::fade::cubic>(f.seed), {.octaves = 6});
    const plane density =
        sample_plane(noise, f, {.cells = {3, -3}, .corner = {0.1 * f.time, 3 + 0.05 * f.time}});
    image sky{density.width, density.height, std::vector<rgba8>(density.values.size())};
    yg::colourise(yg::palettes::cloudscape.with_range(-1, 1), density.values, sky.pixels);
    on.draw_image(sky, whole(f), blend::over);
}

}  // namespace scenes
