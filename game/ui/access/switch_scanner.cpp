#include "game/ui/access/switch_scanner.hpp"

#include "game/ui/controls.hpp"

namespace hopstone {
namespace {

using engine::ControlUse;
using engine::ScanStop;

/// A second press this soon is a tremor, or the switch bouncing.
constexpr Millis least_gap_between_presses = 250;
/// A mouse that moved this lately is in a hand, and is no switch.
constexpr Millis aiming_time = 2000;
/// The first stop, and one that has just been used, stay lit for longer.
constexpr double paces_to_look = 1.6;
constexpr double paces_after_other_input = 4;
constexpr double longest_wait_for_speech_ms = 8000;

} // namespace

const engine::Menu* SwitchScanner::scanned_menu() const {
    const engine::Screen* top = ui_.screens().top();
    const bool is_scanned = top != nullptr && (ui_.settings().one_switch || top == lone_screen_) && !top->takes_jumps();
    return is_scanned ? top->menu() : nullptr;
}

bool SwitchScanner::is_aimed(const InputEvent& press, const engine::Menu& menu) const {
    if (!is_of_pointer(press) || menu.control_at(press.value) == nullptr) {
        return false;
    }
    return press.device == Device::mouse ? press.time - mouse_moved_at_ < aiming_time : !ui_.settings().one_switch;
}

bool SwitchScanner::take(const InputEvent& event) {
    using Type = InputEvent::Type;
    if (event.type == Type::move && event.device == Device::mouse) {
        mouse_moved_at_ = event.time;
    }
    const engine::Menu* menu = scanned_menu();
    if (menu == nullptr || (event.type != Type::press && event.type != Type::repeat)) {
        return false;
    }
    if (control_of(event, ui_.settings()) != Control::jump || is_aimed(event, *menu)) {
        moves_at_ = ui_.display().now + paces_after_other_input * ui_.settings().scan_pace;
        return false;
    }
    const bool is_meant = event.type == Type::press && event.time - pressed_at_ >= least_gap_between_presses &&
                          event.time >= ui_.screens().guarded_until() && stack_revision_ == ui_.screens().revision();
    if (is_meant && stop() != nullptr) {
        pressed_at_ = event.time;
        choose(*menu);
    }
    return true;
}

void SwitchScanner::choose(const engine::Menu& menu) {
    const ScanStop chosen = stops_.at(place_);
    if (chosen.kind == ScanStop::Kind::line) {
        line_ = chosen;
        stops_ = scan_stops(menu, &chosen);
        place_ = 0;
        ui_.sounds().click();
        light(paces_to_look);
        return;
    }
    if (const std::optional<ScanStop> left = std::exchange(line_, std::nullopt)) {
        list_stops(menu, left);
    }
    light(paces_to_look);
    ControlUse use = ControlUse::activate;
    if (chosen.kind == ScanStop::Kind::less || chosen.kind == ScanStop::Kind::more) {
        use = chosen.kind == ScanStop::Kind::less ? ControlUse::less : ControlUse::more;
    }
    ui_.use_control(chosen.id, use);
}

void SwitchScanner::list_stops(const engine::Menu& menu, const std::optional<ScanStop>& kept) {
    menu_revision_ = menu.revision();
    stops_ = scan_stops(menu, line_ ? &*line_ : nullptr);
    if (stops_.empty() && line_) {
        line_.reset();
        stops_ = scan_stops(menu);
    }
    const auto same = kept ? std::ranges::find(stops_, *kept) : stops_.end();
    place_ = static_cast<std::size_t>(same - stops_.begin());
    if (same == stops_.end() && !stops_.empty()) {
        const engine::Widget* first = menu.first_control();
        const auto start = first != nullptr ? std::ranges::find(stops_, first->id, &ScanStop::id) : stops_.end();
        place_ = start != stops_.end() ? static_cast<std::size_t>(start - stops_.begin()) : 0;
        light(paces_to_look);
    }
}

void SwitchScanner::light(double paces) {
    lit_at_ = ui_.display().now;
    moves_at_ = lit_at_ + paces * ui_.settings().scan_pace;
    if (const ScanStop* lit = stop()) {
        // A row of keys is scrolled into view by its first.
        if (lit->kind != ScanStop::Kind::scroll) {
            ui_.use_control(lit->id, ControlUse::focus);
        }
        if (lit->kind == ScanStop::Kind::scroll || lit->kind == ScanStop::Kind::line) {
            ui_.use_control(lit->id, ControlUse::unfocus);
        }
    }
}

void SwitchScanner::move_on(const engine::Menu& menu) {
    ++place_;
    if (place_ == stops_.size()) {
        // A row that was entered by mistake is left by waiting.
        const std::optional<ScanStop> left = std::exchange(line_, std::nullopt);
        left ? list_stops(menu, left) : void(place_ = 0);
    }
    ui_.sounds().hover();
    light(1);
}

void SwitchScanner::update() {
    lone_screen_ = ui_.screens().top() == lone_screen_ ? lone_screen_ : nullptr;
    const engine::Menu* menu = scanned_menu();
    const bool is_new = stack_revision_ != ui_.screens().revision();
    stack_revision_ = ui_.screens().revision();
    if (menu == nullptr || is_new) {
        stops_.clear();
        line_.reset();
    }
    if (menu == nullptr) {
        return;
    }
    if (stop() == nullptr || menu_revision_ != menu->revision()) {
        list_stops(*menu, stop() != nullptr ? std::optional(*stop()) : std::nullopt);
    }
    if (stop() == nullptr) {
        return;
    }
    // A helper at the keyboard may have moved the focus.
    if (const engine::Widget* focused = menu->focused(); focused != nullptr && focused->id != stop()->id) {
        const auto found = std::ranges::find(stops_, focused->id, &ScanStop::id);
        place_ = found != stops_.end() ? static_cast<std::size_t>(found - stops_.begin()) : place_;
    }
    const double now = ui_.display().now;
    if (ui_.display().is_speaking && now - lit_at_ < longest_wait_for_speech_ms) {
        moves_at_ = std::max(moves_at_, now + ui_.settings().scan_pace / 2.0);
    }
    if (now >= moves_at_ && stops_.size() + (line_ ? 1 : 0) > 1) {
        move_on(*menu);
    }
}

void SwitchScanner::draw(DrawList& list) const {
    const engine::Menu* menu = scanned_menu();
    const std::optional<Bounds> box = menu != nullptr && stop() != nullptr ? box_of(*stop(), *menu) : std::nullopt;
    if (box) {
        const double scale = menu->viewport().scale;
        const Pen pen(list);
        pen.outline(*box, palette::plum, space::inset * scale, 9 * scale);
        pen.outline(*box, palette::mint, space::inset * scale, 5 * scale);
    }
}

} // namespace hopstone
