#pragma once

#include "record/move_tree.h"

#include <QJsonObject>

namespace gato {

/// A list of texts under each name.
QJsonObject toJson(const Properties& properties);
/// Gives them to `node`. What has no name that SGF allows, or would be taken for a move, a set-up
/// or a comment there, is left out.
void readProperties(const QJsonValue& json, MoveTree& tree, int node);

} // namespace gato
