add_library(httplib INTERFACE)
target_include_directories(httplib SYSTEM INTERFACE ${PROJECT_SOURCE_DIR}/build-deps/include)
target_compile_definitions(httplib INTERFACE CPPHTTPLIB_LISTEN_BACKLOG=512)
target_link_libraries(httplib INTERFACE Threads::Threads)
