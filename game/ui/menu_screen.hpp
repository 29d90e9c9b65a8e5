#pragma once

#include "game/ui/frames.hpp"
#include "game/ui/ui.hpp"

namespace hopstone {

/// A screen that is a tree of widgets. It is described again only when something may have changed: after input,
/// after a job's callback, or after Ui::redraw(). Other frames draw the tree as it stands.
class MenuScreen : public virtual engine::Screen {
public:
    /// `name` is for the log, and must be a literal.
    MenuScreen(Ui& ui, std::string_view name);

    void handle(const InputEvent& event) override;
    void use(std::string_view id, engine::ControlUse how) override;
    void update(double now) final;
    void draw(DrawList& list) const final;
    void set_on_top(bool on_top) override;
    [[nodiscard]] std::string_view name() const final { return name_; }
    [[nodiscard]] const engine::Menu* menu() const final { return &menu_; }

    /// For a screen that Back should return to, after a match that was begun from it.
    [[nodiscard]] virtual std::optional<Route> route() const { return std::nullopt; }

protected:
    struct Choice {
        std::string id;
        std::string label;
        ui::Action choose;
    };

    /// Must change nothing itself. Only the actions that it gives to widgets may. A painter may be called until the
    /// screen is next described, so it should hold copies.
    virtual Widget describe() = 0;
    /// Is called each frame, before the screen is described.
    virtual void advance(double /*now*/) {}
    virtual void draw_beneath(DrawList& /*list*/) const {}
    /// Gets whatever no widget took, but for a press on a card's body. By default, Back closes the screen.
    virtual void handle_rest(const InputEvent& event);

    // The labels of these are keys of the language files. A control's id is the part of its key after the dot.
    [[nodiscard]] Widget button(std::string_view key, ui::Action activate, Skin skin = Skin::button) const;
    [[nodiscard]] Widget primary(std::string_view key, ui::Action activate) const;
    [[nodiscard]] Widget link(std::string_view key, ui::Action activate) const;
    /// A wide button, with a line that says what it is for.
    [[nodiscard]] Widget entry(std::string_view key, std::string_view about, ui::Action activate) const;

    [[nodiscard]] static Widget entry(std::string_view id, std::string_view label, std::string_view about,
                                      ui::Action activate);
    /// A page's header: the button that goes back, the title, and perhaps a control.
    [[nodiscard]] Widget header(std::string_view title, Widget beside = {}) const;
    [[nodiscard]] Widget page(PageParts parts) const { return page_frame(std::move(parts), page_size()); }
    /// A row of tabs.
    [[nodiscard]] static Widget tabs(const std::vector<Choice>& choices, std::size_t chosen);
    /// The same for the Adventure's grades, whose labels are only their numbers.
    [[nodiscard]] Widget grade_tabs(const std::vector<Choice>& choices, std::size_t chosen) const;

    /// Tabs where there is room, and on a small page one button that opens them as a list under `title_key`.
    [[nodiscard]] Widget selector(std::string_view title_key, const std::vector<Choice>& choices,
                                  std::size_t chosen) const;

    /// Whether a press is of the jump control, with no widget but the first to take it.
    [[nodiscard]] bool jump_pressed(const InputEvent& event) const;
    /// For a screen on which the keys do something else until a widget has the focus.
    void focus_only_for_gamepad();
    /// Describes the screen now, if it is out of date.
    void refresh();
    /// A widget's action that opens a default route.
    template <typename To> [[nodiscard]] ui::Action going_to() const {
        return [this] { ui_.go(To{}); };
    }
    [[nodiscard]] const Words& words() const { return ui_.words(); }
    [[nodiscard]] Vec2 page_size() const { return ui_.viewport().size(); }
    [[nodiscard]] bool is_on_top() const { return is_on_top_; }

    Ui& ui_;
    engine::Menu menu_;

private:
    /// How far the screen has come in, from 0 to 1.
    [[nodiscard]] double arrival() const;
    void reserve_widgets(DrawList& list) const;

    std::string_view name_;
    /// Ui::changes() when the screen was last described.
    std::optional<std::uint64_t> described_at_;
    std::optional<double> opened_at_;
    double updated_at_ = 0;
    bool is_on_top_ = false;
};

/// The part of a language key after its dot.
std::string_view id_of_key(std::string_view key);

} // namespace hopstone
