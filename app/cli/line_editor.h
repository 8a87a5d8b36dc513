#pragma once

#include "cli/line_source.h"

#include <QSocketNotifier>

#include <histedit.h>

#include <memory>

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
    void takeKey();
    void takeWholeLine();
    void deliver(const QString& line);

    std::unique_ptr<::History, decltype(&history_end)> earlierLines_;
    std::unique_ptr<EditLine, decltype(&el_end)> editor_;
    QSocketNotifier input_;
    QByteArray prompt_;
    QByteArray typedAhead_;
    bool isEditing_ = false;
    bool isDelivering_ = false;
};

} // namespace gato::cli
