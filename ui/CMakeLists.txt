find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts DBus Svg)

cambium_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(cambium_ui STATIC ${sources})
set_target_properties(cambium_ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(cambium_ui PUBLIC cambium_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::DBus Qt6::Svg)
# Widgets spend their time inside Qt, so higher optimisation would only slow the build.
target_compile_options(cambium_ui PRIVATE $<IF:$<CONFIG:Release>,-O1,-O0>)
target_precompile_headers(cambium_ui PRIVATE
    <QAbstractTableModel> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QHeaderView> <QLabel> <QMenu> <QPainter>
    <QPushButton> <QSpinBox> <QTableView> <QTimer> <QtEvents> <condition_variable> <map> <span> <stop_token>)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(cambium_ui look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/style.qss ${PROJECT_SOURCE_DIR}/resources/report.css)

file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/*.csv)
qt_add_resources(cambium_ui samples PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${samples})

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md
    ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(cambium_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages} ${PROJECT_SOURCE_DIR}/LICENSE)
