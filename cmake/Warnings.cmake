# Turns on the warnings that Gato's own code is free of.
function(gato_enable_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor
            # Leaving a field of an aggregate to its default is how options are passed here.
            -Wno-missing-field-initializers)
    endif()
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # Once it has inlined them, it takes sound uses of std::optional for faults.
        target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${GATO_WARNINGS_AS_ERRORS})
endfunction()
