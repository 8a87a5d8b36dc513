foreach(name IN ITEMS analyse best levels limits network patterns reasons review scope)
    gato_add_test(engine_${name} SOURCES ${name}_test.cpp LIBRARIES gato::core)
endforeach()
target_sources(test_engine_limits PRIVATE ../support/allocations.cpp)
target_link_libraries(test_engine_network PRIVATE gato_tuning)
target_include_directories(test_engine_patterns PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_include_directories(test_engine_scope PRIVATE ${PROJECT_SOURCE_DIR}/core)

add_subdirectory(../bench/engine bench)
