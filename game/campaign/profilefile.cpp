#include "game/campaign/profilefile.h"

#include "game/campaign/profile.h"
#include "game/content/jsonfile.h"

namespace sefer {
namespace {

StoredFormat format()
{
    MigrationChain ofDocument;
    for (const auto &step : profileFormat().migrations.steps) {
        ofDocument.steps.emplace_back([step](QJsonObject &document) {
            QJsonObject content = document["content"].toObject();
            step(content);
            document["content"] = content;
        });
    }
    return {.name = "sefer profile", .maxBytes = maxSaveBytes, .migrations = ofDocument};
}

} // namespace

Result<> exportProfile(const QString &path, const Save &save)
{
    return format().write(path, save.toJson());
}

Result<Save> readExportedProfile(const QString &path)
{
    return format()
        .read(path, StorageText::tr("The file is not an exported Sefer profile."))
        .transform(Save::fromJson)
        .and_then([](const Save &save) { return profileFormat().check(save.content).transform([&] { return save; }); });
}

} // namespace sefer
