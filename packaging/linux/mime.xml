<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gato">
    <comment>Gato game</comment>
    <comment xml:lang="es">Partida de Gato</comment>
    <comment xml:lang="ar">مباراة Gato</comment>
    <comment xml:lang="de">Gato-Partie</comment>
    <comment xml:lang="fr">Partie Gato</comment>
    <comment xml:lang="ja">Gatoの棋譜</comment>
    <comment xml:lang="pt_BR">Partida do Gato</comment>
    <comment xml:lang="ru">Партия Gato</comment>
    <comment xml:lang="zh_CN">Gato 棋谱</comment>
    <sub-class-of type="application/json"/>
    <icon name="gato"/>
    <glob pattern="*.gato"/>
  </mime-type>
  <mime-type type="application/x-piskvork-record">
    <comment>Piskvork record</comment>
    <comment xml:lang="es">Partida de Piskvork</comment>
    <comment xml:lang="ar">سجل Piskvork</comment>
    <comment xml:lang="de">Piskvork-Partie</comment>
    <comment xml:lang="fr">Partie Piskvork</comment>
    <comment xml:lang="ja">Piskvorkの棋譜</comment>
    <comment xml:lang="pt_BR">Registro do Piskvork</comment>
    <comment xml:lang="ru">Запись партии Piskvork</comment>
    <comment xml:lang="zh_CN">Piskvork 棋谱</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>
