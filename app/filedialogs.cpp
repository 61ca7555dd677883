#include "app/filedialogs.h"

#include "app/game.h"
#include "game/campaign/profilefile.h"

#include <QFileDialog>

namespace sefer {
namespace {

struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QFileDialog *dialogFor(QWidget &window, const QString &title, const QString &filter,
                       const std::function<void(const QString &)> &use)
{
    auto *dialog = new QFileDialog(&window, title, {}, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &window, use);
    return dialog;
}

QString profileFilter()
{
    //: A file filter; keep the part in brackets as it is.
    return FileDialogs::tr("Sefer profiles (*.seferprofile)");
}

} // namespace

void offerFileDialogs(Game &game, QWidget &window)
{
    const auto openCampaign = std::bind_front(&Game::openCampaign, &game);
    QObject::connect(&game, &Game::campaignFolderWanted, &window, [=, &window] {
        QFileDialog *dialog = dialogFor(window, FileDialogs::tr("Choose a campaign’s folder"), {}, openCampaign);
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
        dialog->open();
    });
    QObject::connect(&game, &Game::campaignFileWanted, &window, [=, &window] {
        dialogFor(window, FileDialogs::tr("Choose a campaign’s file"),
                  //: A file filter; keep the part in brackets as it is.
                  FileDialogs::tr("Sefer packs (*.seferpack)"), openCampaign)
            ->open();
    });
    QObject::connect(&game, &Game::replayFileWanted, &window, [&] {
        dialogFor(window, FileDialogs::tr("Choose a replay"),
                  //: A file filter; keep the part in brackets as it is.
                  FileDialogs::tr("Sefer replays (*.seferreplay)"), std::bind_front(&ReplayShelf::open, game.replays()))
            ->open();
    });
    QObject::connect(&game, &Game::importWanted, &window, [&] {
        dialogFor(window, FileDialogs::tr("Import a profile"), profileFilter(),
                  std::bind_front(&Game::importProfile, &game))
            ->open();
    });
    QObject::connect(&game, &Game::exportWanted, &window, [&](const QString &folder, const QString &name) {
        QFileDialog *dialog = dialogFor(window, FileDialogs::tr("Export the profile"), profileFilter(),
                                        std::bind_front(&Game::exportProfile, &game, folder));
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setFileMode(QFileDialog::AnyFile);
        dialog->setDefaultSuffix(profileSuffix);
        dialog->selectFile(fileNameFor(name) + profileSuffix);
        dialog->open();
    });
}

} // namespace sefer
