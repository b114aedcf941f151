// yuragi sample: a field's values at given points.
#include <bit>
#include <iomanip>

#include "source.hpp"

namespace tool {
namespace {

/// Coordinates are separated by semicolons, or else by commas, or else by spaces.
std::vector<std::string_view> coordinates_in(std::string_view line) {
    const auto has = [&](char c) { return line.find(c) != std::string_view::npos; };
    std::vector<std::string_view> words = split(line, has(';') ? ";" : has(',') ? "," : " \t");
    if (!has(';') && !has(',')) std::erase(words, "");
    for (std::string_view& word : words) word = trimmed(word, "\" ");
    return words;
}

/// A comment starts with "# ". A spreadsheet's "#N/A" is a mistake to report.
std::string_view without_comment(std::string_view line) {
    return trimmed(line) == "#" ? "" : trimmed(line.substr(0, line.find("# ")));
}

/// The number of axes that a heading such as "x,y" names, or 0.
std::size_t axes_in_heading(const std::vector<std::string_view>& words) {
    constexpr std::string_view names[] = {"x", "y", "z", "w"};
    std::size_t count = 0;
    while (count < 4 && count < words.size() && lower_case(std::string(words[count])) == names[count])
        ++count;
    return std::cmp_equal(std::ranges::count(words, ""), words.size() - count) ? count : 0;
}

std::vector<double> position_of(const std::vector<std::string_view>& words, std::string_view place) {
    std::vector<double> position;
    for (const std::string_view word : words) {
        if (word.empty()) fail(place, "coordinate ", position.size() + 1, " is empty");
        const auto value = to_number(word);
        const auto is_number = [](std::string_view part) { return to_number(part).has_value(); };
        if (!value && std::ranges::all_of(split(word, ", \t"), is_number)) {
            fail(place, "'", word,
                 "' is not a number: use one kind of separator, and no decimal comma: 1.5, not 1,5");
        }
        if (!value) fail(place, "'", word, "' is not a number");
        position.push_back(*value);
    }
    return position;
}

class printer {
  public:
    explicit printer(const sample_arguments& arguments) : given(arguments), from(load(arguments.source)) {}

    /// `place` starts any message.
    void print(const std::vector<std::string_view>& words, std::string_view place) {
        const std::vector<double> position = position_of(words, place);
        if (axes == 0) from.require_coordinates(axes = position.size());
        if (position.size() != axes)
            fail(place, "this point is ", position.size(), "D, and the first is ", axes, "D");
        switch (axes) {
            case 1: print_at<1>(position); break;
            case 2: print_at<2>(position); break;
            case 3: print_at<3>(position); break;
            default: print_at<4>(position); break;
        }
    }

  private:
    template <std::size_t N>
    void print_at(const std::vector<double>& coordinates) const {
        std::array<double, N> position{};
        std::copy_n(coordinates.begin(), N, position.begin());
        std::cout << written(from.field(position));
        if (given.gradient) {
            for (const float slope : yg::gradient(from.field, position).slope)
                std::cout << ' ' << written(slope);
        }
        std::cout << '\n';
    }

    std::string written(float value) const {
        if (!given.bits) return exact(value);
        return text("0x", std::hex, std::setfill('0'), std::setw(8), std::bit_cast<std::uint32_t>(value));
    }

    const sample_arguments& given;
    source from;
    std::size_t axes = 0;
};

/// Reads a line that ends in LF, CRLF or CR. Returns false at the end of the file.
bool read_line(input& file, std::string& line) {
    constexpr std::size_t longest = 4096;
    line.clear();
    std::streambuf& bytes = *file.stream().rdbuf();
    // A program that sends points one at a time is waiting for the answer.
    if (bytes.in_avail() <= 0) std::cout.flush();
    for (int c = bytes.sbumpc(); c != EOF; c = bytes.sbumpc()) {
        if (c == '\r' && bytes.sgetc() == '\n') bytes.sbumpc();
        if (c == '\r' || c == '\n') return true;
        if (c == 0)
            fail(file.name, ": there is a zero byte, as in UTF-16 text or a binary file: save it as UTF-8");
        if (line.size() == longest)
            fail(file.name, ": a line is longer than the limit of ", longest, " bytes");
        line += static_cast<char>(c);
    }
    return !line.empty();
}

}  // namespace

void sample(const sample_arguments& given) {
    if (given.points == "-" && given.source.recipe == "-")
        fail("standard input can hold the recipe or the points, not both");
    printer values(given);
    if (given.points.empty()) {
        const std::string line = listed(given.position, " ", std::identity{});
        const auto words = coordinates_in(line);
        if (words.empty()) fail("give a position, such as 0.5 1.5, or --points FILE");
        values.print(words, "");
        return;
    }

    input file(given.points);
    std::string whole;
    std::size_t named_axes = 0;
    bool has_points = false;
    for (std::uint64_t number = 1; std::cout && read_line(file, whole); ++number) {
        if (number == 1 && whole.starts_with("\xEF\xBB\xBF")) whole.erase(0, 3);
        auto words = coordinates_in(without_comment(whole));
        if (std::ranges::all_of(words, [](std::string_view word) { return word.empty(); })) continue;
        if (!has_points && named_axes == 0) {
            named_axes = axes_in_heading(words);
            if (named_axes != 0) continue;
        }
        // Only a heading tells a spare column from a missing coordinate.
        while (named_axes != 0 && words.size() > named_axes && words.back().empty()) words.pop_back();
        const std::string place = file.name + ": line " + std::to_string(number) + ": ";
        if (named_axes != 0 && words.size() != named_axes)
            fail(place, "this point is ", words.size(), "D, and the heading is ", named_axes, "D");
        values.print(words, place);
        has_points = true;
    }
    if (!has_points) fail(file.name, " has no points");
}

}  // namespace tool
