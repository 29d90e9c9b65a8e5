#include "game/shell/web/web_host.hpp"

#include "game/shell/host_common.hpp"

#include <map>
#include <utility>

namespace hopstone {

using emscripten::val;

void WebHost::log(std::string_view event, const LogFields& fields) {
    script_.call<void>("log", std::string(event), log_line(event, fields));
}

std::uint64_t WebHost::random_seed() {
    return seed_by_chance();
}

std::vector<std::string> WebHost::languages() {
    return emscripten::vecFromJSArray<std::string>(script_.call<val>("languages"));
}

std::string WebHost::draw_picture(engine::Vec2 pixels, const std::function<void(engine::DrawList&)>& paint) {
    return renderer_ != nullptr ? engine::jpeg_of(renderer_->draw_aside(pixels, paint)) : "";
}

void WebHost::rumble(double strength, Millis duration) {
    script_.call<void>("rumble", strength, static_cast<double>(duration));
}

void WebHost::fetch(engine::HttpRequest request, engine::ReplyHandler take_reply) {
    await(script_.call<val>("fetch", request.method, request.url, request.token, request.body, engine::longest_reply,
                            engine::reply_timeout_s),
          [take_reply = std::move(take_reply)](const val& reply) {
              take_reply({reply["status"].as<int>(), reply["body"].as<std::string>(), reply["retryAfter"].as<int>()});
          });
}

void WebHost::set_clipboard(const std::string& text, const Confirmation& confirm) {
    await_confirmation("page_copied", script_.call<val>("copy", text), confirm);
}

void WebHost::deliver_file(const std::string& path, const std::function<void(Delivery)>& then) {
    await(script_.call<val>("deliverFile", path), [this, then](const val& answer) {
        const auto name = answer.as<std::string>();
        log("page_delivered", {{"how", name}});
        if (name == "shared") {
            then(Delivery::shared);
        } else {
            then(name == "download_begun" ? Delivery::download_begun : Delivery::none);
        }
    });
}

void WebHost::share(const std::string& text, const std::string& picture, const std::function<void(Shared)>& then) {
    const val bytes(
        emscripten::typed_memory_view(picture.size(), reinterpret_cast<const std::uint8_t*>(picture.data())));
    await(script_.call<val>("share", text, bytes), [this, then](const val& answer) {
        static const std::map<std::string, Shared> ways{{"by_sheet", Shared::by_sheet},
                                                        {"called_off", Shared::called_off},
                                                        {"copied", Shared::copied},
                                                        {"not_copied", Shared::not_copied}};
        const auto name = answer.as<std::string>();
        log("page_shared", {{"how", name}});
        const Shared how = ways.at(name);
        if (how == Shared::copied || how == Shared::not_copied) {
            log("page_copied", {{"done", how == Shared::copied}});
        }
        then(how);
    });
}

void WebHost::work_out_medals(std::uint64_t seed, const std::function<void(std::vector<int>)>& then) {
    await(script_.call<val>("workOutMedals", std::to_string(seed)), [this, then](const val& scores) {
        log("page_medals", {{"done", scores["length"].as<int>() > 0}});
        then(emscripten::vecFromJSArray<int>(scores));
    });
}

void WebHost::await(val progress, TakeAnswer take) {
    requests_.push_back({std::move(progress), std::move(take)});
}

void WebHost::await_confirmation(std::string_view event, val progress, const Confirmation& confirm) {
    await(std::move(progress), [this, event, confirm](const val& answer) {
        log(event, {{"done", answer.as<bool>()}});
        confirm(answer.as<bool>());
    });
}

void WebHost::update(engine::Executor& executor) {
    // The script is asked to store the folder once the jobs that are queued now have written to it.
    for (const Confirmation& confirm : std::exchange(new_saves_, {})) {
        const auto store = [this, confirm] { await_confirmation("page_stored", script_.call<val>("store"), confirm); };
        const auto files_lane = executor.run(engine::Lane::files, [] {});
        saves_.add(executor.run(engine::Lane::saving, [] {}).then([this, files_lane, store] {
            saves_.add(files_lane.then(store));
        }));
    }
    // An answer may lead to another request.
    for (Request& request : std::exchange(requests_, {})) {
        const val answer = request.progress["answer"];
        if (answer.isUndefined()) {
            requests_.push_back(std::move(request));
        } else {
            request.take(answer);
        }
    }
}

} // namespace hopstone
