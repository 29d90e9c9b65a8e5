#include "tests/support/adventures.hpp"

#include "tests/support/referee.hpp"

#include <fmt/format.h>
#include <map>

namespace hopstone::testing {
namespace {

class RoadAuditor {
public:
    explicit RoadAuditor(const Road& road) : road_(road), run_(road.run()), player_(road.seed()) {}

    RoadAudit audit() && {
        while (!run_.over() && run_.world().score().jumps == run_.world().score().landings) {
            const World& world = run_.world();
            const Autoplayer::Choice choice = player_.choose(world);
            check_window(world, world.platform() + 1, choice.jump.wait, choice.window);
            if (long_shot_on_offer(world) != nullptr) {
                check_window(world, world.platform() + 2, 0, long_shot_window(world, 0));
            }
            check_charms(world);
            check_return(world);
            found_.longest_wait = std::max(found_.longest_wait, choice.jump.wait);
            run_.play(choice.jump);
        }
        require(run_.reached_goal(), "autoplay did not reach the summit");
        return std::move(found_);
    }

private:
    static Referee referee_of(const World& world, int target) {
        return Referee(world, target, Referee::Flight::coasting);
    }

    void require(bool holds, std::string_view fault) {
        if (!holds) {
            found_.faults.push_back(fmt::format("grade {}, road {}, from platform {}: {}", road_.grade, road_.number,
                                                run_.world().platform(), fault));
        }
    }

    void check_onward(const World& rested, std::string_view fault) {
        if (adventure_mode().goal(rested)) {
            return;
        }
        require(referee_of(rested, rested.platform() + 1).fair(timing_matters(rested)), fault);
        require(long_shot_on_offer(rested) == nullptr || referee_of(rested, rested.platform() + 2).fair(false), fault);
    }

    void check_window(const World& world, int target, Millis wait, const std::optional<Window>& window) {
        found_.narrowest_window = std::min(found_.narrowest_window, window ? window->length() : 0);
        Referee referee = referee_of(world, target);
        if (!window || window->length() < 100 || !referee.lands_throughout(wait, *window)) {
            require(false, "there is no window of 100 ms");
            return;
        }
        for (const Millis end : {window->first, window->last}) {
            const World& landed = referee.after({wait, end});
            check_onward(landed, "a jump onward from a window's end is unfair");
            check_charms(landed);
        }
    }

    void check_charms(const World& world) {
        const Piece* gate = gate_ahead(world);
        if (gate == nullptr) {
            return;
        }
        Referee referee = referee_of(world, gate->stretch);
        std::map<Charm, Millis> longest;
        std::map<Charm, Millis> unbroken;
        for (Millis hold = 0; hold <= full_charge; ++hold) {
            const World& after = referee.after({0, hold});
            const bool is_on_gate = after.phase() == Phase::ready && after.platform() == gate->stretch;
            for (const Charm charm : *gate->gate) {
                unbroken[charm] = is_on_gate && inventory_of(after)->charms.has(charm) ? unbroken[charm] + 1 : 0;
                longest[charm] = std::max(longest[charm], unbroken[charm] - 1);
            }
        }
        for (const Charm charm : *gate->gate) {
            found_.narrowest_charm = std::min(found_.narrowest_charm, longest[charm]);
            require(longest[charm] >= 250, "a charm's window is under 250 ms");
        }
    }

    void check_return(World world) {
        const std::optional<Jump> jump = missing_jump(world);
        if (!jump) {
            return;
        }
        world.registry.get<Inventory>(world.player).hearts = most_hearts;
        const int platform = world.platform();
        world = referee_of(world, platform + 1).after(*jump);
        for (Events events; is_returning(world);) {
            step(world, {}, events);
        }
        ++found_.returns;
        require(world.phase() == Phase::ready && world.platform() == platform, "the ball was not brought back");
        check_onward(world, "the jump after a return is unfair");
    }

    Road road_;
    EndlessRun run_;
    Autoplayer player_;
    RoadAudit found_;
};

} // namespace

std::vector<Piece> Road::pieces() const {
    std::vector<Piece> all;
    const StretchSource course = rules().course(seed());
    for (Stretch stretch = course(); !stretch.empty(); stretch = course()) {
        all.insert(all.end(), stretch.begin(), stretch.end());
    }
    return all;
}

Replay recorded_adventure(const Road& road, double error_percent, int most_jumps) {
    EndlessRun run = road.run();
    Autoplayer player(road.seed(), error_percent);
    Replay replay{.table = adventure_mode(road.camp).table.value(), .seed = road.seed()};
    record(replay, run);
    while (!run.over() && run.world().score().jumps < most_jumps) {
        run.play(player.choose(run.world()).jump);
        record(replay, run);
    }
    return replay;
}

std::optional<Jump> missing_jump(const World& world) {
    JumpSolver solver(world);
    for (Jump jump{0, 20}; jump.hold <= full_charge; jump.hold += 20) {
        if (solver.fly(jump).result == Result::missed) {
            return jump;
        }
    }
    return std::nullopt;
}

RoadAudit audit_road(const Road& road) {
    return RoadAuditor(road).audit();
}

} // namespace hopstone::testing
