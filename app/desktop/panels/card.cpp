#include "desktop/panels/card.h"

#include "desktop/look/style.h"
#include "desktop/look/theme.h"

#include <QPainter>

namespace gato::desktop {

Card::Card(bool tinted) : tinted_(tinted) {}

void Card::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::of(palette());
    QPainter painter{this};
    paintBox(painter, rect(), theme.surface, theme.rule);
    if (tinted_) {
        paintBox(painter, rect(), faded(theme.accent, 0.08F), faded(theme.accent, 0.5F));
    }
}

} // namespace gato::desktop
