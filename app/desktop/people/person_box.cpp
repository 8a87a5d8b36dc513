#include "desktop/people/person_box.h"

#include "desktop/look/icons.h"
#include "wording/wording.h"

namespace gato::desktop {

PersonBox::PersonBox(const Device& device) {
    setObjectName("person");
    setAccessibleName(tr("Whose"));
    setIconSize({24, 24});
    for (const Person& person : device.people) {
        addItem(iconOf(person.picture), Wording::system().person(person), person.id);
    }
    if (count() < 2) {
        hide();
    }
}

} // namespace gato::desktop
