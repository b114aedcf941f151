// Prints the timings as Markdown.
#pragma once
#include <map>
#include <string>

#include "row.hpp"

namespace bench {

/// The best time of each benchmark, in nanoseconds per item, or per iteration if it counts no items.
using timings = std::map<std::string, double>;

/// Prints the rows that were timed, and then any benchmarks that belong to no row.
void print_report(const table& rows, timings best);

}  // namespace bench
