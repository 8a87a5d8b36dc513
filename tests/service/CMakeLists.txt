gato_add_test(service_lobby SOURCES lobby_test.cpp LIBRARIES gato_service)
gato_add_test(service_sweeper SOURCES sweeper_test.cpp LIBRARIES gato_service)
