#include "measures.h"

#include <cstdio>

int main(int argc, char* argv[]) {
    using namespace gato::bench;
    TimedApplication application{argc, argv};
    std::printf("The window, with Qt %s on %s\n", qVersion(),
                qPrintable(QApplication::platformName()));
    const int met = int{measureStartUp()} + int{measureIdling()} + int{measureFrames(application)};
    std::puts(met == 3 ? "Every target is met." : "A target is missed.");
}
