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
    while (!words.empty() && words.back().empty()) words.pop_back();
    return words;
}

bool is_heading(const std::vector<std::string_view>& words) {
    const auto name_of = [](std::string_view word) { return lower_case(std::string(word)); };
    return std::string_view("x,y,z,w").starts_with(listed(words, ",", name_of));
}

class printer {
  public:
    explicit printer(const sample_arguments& arguments) : given(arguments), from(load(arguments.source)) {}

    /// `place` starts any message.
    void print(const std::vector<std::string_view>& words, std::string_view line, std::string_view place) {
        std::vector<double> position;
        for (const std::string_view word : words) {
            const auto value = to_number<double>(word);
            if (value) {
                position.push_back(*value);
            } else if (word.find_first_of(", \t") != std::string_view::npos &&
                       line.find(',') != std::string_view::npos) {
                fail(place, "cannot tell the coordinates apart in '", line,
                     "': use one kind of separator, and no decimal comma: 1.5, not 1,5");
            } else {
                fail(place, "'", word, "' is not a number");
            }
        }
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
        values.print(words, line, "");
        return;
    }

    input file(given.points);
    std::string whole;
    bool started = false;
    for (std::uint64_t number = 1; std::cout && read_line(file, whole); ++number) {
        if (number == 1 && whole.starts_with("\xEF\xBB\xBF")) whole.erase(0, 3);
        const std::string_view line = trimmed(std::string_view(whole).substr(0, whole.find('#')));
        const auto words = coordinates_in(line);
        if (words.empty()) continue;
        if (std::exchange(started, true) || !is_heading(words))
            values.print(words, line, file.name + ": line " + std::to_string(number) + ": ");
    }
}

}  // namespace tool
