// Perlin's 2002 algorithm, against the outputs of his own program.
#include <iterator>
#include <limits>
#include <yuragi/noise/classic.hpp>
#include <yuragi/noise/improved.hpp>

#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/random.hpp"
#include "support/reference_data.hpp"

namespace yg = yuragi;

namespace {

/// The rows of four numbers that follow a header.
std::vector<std::array<double, 4>> rows_of(std::ifstream file) {
    std::string header;
    std::getline(file, header);
    std::vector<std::array<double, 4>> rows;
    char comma = 0;
    for (std::array<double, 4> row{};
         file >> row[0] >> comma >> row[1] >> comma >> row[2] >> comma >> row[3];)
        rows.push_back(row);
    return rows;
}

}  // namespace

TEST_CASE("improved_noise and classic_perlin match the reference outputs") {
    std::ifstream entries = support::open_reference("permutation.txt");
    if (!entries) return;
    const auto table = yg::permutation::from(std::vector<int>(std::istream_iterator<int>(entries), {}));
    const auto classic = yg::classic_perlin(table);
    const auto rows = rows_of(support::open_reference("improved_noise_reference.csv"));
    REQUIRE(rows.size() == 2000);
    double in_double = 0;
    double in_float = 0;
    double as_field = 0;
    for (const auto& [x, y, z, value] : rows) {
        in_double = std::max(in_double, std::abs(yg::improved_noise(table, x, y, z) - value));
        as_field = std::max(as_field, std::abs(classic(x, y, z) - value));
        // Narrowing moves the position, so the float form is held to the double form there.
        const float p[] = {static_cast<float>(x), static_cast<float>(y), static_cast<float>(z)};
        in_float = std::max(in_float, std::abs(yg::improved_noise(table, p[0], p[1], p[2]) -
                                               yg::improved_noise<double>(table, p[0], p[1], p[2])));
    }
    CHECK(in_double <= 1e-14);
    CHECK(in_float <= 2e-6);
    CHECK(as_field <= 2e-6);
}

TEST_CASE("each hash selects the reference's gradient") {
    std::ifstream file = support::open_reference("gradients.csv");
    if (!file) return;
    const auto rows = rows_of(std::move(file));
    REQUIRE(rows.size() == 16);
    std::array<int, 256> in_order{};
    for (std::size_t i = 0; i < 256; ++i) in_order[i] = static_cast<int>(i);
    const auto table = yg::permutation::from(in_order);  // the corner (h, 0, 0) has the hash h
    constexpr double step = 0x1p-20;
    for (const auto& [hash, gx, gy, gz] : rows) {
        CHECK(std::round(yg::improved_noise(table, hash + step, 0, 0) / step) == gx);
        CHECK(std::round(yg::improved_noise(table, hash, step, 0) / step) == gy);
        CHECK(std::round(yg::improved_noise(table, hash, 0, step) / step) == gz);
    }
}

TEST_CASE("improved_noise matches the oracle on any table, and in float has the bits of classic_perlin") {
    support::dice dice(1);
    const yg::permutation table(77);
    const auto classic = yg::classic_perlin(table);
    double worst = 0;
    int different = 0;
    for (int i = 0; i < 3000; ++i) {
        const support::oracle::point p = {dice.sized(-60, 45), dice.sized(-30, 10), dice.sized(-3, 10)};
        worst =
            std::max(worst, std::abs(yg::improved_noise(table, p[0], p[1], p[2]) -
                                     support::oracle::classic_perlin(table.data(), yg::fade::quintic, p)));
        const float q[] = {static_cast<float>(p[0]), static_cast<float>(p[1]), static_cast<float>(p[2])};
        different +=
            support::bits(yg::improved_noise(table, q[0], q[1], q[2])) == support::bits(classic(q)) ? 0 : 1;
    }
    CHECK(worst <= 1e-14);
    CHECK(different == 0);
}

TEST_CASE("improved_noise is constexpr, and keeps the type of its coordinates") {
    static constexpr yg::permutation table(5);
    constexpr auto wide = yg::improved_noise(table, 1.3, -2.25, 300.1);
    constexpr auto narrow = yg::improved_noise(table, 1.3F, -2.25F, 300.1F);
    static_assert(std::is_same_v<decltype(wide), const double> &&
                  std::is_same_v<decltype(narrow), const float>);
    const volatile double wide_x = 1.3;
    const volatile float narrow_x = 1.3F;
    CHECK(wide == yg::improved_noise(table, wide_x, -2.25, 300.1));
    CHECK(narrow == yg::improved_noise(table, narrow_x, -2.25F, 300.1F));
    CHECK(wide != 0);
    CHECK(std::isnan(yg::improved_noise(table, 0.5, std::numeric_limits<double>::infinity(), 0.5)));
    CHECK(std::isnan(yg::improved_noise(table, 0.5F, 0.5F, std::numeric_limits<float>::quiet_NaN())));
    CHECK(std::abs(yg::improved_noise(table, 1e300, -1e300, 0.5)) <= 1);
}

TEST_CASE("classic_perlin repeats at 256, and reads omitted coordinates as 0") {
    const auto classic = yg::classic_perlin(yg::permutation(3));
    CHECK(classic(1.25, 2.5, 3.75) == classic(257.25, -253.5, 515.75));
    CHECK(classic(1.25, 2.375) == classic(1.25, 2.375, 0));
    CHECK(classic(1.25) == classic(1.25, 0, 0));
    static_assert(!std::is_invocable_v<decltype(classic), double, double, double, double>);
}
