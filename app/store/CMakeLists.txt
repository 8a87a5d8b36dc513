gato_add_module(store
    SOURCES
        backup.cpp backup.h
        database.cpp database.h
        database_files.cpp database_files.h
        history_writer.cpp history_writer.h
        members.cpp members.h
        ownership.cpp ownership.h
        record_document.cpp record_document.h
        schema.cpp schema.h
        store.cpp store.h
        store_options.h
        stored_history.cpp stored_history.h
        table_document.cpp table_document.h
        version_1.cpp version_1.h
        version_2.cpp version_2.h
    PUBLIC gato_formats gato_table
    PRIVATE Qt6::Sql)
