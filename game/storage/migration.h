#pragma once

#include <QJsonObject>

#include <functional>
#include <vector>

namespace sefer {

/// A stored format's history: step 0 turns version 1 into version 2, and so on.
struct MigrationChain {
    int currentVersion() const { return int(steps.size()) + 1; }

    /// `document`, which is in `version` (1 to current), brought up to the current one.
    QJsonObject upgrade(QJsonObject document, int version) const
    {
        for (int from = version; from < currentVersion(); ++from)
            steps[from - 1](document);
        return document;
    }

    std::vector<std::function<void(QJsonObject &)>> steps;
};

} // namespace sefer
