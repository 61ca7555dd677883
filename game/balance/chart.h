#pragma once

#include <QSize>
#include <QString>

#include <vector>

namespace sefer {

/// Lines over the levels, from level 1 on.
struct Chart {
    static constexpr QSize size{560, 220};

    struct Line {
        enum class Colour { Blue, Red };

        QString label; ///< One without is left out of the legend.
        Colour colour = Colour::Blue;
        std::vector<double> values;
        bool faint = false;
    };

    /// As SVG Tiny.
    QByteArray svg(bool dark = false) const;

    QString title;
    std::vector<Line> lines;
};

} // namespace sefer
