#pragma once

#include "coach/help_gate.h"
#include "record/positions.h"
#include "store/store.h"
#include "support/tables.h"

#include <random>

namespace gato::test {

/// Several people on several devices at one stored table, who do anything, in any order.
class Crowd {
public:
    struct Request {
        QByteArray key; ///< Of the device that sends it.
        Command command;
        std::optional<qint64> saw;
    };

    static inline const QByteArrayList phones{"p", "q", "r"};

    /// The table is a window's or, by the seed, the first phone's on a server.
    explicit Crowd(unsigned seed)
        : dice_(seed), ownerKey_(seed % 2 == 0 ? Device::windowKey : phones.front()) {
        store->save("id", firstStep(newGame(), store->deviceOf(ownerKey_).value()).value()).value();
        restart();
    }

    [[nodiscard]] const TableState& state() const { return table->state(); }
    [[nodiscard]] QByteArrayList devices() const {
        return ownerKey_ == Device::windowKey ? phones + QByteArrayList{ownerKey_} : phones;
    }
    [[nodiscard]] Sender senderOn(const QByteArray& key) const {
        if (key.isEmpty()) {
            return Sender::computer();
        }
        return key == Device::windowKey ? Sender::owner()
                                        : state().senderFor(store->deviceOf(key).value());
    }

    unsigned below(std::size_t bound) { return dice_() % bound; }
    template <typename Items>
    auto oneOf(const Items& items) {
        return items[below(items.size())];
    }

    void restart() {
        table.reset();
        table = std::make_unique<Table>(
            store->load("id").value(),
            Keeping{[this](const Step& step) { return store->save("id", step); }, store.get(), "id",
                    [this] { return now; }});
    }

    /// A new request, or an earlier one that comes again or late.
    Request nextRequest() {
        if (!sent_.empty() && below(8) == 0) {
            return sent_[sent_.size() - 1 - below(std::min<std::size_t>(sent_.size(), 6))];
        }
        Request request =
            below(2) == 0 ? awaitedRequest() : Request{oneOf(devices()), anyCommand()};
        request.saw = below(4) == 0 ? std::nullopt : std::optional{state().version};
        return sent_.emplace_back(request);
    }

    const std::unique_ptr<Store> store = Store::inMemory();
    std::unique_ptr<Table> table;
    Clock::Time now{0};

private:
    command::NewGame newGame() {
        const bool isGomoku = below(5) == 0;
        const bool isOfThree = !isGomoku && below(6) == 0;
        const Game game{isGomoku ? Rules::gomoku() : isOfThree ? Rules::party() : Rules::classic()};
        const auto clock = isOfThree || below(2) == 0 ? std::nullopt : parseClock("1+2").value();
        return {.game = game,
                .lineup = anyLineup(game.rules()),
                .terms = Terms::make(game, clock, isGomoku).value()};
    }

    Lineup anyLineup(const Rules& rules) {
        const QStringList pairs{"human,open", "human,open", "open,human", "open,open",
                                "human,easy", "open,easy",  "human,human"};
        return lineupOf(oneOf(pairs) + (rules.players() > 2 ? ",open" : ""));
    }

    Command anyMove() {
        const auto choices = state().record.choices();
        const auto legal = state().game().legalMoves();
        if (!choices.empty()) {
            return command::Choose{oneOf(choices)};
        }
        return legal.empty() ? Command{command::Rematch{}} : command::Play{oneOf(legal)};
    }

    /// What the table is waiting for, so that games get somewhere.
    Request awaitedRequest() {
        for (const QByteArray& key : devices() + QByteArrayList{{}}) {
            if (state().isAsked(senderOn(key)) && below(3) > 0) {
                return {key, below(3) > 0 ? Command{command::Accept{}} : command::Decline{}};
            }
            if (state().isTurnOf(senderOn(key))) {
                return {key, anyMove()};
            }
        }
        return {oneOf(phones), state().openMarkFor({}) ? anyJoin() : anyCommand()};
    }

    Command anyJoin() { return command::Join{oneOf(QStringList{"", "Ana", "Ben"})}; }

    Command anyCommand() {
        const Game& game = state().game();
        const auto unfinished = table->lastUnfinished();
        return oneOf(std::vector<Command>{
            anyMove(),
            anyJoin(),
            command::Undo{},
            command::Undo{},
            command::Redo{},
            command::Draw{},
            command::Accept{},
            command::Decline{},
            command::Resign{},
            command::Reset{},
            command::Rematch{},
            command::ClearScore{},
            command::WalkOut{},
            command::Free{oneOf(state().marks())},
            command::Rename{oneOf(state().marks()), oneOf(QStringList{"Eva", "Leo"})},
            command::AllowHints{below(2) == 0},
            command::PlayFrom{positionAfter(game, below(game.moves().size() + 1))},
            command::Reseat{anyLineup(game.rules())},
            newGame(),
            unfinished ? Command{command::Resume{*unfinished}} : command::Reset{}});
    }

    std::mt19937 dice_;
    QByteArray ownerKey_;
    std::vector<Request> sent_;
};

} // namespace gato::test
