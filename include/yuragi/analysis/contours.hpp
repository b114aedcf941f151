// Contour bands, and contour lines by marching squares.
#pragma once
#include <bit>
#include <initializer_list>
#include <utility>
#include <vector>

#include "heightmap_view.hpp"

YURAGI_BEGIN

/// A polyline of constant height. With y upward, the higher ground is on its left.
struct contour_line {
    float level = 0;                      ///< The height that it follows.
    bool closed = false;                  ///< A loop, whose last point repeats its first.
    std::vector<heightmap_point> points;  ///< Two or more; consecutive ones differ.
};

/// The band of a NaN or infinite height.
inline constexpr int no_band = -1;

namespace detail {

/// Follows the lines of one level through the squares between samples. A square is named by its first
/// corner. Corners count anticlockwise from there, and side k runs from corner k to corner k + 1.
class contour_tracer {
  public:
    /// The map must be 2 x 2 or larger.
    contour_tracer(const heightmap_view& heights, float level)
        : heights_(heights),
          level_(level),
          entries_(static_cast<std::size_t>(heights.width() - 1) *
                   static_cast<std::size_t>(heights.height() - 1)) {
        for (int row = 0; row < heights.height() - 1; ++row) {
            for (int column = 0; column < heights.width() - 1; ++column) {
                const unsigned high = high_corners({column, row});
                const unsigned sides = high & ~next_corners(high);
                if (sides != 0 && is_whole({column, row}))
                    entries({column, row}) = static_cast<std::uint8_t>(sides);
            }
        }
    }

    void append_lines(std::vector<contour_line>& lines) {
        // Open lines go first, so that each is met at its start. All that then remains is loops.
        for (const bool closed : {false, true})
            for (int row = 0; row < heights_.height() - 1; ++row)
                for (int column = 0; column < heights_.width() - 1; ++column)
                    if (entries({column, row}) != 0) start_in({column, row}, closed, lines);
    }

  private:
    static constexpr heightmap_index corner(heightmap_index square, int k) {
        return {square.x + (((k + 1) >> 1) & 1), square.y + ((k >> 1) & 1)};
    }

    static constexpr heightmap_index across(heightmap_index square, int side) {
        return {square.x + (side == 1) - (side == 3), square.y + (side == 2) - (side == 0)};
    }

    /// Moves the bit of corner k + 1 to place k.
    static constexpr unsigned next_corners(unsigned corners) { return (corners >> 1 | corners << 3) & 15u; }

    float at(heightmap_index index) const { return heights_(index.x, index.y); }

    double above_level(heightmap_index index) const {
        return static_cast<double>(at(index)) - static_cast<double>(level_);
    }

    unsigned high_corners(heightmap_index square) const {
        const auto bit = [&](int k) { return static_cast<unsigned>(at(corner(square, k)) >= level_) << k; };
        return bit(0) | bit(1) | bit(2) | bit(3);
    }

    /// Whether all four corners are on the map and finite.
    bool is_whole(heightmap_index square) const {
        for (int k = 0; k < 4; ++k) {
            const heightmap_index index = corner(square, k);
            if (!heights_.contains(index.x, index.y) || is_hole(at(index))) return false;
        }
        return true;
    }

    std::uint8_t& entries(heightmap_index square) {
        return entries_[static_cast<std::size_t>(std::ptrdiff_t{square.y} * (heights_.width() - 1) +
                                                 square.x)];
    }

    /// Whether a line not yet followed enters by this side. It then counts as followed.
    bool take_entry(heightmap_index square, int side) {
        std::uint8_t& sides = entries(square);
        const bool found = (sides >> side & 1) != 0;
        sides = static_cast<std::uint8_t>(sides & ~(1 << side));
        return found;
    }

    int exit_side(heightmap_index square, int entry) const {
        const unsigned high = high_corners(square);
        const unsigned exits = ~high & next_corners(high);
        if (std::has_single_bit(exits)) return std::countr_zero(exits);

        // A saddle. The high corners are joined if the saddle point of the bilinear surface is high too
        // (the asymptotic decider), and the line then turns round the low corner.
        const auto diagonal = [&](int k) {
            return above_level(corner(square, k)) * above_level(corner(square, k + 2));
        };
        return (diagonal(entry) >= diagonal(entry + 1) ? entry + 1 : entry + 3) % 4;
    }

    /// Always interpolates towards +x or +y, so that the two squares that share a side agree exactly.
    heightmap_point crossing(heightmap_index square, int side) const {
        const heightmap_index from = corner(square, side < 2 ? side : side + 1);
        const heightmap_index to = corner(square, side < 2 ? side + 1 : side);
        const double t = above_level(from) / (above_level(from) - above_level(to));
        return {from.x + t * (to.x - from.x), from.y + t * (to.y - from.y)};
    }

    void start_in(heightmap_index square, bool closed, std::vector<contour_line>& lines) {
        for (int side = 0; side < 4; ++side) {
            if (!closed && is_whole(across(square, side))) continue;
            if (!take_entry(square, side)) continue;
            contour_line line{level_, closed, follow(square, side)};
            if (line.points.size() > 1) lines.push_back(std::move(line));
        }
    }

    std::vector<heightmap_point> follow(heightmap_index square, int entry) {
        std::vector<heightmap_point> points{crossing(square, entry)};
        do {
            const int side = exit_side(square, entry);
            const heightmap_point point = crossing(square, side);
            if (point != points.back()) points.push_back(point);
            square = across(square, side);
            entry = (side + 2) % 4;
        } while (is_whole(square) && take_entry(square, entry));
        return points;
    }

    heightmap_view heights_;
    float level_;
    std::vector<std::uint8_t> entries_;  // For each square, a bit for each side that a line has yet to enter.
};

}  // namespace detail

/// `count` evenly spaced levels that cut `lo` to `hi` into `count + 1` equal bands; neither end is a level.
[[nodiscard]] inline std::vector<float> contour_levels(float lo, float hi, int count) {
    detail::require(!detail::is_hole(lo) && !detail::is_hole(hi) && lo <= hi,
                    "contour_levels: lo and hi must be finite, with lo at most hi");
    detail::require(count >= 0, "contour_levels: count must be 0 or more");
    const double spacing = (static_cast<double>(hi) - static_cast<double>(lo)) / (count + 1.0);
    std::vector<float> levels(static_cast<std::size_t>(count));
    double steps = 0;
    for (float& level : levels) level = static_cast<float>(static_cast<double>(lo) + ++steps * spacing);
    return levels;
}

/// The band of every sample, x fastest: the number of `levels` at or below its height, or `no_band`.
/// Levels must be finite and in ascending order.
[[nodiscard]] inline std::vector<int> contour_bands(const heightmap_view& heights,
                                                    std::span<const float> levels) {
    for (std::size_t i = 0; i < levels.size(); ++i)
        detail::require(!detail::is_hole(levels[i]) && (i == 0 || levels[i - 1] <= levels[i]),
                        "contour_bands: levels must be finite and in ascending order");

    std::vector<int> bands;
    bands.reserve(static_cast<std::size_t>(heights.width()) * static_cast<std::size_t>(heights.height()));
    std::size_t band = 0;  // The search starts from the last sample's band, which is seldom far off.
    for (int row = 0; row < heights.height(); ++row) {
        for (int column = 0; column < heights.width(); ++column) {
            const float here = heights(column, row);
            while (band < levels.size() && levels[band] <= here) ++band;
            while (band > 0 && levels[band - 1] > here) --band;
            bands.push_back(detail::is_hole(here) ? no_band : static_cast<int>(band));
        }
    }
    return bands;
}

/// The same for a brace list of levels.
[[nodiscard]] inline std::vector<int> contour_bands(const heightmap_view& heights,
                                                    std::initializer_list<float> levels) {
    return contour_bands(heights, std::span<const float>(levels.begin(), levels.size()));
}

/// The lines at each of `levels`, which must be finite, in their order. A sample exactly at a level counts
/// as above it. A line is a loop, or ends at the map's edge or beside a NaN or infinite sample.
[[nodiscard]] inline std::vector<contour_line> contour_lines(const heightmap_view& heights,
                                                             std::span<const float> levels) {
    for (const float level : levels)
        detail::require(!detail::is_hole(level), "contour_lines: levels must be finite");
    std::vector<contour_line> lines;
    if (heights.width() < 2 || heights.height() < 2) return lines;
    for (const float level : levels) detail::contour_tracer(heights, level).append_lines(lines);
    return lines;
}

/// The same for a brace list of levels.
[[nodiscard]] inline std::vector<contour_line> contour_lines(const heightmap_view& heights,
                                                             std::initializer_list<float> levels) {
    return contour_lines(heights, std::span<const float>(levels.begin(), levels.size()));
}

/// The same for one level.
[[nodiscard]] inline std::vector<contour_line> contour_lines(const heightmap_view& heights, float level) {
    return contour_lines(heights, std::span<const float>(&level, 1));
}

YURAGI_END
