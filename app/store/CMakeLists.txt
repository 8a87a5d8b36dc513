gato_add_module(store
    SOURCES
        backup.cpp backup.h
        batch.h
        database.cpp database.h
        database_files.cpp database_files.h
        game_query.h
        game_rows.cpp game_rows.h
        ownership.cpp ownership.h
        people_rows.cpp people_rows.h
        record_document.cpp record_document.h
        schema.cpp schema.h
        store.cpp store.h
        store_archive.cpp
        store_options.h
        store_tables.cpp
        stored_games.cpp stored_games.h
        stored_notes.cpp
        stored_people.cpp stored_people.h
        stored_tournaments.cpp stored_tournaments.h
        table_document.cpp table_document.h
        table_rows.cpp table_rows.h
        import/import.cpp import/import.h
        import/old_people.cpp import/old_people.h
        import/version_1.cpp import/version_1.h
    PUBLIC gato_formats gato_lessons gato_tournament
    PRIVATE Qt6::Sql)
