gato_add_test(model_commands SOURCES commands_test.cpp LIBRARIES gato_model)
gato_add_test(model_players SOURCES players_test.cpp LIBRARIES gato_store)
gato_add_test(model_live SOURCES live_table_test.cpp LIBRARIES gato_model)
gato_add_test(model_searches SOURCES searches_test.cpp LIBRARIES gato_model)
