# Optional: no other program depends on MPI.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI COMPONENTS CXX)
if(NOT MPI_FOUND)
    return()
endif()

add_executable(cambium-mpi main.cpp ../cli/console.cpp ../cli/study_console.cpp)
target_link_libraries(cambium-mpi PRIVATE cambium_core MPI::MPI_CXX)
target_compile_options(cambium-mpi PRIVATE -O0)
install(TARGETS cambium-mpi COMPONENT mpi)
