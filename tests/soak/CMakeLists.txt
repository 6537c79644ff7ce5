add_test(NAME Soak.kills COMMAND ${PYTHON_WITH_JSONSCHEMA} -B ${CMAKE_CURRENT_SOURCE_DIR}/kills.py
    ${PROJECT_BINARY_DIR}/estafette --kills 15)
add_test(NAME Soak.faults COMMAND ${PYTHON_WITH_JSONSCHEMA} -B ${CMAKE_CURRENT_SOURCE_DIR}/faults.py
    ${PROJECT_BINARY_DIR}/estafette)
