#include "game/shell/warm_up.hpp"

#include "engine/draw/backdrop_tiles.hpp"
#include "engine/draw/sorted_shapes.hpp"
#include "game/features/adventure/adventure.hpp"
#include "game/shell/game.hpp"
#include "game/shell/host_common.hpp"
#include "game/sim/rulesets/seeds.hpp"
#include "game/sim/runs/autoplayer.hpp"
#include "game/sim/runs/endless_run.hpp"

namespace hopstone {
namespace {

constexpr std::uint64_t warm_up_seed = 3;
/// On that seed's course these land seven times, which earns the first rank, and then miss.
constexpr std::array<Millis, 8> warm_up_holds{645, 806, 554, 1017, 1349, 766, 384, 700};
/// Enough to meet most kinds of platform.
constexpr int simulated_jumps = 60;
/// As far as the platform after the Adventure's first gate.
constexpr int adventure_jumps = 16;
constexpr Vec2 warm_up_pixels{390, 844};
/// Few frames will do, since a function needs only one call.
constexpr Millis warm_up_frame_ms = 100;
constexpr Millis longest_jump_ms = 2500;

/// A machine with no devices and no network.
class SilentHost final : public Host {
public:
    void quit() override {}
    void log(std::string_view event, const LogFields& fields) override { log_line(event, fields); }
    void report_error(std::string_view /*text*/) override {}
    std::uint64_t random_seed() override { return warm_up_seed; }
    std::vector<std::string> languages() override { return {}; }
    bool can_bind(const std::string& /*button*/) override { return true; }
    std::string key_at(const std::string& position) override { return position; }
    std::string paste() override { return {}; }
    void set_clipboard(const std::string& /*text*/, const Confirmation& confirm) override { confirm(false); }
    std::string draw_picture(Vec2 /*pixels*/, const std::function<void(DrawList&)>& /*paint*/) override { return {}; }
    void rumble(double /*strength*/, Millis /*duration*/) override {}
    void speak(const std::string& /*text*/, const std::string& /*language*/) override {}
    void stop_speaking() override {}
    bool is_speaking() override { return false; }
    void fetch(engine::HttpRequest /*request*/, engine::ReplyHandler take_reply) override { take_reply({}); }
};

class BlankGlyphs final : public engine::Glyphs {
public:
    double advance(char32_t /*character*/, engine::Weight /*weight*/) override { return 0.5; }
    engine::Glyph picture(char32_t /*character*/, engine::Weight /*weight*/, int /*pixel_size*/) override {
        return {.box = {{0, 0}, {1, 1}}, .in_atlas = {{0, 0}, {1, 1}}};
    }
};

/// Does all that a shell does in a frame, short of the graphics card and the speaker.
class UnseenGame {
public:
    UnseenGame(const Folders& folders, const Clock& clock)
        : game_(host_, clock, folders, engine::Executor::Threading::slices) {
        list_.glyphs = &glyphs_;
        game_.set_display(warm_up_pixels, glyphs_);
        game_.set_surface({.has_touch = true});
    }

    void open(const Route& route) {
        game_.go(route);
        while (game_.loading()) {
            frame();
        }
    }

    void play(std::span<const Millis> holds) {
        run_for(longest_jump_ms / 2);
        for (const Millis hold : holds) {
            touch(InputEvent::Type::press);
            run_for(hold);
            touch(InputEvent::Type::release);
            run_for(longest_jump_ms);
        }
    }

private:
    void run_for(Millis duration) {
        for (Millis left = duration; left > 0; left -= warm_up_frame_ms) {
            now_ += std::min(left, warm_up_frame_ms);
            frame();
        }
    }

    void touch(InputEvent::Type type) {
        game_.handle({.type = type,
                      .device = Device::touch,
                      .name = std::string(engine::pointer_button),
                      .time = now_,
                      .value = warm_up_pixels / 2.0});
    }

    void frame() {
        game_.executor().finish_all();
        game_.update(static_cast<double>(now_));
        game_.mixer().render(samples_);
        if (game_.needs_drawing()) {
            list_.begin(warm_up_pixels);
            game_.draw(list_);
            tiles_.cut(list_.backdrop);
            shapes_.sort(list_.vertices, warm_up_pixels);
            game_.note_shown();
        }
    }

    SilentHost host_;
    BlankGlyphs glyphs_;
    Game game_;
    DrawList list_;
    engine::BackdropTiles tiles_;
    engine::SortedShapes shapes_;
    std::array<float, 1024> samples_{};
    Millis now_ = 0;
};

/// The holds of a simulated player, on the course that a new run by those rules gets.
std::vector<Millis> simulate(const Ruleset& rules, int jumps) {
    const std::uint64_t seed = new_seed(rules, warm_up_seed);
    EndlessRun run(rules, rules.course(seed));
    Autoplayer player(seed);
    std::vector<Millis> holds;
    while (std::ssize(holds) < jumps && !run.over()) {
        const Jump jump = player.choose(run.world()).jump;
        run.play(jump);
        holds.push_back(jump.hold);
    }
    return holds;
}

} // namespace

void warm_up_title(const Folders& folders, const Clock& clock) {
    // The page reads its assets first, so the worker begins with what the page needs next.
    Store(folders.data, clock).unfinished();
    UnseenGame(folders, clock).open(route::Title{});
}

void warm_up_run(const Folders& folders, const Clock& clock) {
    UnseenGame game(folders, clock);
    game.open(route::Title{});
    game.play(warm_up_holds);
    simulate(Setup{}.ruleset(), simulated_jumps);

    Setup adventure = adventure_setup(1, 0);
    adventure.seed = new_seed(adventure.ruleset(), warm_up_seed);
    game.open(route::Play{adventure});
    game.play(simulate(adventure.ruleset(), adventure_jumps));
}

} // namespace hopstone
