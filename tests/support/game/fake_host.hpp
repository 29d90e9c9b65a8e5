#pragma once

#include "engine/core/overloaded.hpp"
#include "game/ui/host.hpp"

#include <functional>
#include <future>
#include <map>
#include <mutex>

namespace hopstone::testing {

/// A page that only remembers what it was asked to do.
class FakePage final : public Browser {
public:
    std::string address() override { return "https://example.org/hop/"; }
    void ask_for_paste() override {}
    bool can_fill_screen() override { return true; }
    void pick_file() override { ++picks; }
    void deliver_file(const std::string& path, const std::function<void(Delivery)>& then) override {
        downloaded = path;
        then(delivery);
    }

    void share(const std::string& text, const std::string& picture, const std::function<void(Shared)>& then) override {
        shared_text = text;
        shared_picture = picture;
        then(sharing);
    }

    void vibrate(Millis duration) override { vibrations.push_back(duration); }
    void tell_screen_reader(const std::string& text) override { live_region.push_back(text); }

    std::vector<std::string> live_region;
    std::string shared_text;
    std::string shared_picture;
    Shared sharing = Shared::by_sheet;
    std::vector<Millis> vibrations;
    int picks = 0;
    std::string downloaded;
    Delivery delivery = Delivery::download_begun;
};

/// A machine that only remembers what it was asked to do.
class FakeHost final : public Host {
public:
    using Fields = std::map<std::string, std::string, std::less<>>;

    Browser* browser() override { return page; }
    void quit() override { ++quits; }
    void report_error(std::string_view text) override { complaints.emplace_back(text); }
    std::uint64_t random_seed() override { return next_seed++; }
    std::vector<std::string> languages() override { return locale; }
    bool can_bind(const std::string& button) override { return button != "nosuchkey"; }
    std::string key_at(const std::string& position) override {
        return layout.contains(position) ? layout[position] : position;
    }
    std::string paste() override { return clipboard; }
    void set_clipboard(const std::string& text, const Confirmation& confirm) override {
        if (can_copy) {
            clipboard = text;
        }
        confirm(can_copy);
    }
    void when_stored(const Confirmation& confirm) override { confirm(can_store); }
    std::string draw_picture(Vec2 pixels, const std::function<void(DrawList&)>& paint) override {
        return camera(pixels, paint);
    }

    void rumble(double strength, Millis /*duration*/) override { rumbles.push_back(strength); }

    /// Its voice takes 60 ms for a byte.
    void speak(const std::string& text, const std::string& /*language*/) override {
        spoken.push_back(text);
        speech_left_ms += 60.0 * static_cast<double>(text.size());
    }
    void stop_speaking() override { speech_left_ms = 0; }
    bool is_speaking() override { return speech_left_ms > 0; }

    void log(std::string_view event, const LogFields& fields) override {
        const auto ids_of = [](const std::vector<LoggedWidget>* widgets) {
            std::string ids = " ";
            for (const LoggedWidget& widget : *widgets) {
                ids += widget.id + ' ';
            }
            return ids;
        };
        Fields line;
        for (const auto& [key, value] : fields) {
            line[std::string(key)] =
                std::visit(engine::Overloaded{[](std::string_view text) { return std::string(text); }, ids_of,
                                              [](auto number) { return std::to_string(number); }},
                           value);
        }
        const std::scoped_lock lock(mutex_);
        Tally& tally = events_[std::string(event)];
        tally = {tally.count + 1, std::move(line)};
    }

    int count(const std::string& event) {
        const std::scoped_lock lock(mutex_);
        return events_[event].count;
    }

    /// A field of the latest such event, as text. Widgets are their ids, with a space before and after each.
    std::string last(const std::string& event, const std::string& field) {
        const std::scoped_lock lock(mutex_);
        return events_[event].last[field];
    }

    void fetch(engine::HttpRequest request, engine::ReplyHandler take_reply) override {
        requests.push_back(request);
        waiting_.emplace_back(network(std::move(request)), std::move(take_reply));
    }

    /// Gives the game the replies that `network` has ready.
    void deliver_replies() {
        for (auto& [reply, take_reply] : waiting_) {
            if (reply.valid() && reply.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
                take_reply(std::exchange(reply, {}).get());
            }
        }
    }

    /// A session gives it one that draws into a list.
    std::function<std::string(Vec2, const std::function<void(DrawList&)>&)> camera;
    /// By default, nothing ever answers.
    std::function<std::shared_future<engine::HttpReply>(engine::HttpRequest)> network = [](const engine::HttpRequest&) {
        return std::shared_future<engine::HttpReply>();
    };
    std::vector<engine::HttpRequest> requests;
    Browser* page = nullptr;
    int quits = 0;
    std::uint64_t next_seed = 7;
    std::vector<std::string> locale;
    std::vector<std::string> complaints;
    std::vector<double> rumbles;
    std::vector<std::string> spoken;
    double speech_left_ms = 0;
    /// The keys that are not where a US keyboard has them, by position.
    std::map<std::string, std::string> layout;
    std::string clipboard;
    bool can_copy = true;
    bool can_store = true;

private:
    struct Tally {
        int count = 0;
        Fields last;
    };
    std::vector<std::pair<std::shared_future<engine::HttpReply>, engine::ReplyHandler>> waiting_;
    std::mutex mutex_;
    std::map<std::string, Tally> events_;
};

} // namespace hopstone::testing
