gato_add_module(wording
    SOURCES
        change_words.cpp
        coach_words.cpp
        cross_table.cpp cross_table.h
        file_words.cpp file_words.h
        idea_words.cpp idea_words.h
        learning_words.cpp learning_words.h
        offer_words.cpp
        player_words.cpp
        puzzle_words.cpp puzzle_words.h
        question_words.cpp
        refusal_words.cpp
        rules_words.cpp
        study_words.cpp study_words.h
        table_words.cpp
        terms_words.cpp
        tournament_words.cpp tournament_words.h
        wording.cpp wording.h
    PUBLIC gato_formats gato_language gato_lessons gato_study gato_tournament)
