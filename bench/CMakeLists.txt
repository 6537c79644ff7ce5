# Built only on request: scripts/build estafette_bench. docs/speed.md says what it measures.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(estafette_bench EXCLUDE_FROM_ALL ${sources})
set_target_properties(estafette_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(estafette_bench PRIVATE estafette_replay SQLiteCpp)
compile_in_units(estafette_bench ${CMAKE_CURRENT_SOURCE_DIR} ${sources})
add_dependencies(estafette_bench estafette)
