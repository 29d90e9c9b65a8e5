# Lays the assets out beside the program in the build tree, just as they are installed.

set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(font_subfolders truetype/quicksand truetype/wqy quicksand wqy-microhei wenquanyi/wqy-microhei TTF)
find_file(HOPSTONE_FONT_REGULAR Quicksand-Medium.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
find_file(HOPSTONE_FONT_BOLD Quicksand-Bold.ttf PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)
find_file(HOPSTONE_FONT_FALLBACK wqy-microhei.ttc PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} REQUIRED)

set(installed ${CMAKE_INSTALL_DATADIR}/hopstone)
set(staged ${PROJECT_BINARY_DIR}/${installed})
file(MAKE_DIRECTORY ${staged}/fonts)
foreach(asset courses languages shaders tunes goals.toml lands.toml icon.png)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${asset} ${staged}/${asset} SYMBOLIC)
endforeach()

# Fonts belong to their own packages, so they are linked to and never copied.
foreach(font regular bold fallback)
  string(TOUPPER ${font} name)
  file(CREATE_LINK ${HOPSTONE_FONT_${name}} ${staged}/fonts/${font}.ttf SYMBOLIC)
endforeach()

install(DIRECTORY courses languages shaders tunes ${staged}/fonts DESTINATION ${installed})
install(FILES goals.toml lands.toml icon.png DESTINATION ${installed})

include(desktop/packaging.cmake)
