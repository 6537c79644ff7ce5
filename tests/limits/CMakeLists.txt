# The sanitizers reserve far more memory than the cap allows.
if(NOT CMAKE_BUILD_TYPE STREQUAL Sanitize)
    add_test(NAME Limits.refusals COMMAND ${PYTHON_WITH_JSONSCHEMA} -B ${CMAKE_CURRENT_SOURCE_DIR}/refusals_test.py
        ${PROJECT_BINARY_DIR}/estafette)
endif()
add_test(NAME Limits.crowd COMMAND ${PYTHON_WITH_JSONSCHEMA} -B ${CMAKE_CURRENT_SOURCE_DIR}/crowd.py
    ${PROJECT_BINARY_DIR}/estafette --seconds 1)
