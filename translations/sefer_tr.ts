<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Arena</name>
    <message>
        <source>Fury: damage ×%1 · %2 s left</source>
        <extracomment>Shown when a battle drags on: %1 is a multiplier such as 1.5, %2 the seconds left.</extracomment>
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
        <extracomment>%1 is the number of units in the player&apos;s army.</extracomment>
        <translation>Bölüğün: %1</translation>
    </message>
    <message>
        <source>The horde: %1</source>
        <extracomment>%1 is the number of units in the enemy army.</extracomment>
        <translation>Güruh: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>Column heading: how many units a squad has.</extracomment>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Noun, as a column heading: the military rank of a squad&apos;s units.</extracomment>
        <translation>Rütbe</translation>
    </message>
    <message>
        <source>Add a squad</source>
        <extracomment>A squad is a group of units of one type.</extracomment>
        <translation>Manga ekle</translation>
    </message>
</context>
<context>
    <name>ArmyGauge</name>
    <message>
        <source>Morale −%1%</source>
        <extracomment>%1 is a number; put the percent sign where your language has it.</extracomment>
        <translation>Moral −%%1</translation>
    </message>
    <message>
        <source>Morale +%1%</source>
        <extracomment>%1 is a number; put the percent sign where your language has it.</extracomment>
        <translation>Moral +%%1</translation>
    </message>
    <message>
        <source>Your company</source>
        <extracomment>The player&apos;s band of soldiers; keep it short.</extracomment>
        <translation>Bölüğün</translation>
    </message>
    <message>
        <source>The horde</source>
        <extracomment>The enemy army; keep it short.</extracomment>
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
    <name>BackButton</name>
    <message>
        <source>Back</source>
        <extracomment>Go back to the previous screen; keep it short.</extracomment>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Camp</source>
        <extracomment>Noun, in a key&apos;s hint: go to the camp.</extracomment>
        <translation>Ordugâh</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Rules</source>
        <extracomment>Noun, under a small button: how the game is played.</extracomment>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>Verb, under a small button: see the board from the other side.</extracomment>
        <translation>Çevir</translation>
    </message>
    <message>
        <source>Surround the king before he reaches the edge.</source>
        <translation>Şahı kenara ulaşmadan kıstır.</translation>
    </message>
    <message>
        <source>Lead the king to any edge of the board.</source>
        <translation>Şahı tahtanın herhangi bir kenarına ulaştır.</translation>
    </message>
    <message>
        <source>Choose where your knight starts.</source>
        <translation>Atının nereden başlayacağını seç.</translation>
    </message>
    <message>
        <source>Leave the other knight nowhere to leap.</source>
        <translation>Öteki ata sıçrayacak yer bırakma.</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The ranks must be of one length, but that of rank %1 is %2, and that of rank %3 is %4.</source>
        <extracomment>A rank is a row of a board. %1 to %4 are numbers.</extracomment>
        <translation>Sıralar aynı uzunlukta olmalı; ama %1. sıranın uzunluğu %2, %3. sıranınki %4.</translation>
    </message>
    <message>
        <source>The board is %1 × %2, and must be %3 × %3.</source>
        <extracomment>%1 to %3 are numbers of squares.</extracomment>
        <translation>Tahta %1 × %2; %3 × %3 olmalı.</translation>
    </message>
    <message>
        <source>The board is %1 × %2, and must be from %3 × %3 to %4 × %4.</source>
        <extracomment>%1 to %4 are numbers of squares.</extracomment>
        <translation>Tahta %1 × %2; %3 × %3 ile %4 × %4 arasında olmalı.</translation>
    </message>
    <message>
        <source>A position is its ranks, joined by “/”, then a space and the side to move: %1 or %2.</source>
        <extracomment>A rank is a row of a board. %1 and %2 are letters or digits.</extracomment>
        <translation>Bir konum “/” ile birleştirilmiş sıralardan, bir boşluktan ve hamle sırası gelen taraftan (%1 ya da %2) oluşur.</translation>
    </message>
    <message>
        <source>Rank %1 has “%2”, where a square must be one of: %3</source>
        <extracomment>A rank is a row of a board. %1 is a number, %2 a character, and %3 a list of characters.</extracomment>
        <translation>%1. sırada “%2” var; bir kare şunlardan biri olmalı: %3</translation>
    </message>
    <message>
        <source>The game is over, so there is no move. %1</source>
        <extracomment>%1 is a sentence that says how the game has ended.</extracomment>
        <translation>Oyun bittiği için hamle yok. %1</translation>
    </message>
    <message>
        <source>Fitchneil</source>
        <extracomment>An old Celtic board game.</extracomment>
        <translation>Fitchneil</translation>
    </message>
    <message>
        <source>Attackers</source>
        <extracomment>The side that besieges the king, in a board game.</extracomment>
        <translation>Kuşatanlar</translation>
    </message>
    <message>
        <source>Defenders</source>
        <extracomment>The king&apos;s side, in a board game.</extracomment>
        <translation>Savunanlar</translation>
    </message>
    <message>
        <source>Tron’s Tour</source>
        <extracomment>A board game for two chess knights.</extracomment>
        <translation>Tron Turu</translation>
    </message>
    <message>
        <source>Ivory knight</source>
        <extracomment>The first player, by the colour of a chess knight.</extracomment>
        <translation>Fildişi at</translation>
    </message>
    <message>
        <source>Crimson knight</source>
        <extracomment>The second player, by the colour of a chess knight.</extracomment>
        <translation>Kızıl at</translation>
    </message>
    <message>
        <source>The king is taken.</source>
        <translation>Şah alındı.</translation>
    </message>
    <message>
        <source>The king has reached the edge.</source>
        <translation>Şah kenara ulaştı.</translation>
    </message>
    <message>
        <source>Every attacker is taken.</source>
        <translation>Kuşatanların hepsi alındı.</translation>
    </message>
    <message>
        <source>The same position has come three times.</source>
        <translation>Aynı konum üç kez oluştu.</translation>
    </message>
    <message>
        <source>That is not a move on this board.</source>
        <translation>Bu tahtada böyle bir hamle yok.</translation>
    </message>
    <message>
        <source>There must be one king, “k”, not %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Tek bir şah (“k”) olmalı; %1 tane var.</translation>
    </message>
    <message>
        <source>Only the king may stand on the throne, d4.</source>
        <translation>Tahtın üstünde (d4) yalnız şah durabilir.</translation>
    </message>
    <message>
        <source>Choose one of your own pieces.</source>
        <translation>Kendi taşlarından birini seç.</translation>
    </message>
    <message>
        <source>That piece is hemmed in.</source>
        <translation>O taşın gidecek yeri yok.</translation>
    </message>
    <message>
        <source>A piece moves in a straight line, along its row or its column.</source>
        <translation>Taş, yatay ya da dikey olarak düz gider.</translation>
    </message>
    <message>
        <source>Another piece is in the way.</source>
        <translation>Yolda başka bir taş var.</translation>
    </message>
    <message>
        <source>There must be one knight “1” and one “2”, not %1 and %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Bir “1” ve bir “2” atı olmalı; %1 ve %2 tane var.</translation>
    </message>
    <message>
        <source>From there you could mirror every move. Choose another square.</source>
        <translation>Oradan her hamleyi ayna gibi yineleyebilirdin. Başka bir kare seç.</translation>
    </message>
    <message>
        <source>Put your knight on the row nearest your side.</source>
        <translation>Atını kendi tarafındaki ilk sıraya koy.</translation>
    </message>
    <message>
        <source>That square has been used.</source>
        <translation>O kare kullanıldı.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>At bir yöne iki kare, yana bir kare sıçrar.</translation>
    </message>
    <message>
        <source>The loser has no move left.</source>
        <translation>Kaybedenin hamlesi kalmadı.</translation>
    </message>
    <message>
        <source>Give a size, such as 8x8 or 8x8-classic, or a position.</source>
        <extracomment>“classic” is typed as it is, so do not translate it.</extracomment>
        <translation>8x8 ya da 8x8-classic gibi bir boyut veya bir konum verin.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing has been taken for %n move(s).</source>
        <translation>
            <numerusform>%n hamledir taş alınmadı.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BottomBar</name>
    <message>
        <source>GOLD</source>
        <extracomment>Noun, in capitals over the player&apos;s amount of money.</extracomment>
        <translation>ALTIN</translation>
    </message>
</context>
<context>
    <name>BuilderScreen</name>
    <message>
        <source>Find a card</source>
        <translation>Kart ara</translation>
    </message>
    <message>
        <source>No card matches.</source>
        <translation>Uyan kart yok.</translation>
    </message>
    <message>
        <source>Click a card to add it. Every change is saved at once.</source>
        <translation>Eklemek için bir karta tıkla. Her değişiklik hemen kaydedilir.</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>Under a small button: the page before this one.</extracomment>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Under a small button: the page after this one.</extracomment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>%1 of %2 cards</source>
        <extracomment>Both are numbers.</extracomment>
        <translation>%1 / %2 kart</translation>
    </message>
</context>
<context>
    <name>CampScreen</name>
    <message>
        <source>%1 of %2 places taken</source>
        <extracomment>%1 is how many pawns the player has, %2 the most allowed.</extracomment>
        <translation>%2 yerden %1 tanesi dolu</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>Under a small button: go to the title screen.</extracomment>
        <translation>Menü</translation>
    </message>
    <message>
        <source>To the field</source>
        <extracomment>Button: go to the battlefield; about 14 letters fit.</extracomment>
        <translation>Meydana</translation>
    </message>
    <message>
        <source>The Camp</source>
        <translation>Ordugâh</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>Button: send the pawn away for good.</extracomment>
        <translation>Terhis et</translation>
    </message>
    <message>
        <source>Dismiss this pawn?</source>
        <translation>Bu asker terhis edilsin mi?</translation>
    </message>
    <message>
        <source>%2 leaves for good, rank and all. The gear returns to the stash, and you get %1 gold back.</source>
        <extracomment>%1 is an amount of gold, %2 the pawn&apos;s name.</extracomment>
        <translation>%2 rütbesiyle birlikte temelli ayrılır. Teçhizatı ambara döner, sen de %1 altın geri alırsın.</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>Under a small button: go back to the campaign editor.</extracomment>
        <translation>Düzenleyici</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>Noun, under a small button.</extracomment>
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
    <name>CardWords</name>
    <message>
        <source>On play:</source>
        <translation>Oynanınca:</translation>
    </message>
    <message>
        <source>After it attacks:</source>
        <translation>Saldırınca:</translation>
    </message>
    <message>
        <source>When it takes damage:</source>
        <translation>Hasar alınca:</translation>
    </message>
    <message>
        <source>When it fells a unit:</source>
        <translation>Bir birimi devirince:</translation>
    </message>
    <message>
        <source>As the enemy’s turn starts:</source>
        <translation>Düşmanın turu başlarken:</translation>
    </message>
    <message>
        <source>As your turn starts:</source>
        <translation>Turun başlarken:</translation>
    </message>
    <message>
        <source>As each turn starts:</source>
        <translation>Her tur başlarken:</translation>
    </message>
    <message>
        <source>As the enemy’s turn ends:</source>
        <translation>Düşmanın turu biterken:</translation>
    </message>
    <message>
        <source>As your turn ends:</source>
        <translation>Turun biterken:</translation>
    </message>
    <message>
        <source>As each turn ends:</source>
        <translation>Her tur biterken:</translation>
    </message>
    <message>
        <source>When the enemy plays a spell:</source>
        <translation>Düşman büyü oynayınca:</translation>
    </message>
    <message>
        <source>When you play a spell:</source>
        <translation>Büyü oynadığında:</translation>
    </message>
    <message>
        <source>When anyone plays a spell:</source>
        <translation>Bir büyü oynanınca:</translation>
    </message>
    <message>
        <source>When any %1 enters:</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Bir %1 oyuna girince:</translation>
    </message>
    <message>
        <source>When any %1 falls:</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Bir %1 düşünce:</translation>
    </message>
    <message>
        <source>When any %1 attacks:</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Bir %1 saldırınca:</translation>
    </message>
    <message>
        <source>enemy</source>
        <extracomment>These three nouns take in units and champions.</extracomment>
        <translation>düşman</translation>
    </message>
    <message>
        <source>ally</source>
        <translation>dost</translation>
    </message>
    <message>
        <source>character</source>
        <translation>karakter</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>birim</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <extracomment>%1 is &quot;unit&quot; or a tribe&apos;s name.</extracomment>
        <translation>düşman %1</translation>
    </message>
    <message>
        <source>friendly %1</source>
        <extracomment>%1 is &quot;unit&quot; or a tribe&apos;s name.</extracomment>
        <translation>dost %1</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>büyü</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>silah</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>sır</translation>
    </message>
    <message>
        <source>quest</source>
        <translation>görev</translation>
    </message>
    <message>
        <source>card</source>
        <translation>kart</translation>
    </message>
    <message>
        <source>This weapon</source>
        <translation>Bu silah</translation>
    </message>
    <message>
        <source>This unit</source>
        <translation>Bu birim</translation>
    </message>
    <message>
        <source>Each unit beside this one</source>
        <translation>Yanındaki her birim</translation>
    </message>
    <message>
        <source>The enemy champion</source>
        <translation>Düşman kahraman</translation>
    </message>
    <message>
        <source>Your champion</source>
        <translation>Kahramanın</translation>
    </message>
    <message>
        <source>Each champion</source>
        <translation>Her kahraman</translation>
    </message>
    <message>
        <source>Each other %1</source>
        <extracomment>%1 is a noun such as &quot;friendly unit&quot;.</extracomment>
        <translation>Diğer her %1</translation>
    </message>
    <message>
        <source>Each %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Her %1</translation>
    </message>
    <message>
        <source>A random %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Rastgele bir %1</translation>
    </message>
    <message>
        <source>The weakest %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>En zayıf %1</translation>
    </message>
    <message>
        <source>It</source>
        <extracomment>On a card: the one that has just been spoken of.</extracomment>
        <translation>O</translation>
    </message>
    <message>
        <source>A chosen %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Seçilen %1</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>Savunan</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>Saldıran</translation>
    </message>
    <message>
        <source>%1, with its neighbours,</source>
        <extracomment>%1 is such as &quot;A chosen enemy unit&quot;. A verb follows.</extracomment>
        <translation>%1, komşularıyla birlikte</translation>
    </message>
    <message>
        <source>%1 attack</source>
        <extracomment>%1 is a number with its sign.</extracomment>
        <translation>%1 saldırı</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <extracomment>%1 is whom a card affects, and %2 such as &quot;+1/+1&quot; or a keyword.</extracomment>
        <translation>%1 %2 taşır.</translation>
    </message>
    <message>
        <source>%1 gets %2 this turn.</source>
        <extracomment>%1 is whom a card affects, and %2 such as &quot;+2 attack&quot;.</extracomment>
        <translation>%1 bu tur %2 alır.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <extracomment>%1 is whom a card affects, and %2 such as &quot;+1/+1&quot; or a keyword.</extracomment>
        <translation>%1 %2 alır.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n damage.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>
            <numerusform>%1 %n hasar alır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n health.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>
            <numerusform>%1 %n can iyileşir.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stunned.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 sersemler.</translation>
    </message>
    <message>
        <source>%1 is silenced.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 susturulur.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 yok olur.</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <extracomment>%1 is whom a card affects, and %2 a card&apos;s name.</extracomment>
        <translation>%1 %2 olur.</translation>
    </message>
    <message>
        <source>%1 joins your side.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 senin safına geçer.</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>Düşman</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Her oyuncu</translation>
    </message>
    <message numerus="yes">
        <source>Gain %n armour.</source>
        <translation>
            <numerusform>%n zırh kazan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n armour.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n zırh kazanır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s).</source>
        <translation>
            <numerusform>%n kart çek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n kart çeker.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %n random card(s).</source>
        <translation>
            <numerusform>Rastgele %n kart at.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 discards %n random card(s).</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 rastgele %n kart atar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n mana this turn.</source>
        <translation>
            <numerusform>Bu tur %n mana kazan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n mana this turn.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 bu tur %n mana kazanır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n more mana in every turn from the next.</source>
        <translation>
            <numerusform>Gelecek turdan başlayarak her tur %n fazla mana kazan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n more mana in every turn from the next.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 gelecek turdan başlayarak her tur %n fazla mana kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Summon %1.</source>
        <extracomment>%1 is a card&apos;s name, perhaps with a number.</extracomment>
        <translation>%1 çağır.</translation>
    </message>
    <message>
        <source>%1 summons %2.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;, and %2 a card&apos;s name, perhaps with a number.</extracomment>
        <translation>%1 %2 çağırır.</translation>
    </message>
    <message>
        <source>Add %1 to your hand.</source>
        <extracomment>%1 is a card&apos;s name, perhaps with a number.</extracomment>
        <translation>Eline %1 ekle.</translation>
    </message>
    <message>
        <source>%1 adds %2 to their hand.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;, and %2 a card&apos;s name, perhaps with a number.</extracomment>
        <translation>%1 eline %2 ekler.</translation>
    </message>
    <message>
        <source>Discover 1 %1.</source>
        <extracomment>%1 is a noun such as &quot;spell&quot;, or a tribe&apos;s name.</extracomment>
        <translation>Bir %1 keşfet.</translation>
    </message>
    <message>
        <source>The spell is countered.</source>
        <translation>Büyü bozulur.</translation>
    </message>
    <message>
        <source>Each %1 in the enemy’s hand</source>
        <extracomment>%1 is a noun such as &quot;spell&quot;, or a tribe&apos;s name.</extracomment>
        <translation>Düşmanın elindeki her %1</translation>
    </message>
    <message>
        <source>Each %1 in your hand</source>
        <extracomment>%1 is a noun such as &quot;spell&quot;, or a tribe&apos;s name.</extracomment>
        <translation>Elindeki her %1</translation>
    </message>
    <message>
        <source>Each %1 in both hands</source>
        <extracomment>%1 is a noun such as &quot;spell&quot;, or a tribe&apos;s name.</extracomment>
        <translation>İki eldeki her %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 costs %n more.</source>
        <extracomment>%1 is such as &quot;Each spell in your hand&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n mana pahalanır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 costs %n less.</source>
        <extracomment>%1 is such as &quot;Each spell in your hand&quot;.</extracomment>
        <translation>
            <numerusform>%1 %n mana ucuzlar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This happens %n time(s).</source>
        <translation>
            <numerusform>Bu %n kez olur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one:</source>
        <translation>Birini seç:</translation>
    </message>
    <message>
        <source>Or:</source>
        <translation>Ya da:</translation>
    </message>
    <message numerus="yes">
        <source>Locks %n mana.</source>
        <translation>
            <numerusform>%n mana kilitler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Keşif</translation>
    </message>
    <message>
        <source>Pick one of three random cards for your hand.</source>
        <translation>Rastgele üç karttan birini eline al.</translation>
    </message>
    <message>
        <source>Lies face down until it goes off, once, in the enemy’s turn.</source>
        <translation>Kapalı bekler; düşmanın turunda, bir kez işler.</translation>
    </message>
    <message>
        <source>Counts how often it is set off, and pays out once, at its goal.</source>
        <translation>Kaç kez tetiklendiğini sayar; hedefine varınca bir kez ödül verir.</translation>
    </message>
    <message>
        <source>Lets your champion attack, as many times as its second number.</source>
        <translation>Kahramanın onunla, ikinci sayısı kadar saldırabilir.</translation>
    </message>
    <message>
        <source>Can be used once in each of your turns.</source>
        <translation>Her turunda bir kez kullanılabilir.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Kilit</translation>
    </message>
    <message>
        <source>You have so much less mana in your next turn.</source>
        <translation>Gelecek turunda o kadar eksik manan olur.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Birim</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Büyü</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Silah</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Sır</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Görev</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Hüner</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Kahraman</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Muhafız</translation>
    </message>
    <message>
        <source>Enemies must attack it first.</source>
        <translation>Düşmanlar önce ona saldırmak zorundadır.</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Sıyrılma</translation>
    </message>
    <message>
        <source>It escapes the first damage that it would take.</source>
        <translation>Alacağı ilk hasardan kurtulur.</translation>
    </message>
    <message>
        <source>Deflect</source>
        <translation>Sektirme</translation>
    </message>
    <message>
        <source>The first damage that it would take goes to its champion.</source>
        <translation>Alacağı ilk hasar kahramanına gider.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Gizli</translation>
    </message>
    <message>
        <source>The enemy cannot pick it as a target until it attacks.</source>
        <translation>Saldırana kadar düşman onu hedef seçemez.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Atılım</translation>
    </message>
    <message>
        <source>It can attack units at once.</source>
        <translation>Birimlere hemen saldırabilir.</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Baskın</translation>
    </message>
    <message>
        <source>It can attack anyone at once.</source>
        <translation>Herkese hemen saldırabilir.</translation>
    </message>
    <message>
        <source>Double strike</source>
        <translation>Çifte vuruş</translation>
    </message>
    <message>
        <source>It can attack twice in a turn.</source>
        <translation>Bir turda iki kez saldırabilir.</translation>
    </message>
    <message>
        <source>Toxic</source>
        <translation>Zehirli</translation>
    </message>
    <message>
        <source>Any unit that it damages is destroyed.</source>
        <translation>Hasar verdiği birim yok olur.</translation>
    </message>
    <message>
        <source>Lifedrain</source>
        <translation>Can emme</translation>
    </message>
    <message>
        <source>The damage that it deals heals its champion.</source>
        <translation>Verdiği hasar kahramanını iyileştirir.</translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>Son nefes</translation>
    </message>
    <message>
        <source>This happens when it falls.</source>
        <translation>Düştüğünde olur.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Tetik</translation>
    </message>
    <message>
        <source>It does something each time that its text says.</source>
        <translation>Metninin söylediği her anda bir şey yapar.</translation>
    </message>
    <message>
        <source>Spell power</source>
        <translation>Büyü gücü</translation>
    </message>
    <message>
        <source>Your spells deal so much more damage, or strike so many more times.</source>
        <translation>Büyülerin o kadar fazla hasar verir ya da o kadar fazla vurur.</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Yaralı</translation>
    </message>
    <message>
        <source>This holds while it lacks health.</source>
        <translation>Canı eksik olduğu sürece geçerlidir.</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Yorgun</translation>
    </message>
    <message>
        <source>It has only just arrived, and cannot attack in this turn.</source>
        <translation>Daha yeni geldi; bu tur saldıramaz.</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Sersemlemiş</translation>
    </message>
    <message>
        <source>It misses its next attack.</source>
        <translation>Sıradaki saldırısını yapamaz.</translation>
    </message>
    <message>
        <source>Silenced</source>
        <translation>Susturulmuş</translation>
    </message>
    <message>
        <source>It has lost its text, and all that it was given.</source>
        <translation>Metnini ve kendisine verilen her şeyi yitirdi.</translation>
    </message>
    <message>
        <source>Another random %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Rastgele başka bir %1</translation>
    </message>
    <message>
        <source>The weakest other %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Diğer en zayıf %1</translation>
    </message>
    <message>
        <source>%1 goes back to the hand.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 ele geri döner.</translation>
    </message>
    <message>
        <source>Reward:</source>
        <translation>Ödül:</translation>
    </message>
    <message numerus="yes">
        <source>Quest, %n time(s):</source>
        <translation>
            <numerusform>Görev, %n kez:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChairRow</name>
    <message>
        <source>A free seat</source>
        <translation>Boş yer</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Bağlı değil</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Hazır</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Hazır değil</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <translation>Deste seç</translation>
    </message>
    <message>
        <source>Seat the computer</source>
        <extracomment>On a small button, which makes the computer in a seat the next stronger one.</extracomment>
        <translation>Bilgisayarı oturt</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Yeri boşalt</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Daha güçlü</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Yalnızca izle</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Buraya otur</translation>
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
        <source>%1 See “sefer --help”.</source>
        <extracomment>%1 is a whole sentence that says what is wrong.</extracomment>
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
        <extracomment>%1 is what was typed.</extracomment>
        <translation>“%1” diye bir komut yok.</translation>
    </message>
    <message>
        <source>--lang must be one of: %1.</source>
        <extracomment>%1 is a list of languages&apos; codes.</extracomment>
        <translation>--lang şunlardan biri olmalı: %1.</translation>
    </message>
    <message>
        <source>Expected “%1”, with any options.</source>
        <extracomment>%1 is a command line.</extracomment>
        <translation>Beklenen biçim, seçenekler dışında: “%1”.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <extracomment>%1 is a problem, with its file and field.</extracomment>
        <translation>hata: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <extracomment>%1 is a problem, with its file and field.</extracomment>
        <translation>uyarı: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Klasör</translation>
    </message>
    <message>
        <source>Id</source>
        <extracomment>Labels the new pack&apos;s identifier.</extracomment>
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
        <source>%L1 (%L2%)</source>
        <extracomment>%L1 is a number of battles, %L2 their percentage; put the percent sign where your language has it.</extracomment>
        <translation>%L1 (%%L2)</translation>
    </message>
    <message>
        <source>Runs</source>
        <extracomment>A noun: how many battles were fought.</extracomment>
        <translation>Savaş sayısı</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>A noun: how many battles were won.</extracomment>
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
        <extracomment>The mean length of a battle, by the game&apos;s clock.</extracomment>
        <translation>Savaş başına oyun saniyesi</translation>
    </message>
    <message>
        <source>Hash</source>
        <extracomment>Labels a checksum of how the fighting went.</extracomment>
        <translation>Özet değeri</translation>
    </message>
    <message numerus="yes">
        <source>There is no level %1: the campaign has %n level(s).</source>
        <extracomment>%1 is the level number that was asked for.</extracomment>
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
        <extracomment>Labels a checksum of everything in the pack that affects play.</extracomment>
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
        <extracomment>“shopper” and “idle” are typed as they are, so do not translate them.</extracomment>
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
        <extracomment>%1 is an option&apos;s name, and %2 a list of words.</extracomment>
        <translation>--%1 şunlardan biri olmalı: %2.</translation>
    </message>
    <message>
        <source>basic (the default): the level&apos;s own pawn types, without gear. expected: what 20 runs of the shopper bring.</source>
        <extracomment>“basic”, “expected” and “shopper” are typed as they are, so do not translate them.</extracomment>
        <translation>basic (varsayılan): seviyenin kendi asker türleri, teçhizatsız. expected: shopper oyuncusunun 20 oyunda getirdikleri.</translation>
    </message>
    <message>
        <source>Also test every unit and item in battles, which takes longer.</source>
        <translation>Her birimi ve eşyayı da savaşlarda dene; daha uzun sürer.</translation>
    </message>
    <message>
        <source>Also study, and write a page with charts.</source>
        <extracomment>To study is to do what the --study option does.</extracomment>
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
        <source>The language’s code, such as en or tr.</source>
        <translation>Dilin kodu; örneğin en ya da tr.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more.</source>
        <translation>
            <numerusform>%Ln tane daha var.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds work that is not in the pack. Import it first, export elsewhere, or replace it with --force.</source>
        <translation>İçinde pakette olmayan çalışma var. Önce içe aktarın, başka bir yere dışa aktarın ya da --force ile üzerine yazın.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <extracomment>%1 is a file or a folder.</extracomment>
        <translation>Dışa aktarıldı: %1</translation>
    </message>
    <message>
        <source>Records added</source>
        <translation>Eklenen kayıt</translation>
    </message>
    <message>
        <source>Values changed</source>
        <translation>Değişen değer</translation>
    </message>
    <message>
        <source>Records removed</source>
        <translation>Silinen kayıt</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Çakışma</translation>
    </message>
    <message>
        <source>A conflict in “%1”. The pack: %2. The sheet: %3.</source>
        <extracomment>%1 is a record&apos;s id; %2 and %3 are values, or words such as &quot;Deleted&quot;.</extracomment>
        <translation>“%1” kaydında çakışma var. Paket: %2. Tablo: %3.</translation>
    </message>
    <message>
        <source>Nothing was changed. Settle the conflicts with --prefer sheet or --prefer pack.</source>
        <translation>Hiçbir şey değiştirilmedi. Çakışmaları --prefer sheet ya da --prefer pack ile çözün.</translation>
    </message>
    <message>
        <source>It has no linked sheet yet. Import one by its link.</source>
        <translation>Henüz bağlı bir tablosu yok. Bir tabloyu bağlantısıyla içe aktarın.</translation>
    </message>
    <message>
        <source>Settle every conflict for one side.</source>
        <translation>Bütün çakışmaları bir tarafın lehine çöz.</translation>
    </message>
    <message>
        <source>Remove the records whose rows are gone.</source>
        <translation>Satırı silinmiş kayıtları sil.</translation>
    </message>
    <message>
        <source>The encoding of CSV files.</source>
        <translation>CSV dosyalarının kodlaması.</translation>
    </message>
    <message>
        <source>The decimal mark, where a table does not show it.</source>
        <translation>Tablodan anlaşılmıyorsa ondalık ayırıcı.</translation>
    </message>
    <message>
        <source>Write the pack as a folder of CSV files, or as one .xlsx.</source>
        <translation>Paketi bir klasör dolusu CSV dosyası ya da tek bir .xlsx olarak yaz.</translation>
    </message>
    <message>
        <source>Replace an earlier export even if it holds other work.</source>
        <translation>Önceki dışa aktarımda başka çalışma olsa da üzerine yaz.</translation>
    </message>
    <message>
        <source>Merge a folder, a .csv, .xlsx or .ods, or a Google sheet’s link into the pack.</source>
        <translation>Bir klasörü, .csv, .xlsx ya da .ods dosyasını veya bir Google tablosunun bağlantısını paketle birleştir.</translation>
    </message>
    <message>
        <source>Import the pack’s linked sheet again.</source>
        <translation>Paketin bağlı tablosunu yeniden içe aktar.</translation>
    </message>
    <message>
        <source>--add needs a language’s code, such as de or pt_BR.</source>
        <translation>--add bir dil kodu ister; örneğin de ya da pt_BR.</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>Heads of columns that count texts.</extracomment>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Biten</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Eskiyen</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Eksik</translation>
    </message>
    <message>
        <source>Some of the pack’s text is not translated.</source>
        <translation>Paketin metinlerinin bir kısmı çevrilmemiş.</translation>
    </message>
    <message>
        <source>Bring the pack’s Qt Linguist files up to date with its text.</source>
        <translation>Paketin Qt Linguist dosyalarını metinlerine göre güncelle.</translation>
    </message>
    <message>
        <source>Also make a file for this language.</source>
        <translation>Bu dil için de bir dosya oluştur.</translation>
    </message>
    <message>
        <source>Change nothing, and fail if any text is missing or outdated.</source>
        <translation>Hiçbir şeyi değiştirme; eksik ya da eskimiş çeviri varsa hata ver.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet lacks %Ln record(s) of the pack. Only --remove removes any.</source>
        <translation>
            <numerusform>Tabloda bulunmayan %Ln kayıt pakette kalıyor; --remove bunları siler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sequences of moves</source>
        <translation>Hamle dizisi</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>En iyi hamle</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>How good a board game&apos;s position is for the side to move.</extracomment>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Depth</source>
        <extracomment>How many moves ahead the computer has looked.</extracomment>
        <translation>Derinlik</translation>
    </message>
    <message>
        <source>Positions</source>
        <extracomment>How many positions of a board game the computer has looked at.</extracomment>
        <translation>Konum</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Saniye</translation>
    </message>
    <message>
        <source>Count the sequences of moves from a position of fitchneil or tron.</source>
        <extracomment>“fitchneil” and “tron” are typed as they are, so do not translate them.</extracomment>
        <translation>Bir fitchneil ya da tron konumundan çıkan hamle dizilerini sayar.</translation>
    </message>
    <message>
        <source>Search a position of fitchneil or tron for its best move.</source>
        <extracomment>“fitchneil” and “tron” are typed as they are, so do not translate them.</extracomment>
        <translation>Bir fitchneil ya da tron konumunda en iyi hamleyi arar.</translation>
    </message>
    <message>
        <source>How many milliseconds to search (default: 1000).</source>
        <translation>Aramanın kaç milisaniye süreceği (varsayılan: 1000).</translation>
    </message>
    <message>
        <source>How many threads (default: 1).</source>
        <translation>İş parçacığı sayısı (varsayılan: 1).</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3.</source>
        <extracomment>%1 is an option&apos;s or an argument&apos;s name; %2 and %3 are numbers.</extracomment>
        <translation>%1 için %2 ile %3 arasında bir tam sayı gerekir.</translation>
    </message>
    <message>
        <source>--players needs one of these for each seat, with commas between: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>--players, her oyuncu için virgülle ayrılmış olarak şunlardan birini ister: %1.</translation>
    </message>
    <message>
        <source>The match is not over.</source>
        <translation>Maç bitmedi.</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A noun: how many turns a match took.</extracomment>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>Why a match has ended.</extracomment>
        <translation>Neden</translation>
    </message>
    <message>
        <source>Seconds of the slowest turn</source>
        <translation>En yavaş tur (saniye)</translation>
    </message>
    <message>
        <source>The match’s seed (default: 1).</source>
        <translation>Maçın tohumu (varsayılan: 1).</translation>
    </message>
    <message>
        <source>For each seat, with commas between: apprentice, regular, storyteller or master (the default).</source>
        <extracomment>The four English words are typed as they are, so do not translate them.</extracomment>
        <translation>Her oyuncu için, virgülle ayrılmış olarak: apprentice, regular, storyteller ya da master (varsayılan).</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Maçı tekrar olarak kaydeder.</translation>
    </message>
    <message>
        <source>Play a saved battle or match, or a battle’s code, again and check its result.</source>
        <translation>Kayıtlı bir savaşı, maçı ya da bir savaşın kodunu yeniden oynatır ve sonucunu denetler.</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Matches that nobody wins.</extracomment>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>--record saves one match, so it cannot go with --runs.</source>
        <translation>--record tek bir maçı kaydeder; --runs ile birlikte kullanılamaz.</translation>
    </message>
    <message>
        <source>Play so many matches, and give each side’s wins.</source>
        <translation>Bu kadar maç oynar ve her tarafın galibiyetlerini verir.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>Destede</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Çekilince</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Oynanınca</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deste</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>İlk başlayan</translation>
    </message>
    <message>
        <source>Play each deck against each other, and give the decks’ and the cards’ win rates.</source>
        <translation>Her desteyi ötekilerle oynatır; destelerin ve kartların kazanma oranlarını verir.</translation>
    </message>
    <message>
        <source>How many duels for each pair of decks (default: 200).</source>
        <translation>Her deste çifti için düello sayısı (varsayılan: 200).</translation>
    </message>
    <message>
        <source>The first duel’s seed (default: 1).</source>
        <translation>İlk düellonun tohumu (varsayılan: 1).</translation>
    </message>
    <message>
        <source>apprentice, regular (the default), storyteller or master.</source>
        <extracomment>The four English words are typed as they are, so do not translate them.</extracomment>
        <translation>apprentice, regular (varsayılan), storyteller ya da master.</translation>
    </message>
    <message>
        <source>Let the computer play tactics, cards, fitchneil or tron against itself.</source>
        <extracomment>“tactics”, “cards”, “fitchneil” and “tron” are typed as they are, so do not translate them.</extracomment>
        <translation>Bilgisayara kendisiyle tactics, cards, fitchneil ya da tron oynatır.</translation>
    </message>
    <message>
        <source>For tactics, a map’s id. For cards, two decks’ ids with a comma between. Else a position to start from; for tron also a size, such as 8x8 or 8x8-classic.</source>
        <translation>tactics için bir harita kimliği. cards için virgülle ayrılmış iki deste kimliği. Ötekilerde başlangıç konumu; tron için 8x8 ya da 8x8-classic gibi bir boyut da olur.</translation>
    </message>
    <message>
        <source>--listen needs an address of this machine, such as 127.0.0.1, or :: for all.</source>
        <translation>--listen bu makinenin bir adresini ister; örneğin 127.0.0.1 ya da hepsi için ::.</translation>
    </message>
    <message>
        <source>--cert and --key go together.</source>
        <translation>--cert ile --key birlikte verilir.</translation>
    </message>
    <message numerus="yes">
        <source>Listening on %1, with %n room(s).</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>
            <numerusform>%1 dinleniyor; %n oda var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run a server for online play, until it is stopped.</source>
        <translation>Durdurulana kadar çevrimiçi oyun sunucusu çalıştırır.</translation>
    </message>
    <message>
        <source>The address to listen on (default: 127.0.0.1, for this machine alone).</source>
        <translation>Dinlenecek adres (varsayılan: 127.0.0.1, yalnızca bu makine için).</translation>
    </message>
    <message>
        <source>The port; 0 for any free one (default: 47650).</source>
        <translation>Bağlantı noktası; boş herhangi biri için 0 (varsayılan: 47650).</translation>
    </message>
    <message>
        <source>The certificate chain for TLS, in PEM.</source>
        <translation>TLS için sertifika zinciri, PEM biçiminde.</translation>
    </message>
    <message>
        <source>Its private key, in PEM.</source>
        <translation>Sertifikanın özel anahtarı, PEM biçiminde.</translation>
    </message>
    <message>
        <source>The most rooms (default: 5000).</source>
        <translation>En çok oda sayısı (varsayılan: 5000).</translation>
    </message>
    <message>
        <source>The most connections (default: 10000).</source>
        <translation>En çok bağlantı sayısı (varsayılan: 10000).</translation>
    </message>
    <message>
        <source>--%1 does nothing without --%2.</source>
        <extracomment>Both are options&apos; names.</extracomment>
        <translation>--%1, --%2 olmadan bir işe yaramaz.</translation>
    </message>
</context>
<context>
    <name>ClockRow</name>
    <message>
        <source>No limit</source>
        <extracomment>No turn clock.</extracomment>
        <translation>Sınırsız</translation>
    </message>
</context>
<context>
    <name>CoffeehouseScreen</name>
    <message>
        <source>A king and his eight guards are besieged by sixteen. Bring him to the edge, or shut him in.</source>
        <translation>Şah ile sekiz muhafızını on altı düşman kuşatmış. Şahı ya kenara ulaştır ya da kıstır.</translation>
    </message>
    <message>
        <source>Two knights leap, and no square serves twice. The last that can still move wins.</source>
        <translation>İki at sıçrar; hiçbir kareye iki kez basılmaz. Son hamleyi yapabilen kazanır.</translation>
    </message>
    <message>
        <source>Play a friend, or one of the house. Every move is saved, so you can leave at any time.</source>
        <translation>Bir arkadaşınla ya da kahveden biriyle oyna. Her hamle kaydedilir; istediğin an kalkabilirsin.</translation>
    </message>
    <message>
        <source>Board games</source>
        <extracomment>Over the coffeehouse&apos;s name.</extracomment>
        <translation>Tahta oyunları</translation>
    </message>
    <message>
        <source>Coffeehouse</source>
        <translation>Kahvehane</translation>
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
    <name>CurveChart</name>
    <message>
        <source>Mana curve: %1</source>
        <extracomment>For screen readers. %1 is a list of numbers: how many cards cost 0, 1 and so on.</extracomment>
        <translation>Mana eğrisi: %1</translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message>
        <source>Take out: %1</source>
        <extracomment>For screen readers: a click takes one copy out of the deck. %1 is a card&apos;s name.</extracomment>
        <translation>Çıkar: %1</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Column %1, row %2</source>
        <extracomment>A cell of the battlefield, for screen readers: %1 and %2 are numbers.</extracomment>
        <translation>Sütun %1, sıra %2</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>Melee</source>
        <extracomment>A kind of unit or attack: hand to hand.</extracomment>
        <translation>Yakın dövüş</translation>
    </message>
    <message>
        <source>Ranged</source>
        <extracomment>A kind of unit or attack: from afar.</extracomment>
        <translation>Menzilli</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>Vest</source>
        <extracomment>A kind of gear: any armour for the body.</extracomment>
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
        <extracomment>%1 is the number of a unit&apos;s military rank.</extracomment>
        <translation>Rütbe %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>Noun: the label of &quot;Melee&quot; or &quot;Ranged&quot;.</extracomment>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Can</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>Noun, a stat: the damage of one blow.</extracomment>
        <translation>Hasar</translation>
    </message>
    <message>
        <source>Seconds a blow</source>
        <extracomment>A stat: the seconds from one attack to the next.</extracomment>
        <translation>Vuruş aralığı (sn)</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>A stat: how far an attack reaches.</extracomment>
        <translation>Menzil</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>A stat: how fast the unit moves.</extracomment>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Attack speed</source>
        <translation>Saldırı hızı</translation>
    </message>
    <message>
        <source>%1 with this item, in place of: %2</source>
        <extracomment>Under the stats that a pawn would have: %1 is the pawn&apos;s name, %2 the item it wears now.</extracomment>
        <translation>Bu eşyayla %1. Yerini alacağı eşya: %2</translation>
    </message>
    <message>
        <source>%1 with this item; the slot is empty now.</source>
        <extracomment>Under the stats that a pawn would have: %1 is the pawn&apos;s name.</extracomment>
        <translation>Bu eşyayla %1. Yuva şu an boş.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the level&apos;s number in the campaign.</extracomment>
        <translation>%1. Seviye</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <extracomment>%1 is the chapter&apos;s number.</extracomment>
        <translation>%1. Bölüm</translation>
    </message>
    <message>
        <source>Up to %1 melee, %2 ranged · %L3 gold</source>
        <extracomment>%1 and %2 are the most melee and ranged pawns allowed, %L3 the reward.</extracomment>
        <translation>En çok %1 yakın dövüşçü, %2 menzilli · %L3 altın</translation>
    </message>
    <message>
        <source>%2, tier %1</source>
        <extracomment>%1 is the item&apos;s tier, a number that rises as items are merged, and %2 its name.</extracomment>
        <translation>%2, %1. kademe</translation>
    </message>
    <message>
        <source>Armour</source>
        <extracomment>A stat: the share of damage that is stopped.</extracomment>
        <translation>Zırh</translation>
    </message>
    <message>
        <source>Armour ignored</source>
        <extracomment>A stat: the share of the target&apos;s armour that blows pass through.</extracomment>
        <translation>Delinen zırh</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>A stat: the unit&apos;s weight.</extracomment>
        <translation>Kütle</translation>
    </message>
    <message>
        <source>Set: %3 (%1 of %2 worn)</source>
        <extracomment>A set of matching gear: %1 is the pieces worn, %2 the pieces needed for its bonus, %3 its name.</extracomment>
        <translation>Takım: %3 (%1/%2 parça kuşanılı)</translation>
    </message>
    <message numerus="yes">
        <source>Set: %1 (%n piece(s))</source>
        <extracomment>A set of matching gear: %1 is its name.</extracomment>
        <translation>
            <numerusform>Takım: %1 (%n parça)</numerusform>
        </translation>
    </message>
    <message>
        <source>For every pawn</source>
        <extracomment>Under a perk&apos;s name: whom its bonus applies to.</extracomment>
        <translation>Her asker için</translation>
    </message>
    <message>
        <source>Endless level %1 · strength ×%2</source>
        <extracomment>%1 is the level&apos;s number, %2 a multiplier of the enemies&apos; strength, such as 1.25.</extracomment>
        <translation>Sonsuz seviye %1 · kuvvet ×%2</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <extracomment>A goal that earns a star.</extracomment>
        <translation>Savaşı kazan</translation>
    </message>
    <message>
        <source>Lose no pawn</source>
        <extracomment>A goal that earns a star.</extracomment>
        <translation>Hiç asker yitirme</translation>
    </message>
    <message>
        <source>This rank brings a choice of abilities.</source>
        <translation>Bu rütbe bir yetenek seçimi getirir.</translation>
    </message>
    <message>
        <source>%L1 × %2</source>
        <extracomment>%L1 is how many, and %2 a unit&apos;s name.</extracomment>
        <translation>%L1 × %2</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <extracomment>A set&apos;s bonus: %1 is a stat, such as “Health”, and %2 its change, such as +10%.</extracomment>
        <translation>%1: %2.</translation>
    </message>
</context>
<context>
    <name>DoorPanel</name>
    <message>
        <source>Your name, as the other players see it</source>
        <translation>Öteki oyuncuların göreceği adın</translation>
    </message>
    <message>
        <source>An invitation, or a server’s address</source>
        <translation>Bir davet ya da sunucu adresi</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Yapıştır</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Bağlan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Or host on this computer, and send your friends an invitation. Until you stop, others on your network can connect to it, without encryption.</source>
        <translation>Ya da oyunu bu bilgisayarda kur ve arkadaşlarına davet gönder. Sen durdurana kadar ağındakiler ona şifresiz bağlanabilir.</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Oyun kur</translation>
    </message>
</context>
<context>
    <name>DuelEffects</name>
    <message>
        <source>Dodged</source>
        <translation>Sıyrıldı</translation>
    </message>
    <message>
        <source>Deflected</source>
        <translation>Sektirdi</translation>
    </message>
    <message>
        <source>Countered</source>
        <translation>Bozuldu</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Atıldı</translation>
    </message>
    <message>
        <source>The deck is empty</source>
        <translation>Deste bitti</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sıra sende</translation>
    </message>
    <message>
        <source>Opponent’s turn</source>
        <extracomment>On a banner over the table of a card duel.</extracomment>
        <translation>Sıra rakipte</translation>
    </message>
</context>
<context>
    <name>DuelScreen</name>
    <message>
        <source>Rules</source>
        <extracomment>Noun, under a small button: how the game is played.</extracomment>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>Noun, under a small button: see a replay with one player&apos;s hand open, or the other&apos;s.</extracomment>
        <translation>Eller</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>On the button that ends a turn, when the duel is over.</extracomment>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Turu bitir</translation>
    </message>
    <message>
        <source>Their turn</source>
        <translation>Sıra rakipte</translation>
    </message>
    <message>
        <source>Bring the other champion’s health to 0. Each turn you draw a card and have one more mana to spend than in the last.</source>
        <translation>Öteki kahramanın canını 0’a indir. Her tur bir kart çekersin ve önceki turdan bir fazla manan olur.</translation>
    </message>
    <message>
        <source>A unit can attack once a turn, from the turn after it arrives, and takes its target’s attack as damage. Your champion’s skill can be used once a turn.</source>
        <translation>Bir birim, geldiği turdan sonra her tur bir kez saldırabilir ve hedefinin saldırısı kadar hasar alır. Kahramanının hüneri turda bir kez kullanılır.</translation>
    </message>
    <message>
        <source>Point at any card to read it. Drawing from an empty deck hurts, and more each time.</source>
        <translation>Okumak için bir kartın üstüne gel. Boş desteden çekmek can yakar, hem de her seferinde daha çok.</translation>
    </message>
    <message>
        <source>To play a card, drag it onto the carpet, or click it and then the carpet. A spell goes straight onto its target. To attack, do the same with a unit or your armed champion. Whatever can act is lit.</source>
        <translation>Bir kartı oynamak için halıya sürükle ya da önce ona, sonra halıya tıkla. Büyü doğrudan hedefine gider. Saldırmak için aynısını bir birimle ya da silahlı kahramanınla yap. Oynanabilen her şey parlar.</translation>
    </message>
    <message>
        <source>Choosing…</source>
        <extracomment>On the button that ends a turn, while the other side chooses its first hand; about 12 letters fit.</extracomment>
        <translation>Seçiyor…</translation>
    </message>
</context>
<context>
    <name>DuelTable</name>
    <message>
        <source>Play the card</source>
        <translation>Kartı oyna</translation>
    </message>
    <message>
        <source>Place %1</source>
        <extracomment>For screen readers: where a unit is put in its row. %1 is a number.</extracomment>
        <translation>Yer %1</translation>
    </message>
    <message>
        <source>Let go here to cancel</source>
        <translation>Vazgeçmek için buraya bırak</translation>
    </message>
    <message>
        <source>Choose one</source>
        <extracomment>Over two or three cards.</extracomment>
        <translation>Birini seç</translation>
    </message>
    <message>
        <source>Show the choice</source>
        <translation>Seçimi göster</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Masayı göster</translation>
    </message>
</context>
<context>
    <name>DuelText</name>
    <message>
        <source>A card, face down</source>
        <translation>Kapalı bir kart</translation>
    </message>
    <message numerus="yes">
        <source>%n mana</source>
        <translation>
            <numerusform>%n mana</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attack</source>
        <translation>
            <numerusform>%n saldırı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n health</source>
        <translation>
            <numerusform>%n can</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n armour</source>
        <translation>
            <numerusform>%n zırh</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack has no finished deck.</source>
        <translation>Pakette tamamlanmış deste yok.</translation>
    </message>
    <message>
        <source>Not enough mana.</source>
        <translation>Mana yetmiyor.</translation>
    </message>
    <message>
        <source>The skill has been used in this turn.</source>
        <translation>Hüner bu tur kullanıldı.</translation>
    </message>
    <message>
        <source>There is no room for another unit.</source>
        <translation>Başka birime yer yok.</translation>
    </message>
    <message>
        <source>There is no room for another card of this type.</source>
        <translation>Bu türden başka karta yer yok.</translation>
    </message>
    <message>
        <source>That card is in play already.</source>
        <translation>O kart zaten oyunda.</translation>
    </message>
    <message>
        <source>It has no attack.</source>
        <translation>Saldırı gücü yok.</translation>
    </message>
    <message>
        <source>It is stunned.</source>
        <translation>Sersemlemiş durumda.</translation>
    </message>
    <message>
        <source>It has only just arrived.</source>
        <translation>Daha yeni geldi.</translation>
    </message>
    <message>
        <source>It has already attacked.</source>
        <translation>Zaten saldırdı.</translation>
    </message>
    <message>
        <source>Settle your opening hand first.</source>
        <translation>Önce açılış eline karar ver.</translation>
    </message>
    <message>
        <source>Choose one of the cards first.</source>
        <translation>Önce kartlardan birini seç.</translation>
    </message>
    <message numerus="yes">
        <source>A turn has at most %n action(s).</source>
        <translation>
            <numerusform>Bir turda en çok %n eylem olur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card from your hand, your skill, or one of your units.</source>
        <translation>Elinden bir kart, hünerini ya da birimlerinden birini seç.</translation>
    </message>
    <message>
        <source>It has no target.</source>
        <translation>Hedefi yok.</translation>
    </message>
    <message>
        <source>A hidden unit cannot be a target.</source>
        <translation>Gizli birim hedef olamaz.</translation>
    </message>
    <message>
        <source>A guard is in the way.</source>
        <translation>Arada bir muhafız var.</translation>
    </message>
    <message>
        <source>In its first turn it can only attack units.</source>
        <translation>İlk turunda yalnızca birimlere saldırabilir.</translation>
    </message>
    <message>
        <source>That is not a target for it.</source>
        <translation>Bu, ona hedef olamaz.</translation>
    </message>
    <message>
        <source>Card duel</source>
        <translation>Kart düellosu</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>The players are named after their colours.</extracomment>
        <translation>Firuze</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>The turns have run out.</source>
        <translation>Turlar tükendi.</translation>
    </message>
    <message>
        <source>Both champions have fallen.</source>
        <translation>İki kahraman da düştü.</translation>
    </message>
    <message>
        <source>A champion has fallen.</source>
        <translation>Bir kahraman düştü.</translation>
    </message>
    <message>
        <source>“%1” is not one deck, or two with a comma between. The finished decks are: %2.</source>
        <extracomment>%1 is what was typed, and %2 a list of ids.</extracomment>
        <translation>“%1” bir deste ya da virgülle ayrılmış iki deste değil. Tamamlanmış desteler: %2.</translation>
    </message>
    <message>
        <source>This is not a deck.</source>
        <translation>Bu bir deste değil.</translation>
    </message>
    <message numerus="yes">
        <source>A deck holds at most %n of this card.</source>
        <translation>
            <numerusform>Bir destede bu karttan en çok %n tane olur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck is full.</source>
        <translation>Deste dolu.</translation>
    </message>
    <message>
        <source>Keeps the hand</source>
        <translation>Elini tutar</translation>
    </message>
    <message numerus="yes">
        <source>Swaps %n card(s)</source>
        <translation>
            <numerusform>%n kart değiştirir</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1</source>
        <extracomment>In the history of a card duel. %1 is a number.</extracomment>
        <translation>%1. tur</translation>
    </message>
    <message>
        <source>Sets a secret</source>
        <translation>Bir sır kurar</translation>
    </message>
    <message>
        <source>Discovers a card</source>
        <translation>Bir kart keşfeder</translation>
    </message>
    <message>
        <source>Chooses: %1</source>
        <extracomment>In the history of a card duel. %1 is a card&apos;s name.</extracomment>
        <translation>Seçer: %1</translation>
    </message>
    <message>
        <source>%1 attacks: %2</source>
        <extracomment>In the history of a card duel. Both are cards&apos; names.</extracomment>
        <translation>%1 saldırır: %2</translation>
    </message>
    <message>
        <source>Goes off: %1</source>
        <extracomment>In the history of a card duel: a secret is revealed, or a quest done. %1 is its name.</extracomment>
        <translation>İşler: %1</translation>
    </message>
    <message>
        <source>Discards: %1</source>
        <extracomment>In the history of a card duel. %1 is a card&apos;s name.</extracomment>
        <translation>Atar: %1</translation>
    </message>
    <message>
        <source>Fatigue: %1</source>
        <extracomment>In the history of a card duel: damage for drawing from an empty deck. %1 is a number.</extracomment>
        <translation>Bitkinlik: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <extracomment>In the history of a card duel. %1 is a unit&apos;s or a weapon&apos;s name.</extracomment>
        <translation>Kayıp: %1</translation>
    </message>
    <message>
        <source>Countered: %1</source>
        <extracomment>In the history of a card duel. %1 is the name of a spell that a secret has stopped.</extracomment>
        <translation>Bozuldu: %1</translation>
    </message>
    <message>
        <source>Back to the hand: %1</source>
        <extracomment>In the history of a card duel. %1 is a unit&apos;s name.</extracomment>
        <translation>Ele döndü: %1</translation>
    </message>
</context>
<context>
    <name>EditText</name>
    <message>
        <source>Add “%1”</source>
        <extracomment>A step to undo; %1 is the new record&apos;s id.</extracomment>
        <translation>Ekle: “%1”</translation>
    </message>
    <message>
        <source>An id is made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <translation>Kimlik yalnız a–z, 0–9, - ve _ içerir, en çok 64 karakter olur.</translation>
    </message>
    <message>
        <source>The id “%1” is in use.</source>
        <extracomment>%1 is the id that was typed.</extracomment>
        <translation>“%1” kimliği kullanımda.</translation>
    </message>
    <message>
        <source>“%1” is another record’s former id, which players’ saves may still use.</source>
        <extracomment>%1 is the id that was typed.</extracomment>
        <translation>“%1” başka bir kaydın eski kimliği; oyuncuların kayıtlı oyunları onu hâlâ kullanıyor olabilir.</translation>
    </message>
    <message>
        <source>Rename “%1” to “%2”</source>
        <extracomment>A step to undo; %1 is a record&apos;s old id, %2 its new one.</extracomment>
        <translation>Yeniden adlandır: “%1” → “%2”</translation>
    </message>
    <message>
        <source>A picture must be an SVG or a PNG file.</source>
        <translation>Resim bir SVG ya da PNG dosyası olmalı.</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <extracomment>A step to undo; %1 is a picture&apos;s name.</extracomment>
        <translation>İçe aktar: “%1”</translation>
    </message>
    <message>
        <source>Records are renamed one at a time.</source>
        <translation>Kayıtlar birer birer yeniden adlandırılır.</translation>
    </message>
    <message>
        <source>There is no chapter “%1”.</source>
        <extracomment>%1 is the id that was typed.</extracomment>
        <translation>“%1” diye bir bölüm yok.</translation>
    </message>
    <message>
        <source>Nothing: remove these uses</source>
        <extracomment>A choice after “Replace with”; uses are the places that name the deleted record.</extracomment>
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
        <extracomment>Labels the list of records that can take the deleted one&apos;s place.</extracomment>
        <translation>Yerine konacak</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <extracomment>In messages, it stands for a file&apos;s name.</extracomment>
        <translation>Pano</translation>
    </message>
    <message>
        <source>The cells reach past the table’s last column.</source>
        <translation>Hücreler tablonun son sütununu aşıyor.</translation>
    </message>
    <message>
        <source>The cells reach past the table’s last row. To add records, copy their ids too, or the header row.</source>
        <translation>Hücreler tablonun son satırını aşıyor. Kayıt eklemek için kimliklerini ya da başlık satırını da kopyalayın.</translation>
    </message>
    <message>
        <source>There are no cells on the clipboard.</source>
        <translation>Panoda hücre yok.</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <extracomment>A step in the history.</extracomment>
        <translation>Hücreleri yapıştır</translation>
    </message>
    <message>
        <source>Copy one column or one row of numbers.</source>
        <translation>Tek bir sütun ya da tek bir satır sayı kopyalayın.</translation>
    </message>
    <message>
        <source>Some of the cells are empty.</source>
        <translation>Hücrelerin bazıları boş.</translation>
    </message>
    <message numerus="yes">
        <source>Hand %n level(s) to the generator</source>
        <translation>
            <numerusform>%n seviyeyi üreticiye bırak</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Id</source>
        <extracomment>A record&apos;s or a pack&apos;s identifier.</extracomment>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>Former ids</source>
        <extracomment>The identifiers that a record had before it was renamed.</extracomment>
        <translation>Eski kimlikler</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>Where a point lies along a curve, from 0 to 1.</extracomment>
        <translation>Konum</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Değer</translation>
    </message>
    <message>
        <source>Incoming slope</source>
        <extracomment>A curve&apos;s slope just before one of its points.</extracomment>
        <translation>Giriş eğimi</translation>
    </message>
    <message>
        <source>Outgoing slope</source>
        <extracomment>A curve&apos;s slope just after one of its points.</extracomment>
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
        <extracomment>How fast a unit walks.</extracomment>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>How far a unit or a weapon can attack.</extracomment>
        <translation>Menzil</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <extracomment>The seconds between two attacks, or two uses of an ability.</extracomment>
        <translation>Bekleme süresi</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <extracomment>How fast an arrow or a bullet flies.</extracomment>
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
        <extracomment>A record of curves, which give a unit&apos;s stats by its rank or the pace of waves.</extracomment>
        <translation>Gelişim</translation>
    </message>
    <message>
        <source>Boss</source>
        <extracomment>A check box: the unit is an especially strong enemy.</extracomment>
        <translation>Elebaşı</translation>
    </message>
    <message>
        <source>Figure</source>
        <extracomment>The drawing of a unit.</extracomment>
        <translation>Figür</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Figür ölçeği</translation>
    </message>
    <message>
        <source>Attack motion</source>
        <extracomment>The animation of an attack, such as a swing or a thrust.</extracomment>
        <translation>Saldırı hareketi</translation>
    </message>
    <message>
        <source>Swing angle</source>
        <extracomment>How far the weapon swings in an attack, in degrees.</extracomment>
        <translation>Savurma açısı</translation>
    </message>
    <message>
        <source>Swing duration</source>
        <translation>Savurma süresi</translation>
    </message>
    <message>
        <source>Shot picture</source>
        <extracomment>The picture of an arrow or a bullet.</extracomment>
        <translation>Atış resmi</translation>
    </message>
    <message>
        <source>Slot</source>
        <extracomment>Where an item is worn, such as the helmet&apos;s place.</extracomment>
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
        <extracomment>An item&apos;s relative chance of being in a loot box.</extracomment>
        <translation>Ganimet ağırlığı</translation>
    </message>
    <message>
        <source>Drops from level</source>
        <extracomment>Labels the level from which on loot boxes hold the item.</extracomment>
        <translation>İlk çıktığı seviye</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Resim</translation>
    </message>
    <message>
        <source>Bounty</source>
        <extracomment>The gold that an enemy adds to its level&apos;s reward.</extracomment>
        <translation>Baş ödülü</translation>
    </message>
    <message>
        <source>Movement</source>
        <extracomment>The curve by which a unit gathers speed.</extracomment>
        <translation>Hareket</translation>
    </message>
    <message>
        <source>Spawn pacing</source>
        <extracomment>The curve of the waits between waves of enemies.</extracomment>
        <translation>Dalga temposu</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A type of fighter.</extracomment>
        <translation>Birim</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>A column of the board.</extracomment>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>A row of the board.</extracomment>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>The number of the group of enemies that this one arrives with.</extracomment>
        <translation>Dalga</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Düşmanlar</translation>
    </message>
    <message>
        <source>Formation</source>
        <extracomment>A placing of enemies on the board.</extracomment>
        <translation>Diziliş</translation>
    </message>
    <message>
        <source>Gold reward</source>
        <translation>Altın ödülü</translation>
    </message>
    <message>
        <source>Melee limit</source>
        <extracomment>The most melee pawns that the player may field.</extracomment>
        <translation>Yakın dövüşçü sınırı</translation>
    </message>
    <message>
        <source>Ranged limit</source>
        <extracomment>The most ranged pawns that the player may field.</extracomment>
        <translation>Menzilli sınırı</translation>
    </message>
    <message>
        <source>Melee pawn</source>
        <extracomment>The type of melee pawn that this level offers for hire.</extracomment>
        <translation>Yakın dövüş askeri</translation>
    </message>
    <message>
        <source>Ranged pawn</source>
        <extracomment>The type of ranged pawn that this level offers for hire.</extracomment>
        <translation>Menzilli asker</translation>
    </message>
    <message>
        <source>Enemy rank</source>
        <translation>Düşman rütbesi</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>A factor that makes a level&apos;s enemies stronger or weaker.</extracomment>
        <translation>Kuvvet</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Arka plan</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>A number that gives a chapter&apos;s place in the campaign.</extracomment>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Seviyeler</translation>
    </message>
    <message>
        <source>Cell size</source>
        <extracomment>The width of one square of the board.</extracomment>
        <translation>Hücre boyu</translation>
    </message>
    <message>
        <source>Most enemies in a wave</source>
        <translation>Bir dalgada en çok düşman</translation>
    </message>
    <message>
        <source>Target searches a second</source>
        <extracomment>How many times per second a unit looks for a target.</extracomment>
        <translation>Saniyede hedef arama sayısı</translation>
    </message>
    <message>
        <source>Nearby search, in ranges</source>
        <extracomment>How far a unit first looks for a target, in multiples of its attack range.</extracomment>
        <translation>Yakın arama, menzil katı</translation>
    </message>
    <message>
        <source>Target switch threshold</source>
        <extracomment>How much nearer another enemy must be for a unit to turn to it.</extracomment>
        <translation>Hedef değiştirme eşiği</translation>
    </message>
    <message>
        <source>Chase threshold, in ranges</source>
        <extracomment>How far a target may get before it is chased again, in multiples of the attack range.</extracomment>
        <translation>Kovalama eşiği, menzil katı</translation>
    </message>
    <message>
        <source>Acceleration time</source>
        <translation>Hızlanma süresi</translation>
    </message>
    <message>
        <source>Start position spread</source>
        <extracomment>How much the starting positions vary by chance.</extracomment>
        <translation>Başlangıç konumu sapması</translation>
    </message>
    <message>
        <source>First blow spread</source>
        <extracomment>How much the time of a unit&apos;s first blow varies by chance.</extracomment>
        <translation>İlk vuruş sapması</translation>
    </message>
    <message>
        <source>Damage spread</source>
        <extracomment>How much a blow&apos;s damage varies by chance.</extracomment>
        <translation>Hasar sapması</translation>
    </message>
    <message>
        <source>Morale spread</source>
        <extracomment>How much a whole side&apos;s damage varies by chance from battle to battle.</extracomment>
        <translation>Moral sapması</translation>
    </message>
    <message>
        <source>Escalation start</source>
        <extracomment>The time in a long battle from which damage grows.</extracomment>
        <translation>Kızışma başlangıcı</translation>
    </message>
    <message>
        <source>Escalation a second</source>
        <extracomment>How much damage grows per second in a long battle.</extracomment>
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
        <extracomment>The highest number of pawns that the player can have.</extracomment>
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
        <extracomment>A replay here is winning a level again, not a recording.</extracomment>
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
        <extracomment>The share of its victim&apos;s health from which a hit counts as big.</extracomment>
        <translation>Büyük vuruş eşiği</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>Kenar rengi</translation>
    </message>
    <message>
        <source>Rise</source>
        <extracomment>A noun: how far a damage number floats up.</extracomment>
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
        <extracomment>The numbers that float up from a unit that is hit.</extracomment>
        <translation>Hasar sayıları</translation>
    </message>
    <message>
        <source>Format version</source>
        <translation>Biçim sürümü</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>The pack&apos;s name.</extracomment>
        <translation>Başlık</translation>
    </message>
    <message>
        <source>Source language</source>
        <extracomment>The language in which the pack&apos;s own text is written.</extracomment>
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
        <extracomment>Adds to the share of a target&apos;s armour that is ignored.</extracomment>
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
        <extracomment>The special skill that an item, a set or a perk grants.</extracomment>
        <translation>Yetenek</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Etki</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>How strong an ability&apos;s effect is.</extracomment>
        <translation>Miktar</translation>
    </message>
    <message>
        <source>Trigger</source>
        <extracomment>A noun: what sets an ability off.</extracomment>
        <translation>Tetik</translation>
    </message>
    <message>
        <source>At every nth blow</source>
        <extracomment>Labels a number: 3 means that the ability goes off at every third blow.</extracomment>
        <translation>Kaç darbede bir</translation>
    </message>
    <message>
        <source>Wounded below</source>
        <extracomment>Labels the share of its health below which a unit counts as wounded.</extracomment>
        <translation>Yaralanma eşiği</translation>
    </message>
    <message>
        <source>Most uses</source>
        <extracomment>The highest number of times that an ability can be used in a battle.</extracomment>
        <translation>En çok kullanım</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>Whom or what area an ability covers, such as a circle or a line.</extracomment>
        <translation>Biçim</translation>
    </message>
    <message>
        <source>Affects</source>
        <extracomment>A verb: labels the choice between enemies and allies.</extracomment>
        <translation>Etkilenenler</translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>A noun: the distance that an ability covers.</extracomment>
        <translation>Erim</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Etkiler</translation>
    </message>
    <message>
        <source>Pieces needed</source>
        <extracomment>How many items of a set must be worn for its bonus.</extracomment>
        <translation>Gereken parça</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Zırh</translation>
    </message>
    <message>
        <source>Piercing</source>
        <extracomment>The share of a target&apos;s armour that is ignored.</extracomment>
        <translation>Delme</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Yetenekler</translation>
    </message>
    <message>
        <source>Rank abilities, in pairs</source>
        <extracomment>The abilities that promotions teach; a pawn learns one of each pair.</extracomment>
        <translation>Rütbe yetenekleri, ikişer</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Nadirlik</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>A noun: the group of matching items that this one belongs to.</extracomment>
        <translation>Takım</translation>
    </message>
    <message>
        <source>Third star</source>
        <extracomment>The condition for earning a level&apos;s third star.</extracomment>
        <translation>Üçüncü yıldız</translation>
    </message>
    <message>
        <source>Perks on offer</source>
        <extracomment>Bonuses for the whole army, offered after the level&apos;s first win.</extracomment>
        <translation>Sunulan lütuflar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>A check box: the generator and the tuner leave this level alone.</extracomment>
        <translation>Kilitli</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <extracomment>A checksum that tells whether a generated level has been edited.</extracomment>
        <translation>Parmak izi</translation>
    </message>
    <message>
        <source>Rise in that price each chapter</source>
        <extracomment>“That price” is the price of a loot box.</extracomment>
        <translation>Bu fiyatın bölüm başına artışı</translation>
    </message>
    <message>
        <source>Most boxes to a lucky one</source>
        <extracomment>At least one loot box in this many holds an item of the best rarity.</extracomment>
        <translation>Talihli sandığa en çok kaç sandık</translation>
    </message>
    <message>
        <source>Highest tier of an item</source>
        <extracomment>A tier is an item&apos;s grade, which merging two items raises.</extracomment>
        <translation>Bir eşyanın en yüksek kademesi</translation>
    </message>
    <message>
        <source>What a tier adds</source>
        <translation>Bir kademenin kattığı</translation>
    </message>
    <message>
        <source>Ranks to each ability</source>
        <extracomment>How many ranks a pawn gains for each new ability.</extracomment>
        <translation>Yetenek başına rütbe</translation>
    </message>
    <message>
        <source>Share of a recruit’s ranks to pay</source>
        <extracomment>The part of the price of a recruit&apos;s promotions that the player pays.</extracomment>
        <translation>Yeni askerin rütbelerinden ödenen pay</translation>
    </message>
    <message>
        <source>Share of gold for a star</source>
        <translation>Yıldız başına altın payı</translation>
    </message>
    <message>
        <source>Growth of endless levels</source>
        <extracomment>How much harder each level after the campaign&apos;s end is than the one before.</extracomment>
        <translation>Sonsuz seviyelerin büyümesi</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number that the generator&apos;s random choices start from.</extracomment>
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
        <extracomment>How many levels there are from one boss to the next.</extracomment>
        <translation>Kaç seviyede bir elebaşı</translation>
    </message>
    <message>
        <source>Base gold</source>
        <extracomment>The first level&apos;s reward.</extracomment>
        <translation>Taban altın</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A check box that allows formations in straight lines.</extracomment>
        <translation>Saflar</translation>
    </message>
    <message>
        <source>Wedges</source>
        <extracomment>A check box that allows wedge-shaped formations.</extracomment>
        <translation>Kamalar</translation>
    </message>
    <message>
        <source>Flanks</source>
        <extracomment>A check box that allows formations on the two wings.</extracomment>
        <translation>Kanatlar</translation>
    </message>
    <message>
        <source>Screened archers</source>
        <extracomment>A check box that allows formations with archers behind a screen of melee units.</extracomment>
        <translation>Perdelenmiş okçular</translation>
    </message>
    <message>
        <source>Win rate wanted</source>
        <translation>İstenen kazanma oranı</translation>
    </message>
    <message>
        <source>Generator and tuner</source>
        <extracomment>The tools that make levels and adjust their difficulty.</extracomment>
        <translation>Üretici ve ayarlayıcı</translation>
    </message>
    <message>
        <source>Third star’s limit</source>
        <extracomment>The number of seconds or of pawns in the third star&apos;s condition.</extracomment>
        <translation>Üçüncü yıldızın sınırı</translation>
    </message>
    <message>
        <source>Gold growth a level</source>
        <extracomment>How much the reward grows per level.</extracomment>
        <translation>Seviye başına altın artışı</translation>
    </message>
    <message>
        <source>Enemies of average power</source>
        <extracomment>A level&apos;s size, counted in enemies of average power.</extracomment>
        <translation>Ortalama güçte düşman sayısı</translation>
    </message>
    <message>
        <source>Factor for boss levels</source>
        <extracomment>Multiplies the wanted win rate in levels with a boss.</extracomment>
        <translation>Elebaşı seviyelerinde çarpan</translation>
    </message>
    <message>
        <source>Place in the campaign</source>
        <translation>Seferdeki sırası</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Eğri</translation>
    </message>
    <message>
        <source>Order’s range</source>
        <extracomment>In tactics: how many cells away an order can be aimed.</extracomment>
        <translation>Emrin menzili</translation>
    </message>
    <message>
        <source>Order’s cost</source>
        <extracomment>In tactics: the action points that an order takes.</extracomment>
        <translation>Emrin bedeli</translation>
    </message>
    <message>
        <source>Order’s choices</source>
        <extracomment>In tactics: the orders that this one lets the player choose among.</extracomment>
        <translation>Emrin seçenekleri</translation>
    </message>
    <message>
        <source>Gait</source>
        <extracomment>In tactics: how a unit gets about, such as on foot or on the wing.</extracomment>
        <translation>Gidiş biçimi</translation>
    </message>
    <message>
        <source>Action points</source>
        <translation>Eylem puanı</translation>
    </message>
    <message>
        <source>Movement points</source>
        <translation>Hareket puanı</translation>
    </message>
    <message>
        <source>Range in cells</source>
        <translation>Menzil (hücre)</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>A noun: a unit&apos;s strength in tactics.</extracomment>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Savunma</translation>
    </message>
    <message>
        <source>Initiative</source>
        <extracomment>In tactics: a unit with more of it takes its turn earlier.</extracomment>
        <translation>Öncelik</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <extracomment>The behaviour tree by which the computer commands a unit.</extracomment>
        <translation>Davranış</translation>
    </message>
    <message>
        <source>Tactics</source>
        <extracomment>The turn-based mode on a map.</extracomment>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Seconds in an attack</source>
        <extracomment>An attack in tactics does the damage of this many seconds of battle.</extracomment>
        <translation>Bir saldırıdaki saniye</translation>
    </message>
    <message>
        <source>Defence for full armour</source>
        <translation>Tam zırhın savunması</translation>
    </message>
    <message>
        <source>Movement for speed</source>
        <extracomment>Movement points in tactics for each unit of speed in battle.</extracomment>
        <translation>Hız başına hareket</translation>
    </message>
    <message>
        <source>Movement cost</source>
        <translation>Hareket bedeli</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <extracomment>A check box: no unit may enter this terrain.</extracomment>
        <translation>Engel</translation>
    </message>
    <message>
        <source>Cost for riders</source>
        <translation>Atlılara bedeli</translation>
    </message>
    <message>
        <source>Cost for fliers</source>
        <translation>Uçanlara bedeli</translation>
    </message>
    <message>
        <source>Cost for swimmers</source>
        <translation>Yüzenlere bedeli</translation>
    </message>
    <message>
        <source>In skirmishes</source>
        <extracomment>A check box: the maps of skirmishes are strewn with this terrain.</extracomment>
        <translation>Çatışmalarda</translation>
    </message>
    <message>
        <source>Depth</source>
        <extracomment>How many parents a node of a behaviour tree has.</extracomment>
        <translation>Derinlik</translation>
    </message>
    <message>
        <source>Node</source>
        <extracomment>A step of a behaviour tree.</extracomment>
        <translation>Düğüm</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>İşlev</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>A noun: a designer&apos;s remark.</extracomment>
        <translation>Not</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Verilen hasar</translation>
    </message>
    <message>
        <source>Damage received</source>
        <translation>Alınan hasar</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Uzaklık</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Hedef mevzi</translation>
    </message>
    <message>
        <source>Advance</source>
        <extracomment>A noun: how much a unit wants to get nearer to the enemy.</extracomment>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Şans</translation>
    </message>
    <message>
        <source>Missing health</source>
        <translation>Eksik can</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Düğümler</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Simge</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Arazi</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Oynayan</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>İttifak</translation>
    </message>
    <message>
        <source>Order of units</source>
        <extracomment>Which of its units the computer commands first.</extracomment>
        <translation>Birimlerin sırası</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Sahibi</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Önder</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <extracomment>A check box: the game coaches the player on this map.</extracomment>
        <translation>Talim</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Izgara</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Oynama sırası</translation>
    </message>
    <message>
        <source>Last side standing wins</source>
        <translation>Ayakta kalan kazanır</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>En çok devre</translation>
    </message>
    <message>
        <source>Team that wins by lasting</source>
        <extracomment>The team that wins if the match reaches its last round.</extracomment>
        <translation>Dayanarak kazanan ittifak</translation>
    </message>
    <message>
        <source>Rounds to hold a place</source>
        <translation>Mevzi tutma süresi (devre)</translation>
    </message>
    <message>
        <source>Score to win</source>
        <translation>Kazandıran puan</translation>
    </message>
    <message>
        <source>Score for a kill</source>
        <translation>Öldürme puanı</translation>
    </message>
    <message>
        <source>Score for a place</source>
        <extracomment>The score for each round in which a place is held.</extracomment>
        <translation>Mevzi puanı</translation>
    </message>
    <message>
        <source>Legend</source>
        <extracomment>Which symbol stands for which terrain.</extracomment>
        <translation>Lejant</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satırlar</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Birimler</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>The cells that are worth holding.</extracomment>
        <translation>Mevziler</translation>
    </message>
    <message>
        <source>Watches</source>
        <extracomment>A verb: labels whose turns, units or spells set a card&apos;s effect off.</extracomment>
        <translation>İzlediği</translation>
    </message>
    <message>
        <source>Watched tribe</source>
        <translation>İzlediği soy</translation>
    </message>
    <message>
        <source>Keyword</source>
        <extracomment>A word on a card that stands for a rule, such as Guard.</extracomment>
        <translation>Anahtar sözcük</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>Champions too</source>
        <translation>Kahramanlar da</translation>
    </message>
    <message>
        <source>Only of tribe</source>
        <translation>Yalnızca şu soy</translation>
    </message>
    <message>
        <source>Only of type</source>
        <translation>Yalnızca şu tür</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a card&apos;s effect is repeated.</extracomment>
        <translation>Kaç kez</translation>
    </message>
    <message>
        <source>This turn only</source>
        <translation>Yalnızca bu tur</translation>
    </message>
    <message>
        <source>Type</source>
        <extracomment>A card&apos;s: a unit, a spell, a weapon and so on.</extracomment>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>The hero whom a player of the card duel plays as.</extracomment>
        <translation>Kahraman</translation>
    </message>
    <message>
        <source>Mana cost</source>
        <translation>Mana bedeli</translation>
    </message>
    <message>
        <source>Collectible</source>
        <extracomment>A check box: decks may hold this card.</extracomment>
        <translation>Desteye girer</translation>
    </message>
    <message>
        <source>Tribe</source>
        <extracomment>A kind of creature or soldier, which cards can refer to.</extracomment>
        <translation>Soy</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Anahtar sözcükler</translation>
    </message>
    <message>
        <source>Spell power</source>
        <translation>Büyü gücü</translation>
    </message>
    <message>
        <source>Mana locked</source>
        <translation>Kilitlenen mana</translation>
    </message>
    <message>
        <source>Quest’s goal</source>
        <translation>Görevin hedefi</translation>
    </message>
    <message>
        <source>Choose one of</source>
        <translation>Seçenekler</translation>
    </message>
    <message>
        <source>Item in the picture</source>
        <translation>Resimdeki eşya</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>What a champion can do once a turn.</extracomment>
        <translation>Hüner</translation>
    </message>
    <message>
        <source>Card for going second</source>
        <translation>İkinci başlayanın kartı</translation>
    </message>
    <message>
        <source>Copies</source>
        <extracomment>How many of one card a deck holds.</extracomment>
        <translation>Adet</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>Cards in a deck</source>
        <translation>Destedeki kart</translation>
    </message>
    <message>
        <source>Most copies of a card</source>
        <translation>Bir karttan en çok</translation>
    </message>
    <message>
        <source>Most copies of a legendary</source>
        <translation>Bir efsaneviden en çok</translation>
    </message>
    <message>
        <source>First player’s cards</source>
        <translation>İlk oyuncunun kartı</translation>
    </message>
    <message>
        <source>Second player’s cards</source>
        <translation>İkinci oyuncunun kartı</translation>
    </message>
    <message>
        <source>Most cards in hand</source>
        <translation>Elde en çok kart</translation>
    </message>
    <message>
        <source>Most units a side</source>
        <translation>Bir tarafta en çok birim</translation>
    </message>
    <message>
        <source>Most mana</source>
        <translation>En çok mana</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Tur sınırı</translation>
    </message>
    <message>
        <source>Card duel</source>
        <translation>Kart düellosu</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Sefer profiles (*.seferprofile)</source>
        <extracomment>A file filter; keep the part in brackets as it is.</extracomment>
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
        <extracomment>A file filter; keep the part in brackets as it is.</extracomment>
        <translation>Sefer paketleri (*.seferpack)</translation>
    </message>
    <message>
        <source>Choose a replay</source>
        <translation>Bir tekrar seç</translation>
    </message>
    <message>
        <source>Sefer replays (*.seferreplay)</source>
        <extracomment>A file filter; keep the part in brackets as it is.</extracomment>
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
        <extracomment>%1 is a level&apos;s number, %L2 a factor such as 4.5.</extracomment>
        <translation>%1. seviyede elebaşı yok, ama düşman gücü komşu seviyelerin %L2 katı.</translation>
    </message>
    <message>
        <source>Levels %1 to %2 are always won at the first try, with hardly a wound.</source>
        <extracomment>%1 and %2 are the numbers of the first and the last of these levels.</extracomment>
        <translation>%1–%2. seviyeler hep ilk denemede, neredeyse yara almadan kazanılıyor.</translation>
    </message>
    <message>
        <source>“%1” makes no pawn stronger.</source>
        <extracomment>%1 is an item&apos;s id.</extracomment>
        <translation>“%1” hiçbir askeri güçlendirmiyor.</translation>
    </message>
    <message>
        <source>From level %1 on, gold piles up unspent: %L2 by level %3.</source>
        <extracomment>%1 and %3 are levels&apos; numbers, and %L2 is an amount of gold.</extracomment>
        <translation>%1. seviyeden başlayarak altın harcanmadan birikiyor: %3. seviyede %L2.</translation>
    </message>
    <message>
        <source>“%1” is in no chapter’s best army, where there is a choice.</source>
        <extracomment>%1 is a unit&apos;s id.</extracomment>
        <translation>“%1”, seçenek bulunan hiçbir bölümün en iyi ordusunda yok.</translation>
    </message>
    <message>
        <source>“%1” takes every place of its kind in every chapter’s best army.</source>
        <extracomment>%1 is a unit&apos;s id; its kind is melee or ranged.</extracomment>
        <translation>“%1”, her bölümün en iyi ordusunda kendi sınıfının bütün yerlerini alıyor.</translation>
    </message>
    <message>
        <source>“%1” adds %2 to a pawn’s power, where the usual item of its rarity adds %3.</source>
        <extracomment>%1 is an item&apos;s id; %2 and %3 are percentages with their signs.</extracomment>
        <translation>“%1” bir askerin gücünü %2 artırıyor; aynı nadirlikteki olağan bir eşya ise %3.</translation>
    </message>
    <message numerus="yes">
        <source>Level %1 stops %L2 of the %Ln run(s) that got there.</source>
        <extracomment>%1 is a level&apos;s number; of %Ln simulated plays of the campaign, %L2 get no further.</extracomment>
        <translation>
            <numerusform>%1. seviye, kendisine ulaşan %Ln oyundan %L2 tanesini durduruyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level %1 is won at the first try in %L2 of %Ln run(s), and the most tries are %L3.</source>
        <extracomment>%1 is a level&apos;s number, %L2 and %Ln count simulated plays of the campaign, and %L3 counts tries.</extracomment>
        <translation>
            <numerusform>%1. seviye %Ln oyunun %L2 tanesinde ilk denemede kazanılıyor; en çok %L3 deneme gerekiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At level %1, time runs out in %L2 of %Ln battle(s).</source>
        <extracomment>%1 is a level&apos;s number; %L2 and %Ln count battles.</extracomment>
        <translation>
            <numerusform>%1. seviyede %Ln savaşın %L2 tanesinde süre doluyor.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Resume</source>
        <extracomment>Verb, on a button: go on with a saved match.</extracomment>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Yeni maç</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>Noun, on a button: how the game is played.</extracomment>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Last match</source>
        <extracomment>Button: watch the match that ended last; about 10 letters fit.</extracomment>
        <translation>Son maç</translation>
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
        <extracomment>%1 is a number; put the percent sign where your language has it.</extracomment>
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
        <extracomment>%L1 to %L4 are counts of levels.</extracomment>
        <translation>Seviyeler: %L1 eklendi, %L2 yeniden üretildi, %L3 silindi; kilitli ya da elle düzenlenmiş %L4 tanesine dokunulmadı.</translation>
    </message>
    <message numerus="yes">
        <source>The campaign then has %n level(s).</source>
        <extracomment>“Then” is once the generator&apos;s changes are applied.</extracomment>
        <translation>
            <numerusform>Böylece seferde %n seviye olur.</numerusform>
        </translation>
    </message>
    <message>
        <source>No level has these units of the plan: %1. Ask for more levels or fewer to each boss, or use “Hand to the generator” on the levels that are left alone.</source>
        <extracomment>%1 is a list of units&apos; ids. “Hand to the generator” is an entry of the editor&apos;s Edit menu.</extracomment>
        <translation>Plandaki şu birimler hiçbir seviyede yok: %1. Seviye sayısını artırın, elebaşı aralığını kısaltın ya da dokunulmayan seviyelerde “Üreticiye bırak” komutunu kullanın.</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>Stop panning</source>
        <extracomment>A key&apos;s hint: stop moving the view with the direction keys.</extracomment>
        <translation>Kaydırmayı bırak</translation>
    </message>
</context>
<context>
    <name>HallScreen</name>
    <message>
        <source>Your deck</source>
        <translation>Senin desten</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Yeni deste</translation>
    </message>
    <message>
        <source>Change this deck</source>
        <translation>Desteyi değiştir</translation>
    </message>
    <message>
        <source>Change a copy</source>
        <translation>Kopyasını değiştir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Settle my opening hand for me</source>
        <translation>Açılış elim kendiliğinden seçilsin</translation>
    </message>
    <message>
        <source>Your opponent’s deck</source>
        <translation>Rakibinin destesi</translation>
    </message>
    <message>
        <source>A friend</source>
        <extracomment>The first is another person at the same screen, and the rest are the computer, from its weakest.</extracomment>
        <translation>Bir arkadaş</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Çırak</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Üstat</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Tur süresi</translation>
    </message>
    <message>
        <source>Champion against champion</source>
        <extracomment>Over the words &quot;Card duel&quot;.</extracomment>
        <translation>Kahramana karşı kahraman</translation>
    </message>
    <message>
        <source>Whose deck is it?</source>
        <translation>Kimin destesi olacak?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>“%1” will be gone for good.</source>
        <extracomment>%1 is a deck&apos;s name.</extracomment>
        <translation>“%1” bir daha geri gelmez.</translation>
    </message>
    <message>
        <source>Delete this deck?</source>
        <translation>Bu deste silinsin mi?</translation>
    </message>
</context>
<context>
    <name>HandLayer</name>
    <message>
        <source>Put down</source>
        <extracomment>A key&apos;s hint: drop the carried item or pawn here.</extracomment>
        <translation>Bırak</translation>
    </message>
    <message>
        <source>Put back</source>
        <extracomment>A key&apos;s hint: return the carried item or pawn to where it was.</extracomment>
        <translation>Geri koy</translation>
    </message>
</context>
<context>
    <name>HandOverCurtain</name>
    <message>
        <source>Take the screen, and let the other player look away.</source>
        <translation>Ekranın başına geç; öteki oyuncu bakmasın.</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Kartlarımı göster</translation>
    </message>
</context>
<context>
    <name>HirePanel</name>
    <message>
        <source>Hire a pawn</source>
        <extracomment>Heading; a pawn is one of the player&apos;s soldiers.</extracomment>
        <translation>Asker al</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>The moves are written down here.</source>
        <translation>Hamleler buraya yazılır.</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>The list of a match&apos;s moves, for screen readers.</extracomment>
        <translation>Hamleler</translation>
    </message>
</context>
<context>
    <name>HomeBar</name>
    <message>
        <source>Last match</source>
        <extracomment>Button: watch the match that ended last; about 10 letters fit.</extracomment>
        <translation>Son maç</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>Verb, on a button: go on with a saved match.</extracomment>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Başla</translation>
    </message>
</context>
<context>
    <name>ItemSlot</name>
    <message>
        <source>Empty slot</source>
        <extracomment>A place for a piece of gear, for screen readers.</extracomment>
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
        <extracomment>The on-screen keyboard&apos;s Shift key, for screen readers.</extracomment>
        <translation>Büyük harf</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The on-screen keyboard&apos;s space bar.</extracomment>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>The on-screen keyboard&apos;s Backspace key, for screen readers.</extracomment>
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
        <extracomment>Heading: saved arrangements of the pawns on the field.</extracomment>
        <translation>Dizilişler</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>Verb, on a very small button: store the present line-up.</extracomment>
        <translation>Kaydet</translation>
    </message>
</context>
<context>
    <name>LiveBoard</name>
    <message>
        <source>attacker</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>kuşatan</translation>
    </message>
    <message>
        <source>defender</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>savunan</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>şah</translation>
    </message>
    <message>
        <source>ivory knight</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>fildişi at</translation>
    </message>
    <message>
        <source>crimson knight</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>kızıl at</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>A square that no piece may enter again, for screen readers.</extracomment>
        <translation>kullanılmış</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Rooms</source>
        <translation>Odalar</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>Verb, on a small button: join a room without a seat.</extracomment>
        <translation>İzle</translation>
    </message>
    <message>
        <source>No public room is open. Open one, or try a quick match.</source>
        <translation>Herkese açık oda yok. Bir oda aç ya da hızlı maçı dene.</translation>
    </message>
    <message>
        <source>A private room’s code, or an invitation</source>
        <translation>Özel bir odanın kodu ya da bir davet</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>Verb, on a button: enter a room.</extracomment>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>A new match</source>
        <translation>Yeni maç</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Tur süresi</translation>
    </message>
    <message>
        <source>Private: only by its invitation</source>
        <translation>Özel: yalnızca davetle</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Hızlı maç</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>Oda aç</translation>
    </message>
</context>
<context>
    <name>LootPanel</name>
    <message>
        <source>Loot box</source>
        <extracomment>Heading of a narrow panel: a chest of random gear, bought with gold.</extracomment>
        <translation>Ganimet sandığı</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>Verb, on a small button before the box&apos;s price.</extracomment>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Keep one</source>
        <extracomment>Small button: choose one of the opened box&apos;s items.</extracomment>
        <translation>Birini al</translation>
    </message>
</context>
<context>
    <name>LootReveal</name>
    <message>
        <source>Keep one</source>
        <extracomment>Heading: choose one of the loot box&apos;s items.</extracomment>
        <translation>Birini al</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>Button: put the choice off.</extracomment>
        <translation>Sonra</translation>
    </message>
</context>
<context>
    <name>ManaTray</name>
    <message numerus="yes">
        <source>%n locked next</source>
        <extracomment>Under the mana: so much of it is locked in the next turn. About 14 letters fit.</extracomment>
        <translation>
            <numerusform>%n kilitlenecek</numerusform>
        </translation>
    </message>
    <message>
        <source>%4: %1 of %2 mana; cards in the deck: %3</source>
        <extracomment>For screen readers. %4 is a side&apos;s name, %1 and %2 are amounts of mana, and %3 a number of cards.</extracomment>
        <translation>%4: %1 / %2 mana; destedeki kart: %3</translation>
    </message>
</context>
<context>
    <name>MapDialog</name>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satırlar</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>Yeni harita</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Hücreler</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Biçim</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Dikdörtgen</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Baklava</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Üçgen</translation>
    </message>
    <message>
        <source>Human players</source>
        <translation>İnsan oyuncular</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Bilgisayar oyuncular</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Haritayı boyutlandır</translation>
    </message>
    <message>
        <source>The map grows or is cut at its right and at its foot.</source>
        <translation>Harita sağından ve altından büyür ya da kesilir.</translation>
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
</context>
<context>
    <name>MapView</name>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
</context>
<context>
    <name>MatchSheet</name>
    <message>
        <source>Begin</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>A friend</source>
        <extracomment>As the opponent: another person at the same screen.</extracomment>
        <translation>Bir arkadaş</translation>
    </message>
    <message>
        <source>The two of you take turns at this screen.</source>
        <translation>İkiniz bu ekranda sırayla oynarsınız.</translation>
    </message>
    <message>
        <source>Knows the rules, and little else. A good first opponent.</source>
        <translation>Kuralları bilir, o kadar. İlk rakip için biçilmiş kaftan.</translation>
    </message>
    <message>
        <source>Sees your next move, and sometimes nods off.</source>
        <translation>Bir sonraki hamleni görür ama arada bir uyuklar.</translation>
    </message>
    <message>
        <source>Looks a few moves ahead, and makes no slips.</source>
        <translation>Birkaç hamle ilerisini görür, dalgınlık etmez.</translation>
    </message>
    <message>
        <source>Looks far ahead. Few have beaten him.</source>
        <translation>Çok ileriyi görür. Onu yenen azdır.</translation>
    </message>
    <message>
        <source>You play</source>
        <extracomment>Before the choice of a side.</extracomment>
        <translation>Senin tarafın</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Hamle süresi</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Noun, before the choice of its size.</extracomment>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Classic start: the knights begin in the middle</source>
        <translation>Klasik başlangıç: atlar ortadan başlar</translation>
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
        <extracomment>%1 is the reason why saving failed.</extracomment>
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
        <extracomment>Button: do not leave the game.</extracomment>
        <translation>Kal</translation>
    </message>
    <message>
        <source>Leave without saving?</source>
        <translation>Kaydetmeden çıkılsın mı?</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Undo</source>
        <extracomment>Verb, under a small button: take the last move back.</extracomment>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>Verb, under a small button: make the move that was taken back.</extracomment>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>Noun, under a small button: show a good move.</extracomment>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Resign</source>
        <extracomment>Verb, under a small button: give the match up.</extracomment>
        <translation>Pes et</translation>
    </message>
</context>
<context>
    <name>MulliganPanel</name>
    <message>
        <source>You go first</source>
        <translation>İlk sen başlıyorsun</translation>
    </message>
    <message>
        <source>You go second</source>
        <translation>İkinci başlıyorsun</translation>
    </message>
    <message>
        <source>Mark the cards that you want to swap for others from your deck.</source>
        <translation>Destendeki başka kartlarla değiştirmek istediklerini işaretle.</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>On a card that is marked to go back to the deck.</extracomment>
        <translation>Değiştir</translation>
    </message>
    <message numerus="yes">
        <source>Swap %n card(s)</source>
        <translation>
            <numerusform>%n kartı değiştir</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep this hand</source>
        <translation>Bu eli tut</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name</source>
        <extracomment>Noun: the field for a pawn&apos;s or a company&apos;s name.</extracomment>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Spell</source>
        <extracomment>Verb, in a gamepad button&apos;s hint: type with the on-screen keyboard.</extracomment>
        <translation>Yaz</translation>
    </message>
    <message>
        <source>Spell it on the screen</source>
        <extracomment>Opens the on-screen keyboard, to type a name.</extracomment>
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
        <extracomment>The company is the player&apos;s band of soldiers, and a profile is a saved game.</extracomment>
        <translation>Bölüğüne bir ad ver. Var olan profillerinin yanında kendi profili olacak.</translation>
    </message>
</context>
<context>
    <name>OnlineScreen</name>
    <message>
        <source>Stop hosting</source>
        <translation>Sunucuyu kapat</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Bağlantıyı kes</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Odadan çık</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Masaya dön</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Hazır değil</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Hazır</translation>
    </message>
    <message>
        <source>With friends far away</source>
        <extracomment>Over the word &quot;Online&quot;.</extracomment>
        <translation>Uzaktaki dostlarla</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Çevrimiçi</translation>
    </message>
    <message>
        <source>Your guests lose their connection. Unfinished matches are kept, and go on when you host again.</source>
        <translation>Konuklarının bağlantısı kesilir. Bitmemiş maçlar saklanır; yeniden oyun kurduğunda sürer.</translation>
    </message>
    <message>
        <source>Stop hosting?</source>
        <translation>Sunucu kapatılsın mı?</translation>
    </message>
    <message>
        <source>Resign</source>
        <extracomment>Verb, on a button: give the match up.</extracomment>
        <translation>Pes et</translation>
    </message>
    <message>
        <source>Leaving the room gives up your match. To keep your seat, go back to the title instead; the clock runs on.</source>
        <translation>Odadan çıkarsan pes etmiş olursun. Yerini korumak için giriş ekranına dön; süre işlemeyi sürdürür.</translation>
    </message>
    <message>
        <source>Resign this match?</source>
        <translation>Bu maçta pes ediyor musun?</translation>
    </message>
    <message>
        <source>Last match</source>
        <extracomment>Button: watch the match that ended last; about 10 letters fit.</extracomment>
        <translation>Son maç</translation>
    </message>
</context>
<context>
    <name>OnlineText</name>
    <message>
        <source>There is no connection just now.</source>
        <translation>Şu an bağlantı yok.</translation>
    </message>
    <message>
        <source>The server has sent what Sefer cannot read.</source>
        <translation>Sunucu, Sefer’in okuyamadığı bir şey gönderdi.</translation>
    </message>
    <message>
        <source>It speaks version %1, and this Sefer version %2.</source>
        <extracomment>Both are numbers.</extracomment>
        <translation>Sunucunun sürümü %1, bu Sefer’inki %2.</translation>
    </message>
    <message>
        <source>It has “%1”, and you have “%2”.</source>
        <extracomment>Each is a pack&apos;s title, with a mark of its rules.</extracomment>
        <translation>Sunucuda “%1” var, sende “%2”.</translation>
    </message>
    <message>
        <source>The server has not understood a message.</source>
        <translation>Sunucu bir iletiyi anlamadı.</translation>
    </message>
    <message>
        <source>The server speaks another version of the protocol.</source>
        <translation>Sunucu, protokolün başka bir sürümünü kullanıyor.</translation>
    </message>
    <message>
        <source>The server plays with another pack.</source>
        <translation>Sunucu başka bir paketle oynuyor.</translation>
    </message>
    <message>
        <source>Choose a name first.</source>
        <translation>Önce bir ad seç.</translation>
    </message>
    <message>
        <source>You have connected from another window.</source>
        <translation>Başka bir pencereden bağlandın.</translation>
    </message>
    <message>
        <source>That was too much at once for the server.</source>
        <translation>Bu kadarı sunucuya bir anda fazla geldi.</translation>
    </message>
    <message>
        <source>The server has too many connections.</source>
        <translation>Sunucuda çok fazla bağlantı var.</translation>
    </message>
    <message>
        <source>The server has no space for another room.</source>
        <translation>Sunucuda başka odaya yer yok.</translation>
    </message>
    <message>
        <source>The server cannot write to its disk, so nothing can change for now.</source>
        <translation>Sunucu diskine yazamıyor; şimdilik hiçbir şey değişemez.</translation>
    </message>
    <message>
        <source>There is no such room. It may have closed.</source>
        <translation>Böyle bir oda yok. Kapanmış olabilir.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>Oda dolu.</translation>
    </message>
    <message>
        <source>Leave your room first.</source>
        <translation>Önce odandan çık.</translation>
    </message>
    <message>
        <source>You are in no room.</source>
        <translation>Bir odada değilsin.</translation>
    </message>
    <message>
        <source>Only the room’s owner can do that.</source>
        <translation>Bunu yalnızca odanın sahibi yapabilir.</translation>
    </message>
    <message>
        <source>Take a seat first.</source>
        <translation>Önce bir yere otur.</translation>
    </message>
    <message>
        <source>That seat is not free.</source>
        <translation>O yer boş değil.</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>Bir maç sürüyor.</translation>
    </message>
    <message>
        <source>The match cannot be set up that way.</source>
        <translation>Maç bu biçimde kurulamaz.</translation>
    </message>
    <message>
        <source>The match had moved on before your move arrived.</source>
        <translation>Hamlen ulaşmadan maç ilerlemişti.</translation>
    </message>
    <message>
        <source>The server has refused the move.</source>
        <translation>Sunucu hamleyi reddetti.</translation>
    </message>
    <message>
        <source>That is neither an invitation nor a server’s address, such as wss://example.org.</source>
        <translation>Bu ne bir davet ne de wss://example.org gibi bir sunucu adresi.</translation>
    </message>
    <message>
        <source>The server’s match does not follow the rules.</source>
        <translation>Sunucudaki maç kurallara uymuyor.</translation>
    </message>
    <message>
        <source>Your last move is on its way.</source>
        <translation>Son hamlen yolda.</translation>
    </message>
    <message>
        <source>A newer Sefer has written it.</source>
        <translation>Onu daha yeni bir Sefer yazmış.</translation>
    </message>
    <message>
        <source>The server’s certificate cannot be trusted: %1</source>
        <extracomment>%1 says what is wrong with it.</extracomment>
        <translation>Sunucunun sertifikasına güvenilemiyor: %1</translation>
    </message>
    <message>
        <source>The other end does not answer.</source>
        <translation>Karşı taraf yanıt vermiyor.</translation>
    </message>
    <message>
        <source>It holds no certificate in PEM.</source>
        <translation>İçinde PEM biçiminde sertifika yok.</translation>
    </message>
    <message>
        <source>It holds no key in PEM of the certificate’s kind, or has a password.</source>
        <translation>İçinde sertifikanın türünde bir PEM anahtarı yok ya da anahtar parolalı.</translation>
    </message>
</context>
<context>
    <name>PaceButtons</name>
    <message>
        <source>Resume</source>
        <extracomment>Verb, under a small button: go on with the paused battle.</extracomment>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Verb, under a small button.</extracomment>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Verb, under a small button: jump to the battle&apos;s end.</extracomment>
        <translation>Atla</translation>
    </message>
</context>
<context>
    <name>PackChanges</name>
    <message>
        <source>Renamed: %1.</source>
        <extracomment>%1 is a list of changed ids, each as “old → new”.</extracomment>
        <translation>Adı değişenler: %1.</translation>
    </message>
    <message>
        <source>Items that the campaign no longer has are kept until they return: %1.</source>
        <extracomment>%1 is a list of items&apos; ids.</extracomment>
        <translation>Seferde artık bulunmayan eşyalar geri gelene dek saklanıyor: %1.</translation>
    </message>
    <message>
        <source>Items back in the stash: %1.</source>
        <extracomment>%1 is a list of items&apos; ids.</extracomment>
        <translation>Ambara geri dönen eşyalar: %1.</translation>
    </message>
    <message>
        <source>Items that now fit another slot went to the stash: %1.</source>
        <extracomment>%1 is a list of items&apos; ids.</extracomment>
        <translation>Artık başka bir yuvaya uyan eşyalar ambara kondu: %1.</translation>
    </message>
    <message>
        <source>Pawns whose type the campaign no longer has are kept until it returns: %1.</source>
        <extracomment>%1 is a list of pawns&apos; names.</extracomment>
        <translation>Türü seferde artık bulunmayan askerler, tür geri gelene dek saklanıyor: %1.</translation>
    </message>
    <message>
        <source>Pawns back in the company: %1.</source>
        <extracomment>%1 is a list of pawns&apos; names; the company is the player&apos;s army.</extracomment>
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
        <extracomment>%1 is a list of levels&apos; ids.</extracomment>
        <translation>Seferden çıkarılan seviyeler: %1.</translation>
    </message>
    <message>
        <source>Levels that are now open to you: %1.</source>
        <extracomment>%1 is a list of levels&apos; ids.</extracomment>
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
        <extracomment>%1 is a list of pawns&apos; names.</extracomment>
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
        <extracomment>%1 and %2 are numbers, and %3 is Qt&apos;s description of the fault.</extracomment>
        <translation>UTF-8 ile yazılmış geçerli bir JSON değil; satır %1, sütun %2: %3.</translation>
    </message>
    <message>
        <source>Must be an object, in { }.</source>
        <translation>{ } içinde bir nesne olmalı.</translation>
    </message>
    <message>
        <source>There is no such file, so %1 is not a pack.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Böyle bir dosya yok; bu yüzden %1 bir paket değil.</translation>
    </message>
    <message>
        <source>The pack was made by a newer Sefer, in format %1; this one reads up to format %2.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>Paket daha yeni bir Sefer ile, %1 numaralı biçimde yapılmış; bu sürüm en çok %2 numaralı biçimi okur.</translation>
    </message>
    <message>
        <source>It is not an empty folder, and a new pack replaces nothing.</source>
        <translation>Boş bir klasör değil; yeni paket hiçbir şeyin üzerine yazmaz.</translation>
    </message>
    <message>
        <source>Must be true or false, without quotes.</source>
        <extracomment>“true” and “false” are typed as they are, so do not translate them.</extracomment>
        <translation>Tırnaksız true ya da false olmalı.</translation>
    </message>
    <message>
        <source>Must be a whole number, without quotes.</source>
        <translation>Tırnaksız bir tam sayı olmalı.</translation>
    </message>
    <message>
        <source>Must be a number, such as 1.5, without quotes.</source>
        <extracomment>Keep the point in 1.5, since files spell numbers so in every language.</extracomment>
        <translation>1.5 gibi, tırnaksız bir sayı olmalı.</translation>
    </message>
    <message>
        <source>Must be one of: %1.</source>
        <extracomment>%1 is a list of the allowed words, as files spell them.</extracomment>
        <translation>Şunlardan biri olmalı: %1.</translation>
    </message>
    <message>
        <source>Must be text, in quotes.</source>
        <translation>Tırnak içinde bir metin olmalı.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <extracomment>%1 is the number in the file, %2 the least allowed and %3 the greatest.</extracomment>
        <translation>%1 aralık dışında: %2 ile %3 arasında olmalı.</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>Bir değer gerekli.</translation>
    </message>
    <message>
        <source>“%1” must be made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <extracomment>%1 is an id or a picture&apos;s name.</extracomment>
        <translation>“%1” yalnız a–z, 0–9, - ve _ içermeli, en çok 64 karakter olmalı.</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as #FFD84E.</source>
        <extracomment>%1 is the text in the file.</extracomment>
        <translation>“%1”, #FFD84E gibi bir renk değil.</translation>
    </message>
    <message>
        <source>Unknown field. The fields are: %1.</source>
        <extracomment>%1 is a list of fields, as files spell them.</extracomment>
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
        <source>Each key must stand after the one before it.</source>
        <extracomment>A key is a point on a curve.</extracomment>
        <translation>Her anahtar bir öncekinden sonra gelmeli.</translation>
    </message>
    <message>
        <source>Not valid XML, at line %1: %2</source>
        <extracomment>%1 is a line&apos;s number, and %2 the parser&apos;s reason.</extracomment>
        <translation>Geçerli bir XML değil; satır %1: %2</translation>
    </message>
    <message>
        <source>It is more than a pawn costs, so hiring and dismissing would make gold.</source>
        <extracomment>“It” is the refund for a dismissed pawn.</extracomment>
        <translation>Asker fiyatından yüksek; asker alıp terhis etmek altın üretirdi.</translation>
    </message>
    <message>
        <source>There is no “%1” in %2.</source>
        <extracomment>%1 is a record&apos;s id, %2 a folder of the pack, such as “units”.</extracomment>
        <translation>%2 içinde “%1” yok.</translation>
    </message>
    <message>
        <source>The id “%1” is also used by %2.</source>
        <extracomment>%1 is a record&apos;s id, %2 another record&apos;s file.</extracomment>
        <translation>“%1” kimliği şurada da kullanılıyor: %2.</translation>
    </message>
    <message>
        <source>It is more than a loot box costs, so buying and selling would make gold.</source>
        <extracomment>“It” is an item&apos;s selling price.</extracomment>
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
        <extracomment>Said of an enemy; %1 is another&apos;s index, and “enemies[%1]” is a place in the file, not to be translated.</extracomment>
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
        <extracomment>%1 is a unit&apos;s id.</extracomment>
        <translation>“%1” menzilli bir birim.</translation>
    </message>
    <message>
        <source>“%1” is a melee unit.</source>
        <extracomment>%1 is a unit&apos;s id.</extracomment>
        <translation>“%1” bir yakın dövüş birimi.</translation>
    </message>
    <message>
        <source>It is above the highest rank in the rules, which is %1.</source>
        <extracomment>“It” is the enemies&apos; rank, and %1 a number.</extracomment>
        <translation>Kurallardaki en yüksek rütbenin (%1) üzerinde.</translation>
    </message>
    <message>
        <source>“%1” is already listed in %2.</source>
        <extracomment>%1 is a level&apos;s id, %2 a chapter&apos;s file.</extracomment>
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
        <extracomment>%1 is a unit&apos;s id.</extracomment>
        <translation>Teçhizatsız tek bir “%1” ilk seviyeyi kazanamıyor; elinde yalnız o kalan oyuncu tıkanabilir.</translation>
    </message>
    <message>
        <source>It is not a whole PNG picture.</source>
        <translation>Tam bir PNG resmi değil.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 pixels a side.</source>
        <extracomment>%1 is a number.</extracomment>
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
        <extracomment>%1 is a line&apos;s number, %2 a key that is repeated in a JSON object.</extracomment>
        <translation>“%2” iki kez geçiyor; ikincisi %1. satırda.</translation>
    </message>
    <message>
        <source>Qt does not draw these SVG features: %1.</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>Qt şu SVG özelliklerini çizmez: %1.</translation>
    </message>
    <message>
        <source>There is no usable picture “%1” in %2, so a stand-in is drawn.</source>
        <extracomment>%1 is a picture&apos;s name, and %2 a folder.</extracomment>
        <translation>%2 içinde kullanılabilir bir “%1” resmi yok; yerine yedek bir çizim kullanılıyor.</translation>
    </message>
    <message>
        <source>It holds “%1”, which cannot be part of a pack.</source>
        <extracomment>%1 is a file.</extracomment>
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
        <extracomment>“Name” is a verb: list or choose.</extracomment>
        <translation>En az bir birimi asker türü olarak belirtin.</translation>
    </message>
    <message>
        <source>Name at least one unit as an enemy.</source>
        <extracomment>“Name” is a verb: list or choose.</extracomment>
        <translation>En az bir birimi düşman olarak belirtin.</translation>
    </message>
    <message>
        <source>Allow at least one shape of formation.</source>
        <translation>En az bir diziliş biçimine izin verin.</translation>
    </message>
    <message>
        <source>They are offered in pairs, so there must be an even number.</source>
        <extracomment>“They” are the abilities that promotions teach.</extracomment>
        <translation>İkişer ikişer sunuldukları için sayıları çift olmalı.</translation>
    </message>
    <message>
        <source>A timer needs a cooldown, which is its period.</source>
        <extracomment>A timer is an ability that goes off at regular intervals.</extracomment>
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
        <extracomment>%1 is the most units that one ability may summon in a battle.</extracomment>
        <translation>Kullanım sayısını, en çok %1 birim çağrılacak biçimde sınırlayın.</translation>
    </message>
    <message>
        <source>The translation lacks %1.</source>
        <extracomment>%1 is a placeholder, which stands for a name or a number.</extracomment>
        <translation>Çeviride %1 eksik.</translation>
    </message>
    <message>
        <source>The translation has %1, which its source has not.</source>
        <extracomment>%1 is a placeholder, which stands for a name or a number.</extracomment>
        <translation>Çeviride, kaynakta olmayan %1 var.</translation>
    </message>
    <message>
        <source>It is not a Qt Linguist file.</source>
        <translation>Bu bir Qt Linguist dosyası değil.</translation>
    </message>
    <message>
        <source>The text is over the limit of %L1 characters.</source>
        <extracomment>%1 is the greatest length allowed.</extracomment>
        <translation>Metin %L1 karakter sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The list is over the limit of %L1 entries.</source>
        <extracomment>%1 is the greatest number of entries allowed.</extracomment>
        <translation>Liste %L1 öğelik sınırı aşıyor.</translation>
    </message>
    <message>
        <source>“%1” is not an order.</source>
        <extracomment>%1 is an ability&apos;s id. An order is an ability that the player uses in tactics.</extracomment>
        <translation>“%1” bir emir değil.</translation>
    </message>
    <message>
        <source>A map has from 2 to %1 players.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Bir haritada 2 ile %1 arasında oyuncu olur.</translation>
    </message>
    <message>
        <source>Must be one ASCII letter, digit or sign that no other entry has.</source>
        <translation>Başka hiçbir girdide olmayan tek bir ASCII harfi, rakamı ya da işareti olmalı.</translation>
    </message>
    <message>
        <source>A map is at most %1 cells a side.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Bir haritanın kenarı en çok %1 hücredir.</translation>
    </message>
    <message>
        <source>“%1” is not in the legend.</source>
        <extracomment>%1 is one character.</extracomment>
        <translation>“%1” lejantta yok.</translation>
    </message>
    <message>
        <source>The map has no cell there.</source>
        <translation>Haritanın orada hücresi yok.</translation>
    </message>
    <message>
        <source>“%1” cannot stand on “%2”.</source>
        <extracomment>%1 is a unit&apos;s id, and %2 a terrain&apos;s.</extracomment>
        <translation>“%1”, “%2” üzerinde duramaz.</translation>
    </message>
    <message>
        <source>There is no player %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1. oyuncu yok.</translation>
    </message>
    <message>
        <source>Player %1 has no units.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1. oyuncunun birimi yok.</translation>
    </message>
    <message>
        <source>All the players are in one team.</source>
        <translation>Bütün oyuncular aynı ittifakta.</translation>
    </message>
    <message>
        <source>No player is in team %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1. ittifakta oyuncu yok.</translation>
    </message>
    <message>
        <source>The map has no place to hold.</source>
        <translation>Haritada tutulacak mevzi yok.</translation>
    </message>
    <message>
        <source>No unit of team %1 can reach this place.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1. ittifakın hiçbir birimi bu mevziye ulaşamıyor.</translation>
    </message>
    <message>
        <source>No unit of team %1 can get next to this one.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1. ittifakın hiçbir birimi bunun yanına gelemiyor.</translation>
    </message>
    <message>
        <source>Only the first node has depth 0, and each is at most one deeper than the one before it.</source>
        <translation>Yalnızca ilk düğümün derinliği 0’dır; her düğüm öncekinden en çok bir derinde olur.</translation>
    </message>
    <message>
        <source>This kind of node has no children.</source>
        <translation>Bu tür düğümün alt düğümü olmaz.</translation>
    </message>
    <message>
        <source>This kind of node has exactly one child.</source>
        <translation>Bu tür düğümün tam bir alt düğümü olur.</translation>
    </message>
    <message>
        <source>This kind of node needs a child.</source>
        <translation>Bu tür düğüme bir alt düğüm gerekir.</translation>
    </message>
    <message>
        <source>This is a share, so it is at most 1.</source>
        <translation>Bu bir orandır; en çok 1 olur.</translation>
    </message>
    <message>
        <source>A delay is at most %1 seconds.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Bir bekleme en çok %1 saniyedir.</translation>
    </message>
    <message>
        <source>Only an order can have this.</source>
        <translation>Bu yalnızca bir emirde olabilir.</translation>
    </message>
    <message>
        <source>An order that costs nothing needs a cooldown.</source>
        <translation>Bedelsiz bir emre bekleme süresi gerekir.</translation>
    </message>
    <message>
        <source>An order reaches at most %1 cells.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Bir emir en çok %1 hücreye erişir.</translation>
    </message>
    <message>
        <source>An order with choices has no effects of its own.</source>
        <translation>Seçenekleri olan bir emrin kendi etkisi olmaz.</translation>
    </message>
    <message>
        <source>A choice has no choices of its own.</source>
        <translation>Bir seçeneğin kendi seçenekleri olmaz.</translation>
    </message>
    <message>
        <source>There is no charging in tactics. Haste gives more movement.</source>
        <translation>Taktikte hücum yoktur. Hızlandırma daha çok hareket verir.</translation>
    </message>
    <message>
        <source>The type of “%1” must be %2.</source>
        <extracomment>%1 is a card&apos;s id, and %2 a word of the file, such as &quot;spell&quot;.</extracomment>
        <translation>“%1” kartının türü %2 olmalıdır.</translation>
    </message>
    <message>
        <source>“%1” is a skill, which no hand can hold.</source>
        <extracomment>%1 is a card&apos;s id.</extracomment>
        <translation>“%1” bir hünerdir; elde tutulamaz.</translation>
    </message>
    <message>
        <source>A choice is among 2 to %1 cards.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Bir seçimde 2 ile %1 arasında kart olur.</translation>
    </message>
    <message>
        <source>A secret or a quest cannot open a choice.</source>
        <translation>Sır ya da görev, seçim açamaz.</translation>
    </message>
    <message>
        <source>“%1” opens a choice of its own.</source>
        <extracomment>%1 is a card&apos;s id.</extracomment>
        <translation>“%1” kendi seçimini açıyor.</translation>
    </message>
    <message>
        <source>This trigger never goes off on a card of this type.</source>
        <translation>Bu tetik, bu türden bir kartta hiç işlemez.</translation>
    </message>
    <message>
        <source>All the effects of a secret or a quest wait for the same thing.</source>
        <translation>Bir sırrın ya da görevin bütün etkileri aynı şeyi bekler.</translation>
    </message>
    <message>
        <source>A secret goes off only in the opponent’s turn.</source>
        <translation>Sır yalnızca rakibin turunda işler.</translation>
    </message>
    <message>
        <source>While a trigger holds, it can only give might, change costs, or grant a keyword that is never used up.</source>
        <translation>Süren bir tetik yalnızca güç verebilir, bedel değiştirebilir ya da tükenmeyen bir anahtar sözcük kazandırabilir.</translation>
    </message>
    <message>
        <source>A wound cannot give health.</source>
        <translation>Yara can veremez.</translation>
    </message>
    <message>
        <source>Only an effect that watches the enemy’s spells can counter one.</source>
        <translation>Büyüyü yalnızca düşmanın büyülerini izleyen bir etki bozabilir.</translation>
    </message>
    <message>
        <source>A card opens one choice at most, and only as it is played.</source>
        <translation>Bir kart en çok bir seçim açar; o da yalnızca oynanırken.</translation>
    </message>
    <message>
        <source>This trigger has no target. Choose another shape.</source>
        <translation>Bu tetiğin hedefi yok. Başka bir biçim seçin.</translation>
    </message>
    <message>
        <source>This cannot be done to a champion.</source>
        <translation>Bu, bir kahramana yapılamaz.</translation>
    </message>
    <message>
        <source>This card is no unit. Choose another shape.</source>
        <translation>Bu kart birim değil. Başka bir biçim seçin.</translation>
    </message>
    <message>
        <source>It must be at least 1.</source>
        <translation>En az 1 olmalıdır.</translation>
    </message>
    <message>
        <source>Only attack can be given for one turn.</source>
        <translation>Tek turluk yalnızca saldırı verilebilir.</translation>
    </message>
    <message>
        <source>The deck has no champion.</source>
        <translation>Destenin kahramanı yok.</translation>
    </message>
    <message>
        <source>This deck cannot hold “%1”.</source>
        <extracomment>%1 is a card&apos;s id.</extracomment>
        <translation>“%1” bu desteye giremez.</translation>
    </message>
    <message>
        <source>A deck holds at most %2 of “%1”.</source>
        <extracomment>%1 is a card&apos;s id, and %2 a number.</extracomment>
        <translation>Bir destede “%1” kartından en çok %2 tane olur.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s), and needs %1.</source>
        <extracomment>%1 is how many cards it should have.</extracomment>
        <translation>
            <numerusform>Destede %n kart var; %1 olmalı.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack has at most %L1 cards.</source>
        <extracomment>%L1 is a number.</extracomment>
        <translation>Bir pakette en çok %L1 kart olur.</translation>
    </message>
    <message>
        <source>An earlier entry is on the same cell, %1.</source>
        <extracomment>%1 is a cell&apos;s name, such as c4.</extracomment>
        <translation>Önceki bir girdi de aynı hücrede: %1.</translation>
    </message>
    <message>
        <source>A leader that is nobody’s decides nothing.</source>
        <translation>Kimseye ait olmayan bir önderin sonuca etkisi yoktur.</translation>
    </message>
    <message>
        <source>All the units and places together are worth only %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Bütün birimler ve mevziler toplam ancak %1 puan eder.</translation>
    </message>
    <message>
        <source>This does nothing here.</source>
        <translation>Bunun burada bir etkisi yok.</translation>
    </message>
    <message>
        <source>A picture embedded in it cannot be used: %1</source>
        <extracomment>%1 says what is wrong with the picture.</extracomment>
        <translation>İçine gömülü bir resim kullanılamıyor: %1</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>İç içe en çok %1 düzey olabilir.</translation>
    </message>
    <message>
        <source>The file has more problems than are listed.</source>
        <translation>Dosyada listelenenlerden daha çok sorun var.</translation>
    </message>
    <message>
        <source>It declares long entities of its own.</source>
        <translation>Kendine ait uzun XML varlıkları tanımlıyor.</translation>
    </message>
    <message>
        <source>It links to a style sheet outside itself.</source>
        <translation>Kendi dışındaki bir biçem sayfasına bağlanıyor.</translation>
    </message>
</context>
<context>
    <name>Patron</name>
    <message>
        <source>Guest</source>
        <extracomment>A person, as against a computer player.</extracomment>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>The weakest computer player: the boy who serves the coffee.</extracomment>
        <translation>Çırak</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A computer player: one who comes to the coffeehouse every day.</extracomment>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>Storyteller</source>
        <extracomment>A strong computer player: the coffeehouse&apos;s teller of tales.</extracomment>
        <translation>Meddah</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The strongest computer player.</extracomment>
        <translation>Üstat</translation>
    </message>
</context>
<context>
    <name>PawnPortrait</name>
    <message>
        <source>Sits out</source>
        <extracomment>On the portrait of a pawn that takes no part in this battle; about 10 letters fit.</extracomment>
        <translation>Yedekte</translation>
    </message>
</context>
<context>
    <name>PawnSheet</name>
    <message>
        <source>Promote</source>
        <extracomment>Button, before a price: raise the pawn&apos;s rank.</extracomment>
        <translation>Terfi ettir</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>Button: send the pawn away for good.</extracomment>
        <translation>Terhis et</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>After a promotion to rank %1:</source>
        <extracomment>%1 is the rank&apos;s number; the pawn&apos;s stats follow.</extracomment>
        <translation>%1. rütbeye terfiden sonra:</translation>
    </message>
    <message>
        <source>Choose an ability, for good</source>
        <extracomment>&quot;For good&quot; means that the choice cannot be undone.</extracomment>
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
        <extracomment>A perk is a lasting bonus for all the player&apos;s pawns.</extracomment>
        <translation>Bir lütuf seç</translation>
    </message>
</context>
<context>
    <name>PerkSheet</name>
    <message>
        <source>Choose a perk for the whole company</source>
        <extracomment>A perk is a lasting bonus; the company is the player&apos;s band of soldiers.</extracomment>
        <translation>Bütün bölük için bir lütuf seç</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>Button: put the choice off.</extracomment>
        <translation>Sonra</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Win within %1&#xa0;s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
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
        <extracomment>%1 is a number; put the percent sign where your language has it.</extracomment>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Acts on entering the battle.</source>
        <extracomment>An ability&apos;s rule is a few such sentences: when it acts, on whom, and what it does.</extracomment>
        <translation>Savaşa girerken işler.</translation>
    </message>
    <message>
        <source>Acts all the time.</source>
        <translation>Sürekli işler.</translation>
    </message>
    <message>
        <source>Acts on each hit.</source>
        <translation>Her vuruşta işler.</translation>
    </message>
    <message numerus="yes">
        <source>Acts every %n hit(s).</source>
        <translation>
            <numerusform>Her %n vuruşta bir işler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Acts when struck.</source>
        <translation>Darbe alınca işler.</translation>
    </message>
    <message numerus="yes">
        <source>Acts every %n hit(s) taken.</source>
        <translation>
            <numerusform>Alınan her %n darbede bir işler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Acts once, below %1 health.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Canı %1 altına düşünce bir kez işler.</translation>
    </message>
    <message>
        <source>Acts on a kill.</source>
        <translation>Bir düşmanı devirince işler.</translation>
    </message>
    <message>
        <source>Acts when its owner falls.</source>
        <translation>Sahibi düşünce işler.</translation>
    </message>
    <message numerus="yes">
        <source>Has %n use(s) a battle.</source>
        <translation>
            <numerusform>Bir savaşta %n kez kullanılır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Affects its owner.</source>
        <translation>Sahibini etkiler.</translation>
    </message>
    <message>
        <source>Affects the attacker.</source>
        <translation>Saldıranı etkiler.</translation>
    </message>
    <message>
        <source>Affects the target.</source>
        <translation>Hedefi etkiler.</translation>
    </message>
    <message>
        <source>Affects enemies within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birim içindeki düşmanları etkiler.</translation>
    </message>
    <message>
        <source>Affects allies within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birim içindeki dostları etkiler.</translation>
    </message>
    <message>
        <source>Affects enemies within %1 of the target.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Hedefin %1 birim çevresindeki düşmanları etkiler.</translation>
    </message>
    <message>
        <source>Affects allies within %1 of the target.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Hedefin %1 birim çevresindeki dostları etkiler.</translation>
    </message>
    <message>
        <source>Affects enemies in a line %1 long.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birimlik bir hattaki düşmanları etkiler.</translation>
    </message>
    <message>
        <source>Affects allies in a line %1 long.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birimlik bir hattaki dostları etkiler.</translation>
    </message>
    <message>
        <source>Affects the most wounded enemy within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birim içindeki en yaralı düşmanı etkiler.</translation>
    </message>
    <message>
        <source>Affects the most wounded ally within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birim içindeki en yaralı dostu etkiler.</translation>
    </message>
    <message>
        <source>Affects the farthest enemy within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birim içindeki en uzak düşmanı etkiler.</translation>
    </message>
    <message>
        <source>Affects the farthest ally within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birim içindeki en uzak dostu etkiler.</translation>
    </message>
    <message>
        <source>Gives a shield of %1 of its owner’s health.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Sahibinin canının %1 kadarı değerinde bir kalkan verir.</translation>
    </message>
    <message>
        <source>Slows by %1.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>%1 yavaşlatır.</translation>
    </message>
    <message>
        <source>Quickens by %1.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>%1 hızlandırır.</translation>
    </message>
    <message>
        <source>Adds %1 to damage.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Hasarı %1 artırır.</translation>
    </message>
    <message>
        <source>Burns past armour with %1 damage a second.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Zırhı aşarak saniyede %1 hasarla yakar.</translation>
    </message>
    <message>
        <source>Stuns.</source>
        <translation>Sersemletir.</translation>
    </message>
    <message>
        <source>Deals %1 damage.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>%1 hasar verir.</translation>
    </message>
    <message>
        <source>Knocks back by %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birim geri savurur.</translation>
    </message>
    <message>
        <source>Heals by %1 of its owner’s health.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Sahibinin canının %1 kadarını yeniler.</translation>
    </message>
    <message>
        <source>Summons %1 × %2.</source>
        <extracomment>Of an ability. %1 is how many, and %2 a unit&apos;s name.</extracomment>
        <translation>%1 × %2 çağırır.</translation>
    </message>
    <message>
        <source>Charges, with %1 more speed and first blow.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Hücuma kalkar; hızı ve ilk darbesi %1 artar.</translation>
    </message>
    <message>
        <source>Acts every %1&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a number of seconds.</extracomment>
        <translation>Her %1 saniyede bir işler.</translation>
    </message>
    <message>
        <source>Rests for %1&#xa0;s after each use.</source>
        <extracomment>Of an ability. %1 is a number of seconds.</extracomment>
        <translation>Her kullanımdan sonra %1 saniye bekler.</translation>
    </message>
    <message>
        <source>Gives a shield of %1 of its owner’s health for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>%2 saniye boyunca, sahibinin canının %1 kadarı değerinde bir kalkan verir.</translation>
    </message>
    <message>
        <source>Slows by %1 for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>%2 saniye boyunca %1 yavaşlatır.</translation>
    </message>
    <message>
        <source>Quickens by %1 for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>%2 saniye boyunca %1 hızlandırır.</translation>
    </message>
    <message>
        <source>Adds %1 to damage for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>Hasarı %2 saniye boyunca %1 artırır.</translation>
    </message>
    <message>
        <source>Burns past armour with %1 damage a second for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>%2 saniye boyunca, zırhı aşarak saniyede %1 hasarla yakar.</translation>
    </message>
    <message>
        <source>Stuns for %1&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a number of seconds.</extracomment>
        <translation>%1 saniye sersemletir.</translation>
    </message>
    <message>
        <source>Takes no action point.</source>
        <translation>Eylem puanı harcamaz.</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n action point(s).</source>
        <translation>
            <numerusform>%n eylem puanı harcar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready again after %n turn(s).</source>
        <translation>
            <numerusform>%n tur sonra yeniden hazır olur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Affects friend and foe within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birim içindeki dostu da düşmanı da etkiler.</translation>
    </message>
    <message>
        <source>Affects friend and foe within %1 of the target.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Hedefin %1 birim çevresindeki dostu da düşmanı da etkiler.</translation>
    </message>
    <message>
        <source>Affects friend and foe in a line %1 long.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>%1 birimlik bir hattaki dostu da düşmanı da etkiler.</translation>
    </message>
    <message>
        <source>Affects the most wounded, friend or foe, within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Dost olsun düşman olsun, %1 birim içindeki en yaralıyı etkiler.</translation>
    </message>
    <message>
        <source>Affects the farthest, friend or foe, within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Dost olsun düşman olsun, %1 birim içindeki en uzaktakini etkiler.</translation>
    </message>
    <message numerus="yes">
        <source>Gives a shield of %1 of its owner’s health for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>%n tur boyunca, sahibinin canının %1 kadarı değerinde bir kalkan verir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes %1 of the movement for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>Hareketi %n tur boyunca %1 azaltır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %1 to movement for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>Hareketi %n tur boyunca %1 artırır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %1 to attack for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>Saldırıyı %n tur boyunca %1 artırır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns past defence with %1 damage a turn for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>%n tur boyunca, savunmaya bakmadan her tur %1 hasarla yakar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuns for %n turn(s).</source>
        <translation>
            <numerusform>%n tur sersemletir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opens a choice of %n order(s).</source>
        <translation>
            <numerusform>%n emirlik bir seçim açar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Aimed within %n cell(s).</source>
        <translation>
            <numerusform>%n hücre içinde nişan alınır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Knocks back by %n cell(s).</source>
        <translation>
            <numerusform>%n hücre geri savurur.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickLayer</name>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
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
        <extracomment>Noun, under a small button.</extracomment>
        <translation>Ordugâh</translation>
    </message>
    <message>
        <source>Drop here to sit out</source>
        <extracomment>A pawn that is dragged here takes no part in this battle.</extracomment>
        <translation>Yedeğe almak için bırak</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>Noun, under a small button.</extracomment>
        <translation>Harita</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>Profiles</source>
        <extracomment>Heading: the saved games.</extracomment>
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
    <name>QtTools</name>
    <message>
        <source>Qt’s program “%1” is not installed. Install the packages linguist-qt6 and qt6-l10n-tools.</source>
        <extracomment>%1 is a program&apos;s name. The two packages are named so in every language.</extracomment>
        <translation>Qt’nin “%1” programı kurulu değil. linguist-qt6 ve qt6-l10n-tools paketleri kurulmalı.</translation>
    </message>
    <message>
        <source>Qt Linguist could not be started.</source>
        <translation>Qt Linguist başlatılamadı.</translation>
    </message>
    <message>
        <source>It is open in Qt Linguist already.</source>
        <translation>Bu dosya zaten Qt Linguist’te açık.</translation>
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
    <name>RecapSheet</name>
    <message>
        <source>To move: %1</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Turquoise&quot;.</extracomment>
        <translation>Sıra: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Since your last turn:</source>
        <translation>Son turundan beri:</translation>
    </message>
    <message>
        <source>Nothing has happened since your last turn.</source>
        <translation>Son turundan beri bir şey olmadı.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>You need %L1 more gold.</source>
        <extracomment>%L1 is the amount of gold that is lacking.</extracomment>
        <translation>%L1 altın daha gerekiyor.</translation>
    </message>
    <message numerus="yes">
        <source>The company is full: it holds %n pawn(s).</source>
        <extracomment>The company is the player&apos;s army, and %n the most pawns that it can have.</extracomment>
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
        <extracomment>“There” is one of a pawn&apos;s equipment slots.</extracomment>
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
        <extracomment>%1 is the greatest length of a name.</extracomment>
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
        <extracomment>A line-up is a saved placing of pawns on the board, and “there” the slot that was chosen.</extracomment>
        <translation>Orada bu bölüğün askerleriyle kayıtlı bir diziliş yok.</translation>
    </message>
</context>
<context>
    <name>ReplaceQuestion</name>
    <message>
        <source>Begin</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>A match of this game is waiting for you. The new one takes its place.</source>
        <translation>Bu oyunda seni bekleyen bir maç var. Yenisi onun yerini alır.</translation>
    </message>
    <message>
        <source>Give up the saved match?</source>
        <translation>Kayıtlı maç silinsin mi?</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Previous</source>
        <extracomment>Under a small button: the move before this one.</extracomment>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Verb, under a small button.</extracomment>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Verb, under a small button: let a replay run.</extracomment>
        <translation>Oynat</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Under a small button: the move after this one.</extracomment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>The slider that chooses a move of a replay, for screen readers.</extracomment>
        <translation>Hamle</translation>
    </message>
</context>
<context>
    <name>ReplaySheet</name>
    <message>
        <source>Replays</source>
        <extracomment>Noun, as a heading: recorded battles.</extracomment>
        <translation>Tekrarlar</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <extracomment>A code is a text from which a battle can be replayed.</extracomment>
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
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>“%1” is deleted for good.</source>
        <extracomment>A warning before deleting: %1 is the replay&apos;s name.</extracomment>
        <translation>“%1” kalıcı olarak silinir.</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>Bu tekrar silinsin mi?</translation>
    </message>
    <message>
        <source>Battles and finished matches can be saved here, and a battle has a code to send to a friend. To watch a friend’s battle, copy the code that they sent, and paste it.</source>
        <translation>Savaşlar ve biten maçlar buraya kaydedilebilir; her savaşın arkadaşına gönderebileceğin bir kodu da vardır. Bir arkadaşının savaşını izlemek için gönderdiği kodu kopyalayıp yapıştır.</translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>Each side needs from 1 to %L1 units, in at most %2 squads.</source>
        <extracomment>%L1 is the most units on a side, %2 the most squads.</extracomment>
        <translation>Her tarafta en çok %2 manga içinde 1 ile %L1 arasında birim olmalı.</translation>
    </message>
    <message>
        <source>A level is fought by 1 to %1 pawns.</source>
        <extracomment>%1 is the most pawns allowed.</extracomment>
        <translation>Bir seviyede 1 ile %1 arasında asker savaşır.</translation>
    </message>
    <message>
        <source>The company won after %1 s.</source>
        <extracomment>The player&apos;s army; %1 is seconds.</extracomment>
        <translation>Bölük %1 sn sonra kazandı.</translation>
    </message>
    <message>
        <source>The horde won after %1 s.</source>
        <extracomment>The enemy&apos;s army; %1 is seconds.</extracomment>
        <translation>Güruh %1 sn sonra kazandı.</translation>
    </message>
    <message>
        <source>This Sefer does not fight the battle as it was recorded. The recorded result: %1</source>
        <extracomment>“This Sefer” is this version of the game; %1 is a sentence such as “The horde won after 12 s.”</extracomment>
        <translation>Bu Sefer, savaşı kaydedildiği gibi oynatmıyor. Kayıtlı sonuç: %1</translation>
    </message>
    <message>
        <source>The file is not a Sefer replay.</source>
        <translation>Dosya bir Sefer tekrarı değil.</translation>
    </message>
    <message>
        <source>That is not a battle’s code, which begins with “%1”.</source>
        <extracomment>%1 is the letters that every code starts with.</extracomment>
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
        <extracomment>%L1 is the most units allowed.</extracomment>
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
        <extracomment>A column&apos;s heading: a record&apos;s identifier.</extracomment>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>A column&apos;s heading: the share of runs that win the level at the first try.</extracomment>
        <translation>İlk deneme</translation>
    </message>
    <message>
        <source>Most tries</source>
        <extracomment>A column&apos;s heading: the highest number of tries that a run needed.</extracomment>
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
        <extracomment>A chart&apos;s legend: the share of runs that win a level at once.</extracomment>
        <translation>ilk denemede kazanılan</translation>
    </message>
    <message>
        <source>health left</source>
        <extracomment>A chart&apos;s legend: the health that the player&apos;s army has after a battle.</extracomment>
        <translation>kalan can</translation>
    </message>
    <message>
        <source>Battle length</source>
        <extracomment>A chart&apos;s title: how long battles last.</extracomment>
        <translation>Savaş süresi</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>saniye</translation>
    </message>
    <message>
        <source>Power, as its square root</source>
        <extracomment>A chart&apos;s title; power is one number for how well an army fights.</extracomment>
        <translation>Güç, karekökü olarak</translation>
    </message>
    <message>
        <source>company</source>
        <extracomment>A chart&apos;s legend: the player&apos;s army.</extracomment>
        <translation>bölük</translation>
    </message>
    <message>
        <source>horde</source>
        <extracomment>A chart&apos;s legend: the enemy&apos;s army.</extracomment>
        <translation>güruh</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Altın</translation>
    </message>
    <message>
        <source>unspent</source>
        <extracomment>A chart&apos;s legend: the gold that the player has left.</extracomment>
        <translation>harcanmayan</translation>
    </message>
    <message>
        <source>reward</source>
        <extracomment>A chart&apos;s legend: the gold that a level pays.</extracomment>
        <translation>ödül</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) finished the campaign.</source>
        <extracomment>%1 is how many finished; a run is one simulated play of the campaign.</extracomment>
        <translation>
            <numerusform>%n oyundan %1 tanesi seferi bitirdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance: %1</source>
        <extracomment>The report&apos;s title, about how fair the game is; %1 is the pack&apos;s title.</extracomment>
        <translation>Denge: %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>A heading: the flaws found in the campaign&apos;s balance.</extracomment>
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
        <extracomment>A heading: the types of fighter.</extracomment>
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
        <extracomment>A chart&apos;s legend: the win rate found in simulated battles.</extracomment>
        <translation>ölçülen</translation>
    </message>
    <message>
        <source>wanted</source>
        <extracomment>A chart&apos;s legend: the win rate that the designer asked for.</extracomment>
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
        <extracomment>A column&apos;s heading: what an item adds, as measured in battles.</extracomment>
        <translation>Savaşlarda</translation>
    </message>
    <message>
        <source>By power</source>
        <extracomment>A column&apos;s heading: what an item adds, as worked out from a pawn&apos;s power.</extracomment>
        <translation>Güce göre</translation>
    </message>
    <message>
        <source>How much stronger an enemy the company beats when all wear the item, and the most that it adds to one pawn’s power.</source>
        <translation>Eşyayı herkes kuşanınca bölüğün ne kadar daha kuvvetli bir düşmanı yendiği ve eşyanın tek askerin gücüne en çok ne kattığı.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) meet the curve.</source>
        <extracomment>%1 is how many levels have the win rate that the designer&apos;s curve asks for.</extracomment>
        <translation>
            <numerusform>%n seviyeden %1 tanesi eğriye uyuyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>The automatic player is stuck at level %1, so these are its armies from there.</source>
        <extracomment>%1 is a level&apos;s number.</extracomment>
        <translation>Otomatik oyuncu %1. seviyede takılıyor; bunlar oradaki ordularıdır.</translation>
    </message>
    <message>
        <source>The faint lines are those of the earlier state.</source>
        <translation>Soluk çizgiler önceki hâle aittir.</translation>
    </message>
    <message>
        <source>The strength at which four of a row, or one boss, are a match for four pawns of a column. In brackets and in colour, how far that is from what the two’s other match-ups suggest: green marks a counter.</source>
        <extracomment>Explains a table with enemies in rows and pawns in columns; a counter is a favourable match-up.</extracomment>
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
        <extracomment>The player&apos;s band of soldiers.</extracomment>
        <translation>Bölüğün</translation>
    </message>
    <message>
        <source>The horde</source>
        <extracomment>The enemy army.</extracomment>
        <translation>Güruh</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>Button: watch this battle&apos;s replay.</extracomment>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Tekrarı kaydet</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <extracomment>Button: copy a text from which a friend can replay this battle.</extracomment>
        <translation>Kodunu kopyala</translation>
    </message>
</context>
<context>
    <name>ReportTable</name>
    <message>
        <source>Dealt</source>
        <extracomment>Narrow column heading: damage dealt.</extracomment>
        <translation>Verdiği</translation>
    </message>
    <message>
        <source>Taken</source>
        <extracomment>Narrow column heading: damage taken.</extracomment>
        <translation>Aldığı</translation>
    </message>
    <message>
        <source>Healed</source>
        <extracomment>Narrow column heading: the healing that this unit gave.</extracomment>
        <translation>İyileştirdiği</translation>
    </message>
</context>
<context>
    <name>ResignQuestion</name>
    <message>
        <source>Resign</source>
        <extracomment>Verb, on a button: give the match up.</extracomment>
        <translation>Pes et</translation>
    </message>
    <message>
        <source>Resigning: %1. Winning: %2. This cannot be taken back. To go on another day, just leave: the match is kept.</source>
        <extracomment>%1 is the side that gives up, and %2 the other, such as &quot;Attackers&quot;.</extracomment>
        <translation>Pes eden: %1. Kazanan: %2. Bu geri alınamaz. Başka gün sürdürmek için çıkman yeter: maç saklanır.</translation>
    </message>
    <message>
        <source>Resign this match?</source>
        <translation>Bu maçta pes ediyor musun?</translation>
    </message>
    <message>
        <source>This cannot be taken back.</source>
        <translation>Bu geri alınamaz.</translation>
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
        <extracomment>Large heading: the battle was lost at its time limit.</extracomment>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>Defeat</source>
        <extracomment>Noun, as a large heading.</extracomment>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is the next level&apos;s name.</extracomment>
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
        <extracomment>Noun, on a button: go to the camp.</extracomment>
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
        <extracomment>A perk is a lasting bonus for all the player&apos;s pawns.</extracomment>
        <translation>Bir lütuf seç</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>Noun, on a button: open the battle report.</extracomment>
        <translation>Rapor</translation>
    </message>
</context>
<context>
    <name>ResumeButtons</name>
    <message>
        <source>Resume: %1</source>
        <extracomment>Button: go on with a saved match. %1 is a game&apos;s name.</extracomment>
        <translation>Sürdür: %1</translation>
    </message>
</context>
<context>
    <name>RoomPanel</name>
    <message>
        <source>The match begins when every seat is filled and every player is ready.</source>
        <translation>Bütün yerler dolup herkes hazır olunca maç başlar.</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Daveti kopyala</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>Noun: how pieces move.</extracomment>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Attackers move first. Every piece slides along its row or column until another is in the way. Any may cross the empty throne; only the king may stop on it.</source>
        <translation>Önce kuşatanlar oynar. Her taş, önüne başkası çıkana dek yatay ya da dikey kayar. Boş tahtın üstünden her taş geçer; orada yalnız şah durur.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <extracomment>Noun: how pieces are taken.</extracomment>
        <translation>Taş alma</translation>
    </message>
    <message>
        <source>Move so that an enemy stands between two of yours, and it is taken. Stepping between two enemies is safe. The king captures too.</source>
        <translation>Hamlenle bir düşmanı iki taşının arasında bırakırsan onu alırsın. İki düşmanın arasına girmek güvenlidir. Şah da taş alır.</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <extracomment>A heading in the rules of a board game.</extracomment>
        <translation>Kuşatanlar kazanır</translation>
    </message>
    <message>
        <source>They take the king by closing all four of his sides. Beside the throne, three are enough.</source>
        <translation>Şahı dört yanını kapatarak alırlar. Şah tahtın yanındaysa üç taş yeter.</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <extracomment>A heading in the rules of a board game.</extracomment>
        <translation>Savunanlar kazanır</translation>
    </message>
    <message>
        <source>The king has only to reach any square at the edge. They also win by taking every attacker.</source>
        <translation>Şahın kenardaki herhangi bir kareye ulaşması yeter. Kuşatanların hepsini alarak da kazanırlar.</translation>
    </message>
    <message>
        <source>Starting</source>
        <extracomment>Noun: how a match starts.</extracomment>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Ivory chooses a square on its back row, then crimson on its own. Crimson may not take one from which it could mirror every move.</source>
        <translation>Önce fildişi at, sonra kızıl at kendi ilk sırasından bir kare seçer. Kızıl at, her hamleyi ayna gibi yineleyebileceği bir kareyi seçemez.</translation>
    </message>
    <message>
        <source>Leaping</source>
        <extracomment>Noun: how a knight moves.</extracomment>
        <translation>Sıçrama</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across, over anything between.</source>
        <translation>At, aradaki her şeyin üstünden bir yöne iki kare, yana bir kare sıçrar.</translation>
    </message>
    <message>
        <source>Used squares</source>
        <translation>Kullanılmış kareler</translation>
    </message>
    <message>
        <source>A square on which either knight has stood is used for good. Knights never capture.</source>
        <translation>Atlardan birinin bastığı kareye bir daha basılmaz. Atlar birbirini almaz.</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>Noun: how a match is won.</extracomment>
        <translation>Kazanma</translation>
    </message>
    <message>
        <source>Whoever is to move and has no leap left loses. Keep room for yourself, and take the other’s.</source>
        <translation>Sırası gelip de sıçrayacak yeri kalmayan kaybeder. Kendine yer bırak, ötekinin yerini daralt.</translation>
    </message>
    <message>
        <source>A side that cannot move loses. The match is a draw when one position comes for the third time, or after 100 moves without a capture.</source>
        <translation>Hamlesi kalmayan taraf kaybeder. Aynı konum üçüncü kez oluşursa ya da 100 hamle boyunca taş alınmazsa maç berabere biter.</translation>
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
        <extracomment>%1 is the gold that selling them all brings.</extracomment>
        <translation>
            <numerusform>%n eşya, %1 altın</numerusform>
        </translation>
    </message>
    <message>
        <source>What nobody needs, and merges with nothing</source>
        <extracomment>A choice of what to sell: items that no pawn needs and that have no twin to merge with.</extracomment>
        <translation>Kimseye yaramayan ve birleşmeyenler</translation>
    </message>
    <message>
        <source>All that the stash now shows</source>
        <extracomment>A choice of what to sell: every item that passes the stash&apos;s filter.</extracomment>
        <translation>Ambarda şu an görünen her şey</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>You</source>
        <extracomment>The one person in a match against the computer.</extracomment>
        <translation>Sen</translation>
    </message>
</context>
<context>
    <name>SeatingPanel</name>
    <message>
        <source>Sides</source>
        <extracomment>A heading: those who play against one another.</extracomment>
        <translation>Taraflar</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>A side that a person plays, as against the computer.</extracomment>
        <translation>İnsan</translation>
    </message>
    <message>
        <source>Team %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1. ittifak</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Güruh</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Bölük</translation>
    </message>
    <message>
        <source>Press a player to change it: a person at this screen, or the computer from Apprentice up to Master.</source>
        <translation>Değiştirmek için bir oyuncuya bas: bu ekrandaki biri ya da Çırak’tan Üstat’a kadar bilgisayar.</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Tur süresi</translation>
    </message>
</context>
<context>
    <name>SeekBar</name>
    <message>
        <source>Time</source>
        <extracomment>The slider that chooses a moment of the battle, for screen readers.</extracomment>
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
        <extracomment>%1 is a profile&apos;s name.</extracomment>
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
    <message>
        <source>Translate</source>
        <extracomment>Verb: a page of the settings, for translators.</extracomment>
        <translation>Çeviri</translation>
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
    <name>SheetText</name>
    <message>
        <source>Unpacked, the workbook is over the limit of %1.</source>
        <extracomment>%1 is a size, such as &quot;256 MiB&quot;.</extracomment>
        <translation>Çalışma kitabı, açıldığında %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The workbook is damaged: %1 in it cannot be read.</source>
        <extracomment>%1 is the name of a file inside the workbook.</extracomment>
        <translation>Çalışma kitabı bozuk: içindeki %1 okunamıyor.</translation>
    </message>
    <message>
        <source>It is not an xlsx or ods workbook, or it is damaged, or it has a password. Save it again as xlsx, ods or CSV.</source>
        <translation>Bu bir xlsx ya da ods çalışma kitabı değil; ya da bozuk veya parolalı. Yeniden xlsx, ods ya da CSV olarak kaydedin.</translation>
    </message>
    <message>
        <source>The workbook is over the limit of %L1 parts.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Çalışma kitabı %L1 parça sınırını aşıyor.</translation>
    </message>
    <message>
        <source>“%1” is not a number. If the spreadsheet has made a date of one, format the column as numbers and type it again.</source>
        <extracomment>%1 is what a cell holds.</extracomment>
        <translation>“%1” bir sayı değil. Hesap tablosu sayıyı tarihe çevirdiyse sütunu sayı olarak biçimlendirip yeniden yazın.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3, and the table does not show which mark its decimals have. Write it one of those ways, or choose the decimal mark.</source>
        <extracomment>%1 is a number such as 1.250; %2 and %3 are the two things that it could mean.</extracomment>
        <translation>“%1”, %2 ya da %3 olabilir; ondalık ayırıcı tablodan anlaşılmıyor. Bu iki biçimden biriyle yazın ya da ondalık ayırıcıyı seçin.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1 bir tam sayı değil.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <extracomment>%1 is what a cell holds. &quot;true&quot; and &quot;false&quot; are typed so in every language.</extracomment>
        <translation>“%1” ne true ne de false.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <extracomment>%1 is what a cell holds, and %2 a list of words.</extracomment>
        <translation>“%1” şunlardan biri değil: %2.</translation>
    </message>
    <message>
        <source>The spreadsheet holds a date or a time here. Format the cell as a number or as text, and type it again.</source>
        <translation>Bu hücrede bir tarih ya da saat var. Hücreyi sayı ya da metin olarak biçimlendirip yeniden yazın.</translation>
    </message>
    <message>
        <source>Its formula has no result yet. Open the file in a spreadsheet, and save it.</source>
        <translation>Formülün sonucu henüz hesaplanmamış. Dosyayı bir hesap tablosu programında açıp kaydedin.</translation>
    </message>
    <message>
        <source>Its formula has failed, with %1</source>
        <extracomment>%1 is a spreadsheet&apos;s error code, such as #REF!</extracomment>
        <translation>Formülü hata vermiş: %1</translation>
    </message>
    <message>
        <source>A quotation mark in row %1, column %2 is out of place or never closed. Put the whole cell in quotation marks, and double those inside it.</source>
        <extracomment>%1 is a row&apos;s number, and %2 a column&apos;s letter.</extracomment>
        <translation>%1. satırın %2 sütununda yersiz ya da kapanmamış bir tırnak var. Hücrenin tamamını tırnak içine alın, içindeki tırnakları da çift yazın.</translation>
    </message>
    <message>
        <source>There is too much text on the clipboard.</source>
        <translation>Panoda çok fazla metin var.</translation>
    </message>
    <message>
        <source>The table is over the limit of %L1 rows and %L2 columns.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>Tablo %L1 satır ve %L2 sütun sınırını aşıyor.</translation>
    </message>
    <message>
        <source>The file is damaged: its cells are out of order.</source>
        <translation>Dosya bozuk: hücreleri sıralı değil.</translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 cells.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Dosya %L1 hücre sınırını aşıyor.</translation>
    </message>
    <message>
        <source>%1 is the same table, and differs. Keep one.</source>
        <extracomment>%1 is another file or tab.</extracomment>
        <translation>Aynı tablonun farklı bir hâli şurada da var: %1. Yalnızca birini bırakın.</translation>
    </message>
    <message>
        <source>No file or tab is named after a table. The tables are: %1.</source>
        <extracomment>%1 is a list of names, which are the same in every language.</extracomment>
        <translation>Hiçbir dosya ya da sekme bir tablonun adını taşımıyor. Tablolar şunlardır: %1.</translation>
    </message>
    <message>
        <source>This has no effect, since a curve of “%1” in progressions replaces it.</source>
        <extracomment>%1 is the id of a unit&apos;s stat curves; &quot;progressions&quot; is a table&apos;s name in every language.</extracomment>
        <translation>Bunun etkisi yok; çünkü progressions tablosundaki “%1” kaydının bir eğrisi onun yerine geçiyor.</translation>
    </message>
    <message>
        <source>It has no baseline from an export of this pack, so each difference is a conflict.</source>
        <translation>Bu paketin bir dışa aktarımından gelen dayanağı yok; bu yüzden her fark bir çakışmadır.</translation>
    </message>
    <message>
        <source>Google answered with a sign-in page, and Sefer does not sign in. Under Share, set General access to “Anyone with the link”.</source>
        <translation>Google bir oturum açma sayfasıyla yanıt verdi; Sefer ise oturum açmaz. Paylaş bölümünde Genel erişim’i “Bağlantıya sahip olan herkes” yapın.</translation>
    </message>
    <message>
        <source>The sheet is private. Under Share, set General access to “Anyone with the link”, and let viewers download it.</source>
        <translation>Tablo gizli. Paylaş bölümünde Genel erişim’i “Bağlantıya sahip olan herkes” yapın ve görüntüleyenlerin indirmesine izin verin.</translation>
    </message>
    <message>
        <source>There is no sheet at this link. It may have been deleted, or the link cut short.</source>
        <translation>Bu bağlantıda bir tablo yok. Tablo silinmiş ya da bağlantı eksik kopyalanmış olabilir.</translation>
    </message>
    <message>
        <source>Google has had too many requests (429). Wait a minute, and try again.</source>
        <translation>Google çok fazla istek almış (429). Bir dakika bekleyip yeniden deneyin.</translation>
    </message>
    <message>
        <source>The server answered with the error %1. Try again later.</source>
        <extracomment>%1 is an HTTP status, such as 503.</extracomment>
        <translation>Sunucu %1 hatasıyla yanıt verdi. Daha sonra yeniden deneyin.</translation>
    </message>
    <message>
        <source>The server did not answer in time. Try again later.</source>
        <translation>Sunucu zamanında yanıt vermedi. Daha sonra yeniden deneyin.</translation>
    </message>
    <message>
        <source>The server cannot be reached. Check the network connection. (%1)</source>
        <extracomment>%1 is the system&apos;s description of the failure.</extracomment>
        <translation>Sunucuya ulaşılamıyor. Ağ bağlantısını denetleyin. (%1)</translation>
    </message>
    <message>
        <source>It is not a sheet’s link, which begins with https://.</source>
        <translation>Bu bir tablo bağlantısı değil; bağlantı https:// ile başlar.</translation>
    </message>
    <message>
        <source>The linked sheet</source>
        <extracomment>In messages, it stands for the file&apos;s name.</extracomment>
        <translation>Bağlı tablo</translation>
    </message>
    <message>
        <source>This file of the pack cannot be read, so it is not changed.</source>
        <translation>Paketin bu dosyası okunamıyor; bu yüzden değiştirilmiyor.</translation>
    </message>
    <message>
        <source>“%1” looks like a row of sums. Delete it, or give the record another id.</source>
        <extracomment>%1 is a word such as &quot;total&quot;.</extracomment>
        <translation>“%1” bir toplam satırına benziyor. Satırı silin ya da kayda başka bir kimlik verin.</translation>
    </message>
    <message>
        <source>The pack has a file %1, which holds something else.</source>
        <extracomment>%1 is a file of the pack.</extracomment>
        <translation>Pakette, içinde başka bir şey olan bir %1 dosyası var.</translation>
    </message>
    <message>
        <source>“%1” has gained or lost rows, so the pack’s values of “%2” no longer match them. Add that column.</source>
        <extracomment>%1 is a record&apos;s id, and %2 a column&apos;s name.</extracomment>
        <translation>“%1” kaydının satır sayısı değişmiş; paketteki “%2” değerleri artık satırlarla eşleşmiyor. O sütunu ekleyin.</translation>
    </message>
    <message>
        <source>Levels count from 1.</source>
        <translation>Seviyeler 1’den başlar.</translation>
    </message>
    <message>
        <source>Row %1 has the same. Change or delete one.</source>
        <extracomment>%1 is a row&apos;s number.</extracomment>
        <translation>Aynısı %1. satırda da var. Birini değiştirin ya da silin.</translation>
    </message>
    <message>
        <source>Sefer exports to a folder of CSV files, or to a file that ends in .xlsx.</source>
        <translation>Sefer, CSV dosyalarından oluşan bir klasöre ya da adı .xlsx ile biten bir dosyaya dışa aktarır.</translation>
    </message>
    <message>
        <source>What</source>
        <extracomment>Heads the column that says &quot;Add&quot;, &quot;Change&quot;, &quot;Remove&quot; or &quot;Conflict&quot;.</extracomment>
        <translation>Ne</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Kayıt türü</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kimlik</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>In the pack</source>
        <translation>Pakette</translation>
    </message>
    <message>
        <source>In the sheet</source>
        <translation>Tabloda</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Çakışma</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Ekleme</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Değişiklik</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Silme</translation>
    </message>
    <message>
        <source>Deleted</source>
        <extracomment>Of a record.</extracomment>
        <translation>Silindi</translation>
    </message>
    <message>
        <source>Edited</source>
        <extracomment>Of a record.</extracomment>
        <translation>Düzenlendi</translation>
    </message>
    <message>
        <source>No row names the columns: one must be “id”.</source>
        <extracomment>&quot;id&quot; is a column&apos;s name, the same in every language.</extracomment>
        <translation>Sütunları adlandıran bir satır yok: sütunlardan biri “id” olmalı.</translation>
    </message>
    <message>
        <source>Column %1 has the same name. Rename or delete one.</source>
        <extracomment>%1 is a column&apos;s letter.</extracomment>
        <translation>%1 sütunu da aynı adı taşıyor. Birini yeniden adlandırın ya da silin.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotation marks round any that holds the separator, such as a number with a decimal comma.</source>
        <translation>Başlıktan daha çok hücresi var. Ondalık virgüllü bir sayı gibi, içinde ayırıcı bulunan hücreleri tırnak içine alın.</translation>
    </message>
    <message>
        <source>It is empty, and every row needs an id.</source>
        <translation>Boş; oysa her satırın bir kimliği olmalı.</translation>
    </message>
    <message>
        <source>“%1” is no id: one is made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <extracomment>%1 is what a cell holds.</extracomment>
        <translation>“%1” bir kimlik değil: kimlik a–z, 0–9, - ve _ karakterlerinden oluşur ve en çok 64 karakterdir.</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <extracomment>%1 is what a cell holds.</extracomment>
        <translation>“%1” diye bir kural yok.</translation>
    </message>
    <message>
        <source>Row %1 gives “%2” another value here. Leave it in only one of the record’s rows.</source>
        <extracomment>%1 is a row&apos;s number, and %2 a record&apos;s id.</extracomment>
        <translation>%1. satır, “%2” için burada başka bir değer veriyor. Değeri kaydın yalnızca bir satırında bırakın.</translation>
    </message>
    <message>
        <source>It must say which curve this key belongs to.</source>
        <translation>Bu anahtarın hangi eğriye ait olduğu yazılmalı.</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>A place in a table. %1 is a row&apos;s number.</extracomment>
        <translation>%1. satır</translation>
    </message>
    <message>
        <source>row %1, column “%2”</source>
        <extracomment>A place in a table. %1 is a row&apos;s number, and %2 a column&apos;s name.</extracomment>
        <translation>%1. satır, “%2” sütunu</translation>
    </message>
    <message>
        <source>There is no encoding “%1”.</source>
        <extracomment>%1 is what was typed for an encoding.</extracomment>
        <translation>“%1” diye bir kodlama yok.</translation>
    </message>
    <message>
        <source>It is not %1 text. Save it as “CSV UTF-8” or as xlsx, or name its encoding (--encoding on the command line): Turkish Excel’s is windows-1254.</source>
        <extracomment>%1 is an encoding, such as UTF-8.</extracomment>
        <translation>Bu metin %1 kodlamasında değil. “CSV UTF-8” ya da xlsx olarak kaydedin veya kodlamasını belirtin (komut satırında --encoding): Türkçe Excel windows-1254 kullanır.</translation>
    </message>
    <message>
        <source>%1, tab “%2”</source>
        <extracomment>Where a table is. %1 is a file or a link, and %2 the name of a tab in that workbook.</extracomment>
        <translation>%1, “%2” sekmesi</translation>
    </message>
    <message>
        <source>Sefer takes %L1 to %L2 here.</source>
        <extracomment>A spreadsheet shows this for a number out of range. %1 and %2 are numbers.</extracomment>
        <translation>Sefer burada %L1 ile %L2 arasındaki değerleri kabul eder.</translation>
    </message>
    <message numerus="yes">
        <source>Sefer leaves %n unknown column(s) alone: %1.</source>
        <extracomment>%1 is a list of the columns&apos; names.</extracomment>
        <translation>
            <numerusform>Sefer %n sütunu tanımıyor ve bunlara dokunmuyor: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <extracomment>%1 is what a cell holds.</extracomment>
        <translation>“%1” bir sayı değil.</translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 characters.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Dosya %L1 karakterlik sınırı aşıyor.</translation>
    </message>
    <message>
        <source>It is not one of the tables that are imported, and is left alone.</source>
        <translation>İçe aktarılan tablolardan biri değil; dokunulmadı.</translation>
    </message>
    <message>
        <source>The level’s number puts it in another chapter. Change or empty one of the two.</source>
        <translation>Seviyenin numarası onu başka bir bölüme koyuyor. İkisinden birini değiştirin ya da boşaltın.</translation>
    </message>
    <message>
        <source>The row has an id and nothing else, as a heading would. Delete it, or fill in a value.</source>
        <translation>Satırda, bir ara başlık gibi, yalnızca kimlik var. Satırı silin ya da bir değer girin.</translation>
    </message>
    <message>
        <source>Some rows end early, and their last columns count as left out: %1. Check that none has lost a cell in the middle.</source>
        <extracomment>%1 is a list of rows&apos; numbers.</extracomment>
        <translation>Bazı satırlar erken bitiyor; son sütunları verilmemiş sayılıyor: %1. Hiçbirinin ortasından bir hücre düşmediğini denetleyin.</translation>
    </message>
    <message>
        <source>This is a second header. A table has only one.</source>
        <translation>Bu ikinci bir başlık satırı. Bir tabloda yalnızca bir tane olur.</translation>
    </message>
    <message>
        <source>This rule is no curve, so only its “value” may be filled.</source>
        <translation>Bu kural bir eğri değil; yalnızca “value” hücresi doldurulabilir.</translation>
    </message>
    <message>
        <source>The workbook is over the limit of %L1 tabs.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Çalışma kitabı %L1 sekme sınırını aşıyor.</translation>
    </message>
    <message>
        <source>A cell is over the limit of %1.</source>
        <extracomment>%1 is a size, such as &quot;1 MiB&quot;.</extracomment>
        <translation>Bir hücre %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>It is a link, and Sefer does not write through one.</source>
        <translation>Bu bir bağlantı; Sefer bağlantıların gösterdiği yere yazmaz.</translation>
    </message>
    <message>
        <source>Together, the folder’s tables are over the limits of one file.</source>
        <translation>Klasördeki tabloların toplamı, tek dosya için geçerli sınırları aşıyor.</translation>
    </message>
</context>
<context>
    <name>SideStrip</name>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers: this round&apos;s and the last one&apos;s.</extracomment>
        <translation>Devre %1 / %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Devre %1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1. ittifak</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n birim</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n puan</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Turquoise&quot;.</extracomment>
        <translation>%1 (sen)</translation>
    </message>
</context>
<context>
    <name>SkirmishOptions</name>
    <message>
        <source>Cells across</source>
        <translation>Kenar uzunluğu</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Units each</source>
        <translation>Birim sayısı</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Kareler</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Altıgenler</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>Before the choice of squares or hexagons.</extracomment>
        <translation>Hücreler</translation>
    </message>
    <message>
        <source>Another map</source>
        <translation>Başka harita</translation>
    </message>
</context>
<context>
    <name>SpeedButtons</name>
    <message>
        <source>Speed</source>
        <extracomment>Noun: how fast the battle is shown.</extracomment>
        <translation>Hız</translation>
    </message>
</context>
<context>
    <name>SquadRow</name>
    <message>
        <source>Number</source>
        <extracomment>How many units the squad has.</extracomment>
        <translation>Sayı</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Noun: the military rank of the squad&apos;s units.</extracomment>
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
        <extracomment>Noun, as a short heading: the store of gear that nobody wears.</extracomment>
        <translation>Ambar</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <extracomment>%1 is a price in gold; the space is small.</extracomment>
        <translation>%1 altına sat</translation>
    </message>
    <message>
        <source>Drop here to sell</source>
        <extracomment>In a small box that an item is dragged to.</extracomment>
        <translation>Satmak için bırak</translation>
    </message>
    <message>
        <source>Nothing here. Open a loot box to find gear, then drag it to a pawn.</source>
        <translation>Burası boş. Bir ganimet sandığı aç, çıkan teçhizatı bir askere sürükle.</translation>
    </message>
    <message>
        <source>Nothing for this slot.</source>
        <extracomment>A slot is a kind of gear, such as helmets or shields.</extracomment>
        <translation>Bu yuva için bir şey yok.</translation>
    </message>
    <message>
        <source>Drop here to merge</source>
        <extracomment>In a small box; merging makes one better item of two that are alike.</extracomment>
        <translation>Birleştirmek için bırak</translation>
    </message>
</context>
<context>
    <name>StashTools</name>
    <message>
        <source>Show one slot only</source>
        <extracomment>A slot is a kind of gear, such as helmets or shields.</extracomment>
        <translation>Yalnız bir yuvayı göster</translation>
    </message>
    <message>
        <source>Slot</source>
        <extracomment>On a small button: the items are sorted by kind of gear.</extracomment>
        <translation>Yuva</translation>
    </message>
    <message>
        <source>Rarity</source>
        <extracomment>On a small button: the items are sorted by rarity.</extracomment>
        <translation>Nadirlik</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>On a small button: the items are sorted by name.</extracomment>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Equip best</source>
        <extracomment>Button: give the pawns the best gear in the stash; about 12 letters fit.</extracomment>
        <translation>Kuşandır</translation>
    </message>
    <message>
        <source>Merge all</source>
        <extracomment>Button: merge every pair of like items into a better one; about 12 letters fit.</extracomment>
        <translation>Birleştir</translation>
    </message>
    <message>
        <source>Sell…</source>
        <extracomment>Verb, on a button; about 7 letters fit.</extracomment>
        <translation>Sat…</translation>
    </message>
</context>
<context>
    <name>State</name>
    <message>
        <source>idle</source>
        <extracomment>A small label under a unit: what it is doing.</extracomment>
        <translation>boşta</translation>
    </message>
    <message>
        <source>moving</source>
        <extracomment>A small label under a unit: what it is doing.</extracomment>
        <translation>yürüyor</translation>
    </message>
    <message>
        <source>attacking</source>
        <extracomment>A small label under a unit: what it is doing.</extracomment>
        <translation>saldırıyor</translation>
    </message>
    <message>
        <source>victory</source>
        <extracomment>A small label under a unit that cheers after a win.</extracomment>
        <translation>zafer</translation>
    </message>
</context>
<context>
    <name>StatusPanel</name>
    <message>
        <source>Thinking…</source>
        <extracomment>The computer is choosing its move.</extracomment>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Sıra sende</translation>
    </message>
    <message>
        <source>To move: %1</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Attackers&quot;.</extracomment>
        <translation>Sıra: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Bir daha oyna</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Tekrarı kaydet</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Ötekiler bekleniyor…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>A player has left the room.</source>
        <extracomment>Under the result of an online match.</extracomment>
        <translation>Bir oyuncu odadan ayrıldı.</translation>
    </message>
    <message>
        <source>Wants a rematch: %1</source>
        <extracomment>%1 is a list of players&apos; names.</extracomment>
        <translation>Rövanş istiyor: %1</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: less</source>
        <extracomment>The minus button, for screen readers: %1 is the field&apos;s name, such as &quot;Rank&quot;.</extracomment>
        <translation>%1: azalt</translation>
    </message>
    <message>
        <source>%1: more</source>
        <extracomment>The plus button, for screen readers: %1 is the field&apos;s name, such as &quot;Rank&quot;.</extracomment>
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
        <extracomment>%1 is its path.</extracomment>
        <translation>%1 klasörü oluşturulamıyor.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Böyle bir dosya yok.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1.</source>
        <extracomment>%1 is a size, such as &quot;16 MiB&quot;.</extracomment>
        <translation>Dosya %1 sınırını aşıyor.</translation>
    </message>
    <message>
        <source>It is open in another running copy of Sefer.</source>
        <extracomment>“It” is a player&apos;s profile, or a match.</extracomment>
        <translation>Sefer’in çalışan başka bir kopyasında açık.</translation>
    </message>
    <message>
        <source>The file is not a Sefer save, or has been cut short.</source>
        <translation>Dosya bir Sefer kaydı değil ya da yarım kalmış.</translation>
    </message>
    <message>
        <source>It was saved by a newer Sefer, in format %1; this one reads up to format %2.</source>
        <extracomment>“It” is a saved game; %1 and %2 are version numbers.</extracomment>
        <translation>Daha yeni bir Sefer ile, %1 numaralı biçimde kaydedilmiş; bu sürüm en çok %2 numaralı biçimi okur.</translation>
    </message>
    <message>
        <source>Its key is not among the recovery copies, and the keychain has not given it.</source>
        <extracomment>Said of a saved game&apos;s encryption key; the keychain is the system&apos;s store of passwords.</extracomment>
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
    <message>
        <source>A pack has at most %1, in %L2 files.</source>
        <extracomment>%1 is a size, such as &quot;256 MiB&quot;, and %L2 a number.</extracomment>
        <translation>Bir paket en çok %1 ve %L2 dosya olabilir.</translation>
    </message>
</context>
<context>
    <name>Stroke</name>
    <message>
        <source>A map has at most %1 places.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Bir haritada en çok %1 mevzi olur.</translation>
    </message>
    <message>
        <source>A map has at most %L1 units.</source>
        <extracomment>%L1 is a number.</extracomment>
        <translation>Bir haritada en çok %L1 birim olur.</translation>
    </message>
    <message>
        <source>Move on the map</source>
        <translation>Haritada taşı</translation>
    </message>
    <message>
        <source>Erase on the map</source>
        <translation>Haritada sil</translation>
    </message>
    <message>
        <source>Place units</source>
        <translation>Birim yerleştir</translation>
    </message>
    <message>
        <source>Change a leader</source>
        <translation>Önderi değiştir</translation>
    </message>
    <message>
        <source>Change a place to hold</source>
        <translation>Mevziyi değiştir</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Arazi boya</translation>
    </message>
</context>
<context>
    <name>TableBar</name>
    <message>
        <source>Skip</source>
        <extracomment>Verb, under a small button: jump to the end of the animations.</extracomment>
        <translation>Atla</translation>
    </message>
</context>
<context>
    <name>TacticsScreen</name>
    <message>
        <source>Aims</source>
        <extracomment>Noun, under a small button: what must be done to win.</extracomment>
        <translation>Amaç</translation>
    </message>
    <message>
        <source>Recap</source>
        <extracomment>Noun, under a small button: what has happened since the player&apos;s last turn.</extracomment>
        <translation>Özet</translation>
    </message>
    <message>
        <source>Resigning: %1. Its units leave the map. This cannot be taken back. To go on another day, just leave: the match is kept.</source>
        <extracomment>%1 is the side that gives up, such as &quot;Turquoise&quot;.</extracomment>
        <translation>Pes eden: %1. Birimleri haritadan çekilir. Bu geri alınamaz. Başka bir gün sürdürmek için çıkman yeter: maç saklanır.</translation>
    </message>
    <message>
        <source>This cannot be taken back.</source>
        <translation>Bu geri alınamaz.</translation>
    </message>
</context>
<context>
    <name>TacticsText</name>
    <message>
        <source>That cell is taken.</source>
        <translation>O hücre dolu.</translation>
    </message>
    <message>
        <source>This unit cannot go there.</source>
        <translation>Bu birim oraya gidemez.</translation>
    </message>
    <message>
        <source>That is too far for this turn.</source>
        <translation>Orası bu tur için çok uzak.</translation>
    </message>
    <message>
        <source>There is no enemy there.</source>
        <translation>Orada düşman yok.</translation>
    </message>
    <message>
        <source>This unit has too few action points left.</source>
        <translation>Bu birimin eylem puanı yetmiyor.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>Orası menzil dışında.</translation>
    </message>
    <message>
        <source>The order would reach nobody there.</source>
        <translation>Emir orada kimseye ulaşmaz.</translation>
    </message>
    <message>
        <source>This order has no uses left.</source>
        <translation>Bu emrin hakkı kalmadı.</translation>
    </message>
    <message numerus="yes">
        <source>This order is ready in %n turn(s).</source>
        <translation>
            <numerusform>Bu emir %n tur sonra hazır.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not this unit’s turn.</source>
        <translation>Sıra bu birimde değil.</translation>
    </message>
    <message>
        <source>No unit can do “%1”.</source>
        <extracomment>%1 is a command, such as &quot;3,7-move-4,7&quot;.</extracomment>
        <translation>“%1” hamlesini yapabilecek birim yok.</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <extracomment>A line in the list of moves. %1 is a unit&apos;s name.</extracomment>
        <translation>%1 ilerledi</translation>
    </message>
    <message>
        <source>%1 waits</source>
        <extracomment>A line in the list of moves. %1 is a unit&apos;s name.</extracomment>
        <translation>%1 bekledi</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <extracomment>A line in the list of moves. %1 is a unit&apos;s name.</extracomment>
        <translation>%1 saldırdı</translation>
    </message>
    <message>
        <source>End of the turn</source>
        <extracomment>A line in the list of moves.</extracomment>
        <translation>Tur sonu</translation>
    </message>
    <message>
        <source>%1 falls</source>
        <extracomment>Part of a line in the list of moves. %1 is a unit&apos;s name.</extracomment>
        <translation>%1 düştü</translation>
    </message>
    <message>
        <source>Nobody is left on the field.</source>
        <translation>Meydanda kimse kalmadı.</translation>
    </message>
    <message>
        <source>Only one side still stands.</source>
        <translation>Ayakta tek bir taraf kaldı.</translation>
    </message>
    <message>
        <source>A leader has fallen, and the army has scattered.</source>
        <translation>Bir önder düştü, ordusu dağıldı.</translation>
    </message>
    <message>
        <source>A place has been held for long enough.</source>
        <translation>Bir mevzi yeterince uzun tutuldu.</translation>
    </message>
    <message>
        <source>The winning score has been reached.</source>
        <translation>Kazandıran puana ulaşıldı.</translation>
    </message>
    <message>
        <source>The defenders have held out to the last round.</source>
        <translation>Savunanlar son devreye kadar dayandı.</translation>
    </message>
    <message>
        <source>The last round is over, and the higher score wins.</source>
        <translation>Son devre bitti; puanı yüksek olan kazandı.</translation>
    </message>
    <message>
        <source>The last round is over, and the scores are even.</source>
        <translation>Son devre bitti; puanlar eşit.</translation>
    </message>
    <message>
        <source>The last side standing wins.</source>
        <translation>Ayakta kalan son taraf kazanır.</translation>
    </message>
    <message>
        <source>A player whose leader falls is out.</source>
        <translation>Önderi düşen oyuncu elenir.</translation>
    </message>
    <message numerus="yes">
        <source>Hold a standard for %n round(s) to win.</source>
        <translation>
            <numerusform>Kazanmak için bir sancağı %n devre tut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins.</source>
        <translation>
            <numerusform>%n puana ilk ulaşan kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>A kill scores %1, and a standard %2 a round.</source>
        <extracomment>%1 and %2 are numbers of points.</extracomment>
        <translation>Her öldürme %1, her sancak devre başına %2 puan getirir.</translation>
    </message>
    <message numerus="yes">
        <source>Team %1 wins by lasting %n round(s).</source>
        <extracomment>%1 is a team&apos;s number.</extracomment>
        <translation>
            <numerusform>%1. ittifak %n devre dayanırsa kazanır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n round(s) the higher score wins.</source>
        <translation>
            <numerusform>%n devre sonunda puanı yüksek olan kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>A skirmish needs a pack with units, and a terrain that all can walk on.</source>
        <translation>Çatışma için birimleri ve herkesin yürüyebileceği bir arazisi olan bir paket gerekir.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <extracomment>The turn-based mode on a map.</extracomment>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>The players are named after their colours.</extracomment>
        <translation>Firuze</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Saffron</source>
        <translation>Safran</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Mürdüm</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Gül</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Kestane</translation>
    </message>
    <message>
        <source>The pack has no maps.</source>
        <translation>Pakette harita yok.</translation>
    </message>
    <message>
        <source>There is no map “%1”. The maps are: %2.</source>
        <extracomment>%1 is what was typed, and %2 a list of ids.</extracomment>
        <translation>“%1” diye bir harita yok. Haritalar: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Team %1 wins by holding a standard with its number for %n round(s).</source>
        <extracomment>%1 is a team&apos;s number.</extracomment>
        <translation>
            <numerusform>%1. ittifak, kendi numarasını taşıyan bir sancağı %n devre tutarsa kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>A kill scores %1.</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>Devrilen her düşman %1 puandır.</translation>
    </message>
</context>
<context>
    <name>TacticsWords</name>
    <message>
        <source>Shield %1</source>
        <extracomment>A unit&apos;s condition. %1 is a number.</extracomment>
        <translation>Kalkan %1</translation>
    </message>
    <message>
        <source>Movement %1</source>
        <extracomment>A unit&apos;s condition. %1 is a percentage with its sign.</extracomment>
        <translation>Hareket %1</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <extracomment>A unit&apos;s condition. %1 is a percentage with its sign.</extracomment>
        <translation>Saldırı %1</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Sersemlemiş</translation>
    </message>
    <message>
        <source>Rides</source>
        <translation>Atlı</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Uçar</translation>
    </message>
    <message>
        <source>Swims</source>
        <translation>Yüzer</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Tarafsız</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Önder</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Can</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>A noun: a unit&apos;s strength.</extracomment>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Savunma</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Menzil</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Hareket</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Eylem</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Öncelik</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <extracomment>%1 is the movement points that it takes to enter a cell.</extracomment>
        <translation>Bedel %1</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Geçilmez</translation>
    </message>
    <message>
        <source>Defence %1</source>
        <extracomment>%1 is a number with its sign.</extracomment>
        <translation>Savunma %1</translation>
    </message>
    <message>
        <source>Team %1’s goal</source>
        <extracomment>%1 is a team&apos;s number.</extracomment>
        <translation>%1. ittifakın hedefi</translation>
    </message>
    <message numerus="yes">
        <source>Held for %n round(s)</source>
        <translation>
            <numerusform>%n devredir tutuluyor</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2, and falls</source>
        <extracomment>A forecast. %1 is a unit&apos;s name, and %2 the health that it would lose, with its sign.</extracomment>
        <translation>%1 %2, düşer</translation>
    </message>
    <message>
        <source>%1 %2, to %3</source>
        <extracomment>A forecast. %1 is a unit&apos;s name, %2 the change in its health, and %3 its health afterwards.</extracomment>
        <translation>%1 %2, kalan %3</translation>
    </message>
    <message>
        <source>Loses %1 health a turn</source>
        <extracomment>A unit&apos;s condition. %1 is a number.</extracomment>
        <translation>Her tur %1 can yitirir</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is a list of units, in the order of their turns.</extracomment>
        <translation>Sıradaki: %1</translation>
    </message>
</context>
<context>
    <name>TentScreen</name>
    <message>
        <source>Skirmish</source>
        <translation>Çatışma</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <extracomment>Over the word &quot;Tactics&quot;.</extracomment>
        <translation>Sıra tabanlı</translation>
    </message>
</context>
<context>
    <name>TheatreScreen</name>
    <message>
        <source>Back</source>
        <extracomment>Go back to the previous screen; keep it short.</extracomment>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Armies</source>
        <extracomment>Under a small button.</extracomment>
        <translation>Ordular</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>Noun, under a small button: open the battle report.</extracomment>
        <translation>Rapor</translation>
    </message>
    <message>
        <source>Rewind</source>
        <extracomment>Verb, under a small button: go back to the battle&apos;s start.</extracomment>
        <translation>Başa sar</translation>
    </message>
    <message>
        <source>Choose both armies, and watch. Nothing here changes your campaign.</source>
        <translation>İki orduyu da seç ve izle. Buradaki hiçbir şey seferini değiştirmez.</translation>
    </message>
    <message>
        <source>The company wins</source>
        <extracomment>The company is the player&apos;s side, and the horde the enemy&apos;s.</extracomment>
        <translation>Bölük kazandı</translation>
    </message>
    <message>
        <source>The horde wins</source>
        <translation>Güruh kazandı</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <extracomment>Heading: the mode in which the player sets up any two armies.</extracomment>
        <translation>Er meydanı</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>Noun, as a heading: a recorded battle.</extracomment>
        <translation>Tekrar</translation>
    </message>
</context>
<context>
    <name>TitleScreen</name>
    <message>
        <source>Sefer</source>
        <extracomment>The game&apos;s name, as its logo.</extracomment>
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
        <extracomment>Button: the saved games; about 12 letters fit.</extracomment>
        <translation>Profiller</translation>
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
        <extracomment>Button: the mode in which the player sets up any two armies; about 12 letters fit.</extracomment>
        <translation>Er meydanı</translation>
    </message>
    <message>
        <source>Replays</source>
        <extracomment>Noun, on a button: recorded battles; about 12 letters fit.</extracomment>
        <translation>Tekrarlar</translation>
    </message>
    <message>
        <source>Coffeehouse</source>
        <extracomment>Button: the place where board games are played; about 10 letters fit.</extracomment>
        <translation>Kahvehane</translation>
    </message>
    <message>
        <source>Tactics</source>
        <extracomment>Button: the mode that is played turn by turn on a map; about 10 letters fit.</extracomment>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Card duel</source>
        <extracomment>Button: the card game; about 10 letters fit.</extracomment>
        <translation>Kart düellosu</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <extracomment>Button: choose which campaign is played; about 12 letters fit.</extracomment>
        <translation>Seferler</translation>
    </message>
    <message>
        <source>Online</source>
        <extracomment>Button: play with people at other computers; about 10 letters fit.</extracomment>
        <translation>Çevrimiçi</translation>
    </message>
</context>
<context>
    <name>TranslatePage</name>
    <message>
        <source>Find a language</source>
        <translation>Dil ara</translation>
    </message>
    <message>
        <source>Choose a language, and translate in Qt Linguist. Each time you save there, Sefer shows your work.</source>
        <translation>Bir dil seç ve Qt Linguist’te çevir. Orada her kaydedişinde Sefer çevirini gösterir.</translation>
    </message>
    <message>
        <source>Translate the interface</source>
        <translation>Arayüzü çevir</translation>
    </message>
    <message>
        <source>Translate this campaign</source>
        <translation>Bu seferi çevir</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Dosyaları göster</translation>
    </message>
</context>
<context>
    <name>TunedLevel</name>
    <message>
        <source>Level %1 is not tuned, since no run gets past the levels before it.</source>
        <extracomment>%1 is a level&apos;s number; a run is one simulated play of the campaign.</extracomment>
        <translation>%1. seviye ayarlanmadı, çünkü hiçbir deneme önceki seviyeleri geçemiyor.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <extracomment>“It” is a level; follows “Level 3 is won in 40% of first tries, not 80%.”</extracomment>
        <translation>Seviye kilitli.</translation>
    </message>
    <message>
        <source>Its strength is at the limit.</source>
        <extracomment>Follows “Level 3 is won in 40% of first tries, not 80%.”</extracomment>
        <translation>Kuvveti sınıra dayandı.</translation>
    </message>
    <message>
        <source>Its battles do not follow its strength closely enough.</source>
        <extracomment>Follows “Level 3 is won in 40% of first tries, not 80%.”</extracomment>
        <translation>Savaşları kuvvetini yeterince yakından izlemiyor.</translation>
    </message>
    <message>
        <source>Level %1 is won in %2 of first tries, not %3.</source>
        <extracomment>%1 is a level&apos;s number, %2 the measured percentage and %3 the wanted one, both with their signs.</extracomment>
        <translation>%1. seviye ilk denemede %3 yerine %2 oranında kazanılıyor.</translation>
    </message>
    <message>
        <source>strength %1 → %2</source>
        <extracomment>One of a list of changes to a level; %1 is the old value, %2 the new.</extracomment>
        <translation>kuvvet %1 → %2</translation>
    </message>
    <message>
        <source>enemy rank %1 → %2</source>
        <extracomment>One of a list of changes to a level; %1 is the old rank, %2 the new.</extracomment>
        <translation>düşman rütbesi %1 → %2</translation>
    </message>
    <message>
        <source>enemies %1 → %2</source>
        <extracomment>One of a list of changes to a level; %1 is the old number of enemies, %2 the new.</extracomment>
        <translation>düşman sayısı %1 → %2</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <extracomment>%1 is a level&apos;s number, %2 a list of changes such as “strength 1 → 1.2”.</extracomment>
        <translation>%1. seviye: %2</translation>
    </message>
</context>
<context>
    <name>TurnButtons</name>
    <message>
        <source>Threat</source>
        <extracomment>Noun, on a button: show the cells that enemies can strike; about 10 letters fit.</extracomment>
        <translation>Tehdit</translation>
    </message>
    <message>
        <source>Next unit</source>
        <extracomment>Button: select the next unit that can act; about 10 letters fit.</extracomment>
        <translation>Sıradaki</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Turu bitir</translation>
    </message>
    <message>
        <source>To move: %1</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Turquoise&quot;.</extracomment>
        <translation>Sıra: %1</translation>
    </message>
</context>
<context>
    <name>TurnText</name>
    <message numerus="yes">
        <source>There are more players than the game’s %n seat(s).</source>
        <translation>
            <numerusform>Oyunun %n yeri var; oyuncular bundan fazla.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>Maç bitti.</translation>
    </message>
    <message>
        <source>It is not that player’s turn.</source>
        <translation>Sıra o oyuncuda değil.</translation>
    </message>
    <message>
        <source>Resigns</source>
        <extracomment>A line in the list of moves: this player gives up.</extracomment>
        <translation>Pes etti</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>A line in the list of moves: this player&apos;s clock has run out.</extracomment>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>A draw</source>
        <extracomment>Noun: a match that nobody wins.</extracomment>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Victory: %1</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Attackers&quot;, or a list of them.</extracomment>
        <translation>Kazanan: %1</translation>
    </message>
    <message>
        <source>The match has reached the limit of %L1 moves.</source>
        <extracomment>%L1 is a number.</extracomment>
        <translation>Maç %L1 hamlelik sınıra ulaştı.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a line&apos;s number in a file, and %2 a sentence that says what is wrong there.</extracomment>
        <translation>Satır %1: %2</translation>
    </message>
    <message>
        <source>The match needs a “setup”, and a “seed” of 16 hexadecimal digits.</source>
        <extracomment>“setup” and “seed” are words in the file, so do not translate them.</extracomment>
        <translation>Maçta bir “setup” ile onaltılık 16 basamaktan oluşan bir “seed” bulunmalı.</translation>
    </message>
    <message>
        <source>It is cut short, or is not a move.</source>
        <translation>Yarım kalmış ya da bir hamle değil.</translation>
    </message>
    <message>
        <source>The move does not lead to the position that was recorded.</source>
        <translation>Hamle, kaydedilen konuma götürmüyor.</translation>
    </message>
    <message>
        <source>The file is not a Sefer match.</source>
        <translation>Dosya bir Sefer maçı değil.</translation>
    </message>
    <message>
        <source>The moves do not lead to the recorded result, which is “%1”.</source>
        <extracomment>%1 is the winner as the file spells it, such as &quot;attackers&quot; or &quot;draw&quot;.</extracomment>
        <translation>Hamleler kaydedilen sonuca (“%1”) götürmüyor.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <extracomment>%1 is what was typed, and %2 a list of words.</extracomment>
        <translation>“%1” diye bir oyun yok. Oyunlar: %2.</translation>
    </message>
    <message>
        <source>The loser has resigned.</source>
        <translation>Kaybeden pes etti.</translation>
    </message>
    <message>
        <source>The loser has run out of time.</source>
        <translation>Kaybedenin süresi doldu.</translation>
    </message>
    <message>
        <source>The rules do not allow that.</source>
        <translation>Kurallar buna izin vermiyor.</translation>
    </message>
    <message>
        <source>This game has nothing to choose before a match.</source>
        <translation>Bu oyunda maçtan önce seçilecek bir şey yok.</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>Add a squad</source>
        <extracomment>Heading; a squad is a group of units of one type.</extracomment>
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
        <extracomment>A battle cry, on the button that starts the fight; about 8 letters fit.</extracomment>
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
        <extracomment>A verb, on a button.</extracomment>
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
    <message>
        <source>Delete “%1”</source>
        <extracomment>A step in the history. %1 is a record&apos;s id.</extracomment>
        <translation>“%1” kaydını sil</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n record(s)</source>
        <translation>
            <numerusform>%n kaydı sil</numerusform>
        </translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <extracomment>A step in the history. %1 is a record&apos;s id.</extracomment>
        <translation>“%1” seviyesini taşı</translation>
    </message>
    <message numerus="yes">
        <source>Move %n level(s)</source>
        <translation>
            <numerusform>%n seviyeyi taşı</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste “%1”</source>
        <extracomment>A step in the history. %1 is a record&apos;s id.</extracomment>
        <translation>“%1” kaydını yapıştır</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n record(s)</source>
        <translation>
            <numerusform>%n kaydı yapıştır</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate as “%1”</source>
        <extracomment>A step in the history. %1 is a record&apos;s id.</extracomment>
        <translation>“%1” olarak çoğalt</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n record(s)</source>
        <translation>
            <numerusform>%n kaydı çoğalt</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1</source>
        <extracomment>A step in the history. %1 is a field&apos;s label.</extracomment>
        <translation>Değiştir: %1</translation>
    </message>
    <message>
        <source>Change %1 of “%2”</source>
        <extracomment>A step in the history. %1 is a field&apos;s label, and %2 a record&apos;s id.</extracomment>
        <translation>“%2” kaydında değiştir: %1</translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %n record(s)</source>
        <extracomment>A step in the history. %1 is a field&apos;s label.</extracomment>
        <translation>
            <numerusform>%n kayıtta değiştir: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs its children in order, and fails as soon as one does.</source>
        <translation>Alt düğümlerini sırayla çalıştırır; biri başarısız olunca başarısız olur.</translation>
    </message>
    <message>
        <source>Tries its children in order, and succeeds as soon as one does.</source>
        <translation>Alt düğümlerini sırayla dener; biri başarınca başarılı olur.</translation>
    </message>
    <message>
        <source>Runs its child, and succeeds whatever comes of it.</source>
        <translation>Alt düğümünü çalıştırır; sonuç ne olursa olsun başarılı olur.</translation>
    </message>
    <message>
        <source>Succeeds if its child fails, and fails if it succeeds.</source>
        <translation>Alt düğümü başarısızsa başarılı, başarılıysa başarısız olur.</translation>
    </message>
    <message>
        <source>Pauses, for those who watch.</source>
        <translation>İzleyenler için duraklar.</translation>
    </message>
    <message>
        <source>Succeeds by chance.</source>
        <translation>Şansa göre başarılı olur.</translation>
    </message>
    <message>
        <source>Succeeds, and shows its note in a playtest.</source>
        <translation>Başarılı olur ve denemede notunu gösterir.</translation>
    </message>
    <message>
        <source>Calls one of the program’s own functions.</source>
        <translation>Programın kendi işlevlerinden birini çağırır.</translation>
    </message>
    <message>
        <source>Succeeds if the unit has less than this share of its health.</source>
        <translation>Birimin canı bu oranın altındaysa başarılı olur.</translation>
    </message>
    <message>
        <source>Succeeds if the unit could attack an enemy from where it stands.</source>
        <translation>Birim durduğu yerden bir düşmana saldırabiliyorsa başarılı olur.</translation>
    </message>
    <message>
        <source>Succeeds if any unit stands on that cell.</source>
        <translation>O hücrede herhangi bir birim duruyorsa başarılı olur.</translation>
    </message>
    <message>
        <source>Goes to the cell with the highest weighted score, and fails if the unit is there already. A negative weight is shunned.</source>
        <translation>Ağırlıklı puanı en yüksek hücreye gider; birim zaten oradaysa başarısız olur. Ağırlığı eksi olandan kaçınılır.</translation>
    </message>
    <message>
        <source>Attacks the enemy in range with the highest weighted score.</source>
        <translation>Menzildeki düşmanlardan ağırlıklı puanı en yüksek olana saldırır.</translation>
    </message>
    <message>
        <source>Gives the order that is worth most: the one named, or any. Its worth is counted in the unit’s attacks.</source>
        <translation>En değerli emri verir: adı yazılanı ya da herhangi birini. Değeri, birimin saldırıları cinsinden ölçülür.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Saniye</translation>
    </message>
    <message>
        <source>Least worth</source>
        <translation>En az değer</translation>
    </message>
    <message>
        <source>Share, from 0 to 1</source>
        <translation>Oran, 0 ile 1 arası</translation>
    </message>
    <message>
        <source>An order</source>
        <translation>Emir</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>Yaya</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>Atlı</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Uçarak</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Yüzerek</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Kareler</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Altıgenler</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>Oyuncuya göre</translation>
    </message>
    <message>
        <source>By initiative</source>
        <translation>Önceliğe göre</translation>
    </message>
    <message>
        <source>A human</source>
        <translation>İnsan</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>As placed</source>
        <translation>Yerleştirme sırasıyla</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Önce en yakın</translation>
    </message>
    <message>
        <source>Wounded first</source>
        <translation>Önce yaralılar</translation>
    </message>
    <message>
        <source>Ranged first</source>
        <translation>Önce menzilliler</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Dizi</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Seçici</translation>
    </message>
    <message>
        <source>Succeeder</source>
        <translation>Hep başarılı</translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation>Tersleyici</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Bekleme</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Şans</translation>
    </message>
    <message>
        <source>Debug note</source>
        <translation>Ayıklama notu</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>İşlev</translation>
    </message>
    <message>
        <source>Health below</source>
        <translation>Can şundan az</translation>
    </message>
    <message>
        <source>Enemies in range</source>
        <translation>Menzilde düşman var</translation>
    </message>
    <message>
        <source>Cell taken</source>
        <translation>Hücre dolu</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Hareket et</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Use an ability</source>
        <translation>Yetenek kullan</translation>
    </message>
    <message>
        <source>Holds a place</source>
        <translation>Mevzi tutuyor</translation>
    </message>
    <message>
        <source>Is a leader</source>
        <translation>Önder</translation>
    </message>
    <message>
        <source>Is outnumbered</source>
        <translation>Sayıca az</translation>
    </message>
    <message>
        <source>An ally is wounded</source>
        <translation>Bir dost yaralı</translation>
    </message>
    <message>
        <source>Act at random</source>
        <translation>Rastgele davran</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Arazi</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Davranışlar</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Haritalar</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1. oyuncu</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Hiç kimse</translation>
    </message>
    <message>
        <source>On play</source>
        <translation>Oynanınca</translation>
    </message>
    <message>
        <source>As a turn starts</source>
        <translation>Tur başlarken</translation>
    </message>
    <message>
        <source>As a turn ends</source>
        <translation>Tur biterken</translation>
    </message>
    <message>
        <source>When a unit enters</source>
        <translation>Bir birim girince</translation>
    </message>
    <message>
        <source>When a unit falls</source>
        <translation>Bir birim düşünce</translation>
    </message>
    <message>
        <source>When someone attacks</source>
        <translation>Biri saldırınca</translation>
    </message>
    <message>
        <source>When a spell is played</source>
        <translation>Büyü oynanınca</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Hepsi</translation>
    </message>
    <message>
        <source>One at random</source>
        <translation>Rastgele biri</translation>
    </message>
    <message>
        <source>A champion</source>
        <translation>Bir kahraman</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Yok et</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Sustur</translation>
    </message>
    <message>
        <source>Grant a keyword</source>
        <translation>Anahtar sözcük ver</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Dönüştür</translation>
    </message>
    <message>
        <source>Seize</source>
        <translation>Ele geçir</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Kart çek</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Kart at</translation>
    </message>
    <message>
        <source>Give a card</source>
        <translation>Kart ver</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Keşif</translation>
    </message>
    <message>
        <source>Lower costs</source>
        <translation>Bedel düşür</translation>
    </message>
    <message>
        <source>Mana this turn</source>
        <translation>Bu tur mana</translation>
    </message>
    <message>
        <source>Lasting mana</source>
        <translation>Kalıcı mana</translation>
    </message>
    <message>
        <source>Counter the spell</source>
        <translation>Büyüyü boz</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Kahramanlar</translation>
    </message>
    <message>
        <source>Tribes</source>
        <translation>Soylar</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Desteler</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Yakınlaş</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Uzaklaş</translation>
    </message>
    <message>
        <source>Pan with the keys that move</source>
        <extracomment>Button: let the direction keys move the view.</extracomment>
        <translation>Yön tuşlarıyla kaydır</translation>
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
        <extracomment>A dialog&apos;s title: the army with which the designer tries a level.</extracomment>
        <translation>Deneme ordusu</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A column&apos;s heading: a type of fighter.</extracomment>
        <translation>Birim</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A column&apos;s heading: a pawn&apos;s military rank, as a number.</extracomment>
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
        <extracomment>Before a count such as &quot;2 / 3&quot;: pawns that fight hand to hand.</extracomment>
        <translation>Yakın dövüş</translation>
    </message>
    <message>
        <source>Ranged</source>
        <extracomment>Before a count such as &quot;2 / 3&quot;: pawns that shoot or throw.</extracomment>
        <translation>Menzilli</translation>
    </message>
    <message>
        <source>Reward</source>
        <extracomment>Noun, before an amount of gold.</extracomment>
        <translation>Ödül</translation>
    </message>
    <message>
        <source>In later waves</source>
        <extracomment>Before the number of enemies that join the battle later.</extracomment>
        <translation>Sonraki dalgalarda</translation>
    </message>
</context>
<context>
    <name>sefer::Bindings</name>
    <message>
        <source>Up</source>
        <extracomment>A direction to move in.</extracomment>
        <translation>Yukarı</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A direction to move in.</extracomment>
        <translation>Aşağı</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>A direction to move in.</extracomment>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>A direction to move in.</extracomment>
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
        <extracomment>The action that presses the button of this name, which starts the fight.</extracomment>
        <translation>SAVAŞ!</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The action that changes the battle&apos;s speed.</extracomment>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the battle.</extracomment>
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
        <extracomment>The space bar&apos;s name; keep it short.</extracomment>
        <translation>Boşluk</translation>
    </message>
</context>
<context>
    <name>sefer::BoardView</name>
    <message>
        <source>Board</source>
        <extracomment>The grid on which enemies are placed.</extracomment>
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
        <extracomment>A step to undo: placing enemies with the brush.</extracomment>
        <translation>Düşman boya</translation>
    </message>
    <message>
        <source>This wave is full. Add another.</source>
        <translation>Bu dalga dolu. Bir dalga daha ekleyin.</translation>
    </message>
    <message>
        <source>Erase enemies</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Düşman sil</translation>
    </message>
    <message>
        <source>Move enemies</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Düşman taşı</translation>
    </message>
    <message>
        <source>Rank %1: health %2, damage %3 every %4 s, range %5</source>
        <extracomment>%1 is an enemy&apos;s rank, %2 its health, %3 a blow&apos;s damage, %4 the seconds between blows, %5 its range.</extracomment>
        <translation>Rütbe %1: can %2, her %4 saniyede %3 hasar, menzil %5</translation>
    </message>
    <message>
        <source>Paste enemies</source>
        <extracomment>A step to undo.</extracomment>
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
        <extracomment>A tooltip&apos;s title: a loot box&apos;s chance of each rarity.</extracomment>
        <translation>Olasılıklar</translation>
    </message>
    <message>
        <source>For each of a box’s %1 items</source>
        <extracomment>Under &quot;The odds&quot;: %1 is the number of items in a loot box, which is 3.</extracomment>
        <translation>Sandıktaki %1 eşyanın her biri için</translation>
    </message>
    <message numerus="yes">
        <source>%1: at least one within %n box(es).</source>
        <extracomment>%1 is a rarity, such as &quot;Legendary&quot;; the boxes are loot boxes.</extracomment>
        <translation>
            <numerusform>%1: %n sandık içinde en az bir tane.</numerusform>
        </translation>
    </message>
    <message>
        <source>It merges with one that you have.</source>
        <extracomment>Of an item: two that are alike can be merged into a better one.</extracomment>
        <translation>Elindeki eşiyle birleşir.</translation>
    </message>
</context>
<context>
    <name>sefer::CardPane</name>
    <message>
        <source>Add an effect</source>
        <translation>Etki ekle</translation>
    </message>
    <message>
        <source>Remove this effect</source>
        <translation>Bu etkiyi kaldır</translation>
    </message>
</context>
<context>
    <name>sefer::Controls</name>
    <message>
        <source>%1 is connected.</source>
        <extracomment>%1 is a gamepad&apos;s name.</extracomment>
        <translation>%1 bağlandı.</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <extracomment>%1 is a gamepad&apos;s name.</extracomment>
        <translation>%1 bağlantısı kesildi.</translation>
    </message>
    <message>
        <source>That key is another action’s first. Change that one first.</source>
        <extracomment>Each action has a first and a second key, and cannot be left without its first.</extracomment>
        <translation>O tuş başka bir eylemin asıl tuşu. Önce onu değiştir.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>Verb, in the direction keys&apos; hint: move the selection.</extracomment>
        <translation>Gez</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>Verb, in a key&apos;s hint.</extracomment>
        <translation>Seç</translation>
    </message>
    <message>
        <source>Hold</source>
        <extracomment>Verb, in a touch screen&apos;s hint: keep a finger down.</extracomment>
        <translation>Basılı tut</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Follows &quot;Hold&quot;: a long press shows a tooltip.</extracomment>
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
        <extracomment>%1 is a number.</extracomment>
        <translation>Rütbe %1</translation>
    </message>
    <message>
        <source>Select a curve first.</source>
        <translation>Önce bir eğri seçin.</translation>
    </message>
    <message>
        <source>The numbers reach past the table’s last row.</source>
        <translation>Sayılar tablonun son satırını aşıyor.</translation>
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
        <extracomment>Button: the previous level.</extracomment>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Button: the next level.</extracomment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Restart the level</source>
        <translation>Seviyeyi yeniden başlat</translation>
    </message>
    <message>
        <source>Company</source>
        <extracomment>Heading: the player&apos;s band of soldiers.</extracomment>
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
        <extracomment>Button: remove all gear.</extracomment>
        <translation>Teçhizatı kaldır</translation>
    </message>
    <message>
        <source>Add %L1 gold</source>
        <extracomment>%L1 is an amount of gold.</extracomment>
        <translation>%L1 altın ekle</translation>
    </message>
    <message>
        <source>Reset gold</source>
        <translation>Altını sıfırla</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>Heading of the controls for the battle&apos;s speed.</extracomment>
        <translation>Zaman</translation>
    </message>
    <message>
        <source>Time scale</source>
        <extracomment>The slider for the battle&apos;s speed.</extracomment>
        <translation>Zaman ölçeği</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Verb, on a button.</extracomment>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>One tick</source>
        <extracomment>Button: advance the battle by one step of the simulation.</extracomment>
        <translation>Bir adım</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Saniyede kare</translation>
    </message>
    <message>
        <source>Tick</source>
        <extracomment>Noun: a step of the simulation.</extracomment>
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
        <extracomment>Follows a number of units to add.</extracomment>
        <translation>iki tarafa</translation>
    </message>
    <message>
        <source>for the company</source>
        <extracomment>Follows a number of units to add; the company is the player&apos;s side.</extracomment>
        <translation>bölüğe</translation>
    </message>
    <message>
        <source>for the horde</source>
        <extracomment>Follows a number of units to add; the horde is the enemy.</extracomment>
        <translation>güruha</translation>
    </message>
    <message>
        <source>Spawn</source>
        <extracomment>Button: add that many units to the battle.</extracomment>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>Button: remove the added units.</extracomment>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Standing</source>
        <extracomment>Label: how many units are still alive on each side.</extracomment>
        <translation>Ayakta</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Izgara</translation>
    </message>
    <message>
        <source>Bodies</source>
        <extracomment>Overlay: the units&apos; collision circles.</extracomment>
        <translation>Gövdeler</translation>
    </message>
    <message>
        <source>Ranges</source>
        <extracomment>Overlay: how far each unit&apos;s attack reaches.</extracomment>
        <translation>Menziller</translation>
    </message>
    <message>
        <source>Targets</source>
        <extracomment>Overlay: a line from each unit to the one that it attacks.</extracomment>
        <translation>Hedefler</translation>
    </message>
    <message>
        <source>States</source>
        <extracomment>Overlay: what each unit is doing.</extracomment>
        <translation>Durumlar</translation>
    </message>
    <message>
        <source>Overlays</source>
        <extracomment>Heading: debugging marks drawn over the battlefield.</extracomment>
        <translation>Katmanlar</translation>
    </message>
    <message>
        <source>%L1 against %L2</source>
        <extracomment>%L1 is the number of the player&apos;s units, %L2 of the enemy&apos;s.</extracomment>
        <translation>%L1 – %L2</translation>
    </message>
    <message>
        <source>no. %L1, %L2 ms</source>
        <extracomment>%L1 is the number of the simulation&apos;s present step, %L2 the milliseconds that a step takes.</extracomment>
        <translation>no. %L1, %L2 ms</translation>
    </message>
</context>
<context>
    <name>sefer::DeckBuilder</name>
    <message>
        <source>%1 (mine)</source>
        <extracomment>The name of a deck that the player has copied. %1 is the original&apos;s.</extracomment>
        <translation>%1 (benim)</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>Destem</translation>
    </message>
</context>
<context>
    <name>sefer::DeckLab</name>
    <message numerus="yes">
        <source>%n duel(s)</source>
        <translation>
            <numerusform>%n düello</numerusform>
        </translation>
    </message>
    <message>
        <source>How often the deck of a row beats that of a column</source>
        <translation>Satırdaki destenin sütundakini yenme oranı</translation>
    </message>
    <message>
        <source>How often a side wins with each card</source>
        <translation>Bir tarafın her kartla kazanma oranı</translation>
    </message>
    <message>
        <source>A regular player</source>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>A master (slow)</source>
        <translation>Üstat (yavaş)</translation>
    </message>
    <message numerus="yes">
        <source>%n duel(s) a pair</source>
        <translation>
            <numerusform>Çift başına %n düello</numerusform>
        </translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>Destede</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Çekilince</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Oynanınca</translation>
    </message>
    <message numerus="yes">
        <source>Playing %n duel(s)…</source>
        <translation>
            <numerusform>%n düello oynanıyor…</numerusform>
        </translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>The lab needs a finished deck, and a pack without errors.</source>
        <translation>Laboratuvar için tamamlanmış bir deste ve hatasız bir paket gerekir.</translation>
    </message>
    <message numerus="yes">
        <source>%n duel(s), of %1 turns each. The side that goes first wins %2.</source>
        <extracomment>%1 is a mean such as 17.5, and %2 a percentage with its sign.</extracomment>
        <translation>
            <numerusform>Ortalama %1 turluk %n düello. İlk başlayanın kazanma oranı: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sefer::DeckPane</name>
    <message>
        <source>Double-click a card, or press Enter, to add it</source>
        <translation>Kartı eklemek için çift tıklayın ya da Enter’a basın</translation>
    </message>
    <message>
        <source>Double-click a card, or press Enter, to take it out</source>
        <translation>Kartı çıkarmak için çift tıklayın ya da Enter’a basın</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Kart ara</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Kart</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Adet</translation>
    </message>
    <message>
        <source>%1 of %2 cards</source>
        <extracomment>Both are numbers.</extracomment>
        <translation>%1 / %2 kart</translation>
    </message>
    <message>
        <source>Select one deck.</source>
        <translation>Tek bir deste seçin.</translation>
    </message>
</context>
<context>
    <name>sefer::DeckRatePanel</name>
    <message>
        <source>No win rate</source>
        <translation>Kazanma oranı yok</translation>
    </message>
    <message>
        <source>It needs a finished deck, and a pack without errors.</source>
        <translation>Tamamlanmış bir deste ve hatasız bir paket gerekir.</translation>
    </message>
    <message>
        <source>%1: wins %2 when drawn</source>
        <extracomment>%1 is a card&apos;s id, and %2 a percentage with its sign.</extracomment>
        <translation>%1: çekilince kazanma oranı %2</translation>
    </message>
    <message numerus="yes">
        <source>%n duel(s)</source>
        <translation>
            <numerusform>%n düello</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sefer::Document</name>
    <message>
        <source>Recover unsaved work</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Kaydedilmemiş çalışmayı kurtar</translation>
    </message>
    <message>
        <source>Reload from the disk</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Diskten yeniden yükle</translation>
    </message>
</context>
<context>
    <name>sefer::DuelHall</name>
    <message>
        <source>A deck cannot be read</source>
        <translation>Bir deste okunamıyor</translation>
    </message>
    <message>
        <source>The deck cannot be saved</source>
        <translation>Deste kaydedilemiyor</translation>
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
        <extracomment>%1 is how many.</extracomment>
        <translation>Sorunlar (%1)</translation>
    </message>
    <message>
        <source>Uses of “%2” (%1)</source>
        <extracomment>%1 is how many, and %2 a record&apos;s id.</extracomment>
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
    <message>
        <source>&amp;Spreadsheets</source>
        <translation>&amp;Tablolar</translation>
    </message>
    <message>
        <source>Export a &amp;workbook…</source>
        <translation>Çalışma &amp;kitabı olarak dışa aktar…</translation>
    </message>
    <message>
        <source>Export &amp;CSV files…</source>
        <translation>&amp;CSV dosyaları olarak dışa aktar…</translation>
    </message>
    <message>
        <source>&amp;Import a spreadsheet…</source>
        <translation>&amp;Hesap tablosunu içe aktar…</translation>
    </message>
    <message>
        <source>Import a &amp;folder of CSV files…</source>
        <translation>CSV k&amp;lasörünü içe aktar…</translation>
    </message>
    <message>
        <source>&amp;Link a Google sheet…</source>
        <translation>&amp;Google tablosu bağla…</translation>
    </message>
    <message>
        <source>&amp;Sync with the linked sheet…</source>
        <translation>Bağlı tabloyla &amp;eşitle…</translation>
    </message>
    <message>
        <source>F&amp;orget the linked sheet</source>
        <translation>Bağlı tabloyu &amp;unut</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Hiçbir şey yapıştırılmadı.</translation>
    </message>
    <message>
        <source>&amp;Add a terrain</source>
        <translation>Arazi &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Add a behaviour</source>
        <translation>Davranış &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Add a map…</source>
        <translation>Harita &amp;ekle…</translation>
    </message>
    <message>
        <source>&amp;Play the map</source>
        <translation>Haritayı &amp;oyna</translation>
    </message>
    <message>
        <source>A playtest needs a map.</source>
        <translation>Deneme için bir harita gerekir.</translation>
    </message>
    <message>
        <source>&amp;Add a card</source>
        <translation>Kart &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Add a champion</source>
        <translation>Kahraman &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Add a tribe</source>
        <translation>Soy &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Add a deck</source>
        <translation>Deste &amp;ekle</translation>
    </message>
    <message>
        <source>&amp;Play a duel</source>
        <translation>Düello &amp;oyna</translation>
    </message>
    <message>
        <source>Save, and play the &amp;campaign</source>
        <translation>Kaydet ve se&amp;feri oyna</translation>
    </message>
</context>
<context>
    <name>sefer::FieldWidget</name>
    <message>
        <source>(various)</source>
        <extracomment>Stands in a field whose value differs among the selected records.</extracomment>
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
        <extracomment>Said of a curve that is empty.</extracomment>
        <translation>Kullanılmıyor</translation>
    </message>
    <message>
        <source>Add or remove one</source>
        <extracomment>The tooltip of a button that adds an id to a list, or removes one.</extracomment>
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
        <extracomment>The seconds between two attacks.</extracomment>
        <translation>Bekleme süresi</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>How far a unit can attack.</extracomment>
        <translation>Menzil</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast a unit walks.</extracomment>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <extracomment>Damage per second.</extracomment>
        <translation>Saniyede hasar</translation>
    </message>
    <message>
        <source>Stand</source>
        <extracomment>An animation to preview: standing still.</extracomment>
        <translation>Duruş</translation>
    </message>
    <message>
        <source>Walk</source>
        <extracomment>An animation to preview.</extracomment>
        <translation>Yürüyüş</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>An animation to preview.</extracomment>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Flinch</source>
        <extracomment>An animation to preview: being hit.</extracomment>
        <translation>İrkilme</translation>
    </message>
    <message>
        <source>Cheer</source>
        <extracomment>An animation to preview: celebrating a win.</extracomment>
        <translation>Sevinç</translation>
    </message>
    <message>
        <source>Fall</source>
        <extracomment>An animation to preview: dying.</extracomment>
        <translation>Düşüş</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>Labels the list of animations to preview.</extracomment>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Worn by</source>
        <extracomment>Labels the list of units that can wear the item in the preview.</extracomment>
        <translation>Kuşanan</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A unit&apos;s military rank, as a number.</extracomment>
        <translation>Rütbe</translation>
    </message>
    <message>
        <source>Show pivots</source>
        <extracomment>Pivots are the joints that a figure&apos;s parts turn on.</extracomment>
        <translation>Eklemleri göster</translation>
    </message>
    <message>
        <source>Save a figure template…</source>
        <extracomment>A figure is the drawing of a unit.</extracomment>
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
        <extracomment>One number for how well a unit fights.</extracomment>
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
        <extracomment>A verb: the tool that places enemies on the board.</extracomment>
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
        <extracomment>A command: flips the board upside down.</extracomment>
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
        <extracomment>Draws how far each enemy can attack.</extracomment>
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
        <extracomment>A new profile&apos;s name. %1 is a number.</extracomment>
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
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>%1 tarihli yedekten devam edebilirsin. Okunamayan kayıt saklanır.</translation>
    </message>
    <message>
        <source>No backup can be read either. The files are left as they are, in %1.</source>
        <extracomment>%1 is a folder.</extracomment>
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
    <message>
        <source>The editor has saved this campaign. Go to the title screen to play the new version.</source>
        <translation>Düzenleyici bu seferi kaydetti. Yeni hâlini oynamak için açılış ekranına dön.</translation>
    </message>
</context>
<context>
    <name>sefer::GeneratorDialog</name>
    <message>
        <source>%1. Left alone: %2</source>
        <extracomment>%1 is the number of a level that is not changed, %2 a list of its enemies such as “3 × ghoul”.</extracomment>
        <translation>%1. Dokunulmadı: %2</translation>
    </message>
    <message>
        <source>Generate levels</source>
        <extracomment>A dialog&apos;s title, and a step to undo.</extracomment>
        <translation>Seviye üret</translation>
    </message>
</context>
<context>
    <name>sefer::GoToDialog</name>
    <message>
        <source>Go to a record</source>
        <extracomment>A dialog&apos;s title; a record is a unit, an item, a level or the like.</extracomment>
        <translation>Kayda git</translation>
    </message>
    <message>
        <source>An id, a name or a level’s number</source>
        <translation>Kimlik, ad ya da seviye numarası</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is its number.</extracomment>
        <translation>%1. Seviye</translation>
    </message>
</context>
<context>
    <name>sefer::HealthChart</name>
    <message>
        <source>%1 s</source>
        <extracomment>On a chart&apos;s axis: %1 is a number of seconds.</extracomment>
        <translation>%1 sn</translation>
    </message>
</context>
<context>
    <name>sefer::ImportDialog</name>
    <message>
        <source>Sync with the linked sheet</source>
        <extracomment>A dialog&apos;s title, and the name of the step in the history.</extracomment>
        <translation>Bağlı tabloyla eşitle</translation>
    </message>
    <message>
        <source>Import a spreadsheet</source>
        <translation>Hesap tablosunu içe aktar</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Farklar</translation>
    </message>
    <message>
        <source>As the table shows</source>
        <extracomment>The decimal mark is found from the table&apos;s own numbers.</extracomment>
        <translation>Tablodan anlaşılan</translation>
    </message>
    <message>
        <source>Point (1.5)</source>
        <translation>Nokta (1.5)</translation>
    </message>
    <message>
        <source>Comma (1,5)</source>
        <translation>Virgül (1,5)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <extracomment>Of a text file, such as UTF-8.</extracomment>
        <translation>Kodlama</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Ondalık ayırıcı</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Yeniden oku</translation>
    </message>
    <message>
        <source>The sheet wins every conflict</source>
        <translation>Her çakışmada tablo kazansın</translation>
    </message>
    <message>
        <source>Remove all that the sheet lacks</source>
        <translation>Tabloda olmayanların hepsini sil</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Okunuyor…</translation>
    </message>
    <message>
        <source>Nothing can be imported until this is mended.</source>
        <translation>Bu düzeltilmeden hiçbir şey içe aktarılamaz.</translation>
    </message>
    <message>
        <source>This would leave the pack with errors. Mend them in the sheet, or untick what causes them.</source>
        <translation>Bu, pakette hatalara yol açar. Hataları tabloda düzeltin ya da onlara yol açanların işaretini kaldırın.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be added.</source>
        <translation>
            <numerusform>%Ln kayıt eklenecek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) will change.</source>
        <translation>
            <numerusform>%Ln değer değişecek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be removed.</source>
        <translation>
            <numerusform>%Ln kayıt silinecek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln conflict(s) the pack wins. Tick one to take the sheet’s side.</source>
        <translation>
            <numerusform>%Ln çakışmada paket kazanıyor. Tablonun değerini almak için işaretleyin.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet has nothing new for the pack.</source>
        <translation>Tabloda paket için yeni bir şey yok.</translation>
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
        <extracomment>Under a unit&apos;s stat that a curve sets; %1 is its value at the first rank, %2 at the highest.</extracomment>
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
        <extracomment>The list of flaws found in the campaign&apos;s balance.</extracomment>
        <translation>Bulgular</translation>
    </message>
    <message>
        <source>The lab needs levels, and a pack without errors.</source>
        <translation>Laboratuvar için seviyeler ve hatasız bir paket gerekir.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>A verb, on the button that starts the lab&apos;s simulation.</extracomment>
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
        <extracomment>A button that opens the level generator.</extracomment>
        <translation>Üret…</translation>
    </message>
    <message>
        <source>Tune…</source>
        <extracomment>A verb: adjust the levels&apos; difficulty.</extracomment>
        <translation>Ayarla…</translation>
    </message>
    <message>
        <source>Playing the campaign: %p%</source>
        <extracomment>%p is the progress as a number; the last % is the percent sign.</extracomment>
        <translation>Sefer oynanıyor: %%p</translation>
    </message>
    <message>
        <source>Playing it as last saved: %p%</source>
        <extracomment>“It” is the campaign, and %p the progress as a number; the last % is the percent sign.</extracomment>
        <translation>Son kaydedilen hâli oynanıyor: %%p</translation>
    </message>
    <message>
        <source>Trying units and items: %p%</source>
        <extracomment>%p is the progress as a number; the last % is the percent sign.</extracomment>
        <translation>Birimler ve eşyalar deneniyor: %%p</translation>
    </message>
    <message>
        <source>The faint lines are those of the last save.</source>
        <translation>Soluk çizgiler son kayda aittir.</translation>
    </message>
</context>
<context>
    <name>sefer::LanguagesPage</name>
    <message>
        <source>Only missing or outdated</source>
        <translation>Yalnızca eksik ya da eskimiş olanlar</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Metinler</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Bitti olarak işaretle</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Süz</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>Dil ekle…</translation>
    </message>
    <message>
        <source>Update the files</source>
        <translation>Dosyaları güncelle</translation>
    </message>
    <message>
        <source>Writes new and changed texts into the Qt Linguist files, for a translator.</source>
        <translation>Yeni ve değişen metinleri, çevirmen için Qt Linguist dosyalarına yazar.</translation>
    </message>
    <message>
        <source>Open in Linguist</source>
        <translation>Linguist’te aç</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A verb: its menu lists the languages.</extracomment>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>Dil ekle</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>The translation cannot be opened.</source>
        <translation>Çeviri açılamıyor.</translation>
    </message>
</context>
<context>
    <name>sefer::LootTable</name>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage; put the percent sign where your language has it.</extracomment>
        <translation>%%L1</translation>
    </message>
    <message>
        <source>In a loot box</source>
        <extracomment>Heads the column of the items that loot boxes can hold.</extracomment>
        <translation>Ganimet sandığında</translation>
    </message>
    <message>
        <source>Loot weight</source>
        <extracomment>An item&apos;s relative chance of being in a loot box.</extracomment>
        <translation>Ganimet ağırlığı</translation>
    </message>
    <message>
        <source>Drops from level</source>
        <extracomment>Heads the column of the level from which on loot boxes hold the item.</extracomment>
        <translation>İlk çıktığı seviye</translation>
    </message>
    <message>
        <source>Odds at the start</source>
        <extracomment>An item&apos;s chance of being drawn at the start of the campaign.</extracomment>
        <translation>Baştaki olasılık</translation>
    </message>
    <message>
        <source>Odds at the end</source>
        <extracomment>An item&apos;s chance of being drawn at the end of the campaign.</extracomment>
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
    <message>
        <source>Playtest: nothing is saved. F5 returns to the editor.</source>
        <translation>Deneme: hiçbir şey kaydedilmez. F5 düzenleyiciye döner.</translation>
    </message>
</context>
<context>
    <name>sefer::MapCanvas</name>
    <message>
        <source>The map</source>
        <translation>Harita</translation>
    </message>
</context>
<context>
    <name>sefer::MapEditor</name>
    <message>
        <source>Brush</source>
        <translation>Fırça</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Sahibi</translation>
    </message>
    <message>
        <source>Move a unit or a place, or drag the map</source>
        <translation>Bir birimi ya da mevziyi taşı veya haritayı sürükle</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Arazi boya</translation>
    </message>
    <message>
        <source>Fill with terrain</source>
        <translation>Araziyle doldur</translation>
    </message>
    <message>
        <source>A rectangle of terrain</source>
        <translation>Arazi dikdörtgeni</translation>
    </message>
    <message>
        <source>Erase units and places, or else cells; a right click erases with any tool</source>
        <translation>Birimleri ve mevzileri, yoksa hücreleri sil; sağ tıklama her araçla siler</translation>
    </message>
    <message>
        <source>Pick from the map; Alt and a click picks with any tool</source>
        <translation>Haritadan örnek al; Alt ile tıklama her araçla örnek alır</translation>
    </message>
    <message>
        <source>Place the owner’s units</source>
        <translation>Seçili sahibin birimlerini yerleştir</translation>
    </message>
    <message>
        <source>Make a unit a leader, whose fall defeats its player</source>
        <translation>Bir birimi önder yap; düşerse oyuncusu yenilir</translation>
    </message>
    <message>
        <source>Mark a place to hold: for the owner’s team, or for all if that is nobody</source>
        <translation>Tutulacak bir mevzi işaretle: sahibinin ittifakı için, sahibi yoksa herkes için</translation>
    </message>
    <message>
        <source>Resize the map…</source>
        <translation>Haritayı boyutlandır…</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Uzaklaş</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Yakınlaş</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Haritanın tamamını göster</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Oyuncu ekle</translation>
    </message>
    <message>
        <source>Remove this player and its units</source>
        <translation>Bu oyuncuyu ve birimlerini kaldır</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Haritayı boyutlandır</translation>
    </message>
</context>
<context>
    <name>sefer::MatchShelf</name>
    <message>
        <source>The match cannot begin</source>
        <translation>Maç başlatılamıyor</translation>
    </message>
    <message>
        <source>The match cannot be resumed</source>
        <translation>Maç sürdürülemiyor</translation>
    </message>
    <message>
        <source>The saved match is damaged</source>
        <translation>Kayıtlı maç bozuk</translation>
    </message>
    <message>
        <source>This replay cannot be watched</source>
        <translation>Bu tekrar izlenemiyor</translation>
    </message>
    <message>
        <source>Only a part of this replay can be watched</source>
        <translation>Bu tekrarın yalnız bir bölümü izlenebilir</translation>
    </message>
    <message>
        <source>The match goes on from its last good move.</source>
        <translation>Maç son sağlam hamlesinden sürüyor.</translation>
    </message>
    <message>
        <source>Nothing of the match can be read.</source>
        <translation>Maçın hiçbir bölümü okunamıyor.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Bozuk dosya şurada saklandı: %1</translation>
    </message>
</context>
<context>
    <name>sefer::MatchTable</name>
    <message>
        <source>With a clock, an earlier turn cannot be taken back.</source>
        <translation>Süreli maçta önceki turlar geri alınamaz.</translation>
    </message>
    <message>
        <source>That cannot be taken back.</source>
        <translation>Bu geri alınamaz.</translation>
    </message>
    <message>
        <source>Defeat</source>
        <extracomment>The one player at this screen has lost the match.</extracomment>
        <translation>Yenilgi</translation>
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
        <extracomment>%1 is 1250.5.</extracomment>
        <translation>Binlik ayırıcı kullanmadan %1 gibi bir sayı yazın.</translation>
    </message>
</context>
<context>
    <name>sefer::OddsPanel</name>
    <message>
        <source>%1: …</source>
        <extracomment>%1 is the id of the map whose win rates are being worked out.</extracomment>
        <translation>%1: …</translation>
    </message>
    <message>
        <source>No win rate</source>
        <translation>Kazanma oranı yok</translation>
    </message>
    <message>
        <source>It needs a map, and a pack without errors.</source>
        <translation>Bir harita ve hatasız bir paket gerekir.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n match(es)</source>
        <extracomment>%1 is a map&apos;s id.</extracomment>
        <translation>
            <numerusform>%1: %n maç</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 drawn · %2 turns a match</source>
        <extracomment>%1 is a percentage with its sign, and %2 a mean such as 12.5.</extracomment>
        <translation>%1 berabere · maç başına %2 tur</translation>
    </message>
</context>
<context>
    <name>sefer::OnlineDesk</name>
    <message>
        <source>Connected to %1</source>
        <extracomment>%1 is a server&apos;s name.</extracomment>
        <translation>Bağlı: %1</translation>
    </message>
    <message>
        <source>Connected to %1, not encrypted</source>
        <extracomment>%1 is a server&apos;s name.</extracomment>
        <translation>Bağlı: %1, şifresiz</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Bağlı değil</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Bağlanıyor…</translation>
    </message>
    <message>
        <source>Hosting: your network can reach this computer</source>
        <translation>Sunucu açık: ağın bu bilgisayara erişebilir</translation>
    </message>
    <message>
        <source>No connection; trying again…</source>
        <translation>Bağlantı yok; yeniden deneniyor…</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Oynanıyor</translation>
    </message>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation>
            <numerusform>%n boş yer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) a turn</source>
        <translation>
            <numerusform>Tur başına %n saniye</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n izleyici</numerusform>
        </translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>The invitation is copied. A friend pastes it into Sefer’s Online screen.</source>
        <translation>Davet kopyalandı. Arkadaşın onu Sefer’in Çevrimiçi ekranına yapıştırsın.</translation>
    </message>
    <message>
        <source>That invitation is to another server. Stop hosting first.</source>
        <translation>Bu davet başka bir sunucuya. Önce kendi sunucunu kapat.</translation>
    </message>
    <message>
        <source>Away: %1</source>
        <extracomment>Under the state of the connection. %1 is a list of the players who are not connected, or have left.</extracomment>
        <translation>Uzakta: %1</translation>
    </message>
    <message>
        <source>The usual port is taken, so earlier invitations do not work this time.</source>
        <translation>Her zamanki bağlantı noktası dolu; eski davetler bu kez çalışmaz.</translation>
    </message>
    <message numerus="yes">
        <source>Skirmish for %n, on squares</source>
        <translation>
            <numerusform>%n kişilik çatışma, karelerde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skirmish for %n, on hexagons</source>
        <translation>
            <numerusform>%n kişilik çatışma, altıgenlerde</numerusform>
        </translation>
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
    <message>
        <source>Languages</source>
        <translation>Diller</translation>
    </message>
    <message>
        <source>Deck lab</source>
        <translation>Deste laboratuvarı</translation>
    </message>
    <message>
        <source>Mode of the game</source>
        <translation>Oyun kipi</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Sefer</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Taktik</translation>
    </message>
    <message>
        <source>Card duel</source>
        <translation>Kart düellosu</translation>
    </message>
</context>
<context>
    <name>sefer::PlaceList</name>
    <message>
        <source>File</source>
        <extracomment>A column&apos;s heading.</extracomment>
        <translation>Dosya</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>A column&apos;s heading: a named value in a file.</extracomment>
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
        <extracomment>Above a curve; %1 is its label, such as “Win rate wanted”, and a key is a point on it.</extracomment>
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
        <extracomment>%1 is a folder&apos;s path.</extracomment>
        <translation>Kayıtlar şifrelidir. Sistem anahtarlığı anahtarı almadı; tek kopyası şurada: %1.</translation>
    </message>
    <message>
        <source>Saves are encrypted. Their key is in the system keychain, with a recovery copy in %1.</source>
        <extracomment>%1 is a folder&apos;s path.</extracomment>
        <translation>Kayıtlar şifrelidir. Anahtarı sistem anahtarlığında, kurtarma kopyası ise şurada: %1.</translation>
    </message>
    <message>
        <source>Saves are encrypted. Their key goes to the system keychain, and a recovery copy to %1.</source>
        <extracomment>%1 is a folder&apos;s path.</extracomment>
        <translation>Kayıtlar şifrelidir. Anahtarı sistem anahtarlığına, kurtarma kopyası ise şuraya konur: %1.</translation>
    </message>
    <message>
        <source>Unreadable profile</source>
        <translation>Okunamayan profil</translation>
    </message>
    <message>
        <source>Level %1 · %L2 gold · %3 h %4 min played · %5</source>
        <extracomment>%1 is the level reached, %L2 the gold, %3 hours, %4 minutes, %5 the date and time of the save.</extracomment>
        <translation>%1. seviye · %L2 altın · %3 sa %4 dk oynandı · %5</translation>
    </message>
    <message>
        <source>“%1” is now among your profiles.</source>
        <extracomment>%1 is the profile&apos;s name.</extracomment>
        <translation>“%1” artık profillerinin arasında.</translation>
    </message>
    <message>
        <source>“%1” belongs to another campaign. You will find it when you open that one.</source>
        <extracomment>%1 is the profile&apos;s name.</extracomment>
        <translation>“%1” başka bir sefere ait. O seferi açınca bulacaksın.</translation>
    </message>
</context>
<context>
    <name>sefer::RecordModel</name>
    <message>
        <source>No.</source>
        <extracomment>Short for “number”: heads the column of the levels&apos; numbers.</extracomment>
        <translation>No.</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Düşmanlar</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <extracomment>Damage per second.</extracomment>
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
        <extracomment>&quot;Replays&quot; is the title screen&apos;s button of that name.</extracomment>
        <translation>Kaydedildi. Açılış ekranındaki Tekrarlar’da bulacaksın.</translation>
    </message>
    <message>
        <source>This battle has no code</source>
        <extracomment>A code is a text from which a battle can be replayed.</extracomment>
        <translation>Bu savaşın kodu yok</translation>
    </message>
    <message>
        <source>It comes from a replay’s file. Send that file instead.</source>
        <translation>Bir tekrar dosyasından geliyor. Onun yerine o dosyayı gönder.</translation>
    </message>
    <message>
        <source>The code is copied. A friend pastes it under Replays.</source>
        <extracomment>&quot;Replays&quot; is the title screen&apos;s button of that name.</extracomment>
        <translation>Kod kopyalandı. Arkadaşın onu Tekrarlar’a yapıştırabilir.</translation>
    </message>
    <message>
        <source>The copied text cannot be watched</source>
        <extracomment>Heading of an error: the clipboard holds no usable replay code.</extracomment>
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
        <extracomment>%1 is the chapter&apos;s number, %2 how many there are.</extracomment>
        <translation>Bölüm %1 / %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 here · %L3 in all</source>
        <extracomment>Counts stars: %L1 earned of the %L2 on this page of the map, and %L3 earned in the whole campaign.</extracomment>
        <translation>Burada %L1 / %L2 · toplam %L3</translation>
    </message>
    <message>
        <source>The endless road</source>
        <extracomment>The name of the mode that goes on after the campaign&apos;s last level.</extracomment>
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
        <extracomment>%1 is a percentage, with its percent sign.</extracomment>
        <translation>Son bölümün seviyeleri durmadan yinelenir. Her adım düşmanların kuvvetini ve ödülü %1 artırır.</translation>
    </message>
</context>
<context>
    <name>sefer::Sandbox</name>
    <message>
        <source>A side has at most %L1 units, in %2 squads.</source>
        <extracomment>%L1 is the most units in an army (1,000), %2 the most squads (8).</extracomment>
        <translation>Bir tarafta en çok %2 manga ve %L1 birim olur.</translation>
    </message>
    <message>
        <source>Each side needs a squad. Add another first.</source>
        <translation>Her tarafta bir manga olmalı. Önce başka bir tane ekle.</translation>
    </message>
</context>
<context>
    <name>sefer::SeatTokens</name>
    <message>
        <source>The keychain has not given your token for this server. Unlock it and start Sefer again, or connect once more to begin as a new player.</source>
        <translation>Anahtarlık bu sunucuya ait belirtecini vermedi. Kilidini açıp Sefer’i yeniden başlat ya da yeni bir oyuncu olarak başlamak için bir daha bağlan.</translation>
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
    <name>sefer::SheetActions</name>
    <message>
        <source>Export a workbook</source>
        <translation>Çalışma kitabı olarak dışa aktar</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel çalışma kitapları (*.xlsx)</translation>
    </message>
    <message>
        <source>Choose a folder for the CSV files</source>
        <translation>CSV dosyaları için bir klasör seçin</translation>
    </message>
    <message>
        <source>This holds work that is not in the pack. Replace it?</source>
        <translation>Burada pakette olmayan çalışma var. Üzerine yazılsın mı?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Üzerine yaz</translation>
    </message>
    <message>
        <source>The spreadsheet could not be written.</source>
        <translation>Hesap tablosu yazılamadı.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <extracomment>%1 is a file or a folder.</extracomment>
        <translation>Dışa aktarıldı: %1</translation>
    </message>
    <message>
        <source>Import a spreadsheet</source>
        <translation>Hesap tablosunu içe aktar</translation>
    </message>
    <message>
        <source>Import a folder of CSV files</source>
        <translation>CSV klasörünü içe aktar</translation>
    </message>
    <message>
        <source>Link a Google sheet</source>
        <translation>Google tablosu bağla</translation>
    </message>
    <message>
        <source>Upload an exported workbook to Google Sheets, share it with “Anyone with the link”,
and paste that link here.</source>
        <translation>Dışa aktardığınız çalışma kitabını Google E-Tablolar’a yükleyin, “Bağlantıya sahip olan herkes”
ile paylaşın ve o bağlantıyı buraya yapıştırın.</translation>
    </message>
    <message>
        <source>Forget the linked sheet</source>
        <translation>Bağlı tabloyu unut</translation>
    </message>
    <message>
        <source>Spreadsheets (%1)</source>
        <extracomment>%1 is a list of patterns, such as *.csv.</extracomment>
        <translation>Hesap tabloları (%1)</translation>
    </message>
</context>
<context>
    <name>sefer::TacticsDesk</name>
    <message>
        <source>The order would reach nobody from here.</source>
        <translation>Emir buradan kimseye ulaşmaz.</translation>
    </message>
    <message>
        <source>No unit has anything left to do.</source>
        <translation>Hiçbir birimin yapacağı iş kalmadı.</translation>
    </message>
    <message>
        <source>The master would end the turn.</source>
        <translation>Üstat olsa turu bitirirdi.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Çatışma</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <extracomment>For a designer. %1 is a number: how good the computer finds a cell.</extracomment>
        <translation>Puan: %1</translation>
    </message>
    <message>
        <source>This order opens a choice. Pick one of the new buttons.</source>
        <translation>Bu emir bir seçim açar. Yeni düğmelerden birini seç.</translation>
    </message>
    <message>
        <source>Point at a marked cell to see whom the order reaches, and click to give it. A blast hurts friends too.</source>
        <translation>Emrin kime ulaştığını görmek için işaretli bir hücreyi göster, vermek için tıkla. Patlama dostları da yaralar.</translation>
    </message>
    <message>
        <source>Everyone has acted. Press “End turn”.</source>
        <translation>Herkes oynadı. “Turu bitir”e bas.</translation>
    </message>
    <message>
        <source>Click one of your soldiers: they stand on turquoise.</source>
        <translation>Askerlerinden birine tıkla: firuze rengin üstünde duruyorlar.</translation>
    </message>
    <message>
        <source>Point at a marked enemy to see the damage, and click to attack. Your soldier walks up first if need be.</source>
        <translation>Hasarı görmek için işaretli bir düşmanı göster, saldırmak için tıkla. Gerekirse askerin önce yaklaşır.</translation>
    </message>
    <message>
        <source>Click a marked cell to go there. Forest is slow to cross, but adds to defence.</source>
        <translation>Gitmek için işaretli bir hücreye tıkla. Orman yavaş geçilir ama savunmayı artırır.</translation>
    </message>
    <message>
        <source>Move the others, then press “End turn”. “Threat” shows where the enemy can strike, and “Undo” takes a step back.</source>
        <translation>Ötekileri de oynat, sonra “Turu bitir”e bas. “Tehdit” düşmanın nereye vurabileceğini gösterir, “Geri al” bir adım geri götürür.</translation>
    </message>
    <message>
        <source>Most soldiers know an order: select one, and try the buttons at the foot of the map.</source>
        <translation>Çoğu asker bir emir bilir: birini seç ve haritanın altındaki düğmeleri dene.</translation>
    </message>
</context>
<context>
    <name>sefer::TextModel</name>
    <message>
        <source>(missing)</source>
        <extracomment>In place of a translation.</extracomment>
        <translation>(eksik)</translation>
    </message>
    <message>
        <source>Outdated: it translates “%1”.</source>
        <extracomment>%1 is the text that the translation was made from.</extracomment>
        <translation>Eskimiş: “%1” metninin çevirisi.</translation>
    </message>
    <message>
        <source>Not finished, so the game does not show it.</source>
        <translation>Bitmemiş; bu yüzden oyunda gösterilmiyor.</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>Dil ekle</translation>
    </message>
    <message>
        <source>Remove a language</source>
        <translation>Dili kaldır</translation>
    </message>
    <message>
        <source>Update the Linguist files</source>
        <translation>Linguist dosyalarını güncelle</translation>
    </message>
    <message>
        <source>Mark translations as finished</source>
        <translation>Çevirileri bitti olarak işaretle</translation>
    </message>
    <message>
        <source>Translate a text</source>
        <extracomment>A step in the history.</extracomment>
        <translation>Metni çevir</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Yer</translation>
    </message>
    <message>
        <source>%1 (source)</source>
        <extracomment>Heads the pack&apos;s own text. %1 is its language.</extracomment>
        <translation>%1 (kaynak)</translation>
    </message>
    <message>
        <source>%1 (its file cannot be read)</source>
        <extracomment>%1 is a language.</extracomment>
        <translation>%1 (dosyası okunamıyor)</translation>
    </message>
    <message>
        <source>%3 (missing: %L1, outdated: %L2)</source>
        <extracomment>%3 is a language; %L1 and %L2 count its texts.</extracomment>
        <translation>%3 (eksik: %L1, eskimiş: %L2)</translation>
    </message>
</context>
<context>
    <name>sefer::Theatre</name>
    <message>
        <source>%L1 against %L2</source>
        <extracomment>A sandbox battle&apos;s title: %L1 and %L2 are the numbers of units in the two armies.</extracomment>
        <translation>%L1 – %L2</translation>
    </message>
</context>
<context>
    <name>sefer::TranslationDesk</name>
    <message>
        <source>Its file cannot be read.</source>
        <translation>Dosyası okunamıyor.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln text(s) translated</source>
        <extracomment>%L1 is how many of them.</extracomment>
        <translation>
            <numerusform>%Ln metinden %L1 tanesi çevrilmiş</numerusform>
        </translation>
    </message>
    <message>
        <source>It is written in this language.</source>
        <translation>Bu dilde yazılmış.</translation>
    </message>
    <message>
        <source>%1, “%2”: %3</source>
        <extracomment>%1 is a text&apos;s context as Linguist lists it, %2 its English source, and %3 says what is wrong.</extracomment>
        <translation>%1, “%2”: %3</translation>
    </message>
    <message>
        <source>Qt Linguist is opening. Each time you save there, Sefer shows your work.</source>
        <translation>Qt Linguist açılıyor. Orada her kaydedişinde Sefer çevirini gösterir.</translation>
    </message>
    <message>
        <source>The translation cannot be opened</source>
        <translation>Çeviri açılamıyor</translation>
    </message>
    <message>
        <source>The folder cannot be shown</source>
        <translation>Klasör gösterilemiyor</translation>
    </message>
    <message>
        <source>The translation has been read again.</source>
        <translation>Çeviri yeniden okundu.</translation>
    </message>
    <message>
        <source>These translations are not used</source>
        <translation>Bu çeviriler kullanılmıyor</translation>
    </message>
</context>
<context>
    <name>sefer::TreeEditor</name>
    <message>
        <source>Move a node</source>
        <translation>Düğüm taşı</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Düğüm ekle</translation>
    </message>
    <message>
        <source>Delete the node</source>
        <translation>Düğümü sil</translation>
    </message>
    <message>
        <source>Move the node up</source>
        <translation>Düğümü yukarı taşı</translation>
    </message>
    <message>
        <source>Move the node down</source>
        <translation>Düğümü aşağı taşı</translation>
    </message>
    <message>
        <source>Take the node out of its parent</source>
        <translation>Düğümü üst düğümünden çıkar</translation>
    </message>
    <message>
        <source>Put the node into the one above</source>
        <translation>Düğümü üstündekinin içine al</translation>
    </message>
</context>
<context>
    <name>sefer::TreePanel</name>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what the heat map shows.</extracomment>
        <translation>Hiçbir şey</translation>
    </message>
    <message>
        <source>The weighted sum</source>
        <translation>Ağırlıklı toplam</translation>
    </message>
    <message>
        <source>The computer’s latest decisions</source>
        <translation>Bilgisayarın son kararları</translation>
    </message>
    <message>
        <source>The way through the tree</source>
        <translation>Ağaçta izlenen yol</translation>
    </message>
    <message>
        <source>The heat map shows</source>
        <translation>Isı haritasında gösterilen</translation>
    </message>
    <message>
        <source>Round %1 · %2 · %3</source>
        <extracomment>%1 is the number of a round, %2 a unit&apos;s id, and %3 its cell or its move, such as “3,7 → 4,7”.</extracomment>
        <translation>Devre %1 · %2 · %3</translation>
    </message>
</context>
<context>
    <name>sefer::TreeView</name>
    <message>
        <source>Behaviour tree</source>
        <translation>Davranış ağacı</translation>
    </message>
</context>
<context>
    <name>sefer::TunerDialog</name>
    <message>
        <source>Tune the campaign</source>
        <extracomment>A dialog&apos;s title, and a step to undo; to tune is to adjust the levels&apos; difficulty.</extracomment>
        <translation>Seferi ayarla</translation>
    </message>
    <message>
        <source>The enemies’ rank</source>
        <extracomment>A check box after “Besides strength, change”.</extracomment>
        <translation>Düşmanların rütbesi</translation>
    </message>
    <message>
        <source>The number of enemies</source>
        <extracomment>A check box after “Besides strength, change”.</extracomment>
        <translation>Düşman sayısı</translation>
    </message>
    <message>
        <source>Besides strength, change</source>
        <extracomment>Leads into the check boxes “The enemies’ rank” and “The number of enemies”.</extracomment>
        <translation>Kuvvetin yanında değişecekler</translation>
    </message>
    <message>
        <source>Draw how often a player who shops should win at the first try, then tune.</source>
        <translation>Alışveriş yapan bir oyuncunun ilk denemede ne sıklıkla kazanacağını çizin, sonra ayarlayın.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Tune</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Ayarla</translation>
    </message>
</context>
<context>
    <name>sefer::WarTent</name>
    <message>
        <source>Tutorial</source>
        <translation>Talim</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n oyuncu</numerusform>
        </translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Çatışma</translation>
    </message>
</context>
<context>
    <name>sefer::WaveTimeline</name>
    <message>
        <source>Waves</source>
        <extracomment>Groups of enemies that arrive one after another.</extracomment>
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
        <extracomment>%1 is its number, %2 its enemy count.</extracomment>
        <translation>%1. dalga · %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is the number of seconds after which a wave arrives.</extracomment>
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
        <extracomment>A narrow button that plays a typical one of the simulated battles.</extracomment>
        <translation>Tipik</translation>
    </message>
    <message>
        <source>Closest</source>
        <extracomment>A narrow button that plays the battle that came nearest to a draw.</extracomment>
        <translation>En çekişmeli</translation>
    </message>
    <message>
        <source>Worst</source>
        <extracomment>A narrow button that plays the battle that went worst for the player.</extracomment>
        <translation>En kötü</translation>
    </message>
    <message>
        <source>Level %1: …</source>
        <extracomment>%1 is the number of the level whose win rate is being worked out.</extracomment>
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
        <extracomment>%1 is a level&apos;s number, %2 the share of its battles won, as a percentage with its sign.</extracomment>
        <translation>Seviye %1: %2 zafer</translation>
    </message>
    <message>
        <source>Likely %1 to %2 · %L3 s · %L4 pawns survive</source>
        <extracomment>%1 and %2 are win rates with their percent signs, %L3 a battle&apos;s seconds, %L4 a mean such as 2.5.</extracomment>
        <translation>Büyük olasılıkla %1–%2 · %L3 sn · %L4 asker sağ kalıyor</translation>
    </message>
    <message>
        <source>Playing the campaign for its armies: %1</source>
        <extracomment>%1 is the progress, as a percentage with its sign.</extracomment>
        <translation>Orduları bulmak için sefer oynanıyor: %1</translation>
    </message>
</context>
<context>
    <name>sefer::Workspace</name>
    <message>
        <source>My campaign</source>
        <extracomment>The title that a new pack starts with.</extracomment>
        <translation>Seferim</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash: %1</source>
        <extracomment>%1 is the cause, as a sentence.</extracomment>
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
        <extracomment>%1 is a folder.</extracomment>
        <translation>Paket artık şurada değil: %1.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <extracomment>%1 is a folder.</extracomment>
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
        <extracomment>“Those” are the pack&apos;s errors, and “Problems” is the title of the panel that lists them.</extracomment>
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
        <extracomment>%1 is a file.</extracomment>
        <translation>Dışa aktarıldı: %1</translation>
    </message>
    <message>
        <source>“%1” has unsaved changes.</source>
        <extracomment>%1 is the pack&apos;s title.</extracomment>
        <translation>“%1” paketinde kaydedilmemiş değişiklikler var.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>A button that throws unsaved work away.</extracomment>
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
        <extracomment>A button that keeps the user&apos;s version of the files.</extracomment>
        <translation>Benimkini koru</translation>
    </message>
    <message>
        <source>Take the disk’s</source>
        <extracomment>A button that takes the version of the files that is on the disk.</extracomment>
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
        <extracomment>A button that brings unsaved work back.</extracomment>
        <translation>Kurtar</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button that puts off recovering unsaved work.</extracomment>
        <translation>Sonra</translation>
    </message>
    <message>
        <source>The work is kept, but its pack cannot be opened.</source>
        <translation>Çalışma saklanıyor ama paketi açılamıyor.</translation>
    </message>
    <message>
        <source>These files have changed on the disk since then.</source>
        <extracomment>“Then” is when the unsaved work was last kept.</extracomment>
        <translation>Bu dosyalar o zamandan beri diskte değişmiş.</translation>
    </message>
    <message>
        <source>Find the pack…</source>
        <translation>Paketi bul…</translation>
    </message>
</context>
</TS>
