# The libraries, for the browser. It has its own window, input, sound and letters, so it needs no SDL.

add_compile_options(-Oz)
include(../../from_source.cmake)
foreach(alias SDL2::SDL2 SDL2_ttf::SDL2_ttf Found::opengl)
  add_library(${alias} ALIAS headers)
endforeach()
target_compile_definitions(sqlite PRIVATE SQLITE_THREADSAFE=0 SQLITE_OMIT_LOAD_EXTENSION SQLITE_TEMP_STORE=3)
# game/shell/web/sqlite/files.cpp gives it its files.
target_compile_definitions(sqlite PRIVATE SQLITE_OS_OTHER SQLITE_ENABLE_BATCH_ATOMIC_WRITE SQLITE_DEFAULT_MEMSTATUS=0)
set(unused AUTHORIZATION COMPILEOPTION_DIAGS DEPRECATED EXPLAIN INCRBLOB INTROSPECTION_PRAGMAS JSON LOCALTIME
           SHARED_CACHE TRACE UTF16 WAL)
list(TRANSFORM unused PREPEND SQLITE_OMIT_)
target_compile_definitions(sqlite PRIVATE ${unused})
# Otherwise most of it is in a few functions, which are slow for a browser to compile while the game starts.
target_compile_options(sqlite PRIVATE -fno-inline-functions)
target_compile_definitions(SQLiteCpp PUBLIC SQLITE_OMIT_LOAD_EXTENSION)

# Only for what it knows of each character.
set(files hb-common.cc hb-static.cc hb-ucd.cc hb-unicode.cc)
list(TRANSFORM files PREPEND ${sources}/harfbuzz/src/)
library(harfbuzz Built::harfbuzz ${sources}/harfbuzz/src ${files})
target_compile_definitions(harfbuzz PRIVATE HB_TINY HB_NO_PRAGMA_GCC_DIAGNOSTIC_ERROR)
