#include "game/content/livepack.h"

#include "game/content/assets.h"
#include "game/content/jsonfile.h"
#include "game/content/linguistfile.h"

#include <QtConcurrentMap>

namespace sefer {
namespace {

constexpr auto warning = Problem::Severity::Warning;

int formatOf(const PackFiles &files)
{
    return parseJsonObject(files.value(Pack::manifestFile)).value_or(QJsonObject())["format"].toInt();
}

PackFiles upgraded(PackFiles files)
{
    const int format = formatOf(files);
    if (format < 1 || format >= packMigrations().currentVersion())
        return files;
    for (auto [file, bytes] : files.asKeyValueRange()) {
        const auto json = parseJsonObject(bytes);
        if (!schemaOfFile(file) || !json)
            continue;
        QJsonObject current = packMigrations().upgrade({{"file", file}, {"json", *json}}, format)["json"].toObject();
        if (file == Pack::manifestFile)
            current["format"] = packMigrations().currentVersion();
        if (current != *json)
            bytes = formatJson(current);
    }
    return files;
}

} // namespace

const MigrationChain &packMigrations()
{
    static const MigrationChain chain;
    return chain;
}

std::optional<Problem> whyNotAPack(const StoredPack &stored, const QString &path)
{
    if (!stored.files.contains(Pack::manifestFile)) {
        const auto unread = std::ranges::find_if(stored.unread, [&](const Problem &problem) {
            return problem.file == path || problem.file == Pack::manifestFile;
        });
        if (unread != stored.unread.end())
            return *unread;
        return Problem{Pack::manifestFile,
                       {},
                       /*: %1 is a folder. */ PackText::tr("There is no such file, so %1 is not a pack.").arg(path)};
    }
    if (const int format = formatOf(stored.files); format > packMigrations().currentVersion()) {
        return Problem{Pack::manifestFile, "format",
                       /*: %1 and %2 are version numbers. */
                       PackText::tr("The pack was made by a newer Sefer, in format %1; this one reads up to format %2.")
                           .arg(format)
                           .arg(packMigrations().currentVersion())};
    }
    return {};
}

const Schema *schemaOfFile(const QString &file)
{
    if (const auto kind = kindOf(file))
        return &schemaOf(*kind);
    if (file == Pack::manifestFile)
        return &schemaOf<Manifest>();
    return file == Pack::rulesFile ? &schemaOf<Rules>() : nullptr;
}

LivePack::LivePack(const StoredPack &stored, ArtLocator locateArt)
    : m_locateArt(std::move(locateArt))
    , m_pack{.folder = stored.folder}
{
    if (!m_locateArt)
        m_locateArt = [folder = stored.folder](const QString &file, const QByteArray &) { return folder + '/' + file; };
    for (const Problem &problem : stored.unread)
        m_entries[problem.file].checked.problems.push_back(problem);
    apply(changesBetween({}, upgraded(stored.files)));
}

LivePack::Entry LivePack::parse(const QString &file, const QByteArray &bytes) const
{
    Entry entry{.influence = "unreadable"};
    Problems &problems = entry.checked.problems;
    if (roleOf(file) == FileRole::Sheet)
        return entry;
    if (roleOf(file) == FileRole::Translation) {
        if (const auto translations = parseTranslations(bytes))
            entry.store = [=](Pack &pack) { pack.translations[languageOf(file)] = *translations; };
        else
            problems.push_back({file, {}, translations.error(), warning});
        return entry;
    }
    if (roleOf(file) == FileRole::Art) {
        const auto dropped = inspectPicture(file, bytes);
        if (!dropped)
            return {.checked = {{{file, {}, dropped.error(), warning}}}};
        if (!dropped->isEmpty())
            problems.push_back({file,
                                {},
                                /*: %1 is a list of names. */
                                PackText::tr("Qt does not draw these SVG features: %1.").arg(dropped->join(", ")),
                                warning});
        entry.influence = "picture";
        entry.store = [file, path = m_locateArt(file, bytes)](Pack &pack) { pack.art[file] = path; };
        return entry;
    }

    const auto json = parseJsonObject(bytes);
    if (!json) {
        problems.push_back({file, {}, json.error()});
        return entry;
    }
    entry.json = *json;
    entry.checked = checkDocument(*schemaOfFile(file), *json, file);
    if (const auto kind = kindOf(file)) {
        withTable(m_pack, *kind, [&]<class R, Kind K>(const Table<R, K> &) {
            R record = fromJson<R>(*json);
            record.file = file;
            entry.influence = influenceOf(record);
            entry.store = [record = std::move(record)](Pack &pack) mutable { tableOf<K>(pack).add(std::move(record)); };
        });
    } else if (file == Pack::rulesFile) {
        entry.influence = influenceOf(fromJson<Rules>(*json)) + QString::number(int(entry.checked.problems.empty()));
        entry.store = [json](Pack &pack) { pack.rules = fromJson<Rules>(*json); };
    } else {
        entry.influence = "manifest";
        entry.store = [json](Pack &pack) { pack.manifest = fromJson<Manifest>(*json); };
    }
    return entry;
}

void LivePack::forget(const QString &file)
{
    switch (roleOf(file)) {
    case FileRole::Record:
        withTable(m_pack, *kindOf(file), [&](auto &table) { table.remove(file); });
        break;
    case FileRole::Rules:
        m_pack.rules = {};
        break;
    case FileRole::Art:
        m_pack.art.remove(file);
        break;
    case FileRole::Translation:
        m_pack.translations.remove(languageOf(file));
        break;
    case FileRole::Manifest:
        m_pack.manifest = {};
        break;
    default:
        break;
    }
}

bool LivePack::apply(const FileChanges &changes)
{
    const QStringList files = changes.keys();
    std::vector<std::pair<QString, std::optional<Entry>>> parsed(files.size());
    std::ranges::transform(files, parsed.begin(), [](const QString &file) { return std::pair(file, std::nullopt); });
    const auto parseOne = [&](std::pair<QString, std::optional<Entry>> &job) {
        if (const std::optional<QByteArray> bytes = changes.value(job.first))
            job.second = parse(job.first, *bytes);
    };
    if (parsed.size() > 1)
        QtConcurrent::blockingMap(parsed, parseOne);
    else
        std::ranges::for_each(parsed, parseOne);

    bool influential = false;
    for (auto &[file, entry] : parsed) {
        const auto before = m_entries.constFind(file);
        influential = influential || !entry || before == m_entries.cend() || before->influence != entry->influence;
        forget(file);
        if (!entry) {
            m_entries.remove(file);
            continue;
        }
        if (const auto store = std::exchange(entry->store, {}))
            store(m_pack);
        m_entries[file] = std::move(*entry);
    }
    applyChanges(m_files, changes);

    if (influential) {
        judgeAll();
    } else {
        for (const QString &file : files)
            judge(file, m_entries[file]);
    }
    return influential;
}

void LivePack::judgeAll()
{
    m_facts = PackFacts::of(m_pack);
    const auto rules = m_entries.constFind(Pack::rulesFile);
    m_facts.rulesAreSound = rules == m_entries.cend() || rules->checked.problems.empty();
    m_facts.allRecordsRead = std::none_of(m_entries.constKeyValueBegin(), m_entries.constKeyValueEnd(),
                                          [](const auto &entry) { return !entry.second.json && kindOf(entry.first); });
    m_problems.clear();
    for (const auto [file, entry] : std::as_const(m_entries).asKeyValueRange())
        judge(file, entry);
}

// A link to a file that could not be read is not broken: that file's own error says all there is to say.
bool LivePack::isBroken(const Link &link) const
{
    if (link.field->type == Field::Type::Art)
        return findArt(m_pack, link.field->artKind, link.name).isEmpty();
    if (findRecord(m_pack, link.field->target, link.name))
        return false;
    const auto entry = m_entries.constFind(fileOf(link.field->target, link.name));
    return entry == m_entries.cend() || entry->json;
}

void LivePack::judge(const QString &file, const Entry &entry)
{
    Problems problems;
    // Errors and warnings are counted apart, so that no number of warnings hides an error, or becomes one.
    std::array<int, 2> counts{};
    const auto add = [&](const Problem &problem) {
        if (const int count = ++counts.at(int(problem.isError())); count <= maxProblems)
            problems.push_back(problem);
        else if (count == maxProblems + 1)
            problems.push_back(
                {file, {}, PackText::tr("The file has more problems than are listed."), problem.severity});
    };
    std::ranges::for_each(entry.checked.problems, add);
    if (std::ranges::any_of(entry.checked.links, [this](const Link &link) { return isBroken(link); })) {
        forEachValue(*schemaOfFile(file), *entry.json,
                     [&](const Field &field, const QString &path, const QJsonValue &value) {
                         const QString name = value.toString();
                         if (field.type == Field::Type::Reference && !name.isEmpty() && isBroken({&field, name})) {
                             add({file, path, PackText::tr("There is no “%1” in %2.").arg(name, keyOf(field.target))});
                         } else if (field.type == Field::Type::Art && isValidId(name) && isBroken({&field, name})) {
                             add({file, path,
                                  /*: %1 is a picture's name, and %2 a folder. */
                                  PackText::tr("There is no usable picture “%1” in %2, so a stand-in is drawn.")
                                      .arg(name, artFolderOf(field.artKind)),
                                  warning});
                         }
                     });
    }
    // A value that could not be read has been replaced by its default, about which there is no more to say.
    for (const Problem &problem : entry.json ? checkInContext(m_pack, m_facts, file) : Problems()) {
        if (!std::ranges::contains(problems, problem.field, &Problem::field))
            add(problem);
    }
    if (!problems.empty())
        m_problems.insert(file, problems);
    else if (!m_problems.isEmpty())
        m_problems.remove(file);
}

std::optional<QJsonObject> LivePack::json(const QString &file) const
{
    const auto entry = m_entries.constFind(file);
    return entry == m_entries.cend() ? std::nullopt : entry->json;
}

Problems LivePack::problems() const
{
    Problems all;
    for (const Problems &problems : m_problems)
        all.insert(all.end(), problems.begin(), problems.end());
    return all;
}

std::vector<LivePack::Use> LivePack::usesOf(Kind kind, const QSet<QString> &ids) const
{
    const auto refers = [&](const Field &field, const QString &name) {
        return field.type == Field::Type::Reference && field.target == kind && ids.contains(name);
    };
    std::vector<Use> uses;
    for (auto entry = m_entries.cbegin(); entry != m_entries.cend(); ++entry) {
        if (std::ranges::none_of(entry->checked.links,
                                 [&](const Link &link) { return refers(*link.field, link.name); }))
            continue;
        forEachValue(*schemaOfFile(entry.key()), *entry->json,
                     [&](const Field &field, const QString &path, const QJsonValue &value) {
                         if (refers(field, value.toString()))
                             uses.push_back({entry.key(), path});
                     });
    }
    std::ranges::stable_sort(uses, {}, &Use::file);
    return uses;
}

} // namespace sefer
