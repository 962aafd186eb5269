include(GNUInstallDirs)
set(id org.cambium.Cambium)
set(data ${CMAKE_INSTALL_DATADIR})

install(TARGETS cambium cambium-cli)
install(FILES ${id}.desktop DESTINATION ${data}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${id}.xml DESTINATION ${data}/mime/packages)
install(FILES ../resources/icons/cambium.svg RENAME ${id}.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES cambium-cli.bash RENAME cambium-cli DESTINATION ${data}/bash-completion/completions)
install(DIRECTORY ../resources/samples DESTINATION ${data}/cambium)
install(DIRECTORY ../docs DESTINATION ${data}/doc/cambium)
install(FILES ../README.md ../CONTRIBUTING.md copyright DESTINATION ${data}/doc/cambium)

# Debian wants these compressed, and without a time stamp.
function(cambium_install_compressed name destination)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "FROM;DEPENDS")
    add_custom_command(OUTPUT ${name}.gz COMMAND ${given_FROM} > ${name} COMMAND gzip -9nf ${name}
        DEPENDS ${given_DEPENDS} VERBATIM)
    add_custom_target(compressed_${name} ALL DEPENDS ${name}.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
cambium_install_compressed(changelog ${data}/doc/cambium
    FROM ${CMAKE_COMMAND} -E cat ${PROJECT_SOURCE_DIR}/CHANGELOG.md DEPENDS ../CHANGELOG.md)
cambium_install_compressed(cambium.1 ${CMAKE_INSTALL_MANDIR}/man1
    FROM ${CMAKE_COMMAND} -E cat ${here}/cambium.1 DEPENDS cambium.1)
cambium_install_compressed(cambium-cli.1 ${CMAKE_INSTALL_MANDIR}/man1
    FROM ${CMAKE_COMMAND} -E env LANGUAGE=en sh -c [["$0" manual-page > commands && sed '/^.SH COMMANDS/r commands' "$1"]]
         $<TARGET_FILE:cambium-cli> ${here}/cambium-cli.1
    DEPENDS cambium-cli cambium-cli.1)

set(CAMBIUM_MAINTAINER "Cambium developers <packages@cambium.invalid>" CACHE STRING "Who answers for the Debian package")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cambium)
set(CPACK_PACKAGE_CONTACT ${CAMBIUM_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "evolutionary AutoML for tables")
set(CPACK_PACKAGE_DESCRIPTION "Cambium finds a model that predicts a column of a table, and shows how it got
there. It evolves classification pipelines with TPOT-style and NiaAML searches,
and exports the result as ONNX, as a scikit-learn script or as a report.")
set(CPACK_STRIP_FILES ON)
# Without the component `mpi`, so that the desktop program does not depend on MPI.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded by name, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-inter, qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, qt6-wayland, xdg-desktop-portal")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
