yuragi_add_test(field any_field.cpp buffers.cpp call_forms.cpp parallel.cpp world.cpp)
find_package(Threads REQUIRED)
target_link_libraries(test_field PRIVATE yuragi_test_sources Threads::Threads)

if(NOT MSVC)
    yuragi_add_program(test_no_exceptions no_exceptions.cpp)
    target_compile_options(test_no_exceptions PRIVATE -fno-exceptions -fno-rtti)
    add_test(NAME no_exceptions COMMAND test_no_exceptions)
endif()
