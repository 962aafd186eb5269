# Compiler settings that every target shares.
option(CAMBIUM_TESTS "Build the tests" ON)
option(CAMBIUM_WARNINGS_AS_ERRORS "Treat warnings as errors" OFF)
set(CAMBIUM_SANITIZERS "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Qt needs -fPIC even in programs, and a precompiled header serves only code with the same flags.
add_compile_options(-fPIC -Wall -Wextra -Wpedantic -Wno-missing-field-initializers -Wnon-virtual-dtor -fno-math-errno)
# oneTBB has methods named `emit`, which Qt's keyword macro would break.
add_compile_definitions(QT_NO_KEYWORDS)
if(CAMBIUM_WARNINGS_AS_ERRORS)
    add_compile_options(-Werror)
endif()
if(CAMBIUM_SANITIZERS)
    add_compile_options(-fsanitize=${CAMBIUM_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CAMBIUM_SANITIZERS})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# A target is its folder: sets `variable` to every source and header below the given folders.
function(cambium_sources variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# With CMAKE_UNITY_BUILD, every target below `directory` compiles each of its folders as one unit. Most of a source's
# time goes into library headers, and this reads them once a folder.
function(cambium_join_folders directory)
    get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "/(app|core|tests|ui)/.*\\.cpp$")
        foreach(source IN LISTS sources)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(GET folder FILENAME group)
            cmake_path(IS_PREFIX CMAKE_BINARY_DIR ${source} is_generated)
            if(NOT is_generated)
                # A source that includes itself for Highway stays alone.
                file(STRINGS ${source} includes_itself REGEX "foreach_target")
                if(NOT includes_itself)
                    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
                endif()
            endif()
        endforeach()
    endforeach()
    get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        cambium_join_folders(${child})
    endforeach()
endfunction()
