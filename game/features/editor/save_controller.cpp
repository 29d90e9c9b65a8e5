#include "game/features/editor/save_controller.hpp"

#include "engine/core/text.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/ui/faults.hpp"
#include "game/ui/handover.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr double ms_between_copies = 1000;

std::string what_would_be_replaced(const CourseSaver::Saved& saved, const Words& words) {
    const std::string file = engine::printable(std::filesystem::path(saved.path).filename().string());
    if (!saved.in_the_way) {
        return std::string(words.say("editor.replaces_file", file).view());
    }
    const std::string name = engine::printable(course_name(words, saved.path, *saved.in_the_way));
    const Phrase pieces = words.say("editor.pieces", saved.in_the_way->pieces.size());
    return std::string(words.say("editor.replaces_course", file, name, pieces).view());
}

} // namespace

SaveController::SaveController(Ui& ui, Host& host, engine::Executor& executor, std::shared_ptr<CourseSaver> files,
                               const EditorDocument& document, CourseSource original, bool is_saved)
    : ui_(ui), host_(host), executor_(executor), files_(std::move(files)), document_(document),
      original_(std::make_shared<const CourseSource>(std::move(original))),
      saved_(is_saved ? document.snapshot() : nullptr), kept_(document.snapshot()), has_unsaved_work_(!is_saved) {}

SaveController::~SaveController() {
    if (is_abandoned_) {
        executor_.run(engine::Lane::files, [files = files_] { files->forget_unsaved(); });
    } else if (kept_ != document_.snapshot()) {
        keep_unsaved();
    }
}

void SaveController::keep_unsaved() {
    kept_ = document_.snapshot();
    const auto keep = [files = files_, original = original_, draft = kept_, saved = saved_] {
        if (saved != nullptr && *saved == *draft) {
            files->forget_unsaved();
        } else {
            files->keep_unsaved(original->text_of(*draft));
        }
    };
    keeping_ =
        executor_.run(engine::Lane::files, keep).then([] {}, [this](const auto& error) { tell_cannot_keep(error); });
}

void SaveController::tell_cannot_keep(const std::exception& error) {
    kept_ = nullptr;
    if (!told_cannot_keep_) {
        told_cannot_keep_ = true;
        ui_.notify(ui_.words().say("editor.cannot_keep", cause_text(error.what(), ui_.words())));
    }
}

void SaveController::update(double now) {
    if (compared_ != document_.snapshot()) {
        compared_ = document_.snapshot();
        has_unsaved_work_ = saved_ == nullptr || *saved_ != document_.draft();
        is_abandoned_ = false;
    }
    const bool is_due = !kept_at_ || (!keeping_.is_waiting() && now - *kept_at_ >= ms_between_copies);
    if (kept_ != document_.snapshot() && is_due && !saving_.is_waiting()) {
        kept_at_ = now;
        keep_unsaved();
    }
}

void SaveController::save(std::function<void()> then, CourseSaver::Manner manner) {
    being_saved_ = document_.snapshot();
    after_saving_ = std::move(then);
    const auto write = [files = files_, original = original_, draft = being_saved_, manner] {
        return files->save(original->text_of(*draft), draft->head.name, manner);
    };
    saving_ = executor_.run(engine::Lane::files, write)
                  .then([this](const auto& saved) { take_outcome(saved); },
                        [this](const auto& error) { tell_cannot_save(error); });
}

void SaveController::tell_cannot_save(const std::exception& error) {
    open_fault(ui_, host_, error, "editor.not_saved", "editor.work_is_kept");
}

void SaveController::take_outcome(const CourseSaver::Saved& saved) {
    const Words& words = ui_.words();
    ui_.redraw();
    if (saved.outcome != CourseSaver::Outcome::saved) {
        open_choice(ui_, words["editor.changed_on_disk"], what_would_be_replaced(saved, words),
                    {{"editor.keep_both", [this] { save(after_saving_, CourseSaver::Manner::beside); }},
                     {"editor.overwrite", [this] { save(after_saving_, CourseSaver::Manner::overwrite); }}});
        return;
    }
    saved_ = kept_ = being_saved_;
    compared_ = nullptr;
    host_.log("saved", {{"path", saved.path}});
    path_ = saved.path;
    tell_when_stored(host_.browser() != nullptr ? words.say("editor.saved_in_page")
                                                : words.say("notice.saved", engine::printable(path_)),
                     host_, ui_);
    if (after_saving_) {
        std::exchange(after_saving_, {})();
    }
}

void SaveController::leave(const std::function<void()>& go) {
    if (saved_ != nullptr && *saved_ == document_.draft()) {
        go();
        return;
    }
    const auto abandon = [this, go] {
        is_abandoned_ = true;
        go();
    };
    open_choice(ui_, ui_.words()["editor.unsaved"], {},
                {{"editor.save", [this, go] { save(go); }}, {"editor.discard", abandon}});
}

} // namespace hopstone
