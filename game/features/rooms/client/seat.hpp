#pragma once

#include <optional>
#include <string>

namespace hopstone {

/// What gets a guest their place in a room back, after a reload or a lost reply.
struct Seat {
    std::string site;
    std::string code;
    std::string token;

    [[nodiscard]] std::string url_of(std::string_view route) const;
    [[nodiscard]] std::string link() const;
};

/// Nothing if there is none, or it can't be read: a seat lasts an evening, and its guest can join again.
std::optional<Seat> load_seat(const std::string& data_folder);
/// With none, the file is removed. If the disk refuses, only a reload is the worse for it, so nothing is thrown.
void save_seat(const std::string& data_folder, const std::optional<Seat>& seat);

} // namespace hopstone
