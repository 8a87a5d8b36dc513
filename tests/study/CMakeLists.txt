gato_add_test(study_tree SOURCES study_test.cpp LIBRARIES gato_store gato_study)
gato_add_test(study_session SOURCES session_test.cpp LIBRARIES gato_wording)
