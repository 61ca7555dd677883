#include "tests/support/standin.h"

#include <QTcpSocket>

namespace sefer::testing {
namespace {

QByteArray response(const QByteArray &status, const QByteArray &header, const QByteArray &body = {})
{
    return "HTTP/1.1 " + status + "\r\n" + header + "\r\nContent-Length: " + QByteArray::number(body.size())
           + "\r\n\r\n" + body;
}

QByteArray addressOf(const QTcpServer &server)
{
    return "http://127.0.0.1:" + QByteArray::number(server.serverPort());
}

} // namespace

SheetsStandIn::SheetsStandIn()
{
    for (QTcpServer *server : {&m_front, &m_content}) {
        server->listen(QHostAddress::LocalHost);
        QObject::connect(server, &QTcpServer::newConnection, [this, server] {
            QTcpSocket *socket = server->nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] {
                if (socket->peek(1 << 16).contains("\r\n\r\n"))
                    socket->write(answer(socket->readAll().split(' ').value(1)));
            });
        });
    }
}

QString SheetsStandIn::link() const
{
    return addressOf(m_front) + "/spreadsheets/d/1Ab-c_D/edit?usp=sharing#gid=7";
}

QByteArray SheetsStandIn::answer(const QByteArray &path) const
{
    const QByteArray page = "<!DOCTYPE html><title>Sign in</title>";
    if (path == "/content")
        return response("200 OK", "Content-Type: application/octet-stream", workbook);
    if (path == "/ServiceLogin")
        return response("200 OK", "Content-Type: text/html", page);
    if (path != "/spreadsheets/d/1Ab-c_D/export?format=xlsx")
        return response("404 Not Found", "Content-Type: text/html", page);
    switch (mood) {
    case Mood::Shared:
        return response("307 Temporary Redirect", "Location: " + addressOf(m_content) + "/content");
    case Mood::Private:
        return response("401 Unauthorized", "Content-Type: text/html", page);
    case Mood::SignInPage:
        return response("200 OK", "Content-Type: text/html; charset=utf-8", page);
    case Mood::SignInRedirect:
        return response("302 Found", "Location: " + addressOf(m_content) + "/ServiceLogin");
    case Mood::Busy:
        return response("429 Too Many Requests", "Content-Type: text/html", page);
    case Mood::Endless:
        return "HTTP/1.1 200 OK\r\nContent-Length: 9000000000\r\n\r\nPK";
    case Mood::Silent:
        break;
    }
    return {};
}

} // namespace sefer::testing
