set(suites clock game match notation renju rules setup swap2)
list(TRANSFORM suites APPEND _test.cpp OUTPUT_VARIABLE sources)
gato_add_test_program(core SOURCES main.cpp printing.h ${sources} LIBRARIES gato::core)
foreach(suite IN LISTS suites)
    gato_add_suite(core_${suite} test_core ${suite})
endforeach()
gato_add_test(core_playouts SOURCES playouts_test.cpp ../support/allocations.cpp
    LIBRARIES gato::core)
gato_add_test(core_published SOURCES published_test.cpp LIBRARIES gato::core)
if(TARGET rapidcheck)
    gato_add_test(core_properties
        SOURCES properties_test.cpp referee.h LIBRARIES gato::core rapidcheck)
endif()
