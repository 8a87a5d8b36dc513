# CPack reads this once for each kind of installer.
set(components_DEB programs debian)
set(components_TGZ programs runtime)
set(components_NSIS programs runtime)
set(components_DragNDrop bundle)

if(DEFINED components_${CPACK_GENERATOR})
    set(CPACK_INSTALL_CMAKE_PROJECTS)
    foreach(component IN LISTS components_${CPACK_GENERATOR})
        list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_GATO_BUILD_DIR} Gato ${component} /)
    endforeach()
endif()
