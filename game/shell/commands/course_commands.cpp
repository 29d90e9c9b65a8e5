#include "game/shell/commands/commands.hpp"
#include "game/shell/desktop/terminal.hpp"
#include "game/sim/course/course_file.hpp"
#include "game/sim/course/route_finder.hpp"
#include "game/sim/rules/systems.hpp"

#include <chrono>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace hopstone {

int check_command(const std::string& path, Seconds time_limit) {
    using Clock = std::chrono::steady_clock;
    const auto began = Clock::now();
    const Course course = load_course(path);
    const auto say = [&](std::string_view text) { tell(path, text); };

    Seconds reported = 0;
    const RouteResult route = find_route(course, [&](int strokes, std::size_t places) {
        const Seconds spent = std::chrono::duration<Seconds>(Clock::now() - began).count();
        if (spent >= reported + 1) {
            reported = spent;
            say(fmt::format("searching stroke {}, {} resting places so far, {:.0f} of at most {:g} s", strokes + 1,
                            places, spent, time_limit));
        }
        return spent < time_limit;
    });

    const bool solved = route.verdict == RouteResult::Verdict::solved;
    if (route.verdict == RouteResult::Verdict::gave_up) {
        say("gave up: the course is valid, but no route was found in the time and memory allowed (see --time-limit)");
    } else if (!solved) {
        say(has_goal(course) ? "no route reaches a goal" : "there is no piece of kind \"goal\"");
    }

    using Json = nlohmann::ordered_json;
    Json holds = Json::array();
    Json waits = Json::array();
    for (const Jump& jump : route.jumps) {
        holds.push_back(jump.hold);
        waits.push_back(jump.wait);
    }
    fmt::print("{}\n", Json{{"solvable", solved},
                            {"strokes", solved ? Json(route.jumps.size()) : Json()},
                            {"holds", holds},
                            {"waits", waits},
                            {"fair", route.fair},
                            {"par", course.par ? Json(*course.par) : Json()},
                            {"gave_up", route.verdict == RouteResult::Verdict::gave_up}}
                           .dump());
    return solved ? exit_yes : exit_no;
}

int trace_command(const std::string& path, Seconds duration) {
    World world = world_of(load_course(path));
    const Tick steps = std::llround(duration * engine::steps_per_second);
    Events events;
    fmt::print("t,x,y,vx,vy\n");
    for (; world.tick <= steps; ++world.tick) {
        const Ball& ball = world.ball();
        fmt::print("{},{},{},{},{}\n", world.time(), ball.position.x, ball.position.y, ball.velocity.x,
                   ball.velocity.y);
        events.clear();
        move_balls(world, events);
    }
    return exit_yes;
}

} // namespace hopstone
