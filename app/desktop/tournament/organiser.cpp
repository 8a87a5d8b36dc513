#include "desktop/tournament/organiser.h"

#include "desktop/dialogs/message.h"
#include "wording/wording.h"

#include <QCoreApplication>

namespace gato::desktop {

bool organise(service::Director& director, const Order& order, QWidget& window) {
    const auto done = director.submit(Orderer::organiser(), order);
    if (!done) {
        showWarning(window, QCoreApplication::translate("Tournament", "Nothing was changed."),
                    Wording::system().refusal(done.error()));
    }
    return done.has_value();
}

} // namespace gato::desktop
