cmake_minimum_required(VERSION 3.25)
project(Cambium VERSION 0.2.0 DESCRIPTION "Evolutionary AutoML for tables" LANGUAGES CXX)

include(cmake/Options.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(CAMBIUM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(CMAKE_UNITY_BUILD)
    cambium_join_folders(${PROJECT_SOURCE_DIR})
endif()
