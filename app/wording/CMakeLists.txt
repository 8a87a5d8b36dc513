gato_add_module(wording
    SOURCES
        change_words.cpp
        club_words.cpp
        coach_words.cpp
        file_words.cpp file_words.h
        player_words.cpp
        puzzle_words.cpp puzzle_words.h
        refusal_words.cpp
        rules_words.cpp
        table_words.cpp
        wording.cpp wording.h
    PUBLIC gato_model)

# One catalogue for each language, merged from a file for each folder that has sentences.
set(catalogues)
foreach(language IN ITEMS en es)
    file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/${language}/*.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/gato_${language}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent ${sources} -qm ${catalogue}
        DEPENDS ${sources} VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(gato_wording translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
