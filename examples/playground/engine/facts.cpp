// What the library says about its functions, and about the loaded field.
#include <cli/scales.hpp>
#include <map>
#include <yuragi/recipe.hpp>
#include <yuragi/shader.hpp>

#include "field.hpp"
#include "host.hpp"

namespace yg = yuragi;

namespace {

std::string_view control_for(yg::parameter_kind kind) {
    using enum yg::parameter_kind;
    switch (kind) {
        case seed:
        case seed_or_table:
        case seed_or_field: return "seed";
        case number:
        case number_or_list: return "number";
        case flag: return "flag";
        case choice: return "choice";
        case table: return "table";
        case field:
        case whole:
        case list:
        case points: return "none";
    }
    return "none";
}

/// Of the octave sums that the recipe itself names: a pattern's own fixed ones, such as wood's grain, are
/// not.
double least_hurst(const yg::detail::description& call) {
    double least = std::numeric_limits<double>::infinity();
    std::map<std::string_view, double> options;
    for (const yg::detail::argument& each : call.shorthand ? call.shorthand->arguments : call.arguments) {
        if (const auto* child = std::get_if<yg::detail::described>(&each.value))
            least = std::min(least, least_hurst(**child));
        if (const auto* number = std::get_if<double>(&each.value); number != nullptr && each.name != nullptr)
            options[each.name] = *number;
    }
    if (options["octaves"] <= 1 || options["persistence"] == 0 || options["lacunarity"] == 1) return least;
    return std::min(least, yg::hurst_exponent(options["persistence"], options["lacunarity"]));
}

}  // namespace

/// Reports a record for each function, followed by one for each of its parameters.
void PAGE_EXPORT(list_functions)() {
    for (const yg::recipe_function& function : yg::recipe_functions()) {
        host::record();
        host::put("name", function.name);
        host::put("group", function.group);
        host::put("help", function.help);
        host::put("signature", yg::signature_text(function));
        for (const yg::recipe_parameter& p : function.parameters) {
            std::string choices;
            for (const char* const each : p.choices) choices.append(each).append(" ");
            host::record();
            host::put("name", p.name);
            host::put("help", p.help);
            host::put("control", control_for(p.kind));
            host::put("use", p.use == yg::parameter_use::option ? "option" : "argument");
            host::put("preset", yg::default_text(p));
            host::put("allowed", yg::allowed_text(p));
            host::put("least", p.limits.lo);
            host::put("most", p.limits.hi);
            host::put("usualLeast", p.usual.lo);
            host::put("usualMost", p.usual.hi);
            host::put("choices", choices);
        }
    }
}

/// Reports the facts of the loaded field, or why it cannot be sampled with so many coordinates.
void PAGE_EXPORT(inspect)(int dimensions) {
    const yg::any_field& field = playground::loaded_field();
    host::record();
    if (const char* const problem = yg::detail::inspect(field, dimensions).found) {
        host::put("line", 0);
        host::put("column", 0);
        host::put("message", "With " + std::to_string(dimensions) + " coordinates: " + problem);
        return;
    }
    const yg::interval range = yg::range(field);
    host::put("lo", range.lo);
    host::put("hi", range.hi);
    host::put("finest", tool::scales(field, {1, 1, 0, 0}).finest);
    host::put("hurst", least_hurst(*yg::detail::describe(field)));
}

void PAGE_EXPORT(write_cpp)() {
    host::record();
    host::put("text", yg::to_cpp(playground::loaded_field()));
}

void PAGE_EXPORT(write_glsl)(int dimensions) {
    host::record();
    host::put("text", yg::to_glsl(playground::loaded_field(), {.dimensions = dimensions}));
}
