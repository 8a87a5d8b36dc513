# How each folder of app/ becomes one target. Its headers are included as "folder/name.h".

function(gato_configure_target target)
    target_compile_features(${target} PUBLIC cxx_std_23)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/app)
    target_compile_definitions(${target} PRIVATE
        GATO_VERSION="${PROJECT_VERSION}" QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    set_target_properties(${target} PROPERTIES
        AUTOMOC ON AUTOMOC_MOC_OPTIONS "--include;${PROJECT_SOURCE_DIR}/cmake/moc_prelude.h")
    # Most of a file's time goes to Qt's headers, so a whole build is several times quicker this way.
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD ${GATO_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 16)
    if(GATO_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC takes the sources that a unity build includes for headers.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
    if(MINGW)
        # Beast and unity builds make more sections than a plain object file can hold.
        target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    endif()
    gato_enable_warnings(${target})
endfunction()

# gato_add_module(name SOURCES ... [PUBLIC libraries...] [PRIVATE libraries...]) makes gato_<name>.
function(gato_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(gato_${name} STATIC ${arg_SOURCES})
    target_link_libraries(gato_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    gato_configure_target(gato_${name})
endfunction()

# gato_add_program(name SOURCES ... LIBRARIES ...) makes the installed program bin/<name>.
function(gato_add_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    gato_configure_target(${name})
    install(TARGETS ${name} RUNTIME COMPONENT programs BUNDLE DESTINATION . COMPONENT programs)
endfunction()

# Fails the configuration if `target` links `forbidden`, itself or through other targets.
function(gato_forbid_link target forbidden)
    get_target_property(libraries ${target} LINK_LIBRARIES)
    list(TRANSFORM libraries REPLACE "^gato::" "gato_")
    list(FILTER libraries INCLUDE REGEX "^gato_")
    if(forbidden IN_LIST libraries)
        message(FATAL_ERROR "${target} must not link ${forbidden}")
    endif()
    foreach(library IN LISTS libraries)
        gato_forbid_link(${library} ${forbidden})
    endforeach()
endfunction()
