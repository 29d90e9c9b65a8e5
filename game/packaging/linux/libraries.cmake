# The libraries, from the distribution. Those that have no CMake target of their own get one under Found::.

find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)

function(hopstone_find_libraries name)
  pkg_check_modules(${name} REQUIRED IMPORTED_TARGET ${ARGN})
  add_library(Found::${name} ALIAS PkgConfig::${name})
endfunction()

function(hopstone_find_header name header)
  find_path(${name}_folder ${header} PATH_SUFFIXES ${ARGN} REQUIRED)
  add_library(Found::${name} INTERFACE IMPORTED)
  target_include_directories(Found::${name} INTERFACE ${${name}_folder})
endfunction()

hopstone_find_header(utf8 utf8.h utf8cpp)

if(HOPSTONE_GAME)
  find_package(SDL2 REQUIRED)
  find_package(SDL2_ttf REQUIRED)
  hopstone_find_libraries(opengl epoxy)
  hopstone_find_libraries(shaping harfbuzz fribidi fontconfig)
  hopstone_find_libraries(unibreak libunibreak)
  hopstone_find_libraries(windowing x11)
  hopstone_find_libraries(speech speech-dispatcher)
  # It is linked in where it can be, so that the packages need not carry it.
  hopstone_find_header(qr qrcodegen.hpp qrcodegen qrcodegencpp)
  find_library(qr_library NAMES libqrcodegencpp.a qrcodegencpp REQUIRED)
  target_link_libraries(Found::qr INTERFACE ${qr_library})
  # It is not linked, but loaded when a board is first called.
  pkg_check_modules(curl REQUIRED libcurl>=7.87)
  add_library(Found::fetching INTERFACE IMPORTED)
  target_include_directories(Found::fetching INTERFACE ${curl_INCLUDE_DIRS})
  target_link_libraries(Found::fetching INTERFACE ${CMAKE_DL_LIBS})
  hopstone_find_header(stb stb_image.h stb)
endif()

# A player can build the game without these. The tests need them.
if(BUILD_TESTING OR HOPSTONE_BENCH OR HOPSTONE_FUZZ OR NOT HOPSTONE_GAME)
  set(board_needs REQUIRED)
endif()
if(HOPSTONE_BOARD)
  pkg_check_modules(board ${board_needs} IMPORTED_TARGET libmicrohttpd>=0.9.71 libsodium libutf8proc zlib)
endif()
if(TARGET PkgConfig::board)
  add_library(Found::board ALIAS PkgConfig::board)
endif()
