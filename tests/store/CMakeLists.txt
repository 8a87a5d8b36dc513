gato_add_test(store SOURCES store_test.cpp LIBRARIES gato_store Qt6::Sql)
gato_add_test(store_history SOURCES history_test.cpp LIBRARIES gato_store Qt6::Sql)
