add_library(gato_core STATIC
    rules/error.cpp
    rules/game.cpp
    rules/match.cpp
    rules/notation.cpp
    rules/rules.cpp)
add_library(gato::core ALIAS gato_core)
add_subdirectory(engine)

target_compile_features(gato_core PUBLIC cxx_std_23)
target_include_directories(gato_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
gato_enable_warnings(gato_core)
