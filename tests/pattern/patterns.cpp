// The patterns, on the Perlin noise whose kernels the support library has compiled.
#include <numbers>
#include <yuragi/yuragi.hpp>

#include "support/sources.hpp"
#include "support/statistics.hpp"

namespace yg = yuragi;
using support::perlin;
using yg::any_field;

namespace {

constexpr double pi = std::numbers::pi;
constexpr double epoch_milliseconds = 1.7e12;

struct entry {
    std::string name;
    any_field field;
    bool fades_out = false;
};

std::vector<entry> every_pattern(std::uint64_t seed) {
    const any_field noise = perlin(seed);
    return {{"aurora", yg::aurora(noise)},
            {"clouds", yg::clouds(noise)},
            {"corona", yg::corona(noise), true},
            {"dunes", yg::dunes(noise)},
            {"fire", yg::fire(noise), true},
            {"marble", yg::marble(noise)},
            {"terrain", yg::terrain(noise)},
            {"wood", yg::wood(noise)},
            {"solid_marble", yg::solid_marble(noise)},
            {"solid_wood", yg::solid_wood(noise)}};
}

/// The pixel centres of a square `wide` pictures across, whose corner is at (corner, corner).
yg::grid<3> picture(int side, double time, double corner = 0, double wide = 1) {
    const double step = wide / side;
    return {.size = {side, side, 1},
            .step = {step, step, 1},
            .origin = {corner + step / 2, corner + step / 2, time}};
}

std::vector<float> values(const any_field& f, const yg::grid<3>& g) { return support::filled(f, g); }

/// How alike `f(u, v, t)` and `f(u, v + shift, t + wait)` are, once each row has lost its mean.
double likeness(const any_field& f, yg::grid<3> g, double shift, double wait) {
    const auto ripples = [&] {
        std::vector<float> all = values(f, g);
        const auto width = static_cast<std::size_t>(g.size[0]);
        for (std::size_t start = 0; start < all.size(); start += width) {
            const std::span<float> row = std::span(all).subspan(start, width);
            const auto mean = static_cast<float>(support::mean(row));
            for (float& value : row) value -= mean;
        }
        return all;
    };
    const std::vector<float> before = ripples();
    g.origin[1] += shift;
    g.origin[2] += wait;
    return support::correlation(before, ripples());
}

/// The mean size of the change in f over a short step.
double change_along(const any_field& f, double dx, double dy, double dz = 0) {
    yg::grid<3> g = picture(96, 0.7, 0, 6);
    const std::vector<float> here = values(f, g);
    g.origin = {g.origin[0] + dx, g.origin[1] + dy, g.origin[2] + dz};
    std::vector<float> change = values(f, g);
    for (std::size_t i = 0; i < here.size(); ++i) change[i] = std::abs(change[i] - here[i]);
    return support::mean(change);
}

}  // namespace

TEST_CASE("every pattern has one value per position, and true slopes, bounds and range") {
    const yg::grid<2> still{.size = {23, 19}, .step = {0.043, 0.051}, .origin = {0.013, 0.021}};
    const yg::grid<3> moving{
        .size = {13, 11, 3}, .step = {0.077, 0.083, 0.9}, .origin = {0.013, 0.021, -0.7}};
    for (const entry& pattern : every_pattern(1)) {
        INFO(pattern.name);
        const any_field& f = pattern.field;
        CHECK(yg::range(f).lo >= 0);
        CHECK(yg::range(f).hi <= 1);
        CHECK(support::deviation(support::check_paths(f, still)) > 0.08);
        CHECK(support::deviation(support::check_paths(f, moving)) > 0.08);
        const support::differences how{.step = 0x1p-15, .tolerance = 0.03, .creased = 0.03};
        support::check_slopes(f, still, how);
        support::check_slopes(f, moving, how);
        support::check_bounds(f, still);
        for (const double corner : {0.1, 0.33, 0.49, 0.8})
            support::check_bounds(f, picture(9, 3.3, corner, 0.02));
        support::check_paths(f, picture(9, epoch_milliseconds));
        support::check_bounds(f, picture(9, epoch_milliseconds, 0.3, 0.02));
        CHECK(std::isnan(f(0.5, 0.5, HUGE_VAL)));
        CHECK(std::isfinite(f(0.5, 0.5)));
    }
}

TEST_CASE("a seed stands for its Perlin noise, with the chosen fade") {
    const auto same = [](const auto& seeded, const any_field& built) {
        for (const support::position<3>& p : support::positions(picture(5, 0.3)))
            CHECK(seeded(p) == built(p));
    };
    constexpr yg::fade cubic = yg::fade::cubic;
    const any_field noise = perlin(UINT64_MAX, cubic);
    same(yg::aurora<cubic>(UINT64_MAX, {.scale = 3}), yg::aurora(noise, {.scale = 3}));
    same(yg::clouds<cubic>(UINT64_MAX, {.scale = 7}), yg::clouds(noise, {.scale = 7}));
    same(yg::corona<cubic>(UINT64_MAX, {.scale = 3}), yg::corona(noise, {.scale = 3}));
    same(yg::dunes<cubic>(UINT64_MAX, {.scale = 3}), yg::dunes(noise, {.scale = 3}));
    same(yg::fire<cubic>(UINT64_MAX, {.scale = 3}), yg::fire(noise, {.scale = 3}));
    same(yg::marble<cubic>(UINT64_MAX, {.scale = 3}), yg::marble(noise, {.scale = 3}));
    same(yg::terrain<cubic>(UINT64_MAX, {.scale = 3}), yg::terrain(noise, {.scale = 3}));
    same(yg::wood<cubic>(UINT64_MAX, {.scale = 3}), yg::wood(noise, {.scale = 3}));
    same(yg::solid_marble<cubic>(UINT64_MAX, {.scale = 3}), yg::solid_marble(noise, {.scale = 3}));
    same(yg::solid_wood<cubic>(UINT64_MAX, {.scale = 3}), yg::solid_wood(noise, {.scale = 3}));
    same(yg::marble(5), yg::marble(perlin(5)));
    static_assert(std::is_trivially_copyable_v<decltype(yg::wood(1))>);
}

TEST_CASE("patterns change with the seed and with time, unless their speed is 0") {
    const std::vector<entry> others = every_pattern(2);
    const entry* other = others.data();
    for (const entry& pattern : every_pattern(1)) {
        INFO(pattern.name);
        const std::vector<float> first = values(pattern.field, picture(24, 0));
        CHECK(support::correlation(first, values((other++)->field, picture(24, 0))) < 0.995);
        CHECK(support::correlation(first, values(pattern.field, picture(24, 30))) < 0.995);
    }
    const any_field noise = perlin(1);
    for (const any_field& stopped :
         std::vector<any_field>{yg::aurora(noise, {.speed = 0}), yg::clouds(noise, {.speed = 0}),
                                yg::corona(noise, {.speed = 0}), yg::dunes(noise, {.speed = 0}),
                                yg::fire(noise, {.speed = 0}), yg::marble(noise, {.speed = 0}),
                                yg::terrain(noise, {.speed = 0}), yg::wood(noise, {.speed = 0})}) {
        CHECK(support::difference(values(stopped, picture(24, 0)),
                                  values(stopped, picture(24, epoch_milliseconds))) == "");
    }
    CHECK(support::difference(values(yg::fire(noise, {.speed = -2}), picture(24, 3)),
                              values(yg::fire(noise), picture(24, -6))) == "");
}

TEST_CASE("patterns are as smooth and as varied far away, and at a late time, as at the origin") {
    for (const entry& pattern : every_pattern(3)) {
        // Short runs of fine steps in many places: a coarse position would show as repeats, with jumps
        // between.
        const auto changes = [&](double corner, double time, std::size_t axis, double step) {
            const double spread = pattern.fades_out ? 0.5 : 20;
            std::vector<float> steps;
            for (int run = 0; run < 256; ++run) {
                support::position<3> p{corner + 0.1 + spread * (run % 16) / 16,
                                       corner + 0.1 + spread * run / 256, time + run * 3.7};
                float last = pattern.field(p);
                for (int i = 0; i < 12; ++i) {
                    p[axis] += step;
                    const float next = pattern.field(p);
                    steps.push_back(next - std::exchange(last, next));
                }
            }
            return steps;
        };
        const auto compare = [&](std::size_t axis, double step, const std::vector<double>& corners,
                                 double time) {
            const std::vector<float> home = changes(0, 0, axis, step);
            for (const double corner : corners) {
                INFO(pattern.name, " at ", corner, " and time ", time, ", along axis ", axis);
                const std::vector<float> away = changes(corner, time, axis, step);
                CHECK(std::abs(support::deviation(away) / support::deviation(home) - 1) < 0.3);
                CHECK(support::roughness(away) < 1.5 * support::roughness(home));
            }
        };
        compare(1, 0x1p-10, {0}, epoch_milliseconds);
        compare(2, 0x1p-6, {0}, epoch_milliseconds);
        if (pattern.fades_out) continue;
        // The last is 1e12 cells or more, where a double resolves 1e-4 of one. A quarter of a second is about
        // a hundredth of a cell.
        for (const std::size_t axis : {0U, 1U, 2U})
            compare(axis, axis < 2 ? 0x1p-10 : 0.25, {1e7, 0x1p31, -5e11}, 0);
    }
}

TEST_CASE("marble is its formula, and without distortion plain stripes") {
    const any_field noise = perlin(4);
    const any_field turbulence = yg::turbulence(noise);
    for (const double distortion : {0.0, 4.0}) {
        const any_field marble = yg::marble(noise, {.distortion = distortion});
        for (const double whole_turns : {0.0, 1e9}) {
            for (const auto [u, v, unused] : support::positions(picture(16, 0))) {
                const double bend = distortion * pi * turbulence(2 * (u + whole_turns), 2 * v);
                const double expected = (1 + std::sin(2 * pi * (2 * u + 0.3 * 2 * v) + bend)) / 2;
                CHECK(std::abs(marble(u + whole_turns, v) - expected) < 1e-5);
            }
        }
    }
    const any_field block = yg::solid_marble(noise, {.scale = 1, .distortion = 0});
    for (const auto [u, v, depth] : support::positions(picture(8, 0.37)))
        CHECK(std::abs(block(u, v, depth) - (1 + std::sin(2 * pi * (u + 0.3 * v + 0.5 * depth))) / 2) < 1e-5);
}

TEST_CASE("plain wood is even rings about the centre, and its distortion moves them along the radius") {
    const any_field plain = yg::wood(perlin(5), {.distortion = 0, .rings = 4, .grain = 0});
    const any_field trunk = yg::solid_wood(perlin(5), {.distortion = 0, .rings = 4, .grain = 0});
    for (double radius = 0.01; radius < 0.5; radius += 0.017) {
        const float tone = plain(0.5 + radius, 0.5);
        const double angle = radius * 40;
        CHECK(std::abs(plain(0.5 + radius * std::cos(angle), 0.5 + radius * std::sin(angle)) - tone) < 1e-4);
        CHECK(std::abs(plain(0.5, 0.5 + radius + 1.0 / 8) - tone) < 1e-4);
        CHECK(std::abs(plain(0.5 + radius + 1e9, 0.5) - tone) < 1e-4);
        CHECK(std::abs(trunk(0.5 + radius, 0.5, angle) - tone) < 1e-4);
    }
    CHECK(plain(0.5 + 0.9 / 8, 0.5) < 0.3);
    CHECK(plain(0.5 + 1.1 / 8, 0.5) > 0.7);

    // A constant noise of 1 lengthens the radius by 0.12 cells for each unit of distortion. Rings this fine
    // leave next to nothing to the lean years.
    const auto rings_of = [](double noise, double distortion) {
        return yg::wood(yg::constant(noise), {.scale = 1, .distortion = distortion, .rings = 50, .grain = 0});
    };
    for (double radius = 0.6; radius < 0.7; radius += 0.003) {
        CHECK(std::abs(rings_of(1, 0.05)(0.5 + 0.6 * radius, 0.5 - 0.8 * radius) -
                       rings_of(0, 0)(0.5 + radius + 0.006, 0.5)) < 0.05);
    }
}

TEST_CASE("the figure of solid wood runs along the trunk") {
    const any_field trunk = yg::solid_wood(perlin(6));
    CHECK(change_along(trunk, 0, 0, 0.004) < 0.1 * change_along(trunk, 0.004, 0));
}

TEST_CASE("fire rises by half a picture a second, at any time") {
    const any_field fire = yg::fire(perlin(7));
    for (const double time : {0.0, -40.0, epoch_milliseconds}) {
        const yg::grid<3> wall{
            .size = {256, 16, 1}, .step = {1.0 / 64, 1.0 / 64, 1}, .origin = {0, 0.15, time}};
        std::vector<double> scores;
        for (int shift = -8; shift <= 8; ++shift) scores.push_back(likeness(fire, wall, shift / 64.0, 0.125));
        const auto best = std::ranges::max_element(scores) - scores.begin() - 8;
        INFO("time ", time);
        CHECK(best == 4);
    }
}

TEST_CASE("fire is hottest at its foot, taller than wide, and out above its picture") {
    const any_field fire = yg::fire(perlin(8));
    double below = 1;
    for (const double height : {0.0, 0.2, 0.4, 0.6, 0.8}) {
        const double heat = support::mean(
            values(fire, {.size = {999, 1, 1}, .step = {0.03, 1, 1}, .origin = {1e9, height, 2}}));
        CHECK(heat < below - 0.02);
        below = heat;
    }
    CHECK(change_along(fire, 0, 0.002) < 0.7 * change_along(fire, 0.002, 0));
    CHECK(yg::bounds(fire, picture(2, 5, 1, 1e6)).hi == 0);
    CHECK(fire(0.3, 1.0, 5) == 0);
    const any_field even = yg::fire(perlin(8), {.distortion = 0});
    CHECK(even(0.1, 0.5, 1) == even(0.8, 0.5, 7));
}

TEST_CASE("the corona streams outward from a bright disc, and ends") {
    const any_field corona = yg::corona(perlin(9));
    const auto ring = [&](double radius, double time) {
        std::vector<float> around;
        for (double angle = 0; angle < 2 * pi; angle += 0.01)
            around.push_back(corona(0.5 + radius * std::cos(angle), 0.5 + radius * std::sin(angle), time));
        return around;
    };
    for (const double time : {0.0, epoch_milliseconds}) {
        const std::vector<float> before = ring(0.28, time);
        const double outward = support::correlation(before, ring(0.3, time + 0.25));
        CHECK(outward > 0.8);
        CHECK(outward > support::correlation(before, ring(0.26, time + 0.25)) + 0.1);
    }
    CHECK(std::ranges::min(ring(0.15, 1)) > 0.7);
    CHECK(support::mean(ring(0.25, 1)) > support::mean(ring(0.35, 1)) + 0.2);
    for (const double radius : {0.501, 3.0, 1e12}) CHECK(std::ranges::max(ring(radius, 1)) == 0);
}

TEST_CASE("clouds and terrain are fBm, whose spread is their contrast") {
    const any_field noise = perlin(10);
    const yg::grid<2> unit{.size = {64, 64}, .step = {0.05, 0.05}};
    const auto sampled = [&](const any_field& f) { return support::filled(f, unit); };
    const std::vector<float> clouds = sampled(yg::clouds(noise, {.contrast = 0.2}));
    const std::vector<float> terrain = sampled(yg::terrain(noise, {.contrast = 0.2, .elevation = 0.3}));
    CHECK(support::correlation(
              clouds, sampled(yg::frequency(yg::fbm(noise, {.octaves = 7, .persistence = 0.55}), 3))) >
          0.99999);
    CHECK(support::correlation(terrain, sampled(yg::frequency(yg::fbm(noise, {.octaves = 8}), 2.5))) >
          0.99999);
    CHECK(support::deviation(sampled(yg::clouds(noise, {.contrast = 0.4}))) / support::deviation(clouds) ==
          doctest::Approx(2));
    CHECK(std::abs(support::mean(terrain) - 0.3) < 0.01);
    CHECK(support::mean(sampled(yg::clouds(noise, {.cover = 0}))) < 0.1);
    CHECK(support::mean(sampled(yg::clouds(noise, {.cover = 1}))) > 0.9);
}

TEST_CASE("the aurora is bright where turbulence is near 0, and its curtains have their hem below") {
    const any_field noise = perlin(11);
    const yg::grid<2> unit{.size = {64, 64}, .step = {0.05, 0.05}};
    const any_field turbulence = yg::frequency(
        yg::turbulence(noise, {.octaves = 5, .lacunarity = 2.2, .persistence = 0.45}), {2, 0.8});
    const any_field bare = yg::aurora(noise, {.rays = 0});
    CHECK(support::correlation(support::filled(bare, unit), support::filled(turbulence, unit)) < -0.999);

    // Going up, the light comes on quickly and fades slowly, so most steps are down.
    const std::vector<float> upward = values(yg::aurora(noise), {.size = {1, 4000, 1}, .step = {1, 0.01, 1}});
    double falls = 0;
    for (std::size_t i = 1; i < upward.size(); ++i) falls += upward[i] < upward[i - 1] ? 1 : 0;
    CHECK(falls / 4000 > 0.62);
}

TEST_CASE("dunes lie across the wind, with their steep side away from it") {
    const auto falling_share = [](const any_field& dunes) {
        const std::vector<float> along = values(dunes, {.size = {20000, 1, 1}, .step = {0.005, 1, 1}});
        double falls = 0;
        double rises = 0;
        for (std::size_t i = 1; i < along.size(); ++i) {
            falls += along[i] < along[i - 1] ? 1 : 0;
            rises += along[i] > along[i - 1] ? 1 : 0;
        }
        return falls / (falls + rises);
    };
    const any_field dunes = yg::dunes(perlin(12));
    CHECK(change_along(dunes, 0, 0.002) < 0.6 * change_along(dunes, 0.002, 0));
    CHECK(falling_share(dunes) < 0.44);
    CHECK(std::abs(falling_share(yg::dunes(perlin(12), {.distortion = 0})) - 0.5) < 0.03);
}

TEST_CASE("band_limited takes every pattern, and leaves it alone up close") {
    for (const entry& pattern : every_pattern(13)) {
        INFO(pattern.name);
        const yg::grid<3> g = picture(32, 1);
        const std::vector<float> full = values(pattern.field, g);
        CHECK(support::correlation(values(yg::band_limited(pattern.field, {1e-5, 1e-5}), g), full) > 0.99999);
        const std::vector<float> coarse = values(yg::band_limited(pattern.field, {1.0 / 32, 1.0 / 32}), g);
        CHECK(std::abs(support::mean(coarse) - support::mean(full)) < 0.05);
    }
}

TEST_CASE("a bad option is refused by name, and the extremes that are allowed give numbers") {
    const any_field noise = perlin(14);
    const auto try_option = [&]<class Options>(const auto& make, const char* name,
                                               yg::number Options::* option, double lo, double hi) {
        INFO(std::string(name));
        Options options;
        for (const double bad :
             {double{NAN}, HUGE_VAL, std::nextafter(lo, -HUGE_VAL), std::nextafter(hi, HUGE_VAL)}) {
            options.*option = bad;
            CHECK_REFUSED(name, make(options));
            CHECK(yg::detail::problem_with(options) != nullptr);
        }
        for (const double good : {lo, hi}) {
            options.*option = good;
            CHECK(yg::detail::problem_with(options) == nullptr);
            const float value = any_field(make(options))(0.3, 0.4, 0.5);
            CHECK((value >= 0 && value <= 1));
        }
    };
    const auto try_pattern = [&]<class Options>(const Options& o, const auto& make) {
        try_option(make, "scale", &Options::scale, 1e-12, 1e12);
        try_option(make, "octaves", &Options::octaves, 1, 32);
        try_option(make, "contrast", &Options::contrast, 0, 1e6);
        if constexpr (requires { o.distortion; })
            try_option(make, "distortion", &Options::distortion, 0, 1e6);
        if constexpr (requires { o.speed; }) try_option(make, "speed", &Options::speed, -1e12, 1e12);
        if constexpr (requires { o.stretch; }) try_option(make, "stretch", &Options::stretch, 1e-6, 1e6);
        if constexpr (requires { o.rings; }) try_option(make, "rings", &Options::rings, 1e-6, 1e6);
        if constexpr (requires { o.radius; }) try_option(make, "radius", &Options::radius, 1e-6, 1e6);
        if constexpr (requires { o.grain; }) try_option(make, "grain", &Options::grain, 0, 1);
        if constexpr (requires { o.cover; }) try_option(make, "cover", &Options::cover, 0, 1);
        if constexpr (requires { o.elevation; }) try_option(make, "elevation", &Options::elevation, 0, 1);
        if constexpr (requires { o.rays; }) try_option(make, "rays", &Options::rays, 0, 1);
        CHECK_REFUSED("lacunarity", make(Options{.lacunarity = 0}));
        CHECK_REFUSED("persistence", make(Options{.persistence = -1}));
    };
    try_pattern(yg::aurora_options{}, [&](const auto& o) { return yg::aurora(noise, o); });
    try_pattern(yg::clouds_options{}, [&](const auto& o) { return yg::clouds(noise, o); });
    try_pattern(yg::corona_options{}, [&](const auto& o) { return yg::corona(noise, o); });
    try_pattern(yg::dunes_options{}, [&](const auto& o) { return yg::dunes(noise, o); });
    try_pattern(yg::fire_options{}, [&](const auto& o) { return yg::fire(noise, o); });
    try_pattern(yg::marble_options{}, [&](const auto& o) { return yg::marble(noise, o); });
    try_pattern(yg::terrain_options{}, [&](const auto& o) { return yg::terrain(noise, o); });
    try_pattern(yg::wood_options{}, [&](const auto& o) { return yg::wood(noise, o); });
    try_pattern(yg::solid_marble_options{}, [&](const auto& o) { return yg::solid_marble(noise, o); });
    try_pattern(yg::solid_wood_options{}, [&](const auto& o) { return yg::solid_wood(noise, o); });
}
