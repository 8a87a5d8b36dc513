#pragma once

#include <QObject>

#include <memory>

// The suites that share one test program.
namespace gato::test {

std::unique_ptr<QObject> gameSuite();
std::unique_ptr<QObject> matchSuite();
std::unique_ptr<QObject> notationSuite();
std::unique_ptr<QObject> rulesSuite();
std::unique_ptr<QObject> setupSuite();

} // namespace gato::test
