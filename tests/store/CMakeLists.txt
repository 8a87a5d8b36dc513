gato_add_test(store SOURCES store_test.cpp LIBRARIES gato_store Qt6::Sql)
