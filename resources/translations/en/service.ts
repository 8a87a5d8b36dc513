<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Page</name>
    <message numerus="yes">
        <source>A table and its latest %1 games are kept for %n day(s) after it last changed; for one day, if nobody has played or been invited. This browser can be at %2 tables, and finds them by its cookie.</source>
        <translation>
            <numerusform>A table and its latest %1 games are kept for %n day after it last changed. This browser can be at %2 tables, and finds them by its cookie.</numerusform>
            <numerusform>A table and its latest %1 games are kept for %n days after it last changed; for one day, if nobody has played or been invited. This browser can be at %2 tables, and finds them by its cookie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) waiting for you</source>
        <translation>
            <numerusform>%n game is waiting for you</numerusform>
            <numerusform>%n games are waiting for you</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is no such table. Its host closed it, or it expired after %n day(s) without play. Ask for a new link, or start a game of your own.</source>
        <translation>
            <numerusform>There is no such table. Its host closed it, or it expired after %n day without play. Ask for a new link, or start a game of your own.</numerusform>
            <numerusform>There is no such table. Its host closed it, or it expired after %n days without play. Ask for a new link, or start a game of your own.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
</context>
</TS>
