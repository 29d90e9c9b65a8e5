#include "game/shell/commands/commands.hpp"
#include "game/sim/course/course_file.hpp"
#include "game/sim/rules/systems.hpp"

#include <fmt/format.h>

namespace hopstone {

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
