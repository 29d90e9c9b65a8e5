#include "game/server/checks/secrets.hpp"

#include "game/sim/sharing/board_link.hpp"

#include <array>
#include <sodium.h>
#include <stdexcept>
#include <vector>

namespace hopstone {
namespace {

using Bits = std::array<unsigned char, crypto_generichash_BYTES>;

constexpr std::string_view invite_letters = "abcdefghjkmnpqrstuvwxyz23456789";
constexpr std::size_t invite_length = 16;

void start_sodium() {
    static const int status = sodium_init();
    if (status < 0) {
        throw std::runtime_error("libsodium cannot start");
    }
}

std::string hexadecimal(const Bits& bits) {
    std::array<char, 2 * sizeof(Bits) + 1> text{};
    return sodium_bin2hex(text.data(), text.size(), bits.data(), bits.size());
}

Bits hash_bits(std::string_view text) {
    start_sodium();
    const std::vector<unsigned char> bytes(text.begin(), text.end());
    Bits hash{};
    crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
    return hash;
}

std::string random_letters(std::string_view alphabet, std::size_t length) {
    start_sodium();
    std::string text(length, ' ');
    for (char& letter : text) {
        letter = alphabet[randombytes_uniform(static_cast<std::uint32_t>(alphabet.size()))];
    }
    return text;
}

} // namespace

std::string new_token() {
    start_sodium();
    Bits bits{};
    randombytes_buf(bits.data(), bits.size());
    return hexadecimal(bits);
}

std::string new_invite() {
    return random_letters(invite_letters, invite_length);
}

std::string new_room_code() {
    return random_letters(room_code_letters, room_code_length);
}

std::uint64_t new_seed() {
    start_sodium();
    return randombytes_random();
}

bool is_valid_token(std::string_view token) {
    return token.size() == 2 * sizeof(Bits) && token.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

std::string digest_of(std::string_view text) {
    return hexadecimal(hash_bits(text));
}

bool is_same_secret(std::string_view first, std::string_view second) {
    return sodium_memcmp(hash_bits(first).data(), hash_bits(second).data(), sizeof(Bits)) == 0;
}

} // namespace hopstone
