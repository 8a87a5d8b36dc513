#pragma once

#include <gato/engine.h>

#include <QJsonObject>

namespace gato {

/// `{"moves": [...]}`, as `gato-cli analyse` and the API give it.
QJsonObject analysisJson(const Analysis& analysis);
QJsonObject examinationJson(const Examination& examination);

} // namespace gato
