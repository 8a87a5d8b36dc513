# Makes the API reference with DOXYGEN in BUILD_DIR, and fails on an undocumented public name.
cmake_minimum_required(VERSION 3.25)

file(REMOVE_RECURSE ${BUILD_DIR}/api/xml)
execute_process(COMMAND ${DOXYGEN} ${BUILD_DIR}/Doxyfile COMMAND_ERROR_IS_FATAL ANY)

# Doxygen 1.9.4 warns of every undocumented name except the value of an enum.
set(no_words "<briefdescription>[ \n]*</briefdescription>[ \n]*<detaileddescription>[ \n]*</")
file(GLOB pages ${BUILD_DIR}/api/xml/*.xml)
foreach(page IN LISTS pages)
    file(READ ${page} xml)
    if(xml MATCHES "<enumvalue [^>]*>[ \n]*<name>([^<]*)</name>[ \n]*(<initializer>[^\n]*[ \n]*)?${no_words}")
        message(FATAL_ERROR "The enum value ${CMAKE_MATCH_1} is not documented")
    endif()
endforeach()
