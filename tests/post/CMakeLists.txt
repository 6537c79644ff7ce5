find_program(DOVECOT dovecot HINTS /usr/sbin REQUIRED)

foreach(subject game check)
    add_test(NAME Post.${subject} COMMAND ${PYTHON_WITH_JSONSCHEMA} -B -m unittest -v ${subject}_test
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(Post.${subject} PROPERTIES
        ENVIRONMENT "ESTAFETTE=${PROJECT_BINARY_DIR}/estafette;DOVECOT=${DOVECOT}")
endforeach()
