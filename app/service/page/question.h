#pragma once

#include "http/request.h"
#include "wording/wording.h"

#include <QJsonObject>

namespace gato::service {

/// What to ask, for question.html, before a posted form is allowed to cost what `cost` says.
///
/// The page's own forms carry the field `asked`, and so want to be asked. The question is the same
/// form again, with `asked` set to what was agreed to: if the cost is another by then, so is the
/// question. A form without the field is carried out at once.
std::optional<QJsonObject> questionFor(const http::Request& form, const Command& command,
                                       const Consequences& cost, const Rules& rules,
                                       const Wording& words);
/// The same, for a cost that `summary` stands for and `question` tells.
std::optional<QJsonObject> questionFor(const http::Request& form, const QString& summary,
                                       const Confirmation& question);

/// Whether `form` was on one of our pages, and not made up by a program.
bool isFromOurPage(const http::Request& form);

} // namespace gato::service
