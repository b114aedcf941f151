// Gives names and calls their values, within the limits of a recipe.
#pragma once
#include <map>

#include "build.hpp"

YURAGI_BEGIN
namespace detail {

class recipe_evaluator {
  public:
    using result = std::optional<recipe_value>;

    struct definition {
        recipe_value value;
        bool used = false;
    };

    recipe_evaluator(builder make, complaint& first) : build(make), wrong(first) {}

    /// Null if the name is taken.
    const definition* define(const token& name, const recipe_value& value) {
        const auto [place, is_new] = names.emplace(key_of(name.text), definition{value});
        if (is_new) return &place->second;
        wrong.raise(name.at,
                    {in_quotes(name.text), " is already defined (letter case does not tell names apart)"});
        return nullptr;
    }

    /// The user's names come first, so that a new built-in one breaks no stored recipe.
    YURAGI_COLD result value_of(const token& name) {
        const std::string key = key_of(name.text);
        if (const auto found = names.find(key); found != names.end()) {
            found->second.used = true;
            return found->second.value;
        }
        if (const recipe_function* coordinate = find_unlisted(key, 0)) return call(*coordinate, {}, name.at);
        if (key == "pi") return recipe_value::of(two_pi / 2);
        if (key == "true" || key == "false") return recipe_value::of_flag(key == "true");
        if (const recipe_function* function = find_recipe_function(key))
            return wrong.raise(
                name.at, {in_quotes(name.text), " is a function: call it as ", signature_text(*function)});
        for (const recipe_function& function : recipe_functions()) {
            for (const recipe_parameter& p : function.parameters) {
                for (const char* each : p.choices) {
                    if (key == each)
                        return wrong.raise(name.at,
                                           {in_quotes(name.text), " is a choice: write ", p.name, "=", each});
                }
            }
        }
        nearest_name nearest(key);
        for (const auto& each : names) nearest.consider(each.first);
        for (const char* each : {"true", "false", "pi"}) nearest.consider(each);
        for (const recipe_function& each : recipe_functions()) nearest.consider(each.name);
        const std::string advice = nearest.advice();
        return wrong.raise(name.at, {"unknown name ", in_quotes(name.text),
                                     advice.empty() ? ": define it on an earlier line" : advice.c_str()});
    }

    YURAGI_COLD const recipe_function* function_of(const token& name) {
        if (const recipe_function* function = find_recipe_function(name.text)) return function;
        if (names.contains(key_of(name.text))) {
            wrong.raise(name.at, {in_quotes(name.text), " is not a function: use it without brackets"});
        } else if (same_word(name.text, "map") || same_word(name.text, "source")) {
            wrong.raise(name.at, {in_quotes(name.text), " runs C++ code, and so is not part of recipes"});
        } else {
            nearest_name nearest(name.text);
            for (const recipe_function& each : recipe_functions()) nearest.consider(each.name);
            wrong.raise(name.at, {"unknown function ", in_quotes(name.text), nearest.advice()});
        }
        return nullptr;
    }

    /// An operator; `b` is null for a sign in front.
    YURAGI_COLD result operate(const token& sign, const recipe_value& a, const recipe_value* b) {
        for (const recipe_value* each : {&a, b}) {
            if (each != nullptr && !each->field && !each->is(recipe_value::kind::number))
                return wrong.raise(
                    sign.at, {in_quotes(sign.text), " takes fields and numbers; found ", each->in_words()});
        }
        if (b == nullptr) {
            if (sign.is('+')) return a;
            return a.field ? call(*find_unlisted("-", 1), {{sign.at, {}, a}}, sign.at) : negated(a);
        }
        if (a.field || b->field)
            return call(*find_unlisted(sign.text, 2), {{sign.at, {}, a}, {sign.at, {}, *b}}, sign.at);
        if (sign.is('/') && b->number == 0) return wrong.raise(sign.at, {"division by zero"});
        return finite(calculate(sign.text[0], a, *b), sign.at);
    }

    YURAGI_COLD result call(const recipe_function& function, const std::vector<written_argument>& written,
                            std::size_t at) {
        if (!written.empty() && written.size() == function.parameters.size() &&
            written.front().name.empty() && written.back().name.empty()) {
            if (result plain = calculate(function.name, written.front().value, written.back().value))
                return finite(*plain, at);
        }
        call_arguments arguments(function);
        if (!arguments.bind(written, at, wrong)) return std::nullopt;
        const size measured = size_of(arguments);
        if (!affordable(measured, at)) return std::nullopt;
        built made = build(arguments);
        if (made.expansion) return abbreviated(expanded(made.expansion, arguments[0], at), arguments);
        if (made.value.field) made.found = inspect(*made.value.field).found;
        if (made.found == wrong_dimension)
            return wrong.raise(
                at, {function.name, ": there is no number of coordinates that all its parts take"});
        if (made.found != nullptr) return wrong.raise(at, {made.found});
        if (made.value.field) {
            made.value.cost = measured.cost;
            made.value.depth = measured.depth;
            if (measured.depth == 1 && std::string_view(function.group) == "Arithmetic")
                made.value.word = function.name;
        }
        return made.value;
    }

    /// The value of the last line as a field.
    YURAGI_COLD result finish(const recipe_value& value, std::size_t at) {
        if (value.field) return value;
        if (value.is(recipe_value::kind::number))
            return call(*find_recipe_function("constant"), {{at, {}, value}}, at);
        return wrong.raise(at,
                           {"the last line is the result, and must be a field; found ", value.in_words()});
    }

  private:
    struct size {
        int cost = 0, depth = 1, effort = 1;
    };

    static std::string key_of(std::string_view name) {
        std::string key(name);
        for (char& c : key) c = lower_case(c);
        return key;
    }

    /// Builds the calls of a pattern. One that describes the user's own noise is that noise.
    YURAGI_COLD result expanded(const described& step, const recipe_value& noise, std::size_t at) {
        if (noise.field && step == describe(*noise.field)) return noise;
        std::vector<written_argument> written;
        for (const argument& each : step->arguments) {
            const auto* input = std::get_if<described>(&each.value);
            const result value = input != nullptr ? expanded(*input, noise, at) : value_of_literal(each);
            if (!value) return std::nullopt;
            written.push_back({at, each.name != nullptr ? each.name : "", *value});
        }
        const recipe_function* function = find_recipe_function(step->name);
        return call(function != nullptr ? *function : *find_unlisted(step->name, written.size()), written,
                    at);
    }

    YURAGI_COLD result abbreviated(result full, const call_arguments& arguments) {
        if (!full) return std::nullopt;
        full->shorthand = describe_call(arguments);
        call_arguments wrapping(*find_unlisted("shorthand", 1));
        wrapping.values[0] = full;
        full->field = build(wrapping).value.field;
        return full;
    }

    YURAGI_COLD result finite(const recipe_value& value, std::size_t at) {
        if (is_finite(value.number)) return value;
        return wrong.raise(at,
                           {is_nan(value.number) ? "the result is not a number"
                                                 : "the result is too large: numbers end at about 1.8e308"});
    }

    /// A call costs one step and its inputs, once for each octave. Building it surveys only its inputs'
    /// findings, except under `tile` and `band_limited`, which walk everything below them.
    static size size_of(const call_arguments& a) {
        size found;
        for (const auto& each : a.values) {
            if (!each || !each->field) continue;
            found.cost += each->cost;
            found.depth = most(found.depth, each->depth + 1);
        }
        const std::string_view name = a.function.name;
        if (find_parameter(a.function, "octaves") != nullptr) {
            const int octaves = static_cast<int>(-floor(f64(-a.number("octaves"))).v);
            found.effort = octaves * (name == "eroded" ? 5 : 1);  // it also samples beside the position
            found.cost = most(found.cost, 1) * found.effort;
        }
        ++found.cost;
        if (name == "tile" || name == "band_limited") found.effort = found.cost;
        return found;
    }

    YURAGI_COLD bool affordable(const size& measured, std::size_t at) {
        effort += measured.effort;
        if (measured.cost > recipe_limits::cost) {
            wrong.raise(at, {"a sample would take ", std::to_string(measured.cost),
                             " steps, and the limit is ", std::to_string(recipe_limits::cost),
                             ": every use of a name counts in full, and octaves within octaves multiply"});
        } else if (measured.depth > recipe_limits::depth) {
            wrong.raise(at, {"functions and operators are nested deeper than the limit of ",
                             std::to_string(recipe_limits::depth)});
        } else if (effort > recipe_limits::effort) {
            wrong.raise(at, {"checking the recipe takes more than the limit of ",
                             std::to_string(recipe_limits::effort),
                             " steps: remove unused names, or apply tile and band_limited once, outermost"});
        }
        return wrong.message.empty();
    }

    builder build;
    complaint& wrong;
    std::map<std::string, definition> names;
    int effort = 0;
};

}  // namespace detail
YURAGI_END
