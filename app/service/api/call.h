#pragma once

#include "formats/json_fields.h"
#include "service/exchange.h"

namespace gato::service {

/// A call of the REST API whose route is known, and whose table or tournament, token and body have
/// been read.
struct ApiCall : Exchange {
    TablePointer table;         ///< Null for a route that names none.
    DirectorPointer tournament; ///< Likewise.
    QString item;               ///< The path's `{mark}` or `{player}`.
    Sender sender;
    QJsonObject body;

    /// The bearer token that was sent; empty if none was.
    [[nodiscard]] QByteArray token() const;

    /// Whoever holds `token`, at this table. If that can't be read, the call has been answered.
    [[nodiscard]] std::optional<Sender> holderOf(const QByteArray& token) const;
    /// Whether `who` is known at this table, or has a game that was played at it.
    [[nodiscard]] bool hasBeenHere(const Sender& who) const;

    void reject(const FieldProblem& problem) const;
    /// Answers 422 if a field was wrong, and says whether all were right.
    [[nodiscard]] bool accepts(const JsonFields& fields) const;
    /// Submits `command` as `who`, and answers why if it is refused.
    [[nodiscard]] bool submit(const Sender& who, const Command& command,
                              std::optional<qint64> saw = std::nullopt) const;

    void reply(int status, const QByteArray& json, http::Headers headers = {}) const;
    void reply(int status, const QJsonObject& json, http::Headers headers = {}) const;
};

} // namespace gato::service
