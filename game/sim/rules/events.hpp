#pragma once

#include "game/sim/rules/command.hpp"
#include "game/sim/rules/components.hpp"
#include "game/sim/rules/score.hpp"

namespace hopstone {

struct Launched {
    Jump jump;
    Vec2 position;
    Vec2 velocity;
};

struct Struck {
    Entity piece;
    Kind kind;
    Vec2 point;
    Vec2 normal;
    double speed;
};

struct Landed {
    Entity piece;
    Result result;
    int points;
    int streak;
    Vec2 position;
    /// Whether the player began the flight.
    bool jumped = true;
    /// The parts of `points` that are for a long shot, and for a quick press.
    int long_shot = 0;
    int quick = 0;
};

enum class MissCause : std::uint8_t { fell, crumbled, went_back, spark, crushed, stuck };

struct Missed {
    MissCause cause;
    Vec2 position;
};

struct PrizePaid {
    Entity piece;
    Kind kind;
    int points;
};

/// A fragile platform has begun to give way.
struct Cracked {
    Entity piece;
};

/// A piece has left the world in the player's sight.
struct Collapsed {
    std::shared_ptr<const Blueprint> blueprint;
};

struct CharmTaken {
    Charm charm;
};

struct CharmActed {
    Charm charm;
};

struct HeartGained {};

/// The balloon has set a missed ball down again.
struct Returned {};

using Event = std::variant<Launched, Struck, Landed, Missed, PrizePaid, Cracked, Collapsed, CharmTaken, CharmActed,
                           HeartGained, Returned>;
using Events = std::vector<Event>;

/// The first event of a type, or null.
template <typename T> const T* find_event(const Events& events) {
    for (const Event& event : events) {
        if (const T* found = std::get_if<T>(&event)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace hopstone
