#pragma once

#include "record/device.h"

#include <QComboBox>

namespace gato::desktop {

/// A choice among the people of a device, at whoever is playing. It is hidden from someone alone.
class PersonBox : public QComboBox {
    Q_OBJECT

public:
    explicit PersonBox(const Device& device);

    /// The person's id; empty for any entry that was added.
    [[nodiscard]] QString chosen() const { return currentData().toString(); }
};

} // namespace gato::desktop
