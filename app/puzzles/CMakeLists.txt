gato_add_module(puzzles
    SOURCES
        puzzle.cpp puzzle.h
        puzzle_attempt.cpp puzzle_attempt.h
        puzzle_maker.cpp puzzle_maker.h
        puzzle_progress.cpp puzzle_progress.h
        puzzle_reserve.cpp puzzle_reserve.h
        puzzle_run.cpp puzzle_run.h
        puzzle_theme.cpp puzzle_theme.h
    PUBLIC gato_coach)
