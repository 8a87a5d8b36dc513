gato_add_module(model
    SOURCES
        board_style.h
        coach.cpp coach.h
        commands.cpp commands.h
        computer_seats.cpp computer_seats.h
        live_table.h
        outcomes.cpp outcomes.h
        positions.h
        refusal.cpp refusal.h
        search_pool.cpp search_pool.h
        seat.cpp seat.h
        seating.cpp seating.h
        sharing_plan.cpp sharing_plan.h
        table.cpp table.h
        table_state.cpp table_state.h
    PUBLIC gato_formats)
