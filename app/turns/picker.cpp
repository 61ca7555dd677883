#include "app/turns/picker.h"

#include "game/turns/ruleset.h"

namespace sefer {
namespace {

bool continues(const QStringList &command, const QStringList &picks)
{
    return command.size() > picks.size() && std::equal(picks.begin(), picks.end(), command.begin());
}

} // namespace

QStringList Picker::choices() const
{
    QStringList next;
    for (const QStringList &command : m_legal) {
        if (continues(command, m_picked))
            next.append(command[m_picked.size()]);
    }
    next.removeDuplicates();
    return next;
}

bool Picker::leadsOn(const QStringList &picks) const
{
    return std::ranges::any_of(m_legal, [&](const QStringList &command) { return continues(command, picks); });
}

void Picker::offer(const QStringList &legal)
{
    m_legal.clear();
    for (const QString &command : legal)
        m_legal.append(command.split(turns::pickSeparator));
    m_picked.clear();
    const QStringList first = choices();
    m_implied = first.size() == 1 && leadsOn(first) ? first : QStringList();
    cancel();
}

void Picker::press(const QString &pick)
{
    if (m_legal.isEmpty())
        return;
    m_pressed = pick;
    const QStringList before = m_picked;
    const QStringList longer = m_picked + QStringList{pick};
    if (leadsOn(longer))
        m_picked = longer;
    else if (!m_legal.contains(longer) && leadsOn({pick}))
        m_picked = {pick};
    m_pickedByPress = m_picked != before;
    emit changed();
}

void Picker::drag()
{
    if (!m_pressed.isEmpty() && m_pressed == anchor() && !std::exchange(m_dragging, true))
        emit changed();
}

void Picker::release(const QString &pick)
{
    const QString pressed = std::exchange(m_pressed, {});
    const bool dragged = std::exchange(m_dragging, false);
    const QStringList longer = m_picked + QStringList{pick};
    if (!dragged && (pressed.isEmpty() || pick != pressed))
        return;
    if (pick == anchor() && (dragged || m_pickedByPress)) {
        emit changed();
    } else if (leadsOn(longer)) {
        m_picked = longer;
        emit changed();
    } else {
        // A second click on a thing lets go of it, unless it is its own target.
        const bool letsGo = pick.isEmpty() || (pick == anchor() && !m_legal.contains(longer));
        cancel();
        if (!letsGo)
            emit chosen(longer.join(turns::pickSeparator));
    }
}

void Picker::cancel()
{
    m_picked = m_implied;
    m_pressed.clear();
    m_dragging = false;
    emit changed();
}

} // namespace sefer
