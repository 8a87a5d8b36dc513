gato_add_module(model
    SOURCES
        attempt.cpp attempt.h
        board_notes.h
        board_style.h
        change.cpp change.h
        clock_reading.h
        club_commands.cpp
        coach.cpp coach.h
        commands.cpp commands.h
        computer_seats.cpp computer_seats.h
        consequences.cpp consequences.h
        demonstration.cpp demonstration.h
        encouragement.cpp encouragement.h
        engines.cpp engines.h
        game_commands.cpp
        help.cpp help.h
        history.h
        inquiry.h
        lineups.cpp lineups.h
        live_table.h
        move_commands.cpp
        names.cpp names.h
        outcomes.cpp outcomes.h
        outline.cpp outline.h
        player.cpp player.h
        positions.h
        puzzle.cpp puzzle.h
        puzzle_attempt.cpp puzzle_attempt.h
        puzzle_maker.cpp puzzle_maker.h
        puzzle_progress.cpp puzzle_progress.h
        record.cpp record.h
        refusal.cpp refusal.h
        review.cpp review.h
        rivalry.cpp rivalry.h
        scoring.cpp scoring.h
        search_pool.cpp search_pool.h
        search_queue.cpp search_queue.h
        seat.h
        seating.cpp seating.h
        setting_up.cpp setting_up.h
        sharing_plan.cpp sharing_plan.h
        study.cpp study.h
        table.cpp table.h
        table_commands.cpp
        table_state.cpp table_state.h
    PUBLIC gato_formats)
