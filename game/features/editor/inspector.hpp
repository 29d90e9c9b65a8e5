#pragma once

#include "game/features/editor/model/properties.hpp"
#include "game/ui/host.hpp"
#include "game/ui/menu_screen.hpp"

namespace hopstone {

/// The panel of exact values, and the typing of them.
class Inspector {
public:
    static constexpr double width = 276;

    Inspector(Ui& ui, Host& host, EditorDocument& document) : ui_(ui), host_(host), document_(document) {}
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector() { host_.accept_text(false); }

    /// The height of the panel's heading and rows.
    [[nodiscard]] double height() const;
    /// Returns the caret's place, while something is being typed.
    std::optional<Bounds> compose(Widgets& widgets, Vec2 corner);

    [[nodiscard]] bool is_typing() const { return typing_.has_value(); }
    /// Takes the keyboard while something is being typed. Returns whether it took the event.
    bool handle(const InputEvent& event);
    /// Takes what has been typed so far.
    void finish_typing();

private:
    struct Typing {
        std::size_t row;
        std::string text;
        /// The first thing typed takes the place of what was there.
        bool is_whole_selected = true;
        std::string composition{};
    };

    [[nodiscard]] std::size_t spark() const;
    [[nodiscard]] std::vector<Property> rows() const { return properties_of(document_, spark()); }
    [[nodiscard]] Phrase heading() const;
    void begin_typing(std::size_t row);
    void add_text(std::string_view text);
    void take_key(const InputEvent& event);
    void compose_choice(Widgets& widgets, const Bounds& field, const Property& row) const;
    [[nodiscard]] Bounds draw_typing(const Widgets& widgets, const Bounds& field) const;

    Ui& ui_;
    Host& host_;
    EditorDocument& document_;
    std::optional<Typing> typing_;
    std::size_t spark_ = 0;
};

} // namespace hopstone
