add_subdirectory(cli)
add_subdirectory(window)
add_subdirectory(mpi)
