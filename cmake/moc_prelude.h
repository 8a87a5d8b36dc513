// Qt 6.4's moc can't parse libstdc++'s <concepts> unless it has read Qt's own headers first.
#include <QtGlobal>
