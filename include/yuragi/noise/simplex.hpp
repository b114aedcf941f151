// Simplex noise as a field.
#pragma once
#include "../field/box.hpp"
#include "../field/source.hpp"
#include "simplex_cell.hpp"

YURAGI_BEGIN
namespace detail {

struct simplex_noise {
    hashed_lattice lattice;

    /// The noise of one octave at a skewed position, doubled so many times.
    template <class L, int N, bool Slopes>
    YURAGI_INLINE jet<typename L::F, N> at(const vec<fixed<typename L::U>, N>& skewed, int doublings,
                                           u32 variant) const {
        vec<typename L::F, N> t;
        vec<wall_keys<typename L::U>, N> walls;
        YURAGI_UNROLL
        for (int a = 0; a < N; ++a) {
            const place<L> found = locate<L>(skewed[a], doublings, lattice.shifts.fraction(a, variant));
            t[a] = found.t;
            walls[a] = lattice.along(a, typename L::U(variant)).walls(found.cell);
        }
        return simplex_in_cube<L, N, Slopes>(t, walls);
    }
};

template <int N>
struct simplex_kernel {
    const simplex_noise& noise;
    u32 variant;

    template <class L>
    YURAGI_INLINE typename L::F value(const vec<typename L::D, N>& p) const {
        return find<L, false>(p).value;
    }
    template <class L>
    YURAGI_INLINE jet<typename L::F, N> with_slopes(const vec<typename L::D, N>& p) const {
        return find<L, true>(p);
    }

  private:
    template <class L, bool Slopes>
    YURAGI_INLINE jet<typename L::F, N> find(const vec<typename L::D, N>& p) const {
        auto found = noise.at<L, N, Slopes>(skew<L, N>(p, is_distant<L, N>(p, 0)), 0, variant);
        found.value = found.value + 0.0F;  // as in a sum of one octave, which makes 0 of -0
        return found;
    }
};

struct simplex_field : source_node<simplex_field, any_dimension> {
    simplex_noise noise;
    u64 seed;

    constexpr explicit simplex_field(u64 from) : noise{hashed_lattice(from, 3)}, seed(from) {}

    template <int N>
    YURAGI_INLINE simplex_kernel<N> prepare(const context& c) const {
        return {noise, c.variant};
    }

    YURAGI_HOST_DEVICE static problem tiling_problem(const context& c, int count) {
        return c.repeats(count) ? "tile: simplex cannot repeat, as its lattice is skewed; use perlin"
                                : nullptr;
    }

    static enclosure range(int /*dimensions*/) { return {-1, 1}; }

    template <int N>
    enclosure bounds(const box<N>& at, const context& c) const {
        return sampled_bounds(*this, at, c,
                              {.curvature = simplex_curvature<N> / simplex_peak<N>, .rounding = 0x1p-14});
    }

    /// The walls of the simplices are 1 / sqrt(2) apart in every dimension.
    YURAGI_HOST_DEVICE static profile statistics(int count, bool /*shifted*/) {
        // Measured over many seeds, and frozen: band-limited values depend on them.
        constexpr float magnitudes[4] = {0.3F, 0.46F, 0.31F, 0.21F};
        constexpr double cells = 1.4142135623730951;
        return {true, true, 0, magnitudes[count - 1], {{cells, cells, cells, cells}}};
    }

    template <class Out>
    auto describe(Out& out) const {
        return out.call("simplex", seed);
    }
};

}  // namespace detail

/// Gradient noise on a lattice of triangles or their kin in 1 to 4 dimensions, within [-1, 1], continuous in
/// value and slope. Its features are about two thirds the size of `perlin`'s and follow the axes less. It is
/// 0 at the origin, and cannot be tiled.
constexpr detail::simplex_field simplex(std::uint64_t seed) { return detail::simplex_field(seed); }

YURAGI_END
