// How a bad parameter is reported.
#pragma once
#include "config.hpp"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#include <stdexcept>
#else
#include <cstdio>
#include <cstdlib>
#endif

YURAGI_BEGIN
namespace detail {

/// Throws std::invalid_argument. Without exceptions, calls YURAGI_ON_ERROR(message), which must not return;
/// by default it prints the message and aborts.
[[noreturn]] YURAGI_NOINLINE inline void fail(const char* message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw std::invalid_argument(message);
#else
#if defined(YURAGI_ON_ERROR)
    YURAGI_ON_ERROR(message);
#else
    static_cast<void>(std::fprintf(stderr, "yuragi: %s\n", message));
#endif
    std::abort();
#endif
}

constexpr void require(bool ok, const char* message) {
    if (!ok) fail(message);
}

/// What is wrong with a parameter, or null. Checks return one, so that the recipe parser and the C interface
/// can report it without exceptions.
using problem = const char*;

constexpr void refuse(problem found) {
    if (found != nullptr) fail(found);
}

}  // namespace detail
YURAGI_END
