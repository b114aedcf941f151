#include <functional>
#include <yuragi/combine/custom.hpp>
#include <yuragi/threads.hpp>

#include "support/sources.hpp"

namespace yg = yuragi;

namespace {

template <int N>
void check_thread_counts(const yg::grid<N>& g) {
    const yg::any_field f = support::perlin(1);
    const std::vector<float> expected = support::filled(f, g);
    for (const int count : {0, 1, 3, 64}) {
        std::vector<float> found(g.count());
        yg::fill_parallel(f, g, found, yg::threads{count});
        CHECK(support::difference(found, expected) == "");
    }
}

}  // namespace

TEST_CASE("a parallel fill has the same bits for any number of threads") {
    check_thread_counts(yg::grid<1>{.first = {-99}, .size = {140001}, .step = {0.01}});
    check_thread_counts(yg::grid<2>{.first = {-99, 5}, .size = {1301, 203}, .step = {0.01, 0.03}});
    check_thread_counts(yg::grid<2>{.size = {3, 3}, .step = {0.3, 0.3}});
    check_thread_counts(yg::grid<2>{.size = {3, 0}});
    check_thread_counts(yg::grid<3>{.size = {33, 129, 35}, .step = {0.1, 0.1, 0.1}});
    check_thread_counts(yg::grid<4>{.size = {33, 31, 13, 11}, .step = {0.1, 0.1, 0.1, 0.1}});
}

TEST_CASE("resources: a parallel fill has the same bits when its parts outgrow the cache") {
    const yg::any_field f = support::perlin(1);
    const yg::grid<3> g{.size = {250, 255, 260}, .step = {0.02, 0.02, 0.02}};
    std::vector<float> found(g.count());
    yg::fill_parallel(f, g, found, yg::threads{2});
    CHECK(support::difference(found, support::filled(f, g)) == "");
}

TEST_CASE("the caller's job system may run the jobs in any order, and each writes its own part") {
    const yg::any_field f = support::perlin(1);
    const yg::grid<2> g{.size = {517, 515}, .step = {0.01, 0.03}};
    std::vector<float> expected(2 * g.count(), 9);
    std::vector<float> found = expected;
    yg::fill(f, g, yg::strided(expected, 2));
    const auto backwards = [&](int count, const std::function<void(int)>& job) {
        CHECK(count >= 4);
        for (int i = count - 1; i >= 0; --i) {
            const auto before = std::ranges::count(found, 9.0F);
            job(i);
            CHECK(std::ranges::count(found, 9.0F) < before);
        }
    };
    yg::fill_parallel(f, g, yg::strided(found, 2), backwards);
    CHECK(support::difference(found, expected) == "");
}

TEST_CASE("a parallel fill is refused before its first job, and passes on a user's exception") {
    const auto never = [](int, const yg::fill_job&) { FAIL("a job was started"); };
    std::vector<float> out(400 * 400);
    const yg::grid<2> g{.size = {400, 400}};
    CHECK_REFUSED("out is too short",
                  yg::fill_parallel(support::perlin(1), yg::grid<2>{.size = {400, 401}}, out, never));
    CHECK_REFUSED("number of coordinates", yg::fill_parallel(support::classic_perlin(1),
                                                             yg::grid<4>{.size = {2, 2, 2, 2}}, out, never));
    CHECK_REFUSED("threads.count", yg::fill_parallel(support::perlin(1), g, out, yg::threads{-1}));
    const auto throws =
        yg::source([](double, double) -> float { throw std::invalid_argument("the user's own"); });
    CHECK_REFUSED("the user's own", yg::fill_parallel(throws, g, out, yg::threads{3}));
}
