#pragma once

#include "game/screens/kit/host.hpp"

#include <emscripten/val.h>
#include <list>

namespace hopstone {

/// The browser, through the object that the page's script hands over. See ports/web/page/host.js.
class PageHost final : public Host, public Browser {
public:
    explicit PageHost(emscripten::val script) : script_(std::move(script)) {}

    Browser* browser() override { return this; }
    /// Nothing offers it.
    void quit() override {}
    void log(std::string_view event, const LogFields& fields) override;
    void complain(std::string_view text) override { log("notice", {{"text", text}}); }
    std::uint64_t random_seed() override;
    std::vector<std::string> languages() override;
    bool can_bind(const std::string& button) override { return script_.call<bool>("canBind", button); }
    std::string key_at(const std::string& position) override { return script_.call<std::string>("keyAt", position); }
    std::string paste() override { return script_.call<std::string>("pasted"); }
    void copy(const std::string& text) override { script_.call<void>("copy", text); }
    void accept_text(bool accept) override { script_.call<void>("acceptText", accept); }
    void rumble(double strength, Millis duration) override;
    std::shared_future<engine::HttpReply> fetch(engine::HttpRequest request) override;
    /// Call each frame.
    void take_replies();

    std::string address() override { return script_.call<std::string>("address"); }
    void ask_for_paste() override { script_.call<void>("askForPaste"); }
    void pick_file() override { script_.call<void>("pickFile"); }
    void download(const std::string& path) override { script_.call<void>("download", path); }

private:
    struct Transfer {
        /// The script fills it in.
        emscripten::val progress;
        std::promise<engine::HttpReply> reply{};
    };

    emscripten::val script_;
    std::list<Transfer> transfers_;
};

} // namespace hopstone
