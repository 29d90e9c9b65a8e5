add_executable(hopstone-board server/main.cpp)
target_link_libraries(hopstone-board PRIVATE game_server CLI11::CLI11)
set_target_properties(hopstone-board PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})
# Optimising the command line would add much to a player's first build, and nothing to the server.
target_compile_options(hopstone-board PRIVATE -O0)
install(TARGETS hopstone-board)

# The browser game has a build of its own, and goes along if that has been made.
set(site ${CMAKE_INSTALL_FULL_DATADIR}/hopstone-board/site)
cmake_path(RELATIVE_PATH site BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE site_from_bin)
target_compile_definitions(hopstone-board PRIVATE HOPSTONE_VERSION="${PROJECT_VERSION}"
                                                  HOPSTONE_SITE_FROM_BIN="${site_from_bin}")
install(DIRECTORY ${PROJECT_SOURCE_DIR}/build/web/site DESTINATION ${CMAKE_INSTALL_DATADIR}/hopstone-board OPTIONAL)
