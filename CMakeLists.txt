cmake_minimum_required(VERSION 3.21...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/.cmake/version.cmake")
yuragi_read_version(yuragi_version "${CMAKE_CURRENT_LIST_DIR}/include/yuragi/core/config.hpp")
project(yuragi VERSION ${yuragi_version} DESCRIPTION "Header-only noise for C++20" LANGUAGES CXX)

add_library(yuragi INTERFACE)
add_library(yuragi::yuragi ALIAS yuragi)
target_include_directories(yuragi INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_compile_features(yuragi INTERFACE cxx_std_20)

# BUILD_TESTING is shared by all projects of a build, so as a subproject we neither define nor obey it.
if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests" ON)
endif()
option(YURAGI_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(YURAGI_BUILD_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL OR YURAGI_BUILD_EXAMPLES OR YURAGI_BUILD_BENCHMARKS)
    include(.cmake/programs.cmake)
    include(.cmake/dependencies.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
if(YURAGI_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(YURAGI_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
