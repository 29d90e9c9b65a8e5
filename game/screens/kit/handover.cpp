#include "game/screens/kit/handover.hpp"

#include "game/sharing/link.hpp"

#include <filesystem>

namespace hopstone {

void copy_code(Host& host, const Settings& settings, const std::string& code) {
    Browser* browser = host.browser();
    host.copy(link_to(browser != nullptr ? browser->address() : settings.site, code));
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
        browser->download(path);
        notices.add(words.say("notice.downloaded", std::filesystem::path(path).filename().string()));
    } else {
        notices.add(words.say("notice.saved", path));
    }
}

} // namespace hopstone
