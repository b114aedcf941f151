#include "operations.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <string>

TEST_CASE("every back end gives the scalar one's bits for every operation") {
    const auto expected = lane_tests::outcomes_on(yuragi::isa::scalar);
    for (const yuragi::isa set : yuragi::supported_isas()) {
        const auto found = lane_tests::outcomes_on(set);
        REQUIRE(found.size() == expected.size());
        for (std::size_t i = 0; i < found.size(); ++i) {
            const auto& bits = found[i].bits;
            REQUIRE(bits.size() == lane_tests::count);
            const auto first_wrong =
                std::mismatch(bits.begin(), bits.end(), expected[i].bits.begin()).first - bits.begin();
            INFO(std::string(name(set)), ", operation ", i, ": ", std::string(found[i].name));
            CHECK(first_wrong == lane_tests::count);
        }
    }
}
