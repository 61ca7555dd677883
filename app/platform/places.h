#pragma once

#include <QStandardPaths>

namespace sefer {

/// Where Sefer stores things. Keys are configuration, so a copied folder of saves does not carry them along.
struct Places {
    /// All under `dataDir`, or in the platform's folders if that is empty.
    static Places under(const QString &dataDir)
    {
        if (!dataDir.isEmpty())
            return {dataDir, dataDir + "/config"};
        return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
    }

    QString savesOf(const QString &packId) const { return data + "/saves/" + packId; }
    QString campaign(const QString &packId) const { return data + "/campaigns/" + packId; }
    QString decks() const { return data + "/decks"; }
    QString matches() const { return data + "/matches"; }
    /// The rooms of `sefer serve`, and those hosted from the window.
    QString served() const { return data + "/served"; }
    QString hosted() const { return data + "/hosted"; }
    QString tokens() const { return config + "/tokens"; }
    QString replays() const { return data + "/replays"; }
    QString translations() const { return data + "/translations"; }
    QString recovery() const { return data + "/recovery"; }
    QString keys() const { return config + "/keys"; }
    QString settings() const { return config + "/settings.ini"; }

    QString data;
    QString config;
};

} // namespace sefer
