#pragma once

#include <QCoreApplication>

#include "formats/study_link.h"

namespace gato::desktop {

class Presenter;
class Sharing;

/// Puts what is on the board on the clipboard, and says so.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)

public:
    Exports(Presenter& presenter, const Sharing& sharing)
        : presenter_(presenter), sharing_(sharing) {}

    void copyMoves() const;
    void copyLink() const;
    void copyPicture() const;

private:
    /// The id of a short link.
    [[nodiscard]] std::optional<QString> snapshotOf(const LinkFields& study) const;
    Presenter& presenter_;
    const Sharing& sharing_;
};

} // namespace gato::desktop
