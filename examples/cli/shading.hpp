// The options that turn values into levels and colours.
#pragma once
#include <yuragi/pattern/palettes.hpp>

#include "commands.hpp"
#include "text.hpp"

namespace tool {

/// The values that become the lowest and the highest level.
struct level_range {
    double lo = 0;
    double hi = 1;

    /// From 0 to 1 between the two; a half if they are equal.
    double share(float value) const {
        return (static_cast<double>(value) - lo + margin()) / (hi - lo + 2 * margin());
    }

  private:
    double margin() const { return lo == hi ? 0.5 : 0; }
};

inline level_range range_from(std::string_view list) {
    const auto words = split(list, ",");
    if (words.size() != 2) fail("--range: '", list, "' is not LO,HI, such as -1,1");
    const level_range range{finite_number("--range", words[0]), finite_number("--range", words[1])};
    if (range.lo >= range.hi || !std::isfinite(range.hi - range.lo))
        fail("--range: LO must be below HI, by a finite amount");
    return range;
}

/// A palette by name, or evenly spaced colours such as "0b2545,ffffff". Its stops run from 0 to 1.
inline yuragi::colour_ramp palette_from(std::string word) {
    word = lower_case(word);
    if (const auto* named = yuragi::palettes::find(word == "gray" ? "grey" : word)) return *named;
    const auto colours = split(word, ",");
    if (colours.size() == 1) fail("--palette: there is no '", word, "'; the palettes are ", palette_names());
    if (colours.size() > yuragi::colour_ramp::max_stops)
        fail("--palette: the limit is ", yuragi::colour_ramp::max_stops, " colours");
    std::vector<yuragi::colour_stop> stops;
    for (std::string_view colour : colours) {
        if (colour.starts_with('#')) colour.remove_prefix(1);
        std::uint32_t rrggbb = 0;
        const char* const end = colour.data() + colour.size();
        if (colour.size() != 6 || std::from_chars(colour.data(), end, rrggbb, 16).ptr != end)
            fail("--palette: '", colour, "' is not a colour of six hexadecimal digits, such as ff8800");
        const float position = static_cast<float>(stops.size()) / static_cast<float>(colours.size() - 1);
        stops.push_back({position, yuragi::hex_colour(rrggbb)});
    }
    return yuragi::colour_ramp(stops);
}

}  // namespace tool
