// coast() runs none of step()'s systems. These tests fail if a kind needs one while the ball is in the air.

#include "game/sim/rules/coast.hpp"
#include "tests/support/worlds.hpp"

#include <gtest/gtest.h>
#include <string>
#include <type_traits>

namespace hopstone::testing {
namespace {

template <typename T> void append_bytes(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// A box and a blueprint never change, so it is enough that the piece still has them. No piece has a Rescue.
template <typename Component> void append_component(std::string& bytes, const Component* component) {
    append_bytes(bytes, component != nullptr);
    if constexpr (!std::is_same_v<Component, Box> && !std::is_same_v<Component, Placed> &&
                  !std::is_same_v<Component, Rescue> && !std::is_empty_v<Component>) {
        static_assert(std::is_trivially_copyable_v<Component>, "say here how to compare this component");
        if (component != nullptr) {
            append_bytes(bytes, *component);
        }
    }
}

/// Goes by the registry's own list of components, so that a new one is compared too.
template <typename... Components> std::string state_of_pieces(const engine::Registry<Components...>& registry) {
    std::string bytes;
    for (const Entity piece : registry.template pool<Placed>().entities()) {
        append_bytes(bytes, piece);
        (append_component(bytes, registry.template find<Components>(piece)), ...);
    }
    return bytes;
}

std::string state_of_player(const World& world) {
    const Ball& ball = world.ball();
    std::string bytes;
    const auto append = [&](const auto&... values) { (append_bytes(bytes, values), ...); };
    append(ball.position, ball.velocity, ball.support, ball.slip, ball.resting, ball.crushed);
    append(world.previous_position(), world.phase(), world.stance().since, world.platform(), world.facing());
    append(world.score());
    return bytes;
}

void expect_same_state(const World& coasted, const World& stepped) {
    EXPECT_EQ(coasted.tick, stepped.tick);
    EXPECT_EQ(state_of_player(coasted), state_of_player(stepped)) << "at step " << stepped.tick;
    EXPECT_EQ(state_of_pieces(coasted.registry), state_of_pieces(stepped.registry)) << "at step " << stepped.tick;
}

struct SteppedFlight {
    World end;
    Events events{};
    Tick steps_coasted = 0;
};

/// Makes a jump with step() alone, and compares that with each coast() on the way and with fly() at the end.
SteppedFlight compare_flights(const World& start, Millis hold) {
    SCOPED_TRACE("hold " + std::to_string(hold));
    const Command launch{.launch = Jump{0, hold}};
    SteppedFlight stepped{start};
    step(stepped.end, launch, stepped.events);
    World coasted = stepped.end;
    Events events;
    while (coasted.phase() == Phase::flying && !::testing::Test::HasFailure()) {
        coast(coasted);
        if (coasted.tick > stepped.end.tick) {
            stepped.steps_coasted += coasted.tick - stepped.end.tick;
            while (stepped.end.tick < coasted.tick) {
                step(stepped.end, {}, stepped.events);
            }
            expect_same_state(coasted, stepped.end);
        }
        step(coasted, {}, events);
        step(stepped.end, {}, stepped.events);
    }

    World flown = start;
    fly(flown, launch, events);
    expect_same_state(flown, stepped.end);
    EXPECT_EQ(events.size(), stepped.events.size());
    return stepped;
}

/// Platform 1 of a row, of this kind: still, and with each sort of motion.
std::vector<Piece> pieces_under_test(const KindTraits& kind) {
    const std::array motions{Motion{}, Motion{Shuttle{{0.5, 0.3}}, 3}, Motion{Ellipse{0.4, 0.2}, -3},
                             Motion{Orbit{{4.3, -0.5}}, 3}, Motion{Spin{}, 40}};
    static_assert(std::tuple_size_v<decltype(motions)> == std::variant_size_v<decltype(Motion::path)>);
    std::vector<Piece> pieces;
    for (const Motion& motion : motions) {
        Piece piece = platform(1, 4, 2, kind.kind);
        piece.motion = motion;
        if (kind.role == Role::cage) {
            piece.sparks = {{{0, 0.3}, {0.5, 0.1}}};
        }
        pieces.push_back(piece);
    }
    return pieces;
}

/// The same pieces under the rules of the endless course, and under those of a designed one.
std::array<World, 2> onward_and_roaming(const std::vector<Piece>& pieces) {
    World roaming = world_with(pieces);
    drop_roaming_ball(roaming, roaming.ball().position, {0, 0});
    return {world_with(pieces), roaming};
}

bool touched(const SteppedFlight& flight, Entity piece) {
    return std::any_of(flight.events.begin(), flight.events.end(), [&](const Event& event) {
        const auto* struck = std::get_if<Struck>(&event);
        const auto* landed = std::get_if<Landed>(&event);
        const auto* missed = std::get_if<Missed>(&event);
        return (struck != nullptr && struck->piece == piece) || (landed != nullptr && landed->piece == piece) ||
               (missed != nullptr && missed->cause == MissCause::spark);
    });
}

/// `start` has the ball on platform 0, and `piece` as its second entity with a blueprint.
void compare_flights_towards(const Piece& piece, const World& start) {
    const Entity entity = start.registry.pool<Placed>().entities()[1];
    bool passed_over = false;
    bool met = false;
    bool rested = false;
    for (Millis hold = 300; hold <= 1275; hold += 75) {
        const SteppedFlight flight = compare_flights(start, hold);
        passed_over =
            passed_over || (flight.steps_coasted > 0 && flight.end.platform() == 2 && !touched(flight, entity));
        met = met || touched(flight, entity);
        rested = rested || flight.end.platform() == 1;
    }
    // Or the comparisons would have shown nothing.
    EXPECT_TRUE(passed_over);
    EXPECT_TRUE(met);
    EXPECT_TRUE(rested || piece.motion || !is_platform(piece.kind));
}

/// The waits end just before a prize is paid, just before a platform gives way, and just after it has.
void compare_flights_after_resting(World world) {
    const Tick paid = engine::step_of(world.tuning.prize_wait);
    const Tick gives_way = world.tuning.crumble_steps;
    Events events;
    for (const Tick wait : {Tick{10}, paid - 20, gives_way - 20, gives_way + 5}) {
        while (world.tick < wait) {
            step(world, {}, events);
        }
        for (const Millis hold : {0, 650}) {
            compare_flights(world, hold);
        }
    }
}

TEST(Coasting, MatchesSteppingOverAndOntoEveryKind) {
    for (const KindTraits& kind : kinds) {
        for (const Piece& piece : pieces_under_test(kind)) {
            SCOPED_TRACE(std::string(kind.name) + ' ' + std::string(piece.motion.name()));
            for (const World& world : onward_and_roaming({platform(0, 0), piece, platform(2, 8, 3)})) {
                compare_flights_towards(piece, world);
                ASSERT_FALSE(HasFailure());
            }
        }
    }
}

TEST(Coasting, MatchesSteppingAwayFromEveryKind) {
    for (const KindTraits& kind : kinds) {
        if (kind.role == Role::cage) {
            continue;
        }
        for (const Piece& piece : pieces_under_test(kind)) {
            SCOPED_TRACE(std::string(kind.name) + ' ' + std::string(piece.motion.name()));
            for (const World& world : onward_and_roaming({piece, platform(2, 8, 3)})) {
                compare_flights_after_resting(world);
                ASSERT_FALSE(HasFailure());
            }
        }
    }
}

TEST(IdleSteps, AreNeverSkippedFromAPlatformThatCrumbles) {
    World world = world_with({platform(0, 0, 2, Kind::crumble)});
    Events events;
    for (step(world, {}, events); world.phase() != Phase::over; step(world, {}, events)) {
        ASSERT_FALSE(is_undisturbed(world, {})) << "at step " << world.tick;
    }
}

} // namespace
} // namespace hopstone::testing
