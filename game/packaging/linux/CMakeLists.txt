# What a desktop needs to know about the game, and the .deb.

set(id org.hopstone.Hopstone)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps RENAME ${id}.png)
install(FILES ${PROJECT_SOURCE_DIR}/assets/icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)

set(maintainer "The Hopstone developers <maintainers@hopstone.example>")
set(documents ${CMAKE_INSTALL_DATADIR}/doc/hopstone)
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(hopstone.6 hopstone.6 @ONLY)
configure_file(changelog changelog @ONLY)
foreach(document hopstone.6 changelog)
  file(ARCHIVE_CREATE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${document}.gz PATHS ${CMAKE_CURRENT_BINARY_DIR}/${document}
       FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
endforeach()
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/hopstone.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)

# These change their sonames from one release of Debian to the next, so the packages carry them.
set(carried ${CMAKE_INSTALL_LIBDIR}/hopstone)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE lib_from_bin)
set_target_properties(hopstone PROPERTIES INSTALL_RPATH $ORIGIN/${lib_from_bin}/hopstone)
if(TARGET hopstone-board)
  set_target_properties(hopstone-board PROPERTIES INSTALL_RPATH $ORIGIN/${lib_from_bin}/hopstone)
  set(server $<TARGET_FILE:hopstone-board>)
endif()
install(CODE "file(GET_RUNTIME_DEPENDENCIES EXECUTABLES $<TARGET_FILE:hopstone> ${server} RESOLVED_DEPENDENCIES_VAR libraries
                   PRE_INCLUDE_REGEXES ^libfmt ^libunibreak ^libutf8proc PRE_EXCLUDE_REGEXES .)
              file(INSTALL \${libraries} DESTINATION \${CMAKE_INSTALL_PREFIX}/${carried} FOLLOW_SYMLINK_CHAIN)"
        COMPONENT carried EXCLUDE_FROM_ALL)
foreach(library fmt unibreak utf8proc qrcodegencpp)
  install(FILES /usr/share/doc/lib${library}-dev/copyright DESTINATION ${documents} RENAME copyright.${library}
          COMPONENT carried EXCLUDE_FROM_ALL)
endforeach()
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} Hopstone ALL / ${PROJECT_BINARY_DIR} Hopstone carried /)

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
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Hold to charge and release to jump, from platform to platform across six
lands. Every jump is proved possible, and every score has a replay.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL is loaded at run time, so the scan of linked libraries does not find it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-quicksand, fonts-wqy-microhei, libgl1, libegl1, libcurl4")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-color-emoji, speech-dispatcher")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
