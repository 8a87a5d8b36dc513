# Toolchain for 64-bit Windows programs built on Debian, against what build-dependencies has cached.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)

# Only the compilers of the POSIX thread model have std::thread and std::mutex.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

if(NOT "$ENV{GATO_WINDOWS_CACHE}" STREQUAL "")
    set(GATO_WINDOWS_PREFIX "$ENV{GATO_WINDOWS_CACHE}/prefix")
elseif(NOT "$ENV{XDG_CACHE_HOME}" STREQUAL "")
    set(GATO_WINDOWS_PREFIX "$ENV{XDG_CACHE_HOME}/gato/windows/prefix")
else()
    set(GATO_WINDOWS_PREFIX "$ENV{HOME}/.cache/gato/windows/prefix")
endif()

set(CMAKE_FIND_ROOT_PATH "${GATO_WINDOWS_PREFIX}" /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# moc, rcc and lrelease run during the build, so they come from Debian's own Qt.
execute_process(COMMAND dpkg-architecture --query DEB_BUILD_MULTIARCH
    OUTPUT_VARIABLE gato_multiarch OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(QT_HOST_PATH /usr CACHE PATH "The Qt whose tools run during the build")
set(QT_HOST_PATH_CMAKE_DIR /usr/lib/${gato_multiarch}/cmake CACHE PATH "That Qt's CMake packages")
