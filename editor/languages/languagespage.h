#pragma once

#include "editor/document/selection.h"
#include "editor/languages/textmodel.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QMenu;
class QPushButton;
class QTableView;

namespace sefer {

/// The pack's text in all its languages, and what each lacks.
class LanguagesPage : public QWidget {
    Q_OBJECT

public:
    LanguagesPage(Document &document, Selection &selection, QWidget *parent = nullptr);

signals:
    void saveWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeTools();
    QPushButton *languageButton(const char *name, const QString &text, const std::function<void(const QString &)> &use);
    void refresh();
    void filter();
    void addLanguage();
    void openLinguist(const QString &code);

    Document &m_document;
    TextModel *m_model;
    QTableView *m_view;
    QLineEdit *m_filter;
    QCheckBox *m_onlyWanting;
    QList<QPushButton *> m_needALanguage;
};

} // namespace sefer
