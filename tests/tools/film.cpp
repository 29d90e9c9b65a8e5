// Saves pictures of the real game, played by a simulated player and drawn by the real renderer.
//   hopstone_film run FOLDER SEED FIRST LAST           25 frames a second, between those platforms
//   hopstone_film rests FOLDER SEED FIRST LAST         one on each of those platforms
//   hopstone_film screens FOLDER LANGUAGE WxH SCALE    every screen, to look over

#include "game/app/arguments.hpp"
#include "tests/support/offscreen.hpp"
#include "tests/support/tour.hpp"

namespace {

using namespace hopstone;
using namespace hopstone::testing;

class Studio {
public:
    Studio(std::string folder, const std::string& language, Vec2 pixels)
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
    Studio studio(folder, "en", {800, 450});
    studio.session.game.navigator().start({.seed = seed});
    studio.session.settle();
    for (Pilot pilot(studio.session, seed); pilot.run.world().platform() < last; pilot.land(1)) {
        if (pilot.run.world().platform() >= first) {
            studio.session.watcher = [&] { studio.save("frame"); };
        }
    }
}

void film_rests(const std::string& folder, std::uint64_t seed, int first, int last) {
    Studio studio(folder, "en", {1280, 720});
    studio.session.game.navigator().start({.seed = seed});
    studio.session.settle();
    for (Pilot pilot(studio.session, seed); pilot.run.world().platform() < last; pilot.land(1)) {
        if (pilot.run.world().platform() >= first) {
            studio.session.run_for(150);
            studio.save(std::to_string(pilot.run.world().platform()));
        }
    }
}

void film_screens(const std::string& folder, const std::string& language, Vec2 pixels, int scale) {
    Studio studio(folder, language, pixels);
    studio.session.game.preferences().change([=](Settings& settings) { settings.interface_scale = scale; });
    tour_screens(studio.session, [&](const std::string& name) { studio.save(name); });
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv, argv + argc);
    if (words.size() != 6) {
        throw std::invalid_argument(
            "usage: hopstone_film run|rests FOLDER SEED FIRST LAST | screens FOLDER LANGUAGE WxH SCALE");
    }
    if (words[1] == "run") {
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
