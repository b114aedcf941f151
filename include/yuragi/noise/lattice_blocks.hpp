// Runs the two halves of a lattice noise over a block, for each octave of a sum.
#pragma once
#include <cstring>

#include "../field/block.hpp"
#include "lattice_grid.hpp"
#include "lattice_points.hpp"

YURAGI_BEGIN
namespace detail {

/// Octaves [first, end) of a plan, or the noise alone if there is no plan.
struct octave_run {
    const octave_plan* plan = nullptr;
    int first = 0, end = 1;
    bool absolute = false;
};

/// The tables and the state of one block. `Noise` is a `lattice_noise`, and M the rank of its lattice.
template <class Noise, int M, bool Grids, bool Points, bool Sloped>
class lattice_blocks {
  public:
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): the tables are scratch memory
    lattice_blocks(const Noise& of, const block_shape& over, const context& within)
        : noise(of), shape(over), c(within) {}

    YURAGI_NOINLINE void sum(const octave_run& octaves, const buffer& out) {
        if (shape.is_grid) {
            ++shape.work->lattice_passes;
            shape.work->swept += i64{shape.count} * shape.channels() * (octaves.end - octaves.first);
        }
        if (shape.work->dry) return;
        // Coordinates that a call omits read 0.
        alignas(64) static constexpr double zeros[longest_axis] = {};
        octave.axes = M;
        octave.tiled = c.tiled;
        octave.curve = noise.curve;
        octave.splits = splits;
        const int at_once = shape.is_grid ? shape.count : longest_axis;
        for (int start = 0; start < shape.count; start += at_once) {
            for (int a = 0; a < M; ++a) {
                octave.coordinates[a] = a < shape.axes ? shape.axis[a] + start : zeros;
                octave.length[a] = least(shape.axis_length(a) - start, longest_axis);
            }
            for (int index = 0; index < shape.channels(); ++index)
                channels[index] = shape.channel(out, index) + start;
            if (octaves.absolute)
                std::memset(channels[0], 0,
                            static_cast<std::size_t>(least(at_once, shape.count - start)) * sizeof(float));
            for (int i = octaves.first; i < octaves.end; ++i) add_octave(octaves, i);
        }
    }

  private:
    void add_octave(const octave_run& octaves, int i) {
        const octave_plan* const plan = octaves.plan;
        const bool doubled =
            i > octaves.first && plan->doubling && !c.tiled && octave.doublings < most_doublings;
        octave.doublings = doubled ? octave.doublings + 1 : 0;
        octave.scale = plan != nullptr ? plan->scale[i] : 1;
        octave.variant = plan != nullptr ? plan->variant_of(c, i) : c.variant;
        octave.gain = (f32(plan != nullptr ? plan->gain[i] : 1) * noise.scale(M)).v;
        for (int a = 0; a < M && c.tiled; ++a) octave.tiles[a] = tiling((f64(c.period[a]) * octave.scale).v);

        const isa set = shape.work->set;
        if (!doubled) dispatch(set, split_job{octave});
        dispatch(set, locate_job<decltype(noise.lattice), M>{noise.lattice, octave, keys, weighed});
        const join how = octaves.absolute     ? join::add_magnitude
                         : i == octaves.first ? join::first
                                              : join::add;
        blend_target target{keys, {}, channels[0], how};
        for (int a = 0; a < M; ++a) target.weighed[a] = weighed + a;
        if (i == octaves.end - 1) target.direct = shape.work->direct;
        blend(target);

        if constexpr (Sloped) {
            for (int a = 0; shape.slopes && a < shape.axes; ++a) {
                f32 gain = narrow(f64(c.stretch[a]) * octave.scale * octave.tiles[a].stretch);
                if (a == last_axis(M)) gain = gain * octave.gain;
                dispatch(set, derive_job{octave, a, noise.lattice.shifts.fraction(a, octave.variant), gain.v,
                                         weighed[M]});
                blend_target slope = target;
                slope.weighed[a] = weighed + M;
                slope.sum = channels[a + 1];
                if (target.direct != nullptr) slope.direct = target.direct + a + 1;
                blend(slope);
            }
        }
    }

    void blend(const blend_target& target) const {
        using lattice = decltype(noise.lattice);
        using corners = decltype(noise.corners);
        if constexpr (Grids && M > 1) {
            if (shape.is_grid)
                return dispatch(shape.work->set, blend_grid_job<lattice, corners, M>{
                                                     noise.lattice, noise.corners, target, shape});
        }
        if constexpr (Points || M == 1) {
            dispatch(shape.work->set, blend_points_job<lattice, corners, M>{noise.lattice, noise.corners,
                                                                            target, octave.length[0]});
        }
    }

    split_table splits[std::size_t{M}];
    key_table keys[std::size_t{M}];
    weight_table weighed[std::size_t{Sloped ? M + 1 : M}];
    const Noise& noise;
    const block_shape& shape;
    const context& c;
    octave_axes octave;
    float* channels[5];
};

}  // namespace detail
YURAGI_END
