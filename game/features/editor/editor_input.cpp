// What the pointer and the keys do in the editor.

#include "game/features/editor/editor_screen.hpp"
#include "game/ui/handover.hpp"

namespace hopstone {
namespace {

using Type = InputEvent::Type;

constexpr double zoom_step = 1.2;

} // namespace

bool Editor::is_on_a_panel(Vec2 pixel) const {
    return menu_.covers(pixel) || !Bounds{{0, 0}, ui_.display().pixels}.contains(pixel);
}

void Editor::handle(const InputEvent& event) {
    const bool was_typing = inspector_.field() != nullptr;
    const Widget* under = event.name == engine::pointer_button ? menu_.control_at(event.value) : nullptr;
    const bool is_on_field = under != nullptr && under->id == inspector_.field_id();
    if (event.type == Type::press && event.device != Device::keyboard && event.name != engine::back_button &&
        !is_on_field) {
        inspector_.finish_typing();
    }
    if (event.type == Type::quit) {
        inspector_.finish_typing();
        saver_.leave([&host = host_] { host.quit(); });
    } else if (event.type == Type::interrupt) {
        end_drag();
        menu_.let_go();
        // A phone may end a hidden page with no further word.
        saver_.keep_soon();
    } else {
        const bool is_taken = inspector_.handle(event) || take_second_finger(event) || take_pointer(event) ||
                              take_shortcut(event) || take_key(event);
        if (!is_taken) {
            MenuScreen::handle(event);
        }
    }
    if (inspector_.field() != nullptr && event.type != Type::move) {
        // At once, since a phone shows its keyboard only within the press that asked for it.
        ui_.redraw();
        refresh();
        menu_.focus(inspector_.field_id());
    } else if (was_typing && inspector_.field() == nullptr) {
        menu_.clear_focus();
    }
}

void Editor::handle_rest(const InputEvent& event) {
    if (!engine::goes_back(event)) {
        return;
    }
    // Each press backs out of one thing.
    if (tool_.is_busy()) {
        tool_.cancel();
        drag_ = Drag::none;
    } else if (placing_ || !document_.selection().empty()) {
        end_drag();
        placing_.reset();
        document_.select({});
    } else {
        act(EditorAction::leave);
    }
}

bool Editor::take_pointer(const InputEvent& event) {
    const bool is_button = event.name == engine::pointer_button || event.name == "mouse_right";
    if (event.type == Type::wheel) {
        if (menu_.covers(pointer_)) {
            return false;
        }
        canvas_.zoom(std::pow(zoom_step, std::clamp(event.value.y, -5.0, 5.0)),
                     is_on_a_panel(pointer_) ? open_area().centre() : pointer_);
        return true;
    }
    if (event.type == Type::press && is_button) {
        return press(event);
    }
    const bool was_dragging = drag_ != Drag::none;
    if (event.type == Type::move || (event.type == Type::release && is_button)) {
        drag(event.value);
    }
    if (event.type == Type::release && is_button) {
        end_drag();
    }
    return was_dragging && (event.type == Type::move || is_button);
}

// Two fingers move the course and zoom it. Whatever the first had begun to drag is put back.
bool Editor::take_second_finger(const InputEvent& event) {
    if (event.name != engine::second_finger) {
        return false;
    }
    if (event.type == Type::press && drag_ != Drag::none) {
        tool_.cancel();
        drag_ = Drag::pinch;
    } else if (event.type == Type::move && drag_ == Drag::pinch) {
        canvas_.pinch(pointer_, second_finger_, event.value);
    } else if (event.type == Type::release && drag_ == Drag::pinch) {
        drag_ = Drag::pan;
    }
    second_finger_ = event.value;
    return true;
}

bool Editor::press(const InputEvent& event) {
    end_drag();
    pointer_ = event.value;
    const Widget* control = menu_.control_at(pointer_);
    // A finger on the palette may mean to scroll it, so it taps a piece and then its place.
    const bool is_on_palette =
        control != nullptr && control->id.starts_with(palette_prefix) && event.device != Device::touch;
    if (inspector_.field() == nullptr) {
        menu_.clear_focus();
    }
    if (event.name != engine::pointer_button) {
        drag_ = Drag::pan;
    } else if (is_on_palette) {
        placing_ =
            std::ranges::find(kinds, std::string_view(control->id).substr(palette_prefix.size()), &KindTraits::name)
                ->kind;
        drag_ = Drag::from_palette;
    } else if (is_on_a_panel(pointer_)) {
        return false;
    } else if (placing_) {
        drag_ = Drag::from_palette;
        drag(pointer_);
    } else {
        const bool took_hold = tool_.press(pointer(), view(), event.shift || event.control);
        // A finger has no second button to pan with.
        drag_ = took_hold || event.device != Device::touch ? Drag::hand : Drag::pan;
    }
    return true;
}

void Editor::drag(Vec2 pixel) {
    const Vec2 before = std::exchange(pointer_, pixel);
    if (drag_ == Drag::from_palette && !is_on_a_panel(pixel)) {
        // The palette's own cell is no longer under the pointer.
        menu_.let_go();
        drag_ = Drag::hand;
        if (!tool_.place(std::exchange(placing_, std::nullopt).value(), pointer(), view())) {
            ui_.notify(words()["editor.full"]);
        }
    } else if (drag_ == Drag::hand) {
        tool_.move(pointer());
    } else if (drag_ == Drag::pan) {
        canvas_.pan(pixel - before);
    } else if (drag_ == Drag::pinch) {
        canvas_.pinch(second_finger_, before, pixel);
    }
    if (drag_ == Drag::hand) {
        ui_.redraw();
    }
}

void Editor::end_drag() {
    tool_.release();
    drag_ = Drag::none;
}

bool Editor::take_shortcut(const InputEvent& event) {
    if (!event.control || event.device != Device::keyboard) {
        return false;
    }
    if (event.strikes("z") || event.strikes("y")) {
        act(event.name == "y" || event.shift ? EditorAction::redo : EditorAction::undo);
    } else if (event.presses("s")) {
        act(EditorAction::save);
    } else if (event.presses("d")) {
        act(EditorAction::duplicate);
    } else if (event.presses("a")) {
        end_drag();
        const std::vector<PieceId> all = document_.draft().ids();
        document_.select({all.begin(), all.end()});
    } else if ((event.presses("c") || event.presses("x")) && !document_.selection().empty()) {
        copy_quietly(pieces_text(document_.selected_pieces()), host_, ui_);
        if (event.name == "x") {
            act(EditorAction::remove);
        }
    } else if (event.presses("v")) {
        end_drag();
        paste();
    }
    return true;
}

bool Editor::take_key(const InputEvent& event) {
    static constexpr std::array<std::pair<std::string_view, EditorAction>, 9> keys{
        {{"return", EditorAction::play},
         {"keypad enter", EditorAction::play},
         {"p", EditorAction::play_here},
         {"delete", EditorAction::remove},
         {"backspace", EditorAction::remove},
         {"space", EditorAction::run_time},
         {"f", EditorAction::fit},
         {"g", EditorAction::snap},
         {"f1", EditorAction::help}}};
    // Once Tab has given a button the focus, the keys are the buttons'.
    if (event.device != Device::keyboard || menu_.focused() != nullptr || drag_ != Drag::none) {
        return false;
    }
    const auto* const found =
        std::find_if(keys.begin(), keys.end(), [&](const auto& key) { return event.presses(key.first); });
    const Vec2 way = engine::menu_direction(event);
    if (found != keys.end()) {
        act(found->second);
    } else if (way != Vec2{0, 0} && document_.selection().empty()) {
        canvas_.pan(-way * ui_.display().pixels.y / 10.0);
    } else if (way != Vec2{0, 0}) {
        const double step = view().snap > 0 && !event.shift ? view().snap : 0.05;
        document_.change_selected([by = way * Vec2{step, -step}](const Piece& piece) { return moved(piece, by); });
    } else if (event.strikes("r")) {
        turn_selection(event.shift ? -turn_step : turn_step);
    } else if (event.strikes("=") || event.strikes("+") || event.strikes("-")) {
        canvas_.zoom(event.name == "-" ? 1 / zoom_step : zoom_step, open_area().centre());
    } else {
        return false;
    }
    return true;
}

} // namespace hopstone
