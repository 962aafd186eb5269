find_package(CLI11 2.1 REQUIRED)

cambium_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(cambium-cli ${sources})
target_link_libraries(cambium-cli PRIVATE cambium_core CLI11::CLI11)
# These files only parse options and print. CLI11 is slow to compile, and far slower to optimise.
target_compile_options(cambium-cli PRIVATE -O0)
target_precompile_headers(cambium-cli PRIVATE <CLI/CLI.hpp> <nlohmann/json.hpp> <QCoreApplication>)
