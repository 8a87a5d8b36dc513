gato_add_module(lessons
    SOURCES
        classic_lessons.cpp
        course.h
        four_lessons.cpp
        gomoku_lessons.cpp
        learning.cpp learning.h
        lesson.cpp lesson.h
    PUBLIC gato_puzzles)
