#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hopstone {

/// 256 random bits, in hexadecimal.
std::string new_token();
/// About 80 random bits, in letters and digits that are hard to mistake.
std::string new_invite();
std::string new_room_code();
std::uint64_t new_seed();
/// Whether a token has the form of one from new_token().
bool is_valid_token(std::string_view token);

/// BLAKE2b-256, in hexadecimal. A token has too many bits to be guessed, so it needs no salt or stretching.
std::string digest_of(std::string_view text);

/// Compares in constant time, so that timing gives no secret away.
bool is_same_secret(std::string_view first, std::string_view second);

} // namespace hopstone
