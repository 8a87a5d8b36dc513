gato_add_test(http_reader SOURCES reader_test.cpp LIBRARIES gato_http)
gato_add_test(http_hosts SOURCES hosts_test.cpp LIBRARIES gato_http)
gato_add_test(http_server SOURCES server_test.cpp LIBRARIES gato_http)
gato_add_test(http_limits SOURCES limits_test.cpp LIBRARIES gato_http)
