#pragma once

#include "game/files/catalogue.hpp"
#include "game/match/live_match.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "game/sim/sharing/finish.hpp"

#include <functional>
#include <memory>

namespace hopstone {

/// The ways from one screen to another, so that no screen knows any other room. Those that begin a
/// match close whatever was open, once it is ready; the rest open over it. None of them waits or
/// throws: what can't be done is told on a card.
class Navigator {
public:
    virtual ~Navigator() = default;

    /// On the endless course or in the arena, as its mode has it. If it would take the place of an
    /// unfinished run, the player is asked first.
    virtual void start(const Setup& setup) = 0;
    /// The same with no question and no wait, in place of a match that has nothing left to lose.
    virtual void play_again(const Setup& setup) = 0;
    virtual void continue_run(std::int64_t id) = 0;
    virtual void start_course(const std::string& path) = 0;
    virtual void play_course(std::shared_ptr<const CourseFile> file) = 0;
    /// Plays it again, to be sure of it, and then begins the race.
    virtual void race(const Challenge& challenge, bool is_own) = 0;
    /// The same for the challenge or the shared course in some text, such as the clipboard's. A board's link is joined.
    virtual void race_pasted(const std::string& text) = 0;
    /// With no path, a new course.
    virtual void edit(const std::string& path) = 0;
    /// Plays a course over the editor, with nothing stored. `finished` is told if the goal is reached.
    virtual void try_course(const Course& course, std::function<void(const Finish&, int strokes)> finished) = 0;
    /// Over a new game of Endless.
    virtual void open_title() = 0;

    virtual void open_more() = 0;
    virtual void open_daily() = 0;
    virtual void open_friends() = 0;
    /// With none joined, it says how to join one.
    virtual void open_board() = 0;
    virtual void open_party() = 0;
    virtual void open_wardrobe() = 0;
    virtual void open_course_picker() = 0;
    virtual void open_scores() = 0;
    virtual void open_settings() = 0;
    virtual void open_help() = 0;
    virtual void open_name_entry() = 0;
    virtual void open_site_entry() = 0;
    virtual void open_seed_entry(const std::string& typed) = 0;

    virtual void watch(std::shared_ptr<const Replay> replay) = 0;
    virtual void watch_finish(const Finish& finish) = 0;
    /// Puts it on the clipboard under the player's name, and says so or says why not.
    virtual void share_finish(Finish finish) = 0;
    /// Puts the player's best on that day's Daily on the clipboard, with its medal, and says so.
    virtual void copy_daily_result(Day day) = 0;
    /// The same for one unranked run on the Daily of a day that is gone.
    virtual void copy_past_daily_result(Day day, int score, bool is_assisted) = 0;
    /// Offers what can be done with a stored run's replay.
    virtual void offer_run(std::int64_t id) = 0;
    /// The same for a replay file. A course file is played, and a challenge is raced, in a file or not.
    virtual void open_file(const std::string& path) = 0;
    /// Saves it in the player's folder, and says where.
    virtual void export_replay(std::shared_ptr<const Replay> replay) = 0;
    /// The same for all of the player's data, which open_file() takes in again.
    virtual void export_data() = 0;
};

} // namespace hopstone
