#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace engine {

/// A character with the marks and joiners that go with it.
struct Cluster {
    std::u32string characters;
    /// As ISO 15924 names it. Empty for digits, signs and the like, which belong to none.
    std::string script;
    bool right_to_left = false;
    bool is_emoji = false;
    /// Its place in the line, from the left.
    int place = 0;
};

/// Whether it only ever changes the character before it.
bool is_dependent(char32_t character);

/// As right-to-left text shows it: a bracket faces the other way.
char32_t mirrored(char32_t character);

/// In the order of the text. The line as a whole runs from left to right.
std::vector<Cluster> clusters_of(std::string_view line);

} // namespace engine
