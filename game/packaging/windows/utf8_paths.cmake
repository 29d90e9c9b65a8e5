# GCC 12's std::filesystem::path gives its narrow form in UTF-8, but reads one byte by byte, which spoils any
# name that is not ASCII. Every path in the game is made that way, so the build takes a mended copy of the header.

find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ ${path_header} text)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
file(CONFIGURE OUTPUT mended/bits/fs_path.h CONTENT "@text@" @ONLY)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/mended)
