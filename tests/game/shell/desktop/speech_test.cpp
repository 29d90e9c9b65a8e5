#include "tests/game/shell/desktop/real_window.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace hopstone::testing {
namespace {

/// A real speech-dispatcher on a socket of its own, whose one voice writes what it is given to a file.
class Dispatcher {
public:
    Dispatcher() {
        folder_.write("modules/file.conf",
                      fmt::format("GenericExecuteSynth \"echo \\'$LANGUAGE $DATA\\' >> \\'{}\\'\"\n"
                                  "GenericDelimiters \"|\"\nGenericLanguage \"de\" \"de\" \"utf-8\"\n"
                                  "AddVoice \"de\" \"MALE1\" \"file\"\n",
                                  folder_ / "said"));
        folder_.write("speechd.conf", fmt::format("AudioOutputMethod \"alsa\"\nAudioALSADevice \"null\"\n"
                                                  "AddModule \"file\" \"sd_generic\" \"{}\"\nDefaultModule file\n",
                                                  folder_ / "modules/file.conf"));
        process_.emplace(Strings{"speech-dispatcher", "--run-single", "--timeout", "0", "--config-dir", folder_.path(),
                                 "--socket-path", socket(), "--communication-method", "unix_socket"});
        await("speech-dispatcher", [this] { return std::filesystem::exists(socket()); });
    }

    [[nodiscard]] std::string address() const { return "SPEECHD_ADDRESS=unix_socket:" + socket(); }

    void await_saying(const std::string& text) const {
        await(text, [&] { return contents_of(folder_ / "said").find(text) != std::string::npos; });
    }

    void end() {
        process_->signal(SIGKILL);
        process_->wait();
    }

private:
    [[nodiscard]] std::string socket() const { return folder_ / "socket"; }

    Scratch folder_;
    std::optional<Process> process_;
};

TEST_F(RealWindow, SpeechReachesTheSystemInTheGamesLanguage) {
    Dispatcher dispatcher;
    const auto tap_tab = [this] {
        desktop.send_key("Tab", true);
        desktop.send_key("Tab", false);
    };
    data.write("settings.toml", "speech = true\nlanguage = \"de\"\n");
    start({}, {dispatcher.address(), "SPEECHD_CMD=/bin/false"});
    dispatcher.await_saying("de Hopstone");
    tap_tab();
    dispatcher.await_saying("de Tagestour");

    // The game outlives it, and says so.
    dispatcher.end();
    tap_tab();
    while (game->next("said")["text"].get<std::string>().find("speech-dispatcher") == std::string::npos) {
    }
    EXPECT_TRUE(game->process().running());
}

} // namespace
} // namespace hopstone::testing
