# Debian's jsonschema belongs to the system's Python, which may not be the first on the PATH.
function(has_jsonschema result python)
    execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE failed ERROR_QUIET)
    if(failed)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(PYTHON_WITH_JSONSCHEMA python3 HINTS /usr/bin VALIDATOR has_jsonschema REQUIRED)

add_executable(write_record write_record.cpp)
target_compile_options(write_record PRIVATE -O0)
target_link_libraries(write_record PRIVATE estafette_replay)

foreach(subject api pack record)
    add_test(NAME Schema.${subject} COMMAND ${PYTHON_WITH_JSONSCHEMA} -B -m unittest -v ${subject}_test
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(Schema.${subject} PROPERTIES
        ENVIRONMENT "ESTAFETTE=${PROJECT_BINARY_DIR}/estafette;WRITE_RECORD=$<TARGET_FILE:write_record>")
endforeach()
