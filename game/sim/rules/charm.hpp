#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

namespace hopstone {

/// A seed draws from these by their order, so the list is as frozen as the rest of the Adventure's rules.
enum class Charm : std::uint8_t {
    // These keep hearts.
    tea,
    peach,
    umbrella,
    turtle,
    ember,
    spyglass,
    mitten,
    net,
    // These pay points.
    magpie,
    coin,
    drum,
    anchor,
    kite,
    lamp,
    banner,
    purse,
    // These pay more, at a price.
    chilli,
    candle,
    crown,
    needle,
    glass,
};

inline constexpr std::array<std::string_view, 21> charm_names{
    "tea",    "peach", "umbrella", "turtle", "ember", "spyglass", "mitten", "net",   "magpie", "coin", "drum",
    "anchor", "kite",  "lamp",     "banner", "purse", "chilli",   "candle", "crown", "needle", "glass"};

constexpr std::string_view name_of(Charm charm) {
    return charm_names.at(static_cast<std::size_t>(charm));
}

enum class CharmFamily : std::uint8_t { safe, rich, bold };

constexpr CharmFamily family_of(Charm charm) {
    if (charm < Charm::magpie) {
        return CharmFamily::safe;
    }
    return charm < Charm::chilli ? CharmFamily::rich : CharmFamily::bold;
}

/// The number in a charm's sentence, or 0 if it has none.
constexpr int amount_of(Charm charm) {
    switch (charm) {
    case Charm::peach:
    case Charm::ember:
    case Charm::coin: return 2;
    case Charm::drum:
    case Charm::candle:
    case Charm::crown: return 3;
    case Charm::tea:
    case Charm::kite:
    case Charm::lamp: return 4;
    case Charm::anchor: return 6;
    case Charm::banner: return 8;
    case Charm::purse: return 12;
    case Charm::turtle:
    case Charm::needle: return 15;
    default: return 0;
    }
}

/// The charms of a terrace, from left to right. Each has an equal part of it.
using Gate = std::array<Charm, 3>;

inline constexpr int gates_on_the_road = 5;

/// The charms that a ball has taken, in order. Copying it allocates nothing.
class Hand {
public:
    /// One past the road's last gate is left out, as only a made-up replay has it.
    void add(Charm charm) {
        if (count_ < charms_.size()) {
            charms_.at(count_++) = charm;
        }
    }

    [[nodiscard]] std::span<const Charm> all() const { return std::span(charms_).first(count_); }

    [[nodiscard]] bool has(Charm charm) const { return std::ranges::count(all(), charm) > 0; }

private:
    std::array<Charm, gates_on_the_road> charms_{};
    std::size_t count_ = 0;
};

} // namespace hopstone
