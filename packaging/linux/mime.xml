<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gato">
    <comment>Gato game</comment>
    <comment xml:lang="es">Partida de Gato</comment>
    <sub-class-of type="application/json"/>
    <icon name="gato"/>
    <glob pattern="*.gato"/>
  </mime-type>
  <mime-type type="application/x-piskvork-record">
    <comment>Piskvork record</comment>
    <comment xml:lang="es">Partida de Piskvork</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
    <glob pattern="*.psq"/>
  </mime-type>
</mime-info>
