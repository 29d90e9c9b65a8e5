# The libraries that Windows and the browser both build, from the source packages that fetch_sources.sh unpacks. They have
# the names that they have on Linux. Each platform adds a target called harfbuzz.

set(sources ${PROJECT_SOURCE_DIR}/build/sources)
set(CMAKE_UNITY_BUILD OFF)
set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
add_compile_options(-w)
if(HOPSTONE_UNOPTIMISED AND "libraries" MATCHES "${HOPSTONE_UNOPTIMISED}")
  add_compile_options(-O0)
endif()

# library(NAME ALIAS FOLDER SOURCE...) makes a static library whose headers are in FOLDER.
function(library name alias folder)
  add_library(${name} STATIC ${ARGN})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} PUBLIC ${folder})
endfunction()

# The host's headers serve, through links, since its C library's must stay out of sight.
set(linked ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${linked})
foreach(folder glm toml++ CLI nlohmann stb utf8cpp)
  file(CREATE_LINK /usr/include/${folder} ${linked}/${folder} SYMBOLIC)
endforeach()
add_library(headers INTERFACE)
target_include_directories(headers INTERFACE ${linked} ${linked}/stb ${linked}/utf8cpp)
target_compile_definitions(headers INTERFACE NOMINMAX WIN32_LEAN_AND_MEAN)
foreach(alias glm::glm tomlplusplus::tomlplusplus CLI11::CLI11 nlohmann_json::nlohmann_json Found::stb
              Found::utf8 Found::windowing)
  add_library(${alias} ALIAS headers)
endforeach()

# As headers alone, it would be compiled again in every layer.
library(fmt fmt::fmt ${sources}/fmtlib/include ${sources}/fmtlib/src/format.cc)
target_link_libraries(fmt PUBLIC headers)

file(GLOB files ${sources}/fribidi/lib/*.c)
library(shaping Found::shaping ${sources}/fribidi/lib ${files})
set(SIZEOF_INT 4)
foreach(part MAJOR MINOR MICRO INTERFACE)
  set(FRIBIDI_${part}_VERSION 0)
endforeach()
configure_file(${sources}/fribidi/lib/fribidi-config.h.in ${linked}/fribidi-config.h @ONLY)
target_compile_definitions(shaping PUBLIC FRIBIDI_ENTRY=extern PRIVATE HAVE_STDLIB_H HAVE_STRING_H HAVE_STRINGIZE STDC_HEADERS)
target_link_libraries(shaping PUBLIC headers harfbuzz)

set(files linebreak.c linebreakdata.c linebreakdef.c eastasianwidthdef.c unibreakbase.c unibreakdef.c)
list(TRANSFORM files PREPEND ${sources}/libunibreak/src/)
library(unibreak Found::unibreak ${sources}/libunibreak/src ${files})

library(qr Found::qr ${sources}/qr-code-generator/cpp ${sources}/qr-code-generator/cpp/qrcodegen.cpp)

library(sqlite Built::sqlite ${sources}/sqlitecpp/sqlite3 ${sources}/sqlitecpp/sqlite3/sqlite3.c)
# As Linux distributions build it.
target_compile_definitions(sqlite PRIVATE SQLITE_SECURE_DELETE)
file(GLOB files ${sources}/sqlitecpp/src/*.cpp)
library(SQLiteCpp Built::SQLiteCpp ${sources}/sqlitecpp/include ${files})
set_target_properties(SQLiteCpp PROPERTIES UNITY_BUILD ON)
target_link_libraries(SQLiteCpp PUBLIC sqlite)
