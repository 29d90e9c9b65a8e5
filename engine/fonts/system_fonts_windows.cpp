#include "engine/fonts/system_fonts.hpp"

#include <array>
#include <windows.h>

namespace engine {

// Between them, the fonts that come with Windows 10 have every script in use.
std::vector<FontFile> system_fonts(const FontWanted& wanted) {
    std::array<char, MAX_PATH> windows{};
    GetWindowsDirectoryA(windows.data(), MAX_PATH);
    const std::string folder = std::string(windows.data()) + "\\Fonts\\";

    std::vector<FontFile> files;
    if (wanted.in_colour) {
        files.push_back({folder + "seguiemj.ttf"});
    }
    for (const char* name : {"segoeui.ttf", "LeelawUI.ttf", "Nirmala.ttf", "Nirmala.ttc", "ebrima.ttf", "gadugi.ttf",
                             "mmrtext.ttf", "himalaya.ttf", "monbaiti.ttf", "mvboli.ttf", "seguisym.ttf",
                             "seguihis.ttf", "msyh.ttc", "malgun.ttf", "simsunb.ttf", "seguiemj.ttf"}) {
        files.push_back({folder + name});
    }
    return files;
}

} // namespace engine
