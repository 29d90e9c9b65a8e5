// The router's ways to designed courses and their editor.

#include "game/files/received_courses.hpp"
#include "game/screens/editing/editing.hpp"
#include "game/screens/kit/choice_screen.hpp"
#include "game/screens/kit/handover.hpp"
#include "game/screens/menus/menus.hpp"
#include "game/screens/router.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

using engine::Lane;

void Router::start_course(const std::string& path) {
    const auto read = [folders = needs_.folders, path] {
        return std::make_shared<const CourseFile>(open_course(folders, path));
    };
    needs_.errands.await(needs_.executor.run(Lane::files, read), [this](const auto& file) { play_course(file); });
}

void Router::adopt_course(const std::string& path) {
    const auto keep = [folders = needs_.folders, path] {
        return std::make_shared<const CourseFile>(keep_opened_course(folders, path));
    };
    needs_.errands.await(needs_.executor.run(Lane::files, keep), [this](const auto& file) { play_course(file); });
}

void Router::play_course(std::shared_ptr<const CourseFile> file) {
    needs_.errands.cancel();
    needs_.host.log("start", {{"mode", tables::courses.name}, {"course", file->id}, {"rules", classic_rules.number}});
    kit_.stack.reset(course_screen(kit_, venue(), file, needs_.executor, needs_.folders));
}

void Router::open_course_picker() {
    kit_.stack.push(course_picker(kit_, *this, needs_.host, needs_.store, needs_.executor, needs_.folders));
}

void Router::await_proof(const Finish& finish, std::function<void(const std::shared_ptr<const ProvedFinish>&)> then) {
    const auto proof = std::make_shared<FinishProof>(finish);
    // The errand holds the proof, which is dropped if the errand is.
    needs_.errands.await(needs_.executor.run_in_slices(Lane::preparing, proof), std::move(then),
                         [proof] { return std::nullopt; });
}

void Router::race_finish(const Finish& finish) {
    await_proof(finish, [this](const auto& proved) {
        const auto keep = [folders = needs_.folders, proved] {
            return std::make_shared<const CourseFile>(keep_shared_course(folders, proved->finish));
        };
        needs_.errands.await(needs_.executor.run(Lane::files, keep), [this](const auto& file) { play_course(file); });
    });
}

void Router::watch_finish(const Finish& finish) {
    await_proof(finish,
                [this](const auto& proved) { kit_.stack.push(viewer_screen(kit_, *this, needs_.host, proved)); });
}

void Router::share_finish(Finish finish) {
    finish.name = kit_.settings.name;
    finish.ball = kit_.settings.ball;
    // Proved first, so that no line is given out that a friend's game would refuse.
    await_proof(finish, [this](const auto& proved) {
        try {
            copy_text(link_to_code(needs_.host, kit_.settings, finish_text(proved->finish)),
                      kit_.looks.words["course.copied"], needs_.host, needs_.notices, kit_.looks.words);
        } catch (const BadChallenge& fault) {
            needs_.notices.add(refusal_of(fault, kit_.looks.words));
        }
    });
}

void Router::offer_finish(const Finish& finish) {
    const Words& words = kit_.looks.words;
    open_choice(kit_, course_name(words, {}, finish.course), {},
                {{"menu.watch", [this, finish] { watch_finish(finish); }},
                 {"menu.challenge", [this, finish] { share_finish(finish); }}});
}

void Router::edit(const std::string& path) {
    const auto files = std::make_shared<CourseSaver>(needs_.folders);
    needs_.errands.await(
        needs_.executor.run(Lane::files, [files, path] { return files->open(path); }),
        [this, files](const CourseSaver::Opened& opened) {
            kit_.stack.reset(editor_screen(kit_, {*this, needs_.host, needs_.notices, needs_.executor, files}, opened));
        });
}

void Router::try_course(const Course& course, std::function<void(const Finish&, int strokes)> finished) {
    needs_.host.log("start", {{"mode", trial_mode().name}, {"rules", classic_rules.number}});
    kit_.stack.push(trial_screen(kit_, venue(), course, needs_.executor, std::move(finished)));
}

} // namespace hopstone
