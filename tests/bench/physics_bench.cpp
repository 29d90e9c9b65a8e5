#include "engine/ecs/registry.hpp"
#include "engine/physics/physics.hpp"
#include "tests/bench/scenes.hpp"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

namespace hopstone::bench {
namespace {

class Ours {
public:
    Ours(const Scene& scene, const std::vector<Start>& starts) {
        for (const Slab& slab : scene.slabs) {
            registry_.emplace(registry_.create(),
                              engine::Box::still({slab.centre, slab.degrees / 360}, slab.half * 2.0, {1, 0, 0}));
        }
        for (const Start& start : starts) {
            registry_.emplace(registry_.create(), engine::Ball{start.position, start.velocity, radius});
        }
    }

    void step() {
        impacts_.clear();
        engine::step_physics(registry_.pool<engine::Ball>(), registry_.pool<engine::Box>(), space_, tick_++, impacts_);
    }

    [[nodiscard]] Start ball(std::size_t index) const {
        const engine::Ball& found = registry_.pool<engine::Ball>().components()[index];
        return {found.position, found.velocity};
    }

private:
    engine::Registry<engine::Ball, engine::Box> registry_;
    engine::Space space_{.gravity = {0, -gravity}, .settle_speed = 0};
    std::vector<engine::Impact> impacts_;
    engine::Tick tick_ = 0;
};

class Chipmunk {
public:
    Chipmunk(const Scene& scene, const std::vector<Start>& starts) {
        cpSpaceSetGravity(space_.get(), {0, -gravity});
        cpSpaceSetIterations(space_.get(), 1);
        if (starts.size() >= 10000) {
            cpSpaceUseSpatialHash(space_.get(), 1, 100000);
        }
        for (const Slab& slab : scene.slabs) {
            cpBody* body = add(cpBodyNewStatic(), slab.centre);
            cpBodySetAngle(body, slab.degrees / 360 * engine::tau);
            add(cpBoxShapeNew(body, 2 * slab.half.x, 2 * slab.half.y, 0), CP_NO_GROUP);
        }
        for (const Start& start : starts) {
            cpBody* body = add(cpBodyNew(1, INFINITY), start.position);
            cpBodySetVelocity(body, {start.velocity.x, start.velocity.y});
            add(cpCircleShapeNew(body, radius, {0, 0}), 1);
            balls_.push_back(body);
        }
    }

    void step() { cpSpaceStep(space_.get(), engine::step_seconds); }

    [[nodiscard]] Start ball(std::size_t index) const {
        const cpVect at = cpBodyGetPosition(balls_[index]);
        const cpVect velocity = cpBodyGetVelocity(balls_[index]);
        return {{at.x, at.y}, {velocity.x, velocity.y}};
    }

private:
    template <typename T> using Owned = std::unique_ptr<T, void (*)(T*)>;

    cpBody* add(cpBody* body, Vec2 at) {
        bodies_.emplace_back(body, &cpBodyFree);
        cpBodySetPosition(body, {at.x, at.y});
        return cpSpaceAddBody(space_.get(), body);
    }

    void add(cpShape* shape, cpGroup group) {
        shapes_.emplace_back(shape, &cpShapeFree);
        cpShapeSetElasticity(shape, 1);
        cpShapeSetFilter(shape, {group, ~0U, ~0U});
        cpSpaceAddShape(space_.get(), shape);
    }

    std::vector<Owned<cpBody>> bodies_;
    std::vector<Owned<cpShape>> shapes_;
    Owned<cpSpace> space_{cpSpaceNew(), &cpSpaceFree};
    std::vector<cpBody*> balls_;
};

class Box2d {
public:
    Box2d(const Scene& scene, const std::vector<Start>& starts) {
        world_.SetAllowSleeping(false);
        b2FixtureDef fixture;
        fixture.friction = 0;
        fixture.restitution = 1;
        fixture.restitutionThreshold = 0;
        fixture.density = 1;
        b2BodyDef body;
        b2Body* ground = world_.CreateBody(&body);
        for (const Slab& slab : scene.slabs) {
            b2PolygonShape box;
            box.SetAsBox(narrow(slab.half).x, narrow(slab.half).y, narrow(slab.centre),
                         static_cast<float>(slab.degrees / 360 * engine::tau));
            fixture.shape = &box;
            ground->CreateFixture(&fixture);
        }
        b2CircleShape circle;
        circle.m_radius = radius;
        fixture.shape = &circle;
        fixture.filter.groupIndex = -1;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        for (const Start& start : starts) {
            body.position = narrow(start.position);
            body.linearVelocity = narrow(start.velocity);
            balls_.emplace_back(world_.CreateBody(&body))->CreateFixture(&fixture);
        }
    }

    void step() { world_.Step(static_cast<float>(engine::step_seconds), 1, 1); }

    [[nodiscard]] Start ball(std::size_t index) const {
        const b2Vec2 at = balls_[index]->GetPosition();
        const b2Vec2 velocity = balls_[index]->GetLinearVelocity();
        return {{at.x, at.y}, {velocity.x, velocity.y}};
    }

private:
    static b2Vec2 narrow(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

    b2World world_{narrow({0, -gravity})};
    std::vector<b2Body*> balls_;
};

double energy_of(const Start& ball) {
    return engine::length_squared(ball.velocity) / 2 + gravity * ball.position.y;
}

/// Only the stepping is timed.
template <typename Engine> void run_scene(benchmark::State& state, const Scene& scene) {
    double escaped = 0;
    double energy_error = 0;
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        for (const auto& starts : scene.trials) {
            Engine world(scene, starts);
            state.ResumeTiming();
            for (int step = 0; step < scene.steps; ++step) {
                world.step();
            }
            state.PauseTiming();
            for (std::size_t i = 0; i < starts.size(); ++i) {
                escaped += scene.room.contains(world.ball(i).position) ? 0 : 1;
                energy_error = std::max(energy_error, std::abs(energy_of(world.ball(i)) / energy_of(starts[i]) - 1));
            }
        }
        state.ResumeTiming();
    }
    state.SetItemsProcessed(state.iterations() * scene.steps * std::ssize(scene.trials) * std::ssize(scene.trials[0]));
    state.counters["escaped"] = {escaped, benchmark::Counter::kAvgIterations};
    state.counters["energy_error"] = energy_error;
}

void one_ball_in(benchmark::State& state, decltype(&run_scene<Ours>) run) {
    run(state, one_ball());
}

void swarm_in(benchmark::State& state, std::size_t balls, decltype(&run_scene<Ours>) run) {
    const Scene scene = swarm(balls);
    double checksum = 0;
    for (const Start& start : std::span(scene.trials[0]).first(1000)) {
        checksum += start.position.x + start.position.y + start.velocity.x + start.velocity.y;
    }
    std::abs(checksum - 20248.902014) < 1e-6 ? run(state, scene) : state.SkipWithError("the scene has changed");
}

BENCHMARK_CAPTURE(one_ball_in, , run_scene<Ours>)->Name("one_ball/hopstone");
BENCHMARK_CAPTURE(one_ball_in, , run_scene<Chipmunk>)->Name("one_ball/chipmunk");
BENCHMARK_CAPTURE(one_ball_in, , run_scene<Box2d>)->Name("one_ball/box2d");
BENCHMARK_CAPTURE(swarm_in, , 1000, run_scene<Ours>)->Name("swarm_1000/hopstone");
BENCHMARK_CAPTURE(swarm_in, , 1000, run_scene<Chipmunk>)->Name("swarm_1000/chipmunk");
BENCHMARK_CAPTURE(swarm_in, , 1000, run_scene<Box2d>)->Name("swarm_1000/box2d");
BENCHMARK_CAPTURE(swarm_in, , 10000, run_scene<Ours>)->Name("swarm_10000/hopstone");
BENCHMARK_CAPTURE(swarm_in, , 10000, run_scene<Chipmunk>)->Name("swarm_10000/chipmunk");
BENCHMARK_CAPTURE(swarm_in, , 10000, run_scene<Box2d>)->Name("swarm_10000/box2d");

} // namespace
} // namespace hopstone::bench
