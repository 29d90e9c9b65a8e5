// Scripts rely on what a release answered, so today's program must answer the same. cases.txt says how closely.

#include "tests/support/process.hpp"

#include <gtest/gtest.h>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

namespace hopstone::testing {
namespace {

constexpr const char* first_release = SOURCE_DIR "/tests/fixtures/a8abc13/";
constexpr const char* second_release = SOURCE_DIR "/tests/fixtures/2b419fe/";
constexpr const char* second_releases_sharing = SOURCE_DIR "/tests/fixtures/2b419fe/sharing/";

struct ReleasedCase {
    /// It holds cases.txt, answers.txt, and the inputs in folders of their own.
    std::string folder;
    std::string name;
    std::string command;
};

std::ostream& operator<<(std::ostream& stream, const ReleasedCase& released) {
    return stream << released.name;
}

std::vector<ReleasedCase> released_cases(const std::string& folder) {
    std::vector<ReleasedCase> cases;
    std::istringstream file(contents_of(folder + "cases.txt"));
    for (std::string line; std::getline(file, line);) {
        if (!line.empty() && !line.starts_with('#')) {
            const std::size_t gap = line.find(' ');
            cases.push_back({folder, line.substr(0, gap), line.substr(gap + 1)});
        }
    }
    return cases;
}

/// Each is a line of "== NAME STATUS", and then the output.
std::map<std::string, Finished> released_answers(const std::string& folder) {
    std::map<std::string, Finished> answers;
    std::istringstream file(contents_of(folder + "answers.txt"));
    std::string name;
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with("== ")) {
            std::istringstream heading(line.substr(3));
            heading >> name;
            heading >> answers[name].status;
        } else {
            answers.at(name).out += line + '\n';
        }
    }
    return answers;
}

/// As tests/scripts/record_answers.sh runs it.
Finished answer_today(const ReleasedCase& released) {
    const Scratch bin;
    std::filesystem::create_symlink(program_under_test(), bin / "hopstone");
    const std::string copy_inputs = R"(cp -r "$INPUTS"*/ . && chmod -R u+w . || exit 99; )";
    // The one intended change: the releases gave a replay of rules 1 the format 1, and it now has 2 like any other.
    const std::string hash_as_released =
        R"(sha256sum() { [[ ${1:-} != x ]] || sed -i '/^format = 2$/{N;s/2\nrules = 1$/1\nrules = 1/}' x; command sha256sum "$@"; }; )";
    Process shell({"bash", "-o", "pipefail", "-c", copy_inputs + hash_as_released + released.command},
                  {"PATH=" + bin.path() + ":/usr/bin:/bin", "INPUTS=" + released.folder});
    return {shell.wait(), shell.out(), shell.err()};
}

/// The changes from one to the other, as a JSON patch, but for new fields. A longer list counts as a change.
nlohmann::json breaking_changes(const nlohmann::json& released, const nlohmann::json& today) {
    nlohmann::json changes = nlohmann::json::array();
    for (const nlohmann::json& change : nlohmann::json::diff(released, today)) {
        const nlohmann::json::json_pointer place(change["path"].get<std::string>());
        const bool new_field = change["op"] == "add" && released.at(place.parent_pointer()).is_object();
        if (!new_field) {
            changes.push_back(change);
        }
    }
    return changes;
}

/// Leaves out the two goals that needed Dodge, the two that have taken their places, and the later ranks.
nlohmann::json comparable(const std::string& answer, const ReleasedCase& released) {
    static const std::set<std::string> replaced{"dodge_seconds_8", "dodge_seconds_20", "courses_2", "springs_12"};
    nlohmann::json parsed = nlohmann::json::parse(answer);
    if (released.name == "goals") {
        std::erase_if(parsed.get_ref<nlohmann::json::array_t&>(),
                      [](const nlohmann::json& goal) { return replaced.contains(goal["id"]) || goal["rank"] > 20; });
    }
    return parsed;
}

class Released : public ::testing::TestWithParam<ReleasedCase> {};

TEST_P(Released, AnswerIsTheSame) {
    const auto answers = released_answers(GetParam().folder);
    SCOPED_TRACE(GetParam().command);
    const Finished& released = answers.at(GetParam().name);
    const Finished today = answer_today(GetParam());
    ASSERT_EQ(today.status, released.status) << today.err;
    if (released.status == 2) {
        EXPECT_NE(today.err, "") << "a refusal must give its cause";
    } else if (nlohmann::json::accept(released.out)) {
        const auto changes = breaking_changes(comparable(released.out, GetParam()), comparable(today.out, GetParam()));
        EXPECT_TRUE(changes.empty()) << changes.size() << " changes, of which the first is " << changes[0];
    } else {
        EXPECT_EQ(today.out, released.out);
    }
}

INSTANTIATE_TEST_SUITE_P(A8abc13, Released, ::testing::ValuesIn(released_cases(first_release)),
                         ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(DataOf2b419fe, Released, ::testing::ValuesIn(released_cases(second_release)),
                         ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(SharingOf2b419fe, Released, ::testing::ValuesIn(released_cases(second_releases_sharing)),
                         ::testing::PrintToStringParamName());

TEST(ReleasedAnswers, AreOneForEachCase) {
    for (const char* folder : {first_release, second_release, second_releases_sharing}) {
        EXPECT_FALSE(released_cases(folder).empty());
        EXPECT_EQ(released_answers(folder).size(), released_cases(folder).size());
    }
}

TEST(ReleasedAnswers, MayGainFieldsAndNothingElse) {
    const auto holds = [](const char* today) {
        const auto released = nlohmann::json::parse(R"({"jumps":[{"window":null}],"hash":"ab"})");
        return breaking_changes(released, nlohmann::json::parse(today)).empty();
    };
    EXPECT_TRUE(holds(R"({"rules":1,"jumps":[{"window":null,"land":0}],"hash":"ab"})"));
    EXPECT_FALSE(holds(R"({"jumps":[{"window":null}],"hash":"ac"})"));
    EXPECT_FALSE(holds(R"({"jumps":[{"window":[1,2]}],"hash":"ab"})"));
    EXPECT_FALSE(holds(R"({"jumps":[{}],"hash":"ab"})"));
    EXPECT_FALSE(holds(R"({"jumps":[],"hash":"ab"})"));
    EXPECT_FALSE(holds(R"({"jumps":[{"window":null},{"window":null}],"hash":"ab"})"));
}

} // namespace
} // namespace hopstone::testing
