<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Arena</name>
    <message>
        <source>Fury: damage ×%1 · %2 s left</source>
        <extracomment>Shown when a battle drags on: %1 is a multiplier such as 1.5, %2 the seconds left.</extracomment>
        <translation>Fury: damage ×%1 · %2 s left</translation>
    </message>
</context>
<context>
    <name>ArmiesSheet</name>
    <message>
        <source>Armies</source>
        <translation>Armies</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Your company: %1</source>
        <extracomment>%1 is the number of units in the player&apos;s army.</extracomment>
        <translation>Your company: %1</translation>
    </message>
    <message>
        <source>The horde: %1</source>
        <extracomment>%1 is the number of units in the enemy army.</extracomment>
        <translation>The horde: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>Column heading: how many units a squad has.</extracomment>
        <translation>Number</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Noun, as a column heading: the military rank of a squad&apos;s units.</extracomment>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Add a squad</source>
        <extracomment>A squad is a group of units of one type.</extracomment>
        <translation>Add a squad</translation>
    </message>
</context>
<context>
    <name>ArmyGauge</name>
    <message>
        <source>Morale −%1%</source>
        <extracomment>%1 is a number; put the percent sign where your language has it.</extracomment>
        <translation>Morale −%1%</translation>
    </message>
    <message>
        <source>Morale +%1%</source>
        <extracomment>%1 is a number; put the percent sign where your language has it.</extracomment>
        <translation>Morale +%1%</translation>
    </message>
    <message>
        <source>Your company</source>
        <extracomment>The player&apos;s band of soldiers; keep it short.</extracomment>
        <translation>Your company</translation>
    </message>
    <message>
        <source>The horde</source>
        <extracomment>The enemy army; keep it short.</extracomment>
        <translation>The horde</translation>
    </message>
</context>
<context>
    <name>AutoAdvanceTick</name>
    <message>
        <source>After a win, go on to the next level by itself</source>
        <translation>After a win, go on to the next level by itself</translation>
    </message>
</context>
<context>
    <name>BackButton</name>
    <message>
        <source>Back</source>
        <extracomment>Go back to the previous screen; keep it short.</extracomment>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>BattleScreen</name>
    <message>
        <source>Camp</source>
        <extracomment>Noun, in a key&apos;s hint: go to the camp.</extracomment>
        <translation>Camp</translation>
    </message>
</context>
<context>
    <name>BoardScreen</name>
    <message>
        <source>Rules</source>
        <extracomment>Noun, under a small button: how the game is played.</extracomment>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Turn</source>
        <extracomment>Verb, under a small button: see the board from the other side.</extracomment>
        <translation>Turn</translation>
    </message>
    <message>
        <source>Surround the king before he reaches the edge.</source>
        <translation>Surround the king before he reaches the edge.</translation>
    </message>
    <message>
        <source>Lead the king to any edge of the board.</source>
        <translation>Lead the king to any edge of the board.</translation>
    </message>
    <message>
        <source>Choose where your knight starts.</source>
        <translation>Choose where your knight starts.</translation>
    </message>
    <message>
        <source>Leave the other knight nowhere to leap.</source>
        <translation>Leave the other knight nowhere to leap.</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>The ranks must be of one length, but that of rank %1 is %2, and that of rank %3 is %4.</source>
        <extracomment>A rank is a row of a board. %1 to %4 are numbers.</extracomment>
        <translation>The ranks must be of one length, but that of rank %1 is %2, and that of rank %3 is %4.</translation>
    </message>
    <message>
        <source>The board is %1 × %2, and must be %3 × %3.</source>
        <extracomment>%1 to %3 are numbers of squares.</extracomment>
        <translation>The board is %1 × %2, and must be %3 × %3.</translation>
    </message>
    <message>
        <source>The board is %1 × %2, and must be from %3 × %3 to %4 × %4.</source>
        <extracomment>%1 to %4 are numbers of squares.</extracomment>
        <translation>The board is %1 × %2, and must be from %3 × %3 to %4 × %4.</translation>
    </message>
    <message>
        <source>A position is its ranks, joined by “/”, then a space and the side to move: %1 or %2.</source>
        <extracomment>A rank is a row of a board. %1 and %2 are letters or digits.</extracomment>
        <translation>A position is its ranks, joined by “/”, then a space and the side to move: %1 or %2.</translation>
    </message>
    <message>
        <source>Rank %1 has “%2”, where a square must be one of: %3</source>
        <extracomment>A rank is a row of a board. %1 is a number, %2 a character, and %3 a list of characters.</extracomment>
        <translation>Rank %1 has “%2”, where a square must be one of: %3</translation>
    </message>
    <message>
        <source>The game is over, so there is no move. %1</source>
        <extracomment>%1 is a sentence that says how the game has ended.</extracomment>
        <translation>The game is over, so there is no move. %1</translation>
    </message>
    <message>
        <source>Fitchneil</source>
        <extracomment>An old Celtic board game.</extracomment>
        <translation>Fitchneil</translation>
    </message>
    <message>
        <source>Attackers</source>
        <extracomment>The side that besieges the king, in a board game.</extracomment>
        <translation>Attackers</translation>
    </message>
    <message>
        <source>Defenders</source>
        <extracomment>The king&apos;s side, in a board game.</extracomment>
        <translation>Defenders</translation>
    </message>
    <message>
        <source>Tron’s Tour</source>
        <extracomment>A board game for two chess knights.</extracomment>
        <translation>Tron’s Tour</translation>
    </message>
    <message>
        <source>Ivory knight</source>
        <extracomment>The first player, by the colour of a chess knight.</extracomment>
        <translation>Ivory knight</translation>
    </message>
    <message>
        <source>Crimson knight</source>
        <extracomment>The second player, by the colour of a chess knight.</extracomment>
        <translation>Crimson knight</translation>
    </message>
    <message>
        <source>The king is taken.</source>
        <translation>The king is taken.</translation>
    </message>
    <message>
        <source>The king has reached the edge.</source>
        <translation>The king has reached the edge.</translation>
    </message>
    <message>
        <source>Every attacker is taken.</source>
        <translation>Every attacker is taken.</translation>
    </message>
    <message>
        <source>The same position has come three times.</source>
        <translation>The same position has come three times.</translation>
    </message>
    <message>
        <source>That is not a move on this board.</source>
        <translation>That is not a move on this board.</translation>
    </message>
    <message>
        <source>There must be one king, “k”, not %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>There must be one king, “k”, not %1.</translation>
    </message>
    <message>
        <source>Only the king may stand on the throne, d4.</source>
        <translation>Only the king may stand on the throne, d4.</translation>
    </message>
    <message>
        <source>Choose one of your own pieces.</source>
        <translation>Choose one of your own pieces.</translation>
    </message>
    <message>
        <source>That piece is hemmed in.</source>
        <translation>That piece is hemmed in.</translation>
    </message>
    <message>
        <source>A piece moves in a straight line, along its row or its column.</source>
        <translation>A piece moves in a straight line, along its row or its column.</translation>
    </message>
    <message>
        <source>Another piece is in the way.</source>
        <translation>Another piece is in the way.</translation>
    </message>
    <message>
        <source>There must be one knight “1” and one “2”, not %1 and %2.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>There must be one knight “1” and one “2”, not %1 and %2.</translation>
    </message>
    <message>
        <source>From there you could mirror every move. Choose another square.</source>
        <translation>From there you could mirror every move. Choose another square.</translation>
    </message>
    <message>
        <source>Put your knight on the row nearest your side.</source>
        <translation>Put your knight on the row nearest your side.</translation>
    </message>
    <message>
        <source>That square has been used.</source>
        <translation>That square has been used.</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across.</source>
        <translation>A knight leaps two squares one way and one square across.</translation>
    </message>
    <message>
        <source>The loser has no move left.</source>
        <translation>The loser has no move left.</translation>
    </message>
    <message>
        <source>Give a size, such as 8x8 or 8x8-classic, or a position.</source>
        <extracomment>“classic” is typed as it is, so do not translate it.</extracomment>
        <translation>Give a size, such as 8x8 or 8x8-classic, or a position.</translation>
    </message>
    <message numerus="yes">
        <source>Nothing has been taken for %n move(s).</source>
        <translation>
            <numerusform>Nothing has been taken for %n move.</numerusform>
            <numerusform>Nothing has been taken for %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BottomBar</name>
    <message>
        <source>GOLD</source>
        <extracomment>Noun, in capitals over the player&apos;s amount of money.</extracomment>
        <translation>GOLD</translation>
    </message>
</context>
<context>
    <name>BuilderScreen</name>
    <message>
        <source>Find a card</source>
        <translation>Find a card</translation>
    </message>
    <message>
        <source>No card matches.</source>
        <translation>No card matches.</translation>
    </message>
    <message>
        <source>Click a card to add it. Every change is saved at once.</source>
        <translation>Click a card to add it. Every change is saved at once.</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>Under a small button: the page before this one.</extracomment>
        <translation>Previous</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Under a small button: the page after this one.</extracomment>
        <translation>Next</translation>
    </message>
    <message>
        <source>%1 of %2 cards</source>
        <extracomment>Both are numbers.</extracomment>
        <translation>%1 of %2 cards</translation>
    </message>
</context>
<context>
    <name>CampScreen</name>
    <message>
        <source>%1 of %2 places taken</source>
        <extracomment>%1 is how many pawns the player has, %2 the most allowed.</extracomment>
        <translation>%1 of %2 places taken</translation>
    </message>
    <message>
        <source>Menu</source>
        <extracomment>Under a small button: go to the title screen.</extracomment>
        <translation>Menu</translation>
    </message>
    <message>
        <source>To the field</source>
        <extracomment>Button: go to the battlefield; about 14 letters fit.</extracomment>
        <translation>To the field</translation>
    </message>
    <message>
        <source>The Camp</source>
        <translation>The Camp</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>Button: send the pawn away for good.</extracomment>
        <translation>Dismiss</translation>
    </message>
    <message>
        <source>Dismiss this pawn?</source>
        <translation>Dismiss this pawn?</translation>
    </message>
    <message>
        <source>%2 leaves for good, rank and all. The gear returns to the stash, and you get %1 gold back.</source>
        <extracomment>%1 is an amount of gold, %2 the pawn&apos;s name.</extracomment>
        <translation>%2 leaves for good, rank and all. The gear returns to the stash, and you get %1 gold back.</translation>
    </message>
    <message>
        <source>Editor</source>
        <extracomment>Under a small button: go back to the campaign editor.</extracomment>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>Noun, under a small button.</extracomment>
        <translation>Map</translation>
    </message>
</context>
<context>
    <name>CampaignSheet</name>
    <message>
        <source>Campaigns</source>
        <translation>Campaigns</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choose a folder…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choose a file…</translation>
    </message>
    <message>
        <source>A campaign is a pack’s folder, or a .seferpack file, which you can also drop on this window. Each has its own profiles.</source>
        <translation>A campaign is a pack’s folder, or a .seferpack file, which you can also drop on this window. Each has its own profiles.</translation>
    </message>
</context>
<context>
    <name>CardWords</name>
    <message>
        <source>On play:</source>
        <translation>On play:</translation>
    </message>
    <message>
        <source>After it attacks:</source>
        <translation>After it attacks:</translation>
    </message>
    <message>
        <source>When it takes damage:</source>
        <translation>When it takes damage:</translation>
    </message>
    <message>
        <source>When it fells a unit:</source>
        <translation>When it fells a unit:</translation>
    </message>
    <message>
        <source>As the enemy’s turn starts:</source>
        <translation>As the enemy’s turn starts:</translation>
    </message>
    <message>
        <source>As your turn starts:</source>
        <translation>As your turn starts:</translation>
    </message>
    <message>
        <source>As each turn starts:</source>
        <translation>As each turn starts:</translation>
    </message>
    <message>
        <source>As the enemy’s turn ends:</source>
        <translation>As the enemy’s turn ends:</translation>
    </message>
    <message>
        <source>As your turn ends:</source>
        <translation>As your turn ends:</translation>
    </message>
    <message>
        <source>As each turn ends:</source>
        <translation>As each turn ends:</translation>
    </message>
    <message>
        <source>When the enemy plays a spell:</source>
        <translation>When the enemy plays a spell:</translation>
    </message>
    <message>
        <source>When you play a spell:</source>
        <translation>When you play a spell:</translation>
    </message>
    <message>
        <source>When anyone plays a spell:</source>
        <translation>When anyone plays a spell:</translation>
    </message>
    <message>
        <source>When any %1 enters:</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>When any %1 enters:</translation>
    </message>
    <message>
        <source>When any %1 falls:</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>When any %1 falls:</translation>
    </message>
    <message>
        <source>When any %1 attacks:</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>When any %1 attacks:</translation>
    </message>
    <message>
        <source>enemy</source>
        <extracomment>These three nouns take in units and champions.</extracomment>
        <translation>enemy</translation>
    </message>
    <message>
        <source>ally</source>
        <translation>ally</translation>
    </message>
    <message>
        <source>character</source>
        <translation>character</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unit</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <extracomment>%1 is &quot;unit&quot; or a tribe&apos;s name.</extracomment>
        <translation>enemy %1</translation>
    </message>
    <message>
        <source>friendly %1</source>
        <extracomment>%1 is &quot;unit&quot; or a tribe&apos;s name.</extracomment>
        <translation>friendly %1</translation>
    </message>
    <message>
        <source>spell</source>
        <translation>spell</translation>
    </message>
    <message>
        <source>weapon</source>
        <translation>weapon</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>secret</translation>
    </message>
    <message>
        <source>quest</source>
        <translation>quest</translation>
    </message>
    <message>
        <source>card</source>
        <translation>card</translation>
    </message>
    <message>
        <source>This weapon</source>
        <translation>This weapon</translation>
    </message>
    <message>
        <source>This unit</source>
        <translation>This unit</translation>
    </message>
    <message>
        <source>Each unit beside this one</source>
        <translation>Each unit beside this one</translation>
    </message>
    <message>
        <source>The enemy champion</source>
        <translation>The enemy champion</translation>
    </message>
    <message>
        <source>Your champion</source>
        <translation>Your champion</translation>
    </message>
    <message>
        <source>Each champion</source>
        <translation>Each champion</translation>
    </message>
    <message>
        <source>Each other %1</source>
        <extracomment>%1 is a noun such as &quot;friendly unit&quot;.</extracomment>
        <translation>Each other %1</translation>
    </message>
    <message>
        <source>Each %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Each %1</translation>
    </message>
    <message>
        <source>A random %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>A random %1</translation>
    </message>
    <message>
        <source>The weakest %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>The weakest %1</translation>
    </message>
    <message>
        <source>It</source>
        <extracomment>On a card: the one that has just been spoken of.</extracomment>
        <translation>It</translation>
    </message>
    <message>
        <source>A chosen %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>A chosen %1</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>The defender</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>The attacker</translation>
    </message>
    <message>
        <source>%1, with its neighbours,</source>
        <extracomment>%1 is such as &quot;A chosen enemy unit&quot;. A verb follows.</extracomment>
        <translation>%1, with its neighbours,</translation>
    </message>
    <message>
        <source>%1 attack</source>
        <extracomment>%1 is a number with its sign.</extracomment>
        <translation>%1 attack</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <extracomment>%1 is whom a card affects, and %2 such as &quot;+1/+1&quot; or a keyword.</extracomment>
        <translation>%1 has %2.</translation>
    </message>
    <message>
        <source>%1 gets %2 this turn.</source>
        <extracomment>%1 is whom a card affects, and %2 such as &quot;+2 attack&quot;.</extracomment>
        <translation>%1 gets %2 this turn.</translation>
    </message>
    <message>
        <source>%1 gets %2.</source>
        <extracomment>%1 is whom a card affects, and %2 such as &quot;+1/+1&quot; or a keyword.</extracomment>
        <translation>%1 gets %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n damage.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>
            <numerusform>%1 takes %n damage.</numerusform>
            <numerusform>%1 takes %n damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n health.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>
            <numerusform>%1 regains %n health.</numerusform>
            <numerusform>%1 regains %n health.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is stunned.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 is stunned.</translation>
    </message>
    <message>
        <source>%1 is silenced.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 is silenced.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 is destroyed.</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <extracomment>%1 is whom a card affects, and %2 a card&apos;s name.</extracomment>
        <translation>%1 becomes %2.</translation>
    </message>
    <message>
        <source>%1 joins your side.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 joins your side.</translation>
    </message>
    <message>
        <source>The enemy</source>
        <translation>The enemy</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Each player</translation>
    </message>
    <message numerus="yes">
        <source>Gain %n armour.</source>
        <translation>
            <numerusform>Gain %n armour.</numerusform>
            <numerusform>Gain %n armour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n armour.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 gains %n armour.</numerusform>
            <numerusform>%1 gains %n armour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s).</source>
        <translation>
            <numerusform>Draw %n card.</numerusform>
            <numerusform>Draw %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 draws %n card.</numerusform>
            <numerusform>%1 draws %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %n random card(s).</source>
        <translation>
            <numerusform>Discard %n random card.</numerusform>
            <numerusform>Discard %n random cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 discards %n random card(s).</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 discards %n random card.</numerusform>
            <numerusform>%1 discards %n random cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n mana this turn.</source>
        <translation>
            <numerusform>Gain %n mana this turn.</numerusform>
            <numerusform>Gain %n mana this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n mana this turn.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 gains %n mana this turn.</numerusform>
            <numerusform>%1 gains %n mana this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gain %n more mana in every turn from the next.</source>
        <translation>
            <numerusform>Gain %n more mana in every turn from the next.</numerusform>
            <numerusform>Gain %n more mana in every turn from the next.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gains %n more mana in every turn from the next.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;.</extracomment>
        <translation>
            <numerusform>%1 gains %n more mana in every turn from the next.</numerusform>
            <numerusform>%1 gains %n more mana in every turn from the next.</numerusform>
        </translation>
    </message>
    <message>
        <source>Summon %1.</source>
        <extracomment>%1 is a card&apos;s name, perhaps with a number.</extracomment>
        <translation>Summon %1.</translation>
    </message>
    <message>
        <source>%1 summons %2.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;, and %2 a card&apos;s name, perhaps with a number.</extracomment>
        <translation>%1 summons %2.</translation>
    </message>
    <message>
        <source>Add %1 to your hand.</source>
        <extracomment>%1 is a card&apos;s name, perhaps with a number.</extracomment>
        <translation>Add %1 to your hand.</translation>
    </message>
    <message>
        <source>%1 adds %2 to their hand.</source>
        <extracomment>%1 is &quot;The enemy&quot; or &quot;Each player&quot;, and %2 a card&apos;s name, perhaps with a number.</extracomment>
        <translation>%1 adds %2 to their hand.</translation>
    </message>
    <message>
        <source>Discover 1 %1.</source>
        <extracomment>%1 is a noun such as &quot;spell&quot;, or a tribe&apos;s name.</extracomment>
        <translation>Discover 1 %1.</translation>
    </message>
    <message>
        <source>The spell is countered.</source>
        <translation>The spell is countered.</translation>
    </message>
    <message>
        <source>Each %1 in the enemy’s hand</source>
        <extracomment>%1 is a noun such as &quot;spell&quot;, or a tribe&apos;s name.</extracomment>
        <translation>Each %1 in the enemy’s hand</translation>
    </message>
    <message>
        <source>Each %1 in your hand</source>
        <extracomment>%1 is a noun such as &quot;spell&quot;, or a tribe&apos;s name.</extracomment>
        <translation>Each %1 in your hand</translation>
    </message>
    <message>
        <source>Each %1 in both hands</source>
        <extracomment>%1 is a noun such as &quot;spell&quot;, or a tribe&apos;s name.</extracomment>
        <translation>Each %1 in both hands</translation>
    </message>
    <message numerus="yes">
        <source>%1 costs %n more.</source>
        <extracomment>%1 is such as &quot;Each spell in your hand&quot;.</extracomment>
        <translation>
            <numerusform>%1 costs %n more.</numerusform>
            <numerusform>%1 costs %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 costs %n less.</source>
        <extracomment>%1 is such as &quot;Each spell in your hand&quot;.</extracomment>
        <translation>
            <numerusform>%1 costs %n less.</numerusform>
            <numerusform>%1 costs %n less.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This happens %n time(s).</source>
        <translation>
            <numerusform>This happens %n time.</numerusform>
            <numerusform>This happens %n times.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one:</source>
        <translation>Choose one:</translation>
    </message>
    <message>
        <source>Or:</source>
        <translation>Or:</translation>
    </message>
    <message numerus="yes">
        <source>Locks %n mana.</source>
        <translation>
            <numerusform>Locks %n mana.</numerusform>
            <numerusform>Locks %n mana.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Discover</translation>
    </message>
    <message>
        <source>Pick one of three random cards for your hand.</source>
        <translation>Pick one of three random cards for your hand.</translation>
    </message>
    <message>
        <source>Lies face down until it goes off, once, in the enemy’s turn.</source>
        <translation>Lies face down until it goes off, once, in the enemy’s turn.</translation>
    </message>
    <message>
        <source>Counts how often it is set off, and pays out once, at its goal.</source>
        <translation>Counts how often it is set off, and pays out once, at its goal.</translation>
    </message>
    <message>
        <source>Lets your champion attack, as many times as its second number.</source>
        <translation>Lets your champion attack, as many times as its second number.</translation>
    </message>
    <message>
        <source>Can be used once in each of your turns.</source>
        <translation>Can be used once in each of your turns.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Locks</translation>
    </message>
    <message>
        <source>You have so much less mana in your next turn.</source>
        <translation>You have so much less mana in your next turn.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unit</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Spell</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Weapon</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>Quest</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Skill</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Guard</translation>
    </message>
    <message>
        <source>Enemies must attack it first.</source>
        <translation>Enemies must attack it first.</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Dodge</translation>
    </message>
    <message>
        <source>It escapes the first damage that it would take.</source>
        <translation>It escapes the first damage that it would take.</translation>
    </message>
    <message>
        <source>Deflect</source>
        <translation>Deflect</translation>
    </message>
    <message>
        <source>The first damage that it would take goes to its champion.</source>
        <translation>The first damage that it would take goes to its champion.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Hidden</translation>
    </message>
    <message>
        <source>The enemy cannot pick it as a target until it attacks.</source>
        <translation>The enemy cannot pick it as a target until it attacks.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Dash</translation>
    </message>
    <message>
        <source>It can attack units at once.</source>
        <translation>It can attack units at once.</translation>
    </message>
    <message>
        <source>Blitz</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>It can attack anyone at once.</source>
        <translation>It can attack anyone at once.</translation>
    </message>
    <message>
        <source>Double strike</source>
        <translation>Double strike</translation>
    </message>
    <message>
        <source>It can attack twice in a turn.</source>
        <translation>It can attack twice in a turn.</translation>
    </message>
    <message>
        <source>Toxic</source>
        <translation>Toxic</translation>
    </message>
    <message>
        <source>Any unit that it damages is destroyed.</source>
        <translation>Any unit that it damages is destroyed.</translation>
    </message>
    <message>
        <source>Lifedrain</source>
        <translation>Lifedrain</translation>
    </message>
    <message>
        <source>The damage that it deals heals its champion.</source>
        <translation>The damage that it deals heals its champion.</translation>
    </message>
    <message>
        <source>Aftermath</source>
        <translation>Aftermath</translation>
    </message>
    <message>
        <source>This happens when it falls.</source>
        <translation>This happens when it falls.</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>It does something each time that its text says.</source>
        <translation>It does something each time that its text says.</translation>
    </message>
    <message>
        <source>Spell power</source>
        <translation>Spell power</translation>
    </message>
    <message>
        <source>Your spells deal so much more damage, or strike so many more times.</source>
        <translation>Your spells deal so much more damage, or strike so many more times.</translation>
    </message>
    <message>
        <source>Wounded</source>
        <translation>Wounded</translation>
    </message>
    <message>
        <source>This holds while it lacks health.</source>
        <translation>This holds while it lacks health.</translation>
    </message>
    <message>
        <source>Exhausted</source>
        <translation>Exhausted</translation>
    </message>
    <message>
        <source>It has only just arrived, and cannot attack in this turn.</source>
        <translation>It has only just arrived, and cannot attack in this turn.</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Stunned</translation>
    </message>
    <message>
        <source>It misses its next attack.</source>
        <translation>It misses its next attack.</translation>
    </message>
    <message>
        <source>Silenced</source>
        <translation>Silenced</translation>
    </message>
    <message>
        <source>It has lost its text, and all that it was given.</source>
        <translation>It has lost its text, and all that it was given.</translation>
    </message>
    <message>
        <source>Another random %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>Another random %1</translation>
    </message>
    <message>
        <source>The weakest other %1</source>
        <extracomment>%1 is a noun such as &quot;enemy unit&quot;.</extracomment>
        <translation>The weakest other %1</translation>
    </message>
    <message>
        <source>%1 goes back to the hand.</source>
        <extracomment>%1 is whom a card affects.</extracomment>
        <translation>%1 goes back to the hand.</translation>
    </message>
    <message>
        <source>Reward:</source>
        <translation>Reward:</translation>
    </message>
    <message numerus="yes">
        <source>Quest, %n time(s):</source>
        <translation>
            <numerusform>Quest, %n time:</numerusform>
            <numerusform>Quest, %n times:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChairRow</name>
    <message>
        <source>A free seat</source>
        <translation>A free seat</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Not connected</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Ready</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Not ready</translation>
    </message>
    <message>
        <source>Choose a deck</source>
        <translation>Choose a deck</translation>
    </message>
    <message>
        <source>Seat the computer</source>
        <extracomment>On a small button, which makes the computer in a seat the next stronger one.</extracomment>
        <translation>Seat the computer</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Free the seat</translation>
    </message>
    <message>
        <source>Stronger</source>
        <translation>Stronger</translation>
    </message>
    <message>
        <source>Only watch</source>
        <translation>Only watch</translation>
    </message>
    <message>
        <source>Sit here</source>
        <translation>Sit here</translation>
    </message>
</context>
<context>
    <name>CliText</name>
    <message>
        <source>Show this help.</source>
        <translation>Show this help.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Show the version.</translation>
    </message>
    <message>
        <source>The folder for everything that Sefer stores.</source>
        <translation>The folder for everything that Sefer stores.</translation>
    </message>
    <message>
        <source>%1 See “sefer --help”.</source>
        <extracomment>%1 is a whole sentence that says what is wrong.</extracomment>
        <translation>%1 See “sefer --help”.</translation>
    </message>
    <message>
        <source>Without a command, Sefer opens its window. Each command has its own --help:</source>
        <translation>Without a command, Sefer opens its window. Each command has its own --help:</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Print one JSON object.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <extracomment>%1 is what was typed.</extracomment>
        <translation>There is no command “%1”.</translation>
    </message>
    <message>
        <source>--lang must be one of: %1.</source>
        <extracomment>%1 is a list of languages&apos; codes.</extracomment>
        <translation>--lang must be one of: %1.</translation>
    </message>
    <message>
        <source>Expected “%1”, with any options.</source>
        <extracomment>%1 is a command line.</extracomment>
        <translation>Expected “%1”, with any options.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <extracomment>%1 is a problem, with its file and field.</extracomment>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <extracomment>%1 is a problem, with its file and field.</extracomment>
        <translation>warning: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Id</source>
        <extracomment>Labels the new pack&apos;s identifier.</extracomment>
        <translation>Id</translation>
    </message>
    <message>
        <source>Make a pack: a copy of the built-in one under a fresh id.</source>
        <translation>Make a pack: a copy of the built-in one under a fresh id.</translation>
    </message>
    <message>
        <source>Start with no records and plain rules.</source>
        <translation>Start with no records and plain rules.</translation>
    </message>
    <message>
        <source>%L1 (%L2%)</source>
        <extracomment>%L1 is a number of battles, %L2 their percentage; put the percent sign where your language has it.</extracomment>
        <translation>%L1 (%L2%)</translation>
    </message>
    <message>
        <source>Runs</source>
        <extracomment>A noun: how many battles were fought.</extracomment>
        <translation>Runs</translation>
    </message>
    <message>
        <source>Wins</source>
        <extracomment>A noun: how many battles were won.</extracomment>
        <translation>Wins</translation>
    </message>
    <message>
        <source>Ties, among the wins</source>
        <translation>Ties, among the wins</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Losses</translation>
    </message>
    <message>
        <source>Time-outs, among the losses</source>
        <translation>Time-outs, among the losses</translation>
    </message>
    <message>
        <source>Game seconds a battle</source>
        <extracomment>The mean length of a battle, by the game&apos;s clock.</extracomment>
        <translation>Game seconds a battle</translation>
    </message>
    <message>
        <source>Hash</source>
        <extracomment>Labels a checksum of how the fighting went.</extracomment>
        <translation>Hash</translation>
    </message>
    <message numerus="yes">
        <source>There is no level %1: the campaign has %n level(s).</source>
        <extracomment>%1 is the level number that was asked for.</extracomment>
        <translation>
            <numerusform>There is no level %1: the campaign has %n level.</numerusform>
            <numerusform>There is no level %1: the campaign has %n levels.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight one level many times, without a window.</source>
        <translation>Fight one level many times, without a window.</translation>
    </message>
    <message>
        <source>The level&apos;s number in the campaign.</source>
        <translation>The level&apos;s number in the campaign.</translation>
    </message>
    <message>
        <source>How many battles (default: 100).</source>
        <translation>How many battles (default: 100).</translation>
    </message>
    <message>
        <source>The first battle&apos;s seed; the others count on from it (default: 1).</source>
        <translation>The first battle&apos;s seed; the others count on from it (default: 1).</translation>
    </message>
    <message>
        <source>How many threads (default: one for each core).</source>
        <translation>How many threads (default: one for each core).</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Rule hash</source>
        <extracomment>Labels a checksum of everything in the pack that affects play.</extracomment>
        <translation>Rule hash</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errors</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnings</translation>
    </message>
    <message>
        <source>List every error and warning in a pack.</source>
        <translation>List every error and warning in a pack.</translation>
    </message>
    <message>
        <source>There is no display to open Sefer’s window on; “sefer --help” lists the commands that need none.</source>
        <translation>There is no display to open Sefer’s window on; “sefer --help” lists the commands that need none.</translation>
    </message>
    <message>
        <source>The pack&apos;s folder or exported file (default: the built-in pack).</source>
        <translation>The pack&apos;s folder or exported file (default: the built-in pack).</translation>
    </message>
    <message>
        <source>Open the window on the Editor tab, with the pack that --pack names.</source>
        <translation>Open the window on the Editor tab, with the pack that --pack names.</translation>
    </message>
    <message>
        <source>Let an automatic player go through the campaign, and name its flaws.</source>
        <translation>Let an automatic player go through the campaign, and name its flaws.</translation>
    </message>
    <message>
        <source>shopper (the default) buys, equips and places; idle only fights.</source>
        <extracomment>“shopper” and “idle” are typed as they are, so do not translate them.</extracomment>
        <translation>shopper (the default) buys, equips and places; idle only fights.</translation>
    </message>
    <message>
        <source>How many times through the campaign (default: 20).</source>
        <translation>How many times through the campaign (default: 20).</translation>
    </message>
    <message>
        <source>The first run&apos;s seed; the others count on from it (default: 1).</source>
        <translation>The first run&apos;s seed; the others count on from it (default: 1).</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <extracomment>%1 is an option&apos;s name, and %2 a list of words.</extracomment>
        <translation>--%1 must be one of: %2.</translation>
    </message>
    <message>
        <source>basic (the default): the level&apos;s own pawn types, without gear. expected: what 20 runs of the shopper bring.</source>
        <extracomment>“basic”, “expected” and “shopper” are typed as they are, so do not translate them.</extracomment>
        <translation>basic (the default): the level&apos;s own pawn types, without gear. expected: what 20 runs of the shopper bring.</translation>
    </message>
    <message>
        <source>Also test every unit and item in battles, which takes longer.</source>
        <translation>Also test every unit and item in battles, which takes longer.</translation>
    </message>
    <message>
        <source>Also study, and write a page with charts.</source>
        <extracomment>To study is to do what the --study option does.</extracomment>
        <translation>Also study, and write a page with charts.</translation>
    </message>
    <message>
        <source>An earlier state of the pack, for the report&apos;s charts.</source>
        <translation>An earlier state of the pack, for the report&apos;s charts.</translation>
    </message>
    <message>
        <source>This command changes a pack, so it needs --pack.</source>
        <translation>This command changes a pack, so it needs --pack.</translation>
    </message>
    <message>
        <source>An exported pack cannot be changed. Make a folder of it with “sefer new”.</source>
        <translation>An exported pack cannot be changed. Make a folder of it with “sefer new”.</translation>
    </message>
    <message>
        <source>The tuner may also change the enemies&apos; rank.</source>
        <translation>The tuner may also change the enemies&apos; rank.</translation>
    </message>
    <message>
        <source>The tuner may also change the number of enemies.</source>
        <translation>The tuner may also change the number of enemies.</translation>
    </message>
    <message>
        <source>Say what would be done, and save nothing.</source>
        <translation>Say what would be done, and save nothing.</translation>
    </message>
    <message>
        <source>How many levels the campaign is to have.</source>
        <translation>How many levels the campaign is to have.</translation>
    </message>
    <message>
        <source>The same seed and plan give the same levels.</source>
        <translation>The same seed and plan give the same levels.</translation>
    </message>
    <message>
        <source>The enemies, in their order, separated by commas.</source>
        <translation>The enemies, in their order, separated by commas.</translation>
    </message>
    <message>
        <source>The bosses, likewise.</source>
        <translation>The bosses, likewise.</translation>
    </message>
    <message>
        <source>The pawn types, likewise.</source>
        <translation>The pawn types, likewise.</translation>
    </message>
    <message>
        <source>The first level&apos;s reward.</source>
        <translation>The first level&apos;s reward.</translation>
    </message>
    <message>
        <source>Then tune the campaign.</source>
        <translation>Then tune the campaign.</translation>
    </message>
    <message>
        <source>Make levels to the pack&apos;s plan, which the options change.</source>
        <translation>Make levels to the pack&apos;s plan, which the options change.</translation>
    </message>
    <message>
        <source>Set each level&apos;s strength to meet the win rate that the pack&apos;s plan asks for.</source>
        <translation>Set each level&apos;s strength to meet the win rate that the pack&apos;s plan asks for.</translation>
    </message>
    <message>
        <source>How many levels to each boss. New chapters are as long.</source>
        <translation>How many levels to each boss. New chapters are as long.</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>The language’s code, such as en or tr.</source>
        <translation>The language’s code, such as en or tr.</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more.</source>
        <translation>
            <numerusform>There are %Ln more.</numerusform>
            <numerusform>There are %Ln more.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds work that is not in the pack. Import it first, export elsewhere, or replace it with --force.</source>
        <translation>It holds work that is not in the pack. Import it first, export elsewhere, or replace it with --force.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <extracomment>%1 is a file or a folder.</extracomment>
        <translation>Exported to %1</translation>
    </message>
    <message>
        <source>Records added</source>
        <translation>Records added</translation>
    </message>
    <message>
        <source>Values changed</source>
        <translation>Values changed</translation>
    </message>
    <message>
        <source>Records removed</source>
        <translation>Records removed</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflicts</translation>
    </message>
    <message>
        <source>A conflict in “%1”. The pack: %2. The sheet: %3.</source>
        <extracomment>%1 is a record&apos;s id; %2 and %3 are values, or words such as &quot;Deleted&quot;.</extracomment>
        <translation>A conflict in “%1”. The pack: %2. The sheet: %3.</translation>
    </message>
    <message>
        <source>Nothing was changed. Settle the conflicts with --prefer sheet or --prefer pack.</source>
        <translation>Nothing was changed. Settle the conflicts with --prefer sheet or --prefer pack.</translation>
    </message>
    <message>
        <source>It has no linked sheet yet. Import one by its link.</source>
        <translation>It has no linked sheet yet. Import one by its link.</translation>
    </message>
    <message>
        <source>Settle every conflict for one side.</source>
        <translation>Settle every conflict for one side.</translation>
    </message>
    <message>
        <source>Remove the records whose rows are gone.</source>
        <translation>Remove the records whose rows are gone.</translation>
    </message>
    <message>
        <source>The encoding of CSV files.</source>
        <translation>The encoding of CSV files.</translation>
    </message>
    <message>
        <source>The decimal mark, where a table does not show it.</source>
        <translation>The decimal mark, where a table does not show it.</translation>
    </message>
    <message>
        <source>Write the pack as a folder of CSV files, or as one .xlsx.</source>
        <translation>Write the pack as a folder of CSV files, or as one .xlsx.</translation>
    </message>
    <message>
        <source>Replace an earlier export even if it holds other work.</source>
        <translation>Replace an earlier export even if it holds other work.</translation>
    </message>
    <message>
        <source>Merge a folder, a .csv, .xlsx or .ods, or a Google sheet’s link into the pack.</source>
        <translation>Merge a folder, a .csv, .xlsx or .ods, or a Google sheet’s link into the pack.</translation>
    </message>
    <message>
        <source>Import the pack’s linked sheet again.</source>
        <translation>Import the pack’s linked sheet again.</translation>
    </message>
    <message>
        <source>--add needs a language’s code, such as de or pt_BR.</source>
        <translation>--add needs a language’s code, such as de or pt_BR.</translation>
    </message>
    <message>
        <source>Language</source>
        <extracomment>Heads of columns that count texts.</extracomment>
        <translation>Language</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Finished</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>Outdated</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Missing</translation>
    </message>
    <message>
        <source>Some of the pack’s text is not translated.</source>
        <translation>Some of the pack’s text is not translated.</translation>
    </message>
    <message>
        <source>Bring the pack’s Qt Linguist files up to date with its text.</source>
        <translation>Bring the pack’s Qt Linguist files up to date with its text.</translation>
    </message>
    <message>
        <source>Also make a file for this language.</source>
        <translation>Also make a file for this language.</translation>
    </message>
    <message>
        <source>Change nothing, and fail if any text is missing or outdated.</source>
        <translation>Change nothing, and fail if any text is missing or outdated.</translation>
    </message>
    <message numerus="yes">
        <source>The sheet lacks %Ln record(s) of the pack. Only --remove removes any.</source>
        <translation>
            <numerusform>The sheet lacks %Ln record of the pack. Only --remove removes any.</numerusform>
            <numerusform>The sheet lacks %Ln records of the pack. Only --remove removes any.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sequences of moves</source>
        <translation>Sequences of moves</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Best move</translation>
    </message>
    <message>
        <source>Score</source>
        <extracomment>How good a board game&apos;s position is for the side to move.</extracomment>
        <translation>Score</translation>
    </message>
    <message>
        <source>Depth</source>
        <extracomment>How many moves ahead the computer has looked.</extracomment>
        <translation>Depth</translation>
    </message>
    <message>
        <source>Positions</source>
        <extracomment>How many positions of a board game the computer has looked at.</extracomment>
        <translation>Positions</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Seconds</translation>
    </message>
    <message>
        <source>Count the sequences of moves from a position of fitchneil or tron.</source>
        <extracomment>“fitchneil” and “tron” are typed as they are, so do not translate them.</extracomment>
        <translation>Count the sequences of moves from a position of fitchneil or tron.</translation>
    </message>
    <message>
        <source>Search a position of fitchneil or tron for its best move.</source>
        <extracomment>“fitchneil” and “tron” are typed as they are, so do not translate them.</extracomment>
        <translation>Search a position of fitchneil or tron for its best move.</translation>
    </message>
    <message>
        <source>How many milliseconds to search (default: 1000).</source>
        <translation>How many milliseconds to search (default: 1000).</translation>
    </message>
    <message>
        <source>How many threads (default: 1).</source>
        <translation>How many threads (default: 1).</translation>
    </message>
    <message>
        <source>%1 needs a whole number from %2 to %3.</source>
        <extracomment>%1 is an option&apos;s or an argument&apos;s name; %2 and %3 are numbers.</extracomment>
        <translation>%1 needs a whole number from %2 to %3.</translation>
    </message>
    <message>
        <source>--players needs one of these for each seat, with commas between: %1.</source>
        <extracomment>%1 is a list of words.</extracomment>
        <translation>--players needs one of these for each seat, with commas between: %1.</translation>
    </message>
    <message>
        <source>The match is not over.</source>
        <translation>The match is not over.</translation>
    </message>
    <message>
        <source>Turns</source>
        <extracomment>A noun: how many turns a match took.</extracomment>
        <translation>Turns</translation>
    </message>
    <message>
        <source>Reason</source>
        <extracomment>Why a match has ended.</extracomment>
        <translation>Reason</translation>
    </message>
    <message>
        <source>Seconds of the slowest turn</source>
        <translation>Seconds of the slowest turn</translation>
    </message>
    <message>
        <source>The match’s seed (default: 1).</source>
        <translation>The match’s seed (default: 1).</translation>
    </message>
    <message>
        <source>For each seat, with commas between: apprentice, regular, storyteller or master (the default).</source>
        <extracomment>The four English words are typed as they are, so do not translate them.</extracomment>
        <translation>For each seat, with commas between: apprentice, regular, storyteller or master (the default).</translation>
    </message>
    <message>
        <source>Save the match as a replay.</source>
        <translation>Save the match as a replay.</translation>
    </message>
    <message>
        <source>Play a saved battle or match, or a battle’s code, again and check its result.</source>
        <translation>Play a saved battle or match, or a battle’s code, again and check its result.</translation>
    </message>
    <message>
        <source>Draws</source>
        <extracomment>Matches that nobody wins.</extracomment>
        <translation>Draws</translation>
    </message>
    <message>
        <source>--record saves one match, so it cannot go with --runs.</source>
        <translation>--record saves one match, so it cannot go with --runs.</translation>
    </message>
    <message>
        <source>Play so many matches, and give each side’s wins.</source>
        <translation>Play so many matches, and give each side’s wins.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Card</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>In the deck</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Drawn</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Played</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Overall</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>Going first</translation>
    </message>
    <message>
        <source>Play each deck against each other, and give the decks’ and the cards’ win rates.</source>
        <translation>Play each deck against each other, and give the decks’ and the cards’ win rates.</translation>
    </message>
    <message>
        <source>How many duels for each pair of decks (default: 200).</source>
        <translation>How many duels for each pair of decks (default: 200).</translation>
    </message>
    <message>
        <source>The first duel’s seed (default: 1).</source>
        <translation>The first duel’s seed (default: 1).</translation>
    </message>
    <message>
        <source>apprentice, regular (the default), storyteller or master.</source>
        <extracomment>The four English words are typed as they are, so do not translate them.</extracomment>
        <translation>apprentice, regular (the default), storyteller or master.</translation>
    </message>
    <message>
        <source>Let the computer play tactics, cards, fitchneil or tron against itself.</source>
        <extracomment>“tactics”, “cards”, “fitchneil” and “tron” are typed as they are, so do not translate them.</extracomment>
        <translation>Let the computer play tactics, cards, fitchneil or tron against itself.</translation>
    </message>
    <message>
        <source>For tactics, a map’s id. For cards, two decks’ ids with a comma between. Else a position to start from; for tron also a size, such as 8x8 or 8x8-classic.</source>
        <translation>For tactics, a map’s id. For cards, two decks’ ids with a comma between. Else a position to start from; for tron also a size, such as 8x8 or 8x8-classic.</translation>
    </message>
    <message>
        <source>--listen needs an address of this machine, such as 127.0.0.1, or :: for all.</source>
        <translation>--listen needs an address of this machine, such as 127.0.0.1, or :: for all.</translation>
    </message>
    <message>
        <source>--cert and --key go together.</source>
        <translation>--cert and --key go together.</translation>
    </message>
    <message numerus="yes">
        <source>Listening on %1, with %n room(s).</source>
        <extracomment>%1 is an address.</extracomment>
        <translation>
            <numerusform>Listening on %1, with %n room.</numerusform>
            <numerusform>Listening on %1, with %n rooms.</numerusform>
        </translation>
    </message>
    <message>
        <source>Run a server for online play, until it is stopped.</source>
        <translation>Run a server for online play, until it is stopped.</translation>
    </message>
    <message>
        <source>The address to listen on (default: 127.0.0.1, for this machine alone).</source>
        <translation>The address to listen on (default: 127.0.0.1, for this machine alone).</translation>
    </message>
    <message>
        <source>The port; 0 for any free one (default: 47650).</source>
        <translation>The port; 0 for any free one (default: 47650).</translation>
    </message>
    <message>
        <source>The certificate chain for TLS, in PEM.</source>
        <translation>The certificate chain for TLS, in PEM.</translation>
    </message>
    <message>
        <source>Its private key, in PEM.</source>
        <translation>Its private key, in PEM.</translation>
    </message>
    <message>
        <source>The most rooms (default: 5000).</source>
        <translation>The most rooms (default: 5000).</translation>
    </message>
    <message>
        <source>The most connections (default: 10000).</source>
        <translation>The most connections (default: 10000).</translation>
    </message>
    <message>
        <source>--%1 does nothing without --%2.</source>
        <extracomment>Both are options&apos; names.</extracomment>
        <translation>--%1 does nothing without --%2.</translation>
    </message>
</context>
<context>
    <name>ClockRow</name>
    <message>
        <source>No limit</source>
        <extracomment>No turn clock.</extracomment>
        <translation>No limit</translation>
    </message>
</context>
<context>
    <name>CoffeehouseScreen</name>
    <message>
        <source>A king and his eight guards are besieged by sixteen. Bring him to the edge, or shut him in.</source>
        <translation>A king and his eight guards are besieged by sixteen. Bring him to the edge, or shut him in.</translation>
    </message>
    <message>
        <source>Two knights leap, and no square serves twice. The last that can still move wins.</source>
        <translation>Two knights leap, and no square serves twice. The last that can still move wins.</translation>
    </message>
    <message>
        <source>Play a friend, or one of the house. Every move is saved, so you can leave at any time.</source>
        <translation>Play a friend, or one of the house. Every move is saved, so you can leave at any time.</translation>
    </message>
    <message>
        <source>Board games</source>
        <extracomment>Over the coffeehouse&apos;s name.</extracomment>
        <translation>Board games</translation>
    </message>
    <message>
        <source>Coffeehouse</source>
        <translation>Coffeehouse</translation>
    </message>
</context>
<context>
    <name>ControlsPage</name>
    <message>
        <source>Key</source>
        <translation>Key</translation>
    </message>
    <message>
        <source>Other key</source>
        <translation>Other key</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>Choose a key or a button to change it. The left stick also moves, the right stick is a cursor, and a right click cancels. By touch, hold something to see its details.</source>
        <translation>Choose a key or a button to change it. The left stick also moves, the right stick is a cursor, and a right click cancels. By touch, hold something to see its details.</translation>
    </message>
    <message>
        <source>Press the new button. Any key or a click keeps the old one.</source>
        <translation>Press the new button. Any key or a click keeps the old one.</translation>
    </message>
    <message>
        <source>Press the new key. Esc, a click or any button keeps the old one.</source>
        <translation>Press the new key. Esc, a click or any button keeps the old one.</translation>
    </message>
    <message>
        <source>Back to the usual controls</source>
        <translation>Back to the usual controls</translation>
    </message>
</context>
<context>
    <name>CurveChart</name>
    <message>
        <source>Mana curve: %1</source>
        <extracomment>For screen readers. %1 is a list of numbers: how many cards cost 0, 1 and so on.</extracomment>
        <translation>Mana curve: %1</translation>
    </message>
</context>
<context>
    <name>DeckList</name>
    <message>
        <source>Take out: %1</source>
        <extracomment>For screen readers: a click takes one copy out of the deck. %1 is a card&apos;s name.</extracomment>
        <translation>Take out: %1</translation>
    </message>
</context>
<context>
    <name>Deployment</name>
    <message>
        <source>Column %1, row %2</source>
        <extracomment>A cell of the battlefield, for screen readers: %1 and %2 are numbers.</extracomment>
        <translation>Column %1, row %2</translation>
    </message>
</context>
<context>
    <name>Description</name>
    <message>
        <source>Melee</source>
        <extracomment>A kind of unit or attack: hand to hand.</extracomment>
        <translation>Melee</translation>
    </message>
    <message>
        <source>Ranged</source>
        <extracomment>A kind of unit or attack: from afar.</extracomment>
        <translation>Ranged</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Helmet</translation>
    </message>
    <message>
        <source>Vest</source>
        <extracomment>A kind of gear: any armour for the body.</extracomment>
        <translation>Vest</translation>
    </message>
    <message>
        <source>Trousers</source>
        <translation>Trousers</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Weapon</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Shield</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>%1 is the number of a unit&apos;s military rank.</extracomment>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>Noun: the label of &quot;Melee&quot; or &quot;Ranged&quot;.</extracomment>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Health</translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>Noun, a stat: the damage of one blow.</extracomment>
        <translation>Damage</translation>
    </message>
    <message>
        <source>Seconds a blow</source>
        <extracomment>A stat: the seconds from one attack to the next.</extracomment>
        <translation>Seconds a blow</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>A stat: how far an attack reaches.</extracomment>
        <translation>Range</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>A stat: how fast the unit moves.</extracomment>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Attack speed</source>
        <translation>Attack speed</translation>
    </message>
    <message>
        <source>%1 with this item, in place of: %2</source>
        <extracomment>Under the stats that a pawn would have: %1 is the pawn&apos;s name, %2 the item it wears now.</extracomment>
        <translation>%1 with this item, in place of: %2</translation>
    </message>
    <message>
        <source>%1 with this item; the slot is empty now.</source>
        <extracomment>Under the stats that a pawn would have: %1 is the pawn&apos;s name.</extracomment>
        <translation>%1 with this item; the slot is empty now.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is the level&apos;s number in the campaign.</extracomment>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <extracomment>%1 is the chapter&apos;s number.</extracomment>
        <translation>Chapter %1</translation>
    </message>
    <message>
        <source>Up to %1 melee, %2 ranged · %L3 gold</source>
        <extracomment>%1 and %2 are the most melee and ranged pawns allowed, %L3 the reward.</extracomment>
        <translation>Up to %1 melee, %2 ranged · %L3 gold</translation>
    </message>
    <message>
        <source>%2, tier %1</source>
        <extracomment>%1 is the item&apos;s tier, a number that rises as items are merged, and %2 its name.</extracomment>
        <translation>%2, tier %1</translation>
    </message>
    <message>
        <source>Armour</source>
        <extracomment>A stat: the share of damage that is stopped.</extracomment>
        <translation>Armour</translation>
    </message>
    <message>
        <source>Armour ignored</source>
        <extracomment>A stat: the share of the target&apos;s armour that blows pass through.</extracomment>
        <translation>Armour ignored</translation>
    </message>
    <message>
        <source>Mass</source>
        <extracomment>A stat: the unit&apos;s weight.</extracomment>
        <translation>Mass</translation>
    </message>
    <message>
        <source>Set: %3 (%1 of %2 worn)</source>
        <extracomment>A set of matching gear: %1 is the pieces worn, %2 the pieces needed for its bonus, %3 its name.</extracomment>
        <translation>Set: %3 (%1 of %2 worn)</translation>
    </message>
    <message numerus="yes">
        <source>Set: %1 (%n piece(s))</source>
        <extracomment>A set of matching gear: %1 is its name.</extracomment>
        <translation>
            <numerusform>Set: %1 (%n piece)</numerusform>
            <numerusform>Set: %1 (%n pieces)</numerusform>
        </translation>
    </message>
    <message>
        <source>For every pawn</source>
        <extracomment>Under a perk&apos;s name: whom its bonus applies to.</extracomment>
        <translation>For every pawn</translation>
    </message>
    <message>
        <source>Endless level %1 · strength ×%2</source>
        <extracomment>%1 is the level&apos;s number, %2 a multiplier of the enemies&apos; strength, such as 1.25.</extracomment>
        <translation>Endless level %1 · strength ×%2</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <extracomment>A goal that earns a star.</extracomment>
        <translation>Win the battle</translation>
    </message>
    <message>
        <source>Lose no pawn</source>
        <extracomment>A goal that earns a star.</extracomment>
        <translation>Lose no pawn</translation>
    </message>
    <message>
        <source>This rank brings a choice of abilities.</source>
        <translation>This rank brings a choice of abilities.</translation>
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
        <translation>Your name, as the other players see it</translation>
    </message>
    <message>
        <source>An invitation, or a server’s address</source>
        <translation>An invitation, or a server’s address</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Paste</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Connect</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Or host on this computer, and send your friends an invitation. Until you stop, others on your network can connect to it, without encryption.</source>
        <translation>Or host on this computer, and send your friends an invitation. Until you stop, others on your network can connect to it, without encryption.</translation>
    </message>
    <message>
        <source>Host a game</source>
        <translation>Host a game</translation>
    </message>
</context>
<context>
    <name>DuelEffects</name>
    <message>
        <source>Dodged</source>
        <translation>Dodged</translation>
    </message>
    <message>
        <source>Deflected</source>
        <translation>Deflected</translation>
    </message>
    <message>
        <source>Countered</source>
        <translation>Countered</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Discarded</translation>
    </message>
    <message>
        <source>The deck is empty</source>
        <translation>The deck is empty</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Your turn</translation>
    </message>
    <message>
        <source>Opponent’s turn</source>
        <extracomment>On a banner over the table of a card duel.</extracomment>
        <translation>Opponent’s turn</translation>
    </message>
</context>
<context>
    <name>DuelScreen</name>
    <message>
        <source>Rules</source>
        <extracomment>Noun, under a small button: how the game is played.</extracomment>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Hands</source>
        <extracomment>Noun, under a small button: see a replay with one player&apos;s hand open, or the other&apos;s.</extracomment>
        <translation>Hands</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>On the button that ends a turn, when the duel is over.</extracomment>
        <translation>Finished</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>End turn</translation>
    </message>
    <message>
        <source>Their turn</source>
        <translation>Their turn</translation>
    </message>
    <message>
        <source>Bring the other champion’s health to 0. Each turn you draw a card and have one more mana to spend than in the last.</source>
        <translation>Bring the other champion’s health to 0. Each turn you draw a card and have one more mana to spend than in the last.</translation>
    </message>
    <message>
        <source>A unit can attack once a turn, from the turn after it arrives, and takes its target’s attack as damage. Your champion’s skill can be used once a turn.</source>
        <translation>A unit can attack once a turn, from the turn after it arrives, and takes its target’s attack as damage. Your champion’s skill can be used once a turn.</translation>
    </message>
    <message>
        <source>Point at any card to read it. Drawing from an empty deck hurts, and more each time.</source>
        <translation>Point at any card to read it. Drawing from an empty deck hurts, and more each time.</translation>
    </message>
    <message>
        <source>To play a card, drag it onto the carpet, or click it and then the carpet. A spell goes straight onto its target. To attack, do the same with a unit or your armed champion. Whatever can act is lit.</source>
        <translation>To play a card, drag it onto the carpet, or click it and then the carpet. A spell goes straight onto its target. To attack, do the same with a unit or your armed champion. Whatever can act is lit.</translation>
    </message>
    <message>
        <source>Choosing…</source>
        <extracomment>On the button that ends a turn, while the other side chooses its first hand; about 12 letters fit.</extracomment>
        <translation>Choosing…</translation>
    </message>
</context>
<context>
    <name>DuelTable</name>
    <message>
        <source>Play the card</source>
        <translation>Play the card</translation>
    </message>
    <message>
        <source>Place %1</source>
        <extracomment>For screen readers: where a unit is put in its row. %1 is a number.</extracomment>
        <translation>Place %1</translation>
    </message>
    <message>
        <source>Let go here to cancel</source>
        <translation>Let go here to cancel</translation>
    </message>
    <message>
        <source>Choose one</source>
        <extracomment>Over two or three cards.</extracomment>
        <translation>Choose one</translation>
    </message>
    <message>
        <source>Show the choice</source>
        <translation>Show the choice</translation>
    </message>
    <message>
        <source>Show the table</source>
        <translation>Show the table</translation>
    </message>
</context>
<context>
    <name>DuelText</name>
    <message>
        <source>A card, face down</source>
        <translation>A card, face down</translation>
    </message>
    <message numerus="yes">
        <source>%n mana</source>
        <translation>
            <numerusform>%n mana</numerusform>
            <numerusform>%n mana</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attack</source>
        <translation>
            <numerusform>%n attack</numerusform>
            <numerusform>%n attack</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n health</source>
        <translation>
            <numerusform>%n health</numerusform>
            <numerusform>%n health</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n armour</source>
        <translation>
            <numerusform>%n armour</numerusform>
            <numerusform>%n armour</numerusform>
        </translation>
    </message>
    <message>
        <source>The pack has no finished deck.</source>
        <translation>The pack has no finished deck.</translation>
    </message>
    <message>
        <source>Not enough mana.</source>
        <translation>Not enough mana.</translation>
    </message>
    <message>
        <source>The skill has been used in this turn.</source>
        <translation>The skill has been used in this turn.</translation>
    </message>
    <message>
        <source>There is no room for another unit.</source>
        <translation>There is no room for another unit.</translation>
    </message>
    <message>
        <source>There is no room for another card of this type.</source>
        <translation>There is no room for another card of this type.</translation>
    </message>
    <message>
        <source>That card is in play already.</source>
        <translation>That card is in play already.</translation>
    </message>
    <message>
        <source>It has no attack.</source>
        <translation>It has no attack.</translation>
    </message>
    <message>
        <source>It is stunned.</source>
        <translation>It is stunned.</translation>
    </message>
    <message>
        <source>It has only just arrived.</source>
        <translation>It has only just arrived.</translation>
    </message>
    <message>
        <source>It has already attacked.</source>
        <translation>It has already attacked.</translation>
    </message>
    <message>
        <source>Settle your opening hand first.</source>
        <translation>Settle your opening hand first.</translation>
    </message>
    <message>
        <source>Choose one of the cards first.</source>
        <translation>Choose one of the cards first.</translation>
    </message>
    <message numerus="yes">
        <source>A turn has at most %n action(s).</source>
        <translation>
            <numerusform>A turn has at most %n action.</numerusform>
            <numerusform>A turn has at most %n actions.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a card from your hand, your skill, or one of your units.</source>
        <translation>Pick a card from your hand, your skill, or one of your units.</translation>
    </message>
    <message>
        <source>It has no target.</source>
        <translation>It has no target.</translation>
    </message>
    <message>
        <source>A hidden unit cannot be a target.</source>
        <translation>A hidden unit cannot be a target.</translation>
    </message>
    <message>
        <source>A guard is in the way.</source>
        <translation>A guard is in the way.</translation>
    </message>
    <message>
        <source>In its first turn it can only attack units.</source>
        <translation>In its first turn it can only attack units.</translation>
    </message>
    <message>
        <source>That is not a target for it.</source>
        <translation>That is not a target for it.</translation>
    </message>
    <message>
        <source>Card duel</source>
        <translation>Card duel</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>The players are named after their colours.</extracomment>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>The turns have run out.</source>
        <translation>The turns have run out.</translation>
    </message>
    <message>
        <source>Both champions have fallen.</source>
        <translation>Both champions have fallen.</translation>
    </message>
    <message>
        <source>A champion has fallen.</source>
        <translation>A champion has fallen.</translation>
    </message>
    <message>
        <source>“%1” is not one deck, or two with a comma between. The finished decks are: %2.</source>
        <extracomment>%1 is what was typed, and %2 a list of ids.</extracomment>
        <translation>“%1” is not one deck, or two with a comma between. The finished decks are: %2.</translation>
    </message>
    <message>
        <source>This is not a deck.</source>
        <translation>This is not a deck.</translation>
    </message>
    <message numerus="yes">
        <source>A deck holds at most %n of this card.</source>
        <translation>
            <numerusform>A deck holds at most %n of this card.</numerusform>
            <numerusform>A deck holds at most %n of this card.</numerusform>
        </translation>
    </message>
    <message>
        <source>The deck is full.</source>
        <translation>The deck is full.</translation>
    </message>
    <message>
        <source>Keeps the hand</source>
        <translation>Keeps the hand</translation>
    </message>
    <message numerus="yes">
        <source>Swaps %n card(s)</source>
        <translation>
            <numerusform>Swaps %n card</numerusform>
            <numerusform>Swaps %n cards</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1</source>
        <extracomment>In the history of a card duel. %1 is a number.</extracomment>
        <translation>Turn %1</translation>
    </message>
    <message>
        <source>Sets a secret</source>
        <translation>Sets a secret</translation>
    </message>
    <message>
        <source>Discovers a card</source>
        <translation>Discovers a card</translation>
    </message>
    <message>
        <source>Chooses: %1</source>
        <extracomment>In the history of a card duel. %1 is a card&apos;s name.</extracomment>
        <translation>Chooses: %1</translation>
    </message>
    <message>
        <source>%1 attacks: %2</source>
        <extracomment>In the history of a card duel. Both are cards&apos; names.</extracomment>
        <translation>%1 attacks: %2</translation>
    </message>
    <message>
        <source>Goes off: %1</source>
        <extracomment>In the history of a card duel: a secret is revealed, or a quest done. %1 is its name.</extracomment>
        <translation>Goes off: %1</translation>
    </message>
    <message>
        <source>Discards: %1</source>
        <extracomment>In the history of a card duel. %1 is a card&apos;s name.</extracomment>
        <translation>Discards: %1</translation>
    </message>
    <message>
        <source>Fatigue: %1</source>
        <extracomment>In the history of a card duel: damage for drawing from an empty deck. %1 is a number.</extracomment>
        <translation>Fatigue: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <extracomment>In the history of a card duel. %1 is a unit&apos;s or a weapon&apos;s name.</extracomment>
        <translation>Lost: %1</translation>
    </message>
    <message>
        <source>Countered: %1</source>
        <extracomment>In the history of a card duel. %1 is the name of a spell that a secret has stopped.</extracomment>
        <translation>Countered: %1</translation>
    </message>
    <message>
        <source>Back to the hand: %1</source>
        <extracomment>In the history of a card duel. %1 is a unit&apos;s name.</extracomment>
        <translation>Back to the hand: %1</translation>
    </message>
</context>
<context>
    <name>EditText</name>
    <message>
        <source>Add “%1”</source>
        <extracomment>A step to undo; %1 is the new record&apos;s id.</extracomment>
        <translation>Add “%1”</translation>
    </message>
    <message>
        <source>An id is made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <translation>An id is made of a–z, 0–9, - and _, and at most 64 of them.</translation>
    </message>
    <message>
        <source>The id “%1” is in use.</source>
        <extracomment>%1 is the id that was typed.</extracomment>
        <translation>The id “%1” is in use.</translation>
    </message>
    <message>
        <source>“%1” is another record’s former id, which players’ saves may still use.</source>
        <extracomment>%1 is the id that was typed.</extracomment>
        <translation>“%1” is another record’s former id, which players’ saves may still use.</translation>
    </message>
    <message>
        <source>Rename “%1” to “%2”</source>
        <extracomment>A step to undo; %1 is a record&apos;s old id, %2 its new one.</extracomment>
        <translation>Rename “%1” to “%2”</translation>
    </message>
    <message>
        <source>A picture must be an SVG or a PNG file.</source>
        <translation>A picture must be an SVG or a PNG file.</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <extracomment>A step to undo; %1 is a picture&apos;s name.</extracomment>
        <translation>Import “%1”</translation>
    </message>
    <message>
        <source>Records are renamed one at a time.</source>
        <translation>Records are renamed one at a time.</translation>
    </message>
    <message>
        <source>There is no chapter “%1”.</source>
        <extracomment>%1 is the id that was typed.</extracomment>
        <translation>There is no chapter “%1”.</translation>
    </message>
    <message>
        <source>Nothing: remove these uses</source>
        <extracomment>A choice after “Replace with”; uses are the places that name the deleted record.</extracomment>
        <translation>Nothing: remove these uses</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message numerus="yes">
        <source>What you are deleting is used in %n place(s):</source>
        <translation>
            <numerusform>What you are deleting is used in %n place:</numerusform>
            <numerusform>What you are deleting is used in %n places:</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace with</source>
        <extracomment>Labels the list of records that can take the deleted one&apos;s place.</extracomment>
        <translation>Replace with</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <extracomment>In messages, it stands for a file&apos;s name.</extracomment>
        <translation>The clipboard</translation>
    </message>
    <message>
        <source>The cells reach past the table’s last column.</source>
        <translation>The cells reach past the table’s last column.</translation>
    </message>
    <message>
        <source>The cells reach past the table’s last row. To add records, copy their ids too, or the header row.</source>
        <translation>The cells reach past the table’s last row. To add records, copy their ids too, or the header row.</translation>
    </message>
    <message>
        <source>There are no cells on the clipboard.</source>
        <translation>There are no cells on the clipboard.</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <extracomment>A step in the history.</extracomment>
        <translation>Paste cells</translation>
    </message>
    <message>
        <source>Copy one column or one row of numbers.</source>
        <translation>Copy one column or one row of numbers.</translation>
    </message>
    <message>
        <source>Some of the cells are empty.</source>
        <translation>Some of the cells are empty.</translation>
    </message>
    <message numerus="yes">
        <source>Hand %n level(s) to the generator</source>
        <translation>
            <numerusform>Hand %n level to the generator</numerusform>
            <numerusform>Hand %n levels to the generator</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Id</source>
        <extracomment>A record&apos;s or a pack&apos;s identifier.</extracomment>
        <translation>Id</translation>
    </message>
    <message>
        <source>Former ids</source>
        <extracomment>The identifiers that a record had before it was renamed.</extracomment>
        <translation>Former ids</translation>
    </message>
    <message>
        <source>Position</source>
        <extracomment>Where a point lies along a curve, from 0 to 1.</extracomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>Incoming slope</source>
        <extracomment>A curve&apos;s slope just before one of its points.</extracomment>
        <translation>Incoming slope</translation>
    </message>
    <message>
        <source>Outgoing slope</source>
        <extracomment>A curve&apos;s slope just after one of its points.</extracomment>
        <translation>Outgoing slope</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Kind of attack</source>
        <translation>Kind of attack</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Health</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Damage</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast a unit walks.</extracomment>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>How far a unit or a weapon can attack.</extracomment>
        <translation>Range</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <extracomment>The seconds between two attacks, or two uses of an ability.</extracomment>
        <translation>Cooldown</translation>
    </message>
    <message>
        <source>Shot speed</source>
        <extracomment>How fast an arrow or a bullet flies.</extracomment>
        <translation>Shot speed</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Mass</translation>
    </message>
    <message>
        <source>Progression</source>
        <extracomment>A record of curves, which give a unit&apos;s stats by its rank or the pace of waves.</extracomment>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Boss</source>
        <extracomment>A check box: the unit is an especially strong enemy.</extracomment>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Figure</source>
        <extracomment>The drawing of a unit.</extracomment>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Figure scale</translation>
    </message>
    <message>
        <source>Attack motion</source>
        <extracomment>The animation of an attack, such as a swing or a thrust.</extracomment>
        <translation>Attack motion</translation>
    </message>
    <message>
        <source>Swing angle</source>
        <extracomment>How far the weapon swings in an attack, in degrees.</extracomment>
        <translation>Swing angle</translation>
    </message>
    <message>
        <source>Swing duration</source>
        <translation>Swing duration</translation>
    </message>
    <message>
        <source>Shot picture</source>
        <extracomment>The picture of an arrow or a bullet.</extracomment>
        <translation>Shot picture</translation>
    </message>
    <message>
        <source>Slot</source>
        <extracomment>Where an item is worn, such as the helmet&apos;s place.</extracomment>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Health bonus</source>
        <translation>Health bonus</translation>
    </message>
    <message>
        <source>Damage bonus</source>
        <translation>Damage bonus</translation>
    </message>
    <message>
        <source>Attack speed bonus</source>
        <translation>Attack speed bonus</translation>
    </message>
    <message>
        <source>Selling price</source>
        <translation>Selling price</translation>
    </message>
    <message>
        <source>Loot weight</source>
        <extracomment>An item&apos;s relative chance of being in a loot box.</extracomment>
        <translation>Loot weight</translation>
    </message>
    <message>
        <source>Drops from level</source>
        <extracomment>Labels the level from which on loot boxes hold the item.</extracomment>
        <translation>Drops from level</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Picture</translation>
    </message>
    <message>
        <source>Bounty</source>
        <extracomment>The gold that an enemy adds to its level&apos;s reward.</extracomment>
        <translation>Bounty</translation>
    </message>
    <message>
        <source>Movement</source>
        <extracomment>The curve by which a unit gathers speed.</extracomment>
        <translation>Movement</translation>
    </message>
    <message>
        <source>Spawn pacing</source>
        <extracomment>The curve of the waits between waves of enemies.</extracomment>
        <translation>Spawn pacing</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A type of fighter.</extracomment>
        <translation>Unit</translation>
    </message>
    <message>
        <source>Column</source>
        <extracomment>A column of the board.</extracomment>
        <translation>Column</translation>
    </message>
    <message>
        <source>Row</source>
        <extracomment>A row of the board.</extracomment>
        <translation>Row</translation>
    </message>
    <message>
        <source>Wave</source>
        <extracomment>The number of the group of enemies that this one arrives with.</extracomment>
        <translation>Wave</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemies</translation>
    </message>
    <message>
        <source>Formation</source>
        <extracomment>A placing of enemies on the board.</extracomment>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Gold reward</source>
        <translation>Gold reward</translation>
    </message>
    <message>
        <source>Melee limit</source>
        <extracomment>The most melee pawns that the player may field.</extracomment>
        <translation>Melee limit</translation>
    </message>
    <message>
        <source>Ranged limit</source>
        <extracomment>The most ranged pawns that the player may field.</extracomment>
        <translation>Ranged limit</translation>
    </message>
    <message>
        <source>Melee pawn</source>
        <extracomment>The type of melee pawn that this level offers for hire.</extracomment>
        <translation>Melee pawn</translation>
    </message>
    <message>
        <source>Ranged pawn</source>
        <extracomment>The type of ranged pawn that this level offers for hire.</extracomment>
        <translation>Ranged pawn</translation>
    </message>
    <message>
        <source>Enemy rank</source>
        <translation>Enemy rank</translation>
    </message>
    <message>
        <source>Strength</source>
        <extracomment>A factor that makes a level&apos;s enemies stronger or weaker.</extracomment>
        <translation>Strength</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Background</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>A number that gives a chapter&apos;s place in the campaign.</extracomment>
        <translation>Order</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Cell size</source>
        <extracomment>The width of one square of the board.</extracomment>
        <translation>Cell size</translation>
    </message>
    <message>
        <source>Most enemies in a wave</source>
        <translation>Most enemies in a wave</translation>
    </message>
    <message>
        <source>Target searches a second</source>
        <extracomment>How many times per second a unit looks for a target.</extracomment>
        <translation>Target searches a second</translation>
    </message>
    <message>
        <source>Nearby search, in ranges</source>
        <extracomment>How far a unit first looks for a target, in multiples of its attack range.</extracomment>
        <translation>Nearby search, in ranges</translation>
    </message>
    <message>
        <source>Target switch threshold</source>
        <extracomment>How much nearer another enemy must be for a unit to turn to it.</extracomment>
        <translation>Target switch threshold</translation>
    </message>
    <message>
        <source>Chase threshold, in ranges</source>
        <extracomment>How far a target may get before it is chased again, in multiples of the attack range.</extracomment>
        <translation>Chase threshold, in ranges</translation>
    </message>
    <message>
        <source>Acceleration time</source>
        <translation>Acceleration time</translation>
    </message>
    <message>
        <source>Start position spread</source>
        <extracomment>How much the starting positions vary by chance.</extracomment>
        <translation>Start position spread</translation>
    </message>
    <message>
        <source>First blow spread</source>
        <extracomment>How much the time of a unit&apos;s first blow varies by chance.</extracomment>
        <translation>First blow spread</translation>
    </message>
    <message>
        <source>Damage spread</source>
        <extracomment>How much a blow&apos;s damage varies by chance.</extracomment>
        <translation>Damage spread</translation>
    </message>
    <message>
        <source>Morale spread</source>
        <extracomment>How much a whole side&apos;s damage varies by chance from battle to battle.</extracomment>
        <translation>Morale spread</translation>
    </message>
    <message>
        <source>Escalation start</source>
        <extracomment>The time in a long battle from which damage grows.</extracomment>
        <translation>Escalation start</translation>
    </message>
    <message>
        <source>Escalation a second</source>
        <extracomment>How much damage grows per second in a long battle.</extracomment>
        <translation>Escalation a second</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Time limit</translation>
    </message>
    <message>
        <source>Starting gold</source>
        <translation>Starting gold</translation>
    </message>
    <message>
        <source>Pawn price</source>
        <translation>Pawn price</translation>
    </message>
    <message>
        <source>Refund for a pawn</source>
        <translation>Refund for a pawn</translation>
    </message>
    <message>
        <source>Most pawns</source>
        <extracomment>The highest number of pawns that the player can have.</extracomment>
        <translation>Most pawns</translation>
    </message>
    <message>
        <source>Loot box price</source>
        <translation>Loot box price</translation>
    </message>
    <message>
        <source>Highest rank</source>
        <translation>Highest rank</translation>
    </message>
    <message>
        <source>Price of the first promotion</source>
        <translation>Price of the first promotion</translation>
    </message>
    <message>
        <source>Share of gold for a replay</source>
        <extracomment>A replay here is winning a level again, not a recording.</extracomment>
        <translation>Share of gold for a replay</translation>
    </message>
    <message>
        <source>Delay before the next level</source>
        <translation>Delay before the next level</translation>
    </message>
    <message>
        <source>Pawn names</source>
        <translation>Pawn names</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colour</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Size</translation>
    </message>
    <message>
        <source>Big hit colour</source>
        <translation>Big hit colour</translation>
    </message>
    <message>
        <source>Big hit size</source>
        <translation>Big hit size</translation>
    </message>
    <message>
        <source>Big hit threshold</source>
        <extracomment>The share of its victim&apos;s health from which a hit counts as big.</extracomment>
        <translation>Big hit threshold</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>Outline colour</translation>
    </message>
    <message>
        <source>Rise</source>
        <extracomment>A noun: how far a damage number floats up.</extracomment>
        <translation>Rise</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duration</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Battle</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaign</translation>
    </message>
    <message>
        <source>Damage numbers</source>
        <extracomment>The numbers that float up from a unit that is hit.</extracomment>
        <translation>Damage numbers</translation>
    </message>
    <message>
        <source>Format version</source>
        <translation>Format version</translation>
    </message>
    <message>
        <source>Title</source>
        <extracomment>The pack&apos;s name.</extracomment>
        <translation>Title</translation>
    </message>
    <message>
        <source>Source language</source>
        <extracomment>The language in which the pack&apos;s own text is written.</extracomment>
        <translation>Source language</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapter</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icon</translation>
    </message>
    <message>
        <source>Armour bonus</source>
        <translation>Armour bonus</translation>
    </message>
    <message>
        <source>Piercing bonus</source>
        <extracomment>Adds to the share of a target&apos;s armour that is ignored.</extracomment>
        <translation>Piercing bonus</translation>
    </message>
    <message>
        <source>Mass bonus</source>
        <translation>Mass bonus</translation>
    </message>
    <message>
        <source>Share of health added</source>
        <translation>Share of health added</translation>
    </message>
    <message>
        <source>Share of damage added</source>
        <translation>Share of damage added</translation>
    </message>
    <message>
        <source>Share of speed added</source>
        <translation>Share of speed added</translation>
    </message>
    <message>
        <source>Ability</source>
        <extracomment>The special skill that an item, a set or a perk grants.</extracomment>
        <translation>Ability</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>Amount</source>
        <extracomment>How strong an ability&apos;s effect is.</extracomment>
        <translation>Amount</translation>
    </message>
    <message>
        <source>Trigger</source>
        <extracomment>A noun: what sets an ability off.</extracomment>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>At every nth blow</source>
        <extracomment>Labels a number: 3 means that the ability goes off at every third blow.</extracomment>
        <translation>At every nth blow</translation>
    </message>
    <message>
        <source>Wounded below</source>
        <extracomment>Labels the share of its health below which a unit counts as wounded.</extracomment>
        <translation>Wounded below</translation>
    </message>
    <message>
        <source>Most uses</source>
        <extracomment>The highest number of times that an ability can be used in a battle.</extracomment>
        <translation>Most uses</translation>
    </message>
    <message>
        <source>Shape</source>
        <extracomment>Whom or what area an ability covers, such as a circle or a line.</extracomment>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Affects</source>
        <extracomment>A verb: labels the choice between enemies and allies.</extracomment>
        <translation>Affects</translation>
    </message>
    <message>
        <source>Reach</source>
        <extracomment>A noun: the distance that an ability covers.</extracomment>
        <translation>Reach</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effects</translation>
    </message>
    <message>
        <source>Pieces needed</source>
        <extracomment>How many items of a set must be worn for its bonus.</extracomment>
        <translation>Pieces needed</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armour</translation>
    </message>
    <message>
        <source>Piercing</source>
        <extracomment>The share of a target&apos;s armour that is ignored.</extracomment>
        <translation>Piercing</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Abilities</translation>
    </message>
    <message>
        <source>Rank abilities, in pairs</source>
        <extracomment>The abilities that promotions teach; a pawn learns one of each pair.</extracomment>
        <translation>Rank abilities, in pairs</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rarity</translation>
    </message>
    <message>
        <source>Set</source>
        <extracomment>A noun: the group of matching items that this one belongs to.</extracomment>
        <translation>Set</translation>
    </message>
    <message>
        <source>Third star</source>
        <extracomment>The condition for earning a level&apos;s third star.</extracomment>
        <translation>Third star</translation>
    </message>
    <message>
        <source>Perks on offer</source>
        <extracomment>Bonuses for the whole army, offered after the level&apos;s first win.</extracomment>
        <translation>Perks on offer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Locked</source>
        <extracomment>A check box: the generator and the tuner leave this level alone.</extracomment>
        <translation>Locked</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <extracomment>A checksum that tells whether a generated level has been edited.</extracomment>
        <translation>Fingerprint</translation>
    </message>
    <message>
        <source>Rise in that price each chapter</source>
        <extracomment>“That price” is the price of a loot box.</extracomment>
        <translation>Rise in that price each chapter</translation>
    </message>
    <message>
        <source>Most boxes to a lucky one</source>
        <extracomment>At least one loot box in this many holds an item of the best rarity.</extracomment>
        <translation>Most boxes to a lucky one</translation>
    </message>
    <message>
        <source>Highest tier of an item</source>
        <extracomment>A tier is an item&apos;s grade, which merging two items raises.</extracomment>
        <translation>Highest tier of an item</translation>
    </message>
    <message>
        <source>What a tier adds</source>
        <translation>What a tier adds</translation>
    </message>
    <message>
        <source>Ranks to each ability</source>
        <extracomment>How many ranks a pawn gains for each new ability.</extracomment>
        <translation>Ranks to each ability</translation>
    </message>
    <message>
        <source>Share of a recruit’s ranks to pay</source>
        <extracomment>The part of the price of a recruit&apos;s promotions that the player pays.</extracomment>
        <translation>Share of a recruit’s ranks to pay</translation>
    </message>
    <message>
        <source>Share of gold for a star</source>
        <translation>Share of gold for a star</translation>
    </message>
    <message>
        <source>Growth of endless levels</source>
        <extracomment>How much harder each level after the campaign&apos;s end is than the one before.</extracomment>
        <translation>Growth of endless levels</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>The number that the generator&apos;s random choices start from.</extracomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Bosses</source>
        <translation>Bosses</translation>
    </message>
    <message>
        <source>Pawn types</source>
        <translation>Pawn types</translation>
    </message>
    <message>
        <source>Levels to each boss</source>
        <extracomment>How many levels there are from one boss to the next.</extracomment>
        <translation>Levels to each boss</translation>
    </message>
    <message>
        <source>Base gold</source>
        <extracomment>The first level&apos;s reward.</extracomment>
        <translation>Base gold</translation>
    </message>
    <message>
        <source>Lines</source>
        <extracomment>A check box that allows formations in straight lines.</extracomment>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Wedges</source>
        <extracomment>A check box that allows wedge-shaped formations.</extracomment>
        <translation>Wedges</translation>
    </message>
    <message>
        <source>Flanks</source>
        <extracomment>A check box that allows formations on the two wings.</extracomment>
        <translation>Flanks</translation>
    </message>
    <message>
        <source>Screened archers</source>
        <extracomment>A check box that allows formations with archers behind a screen of melee units.</extracomment>
        <translation>Screened archers</translation>
    </message>
    <message>
        <source>Win rate wanted</source>
        <translation>Win rate wanted</translation>
    </message>
    <message>
        <source>Generator and tuner</source>
        <extracomment>The tools that make levels and adjust their difficulty.</extracomment>
        <translation>Generator and tuner</translation>
    </message>
    <message>
        <source>Third star’s limit</source>
        <extracomment>The number of seconds or of pawns in the third star&apos;s condition.</extracomment>
        <translation>Third star’s limit</translation>
    </message>
    <message>
        <source>Gold growth a level</source>
        <extracomment>How much the reward grows per level.</extracomment>
        <translation>Gold growth a level</translation>
    </message>
    <message>
        <source>Enemies of average power</source>
        <extracomment>A level&apos;s size, counted in enemies of average power.</extracomment>
        <translation>Enemies of average power</translation>
    </message>
    <message>
        <source>Factor for boss levels</source>
        <extracomment>Multiplies the wanted win rate in levels with a boss.</extracomment>
        <translation>Factor for boss levels</translation>
    </message>
    <message>
        <source>Place in the campaign</source>
        <translation>Place in the campaign</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curve</translation>
    </message>
    <message>
        <source>Order’s range</source>
        <extracomment>In tactics: how many cells away an order can be aimed.</extracomment>
        <translation>Order’s range</translation>
    </message>
    <message>
        <source>Order’s cost</source>
        <extracomment>In tactics: the action points that an order takes.</extracomment>
        <translation>Order’s cost</translation>
    </message>
    <message>
        <source>Order’s choices</source>
        <extracomment>In tactics: the orders that this one lets the player choose among.</extracomment>
        <translation>Order’s choices</translation>
    </message>
    <message>
        <source>Gait</source>
        <extracomment>In tactics: how a unit gets about, such as on foot or on the wing.</extracomment>
        <translation>Gait</translation>
    </message>
    <message>
        <source>Action points</source>
        <translation>Action points</translation>
    </message>
    <message>
        <source>Movement points</source>
        <translation>Movement points</translation>
    </message>
    <message>
        <source>Range in cells</source>
        <translation>Range in cells</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>A noun: a unit&apos;s strength in tactics.</extracomment>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defence</translation>
    </message>
    <message>
        <source>Initiative</source>
        <extracomment>In tactics: a unit with more of it takes its turn earlier.</extracomment>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <extracomment>The behaviour tree by which the computer commands a unit.</extracomment>
        <translation>Behaviour</translation>
    </message>
    <message>
        <source>Tactics</source>
        <extracomment>The turn-based mode on a map.</extracomment>
        <translation>Tactics</translation>
    </message>
    <message>
        <source>Seconds in an attack</source>
        <extracomment>An attack in tactics does the damage of this many seconds of battle.</extracomment>
        <translation>Seconds in an attack</translation>
    </message>
    <message>
        <source>Defence for full armour</source>
        <translation>Defence for full armour</translation>
    </message>
    <message>
        <source>Movement for speed</source>
        <extracomment>Movement points in tactics for each unit of speed in battle.</extracomment>
        <translation>Movement for speed</translation>
    </message>
    <message>
        <source>Movement cost</source>
        <translation>Movement cost</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <extracomment>A check box: no unit may enter this terrain.</extracomment>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Cost for riders</source>
        <translation>Cost for riders</translation>
    </message>
    <message>
        <source>Cost for fliers</source>
        <translation>Cost for fliers</translation>
    </message>
    <message>
        <source>Cost for swimmers</source>
        <translation>Cost for swimmers</translation>
    </message>
    <message>
        <source>In skirmishes</source>
        <extracomment>A check box: the maps of skirmishes are strewn with this terrain.</extracomment>
        <translation>In skirmishes</translation>
    </message>
    <message>
        <source>Depth</source>
        <extracomment>How many parents a node of a behaviour tree has.</extracomment>
        <translation>Depth</translation>
    </message>
    <message>
        <source>Node</source>
        <extracomment>A step of a behaviour tree.</extracomment>
        <translation>Node</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Function</translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>A noun: a designer&apos;s remark.</extracomment>
        <translation>Note</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Damage dealt</translation>
    </message>
    <message>
        <source>Damage received</source>
        <translation>Damage received</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objective</translation>
    </message>
    <message>
        <source>Advance</source>
        <extracomment>A noun: how much a unit wants to get nearer to the enemy.</extracomment>
        <translation>Advance</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Missing health</source>
        <translation>Missing health</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Nodes</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Played by</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Order of units</source>
        <extracomment>Which of its units the computer commands first.</extracomment>
        <translation>Order of units</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Owner</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <extracomment>A check box: the game coaches the player on this map.</extracomment>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>Turn order</source>
        <translation>Turn order</translation>
    </message>
    <message>
        <source>Last side standing wins</source>
        <translation>Last side standing wins</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Most rounds</translation>
    </message>
    <message>
        <source>Team that wins by lasting</source>
        <extracomment>The team that wins if the match reaches its last round.</extracomment>
        <translation>Team that wins by lasting</translation>
    </message>
    <message>
        <source>Rounds to hold a place</source>
        <translation>Rounds to hold a place</translation>
    </message>
    <message>
        <source>Score to win</source>
        <translation>Score to win</translation>
    </message>
    <message>
        <source>Score for a kill</source>
        <translation>Score for a kill</translation>
    </message>
    <message>
        <source>Score for a place</source>
        <extracomment>The score for each round in which a place is held.</extracomment>
        <translation>Score for a place</translation>
    </message>
    <message>
        <source>Legend</source>
        <extracomment>Which symbol stands for which terrain.</extracomment>
        <translation>Legend</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rows</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Players</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Units</translation>
    </message>
    <message>
        <source>Places</source>
        <extracomment>The cells that are worth holding.</extracomment>
        <translation>Places</translation>
    </message>
    <message>
        <source>Watches</source>
        <extracomment>A verb: labels whose turns, units or spells set a card&apos;s effect off.</extracomment>
        <translation>Watches</translation>
    </message>
    <message>
        <source>Watched tribe</source>
        <translation>Watched tribe</translation>
    </message>
    <message>
        <source>Keyword</source>
        <extracomment>A word on a card that stands for a rule, such as Guard.</extracomment>
        <translation>Keyword</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Card</translation>
    </message>
    <message>
        <source>Champions too</source>
        <translation>Champions too</translation>
    </message>
    <message>
        <source>Only of tribe</source>
        <translation>Only of tribe</translation>
    </message>
    <message>
        <source>Only of type</source>
        <translation>Only of type</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a card&apos;s effect is repeated.</extracomment>
        <translation>Times</translation>
    </message>
    <message>
        <source>This turn only</source>
        <translation>This turn only</translation>
    </message>
    <message>
        <source>Type</source>
        <extracomment>A card&apos;s: a unit, a spell, a weapon and so on.</extracomment>
        <translation>Type</translation>
    </message>
    <message>
        <source>Champion</source>
        <extracomment>The hero whom a player of the card duel plays as.</extracomment>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Mana cost</source>
        <translation>Mana cost</translation>
    </message>
    <message>
        <source>Collectible</source>
        <extracomment>A check box: decks may hold this card.</extracomment>
        <translation>Collectible</translation>
    </message>
    <message>
        <source>Tribe</source>
        <extracomment>A kind of creature or soldier, which cards can refer to.</extracomment>
        <translation>Tribe</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Keywords</translation>
    </message>
    <message>
        <source>Spell power</source>
        <translation>Spell power</translation>
    </message>
    <message>
        <source>Mana locked</source>
        <translation>Mana locked</translation>
    </message>
    <message>
        <source>Quest’s goal</source>
        <translation>Quest’s goal</translation>
    </message>
    <message>
        <source>Choose one of</source>
        <translation>Choose one of</translation>
    </message>
    <message>
        <source>Item in the picture</source>
        <translation>Item in the picture</translation>
    </message>
    <message>
        <source>Skill</source>
        <extracomment>What a champion can do once a turn.</extracomment>
        <translation>Skill</translation>
    </message>
    <message>
        <source>Card for going second</source>
        <translation>Card for going second</translation>
    </message>
    <message>
        <source>Copies</source>
        <extracomment>How many of one card a deck holds.</extracomment>
        <translation>Copies</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>Cards in a deck</source>
        <translation>Cards in a deck</translation>
    </message>
    <message>
        <source>Most copies of a card</source>
        <translation>Most copies of a card</translation>
    </message>
    <message>
        <source>Most copies of a legendary</source>
        <translation>Most copies of a legendary</translation>
    </message>
    <message>
        <source>First player’s cards</source>
        <translation>First player’s cards</translation>
    </message>
    <message>
        <source>Second player’s cards</source>
        <translation>Second player’s cards</translation>
    </message>
    <message>
        <source>Most cards in hand</source>
        <translation>Most cards in hand</translation>
    </message>
    <message>
        <source>Most units a side</source>
        <translation>Most units a side</translation>
    </message>
    <message>
        <source>Most mana</source>
        <translation>Most mana</translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation>Turn limit</translation>
    </message>
    <message>
        <source>Card duel</source>
        <translation>Card duel</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Sefer profiles (*.seferprofile)</source>
        <extracomment>A file filter; keep the part in brackets as it is.</extracomment>
        <translation>Sefer profiles (*.seferprofile)</translation>
    </message>
    <message>
        <source>Choose a campaign’s folder</source>
        <translation>Choose a campaign’s folder</translation>
    </message>
    <message>
        <source>Choose a campaign’s file</source>
        <translation>Choose a campaign’s file</translation>
    </message>
    <message>
        <source>Sefer packs (*.seferpack)</source>
        <extracomment>A file filter; keep the part in brackets as it is.</extracomment>
        <translation>Sefer packs (*.seferpack)</translation>
    </message>
    <message>
        <source>Choose a replay</source>
        <translation>Choose a replay</translation>
    </message>
    <message>
        <source>Sefer replays (*.seferreplay)</source>
        <extracomment>A file filter; keep the part in brackets as it is.</extracomment>
        <translation>Sefer replays (*.seferreplay)</translation>
    </message>
    <message>
        <source>Import a profile</source>
        <translation>Import a profile</translation>
    </message>
    <message>
        <source>Export the profile</source>
        <translation>Export the profile</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Level %1 has %L2 times the enemy power of the levels beside it, and no boss.</source>
        <extracomment>%1 is a level&apos;s number, %L2 a factor such as 4.5.</extracomment>
        <translation>Level %1 has %L2 times the enemy power of the levels beside it, and no boss.</translation>
    </message>
    <message>
        <source>Levels %1 to %2 are always won at the first try, with hardly a wound.</source>
        <extracomment>%1 and %2 are the numbers of the first and the last of these levels.</extracomment>
        <translation>Levels %1 to %2 are always won at the first try, with hardly a wound.</translation>
    </message>
    <message>
        <source>“%1” makes no pawn stronger.</source>
        <extracomment>%1 is an item&apos;s id.</extracomment>
        <translation>“%1” makes no pawn stronger.</translation>
    </message>
    <message>
        <source>From level %1 on, gold piles up unspent: %L2 by level %3.</source>
        <extracomment>%1 and %3 are levels&apos; numbers, and %L2 is an amount of gold.</extracomment>
        <translation>From level %1 on, gold piles up unspent: %L2 by level %3.</translation>
    </message>
    <message>
        <source>“%1” is in no chapter’s best army, where there is a choice.</source>
        <extracomment>%1 is a unit&apos;s id.</extracomment>
        <translation>“%1” is in no chapter’s best army, where there is a choice.</translation>
    </message>
    <message>
        <source>“%1” takes every place of its kind in every chapter’s best army.</source>
        <extracomment>%1 is a unit&apos;s id; its kind is melee or ranged.</extracomment>
        <translation>“%1” takes every place of its kind in every chapter’s best army.</translation>
    </message>
    <message>
        <source>“%1” adds %2 to a pawn’s power, where the usual item of its rarity adds %3.</source>
        <extracomment>%1 is an item&apos;s id; %2 and %3 are percentages with their signs.</extracomment>
        <translation>“%1” adds %2 to a pawn’s power, where the usual item of its rarity adds %3.</translation>
    </message>
    <message numerus="yes">
        <source>Level %1 stops %L2 of the %Ln run(s) that got there.</source>
        <extracomment>%1 is a level&apos;s number; of %Ln simulated plays of the campaign, %L2 get no further.</extracomment>
        <translation>
            <numerusform>Level %1 stops %L2 of the %Ln run that got there.</numerusform>
            <numerusform>Level %1 stops %L2 of the %Ln runs that got there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Level %1 is won at the first try in %L2 of %Ln run(s), and the most tries are %L3.</source>
        <extracomment>%1 is a level&apos;s number, %L2 and %Ln count simulated plays of the campaign, and %L3 counts tries.</extracomment>
        <translation>
            <numerusform>Level %1 is won at the first try in %L2 of %Ln run, and the most tries are %L3.</numerusform>
            <numerusform>Level %1 is won at the first try in %L2 of %Ln runs, and the most tries are %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At level %1, time runs out in %L2 of %Ln battle(s).</source>
        <extracomment>%1 is a level&apos;s number; %L2 and %Ln count battles.</extracomment>
        <translation>
            <numerusform>At level %1, time runs out in %L2 of %Ln battle.</numerusform>
            <numerusform>At level %1, time runs out in %L2 of %Ln battles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Resume</source>
        <extracomment>Verb, on a button: go on with a saved match.</extracomment>
        <translation>Resume</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>New match</translation>
    </message>
    <message>
        <source>Rules</source>
        <extracomment>Noun, on a button: how the game is played.</extracomment>
        <translation>Rules</translation>
    </message>
    <message>
        <source>Last match</source>
        <extracomment>Button: watch the match that ended last; about 10 letters fit.</extracomment>
        <translation>Last match</translation>
    </message>
</context>
<context>
    <name>GeneralPage</name>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Music</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Sound effects</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>%1 is a number; put the percent sign where your language has it.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Interface scale</source>
        <translation>Interface scale</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Low</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medium</translation>
    </message>
    <message>
        <source>High</source>
        <translation>High</translation>
    </message>
    <message>
        <source>Effect quality</source>
        <translation>Effect quality</translation>
    </message>
    <message>
        <source>Reduce motion: no shaking, flashing or sliding</source>
        <translation>Reduce motion: no shaking, flashing or sliding</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Full screen</translation>
    </message>
</context>
<context>
    <name>Generated</name>
    <message>
        <source>Levels: %L1 added, %L2 made anew, %L3 removed, and %L4 left alone as locked or edited by hand.</source>
        <extracomment>%L1 to %L4 are counts of levels.</extracomment>
        <translation>Levels: %L1 added, %L2 made anew, %L3 removed, and %L4 left alone as locked or edited by hand.</translation>
    </message>
    <message numerus="yes">
        <source>The campaign then has %n level(s).</source>
        <extracomment>“Then” is once the generator&apos;s changes are applied.</extracomment>
        <translation>
            <numerusform>The campaign then has %n level.</numerusform>
            <numerusform>The campaign then has %n levels.</numerusform>
        </translation>
    </message>
    <message>
        <source>No level has these units of the plan: %1. Ask for more levels or fewer to each boss, or use “Hand to the generator” on the levels that are left alone.</source>
        <extracomment>%1 is a list of units&apos; ids. “Hand to the generator” is an entry of the editor&apos;s Edit menu.</extracomment>
        <translation>No level has these units of the plan: %1. Ask for more levels or fewer to each boss, or use “Hand to the generator” on the levels that are left alone.</translation>
    </message>
</context>
<context>
    <name>Gestures</name>
    <message>
        <source>Stop panning</source>
        <extracomment>A key&apos;s hint: stop moving the view with the direction keys.</extracomment>
        <translation>Stop panning</translation>
    </message>
</context>
<context>
    <name>HallScreen</name>
    <message>
        <source>Your deck</source>
        <translation>Your deck</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>New deck</translation>
    </message>
    <message>
        <source>Change this deck</source>
        <translation>Change this deck</translation>
    </message>
    <message>
        <source>Change a copy</source>
        <translation>Change a copy</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Settle my opening hand for me</source>
        <translation>Settle my opening hand for me</translation>
    </message>
    <message>
        <source>Your opponent’s deck</source>
        <translation>Your opponent’s deck</translation>
    </message>
    <message>
        <source>A friend</source>
        <extracomment>The first is another person at the same screen, and the rest are the computer, from its weakest.</extracomment>
        <translation>A friend</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <translation>Apprentice</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Opponent</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Time for a turn</translation>
    </message>
    <message>
        <source>Champion against champion</source>
        <extracomment>Over the words &quot;Card duel&quot;.</extracomment>
        <translation>Champion against champion</translation>
    </message>
    <message>
        <source>Whose deck is it?</source>
        <translation>Whose deck is it?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>“%1” will be gone for good.</source>
        <extracomment>%1 is a deck&apos;s name.</extracomment>
        <translation>“%1” will be gone for good.</translation>
    </message>
    <message>
        <source>Delete this deck?</source>
        <translation>Delete this deck?</translation>
    </message>
</context>
<context>
    <name>HandLayer</name>
    <message>
        <source>Put down</source>
        <extracomment>A key&apos;s hint: drop the carried item or pawn here.</extracomment>
        <translation>Put down</translation>
    </message>
    <message>
        <source>Put back</source>
        <extracomment>A key&apos;s hint: return the carried item or pawn to where it was.</extracomment>
        <translation>Put back</translation>
    </message>
</context>
<context>
    <name>HandOverCurtain</name>
    <message>
        <source>Take the screen, and let the other player look away.</source>
        <translation>Take the screen, and let the other player look away.</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Show my cards</translation>
    </message>
</context>
<context>
    <name>HirePanel</name>
    <message>
        <source>Hire a pawn</source>
        <extracomment>Heading; a pawn is one of the player&apos;s soldiers.</extracomment>
        <translation>Hire a pawn</translation>
    </message>
</context>
<context>
    <name>HistoryPanel</name>
    <message>
        <source>The moves are written down here.</source>
        <translation>The moves are written down here.</translation>
    </message>
    <message>
        <source>Moves</source>
        <extracomment>The list of a match&apos;s moves, for screen readers.</extracomment>
        <translation>Moves</translation>
    </message>
</context>
<context>
    <name>HomeBar</name>
    <message>
        <source>Last match</source>
        <extracomment>Button: watch the match that ended last; about 10 letters fit.</extracomment>
        <translation>Last match</translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>Verb, on a button: go on with a saved match.</extracomment>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Begin</translation>
    </message>
</context>
<context>
    <name>ItemSlot</name>
    <message>
        <source>Empty slot</source>
        <extracomment>A place for a piece of gear, for screen readers.</extracomment>
        <translation>Empty slot</translation>
    </message>
</context>
<context>
    <name>LetterSheet</name>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>AaBbCcÇçDdEeFfGgĞğHhIiİıJjKkLlMmNnOoÖöPpQqRrSsŞşTtUuÜüVvWwXxYyZzÂâ--’’..00112233445566778899!!&amp;&amp;</source>
        <extracomment>The letters of the on-screen keyboard, as pairs of a capital and a small letter.</extracomment>
        <translation>AaBbCcÇçDdEeFfGgĞğHhIiİıJjKkLlMmNnOoÖöPpQqRrSsŞşTtUuÜüVvWwXxYyZzÂâ--’’..00112233445566778899!!&amp;&amp;</translation>
    </message>
    <message>
        <source>Capital</source>
        <extracomment>The on-screen keyboard&apos;s Shift key, for screen readers.</extracomment>
        <translation>Capital</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The on-screen keyboard&apos;s space bar.</extracomment>
        <translation>Space</translation>
    </message>
    <message>
        <source>Erase</source>
        <extracomment>The on-screen keyboard&apos;s Backspace key, for screen readers.</extracomment>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>Erase all</translation>
    </message>
</context>
<context>
    <name>LineUps</name>
    <message>
        <source>Line-ups</source>
        <extracomment>Heading: saved arrangements of the pawns on the field.</extracomment>
        <translation>Line-ups</translation>
    </message>
    <message>
        <source>Save</source>
        <extracomment>Verb, on a very small button: store the present line-up.</extracomment>
        <translation>Save</translation>
    </message>
</context>
<context>
    <name>LiveBoard</name>
    <message>
        <source>attacker</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>attacker</translation>
    </message>
    <message>
        <source>defender</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>defender</translation>
    </message>
    <message>
        <source>king</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>king</translation>
    </message>
    <message>
        <source>ivory knight</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>ivory knight</translation>
    </message>
    <message>
        <source>crimson knight</source>
        <extracomment>A piece in a board game, for screen readers.</extracomment>
        <translation>crimson knight</translation>
    </message>
    <message>
        <source>used</source>
        <extracomment>A square that no piece may enter again, for screen readers.</extracomment>
        <translation>used</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Rooms</source>
        <translation>Rooms</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>Verb, on a small button: join a room without a seat.</extracomment>
        <translation>Watch</translation>
    </message>
    <message>
        <source>No public room is open. Open one, or try a quick match.</source>
        <translation>No public room is open. Open one, or try a quick match.</translation>
    </message>
    <message>
        <source>A private room’s code, or an invitation</source>
        <translation>A private room’s code, or an invitation</translation>
    </message>
    <message>
        <source>Join</source>
        <extracomment>Verb, on a button: enter a room.</extracomment>
        <translation>Join</translation>
    </message>
    <message>
        <source>A new match</source>
        <translation>A new match</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Game</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Time for a turn</translation>
    </message>
    <message>
        <source>Private: only by its invitation</source>
        <translation>Private: only by its invitation</translation>
    </message>
    <message>
        <source>Quick match</source>
        <translation>Quick match</translation>
    </message>
    <message>
        <source>Open a room</source>
        <translation>Open a room</translation>
    </message>
</context>
<context>
    <name>LootPanel</name>
    <message>
        <source>Loot box</source>
        <extracomment>Heading of a narrow panel: a chest of random gear, bought with gold.</extracomment>
        <translation>Loot box</translation>
    </message>
    <message>
        <source>Open</source>
        <extracomment>Verb, on a small button before the box&apos;s price.</extracomment>
        <translation>Open</translation>
    </message>
    <message>
        <source>Keep one</source>
        <extracomment>Small button: choose one of the opened box&apos;s items.</extracomment>
        <translation>Keep one</translation>
    </message>
</context>
<context>
    <name>LootReveal</name>
    <message>
        <source>Keep one</source>
        <extracomment>Heading: choose one of the loot box&apos;s items.</extracomment>
        <translation>Keep one</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>Button: put the choice off.</extracomment>
        <translation>Later</translation>
    </message>
</context>
<context>
    <name>ManaTray</name>
    <message numerus="yes">
        <source>%n locked next</source>
        <extracomment>Under the mana: so much of it is locked in the next turn. About 14 letters fit.</extracomment>
        <translation>
            <numerusform>%n locked next</numerusform>
            <numerusform>%n locked next</numerusform>
        </translation>
    </message>
    <message>
        <source>%4: %1 of %2 mana; cards in the deck: %3</source>
        <extracomment>For screen readers. %4 is a side&apos;s name, %1 and %2 are amounts of mana, and %3 a number of cards.</extracomment>
        <translation>%4: %1 of %2 mana; cards in the deck: %3</translation>
    </message>
</context>
<context>
    <name>MapDialog</name>
    <message>
        <source>Columns</source>
        <translation>Columns</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rows</translation>
    </message>
    <message>
        <source>A new map</source>
        <translation>A new map</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cells</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Oval</source>
        <translation>Oval</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Diamond</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Human players</source>
        <translation>Human players</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Computer players</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Resize the map</translation>
    </message>
    <message>
        <source>The map grows or is cut at its right and at its foot.</source>
        <translation>The map grows or is cut at its right and at its foot.</translation>
    </message>
</context>
<context>
    <name>MapScreen</name>
    <message>
        <source>Previous chapter</source>
        <translation>Previous chapter</translation>
    </message>
    <message>
        <source>Next chapter</source>
        <translation>Next chapter</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
</context>
<context>
    <name>MatchSheet</name>
    <message>
        <source>Begin</source>
        <translation>Begin</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>A friend</source>
        <extracomment>As the opponent: another person at the same screen.</extracomment>
        <translation>A friend</translation>
    </message>
    <message>
        <source>The two of you take turns at this screen.</source>
        <translation>The two of you take turns at this screen.</translation>
    </message>
    <message>
        <source>Knows the rules, and little else. A good first opponent.</source>
        <translation>Knows the rules, and little else. A good first opponent.</translation>
    </message>
    <message>
        <source>Sees your next move, and sometimes nods off.</source>
        <translation>Sees your next move, and sometimes nods off.</translation>
    </message>
    <message>
        <source>Looks a few moves ahead, and makes no slips.</source>
        <translation>Looks a few moves ahead, and makes no slips.</translation>
    </message>
    <message>
        <source>Looks far ahead. Few have beaten him.</source>
        <translation>Looks far ahead. Few have beaten him.</translation>
    </message>
    <message>
        <source>You play</source>
        <extracomment>Before the choice of a side.</extracomment>
        <translation>You play</translation>
    </message>
    <message>
        <source>Time for a move</source>
        <translation>Time for a move</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>Noun, before the choice of its size.</extracomment>
        <translation>Board</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columns</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rows</translation>
    </message>
    <message>
        <source>Classic start: the knights begin in the middle</source>
        <translation>Classic start: the knights begin in the middle</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Your last change could not be saved, and will be lost if you leave now.</source>
        <translation>Your last change could not be saved, and will be lost if you leave now.</translation>
    </message>
    <message>
        <source>Your last change is not saved yet, and Sefer keeps trying: %1</source>
        <extracomment>%1 is the reason why saving failed.</extracomment>
        <translation>Your last change is not saved yet, and Sefer keeps trying: %1</translation>
    </message>
    <message>
        <source>Use the backup</source>
        <translation>Use the backup</translation>
    </message>
    <message>
        <source>This save cannot be read</source>
        <translation>This save cannot be read</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Leave anyway</translation>
    </message>
    <message>
        <source>Stay</source>
        <extracomment>Button: do not leave the game.</extracomment>
        <translation>Stay</translation>
    </message>
    <message>
        <source>Leave without saving?</source>
        <translation>Leave without saving?</translation>
    </message>
</context>
<context>
    <name>MoveButtons</name>
    <message>
        <source>Undo</source>
        <extracomment>Verb, under a small button: take the last move back.</extracomment>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>Verb, under a small button: make the move that was taken back.</extracomment>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Hint</source>
        <extracomment>Noun, under a small button: show a good move.</extracomment>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Resign</source>
        <extracomment>Verb, under a small button: give the match up.</extracomment>
        <translation>Resign</translation>
    </message>
</context>
<context>
    <name>MulliganPanel</name>
    <message>
        <source>You go first</source>
        <translation>You go first</translation>
    </message>
    <message>
        <source>You go second</source>
        <translation>You go second</translation>
    </message>
    <message>
        <source>Mark the cards that you want to swap for others from your deck.</source>
        <translation>Mark the cards that you want to swap for others from your deck.</translation>
    </message>
    <message>
        <source>Swap</source>
        <extracomment>On a card that is marked to go back to the deck.</extracomment>
        <translation>Swap</translation>
    </message>
    <message numerus="yes">
        <source>Swap %n card(s)</source>
        <translation>
            <numerusform>Swap %n card</numerusform>
            <numerusform>Swap %n cards</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep this hand</source>
        <translation>Keep this hand</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name</source>
        <extracomment>Noun: the field for a pawn&apos;s or a company&apos;s name.</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Spell</source>
        <extracomment>Verb, in a gamepad button&apos;s hint: type with the on-screen keyboard.</extracomment>
        <translation>Spell</translation>
    </message>
    <message>
        <source>Spell it on the screen</source>
        <extracomment>Opens the on-screen keyboard, to type a name.</extracomment>
        <translation>Spell it on the screen</translation>
    </message>
</context>
<context>
    <name>NewGameSheet</name>
    <message>
        <source>New game</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Begin</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Name your company. It gets a profile of its own, beside any that you have.</source>
        <extracomment>The company is the player&apos;s band of soldiers, and a profile is a saved game.</extracomment>
        <translation>Name your company. It gets a profile of its own, beside any that you have.</translation>
    </message>
</context>
<context>
    <name>OnlineScreen</name>
    <message>
        <source>Stop hosting</source>
        <translation>Stop hosting</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Disconnect</translation>
    </message>
    <message>
        <source>Leave the room</source>
        <translation>Leave the room</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>To the table</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Not ready</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Ready</translation>
    </message>
    <message>
        <source>With friends far away</source>
        <extracomment>Over the word &quot;Online&quot;.</extracomment>
        <translation>With friends far away</translation>
    </message>
    <message>
        <source>Online</source>
        <translation>Online</translation>
    </message>
    <message>
        <source>Your guests lose their connection. Unfinished matches are kept, and go on when you host again.</source>
        <translation>Your guests lose their connection. Unfinished matches are kept, and go on when you host again.</translation>
    </message>
    <message>
        <source>Stop hosting?</source>
        <translation>Stop hosting?</translation>
    </message>
    <message>
        <source>Resign</source>
        <extracomment>Verb, on a button: give the match up.</extracomment>
        <translation>Resign</translation>
    </message>
    <message>
        <source>Leaving the room gives up your match. To keep your seat, go back to the title instead; the clock runs on.</source>
        <translation>Leaving the room gives up your match. To keep your seat, go back to the title instead; the clock runs on.</translation>
    </message>
    <message>
        <source>Resign this match?</source>
        <translation>Resign this match?</translation>
    </message>
    <message>
        <source>Last match</source>
        <extracomment>Button: watch the match that ended last; about 10 letters fit.</extracomment>
        <translation>Last match</translation>
    </message>
</context>
<context>
    <name>OnlineText</name>
    <message>
        <source>There is no connection just now.</source>
        <translation>There is no connection just now.</translation>
    </message>
    <message>
        <source>The server has sent what Sefer cannot read.</source>
        <translation>The server has sent what Sefer cannot read.</translation>
    </message>
    <message>
        <source>It speaks version %1, and this Sefer version %2.</source>
        <extracomment>Both are numbers.</extracomment>
        <translation>It speaks version %1, and this Sefer version %2.</translation>
    </message>
    <message>
        <source>It has “%1”, and you have “%2”.</source>
        <extracomment>Each is a pack&apos;s title, with a mark of its rules.</extracomment>
        <translation>It has “%1”, and you have “%2”.</translation>
    </message>
    <message>
        <source>The server has not understood a message.</source>
        <translation>The server has not understood a message.</translation>
    </message>
    <message>
        <source>The server speaks another version of the protocol.</source>
        <translation>The server speaks another version of the protocol.</translation>
    </message>
    <message>
        <source>The server plays with another pack.</source>
        <translation>The server plays with another pack.</translation>
    </message>
    <message>
        <source>Choose a name first.</source>
        <translation>Choose a name first.</translation>
    </message>
    <message>
        <source>You have connected from another window.</source>
        <translation>You have connected from another window.</translation>
    </message>
    <message>
        <source>That was too much at once for the server.</source>
        <translation>That was too much at once for the server.</translation>
    </message>
    <message>
        <source>The server has too many connections.</source>
        <translation>The server has too many connections.</translation>
    </message>
    <message>
        <source>The server has no space for another room.</source>
        <translation>The server has no space for another room.</translation>
    </message>
    <message>
        <source>The server cannot write to its disk, so nothing can change for now.</source>
        <translation>The server cannot write to its disk, so nothing can change for now.</translation>
    </message>
    <message>
        <source>There is no such room. It may have closed.</source>
        <translation>There is no such room. It may have closed.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>The room is full.</translation>
    </message>
    <message>
        <source>Leave your room first.</source>
        <translation>Leave your room first.</translation>
    </message>
    <message>
        <source>You are in no room.</source>
        <translation>You are in no room.</translation>
    </message>
    <message>
        <source>Only the room’s owner can do that.</source>
        <translation>Only the room’s owner can do that.</translation>
    </message>
    <message>
        <source>Take a seat first.</source>
        <translation>Take a seat first.</translation>
    </message>
    <message>
        <source>That seat is not free.</source>
        <translation>That seat is not free.</translation>
    </message>
    <message>
        <source>A match is being played.</source>
        <translation>A match is being played.</translation>
    </message>
    <message>
        <source>The match cannot be set up that way.</source>
        <translation>The match cannot be set up that way.</translation>
    </message>
    <message>
        <source>The match had moved on before your move arrived.</source>
        <translation>The match had moved on before your move arrived.</translation>
    </message>
    <message>
        <source>The server has refused the move.</source>
        <translation>The server has refused the move.</translation>
    </message>
    <message>
        <source>That is neither an invitation nor a server’s address, such as wss://example.org.</source>
        <translation>That is neither an invitation nor a server’s address, such as wss://example.org.</translation>
    </message>
    <message>
        <source>The server’s match does not follow the rules.</source>
        <translation>The server’s match does not follow the rules.</translation>
    </message>
    <message>
        <source>Your last move is on its way.</source>
        <translation>Your last move is on its way.</translation>
    </message>
    <message>
        <source>A newer Sefer has written it.</source>
        <translation>A newer Sefer has written it.</translation>
    </message>
    <message>
        <source>The server’s certificate cannot be trusted: %1</source>
        <extracomment>%1 says what is wrong with it.</extracomment>
        <translation>The server’s certificate cannot be trusted: %1</translation>
    </message>
    <message>
        <source>The other end does not answer.</source>
        <translation>The other end does not answer.</translation>
    </message>
    <message>
        <source>It holds no certificate in PEM.</source>
        <translation>It holds no certificate in PEM.</translation>
    </message>
    <message>
        <source>It holds no key in PEM of the certificate’s kind, or has a password.</source>
        <translation>It holds no key in PEM of the certificate’s kind, or has a password.</translation>
    </message>
</context>
<context>
    <name>PaceButtons</name>
    <message>
        <source>Resume</source>
        <extracomment>Verb, under a small button: go on with the paused battle.</extracomment>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Verb, under a small button.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>Verb, under a small button: jump to the battle&apos;s end.</extracomment>
        <translation>Skip</translation>
    </message>
</context>
<context>
    <name>PackChanges</name>
    <message>
        <source>Renamed: %1.</source>
        <extracomment>%1 is a list of changed ids, each as “old → new”.</extracomment>
        <translation>Renamed: %1.</translation>
    </message>
    <message>
        <source>Items that the campaign no longer has are kept until they return: %1.</source>
        <extracomment>%1 is a list of items&apos; ids.</extracomment>
        <translation>Items that the campaign no longer has are kept until they return: %1.</translation>
    </message>
    <message>
        <source>Items back in the stash: %1.</source>
        <extracomment>%1 is a list of items&apos; ids.</extracomment>
        <translation>Items back in the stash: %1.</translation>
    </message>
    <message>
        <source>Items that now fit another slot went to the stash: %1.</source>
        <extracomment>%1 is a list of items&apos; ids.</extracomment>
        <translation>Items that now fit another slot went to the stash: %1.</translation>
    </message>
    <message>
        <source>Pawns whose type the campaign no longer has are kept until it returns: %1.</source>
        <extracomment>%1 is a list of pawns&apos; names.</extracomment>
        <translation>Pawns whose type the campaign no longer has are kept until it returns: %1.</translation>
    </message>
    <message>
        <source>Pawns back in the company: %1.</source>
        <extracomment>%1 is a list of pawns&apos; names; the company is the player&apos;s army.</extracomment>
        <translation>Pawns back in the company: %1.</translation>
    </message>
    <message>
        <source>The level that you were to fight has gone or moved, so you go on from the furthest open one.</source>
        <translation>The level that you were to fight has gone or moved, so you go on from the furthest open one.</translation>
    </message>
    <message>
        <source>A volunteer has joined, so that the company is not empty.</source>
        <translation>A volunteer has joined, so that the company is not empty.</translation>
    </message>
    <message>
        <source>Levels that have left the campaign: %1.</source>
        <extracomment>%1 is a list of levels&apos; ids.</extracomment>
        <translation>Levels that have left the campaign: %1.</translation>
    </message>
    <message>
        <source>Levels that are now open to you: %1.</source>
        <extracomment>%1 is a list of levels&apos; ids.</extracomment>
        <translation>Levels that are now open to you: %1.</translation>
    </message>
    <message>
        <source>The levels are in a new order. Those that you have cleared stay cleared.</source>
        <translation>The levels are in a new order. Those that you have cleared stay cleared.</translation>
    </message>
    <message numerus="yes">
        <source>The campaign now has %n level(s).</source>
        <translation>
            <numerusform>The campaign now has %n level.</numerusform>
            <numerusform>The campaign now has %n levels.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pawns with an ability to choose anew: %1.</source>
        <extracomment>%1 is a list of pawns&apos; names.</extracomment>
        <translation>Pawns with an ability to choose anew: %1.</translation>
    </message>
</context>
<context>
    <name>PackText</name>
    <message>
        <source>The campaign has no levels yet.</source>
        <translation>The campaign has no levels yet.</translation>
    </message>
    <message>
        <source>The first level pays nothing, so a player without gold may be stuck.</source>
        <translation>The first level pays nothing, so a player without gold may be stuck.</translation>
    </message>
    <message>
        <source>Not valid JSON in UTF-8, at line %1, column %2: %3.</source>
        <extracomment>%1 and %2 are numbers, and %3 is Qt&apos;s description of the fault.</extracomment>
        <translation>Not valid JSON in UTF-8, at line %1, column %2: %3.</translation>
    </message>
    <message>
        <source>Must be an object, in { }.</source>
        <translation>Must be an object, in { }.</translation>
    </message>
    <message>
        <source>There is no such file, so %1 is not a pack.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>There is no such file, so %1 is not a pack.</translation>
    </message>
    <message>
        <source>The pack was made by a newer Sefer, in format %1; this one reads up to format %2.</source>
        <extracomment>%1 and %2 are version numbers.</extracomment>
        <translation>The pack was made by a newer Sefer, in format %1; this one reads up to format %2.</translation>
    </message>
    <message>
        <source>It is not an empty folder, and a new pack replaces nothing.</source>
        <translation>It is not an empty folder, and a new pack replaces nothing.</translation>
    </message>
    <message>
        <source>Must be true or false, without quotes.</source>
        <extracomment>“true” and “false” are typed as they are, so do not translate them.</extracomment>
        <translation>Must be true or false, without quotes.</translation>
    </message>
    <message>
        <source>Must be a whole number, without quotes.</source>
        <translation>Must be a whole number, without quotes.</translation>
    </message>
    <message>
        <source>Must be a number, such as 1.5, without quotes.</source>
        <extracomment>Keep the point in 1.5, since files spell numbers so in every language.</extracomment>
        <translation>Must be a number, such as 1.5, without quotes.</translation>
    </message>
    <message>
        <source>Must be one of: %1.</source>
        <extracomment>%1 is a list of the allowed words, as files spell them.</extracomment>
        <translation>Must be one of: %1.</translation>
    </message>
    <message>
        <source>Must be text, in quotes.</source>
        <translation>Must be text, in quotes.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <extracomment>%1 is the number in the file, %2 the least allowed and %3 the greatest.</extracomment>
        <translation>%1 is out of range: it must be from %2 to %3.</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>A value is required.</translation>
    </message>
    <message>
        <source>“%1” must be made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <extracomment>%1 is an id or a picture&apos;s name.</extracomment>
        <translation>“%1” must be made of a–z, 0–9, - and _, and at most 64 of them.</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as #FFD84E.</source>
        <extracomment>%1 is the text in the file.</extracomment>
        <translation>“%1” is not a colour such as #FFD84E.</translation>
    </message>
    <message>
        <source>Unknown field. The fields are: %1.</source>
        <extracomment>%1 is a list of fields, as files spell them.</extracomment>
        <translation>Unknown field. The fields are: %1.</translation>
    </message>
    <message>
        <source>Must be a list, in [ ].</source>
        <translation>Must be a list, in [ ].</translation>
    </message>
    <message>
        <source>The list must not be empty.</source>
        <translation>The list must not be empty.</translation>
    </message>
    <message>
        <source>Each key must stand after the one before it.</source>
        <extracomment>A key is a point on a curve.</extracomment>
        <translation>Each key must stand after the one before it.</translation>
    </message>
    <message>
        <source>Not valid XML, at line %1: %2</source>
        <extracomment>%1 is a line&apos;s number, and %2 the parser&apos;s reason.</extracomment>
        <translation>Not valid XML, at line %1: %2</translation>
    </message>
    <message>
        <source>It is more than a pawn costs, so hiring and dismissing would make gold.</source>
        <extracomment>“It” is the refund for a dismissed pawn.</extracomment>
        <translation>It is more than a pawn costs, so hiring and dismissing would make gold.</translation>
    </message>
    <message>
        <source>There is no “%1” in %2.</source>
        <extracomment>%1 is a record&apos;s id, %2 a folder of the pack, such as “units”.</extracomment>
        <translation>There is no “%1” in %2.</translation>
    </message>
    <message>
        <source>The id “%1” is also used by %2.</source>
        <extracomment>%1 is a record&apos;s id, %2 another record&apos;s file.</extracomment>
        <translation>The id “%1” is also used by %2.</translation>
    </message>
    <message>
        <source>It is more than a loot box costs, so buying and selling would make gold.</source>
        <extracomment>“It” is an item&apos;s selling price.</extracomment>
        <translation>It is more than a loot box costs, so buying and selling would make gold.</translation>
    </message>
    <message>
        <source>Only a weapon can set the kind of attack, its range or its shot.</source>
        <translation>Only a weapon can set the kind of attack, its range or its shot.</translation>
    </message>
    <message>
        <source>Give both a column and a row, or neither.</source>
        <translation>Give both a column and a row, or neither.</translation>
    </message>
    <message>
        <source>Its cell is taken by enemies[%1].</source>
        <extracomment>Said of an enemy; %1 is another&apos;s index, and “enemies[%1]” is a place in the file, not to be translated.</extracomment>
        <translation>Its cell is taken by enemies[%1].</translation>
    </message>
    <message>
        <source>Both limits are 0, so no pawn can fight.</source>
        <translation>Both limits are 0, so no pawn can fight.</translation>
    </message>
    <message>
        <source>The level names no pawn type that its limits allow.</source>
        <translation>The level names no pawn type that its limits allow.</translation>
    </message>
    <message>
        <source>“%1” is a ranged unit.</source>
        <extracomment>%1 is a unit&apos;s id.</extracomment>
        <translation>“%1” is a ranged unit.</translation>
    </message>
    <message>
        <source>“%1” is a melee unit.</source>
        <extracomment>%1 is a unit&apos;s id.</extracomment>
        <translation>“%1” is a melee unit.</translation>
    </message>
    <message>
        <source>It is above the highest rank in the rules, which is %1.</source>
        <extracomment>“It” is the enemies&apos; rank, and %1 a number.</extracomment>
        <translation>It is above the highest rank in the rules, which is %1.</translation>
    </message>
    <message>
        <source>“%1” is already listed in %2.</source>
        <extracomment>%1 is a level&apos;s id, %2 a chapter&apos;s file.</extracomment>
        <translation>“%1” is already listed in %2.</translation>
    </message>
    <message>
        <source>No chapter lists this level, so it is never played.</source>
        <translation>No chapter lists this level, so it is never played.</translation>
    </message>
    <message>
        <source>Ranged pawns are allowed, but no level hires one and no weapon makes one.</source>
        <translation>Ranged pawns are allowed, but no level hires one and no weapon makes one.</translation>
    </message>
    <message>
        <source>A lone “%1” without gear cannot win the first level, so a player left with only that may be stuck.</source>
        <extracomment>%1 is a unit&apos;s id.</extracomment>
        <translation>A lone “%1” without gear cannot win the first level, so a player left with only that may be stuck.</translation>
    </message>
    <message>
        <source>It is not a whole PNG picture.</source>
        <translation>It is not a whole PNG picture.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 pixels a side.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>It is over the limit of %1 pixels a side.</translation>
    </message>
    <message>
        <source>It is not an SVG picture.</source>
        <translation>It is not an SVG picture.</translation>
    </message>
    <message>
        <source>It links to a picture outside itself. Embed that picture.</source>
        <translation>It links to a picture outside itself. Embed that picture.</translation>
    </message>
    <message>
        <source>“%2” stands twice, the second time at line %1.</source>
        <extracomment>%1 is a line&apos;s number, %2 a key that is repeated in a JSON object.</extracomment>
        <translation>“%2” stands twice, the second time at line %1.</translation>
    </message>
    <message>
        <source>Qt does not draw these SVG features: %1.</source>
        <extracomment>%1 is a list of names.</extracomment>
        <translation>Qt does not draw these SVG features: %1.</translation>
    </message>
    <message>
        <source>There is no usable picture “%1” in %2, so a stand-in is drawn.</source>
        <extracomment>%1 is a picture&apos;s name, and %2 a folder.</extracomment>
        <translation>There is no usable picture “%1” in %2, so a stand-in is drawn.</translation>
    </message>
    <message>
        <source>It holds “%1”, which cannot be part of a pack.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>It holds “%1”, which cannot be part of a pack.</translation>
    </message>
    <message>
        <source>It is a link, and a pack’s links are not followed.</source>
        <translation>It is a link, and a pack’s links are not followed.</translation>
    </message>
    <message>
        <source>Records in a folder of their own are not read.</source>
        <translation>Records in a folder of their own are not read.</translation>
    </message>
    <message>
        <source>It is not one of the pack’s own files.</source>
        <translation>It is not one of the pack’s own files.</translation>
    </message>
    <message>
        <source>Name at least one unit as a pawn type.</source>
        <extracomment>“Name” is a verb: list or choose.</extracomment>
        <translation>Name at least one unit as a pawn type.</translation>
    </message>
    <message>
        <source>Name at least one unit as an enemy.</source>
        <extracomment>“Name” is a verb: list or choose.</extracomment>
        <translation>Name at least one unit as an enemy.</translation>
    </message>
    <message>
        <source>Allow at least one shape of formation.</source>
        <translation>Allow at least one shape of formation.</translation>
    </message>
    <message>
        <source>They are offered in pairs, so there must be an even number.</source>
        <extracomment>“They” are the abilities that promotions teach.</extracomment>
        <translation>They are offered in pairs, so there must be an even number.</translation>
    </message>
    <message>
        <source>A timer needs a cooldown, which is its period.</source>
        <extracomment>A timer is an ability that goes off at regular intervals.</extracomment>
        <translation>A timer needs a cooldown, which is its period.</translation>
    </message>
    <message>
        <source>A unit’s target is always an enemy.</source>
        <translation>A unit’s target is always an enemy.</translation>
    </message>
    <message>
        <source>This is a share of the speed, so it is at most 1.</source>
        <translation>This is a share of the speed, so it is at most 1.</translation>
    </message>
    <message>
        <source>This is a number of units, so it is whole and at least 1.</source>
        <translation>This is a number of units, so it is whole and at least 1.</translation>
    </message>
    <message>
        <source>Limit the uses so that at most %1 units are summoned.</source>
        <extracomment>%1 is the most units that one ability may summon in a battle.</extracomment>
        <translation>Limit the uses so that at most %1 units are summoned.</translation>
    </message>
    <message>
        <source>The translation lacks %1.</source>
        <extracomment>%1 is a placeholder, which stands for a name or a number.</extracomment>
        <translation>The translation lacks %1.</translation>
    </message>
    <message>
        <source>The translation has %1, which its source has not.</source>
        <extracomment>%1 is a placeholder, which stands for a name or a number.</extracomment>
        <translation>The translation has %1, which its source has not.</translation>
    </message>
    <message>
        <source>It is not a Qt Linguist file.</source>
        <translation>It is not a Qt Linguist file.</translation>
    </message>
    <message>
        <source>The text is over the limit of %L1 characters.</source>
        <extracomment>%1 is the greatest length allowed.</extracomment>
        <translation>The text is over the limit of %L1 characters.</translation>
    </message>
    <message>
        <source>The list is over the limit of %L1 entries.</source>
        <extracomment>%1 is the greatest number of entries allowed.</extracomment>
        <translation>The list is over the limit of %L1 entries.</translation>
    </message>
    <message>
        <source>“%1” is not an order.</source>
        <extracomment>%1 is an ability&apos;s id. An order is an ability that the player uses in tactics.</extracomment>
        <translation>“%1” is not an order.</translation>
    </message>
    <message>
        <source>A map has from 2 to %1 players.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>A map has from 2 to %1 players.</translation>
    </message>
    <message>
        <source>Must be one ASCII letter, digit or sign that no other entry has.</source>
        <translation>Must be one ASCII letter, digit or sign that no other entry has.</translation>
    </message>
    <message>
        <source>A map is at most %1 cells a side.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>A map is at most %1 cells a side.</translation>
    </message>
    <message>
        <source>“%1” is not in the legend.</source>
        <extracomment>%1 is one character.</extracomment>
        <translation>“%1” is not in the legend.</translation>
    </message>
    <message>
        <source>The map has no cell there.</source>
        <translation>The map has no cell there.</translation>
    </message>
    <message>
        <source>“%1” cannot stand on “%2”.</source>
        <extracomment>%1 is a unit&apos;s id, and %2 a terrain&apos;s.</extracomment>
        <translation>“%1” cannot stand on “%2”.</translation>
    </message>
    <message>
        <source>There is no player %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>There is no player %1.</translation>
    </message>
    <message>
        <source>Player %1 has no units.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Player %1 has no units.</translation>
    </message>
    <message>
        <source>All the players are in one team.</source>
        <translation>All the players are in one team.</translation>
    </message>
    <message>
        <source>No player is in team %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>No player is in team %1.</translation>
    </message>
    <message>
        <source>The map has no place to hold.</source>
        <translation>The map has no place to hold.</translation>
    </message>
    <message>
        <source>No unit of team %1 can reach this place.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>No unit of team %1 can reach this place.</translation>
    </message>
    <message>
        <source>No unit of team %1 can get next to this one.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>No unit of team %1 can get next to this one.</translation>
    </message>
    <message>
        <source>Only the first node has depth 0, and each is at most one deeper than the one before it.</source>
        <translation>Only the first node has depth 0, and each is at most one deeper than the one before it.</translation>
    </message>
    <message>
        <source>This kind of node has no children.</source>
        <translation>This kind of node has no children.</translation>
    </message>
    <message>
        <source>This kind of node has exactly one child.</source>
        <translation>This kind of node has exactly one child.</translation>
    </message>
    <message>
        <source>This kind of node needs a child.</source>
        <translation>This kind of node needs a child.</translation>
    </message>
    <message>
        <source>This is a share, so it is at most 1.</source>
        <translation>This is a share, so it is at most 1.</translation>
    </message>
    <message>
        <source>A delay is at most %1 seconds.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>A delay is at most %1 seconds.</translation>
    </message>
    <message>
        <source>Only an order can have this.</source>
        <translation>Only an order can have this.</translation>
    </message>
    <message>
        <source>An order that costs nothing needs a cooldown.</source>
        <translation>An order that costs nothing needs a cooldown.</translation>
    </message>
    <message>
        <source>An order reaches at most %1 cells.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>An order reaches at most %1 cells.</translation>
    </message>
    <message>
        <source>An order with choices has no effects of its own.</source>
        <translation>An order with choices has no effects of its own.</translation>
    </message>
    <message>
        <source>A choice has no choices of its own.</source>
        <translation>A choice has no choices of its own.</translation>
    </message>
    <message>
        <source>There is no charging in tactics. Haste gives more movement.</source>
        <translation>There is no charging in tactics. Haste gives more movement.</translation>
    </message>
    <message>
        <source>The type of “%1” must be %2.</source>
        <extracomment>%1 is a card&apos;s id, and %2 a word of the file, such as &quot;spell&quot;.</extracomment>
        <translation>The type of “%1” must be %2.</translation>
    </message>
    <message>
        <source>“%1” is a skill, which no hand can hold.</source>
        <extracomment>%1 is a card&apos;s id.</extracomment>
        <translation>“%1” is a skill, which no hand can hold.</translation>
    </message>
    <message>
        <source>A choice is among 2 to %1 cards.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>A choice is among 2 to %1 cards.</translation>
    </message>
    <message>
        <source>A secret or a quest cannot open a choice.</source>
        <translation>A secret or a quest cannot open a choice.</translation>
    </message>
    <message>
        <source>“%1” opens a choice of its own.</source>
        <extracomment>%1 is a card&apos;s id.</extracomment>
        <translation>“%1” opens a choice of its own.</translation>
    </message>
    <message>
        <source>This trigger never goes off on a card of this type.</source>
        <translation>This trigger never goes off on a card of this type.</translation>
    </message>
    <message>
        <source>All the effects of a secret or a quest wait for the same thing.</source>
        <translation>All the effects of a secret or a quest wait for the same thing.</translation>
    </message>
    <message>
        <source>A secret goes off only in the opponent’s turn.</source>
        <translation>A secret goes off only in the opponent’s turn.</translation>
    </message>
    <message>
        <source>While a trigger holds, it can only give might, change costs, or grant a keyword that is never used up.</source>
        <translation>While a trigger holds, it can only give might, change costs, or grant a keyword that is never used up.</translation>
    </message>
    <message>
        <source>A wound cannot give health.</source>
        <translation>A wound cannot give health.</translation>
    </message>
    <message>
        <source>Only an effect that watches the enemy’s spells can counter one.</source>
        <translation>Only an effect that watches the enemy’s spells can counter one.</translation>
    </message>
    <message>
        <source>A card opens one choice at most, and only as it is played.</source>
        <translation>A card opens one choice at most, and only as it is played.</translation>
    </message>
    <message>
        <source>This trigger has no target. Choose another shape.</source>
        <translation>This trigger has no target. Choose another shape.</translation>
    </message>
    <message>
        <source>This cannot be done to a champion.</source>
        <translation>This cannot be done to a champion.</translation>
    </message>
    <message>
        <source>This card is no unit. Choose another shape.</source>
        <translation>This card is no unit. Choose another shape.</translation>
    </message>
    <message>
        <source>It must be at least 1.</source>
        <translation>It must be at least 1.</translation>
    </message>
    <message>
        <source>Only attack can be given for one turn.</source>
        <translation>Only attack can be given for one turn.</translation>
    </message>
    <message>
        <source>The deck has no champion.</source>
        <translation>The deck has no champion.</translation>
    </message>
    <message>
        <source>This deck cannot hold “%1”.</source>
        <extracomment>%1 is a card&apos;s id.</extracomment>
        <translation>This deck cannot hold “%1”.</translation>
    </message>
    <message>
        <source>A deck holds at most %2 of “%1”.</source>
        <extracomment>%1 is a card&apos;s id, and %2 a number.</extracomment>
        <translation>A deck holds at most %2 of “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s), and needs %1.</source>
        <extracomment>%1 is how many cards it should have.</extracomment>
        <translation>
            <numerusform>The deck has %n card, and needs %1.</numerusform>
            <numerusform>The deck has %n cards, and needs %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pack has at most %L1 cards.</source>
        <extracomment>%L1 is a number.</extracomment>
        <translation>A pack has at most %L1 cards.</translation>
    </message>
    <message>
        <source>An earlier entry is on the same cell, %1.</source>
        <extracomment>%1 is a cell&apos;s name, such as c4.</extracomment>
        <translation>An earlier entry is on the same cell, %1.</translation>
    </message>
    <message>
        <source>A leader that is nobody’s decides nothing.</source>
        <translation>A leader that is nobody’s decides nothing.</translation>
    </message>
    <message>
        <source>All the units and places together are worth only %1.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>All the units and places together are worth only %1.</translation>
    </message>
    <message>
        <source>This does nothing here.</source>
        <translation>This does nothing here.</translation>
    </message>
    <message>
        <source>A picture embedded in it cannot be used: %1</source>
        <extracomment>%1 says what is wrong with the picture.</extracomment>
        <translation>A picture embedded in it cannot be used: %1</translation>
    </message>
    <message>
        <source>It is nested more than %1 levels deep.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>It is nested more than %1 levels deep.</translation>
    </message>
    <message>
        <source>The file has more problems than are listed.</source>
        <translation>The file has more problems than are listed.</translation>
    </message>
    <message>
        <source>It declares long entities of its own.</source>
        <translation>It declares long entities of its own.</translation>
    </message>
    <message>
        <source>It links to a style sheet outside itself.</source>
        <translation>It links to a style sheet outside itself.</translation>
    </message>
</context>
<context>
    <name>Patron</name>
    <message>
        <source>Guest</source>
        <extracomment>A person, as against a computer player.</extracomment>
        <translation>Guest</translation>
    </message>
    <message>
        <source>Apprentice</source>
        <extracomment>The weakest computer player: the boy who serves the coffee.</extracomment>
        <translation>Apprentice</translation>
    </message>
    <message>
        <source>Regular</source>
        <extracomment>A computer player: one who comes to the coffeehouse every day.</extracomment>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Storyteller</source>
        <extracomment>A strong computer player: the coffeehouse&apos;s teller of tales.</extracomment>
        <translation>Storyteller</translation>
    </message>
    <message>
        <source>Master</source>
        <extracomment>The strongest computer player.</extracomment>
        <translation>Master</translation>
    </message>
</context>
<context>
    <name>PawnPortrait</name>
    <message>
        <source>Sits out</source>
        <extracomment>On the portrait of a pawn that takes no part in this battle; about 10 letters fit.</extracomment>
        <translation>Sits out</translation>
    </message>
</context>
<context>
    <name>PawnSheet</name>
    <message>
        <source>Promote</source>
        <extracomment>Button, before a price: raise the pawn&apos;s rank.</extracomment>
        <translation>Promote</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>Button: send the pawn away for good.</extracomment>
        <translation>Dismiss</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>After a promotion to rank %1:</source>
        <extracomment>%1 is the rank&apos;s number; the pawn&apos;s stats follow.</extracomment>
        <translation>After a promotion to rank %1:</translation>
    </message>
    <message>
        <source>Choose an ability, for good</source>
        <extracomment>&quot;For good&quot; means that the choice cannot be undone.</extracomment>
        <translation>Choose an ability, for good</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Abilities</translation>
    </message>
</context>
<context>
    <name>PawnStand</name>
    <message>
        <source>Promote, rename or dismiss</source>
        <translation>Promote, rename or dismiss</translation>
    </message>
</context>
<context>
    <name>PerkRow</name>
    <message>
        <source>Choose a perk</source>
        <extracomment>A perk is a lasting bonus for all the player&apos;s pawns.</extracomment>
        <translation>Choose a perk</translation>
    </message>
</context>
<context>
    <name>PerkSheet</name>
    <message>
        <source>Choose a perk for the whole company</source>
        <extracomment>A perk is a lasting bonus; the company is the player&apos;s band of soldiers.</extracomment>
        <translation>Choose a perk for the whole company</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>Button: put the choice off.</extracomment>
        <translation>Later</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>Win within %1&#xa0;s</source>
        <extracomment>%1 is a number of seconds.</extracomment>
        <translation>Win within %1&#xa0;s</translation>
    </message>
    <message numerus="yes">
        <source>Win with at most %n pawn(s)</source>
        <translation>
            <numerusform>Win with at most %n pawn</numerusform>
            <numerusform>Win with at most %n pawns</numerusform>
        </translation>
    </message>
    <message>
        <source>Win with melee pawns alone</source>
        <translation>Win with melee pawns alone</translation>
    </message>
    <message>
        <source>Win with ranged pawns alone</source>
        <translation>Win with ranged pawns alone</translation>
    </message>
    <message>
        <source>Win with no two pawns of one type</source>
        <translation>Win with no two pawns of one type</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>Common</translation>
    </message>
    <message>
        <source>Rare</source>
        <translation>Rare</translation>
    </message>
    <message>
        <source>Epic</source>
        <translation>Epic</translation>
    </message>
    <message>
        <source>Legendary</source>
        <translation>Legendary</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>%1 is a number; put the percent sign where your language has it.</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Acts on entering the battle.</source>
        <extracomment>An ability&apos;s rule is a few such sentences: when it acts, on whom, and what it does.</extracomment>
        <translation>Acts on entering the battle.</translation>
    </message>
    <message>
        <source>Acts all the time.</source>
        <translation>Acts all the time.</translation>
    </message>
    <message>
        <source>Acts on each hit.</source>
        <translation>Acts on each hit.</translation>
    </message>
    <message numerus="yes">
        <source>Acts every %n hit(s).</source>
        <translation>
            <numerusform>Acts every %n hit.</numerusform>
            <numerusform>Acts every %n hits.</numerusform>
        </translation>
    </message>
    <message>
        <source>Acts when struck.</source>
        <translation>Acts when struck.</translation>
    </message>
    <message numerus="yes">
        <source>Acts every %n hit(s) taken.</source>
        <translation>
            <numerusform>Acts every %n hit taken.</numerusform>
            <numerusform>Acts every %n hits taken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Acts once, below %1 health.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Acts once, below %1 health.</translation>
    </message>
    <message>
        <source>Acts on a kill.</source>
        <translation>Acts on a kill.</translation>
    </message>
    <message>
        <source>Acts when its owner falls.</source>
        <translation>Acts when its owner falls.</translation>
    </message>
    <message numerus="yes">
        <source>Has %n use(s) a battle.</source>
        <translation>
            <numerusform>Has %n use a battle.</numerusform>
            <numerusform>Has %n uses a battle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Affects its owner.</source>
        <translation>Affects its owner.</translation>
    </message>
    <message>
        <source>Affects the attacker.</source>
        <translation>Affects the attacker.</translation>
    </message>
    <message>
        <source>Affects the target.</source>
        <translation>Affects the target.</translation>
    </message>
    <message>
        <source>Affects enemies within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects enemies within %1.</translation>
    </message>
    <message>
        <source>Affects allies within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects allies within %1.</translation>
    </message>
    <message>
        <source>Affects enemies within %1 of the target.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects enemies within %1 of the target.</translation>
    </message>
    <message>
        <source>Affects allies within %1 of the target.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects allies within %1 of the target.</translation>
    </message>
    <message>
        <source>Affects enemies in a line %1 long.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects enemies in a line %1 long.</translation>
    </message>
    <message>
        <source>Affects allies in a line %1 long.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects allies in a line %1 long.</translation>
    </message>
    <message>
        <source>Affects the most wounded enemy within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects the most wounded enemy within %1.</translation>
    </message>
    <message>
        <source>Affects the most wounded ally within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects the most wounded ally within %1.</translation>
    </message>
    <message>
        <source>Affects the farthest enemy within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects the farthest enemy within %1.</translation>
    </message>
    <message>
        <source>Affects the farthest ally within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects the farthest ally within %1.</translation>
    </message>
    <message>
        <source>Gives a shield of %1 of its owner’s health.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Gives a shield of %1 of its owner’s health.</translation>
    </message>
    <message>
        <source>Slows by %1.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Slows by %1.</translation>
    </message>
    <message>
        <source>Quickens by %1.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Quickens by %1.</translation>
    </message>
    <message>
        <source>Adds %1 to damage.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Adds %1 to damage.</translation>
    </message>
    <message>
        <source>Burns past armour with %1 damage a second.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Burns past armour with %1 damage a second.</translation>
    </message>
    <message>
        <source>Stuns.</source>
        <translation>Stuns.</translation>
    </message>
    <message>
        <source>Deals %1 damage.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Deals %1 damage.</translation>
    </message>
    <message>
        <source>Knocks back by %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Knocks back by %1.</translation>
    </message>
    <message>
        <source>Heals by %1 of its owner’s health.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Heals by %1 of its owner’s health.</translation>
    </message>
    <message>
        <source>Summons %1 × %2.</source>
        <extracomment>Of an ability. %1 is how many, and %2 a unit&apos;s name.</extracomment>
        <translation>Summons %1 × %2.</translation>
    </message>
    <message>
        <source>Charges, with %1 more speed and first blow.</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>Charges, with %1 more speed and first blow.</translation>
    </message>
    <message>
        <source>Acts every %1&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a number of seconds.</extracomment>
        <translation>Acts every %1&#xa0;s.</translation>
    </message>
    <message>
        <source>Rests for %1&#xa0;s after each use.</source>
        <extracomment>Of an ability. %1 is a number of seconds.</extracomment>
        <translation>Rests for %1&#xa0;s after each use.</translation>
    </message>
    <message>
        <source>Gives a shield of %1 of its owner’s health for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>Gives a shield of %1 of its owner’s health for %2&#xa0;s.</translation>
    </message>
    <message>
        <source>Slows by %1 for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>Slows by %1 for %2&#xa0;s.</translation>
    </message>
    <message>
        <source>Quickens by %1 for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>Quickens by %1 for %2&#xa0;s.</translation>
    </message>
    <message>
        <source>Adds %1 to damage for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>Adds %1 to damage for %2&#xa0;s.</translation>
    </message>
    <message>
        <source>Burns past armour with %1 damage a second for %2&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a percentage, and %2 a number of seconds.</extracomment>
        <translation>Burns past armour with %1 damage a second for %2&#xa0;s.</translation>
    </message>
    <message>
        <source>Stuns for %1&#xa0;s.</source>
        <extracomment>Of an ability. %1 is a number of seconds.</extracomment>
        <translation>Stuns for %1&#xa0;s.</translation>
    </message>
    <message>
        <source>Takes no action point.</source>
        <translation>Takes no action point.</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n action point(s).</source>
        <translation>
            <numerusform>Takes %n action point.</numerusform>
            <numerusform>Takes %n action points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready again after %n turn(s).</source>
        <translation>
            <numerusform>Ready again after %n turn.</numerusform>
            <numerusform>Ready again after %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>Affects friend and foe within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects friend and foe within %1.</translation>
    </message>
    <message>
        <source>Affects friend and foe within %1 of the target.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects friend and foe within %1 of the target.</translation>
    </message>
    <message>
        <source>Affects friend and foe in a line %1 long.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects friend and foe in a line %1 long.</translation>
    </message>
    <message>
        <source>Affects the most wounded, friend or foe, within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects the most wounded, friend or foe, within %1.</translation>
    </message>
    <message>
        <source>Affects the farthest, friend or foe, within %1.</source>
        <extracomment>Of an ability. %1 is a distance.</extracomment>
        <translation>Affects the farthest, friend or foe, within %1.</translation>
    </message>
    <message numerus="yes">
        <source>Gives a shield of %1 of its owner’s health for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>Gives a shield of %1 of its owner’s health for %n turn.</numerusform>
            <numerusform>Gives a shield of %1 of its owner’s health for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes %1 of the movement for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>Takes %1 of the movement for %n turn.</numerusform>
            <numerusform>Takes %1 of the movement for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %1 to movement for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>Adds %1 to movement for %n turn.</numerusform>
            <numerusform>Adds %1 to movement for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %1 to attack for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>Adds %1 to attack for %n turn.</numerusform>
            <numerusform>Adds %1 to attack for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Burns past defence with %1 damage a turn for %n turn(s).</source>
        <extracomment>Of an ability. %1 is a percentage.</extracomment>
        <translation>
            <numerusform>Burns past defence with %1 damage a turn for %n turn.</numerusform>
            <numerusform>Burns past defence with %1 damage a turn for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stuns for %n turn(s).</source>
        <translation>
            <numerusform>Stuns for %n turn.</numerusform>
            <numerusform>Stuns for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Opens a choice of %n order(s).</source>
        <translation>
            <numerusform>Opens a choice of %n order.</numerusform>
            <numerusform>Opens a choice of %n orders.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Aimed within %n cell(s).</source>
        <translation>
            <numerusform>Aimed within %n cell.</numerusform>
            <numerusform>Aimed within %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Knocks back by %n cell(s).</source>
        <translation>
            <numerusform>Knocks back by %n cell.</numerusform>
            <numerusform>Knocks back by %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickLayer</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
</context>
<context>
    <name>PlayScreen</name>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
</context>
<context>
    <name>PreparationButtons</name>
    <message>
        <source>Camp</source>
        <extracomment>Noun, under a small button.</extracomment>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Drop here to sit out</source>
        <extracomment>A pawn that is dragged here takes no part in this battle.</extracomment>
        <translation>Drop here to sit out</translation>
    </message>
    <message>
        <source>Map</source>
        <extracomment>Noun, under a small button.</extracomment>
        <translation>Map</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>Profiles</source>
        <extracomment>Heading: the saved games.</extracomment>
        <translation>Profiles</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>ProfilesPage</name>
    <message>
        <source>Take the reset back</source>
        <translation>Take the reset back</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Reset…</translation>
    </message>
    <message>
        <source>This campaign has no profiles yet.</source>
        <translation>This campaign has no profiles yet.</translation>
    </message>
    <message>
        <source>Import a profile…</source>
        <translation>Import a profile…</translation>
    </message>
</context>
<context>
    <name>QtTools</name>
    <message>
        <source>Qt’s program “%1” is not installed. Install the packages linguist-qt6 and qt6-l10n-tools.</source>
        <extracomment>%1 is a program&apos;s name. The two packages are named so in every language.</extracomment>
        <translation>Qt’s program “%1” is not installed. Install the packages linguist-qt6 and qt6-l10n-tools.</translation>
    </message>
    <message>
        <source>Qt Linguist could not be started.</source>
        <translation>Qt Linguist could not be started.</translation>
    </message>
    <message>
        <source>It is open in Qt Linguist already.</source>
        <translation>It is open in Qt Linguist already.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>RecapSheet</name>
    <message>
        <source>To move: %1</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Turquoise&quot;.</extracomment>
        <translation>To move: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Since your last turn:</source>
        <translation>Since your last turn:</translation>
    </message>
    <message>
        <source>Nothing has happened since your last turn.</source>
        <translation>Nothing has happened since your last turn.</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>You need %L1 more gold.</source>
        <extracomment>%L1 is the amount of gold that is lacking.</extracomment>
        <translation>You need %L1 more gold.</translation>
    </message>
    <message numerus="yes">
        <source>The company is full: it holds %n pawn(s).</source>
        <extracomment>The company is the player&apos;s army, and %n the most pawns that it can have.</extracomment>
        <translation>
            <numerusform>The company is full: it holds %n pawn.</numerusform>
            <numerusform>The company is full: it holds %n pawns.</numerusform>
        </translation>
    </message>
    <message>
        <source>This pawn is not for hire yet.</source>
        <translation>This pawn is not for hire yet.</translation>
    </message>
    <message>
        <source>You cannot dismiss your last pawn.</source>
        <translation>You cannot dismiss your last pawn.</translation>
    </message>
    <message>
        <source>This pawn already holds the highest rank.</source>
        <translation>This pawn already holds the highest rank.</translation>
    </message>
    <message>
        <source>That pawn is not in the company.</source>
        <translation>That pawn is not in the company.</translation>
    </message>
    <message>
        <source>That item is not in the stash.</source>
        <translation>That item is not in the stash.</translation>
    </message>
    <message>
        <source>That item does not go in this slot.</source>
        <translation>That item does not go in this slot.</translation>
    </message>
    <message>
        <source>Nothing is worn there.</source>
        <extracomment>“There” is one of a pawn&apos;s equipment slots.</extracomment>
        <translation>Nothing is worn there.</translation>
    </message>
    <message>
        <source>The stash is full. Sell something first.</source>
        <translation>The stash is full. Sell something first.</translation>
    </message>
    <message>
        <source>Loot boxes hold nothing yet.</source>
        <translation>Loot boxes hold nothing yet.</translation>
    </message>
    <message>
        <source>A name has from 1 to %1 characters.</source>
        <extracomment>%1 is the greatest length of a name.</extracomment>
        <translation>A name has from 1 to %1 characters.</translation>
    </message>
    <message>
        <source>Win the levels before this one first.</source>
        <translation>Win the levels before this one first.</translation>
    </message>
    <message>
        <source>Pawns start in the first three columns.</source>
        <translation>Pawns start in the first three columns.</translation>
    </message>
    <message>
        <source>This level allows no melee pawns.</source>
        <translation>This level allows no melee pawns.</translation>
    </message>
    <message>
        <source>This level allows no ranged pawns.</source>
        <translation>This level allows no ranged pawns.</translation>
    </message>
    <message>
        <source>Put at least one pawn on the board.</source>
        <translation>Put at least one pawn on the board.</translation>
    </message>
    <message>
        <source>Keep one item of the open box first.</source>
        <translation>Keep one item of the open box first.</translation>
    </message>
    <message>
        <source>That is not on offer.</source>
        <translation>That is not on offer.</translation>
    </message>
    <message>
        <source>There is nothing to sell.</source>
        <translation>There is nothing to sell.</translation>
    </message>
    <message>
        <source>A merge takes two items that are alike, and below the highest tier.</source>
        <translation>A merge takes two items that are alike, and below the highest tier.</translation>
    </message>
    <message>
        <source>Nothing in the stash is better than what is worn.</source>
        <translation>Nothing in the stash is better than what is worn.</translation>
    </message>
    <message>
        <source>No line-up with pawns of this company is saved there.</source>
        <extracomment>A line-up is a saved placing of pawns on the board, and “there” the slot that was chosen.</extracomment>
        <translation>No line-up with pawns of this company is saved there.</translation>
    </message>
</context>
<context>
    <name>ReplaceQuestion</name>
    <message>
        <source>Begin</source>
        <translation>Begin</translation>
    </message>
    <message>
        <source>A match of this game is waiting for you. The new one takes its place.</source>
        <translation>A match of this game is waiting for you. The new one takes its place.</translation>
    </message>
    <message>
        <source>Give up the saved match?</source>
        <translation>Give up the saved match?</translation>
    </message>
</context>
<context>
    <name>ReplayBar</name>
    <message>
        <source>Previous</source>
        <extracomment>Under a small button: the move before this one.</extracomment>
        <translation>Previous</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Verb, under a small button.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>Verb, under a small button: let a replay run.</extracomment>
        <translation>Play</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Under a small button: the move after this one.</extracomment>
        <translation>Next</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>The slider that chooses a move of a replay, for screen readers.</extracomment>
        <translation>Move</translation>
    </message>
</context>
<context>
    <name>ReplaySheet</name>
    <message>
        <source>Replays</source>
        <extracomment>Noun, as a heading: recorded battles.</extracomment>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Paste a code</source>
        <extracomment>A code is a text from which a battle can be replayed.</extracomment>
        <translation>Paste a code</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choose a file…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>“%1” is deleted for good.</source>
        <extracomment>A warning before deleting: %1 is the replay&apos;s name.</extracomment>
        <translation>“%1” is deleted for good.</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>Delete this replay?</translation>
    </message>
    <message>
        <source>Battles and finished matches can be saved here, and a battle has a code to send to a friend. To watch a friend’s battle, copy the code that they sent, and paste it.</source>
        <translation>Battles and finished matches can be saved here, and a battle has a code to send to a friend. To watch a friend’s battle, copy the code that they sent, and paste it.</translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>Each side needs from 1 to %L1 units, in at most %2 squads.</source>
        <extracomment>%L1 is the most units on a side, %2 the most squads.</extracomment>
        <translation>Each side needs from 1 to %L1 units, in at most %2 squads.</translation>
    </message>
    <message>
        <source>A level is fought by 1 to %1 pawns.</source>
        <extracomment>%1 is the most pawns allowed.</extracomment>
        <translation>A level is fought by 1 to %1 pawns.</translation>
    </message>
    <message>
        <source>The company won after %1 s.</source>
        <extracomment>The player&apos;s army; %1 is seconds.</extracomment>
        <translation>The company won after %1 s.</translation>
    </message>
    <message>
        <source>The horde won after %1 s.</source>
        <extracomment>The enemy&apos;s army; %1 is seconds.</extracomment>
        <translation>The horde won after %1 s.</translation>
    </message>
    <message>
        <source>This Sefer does not fight the battle as it was recorded. The recorded result: %1</source>
        <extracomment>“This Sefer” is this version of the game; %1 is a sentence such as “The horde won after 12 s.”</extracomment>
        <translation>This Sefer does not fight the battle as it was recorded. The recorded result: %1</translation>
    </message>
    <message>
        <source>The file is not a Sefer replay.</source>
        <translation>The file is not a Sefer replay.</translation>
    </message>
    <message>
        <source>That is not a battle’s code, which begins with “%1”.</source>
        <extracomment>%1 is the letters that every code starts with.</extracomment>
        <translation>That is not a battle’s code, which begins with “%1”.</translation>
    </message>
    <message>
        <source>The code is damaged or cut short. Ask for it again, and copy all of it.</source>
        <translation>The code is damaged or cut short. Ask for it again, and copy all of it.</translation>
    </message>
    <message>
        <source>The code was made by a newer Sefer.</source>
        <translation>The code was made by a newer Sefer.</translation>
    </message>
    <message>
        <source>The code is from another campaign. Open that campaign, and paste it again.</source>
        <translation>The code is from another campaign. Open that campaign, and paste it again.</translation>
    </message>
    <message>
        <source>The code is from another version of this campaign. Ask for the saved replay, which plays in any.</source>
        <translation>The code is from another version of this campaign. Ask for the saved replay, which plays in any.</translation>
    </message>
    <message>
        <source>A battle has at most %L1 units, with all that they may summon.</source>
        <extracomment>%L1 is the most units allowed.</extracomment>
        <translation>A battle has at most %L1 units, with all that they may summon.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Id</source>
        <extracomment>A column&apos;s heading: a record&apos;s identifier.</extracomment>
        <translation>Id</translation>
    </message>
    <message>
        <source>First try</source>
        <extracomment>A column&apos;s heading: the share of runs that win the level at the first try.</extracomment>
        <translation>First try</translation>
    </message>
    <message>
        <source>Most tries</source>
        <extracomment>A column&apos;s heading: the highest number of tries that a run needed.</extracomment>
        <translation>Most tries</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Seconds</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>Nothing stands out.</translation>
    </message>
    <message>
        <source>Difficulty, in percent</source>
        <translation>Difficulty, in percent</translation>
    </message>
    <message>
        <source>won at the first try</source>
        <extracomment>A chart&apos;s legend: the share of runs that win a level at once.</extracomment>
        <translation>won at the first try</translation>
    </message>
    <message>
        <source>health left</source>
        <extracomment>A chart&apos;s legend: the health that the player&apos;s army has after a battle.</extracomment>
        <translation>health left</translation>
    </message>
    <message>
        <source>Battle length</source>
        <extracomment>A chart&apos;s title: how long battles last.</extracomment>
        <translation>Battle length</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>seconds</translation>
    </message>
    <message>
        <source>Power, as its square root</source>
        <extracomment>A chart&apos;s title; power is one number for how well an army fights.</extracomment>
        <translation>Power, as its square root</translation>
    </message>
    <message>
        <source>company</source>
        <extracomment>A chart&apos;s legend: the player&apos;s army.</extracomment>
        <translation>company</translation>
    </message>
    <message>
        <source>horde</source>
        <extracomment>A chart&apos;s legend: the enemy&apos;s army.</extracomment>
        <translation>horde</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>unspent</source>
        <extracomment>A chart&apos;s legend: the gold that the player has left.</extracomment>
        <translation>unspent</translation>
    </message>
    <message>
        <source>reward</source>
        <extracomment>A chart&apos;s legend: the gold that a level pays.</extracomment>
        <translation>reward</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) finished the campaign.</source>
        <extracomment>%1 is how many finished; a run is one simulated play of the campaign.</extracomment>
        <translation>
            <numerusform>%1 of %n run finished the campaign.</numerusform>
            <numerusform>%1 of %n runs finished the campaign.</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance: %1</source>
        <extracomment>The report&apos;s title, about how fair the game is; %1 is the pack&apos;s title.</extracomment>
        <translation>Balance: %1</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>A heading: the flaws found in the campaign&apos;s balance.</extracomment>
        <translation>Findings</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Equipment</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaign</translation>
    </message>
    <message>
        <source>Units</source>
        <extracomment>A heading: the types of fighter.</extracomment>
        <translation>Units</translation>
    </message>
    <message>
        <source>Best armies</source>
        <translation>Best armies</translation>
    </message>
    <message>
        <source>First tries won, in percent</source>
        <translation>First tries won, in percent</translation>
    </message>
    <message>
        <source>measured</source>
        <extracomment>A chart&apos;s legend: the win rate found in simulated battles.</extracomment>
        <translation>measured</translation>
    </message>
    <message>
        <source>wanted</source>
        <extracomment>A chart&apos;s legend: the win rate that the designer asked for.</extracomment>
        <translation>wanted</translation>
    </message>
    <message>
        <source>Enemy power and gold</source>
        <translation>Enemy power and gold</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapter</translation>
    </message>
    <message>
        <source>The pawns of the best army found for each chapter, among the types for hire by then.</source>
        <translation>The pawns of the best army found for each chapter, among the types for hire by then.</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rarity</translation>
    </message>
    <message>
        <source>In battles</source>
        <extracomment>A column&apos;s heading: what an item adds, as measured in battles.</extracomment>
        <translation>In battles</translation>
    </message>
    <message>
        <source>By power</source>
        <extracomment>A column&apos;s heading: what an item adds, as worked out from a pawn&apos;s power.</extracomment>
        <translation>By power</translation>
    </message>
    <message>
        <source>How much stronger an enemy the company beats when all wear the item, and the most that it adds to one pawn’s power.</source>
        <translation>How much stronger an enemy the company beats when all wear the item, and the most that it adds to one pawn’s power.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) meet the curve.</source>
        <extracomment>%1 is how many levels have the win rate that the designer&apos;s curve asks for.</extracomment>
        <translation>
            <numerusform>%1 of %n level meet the curve.</numerusform>
            <numerusform>%1 of %n levels meet the curve.</numerusform>
        </translation>
    </message>
    <message>
        <source>The automatic player is stuck at level %1, so these are its armies from there.</source>
        <extracomment>%1 is a level&apos;s number.</extracomment>
        <translation>The automatic player is stuck at level %1, so these are its armies from there.</translation>
    </message>
    <message>
        <source>The faint lines are those of the earlier state.</source>
        <translation>The faint lines are those of the earlier state.</translation>
    </message>
    <message>
        <source>The strength at which four of a row, or one boss, are a match for four pawns of a column. In brackets and in colour, how far that is from what the two’s other match-ups suggest: green marks a counter.</source>
        <extracomment>Explains a table with enemies in rows and pawns in columns; a counter is a favourable match-up.</extracomment>
        <translation>The strength at which four of a row, or one boss, are a match for four pawns of a column. In brackets and in colour, how far that is from what the two’s other match-ups suggest: green marks a counter.</translation>
    </message>
</context>
<context>
    <name>ReportSheet</name>
    <message>
        <source>Battle report</source>
        <translation>Battle report</translation>
    </message>
    <message>
        <source>Fight again</source>
        <translation>Fight again</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Each army’s health. A circle marks a fallen pawn, and a diamond a fallen enemy.</source>
        <translation>Each army’s health. A circle marks a fallen pawn, and a diamond a fallen enemy.</translation>
    </message>
    <message>
        <source>Your company</source>
        <extracomment>The player&apos;s band of soldiers.</extracomment>
        <translation>Your company</translation>
    </message>
    <message>
        <source>The horde</source>
        <extracomment>The enemy army.</extracomment>
        <translation>The horde</translation>
    </message>
    <message>
        <source>Watch</source>
        <extracomment>Button: watch this battle&apos;s replay.</extracomment>
        <translation>Watch</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Save the replay</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <extracomment>Button: copy a text from which a friend can replay this battle.</extracomment>
        <translation>Copy its code</translation>
    </message>
</context>
<context>
    <name>ReportTable</name>
    <message>
        <source>Dealt</source>
        <extracomment>Narrow column heading: damage dealt.</extracomment>
        <translation>Dealt</translation>
    </message>
    <message>
        <source>Taken</source>
        <extracomment>Narrow column heading: damage taken.</extracomment>
        <translation>Taken</translation>
    </message>
    <message>
        <source>Healed</source>
        <extracomment>Narrow column heading: the healing that this unit gave.</extracomment>
        <translation>Healed</translation>
    </message>
</context>
<context>
    <name>ResignQuestion</name>
    <message>
        <source>Resign</source>
        <extracomment>Verb, on a button: give the match up.</extracomment>
        <translation>Resign</translation>
    </message>
    <message>
        <source>Resigning: %1. Winning: %2. This cannot be taken back. To go on another day, just leave: the match is kept.</source>
        <extracomment>%1 is the side that gives up, and %2 the other, such as &quot;Attackers&quot;.</extracomment>
        <translation>Resigning: %1. Winning: %2. This cannot be taken back. To go on another day, just leave: the match is kept.</translation>
    </message>
    <message>
        <source>Resign this match?</source>
        <translation>Resign this match?</translation>
    </message>
    <message>
        <source>This cannot be taken back.</source>
        <translation>This cannot be taken back.</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Victory!</source>
        <translation>Victory!</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>Large heading: the battle was lost at its time limit.</extracomment>
        <translation>Out of time</translation>
    </message>
    <message>
        <source>Defeat</source>
        <extracomment>Noun, as a large heading.</extracomment>
        <translation>Defeat</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is the next level&apos;s name.</extracomment>
        <translation>Next: %1</translation>
    </message>
    <message>
        <source>The campaign is won. Every level stays open to you.</source>
        <translation>The campaign is won. Every level stays open to you.</translation>
    </message>
    <message>
        <source>A defeat costs nothing. Move your pawns, visit the camp, or earn gold at an earlier level.</source>
        <translation>A defeat costs nothing. Move your pawns, visit the camp, or earn gold at an earlier level.</translation>
    </message>
    <message>
        <source>Camp</source>
        <extracomment>Noun, on a button: go to the camp.</extracomment>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Next level</translation>
    </message>
    <message>
        <source>Fight again</source>
        <translation>Fight again</translation>
    </message>
    <message>
        <source>Choose a perk</source>
        <extracomment>A perk is a lasting bonus for all the player&apos;s pawns.</extracomment>
        <translation>Choose a perk</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>Noun, on a button: open the battle report.</extracomment>
        <translation>Report</translation>
    </message>
</context>
<context>
    <name>ResumeButtons</name>
    <message>
        <source>Resume: %1</source>
        <extracomment>Button: go on with a saved match. %1 is a game&apos;s name.</extracomment>
        <translation>Resume: %1</translation>
    </message>
</context>
<context>
    <name>RoomPanel</name>
    <message>
        <source>The match begins when every seat is filled and every player is ready.</source>
        <translation>The match begins when every seat is filled and every player is ready.</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copy the invitation</translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>Noun: how pieces move.</extracomment>
        <translation>Moving</translation>
    </message>
    <message>
        <source>Attackers move first. Every piece slides along its row or column until another is in the way. Any may cross the empty throne; only the king may stop on it.</source>
        <translation>Attackers move first. Every piece slides along its row or column until another is in the way. Any may cross the empty throne; only the king may stop on it.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <extracomment>Noun: how pieces are taken.</extracomment>
        <translation>Capturing</translation>
    </message>
    <message>
        <source>Move so that an enemy stands between two of yours, and it is taken. Stepping between two enemies is safe. The king captures too.</source>
        <translation>Move so that an enemy stands between two of yours, and it is taken. Stepping between two enemies is safe. The king captures too.</translation>
    </message>
    <message>
        <source>Attackers win</source>
        <extracomment>A heading in the rules of a board game.</extracomment>
        <translation>Attackers win</translation>
    </message>
    <message>
        <source>They take the king by closing all four of his sides. Beside the throne, three are enough.</source>
        <translation>They take the king by closing all four of his sides. Beside the throne, three are enough.</translation>
    </message>
    <message>
        <source>Defenders win</source>
        <extracomment>A heading in the rules of a board game.</extracomment>
        <translation>Defenders win</translation>
    </message>
    <message>
        <source>The king has only to reach any square at the edge. They also win by taking every attacker.</source>
        <translation>The king has only to reach any square at the edge. They also win by taking every attacker.</translation>
    </message>
    <message>
        <source>Starting</source>
        <extracomment>Noun: how a match starts.</extracomment>
        <translation>Starting</translation>
    </message>
    <message>
        <source>Ivory chooses a square on its back row, then crimson on its own. Crimson may not take one from which it could mirror every move.</source>
        <translation>Ivory chooses a square on its back row, then crimson on its own. Crimson may not take one from which it could mirror every move.</translation>
    </message>
    <message>
        <source>Leaping</source>
        <extracomment>Noun: how a knight moves.</extracomment>
        <translation>Leaping</translation>
    </message>
    <message>
        <source>A knight leaps two squares one way and one square across, over anything between.</source>
        <translation>A knight leaps two squares one way and one square across, over anything between.</translation>
    </message>
    <message>
        <source>Used squares</source>
        <translation>Used squares</translation>
    </message>
    <message>
        <source>A square on which either knight has stood is used for good. Knights never capture.</source>
        <translation>A square on which either knight has stood is used for good. Knights never capture.</translation>
    </message>
    <message>
        <source>Winning</source>
        <extracomment>Noun: how a match is won.</extracomment>
        <translation>Winning</translation>
    </message>
    <message>
        <source>Whoever is to move and has no leap left loses. Keep room for yourself, and take the other’s.</source>
        <translation>Whoever is to move and has no leap left loses. Keep room for yourself, and take the other’s.</translation>
    </message>
    <message>
        <source>A side that cannot move loses. The match is a draw when one position comes for the third time, or after 100 moves without a capture.</source>
        <translation>A side that cannot move loses. The match is a draw when one position comes for the third time, or after 100 moves without a capture.</translation>
    </message>
</context>
<context>
    <name>SaleSheet</name>
    <message>
        <source>Sell from the stash</source>
        <translation>Sell from the stash</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s) for %1 gold</source>
        <extracomment>%1 is the gold that selling them all brings.</extracomment>
        <translation>
            <numerusform>%n item for %1 gold</numerusform>
            <numerusform>%n items for %1 gold</numerusform>
        </translation>
    </message>
    <message>
        <source>What nobody needs, and merges with nothing</source>
        <extracomment>A choice of what to sell: items that no pawn needs and that have no twin to merge with.</extracomment>
        <translation>What nobody needs, and merges with nothing</translation>
    </message>
    <message>
        <source>All that the stash now shows</source>
        <extracomment>A choice of what to sell: every item that passes the stash&apos;s filter.</extracomment>
        <translation>All that the stash now shows</translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message>
        <source>You</source>
        <extracomment>The one person in a match against the computer.</extracomment>
        <translation>You</translation>
    </message>
</context>
<context>
    <name>SeatingPanel</name>
    <message>
        <source>Sides</source>
        <extracomment>A heading: those who play against one another.</extracomment>
        <translation>Sides</translation>
    </message>
    <message>
        <source>Person</source>
        <extracomment>A side that a person plays, as against the computer.</extracomment>
        <translation>Person</translation>
    </message>
    <message>
        <source>Team %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Horde</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Company</translation>
    </message>
    <message>
        <source>Press a player to change it: a person at this screen, or the computer from Apprentice up to Master.</source>
        <translation>Press a player to change it: a person at this screen, or the computer from Apprentice up to Master.</translation>
    </message>
    <message>
        <source>Time for a turn</source>
        <translation>Time for a turn</translation>
    </message>
</context>
<context>
    <name>SeekBar</name>
    <message>
        <source>Time</source>
        <extracomment>The slider that chooses a moment of the battle, for screen readers.</extracomment>
        <translation>Time</translation>
    </message>
</context>
<context>
    <name>SettingsButton</name>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
</context>
<context>
    <name>SettingsSheet</name>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controls</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profiles</translation>
    </message>
    <message>
        <source>“%1” starts again from the first level. You can take this back later, on the same page.</source>
        <extracomment>%1 is a profile&apos;s name.</extracomment>
        <translation>“%1” starts again from the first level. You can take this back later, on the same page.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Reset this profile?</source>
        <translation>Reset this profile?</translation>
    </message>
    <message>
        <source>Translate</source>
        <extracomment>Verb: a page of the settings, for translators.</extracomment>
        <translation>Translate</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>SheetText</name>
    <message>
        <source>Unpacked, the workbook is over the limit of %1.</source>
        <extracomment>%1 is a size, such as &quot;256 MiB&quot;.</extracomment>
        <translation>Unpacked, the workbook is over the limit of %1.</translation>
    </message>
    <message>
        <source>The workbook is damaged: %1 in it cannot be read.</source>
        <extracomment>%1 is the name of a file inside the workbook.</extracomment>
        <translation>The workbook is damaged: %1 in it cannot be read.</translation>
    </message>
    <message>
        <source>It is not an xlsx or ods workbook, or it is damaged, or it has a password. Save it again as xlsx, ods or CSV.</source>
        <translation>It is not an xlsx or ods workbook, or it is damaged, or it has a password. Save it again as xlsx, ods or CSV.</translation>
    </message>
    <message>
        <source>The workbook is over the limit of %L1 parts.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>The workbook is over the limit of %L1 parts.</translation>
    </message>
    <message>
        <source>“%1” is not a number. If the spreadsheet has made a date of one, format the column as numbers and type it again.</source>
        <extracomment>%1 is what a cell holds.</extracomment>
        <translation>“%1” is not a number. If the spreadsheet has made a date of one, format the column as numbers and type it again.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3, and the table does not show which mark its decimals have. Write it one of those ways, or choose the decimal mark.</source>
        <extracomment>%1 is a number such as 1.250; %2 and %3 are the two things that it could mean.</extracomment>
        <translation>“%1” could be %2 or %3, and the table does not show which mark its decimals have. Write it one of those ways, or choose the decimal mark.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>%1 is not a whole number.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <extracomment>%1 is what a cell holds. &quot;true&quot; and &quot;false&quot; are typed so in every language.</extracomment>
        <translation>“%1” is neither true nor false.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <extracomment>%1 is what a cell holds, and %2 a list of words.</extracomment>
        <translation>“%1” is not one of: %2.</translation>
    </message>
    <message>
        <source>The spreadsheet holds a date or a time here. Format the cell as a number or as text, and type it again.</source>
        <translation>The spreadsheet holds a date or a time here. Format the cell as a number or as text, and type it again.</translation>
    </message>
    <message>
        <source>Its formula has no result yet. Open the file in a spreadsheet, and save it.</source>
        <translation>Its formula has no result yet. Open the file in a spreadsheet, and save it.</translation>
    </message>
    <message>
        <source>Its formula has failed, with %1</source>
        <extracomment>%1 is a spreadsheet&apos;s error code, such as #REF!</extracomment>
        <translation>Its formula has failed, with %1</translation>
    </message>
    <message>
        <source>A quotation mark in row %1, column %2 is out of place or never closed. Put the whole cell in quotation marks, and double those inside it.</source>
        <extracomment>%1 is a row&apos;s number, and %2 a column&apos;s letter.</extracomment>
        <translation>A quotation mark in row %1, column %2 is out of place or never closed. Put the whole cell in quotation marks, and double those inside it.</translation>
    </message>
    <message>
        <source>There is too much text on the clipboard.</source>
        <translation>There is too much text on the clipboard.</translation>
    </message>
    <message>
        <source>The table is over the limit of %L1 rows and %L2 columns.</source>
        <extracomment>%1 and %2 are numbers.</extracomment>
        <translation>The table is over the limit of %L1 rows and %L2 columns.</translation>
    </message>
    <message>
        <source>The file is damaged: its cells are out of order.</source>
        <translation>The file is damaged: its cells are out of order.</translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 cells.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>The file is over the limit of %L1 cells.</translation>
    </message>
    <message>
        <source>%1 is the same table, and differs. Keep one.</source>
        <extracomment>%1 is another file or tab.</extracomment>
        <translation>%1 is the same table, and differs. Keep one.</translation>
    </message>
    <message>
        <source>No file or tab is named after a table. The tables are: %1.</source>
        <extracomment>%1 is a list of names, which are the same in every language.</extracomment>
        <translation>No file or tab is named after a table. The tables are: %1.</translation>
    </message>
    <message>
        <source>This has no effect, since a curve of “%1” in progressions replaces it.</source>
        <extracomment>%1 is the id of a unit&apos;s stat curves; &quot;progressions&quot; is a table&apos;s name in every language.</extracomment>
        <translation>This has no effect, since a curve of “%1” in progressions replaces it.</translation>
    </message>
    <message>
        <source>It has no baseline from an export of this pack, so each difference is a conflict.</source>
        <translation>It has no baseline from an export of this pack, so each difference is a conflict.</translation>
    </message>
    <message>
        <source>Google answered with a sign-in page, and Sefer does not sign in. Under Share, set General access to “Anyone with the link”.</source>
        <translation>Google answered with a sign-in page, and Sefer does not sign in. Under Share, set General access to “Anyone with the link”.</translation>
    </message>
    <message>
        <source>The sheet is private. Under Share, set General access to “Anyone with the link”, and let viewers download it.</source>
        <translation>The sheet is private. Under Share, set General access to “Anyone with the link”, and let viewers download it.</translation>
    </message>
    <message>
        <source>There is no sheet at this link. It may have been deleted, or the link cut short.</source>
        <translation>There is no sheet at this link. It may have been deleted, or the link cut short.</translation>
    </message>
    <message>
        <source>Google has had too many requests (429). Wait a minute, and try again.</source>
        <translation>Google has had too many requests (429). Wait a minute, and try again.</translation>
    </message>
    <message>
        <source>The server answered with the error %1. Try again later.</source>
        <extracomment>%1 is an HTTP status, such as 503.</extracomment>
        <translation>The server answered with the error %1. Try again later.</translation>
    </message>
    <message>
        <source>The server did not answer in time. Try again later.</source>
        <translation>The server did not answer in time. Try again later.</translation>
    </message>
    <message>
        <source>The server cannot be reached. Check the network connection. (%1)</source>
        <extracomment>%1 is the system&apos;s description of the failure.</extracomment>
        <translation>The server cannot be reached. Check the network connection. (%1)</translation>
    </message>
    <message>
        <source>It is not a sheet’s link, which begins with https://.</source>
        <translation>It is not a sheet’s link, which begins with https://.</translation>
    </message>
    <message>
        <source>The linked sheet</source>
        <extracomment>In messages, it stands for the file&apos;s name.</extracomment>
        <translation>The linked sheet</translation>
    </message>
    <message>
        <source>This file of the pack cannot be read, so it is not changed.</source>
        <translation>This file of the pack cannot be read, so it is not changed.</translation>
    </message>
    <message>
        <source>“%1” looks like a row of sums. Delete it, or give the record another id.</source>
        <extracomment>%1 is a word such as &quot;total&quot;.</extracomment>
        <translation>“%1” looks like a row of sums. Delete it, or give the record another id.</translation>
    </message>
    <message>
        <source>The pack has a file %1, which holds something else.</source>
        <extracomment>%1 is a file of the pack.</extracomment>
        <translation>The pack has a file %1, which holds something else.</translation>
    </message>
    <message>
        <source>“%1” has gained or lost rows, so the pack’s values of “%2” no longer match them. Add that column.</source>
        <extracomment>%1 is a record&apos;s id, and %2 a column&apos;s name.</extracomment>
        <translation>“%1” has gained or lost rows, so the pack’s values of “%2” no longer match them. Add that column.</translation>
    </message>
    <message>
        <source>Levels count from 1.</source>
        <translation>Levels count from 1.</translation>
    </message>
    <message>
        <source>Row %1 has the same. Change or delete one.</source>
        <extracomment>%1 is a row&apos;s number.</extracomment>
        <translation>Row %1 has the same. Change or delete one.</translation>
    </message>
    <message>
        <source>Sefer exports to a folder of CSV files, or to a file that ends in .xlsx.</source>
        <translation>Sefer exports to a folder of CSV files, or to a file that ends in .xlsx.</translation>
    </message>
    <message>
        <source>What</source>
        <extracomment>Heads the column that says &quot;Add&quot;, &quot;Change&quot;, &quot;Remove&quot; or &quot;Conflict&quot;.</extracomment>
        <translation>What</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Column</translation>
    </message>
    <message>
        <source>In the pack</source>
        <translation>In the pack</translation>
    </message>
    <message>
        <source>In the sheet</source>
        <translation>In the sheet</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflict</translation>
    </message>
    <message>
        <source>Addition</source>
        <translation>Addition</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Change</translation>
    </message>
    <message>
        <source>Removal</source>
        <translation>Removal</translation>
    </message>
    <message>
        <source>Deleted</source>
        <extracomment>Of a record.</extracomment>
        <translation>Deleted</translation>
    </message>
    <message>
        <source>Edited</source>
        <extracomment>Of a record.</extracomment>
        <translation>Edited</translation>
    </message>
    <message>
        <source>No row names the columns: one must be “id”.</source>
        <extracomment>&quot;id&quot; is a column&apos;s name, the same in every language.</extracomment>
        <translation>No row names the columns: one must be “id”.</translation>
    </message>
    <message>
        <source>Column %1 has the same name. Rename or delete one.</source>
        <extracomment>%1 is a column&apos;s letter.</extracomment>
        <translation>Column %1 has the same name. Rename or delete one.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotation marks round any that holds the separator, such as a number with a decimal comma.</source>
        <translation>It has more cells than the header. Put quotation marks round any that holds the separator, such as a number with a decimal comma.</translation>
    </message>
    <message>
        <source>It is empty, and every row needs an id.</source>
        <translation>It is empty, and every row needs an id.</translation>
    </message>
    <message>
        <source>“%1” is no id: one is made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <extracomment>%1 is what a cell holds.</extracomment>
        <translation>“%1” is no id: one is made of a–z, 0–9, - and _, and at most 64 of them.</translation>
    </message>
    <message>
        <source>There is no rule “%1”.</source>
        <extracomment>%1 is what a cell holds.</extracomment>
        <translation>There is no rule “%1”.</translation>
    </message>
    <message>
        <source>Row %1 gives “%2” another value here. Leave it in only one of the record’s rows.</source>
        <extracomment>%1 is a row&apos;s number, and %2 a record&apos;s id.</extracomment>
        <translation>Row %1 gives “%2” another value here. Leave it in only one of the record’s rows.</translation>
    </message>
    <message>
        <source>It must say which curve this key belongs to.</source>
        <translation>It must say which curve this key belongs to.</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>A place in a table. %1 is a row&apos;s number.</extracomment>
        <translation>row %1</translation>
    </message>
    <message>
        <source>row %1, column “%2”</source>
        <extracomment>A place in a table. %1 is a row&apos;s number, and %2 a column&apos;s name.</extracomment>
        <translation>row %1, column “%2”</translation>
    </message>
    <message>
        <source>There is no encoding “%1”.</source>
        <extracomment>%1 is what was typed for an encoding.</extracomment>
        <translation>There is no encoding “%1”.</translation>
    </message>
    <message>
        <source>It is not %1 text. Save it as “CSV UTF-8” or as xlsx, or name its encoding (--encoding on the command line): Turkish Excel’s is windows-1254.</source>
        <extracomment>%1 is an encoding, such as UTF-8.</extracomment>
        <translation>It is not %1 text. Save it as “CSV UTF-8” or as xlsx, or name its encoding (--encoding on the command line): Turkish Excel’s is windows-1254.</translation>
    </message>
    <message>
        <source>%1, tab “%2”</source>
        <extracomment>Where a table is. %1 is a file or a link, and %2 the name of a tab in that workbook.</extracomment>
        <translation>%1, tab “%2”</translation>
    </message>
    <message>
        <source>Sefer takes %L1 to %L2 here.</source>
        <extracomment>A spreadsheet shows this for a number out of range. %1 and %2 are numbers.</extracomment>
        <translation>Sefer takes %L1 to %L2 here.</translation>
    </message>
    <message numerus="yes">
        <source>Sefer leaves %n unknown column(s) alone: %1.</source>
        <extracomment>%1 is a list of the columns&apos; names.</extracomment>
        <translation>
            <numerusform>Sefer leaves %n unknown column alone: %1.</numerusform>
            <numerusform>Sefer leaves %n unknown columns alone: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <extracomment>%1 is what a cell holds.</extracomment>
        <translation>“%1” is not a number.</translation>
    </message>
    <message>
        <source>The file is over the limit of %L1 characters.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>The file is over the limit of %L1 characters.</translation>
    </message>
    <message>
        <source>It is not one of the tables that are imported, and is left alone.</source>
        <translation>It is not one of the tables that are imported, and is left alone.</translation>
    </message>
    <message>
        <source>The level’s number puts it in another chapter. Change or empty one of the two.</source>
        <translation>The level’s number puts it in another chapter. Change or empty one of the two.</translation>
    </message>
    <message>
        <source>The row has an id and nothing else, as a heading would. Delete it, or fill in a value.</source>
        <translation>The row has an id and nothing else, as a heading would. Delete it, or fill in a value.</translation>
    </message>
    <message>
        <source>Some rows end early, and their last columns count as left out: %1. Check that none has lost a cell in the middle.</source>
        <extracomment>%1 is a list of rows&apos; numbers.</extracomment>
        <translation>Some rows end early, and their last columns count as left out: %1. Check that none has lost a cell in the middle.</translation>
    </message>
    <message>
        <source>This is a second header. A table has only one.</source>
        <translation>This is a second header. A table has only one.</translation>
    </message>
    <message>
        <source>This rule is no curve, so only its “value” may be filled.</source>
        <translation>This rule is no curve, so only its “value” may be filled.</translation>
    </message>
    <message>
        <source>The workbook is over the limit of %L1 tabs.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>The workbook is over the limit of %L1 tabs.</translation>
    </message>
    <message>
        <source>A cell is over the limit of %1.</source>
        <extracomment>%1 is a size, such as &quot;1 MiB&quot;.</extracomment>
        <translation>A cell is over the limit of %1.</translation>
    </message>
    <message>
        <source>It is a link, and Sefer does not write through one.</source>
        <translation>It is a link, and Sefer does not write through one.</translation>
    </message>
    <message>
        <source>Together, the folder’s tables are over the limits of one file.</source>
        <translation>Together, the folder’s tables are over the limits of one file.</translation>
    </message>
</context>
<context>
    <name>SideStrip</name>
    <message>
        <source>Round %1 of %2</source>
        <extracomment>%1 and %2 are numbers: this round&apos;s and the last one&apos;s.</extracomment>
        <translation>Round %1 of %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Team %1</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unit</numerusform>
            <numerusform>%n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Turquoise&quot;.</extracomment>
        <translation>%1 (you)</translation>
    </message>
</context>
<context>
    <name>SkirmishOptions</name>
    <message>
        <source>Cells across</source>
        <translation>Cells across</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Players</translation>
    </message>
    <message>
        <source>Units each</source>
        <translation>Units each</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Squares</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexagons</translation>
    </message>
    <message>
        <source>Cells</source>
        <extracomment>Before the choice of squares or hexagons.</extracomment>
        <translation>Cells</translation>
    </message>
    <message>
        <source>Another map</source>
        <translation>Another map</translation>
    </message>
</context>
<context>
    <name>SpeedButtons</name>
    <message>
        <source>Speed</source>
        <extracomment>Noun: how fast the battle is shown.</extracomment>
        <translation>Speed</translation>
    </message>
</context>
<context>
    <name>SquadRow</name>
    <message>
        <source>Number</source>
        <extracomment>How many units the squad has.</extracomment>
        <translation>Number</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>Noun: the military rank of the squad&apos;s units.</extracomment>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Remove the squad</source>
        <translation>Remove the squad</translation>
    </message>
</context>
<context>
    <name>StashPanel</name>
    <message>
        <source>Stash</source>
        <extracomment>Noun, as a short heading: the store of gear that nobody wears.</extracomment>
        <translation>Stash</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <extracomment>%1 is a price in gold; the space is small.</extracomment>
        <translation>Sell for %1</translation>
    </message>
    <message>
        <source>Drop here to sell</source>
        <extracomment>In a small box that an item is dragged to.</extracomment>
        <translation>Drop here to sell</translation>
    </message>
    <message>
        <source>Nothing here. Open a loot box to find gear, then drag it to a pawn.</source>
        <translation>Nothing here. Open a loot box to find gear, then drag it to a pawn.</translation>
    </message>
    <message>
        <source>Nothing for this slot.</source>
        <extracomment>A slot is a kind of gear, such as helmets or shields.</extracomment>
        <translation>Nothing for this slot.</translation>
    </message>
    <message>
        <source>Drop here to merge</source>
        <extracomment>In a small box; merging makes one better item of two that are alike.</extracomment>
        <translation>Drop here to merge</translation>
    </message>
</context>
<context>
    <name>StashTools</name>
    <message>
        <source>Show one slot only</source>
        <extracomment>A slot is a kind of gear, such as helmets or shields.</extracomment>
        <translation>Show one slot only</translation>
    </message>
    <message>
        <source>Slot</source>
        <extracomment>On a small button: the items are sorted by kind of gear.</extracomment>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Rarity</source>
        <extracomment>On a small button: the items are sorted by rarity.</extracomment>
        <translation>Rarity</translation>
    </message>
    <message>
        <source>Name</source>
        <extracomment>On a small button: the items are sorted by name.</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Equip best</source>
        <extracomment>Button: give the pawns the best gear in the stash; about 12 letters fit.</extracomment>
        <translation>Equip best</translation>
    </message>
    <message>
        <source>Merge all</source>
        <extracomment>Button: merge every pair of like items into a better one; about 12 letters fit.</extracomment>
        <translation>Merge all</translation>
    </message>
    <message>
        <source>Sell…</source>
        <extracomment>Verb, on a button; about 7 letters fit.</extracomment>
        <translation>Sell…</translation>
    </message>
</context>
<context>
    <name>State</name>
    <message>
        <source>idle</source>
        <extracomment>A small label under a unit: what it is doing.</extracomment>
        <translation>idle</translation>
    </message>
    <message>
        <source>moving</source>
        <extracomment>A small label under a unit: what it is doing.</extracomment>
        <translation>moving</translation>
    </message>
    <message>
        <source>attacking</source>
        <extracomment>A small label under a unit: what it is doing.</extracomment>
        <translation>attacking</translation>
    </message>
    <message>
        <source>victory</source>
        <extracomment>A small label under a unit that cheers after a win.</extracomment>
        <translation>victory</translation>
    </message>
</context>
<context>
    <name>StatusPanel</name>
    <message>
        <source>Thinking…</source>
        <extracomment>The computer is choosing its move.</extracomment>
        <translation>Thinking…</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>Your move</translation>
    </message>
    <message>
        <source>To move: %1</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Attackers&quot;.</extracomment>
        <translation>To move: %1</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Save the replay</translation>
    </message>
    <message>
        <source>Waiting for the others…</source>
        <translation>Waiting for the others…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rematch</translation>
    </message>
    <message>
        <source>A player has left the room.</source>
        <extracomment>Under the result of an online match.</extracomment>
        <translation>A player has left the room.</translation>
    </message>
    <message>
        <source>Wants a rematch: %1</source>
        <extracomment>%1 is a list of players&apos; names.</extracomment>
        <translation>Wants a rematch: %1</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: less</source>
        <extracomment>The minus button, for screen readers: %1 is the field&apos;s name, such as &quot;Rank&quot;.</extracomment>
        <translation>%1: less</translation>
    </message>
    <message>
        <source>%1: more</source>
        <extracomment>The plus button, for screen readers: %1 is the field&apos;s name, such as &quot;Rank&quot;.</extracomment>
        <translation>%1: more</translation>
    </message>
</context>
<context>
    <name>StorageText</name>
    <message>
        <source>OpenSSL could not encrypt the data.</source>
        <translation>OpenSSL could not encrypt the data.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <extracomment>%1 is its path.</extracomment>
        <translation>The folder %1 cannot be made.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>There is no such file.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1.</source>
        <extracomment>%1 is a size, such as &quot;16 MiB&quot;.</extracomment>
        <translation>The file is over the limit of %1.</translation>
    </message>
    <message>
        <source>It is open in another running copy of Sefer.</source>
        <extracomment>“It” is a player&apos;s profile, or a match.</extracomment>
        <translation>It is open in another running copy of Sefer.</translation>
    </message>
    <message>
        <source>The file is not a Sefer save, or has been cut short.</source>
        <translation>The file is not a Sefer save, or has been cut short.</translation>
    </message>
    <message>
        <source>It was saved by a newer Sefer, in format %1; this one reads up to format %2.</source>
        <extracomment>“It” is a saved game; %1 and %2 are version numbers.</extracomment>
        <translation>It was saved by a newer Sefer, in format %1; this one reads up to format %2.</translation>
    </message>
    <message>
        <source>Its key is not among the recovery copies, and the keychain has not given it.</source>
        <extracomment>Said of a saved game&apos;s encryption key; the keychain is the system&apos;s store of passwords.</extracomment>
        <translation>Its key is not among the recovery copies, and the keychain has not given it.</translation>
    </message>
    <message>
        <source>The file is damaged: its checksum does not match.</source>
        <translation>The file is damaged: its checksum does not match.</translation>
    </message>
    <message>
        <source>There is no backup that can be read.</source>
        <translation>There is no backup that can be read.</translation>
    </message>
    <message>
        <source>The file is not a Sefer pack.</source>
        <translation>The file is not a Sefer pack.</translation>
    </message>
    <message>
        <source>The file was made by a newer Sefer.</source>
        <translation>The file was made by a newer Sefer.</translation>
    </message>
    <message>
        <source>The file is not an exported Sefer profile.</source>
        <translation>The file is not an exported Sefer profile.</translation>
    </message>
    <message>
        <source>A pack has at most %1, in %L2 files.</source>
        <extracomment>%1 is a size, such as &quot;256 MiB&quot;, and %L2 a number.</extracomment>
        <translation>A pack has at most %1, in %L2 files.</translation>
    </message>
</context>
<context>
    <name>Stroke</name>
    <message>
        <source>A map has at most %1 places.</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>A map has at most %1 places.</translation>
    </message>
    <message>
        <source>A map has at most %L1 units.</source>
        <extracomment>%L1 is a number.</extracomment>
        <translation>A map has at most %L1 units.</translation>
    </message>
    <message>
        <source>Move on the map</source>
        <translation>Move on the map</translation>
    </message>
    <message>
        <source>Erase on the map</source>
        <translation>Erase on the map</translation>
    </message>
    <message>
        <source>Place units</source>
        <translation>Place units</translation>
    </message>
    <message>
        <source>Change a leader</source>
        <translation>Change a leader</translation>
    </message>
    <message>
        <source>Change a place to hold</source>
        <translation>Change a place to hold</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Paint terrain</translation>
    </message>
</context>
<context>
    <name>TableBar</name>
    <message>
        <source>Skip</source>
        <extracomment>Verb, under a small button: jump to the end of the animations.</extracomment>
        <translation>Skip</translation>
    </message>
</context>
<context>
    <name>TacticsScreen</name>
    <message>
        <source>Aims</source>
        <extracomment>Noun, under a small button: what must be done to win.</extracomment>
        <translation>Aims</translation>
    </message>
    <message>
        <source>Recap</source>
        <extracomment>Noun, under a small button: what has happened since the player&apos;s last turn.</extracomment>
        <translation>Recap</translation>
    </message>
    <message>
        <source>Resigning: %1. Its units leave the map. This cannot be taken back. To go on another day, just leave: the match is kept.</source>
        <extracomment>%1 is the side that gives up, such as &quot;Turquoise&quot;.</extracomment>
        <translation>Resigning: %1. Its units leave the map. This cannot be taken back. To go on another day, just leave: the match is kept.</translation>
    </message>
    <message>
        <source>This cannot be taken back.</source>
        <translation>This cannot be taken back.</translation>
    </message>
</context>
<context>
    <name>TacticsText</name>
    <message>
        <source>That cell is taken.</source>
        <translation>That cell is taken.</translation>
    </message>
    <message>
        <source>This unit cannot go there.</source>
        <translation>This unit cannot go there.</translation>
    </message>
    <message>
        <source>That is too far for this turn.</source>
        <translation>That is too far for this turn.</translation>
    </message>
    <message>
        <source>There is no enemy there.</source>
        <translation>There is no enemy there.</translation>
    </message>
    <message>
        <source>This unit has too few action points left.</source>
        <translation>This unit has too few action points left.</translation>
    </message>
    <message>
        <source>That is out of range.</source>
        <translation>That is out of range.</translation>
    </message>
    <message>
        <source>The order would reach nobody there.</source>
        <translation>The order would reach nobody there.</translation>
    </message>
    <message>
        <source>This order has no uses left.</source>
        <translation>This order has no uses left.</translation>
    </message>
    <message numerus="yes">
        <source>This order is ready in %n turn(s).</source>
        <translation>
            <numerusform>This order is ready in %n turn.</numerusform>
            <numerusform>This order is ready in %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not this unit’s turn.</source>
        <translation>It is not this unit’s turn.</translation>
    </message>
    <message>
        <source>No unit can do “%1”.</source>
        <extracomment>%1 is a command, such as &quot;3,7-move-4,7&quot;.</extracomment>
        <translation>No unit can do “%1”.</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <extracomment>A line in the list of moves. %1 is a unit&apos;s name.</extracomment>
        <translation>%1 moves</translation>
    </message>
    <message>
        <source>%1 waits</source>
        <extracomment>A line in the list of moves. %1 is a unit&apos;s name.</extracomment>
        <translation>%1 waits</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <extracomment>A line in the list of moves. %1 is a unit&apos;s name.</extracomment>
        <translation>%1 attacks</translation>
    </message>
    <message>
        <source>End of the turn</source>
        <extracomment>A line in the list of moves.</extracomment>
        <translation>End of the turn</translation>
    </message>
    <message>
        <source>%1 falls</source>
        <extracomment>Part of a line in the list of moves. %1 is a unit&apos;s name.</extracomment>
        <translation>%1 falls</translation>
    </message>
    <message>
        <source>Nobody is left on the field.</source>
        <translation>Nobody is left on the field.</translation>
    </message>
    <message>
        <source>Only one side still stands.</source>
        <translation>Only one side still stands.</translation>
    </message>
    <message>
        <source>A leader has fallen, and the army has scattered.</source>
        <translation>A leader has fallen, and the army has scattered.</translation>
    </message>
    <message>
        <source>A place has been held for long enough.</source>
        <translation>A place has been held for long enough.</translation>
    </message>
    <message>
        <source>The winning score has been reached.</source>
        <translation>The winning score has been reached.</translation>
    </message>
    <message>
        <source>The defenders have held out to the last round.</source>
        <translation>The defenders have held out to the last round.</translation>
    </message>
    <message>
        <source>The last round is over, and the higher score wins.</source>
        <translation>The last round is over, and the higher score wins.</translation>
    </message>
    <message>
        <source>The last round is over, and the scores are even.</source>
        <translation>The last round is over, and the scores are even.</translation>
    </message>
    <message>
        <source>The last side standing wins.</source>
        <translation>The last side standing wins.</translation>
    </message>
    <message>
        <source>A player whose leader falls is out.</source>
        <translation>A player whose leader falls is out.</translation>
    </message>
    <message numerus="yes">
        <source>Hold a standard for %n round(s) to win.</source>
        <translation>
            <numerusform>Hold a standard for %n round to win.</numerusform>
            <numerusform>Hold a standard for %n rounds to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first to %n point(s) wins.</source>
        <translation>
            <numerusform>The first to %n point wins.</numerusform>
            <numerusform>The first to %n points wins.</numerusform>
        </translation>
    </message>
    <message>
        <source>A kill scores %1, and a standard %2 a round.</source>
        <extracomment>%1 and %2 are numbers of points.</extracomment>
        <translation>A kill scores %1, and a standard %2 a round.</translation>
    </message>
    <message numerus="yes">
        <source>Team %1 wins by lasting %n round(s).</source>
        <extracomment>%1 is a team&apos;s number.</extracomment>
        <translation>
            <numerusform>Team %1 wins by lasting %n round.</numerusform>
            <numerusform>Team %1 wins by lasting %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n round(s) the higher score wins.</source>
        <translation>
            <numerusform>After %n round the higher score wins.</numerusform>
            <numerusform>After %n rounds the higher score wins.</numerusform>
        </translation>
    </message>
    <message>
        <source>A skirmish needs a pack with units, and a terrain that all can walk on.</source>
        <translation>A skirmish needs a pack with units, and a terrain that all can walk on.</translation>
    </message>
    <message>
        <source>Tactics</source>
        <extracomment>The turn-based mode on a map.</extracomment>
        <translation>Tactics</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <extracomment>The players are named after their colours.</extracomment>
        <translation>Turquoise</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blue</translation>
    </message>
    <message>
        <source>Saffron</source>
        <translation>Saffron</translation>
    </message>
    <message>
        <source>Plum</source>
        <translation>Plum</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Green</translation>
    </message>
    <message>
        <source>Rose</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Brown</translation>
    </message>
    <message>
        <source>The pack has no maps.</source>
        <translation>The pack has no maps.</translation>
    </message>
    <message>
        <source>There is no map “%1”. The maps are: %2.</source>
        <extracomment>%1 is what was typed, and %2 a list of ids.</extracomment>
        <translation>There is no map “%1”. The maps are: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Team %1 wins by holding a standard with its number for %n round(s).</source>
        <extracomment>%1 is a team&apos;s number.</extracomment>
        <translation>
            <numerusform>Team %1 wins by holding a standard with its number for %n round.</numerusform>
            <numerusform>Team %1 wins by holding a standard with its number for %n rounds.</numerusform>
        </translation>
    </message>
    <message>
        <source>A kill scores %1.</source>
        <extracomment>%1 is a number of points.</extracomment>
        <translation>A kill scores %1.</translation>
    </message>
</context>
<context>
    <name>TacticsWords</name>
    <message>
        <source>Shield %1</source>
        <extracomment>A unit&apos;s condition. %1 is a number.</extracomment>
        <translation>Shield %1</translation>
    </message>
    <message>
        <source>Movement %1</source>
        <extracomment>A unit&apos;s condition. %1 is a percentage with its sign.</extracomment>
        <translation>Movement %1</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <extracomment>A unit&apos;s condition. %1 is a percentage with its sign.</extracomment>
        <translation>Attack %1</translation>
    </message>
    <message>
        <source>Stunned</source>
        <translation>Stunned</translation>
    </message>
    <message>
        <source>Rides</source>
        <translation>Rides</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Flies</translation>
    </message>
    <message>
        <source>Swims</source>
        <translation>Swims</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Health</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>A noun: a unit&apos;s strength.</extracomment>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defence</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Range</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movement</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <extracomment>%1 is the movement points that it takes to enter a cell.</extracomment>
        <translation>Cost %1</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Impassable</translation>
    </message>
    <message>
        <source>Defence %1</source>
        <extracomment>%1 is a number with its sign.</extracomment>
        <translation>Defence %1</translation>
    </message>
    <message>
        <source>Team %1’s goal</source>
        <extracomment>%1 is a team&apos;s number.</extracomment>
        <translation>Team %1’s goal</translation>
    </message>
    <message numerus="yes">
        <source>Held for %n round(s)</source>
        <translation>
            <numerusform>Held for %n round</numerusform>
            <numerusform>Held for %n rounds</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2, and falls</source>
        <extracomment>A forecast. %1 is a unit&apos;s name, and %2 the health that it would lose, with its sign.</extracomment>
        <translation>%1 %2, and falls</translation>
    </message>
    <message>
        <source>%1 %2, to %3</source>
        <extracomment>A forecast. %1 is a unit&apos;s name, %2 the change in its health, and %3 its health afterwards.</extracomment>
        <translation>%1 %2, to %3</translation>
    </message>
    <message>
        <source>Loses %1 health a turn</source>
        <extracomment>A unit&apos;s condition. %1 is a number.</extracomment>
        <translation>Loses %1 health a turn</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <extracomment>%1 is a list of units, in the order of their turns.</extracomment>
        <translation>Next: %1</translation>
    </message>
</context>
<context>
    <name>TentScreen</name>
    <message>
        <source>Skirmish</source>
        <translation>Skirmish</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <extracomment>Over the word &quot;Tactics&quot;.</extracomment>
        <translation>Turn by turn</translation>
    </message>
</context>
<context>
    <name>TheatreScreen</name>
    <message>
        <source>Back</source>
        <extracomment>Go back to the previous screen; keep it short.</extracomment>
        <translation>Back</translation>
    </message>
    <message>
        <source>Armies</source>
        <extracomment>Under a small button.</extracomment>
        <translation>Armies</translation>
    </message>
    <message>
        <source>Report</source>
        <extracomment>Noun, under a small button: open the battle report.</extracomment>
        <translation>Report</translation>
    </message>
    <message>
        <source>Rewind</source>
        <extracomment>Verb, under a small button: go back to the battle&apos;s start.</extracomment>
        <translation>Rewind</translation>
    </message>
    <message>
        <source>Choose both armies, and watch. Nothing here changes your campaign.</source>
        <translation>Choose both armies, and watch. Nothing here changes your campaign.</translation>
    </message>
    <message>
        <source>The company wins</source>
        <extracomment>The company is the player&apos;s side, and the horde the enemy&apos;s.</extracomment>
        <translation>The company wins</translation>
    </message>
    <message>
        <source>The horde wins</source>
        <translation>The horde wins</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <extracomment>Heading: the mode in which the player sets up any two armies.</extracomment>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Replay</source>
        <extracomment>Noun, as a heading: a recorded battle.</extracomment>
        <translation>Replay</translation>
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
        <translation>Continue</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Profiles</source>
        <extracomment>Button: the saved games; about 12 letters fit.</extracomment>
        <translation>Profiles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quit</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <extracomment>Button: the mode in which the player sets up any two armies; about 12 letters fit.</extracomment>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Replays</source>
        <extracomment>Noun, on a button: recorded battles; about 12 letters fit.</extracomment>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Coffeehouse</source>
        <extracomment>Button: the place where board games are played; about 10 letters fit.</extracomment>
        <translation>Coffeehouse</translation>
    </message>
    <message>
        <source>Tactics</source>
        <extracomment>Button: the mode that is played turn by turn on a map; about 10 letters fit.</extracomment>
        <translation>Tactics</translation>
    </message>
    <message>
        <source>Card duel</source>
        <extracomment>Button: the card game; about 10 letters fit.</extracomment>
        <translation>Card duel</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <extracomment>Button: choose which campaign is played; about 12 letters fit.</extracomment>
        <translation>Campaigns</translation>
    </message>
    <message>
        <source>Online</source>
        <extracomment>Button: play with people at other computers; about 10 letters fit.</extracomment>
        <translation>Online</translation>
    </message>
</context>
<context>
    <name>TranslatePage</name>
    <message>
        <source>Find a language</source>
        <translation>Find a language</translation>
    </message>
    <message>
        <source>Choose a language, and translate in Qt Linguist. Each time you save there, Sefer shows your work.</source>
        <translation>Choose a language, and translate in Qt Linguist. Each time you save there, Sefer shows your work.</translation>
    </message>
    <message>
        <source>Translate the interface</source>
        <translation>Translate the interface</translation>
    </message>
    <message>
        <source>Translate this campaign</source>
        <translation>Translate this campaign</translation>
    </message>
    <message>
        <source>Show the files</source>
        <translation>Show the files</translation>
    </message>
</context>
<context>
    <name>TunedLevel</name>
    <message>
        <source>Level %1 is not tuned, since no run gets past the levels before it.</source>
        <extracomment>%1 is a level&apos;s number; a run is one simulated play of the campaign.</extracomment>
        <translation>Level %1 is not tuned, since no run gets past the levels before it.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <extracomment>“It” is a level; follows “Level 3 is won in 40% of first tries, not 80%.”</extracomment>
        <translation>It is locked.</translation>
    </message>
    <message>
        <source>Its strength is at the limit.</source>
        <extracomment>Follows “Level 3 is won in 40% of first tries, not 80%.”</extracomment>
        <translation>Its strength is at the limit.</translation>
    </message>
    <message>
        <source>Its battles do not follow its strength closely enough.</source>
        <extracomment>Follows “Level 3 is won in 40% of first tries, not 80%.”</extracomment>
        <translation>Its battles do not follow its strength closely enough.</translation>
    </message>
    <message>
        <source>Level %1 is won in %2 of first tries, not %3.</source>
        <extracomment>%1 is a level&apos;s number, %2 the measured percentage and %3 the wanted one, both with their signs.</extracomment>
        <translation>Level %1 is won in %2 of first tries, not %3.</translation>
    </message>
    <message>
        <source>strength %1 → %2</source>
        <extracomment>One of a list of changes to a level; %1 is the old value, %2 the new.</extracomment>
        <translation>strength %1 → %2</translation>
    </message>
    <message>
        <source>enemy rank %1 → %2</source>
        <extracomment>One of a list of changes to a level; %1 is the old rank, %2 the new.</extracomment>
        <translation>enemy rank %1 → %2</translation>
    </message>
    <message>
        <source>enemies %1 → %2</source>
        <extracomment>One of a list of changes to a level; %1 is the old number of enemies, %2 the new.</extracomment>
        <translation>enemies %1 → %2</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <extracomment>%1 is a level&apos;s number, %2 a list of changes such as “strength 1 → 1.2”.</extracomment>
        <translation>Level %1: %2</translation>
    </message>
</context>
<context>
    <name>TurnButtons</name>
    <message>
        <source>Threat</source>
        <extracomment>Noun, on a button: show the cells that enemies can strike; about 10 letters fit.</extracomment>
        <translation>Threat</translation>
    </message>
    <message>
        <source>Next unit</source>
        <extracomment>Button: select the next unit that can act; about 10 letters fit.</extracomment>
        <translation>Next unit</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>End turn</translation>
    </message>
    <message>
        <source>To move: %1</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Turquoise&quot;.</extracomment>
        <translation>To move: %1</translation>
    </message>
</context>
<context>
    <name>TurnText</name>
    <message numerus="yes">
        <source>There are more players than the game’s %n seat(s).</source>
        <translation>
            <numerusform>There are more players than the game’s %n seat.</numerusform>
            <numerusform>There are more players than the game’s %n seats.</numerusform>
        </translation>
    </message>
    <message>
        <source>The match is over.</source>
        <translation>The match is over.</translation>
    </message>
    <message>
        <source>It is not that player’s turn.</source>
        <translation>It is not that player’s turn.</translation>
    </message>
    <message>
        <source>Resigns</source>
        <extracomment>A line in the list of moves: this player gives up.</extracomment>
        <translation>Resigns</translation>
    </message>
    <message>
        <source>Out of time</source>
        <extracomment>A line in the list of moves: this player&apos;s clock has run out.</extracomment>
        <translation>Out of time</translation>
    </message>
    <message>
        <source>A draw</source>
        <extracomment>Noun: a match that nobody wins.</extracomment>
        <translation>A draw</translation>
    </message>
    <message>
        <source>Victory: %1</source>
        <extracomment>%1 is a side&apos;s name, such as &quot;Attackers&quot;, or a list of them.</extracomment>
        <translation>Victory: %1</translation>
    </message>
    <message>
        <source>The match has reached the limit of %L1 moves.</source>
        <extracomment>%L1 is a number.</extracomment>
        <translation>The match has reached the limit of %L1 moves.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <extracomment>%1 is a line&apos;s number in a file, and %2 a sentence that says what is wrong there.</extracomment>
        <translation>Line %1: %2</translation>
    </message>
    <message>
        <source>The match needs a “setup”, and a “seed” of 16 hexadecimal digits.</source>
        <extracomment>“setup” and “seed” are words in the file, so do not translate them.</extracomment>
        <translation>The match needs a “setup”, and a “seed” of 16 hexadecimal digits.</translation>
    </message>
    <message>
        <source>It is cut short, or is not a move.</source>
        <translation>It is cut short, or is not a move.</translation>
    </message>
    <message>
        <source>The move does not lead to the position that was recorded.</source>
        <translation>The move does not lead to the position that was recorded.</translation>
    </message>
    <message>
        <source>The file is not a Sefer match.</source>
        <translation>The file is not a Sefer match.</translation>
    </message>
    <message>
        <source>The moves do not lead to the recorded result, which is “%1”.</source>
        <extracomment>%1 is the winner as the file spells it, such as &quot;attackers&quot; or &quot;draw&quot;.</extracomment>
        <translation>The moves do not lead to the recorded result, which is “%1”.</translation>
    </message>
    <message>
        <source>There is no game “%1”. The games are: %2.</source>
        <extracomment>%1 is what was typed, and %2 a list of words.</extracomment>
        <translation>There is no game “%1”. The games are: %2.</translation>
    </message>
    <message>
        <source>The loser has resigned.</source>
        <translation>The loser has resigned.</translation>
    </message>
    <message>
        <source>The loser has run out of time.</source>
        <translation>The loser has run out of time.</translation>
    </message>
    <message>
        <source>The rules do not allow that.</source>
        <translation>The rules do not allow that.</translation>
    </message>
    <message>
        <source>This game has nothing to choose before a match.</source>
        <translation>This game has nothing to choose before a match.</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>Add a squad</source>
        <extracomment>Heading; a squad is a group of units of one type.</extracomment>
        <translation>Add a squad</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
</context>
<context>
    <name>WarButton</name>
    <message>
        <source>WAR!</source>
        <extracomment>A battle cry, on the button that starts the fight; about 8 letters fit.</extracomment>
        <translation>WAR!</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Units</source>
        <translation>Units</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Equipment</translation>
    </message>
    <message>
        <source>Stat curves</source>
        <translation>Stat curves</translation>
    </message>
    <message>
        <source>Formations</source>
        <translation>Formations</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapters</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Melee</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Ranged</translation>
    </message>
    <message>
        <source>Helmet</source>
        <translation>Helmet</translation>
    </message>
    <message>
        <source>Vest</source>
        <translation>Vest</translation>
    </message>
    <message>
        <source>Trousers</source>
        <translation>Trousers</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Weapon</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Shield</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>As drawn</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Swing</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Thrust</translation>
    </message>
    <message>
        <source>Bow</source>
        <translation>Bow</translation>
    </message>
    <message>
        <source>Gun</source>
        <translation>Gun</translation>
    </message>
    <message numerus="yes">
        <source>%n record(s)</source>
        <translation>
            <numerusform>%n record</numerusform>
            <numerusform>%n records</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Close</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Abilities</translation>
    </message>
    <message>
        <source>Perks</source>
        <translation>Perks</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>On entering</source>
        <translation>On entering</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Timer</translation>
    </message>
    <message>
        <source>Aura</source>
        <translation>Aura</translation>
    </message>
    <message>
        <source>On a hit</source>
        <translation>On a hit</translation>
    </message>
    <message>
        <source>When struck</source>
        <translation>When struck</translation>
    </message>
    <message>
        <source>When wounded</source>
        <translation>When wounded</translation>
    </message>
    <message>
        <source>On a kill</source>
        <translation>On a kill</translation>
    </message>
    <message>
        <source>On falling</source>
        <translation>On falling</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>Itself</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>The target</translation>
    </message>
    <message>
        <source>Round itself</source>
        <translation>Round itself</translation>
    </message>
    <message>
        <source>Round the target</source>
        <translation>Round the target</translation>
    </message>
    <message>
        <source>In a line</source>
        <translation>In a line</translation>
    </message>
    <message>
        <source>The most wounded</source>
        <translation>The most wounded</translation>
    </message>
    <message>
        <source>The farthest</source>
        <translation>The farthest</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemies</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Allies</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Damage</translation>
    </message>
    <message>
        <source>Knock-back</source>
        <translation>Knock-back</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heal</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Summon</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Slow</translation>
    </message>
    <message>
        <source>Haste</source>
        <translation>Haste</translation>
    </message>
    <message>
        <source>Might</source>
        <translation>Might</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>Stun</translation>
    </message>
    <message>
        <source>Burn</source>
        <translation>Burn</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>In time</translation>
    </message>
    <message>
        <source>Few pawns</source>
        <translation>Few pawns</translation>
    </message>
    <message>
        <source>Melee only</source>
        <translation>Melee only</translation>
    </message>
    <message>
        <source>Ranged only</source>
        <translation>Ranged only</translation>
    </message>
    <message>
        <source>No two alike</source>
        <translation>No two alike</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <extracomment>A step in the history. %1 is a record&apos;s id.</extracomment>
        <translation>Delete “%1”</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n record(s)</source>
        <translation>
            <numerusform>Delete %n record</numerusform>
            <numerusform>Delete %n records</numerusform>
        </translation>
    </message>
    <message>
        <source>Move “%1”</source>
        <extracomment>A step in the history. %1 is a record&apos;s id.</extracomment>
        <translation>Move “%1”</translation>
    </message>
    <message numerus="yes">
        <source>Move %n level(s)</source>
        <translation>
            <numerusform>Move %n level</numerusform>
            <numerusform>Move %n levels</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste “%1”</source>
        <extracomment>A step in the history. %1 is a record&apos;s id.</extracomment>
        <translation>Paste “%1”</translation>
    </message>
    <message numerus="yes">
        <source>Paste %n record(s)</source>
        <translation>
            <numerusform>Paste %n record</numerusform>
            <numerusform>Paste %n records</numerusform>
        </translation>
    </message>
    <message>
        <source>Duplicate as “%1”</source>
        <extracomment>A step in the history. %1 is a record&apos;s id.</extracomment>
        <translation>Duplicate as “%1”</translation>
    </message>
    <message numerus="yes">
        <source>Duplicate %n record(s)</source>
        <translation>
            <numerusform>Duplicate %n record</numerusform>
            <numerusform>Duplicate %n records</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1</source>
        <extracomment>A step in the history. %1 is a field&apos;s label.</extracomment>
        <translation>Change %1</translation>
    </message>
    <message>
        <source>Change %1 of “%2”</source>
        <extracomment>A step in the history. %1 is a field&apos;s label, and %2 a record&apos;s id.</extracomment>
        <translation>Change %1 of “%2”</translation>
    </message>
    <message numerus="yes">
        <source>Change %1 of %n record(s)</source>
        <extracomment>A step in the history. %1 is a field&apos;s label.</extracomment>
        <translation>
            <numerusform>Change %1 of %n record</numerusform>
            <numerusform>Change %1 of %n records</numerusform>
        </translation>
    </message>
    <message>
        <source>Runs its children in order, and fails as soon as one does.</source>
        <translation>Runs its children in order, and fails as soon as one does.</translation>
    </message>
    <message>
        <source>Tries its children in order, and succeeds as soon as one does.</source>
        <translation>Tries its children in order, and succeeds as soon as one does.</translation>
    </message>
    <message>
        <source>Runs its child, and succeeds whatever comes of it.</source>
        <translation>Runs its child, and succeeds whatever comes of it.</translation>
    </message>
    <message>
        <source>Succeeds if its child fails, and fails if it succeeds.</source>
        <translation>Succeeds if its child fails, and fails if it succeeds.</translation>
    </message>
    <message>
        <source>Pauses, for those who watch.</source>
        <translation>Pauses, for those who watch.</translation>
    </message>
    <message>
        <source>Succeeds by chance.</source>
        <translation>Succeeds by chance.</translation>
    </message>
    <message>
        <source>Succeeds, and shows its note in a playtest.</source>
        <translation>Succeeds, and shows its note in a playtest.</translation>
    </message>
    <message>
        <source>Calls one of the program’s own functions.</source>
        <translation>Calls one of the program’s own functions.</translation>
    </message>
    <message>
        <source>Succeeds if the unit has less than this share of its health.</source>
        <translation>Succeeds if the unit has less than this share of its health.</translation>
    </message>
    <message>
        <source>Succeeds if the unit could attack an enemy from where it stands.</source>
        <translation>Succeeds if the unit could attack an enemy from where it stands.</translation>
    </message>
    <message>
        <source>Succeeds if any unit stands on that cell.</source>
        <translation>Succeeds if any unit stands on that cell.</translation>
    </message>
    <message>
        <source>Goes to the cell with the highest weighted score, and fails if the unit is there already. A negative weight is shunned.</source>
        <translation>Goes to the cell with the highest weighted score, and fails if the unit is there already. A negative weight is shunned.</translation>
    </message>
    <message>
        <source>Attacks the enemy in range with the highest weighted score.</source>
        <translation>Attacks the enemy in range with the highest weighted score.</translation>
    </message>
    <message>
        <source>Gives the order that is worth most: the one named, or any. Its worth is counted in the unit’s attacks.</source>
        <translation>Gives the order that is worth most: the one named, or any. Its worth is counted in the unit’s attacks.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Seconds</translation>
    </message>
    <message>
        <source>Least worth</source>
        <translation>Least worth</translation>
    </message>
    <message>
        <source>Share, from 0 to 1</source>
        <translation>Share, from 0 to 1</translation>
    </message>
    <message>
        <source>An order</source>
        <translation>An order</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Everyone</translation>
    </message>
    <message>
        <source>On foot</source>
        <translation>On foot</translation>
    </message>
    <message>
        <source>Riding</source>
        <translation>Riding</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Flying</translation>
    </message>
    <message>
        <source>Swimming</source>
        <translation>Swimming</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Squares</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexagons</translation>
    </message>
    <message>
        <source>By player</source>
        <translation>By player</translation>
    </message>
    <message>
        <source>By initiative</source>
        <translation>By initiative</translation>
    </message>
    <message>
        <source>A human</source>
        <translation>A human</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>The computer</translation>
    </message>
    <message>
        <source>As placed</source>
        <translation>As placed</translation>
    </message>
    <message>
        <source>Nearest first</source>
        <translation>Nearest first</translation>
    </message>
    <message>
        <source>Wounded first</source>
        <translation>Wounded first</translation>
    </message>
    <message>
        <source>Ranged first</source>
        <translation>Ranged first</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Sequence</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Succeeder</source>
        <translation>Succeeder</translation>
    </message>
    <message>
        <source>Inverter</source>
        <translation>Inverter</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Delay</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Debug note</source>
        <translation>Debug note</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Function</translation>
    </message>
    <message>
        <source>Health below</source>
        <translation>Health below</translation>
    </message>
    <message>
        <source>Enemies in range</source>
        <translation>Enemies in range</translation>
    </message>
    <message>
        <source>Cell taken</source>
        <translation>Cell taken</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Use an ability</source>
        <translation>Use an ability</translation>
    </message>
    <message>
        <source>Holds a place</source>
        <translation>Holds a place</translation>
    </message>
    <message>
        <source>Is a leader</source>
        <translation>Is a leader</translation>
    </message>
    <message>
        <source>Is outnumbered</source>
        <translation>Is outnumbered</translation>
    </message>
    <message>
        <source>An ally is wounded</source>
        <translation>An ally is wounded</translation>
    </message>
    <message>
        <source>Act at random</source>
        <translation>Act at random</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Behaviours</source>
        <translation>Behaviours</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Maps</translation>
    </message>
    <message>
        <source>Player %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Player %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nobody</translation>
    </message>
    <message>
        <source>On play</source>
        <translation>On play</translation>
    </message>
    <message>
        <source>As a turn starts</source>
        <translation>As a turn starts</translation>
    </message>
    <message>
        <source>As a turn ends</source>
        <translation>As a turn ends</translation>
    </message>
    <message>
        <source>When a unit enters</source>
        <translation>When a unit enters</translation>
    </message>
    <message>
        <source>When a unit falls</source>
        <translation>When a unit falls</translation>
    </message>
    <message>
        <source>When someone attacks</source>
        <translation>When someone attacks</translation>
    </message>
    <message>
        <source>When a spell is played</source>
        <translation>When a spell is played</translation>
    </message>
    <message>
        <source>All</source>
        <translation>All</translation>
    </message>
    <message>
        <source>One at random</source>
        <translation>One at random</translation>
    </message>
    <message>
        <source>A champion</source>
        <translation>A champion</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Destroy</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Silence</translation>
    </message>
    <message>
        <source>Grant a keyword</source>
        <translation>Grant a keyword</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transform</translation>
    </message>
    <message>
        <source>Seize</source>
        <translation>Seize</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Draw cards</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Discard</translation>
    </message>
    <message>
        <source>Give a card</source>
        <translation>Give a card</translation>
    </message>
    <message>
        <source>Discover</source>
        <translation>Discover</translation>
    </message>
    <message>
        <source>Lower costs</source>
        <translation>Lower costs</translation>
    </message>
    <message>
        <source>Mana this turn</source>
        <translation>Mana this turn</translation>
    </message>
    <message>
        <source>Lasting mana</source>
        <translation>Lasting mana</translation>
    </message>
    <message>
        <source>Counter the spell</source>
        <translation>Counter the spell</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cards</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Champions</translation>
    </message>
    <message>
        <source>Tribes</source>
        <translation>Tribes</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation>Zoom in</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom out</translation>
    </message>
    <message>
        <source>Pan with the keys that move</source>
        <extracomment>Button: let the direction keys move the view.</extracomment>
        <translation>Pan with the keys that move</translation>
    </message>
</context>
<context>
    <name>sefer::AbilityPane</name>
    <message>
        <source>Add an effect</source>
        <translation>Add an effect</translation>
    </message>
    <message>
        <source>Remove this effect</source>
        <translation>Remove this effect</translation>
    </message>
    <message>
        <source>Select one ability.</source>
        <translation>Select one ability.</translation>
    </message>
</context>
<context>
    <name>sefer::ArmyDialog</name>
    <message>
        <source>Playtest army</source>
        <extracomment>A dialog&apos;s title: the army with which the designer tries a level.</extracomment>
        <translation>Playtest army</translation>
    </message>
    <message>
        <source>Unit</source>
        <extracomment>A column&apos;s heading: a type of fighter.</extracomment>
        <translation>Unit</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A column&apos;s heading: a pawn&apos;s military rank, as a number.</extracomment>
        <translation>Rank</translation>
    </message>
    <message>
        <source>The level’s limits still decide how many of them fight.</source>
        <translation>The level’s limits still decide how many of them fight.</translation>
    </message>
</context>
<context>
    <name>sefer::BattleFlow</name>
    <message>
        <source>Melee</source>
        <extracomment>Before a count such as &quot;2 / 3&quot;: pawns that fight hand to hand.</extracomment>
        <translation>Melee</translation>
    </message>
    <message>
        <source>Ranged</source>
        <extracomment>Before a count such as &quot;2 / 3&quot;: pawns that shoot or throw.</extracomment>
        <translation>Ranged</translation>
    </message>
    <message>
        <source>Reward</source>
        <extracomment>Noun, before an amount of gold.</extracomment>
        <translation>Reward</translation>
    </message>
    <message>
        <source>In later waves</source>
        <extracomment>Before the number of enemies that join the battle later.</extracomment>
        <translation>In later waves</translation>
    </message>
</context>
<context>
    <name>sefer::Bindings</name>
    <message>
        <source>Up</source>
        <extracomment>A direction to move in.</extracomment>
        <translation>Up</translation>
    </message>
    <message>
        <source>Down</source>
        <extracomment>A direction to move in.</extracomment>
        <translation>Down</translation>
    </message>
    <message>
        <source>Left</source>
        <extracomment>A direction to move in.</extracomment>
        <translation>Left</translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>A direction to move in.</extracomment>
        <translation>Right</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirm</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>WAR!</source>
        <extracomment>The action that presses the button of this name, which starts the fight.</extracomment>
        <translation>WAR!</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>The action that changes the battle&apos;s speed.</extracomment>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>The action that pauses the battle.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Settings</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom in</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom out</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The space bar&apos;s name; keep it short.</extracomment>
        <translation>Space</translation>
    </message>
</context>
<context>
    <name>sefer::BoardView</name>
    <message>
        <source>Board</source>
        <extracomment>The grid on which enemies are placed.</extracomment>
        <translation>Board</translation>
    </message>
    <message>
        <source>Add a unit first, to paint with.</source>
        <translation>Add a unit first, to paint with.</translation>
    </message>
    <message>
        <source>Enemies start in columns 4 to 7.</source>
        <translation>Enemies start in columns 4 to 7.</translation>
    </message>
    <message>
        <source>Paint enemies</source>
        <extracomment>A step to undo: placing enemies with the brush.</extracomment>
        <translation>Paint enemies</translation>
    </message>
    <message>
        <source>This wave is full. Add another.</source>
        <translation>This wave is full. Add another.</translation>
    </message>
    <message>
        <source>Erase enemies</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Erase enemies</translation>
    </message>
    <message>
        <source>Move enemies</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Move enemies</translation>
    </message>
    <message>
        <source>Rank %1: health %2, damage %3 every %4 s, range %5</source>
        <extracomment>%1 is an enemy&apos;s rank, %2 its health, %3 a blow&apos;s damage, %4 the seconds between blows, %5 its range.</extracomment>
        <translation>Rank %1: health %2, damage %3 every %4 s, range %5</translation>
    </message>
    <message>
        <source>Paste enemies</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Paste enemies</translation>
    </message>
    <message>
        <source>The player’s pawns</source>
        <translation>The player’s pawns</translation>
    </message>
</context>
<context>
    <name>sefer::CampDesk</name>
    <message>
        <source>The odds</source>
        <extracomment>A tooltip&apos;s title: a loot box&apos;s chance of each rarity.</extracomment>
        <translation>The odds</translation>
    </message>
    <message>
        <source>For each of a box’s %1 items</source>
        <extracomment>Under &quot;The odds&quot;: %1 is the number of items in a loot box, which is 3.</extracomment>
        <translation>For each of a box’s %1 items</translation>
    </message>
    <message numerus="yes">
        <source>%1: at least one within %n box(es).</source>
        <extracomment>%1 is a rarity, such as &quot;Legendary&quot;; the boxes are loot boxes.</extracomment>
        <translation>
            <numerusform>%1: at least one within %n box.</numerusform>
            <numerusform>%1: at least one within %n boxes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It merges with one that you have.</source>
        <extracomment>Of an item: two that are alike can be merged into a better one.</extracomment>
        <translation>It merges with one that you have.</translation>
    </message>
</context>
<context>
    <name>sefer::CardPane</name>
    <message>
        <source>Add an effect</source>
        <translation>Add an effect</translation>
    </message>
    <message>
        <source>Remove this effect</source>
        <translation>Remove this effect</translation>
    </message>
</context>
<context>
    <name>sefer::Controls</name>
    <message>
        <source>%1 is connected.</source>
        <extracomment>%1 is a gamepad&apos;s name.</extracomment>
        <translation>%1 is connected.</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <extracomment>%1 is a gamepad&apos;s name.</extracomment>
        <translation>%1 is disconnected.</translation>
    </message>
    <message>
        <source>That key is another action’s first. Change that one first.</source>
        <extracomment>Each action has a first and a second key, and cannot be left without its first.</extracomment>
        <translation>That key is another action’s first. Change that one first.</translation>
    </message>
    <message>
        <source>Move</source>
        <extracomment>Verb, in the direction keys&apos; hint: move the selection.</extracomment>
        <translation>Move</translation>
    </message>
    <message>
        <source>Choose</source>
        <extracomment>Verb, in a key&apos;s hint.</extracomment>
        <translation>Choose</translation>
    </message>
    <message>
        <source>Hold</source>
        <extracomment>Verb, in a touch screen&apos;s hint: keep a finger down.</extracomment>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Follows &quot;Hold&quot;: a long press shows a tooltip.</extracomment>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>sefer::CurveCanvas</name>
    <message>
        <source>This curve is not in use.
Pick a preset, or double-click to add a key.</source>
        <translation>This curve is not in use.
Pick a preset, or double-click to add a key.</translation>
    </message>
</context>
<context>
    <name>sefer::CurveEditor</name>
    <message>
        <source>Click a curve to edit it. Tick others to see them with it.</source>
        <translation>Click a curve to edit it. Tick others to see them with it.</translation>
    </message>
    <message>
        <source>Drag keys and handles; with Shift a handle moves alone. Double-click adds a key, and a right click removes a key or frees a handle. The wheel zooms, and dragging the background pans.</source>
        <translation>Drag keys and handles; with Shift a handle moves alone. Double-click adds a key, and a right click removes a key or frees a handle. The wheel zooms, and dragging the background pans.</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Presets</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Snap</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Fit</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Clear</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadratic</translation>
    </message>
    <message>
        <source>Cubic</source>
        <translation>Cubic</translation>
    </message>
    <message>
        <source>Quartic</source>
        <translation>Quartic</translation>
    </message>
    <message>
        <source>Quintic</source>
        <translation>Quintic</translation>
    </message>
    <message>
        <source>Sine</source>
        <translation>Sine</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponential</translation>
    </message>
    <message>
        <source>Circular</source>
        <translation>Circular</translation>
    </message>
    <message>
        <source>Elastic</source>
        <translation>Elastic</translation>
    </message>
    <message>
        <source>Overshoot</source>
        <translation>Overshoot</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Bounce</translation>
    </message>
    <message>
        <source>Slow start</source>
        <translation>Slow start</translation>
    </message>
    <message>
        <source>Slow end</source>
        <translation>Slow end</translation>
    </message>
    <message>
        <source>Slow at both ends</source>
        <translation>Slow at both ends</translation>
    </message>
    <message>
        <source>Slow middle</source>
        <translation>Slow middle</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>straight</translation>
    </message>
    <message>
        <source>This pack has one rank, so only the curve’s start counts. Raise “Highest rank” in the rules.</source>
        <translation>This pack has one rank, so only the curve’s start counts. Raise “Highest rank” in the rules.</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <extracomment>%1 is a number.</extracomment>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>Select a curve first.</source>
        <translation>Select a curve first.</translation>
    </message>
    <message>
        <source>The numbers reach past the table’s last row.</source>
        <translation>The numbers reach past the table’s last row.</translation>
    </message>
</context>
<context>
    <name>sefer::DebugPanel</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Start each battle at once</source>
        <translation>Start each battle at once</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>Button: the previous level.</extracomment>
        <translation>Previous</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Button: the next level.</extracomment>
        <translation>Next</translation>
    </message>
    <message>
        <source>Restart the level</source>
        <translation>Restart the level</translation>
    </message>
    <message>
        <source>Company</source>
        <extracomment>Heading: the player&apos;s band of soldiers.</extracomment>
        <translation>Company</translation>
    </message>
    <message>
        <source>Unlock all pawns</source>
        <translation>Unlock all pawns</translation>
    </message>
    <message>
        <source>Random gear</source>
        <translation>Random gear</translation>
    </message>
    <message>
        <source>Clear gear</source>
        <extracomment>Button: remove all gear.</extracomment>
        <translation>Clear gear</translation>
    </message>
    <message>
        <source>Add %L1 gold</source>
        <extracomment>%L1 is an amount of gold.</extracomment>
        <translation>Add %L1 gold</translation>
    </message>
    <message>
        <source>Reset gold</source>
        <translation>Reset gold</translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>Heading of the controls for the battle&apos;s speed.</extracomment>
        <translation>Time</translation>
    </message>
    <message>
        <source>Time scale</source>
        <extracomment>The slider for the battle&apos;s speed.</extracomment>
        <translation>Time scale</translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>Verb, on a button.</extracomment>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One tick</source>
        <extracomment>Button: advance the battle by one step of the simulation.</extracomment>
        <translation>One tick</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames a second</translation>
    </message>
    <message>
        <source>Tick</source>
        <extracomment>Noun: a step of the simulation.</extracomment>
        <translation>Tick</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memory</translation>
    </message>
    <message>
        <source>More units</source>
        <translation>More units</translation>
    </message>
    <message>
        <source>for each side</source>
        <extracomment>Follows a number of units to add.</extracomment>
        <translation>for each side</translation>
    </message>
    <message>
        <source>for the company</source>
        <extracomment>Follows a number of units to add; the company is the player&apos;s side.</extracomment>
        <translation>for the company</translation>
    </message>
    <message>
        <source>for the horde</source>
        <extracomment>Follows a number of units to add; the horde is the enemy.</extracomment>
        <translation>for the horde</translation>
    </message>
    <message>
        <source>Spawn</source>
        <extracomment>Button: add that many units to the battle.</extracomment>
        <translation>Spawn</translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>Button: remove the added units.</extracomment>
        <translation>Clear</translation>
    </message>
    <message>
        <source>Standing</source>
        <extracomment>Label: how many units are still alive on each side.</extracomment>
        <translation>Standing</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>Bodies</source>
        <extracomment>Overlay: the units&apos; collision circles.</extracomment>
        <translation>Bodies</translation>
    </message>
    <message>
        <source>Ranges</source>
        <extracomment>Overlay: how far each unit&apos;s attack reaches.</extracomment>
        <translation>Ranges</translation>
    </message>
    <message>
        <source>Targets</source>
        <extracomment>Overlay: a line from each unit to the one that it attacks.</extracomment>
        <translation>Targets</translation>
    </message>
    <message>
        <source>States</source>
        <extracomment>Overlay: what each unit is doing.</extracomment>
        <translation>States</translation>
    </message>
    <message>
        <source>Overlays</source>
        <extracomment>Heading: debugging marks drawn over the battlefield.</extracomment>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>%L1 against %L2</source>
        <extracomment>%L1 is the number of the player&apos;s units, %L2 of the enemy&apos;s.</extracomment>
        <translation>%L1 against %L2</translation>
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
        <translation>%1 (mine)</translation>
    </message>
    <message>
        <source>My deck</source>
        <translation>My deck</translation>
    </message>
</context>
<context>
    <name>sefer::DeckLab</name>
    <message numerus="yes">
        <source>%n duel(s)</source>
        <translation>
            <numerusform>%n duel</numerusform>
            <numerusform>%n duels</numerusform>
        </translation>
    </message>
    <message>
        <source>How often the deck of a row beats that of a column</source>
        <translation>How often the deck of a row beats that of a column</translation>
    </message>
    <message>
        <source>How often a side wins with each card</source>
        <translation>How often a side wins with each card</translation>
    </message>
    <message>
        <source>A regular player</source>
        <translation>A regular player</translation>
    </message>
    <message>
        <source>A master (slow)</source>
        <translation>A master (slow)</translation>
    </message>
    <message numerus="yes">
        <source>%n duel(s) a pair</source>
        <translation>
            <numerusform>%n duel a pair</numerusform>
            <numerusform>%n duels a pair</numerusform>
        </translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Card</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>In the deck</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Drawn</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Played</translation>
    </message>
    <message numerus="yes">
        <source>Playing %n duel(s)…</source>
        <translation>
            <numerusform>Playing %n duel…</numerusform>
            <numerusform>Playing %n duels…</numerusform>
        </translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Overall</translation>
    </message>
    <message>
        <source>The lab needs a finished deck, and a pack without errors.</source>
        <translation>The lab needs a finished deck, and a pack without errors.</translation>
    </message>
    <message numerus="yes">
        <source>%n duel(s), of %1 turns each. The side that goes first wins %2.</source>
        <extracomment>%1 is a mean such as 17.5, and %2 a percentage with its sign.</extracomment>
        <translation>
            <numerusform>%n duel, of %1 turns each. The side that goes first wins %2.</numerusform>
            <numerusform>%n duels, of %1 turns each. The side that goes first wins %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sefer::DeckPane</name>
    <message>
        <source>Double-click a card, or press Enter, to add it</source>
        <translation>Double-click a card, or press Enter, to add it</translation>
    </message>
    <message>
        <source>Double-click a card, or press Enter, to take it out</source>
        <translation>Double-click a card, or press Enter, to take it out</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Find a card</translation>
    </message>
    <message>
        <source>Mana</source>
        <translation>Mana</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Card</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copies</translation>
    </message>
    <message>
        <source>%1 of %2 cards</source>
        <extracomment>Both are numbers.</extracomment>
        <translation>%1 of %2 cards</translation>
    </message>
    <message>
        <source>Select one deck.</source>
        <translation>Select one deck.</translation>
    </message>
</context>
<context>
    <name>sefer::DeckRatePanel</name>
    <message>
        <source>No win rate</source>
        <translation>No win rate</translation>
    </message>
    <message>
        <source>It needs a finished deck, and a pack without errors.</source>
        <translation>It needs a finished deck, and a pack without errors.</translation>
    </message>
    <message>
        <source>%1: wins %2 when drawn</source>
        <extracomment>%1 is a card&apos;s id, and %2 a percentage with its sign.</extracomment>
        <translation>%1: wins %2 when drawn</translation>
    </message>
    <message numerus="yes">
        <source>%n duel(s)</source>
        <translation>
            <numerusform>%n duel</numerusform>
            <numerusform>%n duels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sefer::Document</name>
    <message>
        <source>Recover unsaved work</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Recover unsaved work</translation>
    </message>
    <message>
        <source>Reload from the disk</source>
        <extracomment>A step to undo.</extracomment>
        <translation>Reload from the disk</translation>
    </message>
</context>
<context>
    <name>sefer::DuelHall</name>
    <message>
        <source>A deck cannot be read</source>
        <translation>A deck cannot be read</translation>
    </message>
    <message>
        <source>The deck cannot be saved</source>
        <translation>The deck cannot be saved</translation>
    </message>
</context>
<context>
    <name>sefer::EditorTab</name>
    <message>
        <source>not saved yet</source>
        <translation>not saved yet</translation>
    </message>
</context>
<context>
    <name>sefer::EditorWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;New from the built-in pack</source>
        <translation>&amp;New from the built-in pack</translation>
    </message>
    <message>
        <source>New &amp;empty pack</source>
        <translation>New &amp;empty pack</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Open…</translation>
    </message>
    <message>
        <source>Open an e&amp;xported pack…</source>
        <translation>Open an e&amp;xported pack…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Open &amp;recent</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Save</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Save &amp;as…</translation>
    </message>
    <message>
        <source>Export as one &amp;file…</source>
        <translation>Export as one &amp;file…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quit</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cu&amp;t</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copy</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Paste</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicate</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;name</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Delete</translation>
    </message>
    <message>
        <source>Move level &amp;earlier</source>
        <translation>Move level &amp;earlier</translation>
    </message>
    <message>
        <source>Move level &amp;later</source>
        <translation>Move level &amp;later</translation>
    </message>
    <message>
        <source>&amp;Go to a record…</source>
        <translation>&amp;Go to a record…</translation>
    </message>
    <message>
        <source>Find u&amp;ses</source>
        <translation>Find u&amp;ses</translation>
    </message>
    <message>
        <source>&amp;Filter the table</source>
        <translation>&amp;Filter the table</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;View</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;Reset the layout</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Light</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dark</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Playtest</translation>
    </message>
    <message>
        <source>&amp;Play the level</source>
        <translation>&amp;Play the level</translation>
    </message>
    <message>
        <source>With the level’s &amp;own army</source>
        <translation>With the level’s &amp;own army</translation>
    </message>
    <message>
        <source>With an &amp;army of my choice…</source>
        <translation>With an &amp;army of my choice…</translation>
    </message>
    <message>
        <source>&amp;Add a unit</source>
        <translation>&amp;Add a unit</translation>
    </message>
    <message>
        <source>&amp;Add an item</source>
        <translation>&amp;Add an item</translation>
    </message>
    <message>
        <source>&amp;Add curves</source>
        <translation>&amp;Add curves</translation>
    </message>
    <message>
        <source>&amp;Add a formation</source>
        <translation>&amp;Add a formation</translation>
    </message>
    <message>
        <source>&amp;Add a level</source>
        <translation>&amp;Add a level</translation>
    </message>
    <message>
        <source>&amp;Add a chapter</source>
        <translation>&amp;Add a chapter</translation>
    </message>
    <message>
        <source>The level’s own army</source>
        <translation>The level’s own army</translation>
    </message>
    <message numerus="yes">
        <source>My %n pawn(s)</source>
        <translation>
            <numerusform>My %n pawn</numerusform>
            <numerusform>My %n pawns</numerusform>
        </translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problems</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Uses</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>As opened</translation>
    </message>
    <message>
        <source>History</source>
        <translation>History</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Tool bar</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <extracomment>%1 is how many.</extracomment>
        <translation>Problems (%1)</translation>
    </message>
    <message>
        <source>Uses of “%2” (%1)</source>
        <extracomment>%1 is how many, and %2 a record&apos;s id.</extracomment>
        <translation>Uses of “%2” (%1)</translation>
    </message>
    <message>
        <source>Mend the errors before a playtest.</source>
        <translation>Mend the errors before a playtest.</translation>
    </message>
    <message>
        <source>A playtest needs a level that is in a chapter.</source>
        <translation>A playtest needs a level that is in a chapter.</translation>
    </message>
    <message>
        <source>Select the level that they should follow, and paste.</source>
        <translation>Select the level that they should follow, and paste.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Win rate</translation>
    </message>
    <message>
        <source>Generate le&amp;vels…</source>
        <translation>Generate le&amp;vels…</translation>
    </message>
    <message>
        <source>Tune the ca&amp;mpaign…</source>
        <translation>Tune the ca&amp;mpaign…</translation>
    </message>
    <message>
        <source>&amp;Add an ability</source>
        <translation>&amp;Add an ability</translation>
    </message>
    <message>
        <source>&amp;Add a perk</source>
        <translation>&amp;Add a perk</translation>
    </message>
    <message>
        <source>&amp;Add a set</source>
        <translation>&amp;Add a set</translation>
    </message>
    <message>
        <source>&amp;Hand to the generator</source>
        <translation>&amp;Hand to the generator</translation>
    </message>
    <message>
        <source>&amp;Spreadsheets</source>
        <translation>&amp;Spreadsheets</translation>
    </message>
    <message>
        <source>Export a &amp;workbook…</source>
        <translation>Export a &amp;workbook…</translation>
    </message>
    <message>
        <source>Export &amp;CSV files…</source>
        <translation>Export &amp;CSV files…</translation>
    </message>
    <message>
        <source>&amp;Import a spreadsheet…</source>
        <translation>&amp;Import a spreadsheet…</translation>
    </message>
    <message>
        <source>Import a &amp;folder of CSV files…</source>
        <translation>Import a &amp;folder of CSV files…</translation>
    </message>
    <message>
        <source>&amp;Link a Google sheet…</source>
        <translation>&amp;Link a Google sheet…</translation>
    </message>
    <message>
        <source>&amp;Sync with the linked sheet…</source>
        <translation>&amp;Sync with the linked sheet…</translation>
    </message>
    <message>
        <source>F&amp;orget the linked sheet</source>
        <translation>F&amp;orget the linked sheet</translation>
    </message>
    <message>
        <source>Nothing was pasted.</source>
        <translation>Nothing was pasted.</translation>
    </message>
    <message>
        <source>&amp;Add a terrain</source>
        <translation>&amp;Add a terrain</translation>
    </message>
    <message>
        <source>&amp;Add a behaviour</source>
        <translation>&amp;Add a behaviour</translation>
    </message>
    <message>
        <source>&amp;Add a map…</source>
        <translation>&amp;Add a map…</translation>
    </message>
    <message>
        <source>&amp;Play the map</source>
        <translation>&amp;Play the map</translation>
    </message>
    <message>
        <source>A playtest needs a map.</source>
        <translation>A playtest needs a map.</translation>
    </message>
    <message>
        <source>&amp;Add a card</source>
        <translation>&amp;Add a card</translation>
    </message>
    <message>
        <source>&amp;Add a champion</source>
        <translation>&amp;Add a champion</translation>
    </message>
    <message>
        <source>&amp;Add a tribe</source>
        <translation>&amp;Add a tribe</translation>
    </message>
    <message>
        <source>&amp;Add a deck</source>
        <translation>&amp;Add a deck</translation>
    </message>
    <message>
        <source>&amp;Play a duel</source>
        <translation>&amp;Play a duel</translation>
    </message>
    <message>
        <source>Save, and play the &amp;campaign</source>
        <translation>Save, and play the &amp;campaign</translation>
    </message>
</context>
<context>
    <name>sefer::FieldWidget</name>
    <message>
        <source>(various)</source>
        <extracomment>Stands in a field whose value differs among the selected records.</extracomment>
        <translation>(various)</translation>
    </message>
    <message>
        <source>Go to this record</source>
        <translation>Go to this record</translation>
    </message>
    <message>
        <source>Import an SVG or PNG picture…</source>
        <translation>Import an SVG or PNG picture…</translation>
    </message>
    <message>
        <source>Separated by commas</source>
        <translation>Separated by commas</translation>
    </message>
    <message>
        <source>Not in use</source>
        <extracomment>Said of a curve that is empty.</extracomment>
        <translation>Not in use</translation>
    </message>
    <message>
        <source>Add or remove one</source>
        <extracomment>The tooltip of a button that adds an id to a list, or removes one.</extracomment>
        <translation>Add or remove one</translation>
    </message>
</context>
<context>
    <name>sefer::FigurePane</name>
    <message>
        <source>Health</source>
        <translation>Health</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Damage</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <extracomment>The seconds between two attacks.</extracomment>
        <translation>Cooldown</translation>
    </message>
    <message>
        <source>Range</source>
        <extracomment>How far a unit can attack.</extracomment>
        <translation>Range</translation>
    </message>
    <message>
        <source>Speed</source>
        <extracomment>How fast a unit walks.</extracomment>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <extracomment>Damage per second.</extracomment>
        <translation>Damage a second</translation>
    </message>
    <message>
        <source>Stand</source>
        <extracomment>An animation to preview: standing still.</extracomment>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Walk</source>
        <extracomment>An animation to preview.</extracomment>
        <translation>Walk</translation>
    </message>
    <message>
        <source>Attack</source>
        <extracomment>An animation to preview.</extracomment>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Flinch</source>
        <extracomment>An animation to preview: being hit.</extracomment>
        <translation>Flinch</translation>
    </message>
    <message>
        <source>Cheer</source>
        <extracomment>An animation to preview: celebrating a win.</extracomment>
        <translation>Cheer</translation>
    </message>
    <message>
        <source>Fall</source>
        <extracomment>An animation to preview: dying.</extracomment>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>Labels the list of animations to preview.</extracomment>
        <translation>Show</translation>
    </message>
    <message>
        <source>Worn by</source>
        <extracomment>Labels the list of units that can wear the item in the preview.</extracomment>
        <translation>Worn by</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A unit&apos;s military rank, as a number.</extracomment>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Show pivots</source>
        <extracomment>Pivots are the joints that a figure&apos;s parts turn on.</extracomment>
        <translation>Show pivots</translation>
    </message>
    <message>
        <source>Save a figure template…</source>
        <extracomment>A figure is the drawing of a unit.</extracomment>
        <translation>Save a figure template…</translation>
    </message>
    <message>
        <source>An SVG file to draw over, which shows each part and its pivot</source>
        <translation>An SVG file to draw over, which shows each part and its pivot</translation>
    </message>
    <message>
        <source>Save a figure template</source>
        <translation>Save a figure template</translation>
    </message>
    <message>
        <source>SVG pictures (*.svg)</source>
        <translation>SVG pictures (*.svg)</translation>
    </message>
    <message>
        <source>The template cannot be saved.</source>
        <translation>The template cannot be saved.</translation>
    </message>
    <message>
        <source>Power</source>
        <extracomment>One number for how well a unit fights.</extracomment>
        <translation>Power</translation>
    </message>
</context>
<context>
    <name>sefer::FormationEditor</name>
    <message>
        <source>Units to paint with</source>
        <translation>Units to paint with</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Select and move</translation>
    </message>
    <message>
        <source>Paint</source>
        <extracomment>A verb: the tool that places enemies on the board.</extracomment>
        <translation>Paint</translation>
    </message>
    <message>
        <source>Erase; a right click erases with any tool</source>
        <translation>Erase; a right click erases with any tool</translation>
    </message>
    <message>
        <source>Add the mirror image</source>
        <translation>Add the mirror image</translation>
    </message>
    <message>
        <source>Mirror top for bottom</source>
        <extracomment>A command: flips the board upside down.</extracomment>
        <translation>Mirror top for bottom</translation>
    </message>
    <message>
        <source>Send to the wave before</source>
        <translation>Send to the wave before</translation>
    </message>
    <message>
        <source>Send to the next wave</source>
        <translation>Send to the next wave</translation>
    </message>
    <message>
        <source>Show ranges</source>
        <extracomment>Draws how far each enemy can attack.</extracomment>
        <translation>Show ranges</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) share this formation, and all of them change with it.</source>
        <translation>
            <numerusform>%n level share this formation, and all of them change with it.</numerusform>
            <numerusform>%n levels share this formation, and all of them change with it.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no room for that.</source>
        <translation>There is no room for that.</translation>
    </message>
</context>
<context>
    <name>sefer::Game</name>
    <message numerus="yes">
        <source>“sefer validate” lists %n more error(s).</source>
        <translation>
            <numerusform>“sefer validate” lists %n more error.</numerusform>
            <numerusform>“sefer validate” lists %n more errors.</numerusform>
        </translation>
    </message>
    <message>
        <source>This campaign cannot be played</source>
        <translation>This campaign cannot be played</translation>
    </message>
    <message>
        <source>The built-in campaign</source>
        <translation>The built-in campaign</translation>
    </message>
    <message>
        <source>Company %1</source>
        <extracomment>A new profile&apos;s name. %1 is a number.</extracomment>
        <translation>Company %1</translation>
    </message>
    <message>
        <source>The new game cannot be saved</source>
        <translation>The new game cannot be saved</translation>
    </message>
    <message>
        <source>This profile cannot be opened</source>
        <translation>This profile cannot be opened</translation>
    </message>
    <message>
        <source>You can go on from the backup of %1. The save that cannot be read is kept.</source>
        <extracomment>%1 is a date and a time.</extracomment>
        <translation>You can go on from the backup of %1. The save that cannot be read is kept.</translation>
    </message>
    <message>
        <source>No backup can be read either. The files are left as they are, in %1.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>No backup can be read either. The files are left as they are, in %1.</translation>
    </message>
    <message>
        <source>The campaign has changed</source>
        <translation>The campaign has changed</translation>
    </message>
    <message>
        <source>The profile starts again. You can take this back.</source>
        <translation>The profile starts again. You can take this back.</translation>
    </message>
    <message>
        <source>The profile is as it was before the reset.</source>
        <translation>The profile is as it was before the reset.</translation>
    </message>
    <message>
        <source>The profile cannot be changed</source>
        <translation>The profile cannot be changed</translation>
    </message>
    <message>
        <source>The profile is exported. Any Sefer can import it.</source>
        <translation>The profile is exported. Any Sefer can import it.</translation>
    </message>
    <message>
        <source>The profile cannot be exported</source>
        <translation>The profile cannot be exported</translation>
    </message>
    <message>
        <source>The profile cannot be imported</source>
        <translation>The profile cannot be imported</translation>
    </message>
    <message>
        <source>The editor has saved this campaign. Go to the title screen to play the new version.</source>
        <translation>The editor has saved this campaign. Go to the title screen to play the new version.</translation>
    </message>
</context>
<context>
    <name>sefer::GeneratorDialog</name>
    <message>
        <source>%1. Left alone: %2</source>
        <extracomment>%1 is the number of a level that is not changed, %2 a list of its enemies such as “3 × ghoul”.</extracomment>
        <translation>%1. Left alone: %2</translation>
    </message>
    <message>
        <source>Generate levels</source>
        <extracomment>A dialog&apos;s title, and a step to undo.</extracomment>
        <translation>Generate levels</translation>
    </message>
</context>
<context>
    <name>sefer::GoToDialog</name>
    <message>
        <source>Go to a record</source>
        <extracomment>A dialog&apos;s title; a record is a unit, an item, a level or the like.</extracomment>
        <translation>Go to a record</translation>
    </message>
    <message>
        <source>An id, a name or a level’s number</source>
        <translation>An id, a name or a level’s number</translation>
    </message>
    <message>
        <source>Level %1</source>
        <extracomment>%1 is its number.</extracomment>
        <translation>Level %1</translation>
    </message>
</context>
<context>
    <name>sefer::HealthChart</name>
    <message>
        <source>%1 s</source>
        <extracomment>On a chart&apos;s axis: %1 is a number of seconds.</extracomment>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>sefer::ImportDialog</name>
    <message>
        <source>Sync with the linked sheet</source>
        <extracomment>A dialog&apos;s title, and the name of the step in the history.</extracomment>
        <translation>Sync with the linked sheet</translation>
    </message>
    <message>
        <source>Import a spreadsheet</source>
        <translation>Import a spreadsheet</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Differences</translation>
    </message>
    <message>
        <source>As the table shows</source>
        <extracomment>The decimal mark is found from the table&apos;s own numbers.</extracomment>
        <translation>As the table shows</translation>
    </message>
    <message>
        <source>Point (1.5)</source>
        <translation>Point (1.5)</translation>
    </message>
    <message>
        <source>Comma (1,5)</source>
        <translation>Comma (1,5)</translation>
    </message>
    <message>
        <source>Encoding</source>
        <extracomment>Of a text file, such as UTF-8.</extracomment>
        <translation>Encoding</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Decimal mark</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Read again</translation>
    </message>
    <message>
        <source>The sheet wins every conflict</source>
        <translation>The sheet wins every conflict</translation>
    </message>
    <message>
        <source>Remove all that the sheet lacks</source>
        <translation>Remove all that the sheet lacks</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Reading…</translation>
    </message>
    <message>
        <source>Nothing can be imported until this is mended.</source>
        <translation>Nothing can be imported until this is mended.</translation>
    </message>
    <message>
        <source>This would leave the pack with errors. Mend them in the sheet, or untick what causes them.</source>
        <translation>This would leave the pack with errors. Mend them in the sheet, or untick what causes them.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be added.</source>
        <translation>
            <numerusform>%Ln record will be added.</numerusform>
            <numerusform>%Ln records will be added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) will change.</source>
        <translation>
            <numerusform>%Ln value will change.</numerusform>
            <numerusform>%Ln values will change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s) will be removed.</source>
        <translation>
            <numerusform>%Ln record will be removed.</numerusform>
            <numerusform>%Ln records will be removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln conflict(s) the pack wins. Tick one to take the sheet’s side.</source>
        <translation>
            <numerusform>In %Ln conflict the pack wins. Tick one to take the sheet’s side.</numerusform>
            <numerusform>In %Ln conflicts the pack wins. Tick one to take the sheet’s side.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sheet has nothing new for the pack.</source>
        <translation>The sheet has nothing new for the pack.</translation>
    </message>
</context>
<context>
    <name>sefer::Inspector</name>
    <message>
        <source>Remove the unknown fields</source>
        <translation>Remove the unknown fields</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nothing is selected</translation>
    </message>
    <message>
        <source>The file is kept as it is. Mend it in a text editor, and it is read again.</source>
        <translation>The file is kept as it is. Mend it in a text editor, and it is read again.</translation>
    </message>
    <message>
        <source>By its curve, %1 to %2</source>
        <extracomment>Under a unit&apos;s stat that a curve sets; %1 is its value at the first rank, %2 at the highest.</extracomment>
        <translation>By its curve, %1 to %2</translation>
    </message>
    <message>
        <source>Import a picture</source>
        <translation>Import a picture</translation>
    </message>
    <message>
        <source>Pictures (*.svg *.png)</source>
        <translation>Pictures (*.svg *.png)</translation>
    </message>
    <message>
        <source>The picture cannot be imported.</source>
        <translation>The picture cannot be imported.</translation>
    </message>
</context>
<context>
    <name>sefer::LabPage</name>
    <message>
        <source>Save the report…</source>
        <translation>Save the report…</translation>
    </message>
    <message>
        <source>A player who shops</source>
        <translation>A player who shops</translation>
    </message>
    <message>
        <source>A player who buys nothing</source>
        <translation>A player who buys nothing</translation>
    </message>
    <message>
        <source>Findings</source>
        <extracomment>The list of flaws found in the campaign&apos;s balance.</extracomment>
        <translation>Findings</translation>
    </message>
    <message>
        <source>The lab needs levels, and a pack without errors.</source>
        <translation>The lab needs levels, and a pack without errors.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Run</source>
        <extracomment>A verb, on the button that starts the lab&apos;s simulation.</extracomment>
        <translation>Run</translation>
    </message>
    <message>
        <source>These results are from before your last edits.</source>
        <translation>These results are from before your last edits.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Save the report</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Web pages (*.html)</translation>
    </message>
    <message>
        <source>The report cannot be saved.</source>
        <translation>The report cannot be saved.</translation>
    </message>
    <message>
        <source>Generate…</source>
        <extracomment>A button that opens the level generator.</extracomment>
        <translation>Generate…</translation>
    </message>
    <message>
        <source>Tune…</source>
        <extracomment>A verb: adjust the levels&apos; difficulty.</extracomment>
        <translation>Tune…</translation>
    </message>
    <message>
        <source>Playing the campaign: %p%</source>
        <extracomment>%p is the progress as a number; the last % is the percent sign.</extracomment>
        <translation>Playing the campaign: %p%</translation>
    </message>
    <message>
        <source>Playing it as last saved: %p%</source>
        <extracomment>“It” is the campaign, and %p the progress as a number; the last % is the percent sign.</extracomment>
        <translation>Playing it as last saved: %p%</translation>
    </message>
    <message>
        <source>Trying units and items: %p%</source>
        <extracomment>%p is the progress as a number; the last % is the percent sign.</extracomment>
        <translation>Trying units and items: %p%</translation>
    </message>
    <message>
        <source>The faint lines are those of the last save.</source>
        <translation>The faint lines are those of the last save.</translation>
    </message>
</context>
<context>
    <name>sefer::LanguagesPage</name>
    <message>
        <source>Only missing or outdated</source>
        <translation>Only missing or outdated</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>Texts</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Mark as finished</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>Add a language…</translation>
    </message>
    <message>
        <source>Update the files</source>
        <translation>Update the files</translation>
    </message>
    <message>
        <source>Writes new and changed texts into the Qt Linguist files, for a translator.</source>
        <translation>Writes new and changed texts into the Qt Linguist files, for a translator.</translation>
    </message>
    <message>
        <source>Open in Linguist</source>
        <translation>Open in Linguist</translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>A verb: its menu lists the languages.</extracomment>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>Add a language</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Language</translation>
    </message>
    <message>
        <source>The translation cannot be opened.</source>
        <translation>The translation cannot be opened.</translation>
    </message>
</context>
<context>
    <name>sefer::LootTable</name>
    <message>
        <source>%L1%</source>
        <extracomment>%L1 is a percentage; put the percent sign where your language has it.</extracomment>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>In a loot box</source>
        <extracomment>Heads the column of the items that loot boxes can hold.</extracomment>
        <translation>In a loot box</translation>
    </message>
    <message>
        <source>Loot weight</source>
        <extracomment>An item&apos;s relative chance of being in a loot box.</extracomment>
        <translation>Loot weight</translation>
    </message>
    <message>
        <source>Drops from level</source>
        <extracomment>Heads the column of the level from which on loot boxes hold the item.</extracomment>
        <translation>Drops from level</translation>
    </message>
    <message>
        <source>Odds at the start</source>
        <extracomment>An item&apos;s chance of being drawn at the start of the campaign.</extracomment>
        <translation>Odds at the start</translation>
    </message>
    <message>
        <source>Odds at the end</source>
        <extracomment>An item&apos;s chance of being drawn at the end of the campaign.</extracomment>
        <translation>Odds at the end</translation>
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
        <translation>Play</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Playtest</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Playtest: nothing is saved. F5 returns to the editor, and Ctrl+Shift+D shows the debug tools.</source>
        <translation>Playtest: nothing is saved. F5 returns to the editor, and Ctrl+Shift+D shows the debug tools.</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debug</translation>
    </message>
    <message>
        <source>Playtest: nothing is saved. F5 returns to the editor.</source>
        <translation>Playtest: nothing is saved. F5 returns to the editor.</translation>
    </message>
</context>
<context>
    <name>sefer::MapCanvas</name>
    <message>
        <source>The map</source>
        <translation>The map</translation>
    </message>
</context>
<context>
    <name>sefer::MapEditor</name>
    <message>
        <source>Brush</source>
        <translation>Brush</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Owner</translation>
    </message>
    <message>
        <source>Move a unit or a place, or drag the map</source>
        <translation>Move a unit or a place, or drag the map</translation>
    </message>
    <message>
        <source>Paint terrain</source>
        <translation>Paint terrain</translation>
    </message>
    <message>
        <source>Fill with terrain</source>
        <translation>Fill with terrain</translation>
    </message>
    <message>
        <source>A rectangle of terrain</source>
        <translation>A rectangle of terrain</translation>
    </message>
    <message>
        <source>Erase units and places, or else cells; a right click erases with any tool</source>
        <translation>Erase units and places, or else cells; a right click erases with any tool</translation>
    </message>
    <message>
        <source>Pick from the map; Alt and a click picks with any tool</source>
        <translation>Pick from the map; Alt and a click picks with any tool</translation>
    </message>
    <message>
        <source>Place the owner’s units</source>
        <translation>Place the owner’s units</translation>
    </message>
    <message>
        <source>Make a unit a leader, whose fall defeats its player</source>
        <translation>Make a unit a leader, whose fall defeats its player</translation>
    </message>
    <message>
        <source>Mark a place to hold: for the owner’s team, or for all if that is nobody</source>
        <translation>Mark a place to hold: for the owner’s team, or for all if that is nobody</translation>
    </message>
    <message>
        <source>Resize the map…</source>
        <translation>Resize the map…</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom out</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom in</translation>
    </message>
    <message>
        <source>Show the whole map</source>
        <translation>Show the whole map</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Add a player</translation>
    </message>
    <message>
        <source>Remove this player and its units</source>
        <translation>Remove this player and its units</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Resize the map</translation>
    </message>
</context>
<context>
    <name>sefer::MatchShelf</name>
    <message>
        <source>The match cannot begin</source>
        <translation>The match cannot begin</translation>
    </message>
    <message>
        <source>The match cannot be resumed</source>
        <translation>The match cannot be resumed</translation>
    </message>
    <message>
        <source>The saved match is damaged</source>
        <translation>The saved match is damaged</translation>
    </message>
    <message>
        <source>This replay cannot be watched</source>
        <translation>This replay cannot be watched</translation>
    </message>
    <message>
        <source>Only a part of this replay can be watched</source>
        <translation>Only a part of this replay can be watched</translation>
    </message>
    <message>
        <source>The match goes on from its last good move.</source>
        <translation>The match goes on from its last good move.</translation>
    </message>
    <message>
        <source>Nothing of the match can be read.</source>
        <translation>Nothing of the match can be read.</translation>
    </message>
    <message>
        <source>The damaged file is kept as %1.</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>The damaged file is kept as %1.</translation>
    </message>
</context>
<context>
    <name>sefer::MatchTable</name>
    <message>
        <source>With a clock, an earlier turn cannot be taken back.</source>
        <translation>With a clock, an earlier turn cannot be taken back.</translation>
    </message>
    <message>
        <source>That cannot be taken back.</source>
        <translation>That cannot be taken back.</translation>
    </message>
    <message>
        <source>Defeat</source>
        <extracomment>The one player at this screen has lost the match.</extracomment>
        <translation>Defeat</translation>
    </message>
</context>
<context>
    <name>sefer::NumberBox</name>
    <message>
        <source>Type a whole number, without thousands marks.</source>
        <translation>Type a whole number, without thousands marks.</translation>
    </message>
    <message>
        <source>Type a number such as %1, without thousands marks.</source>
        <extracomment>%1 is 1250.5.</extracomment>
        <translation>Type a number such as %1, without thousands marks.</translation>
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
        <translation>No win rate</translation>
    </message>
    <message>
        <source>It needs a map, and a pack without errors.</source>
        <translation>It needs a map, and a pack without errors.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n match(es)</source>
        <extracomment>%1 is a map&apos;s id.</extracomment>
        <translation>
            <numerusform>%1: %n match</numerusform>
            <numerusform>%1: %n matches</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 drawn · %2 turns a match</source>
        <extracomment>%1 is a percentage with its sign, and %2 a mean such as 12.5.</extracomment>
        <translation>%1 drawn · %2 turns a match</translation>
    </message>
</context>
<context>
    <name>sefer::OnlineDesk</name>
    <message>
        <source>Connected to %1</source>
        <extracomment>%1 is a server&apos;s name.</extracomment>
        <translation>Connected to %1</translation>
    </message>
    <message>
        <source>Connected to %1, not encrypted</source>
        <extracomment>%1 is a server&apos;s name.</extracomment>
        <translation>Connected to %1, not encrypted</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Not connected</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connecting…</translation>
    </message>
    <message>
        <source>Hosting: your network can reach this computer</source>
        <translation>Hosting: your network can reach this computer</translation>
    </message>
    <message>
        <source>No connection; trying again…</source>
        <translation>No connection; trying again…</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Playing</translation>
    </message>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation>
            <numerusform>%n free seat</numerusform>
            <numerusform>%n free seats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) a turn</source>
        <translation>
            <numerusform>%n second a turn</numerusform>
            <numerusform>%n seconds a turn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n watching</source>
        <translation>
            <numerusform>%n watching</numerusform>
            <numerusform>%n watching</numerusform>
        </translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Private</translation>
    </message>
    <message>
        <source>The invitation is copied. A friend pastes it into Sefer’s Online screen.</source>
        <translation>The invitation is copied. A friend pastes it into Sefer’s Online screen.</translation>
    </message>
    <message>
        <source>That invitation is to another server. Stop hosting first.</source>
        <translation>That invitation is to another server. Stop hosting first.</translation>
    </message>
    <message>
        <source>Away: %1</source>
        <extracomment>Under the state of the connection. %1 is a list of the players who are not connected, or have left.</extracomment>
        <translation>Away: %1</translation>
    </message>
    <message>
        <source>The usual port is taken, so earlier invitations do not work this time.</source>
        <translation>The usual port is taken, so earlier invitations do not work this time.</translation>
    </message>
    <message numerus="yes">
        <source>Skirmish for %n, on squares</source>
        <translation>
            <numerusform>Skirmish for %n, on squares</numerusform>
            <numerusform>Skirmish for %n, on squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skirmish for %n, on hexagons</source>
        <translation>
            <numerusform>Skirmish for %n, on hexagons</numerusform>
            <numerusform>Skirmish for %n, on hexagons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sefer::Pages</name>
    <message>
        <source>Rules</source>
        <translation>Rules</translation>
    </message>
    <message>
        <source>The rules’ curves</source>
        <translation>The rules’ curves</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Languages</translation>
    </message>
    <message>
        <source>Deck lab</source>
        <translation>Deck lab</translation>
    </message>
    <message>
        <source>Mode of the game</source>
        <translation>Mode of the game</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Campaign</translation>
    </message>
    <message>
        <source>Tactics</source>
        <translation>Tactics</translation>
    </message>
    <message>
        <source>Card duel</source>
        <translation>Card duel</translation>
    </message>
</context>
<context>
    <name>sefer::PlaceList</name>
    <message>
        <source>File</source>
        <extracomment>A column&apos;s heading.</extracomment>
        <translation>File</translation>
    </message>
    <message>
        <source>Field</source>
        <extracomment>A column&apos;s heading: a named value in a file.</extracomment>
        <translation>Field</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
</context>
<context>
    <name>sefer::PlanDialog</name>
    <message>
        <source>%1, from the first level to the last. A double click adds a key.</source>
        <extracomment>Above a curve; %1 is its label, such as “Win rate wanted”, and a key is a point on it.</extracomment>
        <translation>%1, from the first level to the last. A double click adds a key.</translation>
    </message>
    <message>
        <source>Mend the pack’s errors first.</source>
        <translation>Mend the pack’s errors first.</translation>
    </message>
</context>
<context>
    <name>sefer::ProfileShelf</name>
    <message>
        <source>Saves are encrypted. The system keychain did not take their key, so its only copy is in %1.</source>
        <extracomment>%1 is a folder&apos;s path.</extracomment>
        <translation>Saves are encrypted. The system keychain did not take their key, so its only copy is in %1.</translation>
    </message>
    <message>
        <source>Saves are encrypted. Their key is in the system keychain, with a recovery copy in %1.</source>
        <extracomment>%1 is a folder&apos;s path.</extracomment>
        <translation>Saves are encrypted. Their key is in the system keychain, with a recovery copy in %1.</translation>
    </message>
    <message>
        <source>Saves are encrypted. Their key goes to the system keychain, and a recovery copy to %1.</source>
        <extracomment>%1 is a folder&apos;s path.</extracomment>
        <translation>Saves are encrypted. Their key goes to the system keychain, and a recovery copy to %1.</translation>
    </message>
    <message>
        <source>Unreadable profile</source>
        <translation>Unreadable profile</translation>
    </message>
    <message>
        <source>Level %1 · %L2 gold · %3 h %4 min played · %5</source>
        <extracomment>%1 is the level reached, %L2 the gold, %3 hours, %4 minutes, %5 the date and time of the save.</extracomment>
        <translation>Level %1 · %L2 gold · %3 h %4 min played · %5</translation>
    </message>
    <message>
        <source>“%1” is now among your profiles.</source>
        <extracomment>%1 is the profile&apos;s name.</extracomment>
        <translation>“%1” is now among your profiles.</translation>
    </message>
    <message>
        <source>“%1” belongs to another campaign. You will find it when you open that one.</source>
        <extracomment>%1 is the profile&apos;s name.</extracomment>
        <translation>“%1” belongs to another campaign. You will find it when you open that one.</translation>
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
        <translation>Enemies</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <extracomment>Damage per second.</extracomment>
        <translation>Damage a second</translation>
    </message>
</context>
<context>
    <name>sefer::RecordTable</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>sefer::ReplayShelf</name>
    <message>
        <source>The replay cannot be saved</source>
        <translation>The replay cannot be saved</translation>
    </message>
    <message>
        <source>Saved. You will find it under Replays, on the title screen.</source>
        <extracomment>&quot;Replays&quot; is the title screen&apos;s button of that name.</extracomment>
        <translation>Saved. You will find it under Replays, on the title screen.</translation>
    </message>
    <message>
        <source>This battle has no code</source>
        <extracomment>A code is a text from which a battle can be replayed.</extracomment>
        <translation>This battle has no code</translation>
    </message>
    <message>
        <source>It comes from a replay’s file. Send that file instead.</source>
        <translation>It comes from a replay’s file. Send that file instead.</translation>
    </message>
    <message>
        <source>The code is copied. A friend pastes it under Replays.</source>
        <extracomment>&quot;Replays&quot; is the title screen&apos;s button of that name.</extracomment>
        <translation>The code is copied. A friend pastes it under Replays.</translation>
    </message>
    <message>
        <source>The copied text cannot be watched</source>
        <extracomment>Heading of an error: the clipboard holds no usable replay code.</extracomment>
        <translation>The copied text cannot be watched</translation>
    </message>
    <message>
        <source>This replay cannot be watched</source>
        <translation>This replay cannot be watched</translation>
    </message>
    <message>
        <source>The replay cannot be deleted</source>
        <translation>The replay cannot be deleted</translation>
    </message>
</context>
<context>
    <name>sefer::RoadMap</name>
    <message>
        <source>Chapter %1 of %2</source>
        <extracomment>%1 is the chapter&apos;s number, %2 how many there are.</extracomment>
        <translation>Chapter %1 of %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 here · %L3 in all</source>
        <extracomment>Counts stars: %L1 earned of the %L2 on this page of the map, and %L3 earned in the whole campaign.</extracomment>
        <translation>%L1 of %L2 here · %L3 in all</translation>
    </message>
    <message>
        <source>The endless road</source>
        <extracomment>The name of the mode that goes on after the campaign&apos;s last level.</extracomment>
        <translation>The endless road</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) won</source>
        <translation>
            <numerusform>%n level won</numerusform>
            <numerusform>%n levels won</numerusform>
        </translation>
    </message>
    <message>
        <source>Opens when the campaign is won</source>
        <translation>Opens when the campaign is won</translation>
    </message>
    <message>
        <source>The last chapter’s levels come round again and again. Each step adds %1 to the enemies’ strength and to the reward.</source>
        <extracomment>%1 is a percentage, with its percent sign.</extracomment>
        <translation>The last chapter’s levels come round again and again. Each step adds %1 to the enemies’ strength and to the reward.</translation>
    </message>
</context>
<context>
    <name>sefer::Sandbox</name>
    <message>
        <source>A side has at most %L1 units, in %2 squads.</source>
        <extracomment>%L1 is the most units in an army (1,000), %2 the most squads (8).</extracomment>
        <translation>A side has at most %L1 units, in %2 squads.</translation>
    </message>
    <message>
        <source>Each side needs a squad. Add another first.</source>
        <translation>Each side needs a squad. Add another first.</translation>
    </message>
</context>
<context>
    <name>sefer::SeatTokens</name>
    <message>
        <source>The keychain has not given your token for this server. Unlock it and start Sefer again, or connect once more to begin as a new player.</source>
        <translation>The keychain has not given your token for this server. Unlock it and start Sefer again, or connect once more to begin as a new player.</translation>
    </message>
</context>
<context>
    <name>sefer::Session</name>
    <message>
        <source>Nothing more can be done until your last change is saved.</source>
        <translation>Nothing more can be done until your last change is saved.</translation>
    </message>
</context>
<context>
    <name>sefer::SheetActions</name>
    <message>
        <source>Export a workbook</source>
        <translation>Export a workbook</translation>
    </message>
    <message>
        <source>Excel workbooks (*.xlsx)</source>
        <translation>Excel workbooks (*.xlsx)</translation>
    </message>
    <message>
        <source>Choose a folder for the CSV files</source>
        <translation>Choose a folder for the CSV files</translation>
    </message>
    <message>
        <source>This holds work that is not in the pack. Replace it?</source>
        <translation>This holds work that is not in the pack. Replace it?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Replace</translation>
    </message>
    <message>
        <source>The spreadsheet could not be written.</source>
        <translation>The spreadsheet could not be written.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <extracomment>%1 is a file or a folder.</extracomment>
        <translation>Exported to %1</translation>
    </message>
    <message>
        <source>Import a spreadsheet</source>
        <translation>Import a spreadsheet</translation>
    </message>
    <message>
        <source>Import a folder of CSV files</source>
        <translation>Import a folder of CSV files</translation>
    </message>
    <message>
        <source>Link a Google sheet</source>
        <translation>Link a Google sheet</translation>
    </message>
    <message>
        <source>Upload an exported workbook to Google Sheets, share it with “Anyone with the link”,
and paste that link here.</source>
        <translation>Upload an exported workbook to Google Sheets, share it with “Anyone with the link”,
and paste that link here.</translation>
    </message>
    <message>
        <source>Forget the linked sheet</source>
        <translation>Forget the linked sheet</translation>
    </message>
    <message>
        <source>Spreadsheets (%1)</source>
        <extracomment>%1 is a list of patterns, such as *.csv.</extracomment>
        <translation>Spreadsheets (%1)</translation>
    </message>
</context>
<context>
    <name>sefer::TacticsDesk</name>
    <message>
        <source>The order would reach nobody from here.</source>
        <translation>The order would reach nobody from here.</translation>
    </message>
    <message>
        <source>No unit has anything left to do.</source>
        <translation>No unit has anything left to do.</translation>
    </message>
    <message>
        <source>The master would end the turn.</source>
        <translation>The master would end the turn.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Skirmish</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <extracomment>For a designer. %1 is a number: how good the computer finds a cell.</extracomment>
        <translation>Score: %1</translation>
    </message>
    <message>
        <source>This order opens a choice. Pick one of the new buttons.</source>
        <translation>This order opens a choice. Pick one of the new buttons.</translation>
    </message>
    <message>
        <source>Point at a marked cell to see whom the order reaches, and click to give it. A blast hurts friends too.</source>
        <translation>Point at a marked cell to see whom the order reaches, and click to give it. A blast hurts friends too.</translation>
    </message>
    <message>
        <source>Everyone has acted. Press “End turn”.</source>
        <translation>Everyone has acted. Press “End turn”.</translation>
    </message>
    <message>
        <source>Click one of your soldiers: they stand on turquoise.</source>
        <translation>Click one of your soldiers: they stand on turquoise.</translation>
    </message>
    <message>
        <source>Point at a marked enemy to see the damage, and click to attack. Your soldier walks up first if need be.</source>
        <translation>Point at a marked enemy to see the damage, and click to attack. Your soldier walks up first if need be.</translation>
    </message>
    <message>
        <source>Click a marked cell to go there. Forest is slow to cross, but adds to defence.</source>
        <translation>Click a marked cell to go there. Forest is slow to cross, but adds to defence.</translation>
    </message>
    <message>
        <source>Move the others, then press “End turn”. “Threat” shows where the enemy can strike, and “Undo” takes a step back.</source>
        <translation>Move the others, then press “End turn”. “Threat” shows where the enemy can strike, and “Undo” takes a step back.</translation>
    </message>
    <message>
        <source>Most soldiers know an order: select one, and try the buttons at the foot of the map.</source>
        <translation>Most soldiers know an order: select one, and try the buttons at the foot of the map.</translation>
    </message>
</context>
<context>
    <name>sefer::TextModel</name>
    <message>
        <source>(missing)</source>
        <extracomment>In place of a translation.</extracomment>
        <translation>(missing)</translation>
    </message>
    <message>
        <source>Outdated: it translates “%1”.</source>
        <extracomment>%1 is the text that the translation was made from.</extracomment>
        <translation>Outdated: it translates “%1”.</translation>
    </message>
    <message>
        <source>Not finished, so the game does not show it.</source>
        <translation>Not finished, so the game does not show it.</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>Add a language</translation>
    </message>
    <message>
        <source>Remove a language</source>
        <translation>Remove a language</translation>
    </message>
    <message>
        <source>Update the Linguist files</source>
        <translation>Update the Linguist files</translation>
    </message>
    <message>
        <source>Mark translations as finished</source>
        <translation>Mark translations as finished</translation>
    </message>
    <message>
        <source>Translate a text</source>
        <extracomment>A step in the history.</extracomment>
        <translation>Translate a text</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Where</translation>
    </message>
    <message>
        <source>%1 (source)</source>
        <extracomment>Heads the pack&apos;s own text. %1 is its language.</extracomment>
        <translation>%1 (source)</translation>
    </message>
    <message>
        <source>%1 (its file cannot be read)</source>
        <extracomment>%1 is a language.</extracomment>
        <translation>%1 (its file cannot be read)</translation>
    </message>
    <message>
        <source>%3 (missing: %L1, outdated: %L2)</source>
        <extracomment>%3 is a language; %L1 and %L2 count its texts.</extracomment>
        <translation>%3 (missing: %L1, outdated: %L2)</translation>
    </message>
</context>
<context>
    <name>sefer::Theatre</name>
    <message>
        <source>%L1 against %L2</source>
        <extracomment>A sandbox battle&apos;s title: %L1 and %L2 are the numbers of units in the two armies.</extracomment>
        <translation>%L1 against %L2</translation>
    </message>
</context>
<context>
    <name>sefer::TranslationDesk</name>
    <message>
        <source>Its file cannot be read.</source>
        <translation>Its file cannot be read.</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln text(s) translated</source>
        <extracomment>%L1 is how many of them.</extracomment>
        <translation>
            <numerusform>%L1 of %Ln text translated</numerusform>
            <numerusform>%L1 of %Ln texts translated</numerusform>
        </translation>
    </message>
    <message>
        <source>It is written in this language.</source>
        <translation>It is written in this language.</translation>
    </message>
    <message>
        <source>%1, “%2”: %3</source>
        <extracomment>%1 is a text&apos;s context as Linguist lists it, %2 its English source, and %3 says what is wrong.</extracomment>
        <translation>%1, “%2”: %3</translation>
    </message>
    <message>
        <source>Qt Linguist is opening. Each time you save there, Sefer shows your work.</source>
        <translation>Qt Linguist is opening. Each time you save there, Sefer shows your work.</translation>
    </message>
    <message>
        <source>The translation cannot be opened</source>
        <translation>The translation cannot be opened</translation>
    </message>
    <message>
        <source>The folder cannot be shown</source>
        <translation>The folder cannot be shown</translation>
    </message>
    <message>
        <source>The translation has been read again.</source>
        <translation>The translation has been read again.</translation>
    </message>
    <message>
        <source>These translations are not used</source>
        <translation>These translations are not used</translation>
    </message>
</context>
<context>
    <name>sefer::TreeEditor</name>
    <message>
        <source>Move a node</source>
        <translation>Move a node</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Add a node</translation>
    </message>
    <message>
        <source>Delete the node</source>
        <translation>Delete the node</translation>
    </message>
    <message>
        <source>Move the node up</source>
        <translation>Move the node up</translation>
    </message>
    <message>
        <source>Move the node down</source>
        <translation>Move the node down</translation>
    </message>
    <message>
        <source>Take the node out of its parent</source>
        <translation>Take the node out of its parent</translation>
    </message>
    <message>
        <source>Put the node into the one above</source>
        <translation>Put the node into the one above</translation>
    </message>
</context>
<context>
    <name>sefer::TreePanel</name>
    <message>
        <source>Nothing</source>
        <extracomment>A choice of what the heat map shows.</extracomment>
        <translation>Nothing</translation>
    </message>
    <message>
        <source>The weighted sum</source>
        <translation>The weighted sum</translation>
    </message>
    <message>
        <source>The computer’s latest decisions</source>
        <translation>The computer’s latest decisions</translation>
    </message>
    <message>
        <source>The way through the tree</source>
        <translation>The way through the tree</translation>
    </message>
    <message>
        <source>The heat map shows</source>
        <translation>The heat map shows</translation>
    </message>
    <message>
        <source>Round %1 · %2 · %3</source>
        <extracomment>%1 is the number of a round, %2 a unit&apos;s id, and %3 its cell or its move, such as “3,7 → 4,7”.</extracomment>
        <translation>Round %1 · %2 · %3</translation>
    </message>
</context>
<context>
    <name>sefer::TreeView</name>
    <message>
        <source>Behaviour tree</source>
        <translation>Behaviour tree</translation>
    </message>
</context>
<context>
    <name>sefer::TunerDialog</name>
    <message>
        <source>Tune the campaign</source>
        <extracomment>A dialog&apos;s title, and a step to undo; to tune is to adjust the levels&apos; difficulty.</extracomment>
        <translation>Tune the campaign</translation>
    </message>
    <message>
        <source>The enemies’ rank</source>
        <extracomment>A check box after “Besides strength, change”.</extracomment>
        <translation>The enemies’ rank</translation>
    </message>
    <message>
        <source>The number of enemies</source>
        <extracomment>A check box after “Besides strength, change”.</extracomment>
        <translation>The number of enemies</translation>
    </message>
    <message>
        <source>Besides strength, change</source>
        <extracomment>Leads into the check boxes “The enemies’ rank” and “The number of enemies”.</extracomment>
        <translation>Besides strength, change</translation>
    </message>
    <message>
        <source>Draw how often a player who shops should win at the first try, then tune.</source>
        <translation>Draw how often a player who shops should win at the first try, then tune.</translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Tune</source>
        <extracomment>A verb, on a button.</extracomment>
        <translation>Tune</translation>
    </message>
</context>
<context>
    <name>sefer::WarTent</name>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Skirmish</translation>
    </message>
</context>
<context>
    <name>sefer::WaveTimeline</name>
    <message>
        <source>Waves</source>
        <extracomment>Groups of enemies that arrive one after another.</extracomment>
        <translation>Waves</translation>
    </message>
    <message>
        <source>The waits between waves come from the spawn pacing curve of the formation’s progression, or of the rules.</source>
        <translation>The waits between waves come from the spawn pacing curve of the formation’s progression, or of the rules.</translation>
    </message>
    <message>
        <source>+ New wave</source>
        <translation>+ New wave</translation>
    </message>
    <message>
        <source>Wave %1 · %2</source>
        <extracomment>%1 is its number, %2 its enemy count.</extracomment>
        <translation>Wave %1 · %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <extracomment>%1 is the number of seconds after which a wave arrives.</extracomment>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>sefer::WinRatePanel</name>
    <message>
        <source>Watch this one of the battles</source>
        <translation>Watch this one of the battles</translation>
    </message>
    <message>
        <source>Typical</source>
        <extracomment>A narrow button that plays a typical one of the simulated battles.</extracomment>
        <translation>Typical</translation>
    </message>
    <message>
        <source>Closest</source>
        <extracomment>A narrow button that plays the battle that came nearest to a draw.</extracomment>
        <translation>Closest</translation>
    </message>
    <message>
        <source>Worst</source>
        <extracomment>A narrow button that plays the battle that went worst for the player.</extracomment>
        <translation>Worst</translation>
    </message>
    <message>
        <source>Level %1: …</source>
        <extracomment>%1 is the number of the level whose win rate is being worked out.</extracomment>
        <translation>Level %1: …</translation>
    </message>
    <message>
        <source>No win rate</source>
        <translation>No win rate</translation>
    </message>
    <message>
        <source>It needs a level that is in a chapter, and a pack without errors.</source>
        <translation>It needs a level that is in a chapter, and a pack without errors.</translation>
    </message>
    <message>
        <source>Level %1: %2 won</source>
        <extracomment>%1 is a level&apos;s number, %2 the share of its battles won, as a percentage with its sign.</extracomment>
        <translation>Level %1: %2 won</translation>
    </message>
    <message>
        <source>Likely %1 to %2 · %L3 s · %L4 pawns survive</source>
        <extracomment>%1 and %2 are win rates with their percent signs, %L3 a battle&apos;s seconds, %L4 a mean such as 2.5.</extracomment>
        <translation>Likely %1 to %2 · %L3 s · %L4 pawns survive</translation>
    </message>
    <message>
        <source>Playing the campaign for its armies: %1</source>
        <extracomment>%1 is the progress, as a percentage with its sign.</extracomment>
        <translation>Playing the campaign for its armies: %1</translation>
    </message>
</context>
<context>
    <name>sefer::Workspace</name>
    <message>
        <source>My campaign</source>
        <extracomment>The title that a new pack starts with.</extracomment>
        <translation>My campaign</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash: %1</source>
        <extracomment>%1 is the cause, as a sentence.</extracomment>
        <translation>Unsaved work cannot be kept safe from a crash: %1</translation>
    </message>
    <message>
        <source>This pack cannot be opened.</source>
        <translation>This pack cannot be opened.</translation>
    </message>
    <message>
        <source>Open a pack’s folder</source>
        <translation>Open a pack’s folder</translation>
    </message>
    <message>
        <source>Open an exported pack</source>
        <translation>Open an exported pack</translation>
    </message>
    <message>
        <source>Sefer packs (*.seferpack)</source>
        <translation>Sefer packs (*.seferpack)</translation>
    </message>
    <message>
        <source>%1 no longer holds the pack.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>%1 no longer holds the pack.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Saved in %1</translation>
    </message>
    <message>
        <source>Choose a folder for the pack</source>
        <translation>Choose a folder for the pack</translation>
    </message>
    <message>
        <source>The pack could not be saved. Your work is still here.</source>
        <translation>The pack could not be saved. Your work is still here.</translation>
    </message>
    <message>
        <source>Save in another folder…</source>
        <translation>Save in another folder…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>A pack with errors cannot be played, so it is not exported.</source>
        <translation>A pack with errors cannot be played, so it is not exported.</translation>
    </message>
    <message>
        <source>Mend those under Problems first.</source>
        <extracomment>“Those” are the pack&apos;s errors, and “Problems” is the title of the panel that lists them.</extracomment>
        <translation>Mend those under Problems first.</translation>
    </message>
    <message>
        <source>Export the pack as one file</source>
        <translation>Export the pack as one file</translation>
    </message>
    <message>
        <source>The pack could not be exported.</source>
        <translation>The pack could not be exported.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <extracomment>%1 is a file.</extracomment>
        <translation>Exported to %1</translation>
    </message>
    <message>
        <source>“%1” has unsaved changes.</source>
        <extracomment>%1 is the pack&apos;s title.</extracomment>
        <translation>“%1” has unsaved changes.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Discard</source>
        <extracomment>A button that throws unsaved work away.</extracomment>
        <translation>Discard</translation>
    </message>
    <message>
        <source>Files that changed on the disk have been read again.</source>
        <translation>Files that changed on the disk have been read again.</translation>
    </message>
    <message>
        <source>These files have changed on the disk, and you have unsaved changes to them too.</source>
        <translation>These files have changed on the disk, and you have unsaved changes to them too.</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <extracomment>A button that keeps the user&apos;s version of the files.</extracomment>
        <translation>Keep mine</translation>
    </message>
    <message>
        <source>Take the disk’s</source>
        <extracomment>A button that takes the version of the files that is on the disk.</extracomment>
        <translation>Take the disk’s</translation>
    </message>
    <message>
        <source>Sefer was ended with unsaved work. Recover it?</source>
        <translation>Sefer was ended with unsaved work. Recover it?</translation>
    </message>
    <message>
        <source>A pack that had no folder yet</source>
        <translation>A pack that had no folder yet</translation>
    </message>
    <message>
        <source>Recover</source>
        <extracomment>A button that brings unsaved work back.</extracomment>
        <translation>Recover</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button that puts off recovering unsaved work.</extracomment>
        <translation>Later</translation>
    </message>
    <message>
        <source>The work is kept, but its pack cannot be opened.</source>
        <translation>The work is kept, but its pack cannot be opened.</translation>
    </message>
    <message>
        <source>These files have changed on the disk since then.</source>
        <extracomment>“Then” is when the unsaved work was last kept.</extracomment>
        <translation>These files have changed on the disk since then.</translation>
    </message>
    <message>
        <source>Find the pack…</source>
        <translation>Find the pack…</translation>
    </message>
</context>
</TS>
