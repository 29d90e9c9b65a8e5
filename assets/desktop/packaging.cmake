# What a desktop needs to know about the game, and the .deb.

set(id org.hopstone.Hopstone)
install(FILES desktop/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
install(FILES icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps RENAME ${id}.png)
install(FILES desktop/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)

set(maintainer "The Hopstone developers <maintainers@hopstone.example>")
set(documents ${CMAKE_INSTALL_DATADIR}/doc/hopstone)
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(desktop/hopstone.6 hopstone.6 @ONLY)
configure_file(desktop/changelog changelog @ONLY)
foreach(document hopstone.6 changelog)
  file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${document}.gz PATHS ${CMAKE_CURRENT_BINARY_DIR}/${document}
       FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
endforeach()
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hopstone.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME hopstone)
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "one-button jumping game with exact physics")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                                                WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The games section requires /usr/games, which is not on every PATH. Menus go by the desktop entry's categories.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Hold to charge and release to jump, from platform to platform across four
lands. Every jump is proved possible, and every score has a replay.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, so the scan of linked libraries does not find it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, fonts-wqy-microhei, libgl1, libegl1")
include(CPack)
