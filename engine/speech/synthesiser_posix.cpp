#include "engine/speech/synthesiser.hpp"

#include <libspeechd.h>

#include <atomic>
#include <csignal>
#include <utility>

namespace engine {
namespace {

/// The library's callbacks carry no pointer, so the last message to end is noted here.
std::atomic<std::size_t>& last_ended_message() {
    static std::atomic<std::size_t> id = 0;
    return id;
}

void note_end(std::size_t message, std::size_t /*client*/, SPDNotificationType /*how*/) {
    last_ended_message() = message;
}

class SpeechDispatcher final : public Synthesiser {
public:
    explicit SpeechDispatcher(SPDConnection* connection) : connection_(connection, &spd_close) {
        last_ended_message() = 0;
        connection->callback_end = connection->callback_cancel = &note_end;
        spd_set_notification_on(connection, SPD_END);
        spd_set_notification_on(connection, SPD_CANCEL);
    }

    bool begin(const std::string& text, const std::string& language) override {
        if (language != language_) {
            language_ = language;
            // Its voices know Chinese as Mandarin, whatever the script.
            spd_set_language(connection_.get(), language.starts_with("zh") ? "cmn" : language.c_str());
        }
        message_ = spd_say(connection_.get(), SPD_MESSAGE, text.c_str());
        return message_ > 0;
    }

    bool is_speaking() override { return std::cmp_less(last_ended_message().load(), message_); }

    void stop() override {
        spd_cancel(connection_.get());
        message_ = 0;
    }

private:
    std::unique_ptr<SPDConnection, decltype(&spd_close)> connection_;
    std::string language_;
    int message_ = 0;
};

} // namespace

std::unique_ptr<Synthesiser> Synthesiser::open() {
    // The library writes to its socket plainly, so a dispatcher that had ended would end the game too.
    sigset_t broken_pipe{};
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);

    SPDConnection* connection = spd_open("hopstone", "main", nullptr, SPD_MODE_THREADED);
    return connection != nullptr ? std::make_unique<SpeechDispatcher>(connection) : nullptr;
}

} // namespace engine
