// pack_language FOLDER CODE FILE writes a language as the site has it. It runs in Node.js, during the build.

#include "game/view/art/style/language_file.hpp"

#include <cstdio>
#include <fstream>
#include <span>

int main(int count, char** values) {
    const std::span arguments(values, static_cast<std::size_t>(count));
    try {
        if (arguments.size() != 4) {
            throw std::invalid_argument("usage: pack_language FOLDER CODE FILE");
        }
        std::ofstream file;
        file.exceptions(std::ios::failbit | std::ios::badbit);
        const std::string packed = hopstone::packed_language(hopstone::read_language(arguments[1], arguments[2]));
        file.open(arguments[3], std::ios::binary);
        file << packed << std::flush;
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
