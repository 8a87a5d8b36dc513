cmake_minimum_required(VERSION 3.25)
project(Gato
    VERSION 2.0.0
    DESCRIPTION "Noughts and crosses grown into k in a row, on any board, for 2 to 8 players"
    LANGUAGES CXX)

# A project that pulls Gato in for its library builds no program and needs no Qt.
option(GATO_BUILD_APPS "Build the programs, which need Qt" ${PROJECT_IS_TOP_LEVEL})
option(GATO_BUILD_TESTS "Build the tests and benchmarks, which need Qt" ${GATO_BUILD_APPS})
option(GATO_UNITY_BUILD "Compile each module of the programs in a few large pieces" OFF)
option(GATO_WARNINGS_AS_ERRORS "Fail the build on a warning in Gato's own code" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
    set(CMAKE_CXX_EXTENSIONS OFF)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()

include(GNUInstallDirs)
include(cmake/Warnings.cmake)

add_subdirectory(core)

if(GATO_BUILD_APPS)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Sql Widgets LinguistTools)
    include(cmake/Modules.cmake)
    add_subdirectory(app)
    if(PROJECT_IS_TOP_LEVEL)
        include(packaging/Packaging.cmake)
    endif()
endif()

if(GATO_BUILD_APPS AND GATO_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
