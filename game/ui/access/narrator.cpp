#include "game/ui/access/narrator.hpp"

#include "engine/ui/reading.hpp"

namespace hopstone {
namespace {

constexpr std::size_t most_texts_of_a_screen = 30;
constexpr std::size_t most_changed_texts = 6;
/// A screen that keeps changing, such as one that counts, is read no more often than this.
constexpr double ms_between_readings = 1000;
constexpr double longest_ms_for_a_byte = 150;

/// A voice would name the dot between two parts of a line.
std::string as_spoken(std::string_view text) {
    constexpr std::string_view dot = " · ";
    std::string spoken(text);
    for (std::size_t at = spoken.find(dot); at != std::string::npos; at = spoken.find(dot, at)) {
        spoken.replace(at, dot.size(), ", ");
    }
    return spoken;
}

std::string_view role_key(engine::Role role) {
    switch (role) {
    case engine::Role::button: return "said.button";
    case engine::Role::tab: return "said.tab";
    case engine::Role::field: return "said.field";
    default: return {};
    }
}

} // namespace

bool Narrator::is_speaking() const {
    return ui_.display().now < silent_by_ && host_.is_speaking();
}

void Narrator::give(std::string_view text, bool is_aloud) {
    Browser* browser = host_.browser();
    if (text.empty() || (!is_aloud && browser == nullptr)) {
        return;
    }
    const std::string spoken = as_spoken(text);
    host_.log("said", {{"text", spoken}});
    if (is_aloud) {
        constexpr double longest_start_ms = 3000;
        const double start = is_speaking() ? silent_by_ : ui_.display().now + longest_start_ms;
        silent_by_ = start + longest_ms_for_a_byte * static_cast<double>(spoken.size());
        host_.speak(spoken, ui_.words().code());
    } else {
        browser->tell_screen_reader(spoken);
    }
}

void Narrator::hush() {
    if (silent_by_ > 0) {
        silent_by_ = 0;
        host_.stop_speaking();
    }
}

void Narrator::update(bool has_new_focus) {
    const bool is_toning = ui_.sounds().charge_tone().is_sounding();
    if (is_toning && !was_toning_) {
        hush();
    }
    was_toning_ = is_toning;
    if (is_toning || !ui_.has_listener()) {
        return;
    }
    if (stack_revision_ != ui_.screens().revision()) {
        known_texts_.clear();
    }
    for (const std::string& text : ui_.take_sayings()) {
        give(text, ui_.settings().speech || ui_.settings().by_ear);
        known_texts_.insert(text);
    }
    read_news_of_screen();
    if (ui_.settings().speech) {
        has_new_focus ? read_focus() : read_typing();
    }
    if (!has_told_failure_ && host_.has_speech_failed()) {
        has_told_failure_ = true;
        ui_.notify(ui_.words()["said.no_speech"]);
    }
}

void Narrator::read_news_of_screen() {
    const engine::Menu* menu = ui_.top_menu();
    if (menu == nullptr) {
        return;
    }
    const bool is_new = stack_revision_ != ui_.screens().revision();
    const bool may_read_changes =
        !is_speaking() && ui_.display().now - read_at_ > ms_between_readings && !ui_.screens().top()->takes_jumps();
    if (is_new || (menu_revision_ != menu->revision() && may_read_changes)) {
        read_texts(*menu, is_new && ui_.settings().speech ? most_texts_of_a_screen : most_changed_texts);
    }
}

void Narrator::read_texts(const engine::Menu& menu, std::size_t most) {
    stack_revision_ = ui_.screens().revision();
    menu_revision_ = menu.revision();
    std::set<std::string> shown;
    std::string reading;
    std::size_t count = 0;
    for (const engine::Widget* widget : reading_order(menu.root())) {
        const std::string text = widget->is_control() ? "" : label_of(*widget);
        shown.insert(text);
        if (!text.empty() && !known_texts_.contains(text) && count < most) {
            reading += (count == 0 ? "" : "\n") + text;
            ++count;
        }
    }
    known_texts_ = std::move(shown);
    read_at_ = count > 0 ? ui_.display().now : read_at_;
    give(reading, ui_.settings().speech);
}

void Narrator::read_focus() {
    std::string text = focus_.label();
    if (const engine::Widget* control = focus_.control()) {
        for (const std::string_view key :
             {role_key(control->role), control->is_chosen ? "said.selected" : std::string_view()}) {
            text += key.empty() ? "" : fmt::format(", {}", ui_.words()[key]);
        }
    }
    give(text, true);
}

void Narrator::read_typing() {
    const engine::Screen* top = ui_.screens().top();
    const std::optional<engine::Typing> typing = top != nullptr ? top->typing() : std::nullopt;
    if (!typing) {
        typed_.reset();
    } else if (typed_ != typing->text) {
        give(typing->text.empty() && typed_ ? ui_.words()["said.erased"] : typing->text, true);
        typed_ = typing->text;
    }
}

void Narrator::read_whole_screen() {
    if (const engine::Menu* menu = ui_.top_menu(); menu != nullptr && ui_.settings().speech) {
        known_texts_.clear();
        read_texts(*menu, SIZE_MAX);
        read_focus();
    }
}

} // namespace hopstone
