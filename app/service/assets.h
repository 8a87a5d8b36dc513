#pragma once

#include "service/exchange.h"

namespace gato::service {

/// Whether `name` is one of the files that are served as they are: style, script, icons, manifest.
bool isPageAsset(const QString& name);
/// Answers with that file, or with `openapi.json`; with 304 if the client has it already.
void sendAsset(const Exchange& exchange, const QString& name);

/// The bytes of the file of resources/ that has this name, in whichever folder.
QByteArray resource(const QString& name);

} // namespace gato::service
