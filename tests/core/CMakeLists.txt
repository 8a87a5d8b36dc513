gato_add_test(core_rules
    SOURCES rules_main.cpp game_test.cpp match_test.cpp notation_test.cpp rules_test.cpp
        setup_test.cpp
        printing.h suites.h
    LIBRARIES gato::core)
gato_add_test(core_playouts SOURCES playouts_test.cpp ../support/allocations.cpp
    LIBRARIES gato::core)
gato_add_test(core_published SOURCES published_test.cpp LIBRARIES gato::core)
if(TARGET rapidcheck)
    gato_add_test(core_properties
        SOURCES properties_test.cpp referee.h LIBRARIES gato::core rapidcheck)
endif()
gato_add_test(core_club SOURCES club_test.cpp LIBRARIES gato::core)
