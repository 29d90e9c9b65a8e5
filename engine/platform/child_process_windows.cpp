#include "engine/platform/child_process.hpp"

#include <filesystem>
#include <system_error>
#include <windows.h>

namespace engine {
namespace {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};

using OwnedHandle = std::unique_ptr<void, HandleCloser>;

void require_success(BOOL result, const std::string& program) {
    if (result == 0) {
        const auto fault = static_cast<int>(GetLastError());
        throw std::system_error(fault, std::system_category(), program);
    }
}

/// A program splits its own command line, in which backslashes are doubled only before a quote.
std::string as_argument(const std::string& word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        quoted.append(letter == '"' ? backslashes + 1 : 0, '\\');
        quoted += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

/// The process inherits `output` alone, since it must not keep this program's files.
void start_process(const std::string& program, const std::string& command_line, HANDLE output) {
    require_success(SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT), program);
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &bytes);
    std::vector<std::byte> storage(bytes);
    auto* attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    require_success(InitializeProcThreadAttributeList(attributes, 1, 0, &bytes), program);
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> owner(
        attributes, DeleteProcThreadAttributeList);
    require_success(UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                              static_cast<void*>(&output), sizeof(HANDLE), nullptr, nullptr),
                    program);

    STARTUPINFOEXW startup{};
    startup.StartupInfo.cb = sizeof startup;
    startup.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    startup.StartupInfo.hStdOutput = output;
    startup.lpAttributeList = attributes;
    std::wstring wide_line = std::filesystem::path(command_line).wstring();
    PROCESS_INFORMATION started{};
    require_success(CreateProcessW(std::filesystem::path(program).c_str(), wide_line.data(), nullptr, nullptr, TRUE,
                                   DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                                   &startup.StartupInfo, &started),
                    program);
    CloseHandle(started.hThread);
    CloseHandle(started.hProcess);
}

} // namespace

struct ChildProcess::Handles {
    OwnedHandle output;
};

ChildProcess::ChildProcess(std::vector<std::string> command) : handles_(std::make_unique<Handles>()) {
    std::string command_line;
    for (const std::string& word : command) {
        command_line += as_argument(word) + ' ';
    }
    const std::string program = std::move(command.front());
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    require_success(CreatePipe(&read_end, &write_end, nullptr, 0), program);
    handles_->output.reset(read_end);
    const OwnedHandle childs_end(write_end);
    start_process(program, command_line, write_end);
}

ChildProcess::~ChildProcess() = default;

std::string ChildProcess::read_line() const {
    std::string line;
    char byte = 0;
    DWORD count = 0;
    while (ReadFile(handles_->output.get(), &byte, 1, &count, nullptr) != 0 && byte != '\n') {
        line.append(byte != '\r' ? count : 0, byte);
    }
    return line;
}

} // namespace engine
