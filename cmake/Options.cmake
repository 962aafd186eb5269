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
