#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <yuragi/core/interval.hpp>

#include "support/random.hpp"

namespace {

using namespace yuragi::detail;

/// An interval, and a value that is inside it or at one of its ends.
struct member {
    enclosure set;
    f32 value;

    explicit member(support::dice& dice) {
        constexpr float endless = std::numeric_limits<float>::infinity();
        float three[3];
        for (float& each : three) {
            each = dice.one_in(4) ? dice.pick({0.0F, -0.0F, endless, -endless, 3e38F, -3e38F, 1e-45F})
                                  : static_cast<float>(dice.sized(-70, 70));
        }
        std::sort(three, three + 3);
        set = {three[0], three[2]};
        value = three[dice.below(3)];
    }
};

}  // namespace

TEST_CASE("interval arithmetic encloses float arithmetic, through zeros, infinities and overflow") {
    support::dice dice(1);
    int escapes = 0;
    for (int i = 0; i < 50000; ++i) {
        const member a(dice);
        const member b(dice);
        const auto compare = [&](const auto& op) {
            const enclosure set = op(a.set, b.set);
            const float value = op(a.value, b.value).v;
            escapes += set.lo <= set.hi && (std::isnan(value) || set.contains(value)) ? 0 : 1;
        };
        compare([](auto p, auto q) { return p + q; });
        compare([](auto p, auto q) { return p - q; });
        compare([](auto p, auto q) { return p * q; });
        compare([](auto p, auto q) { return p / q; });
        compare([](auto p, auto q) { return smaller(-p, q); });
        compare([](auto p, auto q) { return larger(magnitude(p), sqrt(q)); });
    }
    CHECK(escapes == 0);
}

TEST_CASE("interval arithmetic is as tight as the ends allow") {
    const enclosure a(-1, 2);
    const enclosure b(4, 16);
    CHECK(a + b == yuragi::interval(3, 18));
    CHECK(a - b == yuragi::interval(-17, -2));
    CHECK(a * b == yuragi::interval(-16, 32));
    CHECK(a / b == yuragi::interval(-0.25F, 0.5F));
    CHECK(magnitude(a) == yuragi::interval(0, 2));
    CHECK(sqrt(b) == yuragi::interval(2, 4));
    CHECK(b / a == enclosure::everything());
}
