# Lays the assets out beside the program in the build tree, just as they are installed.

set(installed ${CMAKE_INSTALL_DATADIR}/hopstone)
set(staged ${PROJECT_BINARY_DIR}/${installed})
file(MAKE_DIRECTORY ${staged})
foreach(asset courses languages shaders tunes goals.toml lands.toml icon.png)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${asset} ${staged}/${asset} SYMBOLIC)
endforeach()

# The game asks the system for any font that is not given here.
foreach(font regular bold fallback)
  string(TOUPPER HOPSTONE_FONT_${font} chosen)
  if(${chosen})
    file(MAKE_DIRECTORY ${staged}/fonts)
    file(CREATE_LINK ${${chosen}} ${staged}/fonts/${font}.ttf SYMBOLIC)
    install(FILES ${staged}/fonts/${font}.ttf DESTINATION ${installed}/fonts)
  endif()
endforeach()

install(DIRECTORY courses languages shaders tunes DESTINATION ${installed})
install(FILES goals.toml lands.toml icon.png DESTINATION ${installed})
