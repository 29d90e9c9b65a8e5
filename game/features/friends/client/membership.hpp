#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hopstone {

/// Who the player is on their board. It is kept apart from the scores, so that no export or backup has the token.
struct Membership {
    std::string site;
    std::string token;
    std::int64_t player = 0;
    std::string name{};

    bool operator==(const Membership&) const = default;
};

/// Nothing for a text that is blank. Throws engine::BadInput with `source`, the line and the cause.
std::optional<Membership> parse_membership(std::string_view text, const std::string& source);
std::optional<Membership> load_membership(const std::string& data_folder);
/// Only its owner can read the file. With none, the file is removed.
void save_membership(const std::string& data_folder, const std::optional<Membership>& membership);

/// The token that the game asks a board to give it. It is stored before it is sent, and stays the same for the same
/// `target`, so that after a lost reply the next try finds the same player.
std::string token_to_ask_for(const std::string& data_folder, const std::string& target);
void forget_token_asked_for(const std::string& data_folder);

} // namespace hopstone
