<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.cambium.Cambium</id>
  <name>Cambium</name>
  <summary>Find a model that predicts a column of your table</summary>
  <summary xml:lang="de">Ein Modell finden, das eine Spalte Ihrer Tabelle vorhersagt</summary>
  <summary xml:lang="es">Encontrar un modelo que prediga una columna de su tabla</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Cambium evolves classification pipelines for a table, and shows the evolution as it runs. It tests the result on
      rows that it never saw, and exports it as ONNX, as a scikit-learn script or as a report.
    </p>
    <p>Six lessons explain the methods, and studies compare search settings over many tables.</p>
  </description>
  <launchable type="desktop-id">org.cambium.Cambium.desktop</launchable>
  <provides>
    <binary>cambium</binary>
    <binary>cambium-cli</binary>
    <mediatype>application/x-cambium-run</mediatype>
    <mediatype>application/x-cambium-model</mediatype>
  </provides>
  <requires>
    <display_length side="longest" compare="ge">1280</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
