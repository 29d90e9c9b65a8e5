# What makes the program a Windows program, and what is installed with it.

enable_language(RC)
execute_process(COMMAND convert -background none ${PROJECT_SOURCE_DIR}/assets/icon.png -define icon:auto-resize=128,64,48,32,16
                        ${CMAKE_CURRENT_BINARY_DIR}/hopstone.ico COMMAND_ERROR_IS_FATAL ANY)
configure_file(hopstone.rc.in hopstone.rc @ONLY)
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/hopstone.rc)

# A terminal does not wait for a windowed program, so there is a twin for it. Typing "hopstone" finds .com before .exe.
target_link_libraries(hopstone PRIVATE resources -s)
set_target_properties(hopstone PROPERTIES WIN32_EXECUTABLE ON)
add_executable(hopstone_console)
target_link_libraries(hopstone_console PRIVATE game_main resources -s)
set_target_properties(hopstone_console PROPERTIES OUTPUT_NAME hopstone SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS hopstone_console)

if(TARGET hopstone-board)
  target_link_libraries(hopstone-board PRIVATE resources -s)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/hopstone/licences RENAME Hopstone.txt)
