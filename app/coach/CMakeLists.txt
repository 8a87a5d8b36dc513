gato_add_module(coach
    SOURCES
        board_scene.h
        coach.cpp coach.h
        help_gate.cpp help_gate.h
        hint.h
        live_table.h
        outcomes.cpp outcomes.h
        question.cpp question.h
        review.cpp review.h
        table_hints.cpp table_hints.h
    PUBLIC gato_table)
