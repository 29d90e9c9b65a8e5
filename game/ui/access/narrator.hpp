#pragma once

#include "game/ui/access/focus.hpp"

#include <set>

namespace hopstone {

/// Speaks the screens and whatever was given to Ui::say(), and keeps silent while the charge's tone sounds.
/// With speech off, a page's screen reader gets the news through a live region, and reads the menus for itself.
class Narrator {
public:
    Narrator(Ui& ui, Host& host, const FocusTracker& focus) : ui_(ui), host_(host), focus_(focus) {}

    [[nodiscard]] bool is_speaking() const;

    /// Call each frame, after the focus.
    void update(bool has_new_focus);
    /// Call at a press, which cuts speech short.
    void hush();
    void read_whole_screen();
    /// Speaks whatever the settings are.
    void say_aloud(std::string_view text) { give(text, true); }

private:
    void give(std::string_view text, bool is_aloud);
    void read_news_of_screen();
    void read_texts(const engine::Menu& menu, std::size_t most);
    void read_focus();
    void read_typing();

    Ui& ui_;
    Host& host_;
    const FocusTracker& focus_;
    /// The top screen's texts that need not be read again.
    std::set<std::string> known_texts_;
    std::optional<std::string> typed_;
    int stack_revision_ = 0;
    int menu_revision_ = 0;
    bool was_toning_ = false;
    bool has_told_failure_ = false;
    /// Speech that has not ended by this time is taken to be stuck.
    double silent_by_ = 0;
    double read_at_ = 0;
};

} // namespace hopstone
