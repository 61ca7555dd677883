<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>units</name>
    <message>
        <source>Rat</source>
        <extracomment>A unit&apos;s name.</extracomment>
        <translation>Sıçan</translation>
    </message>
    <message numerus="yes">
        <source>%n rat(s)</source>
        <translation type="unfinished">
            <numerusform>%n sıçan</numerusform>
        </translation>
    </message>
</context>
</TS>
