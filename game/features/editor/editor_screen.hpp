#pragma once

#include "game/features/editor/canvas.hpp"
#include "game/features/editor/inspector.hpp"
#include "game/features/editor/save_controller.hpp"
#include "game/ui/icons.hpp"
#include "game/ui/menu_screen.hpp"

namespace hopstone {

/// The course editor. Its input is in editor_input.cpp, and its panels are in editor_panels.cpp.
class Editor final : public MenuScreen {
public:
    /// Once the editor is shown, it offers to recover `opened.leftover`, if there is one.
    Editor(Ui& ui, Host& host, engine::Executor& executor, std::shared_ptr<CourseSaver> files,
           const CourseSaver::Opened& opened, bool is_saved);

    void handle(const InputEvent& event) override;
    void set_on_top(bool on_top) override;
    [[nodiscard]] std::optional<engine::Typing> typing() const override {
        return inspector_.field() != nullptr ? inspector_.field()->typing(menu_) : std::nullopt;
    }
    [[nodiscard]] bool is_scene() const override { return true; }
    [[nodiscard]] bool has_unsaved_work() const override {
        return saver_.has_unsaved_work() || inspector_.field() != nullptr;
    }

private:
    enum class EditorAction : std::uint8_t {
        leave,
        undo,
        redo,
        snap,
        save,
        download,
        share,
        play,
        play_here,
        duplicate,
        turn,
        remove,
        take_par,
        run_time,
        fit,
        help
    };

    enum class SheetTab : std::uint8_t { add, values, more };

    /// The best finish that the author has made of the draft, as it then played.
    struct Proof {
        std::uint64_t fingerprint;
        std::vector<CourseStroke> strokes;
        int count;
    };

    static constexpr Seconds timeline_seconds = 12;
    static constexpr double turn_step = 15;
    static constexpr std::array snap_steps{0.25, 0.5, 1.0, 0.0};

    /// The id of a palette's cell is this and the kind's name.
    static constexpr std::string_view palette_prefix = "add_";

    // editor_screen.cpp
    void advance(double now) override;
    void follow_selection();
    void choose_kind(Kind kind);
    void turn_selection(double degrees);
    void act(EditorAction what);
    void play(std::optional<PieceId> from, bool then_share = false);
    void share();
    void paste();
    void add(const std::vector<Piece>& pieces, Vec2 by);
    void ask_about_leftover();
    void fit_view();
    /// The part of the window that the panels leave to the course, in pixels.
    [[nodiscard]] Bounds open_area() const;
    [[nodiscard]] DragTool::View view() const;
    /// Whether there is nothing to play yet.
    [[nodiscard]] bool is_empty_course() const {
        return document_.draft().items.size() <= 2 && !solver_.findings().is_solved();
    }
    [[nodiscard]] Vec2 pointer() const { return canvas_.camera().to_world(pointer_); }

    // editor_input.cpp
    void handle_rest(const InputEvent& event) override;
    bool take_pointer(const InputEvent& event);
    bool take_second_finger(const InputEvent& event);
    bool press(const InputEvent& event);
    void drag(Vec2 pixel);
    void end_drag();
    bool take_shortcut(const InputEvent& event);
    bool take_key(const InputEvent& event);
    [[nodiscard]] bool is_on_a_panel(Vec2 pixel) const;

    // editor_panels.cpp
    [[nodiscard]] bool has_sheet() const;
    void draw_beneath(DrawList& list) const override;
    Widget describe() override;
    Widget describe_bar();
    Widget describe_snap(Skin skin);
    Widget describe_save();
    Widget describe_downloads();
    [[nodiscard]] Widget describe_verdict() const;
    Widget describe_sheet(bool is_at_foot);
    Widget describe_palette(std::size_t columns);
    Widget describe_actions();
    Widget describe_timeline();
    Widget action(std::string_view key, EditorAction what, Skin skin = Skin::button);
    Widget action(std::string_view key, Icon sign, EditorAction what);

    Host& host_;
    engine::Executor& executor_;
    /// Touched only by the executor's jobs.
    std::shared_ptr<CourseSaver> files_;
    EditorDocument document_;
    DragTool tool_{document_};
    LiveSolver solver_;
    SaveController saver_;
    Canvas canvas_;
    Inspector inspector_;

    enum class Drag : std::uint8_t { none, hand, pan, pinch, from_palette };
    Drag drag_ = Drag::none;
    Vec2 pointer_{-1, -1};
    Vec2 second_finger_{0, 0};
    /// Nothing while the sheet is folded away.
    std::optional<SheetTab> sheet_tab_ = SheetTab::add;
    bool had_selection_ = false;
    Placer hint_placer_;
    /// What the next press on the course puts down.
    std::optional<Kind> placing_;
    std::size_t snap_ = 0;
    Seconds time_ = 0;
    bool time_runs_ = false;
    std::optional<double> updated_at_;
    /// The window's size when the view was last fitted to the course.
    Vec2 fitted_to_{0, 0};
    bool has_been_shown_ = false;

    std::optional<Proof> proof_;
    std::optional<CourseSaver::UnsavedDraft> leftover_;
};

} // namespace hopstone
