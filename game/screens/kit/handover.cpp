#include "game/screens/kit/handover.hpp"

#include "game/sim/sharing/link.hpp"

#include <filesystem>

namespace hopstone {
namespace {

Confirmation notice_of_either(Notices& notices, std::string_view success, std::string_view failure) {
    return [&notices, success = std::string(success), failure = std::string(failure)](bool has_happened) {
        notices.add(has_happened ? success : failure);
    };
}

std::string_view key_of(Browser::Delivery delivery) {
    switch (delivery) {
    case Browser::Delivery::shared: return "notice.file_shared";
    case Browser::Delivery::download_begun: return "notice.download_begun";
    case Browser::Delivery::none: break;
    }
    return "notice.file_not_delivered";
}

} // namespace

std::string link_to_code(Host& host, const Settings& settings, const std::string& code) {
    Browser* browser = host.browser();
    return link_to(browser != nullptr ? browser->address() : settings.site, code);
}

void copy_text(const std::string& text, std::string_view success, Host& host, Notices& notices, const Words& words) {
    host.set_clipboard(text, notice_of_either(notices, success, words["notice.not_copied"]));
}

void tell_when_stored(std::string_view success, Host& host, Notices& notices, const Words& words) {
    host.when_stored(notice_of_either(notices, success, words["notice.not_stored"]));
}

void paste_into(Host& host, const std::function<void(const std::string&)>& take) {
    if (Browser* browser = host.browser()) {
        browser->ask_for_paste();
    } else {
        take(host.paste());
    }
}

void hand_over_file(const std::string& path, Host& host, Notices& notices, const Words& words) {
    if (Browser* browser = host.browser()) {
        const std::string name = std::filesystem::path(path).filename().string();
        browser->deliver_file(path, [&notices, &words, name](Browser::Delivery delivery) {
            notices.add(words.say(key_of(delivery), name));
        });
    } else {
        notices.add(words.say("notice.saved", path));
    }
}

} // namespace hopstone
