find_package(Qt6 6.4 REQUIRED COMPONENTS Core LinguistTools GLOBAL) # Whatever links the catalogues needs Qt's targets.
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Protobuf REQUIRED) # Before ONNX, whose package file assumes it.
find_package(ONNX REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET GLOBAL libhwy)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(Orcus REQUIRED IMPORTED_TARGET liborcus-0.17)
find_library(CSV_LIBRARY csv REQUIRED)
# The static dlib, because the shared one brings 95 MB of face landmarks along.
find_library(DLIB_LIBRARY libdlib.a REQUIRED)

cambium_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(cambium_core STATIC ${sources})
target_include_directories(cambium_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(cambium_core
    PUBLIC CAMBIUM_VERSION="${PROJECT_VERSION}"
    PRIVATE EIGEN_DONT_PARALLELIZE EIGEN_MAX_ALIGN_BYTES=64 DLIB_NO_ABORT_ON_2ND_FATAL_ERROR)
target_link_libraries(cambium_core
    PUBLIC Qt6::Core nlohmann_json::nlohmann_json PkgConfig::Highway
    PRIVATE Eigen3::Eigen TBB::tbb Boost::headers SQLite::SQLite3 onnx_proto onnx protobuf::libprotobuf
            PkgConfig::Archive PkgConfig::Orcus ${CSV_LIBRARY} ${DLIB_LIBRARY})
target_link_options(cambium_core PUBLIC LINKER:--as-needed)

file(GLOB catalogues CONFIGURE_DEPENDS ../translations/*.ts)
qt_add_lrelease(cambium_core TS_FILES ${catalogues} OPTIONS -silent QM_FILES_OUTPUT_VARIABLE compiled)
qt_add_resources(cambium_core translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Only the numeric folders repay the highest optimisation's compile time.
cambium_sources(bookkeeping search run study pipeline evaluation export)
if(NOT CMAKE_UNITY_BUILD) # A source with options of its own would not be joined.
    set_source_files_properties(${bookkeeping} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
endif()

# dlib's dot products are plain loops, which vectorise only if their sums may be reordered.
set_source_files_properties(operators/numeric/lbfgs.cpp PROPERTIES
    COMPILE_OPTIONS "-fassociative-math;-fno-signed-zeros;-fno-trapping-math;-funroll-loops")
