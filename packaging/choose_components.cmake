# CPack reads this once for each kind of installer.
set(components_DEB programs debian)
set(components_TGZ programs runtime)
set(components_NSIS programs runtime)
set(components_DragNDrop bundle)

# `cpack -G DEB -D CPACK_GATO_FOR_HOSTS=ON` makes the package of the two servers alone.
if(CPACK_GATO_FOR_HOSTS)
    set(components_DEB server)
    set(CPACK_DEBIAN_PACKAGE_NAME gato-server)
    set(CPACK_DEBIAN_PACKAGE_SECTION web)
    set(CPACK_DEBIAN_PACKAGE_DEPENDS libqt6sql6-sqlite)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "")
    set(CPACK_DEBIAN_PACKAGE_CONFLICTS gato)
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
The application server and the web server, with systemd units that are off
until they are enabled. They need no display.")
endif()

if(DEFINED components_${CPACK_GENERATOR})
    set(CPACK_INSTALL_CMAKE_PROJECTS)
    foreach(component IN LISTS components_${CPACK_GENERATOR})
        list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_GATO_BUILD_DIR} Gato ${component} /)
    endforeach()
endif()
