// From a field to text: a recipe, or the C++ that builds it.
#pragma once
#include <map>

#include "arguments.hpp"
#include "table.hpp"

YURAGI_BEGIN
namespace detail {

/// Writes each distinct part once. One that is used twice, or is long, gets a name and a line of its own.
class field_writer {
  public:
    enum class language : u8 { recipe, cpp };

    explicit field_writer(language which) : cpp(which == language::cpp) {}

    /// The definitions, and then the result.
    std::string lines(const described& root) {
        const std::string result = expression(intern(root)).text;
        append(definitions, {cpp ? "    return " : "", result, cpp ? ";\n" : "\n"});
        return definitions;
    }

  private:
    enum precedence : u8 { sum, product, sign, atom };

    struct phrase {
        std::string text;
        precedence binds = atom;
    };
    struct part {
        const description* call;
        std::vector<std::size_t> inputs;
        int uses = 0;
        std::string name;
    };

    /// Longer expressions are split, which also keeps them within the parser's limit on nesting.
    static constexpr std::size_t longest_input = 60;

    /// Equal parts become one, whether an `any_field` shares them or a template holds copies.
    std::size_t intern(const described& call) {
        if (call->shorthand) return intern(call->shorthand);
        if (const auto seen = by_address.find(call.get()); seen != by_address.end()) return seen->second;
        const std::string_view name = call->name;
        require(name != "map" && name != "source",
                "a field with map or a source of your own runs C++ code, and cannot be written as text");
        part made{call.get(), {}, 0, {}};
        std::string key(name);
        for (const argument& each : call->arguments) {
            const auto* input = std::get_if<described>(&each.value);
            if (input != nullptr) made.inputs.push_back(intern(*input));
            append(key, {" ", input != nullptr ? joined({"#", std::to_string(made.inputs.back())})
                                               : literal(each, {})});
        }
        const auto [place, is_new] = by_content.emplace(key, parts.size());
        if (is_new) {
            for (const std::size_t input : made.inputs) ++parts[input].uses;
            parts.push_back(made);
        }
        return by_address[call.get()] = place->second;
    }

    std::optional<double> constant_of(std::size_t index) const {
        const description& call = *parts[index].call;
        if (std::string_view(call.name) != "constant") return std::nullopt;
        return *std::get_if<double>(&call.arguments[0].value);
    }

    std::string number(double value, bool as_float) const {
        std::string text = number_text(value, as_float);
        if (cpp && text == "-0") text += ".0";
        return text;
    }
    std::string numbers(const double* values, std::size_t count, bool as_float) const {
        std::string text = "{";
        for (std::size_t i = 0; i < count; ++i)
            append(text, {i == 0 ? "" : ", ", number(values[i], as_float)});
        return text + "}";
    }

    /// An argument that is not a field.
    std::string literal(const argument& given, const recipe_parameter& p) const {
        if (const auto* value = std::get_if<double>(&given.value)) return number(*value, p.as_float);
        if (const auto* seed = std::get_if<u64>(&given.value))
            return joined({std::to_string(*seed), cpp && *seed > INT32_MAX ? "U" : ""});
        if (const auto* flag = std::get_if<bool>(&given.value)) return *flag ? "true" : "false";
        if (const auto* word = std::get_if<const char*>(&given.value))
            return cpp ? joined({"yg::", p.cpp_type, "::", *word}) : *word;
        if (const auto* list = std::get_if<axis_list>(&given.value))
            return numbers(list->values, static_cast<std::size_t>(list->count), false);
        std::string text;
        if (const auto* table = std::get_if<permutation>(&given.value)) {
            for (int i = 0; i < 256; ++i)
                append(text,
                       {i == 0 ? "" : ",", i % 16 == 0 ? "\n        " : " ", std::to_string((*table)[i])});
            return joined({cpp ? "yg::permutation::from({" : "permutation({", text, "})"});
        }
        const auto& pairs = *std::get_if<std::vector<double>>(&given.value);
        for (std::size_t i = 0; i + 1 < pairs.size(); i += 2)
            append(text, {i == 0 ? "" : ", ", numbers(&pairs[i], 2, p.as_float)});
        return joined({"{", text, "}"});
    }

    static bool is_default(const argument& given, const recipe_parameter& p) {
        if (!p.has_default) return false;
        if (const auto* value = std::get_if<double>(&given.value))
            return bit_cast<u64>(*value) == bit_cast<u64>(p.default_value);
        if (const auto* flag = std::get_if<bool>(&given.value)) return *flag == (p.default_value != 0);
        const auto* word = std::get_if<const char*>(&given.value);
        return word != nullptr && default_text(p) == *word;
    }

    /// A constant is a bare number unless that would change the call: numbers alone are calculated in double,
    /// C++ wants a field to transform, and ends that are numbers must be in order.
    bool stays_field(const part& of, std::size_t input) const {
        const std::string_view name = of.call->name;
        if (input == 1 && (name == "clamp" || name == "smoothstep")) {
            const auto lo = constant_of(of.inputs[1]);
            const auto hi = constant_of(of.inputs[2]);
            return lo && hi && (name == "clamp" ? *lo > *hi : *lo == *hi);
        }
        if (input != 0) return false;
        const recipe_function* function = find_recipe_function(name);
        if (function != nullptr && (std::string_view(function->parameters[0].name) == "f" ||
                                    function->parameters[0].kind == parameter_kind::seed_or_field))
            return true;
        for (const std::size_t each : of.inputs) {
            if (!constant_of(each)) return false;
        }
        return true;
    }

    phrase input_of(const part& of, std::size_t input) {
        const std::size_t index = of.inputs[input];
        const auto value = constant_of(index);
        if (value && !stays_field(of, input)) return {number(*value, true), atom};
        if (parts[index].name.empty()) {
            phrase written = expression(index);
            const bool shared = parts[index].uses > 1 && !value && !parts[index].call->arguments.empty();
            if (!shared && written.text.size() <= longest_input) return written;
            parts[index].name = joined({"part", std::to_string(++named)});
            append(definitions, {cpp ? "    const auto " : "", parts[index].name, " = ", written.text,
                                 cpp ? ";\n" : "\n"});
        }
        return {parts[index].name, atom};
    }

    static std::string bracketed(const phrase& inner, int weakest) {
        return inner.binds < weakest ? joined({"(", inner.text, ")"}) : inner.text;
    }

    phrase expression(std::size_t index) {
        const part& of = parts[index];
        const std::string_view name = of.call->name;
        std::vector<phrase> inputs;
        inputs.reserve(of.inputs.size());
        for (std::size_t i = 0; i < of.inputs.size(); ++i) inputs.push_back(input_of(of, i));
        if (starts_name(name[0])) return {call_text(*of.call, inputs), atom};
        if (inputs.size() == 1) return {joined({name, bracketed(inputs[0], atom)}), sign};
        const precedence binds = name == "+" || name == "-" ? sum : product;
        return {joined({bracketed(inputs[0], binds), " ", name, " ", bracketed(inputs[1], binds + 1)}),
                binds};
    }

    /// In C++, the fade and the axes of `on_axes` are template arguments, and options are a struct.
    YURAGI_COLD std::string call_text(const description& call, const std::vector<phrase>& inputs) const {
        const std::string_view prefix = cpp ? "yg::" : "";
        if (call.arguments.empty()) return joined({prefix, call.name});
        const recipe_function* function = find_recipe_function(call.name);
        require(function != nullptr, "the field has a part that recipes do not know");
        std::string angled;
        std::string plain;
        std::vector<std::string> options(function->parameters.size());
        std::size_t next = 0;
        auto input = inputs.begin();
        const auto add = [](std::string& list, std::string_view item) {
            append(list, {list.empty() ? "" : ", ", item});
        };
        for (const argument& each : call.arguments) {
            const recipe_parameter* p =
                each.name != nullptr
                    ? find_parameter(*function, each.name)
                    : next_parameter(*function, next, std::holds_alternative<axis_list>(each.value));
            require(p != nullptr, "the field has an option that recipes do not know");
            if (is_default(each, *p)) continue;
            const std::string text =
                std::holds_alternative<described>(each.value) ? (input++)->text : literal(each, *p);
            if (cpp && (std::string_view(p->name) == "fade" || std::string_view(call.name) == "on_axes") &&
                p->kind != parameter_kind::field) {
                add(angled, text);
            } else if (p->use == parameter_use::option) {
                options[static_cast<std::size_t>(p - function->parameters.data())] =
                    joined({cpp ? "." : "", p->name, cpp ? " = " : "=", text});
            } else {
                add(plain, text);
            }
        }
        std::string by_name;
        for (const std::string& each : options) {
            if (!each.empty()) add(by_name, each);
        }
        if (!by_name.empty()) add(plain, cpp ? joined({"{", by_name, "}"}) : by_name);
        return joined({prefix, call.name, angled.empty() ? "" : "<", angled, angled.empty() ? "" : ">", "(",
                       plain, ")"});
    }

    bool cpp;
    std::vector<part> parts;
    std::map<const description*, std::size_t> by_address;
    std::map<std::string, std::size_t> by_content;
    std::string definitions;
    int named = 0;
};

}  // namespace detail

/// The recipe of a field: `parse` gives back its bits, and the same text again. Refuses `map` and `source`.
template <field F>
std::string to_recipe(const F& f) {
    using namespace detail;
    return joined({"version ", std::to_string(recipe_version), "\n",
                   field_writer(field_writer::language::recipe).lines(describe(f))});
}

struct cpp_options {
    std::string_view name = "make_field";  ///< of the function; a C++ identifier
};

/// C++ source of a function that returns the field as a template, with the same bits. Refuses `map` and
/// `source`.
template <field F>
std::string to_cpp(const F& f, const cpp_options& options = {}) {
    using namespace detail;
    bool is_identifier = !options.name.empty() && starts_name(options.name[0]);
    for (const char c : options.name) is_identifier = is_identifier && (starts_name(c) || is_digit(c));
    require(is_identifier, "name must be ASCII letters, digits and underscores, and not start with a digit");
    return joined({"#include <yuragi/yuragi.hpp>\n\ninline auto ", options.name,
                   "() {\n    namespace yg = yuragi;\n",
                   field_writer(field_writer::language::cpp).lines(describe(f)), "}\n"});
}

YURAGI_END
