// Everywhere that one feature can send the player in another. game/shell/route_table.cpp opens each.
// A route that begins a match closes every screen once the match is ready, and the rest open over what is there.
// None waits or throws: what can't be done is told on a card.

#pragma once

#include "game/files/catalogue.hpp"
#include "game/match/setup.hpp"
#include "game/sim/progress/jump_group.hpp"
#include "game/sim/sharing/board_link.hpp"
#include "game/sim/sharing/challenge.hpp"
#include "game/sim/sharing/finish.hpp"

#include <functional>
#include <variant>

namespace hopstone {
namespace route {

// clang-format off
/// The title lies over a new game of Endless. `then` is called once it is open.
struct Title { std::function<void()> then{}; };
struct More {};
struct Daily {};
struct Adventure {};
struct Courses {};
struct Friends {};
struct Party {};
struct HostRoom {};
/// With no `code`, the player is asked for one.
struct JoinRoom { std::string code{}; };
struct Goals {};
struct Board {};
/// With no `rules`, the table's usual ones.
struct Scores { Table table = tables::endless; std::optional<int> rules{}; };
struct Settings {};
struct Help {};
struct EarLesson {};
struct SoundDelay {};
/// With `then`, the name is being asked for a message, which is sent once it has been given or left empty.
struct NameEntry { std::function<void()> then{}; };
/// Takes a seed, a challenge or any link.
struct CodeEntry { std::string typed{}; };

/// If the match would take the place of an unfinished run, the player is asked first. With `is_again`, it takes the
/// place of a match that has nothing left to lose, and begins with no question and no wait.
struct Play { Setup setup{}; bool is_again = false; };
struct Continue { std::int64_t run; };
/// The challenge is played again, to be sure of it, before the race begins.
struct Race { Challenge challenge; bool is_own; };

struct Drills {};
struct Drill { struct OwnMisses {}; std::variant<JumpGroup, LandId, OwnMisses> subject; };
/// Opens over what is there. `jump` counts from 0.
struct TryJump { std::shared_ptr<const Replay> replay; std::size_t jump; bool is_just_played = false; };
struct Coach {};

struct CourseAt { std::string path; };
/// The same for a file that will not stay where it is, so the course is first copied among the player's own.
struct AdoptCourse { std::string path; };
struct PlayCourse { std::shared_ptr<const CourseFile> file; };
/// Nothing is stored. `finished` is called if the goal is reached.
struct TryCourse { Course course; std::function<void(const Finish&, int strokes)> finished; };
/// With no path, a new course.
struct Edit { std::string path{}; };

struct RaceFinish { Finish finish; };
struct WatchFinish { Finish finish; };
/// Shares the finish under the player's name.
struct ShareFinish { Finish finish; };
/// The same with the player's best stored finish of the course. If there is none, `otherwise` is called.
struct ShareCourse { Course course; std::function<void()> otherwise; };
struct OfferFinish { Finish finish; };

/// A `message` takes the place of the usual sentence.
struct ShareRun { std::shared_ptr<const Replay> replay; std::string message{}; };
/// With no `code`, the message goes alone.
struct ShareCode { std::string message; std::string code{}; };
struct Watch { std::shared_ptr<const Replay> replay; };
/// Offers to watch or race the replay, and to export it if it is the player's own.
struct OfferReplay { std::shared_ptr<const Replay> replay; bool is_own; };
struct StoredRun { std::int64_t run; };
struct ExportReplay { std::shared_ptr<const Replay> replay; };

/// Opens whatever the text or the file holds.
struct Pasted { std::string text; };
struct File { std::string path; };
struct ExportData {};
/// The link may be to a room.
struct JoinBoard { BoardLink link; };
// clang-format on

using Any = std::variant<Title, More, Daily, Adventure, Courses, Friends, Party, HostRoom, JoinRoom, Goals, Board,
                         Scores, Settings, Help, EarLesson, SoundDelay, NameEntry, CodeEntry, Play, Continue, Race,
                         Drills, Drill, TryJump, Coach, CourseAt, AdoptCourse, PlayCourse, TryCourse, Edit, RaceFinish,
                         WatchFinish, ShareFinish, ShareCourse, OfferFinish, ShareRun, ShareCode, Watch, OfferReplay,
                         StoredRun, ExportReplay, Pasted, File, ExportData, JoinBoard>;

} // namespace route

using Route = route::Any;

} // namespace hopstone
