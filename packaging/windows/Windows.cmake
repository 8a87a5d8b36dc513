# The programs' icon and version information, and the NSIS installer with Qt inside.
enable_language(RC)

set(icon ${packaging}/windows/gato.ico)
set(titles "Gato" "Gato in the terminal" "Gato's application server" "Gato's web server" "Gato's Gomocup engine")
foreach(program title IN ZIP_LISTS programs titles)
    configure_file(${packaging}/windows/program.rc.in ${generated}/${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${generated}/${program}.rc)
endforeach()

# A cross-built Qt has no windeployqt, so its files are named here.
set(only_in_installer COMPONENT runtime EXCLUDE_FROM_ALL)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Network Qt6::Sql Qt6::Widgets
    RUNTIME ${only_in_installer})
install(FILES ${qt_plugins}/platforms/qwindows.dll DESTINATION plugins/platforms ${only_in_installer})
install(FILES ${qt_plugins}/sqldrivers/qsqlite.dll DESTINATION plugins/sqldrivers ${only_in_installer})
install(FILES ${qt_catalogues} DESTINATION translations ${only_in_installer})
install(FILES ${packaging}/qt.conf TYPE BIN ${only_in_installer})
install(FILES ${qt_licenses} DESTINATION ${doc_dir}/licenses ${only_in_installer})
if(CMAKE_CROSSCOMPILING)
    foreach(package IN ITEMS qt6-base-dev mingw-w64-common)
        install(FILES /usr/share/doc/${package}/copyright RENAME ${package}.txt
            DESTINATION ${doc_dir}/licenses ${only_in_installer})
    endforeach()
endif()

if(MINGW)
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
    foreach(library IN ITEMS libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        find_file(GATO_${library} ${library} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS ${compiler_folder} ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
        install(FILES ${GATO_${library}} TYPE BIN ${only_in_installer})
        # CPack strips only what the project has built.
        install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\"
            \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/${library}\" COMMAND_ERROR_IS_FATAL ANY)"
            ${only_in_installer})
    endforeach()
endif()

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_FILE_NAME gato-${PROJECT_VERSION}-windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Gato)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Gato)
set(CPACK_PACKAGE_EXECUTABLES gato Gato)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_MUI_ICON ${icon})
set(CPACK_NSIS_MUI_UNIICON ${icon})
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\gato.exe")
set(CPACK_NSIS_URL_INFO_ABOUT ${GATO_HOMEPAGE})
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)

# A 32-bit installer does nothing under a 64-bit Wine, and NSIS for Windows makes no other kind.
if(CMAKE_CROSSCOMPILING)
    set(nsis_target amd64-unicode)
else()
    set(nsis_target x86-unicode)
endif()
configure_file(${packaging}/windows/installer.nsh.in ${generated}/installer.nsh @ONLY)
cmake_path(CONVERT ${generated}/installer.nsh TO_NATIVE_PATH_LIST installer_script)
set(CPACK_NSIS_DEFINES "Target ${nsis_target}\n!include \"${installer_script}\"")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!insertmacro RegisterFileTypes")
# CPack's own uninstaller would leave the vendor's key behind.
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS
    "!insertmacro UnregisterFileTypes\nDeleteRegKey SHCTX \"Software\\${vendor}\"")
