<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cambium-run">
    <comment>Cambium run</comment>
    <comment xml:lang="de">Cambium-Lauf</comment>
    <comment xml:lang="es">Ejecución de Cambium</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.cambium.Cambium"/>
    <glob pattern="*.cambium"/>
  </mime-type>
  <mime-type type="application/x-cambium-model">
    <comment>Cambium model</comment>
    <comment xml:lang="de">Cambium-Modell</comment>
    <comment xml:lang="es">Modelo de Cambium</comment>
    <icon name="org.cambium.Cambium"/>
    <glob pattern="*.cambium-model"/>
  </mime-type>
</mime-info>
