# What is installed beside the programs, and the installers that CPack makes of them.
#
# The component "programs" is what `cmake --install` gives a player. Each system's file adds the
# components that only its installers take, and choose_components.cmake picks among them.
set(GATO_MAINTAINER "Gato maintainers <maintainers@users.noreply.gato.example>"
    CACHE STRING "Who answers for the packages")
set(GATO_HOMEPAGE "$ENV{GATO_HOMEPAGE}" CACHE STRING "The address that the packages give as Gato's home, if any")

set(programs gato gato-cli gato-server gato-web pbrain-gato)
set(packaging ${CMAKE_CURRENT_LIST_DIR})
set(generated ${PROJECT_BINARY_DIR}/packaging)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/gato)
set(notices ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/NOTICES.md)
# The LGPL asks that both texts travel with a copy of Qt.
set(qt_licenses ${packaging}/licenses/LGPL-3.0.txt ${packaging}/licenses/GPL-3.0.txt)

set(vendor "The Gato authors")
file(STRINGS ${PROJECT_SOURCE_DIR}/LICENSE copyright REGEX "^Copyright")
# Under "local", because the project owns no domain.
set(application_id local.gato.Gato)
string(TIMESTAMP release_date "%Y-%m-%d" UTC)

if(CMAKE_CROSSCOMPILING)
    set(qt_translations ${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR})
else()
    cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_TRANSLATIONS} OUTPUT_VARIABLE qt_translations)
endif()
# Qt's own words, such as its file dialog's, in each language that Gato speaks.
file(GLOB qt_catalogues RELATIVE ${PROJECT_SOURCE_DIR}/resources/translations
    ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
list(TRANSFORM qt_catalogues REPLACE "(.+)\\.ts" "${qt_translations}/qtbase_\\1.qm")
cmake_path(APPEND QT6_INSTALL_PREFIX ${QT6_INSTALL_PLUGINS} OUTPUT_VARIABLE qt_plugins)

# Once installed, the programs still find a Qt that is not the system's.
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# The README is the manual's index.
install(FILES ${notices} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
    DESTINATION ${doc_dir} COMPONENT programs)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${doc_dir} COMPONENT programs
    PATTERN *.in EXCLUDE)

if(UNIX)
    install(FILES ${packaging}/nginx/gato.conf DESTINATION ${doc_dir}/examples/nginx COMPONENT programs)
    foreach(part IN ITEMS common rules listening)
        file(READ ${packaging}/man/${part}.roff man_${part})
        string(STRIP "${man_${part}}" man_${part})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packaging}/man/${part}.roff)
    endforeach()
    foreach(program IN LISTS programs)
        configure_file(${packaging}/man/${program}.1.in ${generated}/${program}.1 @ONLY)
        install(FILES ${generated}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT programs)
    endforeach()
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_VENDOR ${vendor})
set(CPACK_PACKAGE_CONTACT ${GATO_MAINTAINER})
set(CPACK_PACKAGE_HOMEPAGE_URL ${GATO_HOMEPAGE})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_OUTPUT_FILE_PREFIX ${PROJECT_SOURCE_DIR}/dist)
set(CPACK_PROJECT_CONFIG_FILE ${packaging}/choose_components.cmake)
set(CPACK_GATO_BUILD_DIR ${PROJECT_BINARY_DIR})
set(CPACK_MONOLITHIC_INSTALL ON)

if(WIN32)
    include(${packaging}/windows/Windows.cmake)
elseif(APPLE)
    include(${packaging}/macos/MacOS.cmake)
else()
    include(${packaging}/linux/Linux.cmake)
endif()
include(CPack)
