#include "game/shell/desktop/screenshots.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace hopstone {

void Screenshots::want() {
    wanted_ = !path_.valid();
    game_.refresh();
}

void Screenshots::take_if_wanted(const engine::Renderer& renderer) {
    if (!std::exchange(wanted_, false)) {
        return;
    }
    path_ =
        game_.executor().run(engine::Lane::files, [image = renderer.capture(), folder = game_.folders().screenshots()] {
            std::filesystem::create_directories(folder);
            std::string path;
            for (int number = 1; path.empty() || std::filesystem::exists(path); ++number) {
                path = fmt::format("{}/hopstone-{:03}.png", folder, number);
            }
            engine::save_png(image, path);
            return path;
        });
}

void Screenshots::tell_if_saved() {
    if (engine::is_ready(path_)) {
        try {
            game_.notify(game_.words().say("notice.saved", std::exchange(path_, {}).get()));
        } catch (const std::runtime_error& error) {
            game_.notify(error.what());
        }
    }
}

} // namespace hopstone
