// The power spectrum of 1D fBm falls as f^-(2H + 1).
#include <doctest/doctest.h>

#include <cmath>
#include <complex>
#include <numbers>
#include <vector>
#include <yuragi/combine/octaves.hpp>
#include <yuragi/noise/perlin.hpp>
#include <yuragi/noise/value.hpp>

namespace yg = yuragi;

namespace {

/// The least-squares slope of log power on log frequency, over six octaves from 2 cycles a cell.
template <class Noise>
double spectral_slope(const Noise& noise, double persistence) {
    constexpr int per_cell = 1024;
    constexpr int length = 4 * per_cell;
    constexpr int pieces = 64;
    constexpr int probes = 25;
    const auto signal = yg::fbm(noise, {.octaves = 10, .persistence = persistence});

    std::vector<double> power(probes);
    std::vector<double> piece(length);
    for (int start = 0; start < pieces * length; start += length) {
        int i = 0;
        for (double& sample : piece) {
            sample = signal(static_cast<double>(start + i) / per_cell) *
                     std::pow(std::sin(std::numbers::pi * i / length), 2);
            ++i;
        }
        double cycles = 2;
        for (double& each : power) {
            const std::complex<double> turn = std::polar(1.0, 2 * std::numbers::pi * cycles / per_cell);
            std::complex<double> sum = 0;
            for (const double sample : piece) sum = sum * turn + sample;
            each += std::norm(sum);
            cycles *= std::exp2(0.25);
        }
    }

    double along = 0;
    double squares = 0;
    double octave = -3;
    for (const double each : power) {
        along += octave * std::log2(each);
        squares += octave * octave;
        octave += 0.25;
    }
    return along / squares;
}

}  // namespace

TEST_CASE("the spectrum of 1D fBm is pink at a persistence of 1, and brown at 0.707") {
    double slope = 0;
    for (const double persistence : {1.0, 0.7071, 0.5}) {
        slope -= 1;
        INFO("persistence ", persistence);
        CHECK(-(2 * yg::hurst_exponent(persistence) + 1) == doctest::Approx(slope).epsilon(1e-4));
        CHECK(std::abs(spectral_slope(yg::perlin(1), persistence) - slope) < 0.1);
        // Each octave of value noise has power down to frequency 0, which bends a spectrum as flat as the
        // pink one.
        if (persistence < 1) CHECK(std::abs(spectral_slope(yg::value_noise(1), persistence) - slope) < 0.1);
    }
}
