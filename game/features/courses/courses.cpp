#include "game/features/courses/courses.hpp"

#include "game/features/courses/course_queries.hpp"
#include "game/features/courses/received_courses.hpp"
#include "game/ui/choice_screen.hpp"
#include "game/view/scene/wording.hpp"

namespace hopstone {

Courses::Courses(Ui& ui, Host& host, AsyncStore& store, const Folders& folders, LoadingTasks& loading,
                 LiveScreens& live)
    : ui_(ui), host_(host), store_(store), folders_(folders), loading_(loading), live_(live) {
    store.post([folders](Store& opened) {
        tie_runs_to_courses(opened, [&](const std::string& id) {
            const std::optional<Course> course = course_with_id(folders, id);
            return course ? std::optional(fingerprint_of(*course)) : std::nullopt;
        });
    });
}

void Courses::open(const std::string& path) {
    read_and_play([folders = folders_, path] { return open_course(folders, path); });
}

void Courses::adopt(const std::string& path) {
    read_and_play([folders = folders_, path] { return keep_opened_course(folders, path); });
}

void Courses::read_and_play(const std::function<CourseFile()>& read) {
    loading_.wait_for(
        store_.executor().run(engine::Lane::files, [read] { return std::make_shared<const CourseFile>(read()); }),
        [this](const auto& file) { play(file); });
}

void Courses::race(const Finish& finish) {
    loading_.run<FinishProof>(finish, [this](const Proved& proved) {
        read_and_play([folders = folders_, proved] { return keep_shared_course(folders, proved->finish); });
    });
}

void Courses::share(Finish finish) {
    finish.name = ui_.settings().name;
    finish.ball = ui_.settings().ball;
    // Proved first, so that no line is given out that a friend's game would refuse.
    loading_.run<FinishProof>(finish, [this](const Proved& proved) {
        const Words& words = ui_.words();
        const Phrase boast = words.say("share.course", words.say("course.strokes", proved->strokes),
                                       course_name(words, {}, proved->finish.course));
        try {
            ui_.go(route::ShareCode{std::string(boast.view()), finish_text(proved->finish)});
        } catch (const BadChallenge& fault) {
            ui_.notify(refusal_of(fault, words));
        }
    });
}

void Courses::share(const route::ShareCourse& wanted) {
    const auto find = [fingerprint = fingerprint_of(wanted.course)](Store& store) {
        return best_finish(store, fingerprint);
    };
    loading_.wait_for(store_.ask(find), [this, wanted](const std::optional<RunDraft>& best) {
        if (best && best->has_finish()) {
            share(Finish{.course = wanted.course, .strokes = best->finish().strokes});
        } else {
            wanted.otherwise();
        }
    });
}

void Courses::offer(const Finish& finish) {
    open_choice(ui_, course_name(ui_.words(), {}, finish.course), {},
                {{"menu.watch", [this, finish] { watch(finish); }}, {"menu.share", [this, finish] { share(finish); }}});
}

} // namespace hopstone
