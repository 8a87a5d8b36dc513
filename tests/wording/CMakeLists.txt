gato_add_test(wording SOURCES wording_test.cpp LIBRARIES gato_wording)

if(UNIX)
    add_test(NAME translations
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.py $<TARGET_FILE:Qt6::lupdate>)
endif()
