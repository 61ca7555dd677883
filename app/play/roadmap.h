#pragma once

#include "app/play/session.h"

namespace sefer {

/// The campaign as a map: a page for each chapter, or several for one that is too long for a page.
class RoadMap : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The game opens it")
    Q_PROPERTY(int pageCount READ pageCount CONSTANT)
    Q_PROPERTY(int page MEMBER m_page NOTIFY changed)
    Q_PROPERTY(QList<sefer::LevelInfo> levels READ levels NOTIFY changed)
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    /// Those held and those there are, on this page and in all.
    Q_PROPERTY(QString stars READ stars NOTIFY changed)
    /// The rule of the endless levels; without a title if the campaign has none.
    Q_PROPERTY(sefer::Tip endless READ endless NOTIFY changed)
    Q_PROPERTY(bool endlessOpen READ isEndlessOpen NOTIFY changed)

public:
    static constexpr size_t levelsOnPage = 25;

    explicit RoadMap(Session &session);

    int pageCount() const { return int(m_pages.size()); }
    QList<LevelInfo> levels() const;
    QString caption() const;
    QString title() const;
    QString stars() const;
    Tip endless() const;
    bool isEndlessOpen() const;

    /// To the page of the level that is to be fought next.
    Q_INVOKABLE void turnToCurrent();
    Q_INVOKABLE QList<sefer::UnitInfo> enemiesAt(const QString &levelId) const;
    Q_INVOKABLE bool choose(const QString &levelId);
    Q_INVOKABLE bool chooseEndless();

signals:
    void changed();

private:
    const std::vector<Stage> &stagesShown() const { return m_pages.at(std::clamp(m_page, 0, pageCount() - 1)); }

    Session &m_session;
    std::vector<std::vector<Stage>> m_pages;
    int m_page = 0;
};

} // namespace sefer
