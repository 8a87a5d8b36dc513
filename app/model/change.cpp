#include "model/change.h"

#include <algorithm>
#include <array>

namespace gato {
namespace {

struct ChangeCode {
    Change::Kind kind;
    QStringView code;
};

// Where the page has an action for it, that is its code.
constexpr std::array<ChangeCode, 21> changeCodes{{
    {Change::Kind::Undo, u"undo"},
    {Change::Kind::Redo, u"redo"},
    {Change::Kind::PlayFrom, u"play-from"},
    {Change::Kind::Reset, u"reset"},
    {Change::Kind::Rematch, u"rematch"},
    {Change::Kind::NewGame, u"new"},
    {Change::Kind::Resume, u"restore"},
    {Change::Kind::Join, u"join"},
    {Change::Kind::Leave, u"leave"},
    {Change::Kind::Free, u"free"},
    {Change::Kind::Seats, u"seats"},
    {Change::Kind::Rename, u"rename"},
    {Change::Kind::HintsOff, u"hints-off"},
    {Change::Kind::HintsOn, u"hints-on"},
    {Change::Kind::ClearScore, u"clear-score"},
    {Change::Kind::SharingStopped, u"sharing-stopped"},
    {Change::Kind::SharingResumed, u"sharing-resumed"},
    {Change::Kind::Reopen, u"reopen"},
    {Change::Kind::Stay, u"stay"},
    {Change::Kind::Swap, u"swap"},
    {Change::Kind::Add, u"add"},
}};

} // namespace

QString codeOf(Change::Kind kind) {
    return std::ranges::find(changeCodes, kind, &ChangeCode::kind)->code.toString();
}

std::optional<Change::Kind> parseChangeKind(const QString& code) {
    const auto found = std::ranges::find(changeCodes, QStringView{code}, &ChangeCode::code);
    return found == changeCodes.end() ? std::nullopt : std::optional{found->kind};
}

} // namespace gato
