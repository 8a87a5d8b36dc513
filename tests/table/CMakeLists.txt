gato_add_test(table_commands SOURCES commands_test.cpp LIBRARIES gato_table)
gato_add_test(table_players SOURCES players_test.cpp LIBRARIES gato_store gato_study)
gato_add_test(table_terms SOURCES terms_test.cpp LIBRARIES gato_coach gato_store)
