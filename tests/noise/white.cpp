#include <yuragi/noise/white.hpp>

#include "other_sources.hpp"
#include "support/statistics.hpp"

namespace yg = yuragi;

TEST_CASE("white noise is the hash of its cell, right up to the walls") {
    const auto f = yg::white_noise(1);
    support::dice dice(1);
    for (int i = 0; i < 5000; ++i) {
        support::position<4> p{};
        std::uint32_t keys = 0;
        for (std::size_t a = 0; a < 4; ++a) {
            const double cell = std::floor(dice.sized(-2, 45));
            p[a] = dice.pick({cell, cell + dice.between(0, 0.9), std::nextafter(cell + 1, cell)});
            keys ^= f.lattice.along(static_cast<int>(a), 0U)
                        .key(static_cast<std::uint32_t>(static_cast<std::int64_t>(cell)));
        }
        const auto hash = static_cast<std::int32_t>(yg::detail::hashed_lattice::full_hash(keys));
        CHECK(f(p) == static_cast<float>(hash * 0x1p-31));
    }
}

TEST_CASE("each of white noise's top 24 bits is fair, and unrelated to that of nearby cells") {
    const std::vector<float> values =
        support::filled(erased::white_noise(2), yg::grid<4>{.size = {16, 16, 16, 16}});
    for (int bit = 0; bit < 24; ++bit) {
        std::vector<float> bits;
        bits.reserve(values.size());
        for (const double value : values)
            bits.push_back(static_cast<float>(static_cast<int>(std::floor(std::ldexp(value, bit))) & 1));
        INFO("bit ", bit);
        CHECK(std::abs(support::mean(bits) - 0.5) < 0.01);
        for (const std::size_t lag : {1U, 2U, 15U, 16U, 17U, 256U, 257U, 272U, 4096U, 4369U}) {
            const std::span<const float> all(bits);
            CHECK(std::abs(support::correlation(all.first(60000), all.subspan(lag, 60000))) < 0.021);
        }
    }
}
