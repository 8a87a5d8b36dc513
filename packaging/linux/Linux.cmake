# The desktop's files, both .deb files, and the archive with Qt inside.
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(data ${CMAKE_INSTALL_DATADIR})

if(GATO_HOMEPAGE)
    set(homepage_element "<url type=\"homepage\">${GATO_HOMEPAGE}</url>")
endif()
configure_file(${packaging}/linux/metainfo.xml.in ${generated}/${application_id}.metainfo.xml @ONLY)
install(FILES ${generated}/${application_id}.metainfo.xml DESTINATION ${data}/metainfo COMPONENT programs)
install(FILES ${packaging}/linux/gato.desktop DESTINATION ${data}/applications COMPONENT programs)
install(FILES ${packaging}/linux/mime.xml RENAME gato.xml DESTINATION ${data}/mime/packages COMPONENT programs)
install(FILES ${icons}/gato.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT programs)
foreach(size IN ITEMS 16 24 32 48 64 128 256 512)
    install(FILES ${icons}/gato-${size}.png RENAME gato.png
        DESTINATION ${data}/icons/hicolor/${size}x${size}/apps COMPONENT programs)
endforeach()

string(TIMESTAMP changelog_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
# finish_deb(PACKAGE COMPONENT) must follow the other rules of that component.
function(finish_deb package component)
    configure_file(${packaging}/linux/finish_deb.cmake.in ${generated}/finish_${package}.cmake @ONLY)
    install(SCRIPT ${generated}/finish_${package}.cmake COMPONENT ${component} EXCLUDE_FROM_ALL)
endfunction()
finish_deb(gato debian)

set(only_for_hosts COMPONENT server EXCLUDE_FROM_ALL)
install(TARGETS gato-server gato-web RUNTIME ${only_for_hosts})
install(FILES ${generated}/gato-server.1 ${generated}/gato-web.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 ${only_for_hosts})
install(DIRECTORY ${packaging}/linux/ DESTINATION lib/systemd/system ${only_for_hosts}
    FILES_MATCHING PATTERN *.service PATTERN *.timer)
install(FILES ${packaging}/nginx/gato.conf DESTINATION ${data}/doc/gato-server ${only_for_hosts})
install(FILES ${PROJECT_SOURCE_DIR}/NOTICES.md ${PROJECT_SOURCE_DIR}/docs/hosting.md
    DESTINATION ${data}/doc/gato-server ${only_for_hosts})
finish_deb(gato-server server)

set(only_in_archive COMPONENT runtime EXCLUDE_FROM_ALL)
install(FILES ${packaging}/qt.conf TYPE BIN ${only_in_archive})
install(FILES ${qt_catalogues} DESTINATION translations ${only_in_archive})
install(FILES ${qt_licenses} DESTINATION ${doc_dir}/licenses ${only_in_archive})
configure_file(${packaging}/linux/bundle_qt.cmake.in ${generated}/bundle_qt.cmake @ONLY)
install(SCRIPT ${generated}/bundle_qt.cmake ${only_in_archive})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME gato-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# The section "games" would put the programs in /usr/games, which is off the PATH of a service.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads at run time, which dpkg-shlibdeps can't see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libqt6sql6-sqlite, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS nginx)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Play noughts and crosses, four in a row, gomoku or rules of your own, against
friends or the computer. A game in the window can be shared with any browser
on the same network.

The package also holds a terminal client, an application server with a REST
API, a web server to put in front of it, and an engine for the Gomocup
protocol.")
