# The library as a WebAssembly module. ../run configures this with wasm.cmake as the toolchain.
cmake_minimum_required(VERSION 3.25)
project(yuragi_playground LANGUAGES CXX)

set(root "${CMAKE_CURRENT_SOURCE_DIR}/../../..")
file(GLOB scenes CONFIGURE_DEPENDS "${root}/examples/scenes/*.cpp")

# facts.cpp draws nothing, so it is compiled for size. It comes last, as the linker keeps the first copy of an
# inline function.
add_executable(engine load.cpp picture.cpp scenery.cpp ${scenes} facts.cpp)
set_source_files_properties(facts.cpp PROPERTIES COMPILE_OPTIONS -Oz)
set_target_properties(engine PROPERTIES SUFFIX .wasm CXX_STANDARD 20 CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
target_include_directories(engine PRIVATE "${root}/include" "${root}/examples")
target_compile_options(engine PRIVATE
    -O2 -msimd128 -mbulk-memory -mnontrapping-fptoint -fno-exceptions -fno-rtti
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror
    # Every file must agree on YURAGI_ON_ERROR, the scenes' included.
    "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/host.hpp\"")
target_link_options(engine PRIVATE -mexec-model=reactor -Wl,-z,stack-size=4194304 -Wl,--stack-first -Wl,--strip-all)
