// Saves pictures of the real game, played by a simulated player and drawn by the real renderer.
//   hopstone_film run FOLDER SEED FIRST LAST           25 frames a second, between those platforms
//   hopstone_film rests FOLDER SEED FIRST LAST         one on each of those platforms
//   hopstone_film screens FOLDER LANGUAGE WxH SCALE    every screen, to look over
//   hopstone_film sound FOLDER SEED FIRST LAST         what is heard between those platforms, as raw stereo floats
//   hopstone_film lands FOLDER                         a picture of each land
//   hopstone_film preview FOLDER                       the picture for links to the page
//   hopstone_film tunes FOLDER                         two minutes of each tune, likewise, and its piano roll

#include "engine/data/file.hpp"
#include "engine/work/executor.hpp"
#include "game/shell/commands/arguments.hpp"
#include "game/view/art/style/page.hpp"
#include "game/view/scene/world_view.hpp"
#include "tests/support/desktop/offscreen.hpp"
#include "tests/support/game/tour.hpp"
#include "tests/support/listening.hpp"
#include "tests/support/runs.hpp"

#include <set>

namespace {

using namespace hopstone;
using namespace hopstone::testing;

class GameRecorder {
public:
    GameRecorder(std::string folder, const std::string& language, Vec2 pixels)
        : folder_(std::move(folder)), screen_(pixels), session(data_.path(), {language}) {
        session.pixels = pixels;
        session.frame_time = [] { return 40; };
    }

    void save(const std::string& name) {
        engine::save_png(screen_.picture([this](DrawList& list) { session.game.draw(list); }),
                         fmt::format("{}/{:04}-{}.png", folder_, saved_++, name));
    }

private:
    std::string folder_;
    int saved_ = 0;
    Scratch data_;
    Offscreen screen_;

public:
    Session session;
};

void film_run(const std::string& folder, std::uint64_t seed, int first, int last) {
    GameRecorder recorder(folder, "en", {800, 450});
    recorder.session.game.go(route::Play{{.seed = seed}});
    recorder.session.settle();
    for (Pilot pilot(recorder.session, seed); pilot.run.world().platform() < last; pilot.land(1)) {
        if (pilot.run.world().platform() >= first) {
            recorder.session.watcher = [&] { recorder.save("frame"); };
        }
    }
}

void film_rests(const std::string& folder, std::uint64_t seed, int first, int last) {
    GameRecorder recorder(folder, "en", {1280, 720});
    recorder.session.game.go(route::Play{{.seed = seed}});
    recorder.session.settle();
    for (Pilot pilot(recorder.session, seed); pilot.run.world().platform() < last; pilot.land(1)) {
        if (pilot.run.world().platform() >= first) {
            recorder.session.run_for(150);
            recorder.save(std::to_string(pilot.run.world().platform()));
        }
    }
}

/// The first rest that is well into each land, with pillars ahead and no streak to colour the sky.
void film_lands(const std::string& folder) {
    constexpr Vec2 pixels{960, 540};
    const Looks looks{Lands(ASSETS_DIR "/lands.toml"), Words(ASSETS_DIR "/languages", "en")};
    Offscreen screen(pixels);
    std::set<LandId> wanted{LandId::dawn, LandId::bamboo,  LandId::glacier,
                            LandId::dusk, LandId::lantern, LandId::orrery};
    for (std::uint64_t number = 1; number <= 20 && !wanted.empty(); ++number) {
        for (EndlessRun run = run_on(journey_seed(number));
             run.world().platform() < platforms_each_round && !run.over(); run.play(any_landing(run.world()))) {
            const World& world = run.world();
            const Piece* here = platform_piece(world, world.platform());
            const Piece* next = platform_piece(world, world.platform() + 1);
            const Piece* earlier = platform_piece(world, world.platform() - 2);
            const bool is_inland = earlier != nullptr && earlier->land == here->land && here->land == next->land;
            const bool is_typical =
                is_inland && ((is_pillar(*here) && is_pillar(*next)) || here->land == LandId::orrery);
            if (!is_typical || world.score().streak > 0 || wanted.erase(here->shown_land()) == 0) {
                continue;
            }
            // Once the ring for a quick jump has closed.
            World rested = world;
            for (Events events; rested.tick < world.tick + engine::steps_per_second / 2;) {
                step(rested, {}, events);
            }
            WorldView stage(looks, endless_framing(), rested);
            stage.advance({rested}, 20, pixels);
            const auto paint = [&](DrawList& list) {
                stage.draw(list, {rested}, 1);
                write_on_sky(page_of(list, looks), looks.words.in("land", name_of(stage.land().id)), {44, 66},
                             {.size = 48, .weight = Weight::bold}, stage.land());
            };
            engine::save_png(screen.picture(paint),
                             fmt::format("{}/land-{}.png", folder, static_cast<int>(stage.land().id)));
        }
    }
}

/// A long jump in Dawn Terraces, with its arc, under the game's name.
void film_preview(const std::string& folder) {
    constexpr Vec2 pixels{1200, 630};
    const Looks looks{Lands(ASSETS_DIR "/lands.toml"), Words(ASSETS_DIR "/languages", "en")};
    EndlessRun run = run_on(journey_seed(7));
    Autoplayer player(1);
    while (run.world().platform() < 2 || player.choose(run.world()).jump.hold < 780) {
        run.play(player.choose(run.world()).jump);
    }
    World world = run.world();
    world.score().streak = 0;
    const Jump jump = player.choose(world).jump;
    WorldView view(looks, endless_framing(), world);
    view.advance({world}, 20, pixels);
    for (Events events; world.phase() == Phase::ready || world.ball().velocity.y > -9; events.clear()) {
        step(world, command_for(world, jump), events);
        view.note(world, events);
    }
    // The dust of the launch settles, and the camera leaves the right of the picture to the name.
    for (int second = 0; second < 3; ++second) {
        view.advance({world}, 1, pixels);
    }
    const auto paint = [&](DrawList& list) {
        view.draw(list, {.world = world, .shows_extras = false}, 1);
        const Page page = page_of(list, looks);
        const double foot = write_on_sky(page, looks.words["title.name"], {page.size.x - 48, 24},
                                         {.size = 112, .weight = Weight::bold, .align = Align::right}, view.land());
        write_on_sky(page, looks.words["prompt.hold_mouse"], {page.size.x - 48, foot - 8},
                     {.size = 34, .weight = Weight::bold, .align = Align::right}, view.land());
    };
    engine::write_file(folder + "/preview.jpg", engine::jpeg_of(Offscreen(pixels).picture(paint)));
}

void save_sound(const Recording& sound, const std::string& path) {
    engine::write_file(path,
                       {reinterpret_cast<const char*>(sound.samples.data()), sound.samples.size() * sizeof(float)});
}

void record_run(const std::string& folder, std::uint64_t seed, int first, int last) {
    GameRecorder recorder(folder, "en", {320, 240});
    recorder.session.game.go(route::Play{{.seed = seed}});
    recorder.session.settle();
    Recording sound;
    recorder.session.watcher = [&] { sound.take(recorder.session.game.mixer(), 0.04); };
    for (Pilot pilot(recorder.session, seed); pilot.run.world().platform() < last; pilot.land(1)) {
        if (pilot.run.world().platform() == first) {
            sound = {};
        }
    }
    save_sound(sound, folder + "/run.f32");
}

/// Four phrases to a row, with the melody in white.
void draw_piano_roll(DrawList& list, const Tune& tune) {
    constexpr std::size_t across = 4;
    list.backdrop.sky.fill(palette::plum);
    const Vec2 cell = list.size() / Vec2{across, (tune.form.size() + across - 1) / across};
    for (std::size_t phrase = 0; phrase < tune.form.size(); ++phrase) {
        const int steps = tune.phrases.at(tune.form[phrase]).melody.steps;
        const Pen pen = Pen(list)
                            .at(cell * Vec2{phrase % across, phrase / across + 1})
                            .scaled({(cell.x - 10) / steps, -cell.y / 70});
        for (int step = 0; step < steps; ++step) {
            tune.each_note({phrase, step}, [&](const Part& part, const engine::Note& note) {
                const auto number = static_cast<double>(&part - tune.parts.data());
                const bool is_drum = part.role == Part::Role::drum;
                const Vec2 at{step, is_drum ? number : 39 + 12 * std::log2(note.pitch / 440)};
                const Colour colour{scatter(number, 0, 0.3, 0.9), scatter(number, 1, 0.3, 0.9),
                                    scatter(number, 2, 0.3, 0.9)};
                pen.box(Bounds::from_corner(at, {std::max(note.hold / tune.step_seconds, 0.7), 1}),
                        part.name == "melody" ? engine::white : colour);
            });
        }
    }
}

void record_tunes(const std::string& folder) {
    const Tunes tunes = engine::run_to_end(TuneReader(ASSETS_DIR "/tunes"));
    Offscreen screen({1280, 720});
    for (std::size_t id = 0; id < land_names.size(); ++id) {
        const auto land = static_cast<LandId>(id);
        const std::string stem = fmt::format("{}/{}", folder, name_of(land));
        engine::save_png(screen.picture([&](DrawList& list) { draw_piano_roll(list, tunes.of(land)); }),
                         stem + "-roll.png");
        engine::Mixer mixer;
        mixer.set_volume(engine::Bus::music, Settings{}.music / 100.0);
        Music music(mixer, tunes);
        Recording sound;
        while (sound.duration() < 120) {
            // A layer joins every ten seconds.
            music.play({land, static_cast<int>(sound.duration() / 10)});
            sound.take(mixer, 0.02);
        }
        save_sound(sound, stem + ".f32");
    }
}

void film_screens(const std::string& folder, const std::string& language, Vec2 pixels, int scale) {
    GameRecorder recorder(folder, language, pixels);
    recorder.session.game.preferences().change([=](Settings& settings) { settings.interface_scale = scale; });
    tour_screens(recorder.session, [&](const std::string& name) { recorder.save(name); });
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv, argv + argc);
    if (words.size() == 3 && words[1] == "tunes") {
        record_tunes(words[2]);
    } else if (words.size() == 3 && words[1] == "lands") {
        film_lands(words[2]);
    } else if (words.size() == 3 && words[1] == "preview") {
        film_preview(words[2]);
    } else if (words.size() != 6) {
        throw std::invalid_argument(
            "usage: hopstone_film run|rests|sound FOLDER SEED FIRST LAST | screens FOLDER LANGUAGE WxH SCALE | lands|preview|tunes FOLDER");
    } else if (words[1] == "sound") {
        record_run(words[2], read_seed("SEED", words[3]), std::stoi(words[4]), std::stoi(words[5]));
    } else if (words[1] == "run") {
        film_run(words[2], read_seed("SEED", words[3]), std::stoi(words[4]), std::stoi(words[5]));
    } else if (words[1] == "rests") {
        film_rests(words[2], read_seed("SEED", words[3]), std::stoi(words[4]), std::stoi(words[5]));
    } else {
        film_screens(words[2], words[3], read_size("WxH", words[4]), std::stoi(words[5]));
    }
} catch (const std::exception& error) {
    std::fputs((std::string(error.what()) + '\n').c_str(), stderr);
    return 2;
}
