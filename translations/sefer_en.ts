<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Arena</name>
    <message>
        <source>Fury: damage ×%1 · %2 s left</source>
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
        <translation>Your company: %1</translation>
    </message>
    <message>
        <source>The horde: %1</source>
        <translation>The horde: %1</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Number</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Add a squad</source>
        <translation>Add a squad</translation>
    </message>
</context>
<context>
    <name>ArmyGauge</name>
    <message>
        <source>Morale −%1%</source>
        <translation>Morale −%1%</translation>
    </message>
    <message>
        <source>Morale +%1%</source>
        <translation>Morale +%1%</translation>
    </message>
    <message>
        <source>Your company</source>
        <translation>Your company</translation>
    </message>
    <message>
        <source>The horde</source>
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
    <name>BattleScreen</name>
    <message>
        <source>Camp</source>
        <translation>Camp</translation>
    </message>
</context>
<context>
    <name>BottomBar</name>
    <message>
        <source>GOLD</source>
        <translation>GOLD</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>Stop panning</source>
        <translation>Stop panning</translation>
    </message>
</context>
<context>
    <name>CampScreen</name>
    <message>
        <source>%1 of %2 places taken</source>
        <translation>%1 of %2 places taken</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>To the field</source>
        <translation>To the field</translation>
    </message>
    <message>
        <source>The Camp</source>
        <translation>The Camp</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dismiss</translation>
    </message>
    <message>
        <source>Dismiss this pawn?</source>
        <translation>Dismiss this pawn?</translation>
    </message>
    <message>
        <source>%2 leaves for good, rank and all. The gear returns to the stash, and you get %1 gold back.</source>
        <translation>%2 leaves for good, rank and all. The gear returns to the stash, and you get %1 gold back.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Map</source>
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
        <source>The language: %1.</source>
        <translation>The language: %1.</translation>
    </message>
    <message>
        <source>%1 See “sefer --help”.</source>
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
        <translation>There is no command “%1”.</translation>
    </message>
    <message>
        <source>--lang must be one of: %1.</source>
        <translation>--lang must be one of: %1.</translation>
    </message>
    <message>
        <source>Expected “%1”, with any options.</source>
        <translation>Expected “%1”, with any options.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>warning: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Id</source>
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
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation>--%1 needs a whole number from %2 to %3.</translation>
    </message>
    <message>
        <source>%L1 (%L2%)</source>
        <translation>%L1 (%L2%)</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Runs</translation>
    </message>
    <message>
        <source>Wins</source>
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
        <translation>Game seconds a battle</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message numerus="yes">
        <source>There is no level %1: the campaign has %n level(s).</source>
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
        <translation>--%1 must be one of: %2.</translation>
    </message>
    <message>
        <source>basic (the default): the level&apos;s own pawn types, without gear. expected: what 20 runs of the shopper bring.</source>
        <translation>basic (the default): the level&apos;s own pawn types, without gear. expected: what 20 runs of the shopper bring.</translation>
    </message>
    <message>
        <source>Also test every unit and item in battles, which takes longer.</source>
        <translation>Also test every unit and item in battles, which takes longer.</translation>
    </message>
    <message>
        <source>Also study, and write a page with charts.</source>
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
        <source>Fight a saved replay, or a battle’s code, again and check its result.</source>
        <translation>Fight a saved replay, or a battle’s code, again and check its result.</translation>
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
    <name>Deployment</name>
    <message>
        <source>Column %1, row %2</source>
        <translation>Column %1, row %2</translation>
    </message>
</context>
<context>
    <name>Description</name>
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
        <source>Rank %1</source>
        <translation>Rank %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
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
        <source>Seconds a blow</source>
        <translation>Seconds a blow</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Range</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Attack speed</source>
        <translation>Attack speed</translation>
    </message>
    <message>
        <source>%1 with this item, in place of: %2</source>
        <translation>%1 with this item, in place of: %2</translation>
    </message>
    <message>
        <source>%1 with this item; the slot is empty now.</source>
        <translation>%1 with this item; the slot is empty now.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Chapter %1</translation>
    </message>
    <message>
        <source>Up to %1 melee, %2 ranged · %L3 gold</source>
        <translation>Up to %1 melee, %2 ranged · %L3 gold</translation>
    </message>
    <message>
        <source>%2, tier %1</source>
        <translation>%2, tier %1</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armour</translation>
    </message>
    <message>
        <source>Armour ignored</source>
        <translation>Armour ignored</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Mass</translation>
    </message>
    <message>
        <source>Set: %3 (%1 of %2 worn)</source>
        <translation>Set: %3 (%1 of %2 worn)</translation>
    </message>
    <message numerus="yes">
        <source>Set: %1 (%n piece(s))</source>
        <translation>
            <numerusform>Set: %1 (%n piece)</numerusform>
            <numerusform>Set: %1 (%n pieces)</numerusform>
        </translation>
    </message>
    <message>
        <source>For every pawn</source>
        <translation>For every pawn</translation>
    </message>
    <message>
        <source>Endless level %1 · strength ×%2</source>
        <translation>Endless level %1 · strength ×%2</translation>
    </message>
    <message>
        <source>Win the battle</source>
        <translation>Win the battle</translation>
    </message>
    <message>
        <source>Lose no pawn</source>
        <translation>Lose no pawn</translation>
    </message>
    <message>
        <source>This rank brings a choice of abilities.</source>
        <translation>This rank brings a choice of abilities.</translation>
    </message>
</context>
<context>
    <name>EditText</name>
    <message>
        <source>Paste %1</source>
        <translation>Paste %1</translation>
    </message>
    <message>
        <source>Duplicate as %1</source>
        <translation>Duplicate as %1</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Add “%1”</translation>
    </message>
    <message>
        <source>An id is made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <translation>An id is made of a–z, 0–9, - and _, and at most 64 of them.</translation>
    </message>
    <message>
        <source>The id “%1” is in use.</source>
        <translation>The id “%1” is in use.</translation>
    </message>
    <message>
        <source>“%1” is another record’s former id, which players’ saves may still use.</source>
        <translation>“%1” is another record’s former id, which players’ saves may still use.</translation>
    </message>
    <message>
        <source>Rename “%1” to “%2”</source>
        <translation>Rename “%1” to “%2”</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Delete %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Move %1</translation>
    </message>
    <message>
        <source>A picture must be an SVG or a PNG file.</source>
        <translation>A picture must be an SVG or a PNG file.</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>Import “%1”</translation>
    </message>
    <message>
        <source>Records are renamed one at a time.</source>
        <translation>Records are renamed one at a time.</translation>
    </message>
    <message>
        <source>There is no chapter “%1”.</source>
        <translation>There is no chapter “%1”.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Change %1</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>Change %1 of %2</translation>
    </message>
    <message>
        <source>Nothing: remove these uses</source>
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
        <translation>Replace with</translation>
    </message>
    <message>
        <source>Hand %1 to the generator</source>
        <translation>Hand %1 to the generator</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Former ids</source>
        <translation>Former ids</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>Incoming slope</source>
        <translation>Incoming slope</translation>
    </message>
    <message>
        <source>Outgoing slope</source>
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
        <translation>Speed</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Range</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Cooldown</translation>
    </message>
    <message>
        <source>Shot speed</source>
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
        <translation>Progression</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Figure scale</translation>
    </message>
    <message>
        <source>Attack motion</source>
        <translation>Attack motion</translation>
    </message>
    <message>
        <source>Swing angle</source>
        <translation>Swing angle</translation>
    </message>
    <message>
        <source>Swing duration</source>
        <translation>Swing duration</translation>
    </message>
    <message>
        <source>Shot picture</source>
        <translation>Shot picture</translation>
    </message>
    <message>
        <source>Slot</source>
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
        <translation>Loot weight</translation>
    </message>
    <message>
        <source>Drops from level</source>
        <translation>Drops from level</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Picture</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Bounty</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Movement</translation>
    </message>
    <message>
        <source>Spawn pacing</source>
        <translation>Spawn pacing</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unit</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Column</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Row</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Wave</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Enemies</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Gold reward</source>
        <translation>Gold reward</translation>
    </message>
    <message>
        <source>Melee limit</source>
        <translation>Melee limit</translation>
    </message>
    <message>
        <source>Ranged limit</source>
        <translation>Ranged limit</translation>
    </message>
    <message>
        <source>Melee pawn</source>
        <translation>Melee pawn</translation>
    </message>
    <message>
        <source>Ranged pawn</source>
        <translation>Ranged pawn</translation>
    </message>
    <message>
        <source>Enemy rank</source>
        <translation>Enemy rank</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Strength</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Background</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Order</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Levels</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Cell size</translation>
    </message>
    <message>
        <source>Most enemies in a wave</source>
        <translation>Most enemies in a wave</translation>
    </message>
    <message>
        <source>Target searches a second</source>
        <translation>Target searches a second</translation>
    </message>
    <message>
        <source>Nearby search, in ranges</source>
        <translation>Nearby search, in ranges</translation>
    </message>
    <message>
        <source>Target switch threshold</source>
        <translation>Target switch threshold</translation>
    </message>
    <message>
        <source>Chase threshold, in ranges</source>
        <translation>Chase threshold, in ranges</translation>
    </message>
    <message>
        <source>Acceleration time</source>
        <translation>Acceleration time</translation>
    </message>
    <message>
        <source>Start position spread</source>
        <translation>Start position spread</translation>
    </message>
    <message>
        <source>First blow spread</source>
        <translation>First blow spread</translation>
    </message>
    <message>
        <source>Damage spread</source>
        <translation>Damage spread</translation>
    </message>
    <message>
        <source>Morale spread</source>
        <translation>Morale spread</translation>
    </message>
    <message>
        <source>Escalation start</source>
        <translation>Escalation start</translation>
    </message>
    <message>
        <source>Escalation a second</source>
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
        <translation>Big hit threshold</translation>
    </message>
    <message>
        <source>Outline colour</source>
        <translation>Outline colour</translation>
    </message>
    <message>
        <source>Rise</source>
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
        <translation>Damage numbers</translation>
    </message>
    <message>
        <source>Format version</source>
        <translation>Format version</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Title</translation>
    </message>
    <message>
        <source>Source language</source>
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
        <translation>Ability</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effect</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Amount</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>At every nth blow</source>
        <translation>At every nth blow</translation>
    </message>
    <message>
        <source>Wounded below</source>
        <translation>Wounded below</translation>
    </message>
    <message>
        <source>Most uses</source>
        <translation>Most uses</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>Affects</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reach</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effects</translation>
    </message>
    <message>
        <source>Pieces needed</source>
        <translation>Pieces needed</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armour</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Piercing</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Abilities</translation>
    </message>
    <message>
        <source>Rank abilities, in pairs</source>
        <translation>Rank abilities, in pairs</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rarity</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Third star</source>
        <translation>Third star</translation>
    </message>
    <message>
        <source>Perks on offer</source>
        <translation>Perks on offer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Locked</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerprint</translation>
    </message>
    <message>
        <source>Rise in that price each chapter</source>
        <translation>Rise in that price each chapter</translation>
    </message>
    <message>
        <source>Most boxes to a lucky one</source>
        <translation>Most boxes to a lucky one</translation>
    </message>
    <message>
        <source>Highest tier of an item</source>
        <translation>Highest tier of an item</translation>
    </message>
    <message>
        <source>What a tier adds</source>
        <translation>What a tier adds</translation>
    </message>
    <message>
        <source>Ranks to each ability</source>
        <translation>Ranks to each ability</translation>
    </message>
    <message>
        <source>Share of a recruit’s ranks to pay</source>
        <translation>Share of a recruit’s ranks to pay</translation>
    </message>
    <message>
        <source>Share of gold for a star</source>
        <translation>Share of gold for a star</translation>
    </message>
    <message>
        <source>Growth of endless levels</source>
        <translation>Growth of endless levels</translation>
    </message>
    <message>
        <source>Seed</source>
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
        <translation>Levels to each boss</translation>
    </message>
    <message>
        <source>Base gold</source>
        <translation>Base gold</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lines</translation>
    </message>
    <message>
        <source>Wedges</source>
        <translation>Wedges</translation>
    </message>
    <message>
        <source>Flanks</source>
        <translation>Flanks</translation>
    </message>
    <message>
        <source>Screened archers</source>
        <translation>Screened archers</translation>
    </message>
    <message>
        <source>Win rate wanted</source>
        <translation>Win rate wanted</translation>
    </message>
    <message>
        <source>Generator and tuner</source>
        <translation>Generator and tuner</translation>
    </message>
    <message>
        <source>Third star’s limit</source>
        <translation>Third star’s limit</translation>
    </message>
    <message>
        <source>Gold growth a level</source>
        <translation>Gold growth a level</translation>
    </message>
    <message>
        <source>Enemies of average power</source>
        <translation>Enemies of average power</translation>
    </message>
    <message>
        <source>Factor for boss levels</source>
        <translation>Factor for boss levels</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Sefer profiles (*.seferprofile)</source>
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
        <translation>Sefer packs (*.seferpack)</translation>
    </message>
    <message>
        <source>Choose a replay</source>
        <translation>Choose a replay</translation>
    </message>
    <message>
        <source>Sefer replays (*.seferreplay)</source>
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
        <translation>Level %1 has %L2 times the enemy power of the levels beside it, and no boss.</translation>
    </message>
    <message>
        <source>Level %1 stops %2 of the %3 runs that reach it.</source>
        <translation>Level %1 stops %2 of the %3 runs that reach it.</translation>
    </message>
    <message>
        <source>Level %1 is won at the first try in %2 of %3 runs, and takes up to %4 tries.</source>
        <translation>Level %1 is won at the first try in %2 of %3 runs, and takes up to %4 tries.</translation>
    </message>
    <message>
        <source>At level %1, %2 of %3 battles run out of time.</source>
        <translation>At level %1, %2 of %3 battles run out of time.</translation>
    </message>
    <message>
        <source>Levels %1 to %2 are always won at the first try, with hardly a wound.</source>
        <translation>Levels %1 to %2 are always won at the first try, with hardly a wound.</translation>
    </message>
    <message>
        <source>“%1” makes no pawn stronger.</source>
        <translation>“%1” makes no pawn stronger.</translation>
    </message>
    <message>
        <source>From level %1 on, gold piles up unspent: %L2 by level %3.</source>
        <translation>From level %1 on, gold piles up unspent: %L2 by level %3.</translation>
    </message>
    <message>
        <source>“%1” is in no chapter’s best army, where there is a choice.</source>
        <translation>“%1” is in no chapter’s best army, where there is a choice.</translation>
    </message>
    <message>
        <source>“%1” takes every place of its kind in every chapter’s best army.</source>
        <translation>“%1” takes every place of its kind in every chapter’s best army.</translation>
    </message>
    <message>
        <source>“%1” adds %2 to a pawn’s power, where the usual item of its rarity adds %3.</source>
        <translation>“%1” adds %2 to a pawn’s power, where the usual item of its rarity adds %3.</translation>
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
        <translation>Levels: %L1 added, %L2 made anew, %L3 removed, and %L4 left alone as locked or edited by hand.</translation>
    </message>
    <message numerus="yes">
        <source>The campaign then has %n level(s).</source>
        <translation>
            <numerusform>The campaign then has %n level.</numerusform>
            <numerusform>The campaign then has %n levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandLayer</name>
    <message>
        <source>Put down</source>
        <translation>Put down</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Put back</translation>
    </message>
</context>
<context>
    <name>HirePanel</name>
    <message>
        <source>Hire a pawn</source>
        <translation>Hire a pawn</translation>
    </message>
</context>
<context>
    <name>ItemSlot</name>
    <message>
        <source>Empty slot</source>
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
        <translation>Capital</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Erase</source>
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
        <translation>Line-ups</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
</context>
<context>
    <name>LootPanel</name>
    <message>
        <source>Loot box</source>
        <translation>Loot box</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Keep one</source>
        <translation>Keep one</translation>
    </message>
</context>
<context>
    <name>LootReveal</name>
    <message>
        <source>Keep one</source>
        <translation>Keep one</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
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
    <message>
        <source>Back</source>
        <translation>Back</translation>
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
        <translation>Stay</translation>
    </message>
    <message>
        <source>Leave without saving?</source>
        <translation>Leave without saving?</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Spell</source>
        <translation>Spell</translation>
    </message>
    <message>
        <source>Spell it on the screen</source>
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
        <translation>Name your company. It gets a profile of its own, beside any that you have.</translation>
    </message>
</context>
<context>
    <name>PaceButtons</name>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
</context>
<context>
    <name>PackChanges</name>
    <message>
        <source>Renamed: %1.</source>
        <translation>Renamed: %1.</translation>
    </message>
    <message>
        <source>Items that the campaign no longer has are kept until they return: %1.</source>
        <translation>Items that the campaign no longer has are kept until they return: %1.</translation>
    </message>
    <message>
        <source>Items back in the stash: %1.</source>
        <translation>Items back in the stash: %1.</translation>
    </message>
    <message>
        <source>Items that now fit another slot went to the stash: %1.</source>
        <translation>Items that now fit another slot went to the stash: %1.</translation>
    </message>
    <message>
        <source>Pawns whose type the campaign no longer has are kept until it returns: %1.</source>
        <translation>Pawns whose type the campaign no longer has are kept until it returns: %1.</translation>
    </message>
    <message>
        <source>Pawns back in the company: %1.</source>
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
        <translation>Levels that have left the campaign: %1.</translation>
    </message>
    <message>
        <source>Levels that are now open to you: %1.</source>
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
        <translation>Not valid JSON in UTF-8, at line %1, column %2: %3.</translation>
    </message>
    <message>
        <source>Must be an object, in { }.</source>
        <translation>Must be an object, in { }.</translation>
    </message>
    <message>
        <source>There is no such file, so %1 is not a pack.</source>
        <translation>There is no such file, so %1 is not a pack.</translation>
    </message>
    <message>
        <source>The pack was made by a newer Sefer, in format %1; this one reads up to format %2.</source>
        <translation>The pack was made by a newer Sefer, in format %1; this one reads up to format %2.</translation>
    </message>
    <message>
        <source>It is not an empty folder, and a new pack replaces nothing.</source>
        <translation>It is not an empty folder, and a new pack replaces nothing.</translation>
    </message>
    <message>
        <source>Must be true or false, without quotes.</source>
        <translation>Must be true or false, without quotes.</translation>
    </message>
    <message>
        <source>Must be a whole number, without quotes.</source>
        <translation>Must be a whole number, without quotes.</translation>
    </message>
    <message>
        <source>Must be a number, such as 1.5, without quotes.</source>
        <translation>Must be a number, such as 1.5, without quotes.</translation>
    </message>
    <message>
        <source>Must be one of: %1.</source>
        <translation>Must be one of: %1.</translation>
    </message>
    <message>
        <source>Must be text, in quotes.</source>
        <translation>Must be text, in quotes.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1 is out of range: it must be from %2 to %3.</translation>
    </message>
    <message>
        <source>A value is required.</source>
        <translation>A value is required.</translation>
    </message>
    <message>
        <source>The text is over the limit of %1 characters.</source>
        <translation>The text is over the limit of %1 characters.</translation>
    </message>
    <message>
        <source>“%1” must be made of a–z, 0–9, - and _, and at most 64 of them.</source>
        <translation>“%1” must be made of a–z, 0–9, - and _, and at most 64 of them.</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as #FFD84E.</source>
        <translation>“%1” is not a colour such as #FFD84E.</translation>
    </message>
    <message>
        <source>Unknown field. The fields are: %1.</source>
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
        <source>The list is over the limit of %1 entries.</source>
        <translation>The list is over the limit of %1 entries.</translation>
    </message>
    <message>
        <source>Each key must stand after the one before it.</source>
        <translation>Each key must stand after the one before it.</translation>
    </message>
    <message>
        <source>Not valid XML, at line %1: %2</source>
        <translation>Not valid XML, at line %1: %2</translation>
    </message>
    <message>
        <source>It is more than a pawn costs, so hiring and dismissing would make gold.</source>
        <translation>It is more than a pawn costs, so hiring and dismissing would make gold.</translation>
    </message>
    <message>
        <source>There is no “%1” in %2.</source>
        <translation>There is no “%1” in %2.</translation>
    </message>
    <message>
        <source>The id “%1” is also used by %2.</source>
        <translation>The id “%1” is also used by %2.</translation>
    </message>
    <message>
        <source>It is more than a loot box costs, so buying and selling would make gold.</source>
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
        <translation>“%1” is a ranged unit.</translation>
    </message>
    <message>
        <source>“%1” is a melee unit.</source>
        <translation>“%1” is a melee unit.</translation>
    </message>
    <message>
        <source>It is above the highest rank in the rules, which is %1.</source>
        <translation>It is above the highest rank in the rules, which is %1.</translation>
    </message>
    <message>
        <source>“%1” is already listed in %2.</source>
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
        <translation>A lone “%1” without gear cannot win the first level, so a player left with only that may be stuck.</translation>
    </message>
    <message>
        <source>It is not a whole PNG picture.</source>
        <translation>It is not a whole PNG picture.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 pixels a side.</source>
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
        <translation>“%2” stands twice, the second time at line %1.</translation>
    </message>
    <message>
        <source>Qt does not draw these SVG features: %1.</source>
        <translation>Qt does not draw these SVG features: %1.</translation>
    </message>
    <message>
        <source>There is no usable picture “%1” in %2, so a stand-in is drawn.</source>
        <translation>There is no usable picture “%1” in %2, so a stand-in is drawn.</translation>
    </message>
    <message>
        <source>It holds “%1”, which cannot be part of a pack.</source>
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
        <translation>Name at least one unit as a pawn type.</translation>
    </message>
    <message>
        <source>Name at least one unit as an enemy.</source>
        <translation>Name at least one unit as an enemy.</translation>
    </message>
    <message>
        <source>Allow at least one shape of formation.</source>
        <translation>Allow at least one shape of formation.</translation>
    </message>
    <message>
        <source>They are offered in pairs, so there must be an even number.</source>
        <translation>They are offered in pairs, so there must be an even number.</translation>
    </message>
    <message>
        <source>A timer needs a cooldown, which is its period.</source>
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
        <translation>Limit the uses so that at most %1 units are summoned.</translation>
    </message>
</context>
<context>
    <name>PawnPortrait</name>
    <message>
        <source>Sits out</source>
        <translation>Sits out</translation>
    </message>
</context>
<context>
    <name>PawnSheet</name>
    <message>
        <source>Promote</source>
        <translation>Promote</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Dismiss</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>After a promotion to rank %1:</source>
        <translation>After a promotion to rank %1:</translation>
    </message>
    <message>
        <source>Choose an ability, for good</source>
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
        <translation>Choose a perk</translation>
    </message>
</context>
<context>
    <name>PerkSheet</name>
    <message>
        <source>Choose a perk for the whole company</source>
        <translation>Choose a perk for the whole company</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
</context>
<context>
    <name>Phrases</name>
    <message>
        <source>On entering</source>
        <translation>On entering</translation>
    </message>
    <message>
        <source>Every %1&#xa0;s</source>
        <translation>Every %1&#xa0;s</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Always</translation>
    </message>
    <message>
        <source>On each hit</source>
        <translation>On each hit</translation>
    </message>
    <message>
        <source>Every %1 hits</source>
        <translation>Every %1 hits</translation>
    </message>
    <message>
        <source>When struck</source>
        <translation>When struck</translation>
    </message>
    <message>
        <source>Every %1 hits taken</source>
        <translation>Every %1 hits taken</translation>
    </message>
    <message>
        <source>Once, below %1 health</source>
        <translation>Once, below %1 health</translation>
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
        <source>at most every %1&#xa0;s</source>
        <translation>at most every %1&#xa0;s</translation>
    </message>
    <message numerus="yes">
        <source>up to %n time(s)</source>
        <translation>
            <numerusform>up to %n time</numerusform>
            <numerusform>up to %n times</numerusform>
        </translation>
    </message>
    <message>
        <source>the attacker</source>
        <translation>the attacker</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>the target</translation>
    </message>
    <message>
        <source>allies within %1</source>
        <translation>allies within %1</translation>
    </message>
    <message>
        <source>enemies within %1</source>
        <translation>enemies within %1</translation>
    </message>
    <message>
        <source>allies within %1 of the target</source>
        <translation>allies within %1 of the target</translation>
    </message>
    <message>
        <source>enemies within %1 of the target</source>
        <translation>enemies within %1 of the target</translation>
    </message>
    <message>
        <source>allies in a line %1 long</source>
        <translation>allies in a line %1 long</translation>
    </message>
    <message>
        <source>enemies in a line %1 long</source>
        <translation>enemies in a line %1 long</translation>
    </message>
    <message>
        <source>the most wounded ally within %1</source>
        <translation>the most wounded ally within %1</translation>
    </message>
    <message>
        <source>the most wounded enemy within %1</source>
        <translation>the most wounded enemy within %1</translation>
    </message>
    <message>
        <source>the farthest ally within %1</source>
        <translation>the farthest ally within %1</translation>
    </message>
    <message>
        <source>the farthest enemy within %1</source>
        <translation>the farthest enemy within %1</translation>
    </message>
    <message>
        <source>%1 for %2&#xa0;s</source>
        <translation>%1 for %2&#xa0;s</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 damage</translation>
    </message>
    <message>
        <source>knock-back %1</source>
        <translation>knock-back %1</translation>
    </message>
    <message>
        <source>heals %1 of own health</source>
        <translation>heals %1 of own health</translation>
    </message>
    <message>
        <source>summons %1 × %2</source>
        <translation>summons %1 × %2</translation>
    </message>
    <message>
        <source>a charge, with %1 more speed and first blow</source>
        <translation>a charge, with %1 more speed and first blow</translation>
    </message>
    <message>
        <source>a shield of %1 of own health</source>
        <translation>a shield of %1 of own health</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 slower</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 faster</translation>
    </message>
    <message>
        <source>%1 more damage</source>
        <translation>%1 more damage</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>stunned</translation>
    </message>
    <message>
        <source>%1 damage a second past armour</source>
        <translation>%1 damage a second past armour</translation>
    </message>
    <message>
        <source>Win within %1&#xa0;s</source>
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
        <translation>%1%</translation>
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
        <translation>Camp</translation>
    </message>
    <message>
        <source>Drop here to sit out</source>
        <translation>Drop here to sit out</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Map</translation>
    </message>
</context>
<context>
    <name>ProfileSheet</name>
    <message>
        <source>Profiles</source>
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
    <name>Refusal</name>
    <message>
        <source>You need %L1 more gold.</source>
        <translation>You need %L1 more gold.</translation>
    </message>
    <message numerus="yes">
        <source>The company is full: it holds %n pawn(s).</source>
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
        <translation>No line-up with pawns of this company is saved there.</translation>
    </message>
</context>
<context>
    <name>ReplaySheet</name>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
    <message>
        <source>Paste a code</source>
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
        <source>A battle’s report can save it here, or copy a code for a friend. To watch a friend’s battle, copy the code that they sent, and paste it.</source>
        <translation>A battle’s report can save it here, or copy a code for a friend. To watch a friend’s battle, copy the code that they sent, and paste it.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>“%1” is deleted for good.</source>
        <translation>“%1” is deleted for good.</translation>
    </message>
    <message>
        <source>Delete this replay?</source>
        <translation>Delete this replay?</translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>Each side needs from 1 to %L1 units, in at most %2 squads.</source>
        <translation>Each side needs from 1 to %L1 units, in at most %2 squads.</translation>
    </message>
    <message>
        <source>A level is fought by 1 to %1 pawns.</source>
        <translation>A level is fought by 1 to %1 pawns.</translation>
    </message>
    <message>
        <source>The company won after %1 s.</source>
        <translation>The company won after %1 s.</translation>
    </message>
    <message>
        <source>The horde won after %1 s.</source>
        <translation>The horde won after %1 s.</translation>
    </message>
    <message>
        <source>This Sefer does not fight the battle as it was recorded. The recorded result: %1</source>
        <translation>This Sefer does not fight the battle as it was recorded. The recorded result: %1</translation>
    </message>
    <message>
        <source>The file is not a Sefer replay.</source>
        <translation>The file is not a Sefer replay.</translation>
    </message>
    <message>
        <source>That is not a battle’s code, which begins with “%1”.</source>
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
        <translation>Id</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>First try</translation>
    </message>
    <message>
        <source>Most tries</source>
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
        <translation>won at the first try</translation>
    </message>
    <message>
        <source>health left</source>
        <translation>health left</translation>
    </message>
    <message>
        <source>Battle length</source>
        <translation>Battle length</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>seconds</translation>
    </message>
    <message>
        <source>Power, as its square root</source>
        <translation>Power, as its square root</translation>
    </message>
    <message>
        <source>company</source>
        <translation>company</translation>
    </message>
    <message>
        <source>horde</source>
        <translation>horde</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>unspent</source>
        <translation>unspent</translation>
    </message>
    <message>
        <source>reward</source>
        <translation>reward</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) finished the campaign.</source>
        <translation>
            <numerusform>%1 of %n run finished the campaign.</numerusform>
            <numerusform>%1 of %n runs finished the campaign.</numerusform>
        </translation>
    </message>
    <message>
        <source>Balance: %1</source>
        <translation>Balance: %1</translation>
    </message>
    <message>
        <source>Findings</source>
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
        <translation>measured</translation>
    </message>
    <message>
        <source>wanted</source>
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
        <translation>In battles</translation>
    </message>
    <message>
        <source>By power</source>
        <translation>By power</translation>
    </message>
    <message>
        <source>How much stronger an enemy the company beats when all wear the item, and the most that it adds to one pawn’s power.</source>
        <translation>How much stronger an enemy the company beats when all wear the item, and the most that it adds to one pawn’s power.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n level(s) meet the curve.</source>
        <translation>
            <numerusform>%1 of %n level meet the curve.</numerusform>
            <numerusform>%1 of %n levels meet the curve.</numerusform>
        </translation>
    </message>
    <message>
        <source>The automatic player is stuck at level %1, so these are its armies from there.</source>
        <translation>The automatic player is stuck at level %1, so these are its armies from there.</translation>
    </message>
    <message>
        <source>The faint lines are those of the earlier state.</source>
        <translation>The faint lines are those of the earlier state.</translation>
    </message>
    <message>
        <source>The strength at which four of a row, or one boss, are a match for four pawns of a column. In brackets and in colour, how far that is from what the two’s other match-ups suggest: green marks a counter.</source>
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
        <translation>Your company</translation>
    </message>
    <message>
        <source>The horde</source>
        <translation>The horde</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Watch</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Save the replay</translation>
    </message>
    <message>
        <source>Copy its code</source>
        <translation>Copy its code</translation>
    </message>
</context>
<context>
    <name>ReportTable</name>
    <message>
        <source>Dealt</source>
        <translation>Dealt</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Taken</translation>
    </message>
    <message>
        <source>Healed</source>
        <translation>Healed</translation>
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
        <translation>Out of time</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Defeat</translation>
    </message>
    <message>
        <source>Next: %1</source>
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
        <translation>Choose a perk</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Report</translation>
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
        <translation>
            <numerusform>%n item for %1 gold</numerusform>
            <numerusform>%n items for %1 gold</numerusform>
        </translation>
    </message>
    <message>
        <source>What nobody needs, and merges with nothing</source>
        <translation>What nobody needs, and merges with nothing</translation>
    </message>
    <message>
        <source>All that the stash now shows</source>
        <translation>All that the stash now shows</translation>
    </message>
</context>
<context>
    <name>SeekBar</name>
    <message>
        <source>Time</source>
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
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation>Close</translation>
    </message>
</context>
<context>
    <name>SquadRow</name>
    <message>
        <source>Number</source>
        <translation>Number</translation>
    </message>
    <message>
        <source>Rank</source>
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
        <translation>Stash</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>Sell for %1</translation>
    </message>
    <message>
        <source>Drop here to sell</source>
        <translation>Drop here to sell</translation>
    </message>
    <message>
        <source>Nothing here. Open a loot box to find gear, then drag it to a pawn.</source>
        <translation>Nothing here. Open a loot box to find gear, then drag it to a pawn.</translation>
    </message>
    <message>
        <source>Nothing for this slot.</source>
        <translation>Nothing for this slot.</translation>
    </message>
    <message>
        <source>Drop here to merge</source>
        <translation>Drop here to merge</translation>
    </message>
</context>
<context>
    <name>StashTools</name>
    <message>
        <source>Show one slot only</source>
        <translation>Show one slot only</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rarity</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Equip best</source>
        <translation>Equip best</translation>
    </message>
    <message>
        <source>Merge all</source>
        <translation>Merge all</translation>
    </message>
    <message>
        <source>Sell…</source>
        <translation>Sell…</translation>
    </message>
</context>
<context>
    <name>State</name>
    <message>
        <source>idle</source>
        <translation>idle</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>moving</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>attacking</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>victory</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: less</source>
        <translation>%1: less</translation>
    </message>
    <message>
        <source>%1: more</source>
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
        <translation>The folder %1 cannot be made.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>There is no such file.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1.</source>
        <translation>The file is over the limit of %1.</translation>
    </message>
    <message>
        <source>It is open in another running copy of Sefer.</source>
        <translation>It is open in another running copy of Sefer.</translation>
    </message>
    <message>
        <source>The file is not a Sefer save, or has been cut short.</source>
        <translation>The file is not a Sefer save, or has been cut short.</translation>
    </message>
    <message>
        <source>It was saved by a newer Sefer, in format %1; this one reads up to format %2.</source>
        <translation>It was saved by a newer Sefer, in format %1; this one reads up to format %2.</translation>
    </message>
    <message>
        <source>Its key is not among the recovery copies, and the keychain has not given it.</source>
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
</context>
<context>
    <name>TheatreScreen</name>
    <message>
        <source>Back</source>
        <translation>Back</translation>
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
        <source>Armies</source>
        <translation>Armies</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rewind</translation>
    </message>
    <message>
        <source>Choose both armies, and watch. Nothing here changes your campaign.</source>
        <translation>Choose both armies, and watch. Nothing here changes your campaign.</translation>
    </message>
    <message>
        <source>The company wins</source>
        <translation>The company wins</translation>
    </message>
    <message>
        <source>The horde wins</source>
        <translation>The horde wins</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Pan with the keys that move</source>
        <translation>Pan with the keys that move</translation>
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
        <translation>Continue</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profiles</translation>
    </message>
    <message>
        <source>Open another campaign</source>
        <translation>Open another campaign</translation>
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
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Replays</translation>
    </message>
</context>
<context>
    <name>TunedLevel</name>
    <message>
        <source>Level %1 is not tuned, since no run gets past the levels before it.</source>
        <translation>Level %1 is not tuned, since no run gets past the levels before it.</translation>
    </message>
    <message>
        <source>It is locked.</source>
        <translation>It is locked.</translation>
    </message>
    <message>
        <source>Its strength is at the limit.</source>
        <translation>Its strength is at the limit.</translation>
    </message>
    <message>
        <source>Its battles do not follow its strength closely enough.</source>
        <translation>Its battles do not follow its strength closely enough.</translation>
    </message>
    <message>
        <source>Level %1 is won in %2 of first tries, not %3.</source>
        <translation>Level %1 is won in %2 of first tries, not %3.</translation>
    </message>
    <message>
        <source>strength %1 → %2</source>
        <translation>strength %1 → %2</translation>
    </message>
    <message>
        <source>enemy rank %1 → %2</source>
        <translation>enemy rank %1 → %2</translation>
    </message>
    <message>
        <source>enemies %1 → %2</source>
        <translation>enemies %1 → %2</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
</context>
<context>
    <name>UnitPicker</name>
    <message>
        <source>Add a squad</source>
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
        <translation>Playtest army</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unit</translation>
    </message>
    <message>
        <source>Rank</source>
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
        <translation>Melee</translation>
    </message>
    <message>
        <source>Ranged</source>
        <translation>Ranged</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Reward</translation>
    </message>
    <message>
        <source>In later waves</source>
        <translation>In later waves</translation>
    </message>
</context>
<context>
    <name>sefer::Bindings</name>
    <message>
        <source>Up</source>
        <translation>Up</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Down</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Left</translation>
    </message>
    <message>
        <source>Right</source>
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
        <translation>WAR!</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Pause</source>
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
        <translation>Space</translation>
    </message>
</context>
<context>
    <name>sefer::BoardView</name>
    <message>
        <source>Board</source>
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
        <translation>Paint enemies</translation>
    </message>
    <message>
        <source>This wave is full. Add another.</source>
        <translation>This wave is full. Add another.</translation>
    </message>
    <message>
        <source>Erase enemies</source>
        <translation>Erase enemies</translation>
    </message>
    <message>
        <source>Move enemies</source>
        <translation>Move enemies</translation>
    </message>
    <message>
        <source>Rank %1: health %2, damage %3 every %4 s, range %5</source>
        <translation>Rank %1: health %2, damage %3 every %4 s, range %5</translation>
    </message>
    <message>
        <source>Paste enemies</source>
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
        <translation>The odds</translation>
    </message>
    <message>
        <source>For each of a box’s %1 items</source>
        <translation>For each of a box’s %1 items</translation>
    </message>
    <message numerus="yes">
        <source>%1: at least one within %n box(es).</source>
        <translation>
            <numerusform>%1: at least one within %n box.</numerusform>
            <numerusform>%1: at least one within %n boxes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It merges with one that you have.</source>
        <translation>It merges with one that you have.</translation>
    </message>
</context>
<context>
    <name>sefer::Controls</name>
    <message>
        <source>%1 is connected.</source>
        <translation>%1 is connected.</translation>
    </message>
    <message>
        <source>%1 is disconnected.</source>
        <translation>%1 is disconnected.</translation>
    </message>
    <message>
        <source>That key is another action’s first. Change that one first.</source>
        <translation>That key is another action’s first. Change that one first.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choose</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Details</source>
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
        <translation>Rank %1</translation>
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
        <translation>Previous</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Restart the level</source>
        <translation>Restart the level</translation>
    </message>
    <message>
        <source>Company</source>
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
        <translation>Clear gear</translation>
    </message>
    <message>
        <source>Add %L1 gold</source>
        <translation>Add %L1 gold</translation>
    </message>
    <message>
        <source>Reset gold</source>
        <translation>Reset gold</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Time</translation>
    </message>
    <message>
        <source>Time scale</source>
        <translation>Time scale</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One tick</source>
        <translation>One tick</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Frames a second</translation>
    </message>
    <message>
        <source>Tick</source>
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
        <translation>for each side</translation>
    </message>
    <message>
        <source>for the company</source>
        <translation>for the company</translation>
    </message>
    <message>
        <source>for the horde</source>
        <translation>for the horde</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Spawn</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Clear</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Standing</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grid</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Bodies</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Ranges</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Targets</translation>
    </message>
    <message>
        <source>States</source>
        <translation>States</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>Overlays</translation>
    </message>
    <message>
        <source>%L1 against %L2</source>
        <translation>%L1 against %L2</translation>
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
        <translation>Recover unsaved work</translation>
    </message>
    <message>
        <source>Reload from the disk</source>
        <translation>Reload from the disk</translation>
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
        <translation>Problems (%1)</translation>
    </message>
    <message>
        <source>Uses of “%2” (%1)</source>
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
</context>
<context>
    <name>sefer::FieldWidget</name>
    <message>
        <source>(various)</source>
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
        <translation>Not in use</translation>
    </message>
    <message>
        <source>Add or remove one</source>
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
        <translation>Cooldown</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Range</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Speed</translation>
    </message>
    <message>
        <source>Damage a second</source>
        <translation>Damage a second</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Walk</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attack</translation>
    </message>
    <message>
        <source>Flinch</source>
        <translation>Flinch</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translation>Cheer</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Show</translation>
    </message>
    <message>
        <source>Worn by</source>
        <translation>Worn by</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rank</translation>
    </message>
    <message>
        <source>Show pivots</source>
        <translation>Show pivots</translation>
    </message>
    <message>
        <source>Save a figure template…</source>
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
        <translation>You can go on from the backup of %1. The save that cannot be read is kept.</translation>
    </message>
    <message>
        <source>No backup can be read either. The files are left as they are, in %1.</source>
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
</context>
<context>
    <name>sefer::GeneratorDialog</name>
    <message>
        <source>%1. Left alone: %2</source>
        <translation>%1. Left alone: %2</translation>
    </message>
    <message>
        <source>Generate levels</source>
        <translation>Generate levels</translation>
    </message>
</context>
<context>
    <name>sefer::GoToDialog</name>
    <message>
        <source>Go to a record</source>
        <translation>Go to a record</translation>
    </message>
    <message>
        <source>An id, a name or a level’s number</source>
        <translation>An id, a name or a level’s number</translation>
    </message>
</context>
<context>
    <name>sefer::HealthChart</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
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
        <translation>Findings</translation>
    </message>
    <message>
        <source>The lab needs levels, and a pack without errors.</source>
        <translation>The lab needs levels, and a pack without errors.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Run</source>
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
        <translation>Generate…</translation>
    </message>
    <message>
        <source>Tune…</source>
        <translation>Tune…</translation>
    </message>
    <message>
        <source>Playing the campaign: %p%</source>
        <translation>Playing the campaign: %p%</translation>
    </message>
    <message>
        <source>Playing it as last saved: %p%</source>
        <translation>Playing it as last saved: %p%</translation>
    </message>
    <message>
        <source>Trying units and items: %p%</source>
        <translation>Trying units and items: %p%</translation>
    </message>
    <message>
        <source>The faint lines are those of the last save.</source>
        <translation>The faint lines are those of the last save.</translation>
    </message>
</context>
<context>
    <name>sefer::LootTable</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>In a loot box</source>
        <translation>In a loot box</translation>
    </message>
    <message>
        <source>Loot weight</source>
        <translation>Loot weight</translation>
    </message>
    <message>
        <source>Drops from level</source>
        <translation>Drops from level</translation>
    </message>
    <message>
        <source>Odds at the start</source>
        <translation>Odds at the start</translation>
    </message>
    <message>
        <source>Odds at the end</source>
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
</context>
<context>
    <name>sefer::NumberBox</name>
    <message>
        <source>Type a whole number, without thousands marks.</source>
        <translation>Type a whole number, without thousands marks.</translation>
    </message>
    <message>
        <source>Type a number such as %1, without thousands marks.</source>
        <translation>Type a number such as %1, without thousands marks.</translation>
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
</context>
<context>
    <name>sefer::PlaceList</name>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Field</source>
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
        <translation>Saves are encrypted. The system keychain did not take their key, so its only copy is in %1.</translation>
    </message>
    <message>
        <source>Saves are encrypted. Their key is in the system keychain, with a recovery copy in %1.</source>
        <translation>Saves are encrypted. Their key is in the system keychain, with a recovery copy in %1.</translation>
    </message>
    <message>
        <source>Saves are encrypted. Their key goes to the system keychain, and a recovery copy to %1.</source>
        <translation>Saves are encrypted. Their key goes to the system keychain, and a recovery copy to %1.</translation>
    </message>
    <message>
        <source>Unreadable profile</source>
        <translation>Unreadable profile</translation>
    </message>
    <message>
        <source>Level %1 · %L2 gold · %3 h %4 min played · %5</source>
        <translation>Level %1 · %L2 gold · %3 h %4 min played · %5</translation>
    </message>
    <message>
        <source>“%1” is now among your profiles.</source>
        <translation>“%1” is now among your profiles.</translation>
    </message>
    <message>
        <source>“%1” belongs to another campaign. You will find it when you open that one.</source>
        <translation>“%1” belongs to another campaign. You will find it when you open that one.</translation>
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
        <translation>Enemies</translation>
    </message>
    <message>
        <source>Damage a second</source>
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
        <translation>Saved. You will find it under Replays, on the title screen.</translation>
    </message>
    <message>
        <source>This battle has no code</source>
        <translation>This battle has no code</translation>
    </message>
    <message>
        <source>It comes from a replay’s file. Send that file instead.</source>
        <translation>It comes from a replay’s file. Send that file instead.</translation>
    </message>
    <message>
        <source>The code is copied. A friend pastes it under Replays.</source>
        <translation>The code is copied. A friend pastes it under Replays.</translation>
    </message>
    <message>
        <source>The copied text cannot be watched</source>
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
        <translation>Chapter %1 of %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 here · %L3 in all</source>
        <translation>%L1 of %L2 here · %L3 in all</translation>
    </message>
    <message>
        <source>The endless road</source>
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
        <translation>The last chapter’s levels come round again and again. Each step adds %1 to the enemies’ strength and to the reward.</translation>
    </message>
</context>
<context>
    <name>sefer::Sandbox</name>
    <message>
        <source>A side has at most %L1 units, in %2 squads.</source>
        <translation>A side has at most %L1 units, in %2 squads.</translation>
    </message>
    <message>
        <source>Each side needs a squad. Add another first.</source>
        <translation>Each side needs a squad. Add another first.</translation>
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
    <name>sefer::Theatre</name>
    <message>
        <source>%L1 against %L2</source>
        <translation>%L1 against %L2</translation>
    </message>
</context>
<context>
    <name>sefer::TunerDialog</name>
    <message>
        <source>Tune the campaign</source>
        <translation>Tune the campaign</translation>
    </message>
    <message>
        <source>The enemies’ rank</source>
        <translation>The enemies’ rank</translation>
    </message>
    <message>
        <source>The number of enemies</source>
        <translation>The number of enemies</translation>
    </message>
    <message>
        <source>Besides strength, change</source>
        <translation>Besides strength, change</translation>
    </message>
    <message>
        <source>Draw how often a player who shops should win at the first try, then tune.</source>
        <translation>Draw how often a player who shops should win at the first try, then tune.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Tune</translation>
    </message>
</context>
<context>
    <name>sefer::WaveTimeline</name>
    <message>
        <source>Waves</source>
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
        <translation>Wave %1 · %2</translation>
    </message>
    <message>
        <source>%1 s</source>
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
        <translation>Typical</translation>
    </message>
    <message>
        <source>Closest</source>
        <translation>Closest</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>Worst</translation>
    </message>
    <message>
        <source>Level %1: …</source>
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
        <translation>Level %1: %2 won</translation>
    </message>
    <message>
        <source>Likely %1 to %2 · %L3 s · %L4 pawns survive</source>
        <translation>Likely %1 to %2 · %L3 s · %L4 pawns survive</translation>
    </message>
    <message>
        <source>Playing the campaign for its armies: %1</source>
        <translation>Playing the campaign for its armies: %1</translation>
    </message>
</context>
<context>
    <name>sefer::Workspace</name>
    <message>
        <source>My campaign</source>
        <translation>My campaign</translation>
    </message>
    <message>
        <source>Unsaved work cannot be kept safe from a crash: %1</source>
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
        <translation>%1 no longer holds the pack.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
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
        <translation>Exported to %1</translation>
    </message>
    <message>
        <source>“%1” has unsaved changes.</source>
        <translation>“%1” has unsaved changes.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Discard</source>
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
        <translation>Keep mine</translation>
    </message>
    <message>
        <source>Take the disk’s</source>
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
        <translation>Recover</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
    <message>
        <source>The work is kept, but its pack cannot be opened.</source>
        <translation>The work is kept, but its pack cannot be opened.</translation>
    </message>
    <message>
        <source>These files have changed on the disk since then.</source>
        <translation>These files have changed on the disk since then.</translation>
    </message>
    <message>
        <source>Find the pack…</source>
        <translation>Find the pack…</translation>
    </message>
</context>
</TS>
