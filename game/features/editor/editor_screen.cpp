#include "game/features/editor/editor_screen.hpp"

#include "engine/core/error.hpp"
#include "game/features/editor/editor.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/faults.hpp"
#include "game/ui/handover.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

Editor::Editor(Ui& ui, Host& host, engine::Executor& executor, std::shared_ptr<CourseSaver> files,
               const CourseSaver::Opened& opened, bool is_saved)
    : MenuScreen(ui, "editor"), host_(host), executor_(executor), files_(std::move(files)),
      document_(opened.original.course), solver_(executor),
      saver_(ui, host, executor, files_, document_, opened.original, is_saved), canvas_(ui.looks()),
      inspector_(ui, host, document_), leftover_(opened.leftover) {
    focus_only_for_gamepad();
    if (const auto& unknown = opened.original.unknown_keys; !unknown.empty()) {
        host.report_error(unknown.front());
        ui.notify(words().say("editor.unknown_key", cause_text(unknown.front(), words())));
    }
}

DragTool::View Editor::view() const {
    const double reach = ui_.display().device == Device::touch ? engine::target_size / 2 : space::gap + 1;
    return {time_, reach * menu_.viewport().scale / canvas_.camera().zoom(), snap_steps.at(snap_)};
}

Bounds Editor::open_area() const {
    const Widget* canvas = menu_.find("canvas");
    return canvas != nullptr ? canvas->geometry.box : Bounds{{0, 0}, ui_.display().pixels};
}

void Editor::fit_view() {
    fitted_to_ = ui_.display().pixels;
    Bounds course = document_.draft().extent().grown(1.2);
    // Room for the jumps.
    course.max.y += 4;
    canvas_.show(course, open_area());
}

void Editor::set_on_top(bool on_top) {
    MenuScreen::set_on_top(on_top);
    inspector_.finish_typing();
    end_drag();
}

void Editor::advance(double now) {
    const Vec2 pixels = ui_.display().pixels;
    canvas_.resize(pixels);
    const bool has_turned = (pixels.x > pixels.y) != (fitted_to_.x > fitted_to_.y);
    if (!updated_at_ || !ui_.display().has_drawn || has_turned) {
        refresh();
        fit_view();
    }
    const Seconds elapsed = (now - std::exchange(updated_at_, now).value_or(now)) / 1000;
    saver_.update(now);
    if (!is_on_top()) {
        solver_.allow_for(elapsed * 1000);
        return;
    }
    if (ui_.display().has_drawn && !has_been_shown_) {
        has_been_shown_ = true;
        host_.log("edit", {{"pieces", std::ssize(document_.draft().items)}});
        ask_about_leftover();
    }
    time_ = time_runs_ ? std::fmod(time_ + std::min(elapsed, 0.1), timeline_seconds) : time_;
    const Draft::Item* selected = document_.only_selected();
    const bool needs_update =
        solver_.update(document_.snapshot(), selected != nullptr ? std::optional(selected->id) : std::nullopt, now);
    if (needs_update || time_runs_) {
        ui_.redraw();
    }
    follow_selection();
}

// The sheet shows what is selected, and goes back to the palette once nothing is.
void Editor::follow_selection() {
    const bool has_selection = !document_.selection().empty();
    if (has_selection == had_selection_ || drag_ != Drag::none) {
        return;
    }
    had_selection_ = has_selection;
    if (sheet_tab_ == (has_selection ? SheetTab::add : SheetTab::values)) {
        sheet_tab_ = has_selection ? SheetTab::values : SheetTab::add;
        ui_.redraw();
    }
}

void Editor::choose_kind(Kind kind) {
    if (ui_.display().device == Device::touch) {
        placing_ = placing_ == kind ? std::nullopt : std::optional(kind);
    } else {
        add({new_piece(kind, snapped(canvas_.camera().to_world(open_area().centre()), view().snap))}, {0, 0});
    }
}

void Editor::turn_selection(double degrees) {
    const std::vector<Piece> pieces = document_.selected_pieces();
    Vec2 middle{0, 0};
    for (const Piece& piece : pieces) {
        middle += piece.at / static_cast<double>(pieces.size());
    }
    document_.change_selected([&](Piece piece) {
        if (pieces.size() > 1) {
            return turned_about(std::move(piece), middle, degrees);
        }
        piece.degrees = std::remainder(piece.degrees + degrees, 360) + 0.0;
        return piece;
    });
}

void Editor::ask_about_leftover() {
    if (!leftover_) {
        return;
    }
    const auto take_back = [this, leftover = *leftover_] {
        executor_.run(engine::Lane::files, [files = files_, leftover] { files->adopt(leftover); });
        ui_.screens().pop();
        ui_.screens().push(std::make_unique<Editor>(ui_, host_, executor_, files_,
                                                    CourseSaver::Opened{leftover.original, std::nullopt}, false));
    };
    const auto discard = [&executor = executor_, leftover = *leftover_] {
        executor.run(engine::Lane::files, [leftover] { CourseSaver::discard(leftover); });
    };
    const Course& course = leftover_->original.course;
    const std::string name = course_name(words(), leftover_->location.path, course);
    open_choice(ui_, words()["editor.leftover"], side_by_side(name, words().say("editor.pieces", course.pieces.size())),
                {{"editor.take_back", take_back}, {"editor.discard", discard}});
}

void Editor::act(EditorAction what) {
    inspector_.finish_typing();
    end_drag();
    const Draft::Item* only = document_.only_selected();
    switch (what) {
    case EditorAction::leave: return saver_.leave([&screens = ui_.screens()] { screens.pop(); });
    case EditorAction::undo: return document_.undo();
    case EditorAction::redo: return document_.redo();
    case EditorAction::snap: snap_ = (snap_ + 1) % snap_steps.size(); return;
    case EditorAction::save: return saver_.save();
    case EditorAction::download: return saver_.save([this] { hand_over_file(saver_.path(), host_, ui_); });
    case EditorAction::share: return share();
    case EditorAction::play: return play({});
    case EditorAction::play_here:
        return play(only != nullptr ? only->id : document_.draft().piece_at(pointer(), view().reach, time_));
    case EditorAction::duplicate: return add(document_.selected_pieces(), {1, 1});
    case EditorAction::turn: return turn_selection(turn_step);
    case EditorAction::remove: return document_.remove_selected();
    case EditorAction::take_par:
        return document_.change_head([par = solver_.findings().suggested_par()](Course& head) { head.par = par; });
    case EditorAction::run_time: time_runs_ = !time_runs_; return;
    case EditorAction::fit: return fit_view();
    case EditorAction::help:
        return open_choice(ui_, words()["editor.keys"],
                           words()[ui_.display().device == Device::touch ? "editor.keys_touch" : "editor.keys_text"],
                           {});
    }
}

void Editor::add(const std::vector<Piece>& pieces, Vec2 by) {
    std::vector<Piece> placed(pieces.size());
    std::transform(pieces.begin(), pieces.end(), placed.begin(), [by](const Piece& piece) { return moved(piece, by); });
    if (!placed.empty() && !document_.add(placed)) {
        ui_.notify(words()["editor.full"]);
    }
}

// The pieces go under the pointer if that is on the course, and otherwise where they were.
void Editor::paste() {
    std::vector<Piece> pieces;
    try {
        pieces = parse_pieces(host_.paste());
    } catch (const engine::BadInput& fault) {
        ui_.notify(words().say("editor.cannot_paste", cause_text(fault.what(), words())));
        return;
    }
    if (pieces.empty()) {
        ui_.notify(words().say("editor.cannot_paste", ""));
        return;
    }
    const Vec2 top{pieces.front().at.x, pieces.front().top()};
    add(pieces, is_on_a_panel(pointer_) ? Vec2{0, 0} : snapped(pointer() - top, view().snap));
}

void Editor::play(std::optional<PieceId> from, bool then_share) {
    Course course = document_.draft().course();
    const Draft::Item* platform = from ? document_.draft().find(*from) : nullptr;
    if (platform != nullptr) {
        // Facing the way that the route goes on from there.
        const auto& legs = solver_.findings().legs;
        const auto arrival =
            std::find_if(legs.begin(), legs.end(), [&](const RouteLeg& leg) { return leg.to == *from; });
        course.ball_at = platform->blueprint->top_at(0, 0) + Vec2{0, ball_radius + 0.05};
        course.ball_velocity = {arrival != legs.end() && arrival->facing < 0 ? -0.3 : 0, 0};
    }
    if (std::any_of(course.pieces.begin(), course.pieces.end(),
                    [&](const Piece& piece) { return starts_inside(course.ball_at, piece); })) {
        ui_.notify(words()["verdict.starts_inside"]);
        return;
    }

    ui_.go(route::TryCourse{
        course, [this, from_start = platform == nullptr, then_share](const Finish& finish, int count) {
            const std::uint64_t fingerprint = fingerprint_of(finish.course);
            const bool is_better = !proof_ || proof_->fingerprint != fingerprint || count <= proof_->count;
            if (from_start && is_better) {
                proof_ = Proof{fingerprint, finish.strokes, count};
            }
            if (then_share) {
                share();
            } else {
                ui_.notify(words().say("editor.finished", words().say("course.strokes", count)));
            }
        }});
}

void Editor::share() {
    const Course course = document_.draft().course();
    if (!has_goal(course)) {
        ui_.notify(words()["editor.needs_goal"]);
    } else if (proof_ && proof_->fingerprint == fingerprint_of(course)) {
        ui_.go(route::ShareFinish{{.course = course, .strokes = proof_->strokes}});
    } else {
        const auto ask_for_finish = [this] {
            open_choice(ui_, words()["editor.finish_first"], words()["editor.finish_first_text"],
                        {{"editor.play", [this] { play({}, true); }}});
        };
        ui_.go(route::ShareCourse{course, ask_for_finish});
    }
}

void open_editor(Ui& ui, Host& host, engine::Executor& executor, const Folders& folders, LoadingTasks& loading,
                 const std::string& path) {
    const auto files = std::make_shared<CourseSaver>(folders);
    const auto show = [&ui, &host, &executor, files](const CourseSaver::Opened& opened) {
        ui.screens().push(std::make_unique<Editor>(ui, host, executor, files, opened, true));
    };
    loading.wait_for(executor.run(engine::Lane::files, [files, path] { return files->open(path); }), show);
}

} // namespace hopstone
