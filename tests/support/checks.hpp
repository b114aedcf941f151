// Checks that hold for every field. Each takes a template field or an `any_field`, and a grid to try it on.
// `check_paths` compiles the grid and point kernels, and `check_slopes` those with slopes.
#pragma once
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>
#include <yuragi/field/bounds.hpp>
#include <yuragi/field/gradient.hpp>
#include <yuragi/field/survey.hpp>

namespace support {

inline std::uint32_t bits(float value) { return std::bit_cast<std::uint32_t>(value); }

template <int N>
using position = std::array<double, std::size_t{N}>;

/// The positions of a grid, x fastest.
template <int N>
std::vector<position<N>> positions(const yuragi::grid<N>& g) {
    std::vector<position<N>> all(g.count());
    for (std::size_t i = 0; i < all.size(); ++i) {
        auto rest = static_cast<std::int64_t>(i);
        for (int a = 0; a < N; rest /= g.size[a], ++a)
            all[i][static_cast<std::size_t>(a)] = g.position(a, rest % g.size[a]);
    }
    return all;
}

/// The field at those positions, one call each.
template <class F, int N>
std::vector<float> singles(const F& f, const yuragi::grid<N>& g) {
    std::vector<float> values;
    for (const position<N>& p : positions(g)) values.push_back(f(p));
    return values;
}

template <class F, int N>
std::vector<float> filled(const F& f, const yuragi::grid<N>& g, yuragi::sampling_options options = {}) {
    std::vector<float> values(g.count(), -77.0F);
    yuragi::fill(f, g, values, options);
    return values;
}

/// Empty if the two have the same bits, and otherwise where they first differ.
inline std::string difference(std::span<const float> found, std::span<const float> expected) {
    if (found.size() != expected.size()) return "the sizes differ";
    for (std::size_t i = 0; i < found.size(); ++i) {
        if (bits(found[i]) == bits(expected[i])) continue;
        std::ostringstream text;
        text.precision(9);
        text << "sample " << i << " is " << found[i] << ", not " << expected[i];
        return text.str();
    }
    return "";
}

/// Single samples, a batch and a grid have the same bits on every back end. Returns the values.
template <class F, int N>
std::vector<float> check_paths(const F& f, const yuragi::grid<N>& g) {
    const std::vector<position<N>> points = positions(g);
    const std::vector<float> expected = singles(f, g);
    for (const yuragi::isa set : yuragi::supported_isas()) {
        INFO(N, "D on ", std::string(yuragi::name(set)));
        const std::vector<float> on_grid = filled(f, g, {.isa = set});
        CHECK(difference(on_grid, expected) == "");
        std::vector<float> in_batch(points.size(), -77.0F);
        yuragi::sample(f, points, in_batch, {.isa = set});
        CHECK(difference(in_batch, expected) == "");
    }
    return expected;
}

/// The values, and then the slopes along each axis, one grid after another.
template <class F, int N>
std::vector<float> with_slopes(const F& f, const yuragi::grid<N>& g, yuragi::isa set, bool as_batch) {
    const std::size_t count = g.count();
    std::vector<float> all(count * (N + 1), -77.0F);
    std::array<std::span<float>, std::size_t{N}> slopes;
    for (std::size_t a = 0; a < slopes.size(); ++a)
        slopes[a] = std::span(all).subspan((a + 1) * count, count);
    if (as_batch) {
        yuragi::sample_gradient(f, positions(g), std::span(all).first(count), slopes, {.isa = set});
    } else {
        yuragi::fill_gradient(f, g, std::span(all).first(count), slopes, {.isa = set});
    }
    return all;
}

/// Values with slopes keep their bits, and slopes have the same bits on every path. Returns `with_slopes`.
template <class F, int N>
std::vector<float> check_slope_paths(const F& f, const yuragi::grid<N>& g) {
    const std::vector<position<N>> points = positions(g);
    std::vector<float> expected(points.size() * (N + 1));
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto found = yuragi::gradient(f, points[i]);
        expected[i] = found.value;
        for (std::size_t a = 0; a < std::size_t{N}; ++a)
            expected[(a + 1) * points.size() + i] = found.slope[a];
    }
    CHECK(difference(std::span(expected).first(points.size()), singles(f, g)) == "");
    for (const yuragi::isa set : yuragi::supported_isas()) {
        for (const bool as_batch : {false, true}) {
            INFO(N, "D slopes on ", std::string(yuragi::name(set)), ", as a batch: ", as_batch);
            CHECK(difference(with_slopes(f, g, set, as_batch), expected) == "");
        }
    }
    return expected;
}

struct differences {
    double step = 0x1p-10;    ///< about a thousandth of the finest cell; a power of two
    double tolerance = 0.01;  ///< as a share of the root mean square of the slopes
    double creased = 0;       ///< the share of samples that may miss, for a field with creases or jumps
};

/// `check_slope_paths`, and the slopes agree with central differences.
template <class F, int N>
void check_slopes(const F& f, const yuragi::grid<N>& g, const differences& how = {}) {
    const std::vector<position<N>> points = positions(g);
    const std::vector<float> found = check_slope_paths(f, g);
    const std::span<const float> slopes = std::span(found).subspan(points.size());
    double squares = 0;
    for (const double slope : slopes) squares += slope * slope;
    const double allowed = how.tolerance * std::sqrt(squares / static_cast<double>(slopes.size()));
    double misses = 0;
    double worst = 0;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        const std::size_t axis = i / points.size();
        position<N> ahead = points[i % points.size()];
        position<N> behind = ahead;
        ahead[axis] += how.step;
        behind[axis] -= how.step;
        const double rise = double{f(ahead)} - double{f(behind)};
        const double error = std::abs(rise / (ahead[axis] - behind[axis]) - double{slopes[i]});
        misses += error <= allowed ? 0 : 1;
        worst = std::max(worst, error);
    }
    INFO(N, "D: the worst error is ", worst, ", and ", allowed, " is allowed");
    CHECK(misses <= how.creased * static_cast<double>(slopes.size()));
}

/// `bounds` and `range` hold the grid's samples, and the midpoints between them. Returns the bounds.
template <class F, int N>
yuragi::interval check_bounds(const F& f, const yuragi::grid<N>& g) {
    const yuragi::interval box = yuragi::bounds(f, g);
    const yuragi::interval all = yuragi::range(f);
    std::vector<float> values = filled(f, g);
    std::vector<position<N>> between = positions(g);
    for (std::size_t i = 0, count = between.size(); i < count; ++i) {
        for (std::size_t a = 0; a < std::size_t{N}; ++a) {
            const double here = between[i][a];
            const double there = between[(i * 7 + 3) % count][a];
            between[i][a] = here == there ? here : here / 2 + there / 2;
        }
    }
    values.resize(2 * between.size());
    yuragi::sample(f, between, std::span(values).subspan(between.size()));
    INFO(N, "D: bounds [", box.lo, ", ", box.hi, "], range [", all.lo, ", ", all.hi, "]");
    CHECK(box.lo <= box.hi);
    for (const float value : values) {
        if (std::isnan(value) || (box.contains(value) && all.contains(value))) continue;
        FAIL_CHECK(value, " lies outside");
        break;
    }
    return box;
}

/// The message with which `action` is refused, or "not refused".
template <class Action>
std::string refusal(const Action& action) {
    try {
        action();
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "not refused";
}

}  // namespace support

/// The expression throws std::invalid_argument with a message that contains `words`.
#define CHECK_REFUSED(words, ...) \
    CHECK(support::refusal([&] { static_cast<void>(__VA_ARGS__); }).c_str() == doctest::Contains(words))
