# The libraries, for Windows.

include(../../from_source.cmake)

foreach(part SHARED TEST RENDER POWER)
  set(SDL_${part} OFF)
endforeach()
set(SDL2_DISABLE_INSTALL ON)
set(SDL2_DISABLE_SDL2MAIN ON)
add_subdirectory(${sources}/libsdl2 sdl SYSTEM)
target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)

foreach(part ZLIB BZIP2 PNG HARFBUZZ BROTLI)
  set(FT_DISABLE_${part} ON)
endforeach()
set(SKIP_INSTALL_ALL ON)
add_subdirectory(${sources}/freetype freetype SYSTEM)

library(harfbuzz Built::harfbuzz ${sources}/harfbuzz/src ${sources}/harfbuzz/src/harfbuzz.cc)
target_compile_definitions(harfbuzz PRIVATE HAVE_FREETYPE HB_LEAN HB_MINI)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -Wa,-mbig-obj)
target_link_libraries(harfbuzz PUBLIC freetype)

library(sdl_ttf SDL2_ttf::SDL2_ttf ${sources}/libsdl2-ttf ${sources}/libsdl2-ttf/SDL_ttf.c)
target_compile_definitions(sdl_ttf PRIVATE TTF_USE_HARFBUZZ=1)
target_link_libraries(sdl_ttf PRIVATE SDL2::SDL2 harfbuzz)

set(glad ${CMAKE_CURRENT_BINARY_DIR}/glad)
if(NOT EXISTS ${glad}/src/gl.c)
  execute_process(COMMAND /usr/bin/python3 -m glad --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${glad} c
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
library(glad Found::opengl ${glad}/include ${glad}/src/gl.c)

add_library(speech INTERFACE)
add_library(Found::speech ALIAS speech)
target_link_libraries(speech INTERFACE sapi ole32)

add_library(fetching INTERFACE)
add_library(Found::fetching ALIAS fetching)
target_link_libraries(fetching INTERFACE winhttp)

if(HOPSTONE_BOARD)
  include(board.cmake)
endif()

if(BUILD_TESTING)
  set(INSTALL_GTEST OFF)
  set(CMAKE_CXX_FLAGS_RELEASE -O0)
  add_compile_options(-Wa,-mbig-obj)
  add_subdirectory(/usr/src/googletest googletest SYSTEM)
endif()
