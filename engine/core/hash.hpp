#pragma once

#include "engine/core/math.hpp"

#include <bit>
#include <cstdint>

namespace engine {

/// 64-bit FNV-1a over values, low byte first on every machine.
class Hash {
public:
    void add(std::int64_t number) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            value_ = (value_ ^ ((static_cast<std::uint64_t>(number) >> shift) & 0xffU)) * 0x100000001b3U;
        }
    }
    void add(Vec2 v) {
        add(std::bit_cast<std::int64_t>(v.x));
        add(std::bit_cast<std::int64_t>(v.y));
    }
    [[nodiscard]] std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0xcbf29ce484222325U;
};

} // namespace engine
