#pragma once

#include "tests/support/desktop/live_game.hpp"

#include <gmock/gmock.h>

namespace hopstone::testing {

// On seed 7 a first hold of 491 to 908 ms lands, which leaves room for a busy machine.
class RealWindow : public ::testing::Test {
protected:
    void start(const Strings& arguments, const Strings& environment = {}) {
        game.emplace(desktop, data.path(), arguments, environment);
        game->next("ready");
    }

    /// At the middle of its window, from wherever the jumps so far have really left the ball.
    void land(std::uint64_t seed, const std::string& button = "mouse_left") {
        desktop.hold(button, simulate(seed, jumps_in(*game), 1)["jumps"].back()["hold_ms"]);
        game->next("land");
    }

    /// Hops to the edge and over it.
    Json fall() {
        for (const std::size_t misses = game->all("miss").size(); game->all("miss").size() == misses;) {
            const std::size_t ends = game->all("land").size() + misses;
            desktop.hold("mouse_left", 100);
            await("the hop to end", [&] { return game->all("land").size() + game->all("miss").size() > ends; });
        }
        return game->next("over");
    }

    /// Clicks a control, once the screen has been open long enough to take a press.
    void use(const std::string& id) {
        sleep_ms(600);
        const Json screen = game->all("screen").back();
        for (const Json& control : screen["controls"]) {
            if (control["id"] == id) {
                const std::array<int, 4> box = control["box"];
                desktop.point_at(box[0] + box[2] / 2, box[1] + box[3] / 2);
                desktop.tap("mouse_left");
                return;
            }
        }
        FAIL() << "there is no control " << id;
    }

    /// The modes whose tables are not empty.
    [[nodiscard]] Strings tables_in_use() const {
        Strings modes{"endless", "daily", "assisted", "dodge", "assisted_dodge", "courses", "practice"};
        std::erase_if(modes, [this](const std::string& mode) { return table(mode).empty(); });
        return modes;
    }

    [[nodiscard]] Json table(const std::string& mode) const {
        return Json::parse(run_hopstone({"scores", "--json", "--mode", mode, "--data-dir", data.path()}).out);
    }

    Scratch data;
    XDesktop desktop;
    std::optional<LiveGame> game;
};

} // namespace hopstone::testing
