find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Test)

cambium_sources(sources support)
add_library(cambium_ui_test_support STATIC ${sources})
target_link_libraries(cambium_ui_test_support PUBLIC cambium_ui cambium_test_support Qt6::Test)
target_precompile_headers(cambium_ui_test_support PRIVATE <gmock/gmock.h> <QApplication> <QPushButton> <QTest>)

# Builds `<name>_tests` from a folder that has its own main. It needs no display.
function(cambium_add_ui_tests name folder)
    cambium_sources(sources ${folder})
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE cambium_ui_test_support)
    target_precompile_headers(${name}_tests REUSE_FROM cambium_ui_test_support)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_test(NAME ${name} COMMAND ${name}_tests ${ARGN})
endfunction()

cambium_add_ui_tests(ui unit --gtest_brief=1)
cambium_add_ui_tests(walk walk --gtest_brief=1)
cambium_add_ui_tests(flow flow)
set_target_properties(flow_tests PROPERTIES AUTOMOC ON)
