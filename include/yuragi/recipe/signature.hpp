// What the table of recipe functions says about each one, and its wording for help texts.
#pragma once
#include <span>

#include "text.hpp"

YURAGI_BEGIN

/// The newest format that `parse` reads, and the one that `to_recipe` writes.
inline constexpr int recipe_version = 1;

/// What `parse` refuses, so that no text can exhaust time, memory or the stack.
struct recipe_limits {
    static constexpr int bytes = 256 * 1024;  ///< of text
    static constexpr int nesting = 64;        ///< brackets and signs within one another
    static constexpr int depth = 512;      ///< functions and operators within one another, through names too
    static constexpr int cost = 20000;     ///< steps for a sample, with names and octaves written out
    static constexpr int effort = 200000;  ///< steps to check the whole text, unused names included
};

enum class parameter_kind : std::uint8_t {
    field,           ///< a field; a number stands for a constant one
    seed,            ///< a whole number of 64 bits
    number,          ///< a number within `limits`
    whole,           ///< a whole number within `limits`
    list,            ///< 1 to 4 numbers in braces, x first
    number_or_list,  ///< one number for all axes, or a list
    points,          ///< pairs in braces: `{{0, 0}, {1, 2}}`
    table,           ///< `permutation(...)`
    seed_or_table,   ///< a seed, or a list of 256 entries
    seed_or_field,   ///< a seed, or a field
    flag,            ///< `true` or `false`
    choice,          ///< one of `choices`
};

enum class parameter_use : std::uint8_t {
    required,  ///< given by position or by name
    optional,  ///< the same, and may be left out
    option,    ///< given by name only, and has a default
};

/// Both ends are included.
struct number_range {
    static constexpr double largest = 0x1.fffffffffffffp1023;
    double lo = -largest;
    double hi = largest;
};

struct recipe_parameter {
    const char* name = "";
    const char* help = "";  ///< one line
    parameter_kind kind = parameter_kind::field;
    parameter_use use = parameter_use::required;
    bool has_default = false;
    double default_value = 0;  ///< 0 or 1 for a flag, and an index for a choice
    number_range limits = {};  ///< of a number, or of each one in a list
    number_range usual = {};   ///< the part of `limits` that suits a slider
    bool nonzero = false;      ///< 0 is refused, even within `limits`
    bool as_float = false;     ///< the field keeps it as a float
    std::span<const char* const> choices = {};
    const char* cpp_type = "";  ///< the enumeration of the choices
};

struct recipe_function {
    const char* name = "";
    const char* group = "";  ///< a heading; the functions of a group are neighbours in the table
    std::span<const recipe_parameter> parameters = {};
    const char* help = "";     ///< one line
    const char* example = "";  ///< a whole recipe
};

/// The default as a recipe would state it; empty if there is none.
inline std::string default_text(const recipe_parameter& p) {
    if (!p.has_default) return "";
    if (p.kind == parameter_kind::flag) return p.default_value != 0 ? "true" : "false";
    if (p.kind == parameter_kind::choice) return p.choices[static_cast<std::size_t>(p.default_value)];
    return detail::number_text(p.default_value);
}

/// What a parameter takes, such as "a number from 1 to 32".
inline std::string allowed_text(const recipe_parameter& p) {
    using detail::append;
    std::string text;
    switch (p.kind) {
        case parameter_kind::field: return "a field or a number";
        case parameter_kind::seed: return "a whole number of at most 64 bits";
        case parameter_kind::points: return "2 to 32 pairs in braces, such as {{0, 0}, {1, 2}}";
        case parameter_kind::table: return "a table, such as permutation(1)";
        case parameter_kind::seed_or_table: return "a seed, or each of 0 to 255 once in braces";
        case parameter_kind::seed_or_field: return "a whole number of at most 64 bits, or a field";
        case parameter_kind::flag: return "true or false";
        case parameter_kind::choice:
            for (std::size_t i = 0; i < p.choices.size(); ++i)
                append(text, {i == 0 ? "" : i + 1 == p.choices.size() ? " or " : ", ", p.choices[i]});
            return text;
        case parameter_kind::number: text = "a number"; break;
        case parameter_kind::whole: text = "a whole number"; break;
        case parameter_kind::list: text = "a list in braces of 1 to 4 numbers"; break;
        case parameter_kind::number_or_list: text = "a number or a list in braces of 1 to 4 numbers"; break;
    }
    const bool has_lo = p.limits.lo > -number_range::largest;
    const bool has_hi = p.limits.hi < number_range::largest;
    const bool positive = p.nonzero && p.limits.lo == 0;
    if (has_lo) append(text, {positive ? " above " : " from ", detail::number_text(p.limits.lo)});
    if (has_hi) append(text, {has_lo && !positive ? " to " : " up to ", detail::number_text(p.limits.hi)});
    if (has_lo && !has_hi && !positive) text += " up";
    if (p.nonzero && !positive) text += ", not 0";
    return text;
}

/// The call with its defaults, such as "terrace(f, steps, smoothness=0)".
inline std::string signature_text(const recipe_function& function) {
    std::string text = function.name;
    const char* separator = "(";
    for (const recipe_parameter& p : function.parameters) {
        const bool bracketed = p.use == parameter_use::optional && !p.has_default;
        detail::append(text, {separator, bracketed ? "[" : "", p.name, bracketed ? "]" : "",
                              p.has_default ? "=" : "", default_text(p)});
        separator = ", ";
    }
    return text + ")";
}

namespace detail::rows {

// Short ways to write a row of the table.

constexpr recipe_parameter input(const char* name, const char* help,
                                 parameter_kind kind = parameter_kind::field) {
    return {.name = name, .help = help, .kind = kind};
}
constexpr recipe_parameter amount(const char* name, const char* help, number_range usual,
                                  number_range limits = {}, parameter_kind kind = parameter_kind::number) {
    return {.name = name, .help = help, .kind = kind, .limits = limits, .usual = usual};
}
constexpr recipe_parameter nonzero(recipe_parameter p) {
    p.nonzero = true;
    return p;
}
constexpr recipe_parameter in_float(recipe_parameter p) {
    p.as_float = true;
    return p;
}
constexpr recipe_parameter omissible(recipe_parameter p) {
    p.use = parameter_use::optional;
    return p;
}
constexpr recipe_parameter defaulted(double value, recipe_parameter p,
                                     parameter_use use = parameter_use::optional) {
    p.use = use;
    p.has_default = true;
    p.default_value = value;
    return p;
}
constexpr recipe_parameter setting(const char* name, double value, const char* help, number_range usual,
                                   number_range limits = {}) {
    return defaulted(value, amount(name, help, usual, limits), parameter_use::option);
}
constexpr recipe_parameter flag(const char* name, bool value, const char* help) {
    return defaulted(value ? 1 : 0, input(name, help, parameter_kind::flag), parameter_use::option);
}
/// `names` are in the order of the enumerators.
template <class Enumeration>
constexpr recipe_parameter choice(const char* name, Enumeration value, const char* help, const char* cpp_type,
                                  std::span<const char* const> names) {
    recipe_parameter p = input(name, help, parameter_kind::choice);
    p.choices = names;
    p.cpp_type = cpp_type;
    return defaulted(static_cast<int>(value), p, parameter_use::option);
}

}  // namespace detail::rows
YURAGI_END
