gato_add_module(table
    SOURCES
        change.h
        clock_reading.h
        commands.cpp commands.h
        computer_seats.cpp computer_seats.h
        consequences.cpp consequences.h
        encouragement.cpp encouragement.h
        fixture.h
        fixture_commands.cpp
        game_commands.cpp
        lineups.cpp lineups.h
        move_commands.cpp
        offer.h
        offer_commands.cpp
        running_time.cpp running_time.h
        scoring.cpp scoring.h
        seat.h
        seat_commands.cpp
        seating.cpp seating.h
        sharing_plan.cpp sharing_plan.h
        table.cpp table.h
        table_state.cpp table_state.h
        terms_commands.cpp
        transition.cpp transition.h
    PUBLIC gato_record gato_search)
