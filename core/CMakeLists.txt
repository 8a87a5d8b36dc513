add_library(gato_core STATIC
    rules/clock.cpp
    rules/error.cpp
    rules/game.cpp
    rules/match.cpp
    rules/notation.cpp
    rules/prospects.cpp
    rules/referee.cpp
    rules/rules.cpp
    rules/swap2.cpp)
add_library(gato::core ALIAS gato_core)
add_subdirectory(engine)

find_package(Threads REQUIRED)
target_link_libraries(gato_core PRIVATE Threads::Threads)
target_compile_features(gato_core PUBLIC cxx_std_23)
target_include_directories(gato_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
gato_enable_warnings(gato_core)
# Position-independent, so that it can also be linked into a shared library or a plugin.
set_target_properties(gato_core PROPERTIES EXPORT_NAME core POSITION_INDEPENDENT_CODE ON)
# That alone would keep GCC from inlining its functions into each other.
target_compile_options(gato_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
# GCC doesn't align the stack for AVX on Windows, so its vector moves must not count on that.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(gato_core PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
# A project that pulls Gato in often has no build type, and the engine would then be unoptimised.
target_compile_options(gato_core PRIVATE $<$<AND:$<CONFIG:>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>)

option(GATO_INSTALL_LIBRARY "Install gato::core with its CMake package" ${PROJECT_IS_TOP_LEVEL})
if(GATO_INSTALL_LIBRARY)
    include(${PROJECT_SOURCE_DIR}/cmake/InstallLibrary.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(${PROJECT_SOURCE_DIR}/cmake/ApiReference.cmake)
endif()
