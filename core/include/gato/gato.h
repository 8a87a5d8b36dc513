/// @file
/// The whole library in one include.
#pragma once

#include <gato/cell.h>
#include <gato/clock.h>
#include <gato/engine.h>
#include <gato/error.h>
#include <gato/game.h>
#include <gato/idea.h>
#include <gato/mark.h>
#include <gato/match.h>
#include <gato/notation.h>
#include <gato/rules.h>
#include <gato/swap2.h>
