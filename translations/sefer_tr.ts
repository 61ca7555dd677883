<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Arena</name>
    <message>
        <source>Fury: damage ×%1 · %2 s left</source>
        <translation>Hiddet: hasar ×%1 · %2 sn kaldı</translation>
    </message>
</context>
<context>
    <name>ArmiesSheet</name>
    <message>
        <source>Armies</source>
        <translation>Ordular</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Your company: %1</source>
        <translation>Bölüğün: %1</translation>
    </message>
    <message>
        <source>The horde: %1</source>
        <translation>Güruh: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rütbe</translation>
    </message>
    <message>
        <source>Add a squad</source>
        <translation>Manga ekle</translation>
    </message>
</context>
<context>
    <name>ArmyGauge</name>
    <message>
        <source>Morale −%1%</source>
        <translation>Moral −%%1</translation>
    </message>
    <message>
        <source>Morale +%1%</source>
        <translation>Moral +%%1</translation>
    </message>
    <message>
        <source>Your company</source>
        <translation>Bölüğün</translation>
    </message>
    <message>
        <source>The horde</source>
        <translation>Güruh</translation>
    </message>
</context>
<context>
    <name>AutoAdvanceTick</name>
    <message>
        <source>After a win, go on to the next level by itself</source>
        <translation>Zaferden sonra sıradaki seviyeye kendiliğinden geç</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Camp</source>
        <translation>Ordugâh</translation>
    </message>
</context>
<context>
    <name>BottomBar</name>
    <message>
        <source>GOLD</source>
        <translation>ALTIN</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Stop panning</source>
        <translation>Kaydırmayı bırak</translation>
    </message>
</context>
<context>
    <name>CampScreen</name>
    <message>
        <source>%1 of %2 places taken</source>
        <translation>%2 yerden %1 tanesi dolu</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>To the field</source>
        <translation>Meydana</translation>
    </message>
    <message>
        <source>The Camp</source>
        <translation>Ordugâh</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Terhis et</translation>
    </message>
    <message>
        <source>Dismiss this pawn?</source>
        <translation>Bu asker terhis edilsin mi?</translation>
    </message>
    <message>
        <source>%2 leaves for good, rank and all. The gear returns to the stash, and you get %1 gold back.</source>
        <translation>%2 rütbesiyle birlikte temelli ayrılır. Teçhizatı ambara döner, sen de %1 altın geri alırsın.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Düzenleyici</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Harita</translation>
    </message>
</context>
<context>
    <name>CampaignSheet</name>
    <message>
        <source>Campaigns</source>
        <translation>Seferler</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Klasör seç…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Dosya seç…</translation>
    </message>
    <message>
        <source>A campaign is a pack’s folder, or a .seferpack file, which you can also drop on this window. Each has its own profiles.</source>
        <translation>Sefer, bir paketin klasörü ya da bu pencereye sürükleyip bırakabileceğin bir .seferpack dosyasıdır. Her seferin kendi profilleri vardır.</translation>
    </message>
</context>
<context>
    <name>CliText</name>
    <message>
        <source>Show this help.</source>
        <translation>Bu yardımı göster.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Sürümü göster.</translation>
    </message>
    <message>
        <source>The folder for everything that Sefer stores.</source>
        <translation>Sefer’in sakladığı her şeyin klasörü.</translation>
    </message>
    <message>
        <source>The language: %1.</source>
        <translation>Dil: %1.</translation>
    </message>
    <message>
        <source>%1 See “sefer --help”.</source>
        <translation>%1 Yardım için: “sefer --help”.</translation>
    </message>
    <message>
        <source>Without a command, Sefer opens its window. Each command has its own --help:</source>
        <translation>Komut verilmezse Sefer penceresini açar. Her komutun kendi --help seçeneği vardır:</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Tek bir JSON nesnesi yazdır.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>“%1” diye bir komut yok.</translation>
    </message>
    <message>
        <source>--lang must be one of: %1.</source>
        <translation>--lang şunlardan biri olmalı: %1.</translation>
    </message>
    <message>
        <source>Expected “%1”, with any options.</source>
        <translation>Beklenen biçim, seçenekler dışında: “%1”.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>hata: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>uyarı: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Klasör</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>Make a pack: a copy of the built-in one under a fresh id.</source>
        <translation>Paket oluştur: yerleşik paketin yeni kimlikli bir kopyası.</translation>
    </message>
    <message>
        <source>Start with no records and plain rules.</source>
        <translation>Kayıtsız ve yalın kurallarla başla.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation>--%1 için %2 ile %3 arasında bir tam sayı gerekir.</translation>
    </message>
    <message>
        <source>%L1 (%L2%)</source>
        <translation>%L1 (%%L2)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Savaş sayısı</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Zaferler</translation>
    </message>
    <message>
        <source>Ties, among the wins</source>
        <translation>Beraberlikler (zaferlere dâhil)</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Yenilgiler</translation>
    </message>
    <message>
        <source>Time-outs, among the losses</source>
        <translation>Süre aşımları (yenilgilere dâhil)</translation>
    </message>
    <message>
        <source>Game seconds a battle</source>
        <translation>Savaş başına oyun saniyesi</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Özet değeri</translation>
    </message>
    <message numerus="yes">
        <source>There is no level %1: the campaign has %n level(s).</source>
        <translation>
            <numerusform>%1 numaralı seviye yok: seferde %n seviye var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight one level many times, without a window.</source>
        <translation>Bir seviyeyi pencere açmadan defalarca oynat.</translation>
    </message>
    <message>
        <source>The level&apos;s number in the campaign.</source>
        <translation>Seviyenin seferdeki numarası.</translation>
    </message>
    <message>
        <source>How many battles (default: 100).</source>
        <translation>Savaş sayısı (varsayılan: 100).</translation>
    </message>
    <message>
        <source>The first battle&apos;s seed; the others count on from it (default: 1).</source>
        <translation>İlk savaşın tohumu; ötekiler birer artarak sürer (varsayılan: 1).</translation>
    </message>
    <message>
        <source>How many threads (default: one for each core).</source>
        <translation>İş parçacığı sayısı (varsayılan: çekirdek başına bir).</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Seviyeler</translation>
    </message>
    <message>
        <source>Rule hash</source>
        <translation>Kural özeti</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Hatalar</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Uyarılar</translation>
    </message>
    <message>
        <source>List every error and warning in a pack.</source>
        <translation>Bir paketteki bütün hata ve uyarıları listele.</translation>
    </message>
    <message>
        <source>There is no display to open Sefer’s window on; “sefer --help” lists the commands that need none.</source>
        <translation>Sefer’in penceresini açacak bir ekran yok; ekran gerektirmeyen komutları “sefer --help” listeler.</translation>
    </message>
    <message>
        <source>The pack&apos;s folder or exported file (default: the built-in pack).</source>
        <translation>Paketin klasörü ya da dışa aktarılmış dosyası (varsayılan: yerleşik paket).</translation>
    </message>
    <message>
        <source>Open the window on the Editor tab, with the pack that --pack names.</source>
        <translation>Pencereyi Düzenleyici sekmesinde, --pack ile verilen paketle aç.</translation>
    </message>
    <message>
        <source>Let an automatic player go through the campaign, and name its flaws.</source>
        <translation>Seferi otomatik bir oyuncuya oynatır ve kusurlarını sayar.</translation>
    </message>
    <message>
        <source>shopper (the default) buys, equips and places; idle only fights.</source>
        <translation>shopper (varsayılan) satın alır, kuşandırır ve yerleştirir; idle yalnızca savaşır.</translation>
    </message>
    <message>
        <source>How many times through the campaign (default: 20).</source>
        <translation>Seferin kaç kez oynanacağı (varsayılan: 20).</translation>
    </message>
    <message>
        <source>The first run&apos;s seed; the others count on from it (default: 1).</source>
        <translation>İlk oyunun tohumu; sonrakiler birer artar (varsayılan: 1).</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>--%1 şunlardan biri olmalı: %2.</translation>
    </message>
    <message>
        <source>basic (the default): the level&apos;s own pawn types, without gear. expected: what 20 runs of the shopper bring.</source>
        <translation>basic (varsayılan): seviyenin kendi asker türleri, teçhizatsız. expected: shopper oyuncusunun 20 oyunda getirdikleri.</translation>
    </message>
    <message>
        <source>Also test every unit and item in battles, which takes longer.</source>
        <translation>Her birimi ve eşyayı da savaşlarda dene; daha uzun sürer.</translation>
    </message>
    <message>
        <source>Also study, and write a page with charts.</source>
        <translation>İncelemeyi de yap ve grafikli bir sayfa yaz.</translation>
    </message>
    <message>
        <source>An earlier state of the pack, for the report&apos;s charts.</source>
        <translation>Rapordaki grafikler için paketin önceki bir hâli.</translation>
    </message>
    <message>
        <source>This command changes a pack, so it needs --pack.</source>
        <translation>Bu komut bir paketi değiştirir; bu yüzden --pack gerekir.</translation>
    </message>
    <message>
        <source>An exported pack cannot be changed. Make a folder of it with “sefer new”.</source>
        <translation>Dışa aktarılmış bir paket değiştirilemez. “sefer new” ile onu bir klasöre açın.</translation>
    </message>
    <message>
        <source>The tuner may also change the enemies&apos; rank.</source>
        <translation>Ayarlayıcı düşmanların rütbesini de değiştirebilir.</translation>
    </message>
    <message>
        <source>The tuner may also change the number of enemies.</source>
        <translation>Ayarlayıcı düşman sayısını da değiştirebilir.</translation>
    </message>
    <message>
        <source>Say what would be done, and save nothing.</source>
        <translation>Ne yapılacağını söyle, hiçbir şeyi kaydetme.</translation>
    </message>
    <message>
        <source>How many levels the campaign is to have.</source>
        <translation>Seferde kaç seviye olacağı.</translation>
    </message>
    <message>
        <source>The same seed and plan give the same levels.</source>
        <translation>Aynı tohum ve plan aynı seviyeleri verir.</translation>
    </message>
    <message>
        <source>The enemies, in their order, separated by commas.</source>
        <translation>Düşmanlar; sırayla ve virgülle ayrılmış olarak.</translation>
    </message>
    <message>
        <source>The bosses, likewise.</source>
        <translation>Elebaşılar; aynı biçimde.</translation>
    </message>
    <message>
        <source>The pawn types, likewise.</source>
        <translation>Asker türleri; aynı biçimde.</translation>
    </message>
    <message>
        <source>The first level&apos;s reward.</source>
        <translation>İlk seviyenin ödülü.</translation>
    </message>
    <message>
        <source>Then tune the campaign.</source>
        <translation>Ardından seferi ayarla.</translation>
    </message>
    <message>
        <source>Make levels to the pack&apos;s plan, which the options change.</source>
        <translation>Paketin planına göre seviye üret; seçenekler planı değiştirir.</translation>
    </message>
    <message>
        <source>Set each level&apos;s strength to meet the win rate that the pack&apos;s plan asks for.</source>
        <translation>Her seviyenin kuvvetini, paketin planındaki kazanma oranına göre ayarla.</translation>
    </message>
    <message>
        <source>How many levels to each boss. New chapters are as long.</source>
        <translation>Kaç seviyede bir elebaşı çıkacağı. Yeni bölümler de bu uzunlukta olur.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Fight a saved replay, or a battle’s code, again and check its result.</source>
        <translation>Kayıtlı bir tekrarı ya da bir savaşın kodunu yeniden oynatır ve sonucunu denetler.</translation>
    </message>
</context>
<context>
    <name>ControlsPage</name>
    <message>
        <source>Key</source>
        <translation>Tuş</translation>
    </message>
    <message>
        <source>Other key</source>
        <translation>Öbür tuş</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Oyun kumandası</translation>
    </message>
    <message>
        <source>Choose a key or a button to change it. The left stick also moves, the right stick is a cursor, and a right click cancels. By touch, hold something to see its details.</source>
        <translation>Değiştirmek için bir tuş ya da düğme seç. Sol çubuk da gezdirir, sağ çubuk imleçtir, sağ tık vazgeçer. Dokunmatikte, ayrıntılarını görmek istediğin şeye basılı tut.</translation>
    </message>
    <message>
        <source>Press the new button. Any key or a click keeps the old one.</source>
        <translation>Yeni düğmeye bas. Bir tuşa basar ya da tıklarsan eskisi kalır.</translation>
    </message>
    <message>
        <source>Press the new key. Esc, a click or any button keeps the old one.</source>
        <translation>Yeni tuşa bas. Esc, bir tık ya da bir kumanda düğmesi eskisini korur.</translation>
    </message>
    <message>
        <source>Back to the usual controls</source>
        <translation>Olağan denetimlere dön</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Column %1, row %2</source>
        <translation>Sütun %1, sıra %2</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>Melee</source>
        <translation>Yakın dövüş</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Menzilli</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>Vest</source>
        <translation>Göğüslük</translation>
    </message>
    <message>
        <source>Trousers</source>
        <translation>Şalvar</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Silah</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Kalkan</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rütbe %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Can</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Hasar</translation>
    </message>
    <message>
        <source>Seconds a blow</source>
        <translation>Vuruş aralığı (sn)</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Menzil</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Attack speed</source>
        <translation>Saldırı hızı</translation>
    </message>
    <message>
        <source>%1 with this item, in place of: %2</source>
        <translation>Bu eşyayla %1. Yerini alacağı eşya: %2</translation>
    </message>
    <message>
        <source>%1 with this item; the slot is empty now.</source>
        <translation>Bu eşyayla %1. Yuva şu an boş.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1. Seviye</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>%1. Bölüm</translation>
    </message>
    <message>
        <source>Up to %1 melee, %2 ranged · %L3 gold</source>
        <translation>En çok %1 yakın dövüşçü, %2 menzilli · %L3 altın</translation>
    </message>
    <message>
        <source>%2, tier %1</source>
        <translation>%2, %1. kademe</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zırh</translation>
    </message>
    <message>
        <source>Armour ignored</source>
        <translation>Delinen zırh</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Kütle</translation>
    </message>
    <message>
        <source>Set: %3 (%1 of %2 worn)</source>
        <translation>Takım: %3 (%1/%2 parça kuşanılı)</translation>
    </message>
    <message numerus="yes">
        <source>Set: %1 (%n piece(s))</source>
        <translation>
            <numerusform>Takım: %1 (%n parça)</numerusform>
        </translation>
    </message>
    <message>
        <source>For every pawn</source>
        <translation>Her asker için</translation>
    </message>
    <message>
        <source>Endless level %1 · strength ×%2</source>
        <translation>Sonsuz seviye %1 · kuvvet ×%2</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Savaşı kazan</translation>
    </message>
    <message>
        <source>Lose no pawn</source>
        <translation>Hiç asker yitirme</translation>
    </message>
    <message>
        <source>This rank brings a choice of abilities.</source>
        <translation>Bu rütbe bir yetenek seçimi getirir.</translation>
    </message>
</context>
<context>
    <name>EditText</name>
    <message>
        <source>Paste %1</source>
        <translation>Yapıştır: %1</translation>
    </message>
    <message>
        <source>Duplicate as %1</source>
        <translation>Çoğalt: %1</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Ekle: “%1”</translation>
    </message>
    <message>
        <source>An id is made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <translation>Kimlik yalnız a–z, 0–9, - ve _ içerir, en çok 64 karakter olur.</translation>
    </message>
    <message>
        <source>The id “%1” is in use.</source>
        <translation>“%1” kimliği kullanımda.</translation>
    </message>
    <message>
        <source>“%1” is another record’s former id, which players’ saves may still use.</source>
        <translation>“%1” başka bir kaydın eski kimliği; oyuncuların kayıtlı oyunları onu hâlâ kullanıyor olabilir.</translation>
    </message>
    <message>
        <source>Rename “%1” to “%2”</source>
        <translation>Yeniden adlandır: “%1” → “%2”</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Sil: %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Taşı: %1</translation>
    </message>
    <message>
        <source>A picture must be an SVG or a PNG file.</source>
        <translation>Resim bir SVG ya da PNG dosyası olmalı.</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>İçe aktar: “%1”</translation>
    </message>
    <message>
        <source>Records are renamed one at a time.</source>
        <translation>Kayıtlar birer birer yeniden adlandırılır.</translation>
    </message>
    <message>
        <source>There is no chapter “%1”.</source>
        <translation>“%1” diye bir bölüm yok.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Değiştir: %1</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>Değiştir: %1 (%2)</translation>
    </message>
    <message>
        <source>Nothing: remove these uses</source>
        <translation>Hiçbiri: bu kullanımları kaldır</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message numerus="yes">
        <source>What you are deleting is used in %n place(s):</source>
        <translation>
            <numerusform>Sildiğiniz şey %n yerde kullanılıyor:</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Yerine konacak</translation>
    </message>
    <message>
        <source>Hand %1 to the generator</source>
        <translation>Üreticiye bırak: %1</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Id</source>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>Former ids</source>
        <translation>Eski kimlikler</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Konum</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Değer</translation>
    </message>
    <message>
        <source>Incoming slope</source>
        <translation>Giriş eğimi</translation>
    </message>
    <message>
        <source>Outgoing slope</source>
        <translation>Çıkış eğimi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Açıklama</translation>
    </message>
    <message>
        <source>Kind of attack</source>
        <translation>Saldırı türü</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Can</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Hasar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Menzil</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Bekleme süresi</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <translation>Atış hızı</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Yarıçap</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Kütle</translation>
    </message>
    <message>
        <source>Progression</source>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Elebaşı</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figür</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Figür ölçeği</translation>
    </message>
    <message>
        <source>Attack motion</source>
        <translation>Saldırı hareketi</translation>
    </message>
    <message>
        <source>Swing angle</source>
        <translation>Savurma açısı</translation>
    </message>
    <message>
        <source>Swing duration</source>
        <translation>Savurma süresi</translation>
    </message>
    <message>
        <source>Shot picture</source>
        <translation>Atış resmi</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Yuva</translation>
    </message>
    <message>
        <source>Health bonus</source>
        <translation>Can artışı</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>Hasar artışı</translation>
    </message>
    <message>
        <source>Attack speed bonus</source>
        <translation>Saldırı hızı artışı</translation>
    </message>
    <message>
        <source>Selling price</source>
        <translation>Satış fiyatı</translation>
    </message>
    <message>
        <source>Loot weight</source>
        <translation>Ganimet ağırlığı</translation>
    </message>
    <message>
        <source>Drops from level</source>
        <translation>İlk çıktığı seviye</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Baş ödülü</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Hareket</translation>
    </message>
    <message>
        <source>Spawn pacing</source>
        <translation>Dalga temposu</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Birim</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Dalga</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Düşmanlar</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Diziliş</translation>
    </message>
    <message>
        <source>Gold reward</source>
        <translation>Altın ödülü</translation>
    </message>
    <message>
        <source>Melee limit</source>
        <translation>Yakın dövüşçü sınırı</translation>
    </message>
    <message>
        <source>Ranged limit</source>
        <translation>Menzilli sınırı</translation>
    </message>
    <message>
        <source>Melee pawn</source>
        <translation>Yakın dövüş askeri</translation>
    </message>
    <message>
        <source>Ranged pawn</source>
        <translation>Menzilli asker</translation>
    </message>
    <message>
        <source>Enemy rank</source>
        <translation>Düşman rütbesi</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Kuvvet</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Arka plan</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Seviyeler</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Hücre boyu</translation>
    </message>
    <message>
        <source>Most enemies in a wave</source>
        <translation>Bir dalgada en çok düşman</translation>
    </message>
    <message>
        <source>Target searches a second</source>
        <translation>Saniyede hedef arama sayısı</translation>
    </message>
    <message>
        <source>Nearby search, in ranges</source>
        <translation>Yakın arama, menzil katı</translation>
    </message>
    <message>
        <source>Target switch threshold</source>
        <translation>Hedef değiştirme eşiği</translation>
    </message>
    <message>
        <source>Chase threshold, in ranges</source>
        <translation>Kovalama eşiği, menzil katı</translation>
    </message>
    <message>
        <source>Acceleration time</source>
        <translation>Hızlanma süresi</translation>
    </message>
    <message>
        <source>Start position spread</source>
        <translation>Başlangıç konumu sapması</translation>
    </message>
    <message>
        <source>First blow spread</source>
        <translation>İlk vuruş sapması</translation>
    </message>
    <message>
        <source>Damage spread</source>
        <translation>Hasar sapması</translation>
    </message>
    <message>
        <source>Morale spread</source>
        <translation>Moral sapması</translation>
    </message>
    <message>
        <source>Escalation start</source>
        <translation>Kızışma başlangıcı</translation>
    </message>
    <message>
        <source>Escalation a second</source>
        <translation>Saniyede kızışma</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Süre sınırı</translation>
    </message>
    <message>
        <source>Starting gold</source>
        <translation>Başlangıç altını</translation>
    </message>
    <message>
        <source>Pawn price</source>
        <translation>Asker fiyatı</translation>
    </message>
    <message>
        <source>Refund for a pawn</source>
        <translation>Asker iadesi</translation>
    </message>
    <message>
        <source>Most pawns</source>
        <translation>En çok asker</translation>
    </message>
    <message>
        <source>Loot box price</source>
        <translation>Ganimet sandığı fiyatı</translation>
    </message>
    <message>
        <source>Highest rank</source>
        <translation>En yüksek rütbe</translation>
    </message>
    <message>
        <source>Price of the first promotion</source>
        <translation>İlk terfinin fiyatı</translation>
    </message>
    <message>
        <source>Share of gold for a replay</source>
        <translation>Tekrarda altın payı</translation>
    </message>
    <message>
        <source>Delay before the next level</source>
        <translation>Sıradaki seviyeden önce bekleme</translation>
    </message>
    <message>
        <source>Pawn names</source>
        <translation>Asker adları</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Boyut</translation>
    </message>
    <message>
        <source>Big hit colour</source>
        <translation>Büyük vuruş rengi</translation>
    </message>
    <message>
        <source>Big hit size</source>
        <translation>Büyük vuruş boyutu</translation>
    </message>
    <message>
        <source>Big hit threshold</source>
        <translation>Büyük vuruş eşiği</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>Kenar rengi</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>Yükselme</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Savaş</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Sefer</translation>
    </message>
    <message>
        <source>Damage numbers</source>
        <translation>Hasar sayıları</translation>
    </message>
    <message>
        <source>Format version</source>
        <translation>Biçim sürümü</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>Source language</source>
        <translation>Kaynak dil</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Bölüm</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Simge</translation>
    </message>
    <message>
        <source>Armour bonus</source>
        <translation>Zırh artışı</translation>
    </message>
    <message>
        <source>Piercing bonus</source>
        <translation>Delme artışı</translation>
    </message>
    <message>
        <source>Mass bonus</source>
        <translation>Kütle artışı</translation>
    </message>
    <message>
        <source>Share of health added</source>
        <translation>Eklenen can oranı</translation>
    </message>
    <message>
        <source>Share of damage added</source>
        <translation>Eklenen hasar oranı</translation>
    </message>
    <message>
        <source>Share of speed added</source>
        <translation>Eklenen hız oranı</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Yetenek</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Etki</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Miktar</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Tetik</translation>
    </message>
    <message>
        <source>At every nth blow</source>
        <translation>Kaç darbede bir</translation>
    </message>
    <message>
        <source>Wounded below</source>
        <translation>Yaralanma eşiği</translation>
    </message>
    <message>
        <source>Most uses</source>
        <translation>En çok kullanım</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Biçim</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>Etkilenenler</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Erim</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Etkiler</translation>
    </message>
    <message>
        <source>Pieces needed</source>
        <translation>Gereken parça</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zırh</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Delme</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Yetenekler</translation>
    </message>
    <message>
        <source>Rank abilities, in pairs</source>
        <translation>Rütbe yetenekleri, ikişer</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Nadirlik</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Takım</translation>
    </message>
    <message>
        <source>Third star</source>
        <translation>Üçüncü yıldız</translation>
    </message>
    <message>
        <source>Perks on offer</source>
        <translation>Sunulan lütuflar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Kilitli</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Parmak izi</translation>
    </message>
    <message>
        <source>Rise in that price each chapter</source>
        <translation>Bu fiyatın bölüm başına artışı</translation>
    </message>
    <message>
        <source>Most boxes to a lucky one</source>
        <translation>Talihli sandığa en çok kaç sandık</translation>
    </message>
    <message>
        <source>Highest tier of an item</source>
        <translation>Bir eşyanın en yüksek kademesi</translation>
    </message>
    <message>
        <source>What a tier adds</source>
        <translation>Bir kademenin kattığı</translation>
    </message>
    <message>
        <source>Ranks to each ability</source>
        <translation>Yetenek başına rütbe</translation>
    </message>
    <message>
        <source>Share of a recruit’s ranks to pay</source>
        <translation>Yeni askerin rütbelerinden ödenen pay</translation>
    </message>
    <message>
        <source>Share of gold for a star</source>
        <translation>Yıldız başına altın payı</translation>
    </message>
    <message>
        <source>Growth of endless levels</source>
        <translation>Sonsuz seviyelerin büyümesi</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Elebaşılar</translation>
    </message>
    <message>
        <source>Pawn types</source>
        <translation>Asker türleri</translation>
    </message>
    <message>
        <source>Levels to each boss</source>
        <translation>Kaç seviyede bir elebaşı</translation>
    </message>
    <message>
        <source>Base gold</source>
        <translation>Taban altın</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Saflar</translation>
    </message>
    <message>
        <source>Wedges</source>
        <translation>Kamalar</translation>
    </message>
    <message>
        <source>Flanks</source>
        <translation>Kanatlar</translation>
    </message>
    <message>
        <source>Screened archers</source>
        <translation>Perdelenmiş okçular</translation>
    </message>
    <message>
        <source>Win rate wanted</source>
        <translation>İstenen kazanma oranı</translation>
    </message>
    <message>
        <source>Generator and tuner</source>
        <translation>Üretici ve ayarlayıcı</translation>
    </message>
    <message>
        <source>Third star’s limit</source>
        <translation>Üçüncü yıldızın sınırı</translation>
    </message>
    <message>
        <source>Gold growth a level</source>
        <translation>Seviye başına altın artışı</translation>
    </message>
    <message>
        <source>Enemies of average power</source>
        <translation>Ortalama güçte düşman sayısı</translation>
    </message>
    <message>
        <source>Factor for boss levels</source>
        <translation>Elebaşı seviyelerinde çarpan</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Sefer profiles (*.seferprofile)</source>
        <translation>Sefer profilleri (*.seferprofile)</translation>
    </message>
    <message>
        <source>Choose a campaign’s folder</source>
        <translation>Bir seferin klasörünü seç</translation>
    </message>
    <message>
        <source>Choose a campaign’s file</source>
        <translation>Bir seferin dosyasını seç</translation>
    </message>
    <message>
        <source>Sefer packs (*.seferpack)</source>
        <translation>Sefer paketleri (*.seferpack)</translation>
    </message>
    <message>
        <source>Choose a replay</source>
        <translation>Bir tekrar seç</translation>
    </message>
    <message>
        <source>Sefer replays (*.seferreplay)</source>
        <translation>Sefer tekrarları (*.seferreplay)</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Profil içe aktar</translation>
    </message>
    <message>
        <source>Export the profile</source>
        <translation>Profili dışa aktar</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Level %1 has %L2 times the enemy power of the levels beside it, and no boss.</source>
        <translation>%1. seviyede elebaşı yok, ama düşman gücü komşu seviyelerin %L2 katı.</translation>
    </message>
    <message>
        <source>Level %1 stops %2 of the %3 runs that reach it.</source>
        <translation>%1. seviye, kendisine ulaşan %3 oyundan %2 tanesini durduruyor.</translation>
    </message>
    <message>
        <source>Level %1 is won at the first try in %2 of %3 runs, and takes up to %4 tries.</source>
        <translation>%1. seviye %3 oyundan %2 tanesinde ilk denemede kazanılıyor ve %4 denemeye kadar sürüyor.</translation>
    </message>
    <message>
        <source>At level %1, %2 of %3 battles run out of time.</source>
        <translation>%1. seviyede %3 savaştan %2 tanesinin süresi doluyor.</translation>
    </message>
    <message>
        <source>Levels %1 to %2 are always won at the first try, with hardly a wound.</source>
        <translation>%1–%2. seviyeler hep ilk denemede, neredeyse yara almadan kazanılıyor.</translation>
    </message>
    <message>
        <source>“%1” makes no pawn stronger.</source>
        <translation>“%1” hiçbir askeri güçlendirmiyor.</translation>
    </message>
    <message>
        <source>From level %1 on, gold piles up unspent: %L2 by level %3.</source>
        <translation>%1. seviyeden başlayarak altın harcanmadan birikiyor: %3. seviyede %L2.</translation>
    </message>
    <message>
        <source>“%1” is in no chapter’s best army, where there is a choice.</source>
        <translation>“%1”, seçenek bulunan hiçbir bölümün en iyi ordusunda yok.</translation>
    </message>
    <message>
        <source>“%1” takes every place of its kind in every chapter’s best army.</source>
        <translation>“%1”, her bölümün en iyi ordusunda kendi sınıfının bütün yerlerini alıyor.</translation>
    </message>
    <message>
        <source>“%1” adds %2 to a pawn’s power, where the usual item of its rarity adds %3.</source>
        <translation>“%1” bir askerin gücünü %2 artırıyor; aynı nadirlikteki olağan bir eşya ise %3.</translation>
    </message>
</context>
<context>
    <name>GeneralPage</name>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Müzik</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Ses efektleri</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Arayüz ölçeği</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Düşük</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Yüksek</translation>
    </message>
    <message>
        <source>Effect quality</source>
        <translation>Efekt kalitesi</translation>
    </message>
    <message>
        <source>Reduce motion: no shaking, flashing or sliding</source>
        <translation>Hareketi azalt: sarsıntı, parlama ve kayma olmasın</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
</context>
<context>
    <name>Generated</name>
    <message>
        <source>Levels: %L1 added, %L2 made anew, %L3 removed, and %L4 left alone as locked or edited by hand.</source>
        <translation>Seviyeler: %L1 eklendi, %L2 yeniden üretildi, %L3 silindi; kilitli ya da elle düzenlenmiş %L4 tanesine dokunulmadı.</translation>
    </message>
    <message numerus="yes">
        <source>The campaign then has %n level(s).</source>
        <translation>
            <numerusform>Böylece seferde %n seviye olur.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandLayer</name>
    <message>
        <source>Put down</source>
        <translation>Bırak</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Geri koy</translation>
    </message>
</context>
<context>
    <name>HirePanel</name>
    <message>
        <source>Hire a pawn</source>
        <translation>Asker al</translation>
    </message>
</context>
<context>
    <name>ItemSlot</name>
    <message>
        <source>Empty slot</source>
        <translation>Boş yuva</translation>
    </message>
</context>
<context>
    <name>LetterSheet</name>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>AaBbCcÇçDdEeFfGgĞğHhIiİıJjKkLlMmNnOoÖöPpQqRrSsŞşTtUuÜüVvWwXxYyZzÂâ--’’..00112233445566778899!!&amp;&amp;</source>
        <extracomment>The letters of the on-screen keyboard, as pairs of a capital and a small letter.</extracomment>
        <translation>AaBbCcÇçDdEeFfGgĞğHhIıİiJjKkLlMmNnOoÖöPpQqRrSsŞşTtUuÜüVvWwXxYyZzÂâ--’’..00112233445566778899!!&amp;&amp;</translation>
    </message>
    <message>
        <source>Capital</source>
        <translation>Büyük harf</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Hepsini sil</translation>
    </message>
</context>
<context>
    <name>LineUps</name>
    <message>
        <source>Line-ups</source>
        <translation>Dizilişler</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
</context>
<context>
    <name>LootPanel</name>
    <message>
        <source>Loot box</source>
        <translation>Ganimet sandığı</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Keep one</source>
        <translation>Birini al</translation>
    </message>
</context>
<context>
    <name>LootReveal</name>
    <message>
        <source>Keep one</source>
        <translation>Birini al</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Sonra</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Previous chapter</source>
        <translation>Önceki bölüm</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Sonraki bölüm</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Your last change could not be saved, and will be lost if you leave now.</source>
        <translation>Son değişikliğin kaydedilemedi; şimdi çıkarsan kaybolacak.</translation>
    </message>
    <message>
        <source>Your last change is not saved yet, and Sefer keeps trying: %1</source>
        <translation>Son değişikliğin henüz kaydedilmedi, Sefer denemeyi sürdürüyor: %1</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>Yedeği kullan</translation>
    </message>
    <message>
        <source>This save cannot be read</source>
        <translation>Bu kayıt okunamıyor</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Yine de çık</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Kal</translation>
    </message>
    <message>
        <source>Leave without saving?</source>
        <translation>Kaydetmeden çıkılsın mı?</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Yaz</translation>
    </message>
    <message>
        <source>Spell it on the screen</source>
        <translation>Ekran klavyesiyle yaz</translation>
    </message>
</context>
<context>
    <name>NewGameSheet</name>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Name your company. It gets a profile of its own, beside any that you have.</source>
        <translation>Bölüğüne bir ad ver. Var olan profillerinin yanında kendi profili olacak.</translation>
    </message>
</context>
<context>
    <name>PaceButtons</name>
    <message>
        <source>Resume</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
</context>
<context>
    <name>PackChanges</name>
    <message>
        <source>Renamed: %1.</source>
        <translation>Adı değişenler: %1.</translation>
    </message>
    <message>
        <source>Items that the campaign no longer has are kept until they return: %1.</source>
        <translation>Seferde artık bulunmayan eşyalar geri gelene dek saklanıyor: %1.</translation>
    </message>
    <message>
        <source>Items back in the stash: %1.</source>
        <translation>Ambara geri dönen eşyalar: %1.</translation>
    </message>
    <message>
        <source>Items that now fit another slot went to the stash: %1.</source>
        <translation>Artık başka bir yuvaya uyan eşyalar ambara kondu: %1.</translation>
    </message>
    <message>
        <source>Pawns whose type the campaign no longer has are kept until it returns: %1.</source>
        <translation>Türü seferde artık bulunmayan askerler, tür geri gelene dek saklanıyor: %1.</translation>
    </message>
    <message>
        <source>Pawns back in the company: %1.</source>
        <translation>Bölüğe geri dönen askerler: %1.</translation>
    </message>
    <message>
        <source>The level that you were to fight has gone or moved, so you go on from the furthest open one.</source>
        <translation>Sıradaki seviyen kaldırılmış ya da taşınmış; açık olan en ileri seviyeden devam ediyorsun.</translation>
    </message>
    <message>
        <source>A volunteer has joined, so that the company is not empty.</source>
        <translation>Bölük boş kalmasın diye bir gönüllü katıldı.</translation>
    </message>
    <message>
        <source>Levels that have left the campaign: %1.</source>
        <translation>Seferden çıkarılan seviyeler: %1.</translation>
    </message>
    <message>
        <source>Levels that are now open to you: %1.</source>
        <translation>Sana yeni açılan seviyeler: %1.</translation>
    </message>
    <message>
        <source>The levels are in a new order. Those that you have cleared stay cleared.</source>
        <translation>Seviyelerin sırası değişti. Geçtiklerin geçilmiş sayılıyor.</translation>
    </message>
    <message numerus="yes">
        <source>The campaign now has %n level(s).</source>
        <translation>
            <numerusform>Seferde artık %n seviye var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pawns with an ability to choose anew: %1.</source>
        <translation>Yeniden yetenek seçecek askerler: %1.</translation>
    </message>
</context>
<context>
    <name>PackText</name>
    <message>
        <source>The campaign has no levels yet.</source>
        <translation>Seferde henüz seviye yok.</translation>
    </message>
    <message>
        <source>The first level pays nothing, so a player without gold may be stuck.</source>
        <translation>İlk seviye altın vermiyor; altını biten oyuncu tıkanabilir.</translation>
    </message>
    <message>
        <source>Not valid JSON in UTF-8, at line %1, column %2: %3.</source>
        <translation>UTF-8 ile yazılmış geçerli bir JSON değil; satır %1, sütun %2: %3.</translation>
    </message>
    <message>
        <source>Must be an object, in { }.</source>
        <translation>{ } içinde bir nesne olmalı.</translation>
    </message>
    <message>
        <source>There is no such file, so %1 is not a pack.</source>
        <translation>Böyle bir dosya yok; bu yüzden %1 bir paket değil.</translation>
    </message>
    <message>
        <source>The pack was made by a newer Sefer, in format %1; this one reads up to format %2.</source>
        <translation>Paket daha yeni bir Sefer ile, %1 numaralı biçimde yapılmış; bu sürüm en çok %2 numaralı biçimi okur.</translation>
    </message>
    <message>
        <source>It is not an empty folder, and a new pack replaces nothing.</source>
        <translation>Boş bir klasör değil; yeni paket hiçbir şeyin üzerine yazmaz.</translation>
    </message>
    <message>
        <source>Must be true or false, without quotes.</source>
        <translation>Tırnaksız true ya da false olmalı.</translation>
    </message>
    <message>
        <source>Must be a whole number, without quotes.</source>
        <translation>Tırnaksız bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>Must be a number, such as 1.5, without quotes.</source>
        <translation>1.5 gibi, tırnaksız bir sayı olmalı.</translation>
    </message>
    <message>
        <source>Must be one of: %1.</source>
        <translation>Şunlardan biri olmalı: %1.</translation>
    </message>
    <message>
        <source>Must be text, in quotes.</source>
        <translation>Tırnak içinde bir metin olmalı.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1 aralık dışında: %2 ile %3 arasında olmalı.</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>Bir değer gerekli.</translation>
    </message>
    <message>
        <source>The text is over the limit of %1 characters.</source>
        <translation>Metin %1 karakterlik sınırı aşıyor.</translation>
    </message>
    <message>
        <source>“%1” must be made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <translation>“%1” yalnız a–z, 0–9, - ve _ içermeli, en çok 64 karakter olmalı.</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as #FFD84E.</source>
        <translation>“%1”, #FFD84E gibi bir renk değil.</translation>
    </message>
    <message>
        <source>Unknown field. The fields are: %1.</source>
        <translation>Bilinmeyen alan. Alanlar şunlar: %1.</translation>
    </message>
    <message>
        <source>Must be a list, in [ ].</source>
        <translation>[ ] içinde bir liste olmalı.</translation>
    </message>
    <message>
        <source>The list must not be empty.</source>
        <translation>Liste boş olmamalı.</translation>
    </message>
    <message>
        <source>The list is over the limit of %1 entries.</source>
        <translation>Liste %1 öğelik sınırı aşıyor.</translation>
    </message>
    <message>
        <source>Each key must stand after the one before it.</source>
        <translation>Her anahtar bir öncekinden sonra gelmeli.</translation>
    </message>
    <message>
        <source>Not valid XML, at line %1: %2</source>
        <translation>Geçerli bir XML değil; satır %1: %2</translation>
    </message>
    <message>
        <source>It is more than a pawn costs, so hiring and dismissing would make gold.</source>
        <translation>Asker fiyatından yüksek; asker alıp terhis etmek altın üretirdi.</translation>
    </message>
    <message>
        <source>There is no “%1” in %2.</source>
        <translation>%2 içinde “%1” yok.</translation>
    </message>
    <message>
        <source>The id “%1” is also used by %2.</source>
        <translation>“%1” kimliği şurada da kullanılıyor: %2.</translation>
    </message>
    <message>
        <source>It is more than a loot box costs, so buying and selling would make gold.</source>
        <translation>Ganimet sandığı fiyatından yüksek; alıp satmak altın üretirdi.</translation>
    </message>
    <message>
        <source>Only a weapon can set the kind of attack, its range or its shot.</source>
        <translation>Saldırı türünü, menzili ve atışı yalnız bir silah belirleyebilir.</translation>
    </message>
    <message>
        <source>Give both a column and a row, or neither.</source>
        <translation>Ya hem sütunu hem satırı verin ya da hiçbirini.</translation>
    </message>
    <message>
        <source>Its cell is taken by enemies[%1].</source>
        <translation>Hücresinde enemies[%1] var.</translation>
    </message>
    <message>
        <source>Both limits are 0, so no pawn can fight.</source>
        <translation>İki sınır da 0; hiçbir asker savaşamaz.</translation>
    </message>
    <message>
        <source>The level names no pawn type that its limits allow.</source>
        <translation>Seviye, sınırlarının izin verdiği bir asker türü belirtmiyor.</translation>
    </message>
    <message>
        <source>“%1” is a ranged unit.</source>
        <translation>“%1” menzilli bir birim.</translation>
    </message>
    <message>
        <source>“%1” is a melee unit.</source>
        <translation>“%1” bir yakın dövüş birimi.</translation>
    </message>
    <message>
        <source>It is above the highest rank in the rules, which is %1.</source>
        <translation>Kurallardaki en yüksek rütbenin (%1) üzerinde.</translation>
    </message>
    <message>
        <source>“%1” is already listed in %2.</source>
        <translation>“%1” zaten şurada listelenmiş: %2.</translation>
    </message>
    <message>
        <source>No chapter lists this level, so it is never played.</source>
        <translation>Bu seviye hiçbir bölümde listelenmiyor; hiç oynanmaz.</translation>
    </message>
    <message>
        <source>Ranged pawns are allowed, but no level hires one and no weapon makes one.</source>
        <translation>Menzilli askere izin var ama hiçbir seviye onu satmıyor, hiçbir silah da menzilli yapmıyor.</translation>
    </message>
    <message>
        <source>A lone “%1” without gear cannot win the first level, so a player left with only that may be stuck.</source>
        <translation>Teçhizatsız tek bir “%1” ilk seviyeyi kazanamıyor; elinde yalnız o kalan oyuncu tıkanabilir.</translation>
    </message>
    <message>
        <source>It is not a whole PNG picture.</source>
        <translation>Tam bir PNG resmi değil.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 pixels a side.</source>
        <translation>Kenar başına %1 piksellik sınırı aşıyor.</translation>
    </message>
    <message>
        <source>It is not an SVG picture.</source>
        <translation>Bir SVG resmi değil.</translation>
    </message>
    <message>
        <source>It links to a picture outside itself. Embed that picture.</source>
        <translation>Kendi dışındaki bir resme bağlanıyor. O resmi içine gömün.</translation>
    </message>
    <message>
        <source>“%2” stands twice, the second time at line %1.</source>
        <translation>“%2” iki kez geçiyor; ikincisi %1. satırda.</translation>
    </message>
    <message>
        <source>Qt does not draw these SVG features: %1.</source>
        <translation>Qt şu SVG özelliklerini çizmez: %1.</translation>
    </message>
    <message>
        <source>There is no usable picture “%1” in %2, so a stand-in is drawn.</source>
        <translation>%2 içinde kullanılabilir bir “%1” resmi yok; yerine yedek bir çizim kullanılıyor.</translation>
    </message>
    <message>
        <source>It holds “%1”, which cannot be part of a pack.</source>
        <translation>İçinde bir paketin parçası olamayacak “%1” var.</translation>
    </message>
    <message>
        <source>It is a link, and a pack’s links are not followed.</source>
        <translation>Bu bir bağlantı; paketteki bağlantılar izlenmez.</translation>
    </message>
    <message>
        <source>Records in a folder of their own are not read.</source>
        <translation>Alt klasörlerdeki kayıtlar okunmaz.</translation>
    </message>
    <message>
        <source>It is not one of the pack’s own files.</source>
        <translation>Paketin kendi dosyalarından biri değil.</translation>
    </message>
    <message>
        <source>Name at least one unit as a pawn type.</source>
        <translation>En az bir birimi asker türü olarak belirtin.</translation>
    </message>
    <message>
        <source>Name at least one unit as an enemy.</source>
        <translation>En az bir birimi düşman olarak belirtin.</translation>
    </message>
    <message>
        <source>Allow at least one shape of formation.</source>
        <translation>En az bir diziliş biçimine izin verin.</translation>
    </message>
    <message>
        <source>They are offered in pairs, so there must be an even number.</source>
        <translation>İkişer ikişer sunuldukları için sayıları çift olmalı.</translation>
    </message>
    <message>
        <source>A timer needs a cooldown, which is its period.</source>
        <translation>Zamanlayıcıya, aralığını belirleyen bir bekleme süresi gerekir.</translation>
    </message>
    <message>
        <source>A unit’s target is always an enemy.</source>
        <translation>Bir birimin hedefi her zaman düşmandır.</translation>
    </message>
    <message>
        <source>This is a share of the speed, so it is at most 1.</source>
        <translation>Bu, hızın bir oranıdır; en çok 1 olabilir.</translation>
    </message>
    <message>
        <source>This is a number of units, so it is whole and at least 1.</source>
        <translation>Bu bir birim sayısıdır; tam sayı ve en az 1 olmalı.</translation>
    </message>
    <message>
        <source>Limit the uses so that at most %1 units are summoned.</source>
        <translation>Kullanım sayısını, en çok %1 birim çağrılacak biçimde sınırlayın.</translation>
    </message>
</context>
<context>
    <name>PawnPortrait</name>
    <message>
        <source>Sits out</source>
        <translation>Yedekte</translation>
    </message>
</context>
<context>
    <name>PawnSheet</name>
    <message>
        <source>Promote</source>
        <translation>Terfi ettir</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Terhis et</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>After a promotion to rank %1:</source>
        <translation>%1. rütbeye terfiden sonra:</translation>
    </message>
    <message>
        <source>Choose an ability, for good</source>
        <translation>Kalıcı bir yetenek seç</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Yetenekler</translation>
    </message>
</context>
<context>
    <name>PawnStand</name>
    <message>
        <source>Promote, rename or dismiss</source>
        <translation>Terfi ettir, adını değiştir ya da terhis et</translation>
    </message>
</context>
<context>
    <name>PerkRow</name>
    <message>
        <source>Choose a perk</source>
        <translation>Bir lütuf seç</translation>
    </message>
</context>
<context>
    <name>PerkSheet</name>
    <message>
        <source>Choose a perk for the whole company</source>
        <translation>Bütün bölük için bir lütuf seç</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Sonra</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>On entering</source>
        <translation>Meydana çıkınca</translation>
    </message>
    <message>
        <source>Every %1&#xa0;s</source>
        <translation>Her %1 saniyede</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Sürekli</translation>
    </message>
    <message>
        <source>On each hit</source>
        <translation>Her vuruşta</translation>
    </message>
    <message>
        <source>Every %1 hits</source>
        <translation>Her %1 vuruşta</translation>
    </message>
    <message>
        <source>When struck</source>
        <translation>Darbe alınca</translation>
    </message>
    <message>
        <source>Every %1 hits taken</source>
        <translation>Aldığı her %1 darbede</translation>
    </message>
    <message>
        <source>Once, below %1 health</source>
        <translation>Bir kez, canı %1 altına düşünce</translation>
    </message>
    <message>
        <source>On a kill</source>
        <translation>Birini devirince</translation>
    </message>
    <message>
        <source>On falling</source>
        <translation>Ölünce</translation>
    </message>
    <message>
        <source>at most every %1&#xa0;s</source>
        <translation>en sık %1 saniyede bir</translation>
    </message>
    <message numerus="yes">
        <source>up to %n time(s)</source>
        <translation>
            <numerusform>en çok %n kez</numerusform>
        </translation>
    </message>
    <message>
        <source>the attacker</source>
        <translation>saldıran</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>hedef</translation>
    </message>
    <message>
        <source>allies within %1</source>
        <translation>%1 birim içindeki dostlar</translation>
    </message>
    <message>
        <source>enemies within %1</source>
        <translation>%1 birim içindeki düşmanlar</translation>
    </message>
    <message>
        <source>allies within %1 of the target</source>
        <translation>hedefin %1 birim çevresindeki dostlar</translation>
    </message>
    <message>
        <source>enemies within %1 of the target</source>
        <translation>hedefin %1 birim çevresindeki düşmanlar</translation>
    </message>
    <message>
        <source>allies in a line %1 long</source>
        <translation>%1 birimlik hattaki dostlar</translation>
    </message>
    <message>
        <source>enemies in a line %1 long</source>
        <translation>%1 birimlik hattaki düşmanlar</translation>
    </message>
    <message>
        <source>the most wounded ally within %1</source>
        <translation>%1 birim içindeki en yaralı dost</translation>
    </message>
    <message>
        <source>the most wounded enemy within %1</source>
        <translation>%1 birim içindeki en yaralı düşman</translation>
    </message>
    <message>
        <source>the farthest ally within %1</source>
        <translation>%1 birim içindeki en uzak dost</translation>
    </message>
    <message>
        <source>the farthest enemy within %1</source>
        <translation>%1 birim içindeki en uzak düşman</translation>
    </message>
    <message>
        <source>%1 for %2&#xa0;s</source>
        <translation>%2 sn boyunca %1</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 hasar</translation>
    </message>
    <message>
        <source>knock-back %1</source>
        <translation>%1 birim savurma</translation>
    </message>
    <message>
        <source>heals %1 of own health</source>
        <translation>kendi canının %1 kadarını iyileştirir</translation>
    </message>
    <message>
        <source>summons %1 × %2</source>
        <translation>%1 × %2 çağırır</translation>
    </message>
    <message>
        <source>a charge, with %1 more speed and first blow</source>
        <translation>hızı ve ilk darbesi %1 artmış bir hücum</translation>
    </message>
    <message>
        <source>a shield of %1 of own health</source>
        <translation>kendi canının %1 kadarı kalkan</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 daha yavaş</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 daha hızlı</translation>
    </message>
    <message>
        <source>%1 more damage</source>
        <translation>%1 daha çok hasar</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>sersemleme</translation>
    </message>
    <message>
        <source>%1 damage a second past armour</source>
        <translation>saniyede zırh tanımayan %1 hasar</translation>
    </message>
    <message>
        <source>Win within %1&#xa0;s</source>
        <translation>%1 saniyede kazan</translation>
    </message>
    <message numerus="yes">
        <source>Win with at most %n pawn(s)</source>
        <translation>
            <numerusform>En çok %n askerle kazan</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with melee pawns alone</source>
        <translation>Yalnız yakın dövüşçülerle kazan</translation>
    </message>
    <message>
        <source>Win with ranged pawns alone</source>
        <translation>Yalnız menzilli askerlerle kazan</translation>
    </message>
    <message>
        <source>Win with no two pawns of one type</source>
        <translation>Her türden tek askerle kazan</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Sıradan</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Nadir</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Destansı</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Efsanevi</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
</context>
<context>
    <name>PreparationButtons</name>
    <message>
        <source>Camp</source>
        <translation>Ordugâh</translation>
    </message>
    <message>
        <source>Drop here to sit out</source>
        <translation>Yedeğe almak için bırak</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Harita</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>Profiles</source>
        <translation>Profiller</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>ProfilesPage</name>
    <message>
        <source>Take the reset back</source>
        <translation>Sıfırlamayı geri al</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa aktar…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Sıfırla…</translation>
    </message>
    <message>
        <source>This campaign has no profiles yet.</source>
        <translation>Bu seferin henüz profili yok.</translation>
    </message>
    <message>
        <source>Import a profile…</source>
        <translation>Profil içe aktar…</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>You need %L1 more gold.</source>
        <translation>%L1 altın daha gerekiyor.</translation>
    </message>
    <message numerus="yes">
        <source>The company is full: it holds %n pawn(s).</source>
        <translation>
            <numerusform>Bölük dolu: en çok %n asker alır.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pawn is not for hire yet.</source>
        <translation>Bu asker henüz alınamıyor.</translation>
    </message>
    <message>
        <source>You cannot dismiss your last pawn.</source>
        <translation>Son askerini terhis edemezsin.</translation>
    </message>
    <message>
        <source>This pawn already holds the highest rank.</source>
        <translation>Bu asker zaten en yüksek rütbede.</translation>
    </message>
    <message>
        <source>That pawn is not in the company.</source>
        <translation>O asker bölükte değil.</translation>
    </message>
    <message>
        <source>That item is not in the stash.</source>
        <translation>O eşya ambarda değil.</translation>
    </message>
    <message>
        <source>That item does not go in this slot.</source>
        <translation>O eşya bu yuvaya uymaz.</translation>
    </message>
    <message>
        <source>Nothing is worn there.</source>
        <translation>Orada kuşanılmış bir şey yok.</translation>
    </message>
    <message>
        <source>The stash is full. Sell something first.</source>
        <translation>Ambar dolu. Önce bir şey sat.</translation>
    </message>
    <message>
        <source>Loot boxes hold nothing yet.</source>
        <translation>Ganimet sandıkları henüz boş.</translation>
    </message>
    <message>
        <source>A name has from 1 to %1 characters.</source>
        <translation>Bir ad 1 ile %1 karakter arasında olur.</translation>
    </message>
    <message>
        <source>Win the levels before this one first.</source>
        <translation>Önce bundan önceki seviyeleri kazan.</translation>
    </message>
    <message>
        <source>Pawns start in the first three columns.</source>
        <translation>Askerler ilk üç sütunda başlar.</translation>
    </message>
    <message>
        <source>This level allows no melee pawns.</source>
        <translation>Bu seviyede yakın dövüş askerine izin yok.</translation>
    </message>
    <message>
        <source>This level allows no ranged pawns.</source>
        <translation>Bu seviyede menzilli askere izin yok.</translation>
    </message>
    <message>
        <source>Put at least one pawn on the board.</source>
        <translation>Meydana en az bir asker çıkar.</translation>
    </message>
    <message>
        <source>Keep one item of the open box first.</source>
        <translation>Önce açık sandıktan bir eşya al.</translation>
    </message>
    <message>
        <source>That is not on offer.</source>
        <translation>Bu, sunulanlar arasında yok.</translation>
    </message>
    <message>
        <source>There is nothing to sell.</source>
        <translation>Satılacak bir şey yok.</translation>
    </message>
    <message>
        <source>A merge takes two items that are alike, and below the highest tier.</source>
        <translation>Birleştirmek için en yüksek kademenin altında, birbirinin eşi iki eşya gerekir.</translation>
    </message>
    <message>
        <source>Nothing in the stash is better than what is worn.</source>
        <translation>Ambarda kuşanılanlardan daha iyisi yok.</translation>
    </message>
    <message>
        <source>No line-up with pawns of this company is saved there.</source>
        <translation>Orada bu bölüğün askerleriyle kayıtlı bir diziliş yok.</translation>
    </message>
</context>
<context>
    <name>ReplaySheet</name>
    <message>
        <source>Replays</source>
        <translation>Tekrarlar</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <translation>Kod yapıştır</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Dosya seç…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>A battle’s report can save it here, or copy a code for a friend. To watch a friend’s battle, copy the code that they sent, and paste it.</source>
        <translation>Bir savaşı raporundan buraya kaydedebilir ya da kodunu bir arkadaşın için kopyalayabilirsin. Arkadaşının savaşını izlemek için gönderdiği kodu kopyala ve yapıştır.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>“%1” is deleted for good.</source>
        <translation>“%1” kalıcı olarak silinir.</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>Bu tekrar silinsin mi?</translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>Each side needs from 1 to %L1 units, in at most %2 squads.</source>
        <translation>Her tarafta en çok %2 manga içinde 1 ile %L1 arasında birim olmalı.</translation>
    </message>
    <message>
        <source>A level is fought by 1 to %1 pawns.</source>
        <translation>Bir seviyede 1 ile %1 arasında asker savaşır.</translation>
    </message>
    <message>
        <source>The company won after %1 s.</source>
        <translation>Bölük %1 sn sonra kazandı.</translation>
    </message>
    <message>
        <source>The horde won after %1 s.</source>
        <translation>Güruh %1 sn sonra kazandı.</translation>
    </message>
    <message>
        <source>This Sefer does not fight the battle as it was recorded. The recorded result: %1</source>
        <translation>Bu Sefer, savaşı kaydedildiği gibi oynatmıyor. Kayıtlı sonuç: %1</translation>
    </message>
    <message>
        <source>The file is not a Sefer replay.</source>
        <translation>Dosya bir Sefer tekrarı değil.</translation>
    </message>
    <message>
        <source>That is not a battle’s code, which begins with “%1”.</source>
        <translation>Bu bir savaş kodu değil; kodlar “%1” ile başlar.</translation>
    </message>
    <message>
        <source>The code is damaged or cut short. Ask for it again, and copy all of it.</source>
        <translation>Kod bozuk ya da eksik. Yeniden iste ve tamamını kopyala.</translation>
    </message>
    <message>
        <source>The code was made by a newer Sefer.</source>
        <translation>Kod, Sefer’in daha yeni bir sürümüyle yapılmış.</translation>
    </message>
    <message>
        <source>The code is from another campaign. Open that campaign, and paste it again.</source>
        <translation>Kod başka bir sefere ait. O seferi aç ve kodu yeniden yapıştır.</translation>
    </message>
    <message>
        <source>The code is from another version of this campaign. Ask for the saved replay, which plays in any.</source>
        <translation>Kod bu seferin başka bir sürümüne ait. Her sürümde oynayan kayıtlı tekrarı iste.</translation>
    </message>
    <message>
        <source>A battle has at most %L1 units, with all that they may summon.</source>
        <translation>Bir savaşta, çağırabilecekleriyle birlikte en çok %L1 birim olur.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>İlk deneme</translation>
    </message>
    <message>
        <source>Most tries</source>
        <translation>En çok deneme</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Saniye</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Göze çarpan bir şey yok.</translation>
    </message>
    <message>
        <source>Difficulty, in percent</source>
        <translation>Zorluk, yüzde olarak</translation>
    </message>
    <message>
        <source>won at the first try</source>
        <translation>ilk denemede kazanılan</translation>
    </message>
    <message>
        <source>health left</source>
        <translation>kalan can</translation>
    </message>
    <message>
        <source>Battle length</source>
        <translation>Savaş süresi</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>saniye</translation>
    </message>
    <message>
        <source>Power, as its square root</source>
        <translation>Güç, karekökü olarak</translation>
    </message>
    <message>
        <source>company</source>
        <translation>bölük</translation>
    </message>
    <message>
        <source>horde</source>
        <translation>güruh</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Altın</translation>
    </message>
    <message>
        <source>unspent</source>
        <translation>harcanmayan</translation>
    </message>
    <message>
        <source>reward</source>
        <translation>ödül</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) finished the campaign.</source>
        <translation>
            <numerusform>%n oyundan %1 tanesi seferi bitirdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance: %1</source>
        <translation>Denge: %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Bulgular</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Seviyeler</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Teçhizat</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Sefer</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Birimler</translation>
    </message>
    <message>
        <source>Best armies</source>
        <translation>En iyi ordular</translation>
    </message>
    <message>
        <source>First tries won, in percent</source>
        <translation>İlk denemede kazanma, yüzde</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>ölçülen</translation>
    </message>
    <message>
        <source>wanted</source>
        <translation>istenen</translation>
    </message>
    <message>
        <source>Enemy power and gold</source>
        <translation>Düşman gücü ve altın</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Bölüm</translation>
    </message>
    <message>
        <source>The pawns of the best army found for each chapter, among the types for hire by then.</source>
        <translation>Her bölüm için, o zamana dek tutulabilen türlerden bulunan en iyi ordunun askerleri.</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Nadirlik</translation>
    </message>
    <message>
        <source>In battles</source>
        <translation>Savaşlarda</translation>
    </message>
    <message>
        <source>By power</source>
        <translation>Güce göre</translation>
    </message>
    <message>
        <source>How much stronger an enemy the company beats when all wear the item, and the most that it adds to one pawn’s power.</source>
        <translation>Eşyayı herkes kuşanınca bölüğün ne kadar daha kuvvetli bir düşmanı yendiği ve eşyanın tek askerin gücüne en çok ne kattığı.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) meet the curve.</source>
        <translation>
            <numerusform>%n seviyeden %1 tanesi eğriye uyuyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The automatic player is stuck at level %1, so these are its armies from there.</source>
        <translation>Otomatik oyuncu %1. seviyede takılıyor; bunlar oradaki ordularıdır.</translation>
    </message>
    <message>
        <source>The faint lines are those of the earlier state.</source>
        <translation>Soluk çizgiler önceki hâle aittir.</translation>
    </message>
    <message>
        <source>The strength at which four of a row, or one boss, are a match for four pawns of a column. In brackets and in colour, how far that is from what the two’s other match-ups suggest: green marks a counter.</source>
        <translation>Satırdaki dört birimin ya da tek elebaşının, sütundaki dört askere denk geldiği kuvvet. Ayraç içindeki sayı ve renk, bunun öteki eşleşmelerden beklenenden ne kadar saptığını gösterir: yeşil, üstünlük demektir.</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Battle report</source>
        <translation>Savaş raporu</translation>
    </message>
    <message>
        <source>Fight again</source>
        <translation>Yeniden savaş</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Each army’s health. A circle marks a fallen pawn, and a diamond a fallen enemy.</source>
        <translation>İki ordunun canı. Daire düşen bir askeri, baklava düşen bir düşmanı gösterir.</translation>
    </message>
    <message>
        <source>Your company</source>
        <translation>Bölüğün</translation>
    </message>
    <message>
        <source>The horde</source>
        <translation>Güruh</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Tekrarı kaydet</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <translation>Kodunu kopyala</translation>
    </message>
</context>
<context>
    <name>ReportTable</name>
    <message>
        <source>Dealt</source>
        <translation>Verdiği</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Aldığı</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>İyileştirdiği</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Zafer!</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Sıradaki: %1</translation>
    </message>
    <message>
        <source>The campaign is won. Every level stays open to you.</source>
        <translation>Sefer kazanıldı. Bütün seviyeler sana açık kalacak.</translation>
    </message>
    <message>
        <source>A defeat costs nothing. Move your pawns, visit the camp, or earn gold at an earlier level.</source>
        <translation>Yenilginin bedeli yok. Askerlerinin yerini değiştir, ordugâha uğra ya da önceki bir seviyede altın kazan.</translation>
    </message>
    <message>
        <source>Camp</source>
        <translation>Ordugâh</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Sıradaki seviye</translation>
    </message>
    <message>
        <source>Fight again</source>
        <translation>Yeniden savaş</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <translation>Bir lütuf seç</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapor</translation>
    </message>
</context>
<context>
    <name>SaleSheet</name>
    <message>
        <source>Sell from the stash</source>
        <translation>Ambardan sat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) for %1 gold</source>
        <translation>
            <numerusform>%n eşya, %1 altın</numerusform>
        </translation>
    </message>
    <message>
        <source>What nobody needs, and merges with nothing</source>
        <translation>Kimseye yaramayan ve birleşmeyenler</translation>
    </message>
    <message>
        <source>All that the stash now shows</source>
        <translation>Ambarda şu an görünen her şey</translation>
    </message>
</context>
<context>
    <name>SeekBar</name>
    <message>
        <source>Time</source>
        <translation>Zaman</translation>
    </message>
</context>
<context>
    <name>SettingsButton</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Denetimler</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profiller</translation>
    </message>
    <message>
        <source>“%1” starts again from the first level. You can take this back later, on the same page.</source>
        <translation>“%1” ilk seviyeden yeniden başlar. Bunu sonra aynı sayfadan geri alabilirsin.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Sıfırla</translation>
    </message>
    <message>
        <source>Reset this profile?</source>
        <translation>Bu profil sıfırlansın mı?</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>SquadRow</name>
    <message>
        <source>Number</source>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rütbe</translation>
    </message>
    <message>
        <source>Remove the squad</source>
        <translation>Mangayı çıkar</translation>
    </message>
</context>
<context>
    <name>StashPanel</name>
    <message>
        <source>Stash</source>
        <translation>Ambar</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>%1 altına sat</translation>
    </message>
    <message>
        <source>Drop here to sell</source>
        <translation>Satmak için bırak</translation>
    </message>
    <message>
        <source>Nothing here. Open a loot box to find gear, then drag it to a pawn.</source>
        <translation>Burası boş. Bir ganimet sandığı aç, çıkan teçhizatı bir askere sürükle.</translation>
    </message>
    <message>
        <source>Nothing for this slot.</source>
        <translation>Bu yuva için bir şey yok.</translation>
    </message>
    <message>
        <source>Drop here to merge</source>
        <translation>Birleştirmek için bırak</translation>
    </message>
</context>
<context>
    <name>StashTools</name>
    <message>
        <source>Show one slot only</source>
        <translation>Yalnız bir yuvayı göster</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Yuva</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Nadirlik</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Equip best</source>
        <translation>Kuşandır</translation>
    </message>
    <message>
        <source>Merge all</source>
        <translation>Birleştir</translation>
    </message>
    <message>
        <source>Sell…</source>
        <translation>Sat…</translation>
    </message>
</context>
<context>
    <name>State</name>
    <message>
        <source>idle</source>
        <translation>boşta</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>yürüyor</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>saldırıyor</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>zafer</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: less</source>
        <translation>%1: azalt</translation>
    </message>
    <message>
        <source>%1: more</source>
        <translation>%1: artır</translation>
    </message>
</context>
<context>
    <name>StorageText</name>
    <message>
        <source>OpenSSL could not encrypt the data.</source>
        <translation>OpenSSL veriyi şifreleyemedi.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>%1 klasörü oluşturulamıyor.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Böyle bir dosya yok.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1.</source>
        <translation>Dosya %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>It is open in another running copy of Sefer.</source>
        <translation>Sefer’in çalışan başka bir kopyasında açık.</translation>
    </message>
    <message>
        <source>The file is not a Sefer save, or has been cut short.</source>
        <translation>Dosya bir Sefer kaydı değil ya da yarım kalmış.</translation>
    </message>
    <message>
        <source>It was saved by a newer Sefer, in format %1; this one reads up to format %2.</source>
        <translation>Daha yeni bir Sefer ile, %1 numaralı biçimde kaydedilmiş; bu sürüm en çok %2 numaralı biçimi okur.</translation>
    </message>
    <message>
        <source>Its key is not among the recovery copies, and the keychain has not given it.</source>
        <translation>Anahtarı kurtarma kopyaları arasında yok, anahtarlık da onu vermedi.</translation>
    </message>
    <message>
        <source>The file is damaged: its checksum does not match.</source>
        <translation>Dosya bozuk: sağlaması tutmuyor.</translation>
    </message>
    <message>
        <source>There is no backup that can be read.</source>
        <translation>Okunabilen bir yedek yok.</translation>
    </message>
    <message>
        <source>The file is not a Sefer pack.</source>
        <translation>Dosya bir Sefer paketi değil.</translation>
    </message>
    <message>
        <source>The file was made by a newer Sefer.</source>
        <translation>Dosya daha yeni bir Sefer ile yapılmış.</translation>
    </message>
    <message>
        <source>The file is not an exported Sefer profile.</source>
        <translation>Dosya dışa aktarılmış bir Sefer profili değil.</translation>
    </message>
</context>
<context>
    <name>TheatreScreen</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Yakınlaş</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Uzaklaş</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Ordular</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapor</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Başa sar</translation>
    </message>
    <message>
        <source>Choose both armies, and watch. Nothing here changes your campaign.</source>
        <translation>İki orduyu da seç ve izle. Buradaki hiçbir şey seferini değiştirmez.</translation>
    </message>
    <message>
        <source>The company wins</source>
        <translation>Bölük kazandı</translation>
    </message>
    <message>
        <source>The horde wins</source>
        <translation>Güruh kazandı</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Er meydanı</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Tekrar</translation>
    </message>
    <message>
        <source>Pan with the keys that move</source>
        <translation>Yön tuşlarıyla kaydır</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>Sefer</source>
        <translation>Sefer</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profiller</translation>
    </message>
    <message>
        <source>Open another campaign</source>
        <translation>Başka bir sefer aç</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Er meydanı</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Tekrarlar</translation>
    </message>
</context>
<context>
    <name>TunedLevel</name>
    <message>
        <source>Level %1 is not tuned, since no run gets past the levels before it.</source>
        <translation>%1. seviye ayarlanmadı, çünkü hiçbir deneme önceki seviyeleri geçemiyor.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <translation>Seviye kilitli.</translation>
    </message>
    <message>
        <source>Its strength is at the limit.</source>
        <translation>Kuvveti sınıra dayandı.</translation>
    </message>
    <message>
        <source>Its battles do not follow its strength closely enough.</source>
        <translation>Savaşları kuvvetini yeterince yakından izlemiyor.</translation>
    </message>
    <message>
        <source>Level %1 is won in %2 of first tries, not %3.</source>
        <translation>%1. seviye ilk denemede %3 yerine %2 oranında kazanılıyor.</translation>
    </message>
    <message>
        <source>strength %1 → %2</source>
        <translation>kuvvet %1 → %2</translation>
    </message>
    <message>
        <source>enemy rank %1 → %2</source>
        <translation>düşman rütbesi %1 → %2</translation>
    </message>
    <message>
        <source>enemies %1 → %2</source>
        <translation>düşman sayısı %1 → %2</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>%1. seviye: %2</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>Add a squad</source>
        <translation>Manga ekle</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
</context>
<context>
    <name>WarButton</name>
    <message>
        <source>WAR!</source>
        <translation>SAVAŞ!</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Units</source>
        <translation>Birimler</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Teçhizat</translation>
    </message>
    <message>
        <source>Stat curves</source>
        <translation>Değer eğrileri</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Dizilişler</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Seviyeler</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Bölümler</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Yakın dövüş</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Menzilli</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>Vest</source>
        <translation>Göğüslük</translation>
    </message>
    <message>
        <source>Trousers</source>
        <translation>Şalvar</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Silah</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Kalkan</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Çizildiği gibi</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Savurma</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Saplama</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Yay</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Tüfek</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s)</source>
        <translation>
            <numerusform>%n kayıt</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Yetenekler</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Lütuflar</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Takımlar</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>Meydana çıkınca</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Zamanlayıcı</translation>
    </message>
    <message>
        <source>Aura</source>
        <translation>Hale</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>Vurunca</translation>
    </message>
    <message>
        <source>When struck</source>
        <translation>Darbe alınca</translation>
    </message>
    <message>
        <source>When wounded</source>
        <translation>Yaralanınca</translation>
    </message>
    <message>
        <source>On a kill</source>
        <translation>Birini devirince</translation>
    </message>
    <message>
        <source>On falling</source>
        <translation>Ölünce</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>Kendisi</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Round itself</source>
        <translation>Kendi çevresi</translation>
    </message>
    <message>
        <source>Round the target</source>
        <translation>Hedefin çevresi</translation>
    </message>
    <message>
        <source>In a line</source>
        <translation>Bir hat boyunca</translation>
    </message>
    <message>
        <source>The most wounded</source>
        <translation>En yaralı</translation>
    </message>
    <message>
        <source>The farthest</source>
        <translation>En uzak</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Düşmanlar</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Dostlar</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Hasar</translation>
    </message>
    <message>
        <source>Knock-back</source>
        <translation>Savurma</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>İyileştirme</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Çağırma</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Hücum</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaşlatma</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Hızlandırma</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>Kudret</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>Sersemletme</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Yakma</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>Süre içinde</translation>
    </message>
    <message>
        <source>Few pawns</source>
        <translation>Az asker</translation>
    </message>
    <message>
        <source>Melee only</source>
        <translation>Yalnız yakın dövüş</translation>
    </message>
    <message>
        <source>Ranged only</source>
        <translation>Yalnız menzilli</translation>
    </message>
    <message>
        <source>No two alike</source>
        <translation>Her türden bir</translation>
    </message>
</context>
<context>
    <name>sefer::AbilityPane</name>
    <message>
        <source>Add an effect</source>
        <translation>Etki ekle</translation>
    </message>
    <message>
        <source>Remove this effect</source>
        <translation>Bu etkiyi kaldır</translation>
    </message>
    <message>
        <source>Select one ability.</source>
        <translation>Tek bir yetenek seçin.</translation>
    </message>
</context>
<context>
    <name>sefer::ArmyDialog</name>
    <message>
        <source>Playtest army</source>
        <translation>Deneme ordusu</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Birim</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rütbe</translation>
    </message>
    <message>
        <source>The level’s limits still decide how many of them fight.</source>
        <translation>Kaçının savaşacağını yine seviyenin sınırları belirler.</translation>
    </message>
</context>
<context>
    <name>sefer::BattleFlow</name>
    <message>
        <source>Melee</source>
        <translation>Yakın dövüş</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Menzilli</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Ödül</translation>
    </message>
    <message>
        <source>In later waves</source>
        <translation>Sonraki dalgalarda</translation>
    </message>
</context>
<context>
    <name>sefer::Bindings</name>
    <message>
        <source>Up</source>
        <translation>Yukarı</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Aşağı</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Sağ</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Onayla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>WAR!</source>
        <translation>SAVAŞ!</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Yakınlaş</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Uzaklaş</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
</context>
<context>
    <name>sefer::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Add a unit first, to paint with.</source>
        <translation>Boyamak için önce bir birim ekleyin.</translation>
    </message>
    <message>
        <source>Enemies start in columns 4 to 7.</source>
        <translation>Düşmanlar 4 ile 7. sütunlar arasında başlar.</translation>
    </message>
    <message>
        <source>Paint enemies</source>
        <translation>Düşman boya</translation>
    </message>
    <message>
        <source>This wave is full. Add another.</source>
        <translation>Bu dalga dolu. Bir dalga daha ekleyin.</translation>
    </message>
    <message>
        <source>Erase enemies</source>
        <translation>Düşman sil</translation>
    </message>
    <message>
        <source>Move enemies</source>
        <translation>Düşman taşı</translation>
    </message>
    <message>
        <source>Rank %1: health %2, damage %3 every %4 s, range %5</source>
        <translation>Rütbe %1: can %2, her %4 saniyede %3 hasar, menzil %5</translation>
    </message>
    <message>
        <source>Paste enemies</source>
        <translation>Düşman yapıştır</translation>
    </message>
    <message>
        <source>The player’s pawns</source>
        <translation>Oyuncunun askerleri</translation>
    </message>
</context>
<context>
    <name>sefer::CampDesk</name>
    <message>
        <source>The odds</source>
        <translation>Olasılıklar</translation>
    </message>
    <message>
        <source>For each of a box’s %1 items</source>
        <translation>Sandıktaki %1 eşyanın her biri için</translation>
    </message>
    <message numerus="yes">
        <source>%1: at least one within %n box(es).</source>
        <translation>
            <numerusform>%1: %n sandık içinde en az bir tane.</numerusform>
        </translation>
    </message>
    <message>
        <source>It merges with one that you have.</source>
        <translation>Elindeki eşiyle birleşir.</translation>
    </message>
</context>
<context>
    <name>sefer::Controls</name>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 bağlandı.</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <translation>%1 bağlantısı kesildi.</translation>
    </message>
    <message>
        <source>That key is another action’s first. Change that one first.</source>
        <translation>O tuş başka bir eylemin asıl tuşu. Önce onu değiştir.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Gez</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Seç</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Basılı tut</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Ayrıntılar</translation>
    </message>
</context>
<context>
    <name>sefer::CurveCanvas</name>
    <message>
        <source>This curve is not in use.
Pick a preset, or double-click to add a key.</source>
        <translation>Bu eğri kullanılmıyor.
Bir hazır eğri seçin ya da anahtar eklemek için çift tıklayın.</translation>
    </message>
</context>
<context>
    <name>sefer::CurveEditor</name>
    <message>
        <source>Click a curve to edit it. Tick others to see them with it.</source>
        <translation>Düzenlemek için bir eğriye tıklayın. Birlikte görmek için ötekileri işaretleyin.</translation>
    </message>
    <message>
        <source>Drag keys and handles; with Shift a handle moves alone. Double-click adds a key, and a right click removes a key or frees a handle. The wheel zooms, and dragging the background pans.</source>
        <translation>Anahtarları ve kolları sürükleyin; Shift ile kol tek başına oynar. Çift tıklama anahtar ekler; sağ tıklama anahtarı siler ya da kolu serbest bırakır. Tekerlek yakınlaştırır, arka planı sürüklemek kaydırır.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Hazır eğriler</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Hizala</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Sığdır</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Doğrusal</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>İkinci derece</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Üçüncü derece</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>Dördüncü derece</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>Beşinci derece</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sinüs</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Üstel</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>Dairesel</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Esnek</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Aşıp dönen</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Seken</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>Yavaş başlangıç</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>Yavaş bitiş</translation>
    </message>
    <message>
        <source>Slow at both ends</source>
        <translation>İki uçta yavaş</translation>
    </message>
    <message>
        <source>Slow middle</source>
        <translation>Ortada yavaş</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>düz</translation>
    </message>
    <message>
        <source>This pack has one rank, so only the curve’s start counts. Raise “Highest rank” in the rules.</source>
        <translation>Bu pakette tek rütbe var; yalnız eğrinin başlangıcı geçerli. Kurallarda “En yüksek rütbe” değerini artırın.</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rütbe %1</translation>
    </message>
</context>
<context>
    <name>sefer::DebugPanel</name>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Start each battle at once</source>
        <translation>Her savaşı hemen başlat</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Restart the level</source>
        <translation>Seviyeyi yeniden başlat</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Bölük</translation>
    </message>
    <message>
        <source>Unlock all pawns</source>
        <translation>Bütün askerleri aç</translation>
    </message>
    <message>
        <source>Random gear</source>
        <translation>Rastgele teçhizat</translation>
    </message>
    <message>
        <source>Clear gear</source>
        <translation>Teçhizatı kaldır</translation>
    </message>
    <message>
        <source>Add %L1 gold</source>
        <translation>%L1 altın ekle</translation>
    </message>
    <message>
        <source>Reset gold</source>
        <translation>Altını sıfırla</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zaman</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Zaman ölçeği</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>One tick</source>
        <translation>Bir adım</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Saniyede kare</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Adım</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Bellek</translation>
    </message>
    <message>
        <source>More units</source>
        <translation>Ek birimler</translation>
    </message>
    <message>
        <source>for each side</source>
        <translation>iki tarafa</translation>
    </message>
    <message>
        <source>for the company</source>
        <translation>bölüğe</translation>
    </message>
    <message>
        <source>for the horde</source>
        <translation>güruha</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Ayakta</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Izgara</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Gövdeler</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Menziller</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Hedefler</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Durumlar</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Katmanlar</translation>
    </message>
    <message>
        <source>%L1 against %L2</source>
        <translation>%L1 – %L2</translation>
    </message>
    <message>
        <source>no. %L1, %L2 ms</source>
        <translation>no. %L1, %L2 ms</translation>
    </message>
</context>
<context>
    <name>sefer::Document</name>
    <message>
        <source>Recover unsaved work</source>
        <translation>Kaydedilmemiş çalışmayı kurtar</translation>
    </message>
    <message>
        <source>Reload from the disk</source>
        <translation>Diskten yeniden yükle</translation>
    </message>
</context>
<context>
    <name>sefer::EditorTab</name>
    <message>
        <source>not saved yet</source>
        <translation>henüz kaydedilmedi</translation>
    </message>
</context>
<context>
    <name>sefer::EditorWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;New from the built-in pack</source>
        <translation>Yerleşik paketten &amp;yeni</translation>
    </message>
    <message>
        <source>New &amp;empty pack</source>
        <translation>Yeni &amp;boş paket</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>Open an e&amp;xported pack…</source>
        <translation>Dışa aktarılmış &amp;paket aç…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Son kullanılanlar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Kaydet</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>&amp;Farklı kaydet…</translation>
    </message>
    <message>
        <source>Export as one &amp;file…</source>
        <translation>&amp;Tek dosya olarak dışa aktar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Çık</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Dü&amp;zen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>K&amp;es</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopyala</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Yapıştır</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Ç&amp;oğalt</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Yeniden &amp;adlandır</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Sil</translation>
    </message>
    <message>
        <source>Move level &amp;earlier</source>
        <translation>Seviyeyi ö&amp;ne al</translation>
    </message>
    <message>
        <source>Move level &amp;later</source>
        <translation>Seviyeyi ge&amp;riye al</translation>
    </message>
    <message>
        <source>&amp;Go to a record…</source>
        <translation>Kayda &amp;git…</translation>
    </message>
    <message>
        <source>Find u&amp;ses</source>
        <translation>Kullanımları &amp;bul</translation>
    </message>
    <message>
        <source>&amp;Filter the table</source>
        <translation>&amp;Tabloyu süz</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Yerleşimi sıfırla</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Açık</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Koyu</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>De&amp;neme</translation>
    </message>
    <message>
        <source>&amp;Play the level</source>
        <translation>Seviyeyi &amp;oyna</translation>
    </message>
    <message>
        <source>With the level’s &amp;own army</source>
        <translation>Seviyenin &amp;kendi ordusuyla</translation>
    </message>
    <message>
        <source>With an &amp;army of my choice…</source>
        <translation>&amp;Seçtiğim orduyla…</translation>
    </message>
    <message>
        <source>&amp;Add a unit</source>
        <translation>Birim ek&amp;le</translation>
    </message>
    <message>
        <source>&amp;Add an item</source>
        <translation>Eşya ek&amp;le</translation>
    </message>
    <message>
        <source>&amp;Add curves</source>
        <translation>Eğri ek&amp;le</translation>
    </message>
    <message>
        <source>&amp;Add a formation</source>
        <translation>Diziliş ek&amp;le</translation>
    </message>
    <message>
        <source>&amp;Add a level</source>
        <translation>Seviye ek&amp;le</translation>
    </message>
    <message>
        <source>&amp;Add a chapter</source>
        <translation>Bölüm ek&amp;le</translation>
    </message>
    <message>
        <source>The level’s own army</source>
        <translation>Seviyenin kendi ordusu</translation>
    </message>
    <message numerus="yes">
        <source>My %n pawn(s)</source>
        <translation>
            <numerusform>Seçtiğim %n asker</numerusform>
        </translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Özellikler</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Sorunlar</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Kullanımlar</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Açıldığı hâli</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Araç çubuğu</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Sorunlar (%1)</translation>
    </message>
    <message>
        <source>Uses of “%2” (%1)</source>
        <translation>“%2” kullanımları (%1)</translation>
    </message>
    <message>
        <source>Mend the errors before a playtest.</source>
        <translation>Denemeden önce hataları düzeltin.</translation>
    </message>
    <message>
        <source>A playtest needs a level that is in a chapter.</source>
        <translation>Deneme için bir bölümde yer alan bir seviye gerekir.</translation>
    </message>
    <message>
        <source>Select the level that they should follow, and paste.</source>
        <translation>Ardından gelecekleri seviyeyi seçip yapıştırın.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Kazanma oranı</translation>
    </message>
    <message>
        <source>Generate le&amp;vels…</source>
        <translation>Se&amp;viye üret…</translation>
    </message>
    <message>
        <source>Tune the ca&amp;mpaign…</source>
        <translation>Seferi aya&amp;rla…</translation>
    </message>
    <message>
        <source>&amp;Add an ability</source>
        <translation>Yetenek &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Add a perk</source>
        <translation>Lütuf &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Add a set</source>
        <translation>Takım &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Hand to the generator</source>
        <translation>Üreticiye &amp;bırak</translation>
    </message>
</context>
<context>
    <name>sefer::FieldWidget</name>
    <message>
        <source>(various)</source>
        <translation>(çeşitli)</translation>
    </message>
    <message>
        <source>Go to this record</source>
        <translation>Bu kayda git</translation>
    </message>
    <message>
        <source>Import an SVG or PNG picture…</source>
        <translation>SVG ya da PNG resmi içe aktar…</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Virgülle ayrılmış</translation>
    </message>
    <message>
        <source>Not in use</source>
        <translation>Kullanılmıyor</translation>
    </message>
    <message>
        <source>Add or remove one</source>
        <translation>Ekle ya da çıkar</translation>
    </message>
</context>
<context>
    <name>sefer::FigurePane</name>
    <message>
        <source>Health</source>
        <translation>Can</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Hasar</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Bekleme süresi</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Menzil</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Saniyede hasar</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Duruş</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Yürüyüş</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Flinch</source>
        <translation>İrkilme</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translation>Sevinç</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Düşüş</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Worn by</source>
        <translation>Kuşanan</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rütbe</translation>
    </message>
    <message>
        <source>Show pivots</source>
        <translation>Eklemleri göster</translation>
    </message>
    <message>
        <source>Save a figure template…</source>
        <translation>Figür şablonu kaydet…</translation>
    </message>
    <message>
        <source>An SVG file to draw over, which shows each part and its pivot</source>
        <translation>Her parçayı ve eklemini gösteren, üzerine çizilecek bir SVG dosyası</translation>
    </message>
    <message>
        <source>Save a figure template</source>
        <translation>Figür şablonu kaydet</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG resimleri (*.svg)</translation>
    </message>
    <message>
        <source>The template cannot be saved.</source>
        <translation>Şablon kaydedilemiyor.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Güç</translation>
    </message>
</context>
<context>
    <name>sefer::FormationEditor</name>
    <message>
        <source>Units to paint with</source>
        <translation>Boyanacak birimler</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Seç ve taşı</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Boya</translation>
    </message>
    <message>
        <source>Erase; a right click erases with any tool</source>
        <translation>Sil; sağ tıklama her araçta siler</translation>
    </message>
    <message>
        <source>Add the mirror image</source>
        <translation>Ayna görüntüsünü ekle</translation>
    </message>
    <message>
        <source>Mirror top for bottom</source>
        <translation>Altı üste çevir</translation>
    </message>
    <message>
        <source>Send to the wave before</source>
        <translation>Önceki dalgaya gönder</translation>
    </message>
    <message>
        <source>Send to the next wave</source>
        <translation>Sonraki dalgaya gönder</translation>
    </message>
    <message>
        <source>Show ranges</source>
        <translation>Menzilleri göster</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) share this formation, and all of them change with it.</source>
        <translation>
            <numerusform>Bu dizilişi %n seviye paylaşıyor; hepsi onunla birlikte değişir.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room for that.</source>
        <translation>Bunun için yer yok.</translation>
    </message>
</context>
<context>
    <name>sefer::Game</name>
    <message numerus="yes">
        <source>“sefer validate” lists %n more error(s).</source>
        <translation>
            <numerusform>“sefer validate” %n hata daha listeler.</numerusform>
        </translation>
    </message>
    <message>
        <source>This campaign cannot be played</source>
        <translation>Bu sefer oynanamıyor</translation>
    </message>
    <message>
        <source>The built-in campaign</source>
        <translation>Yerleşik sefer</translation>
    </message>
    <message>
        <source>Company %1</source>
        <translation>%1. Bölük</translation>
    </message>
    <message>
        <source>The new game cannot be saved</source>
        <translation>Yeni oyun kaydedilemiyor</translation>
    </message>
    <message>
        <source>This profile cannot be opened</source>
        <translation>Bu profil açılamıyor</translation>
    </message>
    <message>
        <source>You can go on from the backup of %1. The save that cannot be read is kept.</source>
        <translation>%1 tarihli yedekten devam edebilirsin. Okunamayan kayıt saklanır.</translation>
    </message>
    <message>
        <source>No backup can be read either. The files are left as they are, in %1.</source>
        <translation>Okunabilen bir yedek de yok. Dosyalar olduğu gibi şurada duruyor: %1.</translation>
    </message>
    <message>
        <source>The campaign has changed</source>
        <translation>Sefer değişmiş</translation>
    </message>
    <message>
        <source>The profile starts again. You can take this back.</source>
        <translation>Profil baştan başlıyor. Bunu geri alabilirsin.</translation>
    </message>
    <message>
        <source>The profile is as it was before the reset.</source>
        <translation>Profil sıfırlamadan önceki hâline döndü.</translation>
    </message>
    <message>
        <source>The profile cannot be changed</source>
        <translation>Profil değiştirilemiyor</translation>
    </message>
    <message>
        <source>The profile is exported. Any Sefer can import it.</source>
        <translation>Profil dışa aktarıldı. Her Sefer onu içe aktarabilir.</translation>
    </message>
    <message>
        <source>The profile cannot be exported</source>
        <translation>Profil dışa aktarılamıyor</translation>
    </message>
    <message>
        <source>The profile cannot be imported</source>
        <translation>Profil içe aktarılamıyor</translation>
    </message>
</context>
<context>
    <name>sefer::GeneratorDialog</name>
    <message>
        <source>%1. Left alone: %2</source>
        <translation>%1. Dokunulmadı: %2</translation>
    </message>
    <message>
        <source>Generate levels</source>
        <translation>Seviye üret</translation>
    </message>
</context>
<context>
    <name>sefer::GoToDialog</name>
    <message>
        <source>Go to a record</source>
        <translation>Kayda git</translation>
    </message>
    <message>
        <source>An id, a name or a level’s number</source>
        <translation>Kimlik, ad ya da seviye numarası</translation>
    </message>
</context>
<context>
    <name>sefer::HealthChart</name>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
</context>
<context>
    <name>sefer::Inspector</name>
    <message>
        <source>Remove the unknown fields</source>
        <translation>Bilinmeyen alanları kaldır</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Seçili bir şey yok</translation>
    </message>
    <message>
        <source>The file is kept as it is. Mend it in a text editor, and it is read again.</source>
        <translation>Dosya olduğu gibi korunuyor. Bir metin düzenleyicide düzeltirseniz yeniden okunur.</translation>
    </message>
    <message>
        <source>By its curve, %1 to %2</source>
        <translation>Eğrisine göre %1 – %2</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>Resim içe aktar</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png)</source>
        <translation>Resimler (*.svg *.png)</translation>
    </message>
    <message>
        <source>The picture cannot be imported.</source>
        <translation>Resim içe aktarılamıyor.</translation>
    </message>
</context>
<context>
    <name>sefer::LabPage</name>
    <message>
        <source>Save the report…</source>
        <translation>Raporu kaydet…</translation>
    </message>
    <message>
        <source>A player who shops</source>
        <translation>Alışveriş yapan oyuncu</translation>
    </message>
    <message>
        <source>A player who buys nothing</source>
        <translation>Hiçbir şey almayan oyuncu</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Bulgular</translation>
    </message>
    <message>
        <source>The lab needs levels, and a pack without errors.</source>
        <translation>Laboratuvar için seviyeler ve hatasız bir paket gerekir.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Çalıştır</translation>
    </message>
    <message>
        <source>These results are from before your last edits.</source>
        <translation>Bu sonuçlar son düzenlemelerinizden önceye ait.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Raporu kaydet</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Web sayfaları (*.html)</translation>
    </message>
    <message>
        <source>The report cannot be saved.</source>
        <translation>Rapor kaydedilemiyor.</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Üret…</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Ayarla…</translation>
    </message>
    <message>
        <source>Playing the campaign: %p%</source>
        <translation>Sefer oynanıyor: %%p</translation>
    </message>
    <message>
        <source>Playing it as last saved: %p%</source>
        <translation>Son kaydedilen hâli oynanıyor: %%p</translation>
    </message>
    <message>
        <source>Trying units and items: %p%</source>
        <translation>Birimler ve eşyalar deneniyor: %%p</translation>
    </message>
    <message>
        <source>The faint lines are those of the last save.</source>
        <translation>Soluk çizgiler son kayda aittir.</translation>
    </message>
</context>
<context>
    <name>sefer::LootTable</name>
    <message>
        <source>%L1%</source>
        <translation>%%L1</translation>
    </message>
    <message>
        <source>In a loot box</source>
        <translation>Ganimet sandığında</translation>
    </message>
    <message>
        <source>Loot weight</source>
        <translation>Ganimet ağırlığı</translation>
    </message>
    <message>
        <source>Drops from level</source>
        <translation>İlk çıktığı seviye</translation>
    </message>
    <message>
        <source>Odds at the start</source>
        <translation>Baştaki olasılık</translation>
    </message>
    <message>
        <source>Odds at the end</source>
        <translation>Sondaki olasılık</translation>
    </message>
</context>
<context>
    <name>sefer::MainWindow</name>
    <message>
        <source>Sefer</source>
        <translation>Sefer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Deneme</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Düzenleyici</translation>
    </message>
    <message>
        <source>Playtest: nothing is saved. F5 returns to the editor, and Ctrl+Shift+D shows the debug tools.</source>
        <translation>Deneme: hiçbir şey kaydedilmez. F5 düzenleyiciye döner, Ctrl+Shift+D hata ayıklama araçlarını gösterir.</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Hata ayıklama</translation>
    </message>
</context>
<context>
    <name>sefer::NumberBox</name>
    <message>
        <source>Type a whole number, without thousands marks.</source>
        <translation>Binlik ayırıcı kullanmadan bir tam sayı yazın.</translation>
    </message>
    <message>
        <source>Type a number such as %1, without thousands marks.</source>
        <translation>Binlik ayırıcı kullanmadan %1 gibi bir sayı yazın.</translation>
    </message>
</context>
<context>
    <name>sefer::Pages</name>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>The rules’ curves</source>
        <translation>Kuralların eğrileri</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratuvar</translation>
    </message>
</context>
<context>
    <name>sefer::PlaceList</name>
    <message>
        <source>File</source>
        <translation>Dosya</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Alan</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Sorun</translation>
    </message>
</context>
<context>
    <name>sefer::PlanDialog</name>
    <message>
        <source>%1, from the first level to the last. A double click adds a key.</source>
        <translation>%1, ilk seviyeden sonuncuya. Çift tıklama anahtar ekler.</translation>
    </message>
    <message>
        <source>Mend the pack’s errors first.</source>
        <translation>Önce paketin hatalarını giderin.</translation>
    </message>
</context>
<context>
    <name>sefer::ProfileShelf</name>
    <message>
        <source>Saves are encrypted. The system keychain did not take their key, so its only copy is in %1.</source>
        <translation>Kayıtlar şifrelidir. Sistem anahtarlığı anahtarı almadı; tek kopyası şurada: %1.</translation>
    </message>
    <message>
        <source>Saves are encrypted. Their key is in the system keychain, with a recovery copy in %1.</source>
        <translation>Kayıtlar şifrelidir. Anahtarı sistem anahtarlığında, kurtarma kopyası ise şurada: %1.</translation>
    </message>
    <message>
        <source>Saves are encrypted. Their key goes to the system keychain, and a recovery copy to %1.</source>
        <translation>Kayıtlar şifrelidir. Anahtarı sistem anahtarlığına, kurtarma kopyası ise şuraya konur: %1.</translation>
    </message>
    <message>
        <source>Unreadable profile</source>
        <translation>Okunamayan profil</translation>
    </message>
    <message>
        <source>Level %1 · %L2 gold · %3 h %4 min played · %5</source>
        <translation>%1. seviye · %L2 altın · %3 sa %4 dk oynandı · %5</translation>
    </message>
    <message>
        <source>“%1” is now among your profiles.</source>
        <translation>“%1” artık profillerinin arasında.</translation>
    </message>
    <message>
        <source>“%1” belongs to another campaign. You will find it when you open that one.</source>
        <translation>“%1” başka bir sefere ait. O seferi açınca bulacaksın.</translation>
    </message>
</context>
<context>
    <name>sefer::RecordModel</name>
    <message>
        <source>No.</source>
        <translation>No.</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Düşmanlar</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Saniyede hasar</translation>
    </message>
</context>
<context>
    <name>sefer::RecordTable</name>
    <message>
        <source>Filter</source>
        <translation>Süz</translation>
    </message>
</context>
<context>
    <name>sefer::ReplayShelf</name>
    <message>
        <source>The replay cannot be saved</source>
        <translation>Tekrar kaydedilemiyor</translation>
    </message>
    <message>
        <source>Saved. You will find it under Replays, on the title screen.</source>
        <translation>Kaydedildi. Açılış ekranındaki Tekrarlar’da bulacaksın.</translation>
    </message>
    <message>
        <source>This battle has no code</source>
        <translation>Bu savaşın kodu yok</translation>
    </message>
    <message>
        <source>It comes from a replay’s file. Send that file instead.</source>
        <translation>Bir tekrar dosyasından geliyor. Onun yerine o dosyayı gönder.</translation>
    </message>
    <message>
        <source>The code is copied. A friend pastes it under Replays.</source>
        <translation>Kod kopyalandı. Arkadaşın onu Tekrarlar’a yapıştırabilir.</translation>
    </message>
    <message>
        <source>The copied text cannot be watched</source>
        <translation>Kopyalanan metin izlenemiyor</translation>
    </message>
    <message>
        <source>This replay cannot be watched</source>
        <translation>Bu tekrar izlenemiyor</translation>
    </message>
    <message>
        <source>The replay cannot be deleted</source>
        <translation>Tekrar silinemiyor</translation>
    </message>
</context>
<context>
    <name>sefer::RoadMap</name>
    <message>
        <source>Chapter %1 of %2</source>
        <translation>Bölüm %1 / %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 here · %L3 in all</source>
        <translation>Burada %L1 / %L2 · toplam %L3</translation>
    </message>
    <message>
        <source>The endless road</source>
        <translation>Sonsuz yol</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) won</source>
        <translation>
            <numerusform>%n seviye kazanıldı</numerusform>
        </translation>
    </message>
    <message>
        <source>Opens when the campaign is won</source>
        <translation>Sefer kazanılınca açılır</translation>
    </message>
    <message>
        <source>The last chapter’s levels come round again and again. Each step adds %1 to the enemies’ strength and to the reward.</source>
        <translation>Son bölümün seviyeleri durmadan yinelenir. Her adım düşmanların kuvvetini ve ödülü %1 artırır.</translation>
    </message>
</context>
<context>
    <name>sefer::Sandbox</name>
    <message>
        <source>A side has at most %L1 units, in %2 squads.</source>
        <translation>Bir tarafta en çok %2 manga ve %L1 birim olur.</translation>
    </message>
    <message>
        <source>Each side needs a squad. Add another first.</source>
        <translation>Her tarafta bir manga olmalı. Önce başka bir tane ekle.</translation>
    </message>
</context>
<context>
    <name>sefer::Session</name>
    <message>
        <source>Nothing more can be done until your last change is saved.</source>
        <translation>Son değişikliğin kaydedilene dek başka bir şey yapılamaz.</translation>
    </message>
</context>
<context>
    <name>sefer::Theatre</name>
    <message>
        <source>%L1 against %L2</source>
        <translation>%L1 – %L2</translation>
    </message>
</context>
<context>
    <name>sefer::TunerDialog</name>
    <message>
        <source>Tune the campaign</source>
        <translation>Seferi ayarla</translation>
    </message>
    <message>
        <source>The enemies’ rank</source>
        <translation>Düşmanların rütbesi</translation>
    </message>
    <message>
        <source>The number of enemies</source>
        <translation>Düşman sayısı</translation>
    </message>
    <message>
        <source>Besides strength, change</source>
        <translation>Kuvvetin yanında değişecekler</translation>
    </message>
    <message>
        <source>Draw how often a player who shops should win at the first try, then tune.</source>
        <translation>Alışveriş yapan bir oyuncunun ilk denemede ne sıklıkla kazanacağını çizin, sonra ayarlayın.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Ayarla</translation>
    </message>
</context>
<context>
    <name>sefer::WaveTimeline</name>
    <message>
        <source>Waves</source>
        <translation>Dalgalar</translation>
    </message>
    <message>
        <source>The waits between waves come from the spawn pacing curve of the formation’s progression, or of the rules.</source>
        <translation>Dalgalar arasındaki süreler, dizilişin gelişimindeki ya da kurallardaki dalga temposu eğrisinden gelir.</translation>
    </message>
    <message>
        <source>+ New wave</source>
        <translation>+ Yeni dalga</translation>
    </message>
    <message>
        <source>Wave %1 · %2</source>
        <translation>%1. dalga · %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
</context>
<context>
    <name>sefer::WinRatePanel</name>
    <message>
        <source>Watch this one of the battles</source>
        <translation>Savaşlardan bunu izle</translation>
    </message>
    <message>
        <source>Typical</source>
        <translation>Tipik</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>En çekişmeli</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>En kötü</translation>
    </message>
    <message>
        <source>Level %1: …</source>
        <translation>Seviye %1: …</translation>
    </message>
    <message>
        <source>No win rate</source>
        <translation>Kazanma oranı yok</translation>
    </message>
    <message>
        <source>It needs a level that is in a chapter, and a pack without errors.</source>
        <translation>Bir bölümde yer alan bir seviye ve hatasız bir paket gerekir.</translation>
    </message>
    <message>
        <source>Level %1: %2 won</source>
        <translation>Seviye %1: %2 zafer</translation>
    </message>
    <message>
        <source>Likely %1 to %2 · %L3 s · %L4 pawns survive</source>
        <translation>Büyük olasılıkla %1–%2 · %L3 sn · %L4 asker sağ kalıyor</translation>
    </message>
    <message>
        <source>Playing the campaign for its armies: %1</source>
        <translation>Orduları bulmak için sefer oynanıyor: %1</translation>
    </message>
</context>
<context>
    <name>sefer::Workspace</name>
    <message>
        <source>My campaign</source>
        <translation>Seferim</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash: %1</source>
        <translation>Kaydedilmemiş çalışma çökmeye karşı korunamıyor: %1</translation>
    </message>
    <message>
        <source>This pack cannot be opened.</source>
        <translation>Bu paket açılamıyor.</translation>
    </message>
    <message>
        <source>Open a pack’s folder</source>
        <translation>Bir paketin klasörünü aç</translation>
    </message>
    <message>
        <source>Open an exported pack</source>
        <translation>Dışa aktarılmış bir paket aç</translation>
    </message>
    <message>
        <source>Sefer packs (*.seferpack)</source>
        <translation>Sefer paketleri (*.seferpack)</translation>
    </message>
    <message>
        <source>%1 no longer holds the pack.</source>
        <translation>Paket artık şurada değil: %1.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Kaydedildi: %1</translation>
    </message>
    <message>
        <source>Choose a folder for the pack</source>
        <translation>Paket için bir klasör seçin</translation>
    </message>
    <message>
        <source>The pack could not be saved. Your work is still here.</source>
        <translation>Paket kaydedilemedi. Çalışmanız yerinde duruyor.</translation>
    </message>
    <message>
        <source>Save in another folder…</source>
        <translation>Başka bir klasöre kaydet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>A pack with errors cannot be played, so it is not exported.</source>
        <translation>Hatalı bir paket oynanamaz; bu yüzden dışa aktarılmadı.</translation>
    </message>
    <message>
        <source>Mend those under Problems first.</source>
        <translation>Önce Sorunlar altındakileri düzeltin.</translation>
    </message>
    <message>
        <source>Export the pack as one file</source>
        <translation>Paketi tek dosya olarak dışa aktar</translation>
    </message>
    <message>
        <source>The pack could not be exported.</source>
        <translation>Paket dışa aktarılamadı.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Dışa aktarıldı: %1</translation>
    </message>
    <message>
        <source>“%1” has unsaved changes.</source>
        <translation>“%1” paketinde kaydedilmemiş değişiklikler var.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>At</translation>
    </message>
    <message>
        <source>Files that changed on the disk have been read again.</source>
        <translation>Diskte değişen dosyalar yeniden okundu.</translation>
    </message>
    <message>
        <source>These files have changed on the disk, and you have unsaved changes to them too.</source>
        <translation>Bu dosyalar diskte değişti; sizin de onlarda kaydedilmemiş değişiklikleriniz var.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Benimkini koru</translation>
    </message>
    <message>
        <source>Take the disk’s</source>
        <translation>Disktekini al</translation>
    </message>
    <message>
        <source>Sefer was ended with unsaved work. Recover it?</source>
        <translation>Sefer, kaydedilmemiş bir çalışma varken kapanmış. Kurtarılsın mı?</translation>
    </message>
    <message>
        <source>A pack that had no folder yet</source>
        <translation>Henüz klasörü olmayan bir paket</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Kurtar</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Sonra</translation>
    </message>
    <message>
        <source>The work is kept, but its pack cannot be opened.</source>
        <translation>Çalışma saklanıyor ama paketi açılamıyor.</translation>
    </message>
    <message>
        <source>These files have changed on the disk since then.</source>
        <translation>Bu dosyalar o zamandan beri diskte değişmiş.</translation>
    </message>
    <message>
        <source>Find the pack…</source>
        <translation>Paketi bul…</translation>
    </message>
</context>
</TS>
