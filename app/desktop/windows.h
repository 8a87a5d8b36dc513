#pragma once

#include "desktop/launch.h"
#include "desktop/relay.h"
#include "desktop/window_store.h"

#include <QObject>

namespace gato::desktop {

/// The windows of one process, each on a table of its own.
class Windows : public QObject {
    Q_OBJECT

public:
    /// Opens the first, for `launch`. If `store` has its file, later processes get theirs here too.
    Windows(std::shared_ptr<WindowStore> store, const Launch& launch);
    ~Windows() override;

private:
    MainWindow& open(const http::ListenOptions& listen, const QString& tableId = {});
    /// Brings the window of that table to the front, or opens one.
    /// Closes it, and opens its table again in the language that is now spoken.
    void renew(MainWindow& window);
    void show(const QString& tableId);
    Reply answer(const Invocation& invocation);

    std::shared_ptr<WindowStore> store_;
    QDir dataFolder_;
    http::ListenOptions listen_;
    std::vector<MainWindow*> windows_;
    std::optional<Relay> relay_;
};

} // namespace gato::desktop
