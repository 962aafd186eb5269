<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>cambium::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
</context>
<context>
    <name>cambium::ChartView</name>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>cambium::ColumnsModel</name>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Spread by class</source>
        <translation>Verteilung nach Klasse</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
</context>
<context>
    <name>cambium::CombinationModel</name>
    <message>
        <source>Not visited yet</source>
        <translation>Noch nicht besucht</translation>
    </message>
    <message>
        <source>%1 visit</source>
        <translation>%1 Besuch</translation>
    </message>
    <message>
        <source>%1 visits</source>
        <translation>%1 Besuche</translation>
    </message>
    <message>
        <source>%1 setting scored</source>
        <translation>%1 Einstellung bewertet</translation>
    </message>
    <message>
        <source>%1 settings scored</source>
        <translation>%1 Einstellungen bewertet</translation>
    </message>
    <message>
        <source>%1 member here now</source>
        <translation>%1 Mitglied ist gerade hier</translation>
    </message>
    <message>
        <source>%1 members here now</source>
        <translation>%1 Mitglieder sind gerade hier</translation>
    </message>
    <message>
        <source>the data as it is</source>
        <translation>die Daten unverändert</translation>
    </message>
</context>
<context>
    <name>cambium::ComparePage</name>
    <message>
        <source>Kinds of comparison</source>
        <translation>Arten des Vergleichs</translation>
    </message>
    <message>
        <source>One table</source>
        <translation>Eine Tabelle</translation>
    </message>
    <message>
        <source>A study of many tables</source>
        <translation>Eine Studie über viele Tabellen</translation>
    </message>
    <message>
        <source>%1 fits</source>
        <translation>%1 Anpassungen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Budget of each arm</source>
        <translation>Budget je Variante</translation>
    </message>
    <message>
        <source>One fit is one pipeline on one fold. Dynamic fitness spends half of its fits on survivors, so it runs fewer generations.</source>
        <translation>Eine Anpassung ist eine Pipeline auf einem Fold. Dynamische Fitness wendet die Hälfte ihrer Anpassungen für Überlebende auf und schafft daher weniger Generationen.</translation>
    </message>
    <message>
        <source>Further arms</source>
        <translation>Weitere Varianten</translation>
    </message>
    <message>
        <source>Add a saved run</source>
        <translation>Gespeicherten Lauf hinzufügen</translation>
    </message>
    <message>
        <source>Cambium runs (*.cambium)</source>
        <translation>Cambium-Läufe (*.cambium)</translation>
    </message>
    <message>
        <source>Add a saved run…</source>
        <translation>Gespeicherten Lauf ergänzen…</translation>
    </message>
    <message>
        <source>Remove the saved runs</source>
        <translation>Gespeicherte Läufe entfernen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Gütemaß</translation>
    </message>
    <message>
        <source>Population size</source>
        <translation>Populationsgröße</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Preset, score, seed</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Monitoring rows never steer a search, and are not the test rows. Where an arm’s fitness climbs above its score on them, it is fitting the luck of its folds.</source>
        <translation>Kontrollzeilen steuern die Suche nie und sind nicht die Testzeilen. Steigt die Fitness einer Variante über ihre Güte auf diesen Zeilen, passt sie sich dem Zufall ihrer Folds an.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Repeat with %1 seeds</source>
        <translation>Mit %1 Startwerten wiederholen</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Beenden und behalten</translation>
    </message>
    <message>
        <source>Static and dynamic fitness, on the same rows with the same seed and budget.</source>
        <translation>Statische und dynamische Fitness: gleiche Zeilen, gleicher Startwert, gleiches Budget.</translation>
    </message>
    <message>
        <source>%1 search, %2 monitoring and %3 test rows</source>
        <translation>%1 Such-, %2 Kontroll- und %3 Testzeilen</translation>
    </message>
</context>
<context>
    <name>cambium::ComparisonView</name>
    <message>
        <source>Lifetimes</source>
        <translation>Lebensläufe</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Ten seeds</source>
        <translation>Zehn Startwerte</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Running every arm with %1 seeds…</source>
        <translation>Jede Variante läuft mit %1 Startwerten…</translation>
    </message>
    <message>
        <source>Opening the run…</source>
        <translation>Lauf wird geöffnet…</translation>
    </message>
    <message>
        <source>“%1” used other rows or another score, so its figures cannot be set against the others’.</source>
        <translation>„%1“ nutzte andere Zeilen oder ein anderes Gütemaß, daher sind die Zahlen nicht mit den übrigen vergleichbar.</translation>
    </message>
</context>
<context>
    <name>cambium::ConfusedRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>How sure</source>
        <translation>Wie sicher</translation>
    </message>
</context>
<context>
    <name>cambium::CurvesView</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The class of interest is predicted from this probability upwards.</source>
        <translation>Ab dieser Wahrscheinlichkeit wird die gesuchte Klasse vorhergesagt.</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Cross-validating, for the threshold…</source>
        <translation>Kreuzvalidierung für die Schwelle…</translation>
    </message>
    <message>
        <source>%1 · cross-validated recall %2, precision %3</source>
        <translation>%1 · validiert: Trefferquote %2, Präzision %3</translation>
    </message>
</context>
<context>
    <name>cambium::DataPage</name>
    <message>
        <source>&amp;Paste a table</source>
        <translation>Tabelle &amp;einfügen</translation>
    </message>
    <message>
        <source>Open a &amp;sample</source>
        <translation>&amp;Beispiel öffnen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Show the rows</source>
        <translation>Zeilen zeigen</translation>
    </message>
    <message>
        <source>Show the repairs</source>
        <translation>Reparaturen zeigen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Andere öffnen…</translation>
    </message>
    <message>
        <source>Continue to the search</source>
        <translation>Weiter zur Suche</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Tabelle öffnen</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a table&apos;s cells, with their column names, and paste again.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie die Zellen einer Tabelle samt Spaltennamen und fügen Sie erneut ein.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Waiting for the search to fit its model. Give up, on the Search page, skips that.</source>
        <translation>Die Suche passt noch ihr Modell an. „Aufgeben“ auf der Seite Suche überspringt das.</translation>
    </message>
    <message>
        <source>The open run has its own copy of %1. To change how it is read, open the table again.</source>
        <translation>Der offene Lauf hat eine eigene Kopie von %1. Um zu ändern, wie sie gelesen wird, öffnen Sie die Tabelle erneut.</translation>
    </message>
    <message>
        <source>In the test table: %1</source>
        <translation>In der Testtabelle: %1</translation>
    </message>
    <message>
        <source>no search can start until this is settled</source>
        <translation>keine Suche möglich, bis dies geklärt ist</translation>
    </message>
    <message>
        <source>nothing found: no leaks, repeated rows or tiny classes</source>
        <translation>nichts gefunden: keine Datenlecks, doppelten Zeilen oder winzigen Klassen</translation>
    </message>
    <message>
        <source>%1 thing to know</source>
        <translation>%1 Hinweis</translation>
    </message>
    <message>
        <source>%1 things to know</source>
        <translation>%1 Hinweise</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 repair</source>
        <translation>%1 Reparatur</translation>
    </message>
    <message>
        <source>%1 repairs</source>
        <translation>%1 Reparaturen</translation>
    </message>
</context>
<context>
    <name>cambium::Delivery</name>
    <message>
        <source>Fit again on all rows first</source>
        <translation>Zuvor an alle Zeilen neu anpassen</translation>
    </message>
    <message>
        <source>The saved model then learns from the test rows too. Its score was measured before that.</source>
        <translation>Das gespeicherte Modell lernt dann auch aus den Testzeilen. Seine Güte wurde zuvor gemessen.</translation>
    </message>
    <message>
        <source>Report (HTML)…</source>
        <translation>Bericht (HTML)…</translation>
    </message>
    <message>
        <source>Fitted model (ONNX)…</source>
        <translation>Angepasstes Modell (ONNX)…</translation>
    </message>
    <message>
        <source>Script that retrains it (Python)…</source>
        <translation>Skript zum Neutrainieren (Python)…</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Retrain on a new table…</source>
        <translation>Mit neuer Tabelle trainieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export the fitted model</source>
        <translation>Angepasstes Modell exportieren</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>ONNX-Modelle (*.onnx)</translation>
    </message>
    <message>
        <source>Saved %1, fitted again on all the rows. The test score was measured before that.</source>
        <translation>%1 gespeichert, neu angepasst an alle Zeilen. Die Testgüte wurde zuvor gemessen.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Exporting the model…</source>
        <translation>Modell wird exportiert…</translation>
    </message>
    <message>
        <source>Export a scikit-learn script</source>
        <translation>scikit-learn-Skript exportieren</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translation>Python-Skripte (*.py)</translation>
    </message>
    <message>
        <source>Writing the script…</source>
        <translation>Skript wird geschrieben…</translation>
    </message>
    <message>
        <source>Saved %1. It trains the pipeline afresh, so its scores will differ a little.</source>
        <translation>%1 gespeichert. Es trainiert die Pipeline neu, daher weicht die Güte leicht ab.</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Bericht wird vorbereitet…</translation>
    </message>
    <message>
        <source>Saving the report…</source>
        <translation>Bericht wird gespeichert…</translation>
    </message>
    <message>
        <source>Retrain on a new table</source>
        <translation>Mit neuer Tabelle trainieren</translation>
    </message>
    <message>
        <source>Retraining…</source>
        <translation>Wird neu trainiert…</translation>
    </message>
    <message>
        <source>On %1 its test score is %2, beside a baseline of %3.</source>
        <translation>Auf %1 beträgt die Testgüte %2, bei einer Basislinie von %3.</translation>
    </message>
    <message>
        <source>Retrained on %1, with no test.</source>
        <translation>Mit %1 neu trainiert, ohne Test.</translation>
    </message>
</context>
<context>
    <name>cambium::DialectForm</name>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Which of the workbook&apos;s sheets holds the table.</source>
        <translation>Welches Blatt der Arbeitsmappe die Tabelle enthält.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Zeichenkodierung</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>Westlich (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Mitteleuropäisch (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Kyrillisch (windows-1251)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Türkisch (windows-1254)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japanisch (Shift_JIS)</translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation>Chinesisch (GB18030)</translation>
    </message>
    <message>
        <source>Chinese (Big5)</source>
        <translation>Chinesisch (Big5)</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>Koreanisch (EUC-KR)</translation>
    </message>
    <message>
        <source>How the file stores letters. Excel on Windows often saves Western text as windows-1252.</source>
        <translation>Wie die Datei Buchstaben speichert. Excel unter Windows speichert westlichen Text oft als windows-1252.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation>Text (CSV)</translation>
    </message>
    <message>
        <source>The kind of file.</source>
        <translation>Die Art der Datei.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Strich</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>What stands between the cells of a row.</source>
        <translation>Was zwischen den Zellen einer Zeile steht.</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Whether the table starts with the columns&apos; names.</source>
        <translation>Ob die Tabelle mit den Spaltennamen beginnt.</translation>
    </message>
    <message>
        <source>Lines above the table</source>
        <translation>Zeilen über der Tabelle</translation>
    </message>
    <message>
        <source>Titles and remarks to pass over.</source>
        <translation>Titel und Anmerkungen, die übersprungen werden.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Left automatic, each column&apos;s own cells decide.</source>
        <translation>Bei „Automatisch“ entscheiden die Zellen jeder Spalte.</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>How to read a date such as 01/02/03. Left automatic, each column&apos;s own cells decide.</source>
        <translation>Wie ein Datum wie 01/02/03 gelesen wird. Bei „Automatisch“ entscheiden die Zellen jeder Spalte.</translation>
    </message>
    <message>
        <source>Also a gap</source>
        <translation>Auch eine Lücke</translation>
    </message>
    <message>
        <source>Other spellings of a gap, such as -999, with semicolons between them.</source>
        <translation>Weitere Schreibweisen einer Lücke, etwa -999, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Not a gap</source>
        <translation>Keine Lücke</translation>
    </message>
    <message>
        <source>Usual spellings of a gap, such as NA, that are real values in this table.</source>
        <translation>Übliche Schreibweisen einer Lücke, etwa NA, die in dieser Tabelle echte Werte sind.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>%1 (found)</source>
        <translation>%1 (erkannt)</translation>
    </message>
</context>
<context>
    <name>cambium::EditView</name>
    <message>
        <source>Pipeline as text</source>
        <translation>Pipeline als Text</translation>
    </message>
    <message>
        <source>Type or paste a pipeline, such as RandomForest(PCA(data))</source>
        <translation>Pipeline eingeben oder einfügen, etwa RandomForest(PCA(data))</translation>
    </message>
    <message>
        <source>Pick a step to change it</source>
        <translation>Schritt zum Ändern wählen</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>Scoring the edit…</source>
        <translation>Änderung wird bewertet…</translation>
    </message>
    <message>
        <source>It scores %1, against %2 for %3 on the same folds. It is in the leaderboard as %4.</source>
        <translation>Sie erreicht %1, gegenüber %2 für %3 auf denselben Folds. In der Rangliste heißt sie %4.</translation>
    </message>
    <message>
        <source>Score on the same folds</source>
        <translation>Auf denselben Folds bewerten</translation>
    </message>
    <message>
        <source>Edited pipeline</source>
        <translation>Bearbeitete Pipeline</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>cambium::Examination</name>
    <message>
        <source>Testing %1…</source>
        <translation>%1 wird getestet…</translation>
    </message>
    <message>
        <source>Applying the threshold…</source>
        <translation>Schwelle wird angewendet…</translation>
    </message>
</context>
<context>
    <name>cambium::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Enter goes to the next match.</source>
        <translation>Die Eingabetaste springt zum nächsten Treffer.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>Das Handbuch gibt es nur auf Englisch.</translation>
    </message>
</context>
<context>
    <name>cambium::InfluenceView</name>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Show the effect of</source>
        <translation>Wirkung zeigen von</translation>
    </message>
    <message>
        <source>Measured on the test rows. It shows what the model relies on, not what causes what.</source>
        <translation>An den Testzeilen gemessen. Es zeigt, worauf sich das Modell stützt, nicht Ursachen.</translation>
    </message>
    <message>
        <source>Measured on training rows, so it also counts what the model has memorised.</source>
        <translation>An Trainingszeilen gemessen, daher zählt auch Auswendiggelerntes.</translation>
    </message>
    <message>
        <source>Shuffling each column…</source>
        <translation>Jede Spalte wird gemischt…</translation>
    </message>
    <message>
        <source>Trying other values…</source>
        <translation>Andere Werte werden erprobt…</translation>
    </message>
</context>
<context>
    <name>cambium::LearnPage</name>
    <message>
        <source>What a pipeline is</source>
        <translation>Was eine Pipeline ist</translation>
    </message>
    <message>
        <source>One generation</source>
        <translation>Eine Generation</translation>
    </message>
    <message>
        <source>One split is luck</source>
        <translation>Eine Aufteilung ist Zufall</translation>
    </message>
    <message>
        <source>Static against dynamic</source>
        <translation>Statisch gegen dynamisch</translation>
    </message>
    <message>
        <source>Score against size</source>
        <translation>Güte gegen Größe</translation>
    </message>
    <message>
        <source>Swarms, on two levels</source>
        <translation>Schwärme auf zwei Ebenen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>cambium::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Cambium ended in the middle of the search “%1”. It can go on from where it was last saved.</source>
        <translation>Cambium wurde mitten in der Suche „%1“ beendet. Sie kann ab dem letzten Speicherstand weiterlaufen.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>It stays under File &gt; Recent runs.</source>
        <translation>Sie bleibt unter Datei &gt; Letzte Läufe.</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>predicting %1</source>
        <translation>Vorhersage von %1</translation>
    </message>
    <message>
        <source>Stop and keep fits and tests the best that it has found so far, and then closes.</source>
        <translation>„Beenden und behalten“ passt das bisher Beste an, testet es und schließt dann.</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Beenden und behalten</translation>
    </message>
    <message>
        <source>If you close at once, the search can carry on later from File &gt; Recent runs.</source>
        <translation>Wenn Sie sofort schließen, lässt sich die Suche später über Datei &gt; Letzte Läufe fortsetzen.</translation>
    </message>
    <message>
        <source>Close at once</source>
        <translation>Sofort schließen</translation>
    </message>
    <message>
        <source>A search is running</source>
        <translation>Eine Suche läuft</translation>
    </message>
    <message>
        <source>A run could not be saved</source>
        <translation>Ein Lauf konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>Its result ends with this window, unless you have saved its model from the Search or Results page.</source>
        <translation>Sein Ergebnis geht mit diesem Fenster verloren, sofern Sie das Modell nicht auf der Seite Suche oder Ergebnisse gespeichert haben.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>cambium::MistakesView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Scores per class</source>
        <translation>Güte je Klasse</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>%1 · pick a cell to see its rows</source>
        <translation>%1 · Zelle wählen</translation>
    </message>
    <message>
        <source>none in this cell</source>
        <translation>keine in dieser Zelle</translation>
    </message>
    <message>
        <source>really “%1”, predicted “%2”: %3</source>
        <translation>tatsächlich „%1“, vorhergesagt „%2“: %3</translation>
    </message>
</context>
<context>
    <name>cambium::OpenRun</name>
    <message>
        <source>This run never finished, so it has no model.</source>
        <translation>Dieser Lauf wurde nie beendet und hat daher kein Modell.</translation>
    </message>
    <message>
        <source>The final fit was cancelled, so this run has no model.</source>
        <translation>Die letzte Anpassung wurde abgebrochen, daher hat dieser Lauf kein Modell.</translation>
    </message>
</context>
<context>
    <name>cambium::OutcomeModel</name>
    <message>
        <source>Arm</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>What the search believes its best pipeline scores.</source>
        <translation>Welche Güte die Suche ihrer besten Pipeline zutraut.</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>That pipeline’s score on rows that never steer the search.</source>
        <translation>Die Güte dieser Pipeline auf Zeilen, die die Suche nie steuern.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How much better the fitness is than the monitoring score: the overfitting.</source>
        <translation>Um wie viel die Fitness über der Kontrollgüte liegt: die Überanpassung.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>The winner’s score on a third set of rows, measured once at the end.</source>
        <translation>Die Güte des Siegers auf einer dritten Menge von Zeilen, einmal am Ende gemessen.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Generations since the best pipeline was born.</source>
        <translation>Generationen seit der Geburt der besten Pipeline.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The best pipeline’s size.</source>
        <translation>Die Größe der besten Pipeline.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Finished after the first, random one.</source>
        <translation>Abgeschlossen nach der ersten, zufälligen.</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Anpassungen</translation>
    </message>
    <message>
        <source>One fit is one pipeline on one fold. An arm ends with the generation that spends its budget.</source>
        <translation>Eine Anpassung ist eine Pipeline auf einem Fold. Eine Variante endet mit der Generation, die ihr Budget aufbraucht.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>The arms run at once, and share the processor equally.</source>
        <translation>Die Varianten laufen gleichzeitig und teilen sich den Prozessor zu gleichen Teilen.</translation>
    </message>
</context>
<context>
    <name>cambium::Phrase</name>
    <message>
        <source>Read a column as numeric, categorical, date or text</source>
        <translation>Eine Spalte als numeric, categorical, date oder text lesen</translation>
    </message>
    <message>
        <source>Lines to pass over before the table starts</source>
        <translation>Zeilen, die vor dem Tabellenanfang übersprungen werden</translation>
    </message>
    <message>
        <source>csv, xlsx, ods, arff, tab or libsvm</source>
        <translation>csv, xlsx, ods, arff, tab oder libsvm</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as windows-1252 (default: UTF-8)</source>
        <translation>Die Zeichenkodierung, etwa windows-1252 (Standard: UTF-8)</translation>
    </message>
    <message>
        <source>comma, semicolon, tab, bar or space</source>
        <translation>comma, semicolon, tab, bar oder space</translation>
    </message>
    <message>
        <source>Whether the first row holds the columns&apos; names</source>
        <translation>Ob die erste Zeile die Spaltennamen enthält</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, or a file in an archive (default: the first)</source>
        <translation>Ein Blatt einer Arbeitsmappe oder eine Datei in einem Archiv (Standard: das erste)</translation>
    </message>
    <message>
        <source>The decimal mark</source>
        <translation>Das Dezimalzeichen</translation>
    </message>
    <message>
        <source>The order of day, month and year</source>
        <translation>Die Reihenfolge von Tag, Monat und Jahr</translation>
    </message>
    <message>
        <source>Another spelling of a gap, such as -999</source>
        <translation>Eine weitere Schreibweise einer Lücke, etwa -999</translation>
    </message>
    <message>
        <source>A usual spelling of a gap, such as NA, that is a value here</source>
        <translation>Eine übliche Schreibweise einer Lücke, etwa NA, die hier ein Wert ist</translation>
    </message>
    <message>
        <source>The column to predict, by name or number</source>
        <translation>Die vorherzusagende Spalte, als Name oder Nummer</translation>
    </message>
    <message>
        <source>Of two classes, the one of interest (default: the rarer)</source>
        <translation>Von zwei Klassen die gesuchte (Standard: die seltenere)</translation>
    </message>
    <message>
        <source>Keep rows that share this column&apos;s value on one side of every split</source>
        <translation>Zeilen mit gleichem Wert in dieser Spalte bei jeder Aufteilung auf einer Seite halten</translation>
    </message>
    <message>
        <source>Always learn from earlier rows and score on later ones</source>
        <translation>Stets aus früheren Zeilen lernen und an späteren bewerten</translation>
    </message>
    <message>
        <source>Set a column aside</source>
        <translation>Eine Spalte ignorieren</translation>
    </message>
    <message>
        <source>Learn from a column, even if it looks like an identifier</source>
        <translation>Aus einer Spalte lernen, auch wenn sie wie eine Kennung aussieht</translation>
    </message>
    <message>
        <source>Accept that a column gives the target away</source>
        <translation>Hinnehmen, dass eine Spalte das Ziel verrät</translation>
    </message>
    <message>
        <source>Keep apart values that differ only in letter case</source>
        <translation>Werte unterscheiden, die nur in der Großschreibung abweichen</translation>
    </message>
    <message>
        <source>Keep only the first of identical rows</source>
        <translation>Von identischen Zeilen nur die erste behalten</translation>
    </message>
    <message>
        <source>Leave out a class&apos;s rows</source>
        <translation>Die Zeilen einer Klasse auslassen</translation>
    </message>
    <message>
        <source>This score needs rows of two classes in a fold, and no fold has them.</source>
        <translation>Dieses Gütemaß braucht Zeilen zweier Klassen in einem Fold, und kein Fold hat sie.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>Dem Rechner ging der Arbeitsspeicher aus.</translation>
    </message>
    <message>
        <source>Ignores the columns, and always answers the commonest class.</source>
        <translation>Ignoriert die Spalten und antwortet stets mit der häufigsten Klasse.</translation>
    </message>
    <message>
        <source>The rows of each class are all alike, so their spread cannot be measured.</source>
        <translation>Die Zeilen jeder Klasse sind alle gleich, daher lässt sich ihre Streuung nicht messen.</translation>
    </message>
    <message>
        <source>In one class, some columns follow from the others. Raise reg_param above 0.</source>
        <translation>In einer Klasse folgen manche Spalten aus den anderen. Setzen Sie reg_param über 0.</translation>
    </message>
    <message>
        <source>Picks the nearest class centre, allowing for how the columns vary together.</source>
        <translation>Wählt das nächste Klassenzentrum und beachtet dabei, wie die Spalten gemeinsam streuen.</translation>
    </message>
    <message>
        <source>Fits each class its own cloud, with its own shape and direction.</source>
        <translation>Passt jeder Klasse eine eigene Wolke mit eigener Form und Richtung an.</translation>
    </message>
    <message>
        <source>How far each cloud is rounded towards a ball of size 1.</source>
        <translation>Wie weit jede Wolke zu einer Kugel der Größe 1 gerundet wird.</translation>
    </message>
    <message>
        <source>A count added to every column, so that what was never seen stays possible.</source>
        <translation>Ein Zuschlag zu jeder Spalte, damit nie Gesehenes möglich bleibt.</translation>
    </message>
    <message>
        <source>Favour the classes that have more rows.</source>
        <translation>Klassen mit mehr Zeilen bevorzugen.</translation>
    </message>
    <message>
        <source>Fits a bell curve to each column of each class, and treats the columns as unrelated.</source>
        <translation>Passt jeder Spalte jeder Klasse eine Glockenkurve an und behandelt die Spalten als unabhängig.</translation>
    </message>
    <message>
        <source>Counts how often each column is above zero in each class.</source>
        <translation>Zählt, wie oft jede Spalte in jeder Klasse über null liegt.</translation>
    </message>
    <message>
        <source>Treats the columns as counts, and compares their proportions in each class.</source>
        <translation>Behandelt die Spalten als Anzahlen und vergleicht ihre Anteile in jeder Klasse.</translation>
    </message>
    <message>
        <source>With balanced, a rare class counts as much as a common one.</source>
        <translation>Mit balanced zählt eine seltene Klasse so viel wie eine häufige.</translation>
    </message>
    <message>
        <source>There are too many columns to multiply in pairs. Select fewer first.</source>
        <translation>Es gibt zu viele Spalten, um sie paarweise zu multiplizieren. Wählen Sie zuerst weniger aus.</translation>
    </message>
    <message>
        <source>Turns each value into 1 if it is above a threshold, and 0 if not.</source>
        <translation>Macht aus jedem Wert 1, wenn er über einer Schwelle liegt, und sonst 0.</translation>
    </message>
    <message>
        <source>The largest value that gives 0.</source>
        <translation>Der größte Wert, der 0 ergibt.</translation>
    </message>
    <message>
        <source>Adds the square of each column and the product of each pair.</source>
        <translation>Ergänzt das Quadrat jeder Spalte und das Produkt jedes Paars.</translation>
    </message>
    <message>
        <source>Adds two columns: how many of a row&apos;s values are zero, and how many are not.</source>
        <translation>Ergänzt zwei Spalten: wie viele Werte einer Zeile null sind und wie viele nicht.</translation>
    </message>
    <message>
        <source>Splits each column that has few distinct values into a yes-or-no column per value.</source>
        <translation>Zerlegt jede Spalte mit wenigen verschiedenen Werten in eine Ja-Nein-Spalte je Wert.</translation>
    </message>
    <message>
        <source>Values in a smaller share of the rows get one column together.</source>
        <translation>Werte in einem kleineren Anteil der Zeilen teilen sich eine Spalte.</translation>
    </message>
    <message>
        <source>Columns with more distinct values are left as they are.</source>
        <translation>Spalten mit mehr verschiedenen Werten bleiben unverändert.</translation>
    </message>
    <message>
        <source>Gives each column a mean of 0 and a standard deviation of 1.</source>
        <translation>Gibt jeder Spalte den Mittelwert 0 und die Standardabweichung 1.</translation>
    </message>
    <message>
        <source>Stretches each column to run from 0 to 1.</source>
        <translation>Streckt jede Spalte auf den Bereich von 0 bis 1.</translation>
    </message>
    <message>
        <source>Divides each column by its largest size, so that zeros stay zeros.</source>
        <translation>Teilt jede Spalte durch ihren größten Betrag, sodass Nullen Nullen bleiben.</translation>
    </message>
    <message>
        <source>Scales each column by its middle half, which outliers do not move.</source>
        <translation>Skaliert jede Spalte nach ihrer mittleren Hälfte, die Ausreißer nicht verschieben.</translation>
    </message>
    <message>
        <source>Subtract the median.</source>
        <translation>Den Median abziehen.</translation>
    </message>
    <message>
        <source>Divide by the range of the middle half of the values.</source>
        <translation>Durch die Spannweite der mittleren Hälfte der Werte teilen.</translation>
    </message>
    <message>
        <source>Standardises each column, but keeps outliers and rare categories from towering over the other values.</source>
        <translation>Standardisiert jede Spalte, ohne dass Ausreißer und seltene Kategorien die übrigen Werte überragen.</translation>
    </message>
    <message>
        <source>Replaces each value by its rank within its column.</source>
        <translation>Ersetzt jeden Wert durch seinen Rang in der Spalte.</translation>
    </message>
    <message>
        <source>Spread the ranks evenly from 0 to 1, or as a bell curve.</source>
        <translation>Die Ränge gleichmäßig von 0 bis 1 oder als Glockenkurve verteilen.</translation>
    </message>
    <message>
        <source>Scales each row to size 1, keeping only the proportions of its values.</source>
        <translation>Skaliert jede Zeile auf die Größe 1 und behält nur die Verhältnisse ihrer Werte.</translation>
    </message>
    <message>
        <source>A row&apos;s size: its length, the sum of its values&apos; sizes, or the largest of them.</source>
        <translation>Die Größe einer Zeile: ihre Länge, die Summe der Beträge oder der größte Betrag.</translation>
    </message>
    <message>
        <source>How a column is judged: by how far apart its class means are, as counts, or by any kind of link with the class.</source>
        <translation>Wie eine Spalte beurteilt wird: nach dem Abstand der Klassenmittel, als Anzahlen oder nach jedem Zusammenhang mit der Klasse.</translation>
    </message>
    <message>
        <source>Drops the columns that hardly vary.</source>
        <translation>Verwirft Spalten, die kaum streuen.</translation>
    </message>
    <message>
        <source>A column stays if its variance is above this.</source>
        <translation>Eine Spalte bleibt, wenn ihre Varianz darüber liegt.</translation>
    </message>
    <message>
        <source>Keeps the columns whose class means differ by more than chance explains.</source>
        <translation>Behält die Spalten, deren Klassenmittel stärker abweichen, als der Zufall erklärt.</translation>
    </message>
    <message>
        <source>The accepted risk of keeping any column by chance.</source>
        <translation>Das hingenommene Risiko, irgendeine Spalte zufällig zu behalten.</translation>
    </message>
    <message>
        <source>Keeps a share of the columns: those that say most about the class.</source>
        <translation>Behält einen Anteil der Spalten: jene, die am meisten über die Klasse sagen.</translation>
    </message>
    <message>
        <source>The percentage to keep.</source>
        <translation>Der zu behaltende Prozentsatz.</translation>
    </message>
    <message>
        <source>Keeps a number of columns: those that say most about the class.</source>
        <translation>Behält eine Anzahl von Spalten: jene, die am meisten über die Klasse sagen.</translation>
    </message>
    <message>
        <source>How many to keep. If there are fewer, all stay.</source>
        <translation>Wie viele bleiben. Gibt es weniger, bleiben alle.</translation>
    </message>
    <message>
        <source>l2 keeps all weights small; l1 sets those of weak columns to zero.</source>
        <translation>l2 hält alle Gewichte klein; l1 setzt die schwacher Spalten auf null.</translation>
    </message>
    <message>
        <source>Higher values follow the training rows more closely.</source>
        <translation>Höhere Werte folgen den Trainingszeilen enger.</translation>
    </message>
    <message>
        <source>penalty=l1 works only with loss=squared_hinge.</source>
        <translation>penalty=l1 geht nur mit loss=squared_hinge.</translation>
    </message>
    <message>
        <source>Turns a weighted sum of the columns into each class&apos;s probability.</source>
        <translation>Macht aus einer gewichteten Summe der Spalten die Wahrscheinlichkeit jeder Klasse.</translation>
    </message>
    <message>
        <source>Draws the flat boundary that leaves the widest gap between the classes.</source>
        <translation>Zieht die ebene Grenze mit dem breitesten Rand zwischen den Klassen.</translation>
    </message>
    <message>
        <source>A row inside the gap costs the square of its depth, or its depth.</source>
        <translation>Eine Zeile im Rand kostet das Quadrat ihrer Tiefe oder ihre Tiefe.</translation>
    </message>
    <message>
        <source>Higher values stop sooner.</source>
        <translation>Höhere Werte halten früher an.</translation>
    </message>
    <message>
        <source>The most steps to take.</source>
        <translation>Die Höchstzahl der Schritte.</translation>
    </message>
    <message>
        <source>learning_rate=optimal needs an alpha above 0.</source>
        <translation>learning_rate=optimal braucht ein alpha über 0.</translation>
    </message>
    <message>
        <source>Learns a flat boundary by nudging it for one row at a time.</source>
        <translation>Lernt eine ebene Grenze, indem es sie Zeile für Zeile etwas verschiebt.</translation>
    </message>
    <message>
        <source>What a row near the boundary or beyond it costs.</source>
        <translation>Was eine Zeile nahe der Grenze oder jenseits davon kostet.</translation>
    </message>
    <message>
        <source>How strongly large weights are held back.</source>
        <translation>Wie stark große Gewichte gebremst werden.</translation>
    </message>
    <message>
        <source>How the steps shrink: as alpha suggests, never, as power_t says, or whenever progress stalls.</source>
        <translation>Wie die Schritte schrumpfen: wie alpha nahelegt, nie, nach power_t oder sobald der Fortschritt stockt.</translation>
    </message>
    <message>
        <source>Let the boundary move away from zero.</source>
        <translation>Die Grenze darf sich vom Nullpunkt entfernen.</translation>
    </message>
    <message>
        <source>The share of alpha that goes to setting weak columns&apos; weights to zero.</source>
        <translation>Der Anteil von alpha, der die Gewichte schwacher Spalten auf null setzt.</translation>
    </message>
    <message>
        <source>The first step&apos;s size, unless the rate is optimal.</source>
        <translation>Die Größe des ersten Schritts, außer bei der Rate optimal.</translation>
    </message>
    <message>
        <source>How fast the steps shrink under invscaling.</source>
        <translation>Wie schnell die Schritte bei invscaling schrumpfen.</translation>
    </message>
    <message>
        <source>It stops after five passes that gain less than this.</source>
        <translation>Es endet nach fünf Durchgängen, die weniger als dies gewinnen.</translation>
    </message>
    <message>
        <source>The most passes over the rows.</source>
        <translation>Die Höchstzahl der Durchgänge durch die Zeilen.</translation>
    </message>
    <message>
        <source>A neural network of several layers, which learns in ever smaller steps. It needs scaled columns.</source>
        <translation>Ein neuronales Netz aus mehreren Schichten, das in immer kleineren Schritten lernt. Es braucht skalierte Spalten.</translation>
    </message>
    <message>
        <source>How many hidden layers it has.</source>
        <translation>Wie viele verborgene Schichten es hat.</translation>
    </message>
    <message>
        <source>How many units each hidden layer has.</source>
        <translation>Wie viele Einheiten jede verborgene Schicht hat.</translation>
    </message>
    <message>
        <source>How many passes it makes over the rows.</source>
        <translation>Wie oft es die Zeilen durchläuft.</translation>
    </message>
    <message>
        <source>The size of its largest steps.</source>
        <translation>Die Größe seiner größten Schritte.</translation>
    </message>
    <message>
        <source>The share of the units that rest on each row, so that none is relied on.</source>
        <translation>Der Anteil der Einheiten, die bei jeder Zeile ruhen, damit keine unentbehrlich wird.</translation>
    </message>
    <message>
        <source>A neural network with one hidden layer.</source>
        <translation>Ein neuronales Netz mit einer verborgenen Schicht.</translation>
    </message>
    <message>
        <source>How many units the hidden layer has.</source>
        <translation>Wie viele Einheiten die verborgene Schicht hat.</translation>
    </message>
    <message>
        <source>The curve that each unit applies to its sum.</source>
        <translation>Die Kurve, die jede Einheit auf ihre Summe anwendet.</translation>
    </message>
    <message>
        <source>adam and sgd learn from 200 rows at a time; lbfgs from all at once.</source>
        <translation>adam und sgd lernen aus je 200 Zeilen, lbfgs aus allen zugleich.</translation>
    </message>
    <message>
        <source>How the steps of sgd shrink: never, steadily, or whenever progress stalls.</source>
        <translation>Wie die Schritte von sgd schrumpfen: nie, stetig oder sobald der Fortschritt stockt.</translation>
    </message>
    <message>
        <source>The size of the first steps of adam and sgd.</source>
        <translation>Die Größe der ersten Schritte von adam und sgd.</translation>
    </message>
    <message>
        <source>The numbers grew too large to compute with. Scale the columns first.</source>
        <translation>Die Zahlen wurden zum Rechnen zu groß. Skalieren Sie zuerst die Spalten.</translation>
    </message>
    <message>
        <source>This step cannot take negative values. Put MinMaxScaler before it.</source>
        <translation>Dieser Schritt verträgt keine negativen Werte. Setzen Sie MinMaxScaler davor.</translation>
    </message>
    <message>
        <source>One column cannot be sorted into two groups. Give this step more columns.</source>
        <translation>Eine Spalte lässt sich nicht in zwei Gruppen teilen. Geben Sie diesem Schritt mehr Spalten.</translation>
    </message>
    <message>
        <source>linkage=ward works only with metric=euclidean.</source>
        <translation>linkage=ward geht nur mit metric=euclidean.</translation>
    </message>
    <message>
        <source>Sorts the columns into two groups of similar ones, and keeps each group&apos;s mean.</source>
        <translation>Ordnet die Spalten in zwei Gruppen ähnlicher Spalten und behält den Mittelwert jeder Gruppe.</translation>
    </message>
    <message>
        <source>Which groups join first: those that add least spread, those whose farthest members are nearest, or the nearest on average.</source>
        <translation>Welche Gruppen zuerst verschmelzen: die mit der geringsten Zusatzstreuung, die mit den nächsten fernsten Mitgliedern oder die im Mittel nächsten.</translation>
    </message>
    <message>
        <source>How the distance between two columns is measured.</source>
        <translation>Wie der Abstand zweier Spalten gemessen wird.</translation>
    </message>
    <message>
        <source>Every column is constant, so there is nothing to separate.</source>
        <translation>Jede Spalte ist konstant, es gibt also nichts zu trennen.</translation>
    </message>
    <message>
        <source>Turns the columns into unrelated ones, ordered by how much they vary.</source>
        <translation>Wandelt die Spalten in unkorrelierte um, geordnet nach ihrer Streuung.</translation>
    </message>
    <message>
        <source>Looks for independent signals of which the columns are mixtures.</source>
        <translation>Sucht unabhängige Signale, aus denen die Spalten gemischt sind.</translation>
    </message>
    <message>
        <source>It stops when no signal changes by more than this.</source>
        <translation>Es endet, wenn sich kein Signal um mehr als dies ändert.</translation>
    </message>
    <message>
        <source>When it is stacked, the next step learns from its answers for rows that it did not see.</source>
        <translation>Gestapelt lernt der nächste Schritt aus seinen Antworten für Zeilen, die er nicht gesehen hat.</translation>
    </message>
    <message>
        <source>Describes each row by how much it resembles a few rows picked at random.</source>
        <translation>Beschreibt jede Zeile durch ihre Ähnlichkeit mit einigen zufällig gewählten Zeilen.</translation>
    </message>
    <message>
        <source>How resemblance is measured.</source>
        <translation>Wie Ähnlichkeit gemessen wird.</translation>
    </message>
    <message>
        <source>How quickly resemblance changes with distance. None is 1 divided by the number of columns, or 1 for chi2.</source>
        <translation>Wie schnell sich die Ähnlichkeit mit dem Abstand ändert. None ist 1 geteilt durch die Spaltenzahl, bei chi2 aber 1.</translation>
    </message>
    <message>
        <source>How many rows to compare with.</source>
        <translation>Mit wie vielen Zeilen verglichen wird.</translation>
    </message>
    <message>
        <source>Passes the rows through random waves, so that a linear model can follow curves.</source>
        <translation>Schickt die Zeilen durch zufällige Wellen, damit ein lineares Modell Kurven folgen kann.</translation>
    </message>
    <message>
        <source>Higher values make shorter waves.</source>
        <translation>Höhere Werte ergeben kürzere Wellen.</translation>
    </message>
    <message>
        <source>How many waves, each of which makes a column.</source>
        <translation>Wie viele Wellen; jede ergibt eine Spalte.</translation>
    </message>
    <message>
        <source>Draws a curved boundary that leaves the widest gap between each pair of classes.</source>
        <translation>Zieht eine gekrümmte Grenze mit dem breitesten Rand zwischen je zwei Klassen.</translation>
    </message>
    <message>
        <source>rbf builds the boundary from bumps around rows; poly from a polynomial.</source>
        <translation>rbf baut die Grenze aus Hügeln um Zeilen, poly aus einem Polynom.</translation>
    </message>
    <message>
        <source>The polynomial&apos;s degree.</source>
        <translation>Der Grad des Polynoms.</translation>
    </message>
    <message>
        <source>Higher values bend the boundary more. auto is 1 divided by the number of columns; scale also divides by the variance of the values.</source>
        <translation>Höhere Werte krümmen die Grenze stärker. auto ist 1 geteilt durch die Spaltenzahl; scale teilt zudem durch die Varianz der Werte.</translation>
    </message>
    <message>
        <source>Higher values favour the polynomial&apos;s lower powers.</source>
        <translation>Höhere Werte begünstigen die niedrigen Potenzen des Polynoms.</translation>
    </message>
    <message>
        <source>Multiplies gamma. scikit-learn has no such setting.</source>
        <translation>Multipliziert gamma. scikit-learn hat diese Einstellung nicht.</translation>
    </message>
    <message>
        <source>Count the pairs that a class wins, as scikit-learn does, or weigh how clearly it wins them, which gives better probabilities.</source>
        <translation>Die gewonnenen Paare einer Klasse zählen, wie scikit-learn, oder gewichten, wie klar sie gewinnt, was bessere Wahrscheinlichkeiten ergibt.</translation>
    </message>
    <message>
        <source>There are fewer rows than neighbours to ask. Lower n_neighbors.</source>
        <translation>Es gibt weniger Zeilen als zu befragende Nachbarn. Senken Sie n_neighbors.</translation>
    </message>
    <message>
        <source>Lets the most similar training rows vote.</source>
        <translation>Lässt die ähnlichsten Trainingszeilen abstimmen.</translation>
    </message>
    <message>
        <source>How many rows vote.</source>
        <translation>Wie viele Zeilen abstimmen.</translation>
    </message>
    <message>
        <source>Whether all votes count the same, or nearer rows count more.</source>
        <translation>Ob alle Stimmen gleich zählen oder nähere Zeilen mehr.</translation>
    </message>
    <message>
        <source>1 adds up the columns&apos; differences; 2 measures in a straight line.</source>
        <translation>1 addiert die Unterschiede der Spalten; 2 misst in gerader Linie.</translation>
    </message>
    <message>
        <source>No single column tells the classes apart better than chance, so boosting cannot start.</source>
        <translation>Keine einzelne Spalte trennt die Klassen besser als der Zufall, daher kann das Boosting nicht beginnen.</translation>
    </message>
    <message>
        <source>Give each tree its own random draw of the rows.</source>
        <translation>Jedem Baum eine eigene Zufallsstichprobe der Zeilen geben.</translation>
    </message>
    <message>
        <source>How much each round may change the model. Small steps need more rounds.</source>
        <translation>Wie stark jede Runde das Modell ändern darf. Kleine Schritte brauchen mehr Runden.</translation>
    </message>
    <message>
        <source>The share of the rows that each round learns from.</source>
        <translation>Der Anteil der Zeilen, aus dem jede Runde lernt.</translation>
    </message>
    <message>
        <source>Sorts rows into classes by a series of yes-or-no questions about single columns.</source>
        <translation>Ordnet Zeilen durch eine Folge von Ja-Nein-Fragen zu einzelnen Spalten den Klassen zu.</translation>
    </message>
    <message>
        <source>Try every cut in a column, or one at random.</source>
        <translation>Jeden Schnitt in einer Spalte erproben oder einen zufälligen.</translation>
    </message>
    <message>
        <source>Averages many decision trees, each grown on random rows and columns.</source>
        <translation>Mittelt viele Entscheidungsbäume, jeder auf zufälligen Zeilen und Spalten gewachsen.</translation>
    </message>
    <message>
        <source>Averages many decision trees that cut columns at random points.</source>
        <translation>Mittelt viele Entscheidungsbäume, die Spalten an zufälligen Stellen schneiden.</translation>
    </message>
    <message>
        <source>Averages full decision trees, each grown on its own draw of the rows.</source>
        <translation>Mittelt ausgewachsene Entscheidungsbäume, jeder mit eigener Stichprobe der Zeilen.</translation>
    </message>
    <message>
        <source>Give each tree its own random draw of the columns.</source>
        <translation>Jedem Baum eine eigene Zufallsstichprobe der Spalten geben.</translation>
    </message>
    <message>
        <source>Adds up small trees, each fitted to the errors that the earlier ones left.</source>
        <translation>Addiert kleine Bäume, jeder angepasst an die Fehler, die die früheren ließen.</translation>
    </message>
    <message>
        <source>Boosts trees as XGBoost does, giving most weight to the rows that are still in doubt.</source>
        <translation>Boostet Bäume wie XGBoost und gewichtet die noch unsicheren Zeilen am stärksten.</translation>
    </message>
    <message>
        <source>The least evidence that a leaf needs. More gives smaller trees.</source>
        <translation>Die Mindestevidenz für ein Blatt. Mehr ergibt kleinere Bäume.</translation>
    </message>
    <message>
        <source>How strongly the leaves&apos; values are pulled towards zero.</source>
        <translation>Wie stark die Werte der Blätter gegen null gezogen werden.</translation>
    </message>
    <message>
        <source>The share of the columns that each question may choose from.</source>
        <translation>Der Anteil der Spalten, aus dem jede Frage wählen darf.</translation>
    </message>
    <message>
        <source>Adds up one-question trees, each stressing the rows that the earlier ones got wrong.</source>
        <translation>Addiert Bäume mit einer Frage; jeder betont die Zeilen, bei denen die früheren irrten.</translation>
    </message>
    <message>
        <source>Let each tree vote for one class, or with its probabilities.</source>
        <translation>Jeden Baum für eine Klasse stimmen lassen oder mit seinen Wahrscheinlichkeiten.</translation>
    </message>
    <message>
        <source>Drops the columns that a forest finds least useful, round by round, until half remain.</source>
        <translation>Verwirft Runde um Runde die Spalten, die ein Wald am wenigsten nützlich findet, bis die Hälfte bleibt.</translation>
    </message>
    <message>
        <source>The share of the columns to drop in each round or, from 1 up, their number.</source>
        <translation>Der Anteil der je Runde verworfenen Spalten oder, ab 1, ihre Anzahl.</translation>
    </message>
    <message>
        <source>Keeps the columns that a forest finds important enough.</source>
        <translation>Behält die Spalten, die ein Wald wichtig genug findet.</translation>
    </message>
    <message>
        <source>The least share of the total importance that a column needs.</source>
        <translation>Der Mindestanteil an der gesamten Wichtigkeit, den eine Spalte braucht.</translation>
    </message>
    <message>
        <source>How many trees or rounds to grow. More are steadier, and slower.</source>
        <translation>Wie viele Bäume oder Runden. Mehr sind stabiler und langsamer.</translation>
    </message>
    <message>
        <source>How to measure the mix of classes in a branch.</source>
        <translation>Wie die Mischung der Klassen in einem Zweig gemessen wird.</translation>
    </message>
    <message>
        <source>The most questions that a tree may ask of one row.</source>
        <translation>Die Höchstzahl der Fragen, die ein Baum zu einer Zeile stellt.</translation>
    </message>
    <message>
        <source>The fewest rows that a branch needs to be split again.</source>
        <translation>Die Mindestzahl an Zeilen, damit ein Zweig weiter geteilt wird.</translation>
    </message>
    <message>
        <source>The fewest rows that a leaf may hold. More give smoother predictions.</source>
        <translation>Die Mindestzahl an Zeilen in einem Blatt. Mehr ergeben glattere Vorhersagen.</translation>
    </message>
    <message>
        <source>How many sets of columns to try, in rounds of ten.</source>
        <translation>Wie viele Spaltenmengen erprobt werden, in Runden zu zehn.</translation>
    </message>
    <message>
        <source>Uses differential evolution to find the columns that a simple model does best with.</source>
        <translation>Sucht mit differenzieller Evolution die Spalten, mit denen ein einfaches Modell am besten abschneidet.</translation>
    </message>
    <message>
        <source>How far a trial steps along the difference between two members.</source>
        <translation>Wie weit ein Versuch entlang der Differenz zweier Mitglieder geht.</translation>
    </message>
    <message>
        <source>The share of a trial’s genes that are new.</source>
        <translation>Der Anteil neuer Gene in einem Versuch.</translation>
    </message>
    <message>
        <source>Uses self-adaptive evolution to find the columns that a simple model does best with.</source>
        <translation>Sucht mit selbstadaptiver Evolution die Spalten, mit denen ein einfaches Modell am besten abschneidet.</translation>
    </message>
    <message>
        <source>Uses a particle swarm to find the columns that a simple model does best with.</source>
        <translation>Sucht mit einem Partikelschwarm die Spalten, mit denen ein einfaches Modell am besten abschneidet.</translation>
    </message>
    <message>
        <source>How strongly a particle is drawn to its own best find.</source>
        <translation>Wie stark ein Partikel zu seinem eigenen besten Fund gezogen wird.</translation>
    </message>
    <message>
        <source>How strongly a particle is drawn to the swarm’s best find.</source>
        <translation>Wie stark ein Partikel zum besten Fund des Schwarms gezogen wird.</translation>
    </message>
    <message>
        <source>Uses the grey wolf optimiser to find the columns that a simple model does best with.</source>
        <translation>Sucht mit dem Grauwolf-Optimierer die Spalten, mit denen ein einfaches Modell am besten abschneidet.</translation>
    </message>
    <message>
        <source>Uses the bat algorithm to find the columns that a simple model does best with.</source>
        <translation>Sucht mit dem Fledermaus-Algorithmus die Spalten, mit denen ein einfaches Modell am besten abschneidet.</translation>
    </message>
    <message>
        <source>The chance that a bat moves to a place that is no worse.</source>
        <translation>Die Chance, dass eine Fledermaus an einen Ort wechselt, der nicht schlechter ist.</translation>
    </message>
    <message>
        <source>The chance that a bat flies on instead of searching near the best find.</source>
        <translation>Die Chance, dass eine Fledermaus weiterfliegt, statt nahe dem besten Fund zu suchen.</translation>
    </message>
    <message>
        <source>The least that a bat speeds up in a round.</source>
        <translation>Die geringste Beschleunigung einer Fledermaus in einer Runde.</translation>
    </message>
    <message>
        <source>The most that a bat speeds up in a round.</source>
        <translation>Die größte Beschleunigung einer Fledermaus in einer Runde.</translation>
    </message>
    <message>
        <source>Its numbers grew too large to compute with.</source>
        <translation>Seine Zahlen wurden zum Rechnen zu groß.</translation>
    </message>
    <message>
        <source>It kept no column. Make it less strict.</source>
        <translation>Er behielt keine Spalte. Stellen Sie ihn weniger streng ein.</translation>
    </message>
    <message>
        <source>Your table, with gaps filled and a yes-or-no column for each category.</source>
        <translation>Ihre Tabelle, mit gefüllten Lücken und einer Ja-Nein-Spalte je Kategorie.</translation>
    </message>
    <message>
        <source>Puts the columns of two branches side by side.</source>
        <translation>Stellt die Spalten zweier Zweige nebeneinander.</translation>
    </message>
    <message>
        <source>Averages the probabilities that its members give.</source>
        <translation>Mittelt die Wahrscheinlichkeiten seiner Mitglieder.</translation>
    </message>
    <message>
        <source>Favours rare classes. At 1 every class counts as equally common.</source>
        <translation>Begünstigt seltene Klassen. Bei 1 gelten alle Klassen als gleich häufig.</translation>
    </message>
    <message>
        <source>One voice in a vote.</source>
        <translation>Eine Stimme in einem Votum.</translation>
    </message>
    <message>
        <source>How much it counts beside the others.</source>
        <translation>Wie viel sie neben den anderen zählt.</translation>
    </message>
    <message>
        <source>Above 1 its probabilities become bolder, and below 1 more cautious.</source>
        <translation>Über 1 werden ihre Wahrscheinlichkeiten kühner, unter 1 vorsichtiger.</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Statisch</translation>
    </message>
    <message>
        <source>One shuffled split scores every pipeline, once.</source>
        <translation>Eine gemischte Aufteilung bewertet jede Pipeline einmal.</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dynamisch</translation>
    </message>
    <message>
        <source>A new split in each generation, and a lifetime mean.</source>
        <translation>Eine neue Aufteilung je Generation und ein Mittel über das Leben.</translation>
    </message>
    <message>
        <source>Repeated k-fold</source>
        <translation>Wiederholte Folds</translation>
    </message>
    <message>
        <source>Three fixed splits score every pipeline, once.</source>
        <translation>Drei feste Aufteilungen bewerten jede Pipeline einmal.</translation>
    </message>
    <message>
        <source>Static, unshuffled</source>
        <translation>Statisch, ungemischt</translation>
    </message>
    <message>
        <source>Folds in the file’s order, as in TPOT. It shows how much shuffling alone is worth.</source>
        <translation>Folds in der Reihenfolge der Datei, wie in TPOT. Es zeigt, was das Mischen allein bringt.</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>Zufallssuche</translation>
    </message>
    <message>
        <source>Static fitness, with every pipeline drawn at random. It shows what searching is worth.</source>
        <translation>Statische Fitness, jede Pipeline zufällig gezogen. Es zeigt, was das Suchen bringt.</translation>
    </message>
    <message>
        <source>Classify well</source>
        <translation>Gut klassifizieren</translation>
    </message>
    <message>
        <source>Give as many rows as possible the right class.</source>
        <translation>Möglichst vielen Zeilen die richtige Klasse geben.</translation>
    </message>
    <message>
        <source>Find a rare class</source>
        <translation>Seltene Klasse finden</translation>
    </message>
    <message>
        <source>Catch cases such as faults or fraud, without raising too many false alarms.</source>
        <translation>Fälle wie Defekte oder Betrug erkennen, ohne zu viele Fehlalarme.</translation>
    </message>
    <message>
        <source>Rank rows</source>
        <translation>Zeilen ordnen</translation>
    </message>
    <message>
        <source>Put the likeliest cases first, as for a list to work through.</source>
        <translation>Die wahrscheinlichsten Fälle nach vorn stellen, etwa für eine Arbeitsliste.</translation>
    </message>
    <message>
        <source>Give true probabilities</source>
        <translation>Wahrscheinlichkeiten</translation>
    </message>
    <message>
        <source>Of the rows that get 70%, about 70% should be in the class.</source>
        <translation>Von den Zeilen, die 70 % erhalten, sollten etwa 70 % in der Klasse sein.</translation>
    </message>
    <message>
        <source>What the model is for, which chooses the score</source>
        <translation>Wozu das Modell dient; das bestimmt das Gütemaß</translation>
    </message>
    <message>
        <source>A fixed chain of steps, such as Selector-Transformer-Classifier</source>
        <translation>Eine feste Kette von Schritten, etwa Selector-Transformer-Classifier</translation>
    </message>
    <message>
        <source>Deal the first folds in file order, as TPOT does</source>
        <translation>Die ersten Folds in Dateireihenfolge bilden, wie TPOT</translation>
    </message>
    <message>
        <source>How pipelines are proposed</source>
        <translation>Wie Pipelines vorgeschlagen werden</translation>
    </message>
    <message>
        <source>Which folds a pipeline is scored on</source>
        <translation>Auf welchen Folds eine Pipeline bewertet wird</translation>
    </message>
    <message>
        <source>Which operators and ranges are searched</source>
        <translation>Welche Operatoren und Bereiche durchsucht werden</translation>
    </message>
    <message>
        <source>Whether the result is a vote of several pipelines</source>
        <translation>Ob das Ergebnis ein Votum mehrerer Pipelines ist</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Das Gütemaß</translation>
    </message>
    <message>
        <source>Seconds in all; 60 unless a count is given</source>
        <translation>Sekunden insgesamt; 60, sofern keine Anzahl angegeben ist</translation>
    </message>
    <message>
        <source>Generations after the first, random one</source>
        <translation>Generationen nach der ersten, zufälligen</translation>
    </message>
    <message>
        <source>Pipelines to propose; for niaaml2, evaluations of the outer swarm</source>
        <translation>Vorzuschlagende Pipelines; bei niaaml2 Auswertungen des äußeren Schwarms</translation>
    </message>
    <message>
        <source>Fits of one pipeline on one fold</source>
        <translation>Anpassungen einer Pipeline auf einem Fold</translation>
    </message>
    <message>
        <source>End after this many generations without progress</source>
        <translation>Nach so vielen Generationen ohne Fortschritt enden</translation>
    </message>
    <message>
        <source>Pipelines kept, or the size of each swarm</source>
        <translation>Behaltene Pipelines oder die Größe jedes Schwarms</translation>
    </message>
    <message>
        <source>The share of children made by crossover</source>
        <translation>Der Anteil der Kinder, die durch Kreuzung entstehen</translation>
    </message>
    <message>
        <source>NiaAML’s optimiser; for niaaml2, the outer one</source>
        <translation>Der Optimierer von NiaAML; bei niaaml2 der äußere</translation>
    </message>
    <message>
        <source>The inner optimiser of niaaml2</source>
        <translation>Der innere Optimierer von niaaml2</translation>
    </message>
    <message>
        <source>Pipelines for each outer evaluation, rounded up to whole rounds</source>
        <translation>Pipelines je äußerer Auswertung, auf ganze Runden aufgerundet</translation>
    </message>
    <message>
        <source>Folds in a split</source>
        <translation>Folds in einer Aufteilung</translation>
    </message>
    <message>
        <source>Splits under repeated fitness</source>
        <translation>Aufteilungen bei wiederholter Fitness</translation>
    </message>
    <message>
        <source>The share of rows set aside for the final test</source>
        <translation>Der Anteil der Zeilen, der für den Abschlusstest zurückgelegt wird</translation>
    </message>
    <message>
        <source>The share of the other rows that only watches the search</source>
        <translation>Der Anteil der übrigen Zeilen, der die Suche nur kontrolliert</translation>
    </message>
    <message>
        <source>The share of the training rows that the search sees</source>
        <translation>Der Anteil der Trainingszeilen, den die Suche sieht</translation>
    </message>
    <message>
        <source>Refuse pipelines estimated to need longer for one fold</source>
        <translation>Pipelines ablehnen, die für einen Fold geschätzt länger brauchen</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>Derselbe Startwert ergibt denselben Lauf</translation>
    </message>
    <message>
        <source>Threads to use; 0 for all</source>
        <translation>Zu nutzende Threads; 0 für alle</translation>
    </message>
    <message>
        <source>Megabytes for the table, the cache and the fits; 0 for half the machine’s</source>
        <translation>Megabyte für Tabelle, Cache und Anpassungen; 0 für die Hälfte des Rechners</translation>
    </message>
    <message>
        <source>It would need too much memory.</source>
        <translation>Er bräuchte zu viel Speicher.</translation>
    </message>
    <message>
        <source>It would take too long for this search’s time limit.</source>
        <translation>Er bräuchte für das Zeitlimit dieser Suche zu lange.</translation>
    </message>
    <message>
        <source>It would need more memory than this search may use.</source>
        <translation>Er bräuchte mehr Speicher, als diese Suche nutzen darf.</translation>
    </message>
    <message>
        <source>Weighted F1</source>
        <translation>Gewichtetes F1</translation>
    </message>
    <message>
        <source>Balances misses against false alarms, with each class counting by its size.</source>
        <translation>Wägt Übersehenes gegen Fehlalarme ab; jede Klasse zählt nach ihrer Größe.</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Balances misses against false alarms, with rare classes counting as much as common ones.</source>
        <translation>Wägt Übersehenes gegen Fehlalarme ab; seltene Klassen zählen so viel wie häufige.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>The share of rows that are predicted correctly.</source>
        <translation>Der Anteil der richtig vorhergesagten Zeilen.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>The share of each class that is found, averaged over the classes.</source>
        <translation>Der gefundene Anteil jeder Klasse, über die Klassen gemittelt.</translation>
    </message>
    <message>
        <source>Cohen’s kappa</source>
        <translation>Cohens Kappa</translation>
    </message>
    <message>
        <source>How far accuracy exceeds chance: 0 is guessing and 1 is perfect.</source>
        <translation>Wie weit die Genauigkeit den Zufall übertrifft: 0 ist Raten, 1 ist perfekt.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Of the rows predicted to be in a class, the share that really are.</source>
        <translation>Von den Zeilen, die einer Klasse zugeordnet wurden, der Anteil, der wirklich dazugehört.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>Of the rows that really are in a class, the share that is found.</source>
        <translation>Von den Zeilen, die wirklich zu einer Klasse gehören, der gefundene Anteil.</translation>
    </message>
    <message>
        <source>ROC AUC</source>
        <translation>ROC-AUC</translation>
    </message>
    <message>
        <source>How well rows are ranked: 0.5 is guessing and 1 is perfect.</source>
        <translation>Wie gut die Zeilen geordnet sind: 0,5 ist Raten, 1 ist perfekt.</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Mittlere Präzision</translation>
    </message>
    <message>
        <source>How pure the top of a ranked list is. It suits a rare class.</source>
        <translation>Wie rein die Spitze einer Rangliste ist. Das passt zu einer seltenen Klasse.</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Log-Verlust</translation>
    </message>
    <message>
        <source>How far the probabilities are from the truth. Lower is better.</source>
        <translation>Wie weit die Wahrscheinlichkeiten von der Wahrheit abweichen. Niedriger ist besser.</translation>
    </message>
    <message>
        <source>TPOT-style evolution</source>
        <translation>Evolution wie TPOT</translation>
    </message>
    <message>
        <source>Breeds pipelines of any shape by mutation and crossover, and keeps the fittest and simplest.</source>
        <translation>Züchtet Pipelines jeder Form durch Mutation und Kreuzung und behält die fittesten und einfachsten.</translation>
    </message>
    <message>
        <source>NiaAML swarm</source>
        <translation>NiaAML-Schwarm</translation>
    </message>
    <message>
        <source>One swarm picks a selector, a transformer and a classifier, together with their settings.</source>
        <translation>Ein Schwarm wählt Selektor, Transformator und Klassifikator samt ihren Einstellungen.</translation>
    </message>
    <message>
        <source>NiaAMLv2, two swarms</source>
        <translation>NiaAMLv2, 2 Schwärme</translation>
    </message>
    <message>
        <source>An outer swarm picks the three steps, and an inner swarm tunes each combination’s settings.</source>
        <translation>Ein äußerer Schwarm wählt die drei Schritte, ein innerer stimmt jede Kombination ab.</translation>
    </message>
    <message>
        <source>Draws every pipeline at random and keeps the best. Any real search should beat it.</source>
        <translation>Zieht jede Pipeline zufällig und behält die beste. Jede echte Suche sollte das übertreffen.</translation>
    </message>
    <message>
        <source>Dynamic (lifetime mean)</source>
        <translation>Dynamisch (Mittelwert)</translation>
    </message>
    <message>
        <source>Static (fixed folds)</source>
        <translation>Statisch (feste Folds)</translation>
    </message>
    <message>
        <source>Each pipeline is scored once, on folds that never change. It is quicker, but luck lasts.</source>
        <translation>Jede Pipeline wird einmal auf festen Folds bewertet. Das ist schneller, doch Glück bleibt.</translation>
    </message>
    <message>
        <source>Repeated (several splits)</source>
        <translation>Wiederholte Aufteilung</translation>
    </message>
    <message>
        <source>Each pipeline is scored once, on several fixed sets of folds. It is steadier, and slower.</source>
        <translation>Jede Pipeline wird einmal auf mehreren festen Aufteilungen bewertet. Das ist stabiler und langsamer.</translation>
    </message>
    <message>
        <source>Fresh folds, scored once</source>
        <translation>Neue Folds, einmalig</translation>
    </message>
    <message>
        <source>Every generation has new folds, but survivors keep their first score. It is a control for studies.</source>
        <translation>Jede Generation hat neue Folds, doch Überlebende behalten ihren ersten Wert. Das dient in Studien als Kontrolle.</translation>
    </message>
    <message>
        <source>Best results</source>
        <translation>Beste Ergebnisse</translation>
    </message>
    <message>
        <source>The widest choice of steps, with a population that suits the table and the time.</source>
        <translation>Die größte Auswahl an Schritten, mit einer Population passend zu Tabelle und Zeit.</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Wie im Artikel</translation>
    </message>
    <message>
        <source>The steps, ranges and population of the published method.</source>
        <translation>Schritte, Bereiche und Population der veröffentlichten Methode.</translation>
    </message>
    <message>
        <source>Quick steps only</source>
        <translation>Nur schnelle Schritte</translation>
    </message>
    <message>
        <source>Only simple, fast steps, so that many generations pass in seconds.</source>
        <translation>Nur einfache, schnelle Schritte, sodass in Sekunden viele Generationen vergehen.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>A vote of the best team under “Best results”, and else a single pipeline.</source>
        <translation>Ein Votum des besten Teams bei „Beste Ergebnisse“, sonst eine einzelne Pipeline.</translation>
    </message>
    <message>
        <source>Vote of the best team</source>
        <translation>Votum des besten Teams</translation>
    </message>
    <message>
        <source>Picks the pipelines that make up for each other’s mistakes, and averages their answers.</source>
        <translation>Wählt Pipelines, die gegenseitig ihre Fehler ausgleichen, und mittelt ihre Antworten.</translation>
    </message>
    <message>
        <source>Vote of past winners</source>
        <translation>Votum früherer Sieger</translation>
    </message>
    <message>
        <source>Averages the winners of all generations, each weighted by its number of wins.</source>
        <translation>Mittelt die Sieger aller Generationen, gewichtet nach ihren Siegen.</translation>
    </message>
    <message>
        <source>A single pipeline</source>
        <translation>Eine einzelne Pipeline</translation>
    </message>
    <message>
        <source>Easier to explain and quicker to apply, but often a little less accurate.</source>
        <translation>Leichter zu erklären und schneller anzuwenden, aber oft etwas ungenauer.</translation>
    </message>
    <message>
        <source>Particle swarm</source>
        <translation>Partikelschwarm</translation>
    </message>
    <message>
        <source>Each particle is drawn towards its own best find and the swarm’s.</source>
        <translation>Jedes Partikel wird zu seinem besten Fund und zu dem des Schwarms gezogen.</translation>
    </message>
    <message>
        <source>Differential evolution</source>
        <translation>Differenzielle Evolution</translation>
    </message>
    <message>
        <source>Mixes each member with the difference between two others, and keeps the better.</source>
        <translation>Mischt jedes Mitglied mit der Differenz zweier anderer und behält das bessere.</translation>
    </message>
    <message>
        <source>Self-adaptive evolution</source>
        <translation>Adaptive Evolution</translation>
    </message>
    <message>
        <source>Differential evolution in which each member also evolves its own step size (jDE).</source>
        <translation>Differenzielle Evolution, bei der jedes Mitglied auch seine Schrittweite entwickelt (jDE).</translation>
    </message>
    <message>
        <source>Grey wolf</source>
        <translation>Grauwolf</translation>
    </message>
    <message>
        <source>The pack closes in on the three best finds so far.</source>
        <translation>Das Rudel kreist die drei bisher besten Funde ein.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Fledermaus</translation>
    </message>
    <message>
        <source>Each bat either flies on or searches close to the best find.</source>
        <translation>Jede Fledermaus fliegt weiter oder sucht nahe dem besten Fund.</translation>
    </message>
    <message>
        <source>Random (control)</source>
        <translation>Zufall (Kontrolle)</translation>
    </message>
    <message>
        <source>Tries new random points in every round. Any optimiser should beat it.</source>
        <translation>Erprobt in jeder Runde neue Zufallspunkte. Jeder Optimierer sollte das übertreffen.</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>Testgüte</translation>
    </message>
    <message>
        <source>The score on the half that the search never saw. The better score wins.</source>
        <translation>Die Güte auf der Hälfte, die die Suche nie sah. Die bessere gewinnt.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Generations since the best pipeline was born. The older wins.</source>
        <translation>Generationen seit der Geburt der besten Pipeline. Die ältere gewinnt.</translation>
    </message>
    <message>
        <source>Relative age</source>
        <translation>Relatives Alter</translation>
    </message>
    <message>
        <source>The age as a share of the generations. The older wins.</source>
        <translation>Das Alter als Anteil der Generationen. Die ältere gewinnt.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Finished after the first, random one. More win.</source>
        <translation>Abgeschlossen nach der ersten, zufälligen. Mehr gewinnen.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How far the best pipeline’s fitness is from its test score. The smaller wins.</source>
        <translation>Wie weit die Fitness der besten Pipeline von ihrer Testgüte abweicht. Der kleinere Abstand gewinnt.</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Komplexität</translation>
    </message>
    <message>
        <source>The steps in the delivered model. Fewer win.</source>
        <translation>Die Schritte im gelieferten Modell. Weniger gewinnen.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>The time that a search took. The shorter wins.</source>
        <translation>Die Dauer einer Suche. Die kürzere gewinnt.</translation>
    </message>
    <message>
        <source>Fitness is a pipeline’s mean over new folds in every generation, so luck wears off. The models are about as good as under static fitness.</source>
        <translation>Die Fitness ist das Mittel über neue Folds in jeder Generation, sodass Glück verfliegt. Die Modelle sind etwa so gut wie bei statischer Fitness.</translation>
    </message>
</context>
<context>
    <name>cambium::PlanForm</name>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Anpassungen</translation>
    </message>
    <message>
        <source>One fit is one pipeline on one fold.</source>
        <translation>Eine Anpassung ist eine Pipeline auf einem Fold.</translation>
    </message>
    <message>
        <source>Each arm’s</source>
        <translation>Je Variante</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>For each search. With several, such as 10 30 60, it reports its result at each. With none, each arm’s own limit ends it.</source>
        <translation>Für jede Suche. Bei mehreren, etwa 10 30 60, meldet sie ihr Ergebnis bei jedem. Ohne Budget beendet sie das Limit der Variante.</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Gezählt in</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Each round halves every table anew. Every arm searches each half, and is tested on the other.</source>
        <translation>Jede Runde halbiert jede Tabelle neu. Jede Variante sucht auf jeder Hälfte und wird an der anderen getestet.</translation>
    </message>
    <message>
        <source>Study’s seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>It decides the halves, and every search’s own seed.</source>
        <translation>Er bestimmt die Hälften und den Startwert jeder Suche.</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statisch</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>dynamisch</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add tables to the study</source>
        <translation>Tabellen zur Studie hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add the open table</source>
        <translation>Offene Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>As the Data page reads it, with the column to predict that you chose there.</source>
        <translation>So, wie die Seite Daten sie liest, mit der dort gewählten Zielspalte.</translation>
    </message>
    <message>
        <source>Arms, the baseline first</source>
        <translation>Varianten, die Basis zuerst</translation>
    </message>
    <message>
        <source>An arm is one choice of settings. Each is compared with the first.</source>
        <translation>Eine Variante ist eine Wahl von Einstellungen. Jede wird mit der ersten verglichen.</translation>
    </message>
    <message>
        <source>Add an arm…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Plan speichern</translation>
    </message>
    <message>
        <source>Open a plan…</source>
        <translation>Plan öffnen…</translation>
    </message>
    <message>
        <source>Save the plan…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>new arm</source>
        <translation>neue Variante</translation>
    </message>
    <message>
        <source>The seed must be a whole number, 0 or more.</source>
        <translation>Der Startwert muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>The budget %1 is not a number. Put spaces between budgets.</source>
        <translation>Das Budget %1 ist keine Zahl. Trennen Sie Budgets durch Leerzeichen.</translation>
    </message>
</context>
<context>
    <name>cambium::PopulationModel</name>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pipelines are numbered in order of birth.</source>
        <translation>Pipelines sind in der Reihenfolge ihrer Geburt nummeriert.</translation>
    </message>
    <message>
        <source>Its steps, in the order that the data meets them.</source>
        <translation>Ihre Schritte in der Reihenfolge, in der die Daten sie durchlaufen.</translation>
    </message>
    <message>
        <source>The mean of its cross-validation scores. It is not a test score.</source>
        <translation>Das Mittel ihrer Werte aus der Kreuzvalidierung. Es ist keine Testgüte.</translation>
    </message>
    <message>
        <source>How many splits it has been scored on. More make its fitness surer.</source>
        <translation>Auf wie vielen Aufteilungen sie bewertet wurde. Mehr machen ihre Fitness sicherer.</translation>
    </message>
    <message>
        <source>Its size. Of two equally fit pipelines the search prefers the smaller.</source>
        <translation>Ihre Größe. Von zwei gleich fitten Pipelines bevorzugt die Suche die kleinere.</translation>
    </message>
    <message>
        <source>What scoring it once takes on one core.</source>
        <translation>Wie lange eine Bewertung auf einem Kern dauert.</translation>
    </message>
</context>
<context>
    <name>cambium::PredictPage</name>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Save predictions…</source>
        <translation>Vorhersagen speichern…</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Predict new rows</source>
        <translation>Neue Zeilen vorhersagen</translation>
    </message>
    <message>
        <source>Open a model that you saved after a search. Then give it a table, or type in one row.</source>
        <translation>Öffnen Sie ein Modell, das Sie nach einer Suche gespeichert haben. Geben Sie ihm dann eine Tabelle oder tippen Sie eine Zeile ein.</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Eine Tabelle</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>How the table is written</source>
        <translation>Aufbau der Tabelle</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Andere öffnen…</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Open another table…</source>
        <translation>Andere Tabelle…</translation>
    </message>
    <message>
        <source>Give the model some rows</source>
        <translation>Geben Sie dem Modell Zeilen</translation>
    </message>
    <message>
        <source>The table needs the model&apos;s columns, in any order. Other columns are kept.</source>
        <translation>Die Tabelle braucht die Spalten des Modells, in beliebiger Reihenfolge. Andere Spalten bleiben erhalten.</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Use the last search&apos;s winner</source>
        <translation>Sieger der letzten Suche nutzen</translation>
    </message>
    <message>
        <source>A search&apos;s winner, not saved</source>
        <translation>Sieger einer Suche, ungespeichert</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Cambium models (*.cambium-model)</source>
        <translation>Cambium-Modelle (*.cambium-model)</translation>
    </message>
    <message>
        <source>Open a table to predict</source>
        <translation>Tabelle zum Vorhersagen öffnen</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>In the file&apos;s order</source>
        <translation>In Dateireihenfolge</translation>
    </message>
    <message>
        <source>Likeliest %1 first</source>
        <translation>Am ehesten %1 zuerst</translation>
    </message>
    <message>
        <source>Predicting %1</source>
        <translation>%1 wird vorhergesagt</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Wird sortiert</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 predictions.csv</source>
        <translation>%1 Vorhersagen.csv</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>Vorhersagen speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>%1 gespeichert. %2</translation>
    </message>
    <message>
        <source>Double-click a row to see what other values would change.</source>
        <translation>Doppelklicken Sie auf eine Zeile, um zu sehen, was andere Werte ändern würden.</translation>
    </message>
</context>
<context>
    <name>cambium::PredictionsModel</name>
    <message>
        <source>Chance of %1</source>
        <translation>Chance für %1</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
</context>
<context>
    <name>cambium::ResultsPage</name>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>When a search has ended, this page says how far to trust its model, and saves or exports it. A run that was saved without data can only be replayed.</source>
        <translation>Nach einer Suche zeigt diese Seite, wie weit ihrem Modell zu trauen ist, und speichert oder exportiert es. Ein ohne Daten gespeicherter Lauf lässt sich nur abspielen.</translation>
    </message>
    <message>
        <source>Go to Search</source>
        <translation>Zur Suche</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>the first is recommended</source>
        <translation>die erste wird empfohlen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Ten folds</source>
        <translation>Zehn Folds</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Änderung %1</translation>
    </message>
</context>
<context>
    <name>cambium::RowForm</name>
    <message>
        <source>Find a column</source>
        <translation>Spalte suchen</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>a blank field counts as a gap</source>
        <translation>ein leeres Feld gilt als Lücke</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 columns. Find the others by name.</source>
        <translation>Dies sind die ersten %1 von %2 Spalten. Suchen Sie die übrigen nach Namen.</translation>
    </message>
    <message>
        <source>%1 field is blank.</source>
        <translation>%1 Feld ist leer.</translation>
    </message>
    <message>
        <source>%1 fields are blank.</source>
        <translation>%1 Felder sind leer.</translation>
    </message>
</context>
<context>
    <name>cambium::SearchPage</name>
    <message>
        <source>No table yet</source>
        <translation>Noch keine Tabelle</translation>
    </message>
    <message>
        <source>A search needs a table, and a column of it to predict.</source>
        <translation>Eine Suche braucht eine Tabelle und eine vorherzusagende Spalte darin.</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Tabelle wählen</translation>
    </message>
    <message>
        <source>Restore the default settings</source>
        <translation>Standardeinstellungen wiederherstellen</translation>
    </message>
    <message>
        <source>Refit on all rows when saving the model</source>
        <translation>Beim Speichern des Modells an alle Zeilen neu anpassen</translation>
    </message>
    <message>
        <source>Save run, with its table…</source>
        <translation>Lauf samt Tabelle speichern…</translation>
    </message>
    <message>
        <source>Save without data…</source>
        <translation>Ohne Daten speichern…</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Als Befehl kopieren</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>A population of %1.</source>
        <translation>Eine Population von %1.</translation>
    </message>
    <message>
        <source>Up to %1 evaluations.</source>
        <translation>Bis zu %1 Auswertungen.</translation>
    </message>
    <message>
        <source>%1 evaluations in all.</source>
        <translation>Insgesamt %1 Auswertungen.</translation>
    </message>
    <message>
        <source>As many evaluations as fit in %1.</source>
        <translation>So viele Auswertungen, wie in %1 passen.</translation>
    </message>
    <message>
        <source>The search sees %1 of the training rows.</source>
        <translation>Die Suche sieht %1 der Trainingszeilen.</translation>
    </message>
    <message>
        <source>Saved, with its table</source>
        <translation>Gespeichert, samt Tabelle</translation>
    </message>
    <message>
        <source>Saved without data</source>
        <translation>Ohne Daten gespeichert</translation>
    </message>
    <message>
        <source>Search anyway</source>
        <translation>Trotzdem suchen</translation>
    </message>
    <message>
        <source>The scores may be too good to be true.</source>
        <translation>Die Ergebnisse sind womöglich zu gut, um wahr zu sein.</translation>
    </message>
    <message>
        <source>Setting the test rows aside…</source>
        <translation>Testzeilen werden zurückgelegt…</translation>
    </message>
    <message>
        <source>Opening the run…</source>
        <translation>Lauf wird geöffnet…</translation>
    </message>
    <message>
        <source> without data</source>
        <translation> ohne Daten</translation>
    </message>
    <message>
        <source>Save run</source>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>Cambium runs (*.cambium)</source>
        <translation>Cambium-Läufe (*.cambium)</translation>
    </message>
    <message>
        <source>Saved %1. It contains the table, so share it only with those who may see that.</source>
        <translation>%1 gespeichert. Die Datei enthält die Tabelle; geben Sie sie nur an Personen weiter, die diese sehen dürfen.</translation>
    </message>
    <message>
        <source>Saved %1. It replays and names the columns and classes, but holds no rows and no model.</source>
        <translation>%1 gespeichert. Die Datei lässt sich abspielen und nennt Spalten und Klassen, enthält aber weder Zeilen noch Modell.</translation>
    </message>
    <message>
        <source>Saving the run…</source>
        <translation>Lauf wird gespeichert…</translation>
    </message>
    <message>
        <source>The command line reads a table from a file. Save the table as one, and open that.</source>
        <translation>Die Befehlszeile liest eine Tabelle aus einer Datei. Speichern Sie die Tabelle als Datei und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>Save the sample for the command to read</source>
        <translation>Das Beispiel für den Befehl speichern</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
</context>
<context>
    <name>cambium::SetbackModel</name>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
</context>
<context>
    <name>cambium::SettingsPanel</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>Inner optimiser</source>
        <translation>Innerer Optimierer</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>%1 The score is: %2.</source>
        <translation>%1 Das Gütemaß ist: %2.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Score and result</source>
        <translation>Gütemaß und Ergebnis</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Gütemaß</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>The run ends at this time or at the first of the other limits. Pauses do not count.</source>
        <translation>Der Lauf endet zu dieser Zeit oder beim ersten der anderen Limits. Pausen zählen nicht.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Operators (%1 of %2, edited)…</source>
        <translation>Operatoren (%1/%2, eigene)…</translation>
    </message>
    <message>
        <source>Operators (%1 of %2)…</source>
        <translation>Operatoren (%1 von %2)…</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Weitere Limits</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source>Rounds of the search after the first, random one.</source>
        <translation>Runden der Suche nach der ersten, zufälligen.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Pipelines proposed in all. For NiaAMLv2, the combinations that the outer swarm tries.</source>
        <translation>Insgesamt vorgeschlagene Pipelines. Bei NiaAMLv2 die Kombinationen, die der äußere Schwarm erprobt.</translation>
    </message>
    <message>
        <source>Inner evaluations</source>
        <translation>Innere Auswertungen</translation>
    </message>
    <message>
        <source>Settings tried each time that the outer swarm visits a combination.</source>
        <translation>Einstellungen, die bei jedem Besuch des äußeren Schwarms in einer Kombination erprobt werden.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Anpassungen</translation>
    </message>
    <message>
        <source>One fit is one pipeline on one fold. Survivors count each time that they are scored.</source>
        <translation>Eine Anpassung ist eine Pipeline auf einem Fold. Überlebende zählen bei jeder Bewertung.</translation>
    </message>
    <message>
        <source>Slowest fit allowed</source>
        <translation>Längste erlaubte Anpassung</translation>
    </message>
    <message>
        <source>A pipeline is refused if one fold is estimated to take longer.</source>
        <translation>Eine Pipeline wird abgelehnt, wenn ein Fold geschätzt länger dauert.</translation>
    </message>
    <message>
        <source>Stop early after</source>
        <translation>Vorzeitig enden nach</translation>
    </message>
    <message>
        <source>Ends the run when this many generations have brought no progress.</source>
        <translation>Beendet den Lauf, wenn so viele Generationen keinen Fortschritt brachten.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source> idle generations</source>
        <translation> Gen. ohne Gewinn</translation>
    </message>
    <message>
        <source>Population and variation</source>
        <translation>Population und Variation</translation>
    </message>
    <message>
        <source>Population size</source>
        <translation>Populationsgröße</translation>
    </message>
    <message>
        <source>Pipelines kept from one generation to the next. More explore widely; fewer leave time for more generations.</source>
        <translation>Pipelines, die von einer Generation zur nächsten bleiben. Mehr suchen breiter; weniger lassen Zeit für mehr Generationen.</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>The share of children that mix two parents. The others are mutations of one.</source>
        <translation>Der Anteil der Kinder, die zwei Eltern mischen. Die übrigen sind Mutationen eines Elternteils.</translation>
    </message>
    <message>
        <source>Any shape</source>
        <translation>Jede Form</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Gives every pipeline one chain of steps, each a kind or an operator&apos;s name, such as %1.</source>
        <translation>Gibt jeder Pipeline eine Kette von Schritten, jeder eine Art oder ein Operatorname, etwa %1.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>A score is the mean over this many parts of the rows, each predicted by a model of the others.</source>
        <translation>Ein Wert ist das Mittel über so viele Teile der Zeilen; jeder wird von einem Modell der übrigen vorhergesagt.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>The number of different splits that each pipeline is scored on.</source>
        <translation>Die Zahl der verschiedenen Aufteilungen, auf denen jede Pipeline bewertet wird.</translation>
    </message>
    <message>
        <source>Rows kept for the test</source>
        <translation>Zeilen für den Test</translation>
    </message>
    <message>
        <source>They are set aside before the search, and only score its winner.</source>
        <translation>Sie werden vor der Suche zurückgelegt und bewerten nur den Sieger.</translation>
    </message>
    <message>
        <source>Rows that only monitor</source>
        <translation>Zeilen nur zur Kontrolle</translation>
    </message>
    <message>
        <source>Each generation’s best pipeline is scored on them, which shows overfitting. Nothing learns from them.</source>
        <translation>Die beste Pipeline jeder Generation wird an ihnen bewertet, was Überanpassung zeigt. Nichts lernt aus ihnen.</translation>
    </message>
    <message>
        <source>Rows that the search sees</source>
        <translation>Zeilen, die die Suche sieht</translation>
    </message>
    <message>
        <source>A sample makes a large table&apos;s search faster. The winner is still fitted on all the training rows.</source>
        <translation>Eine Stichprobe beschleunigt die Suche bei großen Tabellen. Der Sieger wird dennoch an alle Trainingszeilen angepasst.</translation>
    </message>
    <message>
        <source>Shuffle the rows</source>
        <translation>Zeilen mischen</translation>
    </message>
    <message>
        <source>Without it the first split&apos;s folds follow the file&apos;s order, as TPOT&apos;s do. That misleads if the file is sorted.</source>
        <translation>Ohne dies folgen die Folds der ersten Aufteilung der Dateireihenfolge, wie bei TPOT. Das führt bei sortierten Dateien in die Irre.</translation>
    </message>
    <message>
        <source>Threads, memory, seed</source>
        <translation>Rechner und Startwert</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Fewer leave room for other programs. The result does not depend on it.</source>
        <translation>Weniger lassen anderen Programmen Raum. Das Ergebnis hängt nicht davon ab.</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Alle (%1)</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Arbeitsspeicher</translation>
    </message>
    <message>
        <source>For the table, remembered steps and running fits. A pipeline that would not fit is refused.</source>
        <translation>Für die Tabelle, gemerkte Schritte und laufende Anpassungen. Eine Pipeline, die nicht hineinpasst, wird abgelehnt.</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed, settings and number of generations give the same result.</source>
        <translation>Gleicher Startwert, gleiche Einstellungen und gleiche Generationenzahl ergeben dasselbe Ergebnis.</translation>
    </message>
</context>
<context>
    <name>cambium::SpaceDialog</name>
    <message>
        <source>Use these</source>
        <translation>Diese verwenden</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operator</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Was er tut</translation>
    </message>
    <message>
        <source>Load a search space</source>
        <translation>Suchraum laden</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Back to the preset</source>
        <translation>Zurück zur Voreinstellung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The search has nothing to tune here.</source>
        <translation>Hier gibt es für die Suche nichts abzustimmen.</translation>
    </message>
    <message>
        <source>Every pipeline ends in a classifier, so switch at least one on.</source>
        <translation>Jede Pipeline endet mit einem Klassifikator; schalten Sie also mindestens einen ein.</translation>
    </message>
</context>
<context>
    <name>cambium::StudyPanel</name>
    <message>
        <source>Does one setting beat another?</source>
        <translation>Ist eine Einstellung besser als eine andere?</translation>
    </message>
    <message>
        <source>A study runs every arm on the same halves of many tables, and tests whether the differences are more than luck.
Add tables and run it, or open a study.</source>
        <translation>Eine Studie führt jede Variante auf denselben Hälften vieler Tabellen aus und prüft, ob die Unterschiede mehr als Zufall sind.
Fügen Sie Tabellen hinzu und starten Sie, oder öffnen Sie eine Studie.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Run the plan…</source>
        <translation>Plan ausführen…</translation>
    </message>
    <message>
        <source>Open a study…</source>
        <translation>Studie öffnen…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Runs this study’s searches that have no result, failed ones included.</source>
        <translation>Führt die Suchen dieser Studie aus, die kein Ergebnis haben, auch gescheiterte.</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Beenden und behalten</translation>
    </message>
    <message>
        <source>Name a new folder for the study</source>
        <translation>Neuen Ordner für die Studie benennen</translation>
    </message>
    <message>
        <source>checking the tables</source>
        <translation>Tabellen werden geprüft</translation>
    </message>
    <message>
        <source>Open a study’s folder</source>
        <translation>Ordner einer Studie öffnen</translation>
    </message>
    <message>
        <source>A study is running. Stop it before you open another.</source>
        <translation>Eine Studie läuft. Beenden Sie sie, bevor Sie eine andere öffnen.</translation>
    </message>
    <message>
        <source>Opening the study</source>
        <translation>Studie wird geöffnet</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>%1 of %2 searches finished</source>
        <translation>%1 von %2 Suchen abgeschlossen</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 gescheitert</translation>
    </message>
</context>
<context>
    <name>cambium::StudyView</name>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Each table counts once. The better score wins, as do the greater age and generations, and the smaller gap, complexity and time. An adjusted p below 0.05 is bold; it takes six tables or more to get one.</source>
        <translation>Jede Tabelle zählt einmal. Es gewinnt die bessere Güte, das größere Alter, die größere Generationenzahl sowie der kleinere Abstand, die kleinere Komplexität und Zeit. Ein korrigiertes p unter 0,05 ist fett; dafür braucht es mindestens sechs Tabellen.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Budget shown</source>
        <translation>Gezeigtes Budget</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Nach %1</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
</context>
<context>
    <name>cambium::TablePanel</name>
    <message>
        <source>Restore the classes left out</source>
        <translation>Ausgelassene Klassen zurück</translation>
    </message>
    <message>
        <source>Drop repeated rows</source>
        <translation>Doppelte Zeilen verwerfen</translation>
    </message>
    <message>
        <source>Letter case matters</source>
        <translation>Großschreibung beachten</translation>
    </message>
    <message>
        <source>Column to predict</source>
        <translation>Vorherzusagende Spalte</translation>
    </message>
    <message>
        <source>The target: the column whose class the model learns.</source>
        <translation>Das Ziel: die Spalte, deren Klasse das Modell lernt.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Class of interest</source>
        <translation>Gesuchte Klasse</translation>
    </message>
    <message>
        <source>The class that you want to find. Precision, recall and thresholds refer to it.</source>
        <translation>Die Klasse, die Sie finden wollen. Präzision, Trefferquote und Schwellen beziehen sich auf sie.</translation>
    </message>
    <message>
        <source>Groups, time and test rows</source>
        <translation>Gruppen, Zeit und Testzeilen</translation>
    </message>
    <message>
        <source>How the file is written</source>
        <translation>Aufbau der Datei</translation>
    </message>
    <message>
        <source>Open a test table</source>
        <translation>Testtabelle öffnen</translation>
    </message>
    <message>
        <source>Keep together by</source>
        <translation>Zusammenhalten nach</translation>
    </message>
    <message>
        <source>Rows that share this column&apos;s value, such as one patient&apos;s visits, stay on one side of every split. Scores then hold for new patients.</source>
        <translation>Zeilen mit gleichem Wert in dieser Spalte, etwa die Besuche eines Patienten, bleiben bei jeder Aufteilung auf einer Seite. Die Güte gilt dann für neue Patienten.</translation>
    </message>
    <message>
        <source>Order in time by</source>
        <translation>Zeitlich ordnen nach</translation>
    </message>
    <message>
        <source>Models always learn from earlier rows and are scored on later ones.</source>
        <translation>Modelle lernen stets aus früheren Zeilen und werden an späteren bewertet.</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>Testzeilen</translation>
    </message>
    <message>
        <source>The rows for the final test. The search never sees them.</source>
        <translation>Die Zeilen für den Abschlusstest. Die Suche sieht sie nie.</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Spalte wählen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>A share of this table</source>
        <translation>Ein Teil dieser Tabelle</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Andere Datei…</translation>
    </message>
</context>
<context>
    <name>cambium::TablePicker</name>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>How far the points stray from their shapes.</source>
        <translation>Wie weit die Punkte von ihren Formen abweichen.</translation>
    </message>
    <message>
        <source>Moons (generated)</source>
        <translation>Monde (erzeugt)</translation>
    </message>
    <message>
        <source>Two interlocking half circles.</source>
        <translation>Zwei ineinandergreifende Halbkreise.</translation>
    </message>
    <message>
        <source>Circles (generated)</source>
        <translation>Kreise (erzeugt)</translation>
    </message>
    <message>
        <source>One ring inside another.</source>
        <translation>Ein Ring in einem anderen.</translation>
    </message>
    <message>
        <source>Pure noise (generated)</source>
        <translation>Rauschen (erzeugt)</translation>
    </message>
    <message>
        <source>There is nothing to learn, so any score above chance is luck.</source>
        <translation>Es gibt nichts zu lernen; jede Güte über dem Zufall ist Glück.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Noise: %1</source>
        <translation>Rauschen: %1</translation>
    </message>
</context>
<context>
    <name>cambium::TenFoldView</name>
    <message>
        <source>Scores on ten new folds of the training rows. Tick pipelines in the leaderboard to compare them.</source>
        <translation>Güte auf zehn neuen Folds der Trainingszeilen. Haken Sie Pipelines in der Rangliste an, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>Scoring %1 on ten folds…</source>
        <translation>%1 wird auf zehn Folds bewertet…</translation>
    </message>
</context>
<context>
    <name>cambium::Tr</name>
    <message>
        <source>Cannot write the output. The disk may be full.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben. Der Datenträger ist womöglich voll.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>“%1” holds no pipeline. Write one on each line, such as RandomForest(data).</source>
        <translation>„%1“ enthält keine Pipeline. Schreiben Sie eine je Zeile, etwa RandomForest(data).</translation>
    </message>
    <message>
        <source>failed  %1  (%2)</source>
        <translation>gescheitert  %1  (%2)</translation>
    </message>
    <message>
        <source>--model saves one pipeline, but the file lists several.</source>
        <translation>--model speichert eine Pipeline, doch die Datei nennt mehrere.</translation>
    </message>
    <message>
        <source>No pipeline could be scored. %1</source>
        <translation>Keine Pipeline ließ sich bewerten. %1</translation>
    </message>
    <message>
        <source>Score pipelines, by cross-validation or on a test table</source>
        <translation>Pipelines bewerten, per Kreuzvalidierung oder an einer Testtabelle</translation>
    </message>
    <message>
        <source>A file with one pipeline on each line</source>
        <translation>Eine Datei mit einer Pipeline je Zeile</translation>
    </message>
    <message>
        <source>Fit the one pipeline on all the rows, and save it</source>
        <translation>Die eine Pipeline an alle Zeilen anpassen und speichern</translation>
    </message>
    <message>
        <source>Print a line of JSON for each pipeline</source>
        <translation>Je Pipeline eine Zeile JSON ausgeben</translation>
    </message>
    <message>
        <source>Write a model for use without Cambium</source>
        <translation>Ein Modell zur Nutzung ohne Cambium schreiben</translation>
    </message>
    <message>
        <source>A saved model</source>
        <translation>Ein gespeichertes Modell</translation>
    </message>
    <message>
        <source>A scikit-learn script that trains the pipeline again, or the fitted model as ONNX</source>
        <translation>Ein scikit-learn-Skript, das die Pipeline neu trainiert, oder das angepasste Modell als ONNX</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>%1: %2, %3, predicting %4</source>
        <translation>%1: %2, %3, Vorhersage von %4</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 feature</source>
        <translation>%1 Merkmal</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 Merkmale</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>the class of interest</source>
        <translation>die gesuchte Klasse</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Show how a table is read, and check it</source>
        <translation>Zeigen, wie eine Tabelle gelesen wird, und sie prüfen</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Evolves classification pipelines for a table.</source>
        <translation>Entwickelt evolutionär Klassifikations-Pipelines für eine Tabelle.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>Dem Rechner ging der Arbeitsspeicher aus.</translation>
    </message>
    <message>
        <source>Cannot write the predictions: %1.</source>
        <translation>Die Vorhersagen lassen sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>Predict a table&apos;s rows with a saved model</source>
        <translation>Die Zeilen einer Tabelle mit einem gespeicherten Modell vorhersagen</translation>
    </message>
    <message>
        <source>A .cambium-model file</source>
        <translation>Eine .cambium-model-Datei</translation>
    </message>
    <message>
        <source>A table with the model&apos;s columns, in any order</source>
        <translation>Eine Tabelle mit den Spalten des Modells, in beliebiger Reihenfolge</translation>
    </message>
    <message>
        <source>Save the CSV here, and do not print it</source>
        <translation>Die CSV-Datei hier speichern, statt sie auszugeben</translation>
    </message>
    <message>
        <source>scoring the first pipelines</source>
        <translation>die ersten Pipelines werden bewertet</translation>
    </message>
    <message>
        <source>choosing and fitting the result</source>
        <translation>das Ergebnis wird gewählt und angepasst</translation>
    </message>
    <message>
        <source>generation %1, %2 evaluations, best fitness %3</source>
        <translation>Generation %1, %2 Auswertungen, beste Fitness %3</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1 s: %2</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Lesen der Tabelle</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>answers “%1” from a probability of %2</source>
        <translation>antwortet „%1“ ab einer Wahrscheinlichkeit von %2</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Gütemaß</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>Testgüte</translation>
    </message>
    <message>
        <source>%1 (rows set aside: %2)</source>
        <translation>%1 (zurückgelegte Zeilen: %2)</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basislinie</translation>
    </message>
    <message>
        <source>%1 (always answering the commonest class)</source>
        <translation>%1 (stets die häufigste Klasse als Antwort)</translation>
    </message>
    <message>
        <source>none, as no rows were set aside</source>
        <translation>keine, da keine Zeilen zurückgelegt wurden</translation>
    </message>
    <message>
        <source>none, as the test rows lack a class that this score needs</source>
        <translation>keine, da den Testzeilen eine Klasse fehlt, die dieses Gütemaß braucht</translation>
    </message>
    <message>
        <source>Best single</source>
        <translation>Beste einzelne</translation>
    </message>
    <message>
        <source>Its test score</source>
        <translation>Ihre Testgüte</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>Its fitness</source>
        <translation>Ihre Fitness</translation>
    </message>
    <message>
        <source>%1 (scores averaged: %2). It steered the search, so it is optimistic.</source>
        <translation>%1 (gemittelte Werte: %2). Sie steuerte die Suche und ist daher optimistisch.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>up to generation %1, with %2 evaluations in %3 s</source>
        <translation>bis Generation %1, mit %2 Auswertungen in %3 s</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>%1 The search goes on without saving its run.</source>
        <translation>%1 Die Suche läuft weiter, ohne ihren Lauf zu speichern.</translation>
    </message>
    <message>
        <source>The result is only the baseline. %1</source>
        <translation>Das Ergebnis ist nur die Basislinie. %1</translation>
    </message>
    <message>
        <source>This run was saved without its data, so it can be replayed but cannot go on.</source>
        <translation>Dieser Lauf wurde ohne Daten gespeichert; er lässt sich abspielen, aber nicht fortsetzen.</translation>
    </message>
    <message>
        <source>Save the model here</source>
        <translation>Das Modell hier speichern</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>Search for the pipeline that best predicts a column</source>
        <translation>Die Pipeline suchen, die eine Spalte am besten vorhersagt</translation>
    </message>
    <message>
        <source>A search-space file that switches operators off or narrows them</source>
        <translation>Eine Suchraum-Datei, die Operatoren abschaltet oder einschränkt</translation>
    </message>
    <message>
        <source>Save the run here as it goes, table included</source>
        <translation>Den Lauf samt Tabelle fortlaufend hier speichern</translation>
    </message>
    <message>
        <source>Go on with a saved run, to its own limit or to a new total</source>
        <translation>Einen gespeicherten Lauf fortsetzen, bis zu seinem Limit oder einem neuen</translation>
    </message>
    <message>
        <source>The run file</source>
        <translation>Die Datei des Laufs</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>Hinweis zu %1: %2</translation>
    </message>
    <message>
        <source>The table to learn from</source>
        <translation>Die Tabelle, aus der gelernt wird</translation>
    </message>
    <message>
        <source>A table to test on, in place of rows set aside</source>
        <translation>Eine Tabelle zum Testen, statt zurückgelegter Zeilen</translation>
    </message>
    <message>
        <source>Cannot save “%1”. Name a file in a folder that exists and that you may write to.</source>
        <translation>„%1“ lässt sich nicht speichern. Nennen Sie eine Datei in einem vorhandenen Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>Saving “%1” would replace another file of this command. Choose another name.</source>
        <translation>Das Speichern von „%1“ würde eine andere Datei dieses Befehls ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Compare search settings over many tables, or go on with such a study</source>
        <translation>Sucheinstellungen über viele Tabellen vergleichen oder eine solche Studie fortsetzen</translation>
    </message>
    <message>
        <source>The study’s plan, as JSON</source>
        <translation>Der Plan der Studie, als JSON</translation>
    </message>
    <message>
        <source>Keep the results here</source>
        <translation>Die Ergebnisse hier ablegen</translation>
    </message>
    <message>
        <source>Searches ended: %1 of %2</source>
        <translation>Beendete Suchen: %1 von %2</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, noch etwa %2</translation>
    </message>
    <message>
        <source>Failed: %1. %2</source>
        <translation>Gescheitert: %1. %2</translation>
    </message>
    <message>
        <source>Every search failed. The reasons are above, and in runs.csv.</source>
        <translation>Jede Suche ist gescheitert. Die Gründe stehen oben und in runs.csv.</translation>
    </message>
    <message>
        <source>Failed searches: %1 of %2. The figures leave them out, and runs.csv has the reasons.</source>
        <translation>Gescheiterte Suchen: %1 von %2. Die Zahlen lassen sie aus, und runs.csv nennt die Gründe.</translation>
    </message>
    <message>
        <source>Rank %1 sent a damaged result.</source>
        <translation>Rang %1 sandte ein beschädigtes Ergebnis.</translation>
    </message>
    <message>
        <source>Runs a study on many machines.
Usage: mpirun -n RANKS cambium-mpi PLAN --out FOLDER</source>
        <translation>Führt eine Studie auf vielen Rechnern aus.
Aufruf: mpirun -n RANKS cambium-mpi PLAN --out FOLDER</translation>
    </message>
    <message>
        <source>This MPI was built without threads. Use one that has them.</source>
        <translation>Dieses MPI wurde ohne Threads gebaut. Nutzen Sie eines mit Threads.</translation>
    </message>
    <message>
        <source>Write the run’s report as HTML, and open no window.</source>
        <translation>Den Bericht des Laufs als HTML schreiben und kein Fenster öffnen.</translation>
    </message>
    <message>
        <source>A table, a run, a model or a study’s folder to open.</source>
        <translation>Eine Tabelle, ein Lauf, ein Modell oder der Ordner einer Studie.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>„%1“ lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>“%1” is larger than %2, the limit for this kind of file.</source>
        <translation>„%1“ ist größer als %2, das Limit für diese Art von Datei.</translation>
    </message>
    <message>
        <source>Cannot save “%1”: %2. Choose another folder or name.</source>
        <translation>„%1“ lässt sich nicht speichern: %2. Wählen Sie einen anderen Ordner oder Namen.</translation>
    </message>
    <message>
        <source>The target is a guess: %1, because the last column does not hold classes.</source>
        <translation>Das Ziel ist geraten: %1, weil die letzte Spalte keine Klassen enthält.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Das stimmt</translation>
    </message>
    <message>
        <source>%1 looks like a quantity. Its %2 values will be unrelated classes, so a near miss counts as wrong as a far one.</source>
        <translation>%1 sieht nach einer Messgröße aus. Ihre %2 Werte werden unverbundene Klassen, sodass knapp daneben so falsch zählt wie weit daneben.</translation>
    </message>
    <message>
        <source>They are classes</source>
        <translation>Es sind Klassen</translation>
    </message>
    <message>
        <source>Leave those rows out</source>
        <translation>Diese Zeilen auslassen</translation>
    </message>
    <message>
        <source>The class %1 has fewer than %2 rows. It is kept, but can hardly be learnt.</source>
        <translation>Die Klasse %1 hat weniger als %2 Zeilen. Sie bleibt, lässt sich aber kaum lernen.</translation>
    </message>
    <message>
        <source>The classes %1 have fewer than %2 rows each. They are kept, but can hardly be learnt.</source>
        <translation>Die Klassen %1 haben je weniger als %2 Zeilen. Sie bleiben, lassen sich aber kaum lernen.</translation>
    </message>
    <message>
        <source>The classes are very unequal: %1 has %2, and %3 only %4. A model can score well by ignoring the rare ones.</source>
        <translation>Die Klassen sind sehr ungleich: %1 hat %2, %3 nur %4. Ein Modell kann gut abschneiden, indem es die seltenen ignoriert.</translation>
    </message>
    <message>
        <source>Score by balanced accuracy</source>
        <translation>Balancierte Genauigkeit nutzen</translation>
    </message>
    <message>
        <source>The table has %1 identical to an earlier one. Copies on both sides of a split make scores too good.</source>
        <translation>Die Tabelle hat Wiederholungen früherer Zeilen: %1. Kopien auf beiden Seiten einer Aufteilung schönen die Güte.</translation>
    </message>
    <message>
        <source>Keep one of each</source>
        <translation>Je eine behalten</translation>
    </message>
    <message>
        <source>%1 is set aside: it looks like an identifier, which says nothing of new rows.</source>
        <translation>%1 wird ignoriert: Die Spalte sieht wie eine Kennung aus, die nichts über neue Zeilen sagt.</translation>
    </message>
    <message>
        <source>%1 is set aside: it looks like names or free text.</source>
        <translation>%1 wird ignoriert: Die Spalte sieht nach Namen oder Freitext aus.</translation>
    </message>
    <message>
        <source>Keep it aside</source>
        <translation>Weiter ignorieren</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>%1 is blank or the same in every row, so it cannot help.</source>
        <translation>%1 ist leer oder in jeder Zeile gleich und kann daher nicht helfen.</translation>
    </message>
    <message>
        <source>%1 are blank or the same in every row, so they cannot help.</source>
        <translation>%1 sind leer oder in jeder Zeile gleich und können daher nicht helfen.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>In %1, values that differ only in spelling, such as %2 and %3, count as one.</source>
        <translation>In %1 zählen Werte, die sich nur in der Schreibung unterscheiden, etwa %2 und %3, als einer.</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Getrennt halten</translation>
    </message>
    <message>
        <source>Read the column as categories</source>
        <translation>Spalte als Kategorien lesen</translation>
    </message>
    <message>
        <source>%1 has %2 different values in %3. Few of them repeat, so it will help little.</source>
        <translation>%1 hat %2 verschiedene Werte bei %3. Wenige wiederholen sich, daher hilft die Spalte kaum.</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>%1 gives no time for %2. Those count as the earliest.</source>
        <translation>%1 nennt keine Zeit für %2. Diese gelten als die frühesten.</translation>
    </message>
    <message>
        <source>%1 looks like an identifier that repeats: %2 values in %3. If one of them is on both sides of a split, scores will be too good for new ones.</source>
        <translation>%1 sieht wie eine wiederkehrende Kennung aus: %2 Werte bei %3. Steht eine auf beiden Seiten einer Aufteilung, ist die Güte für neue zu hoch.</translation>
    </message>
    <message>
        <source>Keep its rows together</source>
        <translation>Ihre Zeilen zusammenhalten</translation>
    </message>
    <message>
        <source>Use it as a feature</source>
        <translation>Als Merkmal verwenden</translation>
    </message>
    <message>
        <source>%1 holds dates. If the model is to predict the future, it should be scored on later rows than it learnt from.</source>
        <translation>%1 enthält Datumsangaben. Soll das Modell die Zukunft vorhersagen, sollte es an späteren Zeilen bewertet werden als denen, aus denen es lernte.</translation>
    </message>
    <message>
        <source>Split by time</source>
        <translation>Nach Zeit aufteilen</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>Reihenfolge ist egal</translation>
    </message>
    <message>
        <source>%1 row has no target, and is left out.</source>
        <translation>%1 Zeile hat kein Ziel und wird ausgelassen.</translation>
    </message>
    <message>
        <source>%1 rows have no target, and are left out.</source>
        <translation>%1 Zeilen haben kein Ziel und werden ausgelassen.</translation>
    </message>
    <message>
        <source>No training row had the class %1, so those rows count as errors.</source>
        <translation>Keine Trainingszeile hatte die Klasse %1, daher zählen diese Zeilen als Fehler.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 hat %2.</translation>
    </message>
    <message>
        <source>%1 has %2, such as %3 on line %4.</source>
        <translation>%1 hat %2, etwa %3 in Zeile %4.</translation>
    </message>
    <message>
        <source>%1 cell that cannot be read and counts as a gap</source>
        <translation>%1 unlesbare Zelle, die als Lücke zählt</translation>
    </message>
    <message>
        <source>%1 cells that cannot be read and count as gaps</source>
        <translation>%1 unlesbare Zellen, die als Lücken zählen</translation>
    </message>
    <message>
        <source>There is %1 more repair.</source>
        <translation>Es gibt %1 weitere Reparatur.</translation>
    </message>
    <message>
        <source>There are %1 more repairs.</source>
        <translation>Es gibt %1 weitere Reparaturen.</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1 in Zeile %2</translation>
    </message>
    <message>
        <source>In column %1, the mark in %2 could set off decimals or thousands.</source>
        <translation>In der Spalte %1 könnte das Zeichen in %2 Dezimalstellen oder Tausender abtrennen.</translation>
    </message>
    <message>
        <source>Decimals follow a point</source>
        <translation>Dezimalstellen nach Punkt</translation>
    </message>
    <message>
        <source>Decimals follow a comma</source>
        <translation>Dezimalstellen nach Komma</translation>
    </message>
    <message>
        <source>In column %1, %2 has the day first but %3 has the month first. Dates in the other order will count as gaps.</source>
        <translation>In der Spalte %1 steht bei %2 der Tag zuerst, bei %3 aber der Monat. Daten in der anderen Reihenfolge zählen als Lücken.</translation>
    </message>
    <message>
        <source>In column %1, the date %2 could have the day or the month first.</source>
        <translation>In der Spalte %1 könnte beim Datum %2 der Tag oder der Monat zuerst stehen.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>The file is damaged: its description of the table contradicts itself.</source>
        <translation>Die Datei ist beschädigt: Ihre Beschreibung der Tabelle widerspricht sich.</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>expected @attribute lines and then @data</source>
        <translation>erwartet wurden @attribute-Zeilen und dann @data</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not valid ARFF: %3.</source>
        <translation>Zeile %1 von %2 ist kein gültiges ARFF: %3.</translation>
    </message>
    <message>
        <source>an attribute must be numeric, string, date or a list of values in braces</source>
        <translation>ein Attribut muss numeric, string, date oder eine Werteliste in geschweiften Klammern sein</translation>
    </message>
    <message>
        <source>expected an attribute&apos;s number, or a closing brace</source>
        <translation>erwartet wurde die Nummer eines Attributs oder eine schließende Klammer</translation>
    </message>
    <message>
        <source>A quotation mark on line %1 of %2 is never closed. Close it or remove it.</source>
        <translation>Ein Anführungszeichen in Zeile %1 von %2 wird nie geschlossen. Schließen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>%1, the first table in the archive, was read.</source>
        <translation>%1, die erste Tabelle im Archiv, wurde gelesen.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not valid LIBSVM: expected a label and then pairs such as 3:0.5.</source>
        <translation>Zeile %1 von %2 ist kein gültiges LIBSVM: Erwartet wurden eine Klasse und dann Paare wie 3:0.5.</translation>
    </message>
    <message>
        <source>%1 holds %2. Name the table among them with the sheet setting (--sheet).</source>
        <translation>%1 enthält %2. Nennen Sie die Tabelle darunter mit der Einstellung Blatt (--sheet).</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. It may be damaged or incomplete.</source>
        <translation>%1 lässt sich nicht lesen: %2. Die Datei ist womöglich beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Try UTF-8, windows-1252 or UTF-16.</source>
        <translation>%1 ist keine bekannte Zeichenkodierung. Versuchen Sie UTF-8, windows-1252 oder UTF-16.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not %3 text. If the file is a table, choose the encoding that it was saved in (--encoding), such as windows-1252 or UTF-16.</source>
        <translation>Zeile %1 von %2 ist kein %3-Text. Ist die Datei eine Tabelle, wählen Sie die Kodierung, in der sie gespeichert wurde (--encoding), etwa windows-1252 oder UTF-16.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is longer than the limit of %3 MB. Check that the file is a table.</source>
        <translation>Zeile %1 von %2 ist länger als das Limit von %3 MB. Prüfen Sie, ob die Datei eine Tabelle ist.</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns, which is the limit. Use fewer columns.</source>
        <translation>%1 hat mehr als %2 Spalten, das Limit. Verwenden Sie weniger Spalten.</translation>
    </message>
    <message>
        <source>%1 has more than %2 rows, which is the limit. Use a sample of its rows.</source>
        <translation>%1 hat mehr als %2 Zeilen, das Limit. Verwenden Sie eine Stichprobe der Zeilen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 cells, which is the limit. Use a sample of its rows.</source>
        <translation>%1 hat mehr als %2 Zellen, das Limit. Verwenden Sie eine Stichprobe der Zeilen.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 GB of text, which is the limit. Use a sample of its rows.</source>
        <translation>%1 enthält mehr als %2 GB Text, das Limit. Verwenden Sie eine Stichprobe der Zeilen.</translation>
    </message>
    <message>
        <source>The name %1 comes again, so that column is now %2.</source>
        <translation>Der Name %1 kommt erneut vor, daher heißt diese Spalte nun %2.</translation>
    </message>
    <message>
        <source>An empty row was left out.</source>
        <translation>Eine leere Zeile wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A line above the table was left out.</source>
        <translation>Eine Zeile über der Tabelle wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A row of units or remarks below the names was left out.</source>
        <translation>Eine Zeile mit Einheiten oder Anmerkungen unter den Namen wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A repeat of the header was left out.</source>
        <translation>Eine Wiederholung der Kopfzeile wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A dividing line was left out.</source>
        <translation>Eine Trennlinie wurde ausgelassen.</translation>
    </message>
    <message>
        <source>A comment was left out.</source>
        <translation>Ein Kommentar wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has %3 cells, but the table has only %4. Put quotation marks around any cell that holds the separator, or choose another separator (--separator).</source>
        <translation>Zeile %1 von %2 hat %3 Zellen, die Tabelle aber nur %4. Setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen, oder wählen Sie ein anderes Trennzeichen (--separator).</translation>
    </message>
    <message>
        <source>%1 column</source>
        <translation>%1 Spalte</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 Spalten</translation>
    </message>
    <message>
        <source>Cells to the right of the table were left out.</source>
        <translation>Zellen rechts der Tabelle wurden ausgelassen.</translation>
    </message>
    <message>
        <source>The row is short, so its last cells count as gaps.</source>
        <translation>Die Zeile ist zu kurz, daher zählen ihre letzten Zellen als Lücken.</translation>
    </message>
    <message>
        <source>A cell on line %1 of %2 is longer than the limit of %3 MB. Shorten it or remove its column.</source>
        <translation>Eine Zelle in Zeile %1 von %2 ist länger als das Limit von %3 MB. Kürzen Sie sie oder entfernen Sie ihre Spalte.</translation>
    </message>
    <message>
        <source>Column %1 has no name and no cells, and was left out.</source>
        <translation>Spalte %1 hat weder Namen noch Zellen und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 is empty. Choose a file with a row for each example.</source>
        <translation>%1 ist leer. Wählen Sie eine Datei mit einer Zeile je Beispiel.</translation>
    </message>
    <message>
        <source>A total or remark below the table was left out.</source>
        <translation>Eine Summe oder Anmerkung unter der Tabelle wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 has column names but no rows. Add a row for each example.</source>
        <translation>%1 hat Spaltennamen, aber keine Zeilen. Ergänzen Sie eine Zeile je Beispiel.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB, the limit for a workbook. Save the sheet as CSV and open that.</source>
        <translation>%1 ist entpackt größer als %2 MB, das Limit für eine Arbeitsmappe. Speichern Sie das Blatt als CSV und öffnen Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 has no sheet %2. Choose from %3.</source>
        <translation>%1 hat kein Blatt %2. Zur Wahl stehen %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a workbook. Open it in a spreadsheet program and save it again.</source>
        <translation>%1 ist beschädigt oder keine Arbeitsmappe. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 is in Excel&apos;s old format, or has a password. Save it as .xlsx or CSV, without a password.</source>
        <translation>%1 hat das alte Excel-Format oder ein Passwort. Speichern Sie die Datei als .xlsx oder CSV, ohne Passwort.</translation>
    </message>
    <message>
        <source>The sheet %1 was read, the first of %2 that holds a table.</source>
        <translation>Das Blatt %1 wurde gelesen, das erste von %2 mit einer Tabelle.</translation>
    </message>
    <message>
        <source>Whether %1 is blank gives away the class %2.</source>
        <translation>Ob %1 leer ist, verrät die Klasse %2.</translation>
    </message>
    <message>
        <source>%1 gives the target away: alone, it predicts %2 almost without fault.</source>
        <translation>%1 verrät das Ziel: Allein sagt die Spalte %2 fast fehlerfrei vorher.</translation>
    </message>
    <message>
        <source>If it is known only afterwards, every score will be too good.</source>
        <translation>Ist das erst im Nachhinein bekannt, fällt jede Güte zu hoch aus.</translation>
    </message>
    <message>
        <source>It is known in advance</source>
        <translation>Es ist vorab bekannt</translation>
    </message>
    <message>
        <source>%1 has no class to predict. %2 Choose a target with a few values that repeat, such as yes and no (--target).</source>
        <translation>%1 hat keine vorherzusagende Klasse. %2 Wählen Sie ein Ziel mit wenigen wiederkehrenden Werten, etwa ja und nein (--target).</translation>
    </message>
    <message>
        <source>There is no class %1. Choose from %2.</source>
        <translation>Es gibt keine Klasse %1. Zur Wahl stehen %2.</translation>
    </message>
    <message>
        <source>Fewer than two classes are left. Leave out fewer of them.</source>
        <translation>Es bleiben weniger als zwei Klassen. Lassen Sie weniger aus.</translation>
    </message>
    <message>
        <source>All rows are in one group of %1, so they cannot be split. Choose another group column.</source>
        <translation>Alle Zeilen liegen in einer Gruppe von %1 und lassen sich daher nicht aufteilen. Wählen Sie eine andere Gruppenspalte.</translation>
    </message>
    <message>
        <source>%1 holds neither dates nor numbers, so it cannot put the rows in order. Choose another time column, or set its type.</source>
        <translation>%1 enthält weder Datumsangaben noch Zahlen und kann die Zeilen daher nicht ordnen. Wählen Sie eine andere Zeitspalte oder legen Sie ihren Typ fest.</translation>
    </message>
    <message>
        <source>All rows have the same time in %1. Choose another time column.</source>
        <translation>Alle Zeilen haben in %1 dieselbe Zeit. Wählen Sie eine andere Zeitspalte.</translation>
    </message>
    <message>
        <source>%1 has no column to learn from besides the target. Check the separator (--separator), or use a column that was set aside (--use).</source>
        <translation>%1 hat außer dem Ziel keine Spalte zum Lernen. Prüfen Sie das Trennzeichen (--separator) oder verwenden Sie eine ignorierte Spalte (--use).</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation>%1 gehört nicht zu %2.</translation>
    </message>
    <message>
        <source>Give a column and a type, as in zip=categorical.</source>
        <translation>Nennen Sie eine Spalte und einen Typ, etwa zip=categorical.</translation>
    </message>
    <message>
        <source>%1 is not a number of lines.</source>
        <translation>%1 ist keine Zeilenzahl.</translation>
    </message>
    <message>
        <source>%1 is not a reading option.</source>
        <translation>%1 ist keine Leseoption.</translation>
    </message>
    <message>
        <source>%1 lacks the target, %2, so it cannot test a model. Add that column.</source>
        <translation>In %1 fehlt das Ziel %2, daher lässt sich damit kein Modell testen. Ergänzen Sie diese Spalte.</translation>
    </message>
    <message>
        <source>No row of %1 has one of the classes %2. Check its column %3.</source>
        <translation>Keine Zeile von %1 hat eine der Klassen %2. Prüfen Sie die Spalte %3.</translation>
    </message>
    <message>
        <source>guessed from its name</source>
        <translation>nach dem Namen geraten</translation>
    </message>
    <message>
        <source>guessed: it is the last column</source>
        <translation>geraten: Es ist die letzte Spalte</translation>
    </message>
    <message>
        <source>guessed from its few values</source>
        <translation>wegen der wenigen Werte geraten</translation>
    </message>
    <message>
        <source>an identifier</source>
        <translation>eine Kennung</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>%1 can be only one of the target, the group and the time.</source>
        <translation>%1 kann nur eines sein: Ziel, Gruppe oder Zeit.</translation>
    </message>
    <message>
        <source>the file says so</source>
        <translation>laut Datei</translation>
    </message>
    <message>
        <source>%1 has no column %2. Choose from %3.</source>
        <translation>%1 hat keine Spalte %2. Zur Wahl stehen %3.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 has a single class, %2, and a model needs at least two to tell apart.</source>
        <translation>%1 hat nur eine Klasse, %2, und ein Modell braucht mindestens zwei zum Unterscheiden.</translation>
    </message>
    <message>
        <source>%1 holds continuous numbers, and Cambium predicts classes, not quantities.</source>
        <translation>%1 enthält stetige Zahlen, und Cambium sagt Klassen vorher, keine Messgrößen.</translation>
    </message>
    <message>
        <source>%1 holds dates, not classes.</source>
        <translation>%1 enthält Datumsangaben, keine Klassen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 classes, which is the limit.</source>
        <translation>%1 hat mehr als %2 Klassen, das Limit.</translation>
    </message>
    <message>
        <source>%1 differs in nearly every row, so it has no classes to learn.</source>
        <translation>%1 ist in fast jeder Zeile anders und hat daher keine lernbaren Klassen.</translation>
    </message>
    <message>
        <source>%1 lacks the column %2, which the model needs. Add it; its cells may be blank.</source>
        <translation>In %1 fehlt die Spalte %2, die das Modell braucht. Ergänzen Sie sie; ihre Zellen dürfen leer sein.</translation>
    </message>
    <message>
        <source>%1 lacks the columns %2, which the model needs. Add them, or check the header.</source>
        <translation>In %1 fehlen die Spalten %2, die das Modell braucht. Ergänzen Sie sie oder prüfen Sie die Kopfzeile.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 cell with a category unseen in training</source>
        <translation>%1 Zelle mit einer im Training unbekannten Kategorie</translation>
    </message>
    <message>
        <source>%1 cells with categories unseen in training</source>
        <translation>%1 Zellen mit im Training unbekannten Kategorien</translation>
    </message>
    <message>
        <source>%1 value far outside the training range</source>
        <translation>%1 Wert weit außerhalb des Trainingsbereichs</translation>
    </message>
    <message>
        <source>%1 values far outside the training range</source>
        <translation>%1 Werte weit außerhalb des Trainingsbereichs</translation>
    </message>
    <message>
        <source>%1 has %2: %3 of the rows, against %4 in training.</source>
        <translation>%1 hat %2: %3 der Zeilen, gegenüber %4 im Training.</translation>
    </message>
    <message>
        <source>%1 gap</source>
        <translation>%1 Lücke</translation>
    </message>
    <message>
        <source>%1 gaps</source>
        <translation>%1 Lücken</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Eingefügte Tabelle</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This model needs more than the 2 GB that an ONNX file can hold. Export a smaller pipeline, or export this one as a Python script.</source>
        <translation>Dieses Modell braucht mehr als die 2 GB, die eine ONNX-Datei fasst. Exportieren Sie eine kleinere Pipeline oder diese als Python-Skript.</translation>
    </message>
    <message>
        <source>This model’s fitted steps do not match its pipeline, so it cannot be written as a script. Train and save it again.</source>
        <translation>Die angepassten Schritte dieses Modells passen nicht zu seiner Pipeline, daher lässt es sich nicht als Skript schreiben. Trainieren und speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>The model computes more than %L1 values for each row, which is the limit. Choose a pipeline with fewer columns.</source>
        <translation>Das Modell berechnet mehr als %L1 Werte je Zeile, das Limit. Wählen Sie eine Pipeline mit weniger Spalten.</translation>
    </message>
    <message>
        <source>“%1” is not a Cambium model. Choose a file that ends in .cambium-model.</source>
        <translation>„%1“ ist kein Cambium-Modell. Wählen Sie eine Datei mit der Endung .cambium-model.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Cambium. Update Cambium to open it.</source>
        <translation>„%1“ wurde von einem neueren Cambium gespeichert. Aktualisieren Sie Cambium, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>The model “%1” is damaged or incomplete. Use another copy, or save it again.</source>
        <translation>Das Modell „%1“ ist beschädigt oder unvollständig. Nutzen Sie eine andere Kopie oder speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>The model is larger than 2 GiB, the most that a file holds. Choose a smaller pipeline.</source>
        <translation>Das Modell ist größer als 2 GiB, mehr als eine Datei fasst. Wählen Sie eine kleinere Pipeline.</translation>
    </message>
    <message>
        <source>%1 cell was escaped with an apostrophe in front, or a spreadsheet would run it as a formula.</source>
        <translation>%1 Zelle erhielt vorn einen Apostroph, sonst würde eine Tabellenkalkulation sie als Formel ausführen.</translation>
    </message>
    <message>
        <source>%1 cells were escaped with an apostrophe in front, or a spreadsheet would run them as formulas.</source>
        <translation>%1 Zellen erhielten vorn einen Apostroph, sonst würde eine Tabellenkalkulation sie als Formeln ausführen.</translation>
    </message>
    <message>
        <source>On the %1 with a known class: accuracy %2, weighted F1 %3.</source>
        <translation>Auf %1 mit bekannter Klasse: Genauigkeit %2, gewichtetes F1 %3.</translation>
    </message>
    <message>
        <source>the pipeline is complete, but more text follows</source>
        <translation>die Pipeline ist vollständig, doch es folgt weiterer Text</translation>
    </message>
    <message>
        <source>Cannot read the pipeline at character %1: %2.</source>
        <translation>Die Pipeline lässt sich bei Zeichen %1 nicht lesen: %2.</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>a step or “data” is missing</source>
        <translation>ein Schritt oder „data“ fehlt</translation>
    </message>
    <message>
        <source>a Vote must be the outermost step, and a Member must stand directly inside it</source>
        <translation>ein Vote muss der äußerste Schritt sein, und ein Member muss direkt darin stehen</translation>
    </message>
    <message>
        <source>there is no step named “%1”. Use data, Union or one of %2</source>
        <translation>es gibt keinen Schritt namens „%1“. Verwenden Sie data, Union oder einen von %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist doppelt angegeben</translation>
    </message>
    <message>
        <source>The values of %1 do not go together: %2</source>
        <translation>Die Werte von %1 passen nicht zusammen: %2</translation>
    </message>
    <message>
        <source>a pipeline may have at most %1 steps</source>
        <translation>eine Pipeline darf höchstens %1 Schritte haben</translation>
    </message>
    <message>
        <source>the outermost step must be a classifier, as in RandomForest(PCA(data)), but is %1</source>
        <translation>der äußerste Schritt muss ein Klassifikator sein, wie in RandomForest(PCA(data)), ist aber %1</translation>
    </message>
    <message>
        <source>%1 takes no parameters, but was given “%2”</source>
        <translation>%1 nimmt keine Parameter, erhielt aber „%2“</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. It has %3</source>
        <translation>%1 hat keinen Parameter „%2“. Es gibt %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It can be: %3</source>
        <translation>%1 kann nicht „%2“ sein. Möglich ist: %3</translation>
    </message>
    <message>
        <source>The pipeline needs the column “%1”, which “%2” lacks or leaves empty.</source>
        <translation>Die Pipeline braucht die Spalte „%1“, die in „%2“ fehlt oder leer ist.</translation>
    </message>
    <message>
        <source>No pipeline could be fitted on all the training rows. %1</source>
        <translation>Keine Pipeline ließ sich an alle Trainingszeilen anpassen. %1</translation>
    </message>
    <message>
        <source>The time ran out, so the model has learnt from only %1 of the %2 training rows. Allow more time.</source>
        <translation>Die Zeit lief ab, daher hat das Modell nur aus %1 der %2 Trainingszeilen gelernt. Geben Sie mehr Zeit.</translation>
    </message>
    <message>
        <source>The run&apos;s record contradicts itself, so its file is damaged. Open another copy of it.</source>
        <translation>Die Aufzeichnung des Laufs widerspricht sich, seine Datei ist also beschädigt. Öffnen Sie eine andere Kopie.</translation>
    </message>
    <message>
        <source>Only the test table has the class “%1”, and this score is for the two classes of the training table. Correct or remove those rows, or choose another score.</source>
        <translation>Nur die Testtabelle hat die Klasse „%1“, und dieses Gütemaß gilt für die zwei Klassen der Trainingstabelle. Korrigieren oder entfernen Sie diese Zeilen, oder wählen Sie ein anderes Gütemaß.</translation>
    </message>
    <message>
        <source>The rows left for training hold only one class. Set fewer rows aside, or add rows.</source>
        <translation>Die fürs Training verbleibenden Zeilen enthalten nur eine Klasse. Legen Sie weniger Zeilen zurück oder ergänzen Sie Zeilen.</translation>
    </message>
    <message>
        <source>The rows cannot be split into folds. Use more rows, more groups or more distinct times.</source>
        <translation>Die Zeilen lassen sich nicht in Folds aufteilen. Verwenden Sie mehr Zeilen, Gruppen oder verschiedene Zeiten.</translation>
    </message>
    <message>
        <source>The run’s saved state is damaged, so it cannot go on. Start a new search.</source>
        <translation>Der gespeicherte Zustand des Laufs ist beschädigt, daher kann er nicht weiterlaufen. Starten Sie eine neue Suche.</translation>
    </message>
    <message>
        <source>The table and its folds need %1 MB of memory, and the search may use %2 MB. Allow it more.</source>
        <translation>Die Tabelle und ihre Folds brauchen %1 MB Speicher, die Suche darf aber nur %2 MB nutzen. Erlauben Sie ihr mehr.</translation>
    </message>
    <message>
        <source>The search ended before any pipeline had finished. Let it run for longer.</source>
        <translation>Die Suche endete, bevor eine Pipeline fertig war. Lassen Sie sie länger laufen.</translation>
    </message>
    <message>
        <source>No pipeline could be scored. Switch on other operators, or allow more time or memory. The reasons:</source>
        <translation>Keine Pipeline ließ sich bewerten. Schalten Sie andere Operatoren ein oder erlauben Sie mehr Zeit oder Speicher. Die Gründe:</translation>
    </message>
    <message>
        <source>The run “%1” is damaged or incomplete. Use another copy.</source>
        <translation>Der Lauf „%1“ ist beschädigt oder unvollständig. Nutzen Sie eine andere Kopie.</translation>
    </message>
    <message>
        <source>“%1” is not a Cambium run. Choose a file that ends in .cambium.</source>
        <translation>„%1“ ist kein Cambium-Lauf. Wählen Sie eine Datei mit der Endung .cambium.</translation>
    </message>
    <message>
        <source>Cannot use the run file “%1”: its disk is full or failing, or a limit on the size of files was reached. Make room, or choose another folder.</source>
        <translation>Die Laufdatei „%1“ ist nicht nutzbar: Ihr Datenträger ist voll oder defekt, oder ein Limit der Dateigröße ist erreicht. Schaffen Sie Platz oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Cannot use the run file “%1”: %2.</source>
        <translation>Die Laufdatei „%1“ ist nicht nutzbar: %2.</translation>
    </message>
    <message>
        <source>Cannot save “%1”: it is write-protected or not a file. Choose another name.</source>
        <translation>„%1“ lässt sich nicht speichern: schreibgeschützt oder keine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot read a temporary file: %1. Check the disk.</source>
        <translation>Eine temporäre Datei lässt sich nicht lesen: %1. Prüfen Sie den Datenträger.</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be “%2”. It can be: %3.</source>
        <translation>Die Einstellung „%1“ kann nicht „%2“ sein. Möglich ist: %3.</translation>
    </message>
    <message>
        <source>A swarm needs a population of at least %1.</source>
        <translation>Ein Schwarm braucht eine Population von mindestens %1.</translation>
    </message>
    <message>
        <source>NiaAML’s pipelines have a fixed shape already. Leave the template out, or use TPOT.</source>
        <translation>Die Pipelines von NiaAML haben schon eine feste Form. Lassen Sie die Vorlage weg oder nutzen Sie TPOT.</translation>
    </message>
    <message>
        <source>Every classifier is switched off, and a pipeline needs one. Switch at least one on.</source>
        <translation>Alle Klassifikatoren sind abgeschaltet, und eine Pipeline braucht einen. Schalten Sie mindestens einen ein.</translation>
    </message>
    <message>
        <source>Another search is writing “%1”. Wait for it to end, or choose another name.</source>
        <translation>Eine andere Suche schreibt „%1“. Warten Sie ihr Ende ab oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Fitter or simpler pipelines took its place.</source>
        <translation>Fittere oder einfachere Pipelines nahmen ihren Platz ein.</translation>
    </message>
    <message>
        <source>The search ended before its generation did.</source>
        <translation>Die Suche endete vor ihrer Generation.</translation>
    </message>
    <message>
        <source>It fell so far behind on its first folds that the others were skipped.</source>
        <translation>Sie fiel auf den ersten Folds so weit zurück, dass die übrigen entfielen.</translation>
    </message>
    <message>
        <source>Cannot use the search space: %1.</source>
        <translation>Der Suchraum ist nicht nutzbar: %1.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>„%1“ gehört nicht zu %2</translation>
    </message>
    <message>
        <source>the range of %1 needs a number for “%2”</source>
        <translation>der Bereich von %1 braucht eine Zahl für „%2“</translation>
    </message>
    <message>
        <source>the range of %1 must rise, and start above 0 if it is logarithmic</source>
        <translation>der Bereich von %1 muss steigen und, wenn logarithmisch, über 0 beginnen</translation>
    </message>
    <message>
        <source>the list for %1 is empty</source>
        <translation>die Liste für %1 ist leer</translation>
    </message>
    <message>
        <source>it must be a JSON object with an object named “operators”</source>
        <translation>er muss ein JSON-Objekt mit einem Objekt namens „operators“ sein</translation>
    </message>
    <message>
        <source>“base” must be “preset” or “none”</source>
        <translation>„base“ muss „preset“ oder „none“ sein</translation>
    </message>
    <message>
        <source>there is no operator named “%1”</source>
        <translation>es gibt keinen Operator namens „%1“</translation>
    </message>
    <message>
        <source>%1 must be true, false or an object of parameters</source>
        <translation>%1 muss true, false oder ein Objekt mit Parametern sein</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translation>er ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>No operator of this search is a “%1”. A template’s steps are Selector, Transformer, Classifier or the name of an operator that is switched on.</source>
        <translation>Kein Operator dieser Suche ist ein „%1“. Die Schritte einer Vorlage sind Selector, Transformer, Classifier oder der Name eines eingeschalteten Operators.</translation>
    </message>
    <message>
        <source>A template must end in a classifier, as Selector-Transformer-Classifier does.</source>
        <translation>Eine Vorlage muss mit einem Klassifikator enden, wie Selector-Transformer-Classifier.</translation>
    </message>
    <message>
        <source>A template must have fewer than %1 steps.</source>
        <translation>Eine Vorlage muss weniger als %1 Schritte haben.</translation>
    </message>
    <message>
        <source>“%1” has changed since the study was planned. Restore it, or plan a new study.</source>
        <translation>„%1“ hat sich seit der Planung der Studie geändert. Stellen Sie die Datei wieder her oder planen Sie eine neue Studie.</translation>
    </message>
    <message>
        <source>Its rows are in time order, and a study would learn from later rows to predict earlier ones. Leave the table out.</source>
        <translation>Ihre Zeilen sind zeitlich geordnet, und eine Studie würde aus späteren Zeilen lernen, um frühere vorherzusagen. Lassen Sie die Tabelle weg.</translation>
    </message>
    <message>
        <source>The table %1: %2</source>
        <translation>Die Tabelle %1: %2</translation>
    </message>
    <message>
        <source>The rows cannot be split into halves. Use more rows or more groups.</source>
        <translation>Die Zeilen lassen sich nicht halbieren. Verwenden Sie mehr Zeilen oder Gruppen.</translation>
    </message>
    <message>
        <source>It is nested too deeply, or holds more than %1 values.</source>
        <translation>Er ist zu tief verschachtelt oder enthält mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>%1 is given twice. Remove or rename one.</source>
        <translation>%1 ist doppelt angegeben. Entfernen Sie eines oder benennen Sie es um.</translation>
    </message>
    <message>
        <source>It is cut short, or is not valid JSON (%1).</source>
        <translation>Er ist abgeschnitten oder kein gültiges JSON (%1).</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>Für %1 wird erwartet: %2.</translation>
    </message>
    <message>
        <source>a number, or text in quotation marks</source>
        <translation>eine Zahl oder Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>A table has a “path”, and may have a “name”, a “sha256” and reading options such as “target”. %1 is none of those.</source>
        <translation>Eine Tabelle hat einen „path“ und darf „name“, „sha256“ und Leseoptionen wie „target“ haben. %1 ist nichts davon.</translation>
    </message>
    <message>
        <source>a list of files</source>
        <translation>eine Liste von Dateien</translation>
    </message>
    <message>
        <source>given for every table</source>
        <translation>eine Angabe bei jeder Tabelle</translation>
    </message>
    <message>
        <source>A study tests on the other half of each table. Leave “%1” out.</source>
        <translation>Eine Studie testet an der anderen Hälfte jeder Tabelle. Lassen Sie „%1“ weg.</translation>
    </message>
    <message>
        <source>“%1” says how a table is read. Give it beside that table’s “path”.</source>
        <translation>„%1“ bestimmt, wie eine Tabelle gelesen wird. Geben Sie es neben dem „path“ dieser Tabelle an.</translation>
    </message>
    <message>
        <source>%1 is not a setting of a search. “cambium-cli search --help” lists them.</source>
        <translation>%1 ist keine Einstellung einer Suche. „cambium-cli search --help“ nennt sie alle.</translation>
    </message>
    <message>
        <source>an object of options</source>
        <translation>ein Objekt mit Optionen</translation>
    </message>
    <message>
        <source>The arm %1: %2</source>
        <translation>Die Variante %1: %2</translation>
    </message>
    <message>
        <source>one option with a list of numbers, such as %1</source>
        <translation>eine Option mit einer Liste von Zahlen, etwa %1</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>A plan is a JSON object with “tables” and “arms”.</source>
        <translation>Ein Plan ist ein JSON-Objekt mit „tables“ und „arms“.</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Cambium. Update Cambium to use it.</source>
        <translation>Er hat das Format %1 eines neueren Cambium. Aktualisieren Sie Cambium, um ihn zu nutzen.</translation>
    </message>
    <message>
        <source>an object that gives each arm’s name and options</source>
        <translation>ein Objekt mit Name und Optionen jeder Variante</translation>
    </message>
    <message>
        <source>Cannot use the plan “%1”. %2</source>
        <translation>Der Plan „%1“ ist nicht nutzbar. %2</translation>
    </message>
    <message>
        <source>The table %1 has changed since the study in “%2” began. Restore it, or choose another folder.</source>
        <translation>Die Tabelle %1 hat sich seit Beginn der Studie in „%2“ geändert. Stellen Sie sie wieder her oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>“%1” holds a study with a different plan. Choose another folder, or go on with the plan in its “%2”.</source>
        <translation>„%1“ enthält eine Studie mit anderem Plan. Wählen Sie einen anderen Ordner oder setzen Sie den Plan in der dortigen Datei „%2“ fort.</translation>
    </message>
    <message>
        <source>“%1” holds no study, and starting one would replace its “%2”. Choose another folder.</source>
        <translation>„%1“ enthält keine Studie, und eine neue würde dort „%2“ ersetzen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Cannot make the folder “%1”. Choose a place that you may write to.</source>
        <translation>Der Ordner „%1“ lässt sich nicht anlegen. Wählen Sie einen Ort, an den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>“%1” holds no study. Choose a folder with a file named “%2”.</source>
        <translation>„%1“ enthält keine Studie. Wählen Sie einen Ordner mit einer Datei namens „%2“.</translation>
    </message>
    <message>
        <source>“%1” is not the plan that “%2” was run with. Restore the plan, or start a new study in another folder.</source>
        <translation>„%1“ ist nicht der Plan, mit dem „%2“ lief. Stellen Sie den Plan wieder her oder starten Sie eine neue Studie in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>Its file is damaged. Resume the study to run it again.</source>
        <translation>Ihre Datei ist beschädigt. Setzen Sie die Studie fort, um sie erneut auszuführen.</translation>
    </message>
    <message>
        <source>Budgets can be in “time”, “generations” or “fits”, and not in %1.</source>
        <translation>Budgets können in „time“, „generations“ oder „fits“ angegeben werden, nicht in %1.</translation>
    </message>
    <message>
        <source>%1 cannot be a name. Use one line of 1 to %2 characters.</source>
        <translation>%1 kann kein Name sein. Verwenden Sie eine Zeile mit 1 bis %2 Zeichen.</translation>
    </message>
    <message>
        <source>List at most %1 budgets, each larger than the one before.</source>
        <translation>Nennen Sie höchstens %1 Budgets, jedes größer als das vorige.</translation>
    </message>
    <message>
        <source>Its metric differs from the first arm’s, so their scores could not be compared. Give every arm the same metric.</source>
        <translation>Ihr Gütemaß weicht von dem der ersten Variante ab, daher wären die Werte nicht vergleichbar. Geben Sie jeder Variante dasselbe Gütemaß.</translation>
    </message>
    <message>
        <source>Every search gets the same share of the machine. Give every arm the same threads.</source>
        <translation>Jede Suche erhält denselben Anteil am Rechner. Geben Sie jeder Variante gleich viele Threads.</translation>
    </message>
    <message>
        <source>It sets “%1”, and so do the study’s budgets. Leave one of them out.</source>
        <translation>Sie setzt „%1“, und die Budgets der Studie ebenso. Lassen Sie eines davon weg.</translation>
    </message>
    <message>
        <source>A study needs at least one table and one arm.</source>
        <translation>Eine Studie braucht mindestens eine Tabelle und eine Variante.</translation>
    </message>
    <message>
        <source>A study can have at most %1 arms and %2 searches, in one round or more. Split it in two.</source>
        <translation>Eine Studie darf höchstens %1 Varianten und %2 Suchen haben, in mindestens einer Runde. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Two tables are named %1. Remove one, or give it another name.</source>
        <translation>Zwei Tabellen heißen %1. Entfernen Sie eine oder geben Sie ihr einen anderen Namen.</translation>
    </message>
    <message>
        <source>Two arms are named %1. Give one another name.</source>
        <translation>Zwei Varianten heißen %1. Geben Sie einer einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 fit</source>
        <translation>%1 Anpassung</translation>
    </message>
    <message>
        <source>%1 fits</source>
        <translation>%1 Anpassungen</translation>
    </message>
    <message>
        <source>%1 generation</source>
        <translation>%1 Generation</translation>
    </message>
    <message>
        <source>%1 generations</source>
        <translation>%1 Generationen</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, nach %2</translation>
    </message>
    <message>
        <source>Test score (%1), mean ± deviation</source>
        <translation>Testgüte (%1), Mittel ± Abweichung</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Mittlerer Rang</translation>
    </message>
    <message>
        <source>The searches, mean ± deviation</source>
        <translation>Die Suchen, Mittel ± Abweichung</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Time ratio</source>
        <translation>Zeitverhältnis</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests against %1</source>
        <translation>Wilcoxon-Tests gegen %1</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Adjusted p</source>
        <translation>Korr. p</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Dominanz</translation>
    </message>
    <message>
        <source>Failed searches, and notes on the tables</source>
        <translation>Gescheiterte Suchen und Hinweise zu den Tabellen</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>%1, %2, round %3, half %4</source>
        <translation>%1, %2, Runde %3, Hälfte %4</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>%1 cell got an apostrophe in front, so that a spreadsheet will not run it as a formula.</source>
        <translation>%1 Zelle erhielt vorn einen Apostroph, damit eine Tabellenkalkulation sie nicht als Formel ausführt.</translation>
    </message>
    <message>
        <source>%1 cells got an apostrophe in front, so that a spreadsheet will not run them as formulas.</source>
        <translation>%1 Zellen erhielten vorn einen Apostroph, damit eine Tabellenkalkulation sie nicht als Formeln ausführt.</translation>
    </message>
    <message>
        <source>SVG picture…</source>
        <translation>SVG-Bild…</translation>
    </message>
    <message>
        <source>PNG picture…</source>
        <translation>PNG-Bild…</translation>
    </message>
    <message>
        <source>PDF document…</source>
        <translation>PDF-Dokument…</translation>
    </message>
    <message>
        <source>CSV of the numbers…</source>
        <translation>CSV mit den Zahlen…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 of the vote</source>
        <translation>%1 der Stimmen</translation>
    </message>
    <message>
        <source>stacked out of fold</source>
        <translation>kreuzvalidiert gestapelt</translation>
    </message>
    <message>
        <source>stacked</source>
        <translation>gestapelt</translation>
    </message>
    <message>
        <source>Stacked: its predictions are added to the columns that it was given.</source>
        <translation>Gestapelt: Seine Vorhersagen werden den erhaltenen Spalten hinzugefügt.</translation>
    </message>
    <message>
        <source>In the first fold it kept: %1</source>
        <translation>Im ersten Fold behielt er: %1</translation>
    </message>
    <message>
        <source>keeps %1</source>
        <translation>behält %1</translation>
    </message>
    <message>
        <source>new in this child</source>
        <translation>neu in diesem Kind</translation>
    </message>
    <message>
        <source>a step was removed here</source>
        <translation>hier entfiel ein Schritt</translation>
    </message>
    <message>
        <source>from its second parent</source>
        <translation>vom zweiten Elternteil</translation>
    </message>
    <message>
        <source>changed in this child</source>
        <translation>in diesem Kind geändert</translation>
    </message>
    <message>
        <source>derived columns</source>
        <translation>abgeleitete Spalten</translation>
    </message>
    <message>
        <source>%1 pipeline, recalibrated</source>
        <translation>%1 Pipeline, neu kalibriert</translation>
    </message>
    <message>
        <source>%1 pipelines together</source>
        <translation>%1 Pipelines gemeinsam</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selektor</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformator</translation>
    </message>
    <message>
        <source>%1 against %2: too few seeds gave a test score.</source>
        <translation>%1 gegen %2: Zu wenige Startwerte ergaben eine Testgüte.</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>kein klarer Unterschied</translation>
    </message>
    <message>
        <source>better on this table</source>
        <translation>auf dieser Tabelle besser</translation>
    </message>
    <message>
        <source>worse on this table</source>
        <translation>auf dieser Tabelle schlechter</translation>
    </message>
    <message>
        <source>%1 against %2: %3. The test score differs by %4 (95% interval %5 to %6).</source>
        <translation>%1 gegen %2: %3. Die Testgüte weicht um %4 ab (95-%-Intervall %5 bis %6).</translation>
    </message>
    <message>
        <source>fitness</source>
        <translation>Fitness</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Fits spent</source>
        <translation>Verbrauchte Anpassungen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Gütemaß</translation>
    </message>
    <message>
        <source>The best pipeline’s fitness, and its score on rows that only watch.</source>
        <translation>Die Fitness der besten Pipeline und ihre Güte auf Zeilen, die nur kontrollieren.</translation>
    </message>
    <message>
        <source>Paired differences</source>
        <translation>Gepaarte Differenzen</translation>
    </message>
    <message>
        <source>One run can be luck. Repeat with 10 seeds to see whether a difference holds.</source>
        <translation>Ein Lauf kann Zufall sein. Wiederholen Sie mit 10 Startwerten, um zu sehen, ob ein Unterschied hält.</translation>
    </message>
    <message>
        <source>Test score, less that of %1</source>
        <translation>Testgüte, abzüglich der von %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>no difference</source>
        <translation>kein Unterschied</translation>
    </message>
    <message>
        <source>one seed</source>
        <translation>ein Startwert</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Mean gap between fitness and test score: %1.</source>
        <translation>Mittlerer Abstand zwischen Fitness und Testgüte: %1.</translation>
    </message>
    <message>
        <source>and %1 more classes</source>
        <translation>und %1 weitere Klassen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Time order</source>
        <translation>Zeitfolge</translation>
    </message>
    <message>
        <source>decimal comma</source>
        <translation>Dezimalkomma</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>Jahr zuerst</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Nur die ersten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>%1 set aside</source>
        <translation>%1 ignoriert</translation>
    </message>
    <message>
        <source>click a type or a role to change it</source>
        <translation>Typ oder Rolle zum Ändern anklicken</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 Werte</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>Schwertlilien</translation>
    </message>
    <message>
        <source>Tell three species apart by four measurements. From R. A. Fisher.</source>
        <translation>Drei Arten anhand von vier Maßen unterscheiden. Von R. A. Fisher.</translation>
    </message>
    <message>
        <source>Wines</source>
        <translation>Weine</translation>
    </message>
    <message>
        <source>Tell three cultivars apart by a chemical analysis. From M. Forina and others.</source>
        <translation>Drei Rebsorten anhand einer chemischen Analyse unterscheiden. Von M. Forina und anderen.</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>Brustkrebs</translation>
    </message>
    <message>
        <source>Benign or malignant, by the cells&apos; shape. From Wolberg, Street and Mangasarian.</source>
        <translation>Gut- oder bösartig, nach der Form der Zellen. Von Wolberg, Street und Mangasarian.</translation>
    </message>
    <message>
        <source>House votes</source>
        <translation>Stimmen im Kongress</translation>
    </message>
    <message>
        <source>A member&apos;s party by 16 votes, with gaps. From Congressional Quarterly, 1984.</source>
        <translation>Die Partei nach 16 Abstimmungen, mit Lücken. Aus Congressional Quarterly, 1984.</translation>
    </message>
    <message>
        <source>About Cambium</source>
        <translation>Über Cambium</translation>
    </message>
    <message>
        <source>Finds a model that predicts a column of your table, and shows how it got there. It is free software under the GNU General Public License, version 3.</source>
        <translation>Findet ein Modell, das eine Spalte Ihrer Tabelle vorhersagt, und zeigt den Weg dorthin. Es ist freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>The German and Spanish texts are machine translations.</source>
        <translation>Die deutschen und spanischen Texte sind maschinelle Übersetzungen.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>score on one split</source>
        <translation>Wert einer Aufteilung</translation>
    </message>
    <message>
        <source>mean so far</source>
        <translation>Mittel bisher</translation>
    </message>
    <message>
        <source>One pipeline, many splits</source>
        <translation>Eine Pipeline, viele Aufteilungen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Accuracy over five folds</source>
        <translation>Genauigkeit über fünf Folds</translation>
    </message>
    <message>
        <source>Each split’s score will appear here.</source>
        <translation>Hier erscheint der Wert jeder Aufteilung.</translation>
    </message>
    <message>
        <source>On the first split it scores %1.</source>
        <translation>Auf der ersten Aufteilung erreicht sie %1.</translation>
    </message>
    <message>
        <source>Over %1 splits the same pipeline scored from %2 to %3, with a mean of %4. Picking its best split would overrate it by %5.</source>
        <translation>Über %1 Aufteilungen erreichte dieselbe Pipeline %2 bis %3, im Mittel %4. Ihre beste Aufteilung würde sie um %5 überschätzen.</translation>
    </message>
    <message>
        <source>%1: fitness %2, and %3 on the monitoring rows.</source>
        <translation>%1: Fitness %2, und %3 auf den Kontrollzeilen.</translation>
    </message>
    <message>
        <source>The pipeline’s steps will appear here.</source>
        <translation>Hier erscheinen die Schritte der Pipeline.</translation>
    </message>
    <message>
        <source>%1 gets %2 of unseen rows right.</source>
        <translation>%1 liegt bei %2 der ungesehenen Zeilen richtig.</translation>
    </message>
    <message>
        <source>A pipeline turns a row into a class. The data enters at the bottom, and the classifier at the top decides. Alone, logistic regression can only draw a straight border.</source>
        <translation>Eine Pipeline macht aus einer Zeile eine Klasse. Die Daten treten unten ein, und der Klassifikator oben entscheidet. Allein kann die logistische Regression nur eine gerade Grenze ziehen.</translation>
    </message>
    <message>
        <source>One classifier</source>
        <translation>Ein Klassifikator</translation>
    </message>
    <message>
        <source>A transformer below it makes new columns from the old. A border that is straight in those is curved in ours.</source>
        <translation>Ein Transformator darunter bildet neue Spalten aus den alten. Eine Grenze, die in jenen gerade ist, ist in unseren gekrümmt.</translation>
    </message>
    <message>
        <source>Add a transformer</source>
        <translation>Transformator hinzufügen</translation>
    </message>
    <message>
        <source>Pipelines can branch, and one classifier’s opinion can be a column for another. The shapes are endless, which is why we search.</source>
        <translation>Pipelines können sich verzweigen, und das Urteil eines Klassifikators kann eine Spalte für einen anderen sein. Die Formen sind endlos, darum suchen wir.</translation>
    </message>
    <message>
        <source>Add a branch</source>
        <translation>Zweig hinzufügen</translation>
    </message>
    <message>
        <source>Save this table and open it…</source>
        <translation>Diese Tabelle speichern und öffnen…</translation>
    </message>
    <message>
        <source>To score a pipeline we split the rows into five folds. Each fold is predicted by a model of the other four, and the score is the mean. Here is one decision tree on 150 noisy rows.</source>
        <translation>Um eine Pipeline zu bewerten, teilen wir die Zeilen in fünf Teile, die Folds. Jeder wird von einem Modell der anderen vier vorhergesagt, und der Wert ist das Mittel. Hier ist ein Entscheidungsbaum auf 150 verrauschten Zeilen.</translation>
    </message>
    <message>
        <source>Score it once</source>
        <translation>Einmal bewerten</translation>
    </message>
    <message>
        <source>Deal the same rows into folds again, and the same pipeline gets another score. Only its luck has changed.</source>
        <translation>Verteilt man dieselben Zeilen neu auf Folds, erhält dieselbe Pipeline einen anderen Wert. Nur ihr Glück hat sich geändert.</translation>
    </message>
    <message>
        <source>Another split</source>
        <translation>Neue Aufteilung</translation>
    </message>
    <message>
        <source>All %1 splits</source>
        <translation>Alle %1 Aufteilungen</translation>
    </message>
    <message>
        <source>Single scores keep scattering, but their mean settles. A search that tries thousands of pipelines on one split will find some that are merely lucky. The next lesson shows that happening.</source>
        <translation>Einzelne Werte streuen weiter, doch ihr Mittel kommt zur Ruhe. Eine Suche, die Tausende Pipelines auf einer Aufteilung erprobt, findet einige, die bloß Glück hatten. Die nächste Lektion zeigt das.</translation>
    </message>
    <message>
        <source>Static fitness scores each pipeline once, on one split, so a lucky score lasts for life. Dynamic fitness scores the survivors again on a new split in every generation, and takes the mean.</source>
        <translation>Statische Fitness bewertet jede Pipeline einmal auf einer Aufteilung, sodass ein Glückswert lebenslang bleibt. Dynamische Fitness bewertet die Überlebenden in jeder Generation auf einer neuen Aufteilung und nimmt das Mittel.</translation>
    </message>
    <message>
        <source>In pure noise there is nothing to learn, so all progress is luck. The dashed line is the best pipeline’s score on rows that the search never sees. The shaded gap is overfitting.</source>
        <translation>In reinem Rauschen gibt es nichts zu lernen; aller Fortschritt ist Glück. Die gestrichelte Linie ist die Güte der besten Pipeline auf Zeilen, die die Suche nie sieht. Der schattierte Abstand ist Überanpassung.</translation>
    </message>
    <message>
        <source>Search pure noise</source>
        <translation>In Rauschen suchen</translation>
    </message>
    <message>
        <source>New splits wear off the luck of the folds, but not the luck of the rows themselves, so some gap remains. And a truer fitness need not mean a better model. Try a table with a real pattern, and then see whether any difference holds over ten seeds.</source>
        <translation>Neue Aufteilungen tilgen das Glück der Folds, nicht aber das der Zeilen selbst; etwas Abstand bleibt also. Und eine wahrere Fitness bedeutet nicht unbedingt ein besseres Modell. Versuchen Sie eine Tabelle mit echtem Muster, und prüfen Sie dann, ob ein Unterschied über zehn Startwerte hält.</translation>
    </message>
    <message>
        <source>Search the moons</source>
        <translation>In Monden suchen</translation>
    </message>
    <message>
        <source>Repeat with 10 seeds</source>
        <translation>Mit 10 Startwerten</translation>
    </message>
    <message>
        <source>Generation %1. Born: %2. Of those, kept: %3. The best is %4, with a fitness of %5.</source>
        <translation>Generation %1. Geboren: %2. Davon behalten: %3. Die beste ist %4, mit einer Fitness von %5.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 step</source>
        <translation>%1 Schritt</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>The front in generation %1: %2.</source>
        <translation>Die Front in Generation %1: %2.</translation>
    </message>
    <message>
        <source>Cells visited: %1. Cells that the swarm is on now: %2. The best fitness is %3.</source>
        <translation>Besuchte Zellen: %1. Zellen, auf denen der Schwarm gerade ist: %2. Die beste Fitness ist %3.</translation>
    </message>
    <message>
        <source>Evolution starts from chance. Generation 0 is a population of random pipelines, each with a fitness: its cross-validation score.</source>
        <translation>Evolution beginnt mit Zufall. Generation 0 ist eine Population zufälliger Pipelines, jede mit einer Fitness: ihrem Wert in der Kreuzvalidierung.</translation>
    </message>
    <message>
        <source>Draw six pipelines</source>
        <translation>Sechs Pipelines ziehen</translation>
    </message>
    <message>
        <source>In each generation as many children are born. Most are mutations of one parent, with a step inserted, changed or removed. A few mix two parents. Parents and children are then scored, and only six are kept, for being fit or small.</source>
        <translation>In jeder Generation werden ebenso viele Kinder geboren. Die meisten sind Mutationen eines Elternteils, mit einem eingefügten, geänderten oder entfernten Schritt. Einige mischen zwei Eltern. Dann werden Eltern und Kinder bewertet, und nur sechs bleiben, weil sie fit oder klein sind.</translation>
    </message>
    <message>
        <source>Run one generation</source>
        <translation>Eine Generation ausführen</translation>
    </message>
    <message>
        <source>The tinted box in a child’s tree marks what changed. Click its parent in the family tree to compare them.</source>
        <translation>Der getönte Kasten im Baum eines Kindes zeigt, was sich geändert hat. Klicken Sie zum Vergleich im Stammbaum auf sein Elternteil.</translation>
    </message>
    <message>
        <source>A child that lived</source>
        <translation>Ein Kind, das lebt</translation>
    </message>
    <message>
        <source>One that died</source>
        <translation>Eines, das starb</translation>
    </message>
    <message>
        <source>Run a few more generations. Most changes do harm, and selection keeps the rare ones that help.</source>
        <translation>Führen Sie noch einige Generationen aus. Die meisten Änderungen schaden, und die Auslese behält die seltenen, die helfen.</translation>
    </message>
    <message>
        <source>The search wants two things: a high score and few steps. Small pipelines are quicker, easier to explain and less often lucky.</source>
        <translation>Die Suche will zweierlei: hohe Güte und wenige Schritte. Kleine Pipelines sind schneller, leichter zu erklären und haben seltener bloß Glück.</translation>
    </message>
    <message>
        <source>Run 30 generations</source>
        <translation>30 Generationen ausführen</translation>
    </message>
    <message>
        <source>A pipeline is on the Pareto front if no other is at least as fit and as small, and better in one of the two. Those are the joined dots. Grey dots are the rest of the population, and crosses are children that were not kept.</source>
        <translation>Eine Pipeline liegt auf der Pareto-Front, wenn keine andere mindestens so fit und so klein und in einem von beiden besser ist. Das sind die verbundenen Punkte. Graue Punkte sind die übrige Population, Kreuze nicht behaltene Kinder.</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>Die kleinste</translation>
    </message>
    <message>
        <source>The fittest</source>
        <translation>Die fitteste</translation>
    </message>
    <message>
        <source>Compare their borders, or click any dot. Selection keeps the whole front, so a larger pipeline has to earn its size. Whether its gain is worth the extra steps is for you to judge: set it against the scatter of lesson 3.</source>
        <translation>Vergleichen Sie ihre Grenzen oder klicken Sie auf einen Punkt. Die Auslese behält die ganze Front, eine größere Pipeline muss sich ihre Größe also verdienen. Ob ihr Gewinn die zusätzlichen Schritte wert ist, entscheiden Sie: Messen Sie ihn an der Streuung aus Lektion 3.</translation>
    </message>
    <message>
        <source>NiaAML gives every pipeline one shape: selector, transformer, classifier. Each cell of the grid is one such combination, here for the wine table. An outer swarm of eight members lands on cells at random.</source>
        <translation>NiaAML gibt jeder Pipeline eine Form: Selektor, Transformator, Klassifikator. Jede Zelle des Gitters ist eine solche Kombination, hier für die Weintabelle. Ein äußerer Schwarm aus acht Mitgliedern landet zufällig auf Zellen.</translation>
    </message>
    <message>
        <source>Place the swarm</source>
        <translation>Schwarm setzen</translation>
    </message>
    <message>
        <source>In every visited cell an inner swarm tunes the three steps’ parameters. Then each outer member moves, drawn towards the best cell that it has seen and the best that any has seen.</source>
        <translation>In jeder besuchten Zelle stimmt ein innerer Schwarm die Parameter der drei Schritte ab. Dann zieht jedes äußere Mitglied weiter, hin zur besten Zelle, die es selbst sah, und zur besten, die irgendeines sah.</translation>
    </message>
    <message>
        <source>Move once</source>
        <translation>Einmal ziehen</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>Laufen lassen</translation>
    </message>
    <message>
        <source>Watch where the members’ round dots gather: those cells get most of the tuning. Click a cell to see its inner swarm’s progress. A faint cell with few visits may be bad, or only untuned.</source>
        <translation>Achten Sie darauf, wo sich die runden Punkte der Mitglieder sammeln: Diese Zellen werden am meisten abgestimmt. Ein Klick auf eine Zelle zeigt den Fortschritt ihres inneren Schwarms. Eine blasse Zelle mit wenigen Besuchen kann schlecht sein oder nur unabgestimmt.</translation>
    </message>
    <message>
        <source>Predicts %1 from %2. The classes are %3.</source>
        <translation>Sagt %1 aus %2 vorher. Die Klassen sind %3.</translation>
    </message>
    <message>
        <source>It answers %1 from a chance of %2 upwards.</source>
        <translation>Es antwortet %1 ab einer Chance von %2.</translation>
    </message>
    <message>
        <source>%1 for training, %2 for the test</source>
        <translation>%1 fürs Training, %2 für den Test</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Last generation</source>
        <translation>Letzte Generation</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Auswertungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>To repeat this run</source>
        <translation>So wiederholen Sie diesen Lauf</translation>
    </message>
    <message>
        <source>With the same version on the same kind of processor, this finds the same pipeline.</source>
        <translation>Mit derselben Version auf derselben Art von Prozessor findet dies dieselbe Pipeline.</translation>
    </message>
    <message>
        <source>The run ended within its first generation. This finishes that generation, and so may find a better pipeline.</source>
        <translation>Der Lauf endete in seiner ersten Generation. Dies schließt sie ab und findet daher womöglich eine bessere Pipeline.</translation>
    </message>
    <message>
        <source>If the time limit cut the final choice short, the same search may end in another choice.</source>
        <translation>Hat das Zeitlimit die Endauswahl verkürzt, kann dieselbe Suche mit einer anderen Wahl enden.</translation>
    </message>
    <message>
        <source>Predicting %1 in %2</source>
        <translation>Vorhersage von %1 in %2</translation>
    </message>
    <message>
        <source>It predicts “%1” from a probability of %2 upwards.</source>
        <translation>Es sagt „%1“ ab einer Wahrscheinlichkeit von %2 vorher.</translation>
    </message>
    <message>
        <source>The pipeline as a tree</source>
        <translation>Die Pipeline als Baum</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>Grundlage: %1.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>For “%1” against the rest.</source>
        <translation>Für „%1“ gegen den Rest.</translation>
    </message>
    <message>
        <source>What the model relies on, which need not be what causes what.</source>
        <translation>Worauf sich das Modell stützt; das müssen keine Ursachen sein.</translation>
    </message>
    <message>
        <source>Ten folds</source>
        <translation>Zehn Folds</translation>
    </message>
    <message>
        <source>Scores on ten new folds of the training rows.</source>
        <translation>Güte auf zehn neuen Folds der Trainingszeilen.</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>Die Suche</translation>
    </message>
    <message>
        <source>Made by Cambium %1.</source>
        <translation>Erstellt mit Cambium %1.</translation>
    </message>
    <message>
        <source>The report would replace the run. Choose another name.</source>
        <translation>Der Bericht würde den Lauf ersetzen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This run was saved without its data, which a report needs.</source>
        <translation>Dieser Lauf wurde ohne seine Daten gespeichert, die ein Bericht braucht.</translation>
    </message>
    <message>
        <source>This run never ended. Finish it with “cambium-cli resume” first.</source>
        <translation>Dieser Lauf wurde nie beendet. Schließen Sie ihn zuerst mit „cambium-cli resume“ ab.</translation>
    </message>
    <message>
        <source>Pipeline %1</source>
        <translation>Pipeline %1</translation>
    </message>
    <message>
        <source>on the rows that chose it</source>
        <translation>auf den Auswahlzeilen</translation>
    </message>
    <message>
        <source>from %1 split</source>
        <translation>aus %1 Aufteilung</translation>
    </message>
    <message>
        <source>mean of %1 splits</source>
        <translation>Mittel aus %1 Aufteilungen</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Votum</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>Fläche %1</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfekt</translation>
    </message>
    <message>
        <source>the top %1 row catches %2</source>
        <translation>die oberste %1 Zeile erfasst %2</translation>
    </message>
    <message>
        <source>the top %1 rows catch %2</source>
        <translation>die obersten %1 Zeilen erfassen %2</translation>
    </message>
    <message>
        <source>ranked by the model</source>
        <translation>vom Modell geordnet</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Fehlalarme</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Präzision und Trefferquote</translation>
    </message>
    <message>
        <source>Found (recall)</source>
        <translation>Gefunden (Trefferquote)</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Probability given</source>
        <translation>Angegebene Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Really so</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>Cumulative gains</source>
        <translation>Kumulierter Gewinn</translation>
    </message>
    <message>
        <source>Rows taken, likeliest first</source>
        <translation>Gewählte Zeilen, die wahrscheinlichsten zuerst</translation>
    </message>
    <message>
        <source>This needs rows both in and out of “%1”.</source>
        <translation>Dies braucht Zeilen innerhalb und außerhalb von „%1“.</translation>
    </message>
    <message>
        <source>Which columns matter</source>
        <translation>Welche Spalten zählen</translation>
    </message>
    <message>
        <source>%1 lost when the column is shuffled</source>
        <translation>%1: Verlust beim Mischen der Spalte</translation>
    </message>
    <message>
        <source>Effect of %1</source>
        <translation>Wirkung von %1</translation>
    </message>
    <message>
        <source>Mean probability</source>
        <translation>Mittlere Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Commonest confusions</source>
        <translation>Häufigste Verwechslungen</translation>
    </message>
    <message>
        <source>Really</source>
        <translation>Tatsächlich</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>Really ↓  Predicted →</source>
        <translation>Wahr ↓  Vorhersage →</translation>
    </message>
    <message>
        <source>Scores per class</source>
        <translation>Güte je Klasse</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Trefferquote</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>No rows were set aside, so nothing here shows how well it does on new rows.</source>
        <translation>Es wurden keine Zeilen zurückgelegt, daher zeigt hier nichts, wie gut es bei neuen Zeilen ist.</translation>
    </message>
    <message>
        <source>The test rows lack a class that this score needs, so there is no test score.</source>
        <translation>Den Testzeilen fehlt eine Klasse, die dieses Gütemaß braucht, daher gibt es keine Testgüte.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it is not clearly better than always answering the commonest class.</source>
        <translation>Auf nie gesehenen Zeilen ist es nicht klar besser, als stets die häufigste Klasse zu nennen.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it clearly beats the baseline.</source>
        <translation>Auf nie gesehenen Zeilen übertrifft es die Basislinie klar.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it clearly beats both the baseline and a default random forest.</source>
        <translation>Auf nie gesehenen Zeilen übertrifft es die Basislinie und einen Standard-Random-Forest klar.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it clearly beats the baseline, but a default random forest does better.</source>
        <translation>Auf nie gesehenen Zeilen übertrifft es die Basislinie klar, doch ein Standard-Random-Forest ist besser.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it clearly beats the baseline, and is about level with a default random forest.</source>
        <translation>Auf nie gesehenen Zeilen übertrifft es die Basislinie klar und liegt etwa gleichauf mit einem Standard-Random-Forest.</translation>
    </message>
    <message>
        <source>Test rows predicted correctly: %1 of %2. With so few, the score is unreliable.</source>
        <translation>Richtig vorhergesagte Testzeilen: %1 von %2. Bei so wenigen ist die Güte unzuverlässig.</translation>
    </message>
    <message>
        <source>Test rows of “%1” that were found: %2 of %3. With so few, the score is unreliable.</source>
        <translation>Gefundene Testzeilen von „%1“: %2 von %3. Bei so wenigen ist die Güte unzuverlässig.</translation>
    </message>
    <message>
        <source>Test score (%1)</source>
        <translation>Testgüte (%1)</translation>
    </message>
    <message>
        <source>95% interval %1 to %2, on %3</source>
        <translation>95-%-Intervall %1 bis %2, %3</translation>
    </message>
    <message>
        <source>always the commonest class</source>
        <translation>stets die häufigste Klasse</translation>
    </message>
    <message>
        <source>Default random forest</source>
        <translation>Standard-Random-Forest</translation>
    </message>
    <message>
        <source>with no search at all</source>
        <translation>ganz ohne Suche</translation>
    </message>
    <message>
        <source>Fitness in the search</source>
        <translation>Fitness in der Suche</translation>
    </message>
    <message>
        <source>%1; optimistic</source>
        <translation>%1; optimistisch</translation>
    </message>
    <message>
        <source>You have seen the test scores of %1 pipelines. Picking the best of them spoils the test, because its score then includes luck. Choose by fitness instead.</source>
        <translation>Sie haben die Testgüte von %1 Pipelines gesehen. Die beste davon zu wählen verdirbt den Test, weil ihr Wert dann Glück enthält. Wählen Sie stattdessen nach der Fitness.</translation>
    </message>
    <message>
        <source>%1 test row</source>
        <translation>%1 Testzeile</translation>
    </message>
    <message>
        <source>%1 test rows</source>
        <translation>%1 Testzeilen</translation>
    </message>
    <message>
        <source>%1 cross-validated row</source>
        <translation>%1 kreuzvalidierte Zeile</translation>
    </message>
    <message>
        <source>%1 cross-validated rows</source>
        <translation>%1 kreuzvalidierte Zeilen</translation>
    </message>
    <message>
        <source>A search is still writing “%1”. Stop it first.</source>
        <translation>Eine Suche schreibt noch „%1“. Beenden Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Cannot delete “%1”: %2.</source>
        <translation>„%1“ lässt sich nicht löschen: %2.</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Letzte Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Each run contains a copy of its table. Together they take %1 in %2.</source>
        <translation>Jeder Lauf enthält eine Kopie seiner Tabelle. Zusammen belegen sie %1 in %2.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete %1 run?</source>
        <translation>%1 Lauf löschen?</translation>
    </message>
    <message>
        <source>Delete %1 runs?</source>
        <translation>%1 Läufe löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your tables and saved models stay.</source>
        <translation>Das lässt sich nicht rückgängig machen. Ihre Tabellen und gespeicherten Modelle bleiben.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>&amp;Recent runs</source>
        <translation>Letzte &amp;Läufe</translation>
    </message>
    <message>
        <source>Open or delete runs…</source>
        <translation>Läufe öffnen oder löschen…</translation>
    </message>
    <message>
        <source>a fresh start</source>
        <translation>Neubeginn</translation>
    </message>
    <message>
        <source>inserting a step</source>
        <translation>Einfügen eines Schritts</translation>
    </message>
    <message>
        <source>changing a step</source>
        <translation>Ändern eines Schritts</translation>
    </message>
    <message>
        <source>removing a step</source>
        <translation>Entfernen eines Schritts</translation>
    </message>
    <message>
        <source>crossover</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>fine-tuning a step</source>
        <translation>Feinabstimmung</translation>
    </message>
    <message>
        <source>a move of the swarm</source>
        <translation>einen Zug des Schwarms</translation>
    </message>
    <message>
        <source>over %1 more ancestors</source>
        <translation>über %1 weitere Vorfahren</translation>
    </message>
    <message>
        <source>%1 more ancestor</source>
        <translation>%1 weiterer Vorfahr</translation>
    </message>
    <message>
        <source>%1 more ancestors</source>
        <translation>%1 weitere Vorfahren</translation>
    </message>
    <message>
        <source>%1 was born in generation %2, with no parent.</source>
        <translation>%1 wurde in Generation %2 geboren, ohne Eltern.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 was born in generation %2, from %3 by %4.</source>
        <translation>%1 wurde in Generation %2 geboren, aus %3 durch %4.</translation>
    </message>
    <message>
        <source>Its first score was %1, and the mean of its %2 scores is %3.</source>
        <translation>Ihr erster Wert war %1, und das Mittel ihrer %2 Werte ist %3.</translation>
    </message>
    <message>
        <source>Its one score is %1.</source>
        <translation>Ihr einziger Wert ist %1.</translation>
    </message>
    <message>
        <source>It died in generation %1.</source>
        <translation>Sie starb in Generation %1.</translation>
    </message>
    <message>
        <source>It is alive.</source>
        <translation>Sie lebt.</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Cambium models (*.cambium-model)</source>
        <translation>Cambium-Modelle (*.cambium-model)</translation>
    </message>
    <message>
        <source>Saved %1, fitted again on all %2 rows. The test score was measured before that.</source>
        <translation>%1 gespeichert, neu angepasst an alle %2 Zeilen. Die Testgüte wurde zuvor gemessen.</translation>
    </message>
    <message>
        <source>Saved %1, fitted on %2 rows.</source>
        <translation>%1 gespeichert, angepasst an %2 Zeilen.</translation>
    </message>
    <message>
        <source>Fitting the model on all rows…</source>
        <translation>Modell wird an alle Zeilen angepasst…</translation>
    </message>
    <message>
        <source>Saving the model…</source>
        <translation>Modell wird gespeichert…</translation>
    </message>
    <message>
        <source>Decision regions</source>
        <translation>Entscheidungsbereiche</translation>
    </message>
    <message>
        <source>The class that the pipeline gives each point.</source>
        <translation>Die Klasse, die die Pipeline jedem Punkt gibt.</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>died</source>
        <translation>gestorben</translation>
    </message>
    <message>
        <source>%1: lucky at birth (dashed)</source>
        <translation>%1: Glück bei der Geburt (gestrichelt)</translation>
    </message>
    <message>
        <source>%1: the oldest leader (dotted)</source>
        <translation>%1: am längsten vorn (gepunktet)</translation>
    </message>
    <message>
        <source>monitoring score</source>
        <translation>Kontrollgüte</translation>
    </message>
    <message>
        <source>best</source>
        <translation>beste</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>middle half</source>
        <translation>mittlere Hälfte</translation>
    </message>
    <message>
        <source>Fitness by generation</source>
        <translation>Fitness je Generation</translation>
    </message>
    <message>
        <source>The best and the typical pipeline of each generation.</source>
        <translation>Die beste und die typische Pipeline jeder Generation.</translation>
    </message>
    <message>
        <source>Fitness over each pipeline&apos;s lifetime</source>
        <translation>Fitness im Leben jeder Pipeline</translation>
    </message>
    <message>
        <source>A line for each leading pipeline, from its birth to its death.</source>
        <translation>Eine Linie für jede führende Pipeline, von der Geburt bis zum Tod.</translation>
    </message>
    <message>
        <source>others</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>newborn</source>
        <translation>neugeboren</translation>
    </message>
    <message>
        <source>population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Pareto-Front</translation>
    </message>
    <message>
        <source>Fitness against size</source>
        <translation>Fitness gegen Größe</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>What each extra step of a pipeline gains.</source>
        <translation>Was jeder weitere Schritt einer Pipeline bringt.</translation>
    </message>
    <message>
        <source>Operators in the population</source>
        <translation>Operatoren in der Population</translation>
    </message>
    <message>
        <source>Share of pipelines</source>
        <translation>Anteil der Pipelines</translation>
    </message>
    <message>
        <source>Which operators take over the population.</source>
        <translation>Welche Operatoren die Population erobern.</translation>
    </message>
    <message>
        <source>Inside the selected cell</source>
        <translation>In der gewählten Zelle</translation>
    </message>
    <message>
        <source>Settings tried</source>
        <translation>Erprobte Einstellungen</translation>
    </message>
    <message>
        <source>Choose a cell to see how its parameters were tuned.</source>
        <translation>Wählen Sie eine Zelle, um zu sehen, wie ihre Parameter abgestimmt wurden.</translation>
    </message>
    <message>
        <source>each setting tried</source>
        <translation>jede erprobte Einstellung</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>bisher beste</translation>
    </message>
    <message>
        <source>The lines are flat because static fitness scores a pipeline once, at birth: luck stays for life.</source>
        <translation>Die Linien sind flach, weil statische Fitness eine Pipeline nur bei der Geburt bewertet: Glück bleibt lebenslang.</translation>
    </message>
    <message>
        <source>The lines are flat because repeated fitness scores a pipeline only at birth, on several splits.</source>
        <translation>Die Linien sind flach, weil wiederholte Fitness eine Pipeline nur bei der Geburt bewertet, auf mehreren Aufteilungen.</translation>
    </message>
    <message>
        <source>Too few generations ran for averaging to matter. Allow more time, or choose a smaller population.</source>
        <translation>Es liefen zu wenige Generationen, als dass das Mitteln zählte. Geben Sie mehr Zeit oder wählen Sie eine kleinere Population.</translation>
    </message>
    <message>
        <source>Copy pipeline as text</source>
        <translation>Pipeline als Text kopieren</translation>
    </message>
    <message>
        <source>The best pipeline, or any that you select. The data enters at the bottom.</source>
        <translation>Die beste Pipeline oder jede, die Sie wählen. Die Daten treten unten ein.</translation>
    </message>
    <message>
        <source>Follow the best</source>
        <translation>Der besten folgen</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>Die beste</translation>
    </message>
    <message>
        <source>fitness %1</source>
        <translation>Fitness %1</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>%1 Wert</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 Werte</translation>
    </message>
    <message>
        <source>died in generation %1</source>
        <translation>starb in Generation %1</translation>
    </message>
    <message>
        <source>Family tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>Where the selected pipeline came from.</source>
        <translation>Woher die gewählte Pipeline stammt.</translation>
    </message>
    <message>
        <source>Failed and refused</source>
        <translation>Gescheitert und abgelehnt</translation>
    </message>
    <message>
        <source>Pareto front first, in bold</source>
        <translation>Pareto-Front zuerst, fett</translation>
    </message>
    <message>
        <source>No pipeline has a score</source>
        <translation>Keine Pipeline hat einen Wert</translation>
    </message>
    <message>
        <source>The search goes on without them</source>
        <translation>Die Suche läuft ohne sie weiter</translation>
    </message>
    <message>
        <source>%1 failed or refused</source>
        <translation>%1 gescheitert oder abgelehnt</translation>
    </message>
    <message>
        <source>Back to the population</source>
        <translation>Zurück zur Population</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <source>best fitness, stronger colour is better · × visits · dots: members of the swarm there now</source>
        <translation>beste Fitness, kräftiger ist besser · × Besuche · Punkte: Mitglieder des Schwarms dort</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Generation %1 of %2</source>
        <translation>Generation %1 von %2</translation>
    </message>
    <message>
        <source>Generation %1 · drag back to replay</source>
        <translation>Generation %1 · zum Abspielen zurückziehen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Abstammung</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Extend the run</source>
        <translation>Lauf verlängern</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generationen</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>New total</source>
        <translation>Neu insgesamt</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>This run reached generation %1 in %2. It will go on from there until the new total, and its new result will replace this one.</source>
        <translation>Dieser Lauf erreichte Generation %1 in %2. Er läuft von dort bis zum neuen Limit weiter, und sein neues Ergebnis ersetzt dieses.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>This run is not being saved. %1 The search goes on, and its model can be saved elsewhere.</source>
        <translation>Dieser Lauf wird nicht gespeichert. %1 Die Suche läuft weiter, und ihr Modell lässt sich anderswo speichern.</translation>
    </message>
    <message>
        <source>This run was not saved. %1 Save model keeps its result elsewhere.</source>
        <translation>Dieser Lauf wurde nicht gespeichert. %1 „Modell speichern“ sichert sein Ergebnis anderswo.</translation>
    </message>
    <message>
        <source>The model only answers the commonest class.</source>
        <translation>Das Modell nennt nur die häufigste Klasse.</translation>
    </message>
    <message>
        <source>No pipeline could be scored. The commonest reason: %1 Switch on other operators, or allow more time or memory.</source>
        <translation>Keine Pipeline ließ sich bewerten. Der häufigste Grund: %1 Schalten Sie andere Operatoren ein oder erlauben Sie mehr Zeit oder Speicher.</translation>
    </message>
    <message>
        <source>Search spaces (*.json)</source>
        <translation>Suchräume (*.json)</translation>
    </message>
    <message>
        <source>Save the search space</source>
        <translation>Suchraum speichern</translation>
    </message>
    <message>
        <source>%1 evaluation</source>
        <translation>%1 Auswertung</translation>
    </message>
    <message>
        <source>%1 evaluations</source>
        <translation>%1 Auswertungen</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Pausing when this generation has finished…</source>
        <translation>Pause nach dieser Generation…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Choosing, fitting and testing the model…</source>
        <translation>Modell wird gewählt, angepasst und getestet…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Cambium next starts. All but English are machine translations.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Cambium. Alle außer Englisch sind maschinelle Übersetzungen.</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>Letzte &amp;Dateien</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a table, a run or a model</source>
        <translation>Tabelle, Lauf oder Modell öffnen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Help for this page</source>
        <translation>&amp;Hilfe zu dieser Seite</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Einführung</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>&amp;Tastatur</translation>
    </message>
    <message>
        <source>&amp;About Cambium</source>
        <translation>Über &amp;Cambium</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>Da&amp;ten</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suche</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>&amp;Vorhersage</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>Ver&amp;gleich</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>An arm of the study</source>
        <translation>Eine Variante der Studie</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The score and the threads apply to every arm. A limit set here adds to the study’s budget, and must be of another kind.</source>
        <translation>Gütemaß und Threads gelten für jede Variante. Ein hier gesetztes Limit kommt zum Budget der Studie hinzu und muss von anderer Art sein.</translation>
    </message>
    <message>
        <source>Study plans (*.json)</source>
        <translation>Studienpläne (*.json)</translation>
    </message>
    <message>
        <source>No search has given this yet.</source>
        <translation>Noch keine Suche hat dies geliefert.</translation>
    </message>
    <message>
        <source>Test scores</source>
        <translation>Testgüte</translation>
    </message>
    <message>
        <source>Age, as a share of the generations</source>
        <translation>Alter als Anteil der Generationen</translation>
    </message>
    <message>
        <source>Relative age</source>
        <translation>Relatives Alter</translation>
    </message>
    <message>
        <source>Time, as a multiple of %1</source>
        <translation>Zeit als Vielfaches von %1</translation>
    </message>
    <message>
        <source>Mean steps in the model</source>
        <translation>Mittlere Schrittzahl im Modell</translation>
    </message>
    <message>
        <source>CSV…</source>
        <translation>CSV…</translation>
    </message>
    <message>
        <source>Markdown…</source>
        <translation>Markdown…</translation>
    </message>
    <message>
        <source>LaTeX…</source>
        <translation>LaTeX…</translation>
    </message>
    <message>
        <source>A file is still being saved</source>
        <translation>Eine Datei wird noch gespeichert</translation>
    </message>
    <message>
        <source>If you go on now, it will not be saved.</source>
        <translation>Wenn Sie jetzt fortfahren, wird sie nicht gespeichert.</translation>
    </message>
    <message>
        <source>Let it finish</source>
        <translation>Fertig speichern</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Ohne sie fortfahren</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or use a smaller table.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Programme oder verwenden Sie eine kleinere Tabelle.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>On real tables the two did about equally well, once both shuffled their rows. The manual’s Findings has the figures.</source>
        <translation>Auf echten Tabellen waren beide etwa gleich gut, sobald beide ihre Zeilen mischten. Die Zahlen stehen im Handbuch unter „Findings“.</translation>
    </message>
</context>
<context>
    <name>cambium::TransportBar</name>
    <message>
        <source>Save model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation>Verlängern…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Cancel the final fit. The run will have no model.</source>
        <translation>Die letzte Anpassung abbrechen. Der Lauf hat dann kein Modell.</translation>
    </message>
    <message>
        <source>Go on with this run, to a new total of time or generations</source>
        <translation>Diesen Lauf bis zu einer neuen Gesamtzeit oder Generationenzahl fortsetzen</translation>
    </message>
    <message>
        <source>Run one generation, and pause</source>
        <translation>Eine Generation ausführen und pausieren</translation>
    </message>
    <message>
        <source>Fits the model again on all rows, the test rows included, and saves it. The Search menu can switch that off.</source>
        <translation>Passt das Modell an alle Zeilen neu an, auch die Testzeilen, und speichert es. Im Menü Suche lässt sich das abschalten.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Beenden und behalten</translation>
    </message>
    <message>
        <source>The settings on the left are a good start for most tables.</source>
        <translation>Die Einstellungen links sind für die meisten Tabellen ein guter Anfang.</translation>
    </message>
    <message>
        <source>Test score %1</source>
        <translation>Testgüte %1</translation>
    </message>
    <message>
        <source>Test score %1 for a vote</source>
        <translation>Testgüte %1 für ein Votum</translation>
    </message>
    <message>
        <source>%1 on %2 rows that the search never saw.</source>
        <translation>%1 auf %2 Zeilen, die die Suche nie sah.</translation>
    </message>
    <message>
        <source>against %1 for the commonest class</source>
        <translation>gegenüber %1 für die häufigste Klasse</translation>
    </message>
    <message>
        <source>No rows were kept for a test</source>
        <translation>Keine Zeilen für einen Test zurückgelegt</translation>
    </message>
    <message>
        <source>Best fitness %1</source>
        <translation>Beste Fitness %1</translation>
    </message>
</context>
<context>
    <name>cambium::TreeView</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Show the whole tree</source>
        <translation>Den ganzen Baum zeigen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>cambium::VerdictView</name>
    <message>
        <source>Not tested yet.</source>
        <translation>Noch nicht getestet.</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
</context>
<context>
    <name>cambium::Welcome</name>
    <message>
        <source>Open a table…</source>
        <translation>Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>CSV and other text, Excel, OpenDocument, ARFF, Orange or LIBSVM</source>
        <translation>CSV und anderer Text, Excel, OpenDocument, ARFF, Orange oder LIBSVM</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>Oder ein Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Start with a table</source>
        <translation>Beginnen Sie mit einer Tabelle</translation>
    </message>
    <message>
        <source>It needs a row for each example, and a column with the class to predict.
Drop a file anywhere in this window.</source>
        <translation>Sie braucht eine Zeile je Beispiel und eine Spalte mit der vorherzusagenden Klasse.
Ziehen Sie eine Datei in dieses Fenster.</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>Neu hier?</translation>
    </message>
    <message>
        <source>The ten-minute tutorial</source>
        <translation>Die Einführung in zehn Minuten</translation>
    </message>
    <message>
        <source>Six lessons on how the search works</source>
        <translation>Sechs Lektionen über die Suche</translation>
    </message>
    <message>
        <source>F1 explains any page.</source>
        <translation>F1 erklärt jede Seite.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Letzte Dateien</translation>
    </message>
    <message>
        <source>What you open is listed here.</source>
        <translation>Was Sie öffnen, steht dann hier.</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Letzte Läufe</translation>
    </message>
    <message>
        <source>Every search is saved as it goes.</source>
        <translation>Jede Suche wird fortlaufend gespeichert.</translation>
    </message>
</context>
<context>
    <name>cambium::Workspace</name>
    <message>
        <source>A search is running</source>
        <translation>Eine Suche läuft</translation>
    </message>
    <message>
        <source>Stop it and keep the best pipeline that it has found so far?</source>
        <translation>Beenden und die bisher beste Pipeline behalten?</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Beenden und behalten</translation>
    </message>
</context>
</TS>
