// What the pointer and the keys do in the editor.

#include "game/features/editor/editor_screen.hpp"

namespace hopstone {
namespace {

using Type = InputEvent::Type;

constexpr double zoom_step = 1.2;
constexpr double turn_step = 15;

} // namespace

bool Editor::is_on_a_panel(Vec2 pixel) const {
    const Frame panels = frame();
    const Vec2 point = pixel / panels.pixels_to_a_unit;
    const std::array areas{panels.bar, panels.palette, panels.inspector, panels.timeline};
    return !Bounds{{0, 0}, panels.size}.contains(point) ||
           std::any_of(areas.begin(), areas.end(), [&](const Bounds& area) { return area.contains(point); });
}

void Editor::handle(const InputEvent& event) {
    if (event.type == Type::quit) {
        inspector_.finish_typing();
        saver_.leave([&host = host_] { host.quit(); });
    } else if (event.type == Type::interrupt) {
        end_drag();
    } else if (!inspector_.handle(event) && !take_pointer(event) && !take_shortcut(event) && !take_key(event)) {
        MenuScreen::handle(event);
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
        canvas_.zoom(std::pow(zoom_step, std::clamp(event.value.y, -5.0, 5.0)),
                     is_on_a_panel(pointer_) ? ui_.display().pixels / 2.0 : pointer_);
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

bool Editor::press(const InputEvent& event) {
    end_drag();
    pointer_ = event.value;
    menu_.focus(std::nullopt);
    const Frame panels = frame();
    const Vec2 point = pointer_ / panels.pixels_to_a_unit;
    if (event.name != engine::pointer_button) {
        drag_ = Drag::pan;
    } else if (panels.track.grown(14).contains(point)) {
        drag_ = Drag::time;
        time_runs_ = false;
        drag(pointer_);
    } else if (panels.palette.contains(point)) {
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            if (palette_cell(panels, kind).contains(point)) {
                placing_ = kinds.at(kind).kind;
                drag_ = Drag::from_palette;
            }
        }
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
    const Vec2 by = pixel - std::exchange(pointer_, pixel);
    if (drag_ == Drag::from_palette && !is_on_a_panel(pixel)) {
        // The palette's own cell is no longer under the pointer.
        menu_.handle({.type = Type::move}, {});
        drag_ = Drag::hand;
        if (!tool_.place(std::exchange(placing_, std::nullopt).value(), pointer(), view())) {
            ui_.notify(words()["editor.full"]);
        }
    } else if (drag_ == Drag::hand) {
        tool_.move(pointer());
    } else if (drag_ == Drag::pan) {
        canvas_.pan(by);
    } else if (drag_ == Drag::time) {
        const Frame panels = frame();
        const double part = (pixel.x / panels.pixels_to_a_unit - panels.track.min.x) / panels.track.size().x;
        time_ = snapped(engine::clamp01(part) * timeline_seconds, 0.05);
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
        const auto tell_failure = [&ui = ui_](bool is_copied) {
            if (!is_copied) {
                ui.notify(ui.words()["notice.not_copied"]);
            }
        };
        host_.set_clipboard(pieces_text(document_.selected_pieces()), tell_failure);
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
    if (event.device != Device::keyboard || menu_.focused() || drag_ != Drag::none) {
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
        document_.change_selected([by = event.shift ? -turn_step : turn_step](Piece piece) {
            piece.degrees = std::remainder(piece.degrees + by, 360) + 0.0;
            return piece;
        });
    } else if (event.strikes("=") || event.strikes("+") || event.strikes("-")) {
        canvas_.zoom(event.name == "-" ? 1 / zoom_step : zoom_step, ui_.display().pixels / 2.0);
    } else {
        return false;
    }
    return true;
}

} // namespace hopstone
