// From text to the loaded field. This file compiles every kernel, so it holds nothing else.
#include <yuragi/recipe.hpp>

#include "field.hpp"
#include "host.hpp"

namespace {

std::string text;
yuragi::any_field loaded;

}  // namespace

const yuragi::any_field& playground::loaded_field() { return loaded; }

/// Where the page is to write a recipe.
char* PAGE_EXPORT(reserve)(std::size_t bytes) {
    text.resize(bytes);
    return text.data();
}

/// Reports the recipe's mistake, if it has one.
void PAGE_EXPORT(load)() {
    const yuragi::parse_result result = yuragi::parse(text);
    if (result) {
        loaded = result.field;
        return;
    }
    host::record();
    host::put("line", result.error.line);
    host::put("column", result.error.column);
    host::put("message", result.error.message);
}
