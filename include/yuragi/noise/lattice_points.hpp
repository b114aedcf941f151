// The second half of a lattice noise on scattered points: one whole cell for each.
#pragma once
#include "lattice_tables.hpp"

YURAGI_BEGIN
namespace detail {

template <class Lattice, class Corners, int N>
struct blend_points_job {
    const Lattice& lattice;
    const Corners& corners;
    const blend_target& target;
    int count;

    template <class L>
    YURAGI_INLINE void run() const {
        const blend_target to = target;
        const Lattice& hashes = lattice;
        for (int i = 0, end = count; i < end; i += L::width) {
            vec<wall_keys<typename L::U>, N> walls;
            vec<weights<typename L::F>, N> axes;
            YURAGI_UNROLL
            for (int a = 0; a < N; ++a) {
                walls[a] = to.keys[a].template load<L>(i);
                axes[a] = to.weighed[a]->template load<L>(i);
            }
            join_term<L>(to.how, to.sum + i, to.sum + i,
                         collapse_cell<L, N>(corners, hashes.template corners<L, N>(walls), axes));
        }
    }
};

}  // namespace detail
YURAGI_END
