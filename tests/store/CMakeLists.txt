gato_add_test(store SOURCES store_test.cpp LIBRARIES gato_store Qt6::Sql)
gato_add_test(store_games SOURCES games_test.cpp LIBRARIES gato_store Qt6::Sql)
gato_add_test(store_people SOURCES people_test.cpp LIBRARIES gato_store Qt6::Sql)
gato_add_test(store_import SOURCES import_test.cpp LIBRARIES gato_store Qt6::Sql)
