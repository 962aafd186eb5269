find_package(GTest REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
find_package(SQLite3 REQUIRED)

# The tests spend their time in the libraries, so optimising them would only slow the build.
add_compile_options(-O0)
add_compile_definitions(CAMBIUM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

cambium_sources(sources support)
add_library(cambium_test_support STATIC ${sources})
target_link_libraries(cambium_test_support PUBLIC cambium_core GTest::gmock GTest::gtest)
target_precompile_headers(cambium_test_support PRIVATE <gmock/gmock.h> <QString> <QStringList> <algorithm> <cmath>)

# Builds the GoogleTest program `<name>_tests` from a folder.
function(cambium_add_tests name folder)
    cambium_sources(sources ${folder})
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE cambium_test_support GTest::gtest_main)
    target_precompile_headers(${name}_tests REUSE_FROM cambium_test_support)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/core core/*)
foreach(name IN LISTS folders)
    cambium_add_tests(${name} core/${name})
endforeach()

target_link_libraries(run_tests PRIVATE SQLite::SQLite3)

add_subdirectory(ui)

cambium_add_tests(threads threads)
set_target_properties(threads_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # Qt Widgets changes the flags.
if(CAMBIUM_SANITIZERS STREQUAL thread)
    # Only the part of the window that meets other threads, as the rest would double this build's time.
    cambium_sources(widgets ${PROJECT_SOURCE_DIR}/ui/widgets)
    target_sources(threads_tests PRIVATE ${widgets} ${PROJECT_SOURCE_DIR}/ui/runs/open_run.cpp)
    set_target_properties(threads_tests PROPERTIES AUTOMOC ON)
    target_link_libraries(threads_tests PRIVATE Qt6::Widgets)
else()
    target_link_libraries(threads_tests PRIVATE cambium_ui)
endif()

cambium_add_tests(cli app)
add_dependencies(cli_tests cambium-cli)
target_compile_definitions(cli_tests PRIVATE CAMBIUM_CLI="$<TARGET_FILE:cambium-cli>")

if(TARGET cambium-mpi)
    cambium_add_tests(mpi mpi)
    add_dependencies(mpi_tests cambium-cli cambium-mpi)
    target_compile_definitions(mpi_tests PRIVATE CAMBIUM_CLI="$<TARGET_FILE:cambium-cli>"
        CAMBIUM_MPI="$<TARGET_FILE:cambium-mpi>" CAMBIUM_MPIRUN="${MPIEXEC_EXECUTABLE}")
    # Open MPI is known to leave memory unfreed at exit, which is not ours to mend.
    set_tests_properties(mpi PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
endif()

foreach(name cli threads)
    target_sources(${name}_tests PRIVATE core/run/recorded_run.cpp)
endforeach()
