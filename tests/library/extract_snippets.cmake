# Writes OUTPUT, a source file with each C++ block of GUIDE and the text block that follows it.
cmake_minimum_required(VERSION 3.25)

file(READ ${GUIDE} rest)
set(line 1)
set(functions "")
set(table "")
while(rest MATCHES "```cpp\n")
    string(FIND "${rest}" "```cpp\n" start)
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(SUBSTRING "${rest}" ${start} -1 rest)
    string(REGEX REPLACE "[^\n]" "" newlines "${before}")
    string(LENGTH "${newlines}" skipped)
    math(EXPR line "${line} + ${skipped} + 1")

    if(NOT rest MATCHES "^```cpp\n([^`]*)```\n+```text\n([^`]*)```")
        message(FATAL_ERROR "${GUIDE}:${line}: a snippet needs a text block with what it prints")
    endif()
    string(APPEND functions
        "static void line${line}() {\n#line ${line} \"${GUIDE}\"\n${CMAKE_MATCH_1}}\n")
    string(APPEND table "    {${line}, line${line}, R\"(${CMAKE_MATCH_2})\"},\n")
    string(LENGTH "```cpp\n" fence)
    string(SUBSTRING "${rest}" ${fence} -1 rest)
endwhile()

file(WRITE ${OUTPUT} "#include \"library/snippets.h\"
#include <gato/gato.h>
#include <iostream>
// The guide plays moves that it knows to be legal; what it prints shows that they were.
// NOLINTBEGIN(bugprone-unused-return-value)
${functions}// NOLINTEND(bugprone-unused-return-value)
std::vector<gato::test::Snippet> gato::test::guideSnippets() { return {\n${table}}; }
")
