#pragma once

#include "editor/document/document.h"
#include "editor/lab/job.h"
#include "game/balance/estimate.h"
#include "game/balance/survey.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace sefer {

/// How the level in hand goes for the armies that the shopper brings to it, fought again after every edit.
/// Those armies are found more slowly, in a pause, and the last known ones serve meanwhile. Hidden, it does no work.
class WinRatePanel : public QWidget {
    Q_OBJECT

public:
    explicit WinRatePanel(Document &document, QWidget *parent = nullptr);

    /// Empty for none.
    void setLevel(const QString &levelId);

signals:
    void estimated(const sefer::Estimate &estimate);
    void watchWanted(const sefer::Trial &trial);

protected:
    void showEvent(QShowEvent *) override;
    void hideEvent(QHideEvent *) override;
    void resizeEvent(QResizeEvent *) override;

private:
    class Gauge;

    void followEdit();
    void refresh();
    /// 0 if the level cannot be fought.
    int levelNumber() const;
    void startEstimate();
    void startSurvey();
    void display(const std::optional<Estimate> &estimate);
    void fitDetails();

    Document &m_document;
    QString m_level;
    Survey m_survey;
    int m_surveyedTo = 0; ///< The level up to which the survey is of today's pack.
    int m_surveyingTo = 0; ///< The same for the one under way.
    std::optional<Estimate> m_estimate;
    QTimer m_beforeEstimate;
    QTimer m_beforeSurvey;
    Job<std::optional<Estimate>> m_estimating;
    Job<Survey> m_surveying;
    QLabel *m_heading;
    Gauge *m_gauge;
    QLabel *m_details;
    QWidget *m_buttons;
};

} // namespace sefer
