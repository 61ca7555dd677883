#include <QGuiApplication>
#include <QQuickView>

// The least Qt Quick program, to measure Sefer's start against. It shows the QML file that it is given.
int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    QQuickView view(QUrl::fromLocalFile(QCoreApplication::arguments().value(1)));
    view.show();
    return QGuiApplication::exec();
}
