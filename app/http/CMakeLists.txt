find_package(Boost 1.74 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)

gato_add_module(http
    SOURCES
        addresses.cpp body_stream.cpp connection.cpp connection_output.cpp event_stream.cpp headers.cpp hosts.cpp
        languages.cpp message_parser.cpp program.cpp request.cpp request_reader.cpp responder.cpp response.cpp
        server.cpp system.cpp wire.cpp
    PUBLIC Qt6::Network CLI11::CLI11
    PRIVATE Boost::headers $<$<PLATFORM_ID:Windows>:ws2_32>)
