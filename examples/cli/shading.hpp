// The options that turn values into levels and colours.
#pragma once
#include <limits>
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
    // Rounded as a field's own numbers are, so that 0.1 here is the 0.1 of a recipe.
    const auto end = [](std::string_view word) {
        const double value = finite_number("--range", word);
        if (std::abs(value) > std::numeric_limits<float>::max())
            fail("--range: ", word, " is too large for a float");
        return static_cast<float>(value);
    };
    const level_range range{end(words[0]), end(words[1])};
    if (range.lo >= range.hi) fail("--range: LO must be below HI");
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
    for (const std::string_view typed : colours) {
        const std::string colour(typed.substr(typed.starts_with('#') ? 1 : 0));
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
