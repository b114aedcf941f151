#include "sources.hpp"

#include <yuragi/noise/classic.hpp>
#include <yuragi/noise/perlin.hpp>
#include <yuragi/noise/value.hpp>

namespace yg = yuragi;

namespace support {

yg::any_field perlin(std::uint64_t seed, yg::fade curve) {
    return curve == yg::fade::cubic ? yg::perlin<yg::fade::cubic>(seed) : yg::perlin(seed);
}

yg::any_field value_noise(std::uint64_t seed, yg::fade curve) {
    return curve == yg::fade::cubic ? yg::value_noise<yg::fade::cubic>(seed) : yg::value_noise(seed);
}

yg::any_field classic_perlin(std::uint64_t seed, yg::fade curve) {
    const yg::permutation table(seed);
    return curve == yg::fade::cubic ? yg::classic_perlin<yg::fade::cubic>(table) : yg::classic_perlin(table);
}

std::vector<lattice_noise> lattice_noises() {
    return {{"perlin", perlin, yg::fade::quintic},
            {"cubic perlin", perlin, yg::fade::cubic},
            {"value_noise", value_noise, yg::fade::quintic},
            {"cubic value_noise", value_noise, yg::fade::cubic},
            {"classic_perlin", classic_perlin, yg::fade::quintic},
            {"cubic classic_perlin", classic_perlin, yg::fade::cubic}};
}

SUPPORT_CHECKS(template, 1);
SUPPORT_CHECKS(template, 2);
SUPPORT_CHECKS(template, 3);
SUPPORT_CHECKS(template, 4);

}  // namespace support
