#pragma once

#include <QComboBox>

namespace sefer {

/// A name to type or to pick, such as a record's id. The list is made only when it is wanted, since it may have
/// thousands.
class NameBox : public QComboBox {
    Q_OBJECT

public:
    explicit NameBox(std::function<QStringList()> names, QWidget *parent = nullptr);

    /// Without a signal.
    void display(const QString &name, const QString &placeholder = {});
    void showPopup() override;

signals:
    void chosen(const QString &name);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void fill();
    void finish();

    std::function<QStringList()> m_names;
    QString m_shown;
};

} // namespace sefer
