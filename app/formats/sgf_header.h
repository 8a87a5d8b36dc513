#pragma once

#include "formats/sgf_syntax.h"
#include "formats/stated_result.h"

#include <QHash>
#include <QJsonObject>

#include <span>

namespace gato::sgf {

/// What an SGF says of its game as a whole, in whichever node of its main line.
class Header {
public:
    explicit Header(std::span<const Node> mainLine);

    /// Whether the record has a field for the property called `name`, so that it is written anew.
    [[nodiscard]] static bool isOwn(const QString& name);

    [[nodiscard]] FileResult<Rules> rules(const RuleWishes& wishes) const;
    /// Whether it names rules that Gato does not apply.
    [[nodiscard]] bool isCaro() const;
    [[nodiscard]] std::optional<StatedResult> result() const;
    /// The record of `game`, with the players, the date and the terms.
    [[nodiscard]] Record recordOf(const Game& game) const;

private:
    [[nodiscard]] QString text(const QString& name) const { return values_.value(name); }
    [[nodiscard]] bool isOfAnotherGame() const;
    [[nodiscard]] std::optional<Clock> clock() const;

    QHash<QString, QString> values_;
    QJsonObject own_;
    int line_;
};

} // namespace gato::sgf
