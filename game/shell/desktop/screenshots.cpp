#include "game/shell/desktop/screenshots.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace hopstone {

void Screenshots::want() {
    wanted_ = !saving_.is_waiting();
    game_.redraw();
}

void Screenshots::take_if_wanted(const engine::Renderer& renderer) {
    if (!wanted_) {
        return;
    }
    wanted_ = false;
    const auto save = [image = renderer.capture(), folder = game_.folders().screenshots()] {
        std::filesystem::create_directories(folder);
        std::string path;
        for (int number = 1; path.empty() || std::filesystem::exists(path); ++number) {
            path = fmt::format("{}/hopstone-{:03}.png", folder, number);
        }
        engine::save_png(image, path);
        return path;
    };
    const auto tell = [this](const std::string& path) { game_.notify(game_.words().say("notice.saved", path)); };
    saving_ = game_.executor().run(engine::Lane::files, save).then(tell, [this](const auto& error) {
        game_.notify(error.what());
    });
}

} // namespace hopstone
