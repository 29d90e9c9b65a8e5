#include "game/ui/handover.hpp"

#include <filesystem>

namespace hopstone {
namespace {

Confirmation notice_of_either(Ui& ui, std::string_view success, std::string_view failure) {
    return [&ui, success = std::string(success), failure = std::string(failure)](bool has_happened) {
        ui.notify(has_happened ? success : failure);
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

void copy_text(const std::string& text, std::string_view success, Host& host, Ui& ui) {
    host.set_clipboard(text, notice_of_either(ui, success, ui.words()["notice.not_copied"]));
}

void copy_quietly(const std::string& text, Host& host, Ui& ui) {
    host.set_clipboard(text, [&ui](bool is_copied) {
        if (!is_copied) {
            ui.notify(ui.words()["notice.not_copied"]);
        }
    });
}

void tell_when_stored(std::string_view success, Host& host, Ui& ui) {
    host.when_stored(notice_of_either(ui, success, ui.words()["notice.not_stored"]));
}

void paste_into(Host& host, const std::function<void(const std::string&)>& take) {
    if (Browser* browser = host.browser()) {
        browser->ask_for_paste();
    } else {
        take(host.paste());
    }
}

void hand_over_file(const std::string& path, Host& host, Ui& ui) {
    if (Browser* browser = host.browser()) {
        const std::string name = std::filesystem::path(path).filename().string();
        browser->deliver_file(
            path, [&ui, name](Browser::Delivery delivery) { ui.notify(ui.words().say(key_of(delivery), name)); });
    } else {
        ui.notify(ui.words().say("notice.saved", path));
    }
}

} // namespace hopstone
