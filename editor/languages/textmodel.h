#pragma once

#include "editor/document/document.h"
#include "game/content/packtexts.h"

#include <QAbstractTableModel>

namespace sefer {

/// A pack's texts, a row for each, with its languages side by side. Editing a translation finishes it.
class TextModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Place, Source, FirstLanguage };

    struct Tongue {
        QString code;
        Result<LinguistFile> file; ///< Up to date with the pack, so its messages begin with the rows'.
    };

    TextModel(Document &document, QObject *parent);

    void refresh();
    const std::vector<Tongue> &languages() const { return m_languages; }
    bool needsWork(int row) const;
    /// The file and the field that a row's text is in.
    std::pair<QString, QString> originOf(int row) const;

    /// Each is one step of the history.
    void addLanguage(const QString &code);
    void removeLanguage(const QString &code);
    void updateFiles();
    /// Takes outdated or unfinished translations as they are.
    void finish(const QModelIndexList &cells);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    /// Null outside the languages' columns, and for a file that cannot be read.
    const Message *translationAt(const QModelIndex &index) const;
    QString placeText(int row) const;
    void commit(const QString &name, const std::vector<Tongue> &languages);

    Document &m_document;
    std::vector<Message> m_rows;
    std::vector<Tongue> m_languages;
};

} // namespace sefer
