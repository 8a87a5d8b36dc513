#pragma once

#include "service/page/visit.h"

#include <QCache>

namespace gato::service {

/// Why a form was refused, as the page that follows it says.
struct RefusedForm {
    Refusal why;
    bool isNews = true;      ///< Not when that page is reloaded.
    http::Request form = {}; ///< Only its body is set, and only while that is remembered.
};

/// Carries a refused form across the redirect that answers it.
class RefusedForms {
public:
    /// Answers `visit` with a redirect to the page that says `why`.
    void sendBack(const Visit& visit, const Refusal& why);
    /// What the address that `visit` asks for says was refused, if anything.
    std::optional<RefusedForm> recall(const Visit& visit);

private:
    struct Entry {
        QByteArray body;
        int untold = 0;
    };

    static constexpr qsizetype mostBytes = 1 << 20;

    QCache<QByteArray, Entry> entries_{mostBytes};
};

} // namespace gato::service
