#pragma once

#include "http/request.h"
#include "http/response.h"
#include "wording/wording.h"

namespace gato::service {

using http::Problem;

/// `rules`, where they are known, let the sentence say how to name a cell.
Problem problemOf(const Refusal& refusal, const Wording& words, const Rules* rules = nullptr);

/// An RFC 9457 document for the API, and a page to read for anything else.
http::Response responseOf(const Problem& problem, const http::Request& request);

bool isApiRequest(const http::Request& request);
/// Holds the tag of the language that was chosen on a page.
inline constexpr QByteArrayView languageCookie = "gato-language";

/// The language that the client asks for.
const Wording& wordingOf(const http::Request& request);

} // namespace gato::service
