#include <doctest/doctest.h>

#include <algorithm>
#include <stdexcept>
#include <yuragi/simd/dispatch.hpp>

namespace yg = yuragi;

namespace {

struct report_width {
    int& width;

    template <class L>
    void run() const {
        width = L::width;
    }
};

}  // namespace

TEST_CASE("the supported back ends run from scalar to the best") {
    const auto sets = yg::supported_isas();
    CHECK(sets.front() == yg::isa::scalar);
    CHECK(sets.back() == yg::best_isa());
    CHECK(yg::detail::resolve(yg::isa::best) == yg::best_isa());
}

TEST_CASE("a job runs on the back end that it names") {
    for (const yg::isa set : yg::supported_isas()) {
        int width = 0;
        yg::detail::dispatch(set, report_width{width});
        CHECK(width == yg::detail::lane_count(set));
    }
}

TEST_CASE("a short job says whether it ran") {
    int width = 0;
    const bool ran = yg::detail::dispatch_short(report_width{width});
    CHECK(ran == (width != 0));
}

TEST_CASE("a back end that this machine lacks is refused") {
    const auto sets = yg::supported_isas();
    for (const yg::isa set : {yg::isa::sse41, yg::isa::avx2, yg::isa::avx512, yg::isa::neon, yg::isa::wasm}) {
        if (std::find(sets.begin(), sets.end(), set) == sets.end())
            CHECK_THROWS_AS(yg::detail::resolve(set), std::invalid_argument);
    }
}

#if YURAGI_X86_VECTORS && defined(__linux__)
TEST_CASE("detection agrees with the compiler's own") {
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
    CHECK((yg::best_isa() >= yg::isa::sse41) == static_cast<bool>(__builtin_cpu_supports("sse4.1")));
    CHECK((yg::best_isa() >= yg::isa::avx2) == avx2);
    CHECK((yg::best_isa() == yg::isa::avx512) == avx512);
}
#endif
