#pragma once

#include "game/features/editor/canvas.hpp"
#include "game/features/editor/inspector.hpp"
#include "game/features/editor/save_controller.hpp"

namespace hopstone {

/// The course editor. Its input is in editor_input.cpp, and its panels are in editor_panels.cpp.
class Editor final : public MenuScreen {
public:
    /// Once the editor is shown, it offers to recover `opened.leftover`, if there is one.
    Editor(Ui& ui, Host& host, engine::Executor& executor, std::shared_ptr<CourseSaver> files,
           const CourseSaver::Opened& opened, bool is_saved);

    void handle(const InputEvent& event) override;
    void update(double now) override;
    void set_on_top(bool on_top) override;
    [[nodiscard]] double top_margin() const override;
    [[nodiscard]] std::optional<Bounds> caret() const override {
        return inspector_.is_typing() ? MenuScreen::caret() : std::nullopt;
    }
    [[nodiscard]] bool is_scene() const override { return true; }
    [[nodiscard]] bool has_unsaved_work() const override { return saver_.has_unsaved_work() || inspector_.is_typing(); }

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
        remove,
        take_par,
        run_time,
        fit,
        help
    };

    /// Where the panels are, in units of their own.
    struct Frame {
        double pixels_to_a_unit;
        Vec2 size;
        Bounds bar;
        Bounds palette;
        Bounds inspector;
        Bounds timeline;
        /// The part of the timeline that is dragged along.
        Bounds track;
    };

    /// The best finish that the author has made of the draft, as it then played.
    struct Proof {
        std::uint64_t fingerprint;
        std::vector<CourseStroke> strokes;
        int count;
    };

    static constexpr Seconds timeline_seconds = 12;
    static constexpr std::array snap_steps{0.25, 0.5, 1.0, 0.0};

    // editor_screen.cpp
    void act(EditorAction what);
    void play(std::optional<PieceId> from, bool then_share = false);
    void share();
    void paste();
    void add(const std::vector<Piece>& pieces, Vec2 by);
    void ask_about_leftover();
    void fit_view();
    [[nodiscard]] DragTool::View view() const;
    /// Whether there is nothing to play yet.
    [[nodiscard]] bool is_empty_course() const {
        return document_.draft().items.size() <= 2 && !solver_.findings().is_solved();
    }
    [[nodiscard]] Vec2 pointer() const { return canvas_.camera().to_world(pointer_); }

    // editor_input.cpp
    void handle_rest(const InputEvent& event) override;
    bool take_pointer(const InputEvent& event);
    bool press(const InputEvent& event);
    void drag(Vec2 pixel);
    void end_drag();
    bool take_shortcut(const InputEvent& event);
    bool take_key(const InputEvent& event);
    [[nodiscard]] bool is_on_a_panel(Vec2 pixel) const;

    // editor_panels.cpp
    [[nodiscard]] Frame frame() const;
    [[nodiscard]] static Bounds palette_cell(const Frame& frame, std::size_t kind);
    void compose(Sheet& sheet) override;
    void compose_bar(Widgets& widgets, const Frame& frame);
    void compose_palette(Widgets& widgets, const Frame& frame);
    void compose_actions(Widgets& widgets, const Bounds& row);
    void compose_timeline(Widgets& widgets, const Frame& frame);
    void draw_verdict(const Widgets& widgets, Vec2 centre, double room) const;
    void link(Widgets& widgets, const Bounds& area, std::string_view label, EditorAction what);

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

    enum class Drag : std::uint8_t { none, hand, pan, time, from_palette };
    Drag drag_ = Drag::none;
    Vec2 pointer_{-1, -1};
    /// What the next press on the course puts down.
    std::optional<Kind> placing_;
    std::size_t snap_ = 0;
    Seconds time_ = 0;
    bool time_runs_ = false;
    std::optional<double> updated_at_;
    bool on_top_ = false;
    bool has_been_shown_ = false;

    std::optional<Proof> proof_;
    std::optional<CourseSaver::UnsavedDraft> leftover_;
};

} // namespace hopstone
