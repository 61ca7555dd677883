#include "game/sheets/link.h"

#include "game/sheets/baseline.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTemporaryFile>
#include <QTimer>

namespace sefer::sheets {
namespace {

struct Addresses {
    QUrl sheet; ///< The same whichever tab was open when the link was copied.
    QUrl download;
};

// Only the xlsx has every tab, and numbers that are typed whatever the sheet's locale.
Addresses addressesOf(const QUrl &link)
{
    static const QRegularExpression google(R"(^/spreadsheets/(?:u/\d+/)?d/(e/)?([\w-]+))");
    const QRegularExpressionMatch match = google.match(link.path());
    if (!match.hasMatch())
        return {link, link};
    const QUrl sheet = link.resolved("/spreadsheets/d/" + match.captured(1) + match.captured(2) + '/');
    return {sheet, sheet.resolved(QUrl(match.hasCaptured(1) ? "pub?output=xlsx" : "export?format=xlsx"))};
}

bool isSafeToFetch(const QUrl &url)
{
    const bool isLocal = url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
    return url.isValid() && !url.host().isEmpty() && url.userInfo().isEmpty()
           && (url.scheme() == "https" || (url.scheme() == "http" && isLocal));
}

QString signInPage()
{
    return SheetText::tr("Google answered with a sign-in page, and Sefer does not sign in. Under Share, set General "
                         "access to “Anyone with the link”.");
}

// Empty if it is the answer that was asked for.
QString faultOf(const QNetworkReply &reply)
{
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (status == 401 || status == 403)
        return SheetText::tr("The sheet is private. Under Share, set General access to “Anyone with the link”, and let "
                             "viewers download it.");
    if (status == 404 || status == 410)
        return SheetText::tr("There is no sheet at this link. It may have been deleted, or the link cut short.");
    if (status == 429)
        return SheetText::tr("Google has had too many requests (429). Wait a minute, and try again.");
    if (status >= 400) {
        //: %1 is an HTTP status, such as 503.
        return SheetText::tr("The server answered with the error %1. Try again later.").arg(status);
    }
    if (reply.error() == QNetworkReply::OperationCanceledError || reply.error() == QNetworkReply::TimeoutError)
        return SheetText::tr("The server did not answer in time. Try again later.");
    if (reply.error() != QNetworkReply::NoError) {
        //: %1 is the system's description of the failure.
        return SheetText::tr("The server cannot be reached. Check the network connection. (%1)")
            .arg(reply.errorString());
    }
    return reply.header(QNetworkRequest::ContentTypeHeader).toString().contains("html") ? signInPage() : QString();
}

Result<> download(const QUrl &url, QFile &file, const Fetching &fetching)
{
    QNetworkAccessManager network;
    QNetworkRequest request(url);
    request.setTransferTimeout(int(fetching.patience.count()));
    QNetworkReply *reply = network.get(request);
    QString fault;
    const auto stop = [&](const QString &cause) {
        fault = cause;
        reply->abort();
    };
    QObject::connect(reply, &QNetworkReply::readyRead, [&] {
        if (const QByteArray bytes = reply->readAll(); file.write(bytes) != bytes.size() || !file.flush())
            stop(file.errorString());
        else if (std::max(file.size(), reply->header(QNetworkRequest::ContentLengthHeader).toLongLong())
                 > maxSheetBytes)
            stop(oversizeNote(maxSheetBytes));
    });
    QObject::connect(reply, &QNetworkReply::redirected, [&](const QUrl &target) {
        if (target.host().startsWith("accounts.") || target.path().contains("ServiceLogin"))
            stop(signInPage());
    });
    QTimer watch;
    watch.callOnTimeout([&] {
        if (fetching.isCancelled())
            reply->abort();
    });
    watch.start(100);
    QEventLoop waiting;
    QObject::connect(reply, &QNetworkReply::finished, &waiting, &QEventLoop::quit);
    waiting.exec();

    if (fault.isEmpty())
        fault = faultOf(*reply);
    if (!fault.isEmpty())
        return failure(fault);
    return {};
}

} // namespace

bool isLink(const QString &source)
{
    return source.contains("://") || source.trimmed().startsWith("docs.google.com/");
}

QString linkOf(const PackFiles &files)
{
    // Or a stranger's pack could have any file of the player's imported.
    const QString stored = LastImport::read(files, LastImport::linkFile).link;
    return isLink(stored) ? stored : QString();
}

Outcome<Workbook> fetchSheet(const QString &link, const Fetching &fetching)
{
    const QUrl url(link.contains("://") ? link.trimmed() : "https://" + link.trimmed());
    if (!isSafeToFetch(url))
        return refusal(link, SheetText::tr("It is not a sheet’s link, which begins with https://."));
    const Addresses addresses = addressesOf(url);
    const QString sheet = addresses.sheet.toString();
    QTemporaryFile file;
    if (!file.open())
        return refusal(sheet, file.errorString());
    if (const Result<> fetched = download(addresses.download, file, fetching); !fetched)
        return refusal(sheet, fetched.error());
    //: In messages, it stands for the file's name.
    return openWorkbook(file.fileName(), SheetText::tr("The linked sheet")).transform([&](Workbook book) {
        book.source = sheet;
        book.isLinked = true;
        return book;
    });
}

} // namespace sefer::sheets
