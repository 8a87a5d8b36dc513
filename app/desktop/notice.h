#pragma once

#include <QString>

#include <functional>

namespace gato::desktop {

/// Something to tell the player beside the board, perhaps with one thing to do about it.
struct Notice {
    QString text;
    QString offer = {}; ///< The text of a button that calls `accept`.
    std::function<void()> accept = nullptr;
};

} // namespace gato::desktop
