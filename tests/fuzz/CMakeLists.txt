# A project of its own, because libFuzzer needs clang. `tests/fuzz/run` drives it.
cmake_minimum_required(VERSION 3.25)
project(CambiumFuzz LANGUAGES CXX)

set(CAMBIUM_SANITIZERS address,undefined)
file(REAL_PATH ../.. root)
include(${root}/cmake/Options.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Readers REQUIRED IMPORTED_TARGET libarchive liborcus-0.17)

cambium_sources(sources ${root}/core/data)
foreach(name matrix parallel phrase random targets)
    list(APPEND sources ${root}/core/base/${name}.cpp)
endforeach()
add_executable(fuzz_reader fuzz_reader.cpp ${sources})
set_target_properties(fuzz_reader PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_include_directories(fuzz_reader PRIVATE ${root})
target_compile_definitions(fuzz_reader PRIVATE NDEBUG _GLIBCXX_ASSERTIONS)
target_compile_options(fuzz_reader PRIVATE -O1 -gline-tables-only -fsanitize=fuzzer)
target_link_options(fuzz_reader PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_reader PRIVATE Qt6::Core TBB::tbb PkgConfig::Readers csv)

# Stored files are used once they are read, which takes all of core. It is unoptimised, to build quickly.
set(CMAKE_UNITY_BUILD ON)
add_subdirectory(${root}/core core)
cambium_join_folders(${root}/core)
target_include_directories(cambium_core PUBLIC ${root})
target_compile_definitions(cambium_core PUBLIC _GLIBCXX_ASSERTIONS HWY_COMPILE_ONLY_STATIC)
target_compile_options(cambium_core PUBLIC -gline-tables-only -fsanitize=fuzzer-no-link)

add_executable(fuzz_stored fuzz_stored.cpp cbor_mutation.cpp)
target_compile_definitions(fuzz_stored PRIVATE CAMBIUM_SAMPLES="${root}/tests/core/run/released")
target_link_options(fuzz_stored PRIVATE -fsanitize=fuzzer)
target_link_libraries(fuzz_stored PRIVATE cambium_core)
