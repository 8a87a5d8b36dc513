# Gato.app with Qt inside, in a disk image. The bundle is put together as it is packaged, so that
# the build folder and `cmake --install` are laid out as on any Unix.
set(contents Gato.app/Contents)
set(only_in_bundle COMPONENT bundle EXCLUDE_FROM_ALL)

if(CMAKE_OSX_DEPLOYMENT_TARGET)
    set(oldest_system ${CMAKE_OSX_DEPLOYMENT_TARGET})
else()
    cmake_host_system_information(RESULT oldest_system QUERY OS_RELEASE)
endif()
configure_file(${packaging}/macos/Info.plist.in ${generated}/Info.plist @ONLY)

set_target_properties(${programs} PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
install(TARGETS ${programs} RUNTIME DESTINATION ${contents}/MacOS ${only_in_bundle})
install(FILES ${generated}/Info.plist DESTINATION ${contents} ${only_in_bundle})
install(FILES ${packaging}/macos/gato.icns ${packaging}/macos/qt.conf ${notices} ${qt_licenses}
    DESTINATION ${contents}/Resources ${only_in_bundle})
file(GLOB languages ${packaging}/macos/*.lproj)
install(DIRECTORY ${languages} DESTINATION ${contents}/Resources ${only_in_bundle})
install(FILES ${qt_catalogues}
    DESTINATION ${contents}/Resources/translations ${only_in_bundle})

get_target_property(macdeployqt Qt6::macdeployqt LOCATION)
configure_file(${packaging}/macos/deploy_qt.cmake.in ${generated}/deploy_qt.cmake @ONLY)
install(SCRIPT ${generated}/deploy_qt.cmake ${only_in_bundle})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME gato-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_ICON ${packaging}/macos/gato.icns)
set(CPACK_DMG_VOLUME_NAME Gato)
set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
