#pragma once

#include <QByteArray>

#include <chrono>
#include <optional>

namespace gato::cli {

/// What was typed at the terminal and is not used yet, whichever mode the terminal was in then.
class TypedKeys {
public:
    static constexpr char ctrlD = '\4';

    /// Takes in what the terminal has, waiting for it up to `patience`. False if nothing came.
    bool gather(std::chrono::milliseconds patience = {});
    /// Call it as soon as the terminal has changed from reading lines to reading keys.
    void gatherUnreadLines();

    /// It waits up to `patience` for each byte that is missing.
    std::optional<wchar_t> takeCharacter(std::chrono::milliseconds patience);
    std::optional<QByteArray> takeLine();

    [[nodiscard]] bool isEmpty() const { return bytes_.isEmpty(); }
    /// Whether the terminal has reported the end of input, or has gone.
    [[nodiscard]] bool isClosed() const { return isClosed_; }
    [[nodiscard]] bool startsWithCtrlD() const { return bytes_.startsWith(ctrlD); }

private:
    QByteArray bytes_;
    bool isClosed_ = false;
};

} // namespace gato::cli
