gato_add_test(formats_files SOURCES game_file_test.cpp LIBRARIES gato_wording)
if(TARGET rapidcheck)
    gato_add_test(formats_round_trip SOURCES round_trip_test.cpp LIBRARIES gato_formats rapidcheck)
endif()
