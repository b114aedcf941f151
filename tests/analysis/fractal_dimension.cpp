#include <doctest/doctest.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <numbers>
#include <stdexcept>
#include <yuragi/analysis/fractal_dimension.hpp>

#include "surfaces.hpp"

namespace yg = yuragi;
using surfaces::from_formula;
using surfaces::surface;

namespace {

/// Fractional Brownian motion by Hosking's exact method: a curve of dimension 2 - hurst.
std::vector<double> brownian_curve(std::size_t length, double hurst, std::mt19937& random) {
    std::vector<double> covariance(length), steps(length), weights, curve;
    for (std::size_t k = 0; k < length; ++k) {
        const auto power = [&](double offset) { return std::pow(std::abs(double(k) + offset), 2 * hurst); };
        covariance[k] = (power(1) - 2 * power(0) + power(-1)) / 2;
    }
    double variance = 1;
    for (std::size_t n = 0; n < length; ++n) {
        if (n > 0) {
            double reflection = covariance[n];
            for (std::size_t k = 0; k + 1 < n; ++k) reflection -= weights[k] * covariance[n - 1 - k];
            reflection /= variance;
            const std::vector<double> before = weights;
            for (std::size_t k = 0; k + 1 < n; ++k) weights[k] -= reflection * before[n - 2 - k];
            weights.push_back(reflection);
            variance *= 1 - reflection * reflection;
        }
        const double radius = std::sqrt(-2 * variance * std::log(1 - surfaces::uniform(random)));
        steps[n] = radius * std::cos(2 * std::numbers::pi * surfaces::uniform(random));
        for (std::size_t k = 0; k < n; ++k) steps[n] += weights[k] * steps[n - 1 - k];
        curve.push_back((n > 0 ? curve.back() : 0) + steps[n]);
    }
    return curve;
}

/// The sum of one such curve along each axis: a surface of dimension 3 - hurst.
surface brownian_surface(int width, int height, double hurst, unsigned seed) {
    std::mt19937 random(seed);
    const auto along = brownian_curve(std::size_t(width), hurst, random);
    const auto down = brownian_curve(std::size_t(height), hurst, random);
    return from_formula(width, height,
                        [&](double u, double v) { return along[std::size_t(u)] + down[std::size_t(v)]; });
}

/// Differential box counting as the textbook gives it, for a square map whose side is a power of two.
double textbook_box_counting(surface map) {
    const auto [lo, hi] = std::ranges::minmax(map.values);
    double n = 0, sum_u = 0, sum_v = 0, sum_uu = 0, sum_uv = 0;
    for (int side = 2; side <= map.width / 4; side *= 2) {
        const double box = side * 256.0 / map.width;
        double count = 0;
        for (int top = 0; top < map.height; top += side) {
            for (int left = 0; left < map.width; left += side) {
                std::vector<double> greys;
                greys.reserve(std::size_t(side) * std::size_t(side));
                for (int i = 0; i < side * side; ++i)
                    greys.push_back((double(map.at(left + i % side, top + i / side)) - lo) /
                                    (double(hi) - lo) * 255);
                const auto [darkest, lightest] = std::ranges::minmax(greys);
                count += std::floor(lightest / box) - std::floor(darkest / box) + 1;
            }
        }
        const double u = -std::log(side), v = std::log(count);
        n += 1, sum_u += u, sum_v += v, sum_uu += u * u, sum_uv += u * v;
    }
    return (n * sum_uv - sum_u * sum_v) / (n * sum_uu - sum_u * sum_u);
}

}  // namespace

TEST_CASE("flat and smooth surfaces have dimension 2, at any size") {
    for (const auto& [width, height] : {std::pair{256, 256}, {301, 173}, {130, 517}}) {
        CAPTURE(width);
        const surface flat = from_formula(width, height, [](double, double) { return 7; });
        CHECK(yg::box_counting_dimension(flat.view()) == 2);
        CHECK(yg::madogram_dimension(flat.view()) == 2);

        const surface plane = from_formula(width, height, [](double u, double v) { return 3 * u - 2 * v; });
        CHECK(std::abs(yg::box_counting_dimension(plane.view()) - 2) < 0.07);
        CHECK(yg::madogram_dimension(plane.view()) == doctest::Approx(2));

        const surface hills = from_formula(
            width, height, [](double u, double v) { return std::sin(u / 60) * std::cos(v / 70); });
        // A block of s samples spans only s - 1 steps of a slope, so the smallest boxes pull the estimate
        // down.
        CHECK(std::abs(yg::box_counting_dimension(hills.view()) - 2) < 0.11);
        CHECK(std::abs(yg::box_counting_dimension(hills.view(), {.smallest_box = 8}) - 2) < 0.05);
        CHECK(std::abs(yg::madogram_dimension(hills.view()) - 2) < 0.001);
    }
}

TEST_CASE("surfaces that fill space have dimension 3") {
    const surface noise = surfaces::uncorrelated(400, 300, 1);
    CHECK(std::abs(yg::box_counting_dimension(noise.view(), {.smallest_box = 8}) - 3) < 0.05);
    CHECK(std::abs(yg::madogram_dimension(noise.view()) - 3) < 0.01);

    const surface board = from_formula(64, 64, [](double u, double v) { return int(u + v) % 2; });
    CHECK(yg::box_counting_dimension(board.view()) == doctest::Approx(3));
    CHECK(yg::madogram_dimension(board.view()) == 3);
}

TEST_CASE("fractional Brownian surfaces have dimension 3 - H") {
    constexpr unsigned seeds = 8;
    double smoother = 2;
    for (const double hurst : {0.8, 0.5, 0.2}) {
        double by_default_boxes = 0, by_large_boxes = 0, by_lag_1 = 0, by_lag_4 = 0;
        for (unsigned seed = 0; seed < seeds; ++seed) {
            const surface map = brownian_surface(600, 512, hurst, seed);
            by_default_boxes += yg::box_counting_dimension(map.view()) / seeds;
            by_large_boxes += yg::box_counting_dimension(map.view(), {.smallest_box = 16}) / seeds;
            by_lag_1 += yg::madogram_dimension(map.view()) / seeds;
            by_lag_4 += yg::madogram_dimension(map.view(), {.lag = 4}) / seeds;
        }
        CAPTURE(hurst);
        CAPTURE(by_default_boxes);
        CAPTURE(by_large_boxes);
        CAPTURE(by_lag_1);
        CHECK(std::abs(by_lag_1 - (3 - hurst)) < 0.03);
        CHECK(std::abs(by_lag_4 - (3 - hurst)) < 0.03);

        // Small boxes hold too few samples to show a rough surface's whole range, so box counting reads low.
        CHECK(by_default_boxes > smoother);
        CHECK(by_default_boxes < by_large_boxes);
        CHECK(by_large_boxes < 3 - hurst);
        CHECK(by_large_boxes > 2 + (1 - hurst) / 2);
        smoother = by_default_boxes + 0.15;
    }
}

TEST_CASE("box counting equals the textbook procedure") {
    const surface map = brownian_surface(128, 128, 0.4, 3);
    CHECK(yg::box_counting_dimension(map.view()) == doctest::Approx(textbook_box_counting(map)));
}

TEST_CASE("the madogram of a single row or column is its curve's dimension plus 1") {
    const surface row = brownian_surface(3000, 1, 0.5, 5);
    CHECK(std::abs(yg::madogram_dimension(row.view()) - 2.5) < 0.05);
    CHECK(yg::madogram_dimension({row.values, 1, 3000}) ==
          doctest::Approx(yg::madogram_dimension(row.view())));
}

TEST_CASE("fractal dimension does not depend on the unit or offset of the heights") {
    const surface map = surfaces::uncorrelated(90, 70, 2);
    for (const float scale : {1e-30f, 3e38f}) {
        surface scaled = map;
        for (float& value : scaled.values) value = (2 * value - 1) * scale;
        CHECK(std::abs(yg::box_counting_dimension(scaled.view()) - yg::box_counting_dimension(map.view())) <
              1e-3);
        CHECK(std::abs(yg::madogram_dimension(scaled.view()) - yg::madogram_dimension(map.view())) < 1e-3);
    }
}

TEST_CASE("fractal dimension refuses what it cannot measure") {
    surface map = surfaces::uncorrelated(16, 17, 1);
    const auto boxes = [&](int smallest, int largest) {
        return yg::box_counting_dimension(map.view(), {.smallest_box = smallest, .largest_box = largest});
    };
    const auto madogram = [&](int lag) { return yg::madogram_dimension(map.view(), {.lag = lag}); };

    CHECK(boxes(2, 0) == boxes(2, 7));
    CHECK(boxes(8, 16) > 2);
    CHECK(madogram(8) > 2);
    CHECK_THROWS_WITH(boxes(1, 0), "box_counting_dimension: smallest_box must be 2 or more");
    for (const int smallest : {3, INT_MAX}) CHECK_THROWS_AS(boxes(smallest, 0), std::invalid_argument);
    for (const int largest : {-4, 3, 17}) CHECK_THROWS_AS(boxes(2, largest), std::invalid_argument);
    for (const int lag : {-1, 0, 9, INT_MAX}) CHECK_THROWS_AS(madogram(lag), std::invalid_argument);

    for (const float hole : {surfaces::not_a_number, -surfaces::infinite}) {
        map.at(15, 16) = hole;
        CHECK_THROWS_WITH(boxes(2, 0), "box_counting_dimension: heights must be finite");
        CHECK_THROWS_WITH(madogram(1), "madogram_dimension: heights must be finite");
    }
    map = {40, 0, {}};
    CHECK_THROWS_AS(boxes(2, 0), std::invalid_argument);
    CHECK_THROWS_AS(madogram(1), std::invalid_argument);
}
