# The target httplib. In order of choice, it is:
#   1. the system's cpp-httplib, if that is new enough;
#   2. the pinned header, which scripts/install keeps in build-deps/;
#   3. the system's, however old. Old releases do not bound what a client may send, so ESTAFETTE_OLD_HTTPLIB is
#      defined, and the program serves on loopback only.
# scripts/install reads the next two lines.
set(HTTPLIB_VERSION 0.43.2)
set(HTTPLIB_SHA256 659313d571e952d63ad57a406868df7321fe0668593c43fc601427391a82bd78)

add_library(httplib INTERFACE)
target_compile_definitions(httplib INTERFACE CPPHTTPLIB_LISTEN_BACKLOG=512)
target_link_libraries(httplib INTERFACE Threads::Threads)

block()
    set(system_version 0)
    find_path(system_folder httplib.h NO_CACHE)
    if(system_folder)
        file(STRINGS ${system_folder}/httplib.h definition REGEX "^#define CPPHTTPLIB_VERSION \"")
        string(REGEX MATCH "[0-9.]+" system_version "${definition}")
    endif()

    set(pinned_folder ${PROJECT_SOURCE_DIR}/build-deps/include)
    set(pinned_hash none)
    if(EXISTS ${pinned_folder}/httplib.h)
        file(SHA256 ${pinned_folder}/httplib.h pinned_hash)
    endif()

    if(system_version VERSION_LESS HTTPLIB_VERSION AND pinned_hash STREQUAL HTTPLIB_SHA256)
        target_include_directories(httplib SYSTEM INTERFACE ${pinned_folder})
    elseif(system_folder)
        target_include_directories(httplib SYSTEM INTERFACE ${system_folder})
        # Debian splits the header, and puts the definitions in a library.
        file(STRINGS ${system_folder}/httplib.h definitions REGEX "^inline Server::Server\\(")
        if(NOT definitions)
            pkg_check_modules(split_httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)
            target_link_libraries(httplib INTERFACE PkgConfig::split_httplib)
        endif()
        if(system_version VERSION_LESS HTTPLIB_VERSION)
            message(NOTICE "cpp-httplib ${system_version} is older than ${HTTPLIB_VERSION}: "
                "this build will serve on loopback only.")
            target_compile_definitions(httplib INTERFACE ESTAFETTE_OLD_HTTPLIB)
        endif()
    else()
        message(FATAL_ERROR "cpp-httplib is missing, or build-deps/ holds the wrong one. Run scripts/install.")
    endif()
endblock()
