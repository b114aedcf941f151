// The input of every measurement: rows of heights in the caller's memory.
#pragma once
#include <cstddef>
#include <cstdint>
#include <span>

#include "../core/bits.hpp"
#include "../core/error.hpp"

YURAGI_BEGIN

/// One sample of a heightmap: column `x` of row `y`.
struct heightmap_index {
    int x = 0;
    int y = 0;
    friend constexpr bool operator==(const heightmap_index&, const heightmap_index&) = default;
};

/// A position on a heightmap, in samples: (2.5, 0) is halfway between columns 2 and 3 of the first row.
struct heightmap_point {
    double x = 0;
    double y = 0;
    friend constexpr bool operator==(const heightmap_point&, const heightmap_point&) = default;
};

/// A read-only view of heights laid out x fastest, as `fill` writes them. It does not own them.
class heightmap_view {
  public:
    /// Views `height` rows of `width` values each.
    constexpr heightmap_view(std::span<const float> values, int width, int height)
        : heightmap_view(values, width, height, width) {}

    /// Views rows that start `row_stride` values apart, such as a window of a larger map.
    constexpr heightmap_view(std::span<const float> values, int width, int height, int row_stride)
        : values_(values.data()), width_(width), height_(height), row_stride_(row_stride) {
        detail::require(width >= 0 && height >= 0, "heightmap_view: width and height must be 0 or more");
        detail::require(row_stride >= width, "heightmap_view: row_stride must be at least width");
        const std::int64_t needed = empty() ? 0 : std::int64_t{height - 1} * row_stride + width;
        detail::require(static_cast<std::uint64_t>(needed) <= values.size(),
                        "heightmap_view: values must hold height rows of width floats, row_stride apart");
    }

    /// The number of samples in a row.
    [[nodiscard]] constexpr int width() const { return width_; }

    /// The number of rows.
    [[nodiscard]] constexpr int height() const { return height_; }

    /// Whether there are no samples.
    [[nodiscard]] constexpr bool empty() const { return width_ == 0 || height_ == 0; }

    /// Whether the map has this sample.
    [[nodiscard]] constexpr bool contains(int column, int row) const {
        return column >= 0 && column < width_ && row >= 0 && row < height_;
    }

    /// The value of a sample, which the map must contain.
    [[nodiscard]] constexpr float operator()(int column, int row) const {
        return values_[std::ptrdiff_t{row} * row_stride_ + column];
    }

  private:
    const float* values_;
    int width_;
    int height_;
    int row_stride_;
};

namespace detail {

constexpr bool is_hole(float height) { return !is_finite(height); }

}  // namespace detail
YURAGI_END
