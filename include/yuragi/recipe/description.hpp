// A field as data: the tree of calls that builds it.
#pragma once
#include <initializer_list>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "../field/field.hpp"
#include "../lattice/permutation.hpp"

YURAGI_BEGIN
namespace detail {

struct description;
/// Parts of an `any_field` that are used twice share one description.
using described = std::shared_ptr<const description>;

struct argument {
    const char* name = nullptr;  ///< of an option; null for a positional argument
    std::variant<described, double, u64, bool, const char*, axis_list, permutation, std::vector<double>>
        value;
};

struct description {
    const char* name = nullptr;  ///< a function, a coordinate, an operator's symbol, or "constant"
    std::vector<argument> arguments;
    described shorthand;  ///< null, or the shorter call that a recipe built this with, such as a pattern's
};

/// The `Out` of every field's `describe`.
struct describer {
    template <class... Arguments>
    described call(const char* name, const Arguments&... arguments) {
        return made_of(name, {argument_of(arguments)...});
    }

  private:
    YURAGI_NOINLINE static described made_of(const char* name, std::initializer_list<argument> arguments) {
        return std::make_shared<description>(description{name, arguments, nullptr});
    }

    template <class T>
    YURAGI_NOINLINE argument argument_of(const T& value) {
        if constexpr (field<T>) {
            return {nullptr, value.describe(*this)};
        } else if constexpr (std::is_same_v<T, number_run>) {
            return {nullptr, std::vector<double>(value.values, value.values + value.count)};
        } else {
            return {nullptr, value};
        }
    }
    template <class T>
    YURAGI_NOINLINE argument argument_of(const option<T>& named) {
        return {named.name, argument_of(named.value).value};
    }
};

template <field F>
described describe(const F& f) {
    describer out;
    return f.describe(out);
}

}  // namespace detail
YURAGI_END
