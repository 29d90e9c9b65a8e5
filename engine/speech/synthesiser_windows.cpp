#include "engine/speech/synthesiser.hpp"

#include <windows.h>

#include <sapi.h>
#include <wrl/client.h>

#include <array>
#include <cwchar>
#include <filesystem>

namespace engine {
namespace {

using Microsoft::WRL::ComPtr;

std::wstring wide(const std::string& text) {
    std::wstring converted(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    converted.resize(
        static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, converted.data(), size)));
    return converted;
}

template <typename Interface> ComPtr<Interface> create(const CLSID& kind, const IID& interface_id) {
    ComPtr<Interface> made;
    CoCreateInstance(kind, nullptr, CLSCTX_ALL, interface_id, reinterpret_cast<void**>(made.GetAddressOf()));
    return made;
}

/// Null if no voice of the language is installed.
ComPtr<ISpObjectToken> voice_for(const std::string& language) {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> locale{};
    ResolveLocaleName(wide(language).c_str(), locale.data(), LOCALE_NAME_MAX_LENGTH);
    std::array<wchar_t, 32> wanted{};
    std::swprintf(wanted.data(), wanted.size(), L"Language=%lX", LocaleNameToLCID(locale.data(), 0));

    const auto category = create<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory, IID_ISpObjectTokenCategory);
    ComPtr<IEnumSpObjectTokens> voices;
    ComPtr<ISpObjectToken> voice;
    if (category != nullptr && SUCCEEDED(category->SetId(SPCAT_VOICES, FALSE)) &&
        SUCCEEDED(category->EnumTokens(wanted.data(), nullptr, voices.GetAddressOf()))) {
        voices->Next(1, voice.GetAddressOf(), nullptr);
    }
    return voice;
}

class Sapi final : public Synthesiser {
public:
    explicit Sapi(ComPtr<ISpVoice> voice) : voice_(std::move(voice)) {}

    bool begin(const std::string& text, const std::string& language) override {
        if (language != language_) {
            language_ = language;
            // Null stands for the player's usual voice.
            voice_->SetVoice(voice_for(language).Get());
        }
        return SUCCEEDED(voice_->Speak(wide(text).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr));
    }

    bool is_speaking() override { return voice_->WaitUntilDone(0) == S_FALSE; }
    void stop() override { voice_->Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr); }

private:
    ComPtr<ISpVoice> voice_;
    std::string language_;
};

} // namespace

std::unique_ptr<Synthesiser> Synthesiser::open() {
    CoInitializeEx(nullptr, COINIT_MULTITHREADED);
    ComPtr<ISpVoice> voice = create<ISpVoice>(CLSID_SpVoice, IID_ISpVoice);
    return voice != nullptr ? std::make_unique<Sapi>(std::move(voice)) : nullptr;
}

} // namespace engine
