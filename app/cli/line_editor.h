#pragma once

#include "cli/job_control.h"
#include "cli/line_source.h"
#include "cli/typed_keys.h"

#include <QSocketNotifier>

#include <histedit.h>

#include <memory>
#include <optional>

namespace gato::cli {

/// Lines from a terminal, with arrow keys and the earlier lines to go back to. Between prompts the
/// terminal reads lines by itself, so that one can be typed ahead.
class LineEditor : public LineSource {
public:
    LineEditor();

    void prompt(const QString& text) override;
    void request() override;
    void leavePrompt() override;

private:
    static LineEditor& of(EditLine* editor);
    static char* promptOf(EditLine* editor);
    static int readCharacter(EditLine* editor, wchar_t* character);

    void giveTerminalBack();
    void retakeTerminal();
    void takeInput();
    /// Gives libedit the keys that wait, up to the end of a line, which it returns, or of input.
    std::optional<QByteArray> edit();
    [[nodiscard]] bool isLineEmpty() const;

    std::unique_ptr<::History, decltype(&history_end)> earlierLines_;
    std::unique_ptr<EditLine, decltype(&el_end)> editor_;
    TypedKeys keys_;
    JobControl job_;
    QSocketNotifier input_; ///< Enabled while a line is wanted.
    QByteArray prompt_;
    bool isEditing_ = false;
};

} // namespace gato::cli
