// The grammar of recipes, by recursive descent:
//
//   recipe     = [version] {name "=" sum} [sum]      one to a line, or separated by ";"
//   sum        = product {("+" | "-") product}
//   product    = factor {("*" | "/") factor}
//   factor     = ("+" | "-") factor | number | name | name "(" arguments ")" | "(" sum ")" | "{" sums "}"
//   argument   = [name "="] sum
#pragma once
#include "evaluator.hpp"

YURAGI_BEGIN
namespace detail {

class recipe_parser {
  public:
    using result = std::optional<recipe_value>;

    recipe_parser(std::string_view text, builder make, complaint& first)
        : wrong(first), words(text, first), evaluator(make, first) {}

    YURAGI_COLD result recipe() {
        advance();
        skip_blank_lines();
        if (!version()) return std::nullopt;
        result last;
        std::size_t last_at = 0;
        const recipe_evaluator::definition* defined = nullptr;
        for (skip_blank_lines(); here.what != kind::end; skip_blank_lines()) {
            const token first = here;
            const bool signed_start = first.is('+') || first.is('-');
            if (last && defined == nullptr) {
                if (signed_start || first.is('*') || first.is('/')) return broken_line(first);
                return wrong.raise(
                    last_at, {"only the last line is the result: give this one a name, as in name = ..."});
            }
            if (same_word(first.text, "version") && following().what == kind::number)
                return wrong.raise(first.at,
                                   {"the version must be on the first line that is not blank or a comment"});
            const bool defines = at_name_and('=');
            if (defines) {
                advance();
                advance_over_lines();
            }
            last = sum();
            last_at = first.at;
            if (!last || !line_ends()) return std::nullopt;
            if (signed_start && defined != nullptr && !defined->used) return broken_line(first);
            defined = defines ? evaluator.define(first, *last) : nullptr;
            if (!wrong.message.empty()) return std::nullopt;
        }
        if (!last)
            return wrong.raise(here.at, {"the recipe is empty: write a field, such as fbm(perlin(1))"});
        return evaluator.finish(*last, last_at);
    }

  private:
    using kind = token::kind;

    /// The commas between the items of one bracket.
    struct commas {
        std::optional<std::size_t> tight;  ///< the first that could be a decimal comma, as in 0,5
        bool spaced = false;               ///< another stands between two numbers, with space after it
    };

    YURAGI_COLD void advance() {
        before = here;
        here = words.next();
        while (brackets > 0 && here.what == kind::line_end) here = words.next();
    }
    void advance_over_lines() {
        for (advance(); here.what == kind::line_end;) advance();
    }
    void skip_blank_lines() {
        while (here.what == kind::line_end || here.is(';')) advance();
    }
    YURAGI_COLD token following() const {
        complaint ignored;
        lexer ahead = words.copy(ignored);
        token next = ahead.next();
        while (brackets > 0 && next.what == kind::line_end) next = ahead.next();
        return next;
    }
    bool at_name_and(char sign) const { return here.what == kind::name && following().is(sign); }

    /// Whether the token here is a comma with digits on both sides, and no point in either.
    YURAGI_COLD bool at_tight_comma() const {
        if (!here.is(',') || before.what != kind::number || before.at + before.text.size() != here.at)
            return false;
        const token next = following();
        return next.what == kind::number && next.at == here.at + 1 &&
               before.text.find_first_of(".eExX") == std::string_view::npos &&
               next.text.find('.') == std::string_view::npos;
    }
    YURAGI_COLD std::nullopt_t decimal_comma(std::size_t at) {
        return wrong.raise(at, {"this looks like a decimal comma: write 0.5 with a point, and 1000 with no "
                                "separator; between two numbers, put a space after the comma"});
    }
    YURAGI_COLD std::nullopt_t broken_line(const token& sign) {
        return wrong.raise(sign.at,
                           {"a line starts with ", in_quotes(sign.text),
                            ": to continue the line before, end that one with the sign, or use brackets"});
    }
    YURAGI_COLD std::nullopt_t unexpected(std::string_view wanted) {
        if (at_tight_comma()) return decimal_comma(here.at);
        return wrong.raise(here.at, {"expected ", wanted, ", but found ", here.in_words()});
    }

    YURAGI_COLD bool version() {
        if (here.what != kind::name || !same_word(here.text, "version")) return true;
        const token next = following();
        if (next.what != kind::number && !next.is('=') && !next.is(':')) return true;
        advance();
        if (here.what == kind::sign) advance();
        if (here.what != kind::number || here.number < 1 || (here.number <= recipe_version && !here.whole)) {
            unexpected("the format's version, such as 1");
        } else if (here.number > recipe_version) {
            wrong.raise(here.at, {"this recipe is of format version ", number_text(here.number),
                                  ", and this yuragi reads up to version ", std::to_string(recipe_version)});
        } else {
            advance();
            return line_ends();
        }
        return false;
    }

    YURAGI_COLD bool line_ends() {
        if (here.what == kind::line_end || here.what == kind::end || here.is(';')) return true;
        if (here.is(')') || here.is('}') || here.is(']'))
            wrong.raise(here.at, {here.in_words(), " closes nothing"});
        unexpected("an operator or the end of the line");
        return false;
    }

    result sum() { return chain('+', '-'); }

    YURAGI_COLD result chain(char one, char other) {
        const auto operand = [&] { return one == '+' ? chain('*', '/') : factor(); };
        result left = operand();
        while (left && (here.is(one) || here.is(other))) {
            const token sign = here;
            advance_over_lines();
            const result right = operand();
            if (!right) return std::nullopt;
            left = evaluator.operate(sign, *left, &*right);
        }
        return left;
    }

    YURAGI_COLD result factor() {
        const token first = here;
        if (first.what == kind::number || (first.what == kind::name && !at_name_and('('))) {
            advance();
            if (here.is(':'))
                return wrong.raise(
                    here.at,
                    {"unexpected ':': options are written name=value, and functions have no prefix"});
            return first.what == kind::name ? evaluator.value_of(first)
                                            : recipe_value::of(first.number, first.whole);
        }
        if (nesting == recipe_limits::nesting) {
            return wrong.raise(first.at,
                               {"brackets and signs are nested deeper than the limit of ",
                                std::to_string(recipe_limits::nesting), ": give the inner parts names"});
        }
        ++nesting;
        result found = nested(first);
        --nesting;
        return found;
    }

    YURAGI_COLD result nested(const token& first) {
        if (first.what == kind::name) return call(first);
        if (first.is('{') || first.is('[')) return list(first);
        if (first.is('+') || first.is('-')) {
            advance_over_lines();
            const result inner = factor();
            return inner ? evaluator.operate(first, *inner, nullptr) : inner;
        }
        if (!first.is('(')) {
            const bool starts_line = before.what == kind::line_end && (first.is('*') || first.is('/'));
            return starts_line ? broken_line(first) : unexpected("a number, a name or a bracket");
        }
        ++brackets;
        advance();
        result inner = sum();
        if (inner && here.is(',') && !at_tight_comma())
            return wrong.raise(here.at, {"a list is written in braces, such as {1, 2}"});
        return inner && close(first, ")", "an operator or ')'") ? inner : std::nullopt;
    }

    YURAGI_COLD bool close(const token& opening, std::string_view closing, std::string_view wanted) {
        if (here.what == kind::end) wrong.raise(opening.at, {opening.in_words(), " is never closed"});
        if (!here.is(closing[0])) {
            unexpected(wanted);
            return false;
        }
        --brackets;
        advance();
        return true;
    }

    /// Reads from an opening bracket to its partner. Items have names only in a call of `function`.
    YURAGI_COLD bool items(const recipe_function* function, std::vector<written_argument>& all,
                           commas& seen) {
        const token opening = here;
        const std::string_view closing = here.is('(') ? ")" : here.is('{') ? "}" : "]";
        ++brackets;
        for (advance(); !here.is(closing[0]) && here.what != kind::end; advance()) {
            written_argument item{here.at, {}, {}};
            const recipe_parameter* p = nullptr;
            if (function != nullptr && at_name_and('=')) {
                item.name = here.text;
                p = find_parameter(*function, item.name);
                advance();
                advance();
            }
            // The value of a misspelt option may be a choice too, and the option is the one to report.
            const bool bare = here.what == kind::name && (following().is(',') || following().is(')'));
            const bool is_word =
                p != nullptr ? p->kind == parameter_kind::choice : !item.name.empty() && bare;
            const result value = is_word && here.what == kind::name ? word() : sum();
            if (!value) return false;
            item.value = *value;
            all.push_back(item);
            if (!here.is(',')) break;
            note_comma(seen);
            if (!wrong.message.empty()) return false;
        }
        if (seen.tight && here.is(';')) decimal_comma(*seen.tight);
        return close(opening, closing, joined({"',' or '", closing, "'"}));
    }

    YURAGI_COLD void note_comma(commas& seen) {
        const token next = following();
        if (!at_tight_comma()) {
            seen.spaced = seen.spaced || (before.what == kind::number && next.at > here.at + 1 &&
                                          (next.what == kind::number || next.is('-')));
        } else if (next.text.size() > 1 && next.text[0] == '0' && is_digit(next.text[1])) {
            decimal_comma(here.at);
        } else if (!seen.tight) {
            seen.tight = here.at;
        }
    }

    /// A choice, also as C++ writes it: `cell::f2`.
    YURAGI_COLD result word() {
        std::string_view last;
        while (here.what == kind::name && (last.empty() || before.is(':'))) {
            last = here.text;
            for (advance(); here.is(':');) advance();
        }
        return recipe_value::of_word(last);
    }

    YURAGI_COLD result list(const token& opening) {
        std::vector<written_argument> written;
        commas seen;
        if (!items(nullptr, written, seen)) return std::nullopt;
        if (seen.tight && seen.spaced && written.size() <= 8) return decimal_comma(*seen.tight);
        if (seen.tight) suspect = seen.tight;
        std::vector<recipe_value> values;
        for (const written_argument& each : written) {
            if (!each.value.is(recipe_value::kind::number) && !each.value.items)
                return wrong.raise(each.at, {"a list holds numbers; found ", each.value.in_words()});
            if (each.value.depth > 1)
                return wrong.raise(opening.at, {"lists are nested deeper than the limit of 2"});
            values.push_back(each.value);
        }
        return recipe_value::of_list(values);
    }

    YURAGI_COLD result call(const token& name) {
        const recipe_function* function = evaluator.function_of(name);
        if (function == nullptr) return std::nullopt;
        advance();
        std::vector<written_argument> written;
        commas seen;
        if (!items(function, written, seen) || !wrong.message.empty()) return std::nullopt;
        // Where the number of arguments is free, 0,5, 1,5 could be two or four.
        const bool free_count = function->parameters.back().use == parameter_use::optional;
        if (seen.tight && seen.spaced && free_count) return decimal_comma(*seen.tight);
        result found = evaluator.call(*function, written, name.at);
        if (!found && (seen.tight || suspect > name.at))
            wrong.message += " (if that is a decimal comma, write a point: 0.5)";
        suspect.reset();
        return found;
    }

    complaint& wrong;
    lexer words;
    recipe_evaluator evaluator;
    token before, here;
    std::optional<std::size_t> suspect;  ///< a tight comma in a list that no call has taken yet
    int brackets = 0;
    int nesting = 0;
};

}  // namespace detail
YURAGI_END
