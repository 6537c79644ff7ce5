# `cmake --install`, and the Debian package that scripts/package makes. docs/hosting.md is the manual.
include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)

install(TARGETS estafette)
set(manual_page ${PROJECT_BINARY_DIR}/estafette.1.gz)
file(ARCHIVE_CREATE OUTPUT ${manual_page} PATHS ${packaging}/estafette.1 FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packaging}/estafette.1)
install(FILES ${manual_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/estafette.service DESTINATION lib/systemd/system)
install(FILES ${packaging}/estafette.sysusers DESTINATION lib/sysusers.d RENAME estafette.conf)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/estafette)
install(FILES README.md DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
install(DIRECTORY docs schema DESTINATION ${manual})
install(FILES ${packaging}/nginx.conf DESTINATION ${manual}/examples)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME estafette)
set(CPACK_PACKAGE_CONTACT "The Estafette authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "referee for board wargames played by correspondence")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Players send orders by e-mail or on the web. Estafette rolls dice that anyone\ncan check, and keeps each game as a signed record that can be replayed.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# For mail: the servers' certificates, and the lettering of the map.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ca-certificates, fonts-dejavu-core, fonts-dejavu-extra")
# What the program's symbols do not show: the schema has strict tables, jemalloc is given recent settings, and the
# service needs its user.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS
    ", libsqlite3-0 (>= 3.37), libjemalloc2 (>= 5.3), systemd | systemd-standalone-sysusers")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS nginx)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${packaging}/postinst ${packaging}/prerm ${packaging}/postrm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
