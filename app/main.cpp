#include "app/cli/command.h"
#include "app/cli/commandline.h"
#include "app/cli/console.h"
#include "app/mainwindow.h"
#include "app/platform/language.h"

#include <QApplication>

#include <csignal>

namespace {

// Without this check Qt aborts, with a page about its plugins.
bool hasDisplay()
{
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
}

} // namespace

int main(int argc, char **argv)
{
    using namespace sefer;
    QCoreApplication::setApplicationName("sefer");
    QCoreApplication::setApplicationVersion(SEFER_VERSION);
    std::signal(SIGXFSZ, SIG_IGN); // a file size limit is then a failed write, like a full disk

    const auto request = cli::run(argc, argv);
    const Launch *launch = std::get_if<Launch>(&request);
    if (!launch)
        return *std::get_if<int>(&request);

    if (!hasDisplay()) {
        const QCoreApplication application(argc, argv);
        Language language(Places::under(launch->dataDir).translations());
        language.use(launch->language.isEmpty() ? language.ofSystem() : launch->language);
        cli::printError(cli::CliText::tr(
            "There is no display to open Sefer’s window on; “sefer --help” lists the commands that need none."));
        return int(cli::Exit::BadInput);
    }

    // Qt 6.4's Wayland input method crashes without input devices, which only a bare compositor lacks.
    if (qEnvironmentVariableIsEmpty("XDG_CURRENT_DESKTOP") && qEnvironmentVariableIsEmpty("QT_IM_MODULE"))
        qputenv("QT_IM_MODULE", "compose");
    QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache, !launch->dataDir.isEmpty());
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("sefer");
    MainWindow window(*launch);
    window.show();
    return QApplication::exec();
}
