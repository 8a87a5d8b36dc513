#pragma once

#include "service/problem.h"
#include "table/table.h"

namespace gato::service {

/// A form posted to the page.
class GameForm {
public:
    /// Refused unless it is a form with a move or a known action. `request` must outlive it.
    static std::expected<GameForm, Problem> read(const http::Request& request,
                                                 const Wording& words);

    /// The version of the page that the form was on, if it says.
    [[nodiscard]] std::optional<qint64> version() const { return version_; }
    [[nodiscard]] bool wantsNewTable() const;
    [[nodiscard]] bool wantsHint() const { return action_ == u"hint"; }
    [[nodiscard]] bool wantsThreats() const { return action_ == u"threats"; }
    /// What the form asks of `table`, unless it wants help.
    [[nodiscard]] Refusable<Command> command(const Table& table, const Device& device) const;

private:
    explicit GameForm(const http::Request& request) : request_(&request) {}

    const http::Request* request_;
    QString action_; ///< Empty for a move.
    std::optional<qint64> version_;
};

} // namespace gato::service
