gato_add_program(gato-cli
    SOURCES
        board_text.cpp board_text.h
        coach_view.cpp coach_view.h
        console.cpp console.h
        game_saver.cpp game_saver.h
        interruption.cpp interruption.h
        line_input.cpp line_input.h
        line_reader.cpp line_reader.h
        line_source.h
        main.cpp
        play_view.cpp play_view.h
        progress.cpp progress.h
        puzzles.cpp puzzles.h
        queries.cpp queries.h
        reports.cpp reports.h
        request.cpp request.h
        table_text.cpp table_text.h
        typed_line.cpp typed_line.h
        usage.cpp usage.h
    LIBRARIES gato_options)

# Windows edits a console's lines itself.
if(UNIX)
    find_path(EDIT_INCLUDE_DIR histedit.h REQUIRED)
    find_library(EDIT_LIBRARY edit REQUIRED)
    target_sources(gato-cli PRIVATE
        job_control.cpp job_control.h line_editor.cpp line_editor.h typed_keys.cpp typed_keys.h)
    target_include_directories(gato-cli SYSTEM PRIVATE ${EDIT_INCLUDE_DIR})
    target_link_libraries(gato-cli PRIVATE ${EDIT_LIBRARY})
endif()

# Searches recurse on the main thread, to which Windows gives less stack than other systems do.
if(WIN32)
    target_link_options(gato-cli PRIVATE $<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
