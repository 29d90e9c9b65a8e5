#include "game/sim/generator/journey/set_pieces.hpp"

namespace hopstone {
namespace {

// A leg reads {recipe, hold, rise, bearing}.
constexpr Recipe stone{};
constexpr Recipe ice{.surface = Kind::ice};
constexpr Recipe sand{.surface = Kind::sand};
constexpr Recipe crumble{.surface = Kind::crumble};
constexpr Recipe ferry{.travel = Travel::shuttle};
constexpr Recipe comet{.travel = Travel::ellipse};
constexpr Recipe gear{.travel = Travel::orbit};
constexpr Recipe bank{.extra = Extra::backboard};
constexpr Recipe spring{.extra = Extra::spring};
constexpr Recipe ramp{.extra = Extra::ramp};
constexpr Recipe sparks{.extra = Extra::sparks};
constexpr Recipe blade{.extra = Extra::windmill};

constexpr Recipe eased(Recipe recipe, double ease) {
    recipe.ease = ease;
    return recipe;
}

// Neighbours that are half a lap apart meet and part.
constexpr MotionSpec across{.heading = Vec2{1, 0}, .turn = 1, .phase = 0};
constexpr MotionSpec back{.heading = Vec2{1, 0}, .turn = 1, .phase = 0.5};
constexpr MotionSpec up{.heading = Vec2{0, 0.8}, .turn = 1, .phase = 0};
constexpr MotionSpec down{.heading = Vec2{0, 0.8}, .turn = 1, .phase = 0.5};

constexpr MotionSpec circling(double turn, double phase) {
    return {.turn = turn, .phase = phase};
}

} // namespace

// clang-format off
const std::vector<SetPiece>& set_pieces() {
    static const std::vector<SetPiece> all{
        // Each step up is further than the last.
        {"staircase", LandId::dawn, {{stone, 460, 0.6}, {stone, 640, 0.7}, {stone, 830, 0.8}, {stone, 1040, 0.9}}},
        // Down, and each step nearer.
        {"cascade", LandId::dawn, {{stone, 1050, -0.8}, {stone, 820, -0.8}, {stone, 610, -0.7}, {stone, 420, -0.6}}},
        {"heartbeat", LandId::dawn, {{stone, 430, 0}, {stone, 1060, 0}, {stone, 430, 0}, {stone, 1060, 0}}},
        // The same gap four times, but a climb needs more hold than a drop.
        {"battlements", LandId::dawn, {{stone, 770, 1.3}, {stone, 520, -1.3}, {stone, 770, 1.3}, {stone, 520, -1.3}}},
        // Each is further off, and no wider.
        {"horizon", LandId::dawn, {{eased(stone, 1.25), 450, 0}, {stone, 680, 0}, {eased(stone, 0.9), 890, 0},
                                   {eased(stone, 0.85), 1100, 0}}},

        {"ferries", LandId::bamboo, {{ferry, 640, 0, across}, {ferry, 900, 0, back}, {ferry, 640, 0, across},
                                     {stone, 520, 0}}},
        {"lifts", LandId::bamboo, {{ferry, 560, 0.5, up}, {ferry, 880, 0.6, down}, {ferry, 600, 0.6, up},
                                   {stone, 900, 0.6}}},
        {"trampolines", LandId::bamboo, {{spring, 740, 0.7}, {spring, 740, 0.7}, {spring, 740, 0.7}}},

        {"double_bank", LandId::glacier, {{bank, 560, 0.3}, {bank, 900, 0.5}, {eased(ice, 1.1), 620, -0.8}}},
        // The harder the throw, the longer the slide.
        {"curling", LandId::glacier, {{ice, 460, 0}, {ice, 660, 0}, {ice, 850, 0}, {bank, 700, 0}}},
        {"ice_stairs", LandId::glacier, {{ice, 700, -0.7}, {ice, 470, -0.7}, {ice, 900, -0.7}, {stone, 560, -0.5}}},
        // There is nowhere to stop and think.
        {"rockfall", LandId::dusk, {{crumble, 520, -0.5}, {crumble, 900, -0.6}, {crumble, 440, -0.5},
                                    {crumble, 720, -0.6}, {sand, 980, -0.4}}},
        {"skipping_stones", LandId::dusk, {{ramp, 740, -0.8}, {ramp, 740, -0.8}, {ramp, 740, -0.8}}},
        // Over a hill.
        {"dunes", LandId::dusk, {{sand, 560, 0.8}, {sand, 900, 0.9}, {sand, 430, 0}, {sand, 660, -0.9},
                                 {sand, 520, -0.8}}},

        {"gauntlet", LandId::lantern, {{sparks, 820, 0}, {blade, 1000, 0}, {sparks, 880, 0},
                                       {{.surface = Kind::kiosk}, 450, 0}}},
        // Each pays more than the last, and forgives less.
        {"night_market", LandId::lantern, {{{.surface = Kind::lantern, .ease = 1.2}, 480, 0.4},
                                           {{.surface = Kind::chime}, 880, 0.5},
                                           {{.surface = Kind::kiosk, .ease = 0.9}, 560, 0.4},
                                           {{.surface = Kind::music_box, .ease = 0.8}, 1000, 0.6}}},
        {"windmills", LandId::lantern, {{blade, 820, 0.3}, {blade, 1000, -0.3}, {blade, 880, 0.3}}},

        // Each turns against the last.
        {"gears", LandId::orrery, {{gear, 620, 0, circling(1, 0)}, {gear, 660, 0.4, circling(-1, 0.5)},
                                   {gear, 660, -0.4, circling(1, 0)}, {stone, 900, 0}}},
        {"comets", LandId::orrery, {{comet, 560, 0.5, circling(-1, 0)}, {comet, 900, 0.5, circling(-1, 0.33)},
                                    {comet, 620, 0.5, circling(-1, 0.67)}}},
        // All keep step, so the gap between them never changes.
        {"conjunction", LandId::orrery, {{gear, 600, 0, circling(1, 0)}, {gear, 900, 0, circling(1, 0)},
                                         {gear, 620, 0, circling(1, 0)}, {{.surface = Kind::music_box}, 1060, 0}}},
    };
    return all;
}
// clang-format on

} // namespace hopstone
