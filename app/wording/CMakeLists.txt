gato_add_module(wording
    SOURCES
        change_words.cpp
        club_words.cpp
        coach_words.cpp
        file_words.cpp file_words.h
        languages.h
        player_words.cpp
        puzzle_words.cpp puzzle_words.h
        refusal_words.cpp
        rules_words.cpp
        table_words.cpp
        wording.cpp wording.h
    PUBLIC gato_model)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
set(catalogues)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/gato_${language}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent ${translation} -qm ${catalogue}
        DEPENDS ${translation} VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(gato_wording translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
