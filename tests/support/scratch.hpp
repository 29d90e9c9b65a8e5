#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <stdexcept>
#include <string>

namespace hopstone::testing {

inline std::string contents_of(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

/// With the first `from` changed to `to`. Throws if there is none, so that an edit can't be a no-op.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// An empty folder that is removed afterwards. Its name has a space and Chinese in it, as players' do.
class Scratch {
public:
    Scratch() : path_((std::filesystem::temp_directory_path() / "hopstone 跳-").string()) {
        do {
            path_ += std::to_string(std::random_device()());
        } while (!std::filesystem::create_directory(path_));
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::string& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ + '/' + name; }

    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& content) const {
        std::string file = *this / name;
        std::filesystem::create_directories(std::filesystem::path(file).parent_path());
        std::ofstream(file, std::ios::binary) << content;
        return file;
    }

private:
    std::string path_;
};

} // namespace hopstone::testing
