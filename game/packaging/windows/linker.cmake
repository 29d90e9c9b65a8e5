# GNU ld takes half a minute over each program, and lld under a second. Debian's MinGW can be given no other linker,
# so clang starts it, with gcc's own libraries.

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gcc_libraries)
string(REPLACE "<CMAKE_CXX_COMPILER> <FLAGS>" "clang++-16 --target=x86_64-w64-mingw32 -fuse-ld=lld -pthread -L${gcc_libraries}"
       CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
