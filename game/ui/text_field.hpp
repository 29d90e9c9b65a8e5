#pragma once

#include "engine/ui/text_editor.hpp"
#include "game/ui/frames.hpp"
#include "game/ui/host.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// A line that is being typed: its widget, the pointer and the clipboard. In a page, a real input element lies over
/// the widget and does the editing.
class TextField {
public:
    TextField(Ui& ui, Host& host, std::string_view id, std::string_view label, std::string_view text,
              std::size_t longest);
    TextField(const TextField&) = delete;
    TextField& operator=(const TextField&) = delete;

    /// Returns whether the event was the field's.
    bool handle(const InputEvent& event);
    /// For any change but the player's typing.
    void edit(const std::function<void(engine::TextEditor&)>& change);

    [[nodiscard]] const std::string& text() const { return view_.text; }
    /// The field must outlive every use of its widget.
    [[nodiscard]] Widget describe();
    /// Nothing until the menu has the field's widget.
    [[nodiscard]] std::optional<engine::Typing> typing(const engine::Menu& menu) const;

private:
    bool take_clipboard_key(const InputEvent& event);
    void point(Vec2 point, bool begins);
    void paint(const Pen& pen, Vec2 size, const Theme& theme) const;
    /// From the start of the text, in the interface's units.
    [[nodiscard]] double offset_of(std::size_t place) const;

    Ui& ui_;
    Host& host_;
    std::string id_;
    std::string label_;
    engine::TextEditor editor_;
    engine::TextEditor::View view_;
    int revision_ = 0;
    std::optional<double> pressed_at_;
    bool is_double_click_ = false;
    /// How far a long text has slid to the left, to keep the caret in view.
    mutable double slide_ = 0;
};

} // namespace hopstone
