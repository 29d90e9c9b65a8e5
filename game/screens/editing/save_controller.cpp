#include "game/screens/editing/save_controller.hpp"

#include "engine/core/text.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/handover.hpp"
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

SaveController::SaveController(const Kit& kit, Studio studio, const EditorDocument& document, CourseSource original,
                               bool is_saved)
    : kit_(kit), studio_(std::move(studio)), document_(document),
      original_(std::make_shared<const CourseSource>(std::move(original))),
      saved_(is_saved ? document.snapshot() : nullptr), kept_(document.snapshot()), has_unsaved_work_(!is_saved) {}

SaveController::~SaveController() {
    if (is_abandoned_) {
        studio_.executor.run(engine::Lane::files, [files = studio_.files] { files->forget_unsaved(); });
    } else if (kept_ != document_.snapshot()) {
        keep_unsaved();
    }
}

void SaveController::keep_unsaved() {
    kept_ = document_.snapshot();
    keeping_ = studio_.executor.run(engine::Lane::files,
                                    [files = studio_.files, original = original_, draft = kept_, saved = saved_] {
                                        if (saved != nullptr && *saved == *draft) {
                                            files->forget_unsaved();
                                        } else {
                                            files->keep_unsaved(original->text_of(*draft));
                                        }
                                    });
}

void SaveController::update(double now) {
    if (engine::is_ready(saving_)) {
        take_outcome();
    }
    if (std::exchange(compared_, document_.snapshot()) != document_.snapshot()) {
        has_unsaved_work_ = saved_ == nullptr || *saved_ != document_.draft();
        is_abandoned_ = false;
    }
    if (engine::is_ready(keeping_)) {
        try {
            std::exchange(keeping_, {}).get();
        } catch (const std::runtime_error& error) {
            kept_ = nullptr;
            if (!std::exchange(told_cannot_keep_, true)) {
                studio_.notices.add(kit_.looks.words.say("editor.cannot_keep", engine::printable(error.what())));
            }
        }
    }
    const bool is_idle = !keeping_.valid() && !saving_.valid();
    if (kept_ != document_.snapshot() && is_idle && now - kept_at_ >= ms_between_copies) {
        kept_at_ = now;
        keep_unsaved();
    }
}

void SaveController::save(std::function<void()> then, CourseSaver::Manner manner) {
    being_saved_ = document_.snapshot();
    after_saving_ = std::move(then);
    saving_ = studio_.executor.run(engine::Lane::files,
                                   [files = studio_.files, original = original_, draft = being_saved_, manner] {
                                       return files->save(original->text_of(*draft), draft->head.name, manner);
                                   });
}

void SaveController::take_outcome() {
    const Words& words = kit_.looks.words;
    kit_.display.refresh();
    CourseSaver::Saved saved{};
    try {
        saved = std::exchange(saving_, {}).get();
    } catch (const std::runtime_error& error) {
        studio_.host.report_error(error.what());
        open_choice(kit_, words["editor.not_saved"], words.say("editor.work_is_kept", engine::printable(error.what())),
                    {});
        return;
    }
    if (saved.outcome != CourseSaver::Outcome::saved) {
        open_choice(kit_, words["editor.changed_on_disk"], what_would_be_replaced(saved, words),
                    {{"editor.keep_both", [this] { save(after_saving_, CourseSaver::Manner::beside); }},
                     {"editor.overwrite", [this] { save(after_saving_, CourseSaver::Manner::overwrite); }}});
        return;
    }
    saved_ = kept_ = being_saved_;
    compared_ = nullptr;
    studio_.host.log("saved", {{"path", saved.path}});
    path_ = saved.path;
    tell_when_stored(studio_.host.browser() != nullptr ? words.say("editor.saved_in_page")
                                                       : words.say("notice.saved", engine::printable(path_)),
                     studio_.host, studio_.notices, words);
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
    open_choice(kit_, kit_.looks.words["editor.unsaved"], {},
                {{"editor.save", [this, go] { save(go); }}, {"editor.discard", abandon}});
}

} // namespace hopstone
