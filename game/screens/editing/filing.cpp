#include "game/screens/editing/filing.hpp"

#include "engine/core/text.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr double ms_between_copies = 1000;

std::string what_would_be_replaced(const Desk::Saved& saved, const Words& words) {
    const std::string file = engine::printable(std::filesystem::path(saved.path).filename().string());
    if (!saved.in_the_way) {
        return std::string(words.say("editor.replaces_file", file).view());
    }
    const std::string name = engine::printable(course_name(words, saved.path, *saved.in_the_way));
    const Phrase pieces = words.say("editor.pieces", saved.in_the_way->pieces.size());
    return std::string(words.say("editor.replaces_course", file, name, pieces).view());
}

} // namespace

Filing::Filing(const Kit& kit, Studio studio, const Workbench& bench, Manuscript manuscript, bool is_saved)
    : kit_(kit), studio_(std::move(studio)), bench_(bench),
      manuscript_(std::make_shared<const Manuscript>(std::move(manuscript))),
      saved_(is_saved ? bench.snapshot() : nullptr), kept_(bench.snapshot()), has_unsaved_work_(!is_saved) {}

Filing::~Filing() {
    if (is_abandoned_) {
        studio_.executor.run(engine::Lane::files, [desk = studio_.desk] { desk->forget_unsaved(); });
    } else if (kept_ != bench_.snapshot()) {
        keep_unsaved();
    }
}

void Filing::keep_unsaved() {
    kept_ = bench_.snapshot();
    keeping_ = studio_.executor.run(engine::Lane::files,
                                    [desk = studio_.desk, manuscript = manuscript_, draft = kept_, saved = saved_] {
                                        if (saved != nullptr && *saved == *draft) {
                                            desk->forget_unsaved();
                                        } else {
                                            desk->keep_unsaved(manuscript->text_of(*draft));
                                        }
                                    });
}

void Filing::update(double now) {
    if (engine::is_ready(saving_)) {
        take_outcome();
    }
    if (std::exchange(compared_, bench_.snapshot()) != bench_.snapshot()) {
        has_unsaved_work_ = saved_ == nullptr || *saved_ != bench_.draft();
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
    if (kept_ != bench_.snapshot() && is_idle && now - kept_at_ >= ms_between_copies) {
        kept_at_ = now;
        keep_unsaved();
    }
}

void Filing::save(std::function<void()> then, Desk::Manner manner) {
    being_saved_ = bench_.snapshot();
    after_saving_ = std::move(then);
    saving_ = studio_.executor.run(engine::Lane::files,
                                   [desk = studio_.desk, manuscript = manuscript_, draft = being_saved_, manner] {
                                       return desk->save(manuscript->text_of(*draft), draft->head.name, manner);
                                   });
}

void Filing::take_outcome() {
    const Words& words = kit_.looks.words;
    kit_.display.refresh();
    Desk::Saved saved{};
    try {
        saved = std::exchange(saving_, {}).get();
    } catch (const std::runtime_error& error) {
        studio_.host.complain(error.what());
        open_choice(kit_, words["editor.not_saved"], words.say("editor.work_is_kept", engine::printable(error.what())),
                    {});
        return;
    }
    if (saved.outcome != Desk::Outcome::saved) {
        open_choice(kit_, words["editor.changed_on_disk"], what_would_be_replaced(saved, words),
                    {{"editor.keep_both", [this] { save(after_saving_, Desk::Manner::beside); }},
                     {"editor.overwrite", [this] { save(after_saving_, Desk::Manner::overwrite); }}});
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

void Filing::leave(const std::function<void()>& go) {
    if (saved_ != nullptr && *saved_ == bench_.draft()) {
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
