#pragma once

#include "service/page/visit.h"

namespace gato::service {

// What every page says of the browser's games that it doesn't show.

/// Whether someone on `device` is to move or to answer, with somebody elsewhere waiting for it.
bool waitsFor(const TableState& state, const Device& device);

struct Elsewhere {
    /// The browser's clock that runs out first.
    struct Running {
        friend bool operator==(const Running&, const Running&) = default;

        QString link;
        QString text;
        Clock::Time due{0};
    };

    /// A tournament's board that waits for the browser's player, whose game there is just
    /// beginning.
    struct Summons {
        friend bool operator==(const Summons&, const Summons&) = default;

        QString link;
        QString text;
    };

    friend bool operator==(const Elsewhere&, const Elsewhere&) = default;

    int waiting = 0;
    std::optional<Running> running = std::nullopt;
    std::optional<Summons> summons = std::nullopt;
};

Elsewhere elsewhereAmong(const std::vector<TablePointer>& tables, const Visit& visit);

/// For masthead.html.
void addElsewhere(QJsonObject& view, const Elsewhere& elsewhere, const Wording& words);

} // namespace gato::service
