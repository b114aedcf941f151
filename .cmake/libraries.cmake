# The two optional libraries. Each is one file that defines a macro and includes a header.

function(yuragi_add_library target type macro header)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "#define ${macro}\n#include <yuragi/${header}>\n")
    add_library(${target} ${type} ${ARGN} "${source}")
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_SCAN_FOR_MODULES OFF)
    if(PROJECT_IS_TOP_LEVEL AND TARGET yuragi_warnings)
        target_compile_options(${target} PRIVATE "$<TARGET_PROPERTY:yuragi_warnings,INTERFACE_COMPILE_OPTIONS>")
    endif()
endfunction()

# yuragi::recipe: yuragi::yuragi with parse() compiled once. It is built only if something links it.
yuragi_add_library(yuragi_recipe STATIC YURAGI_RECIPE_IMPLEMENTATION recipe.hpp EXCLUDE_FROM_ALL)
add_library(yuragi::recipe ALIAS yuragi_recipe)
target_link_libraries(yuragi_recipe PUBLIC yuragi::yuragi)
target_compile_definitions(yuragi_recipe INTERFACE YURAGI_RECIPE_PREBUILT)
set_target_properties(yuragi_recipe PROPERTIES EXPORT_NAME recipe CXX_VISIBILITY_PRESET hidden)

# yuragi::c: the C interface as a shared library. Without the option, it too is built only if something links it.
set(yuragi_c_exclusion EXCLUDE_FROM_ALL)
if(YURAGI_BUILD_C_LIBRARY)
    set(yuragi_c_exclusion "")
endif()
if(YURAGI_BUILD_C_LIBRARY OR (PROJECT_IS_TOP_LEVEL AND BUILD_TESTING) OR YURAGI_BUILD_EXAMPLES)
    yuragi_add_library(yuragi_c SHARED YURAGI_C_IMPLEMENTATION c_api.h ${yuragi_c_exclusion})
    add_library(yuragi::c ALIAS yuragi_c)
    target_link_libraries(yuragi_c PRIVATE "$<BUILD_INTERFACE:yuragi::recipe>")
    target_include_directories(yuragi_c INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
    target_compile_definitions(yuragi_c PRIVATE YURAGI_C_EXPORT)
    set_target_properties(yuragi_c PROPERTIES EXPORT_NAME c CXX_VISIBILITY_PRESET hidden
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
endif()
