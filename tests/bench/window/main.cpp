#include "measures.h"

#include <cstdio>

int main(int argc, char* argv[]) {
    using namespace gato::bench;
    TimedApplication application{argc, argv};
    std::printf("The window, with Qt %s on %s\n", qVersion(),
                qPrintable(QApplication::platformName()));
    const QStringList arguments = QApplication::arguments();
    const bool met =
        arguments.value(1) == "history"
            ? measureLongHistory(arguments.value(2, GATO_PROGRAM))
            : int{measureStartUp()} + int{measureIdling()} + int{measureFrames(application)} == 3;
    std::puts(met ? "Every target is met." : "A target is missed.");
}
