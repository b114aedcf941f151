// Two estimators of a surface's fractal dimension: 2 when it is smooth, 3 when it fills space.
#pragma once
#include <bit>
#include <cmath>

#include "heightmap_view.hpp"

YURAGI_BEGIN

/// Options of `box_counting_dimension`. Box sides double from the smallest for as long as they stay within
/// the largest; the defaults give 2, 4, ... 256 on a 1024 x 1024 map.
struct box_counting_options {
    int smallest_box = 2;  ///< In samples; 2 or more.
    int largest_box = 0;   ///< In samples, up to the map's shorter side; 0 means a quarter of that side.
};

/// Options of `madogram_dimension`.
struct madogram_options {
    int lag = 1;  ///< Differences are compared at this distance and at twice it, in samples; 1 or more.
};

namespace detail {

struct height_span {
    float lowest;
    float highest;
};

inline void require_no_holes(const heightmap_view& heights, const char* message) {
    for (int row = 0; row < heights.height(); ++row)
        for (int column = 0; column < heights.width(); ++column)
            require(!is_hole(heights(column, row)), message);
}

inline height_span span_of_block(const heightmap_view& heights, heightmap_index first, int columns,
                                 int rows) {
    height_span found{heights(first.x, first.y), heights(first.x, first.y)};
    for (int row = first.y; row < first.y + rows; ++row) {
        for (int column = first.x; column < first.x + columns; ++column) {
            const float here = heights(column, row);
            found.lowest = here < found.lowest ? here : found.lowest;
            found.highest = here > found.highest ? here : found.highest;
        }
    }
    return found;
}

/// The mean height, in boxes, of the stack that covers a block of `side` x `side` samples. Taking the mean
/// over whole blocks keeps the strip left over at the map's edge from biasing the count.
inline double mean_box_stack(const heightmap_view& heights, int side, double base, double box_height) {
    const int across = heights.width() / side;
    const int down = heights.height() / side;
    double boxes = 0;
    for (int j = 0; j < down; ++j) {
        for (int i = 0; i < across; ++i) {
            const height_span block = span_of_block(heights, {i * side, j * side}, side, side);
            boxes += std::floor((static_cast<double>(block.highest) - base) / box_height) -
                     std::floor((static_cast<double>(block.lowest) - base) / box_height) + 1;
        }
    }
    return boxes / across / down;
}

}  // namespace detail

/// Estimates fractal dimension by differential box counting. The unit and offset of the heights do not
/// matter. A flat map gives 2. The method reads low, by up to 0.1 on smooth surfaces and more on rough
/// ones, so compare only maps of one size.
/// Heights must be finite, and two box sizes must fit: 16 x 16 samples with the default options.
[[nodiscard]] inline double box_counting_dimension(const heightmap_view& heights,
                                                   const box_counting_options& options = {}) {
    const int shorter = heights.width() < heights.height() ? heights.width() : heights.height();
    const int largest = options.largest_box == 0 ? shorter / 4 : options.largest_box;
    detail::require(options.smallest_box >= 2, "box_counting_dimension: smallest_box must be 2 or more");
    detail::require(options.largest_box != 0 || largest / 2 >= options.smallest_box,
                    "box_counting_dimension: heights must be at least 8 * smallest_box samples each way, "
                    "unless largest_box is given");
    detail::require(largest / 2 >= options.smallest_box && largest <= shorter,
                    "box_counting_dimension: largest_box must be from 2 * smallest_box to the map's shorter "
                    "side, or 0");
    detail::require_no_holes(heights, "box_counting_dimension: heights must be finite");

    const detail::height_span all = detail::span_of_block(heights, {}, heights.width(), heights.height());
    const double base = static_cast<double>(all.lowest);
    const double relief = static_cast<double>(all.highest) - base;
    if (relief <= 0) return 2;

    // The relief spans grey levels 0 to 255, and 256 levels are as tall as the map is wide.
    const double height_per_sample = relief * (256.0 / 255.0) / shorter;

    // The count is blocks times stack, and blocks go as side^-2, so D is 2 minus the least-squares slope of
    // log2(stack) against log2(side).
    const int sizes = static_cast<int>(std::bit_width(static_cast<unsigned>(largest / options.smallest_box)));
    double covariance = 0;
    double variance = 0;
    for (int i = 0; i < sizes; ++i) {
        const int side = options.smallest_box << i;
        const double centred = i - (sizes - 1) / 2.0;
        covariance +=
            centred * std::log2(detail::mean_box_stack(heights, side, base, side * height_per_sample));
        variance += centred * centred;
    }
    return 2 - covariance / variance;
}

/// Estimates fractal dimension as `3 - log2(V(2 lag) / V(lag))`, at most 3, where V is the mean absolute
/// difference along rows and columns. A flat map gives 2. For the dimension of a single row as a curve,
/// subtract 1. Heights must be finite, and the map longer than `2 * lag` in some direction.
[[nodiscard]] inline double madogram_dimension(const heightmap_view& heights,
                                               const madogram_options& options = {}) {
    const int lag = options.lag;
    const int longer = heights.width() > heights.height() ? heights.width() : heights.height();
    detail::require(lag >= 1, "madogram_dimension: lag must be 1 or more");
    detail::require(!heights.empty() && lag <= (longer - 1) / 2,
                    "madogram_dimension: heights must have a row or column of more than 2 * lag samples");
    detail::require_no_holes(heights, "madogram_dimension: heights must be finite");

    // Both lags are measured on the same triples of samples, so that the map's edges favour neither.
    double one_lag = 0;
    double two_lags = 0;
    const auto add_triples = [&](int dx, int dy) {
        for (int row = 0; row < heights.height() - 2 * dy; ++row) {
            for (int column = 0; column < heights.width() - 2 * dx; ++column) {
                const auto a = static_cast<double>(heights(column, row));
                const auto b = static_cast<double>(heights(column + dx, row + dy));
                const auto c = static_cast<double>(heights(column + 2 * dx, row + 2 * dy));
                one_lag += (std::fabs(b - a) + std::fabs(c - b)) / 2;
                two_lags += std::fabs(c - a);
            }
        }
    };
    add_triples(lag, 0);
    add_triples(0, lag);

    if (one_lag <= 0) return 2;
    return two_lags <= one_lag ? 3 : 3 - std::log2(two_lags / one_lag);
}

YURAGI_END
