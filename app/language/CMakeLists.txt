gato_add_module(language SOURCES language.cpp language.h PUBLIC Qt6::Core)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
set(catalogues)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/gato_${language}.qm)
    add_custom_command(OUTPUT ${catalogue}
        COMMAND Qt6::lrelease -silent -nounfinished ${translation} -qm ${catalogue}
        DEPENDS ${translation} VERBATIM)
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(gato_language translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
