#include <QApplication>
#include <QLabel>
#include <QMainWindow>

// The peer: the least that Qt Widgets can show, at the size that Gato opens at. Given an
// argument it shows that, and so loads the fonts as any window with a word in it must.
int main(int argc, char* argv[]) {
    const QApplication application{argc, argv};
    QMainWindow window;
    if (argc > 1) {
        window.setCentralWidget(new QLabel{argv[1]});
    }
    window.resize(940, 700);
    window.show();
    return QApplication::exec();
}
