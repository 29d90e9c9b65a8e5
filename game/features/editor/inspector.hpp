#pragma once

#include "game/features/editor/model/properties.hpp"
#include "game/ui/text_field.hpp"

namespace hopstone {

/// The exact values of the course or of the selection, and the typing of them.
class Inspector {
public:
    Inspector(Ui& ui, Host& host, EditorDocument& document) : ui_(ui), host_(host), document_(document) {}

    /// What the values are of.
    [[nodiscard]] Phrase subject() const;
    [[nodiscard]] Widget describe();

    /// Null unless a value is being typed.
    [[nodiscard]] const TextField* field() const { return field_ ? &*field_ : nullptr; }
    /// The id of that field's widget.
    [[nodiscard]] const std::string& field_id() const { return typed_name_; }
    /// Takes the keyboard while something is being typed. Returns whether it took the event.
    bool handle(const InputEvent& event);
    /// Takes what has been typed so far.
    void finish_typing();

private:
    [[nodiscard]] std::size_t spark() const;
    [[nodiscard]] std::vector<Property> rows() const { return properties_of(document_, spark()); }
    [[nodiscard]] std::optional<Property> row_named(std::string_view name) const;
    [[nodiscard]] Widget describe_value(const Property& row);
    void begin_typing(std::string_view name);
    void type_in_next(bool backwards);
    void set_value(std::string_view name, const std::string& typed);

    Ui& ui_;
    Host& host_;
    EditorDocument& document_;
    std::optional<TextField> field_;
    std::string typed_name_;
    std::size_t spark_ = 0;
};

/// Lowers a control to the height of the editor's rows. Where there are fingers, the layout raises it again.
Widget dense(Widget control);

} // namespace hopstone
