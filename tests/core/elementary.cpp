#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <yuragi/core/dual.hpp>

#include "support/random.hpp"

namespace {

using namespace yuragi::detail;

constexpr double pi = std::numbers::pi;
constexpr float endless = std::numeric_limits<float>::infinity();

float our_power(float base, float exponent) { return power(f32(base), f32(exponent)).v; }

}  // namespace

TEST_CASE("floor equals the C library's, to the sign of zero") {
    support::dice dice(1);
    int wrong = 0;
    const auto compare = [&](double p) {
        const auto q = static_cast<float>(p);
        wrong += bit_cast<u64>(floor(f64(p)).v) == bit_cast<u64>(std::floor(p)) ? 0 : 1;
        wrong += bit_cast<u32>(floor(f32(q)).v) == bit_cast<u32>(std::floor(q)) ? 0 : 1;
    };
    for (const double p : {0.0, -0.0, -1.0, -1e-30, 0x1p52 - 0.5, 0.5 - 0x1p52, 0x1p63, double{-endless}})
        compare(p);
    for (int i = 0; i < 20000; ++i) compare(dice.sized(-40, 100));
    CHECK(wrong == 0);
}

TEST_CASE("sine and cosine follow the C library at any number of turns") {
    support::dice dice(2);
    double worst = 0;
    double worst_wide = 0;
    float largest = 0;
    for (int i = 0; i < 50000; ++i) {
        const double turns = i % 2 == 0 ? dice.sized(-20, 50) : 0.25 + dice.sized(-30, -8);
        const double rest = std::remainder(turns, 1.0);
        worst = std::max({worst, std::abs(sine(f64(turns)).v - std::sin(2 * pi * rest)),
                          std::abs(cosine(f64(turns)).v - std::cos(2 * pi * rest))});
        worst_wide =
            std::max(worst_wide, std::abs(sine_of_turns<double>(f64(rest)).v - std::sin(2 * pi * rest)));
        largest = std::max(largest, std::abs(sine(f64(turns)).v));
    }
    CHECK(worst < 3e-7);
    CHECK(worst_wide < 2e-15);
    CHECK(largest == 1);
    CHECK(sine(f64(7)).v == 0);
    CHECK(sine(f64(-7.5)).v == 0);
    CHECK(std::isnan(sine(f64(double{endless})).v));
}

TEST_CASE("log_two and exp_two follow the C library, denormals included") {
    support::dice dice(3);
    double worst_log = 0;
    double worst_exp = 0;
    for (int i = 0; i < 50000; ++i) {
        const auto value = static_cast<float>(std::abs(dice.sized(-149, 127)));
        worst_log = std::max(worst_log, std::abs(log_two(f32(value)).v - std::log2(double{value})));
        const double exponent = dice.between(-160, 140);
        worst_exp = std::max(worst_exp, std::abs(exp_two(f64(exponent)).v / std::exp2(exponent) - 1));
    }
    CHECK(worst_log < 2e-12);
    CHECK(worst_exp < 3e-11);
}

TEST_CASE("power is within one unit in the last place") {
    support::dice dice(4);
    int wrong = 0;
    for (int i = 0; i < 50000; ++i) {
        const auto base = static_cast<float>(i % 3 == 0 ? 1 + dice.sized(-23, -1) : dice.sized(-140, 127));
        const auto exponent = static_cast<float>(i % 2 == 0 ? dice.sized(-8, 8) : dice.below(19) - 9);
        const auto expected = static_cast<float>(std::pow(double{base}, double{exponent}));
        const float found = our_power(base, exponent);
        const bool agrees =
            std::isnan(expected) ? std::isnan(found) : std::nextafter(found, expected) == expected;
        wrong += agrees ? 0 : 1;
    }
    CHECK(wrong == 0);
}

TEST_CASE("power at the edges") {
    CHECK(our_power(0, 0) == 1);
    CHECK(our_power(0, 1e-30F) == 0);
    CHECK(our_power(0, -2) == endless);
    CHECK(our_power(endless, -1) == 0);
    CHECK(our_power(-endless, 3) == -endless);
    CHECK(our_power(0.5F, endless) == 0);
    CHECK(our_power(1, 3e38F) == 1);
    CHECK(our_power(-3, 2) == 9);
    CHECK(our_power(-2, 3) == -8);
    CHECK(std::isnan(our_power(-2, 0.5F)));
    CHECK(std::isnan(our_power(not_a_number(), 0)));
}

TEST_CASE("wrap stays within the period, and equals the remainder") {
    support::dice dice(5);
    int outside = 0;
    int wrong = 0;
    for (int i = 0; i < 50000; ++i) {
        const double period = std::abs(dice.sized(-10, 20));
        const double anywhere = wrap(f64(dice.sized(-1070, 1020)), period).v;
        outside += anywhere >= 0 && anywhere < period ? 0 : 1;
        const double cells = 1 + dice.below(1000);
        const double p = std::ldexp(std::floor(dice.sized(0, 50)), -10);
        const double rest = std::fmod(p, cells);
        wrong += wrap(f64(p), cells).v == (rest < 0 ? rest + cells : rest) ? 0 : 1;
    }
    CHECK(outside == 0);
    CHECK(wrong == 0);
}

TEST_CASE("smaller and larger pass NaN on from either side") {
    const f32 nan = not_a_number();
    for (const f32 found :
         {smaller(nan, f32(1)), smaller(f32(1), nan), larger(nan, f32(1)), larger(f32(1), nan)})
        CHECK(std::isnan(found.v));
    CHECK(as_bits(canonical(as_float(0xFFC12345U))) == 0x7FC00000U);
    CHECK(canonical(f32(-endless)).v == -endless);
}

TEST_CASE("a flat argument keeps a slope of 0 where the function is infinitely steep") {
    const dual<f32> flat_zero(0.0F);
    CHECK(sqrt(flat_zero).slope.v == 0);
    CHECK(power(flat_zero, dual<f32>(0.5F)).slope.v == 0);
    CHECK(power(dual<f32>(f32(-2), f32(1)), dual<f32>(3.0F)).slope.v == 12);
}
