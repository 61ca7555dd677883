#pragma once

#include <QTcpServer>

namespace sefer::testing {

/// A local stand-in for Google Sheets. Its export address redirects to a second server, which has the workbook.
class SheetsStandIn {
public:
    enum class Mood { Shared, Private, SignInPage, SignInRedirect, Busy, Silent, Endless };

    SheetsStandIn();

    /// As the browser shows it.
    QString link() const;
    void unplug() { m_front.close(); }

    Mood mood = Mood::Shared;
    QByteArray workbook;

private:
    QByteArray answer(const QByteArray &path) const;

    QTcpServer m_front;
    QTcpServer m_content;
};

} // namespace sefer::testing
