# The kernels' bodies on the CPU. device.cu needs nvcc, and is built by .ci/steps/70-cuda.
find_package(Threads REQUIRED)
yuragi_add_test(cuda threads.cpp)
target_link_libraries(test_cuda PRIVATE Threads::Threads)
# Other tests hold every back end and optimisation level to the same bits, so this one takes the quickest.
target_compile_definitions(test_cuda PRIVATE YURAGI_SCALAR_ONLY)
target_compile_options(test_cuda PRIVATE -O0)
