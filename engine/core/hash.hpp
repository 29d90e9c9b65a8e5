#pragma once

#include "engine/core/math.hpp"

#include <bit>
#include <cstdint>
#include <string_view>

namespace engine {

/// 64-bit FNV-1a over values, low byte first on every machine.
class Hash {
public:
    void add(std::int64_t number) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            add_byte(static_cast<unsigned char>(static_cast<std::uint64_t>(number) >> shift));
        }
    }
    void add(std::string_view bytes) {
        add(static_cast<std::int64_t>(bytes.size()));
        for (const char byte : bytes) {
            add_byte(static_cast<unsigned char>(byte));
        }
    }

    void add(Vec2 v) {
        add(std::bit_cast<std::int64_t>(v.x));
        add(std::bit_cast<std::int64_t>(v.y));
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    void add_byte(unsigned char byte) { value_ = (value_ ^ byte) * 0x100000001b3U; }
    std::uint64_t value_ = 0xcbf29ce484222325U;
};

} // namespace engine
