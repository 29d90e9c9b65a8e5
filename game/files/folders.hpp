#pragma once

#include <string>

namespace hopstone {

struct Folders {
    std::string assets;
    /// The folder of the player's scores, settings and courses.
    std::string data;

    [[nodiscard]] std::string languages() const { return assets + "/languages"; }
    [[nodiscard]] std::string goals() const { return assets + "/goals.toml"; }
    [[nodiscard]] std::string shipped_courses() const { return assets + "/courses"; }
    [[nodiscard]] std::string playground() const { return shipped_courses() + "/playground.toml"; }
    [[nodiscard]] std::string own_courses() const { return data + "/courses"; }
    [[nodiscard]] std::string drafts() const { return data + "/drafts"; }
    [[nodiscard]] std::string exports() const { return data + "/exports"; }
    [[nodiscard]] std::string replays() const { return data + "/replays"; }
    [[nodiscard]] std::string screenshots() const { return data + "/screenshots"; }
};

} // namespace hopstone
