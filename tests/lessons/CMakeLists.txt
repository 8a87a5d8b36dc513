gato_add_test(lessons SOURCES course_test.cpp LIBRARIES gato_lessons)
