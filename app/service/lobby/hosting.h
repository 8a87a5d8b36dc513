#pragma once

#include <QString>

#include <optional>

namespace gato::service {

/// How a lobby is hosted, as far as a page or a route can tell.
struct Hosting {
    static Hosting window(const QString& tableId) { return {.commonTable = tableId}; }
    static Hosting tournament(const QString& id) { return {.commonTournament = id}; }
    static Hosting server(int keepDays, bool givesAdvice) {
        return {.keepDays = keepDays, .givesAdvice = givesAdvice};
    }

    /// Whether a visitor can start a game at a table of their own, or a tournament.
    [[nodiscard]] bool visitorsMakeTables() const { return !commonTable && !commonTournament; }
    /// Whether its host closes it and opens it again, in the ordinary course of things.
    [[nodiscard]] bool canStopSharing() const { return !visitorsMakeTables(); }

    friend bool operator==(const Hosting&, const Hosting&) = default;

    /// The table or the tournament that every browser is shown. Without either, each browser has a
    /// table of its own.
    std::optional<QString> commonTable = std::nullopt;
    std::optional<QString> commonTournament = std::nullopt;
    /// How long a table lasts after its last change; for ever, without a value.
    std::optional<int> keepDays = std::nullopt;
    /// Whether the engine may be asked for anything but the computer's own moves.
    bool givesAdvice = true;
};

} // namespace gato::service
