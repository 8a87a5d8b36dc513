#pragma once

#include "wording/wording.h"

#include <QString>

#include <functional>

namespace gato::desktop {

/// Something to tell the player beside the board, perhaps with one thing to do about it.
struct Notice {
    /// Of something that needs no more thought, such as a copy. It goes by itself.
    static Notice passing(const QString& text) { return {.text = text, .fades = true}; }

    static Notice asking(const Confirmation& question, const std::function<void()>& accept) {
        return {question.text, question.yes, accept, question.no};
    }

    QString text;
    QString offer = {}; ///< The text of a button that calls `accept`.
    std::function<void()> accept = nullptr;
    QString refusal = {}; ///< Of the other button of a question, where Cancel says too little.
    bool fades = false;
};

} // namespace gato::desktop
