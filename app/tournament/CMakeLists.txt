find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)

# LEMON's headers are C++17, and its templates are all that is needed of it.
add_library(gato_matching STATIC matching.cpp matching.h)
set_target_properties(gato_matching PROPERTIES CXX_STANDARD 17 POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(gato_matching PRIVATE LEMON_ONLY_TEMPLATES)
target_include_directories(gato_matching PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_include_directories(gato_matching SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})
gato_enable_warnings(gato_matching)

gato_add_module(tournament
    SOURCES
        orders.cpp orders.h
        pairing.cpp pairing.h
        plan.cpp plan.h
        standings.cpp standings.h
        tournament.cpp tournament.h
    PUBLIC gato_table
    PRIVATE gato_matching)
