#include "game/screens/errands.hpp"

#include "engine/core/text.hpp"
#include "game/match/run_loader.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {
namespace {

constexpr double longest_unseen_wait_ms = 300;

} // namespace

void Errands::cancel() {
    if (errand_ && errand_->has_card) {
        kit_.stack.pop();
    }
    errand_.reset();
}

void Errands::update() {
    if (!errand_) {
        return;
    }
    if (errand_->is_done()) {
        const std::function<void()> finish = std::move(errand_->finish);
        cancel();
        kit_.display.refresh();
        try {
            finish();
        } catch (const CannotContinue&) {
            tell_failure(kit_.looks.words["notice.cannot_continue"]);
        } catch (const BadChallenge& fault) {
            refuse(fault);
        } catch (const std::runtime_error& error) {
            tell_failure(error.what());
        }
        return;
    }
    errand_->began = errand_->began.value_or(kit_.display.now);
    if (!errand_->has_card && kit_.display.now - *errand_->began > longest_unseen_wait_ms) {
        errand_->has_card = true;
        const auto progress = [this] { return errand_ && errand_->progress ? errand_->progress() : std::nullopt; };
        kit_.stack.push(loading_screen(kit_, progress, [this] { cancel(); }));
    }
}

void Errands::refuse(const BadChallenge& fault) {
    host_.report_error(fault.what());
    open_choice(kit_, kit_.looks.words["challenge.refused"], refusal_of(fault, kit_.looks.words), {});
}

void Errands::tell_failure(std::string_view cause) {
    host_.report_error(cause);
    open_choice(kit_, kit_.looks.words["notice.bad_file"], engine::printable(Phrase(cause)), {});
}

} // namespace hopstone
