#pragma once

#include "engine/gl/renderer.hpp"
#include "engine/work/executor.hpp"
#include "game/ui/host.hpp"

#include <emscripten/val.h>
#include <list>

namespace hopstone {

/// The browser, through the object that the page's script hands over. See game/shell/web/page/host.js.
class WebHost final : public Host, public Browser {
public:
    explicit WebHost(emscripten::val script) : script_(std::move(script)) {}

    Browser* browser() override { return this; }
    /// No screen offers Quit in a browser.
    void quit() override {}
    void log(std::string_view event, const LogFields& fields) override;
    void report_error(std::string_view text) override { log("notice", {{"text", text}}); }
    std::uint64_t random_seed() override;
    std::vector<std::string> languages() override;
    bool can_bind(const std::string& button) override { return script_.call<bool>("canBind", button); }
    std::string key_at(const std::string& position) override { return script_.call<std::string>("keyAt", position); }
    std::string paste() override { return script_.call<std::string>("pasted"); }
    void set_clipboard(const std::string& text, const Confirmation& confirm) override;
    void when_stored(const Confirmation& confirm) override { new_saves_.push_back(confirm); }
    std::string draw_picture(engine::Vec2 pixels, const std::function<void(engine::DrawList&)>& paint) override;
    void rumble(double strength, Millis duration) override;
    void speak(const std::string& text, const std::string& language) override {
        script_.call<void>("speak", text, language);
    }
    void stop_speaking() override { script_.call<void>("stopSpeaking"); }
    bool is_speaking() override { return script_.call<bool>("isSpeaking"); }
    void fetch(engine::HttpRequest request, engine::ReplyHandler take_reply) override;
    void use_renderer(engine::Renderer* renderer) { renderer_ = renderer; }
    /// Passes on the script's answers. Call each frame.
    void update(engine::Executor& executor);

    std::string address() override { return script_.call<std::string>("address"); }
    std::string link_address() override { return script_.call<bool>("isFramed") ? "" : address(); }
    void ask_for_paste() override { script_.call<void>("askForPaste"); }
    bool can_fill_screen() override { return script_.call<bool>("canFillScreen"); }
    void pick_file() override { script_.call<void>("pickFile"); }
    void deliver_file(const std::string& path, const std::function<void(Delivery)>& then) override;
    void share(const std::string& text, const std::string& picture, const std::function<void(Shared)>& then) override;
    void work_out_medals(std::uint64_t seed, const std::function<void(std::vector<int>)>& then) override;
    void vibrate(Millis duration) override { script_.call<void>("vibrate", static_cast<double>(duration)); }
    void tell_screen_reader(const std::string& text) override { script_.call<void>("tellScreenReader", text); }

private:
    using TakeAnswer = std::function<void(const emscripten::val&)>;

    struct Request {
        /// The script sets `answer` on this object when it is done.
        emscripten::val progress;
        TakeAnswer take;
    };

    void await(emscripten::val progress, TakeAnswer take);
    /// The answer is logged as `event`, which must be a literal.
    void await_confirmation(std::string_view event, emscripten::val progress, const Confirmation& confirm);

    emscripten::val script_;
    engine::Renderer* renderer_ = nullptr;
    std::list<Request> requests_;
    std::vector<Confirmation> new_saves_;
    engine::CallbackSet saves_;
};

} // namespace hopstone
