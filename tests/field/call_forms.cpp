// The ways in which users write calls. That this file compiles without a warning is half of the test.
#include <deque>
#include <yuragi/yuragi.hpp>

#include "support/sources.hpp"

namespace yg = yuragi;

namespace {

struct vec2 {
    float x, y;
};
struct engine_vector {
    double X, Y, Z;
};
struct map_point {
    int east, north;
};

float halve(float value) { return value / 2; }

template <class... Values>
concept makes_2d_steps = requires(Values... each) { yg::grid<2>{.step = {each...}}; };
template <class... Values>
concept makes_2d_sizes = requires(Values... each) { yg::grid<2>{.size = {each...}}; };
template <class F, int N>
concept fills = requires(F f, yg::grid<N> g, std::span<float> out) { yg::fill(f, g, out); };

static_assert(makes_2d_steps<float, int> && !makes_2d_steps<double> &&
              !makes_2d_steps<double, double, double>);
static_assert(makes_2d_sizes<std::size_t, short> && !makes_2d_sizes<int> && !makes_2d_sizes<double, double>);

using column = decltype(yg::on_axes<0, 2>(yg::perlin(1)));
static_assert(fills<column, 3> && !fills<column, 2> && !std::is_invocable_v<column, double, double>);
static_assert(!std::is_invocable_v<decltype(yg::perlin(1))>);
static_assert(!std::is_invocable_v<decltype(yg::rotate(yg::perlin(1), 1)), double>);

}  // namespace

template <>
struct yuragi::vector_traits<map_point> {
    static constexpr int dimensions = 2;
    static double get(const map_point& p, int axis) { return axis == 0 ? p.east : p.north; }
};

TEST_CASE("options and offsets take variables of any arithmetic type") {
    const auto build = [](auto three, auto two, auto one) {
        const auto sum =
            yg::ridged(yg::perlin(42), {.octaves = three, .lacunarity = two, .persistence = one});
        const auto placed = yg::translate(yg::frequency(yg::frequency(sum, two), {three, one}), {one, two});
        const auto shapes = yg::wave({one, two}) * yg::rings(three) + yg::distance({one, two}, three);
        const auto shaped = yg::remap(yg::clamp(shapes, one, three), one, three, two, one) / two;
        const auto own = yg::map(yg::x, halve, {.range = {one, two}});
        const auto all = yg::band_limited(yg::tile(placed, {three, two}), {0.01F, 0}) +
                         yg::terrace(shaped, three) + yg::curve(own, {{one, two}, {three, one}}) +
                         yg::warp(yg::rotate(yg::x, one), one, two);
        static_assert(std::is_trivially_copyable_v<decltype(all)>);
        const yg::grid<2> g{.step = {one, two}, .origin = {three, 0.3}};
        return all(g.position(0, 0) * 0.77, g.position(1, 1));
    };
    const float expected = build(3.0, 2.0, 1.0);
    CHECK(std::isfinite(expected));
    CHECK(build(3, 2.0F, std::size_t{1}) == expected);
    CHECK(build(std::size_t{3}, std::int64_t{2}, 1.0F) == expected);
    CHECK(build(3.0F, std::uint8_t{2}, 1) == expected);
}

TEST_CASE("lists of offsets may be arrays or the user's vectors") {
    const vec2 centre{3, 4};
    CHECK(yg::distance(centre, 1)(0, 0) == 4);
    CHECK(yg::translate(yg::y, std::array{1.0, 2.0})(0, 5) == 7);
    CHECK(yg::frequency(yg::z, engine_vector{1, 2, 3})(0, 0, 5) == 15);
}

TEST_CASE("a position may be numbers of any type, an array or the user's vector") {
    const auto f = yg::value_noise<yg::fade::cubic>(7);
    const float x = 1.5F;  // local coordinates do not shadow the library's
    const int y = 2;
    const double z = 0.25;
    const float plain[] = {1.5F, 2};
    CHECK(f(x, y) == f(1.5, 2.0));
    CHECK(f(plain) == f(x, y));
    CHECK(f(vec2{x, 2}) == f(x, y));
    CHECK(f(engine_vector{x, y, z}) == f(x, y, z));
    CHECK(f(map_point{3, 4}) == f(std::size_t{3}, 4LL));
    CHECK((yg::x + yg::y * 10 + yg::z * 100 + yg::w)(x, y) == 21.5F);
}

TEST_CASE("batches read and write any common container") {
    const yg::any_field f = support::value_noise(1);
    const std::vector<float> expected = {f(0.5, 3), f(1.25, 4), f(-2, 5)};
    const float float_array[] = {0.5F, 1.25F, -2};
    const std::vector<double> doubles = {0.5, 1.25, -2};
    const std::array<int, 3> whole = {3, 4, 5};
    const auto check = [&](const auto&... coordinates) {
        float c_array[3] = {};
        std::array<float, 3> array{};
        std::vector<float> vector(3);
        yg::sample(f, coordinates..., c_array);
        yg::sample(f, coordinates..., array, {.isa = yg::isa::scalar});
        yg::sample(f, coordinates..., {vector.data(), vector.size()}, {.isa = yg::supported_isas().back()});
        CHECK(support::difference(c_array, expected) == "");
        CHECK(support::difference(array, expected) == "");
        CHECK(vector == expected);
    };
    check(float_array, whole);
    check(doubles, std::deque<float>{3, 4, 5});
    check(std::span(float_array), std::span<const int>(whole));
    const vec2 points[] = {{0.5F, 3}, {1.25F, 4}, {-2, 5}};
    check(points);
    check(std::vector<std::array<double, 2>>{{0.5, 3}, {1.25, 4}, {-2, 5}});

    std::vector<float> in_place = {0.5F, 1.25F, -2};
    yg::sample(f, in_place, whole, in_place);
    CHECK(in_place == expected);
}

TEST_CASE("a field owns its inputs, and may be built at compile time") {
    const auto make = [] {
        const std::vector<yg::curve_point> points = {{-1, 0}, {1, 4}};
        const yg::permutation table(3);
        return yg::curve(yg::classic_perlin(table), points);
    };
    CHECK(make()(0, 0) == 2);
    static constexpr auto fixed = yg::frequency(yg::perlin(1), 0.5) * 2 + 1;
    CHECK(fixed(1, 3) == yg::perlin(1)(0.5, 1.5) * 2 + 1);
}

TEST_CASE("normals are of unit length and point away from the ground") {
    const yg::any_field slope = support::perlin(1) * 3;
    const auto height = yg::gradient(slope, 0.3, 1.6F);
    const auto up = yg::normal(height);
    CHECK(std::hypot(up[0], up[1], up[2]) == doctest::Approx(1));
    CHECK(up[1] > 0);
    CHECK(up[0] / up[1] == doctest::Approx(-height.slope[0]));
    CHECK(up[2] / up[1] == doctest::Approx(-height.slope[1]));
    CHECK(yg::normal(yg::sloped_value<3>{0, {0, -3e38F, 0}}) == yg::per_axis<float, 3>{0, 1, 0});
    CHECK(yg::normal(yg::sloped_value<3>{0, {1e-40F, 0, 0}}) == yg::per_axis<float, 3>{-1, 0, 0});
    CHECK(yg::normal(yg::sloped_value<3>{}) == yg::per_axis<float, 3>{0, 1, 0});
}

TEST_CASE("a curl turns by the right-hand rule, and has no divergence") {
    using slopes = yg::sloped_value<3>;
    CHECK(yg::curl(slopes{0, {0, -1, 0}}, slopes{0, {1, 0, 0}}, slopes{}) == yg::per_axis<float, 3>{0, 0, 2});
    const yg::any_field f = support::perlin(8);
    constexpr double h = 1.0 / 256;
    for (const double p : {0.3, -7.6, 1e9 + 0.4}) {
        const auto flow = yg::curl(f, p, 0.2, 0.7);
        CHECK(yg::curl(f, std::array{p, 0.2, 0.7}) == flow);
        CHECK(yg::curl(f, std::array{p, 0.2}) == yg::curl(f, p, 0.2));
        CHECK(std::hypot(flow[0], flow[1], flow[2]) > 0.05);
        CHECK(std::abs(yg::curl(f, p + h, 0.2)[0] - yg::curl(f, p - h, 0.2)[0] + yg::curl(f, p, 0.2 + h)[1] -
                       yg::curl(f, p, 0.2 - h)[1]) < 0.01 * h);
        CHECK(std::abs(yg::curl(f, p + h, 0.2, 0.7)[0] - yg::curl(f, p - h, 0.2, 0.7)[0] +
                       yg::curl(f, p, 0.2 + h, 0.7)[1] - yg::curl(f, p, 0.2 - h, 0.7)[1] +
                       yg::curl(f, p, 0.2, 0.7 + h)[2] - yg::curl(f, p, 0.2, 0.7 - h)[2]) < 0.01 * h);
    }
}
