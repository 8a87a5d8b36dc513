gato_add_test(solver_published SOURCES published_test.cpp four_in_a_row.h LIBRARIES gato::core)
gato_add_test(solver_node_count SOURCES node_count_test.cpp LIBRARIES gato::core)
gato_add_test(solver_limits SOURCES limits_test.cpp ../support/allocations.cpp
    LIBRARIES gato::core)
target_include_directories(test_solver_limits PRIVATE ${PROJECT_SOURCE_DIR}/core)
gato_add_test(solver_book SOURCES book_test.cpp LIBRARIES gato::core)
target_include_directories(test_solver_book PRIVATE ${PROJECT_SOURCE_DIR}/core)
if(TARGET rapidcheck)
    gato_add_test(solver_agreement SOURCES agreement_test.cpp minimax.h
        LIBRARIES gato::core rapidcheck)
    target_include_directories(test_solver_agreement PRIVATE ${PROJECT_SOURCE_DIR}/core)
endif()

# It reads the processor time of its peer, which takes POSIX.
if(UNIX)
    add_subdirectory(../bench/solver bench)
endif()
