gato_add_module(store
    SOURCES
        database.cpp database.h
        store.cpp store.h
        table_record.cpp table_record.h
    PUBLIC gato_model
    PRIVATE Qt6::Sql)
