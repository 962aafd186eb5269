find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

add_executable(cambium main.cpp)
target_link_libraries(cambium PRIVATE cambium_ui)
