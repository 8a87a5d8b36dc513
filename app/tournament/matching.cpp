#include "tournament/matching.h"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace gato {

std::optional<std::vector<Couple>> cheapestMatching(int count, const std::vector<Couple>& couples) {
    using Graph = lemon::SmartGraph;
    using Weights = Graph::EdgeMap<std::int64_t>;
    Graph graph;
    for (int index = 0; index < count; ++index) {
        graph.addNode();
    }
    Weights weights{graph};
    for (const Couple& couple : couples) {
        weights[graph.addEdge(Graph::nodeFromId(couple.a), Graph::nodeFromId(couple.b))] =
            -couple.cost;
    }
    lemon::MaxWeightedPerfectMatching<Graph, Weights> matching{graph, weights};
    if (!matching.run()) {
        return std::nullopt;
    }
    std::vector<Couple> chosen;
    for (std::size_t index = 0; index < couples.size(); ++index) {
        if (matching.matching(Graph::edgeFromId(static_cast<int>(index)))) {
            chosen.push_back(couples[index]);
        }
    }
    return chosen;
}

} // namespace gato
