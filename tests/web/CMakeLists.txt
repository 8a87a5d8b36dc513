gato_add_test(web_program SOURCES program_test.cpp LIBRARIES gato_http)
add_dependencies(test_web_program gato-web)

gato_add_test(web_failures SOURCES failures_test.cpp LIBRARIES gato_web)

if(UNIX)
    gato_add_test(web_nginx SOURCES nginx_test.cpp LIBRARIES gato_http)
endif()
