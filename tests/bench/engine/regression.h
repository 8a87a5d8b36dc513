#pragma once

#include "engine/dice.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace gato::bench {

/// `count` times the weight at `index`.
struct Term {
    std::int16_t index = 0;
    std::int16_t count = 0;
};

/// One of several outcomes: the terms that sum to its log-odds, and how likely it should be.
struct Option {
    std::vector<Term> terms;
    float target = 0;
};
using Choice = std::vector<Option>;

/// Adds the gradient of one choice's cross-entropy to `gradient`, and returns that cross-entropy.
inline double addGradient(const Choice& choice, const std::vector<double>& weights,
                          std::vector<double>& gradient) {
    std::vector<double> odds;
    double total = 0;
    for (const Option& option : choice) {
        double sum = 0;
        for (const Term term : option.terms) {
            sum += term.count * weights[term.index];
        }
        total += odds.emplace_back(std::exp(sum));
    }
    double loss = 0;
    for (std::size_t index = 0; index < choice.size(); ++index) {
        const double chance = odds[index] / total;
        loss -= choice[index].target > 0 ? choice[index].target * std::log(chance) : 0;
        for (const Term term : choice[index].terms) {
            gradient[term.index] += term.count * (chance - choice[index].target);
        }
    }
    return loss;
}

struct Schedule {
    int passes = 0;
    double rate = 0;  ///< The first step's size; it falls evenly to nothing.
    double decay = 0; ///< How strongly each choice pulls the weights towards zero.
};

/// Softmax regression by Adam. Weights that no choice mentions must start at zero, and stay there.
/// @return The mean cross-entropy of the last pass.
inline double fit(std::vector<Choice>& choices, std::vector<double>& weights, Schedule schedule) {
    constexpr std::size_t batch = 128;
    std::vector<double> gradient(weights.size());
    std::vector<double> mean(weights.size());
    std::vector<double> square(weights.size(), 1.0);
    engine::Dice dice{1};
    double loss = 0;
    for (int pass = 0; pass < schedule.passes; ++pass) {
        const double rate = schedule.rate * (schedule.passes - pass) / schedule.passes;
        dice.shuffle(choices);
        loss = 0;
        for (std::size_t done = 1; done <= choices.size(); ++done) {
            loss += addGradient(choices[done - 1], weights, gradient);
            for (std::size_t index = 0; done % batch == 0 && index < weights.size(); ++index) {
                const double slope = gradient[index] + schedule.decay * batch * weights[index];
                mean[index] += (slope - mean[index]) / 10;
                square[index] += (slope * slope - square[index]) / 500;
                weights[index] -= rate * mean[index] / (std::sqrt(square[index]) + 1e-6);
                gradient[index] = 0;
            }
        }
    }
    return loss / static_cast<double>(choices.size());
}

} // namespace gato::bench
