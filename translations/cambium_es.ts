<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en_GB">
<context>
    <name>cambium::Appearance</name>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
</context>
<context>
    <name>cambium::ChartView</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>cambium::ColumnsModel</name>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Spread by class</source>
        <translation>Reparto por clase</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
</context>
<context>
    <name>cambium::CombinationModel</name>
    <message>
        <source>Not visited yet</source>
        <translation>Aún sin visitar</translation>
    </message>
    <message>
        <source>%1 visit</source>
        <translation>%1 visita</translation>
    </message>
    <message>
        <source>%1 visits</source>
        <translation>%1 visitas</translation>
    </message>
    <message>
        <source>%1 setting scored</source>
        <translation>%1 configuración puntuada</translation>
    </message>
    <message>
        <source>%1 settings scored</source>
        <translation>%1 configuraciones puntuadas</translation>
    </message>
    <message>
        <source>%1 member here now</source>
        <translation>%1 miembro aquí ahora</translation>
    </message>
    <message>
        <source>%1 members here now</source>
        <translation>%1 miembros aquí ahora</translation>
    </message>
    <message>
        <source>the data as it is</source>
        <translation>los datos tal cual</translation>
    </message>
</context>
<context>
    <name>cambium::ComparePage</name>
    <message>
        <source>Kinds of comparison</source>
        <translation>Tipos de comparación</translation>
    </message>
    <message>
        <source>One table</source>
        <translation>Una tabla</translation>
    </message>
    <message>
        <source>A study of many tables</source>
        <translation>Un estudio de muchas tablas</translation>
    </message>
    <message>
        <source>%1 fits</source>
        <translation>%1 ajustes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Budget of each arm</source>
        <translation>Presupuesto por variante</translation>
    </message>
    <message>
        <source>One fit is one pipeline on one fold. Dynamic fitness spends half of its fits on survivors, so it runs fewer generations.</source>
        <translation>Un ajuste es un pipeline en un pliegue. La aptitud dinámica gasta la mitad de sus ajustes en supervivientes, por lo que completa menos generaciones.</translation>
    </message>
    <message>
        <source>Further arms</source>
        <translation>Más variantes</translation>
    </message>
    <message>
        <source>Add a saved run</source>
        <translation>Añadir una ejecución guardada</translation>
    </message>
    <message>
        <source>Cambium runs (*.cambium)</source>
        <translation>Ejecuciones de Cambium (*.cambium)</translation>
    </message>
    <message>
        <source>Add a saved run…</source>
        <translation>Añadir ejecución guardada…</translation>
    </message>
    <message>
        <source>Remove the saved runs</source>
        <translation>Quitar las guardadas</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Population size</source>
        <translation>Tamaño de la población</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Preset, score, seed</source>
        <translation>Preajuste, métrica, semilla</translation>
    </message>
    <message>
        <source>Monitoring rows never steer a search, and are not the test rows. Where an arm’s fitness climbs above its score on them, it is fitting the luck of its folds.</source>
        <translation>Las filas de control nunca guían la búsqueda y no son las de prueba. Si la aptitud de una variante supera su puntuación en ellas, se está ajustando a la suerte de sus pliegues.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Repeat with %1 seeds</source>
        <translation>Repetir con %1 semillas</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Parar y conservar</translation>
    </message>
    <message>
        <source>Static and dynamic fitness, on the same rows with the same seed and budget.</source>
        <translation>Aptitud estática y dinámica, con las mismas filas, semilla y presupuesto.</translation>
    </message>
    <message>
        <source>%1 search, %2 monitoring and %3 test rows</source>
        <translation>filas: %1 de búsqueda, %2 de control y %3 de prueba</translation>
    </message>
</context>
<context>
    <name>cambium::ComparisonView</name>
    <message>
        <source>Lifetimes</source>
        <translation>Vidas</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Ten seeds</source>
        <translation>Diez semillas</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Running every arm with %1 seeds…</source>
        <translation>Ejecutando cada variante con %1 semillas…</translation>
    </message>
    <message>
        <source>Opening the run…</source>
        <translation>Abriendo la ejecución…</translation>
    </message>
    <message>
        <source>“%1” used other rows or another score, so its figures cannot be set against the others’.</source>
        <translation>«%1» usó otras filas u otra métrica, así que sus cifras no se pueden comparar con las demás.</translation>
    </message>
</context>
<context>
    <name>cambium::ConfusedRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>How sure</source>
        <translation>Certeza</translation>
    </message>
</context>
<context>
    <name>cambium::CurvesView</name>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The class of interest is predicted from this probability upwards.</source>
        <translation>La clase de interés se predice a partir de esta probabilidad.</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Sugerir</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Cross-validating, for the threshold…</source>
        <translation>Validación cruzada para el umbral…</translation>
    </message>
    <message>
        <source>%1 · cross-validated recall %2, precision %3</source>
        <translation>%1 · validado: sensibilidad %2, precisión %3</translation>
    </message>
</context>
<context>
    <name>cambium::DataPage</name>
    <message>
        <source>&amp;Paste a table</source>
        <translation>&amp;Pegar una tabla</translation>
    </message>
    <message>
        <source>Open a &amp;sample</source>
        <translation>Abrir un &amp;ejemplo</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaciones</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Show the rows</source>
        <translation>Ver las filas</translation>
    </message>
    <message>
        <source>Show the repairs</source>
        <translation>Ver las reparaciones</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Abrir otro…</translation>
    </message>
    <message>
        <source>Continue to the search</source>
        <translation>Seguir a la búsqueda</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>Abrir una tabla</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a table&apos;s cells, with their column names, and paste again.</source>
        <translation>El portapapeles no contiene texto. Copie las celdas de una tabla, con los nombres de las columnas, y pegue de nuevo.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Waiting for the search to fit its model. Give up, on the Search page, skips that.</source>
        <translation>Esperando a que la búsqueda ajuste su modelo. «Abandonar», en la página Búsqueda, lo omite.</translation>
    </message>
    <message>
        <source>The open run has its own copy of %1. To change how it is read, open the table again.</source>
        <translation>La ejecución abierta tiene su propia copia de %1. Para cambiar cómo se lee, abra la tabla de nuevo.</translation>
    </message>
    <message>
        <source>In the test table: %1</source>
        <translation>En la tabla de prueba: %1</translation>
    </message>
    <message>
        <source>no search can start until this is settled</source>
        <translation>no se puede buscar hasta resolver esto</translation>
    </message>
    <message>
        <source>nothing found: no leaks, repeated rows or tiny classes</source>
        <translation>nada que señalar: sin fugas, filas repetidas ni clases diminutas</translation>
    </message>
    <message>
        <source>%1 thing to know</source>
        <translation>%1 aviso</translation>
    </message>
    <message>
        <source>%1 things to know</source>
        <translation>%1 avisos</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>%1 repair</source>
        <translation>%1 reparación</translation>
    </message>
    <message>
        <source>%1 repairs</source>
        <translation>%1 reparaciones</translation>
    </message>
</context>
<context>
    <name>cambium::Delivery</name>
    <message>
        <source>Fit again on all rows first</source>
        <translation>Reajustar antes con todas las filas</translation>
    </message>
    <message>
        <source>The saved model then learns from the test rows too. Its score was measured before that.</source>
        <translation>El modelo guardado aprende entonces también de las filas de prueba. Su puntuación se midió antes.</translation>
    </message>
    <message>
        <source>Report (HTML)…</source>
        <translation>Informe (HTML)…</translation>
    </message>
    <message>
        <source>Fitted model (ONNX)…</source>
        <translation>Modelo ajustado (ONNX)…</translation>
    </message>
    <message>
        <source>Script that retrains it (Python)…</source>
        <translation>Script que lo reentrena (Python)…</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>Guardar modelo…</translation>
    </message>
    <message>
        <source>Retrain on a new table…</source>
        <translation>Reentrenar con una tabla nueva…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export the fitted model</source>
        <translation>Exportar el modelo ajustado</translation>
    </message>
    <message>
        <source>ONNX models (*.onnx)</source>
        <translation>Modelos ONNX (*.onnx)</translation>
    </message>
    <message>
        <source>Saved %1, fitted again on all the rows. The test score was measured before that.</source>
        <translation>Se guardó %1, reajustado con todas las filas. La puntuación de prueba se midió antes.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Exporting the model…</source>
        <translation>Exportando el modelo…</translation>
    </message>
    <message>
        <source>Export a scikit-learn script</source>
        <translation>Exportar un script de scikit-learn</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translation>Scripts de Python (*.py)</translation>
    </message>
    <message>
        <source>Writing the script…</source>
        <translation>Escribiendo el script…</translation>
    </message>
    <message>
        <source>Saved %1. It trains the pipeline afresh, so its scores will differ a little.</source>
        <translation>Se guardó %1. Entrena el pipeline desde cero, así que sus puntuaciones variarán un poco.</translation>
    </message>
    <message>
        <source>Save a report</source>
        <translation>Guardar un informe</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Páginas web (*.html)</translation>
    </message>
    <message>
        <source>Preparing the report…</source>
        <translation>Preparando el informe…</translation>
    </message>
    <message>
        <source>Saving the report…</source>
        <translation>Guardando el informe…</translation>
    </message>
    <message>
        <source>Retrain on a new table</source>
        <translation>Reentrenar con una tabla nueva</translation>
    </message>
    <message>
        <source>Retraining…</source>
        <translation>Reentrenando…</translation>
    </message>
    <message>
        <source>On %1 its test score is %2, beside a baseline of %3.</source>
        <translation>En %1 su puntuación de prueba es %2, frente a una referencia de %3.</translation>
    </message>
    <message>
        <source>Retrained on %1, with no test.</source>
        <translation>Reentrenado con %1, sin prueba.</translation>
    </message>
</context>
<context>
    <name>cambium::DialectForm</name>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Which of the workbook&apos;s sheets holds the table.</source>
        <translation>Qué hoja del libro contiene la tabla.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>Occidental (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Centroeuropea (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Cirílica (windows-1251)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Turca (windows-1254)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Japonesa (Shift_JIS)</translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation>China (GB18030)</translation>
    </message>
    <message>
        <source>Chinese (Big5)</source>
        <translation>China (Big5)</translation>
    </message>
    <message>
        <source>Korean (EUC-KR)</source>
        <translation>Coreana (EUC-KR)</translation>
    </message>
    <message>
        <source>How the file stores letters. Excel on Windows often saves Western text as windows-1252.</source>
        <translation>Cómo guarda las letras el archivo. Excel en Windows suele guardar el texto occidental como windows-1252.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation>Texto (CSV)</translation>
    </message>
    <message>
        <source>The kind of file.</source>
        <translation>El tipo de archivo.</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Separador</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Coma</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Punto y coma</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulador</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Espacios</translation>
    </message>
    <message>
        <source>What stands between the cells of a row.</source>
        <translation>Lo que separa las celdas de una fila.</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Whether the table starts with the columns&apos; names.</source>
        <translation>Si la tabla empieza con los nombres de las columnas.</translation>
    </message>
    <message>
        <source>Lines above the table</source>
        <translation>Líneas sobre la tabla</translation>
    </message>
    <message>
        <source>Titles and remarks to pass over.</source>
        <translation>Títulos y notas que se omiten.</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Separador decimal</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punto: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Coma: 1.234,5</translation>
    </message>
    <message>
        <source>Left automatic, each column&apos;s own cells decide.</source>
        <translation>En automático deciden las celdas de cada columna.</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Fechas</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>Year first</source>
        <translation>Año primero</translation>
    </message>
    <message>
        <source>How to read a date such as 01/02/03. Left automatic, each column&apos;s own cells decide.</source>
        <translation>Cómo leer una fecha como 01/02/03. En automático deciden las celdas de cada columna.</translation>
    </message>
    <message>
        <source>Also a gap</source>
        <translation>También es un hueco</translation>
    </message>
    <message>
        <source>Other spellings of a gap, such as -999, with semicolons between them.</source>
        <translation>Otras formas de escribir un hueco, como -999, separadas por punto y coma.</translation>
    </message>
    <message>
        <source>Not a gap</source>
        <translation>No es un hueco</translation>
    </message>
    <message>
        <source>Usual spellings of a gap, such as NA, that are real values in this table.</source>
        <translation>Formas habituales de escribir un hueco, como NA, que en esta tabla son valores reales.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>%1 (found)</source>
        <translation>%1 (detectado)</translation>
    </message>
</context>
<context>
    <name>cambium::EditView</name>
    <message>
        <source>Pipeline as text</source>
        <translation>Pipeline como texto</translation>
    </message>
    <message>
        <source>Type or paste a pipeline, such as RandomForest(PCA(data))</source>
        <translation>Escriba o pegue un pipeline, como RandomForest(PCA(data))</translation>
    </message>
    <message>
        <source>Pick a step to change it</source>
        <translation>Elija un paso para cambiarlo</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>elegido</translation>
    </message>
    <message>
        <source>Scoring the edit…</source>
        <translation>Puntuando el cambio…</translation>
    </message>
    <message>
        <source>It scores %1, against %2 for %3 on the same folds. It is in the leaderboard as %4.</source>
        <translation>Obtiene %1, frente a %2 de %3 en los mismos pliegues. Figura en la clasificación como %4.</translation>
    </message>
    <message>
        <source>Score on the same folds</source>
        <translation>Puntuar en los mismos pliegues</translation>
    </message>
    <message>
        <source>Edited pipeline</source>
        <translation>Pipeline editado</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir paso</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sustituir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>cambium::Examination</name>
    <message>
        <source>Testing %1…</source>
        <translation>Probando %1…</translation>
    </message>
    <message>
        <source>Applying the threshold…</source>
        <translation>Aplicando el umbral…</translation>
    </message>
</context>
<context>
    <name>cambium::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Enter goes to the next match.</source>
        <translation>Intro salta a la siguiente coincidencia.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The manual is in English only.</source>
        <translation>El manual solo está en inglés.</translation>
    </message>
</context>
<context>
    <name>cambium::InfluenceView</name>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Show the effect of</source>
        <translation>Ver el efecto de</translation>
    </message>
    <message>
        <source>Measured on the test rows. It shows what the model relies on, not what causes what.</source>
        <translation>Medido en las filas de prueba. Muestra en qué se apoya el modelo, no las causas.</translation>
    </message>
    <message>
        <source>Measured on training rows, so it also counts what the model has memorised.</source>
        <translation>Medido en filas de entrenamiento, así que cuenta también lo memorizado.</translation>
    </message>
    <message>
        <source>Shuffling each column…</source>
        <translation>Barajando cada columna…</translation>
    </message>
    <message>
        <source>Trying other values…</source>
        <translation>Probando otros valores…</translation>
    </message>
</context>
<context>
    <name>cambium::LearnPage</name>
    <message>
        <source>What a pipeline is</source>
        <translation>Qué es un pipeline</translation>
    </message>
    <message>
        <source>One generation</source>
        <translation>Una generación</translation>
    </message>
    <message>
        <source>One split is luck</source>
        <translation>Una partición es suerte</translation>
    </message>
    <message>
        <source>Static against dynamic</source>
        <translation>Estática frente a dinámica</translation>
    </message>
    <message>
        <source>Score against size</source>
        <translation>Puntuación frente a tamaño</translation>
    </message>
    <message>
        <source>Swarms, on two levels</source>
        <translation>Enjambres en dos niveles</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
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
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Cambium ended in the middle of the search “%1”. It can go on from where it was last saved.</source>
        <translation>Cambium terminó en mitad de la búsqueda «%1». Puede continuar desde donde se guardó por última vez.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>It stays under File &gt; Recent runs.</source>
        <translation>Queda en Archivo &gt; Ejecuciones recientes.</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>predicting %1</source>
        <translation>para predecir %1</translation>
    </message>
    <message>
        <source>Stop and keep fits and tests the best that it has found so far, and then closes.</source>
        <translation>«Parar y conservar» ajusta y prueba lo mejor hallado hasta ahora, y luego cierra.</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Parar y conservar</translation>
    </message>
    <message>
        <source>If you close at once, the search can carry on later from File &gt; Recent runs.</source>
        <translation>Si cierra ya, la búsqueda podrá continuar más tarde desde Archivo &gt; Ejecuciones recientes.</translation>
    </message>
    <message>
        <source>Close at once</source>
        <translation>Cerrar ya</translation>
    </message>
    <message>
        <source>A search is running</source>
        <translation>Hay una búsqueda en curso</translation>
    </message>
    <message>
        <source>A run could not be saved</source>
        <translation>No se pudo guardar una ejecución</translation>
    </message>
    <message>
        <source>Its result ends with this window, unless you have saved its model from the Search or Results page.</source>
        <translation>Su resultado se pierde con esta ventana, salvo que haya guardado el modelo desde la página Búsqueda o Resultados.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Ver los resultados</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar de todos modos</translation>
    </message>
</context>
<context>
    <name>cambium::MistakesView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>Scores per class</source>
        <translation>Puntuaciones por clase</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>%1 · pick a cell to see its rows</source>
        <translation>%1 · elija una celda</translation>
    </message>
    <message>
        <source>none in this cell</source>
        <translation>ninguna en esta celda</translation>
    </message>
    <message>
        <source>really “%1”, predicted “%2”: %3</source>
        <translation>real «%1», predicha «%2»: %3</translation>
    </message>
</context>
<context>
    <name>cambium::OpenRun</name>
    <message>
        <source>This run never finished, so it has no model.</source>
        <translation>Esta ejecución nunca terminó, así que no tiene modelo.</translation>
    </message>
    <message>
        <source>The final fit was cancelled, so this run has no model.</source>
        <translation>Se canceló el ajuste final, así que esta ejecución no tiene modelo.</translation>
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
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>What the search believes its best pipeline scores.</source>
        <translation>Lo que la búsqueda cree que puntúa su mejor pipeline.</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>That pipeline’s score on rows that never steer the search.</source>
        <translation>La puntuación de ese pipeline en filas que nunca guían la búsqueda.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Brecha</translation>
    </message>
    <message>
        <source>How much better the fitness is than the monitoring score: the overfitting.</source>
        <translation>Cuánto supera la aptitud a la puntuación de control: el sobreajuste.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>The winner’s score on a third set of rows, measured once at the end.</source>
        <translation>La puntuación del ganador en un tercer conjunto de filas, medida una vez al final.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Generations since the best pipeline was born.</source>
        <translation>Generaciones desde que nació el mejor pipeline.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>The best pipeline’s size.</source>
        <translation>El tamaño del mejor pipeline.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source>Finished after the first, random one.</source>
        <translation>Terminadas tras la primera, aleatoria.</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>One fit is one pipeline on one fold. An arm ends with the generation that spends its budget.</source>
        <translation>Un ajuste es un pipeline en un pliegue. Una variante termina con la generación que agota su presupuesto.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>The arms run at once, and share the processor equally.</source>
        <translation>Las variantes se ejecutan a la vez y comparten el procesador por igual.</translation>
    </message>
</context>
<context>
    <name>cambium::Phrase</name>
    <message>
        <source>Read a column as numeric, categorical, date or text</source>
        <translation>Leer una columna como numeric, categorical, date o text</translation>
    </message>
    <message>
        <source>Lines to pass over before the table starts</source>
        <translation>Líneas que omitir antes de que empiece la tabla</translation>
    </message>
    <message>
        <source>csv, xlsx, ods, arff, tab or libsvm</source>
        <translation>csv, xlsx, ods, arff, tab o libsvm</translation>
    </message>
    <message>
        <source>The text&apos;s encoding, such as windows-1252 (default: UTF-8)</source>
        <translation>La codificación del texto, como windows-1252 (por defecto: UTF-8)</translation>
    </message>
    <message>
        <source>comma, semicolon, tab, bar or space</source>
        <translation>comma, semicolon, tab, bar o space</translation>
    </message>
    <message>
        <source>Whether the first row holds the columns&apos; names</source>
        <translation>Si la primera fila contiene los nombres de las columnas</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, or a file in an archive (default: the first)</source>
        <translation>Una hoja de un libro o un archivo de un comprimido (por defecto: el primero)</translation>
    </message>
    <message>
        <source>The decimal mark</source>
        <translation>El separador decimal</translation>
    </message>
    <message>
        <source>The order of day, month and year</source>
        <translation>El orden de día, mes y año</translation>
    </message>
    <message>
        <source>Another spelling of a gap, such as -999</source>
        <translation>Otra forma de escribir un hueco, como -999</translation>
    </message>
    <message>
        <source>A usual spelling of a gap, such as NA, that is a value here</source>
        <translation>Una forma habitual de escribir un hueco, como NA, que aquí es un valor</translation>
    </message>
    <message>
        <source>The column to predict, by name or number</source>
        <translation>La columna que predecir, por nombre o número</translation>
    </message>
    <message>
        <source>Of two classes, the one of interest (default: the rarer)</source>
        <translation>De dos clases, la de interés (por defecto: la más rara)</translation>
    </message>
    <message>
        <source>Keep rows that share this column&apos;s value on one side of every split</source>
        <translation>Mantener a un lado de cada partición las filas que comparten el valor de esta columna</translation>
    </message>
    <message>
        <source>Always learn from earlier rows and score on later ones</source>
        <translation>Aprender siempre de filas anteriores y puntuar con las posteriores</translation>
    </message>
    <message>
        <source>Set a column aside</source>
        <translation>Ignorar una columna</translation>
    </message>
    <message>
        <source>Learn from a column, even if it looks like an identifier</source>
        <translation>Aprender de una columna aunque parezca un identificador</translation>
    </message>
    <message>
        <source>Accept that a column gives the target away</source>
        <translation>Aceptar que una columna revele el objetivo</translation>
    </message>
    <message>
        <source>Keep apart values that differ only in letter case</source>
        <translation>Distinguir valores que solo difieren en las mayúsculas</translation>
    </message>
    <message>
        <source>Keep only the first of identical rows</source>
        <translation>Conservar solo la primera de las filas idénticas</translation>
    </message>
    <message>
        <source>Leave out a class&apos;s rows</source>
        <translation>Excluir las filas de una clase</translation>
    </message>
    <message>
        <source>This score needs rows of two classes in a fold, and no fold has them.</source>
        <translation>Esta métrica necesita filas de dos clases en un pliegue, y ninguno las tiene.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>El equipo se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Ignores the columns, and always answers the commonest class.</source>
        <translation>Ignora las columnas y responde siempre la clase más común.</translation>
    </message>
    <message>
        <source>The rows of each class are all alike, so their spread cannot be measured.</source>
        <translation>Las filas de cada clase son todas iguales, así que no se puede medir su dispersión.</translation>
    </message>
    <message>
        <source>In one class, some columns follow from the others. Raise reg_param above 0.</source>
        <translation>En una clase, unas columnas se deducen de las otras. Suba reg_param por encima de 0.</translation>
    </message>
    <message>
        <source>Picks the nearest class centre, allowing for how the columns vary together.</source>
        <translation>Elige el centro de clase más cercano, teniendo en cuenta cómo varían juntas las columnas.</translation>
    </message>
    <message>
        <source>Fits each class its own cloud, with its own shape and direction.</source>
        <translation>Ajusta a cada clase su propia nube, con su forma y dirección.</translation>
    </message>
    <message>
        <source>How far each cloud is rounded towards a ball of size 1.</source>
        <translation>Cuánto se redondea cada nube hacia una esfera de tamaño 1.</translation>
    </message>
    <message>
        <source>A count added to every column, so that what was never seen stays possible.</source>
        <translation>Un recuento que se suma a cada columna, para que lo nunca visto siga siendo posible.</translation>
    </message>
    <message>
        <source>Favour the classes that have more rows.</source>
        <translation>Favorecer a las clases con más filas.</translation>
    </message>
    <message>
        <source>Fits a bell curve to each column of each class, and treats the columns as unrelated.</source>
        <translation>Ajusta una campana a cada columna de cada clase y trata las columnas como independientes.</translation>
    </message>
    <message>
        <source>Counts how often each column is above zero in each class.</source>
        <translation>Cuenta cuántas veces cada columna supera cero en cada clase.</translation>
    </message>
    <message>
        <source>Treats the columns as counts, and compares their proportions in each class.</source>
        <translation>Trata las columnas como recuentos y compara sus proporciones en cada clase.</translation>
    </message>
    <message>
        <source>With balanced, a rare class counts as much as a common one.</source>
        <translation>Con balanced, una clase rara cuenta tanto como una común.</translation>
    </message>
    <message>
        <source>There are too many columns to multiply in pairs. Select fewer first.</source>
        <translation>Hay demasiadas columnas para multiplicarlas por pares. Seleccione menos antes.</translation>
    </message>
    <message>
        <source>Turns each value into 1 if it is above a threshold, and 0 if not.</source>
        <translation>Convierte cada valor en 1 si supera un umbral, y en 0 si no.</translation>
    </message>
    <message>
        <source>The largest value that gives 0.</source>
        <translation>El mayor valor que da 0.</translation>
    </message>
    <message>
        <source>Adds the square of each column and the product of each pair.</source>
        <translation>Añade el cuadrado de cada columna y el producto de cada par.</translation>
    </message>
    <message>
        <source>Adds two columns: how many of a row&apos;s values are zero, and how many are not.</source>
        <translation>Añade dos columnas: cuántos valores de una fila son cero y cuántos no.</translation>
    </message>
    <message>
        <source>Splits each column that has few distinct values into a yes-or-no column per value.</source>
        <translation>Divide cada columna con pocos valores distintos en una columna de sí o no por valor.</translation>
    </message>
    <message>
        <source>Values in a smaller share of the rows get one column together.</source>
        <translation>Los valores presentes en una proporción menor de filas comparten una columna.</translation>
    </message>
    <message>
        <source>Columns with more distinct values are left as they are.</source>
        <translation>Las columnas con más valores distintos quedan como están.</translation>
    </message>
    <message>
        <source>Gives each column a mean of 0 and a standard deviation of 1.</source>
        <translation>Da a cada columna media 0 y desviación típica 1.</translation>
    </message>
    <message>
        <source>Stretches each column to run from 0 to 1.</source>
        <translation>Estira cada columna para que vaya de 0 a 1.</translation>
    </message>
    <message>
        <source>Divides each column by its largest size, so that zeros stay zeros.</source>
        <translation>Divide cada columna por su mayor magnitud, de modo que los ceros siguen siendo ceros.</translation>
    </message>
    <message>
        <source>Scales each column by its middle half, which outliers do not move.</source>
        <translation>Escala cada columna según su mitad central, que los valores atípicos no mueven.</translation>
    </message>
    <message>
        <source>Subtract the median.</source>
        <translation>Restar la mediana.</translation>
    </message>
    <message>
        <source>Divide by the range of the middle half of the values.</source>
        <translation>Dividir por el rango de la mitad central de los valores.</translation>
    </message>
    <message>
        <source>Standardises each column, but keeps outliers and rare categories from towering over the other values.</source>
        <translation>Estandariza cada columna, pero evita que los valores atípicos y las categorías raras dominen a los demás.</translation>
    </message>
    <message>
        <source>Replaces each value by its rank within its column.</source>
        <translation>Sustituye cada valor por su puesto dentro de la columna.</translation>
    </message>
    <message>
        <source>Spread the ranks evenly from 0 to 1, or as a bell curve.</source>
        <translation>Repartir los puestos de modo uniforme de 0 a 1, o en forma de campana.</translation>
    </message>
    <message>
        <source>Scales each row to size 1, keeping only the proportions of its values.</source>
        <translation>Escala cada fila a tamaño 1 y conserva solo las proporciones de sus valores.</translation>
    </message>
    <message>
        <source>A row&apos;s size: its length, the sum of its values&apos; sizes, or the largest of them.</source>
        <translation>El tamaño de una fila: su longitud, la suma de las magnitudes o la mayor de ellas.</translation>
    </message>
    <message>
        <source>How a column is judged: by how far apart its class means are, as counts, or by any kind of link with the class.</source>
        <translation>Cómo se juzga una columna: por la distancia entre las medias de clase, como recuentos o por cualquier vínculo con la clase.</translation>
    </message>
    <message>
        <source>Drops the columns that hardly vary.</source>
        <translation>Descarta las columnas que apenas varían.</translation>
    </message>
    <message>
        <source>A column stays if its variance is above this.</source>
        <translation>Una columna se queda si su varianza supera esto.</translation>
    </message>
    <message>
        <source>Keeps the columns whose class means differ by more than chance explains.</source>
        <translation>Conserva las columnas cuyas medias de clase difieren más de lo que explica el azar.</translation>
    </message>
    <message>
        <source>The accepted risk of keeping any column by chance.</source>
        <translation>El riesgo aceptado de conservar alguna columna por azar.</translation>
    </message>
    <message>
        <source>Keeps a share of the columns: those that say most about the class.</source>
        <translation>Conserva una parte de las columnas: las que más dicen de la clase.</translation>
    </message>
    <message>
        <source>The percentage to keep.</source>
        <translation>El porcentaje que se conserva.</translation>
    </message>
    <message>
        <source>Keeps a number of columns: those that say most about the class.</source>
        <translation>Conserva un número de columnas: las que más dicen de la clase.</translation>
    </message>
    <message>
        <source>How many to keep. If there are fewer, all stay.</source>
        <translation>Cuántas conservar. Si hay menos, se quedan todas.</translation>
    </message>
    <message>
        <source>l2 keeps all weights small; l1 sets those of weak columns to zero.</source>
        <translation>l2 mantiene pequeños todos los pesos; l1 anula los de las columnas débiles.</translation>
    </message>
    <message>
        <source>Higher values follow the training rows more closely.</source>
        <translation>Los valores más altos siguen más de cerca las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>penalty=l1 works only with loss=squared_hinge.</source>
        <translation>penalty=l1 solo funciona con loss=squared_hinge.</translation>
    </message>
    <message>
        <source>Turns a weighted sum of the columns into each class&apos;s probability.</source>
        <translation>Convierte una suma ponderada de las columnas en la probabilidad de cada clase.</translation>
    </message>
    <message>
        <source>Draws the flat boundary that leaves the widest gap between the classes.</source>
        <translation>Traza la frontera plana que deja el mayor margen entre las clases.</translation>
    </message>
    <message>
        <source>A row inside the gap costs the square of its depth, or its depth.</source>
        <translation>Una fila dentro del margen cuesta el cuadrado de su profundidad, o su profundidad.</translation>
    </message>
    <message>
        <source>Higher values stop sooner.</source>
        <translation>Los valores más altos paran antes.</translation>
    </message>
    <message>
        <source>The most steps to take.</source>
        <translation>El número máximo de pasos.</translation>
    </message>
    <message>
        <source>learning_rate=optimal needs an alpha above 0.</source>
        <translation>learning_rate=optimal necesita un alpha mayor que 0.</translation>
    </message>
    <message>
        <source>Learns a flat boundary by nudging it for one row at a time.</source>
        <translation>Aprende una frontera plana moviéndola un poco con cada fila.</translation>
    </message>
    <message>
        <source>What a row near the boundary or beyond it costs.</source>
        <translation>Lo que cuesta una fila cerca de la frontera o más allá.</translation>
    </message>
    <message>
        <source>How strongly large weights are held back.</source>
        <translation>Con qué fuerza se frenan los pesos grandes.</translation>
    </message>
    <message>
        <source>How the steps shrink: as alpha suggests, never, as power_t says, or whenever progress stalls.</source>
        <translation>Cómo se acortan los pasos: según alpha, nunca, según power_t o cuando el avance se estanca.</translation>
    </message>
    <message>
        <source>Let the boundary move away from zero.</source>
        <translation>Dejar que la frontera se aleje de cero.</translation>
    </message>
    <message>
        <source>The share of alpha that goes to setting weak columns&apos; weights to zero.</source>
        <translation>La parte de alpha dedicada a anular los pesos de las columnas débiles.</translation>
    </message>
    <message>
        <source>The first step&apos;s size, unless the rate is optimal.</source>
        <translation>El tamaño del primer paso, salvo con la tasa optimal.</translation>
    </message>
    <message>
        <source>How fast the steps shrink under invscaling.</source>
        <translation>Con qué rapidez se acortan los pasos con invscaling.</translation>
    </message>
    <message>
        <source>It stops after five passes that gain less than this.</source>
        <translation>Para tras cinco pasadas que ganan menos que esto.</translation>
    </message>
    <message>
        <source>The most passes over the rows.</source>
        <translation>El número máximo de pasadas por las filas.</translation>
    </message>
    <message>
        <source>A neural network of several layers, which learns in ever smaller steps. It needs scaled columns.</source>
        <translation>Una red neuronal de varias capas que aprende a pasos cada vez menores. Necesita columnas escaladas.</translation>
    </message>
    <message>
        <source>How many hidden layers it has.</source>
        <translation>Cuántas capas ocultas tiene.</translation>
    </message>
    <message>
        <source>How many units each hidden layer has.</source>
        <translation>Cuántas unidades tiene cada capa oculta.</translation>
    </message>
    <message>
        <source>How many passes it makes over the rows.</source>
        <translation>Cuántas pasadas hace por las filas.</translation>
    </message>
    <message>
        <source>The size of its largest steps.</source>
        <translation>El tamaño de sus pasos más largos.</translation>
    </message>
    <message>
        <source>The share of the units that rest on each row, so that none is relied on.</source>
        <translation>La parte de las unidades que descansan en cada fila, para no depender de ninguna.</translation>
    </message>
    <message>
        <source>A neural network with one hidden layer.</source>
        <translation>Una red neuronal con una capa oculta.</translation>
    </message>
    <message>
        <source>How many units the hidden layer has.</source>
        <translation>Cuántas unidades tiene la capa oculta.</translation>
    </message>
    <message>
        <source>The curve that each unit applies to its sum.</source>
        <translation>La curva que cada unidad aplica a su suma.</translation>
    </message>
    <message>
        <source>adam and sgd learn from 200 rows at a time; lbfgs from all at once.</source>
        <translation>adam y sgd aprenden de 200 filas cada vez; lbfgs, de todas a la vez.</translation>
    </message>
    <message>
        <source>How the steps of sgd shrink: never, steadily, or whenever progress stalls.</source>
        <translation>Cómo se acortan los pasos de sgd: nunca, de forma continua o cuando el avance se estanca.</translation>
    </message>
    <message>
        <source>The size of the first steps of adam and sgd.</source>
        <translation>El tamaño de los primeros pasos de adam y sgd.</translation>
    </message>
    <message>
        <source>The numbers grew too large to compute with. Scale the columns first.</source>
        <translation>Los números crecieron demasiado para calcular. Escale antes las columnas.</translation>
    </message>
    <message>
        <source>This step cannot take negative values. Put MinMaxScaler before it.</source>
        <translation>Este paso no admite valores negativos. Ponga MinMaxScaler antes.</translation>
    </message>
    <message>
        <source>One column cannot be sorted into two groups. Give this step more columns.</source>
        <translation>Una sola columna no se puede repartir en dos grupos. Dé más columnas a este paso.</translation>
    </message>
    <message>
        <source>linkage=ward works only with metric=euclidean.</source>
        <translation>linkage=ward solo funciona con metric=euclidean.</translation>
    </message>
    <message>
        <source>Sorts the columns into two groups of similar ones, and keeps each group&apos;s mean.</source>
        <translation>Reparte las columnas en dos grupos de columnas parecidas y conserva la media de cada uno.</translation>
    </message>
    <message>
        <source>Which groups join first: those that add least spread, those whose farthest members are nearest, or the nearest on average.</source>
        <translation>Qué grupos se unen primero: los que añaden menos dispersión, aquellos cuyos miembros más lejanos están más cerca, o los más cercanos en promedio.</translation>
    </message>
    <message>
        <source>How the distance between two columns is measured.</source>
        <translation>Cómo se mide la distancia entre dos columnas.</translation>
    </message>
    <message>
        <source>Every column is constant, so there is nothing to separate.</source>
        <translation>Todas las columnas son constantes, así que no hay nada que separar.</translation>
    </message>
    <message>
        <source>Turns the columns into unrelated ones, ordered by how much they vary.</source>
        <translation>Convierte las columnas en otras no correlacionadas, ordenadas por cuánto varían.</translation>
    </message>
    <message>
        <source>Looks for independent signals of which the columns are mixtures.</source>
        <translation>Busca señales independientes de las que las columnas son mezclas.</translation>
    </message>
    <message>
        <source>It stops when no signal changes by more than this.</source>
        <translation>Para cuando ninguna señal cambia más que esto.</translation>
    </message>
    <message>
        <source>When it is stacked, the next step learns from its answers for rows that it did not see.</source>
        <translation>Cuando está apilado, el paso siguiente aprende de sus respuestas para filas que no vio.</translation>
    </message>
    <message>
        <source>Describes each row by how much it resembles a few rows picked at random.</source>
        <translation>Describe cada fila por su parecido con unas pocas filas elegidas al azar.</translation>
    </message>
    <message>
        <source>How resemblance is measured.</source>
        <translation>Cómo se mide el parecido.</translation>
    </message>
    <message>
        <source>How quickly resemblance changes with distance. None is 1 divided by the number of columns, or 1 for chi2.</source>
        <translation>Con qué rapidez cambia el parecido con la distancia. None es 1 dividido por el número de columnas, o 1 para chi2.</translation>
    </message>
    <message>
        <source>How many rows to compare with.</source>
        <translation>Con cuántas filas comparar.</translation>
    </message>
    <message>
        <source>Passes the rows through random waves, so that a linear model can follow curves.</source>
        <translation>Pasa las filas por ondas aleatorias, para que un modelo lineal pueda seguir curvas.</translation>
    </message>
    <message>
        <source>Higher values make shorter waves.</source>
        <translation>Los valores más altos dan ondas más cortas.</translation>
    </message>
    <message>
        <source>How many waves, each of which makes a column.</source>
        <translation>Cuántas ondas; cada una da una columna.</translation>
    </message>
    <message>
        <source>Draws a curved boundary that leaves the widest gap between each pair of classes.</source>
        <translation>Traza una frontera curva que deja el mayor margen entre cada par de clases.</translation>
    </message>
    <message>
        <source>rbf builds the boundary from bumps around rows; poly from a polynomial.</source>
        <translation>rbf construye la frontera con montículos en torno a las filas; poly, con un polinomio.</translation>
    </message>
    <message>
        <source>The polynomial&apos;s degree.</source>
        <translation>El grado del polinomio.</translation>
    </message>
    <message>
        <source>Higher values bend the boundary more. auto is 1 divided by the number of columns; scale also divides by the variance of the values.</source>
        <translation>Los valores más altos curvan más la frontera. auto es 1 dividido por el número de columnas; scale divide además por la varianza de los valores.</translation>
    </message>
    <message>
        <source>Higher values favour the polynomial&apos;s lower powers.</source>
        <translation>Los valores más altos favorecen las potencias bajas del polinomio.</translation>
    </message>
    <message>
        <source>Multiplies gamma. scikit-learn has no such setting.</source>
        <translation>Multiplica gamma. scikit-learn no tiene este parámetro.</translation>
    </message>
    <message>
        <source>Count the pairs that a class wins, as scikit-learn does, or weigh how clearly it wins them, which gives better probabilities.</source>
        <translation>Contar los pares que gana una clase, como scikit-learn, o ponderar con qué claridad los gana, lo que da mejores probabilidades.</translation>
    </message>
    <message>
        <source>There are fewer rows than neighbours to ask. Lower n_neighbors.</source>
        <translation>Hay menos filas que vecinos a los que consultar. Baje n_neighbors.</translation>
    </message>
    <message>
        <source>Lets the most similar training rows vote.</source>
        <translation>Deja votar a las filas de entrenamiento más parecidas.</translation>
    </message>
    <message>
        <source>How many rows vote.</source>
        <translation>Cuántas filas votan.</translation>
    </message>
    <message>
        <source>Whether all votes count the same, or nearer rows count more.</source>
        <translation>Si todos los votos valen igual o las filas más cercanas valen más.</translation>
    </message>
    <message>
        <source>1 adds up the columns&apos; differences; 2 measures in a straight line.</source>
        <translation>1 suma las diferencias de las columnas; 2 mide en línea recta.</translation>
    </message>
    <message>
        <source>No single column tells the classes apart better than chance, so boosting cannot start.</source>
        <translation>Ninguna columna distingue por sí sola las clases mejor que el azar, así que el boosting no puede empezar.</translation>
    </message>
    <message>
        <source>Give each tree its own random draw of the rows.</source>
        <translation>Dar a cada árbol su propia muestra aleatoria de filas.</translation>
    </message>
    <message>
        <source>How much each round may change the model. Small steps need more rounds.</source>
        <translation>Cuánto puede cambiar el modelo cada ronda. Los pasos pequeños necesitan más rondas.</translation>
    </message>
    <message>
        <source>The share of the rows that each round learns from.</source>
        <translation>La parte de las filas de la que aprende cada ronda.</translation>
    </message>
    <message>
        <source>Sorts rows into classes by a series of yes-or-no questions about single columns.</source>
        <translation>Asigna filas a clases mediante una serie de preguntas de sí o no sobre columnas sueltas.</translation>
    </message>
    <message>
        <source>Try every cut in a column, or one at random.</source>
        <translation>Probar todos los cortes de una columna, o uno al azar.</translation>
    </message>
    <message>
        <source>Averages many decision trees, each grown on random rows and columns.</source>
        <translation>Promedia muchos árboles de decisión, cada uno crecido con filas y columnas al azar.</translation>
    </message>
    <message>
        <source>Averages many decision trees that cut columns at random points.</source>
        <translation>Promedia muchos árboles de decisión que cortan las columnas en puntos al azar.</translation>
    </message>
    <message>
        <source>Averages full decision trees, each grown on its own draw of the rows.</source>
        <translation>Promedia árboles de decisión completos, cada uno con su propia muestra de filas.</translation>
    </message>
    <message>
        <source>Give each tree its own random draw of the columns.</source>
        <translation>Dar a cada árbol su propia muestra aleatoria de columnas.</translation>
    </message>
    <message>
        <source>Adds up small trees, each fitted to the errors that the earlier ones left.</source>
        <translation>Suma árboles pequeños, cada uno ajustado a los errores que dejaron los anteriores.</translation>
    </message>
    <message>
        <source>Boosts trees as XGBoost does, giving most weight to the rows that are still in doubt.</source>
        <translation>Potencia árboles como XGBoost, dando más peso a las filas aún dudosas.</translation>
    </message>
    <message>
        <source>The least evidence that a leaf needs. More gives smaller trees.</source>
        <translation>La evidencia mínima que necesita una hoja. Más da árboles menores.</translation>
    </message>
    <message>
        <source>How strongly the leaves&apos; values are pulled towards zero.</source>
        <translation>Con qué fuerza se acercan a cero los valores de las hojas.</translation>
    </message>
    <message>
        <source>The share of the columns that each question may choose from.</source>
        <translation>La parte de las columnas entre las que puede elegir cada pregunta.</translation>
    </message>
    <message>
        <source>Adds up one-question trees, each stressing the rows that the earlier ones got wrong.</source>
        <translation>Suma árboles de una pregunta; cada uno insiste en las filas que fallaron los anteriores.</translation>
    </message>
    <message>
        <source>Let each tree vote for one class, or with its probabilities.</source>
        <translation>Dejar que cada árbol vote por una clase, o con sus probabilidades.</translation>
    </message>
    <message>
        <source>Drops the columns that a forest finds least useful, round by round, until half remain.</source>
        <translation>Descarta, ronda a ronda, las columnas que un bosque halla menos útiles, hasta que queda la mitad.</translation>
    </message>
    <message>
        <source>The share of the columns to drop in each round or, from 1 up, their number.</source>
        <translation>La parte de las columnas que se descarta en cada ronda o, desde 1, su número.</translation>
    </message>
    <message>
        <source>Keeps the columns that a forest finds important enough.</source>
        <translation>Conserva las columnas que un bosque halla bastante importantes.</translation>
    </message>
    <message>
        <source>The least share of the total importance that a column needs.</source>
        <translation>La parte mínima de la importancia total que necesita una columna.</translation>
    </message>
    <message>
        <source>How many trees or rounds to grow. More are steadier, and slower.</source>
        <translation>Cuántos árboles o rondas. Más son más estables y más lentos.</translation>
    </message>
    <message>
        <source>How to measure the mix of classes in a branch.</source>
        <translation>Cómo medir la mezcla de clases en una rama.</translation>
    </message>
    <message>
        <source>The most questions that a tree may ask of one row.</source>
        <translation>El máximo de preguntas que un árbol puede hacer sobre una fila.</translation>
    </message>
    <message>
        <source>The fewest rows that a branch needs to be split again.</source>
        <translation>El mínimo de filas que necesita una rama para volver a dividirse.</translation>
    </message>
    <message>
        <source>The fewest rows that a leaf may hold. More give smoother predictions.</source>
        <translation>El mínimo de filas de una hoja. Más dan predicciones más suaves.</translation>
    </message>
    <message>
        <source>How many sets of columns to try, in rounds of ten.</source>
        <translation>Cuántos conjuntos de columnas probar, en rondas de diez.</translation>
    </message>
    <message>
        <source>Uses differential evolution to find the columns that a simple model does best with.</source>
        <translation>Usa evolución diferencial para hallar las columnas con las que mejor rinde un modelo simple.</translation>
    </message>
    <message>
        <source>How far a trial steps along the difference between two members.</source>
        <translation>Cuánto avanza un intento a lo largo de la diferencia entre dos miembros.</translation>
    </message>
    <message>
        <source>The share of a trial’s genes that are new.</source>
        <translation>La parte de los genes de un intento que son nuevos.</translation>
    </message>
    <message>
        <source>Uses self-adaptive evolution to find the columns that a simple model does best with.</source>
        <translation>Usa evolución autoadaptativa para hallar las columnas con las que mejor rinde un modelo simple.</translation>
    </message>
    <message>
        <source>Uses a particle swarm to find the columns that a simple model does best with.</source>
        <translation>Usa un enjambre de partículas para hallar las columnas con las que mejor rinde un modelo simple.</translation>
    </message>
    <message>
        <source>How strongly a particle is drawn to its own best find.</source>
        <translation>Con qué fuerza atrae a una partícula su propio mejor hallazgo.</translation>
    </message>
    <message>
        <source>How strongly a particle is drawn to the swarm’s best find.</source>
        <translation>Con qué fuerza atrae a una partícula el mejor hallazgo del enjambre.</translation>
    </message>
    <message>
        <source>Uses the grey wolf optimiser to find the columns that a simple model does best with.</source>
        <translation>Usa el optimizador del lobo gris para hallar las columnas con las que mejor rinde un modelo simple.</translation>
    </message>
    <message>
        <source>Uses the bat algorithm to find the columns that a simple model does best with.</source>
        <translation>Usa el algoritmo del murciélago para hallar las columnas con las que mejor rinde un modelo simple.</translation>
    </message>
    <message>
        <source>The chance that a bat moves to a place that is no worse.</source>
        <translation>La probabilidad de que un murciélago se mueva a un lugar que no sea peor.</translation>
    </message>
    <message>
        <source>The chance that a bat flies on instead of searching near the best find.</source>
        <translation>La probabilidad de que un murciélago siga volando en vez de buscar cerca del mejor hallazgo.</translation>
    </message>
    <message>
        <source>The least that a bat speeds up in a round.</source>
        <translation>Lo mínimo que acelera un murciélago en una ronda.</translation>
    </message>
    <message>
        <source>The most that a bat speeds up in a round.</source>
        <translation>Lo máximo que acelera un murciélago en una ronda.</translation>
    </message>
    <message>
        <source>Its numbers grew too large to compute with.</source>
        <translation>Sus números crecieron demasiado para calcular.</translation>
    </message>
    <message>
        <source>It kept no column. Make it less strict.</source>
        <translation>No conservó ninguna columna. Hágalo menos estricto.</translation>
    </message>
    <message>
        <source>Your table, with gaps filled and a yes-or-no column for each category.</source>
        <translation>Su tabla, con los huecos rellenos y una columna de sí o no por categoría.</translation>
    </message>
    <message>
        <source>Puts the columns of two branches side by side.</source>
        <translation>Pone juntas las columnas de dos ramas.</translation>
    </message>
    <message>
        <source>Averages the probabilities that its members give.</source>
        <translation>Promedia las probabilidades que dan sus miembros.</translation>
    </message>
    <message>
        <source>Favours rare classes. At 1 every class counts as equally common.</source>
        <translation>Favorece a las clases raras. Con 1, todas cuentan como igual de comunes.</translation>
    </message>
    <message>
        <source>One voice in a vote.</source>
        <translation>Una voz en una votación.</translation>
    </message>
    <message>
        <source>How much it counts beside the others.</source>
        <translation>Cuánto cuenta junto a las demás.</translation>
    </message>
    <message>
        <source>Above 1 its probabilities become bolder, and below 1 more cautious.</source>
        <translation>Por encima de 1 sus probabilidades son más atrevidas; por debajo, más cautas.</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>Estática</translation>
    </message>
    <message>
        <source>One shuffled split scores every pipeline, once.</source>
        <translation>Una partición barajada puntúa cada pipeline una vez.</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>Dinámica</translation>
    </message>
    <message>
        <source>A new split in each generation, and a lifetime mean.</source>
        <translation>Una partición nueva en cada generación y la media de toda la vida.</translation>
    </message>
    <message>
        <source>Repeated k-fold</source>
        <translation>Pliegues repetidos</translation>
    </message>
    <message>
        <source>Three fixed splits score every pipeline, once.</source>
        <translation>Tres particiones fijas puntúan cada pipeline una vez.</translation>
    </message>
    <message>
        <source>Static, unshuffled</source>
        <translation>Estática, sin barajar</translation>
    </message>
    <message>
        <source>Folds in the file’s order, as in TPOT. It shows how much shuffling alone is worth.</source>
        <translation>Pliegues en el orden del archivo, como en TPOT. Muestra cuánto vale barajar por sí solo.</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>Búsqueda aleatoria</translation>
    </message>
    <message>
        <source>Static fitness, with every pipeline drawn at random. It shows what searching is worth.</source>
        <translation>Aptitud estática, con cada pipeline elegido al azar. Muestra cuánto vale buscar.</translation>
    </message>
    <message>
        <source>Classify well</source>
        <translation>Clasificar bien</translation>
    </message>
    <message>
        <source>Give as many rows as possible the right class.</source>
        <translation>Dar la clase correcta al mayor número posible de filas.</translation>
    </message>
    <message>
        <source>Find a rare class</source>
        <translation>Hallar una clase rara</translation>
    </message>
    <message>
        <source>Catch cases such as faults or fraud, without raising too many false alarms.</source>
        <translation>Detectar casos como averías o fraudes sin demasiadas falsas alarmas.</translation>
    </message>
    <message>
        <source>Rank rows</source>
        <translation>Ordenar filas</translation>
    </message>
    <message>
        <source>Put the likeliest cases first, as for a list to work through.</source>
        <translation>Poner primero los casos más probables, como en una lista de trabajo.</translation>
    </message>
    <message>
        <source>Give true probabilities</source>
        <translation>Dar probabilidades</translation>
    </message>
    <message>
        <source>Of the rows that get 70%, about 70% should be in the class.</source>
        <translation>De las filas que reciben un 70 %, cerca del 70 % debería ser de la clase.</translation>
    </message>
    <message>
        <source>What the model is for, which chooses the score</source>
        <translation>Para qué es el modelo, lo que decide la métrica</translation>
    </message>
    <message>
        <source>A fixed chain of steps, such as Selector-Transformer-Classifier</source>
        <translation>Una cadena fija de pasos, como Selector-Transformer-Classifier</translation>
    </message>
    <message>
        <source>Deal the first folds in file order, as TPOT does</source>
        <translation>Repartir los primeros pliegues en el orden del archivo, como TPOT</translation>
    </message>
    <message>
        <source>How pipelines are proposed</source>
        <translation>Cómo se proponen los pipelines</translation>
    </message>
    <message>
        <source>Which folds a pipeline is scored on</source>
        <translation>En qué pliegues se puntúa un pipeline</translation>
    </message>
    <message>
        <source>Which operators and ranges are searched</source>
        <translation>Qué operadores y rangos se exploran</translation>
    </message>
    <message>
        <source>Whether the result is a vote of several pipelines</source>
        <translation>Si el resultado es una votación de varios pipelines</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>La métrica</translation>
    </message>
    <message>
        <source>Seconds in all; 60 unless a count is given</source>
        <translation>Segundos en total; 60 si no se indica un recuento</translation>
    </message>
    <message>
        <source>Generations after the first, random one</source>
        <translation>Generaciones tras la primera, aleatoria</translation>
    </message>
    <message>
        <source>Pipelines to propose; for niaaml2, evaluations of the outer swarm</source>
        <translation>Pipelines que proponer; en niaaml2, evaluaciones del enjambre exterior</translation>
    </message>
    <message>
        <source>Fits of one pipeline on one fold</source>
        <translation>Ajustes de un pipeline en un pliegue</translation>
    </message>
    <message>
        <source>End after this many generations without progress</source>
        <translation>Terminar tras estas generaciones sin avance</translation>
    </message>
    <message>
        <source>Pipelines kept, or the size of each swarm</source>
        <translation>Pipelines que se conservan, o el tamaño de cada enjambre</translation>
    </message>
    <message>
        <source>The share of children made by crossover</source>
        <translation>La parte de los hijos creados por cruce</translation>
    </message>
    <message>
        <source>NiaAML’s optimiser; for niaaml2, the outer one</source>
        <translation>El optimizador de NiaAML; en niaaml2, el exterior</translation>
    </message>
    <message>
        <source>The inner optimiser of niaaml2</source>
        <translation>El optimizador interior de niaaml2</translation>
    </message>
    <message>
        <source>Pipelines for each outer evaluation, rounded up to whole rounds</source>
        <translation>Pipelines por evaluación exterior, redondeados a rondas completas</translation>
    </message>
    <message>
        <source>Folds in a split</source>
        <translation>Pliegues de una partición</translation>
    </message>
    <message>
        <source>Splits under repeated fitness</source>
        <translation>Particiones con aptitud repetida</translation>
    </message>
    <message>
        <source>The share of rows set aside for the final test</source>
        <translation>La parte de las filas reservada para la prueba final</translation>
    </message>
    <message>
        <source>The share of the other rows that only watches the search</source>
        <translation>La parte de las demás filas que solo observa la búsqueda</translation>
    </message>
    <message>
        <source>The share of the training rows that the search sees</source>
        <translation>La parte de las filas de entrenamiento que ve la búsqueda</translation>
    </message>
    <message>
        <source>Refuse pipelines estimated to need longer for one fold</source>
        <translation>Rechazar los pipelines que se estime que tardan más en un pliegue</translation>
    </message>
    <message>
        <source>The same seed gives the same run</source>
        <translation>La misma semilla da la misma ejecución</translation>
    </message>
    <message>
        <source>Threads to use; 0 for all</source>
        <translation>Hilos que usar; 0 para todos</translation>
    </message>
    <message>
        <source>Megabytes for the table, the cache and the fits; 0 for half the machine’s</source>
        <translation>Megabytes para la tabla, la caché y los ajustes; 0 para la mitad del equipo</translation>
    </message>
    <message>
        <source>It would need too much memory.</source>
        <translation>Necesitaría demasiada memoria.</translation>
    </message>
    <message>
        <source>It would take too long for this search’s time limit.</source>
        <translation>Tardaría demasiado para el límite de tiempo de esta búsqueda.</translation>
    </message>
    <message>
        <source>It would need more memory than this search may use.</source>
        <translation>Necesitaría más memoria de la que puede usar esta búsqueda.</translation>
    </message>
    <message>
        <source>Weighted F1</source>
        <translation>F1 ponderado</translation>
    </message>
    <message>
        <source>Balances misses against false alarms, with each class counting by its size.</source>
        <translation>Equilibra omisiones y falsas alarmas; cada clase cuenta según su tamaño.</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>Balances misses against false alarms, with rare classes counting as much as common ones.</source>
        <translation>Equilibra omisiones y falsas alarmas; las clases raras cuentan tanto como las comunes.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitud</translation>
    </message>
    <message>
        <source>The share of rows that are predicted correctly.</source>
        <translation>La parte de las filas que se predice correctamente.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitud equilibrada</translation>
    </message>
    <message>
        <source>The share of each class that is found, averaged over the classes.</source>
        <translation>La parte hallada de cada clase, promediada entre las clases.</translation>
    </message>
    <message>
        <source>Cohen’s kappa</source>
        <translation>Kappa de Cohen</translation>
    </message>
    <message>
        <source>How far accuracy exceeds chance: 0 is guessing and 1 is perfect.</source>
        <translation>Cuánto supera la exactitud al azar: 0 es adivinar y 1 es perfecto.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Of the rows predicted to be in a class, the share that really are.</source>
        <translation>De las filas asignadas a una clase, la parte que de verdad lo es.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Of the rows that really are in a class, the share that is found.</source>
        <translation>De las filas que de verdad son de una clase, la parte que se encuentra.</translation>
    </message>
    <message>
        <source>ROC AUC</source>
        <translation>AUC ROC</translation>
    </message>
    <message>
        <source>How well rows are ranked: 0.5 is guessing and 1 is perfect.</source>
        <translation>Lo bien ordenadas que están las filas: 0,5 es adivinar y 1 es perfecto.</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Precisión media</translation>
    </message>
    <message>
        <source>How pure the top of a ranked list is. It suits a rare class.</source>
        <translation>Lo pura que es la cabeza de una lista ordenada. Conviene a una clase rara.</translation>
    </message>
    <message>
        <source>Log loss</source>
        <translation>Pérdida logarítmica</translation>
    </message>
    <message>
        <source>How far the probabilities are from the truth. Lower is better.</source>
        <translation>Cuánto se alejan las probabilidades de la verdad. Menos es mejor.</translation>
    </message>
    <message>
        <source>TPOT-style evolution</source>
        <translation>Evolución tipo TPOT</translation>
    </message>
    <message>
        <source>Breeds pipelines of any shape by mutation and crossover, and keeps the fittest and simplest.</source>
        <translation>Cría pipelines de cualquier forma por mutación y cruce, y conserva los más aptos y simples.</translation>
    </message>
    <message>
        <source>NiaAML swarm</source>
        <translation>Enjambre NiaAML</translation>
    </message>
    <message>
        <source>One swarm picks a selector, a transformer and a classifier, together with their settings.</source>
        <translation>Un enjambre elige un selector, un transformador y un clasificador, junto con sus parámetros.</translation>
    </message>
    <message>
        <source>NiaAMLv2, two swarms</source>
        <translation>NiaAMLv2, 2 enjambres</translation>
    </message>
    <message>
        <source>An outer swarm picks the three steps, and an inner swarm tunes each combination’s settings.</source>
        <translation>Un enjambre exterior elige los tres pasos y uno interior afina los parámetros de cada combinación.</translation>
    </message>
    <message>
        <source>Draws every pipeline at random and keeps the best. Any real search should beat it.</source>
        <translation>Elige cada pipeline al azar y conserva el mejor. Toda búsqueda de verdad debería superarla.</translation>
    </message>
    <message>
        <source>Dynamic (lifetime mean)</source>
        <translation>Dinámica (media vital)</translation>
    </message>
    <message>
        <source>Static (fixed folds)</source>
        <translation>Estática (pliegues fijos)</translation>
    </message>
    <message>
        <source>Each pipeline is scored once, on folds that never change. It is quicker, but luck lasts.</source>
        <translation>Cada pipeline se puntúa una vez, en pliegues que no cambian. Es más rápido, pero la suerte perdura.</translation>
    </message>
    <message>
        <source>Repeated (several splits)</source>
        <translation>Particiones repetidas</translation>
    </message>
    <message>
        <source>Each pipeline is scored once, on several fixed sets of folds. It is steadier, and slower.</source>
        <translation>Cada pipeline se puntúa una vez, en varios juegos fijos de pliegues. Es más estable y más lento.</translation>
    </message>
    <message>
        <source>Fresh folds, scored once</source>
        <translation>Pliegues nuevos, una vez</translation>
    </message>
    <message>
        <source>Every generation has new folds, but survivors keep their first score. It is a control for studies.</source>
        <translation>Cada generación tiene pliegues nuevos, pero los supervivientes conservan su primera puntuación. Es un control para estudios.</translation>
    </message>
    <message>
        <source>Best results</source>
        <translation>Mejores resultados</translation>
    </message>
    <message>
        <source>The widest choice of steps, with a population that suits the table and the time.</source>
        <translation>La mayor variedad de pasos, con una población acorde a la tabla y al tiempo.</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Como en el artículo</translation>
    </message>
    <message>
        <source>The steps, ranges and population of the published method.</source>
        <translation>Los pasos, rangos y población del método publicado.</translation>
    </message>
    <message>
        <source>Quick steps only</source>
        <translation>Solo pasos rápidos</translation>
    </message>
    <message>
        <source>Only simple, fast steps, so that many generations pass in seconds.</source>
        <translation>Solo pasos simples y rápidos, para que pasen muchas generaciones en segundos.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>A vote of the best team under “Best results”, and else a single pipeline.</source>
        <translation>Una votación del mejor equipo con «Mejores resultados» y, si no, un solo pipeline.</translation>
    </message>
    <message>
        <source>Vote of the best team</source>
        <translation>Voto del mejor equipo</translation>
    </message>
    <message>
        <source>Picks the pipelines that make up for each other’s mistakes, and averages their answers.</source>
        <translation>Elige los pipelines que compensan sus errores entre sí y promedia sus respuestas.</translation>
    </message>
    <message>
        <source>Vote of past winners</source>
        <translation>Voto de los ganadores</translation>
    </message>
    <message>
        <source>Averages the winners of all generations, each weighted by its number of wins.</source>
        <translation>Promedia a los ganadores de todas las generaciones, ponderados por sus victorias.</translation>
    </message>
    <message>
        <source>A single pipeline</source>
        <translation>Un solo pipeline</translation>
    </message>
    <message>
        <source>Easier to explain and quicker to apply, but often a little less accurate.</source>
        <translation>Más fácil de explicar y más rápido de aplicar, pero a menudo algo menos exacto.</translation>
    </message>
    <message>
        <source>Particle swarm</source>
        <translation>Enjambre de partículas</translation>
    </message>
    <message>
        <source>Each particle is drawn towards its own best find and the swarm’s.</source>
        <translation>Cada partícula es atraída por su mejor hallazgo y por el del enjambre.</translation>
    </message>
    <message>
        <source>Differential evolution</source>
        <translation>Evolución diferencial</translation>
    </message>
    <message>
        <source>Mixes each member with the difference between two others, and keeps the better.</source>
        <translation>Mezcla cada miembro con la diferencia entre otros dos y conserva el mejor.</translation>
    </message>
    <message>
        <source>Self-adaptive evolution</source>
        <translation>Evolución adaptativa</translation>
    </message>
    <message>
        <source>Differential evolution in which each member also evolves its own step size (jDE).</source>
        <translation>Evolución diferencial en la que cada miembro evoluciona también su tamaño de paso (jDE).</translation>
    </message>
    <message>
        <source>Grey wolf</source>
        <translation>Lobo gris</translation>
    </message>
    <message>
        <source>The pack closes in on the three best finds so far.</source>
        <translation>La manada cerca los tres mejores hallazgos hasta ahora.</translation>
    </message>
    <message>
        <source>Bat</source>
        <translation>Murciélago</translation>
    </message>
    <message>
        <source>Each bat either flies on or searches close to the best find.</source>
        <translation>Cada murciélago sigue volando o busca cerca del mejor hallazgo.</translation>
    </message>
    <message>
        <source>Random (control)</source>
        <translation>Azar (control)</translation>
    </message>
    <message>
        <source>Tries new random points in every round. Any optimiser should beat it.</source>
        <translation>Prueba puntos nuevos al azar en cada ronda. Todo optimizador debería superarlo.</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>Punt. de prueba</translation>
    </message>
    <message>
        <source>The score on the half that the search never saw. The better score wins.</source>
        <translation>La puntuación en la mitad que la búsqueda nunca vio. Gana la mejor.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Edad</translation>
    </message>
    <message>
        <source>Generations since the best pipeline was born. The older wins.</source>
        <translation>Generaciones desde que nació el mejor pipeline. Gana el más viejo.</translation>
    </message>
    <message>
        <source>Relative age</source>
        <translation>Edad relativa</translation>
    </message>
    <message>
        <source>The age as a share of the generations. The older wins.</source>
        <translation>La edad como parte de las generaciones. Gana el más viejo.</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source>Finished after the first, random one. More win.</source>
        <translation>Terminadas tras la primera, aleatoria. Gana quien tenga más.</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Brecha</translation>
    </message>
    <message>
        <source>How far the best pipeline’s fitness is from its test score. The smaller wins.</source>
        <translation>Cuánto dista la aptitud del mejor pipeline de su puntuación de prueba. Gana la menor.</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Complejidad</translation>
    </message>
    <message>
        <source>The steps in the delivered model. Fewer win.</source>
        <translation>Los pasos del modelo entregado. Gana quien tenga menos.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>The time that a search took. The shorter wins.</source>
        <translation>El tiempo que tardó una búsqueda. Gana el más corto.</translation>
    </message>
    <message>
        <source>Fitness is a pipeline’s mean over new folds in every generation, so luck wears off. The models are about as good as under static fitness.</source>
        <translation>La aptitud es la media en pliegues nuevos en cada generación, así que la suerte se desvanece. Los modelos rinden más o menos como con aptitud estática.</translation>
    </message>
</context>
<context>
    <name>cambium::PlanForm</name>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>One fit is one pipeline on one fold.</source>
        <translation>Un ajuste es un pipeline en un pliegue.</translation>
    </message>
    <message>
        <source>Each arm’s</source>
        <translation>El de cada una</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>For each search. With several, such as 10 30 60, it reports its result at each. With none, each arm’s own limit ends it.</source>
        <translation>Para cada búsqueda. Con varios, como 10 30 60, da su resultado en cada uno. Sin ninguno, la termina el límite de cada variante.</translation>
    </message>
    <message>
        <source>Counted in</source>
        <translation>Medidos en</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Each round halves every table anew. Every arm searches each half, and is tested on the other.</source>
        <translation>Cada ronda vuelve a partir cada tabla por la mitad. Cada variante busca en cada mitad y se prueba en la otra.</translation>
    </message>
    <message>
        <source>Study’s seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>It decides the halves, and every search’s own seed.</source>
        <translation>Decide las mitades y la semilla de cada búsqueda.</translation>
    </message>
    <message>
        <source>static</source>
        <translation>estática</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>dinámica</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Add tables to the study</source>
        <translation>Añadir tablas al estudio</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add the open table</source>
        <translation>Añadir la tabla abierta</translation>
    </message>
    <message>
        <source>As the Data page reads it, with the column to predict that you chose there.</source>
        <translation>Tal como la lee la página Datos, con la columna objetivo que eligió allí.</translation>
    </message>
    <message>
        <source>Arms, the baseline first</source>
        <translation>Variantes, primero la de referencia</translation>
    </message>
    <message>
        <source>An arm is one choice of settings. Each is compared with the first.</source>
        <translation>Una variante es una elección de opciones. Cada una se compara con la primera.</translation>
    </message>
    <message>
        <source>Add an arm…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Abrir un plan</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Guardar el plan</translation>
    </message>
    <message>
        <source>Open a plan…</source>
        <translation>Abrir plan…</translation>
    </message>
    <message>
        <source>Save the plan…</source>
        <translation>Guardar plan…</translation>
    </message>
    <message>
        <source>new arm</source>
        <translation>variante nueva</translation>
    </message>
    <message>
        <source>The seed must be a whole number, 0 or more.</source>
        <translation>La semilla debe ser un número entero, 0 o mayor.</translation>
    </message>
    <message>
        <source>The budget %1 is not a number. Put spaces between budgets.</source>
        <translation>El límite %1 no es un número. Separe los límites con espacios.</translation>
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
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Pipelines are numbered in order of birth.</source>
        <translation>Los pipelines se numeran por orden de nacimiento.</translation>
    </message>
    <message>
        <source>Its steps, in the order that the data meets them.</source>
        <translation>Sus pasos, en el orden en que los recorren los datos.</translation>
    </message>
    <message>
        <source>The mean of its cross-validation scores. It is not a test score.</source>
        <translation>La media de sus puntuaciones de validación cruzada. No es una puntuación de prueba.</translation>
    </message>
    <message>
        <source>How many splits it has been scored on. More make its fitness surer.</source>
        <translation>En cuántas particiones se ha puntuado. Cuantas más, más segura es su aptitud.</translation>
    </message>
    <message>
        <source>Its size. Of two equally fit pipelines the search prefers the smaller.</source>
        <translation>Su tamaño. De dos pipelines igual de aptos, la búsqueda prefiere el menor.</translation>
    </message>
    <message>
        <source>What scoring it once takes on one core.</source>
        <translation>Lo que tarda puntuarlo una vez en un núcleo.</translation>
    </message>
</context>
<context>
    <name>cambium::PredictPage</name>
    <message>
        <source>Open a model…</source>
        <translation>Abrir un modelo…</translation>
    </message>
    <message>
        <source>Save predictions…</source>
        <translation>Guardar predicciones…</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Predict new rows</source>
        <translation>Predecir filas nuevas</translation>
    </message>
    <message>
        <source>Open a model that you saved after a search. Then give it a table, or type in one row.</source>
        <translation>Abra un modelo guardado tras una búsqueda. Luego dele una tabla o escriba una fila.</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Una tabla</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>How the table is written</source>
        <translation>Cómo está escrita la tabla</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Abrir otro…</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Open another table…</source>
        <translation>Abrir otra tabla…</translation>
    </message>
    <message>
        <source>Give the model some rows</source>
        <translation>Dé filas al modelo</translation>
    </message>
    <message>
        <source>The table needs the model&apos;s columns, in any order. Other columns are kept.</source>
        <translation>La tabla necesita las columnas del modelo, en cualquier orden. Las demás se conservan.</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>Abrir una tabla…</translation>
    </message>
    <message>
        <source>Use the last search&apos;s winner</source>
        <translation>Usar el último ganador</translation>
    </message>
    <message>
        <source>A search&apos;s winner, not saved</source>
        <translation>Ganador sin guardar</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Abrir un modelo</translation>
    </message>
    <message>
        <source>Cambium models (*.cambium-model)</source>
        <translation>Modelos de Cambium (*.cambium-model)</translation>
    </message>
    <message>
        <source>Open a table to predict</source>
        <translation>Abrir una tabla para predecir</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Abriendo %1</translation>
    </message>
    <message>
        <source>In the file&apos;s order</source>
        <translation>En el orden del archivo</translation>
    </message>
    <message>
        <source>Likeliest %1 first</source>
        <translation>Primero %1 más probable</translation>
    </message>
    <message>
        <source>Predicting %1</source>
        <translation>Prediciendo %1</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>Ordenando</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>%1 predictions.csv</source>
        <translation>%1 predicciones.csv</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>Guardar las predicciones</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Guardando %1</translation>
    </message>
    <message>
        <source>Saved %1. %2</source>
        <translation>Se guardó %1. %2</translation>
    </message>
    <message>
        <source>Double-click a row to see what other values would change.</source>
        <translation>Haga doble clic en una fila para ver qué cambiaría con otros valores.</translation>
    </message>
</context>
<context>
    <name>cambium::PredictionsModel</name>
    <message>
        <source>Chance of %1</source>
        <translation>Prob. de %1</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
</context>
<context>
    <name>cambium::ResultsPage</name>
    <message>
        <source>No result yet</source>
        <translation>Aún no hay resultado</translation>
    </message>
    <message>
        <source>When a search has ended, this page says how far to trust its model, and saves or exports it. A run that was saved without data can only be replayed.</source>
        <translation>Cuando termina una búsqueda, esta página dice cuánto fiarse de su modelo, y lo guarda o exporta. Una ejecución guardada sin datos solo se puede reproducir.</translation>
    </message>
    <message>
        <source>Go to Search</source>
        <translation>Ir a Búsqueda</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>the first is recommended</source>
        <translation>se recomienda el primero</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Ten folds</source>
        <translation>Diez pliegues</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Edición %1</translation>
    </message>
</context>
<context>
    <name>cambium::RowForm</name>
    <message>
        <source>Find a column</source>
        <translation>Buscar una columna</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>Una fila</translation>
    </message>
    <message>
        <source>a blank field counts as a gap</source>
        <translation>un campo vacío cuenta como hueco</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 columns. Find the others by name.</source>
        <translation>Estas son las primeras %1 de %2 columnas. Busque las demás por su nombre.</translation>
    </message>
    <message>
        <source>%1 field is blank.</source>
        <translation>%1 campo está vacío.</translation>
    </message>
    <message>
        <source>%1 fields are blank.</source>
        <translation>%1 campos están vacíos.</translation>
    </message>
</context>
<context>
    <name>cambium::SearchPage</name>
    <message>
        <source>No table yet</source>
        <translation>Aún no hay tabla</translation>
    </message>
    <message>
        <source>A search needs a table, and a column of it to predict.</source>
        <translation>Una búsqueda necesita una tabla y una columna que predecir.</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>Elegir una tabla</translation>
    </message>
    <message>
        <source>Restore the default settings</source>
        <translation>Restaurar las opciones predeterminadas</translation>
    </message>
    <message>
        <source>Refit on all rows when saving the model</source>
        <translation>Reajustar con todas las filas al guardar el modelo</translation>
    </message>
    <message>
        <source>Save run, with its table…</source>
        <translation>Guardar la ejecución con su tabla…</translation>
    </message>
    <message>
        <source>Save without data…</source>
        <translation>Guardar sin datos…</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Copiar como orden</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>A population of %1.</source>
        <translation>Una población de %1.</translation>
    </message>
    <message>
        <source>Up to %1 evaluations.</source>
        <translation>Hasta %1 evaluaciones.</translation>
    </message>
    <message>
        <source>%1 evaluations in all.</source>
        <translation>%1 evaluaciones en total.</translation>
    </message>
    <message>
        <source>As many evaluations as fit in %1.</source>
        <translation>Tantas evaluaciones como quepan en %1.</translation>
    </message>
    <message>
        <source>The search sees %1 of the training rows.</source>
        <translation>La búsqueda ve el %1 de las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>Saved, with its table</source>
        <translation>Guardada con su tabla</translation>
    </message>
    <message>
        <source>Saved without data</source>
        <translation>Guardada sin datos</translation>
    </message>
    <message>
        <source>Search anyway</source>
        <translation>Buscar de todos modos</translation>
    </message>
    <message>
        <source>The scores may be too good to be true.</source>
        <translation>Las puntuaciones pueden ser demasiado buenas para ser ciertas.</translation>
    </message>
    <message>
        <source>Setting the test rows aside…</source>
        <translation>Reservando las filas de prueba…</translation>
    </message>
    <message>
        <source>Opening the run…</source>
        <translation>Abriendo la ejecución…</translation>
    </message>
    <message>
        <source> without data</source>
        <translation> sin datos</translation>
    </message>
    <message>
        <source>Save run</source>
        <translation>Guardar la ejecución</translation>
    </message>
    <message>
        <source>Cambium runs (*.cambium)</source>
        <translation>Ejecuciones de Cambium (*.cambium)</translation>
    </message>
    <message>
        <source>Saved %1. It contains the table, so share it only with those who may see that.</source>
        <translation>Se guardó %1. Contiene la tabla, así que compártalo solo con quien pueda verla.</translation>
    </message>
    <message>
        <source>Saved %1. It replays and names the columns and classes, but holds no rows and no model.</source>
        <translation>Se guardó %1. Se puede reproducir y nombra las columnas y clases, pero no contiene filas ni modelo.</translation>
    </message>
    <message>
        <source>Saving the run…</source>
        <translation>Guardando la ejecución…</translation>
    </message>
    <message>
        <source>The command line reads a table from a file. Save the table as one, and open that.</source>
        <translation>La línea de órdenes lee la tabla de un archivo. Guarde la tabla en uno y ábralo.</translation>
    </message>
    <message>
        <source>Save the sample for the command to read</source>
        <translation>Guardar el ejemplo para que lo lea la orden</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
</context>
<context>
    <name>cambium::SetbackModel</name>
    <message>
        <source>Failed</source>
        <translation>Fallido</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Rechazado</translation>
    </message>
    <message>
        <source>Pipelines</source>
        <translation>Pipelines</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Desenlace</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
</context>
<context>
    <name>cambium::SettingsPanel</name>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimizador</translation>
    </message>
    <message>
        <source>Inner optimiser</source>
        <translation>Optimizador interior</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>%1 The score is: %2.</source>
        <translation>%1 La métrica es: %2.</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Score and result</source>
        <translation>Métrica y resultado</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The run ends at this time or at the first of the other limits. Pauses do not count.</source>
        <translation>La ejecución termina en este tiempo o con el primero de los otros límites. Las pausas no cuentan.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>Operators (%1 of %2, edited)…</source>
        <translation>Operadores (%1/%2, propios)…</translation>
    </message>
    <message>
        <source>Operators (%1 of %2)…</source>
        <translation>Operadores (%1 de %2)…</translation>
    </message>
    <message>
        <source>Other limits</source>
        <translation>Otros límites</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source>Rounds of the search after the first, random one.</source>
        <translation>Rondas de la búsqueda tras la primera, aleatoria.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluaciones</translation>
    </message>
    <message>
        <source>Pipelines proposed in all. For NiaAMLv2, the combinations that the outer swarm tries.</source>
        <translation>Pipelines propuestos en total. En NiaAMLv2, las combinaciones que prueba el enjambre exterior.</translation>
    </message>
    <message>
        <source>Inner evaluations</source>
        <translation>Evaluaciones interiores</translation>
    </message>
    <message>
        <source>Settings tried each time that the outer swarm visits a combination.</source>
        <translation>Configuraciones probadas cada vez que el enjambre exterior visita una combinación.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>One fit is one pipeline on one fold. Survivors count each time that they are scored.</source>
        <translation>Un ajuste es un pipeline en un pliegue. Los supervivientes cuentan cada vez que se puntúan.</translation>
    </message>
    <message>
        <source>Slowest fit allowed</source>
        <translation>Ajuste más lento permitido</translation>
    </message>
    <message>
        <source>A pipeline is refused if one fold is estimated to take longer.</source>
        <translation>Se rechaza un pipeline si se estima que un pliegue tarda más.</translation>
    </message>
    <message>
        <source>Stop early after</source>
        <translation>Parar antes tras</translation>
    </message>
    <message>
        <source>Ends the run when this many generations have brought no progress.</source>
        <translation>Termina la ejecución cuando tantas generaciones no han traído avance.</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message>
        <source> idle generations</source>
        <translation> gen. sin avance</translation>
    </message>
    <message>
        <source>Population and variation</source>
        <translation>Población y variación</translation>
    </message>
    <message>
        <source>Population size</source>
        <translation>Tamaño de la población</translation>
    </message>
    <message>
        <source>Pipelines kept from one generation to the next. More explore widely; fewer leave time for more generations.</source>
        <translation>Pipelines que pasan de una generación a la siguiente. Más exploran con amplitud; menos dejan tiempo para más generaciones.</translation>
    </message>
    <message>
        <source>Crossover</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>The share of children that mix two parents. The others are mutations of one.</source>
        <translation>La parte de los hijos que mezclan dos padres. Los demás son mutaciones de uno.</translation>
    </message>
    <message>
        <source>Any shape</source>
        <translation>Cualquier forma</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Gives every pipeline one chain of steps, each a kind or an operator&apos;s name, such as %1.</source>
        <translation>Da a cada pipeline una cadena de pasos, cada uno un tipo o el nombre de un operador, como %1.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validación</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>A score is the mean over this many parts of the rows, each predicted by a model of the others.</source>
        <translation>Una puntuación es la media de tantas partes de las filas, cada una predicha por un modelo de las demás.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>The number of different splits that each pipeline is scored on.</source>
        <translation>El número de particiones distintas en que se puntúa cada pipeline.</translation>
    </message>
    <message>
        <source>Rows kept for the test</source>
        <translation>Filas reservadas para la prueba</translation>
    </message>
    <message>
        <source>They are set aside before the search, and only score its winner.</source>
        <translation>Se reservan antes de la búsqueda y solo puntúan al ganador.</translation>
    </message>
    <message>
        <source>Rows that only monitor</source>
        <translation>Filas solo de control</translation>
    </message>
    <message>
        <source>Each generation’s best pipeline is scored on them, which shows overfitting. Nothing learns from them.</source>
        <translation>El mejor pipeline de cada generación se puntúa en ellas, lo que revela el sobreajuste. Nada aprende de ellas.</translation>
    </message>
    <message>
        <source>Rows that the search sees</source>
        <translation>Filas que ve la búsqueda</translation>
    </message>
    <message>
        <source>A sample makes a large table&apos;s search faster. The winner is still fitted on all the training rows.</source>
        <translation>Una muestra acelera la búsqueda en una tabla grande. El ganador se ajusta igualmente con todas las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>Shuffle the rows</source>
        <translation>Barajar las filas</translation>
    </message>
    <message>
        <source>Without it the first split&apos;s folds follow the file&apos;s order, as TPOT&apos;s do. That misleads if the file is sorted.</source>
        <translation>Sin esto, los pliegues de la primera partición siguen el orden del archivo, como en TPOT. Eso engaña si el archivo está ordenado.</translation>
    </message>
    <message>
        <source>Threads, memory, seed</source>
        <translation>Hilos, memoria, semilla</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Hilos</translation>
    </message>
    <message>
        <source>Fewer leave room for other programs. The result does not depend on it.</source>
        <translation>Menos dejan sitio a otros programas. El resultado no depende de ello.</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Todos (%1)</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>For the table, remembered steps and running fits. A pipeline that would not fit is refused.</source>
        <translation>Para la tabla, los pasos recordados y los ajustes en curso. Se rechaza el pipeline que no quepa.</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The same seed, settings and number of generations give the same result.</source>
        <translation>La misma semilla, opciones y número de generaciones dan el mismo resultado.</translation>
    </message>
</context>
<context>
    <name>cambium::SpaceDialog</name>
    <message>
        <source>Use these</source>
        <translation>Usar estos</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>Operadores</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Operador</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>Load a search space</source>
        <translation>Cargar un espacio de búsqueda</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Cargar…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Back to the preset</source>
        <translation>Volver al preajuste</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The search has nothing to tune here.</source>
        <translation>La búsqueda no tiene nada que afinar aquí.</translation>
    </message>
    <message>
        <source>Every pipeline ends in a classifier, so switch at least one on.</source>
        <translation>Todo pipeline termina en un clasificador, así que active al menos uno.</translation>
    </message>
</context>
<context>
    <name>cambium::StudyPanel</name>
    <message>
        <source>Does one setting beat another?</source>
        <translation>¿Supera una configuración a otra?</translation>
    </message>
    <message>
        <source>A study runs every arm on the same halves of many tables, and tests whether the differences are more than luck.
Add tables and run it, or open a study.</source>
        <translation>Un estudio ejecuta cada variante en las mismas mitades de muchas tablas y comprueba si las diferencias son más que suerte.
Añada tablas y ejecútelo, o abra un estudio.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Run the plan…</source>
        <translation>Ejecutar el plan…</translation>
    </message>
    <message>
        <source>Open a study…</source>
        <translation>Abrir un estudio…</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Runs this study’s searches that have no result, failed ones included.</source>
        <translation>Ejecuta las búsquedas de este estudio que no tienen resultado, incluidas las fallidas.</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Parar y conservar</translation>
    </message>
    <message>
        <source>Name a new folder for the study</source>
        <translation>Nombre una carpeta nueva para el estudio</translation>
    </message>
    <message>
        <source>checking the tables</source>
        <translation>comprobando las tablas</translation>
    </message>
    <message>
        <source>Open a study’s folder</source>
        <translation>Abrir la carpeta de un estudio</translation>
    </message>
    <message>
        <source>A study is running. Stop it before you open another.</source>
        <translation>Hay un estudio en curso. Párelo antes de abrir otro.</translation>
    </message>
    <message>
        <source>Opening the study</source>
        <translation>Abriendo el estudio</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>falta cerca de %1</translation>
    </message>
    <message>
        <source>%1 of %2 searches finished</source>
        <translation>%1 de %2 búsquedas terminadas</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>fallidas: %1</translation>
    </message>
</context>
<context>
    <name>cambium::StudyView</name>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>Búsquedas</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Contrastes</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Each table counts once. The better score wins, as do the greater age and generations, and the smaller gap, complexity and time. An adjusted p below 0.05 is bold; it takes six tables or more to get one.</source>
        <translation>Cada tabla cuenta una vez. Gana la mejor puntuación, la mayor edad y número de generaciones, y la menor brecha, complejidad y tiempo. Un p ajustado menor que 0,05 va en negrita; hacen falta seis tablas o más para lograrlo.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Budget shown</source>
        <translation>Límite mostrado</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Tras %1</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problemas (%1)</translation>
    </message>
</context>
<context>
    <name>cambium::TablePanel</name>
    <message>
        <source>Restore the classes left out</source>
        <translation>Restaurar las clases excluidas</translation>
    </message>
    <message>
        <source>Drop repeated rows</source>
        <translation>Quitar filas repetidas</translation>
    </message>
    <message>
        <source>Letter case matters</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Column to predict</source>
        <translation>Columna que predecir</translation>
    </message>
    <message>
        <source>The target: the column whose class the model learns.</source>
        <translation>El objetivo: la columna cuya clase aprende el modelo.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Class of interest</source>
        <translation>Clase de interés</translation>
    </message>
    <message>
        <source>The class that you want to find. Precision, recall and thresholds refer to it.</source>
        <translation>La clase que quiere encontrar. La precisión, la sensibilidad y los umbrales se refieren a ella.</translation>
    </message>
    <message>
        <source>Groups, time and test rows</source>
        <translation>Grupos, tiempo y prueba</translation>
    </message>
    <message>
        <source>How the file is written</source>
        <translation>Cómo está escrito el archivo</translation>
    </message>
    <message>
        <source>Open a test table</source>
        <translation>Abrir una tabla de prueba</translation>
    </message>
    <message>
        <source>Keep together by</source>
        <translation>Mantener juntas por</translation>
    </message>
    <message>
        <source>Rows that share this column&apos;s value, such as one patient&apos;s visits, stay on one side of every split. Scores then hold for new patients.</source>
        <translation>Las filas que comparten el valor de esta columna, como las visitas de un paciente, quedan a un lado de cada partición. Las puntuaciones valen entonces para pacientes nuevos.</translation>
    </message>
    <message>
        <source>Order in time by</source>
        <translation>Ordenar en el tiempo por</translation>
    </message>
    <message>
        <source>Models always learn from earlier rows and are scored on later ones.</source>
        <translation>Los modelos aprenden siempre de filas anteriores y se puntúan con las posteriores.</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>Filas de prueba</translation>
    </message>
    <message>
        <source>The rows for the final test. The search never sees them.</source>
        <translation>Las filas de la prueba final. La búsqueda nunca las ve.</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Elija una columna</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>A share of this table</source>
        <translation>Una parte de esta tabla</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Otro archivo…</translation>
    </message>
</context>
<context>
    <name>cambium::TablePicker</name>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>How far the points stray from their shapes.</source>
        <translation>Cuánto se apartan los puntos de sus formas.</translation>
    </message>
    <message>
        <source>Moons (generated)</source>
        <translation>Lunas (generadas)</translation>
    </message>
    <message>
        <source>Two interlocking half circles.</source>
        <translation>Dos semicírculos entrelazados.</translation>
    </message>
    <message>
        <source>Circles (generated)</source>
        <translation>Círculos (generados)</translation>
    </message>
    <message>
        <source>One ring inside another.</source>
        <translation>Un anillo dentro de otro.</translation>
    </message>
    <message>
        <source>Pure noise (generated)</source>
        <translation>Ruido puro (generado)</translation>
    </message>
    <message>
        <source>There is nothing to learn, so any score above chance is luck.</source>
        <translation>No hay nada que aprender, así que toda puntuación sobre el azar es suerte.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Noise: %1</source>
        <translation>Ruido: %1</translation>
    </message>
</context>
<context>
    <name>cambium::TenFoldView</name>
    <message>
        <source>Scores on ten new folds of the training rows. Tick pipelines in the leaderboard to compare them.</source>
        <translation>Puntuaciones en diez pliegues nuevos de las filas de entrenamiento. Marque pipelines en la clasificación para compararlos.</translation>
    </message>
    <message>
        <source>Scoring %1 on ten folds…</source>
        <translation>Puntuando %1 en diez pliegues…</translation>
    </message>
</context>
<context>
    <name>cambium::Tr</name>
    <message>
        <source>Cannot write the output. The disk may be full.</source>
        <translation>No se puede escribir la salida. Puede que el disco esté lleno.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>“%1” holds no pipeline. Write one on each line, such as RandomForest(data).</source>
        <translation>«%1» no contiene ningún pipeline. Escriba uno por línea, como RandomForest(data).</translation>
    </message>
    <message>
        <source>failed  %1  (%2)</source>
        <translation>fallido  %1  (%2)</translation>
    </message>
    <message>
        <source>--model saves one pipeline, but the file lists several.</source>
        <translation>--model guarda un pipeline, pero el archivo enumera varios.</translation>
    </message>
    <message>
        <source>No pipeline could be scored. %1</source>
        <translation>No se pudo puntuar ningún pipeline. %1</translation>
    </message>
    <message>
        <source>Score pipelines, by cross-validation or on a test table</source>
        <translation>Puntuar pipelines, por validación cruzada o en una tabla de prueba</translation>
    </message>
    <message>
        <source>A file with one pipeline on each line</source>
        <translation>Un archivo con un pipeline por línea</translation>
    </message>
    <message>
        <source>Fit the one pipeline on all the rows, and save it</source>
        <translation>Ajustar el único pipeline con todas las filas y guardarlo</translation>
    </message>
    <message>
        <source>Print a line of JSON for each pipeline</source>
        <translation>Imprimir una línea de JSON por pipeline</translation>
    </message>
    <message>
        <source>Write a model for use without Cambium</source>
        <translation>Escribir un modelo para usarlo sin Cambium</translation>
    </message>
    <message>
        <source>A saved model</source>
        <translation>Un modelo guardado</translation>
    </message>
    <message>
        <source>A scikit-learn script that trains the pipeline again, or the fitted model as ONNX</source>
        <translation>Un script de scikit-learn que vuelve a entrenar el pipeline, o el modelo ajustado como ONNX</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo que escribir</translation>
    </message>
    <message>
        <source>%1: %2, %3, predicting %4</source>
        <translation>%1: %2, %3, para predecir %4</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>%1 feature</source>
        <translation>%1 variable</translation>
    </message>
    <message>
        <source>%1 features</source>
        <translation>%1 variables</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>the class of interest</source>
        <translation>la clase de interés</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Show how a table is read, and check it</source>
        <translation>Mostrar cómo se lee una tabla y comprobarla</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Imprimir JSON</translation>
    </message>
    <message>
        <source>Evolves classification pipelines for a table.</source>
        <translation>Hace evolucionar pipelines de clasificación para una tabla.</translation>
    </message>
    <message>
        <source>The computer ran out of memory.</source>
        <translation>El equipo se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Cannot write the predictions: %1.</source>
        <translation>No se pueden escribir las predicciones: %1.</translation>
    </message>
    <message>
        <source>Predict a table&apos;s rows with a saved model</source>
        <translation>Predecir las filas de una tabla con un modelo guardado</translation>
    </message>
    <message>
        <source>A .cambium-model file</source>
        <translation>Un archivo .cambium-model</translation>
    </message>
    <message>
        <source>A table with the model&apos;s columns, in any order</source>
        <translation>Una tabla con las columnas del modelo, en cualquier orden</translation>
    </message>
    <message>
        <source>Save the CSV here, and do not print it</source>
        <translation>Guardar aquí el CSV en vez de imprimirlo</translation>
    </message>
    <message>
        <source>scoring the first pipelines</source>
        <translation>puntuando los primeros pipelines</translation>
    </message>
    <message>
        <source>choosing and fitting the result</source>
        <translation>eligiendo y ajustando el resultado</translation>
    </message>
    <message>
        <source>generation %1, %2 evaluations, best fitness %3</source>
        <translation>generación %1, %2 evaluaciones, mejor aptitud %3</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1 s: %2</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Lectura de la tabla</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>answers “%1” from a probability of %2</source>
        <translation>responde «%1» a partir de una probabilidad de %2</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>Punt. de prueba</translation>
    </message>
    <message>
        <source>%1 (rows set aside: %2)</source>
        <translation>%1 (filas reservadas: %2)</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Referencia</translation>
    </message>
    <message>
        <source>%1 (always answering the commonest class)</source>
        <translation>%1 (responder siempre la clase más común)</translation>
    </message>
    <message>
        <source>none, as no rows were set aside</source>
        <translation>ninguna, pues no se reservaron filas</translation>
    </message>
    <message>
        <source>none, as the test rows lack a class that this score needs</source>
        <translation>ninguna, pues a las filas de prueba les falta una clase que esta métrica necesita</translation>
    </message>
    <message>
        <source>Best single</source>
        <translation>Mejor en solo</translation>
    </message>
    <message>
        <source>Its test score</source>
        <translation>Su puntuación</translation>
    </message>
    <message>
        <source>Fitness</source>
        <translation>Aptitud</translation>
    </message>
    <message>
        <source>Its fitness</source>
        <translation>Su aptitud</translation>
    </message>
    <message>
        <source>%1 (scores averaged: %2). It steered the search, so it is optimistic.</source>
        <translation>%1 (puntuaciones promediadas: %2). Guio la búsqueda, así que es optimista.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>up to generation %1, with %2 evaluations in %3 s</source>
        <translation>hasta la generación %1, con %2 evaluaciones en %3 s</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>%1 The search goes on without saving its run.</source>
        <translation>%1 La búsqueda sigue sin guardar su ejecución.</translation>
    </message>
    <message>
        <source>The result is only the baseline. %1</source>
        <translation>El resultado es solo la referencia. %1</translation>
    </message>
    <message>
        <source>This run was saved without its data, so it can be replayed but cannot go on.</source>
        <translation>Esta ejecución se guardó sin sus datos, así que se puede reproducir pero no continuar.</translation>
    </message>
    <message>
        <source>Save the model here</source>
        <translation>Guardar aquí el modelo</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Imprimir el resultado como JSON</translation>
    </message>
    <message>
        <source>Search for the pipeline that best predicts a column</source>
        <translation>Buscar el pipeline que mejor predice una columna</translation>
    </message>
    <message>
        <source>A search-space file that switches operators off or narrows them</source>
        <translation>Un archivo de espacio de búsqueda que desactiva o acota operadores</translation>
    </message>
    <message>
        <source>Save the run here as it goes, table included</source>
        <translation>Guardar aquí la ejecución sobre la marcha, con la tabla</translation>
    </message>
    <message>
        <source>Go on with a saved run, to its own limit or to a new total</source>
        <translation>Continuar una ejecución guardada, hasta su límite o hasta un nuevo total</translation>
    </message>
    <message>
        <source>The run file</source>
        <translation>El archivo de la ejecución</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>Nota sobre %1: %2</translation>
    </message>
    <message>
        <source>The table to learn from</source>
        <translation>La tabla de la que aprender</translation>
    </message>
    <message>
        <source>A table to test on, in place of rows set aside</source>
        <translation>Una tabla con la que probar, en lugar de filas reservadas</translation>
    </message>
    <message>
        <source>Cannot save “%1”. Name a file in a folder that exists and that you may write to.</source>
        <translation>No se puede guardar «%1». Indique un archivo en una carpeta que exista y en la que pueda escribir.</translation>
    </message>
    <message>
        <source>Saving “%1” would replace another file of this command. Choose another name.</source>
        <translation>Guardar «%1» sustituiría otro archivo de esta orden. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Compare search settings over many tables, or go on with such a study</source>
        <translation>Comparar opciones de búsqueda en muchas tablas, o continuar un estudio así</translation>
    </message>
    <message>
        <source>The study’s plan, as JSON</source>
        <translation>El plan del estudio, en JSON</translation>
    </message>
    <message>
        <source>Keep the results here</source>
        <translation>Guardar aquí los resultados</translation>
    </message>
    <message>
        <source>Searches ended: %1 of %2</source>
        <translation>Búsquedas terminadas: %1 de %2</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, falta cerca de %2</translation>
    </message>
    <message>
        <source>Failed: %1. %2</source>
        <translation>Fallida: %1. %2</translation>
    </message>
    <message>
        <source>Every search failed. The reasons are above, and in runs.csv.</source>
        <translation>Todas las búsquedas fallaron. Los motivos están arriba y en runs.csv.</translation>
    </message>
    <message>
        <source>Failed searches: %1 of %2. The figures leave them out, and runs.csv has the reasons.</source>
        <translation>Búsquedas fallidas: %1 de %2. Las cifras las excluyen, y runs.csv da los motivos.</translation>
    </message>
    <message>
        <source>Rank %1 sent a damaged result.</source>
        <translation>El proceso %1 envió un resultado dañado.</translation>
    </message>
    <message>
        <source>Runs a study on many machines.
Usage: mpirun -n RANKS cambium-mpi PLAN --out FOLDER</source>
        <translation>Ejecuta un estudio en muchas máquinas.
Uso: mpirun -n RANKS cambium-mpi PLAN --out FOLDER</translation>
    </message>
    <message>
        <source>This MPI was built without threads. Use one that has them.</source>
        <translation>Este MPI se compiló sin hilos. Use uno que los tenga.</translation>
    </message>
    <message>
        <source>Write the run’s report as HTML, and open no window.</source>
        <translation>Escribir el informe de la ejecución en HTML, sin abrir ninguna ventana.</translation>
    </message>
    <message>
        <source>A table, a run, a model or a study’s folder to open.</source>
        <translation>Una tabla, una ejecución, un modelo o la carpeta de un estudio que abrir.</translation>
    </message>
    <message>
        <source>Cannot read “%1”: %2.</source>
        <translation>No se puede leer «%1»: %2.</translation>
    </message>
    <message>
        <source>“%1” is larger than %2, the limit for this kind of file.</source>
        <translation>«%1» ocupa más de %2, el límite para este tipo de archivo.</translation>
    </message>
    <message>
        <source>Cannot save “%1”: %2. Choose another folder or name.</source>
        <translation>No se puede guardar «%1»: %2. Elija otra carpeta u otro nombre.</translation>
    </message>
    <message>
        <source>The target is a guess: %1, because the last column does not hold classes.</source>
        <translation>El objetivo es una suposición: %1, porque la última columna no contiene clases.</translation>
    </message>
    <message>
        <source>That is right</source>
        <translation>Es correcto</translation>
    </message>
    <message>
        <source>%1 looks like a quantity. Its %2 values will be unrelated classes, so a near miss counts as wrong as a far one.</source>
        <translation>%1 parece una cantidad. Sus %2 valores serán clases sin relación, así que fallar por poco cuenta igual que fallar por mucho.</translation>
    </message>
    <message>
        <source>They are classes</source>
        <translation>Son clases</translation>
    </message>
    <message>
        <source>Leave those rows out</source>
        <translation>Excluir esas filas</translation>
    </message>
    <message>
        <source>The class %1 has fewer than %2 rows. It is kept, but can hardly be learnt.</source>
        <translation>La clase %1 tiene menos de %2 filas. Se conserva, pero apenas se puede aprender.</translation>
    </message>
    <message>
        <source>The classes %1 have fewer than %2 rows each. They are kept, but can hardly be learnt.</source>
        <translation>Las clases %1 tienen menos de %2 filas cada una. Se conservan, pero apenas se pueden aprender.</translation>
    </message>
    <message>
        <source>The classes are very unequal: %1 has %2, and %3 only %4. A model can score well by ignoring the rare ones.</source>
        <translation>Las clases son muy desiguales: %1 tiene %2, y %3 solo %4. Un modelo puede puntuar bien ignorando las raras.</translation>
    </message>
    <message>
        <source>Score by balanced accuracy</source>
        <translation>Usar la exactitud equilibrada</translation>
    </message>
    <message>
        <source>The table has %1 identical to an earlier one. Copies on both sides of a split make scores too good.</source>
        <translation>La tabla tiene repeticiones de filas anteriores: %1. Las copias a ambos lados de una partición inflan las puntuaciones.</translation>
    </message>
    <message>
        <source>Keep one of each</source>
        <translation>Conservar una de cada</translation>
    </message>
    <message>
        <source>%1 is set aside: it looks like an identifier, which says nothing of new rows.</source>
        <translation>%1 se ignora: parece un identificador, que no dice nada de las filas nuevas.</translation>
    </message>
    <message>
        <source>%1 is set aside: it looks like names or free text.</source>
        <translation>%1 se ignora: parece contener nombres o texto libre.</translation>
    </message>
    <message>
        <source>Keep it aside</source>
        <translation>Seguir ignorándola</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarla</translation>
    </message>
    <message>
        <source>%1 is blank or the same in every row, so it cannot help.</source>
        <translation>%1 está vacía o es igual en todas las filas, así que no puede ayudar.</translation>
    </message>
    <message>
        <source>%1 are blank or the same in every row, so they cannot help.</source>
        <translation>%1 están vacías o son iguales en todas las filas, así que no pueden ayudar.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>In %1, values that differ only in spelling, such as %2 and %3, count as one.</source>
        <translation>En %1, los valores que solo difieren en la grafía, como %2 y %3, cuentan como uno.</translation>
    </message>
    <message>
        <source>Keep them apart</source>
        <translation>Distinguirlos</translation>
    </message>
    <message>
        <source>Read the column as categories</source>
        <translation>Leer la columna como categorías</translation>
    </message>
    <message>
        <source>%1 has %2 different values in %3. Few of them repeat, so it will help little.</source>
        <translation>%1 tiene %2 valores distintos en %3. Pocos se repiten, así que ayudará poco.</translation>
    </message>
    <message>
        <source>Set it aside</source>
        <translation>Ignorarla</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Conservarla</translation>
    </message>
    <message>
        <source>%1 gives no time for %2. Those count as the earliest.</source>
        <translation>%1 no indica el momento de %2. Cuentan como las más tempranas.</translation>
    </message>
    <message>
        <source>%1 looks like an identifier that repeats: %2 values in %3. If one of them is on both sides of a split, scores will be too good for new ones.</source>
        <translation>%1 parece un identificador que se repite: %2 valores en %3. Si uno queda a ambos lados de una partición, las puntuaciones serán demasiado buenas para los nuevos.</translation>
    </message>
    <message>
        <source>Keep its rows together</source>
        <translation>Mantener juntas sus filas</translation>
    </message>
    <message>
        <source>Use it as a feature</source>
        <translation>Usarla como variable</translation>
    </message>
    <message>
        <source>%1 holds dates. If the model is to predict the future, it should be scored on later rows than it learnt from.</source>
        <translation>%1 contiene fechas. Si el modelo ha de predecir el futuro, debería puntuarse con filas posteriores a aquellas de las que aprendió.</translation>
    </message>
    <message>
        <source>Split by time</source>
        <translation>Partir por tiempo</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>El orden no importa</translation>
    </message>
    <message>
        <source>%1 row has no target, and is left out.</source>
        <translation>%1 fila no tiene objetivo y se excluye.</translation>
    </message>
    <message>
        <source>%1 rows have no target, and are left out.</source>
        <translation>%1 filas no tienen objetivo y se excluyen.</translation>
    </message>
    <message>
        <source>No training row had the class %1, so those rows count as errors.</source>
        <translation>Ninguna fila de entrenamiento tenía la clase %1, así que esas filas cuentan como errores.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 tiene %2.</translation>
    </message>
    <message>
        <source>%1 has %2, such as %3 on line %4.</source>
        <translation>%1 tiene %2, como %3 en la línea %4.</translation>
    </message>
    <message>
        <source>%1 cell that cannot be read and counts as a gap</source>
        <translation>%1 celda ilegible que cuenta como hueco</translation>
    </message>
    <message>
        <source>%1 cells that cannot be read and count as gaps</source>
        <translation>%1 celdas ilegibles que cuentan como huecos</translation>
    </message>
    <message>
        <source>There is %1 more repair.</source>
        <translation>Hay %1 reparación más.</translation>
    </message>
    <message>
        <source>There are %1 more repairs.</source>
        <translation>Hay %1 reparaciones más.</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1 en la línea %2</translation>
    </message>
    <message>
        <source>In column %1, the mark in %2 could set off decimals or thousands.</source>
        <translation>En la columna %1, el signo de %2 podría separar decimales o millares.</translation>
    </message>
    <message>
        <source>Decimals follow a point</source>
        <translation>Decimales tras el punto</translation>
    </message>
    <message>
        <source>Decimals follow a comma</source>
        <translation>Decimales tras la coma</translation>
    </message>
    <message>
        <source>In column %1, %2 has the day first but %3 has the month first. Dates in the other order will count as gaps.</source>
        <translation>En la columna %1, %2 lleva primero el día, pero %3 lleva primero el mes. Las fechas en el otro orden contarán como huecos.</translation>
    </message>
    <message>
        <source>In column %1, the date %2 could have the day or the month first.</source>
        <translation>En la columna %1, la fecha %2 podría llevar primero el día o el mes.</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Día primero</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Mes primero</translation>
    </message>
    <message>
        <source>The file is damaged: its description of the table contradicts itself.</source>
        <translation>El archivo está dañado: su descripción de la tabla se contradice.</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1 (%2).</translation>
    </message>
    <message>
        <source>expected @attribute lines and then @data</source>
        <translation>se esperaban líneas @attribute y luego @data</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not valid ARFF: %3.</source>
        <translation>La línea %1 de %2 no es ARFF válido: %3.</translation>
    </message>
    <message>
        <source>an attribute must be numeric, string, date or a list of values in braces</source>
        <translation>un atributo debe ser numeric, string, date o una lista de valores entre llaves</translation>
    </message>
    <message>
        <source>expected an attribute&apos;s number, or a closing brace</source>
        <translation>se esperaba el número de un atributo o una llave de cierre</translation>
    </message>
    <message>
        <source>A quotation mark on line %1 of %2 is never closed. Close it or remove it.</source>
        <translation>Unas comillas de la línea %1 de %2 no se cierran nunca. Ciérrelas o quítelas.</translation>
    </message>
    <message>
        <source>%1, the first table in the archive, was read.</source>
        <translation>Se leyó %1, la primera tabla del archivo comprimido.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not valid LIBSVM: expected a label and then pairs such as 3:0.5.</source>
        <translation>La línea %1 de %2 no es LIBSVM válido: se esperaba una etiqueta y luego pares como 3:0.5.</translation>
    </message>
    <message>
        <source>%1 holds %2. Name the table among them with the sheet setting (--sheet).</source>
        <translation>%1 contiene %2. Indique cuál es la tabla con la opción de hoja (--sheet).</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. It may be damaged or incomplete.</source>
        <translation>No se puede leer %1: %2. Puede estar dañado o incompleto.</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Try UTF-8, windows-1252 or UTF-16.</source>
        <translation>%1 no es una codificación conocida. Pruebe UTF-8, windows-1252 o UTF-16.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not %3 text. If the file is a table, choose the encoding that it was saved in (--encoding), such as windows-1252 or UTF-16.</source>
        <translation>La línea %1 de %2 no es texto %3. Si el archivo es una tabla, elija la codificación con que se guardó (--encoding), como windows-1252 o UTF-16.</translation>
    </message>
    <message>
        <source>Line %1 of %2 is longer than the limit of %3 MB. Check that the file is a table.</source>
        <translation>La línea %1 de %2 supera el límite de %3 MB. Compruebe que el archivo es una tabla.</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns, which is the limit. Use fewer columns.</source>
        <translation>%1 tiene más de %2 columnas, que es el límite. Use menos columnas.</translation>
    </message>
    <message>
        <source>%1 has more than %2 rows, which is the limit. Use a sample of its rows.</source>
        <translation>%1 tiene más de %2 filas, que es el límite. Use una muestra de sus filas.</translation>
    </message>
    <message>
        <source>%1 has more than %2 cells, which is the limit. Use a sample of its rows.</source>
        <translation>%1 tiene más de %2 celdas, que es el límite. Use una muestra de sus filas.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 GB of text, which is the limit. Use a sample of its rows.</source>
        <translation>%1 contiene más de %2 GB de texto, que es el límite. Use una muestra de sus filas.</translation>
    </message>
    <message>
        <source>The name %1 comes again, so that column is now %2.</source>
        <translation>El nombre %1 se repite, así que esa columna es ahora %2.</translation>
    </message>
    <message>
        <source>An empty row was left out.</source>
        <translation>Se omitió una fila vacía.</translation>
    </message>
    <message>
        <source>A line above the table was left out.</source>
        <translation>Se omitió una línea sobre la tabla.</translation>
    </message>
    <message>
        <source>A row of units or remarks below the names was left out.</source>
        <translation>Se omitió una fila de unidades o notas bajo los nombres.</translation>
    </message>
    <message>
        <source>A repeat of the header was left out.</source>
        <translation>Se omitió una repetición de la cabecera.</translation>
    </message>
    <message>
        <source>A dividing line was left out.</source>
        <translation>Se omitió una línea divisoria.</translation>
    </message>
    <message>
        <source>A comment was left out.</source>
        <translation>Se omitió un comentario.</translation>
    </message>
    <message>
        <source>Line %1 of %2 has %3 cells, but the table has only %4. Put quotation marks around any cell that holds the separator, or choose another separator (--separator).</source>
        <translation>La línea %1 de %2 tiene %3 celdas, pero la tabla solo tiene %4. Ponga entre comillas las celdas que contengan el separador, o elija otro separador (--separator).</translation>
    </message>
    <message>
        <source>%1 column</source>
        <translation>%1 columna</translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation>%1 columnas</translation>
    </message>
    <message>
        <source>Cells to the right of the table were left out.</source>
        <translation>Se omitieron celdas a la derecha de la tabla.</translation>
    </message>
    <message>
        <source>The row is short, so its last cells count as gaps.</source>
        <translation>La fila es corta, así que sus últimas celdas cuentan como huecos.</translation>
    </message>
    <message>
        <source>A cell on line %1 of %2 is longer than the limit of %3 MB. Shorten it or remove its column.</source>
        <translation>Una celda de la línea %1 de %2 supera el límite de %3 MB. Acórtela o quite su columna.</translation>
    </message>
    <message>
        <source>Column %1 has no name and no cells, and was left out.</source>
        <translation>La columna %1 no tiene nombre ni celdas, y se omitió.</translation>
    </message>
    <message>
        <source>%1 is empty. Choose a file with a row for each example.</source>
        <translation>%1 está vacío. Elija un archivo con una fila por ejemplo.</translation>
    </message>
    <message>
        <source>A total or remark below the table was left out.</source>
        <translation>Se omitió un total o una nota bajo la tabla.</translation>
    </message>
    <message>
        <source>%1 has column names but no rows. Add a row for each example.</source>
        <translation>%1 tiene nombres de columna pero no filas. Añada una fila por ejemplo.</translation>
    </message>
    <message>
        <source>%1 unpacks to more than %2 MB, the limit for a workbook. Save the sheet as CSV and open that.</source>
        <translation>%1 ocupa descomprimido más de %2 MB, el límite para un libro. Guarde la hoja como CSV y ábrala.</translation>
    </message>
    <message>
        <source>%1 has no sheet %2. Choose from %3.</source>
        <translation>%1 no tiene la hoja %2. Elija entre %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a workbook. Open it in a spreadsheet program and save it again.</source>
        <translation>%1 está dañado o no es un libro. Ábralo en un programa de hojas de cálculo y guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>%1 is in Excel&apos;s old format, or has a password. Save it as .xlsx or CSV, without a password.</source>
        <translation>%1 está en el formato antiguo de Excel o tiene contraseña. Guárdelo como .xlsx o CSV, sin contraseña.</translation>
    </message>
    <message>
        <source>The sheet %1 was read, the first of %2 that holds a table.</source>
        <translation>Se leyó la hoja %1, la primera de %2 que contiene una tabla.</translation>
    </message>
    <message>
        <source>Whether %1 is blank gives away the class %2.</source>
        <translation>Que %1 esté vacía revela la clase %2.</translation>
    </message>
    <message>
        <source>%1 gives the target away: alone, it predicts %2 almost without fault.</source>
        <translation>%1 revela el objetivo: por sí sola predice %2 casi sin fallos.</translation>
    </message>
    <message>
        <source>If it is known only afterwards, every score will be too good.</source>
        <translation>Si solo se conoce después, todas las puntuaciones serán demasiado buenas.</translation>
    </message>
    <message>
        <source>It is known in advance</source>
        <translation>Se conoce de antemano</translation>
    </message>
    <message>
        <source>%1 has no class to predict. %2 Choose a target with a few values that repeat, such as yes and no (--target).</source>
        <translation>%1 no tiene clase que predecir. %2 Elija un objetivo con pocos valores que se repitan, como sí y no (--target).</translation>
    </message>
    <message>
        <source>There is no class %1. Choose from %2.</source>
        <translation>No existe la clase %1. Elija entre %2.</translation>
    </message>
    <message>
        <source>Fewer than two classes are left. Leave out fewer of them.</source>
        <translation>Quedan menos de dos clases. Excluya menos.</translation>
    </message>
    <message>
        <source>All rows are in one group of %1, so they cannot be split. Choose another group column.</source>
        <translation>Todas las filas están en un mismo grupo de %1, así que no se pueden partir. Elija otra columna de grupo.</translation>
    </message>
    <message>
        <source>%1 holds neither dates nor numbers, so it cannot put the rows in order. Choose another time column, or set its type.</source>
        <translation>%1 no contiene fechas ni números, así que no puede ordenar las filas. Elija otra columna de tiempo o fije su tipo.</translation>
    </message>
    <message>
        <source>All rows have the same time in %1. Choose another time column.</source>
        <translation>Todas las filas tienen el mismo momento en %1. Elija otra columna de tiempo.</translation>
    </message>
    <message>
        <source>%1 has no column to learn from besides the target. Check the separator (--separator), or use a column that was set aside (--use).</source>
        <translation>%1 no tiene más columna de la que aprender que el objetivo. Compruebe el separador (--separator) o use una columna ignorada (--use).</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <translation>%1 no está entre %2.</translation>
    </message>
    <message>
        <source>Give a column and a type, as in zip=categorical.</source>
        <translation>Indique una columna y un tipo, como en zip=categorical.</translation>
    </message>
    <message>
        <source>%1 is not a number of lines.</source>
        <translation>%1 no es un número de líneas.</translation>
    </message>
    <message>
        <source>%1 is not a reading option.</source>
        <translation>%1 no es una opción de lectura.</translation>
    </message>
    <message>
        <source>%1 lacks the target, %2, so it cannot test a model. Add that column.</source>
        <translation>A %1 le falta el objetivo, %2, así que no puede probar un modelo. Añada esa columna.</translation>
    </message>
    <message>
        <source>No row of %1 has one of the classes %2. Check its column %3.</source>
        <translation>Ninguna fila de %1 tiene una de las clases %2. Compruebe su columna %3.</translation>
    </message>
    <message>
        <source>guessed from its name</source>
        <translation>supuesto por su nombre</translation>
    </message>
    <message>
        <source>guessed: it is the last column</source>
        <translation>supuesto: es la última columna</translation>
    </message>
    <message>
        <source>guessed from its few values</source>
        <translation>supuesto por sus pocos valores</translation>
    </message>
    <message>
        <source>an identifier</source>
        <translation>un identificador</translation>
    </message>
    <message>
        <source>free text</source>
        <translation>texto libre</translation>
    </message>
    <message>
        <source>%1 can be only one of the target, the group and the time.</source>
        <translation>%1 solo puede ser una cosa: objetivo, grupo o tiempo.</translation>
    </message>
    <message>
        <source>the file says so</source>
        <translation>lo indica el archivo</translation>
    </message>
    <message>
        <source>%1 has no column %2. Choose from %3.</source>
        <translation>%1 no tiene la columna %2. Elija entre %3.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 está vacía.</translation>
    </message>
    <message>
        <source>%1 has a single class, %2, and a model needs at least two to tell apart.</source>
        <translation>%1 tiene una sola clase, %2, y un modelo necesita al menos dos que distinguir.</translation>
    </message>
    <message>
        <source>%1 holds continuous numbers, and Cambium predicts classes, not quantities.</source>
        <translation>%1 contiene números continuos, y Cambium predice clases, no cantidades.</translation>
    </message>
    <message>
        <source>%1 holds dates, not classes.</source>
        <translation>%1 contiene fechas, no clases.</translation>
    </message>
    <message>
        <source>%1 has more than %2 classes, which is the limit.</source>
        <translation>%1 tiene más de %2 clases, que es el límite.</translation>
    </message>
    <message>
        <source>%1 differs in nearly every row, so it has no classes to learn.</source>
        <translation>%1 cambia en casi todas las filas, así que no tiene clases que aprender.</translation>
    </message>
    <message>
        <source>%1 lacks the column %2, which the model needs. Add it; its cells may be blank.</source>
        <translation>A %1 le falta la columna %2, que el modelo necesita. Añádala; sus celdas pueden estar vacías.</translation>
    </message>
    <message>
        <source>%1 lacks the columns %2, which the model needs. Add them, or check the header.</source>
        <translation>A %1 le faltan las columnas %2, que el modelo necesita. Añádalas o compruebe la cabecera.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 cell with a category unseen in training</source>
        <translation>%1 celda con una categoría no vista al entrenar</translation>
    </message>
    <message>
        <source>%1 cells with categories unseen in training</source>
        <translation>%1 celdas con categorías no vistas al entrenar</translation>
    </message>
    <message>
        <source>%1 value far outside the training range</source>
        <translation>%1 valor muy fuera del rango de entrenamiento</translation>
    </message>
    <message>
        <source>%1 values far outside the training range</source>
        <translation>%1 valores muy fuera del rango de entrenamiento</translation>
    </message>
    <message>
        <source>%1 has %2: %3 of the rows, against %4 in training.</source>
        <translation>%1 tiene %2: el %3 de las filas, frente al %4 al entrenar.</translation>
    </message>
    <message>
        <source>%1 gap</source>
        <translation>%1 hueco</translation>
    </message>
    <message>
        <source>%1 gaps</source>
        <translation>%1 huecos</translation>
    </message>
    <message>
        <source>Pasted table</source>
        <translation>Tabla pegada</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This model needs more than the 2 GB that an ONNX file can hold. Export a smaller pipeline, or export this one as a Python script.</source>
        <translation>Este modelo necesita más de los 2 GB que caben en un archivo ONNX. Exporte un pipeline menor, o este como script de Python.</translation>
    </message>
    <message>
        <source>This model’s fitted steps do not match its pipeline, so it cannot be written as a script. Train and save it again.</source>
        <translation>Los pasos ajustados de este modelo no coinciden con su pipeline, así que no se puede escribir como script. Entrénelo y guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>The model computes more than %L1 values for each row, which is the limit. Choose a pipeline with fewer columns.</source>
        <translation>El modelo calcula más de %L1 valores por fila, que es el límite. Elija un pipeline con menos columnas.</translation>
    </message>
    <message>
        <source>“%1” is not a Cambium model. Choose a file that ends in .cambium-model.</source>
        <translation>«%1» no es un modelo de Cambium. Elija un archivo que termine en .cambium-model.</translation>
    </message>
    <message>
        <source>“%1” was saved by a newer Cambium. Update Cambium to open it.</source>
        <translation>«%1» se guardó con un Cambium más reciente. Actualice Cambium para abrirlo.</translation>
    </message>
    <message>
        <source>The model “%1” is damaged or incomplete. Use another copy, or save it again.</source>
        <translation>El modelo «%1» está dañado o incompleto. Use otra copia o guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>The model is larger than 2 GiB, the most that a file holds. Choose a smaller pipeline.</source>
        <translation>El modelo ocupa más de 2 GiB, lo máximo que cabe en un archivo. Elija un pipeline menor.</translation>
    </message>
    <message>
        <source>%1 cell was escaped with an apostrophe in front, or a spreadsheet would run it as a formula.</source>
        <translation>A %1 celda se le antepuso un apóstrofo; si no, una hoja de cálculo la ejecutaría como fórmula.</translation>
    </message>
    <message>
        <source>%1 cells were escaped with an apostrophe in front, or a spreadsheet would run them as formulas.</source>
        <translation>A %1 celdas se les antepuso un apóstrofo; si no, una hoja de cálculo las ejecutaría como fórmulas.</translation>
    </message>
    <message>
        <source>On the %1 with a known class: accuracy %2, weighted F1 %3.</source>
        <translation>En %1 con clase conocida: exactitud %2, F1 ponderado %3.</translation>
    </message>
    <message>
        <source>the pipeline is complete, but more text follows</source>
        <translation>el pipeline está completo, pero sigue más texto</translation>
    </message>
    <message>
        <source>Cannot read the pipeline at character %1: %2.</source>
        <translation>No se puede leer el pipeline en el carácter %1: %2.</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>falta «%1»</translation>
    </message>
    <message>
        <source>a step or “data” is missing</source>
        <translation>falta un paso o «data»</translation>
    </message>
    <message>
        <source>a Vote must be the outermost step, and a Member must stand directly inside it</source>
        <translation>un Vote debe ser el paso más externo, y un Member debe estar directamente dentro de él</translation>
    </message>
    <message>
        <source>there is no step named “%1”. Use data, Union or one of %2</source>
        <translation>no hay ningún paso llamado «%1». Use data, Union o uno de %2</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 aparece dos veces</translation>
    </message>
    <message>
        <source>The values of %1 do not go together: %2</source>
        <translation>Los valores de %1 no son compatibles: %2</translation>
    </message>
    <message>
        <source>a pipeline may have at most %1 steps</source>
        <translation>un pipeline puede tener como mucho %1 pasos</translation>
    </message>
    <message>
        <source>the outermost step must be a classifier, as in RandomForest(PCA(data)), but is %1</source>
        <translation>el paso más externo debe ser un clasificador, como en RandomForest(PCA(data)), pero es %1</translation>
    </message>
    <message>
        <source>%1 takes no parameters, but was given “%2”</source>
        <translation>%1 no admite parámetros, pero recibió «%2»</translation>
    </message>
    <message>
        <source>%1 has no parameter “%2”. It has %3</source>
        <translation>%1 no tiene el parámetro «%2». Tiene %3</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It can be: %3</source>
        <translation>%1 no puede ser «%2». Puede ser: %3</translation>
    </message>
    <message>
        <source>The pipeline needs the column “%1”, which “%2” lacks or leaves empty.</source>
        <translation>El pipeline necesita la columna «%1», que en «%2» falta o está vacía.</translation>
    </message>
    <message>
        <source>No pipeline could be fitted on all the training rows. %1</source>
        <translation>No se pudo ajustar ningún pipeline con todas las filas de entrenamiento. %1</translation>
    </message>
    <message>
        <source>The time ran out, so the model has learnt from only %1 of the %2 training rows. Allow more time.</source>
        <translation>Se acabó el tiempo, así que el modelo solo aprendió de %1 de las %2 filas de entrenamiento. Dé más tiempo.</translation>
    </message>
    <message>
        <source>The run&apos;s record contradicts itself, so its file is damaged. Open another copy of it.</source>
        <translation>El registro de la ejecución se contradice, así que su archivo está dañado. Abra otra copia.</translation>
    </message>
    <message>
        <source>Only the test table has the class “%1”, and this score is for the two classes of the training table. Correct or remove those rows, or choose another score.</source>
        <translation>Solo la tabla de prueba tiene la clase «%1», y esta métrica es para las dos clases de la tabla de entrenamiento. Corrija o quite esas filas, o elija otra métrica.</translation>
    </message>
    <message>
        <source>The rows left for training hold only one class. Set fewer rows aside, or add rows.</source>
        <translation>Las filas que quedan para entrenar tienen una sola clase. Reserve menos filas o añada más.</translation>
    </message>
    <message>
        <source>The rows cannot be split into folds. Use more rows, more groups or more distinct times.</source>
        <translation>Las filas no se pueden partir en pliegues. Use más filas, más grupos o más momentos distintos.</translation>
    </message>
    <message>
        <source>The run’s saved state is damaged, so it cannot go on. Start a new search.</source>
        <translation>El estado guardado de la ejecución está dañado, así que no puede continuar. Inicie una búsqueda nueva.</translation>
    </message>
    <message>
        <source>The table and its folds need %1 MB of memory, and the search may use %2 MB. Allow it more.</source>
        <translation>La tabla y sus pliegues necesitan %1 MB de memoria, y la búsqueda puede usar %2 MB. Permítale más.</translation>
    </message>
    <message>
        <source>The search ended before any pipeline had finished. Let it run for longer.</source>
        <translation>La búsqueda terminó antes de que acabara ningún pipeline. Déjela correr más tiempo.</translation>
    </message>
    <message>
        <source>No pipeline could be scored. Switch on other operators, or allow more time or memory. The reasons:</source>
        <translation>No se pudo puntuar ningún pipeline. Active otros operadores, o dé más tiempo o memoria. Los motivos:</translation>
    </message>
    <message>
        <source>The run “%1” is damaged or incomplete. Use another copy.</source>
        <translation>La ejecución «%1» está dañada o incompleta. Use otra copia.</translation>
    </message>
    <message>
        <source>“%1” is not a Cambium run. Choose a file that ends in .cambium.</source>
        <translation>«%1» no es una ejecución de Cambium. Elija un archivo que termine en .cambium.</translation>
    </message>
    <message>
        <source>Cannot use the run file “%1”: its disk is full or failing, or a limit on the size of files was reached. Make room, or choose another folder.</source>
        <translation>No se puede usar el archivo de ejecución «%1»: su disco está lleno o falla, o se alcanzó un límite de tamaño de archivo. Haga sitio o elija otra carpeta.</translation>
    </message>
    <message>
        <source>Cannot use the run file “%1”: %2.</source>
        <translation>No se puede usar el archivo de ejecución «%1»: %2.</translation>
    </message>
    <message>
        <source>Cannot save “%1”: it is write-protected or not a file. Choose another name.</source>
        <translation>No se puede guardar «%1»: está protegido contra escritura o no es un archivo. Elija otro nombre.</translation>
    </message>
    <message>
        <source>Cannot read a temporary file: %1. Check the disk.</source>
        <translation>No se puede leer un archivo temporal: %1. Compruebe el disco.</translation>
    </message>
    <message>
        <source>The setting “%1” cannot be “%2”. It can be: %3.</source>
        <translation>La opción «%1» no puede ser «%2». Puede ser: %3.</translation>
    </message>
    <message>
        <source>A swarm needs a population of at least %1.</source>
        <translation>Un enjambre necesita una población de al menos %1.</translation>
    </message>
    <message>
        <source>NiaAML’s pipelines have a fixed shape already. Leave the template out, or use TPOT.</source>
        <translation>Los pipelines de NiaAML ya tienen una forma fija. Quite la plantilla o use TPOT.</translation>
    </message>
    <message>
        <source>Every classifier is switched off, and a pipeline needs one. Switch at least one on.</source>
        <translation>Todos los clasificadores están desactivados, y un pipeline necesita uno. Active al menos uno.</translation>
    </message>
    <message>
        <source>Another search is writing “%1”. Wait for it to end, or choose another name.</source>
        <translation>Otra búsqueda está escribiendo «%1». Espere a que termine o elija otro nombre.</translation>
    </message>
    <message>
        <source>Fitter or simpler pipelines took its place.</source>
        <translation>Pipelines más aptos o más simples ocuparon su lugar.</translation>
    </message>
    <message>
        <source>The search ended before its generation did.</source>
        <translation>La búsqueda terminó antes que su generación.</translation>
    </message>
    <message>
        <source>It fell so far behind on its first folds that the others were skipped.</source>
        <translation>Quedó tan atrás en sus primeros pliegues que se omitieron los demás.</translation>
    </message>
    <message>
        <source>Cannot use the search space: %1.</source>
        <translation>No se puede usar el espacio de búsqueda: %1.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>«%1» no está entre %2</translation>
    </message>
    <message>
        <source>the range of %1 needs a number for “%2”</source>
        <translation>el rango de %1 necesita un número para «%2»</translation>
    </message>
    <message>
        <source>the range of %1 must rise, and start above 0 if it is logarithmic</source>
        <translation>el rango de %1 debe ser creciente, y empezar por encima de 0 si es logarítmico</translation>
    </message>
    <message>
        <source>the list for %1 is empty</source>
        <translation>la lista de %1 está vacía</translation>
    </message>
    <message>
        <source>it must be a JSON object with an object named “operators”</source>
        <translation>debe ser un objeto JSON con un objeto llamado «operators»</translation>
    </message>
    <message>
        <source>“base” must be “preset” or “none”</source>
        <translation>«base» debe ser «preset» o «none»</translation>
    </message>
    <message>
        <source>there is no operator named “%1”</source>
        <translation>no hay ningún operador llamado «%1»</translation>
    </message>
    <message>
        <source>%1 must be true, false or an object of parameters</source>
        <translation>%1 debe ser true, false o un objeto de parámetros</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translation>no es JSON válido (%1)</translation>
    </message>
    <message>
        <source>No operator of this search is a “%1”. A template’s steps are Selector, Transformer, Classifier or the name of an operator that is switched on.</source>
        <translation>Ningún operador de esta búsqueda es un «%1». Los pasos de una plantilla son Selector, Transformer, Classifier o el nombre de un operador activado.</translation>
    </message>
    <message>
        <source>A template must end in a classifier, as Selector-Transformer-Classifier does.</source>
        <translation>Una plantilla debe terminar en un clasificador, como Selector-Transformer-Classifier.</translation>
    </message>
    <message>
        <source>A template must have fewer than %1 steps.</source>
        <translation>Una plantilla debe tener menos de %1 pasos.</translation>
    </message>
    <message>
        <source>“%1” has changed since the study was planned. Restore it, or plan a new study.</source>
        <translation>«%1» ha cambiado desde que se planeó el estudio. Restáurelo o planee un estudio nuevo.</translation>
    </message>
    <message>
        <source>Its rows are in time order, and a study would learn from later rows to predict earlier ones. Leave the table out.</source>
        <translation>Sus filas están en orden temporal, y un estudio aprendería de filas posteriores para predecir las anteriores. Excluya la tabla.</translation>
    </message>
    <message>
        <source>The table %1: %2</source>
        <translation>La tabla %1: %2</translation>
    </message>
    <message>
        <source>The rows cannot be split into halves. Use more rows or more groups.</source>
        <translation>Las filas no se pueden partir en mitades. Use más filas o más grupos.</translation>
    </message>
    <message>
        <source>It is nested too deeply, or holds more than %1 values.</source>
        <translation>Está demasiado anidado o contiene más de %1 valores.</translation>
    </message>
    <message>
        <source>%1 is given twice. Remove or rename one.</source>
        <translation>%1 aparece dos veces. Quite uno o cámbiele el nombre.</translation>
    </message>
    <message>
        <source>It is cut short, or is not valid JSON (%1).</source>
        <translation>Está truncado o no es JSON válido (%1).</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 debe ser %2.</translation>
    </message>
    <message>
        <source>a number, or text in quotation marks</source>
        <translation>un número o un texto entre comillas</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>A table has a “path”, and may have a “name”, a “sha256” and reading options such as “target”. %1 is none of those.</source>
        <translation>Una tabla tiene un «path» y puede tener «name», «sha256» y opciones de lectura como «target». %1 no es nada de eso.</translation>
    </message>
    <message>
        <source>a list of files</source>
        <translation>una lista de archivos</translation>
    </message>
    <message>
        <source>given for every table</source>
        <translation>un dato de todas las tablas</translation>
    </message>
    <message>
        <source>A study tests on the other half of each table. Leave “%1” out.</source>
        <translation>Un estudio prueba en la otra mitad de cada tabla. Quite «%1».</translation>
    </message>
    <message>
        <source>“%1” says how a table is read. Give it beside that table’s “path”.</source>
        <translation>«%1» dice cómo se lee una tabla. Indíquelo junto al «path» de esa tabla.</translation>
    </message>
    <message>
        <source>%1 is not a setting of a search. “cambium-cli search --help” lists them.</source>
        <translation>%1 no es una opción de búsqueda. «cambium-cli search --help» las enumera.</translation>
    </message>
    <message>
        <source>an object of options</source>
        <translation>un objeto de opciones</translation>
    </message>
    <message>
        <source>The arm %1: %2</source>
        <translation>La variante %1: %2</translation>
    </message>
    <message>
        <source>one option with a list of numbers, such as %1</source>
        <translation>una opción con una lista de números, como %1</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>un número entero, 0 o mayor</translation>
    </message>
    <message>
        <source>A plan is a JSON object with “tables” and “arms”.</source>
        <translation>Un plan es un objeto JSON con «tables» y «arms».</translation>
    </message>
    <message>
        <source>It has format %1, from a newer Cambium. Update Cambium to use it.</source>
        <translation>Tiene el formato %1, de un Cambium más reciente. Actualice Cambium para usarlo.</translation>
    </message>
    <message>
        <source>an object that gives each arm’s name and options</source>
        <translation>un objeto con el nombre y las opciones de cada variante</translation>
    </message>
    <message>
        <source>Cannot use the plan “%1”. %2</source>
        <translation>No se puede usar el plan «%1». %2</translation>
    </message>
    <message>
        <source>The table %1 has changed since the study in “%2” began. Restore it, or choose another folder.</source>
        <translation>La tabla %1 ha cambiado desde que empezó el estudio de «%2». Restáurela o elija otra carpeta.</translation>
    </message>
    <message>
        <source>“%1” holds a study with a different plan. Choose another folder, or go on with the plan in its “%2”.</source>
        <translation>«%1» contiene un estudio con otro plan. Elija otra carpeta o continúe con el plan de su «%2».</translation>
    </message>
    <message>
        <source>“%1” holds no study, and starting one would replace its “%2”. Choose another folder.</source>
        <translation>«%1» no contiene ningún estudio, e iniciar uno sustituiría su «%2». Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Cannot make the folder “%1”. Choose a place that you may write to.</source>
        <translation>No se puede crear la carpeta «%1». Elija un lugar en el que pueda escribir.</translation>
    </message>
    <message>
        <source>“%1” holds no study. Choose a folder with a file named “%2”.</source>
        <translation>«%1» no contiene ningún estudio. Elija una carpeta con un archivo llamado «%2».</translation>
    </message>
    <message>
        <source>“%1” is not the plan that “%2” was run with. Restore the plan, or start a new study in another folder.</source>
        <translation>«%1» no es el plan con el que se ejecutó «%2». Restaure el plan o inicie un estudio nuevo en otra carpeta.</translation>
    </message>
    <message>
        <source>Its file is damaged. Resume the study to run it again.</source>
        <translation>Su archivo está dañado. Reanude el estudio para ejecutarla de nuevo.</translation>
    </message>
    <message>
        <source>Budgets can be in “time”, “generations” or “fits”, and not in %1.</source>
        <translation>Los límites pueden darse en «time», «generations» o «fits», y no en %1.</translation>
    </message>
    <message>
        <source>%1 cannot be a name. Use one line of 1 to %2 characters.</source>
        <translation>%1 no puede ser un nombre. Use una línea de 1 a %2 caracteres.</translation>
    </message>
    <message>
        <source>List at most %1 budgets, each larger than the one before.</source>
        <translation>Indique como mucho %1 límites, cada uno mayor que el anterior.</translation>
    </message>
    <message>
        <source>Its metric differs from the first arm’s, so their scores could not be compared. Give every arm the same metric.</source>
        <translation>Su métrica difiere de la de la primera variante, así que sus puntuaciones no serían comparables. Dé a todas la misma métrica.</translation>
    </message>
    <message>
        <source>Every search gets the same share of the machine. Give every arm the same threads.</source>
        <translation>Cada búsqueda recibe la misma parte de la máquina. Dé a todas las variantes los mismos hilos.</translation>
    </message>
    <message>
        <source>It sets “%1”, and so do the study’s budgets. Leave one of them out.</source>
        <translation>Fija «%1», y los límites del estudio también. Quite uno de los dos.</translation>
    </message>
    <message>
        <source>A study needs at least one table and one arm.</source>
        <translation>Un estudio necesita al menos una tabla y una variante.</translation>
    </message>
    <message>
        <source>A study can have at most %1 arms and %2 searches, in one round or more. Split it in two.</source>
        <translation>Un estudio puede tener como mucho %1 variantes y %2 búsquedas, en una ronda o más. Divídalo en dos.</translation>
    </message>
    <message>
        <source>Two tables are named %1. Remove one, or give it another name.</source>
        <translation>Dos tablas se llaman %1. Quite una o dele otro nombre.</translation>
    </message>
    <message>
        <source>Two arms are named %1. Give one another name.</source>
        <translation>Dos variantes se llaman %1. Dé otro nombre a una.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 fit</source>
        <translation>%1 ajuste</translation>
    </message>
    <message>
        <source>%1 fits</source>
        <translation>%1 ajustes</translation>
    </message>
    <message>
        <source>%1 generation</source>
        <translation>%1 generación</translation>
    </message>
    <message>
        <source>%1 generations</source>
        <translation>%1 generaciones</translation>
    </message>
    <message>
        <source>%1, after %2</source>
        <translation>%1, tras %2</translation>
    </message>
    <message>
        <source>Test score (%1), mean ± deviation</source>
        <translation>Puntuación de prueba (%1), media ± desviación</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>Puesto medio</translation>
    </message>
    <message>
        <source>The searches, mean ± deviation</source>
        <translation>Las búsquedas, media ± desviación</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Time ratio</source>
        <translation>Razón de tiempo</translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests against %1</source>
        <translation>Pruebas de Wilcoxon frente a %1</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empata</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Adjusted p</source>
        <translation>p ajustado</translation>
    </message>
    <message>
        <source>Dominance</source>
        <translation>Dominancia</translation>
    </message>
    <message>
        <source>Failed searches, and notes on the tables</source>
        <translation>Búsquedas fallidas y notas sobre las tablas</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
    <message>
        <source>%1, %2, round %3, half %4</source>
        <translation>%1, %2, ronda %3, mitad %4</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>%1 cell got an apostrophe in front, so that a spreadsheet will not run it as a formula.</source>
        <translation>A %1 celda se le antepuso un apóstrofo, para que una hoja de cálculo no la ejecute como fórmula.</translation>
    </message>
    <message>
        <source>%1 cells got an apostrophe in front, so that a spreadsheet will not run them as formulas.</source>
        <translation>A %1 celdas se les antepuso un apóstrofo, para que una hoja de cálculo no las ejecute como fórmulas.</translation>
    </message>
    <message>
        <source>SVG picture…</source>
        <translation>Imagen SVG…</translation>
    </message>
    <message>
        <source>PNG picture…</source>
        <translation>Imagen PNG…</translation>
    </message>
    <message>
        <source>PDF document…</source>
        <translation>Documento PDF…</translation>
    </message>
    <message>
        <source>CSV of the numbers…</source>
        <translation>CSV de los números…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message>
        <source>%1 of the vote</source>
        <translation>%1 de los votos</translation>
    </message>
    <message>
        <source>stacked out of fold</source>
        <translation>apilado fuera de pliegue</translation>
    </message>
    <message>
        <source>stacked</source>
        <translation>apilado</translation>
    </message>
    <message>
        <source>Stacked: its predictions are added to the columns that it was given.</source>
        <translation>Apilado: sus predicciones se añaden a las columnas que recibió.</translation>
    </message>
    <message>
        <source>In the first fold it kept: %1</source>
        <translation>En el primer pliegue conservó: %1</translation>
    </message>
    <message>
        <source>keeps %1</source>
        <translation>conserva %1</translation>
    </message>
    <message>
        <source>new in this child</source>
        <translation>nuevo en este hijo</translation>
    </message>
    <message>
        <source>a step was removed here</source>
        <translation>aquí se quitó un paso</translation>
    </message>
    <message>
        <source>from its second parent</source>
        <translation>de su segundo progenitor</translation>
    </message>
    <message>
        <source>changed in this child</source>
        <translation>cambiado en este hijo</translation>
    </message>
    <message>
        <source>derived columns</source>
        <translation>columnas derivadas</translation>
    </message>
    <message>
        <source>%1 pipeline, recalibrated</source>
        <translation>%1 pipeline, recalibrado</translation>
    </message>
    <message>
        <source>%1 pipelines together</source>
        <translation>%1 pipelines juntos</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Clasificador</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>Selector</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformador</translation>
    </message>
    <message>
        <source>%1 against %2: too few seeds gave a test score.</source>
        <translation>%1 frente a %2: muy pocas semillas dieron una puntuación de prueba.</translation>
    </message>
    <message>
        <source>no clear difference</source>
        <translation>sin diferencia clara</translation>
    </message>
    <message>
        <source>better on this table</source>
        <translation>mejor en esta tabla</translation>
    </message>
    <message>
        <source>worse on this table</source>
        <translation>peor en esta tabla</translation>
    </message>
    <message>
        <source>%1 against %2: %3. The test score differs by %4 (95% interval %5 to %6).</source>
        <translation>%1 frente a %2: %3. La puntuación de prueba difiere en %4 (intervalo del 95 %: %5 a %6).</translation>
    </message>
    <message>
        <source>fitness</source>
        <translation>aptitud</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>brecha</translation>
    </message>
    <message>
        <source>Fits spent</source>
        <translation>Ajustes gastados</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>The best pipeline’s fitness, and its score on rows that only watch.</source>
        <translation>La aptitud del mejor pipeline y su puntuación en filas que solo observan.</translation>
    </message>
    <message>
        <source>Paired differences</source>
        <translation>Diferencias pareadas</translation>
    </message>
    <message>
        <source>One run can be luck. Repeat with 10 seeds to see whether a difference holds.</source>
        <translation>Una ejecución puede ser suerte. Repita con 10 semillas para ver si una diferencia se mantiene.</translation>
    </message>
    <message>
        <source>Test score, less that of %1</source>
        <translation>Puntuación de prueba, menos la de %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>no difference</source>
        <translation>sin diferencia</translation>
    </message>
    <message>
        <source>one seed</source>
        <translation>una semilla</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>intervalo del 95 %</translation>
    </message>
    <message>
        <source>Mean gap between fitness and test score: %1.</source>
        <translation>Brecha media entre aptitud y puntuación de prueba: %1.</translation>
    </message>
    <message>
        <source>and %1 more classes</source>
        <translation>y %1 clases más</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Time order</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>decimal comma</source>
        <translation>coma decimal</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>día primero</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>mes primero</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>año primero</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Solo se muestran las primeras %1.</translation>
    </message>
    <message>
        <source>%1 set aside</source>
        <translation>ignoradas: %1</translation>
    </message>
    <message>
        <source>click a type or a role to change it</source>
        <translation>pulse un tipo o una función para cambiarlos</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 valores</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Iris flowers</source>
        <translation>Flores de iris</translation>
    </message>
    <message>
        <source>Tell three species apart by four measurements. From R. A. Fisher.</source>
        <translation>Distinguir tres especies por cuatro medidas. De R. A. Fisher.</translation>
    </message>
    <message>
        <source>Wines</source>
        <translation>Vinos</translation>
    </message>
    <message>
        <source>Tell three cultivars apart by a chemical analysis. From M. Forina and others.</source>
        <translation>Distinguir tres variedades por un análisis químico. De M. Forina y otros.</translation>
    </message>
    <message>
        <source>Breast cancer</source>
        <translation>Cáncer de mama</translation>
    </message>
    <message>
        <source>Benign or malignant, by the cells&apos; shape. From Wolberg, Street and Mangasarian.</source>
        <translation>Benigno o maligno, por la forma de las células. De Wolberg, Street y Mangasarian.</translation>
    </message>
    <message>
        <source>House votes</source>
        <translation>Votos del Congreso</translation>
    </message>
    <message>
        <source>A member&apos;s party by 16 votes, with gaps. From Congressional Quarterly, 1984.</source>
        <translation>El partido según 16 votos, con huecos. De Congressional Quarterly, 1984.</translation>
    </message>
    <message>
        <source>About Cambium</source>
        <translation>Acerca de Cambium</translation>
    </message>
    <message>
        <source>Finds a model that predicts a column of your table, and shows how it got there. It is free software under the GNU General Public License, version 3.</source>
        <translation>Encuentra un modelo que predice una columna de su tabla y muestra cómo llegó a él. Es software libre bajo la Licencia Pública General de GNU, versión 3.</translation>
    </message>
    <message>
        <source>The German and Spanish texts are machine translations.</source>
        <translation>Los textos en alemán y español son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>score on one split</source>
        <translation>en una partición</translation>
    </message>
    <message>
        <source>mean so far</source>
        <translation>media hasta ahora</translation>
    </message>
    <message>
        <source>One pipeline, many splits</source>
        <translation>Un pipeline, muchas particiones</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Partición</translation>
    </message>
    <message>
        <source>Accuracy over five folds</source>
        <translation>Exactitud en cinco pliegues</translation>
    </message>
    <message>
        <source>Each split’s score will appear here.</source>
        <translation>Aquí aparecerá la puntuación de cada partición.</translation>
    </message>
    <message>
        <source>On the first split it scores %1.</source>
        <translation>En la primera partición obtiene %1.</translation>
    </message>
    <message>
        <source>Over %1 splits the same pipeline scored from %2 to %3, with a mean of %4. Picking its best split would overrate it by %5.</source>
        <translation>En %1 particiones, el mismo pipeline obtuvo de %2 a %3, con una media de %4. Elegir su mejor partición lo sobrevaloraría en %5.</translation>
    </message>
    <message>
        <source>%1: fitness %2, and %3 on the monitoring rows.</source>
        <translation>%1: aptitud %2, y %3 en las filas de control.</translation>
    </message>
    <message>
        <source>The pipeline’s steps will appear here.</source>
        <translation>Aquí aparecerán los pasos del pipeline.</translation>
    </message>
    <message>
        <source>%1 gets %2 of unseen rows right.</source>
        <translation>%1 acierta el %2 de las filas no vistas.</translation>
    </message>
    <message>
        <source>A pipeline turns a row into a class. The data enters at the bottom, and the classifier at the top decides. Alone, logistic regression can only draw a straight border.</source>
        <translation>Un pipeline convierte una fila en una clase. Los datos entran por abajo y el clasificador de arriba decide. Por sí sola, la regresión logística solo puede trazar una frontera recta.</translation>
    </message>
    <message>
        <source>One classifier</source>
        <translation>Un clasificador</translation>
    </message>
    <message>
        <source>A transformer below it makes new columns from the old. A border that is straight in those is curved in ours.</source>
        <translation>Un transformador debajo crea columnas nuevas a partir de las antiguas. Una frontera recta en ellas es curva en las nuestras.</translation>
    </message>
    <message>
        <source>Add a transformer</source>
        <translation>Añadir un transformador</translation>
    </message>
    <message>
        <source>Pipelines can branch, and one classifier’s opinion can be a column for another. The shapes are endless, which is why we search.</source>
        <translation>Los pipelines pueden ramificarse, y la opinión de un clasificador puede ser una columna para otro. Las formas son infinitas; por eso buscamos.</translation>
    </message>
    <message>
        <source>Add a branch</source>
        <translation>Añadir una rama</translation>
    </message>
    <message>
        <source>Save this table and open it…</source>
        <translation>Guardar esta tabla y abrirla…</translation>
    </message>
    <message>
        <source>To score a pipeline we split the rows into five folds. Each fold is predicted by a model of the other four, and the score is the mean. Here is one decision tree on 150 noisy rows.</source>
        <translation>Para puntuar un pipeline partimos las filas en cinco pliegues. Cada uno lo predice un modelo de los otros cuatro, y la puntuación es la media. Aquí hay un árbol de decisión con 150 filas ruidosas.</translation>
    </message>
    <message>
        <source>Score it once</source>
        <translation>Puntuarlo una vez</translation>
    </message>
    <message>
        <source>Deal the same rows into folds again, and the same pipeline gets another score. Only its luck has changed.</source>
        <translation>Si se reparten de nuevo las mismas filas en pliegues, el mismo pipeline obtiene otra puntuación. Solo ha cambiado su suerte.</translation>
    </message>
    <message>
        <source>Another split</source>
        <translation>Otra partición</translation>
    </message>
    <message>
        <source>All %1 splits</source>
        <translation>Las %1 particiones</translation>
    </message>
    <message>
        <source>Single scores keep scattering, but their mean settles. A search that tries thousands of pipelines on one split will find some that are merely lucky. The next lesson shows that happening.</source>
        <translation>Las puntuaciones sueltas siguen dispersas, pero su media se asienta. Una búsqueda que prueba miles de pipelines en una partición hallará algunos que solo tuvieron suerte. La próxima lección lo muestra.</translation>
    </message>
    <message>
        <source>Static fitness scores each pipeline once, on one split, so a lucky score lasts for life. Dynamic fitness scores the survivors again on a new split in every generation, and takes the mean.</source>
        <translation>La aptitud estática puntúa cada pipeline una vez, en una partición, así que un golpe de suerte dura toda la vida. La dinámica vuelve a puntuar a los supervivientes en una partición nueva en cada generación y toma la media.</translation>
    </message>
    <message>
        <source>In pure noise there is nothing to learn, so all progress is luck. The dashed line is the best pipeline’s score on rows that the search never sees. The shaded gap is overfitting.</source>
        <translation>En el ruido puro no hay nada que aprender, así que todo avance es suerte. La línea discontinua es la puntuación del mejor pipeline en filas que la búsqueda nunca ve. La brecha sombreada es sobreajuste.</translation>
    </message>
    <message>
        <source>Search pure noise</source>
        <translation>Buscar en ruido puro</translation>
    </message>
    <message>
        <source>New splits wear off the luck of the folds, but not the luck of the rows themselves, so some gap remains. And a truer fitness need not mean a better model. Try a table with a real pattern, and then see whether any difference holds over ten seeds.</source>
        <translation>Las particiones nuevas desgastan la suerte de los pliegues, pero no la de las propias filas, así que queda algo de brecha. Y una aptitud más fiel no implica un modelo mejor. Pruebe una tabla con un patrón real y vea luego si alguna diferencia se mantiene con diez semillas.</translation>
    </message>
    <message>
        <source>Search the moons</source>
        <translation>Buscar en las lunas</translation>
    </message>
    <message>
        <source>Repeat with 10 seeds</source>
        <translation>Con 10 semillas</translation>
    </message>
    <message>
        <source>Generation %1. Born: %2. Of those, kept: %3. The best is %4, with a fitness of %5.</source>
        <translation>Generación %1. Nacidos: %2. De ellos, conservados: %3. El mejor es %4, con una aptitud de %5.</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>%1 step</source>
        <translation>%1 paso</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 pasos</translation>
    </message>
    <message>
        <source>The front in generation %1: %2.</source>
        <translation>El frente en la generación %1: %2.</translation>
    </message>
    <message>
        <source>Cells visited: %1. Cells that the swarm is on now: %2. The best fitness is %3.</source>
        <translation>Celdas visitadas: %1. Celdas en que está ahora el enjambre: %2. La mejor aptitud es %3.</translation>
    </message>
    <message>
        <source>Evolution starts from chance. Generation 0 is a population of random pipelines, each with a fitness: its cross-validation score.</source>
        <translation>La evolución parte del azar. La generación 0 es una población de pipelines aleatorios, cada uno con una aptitud: su puntuación de validación cruzada.</translation>
    </message>
    <message>
        <source>Draw six pipelines</source>
        <translation>Sortear seis pipelines</translation>
    </message>
    <message>
        <source>In each generation as many children are born. Most are mutations of one parent, with a step inserted, changed or removed. A few mix two parents. Parents and children are then scored, and only six are kept, for being fit or small.</source>
        <translation>En cada generación nacen otros tantos hijos. La mayoría son mutaciones de un progenitor, con un paso insertado, cambiado o quitado. Unos pocos mezclan dos. Luego se puntúa a padres e hijos, y solo quedan seis, por aptos o por pequeños.</translation>
    </message>
    <message>
        <source>Run one generation</source>
        <translation>Ejecutar una generación</translation>
    </message>
    <message>
        <source>The tinted box in a child’s tree marks what changed. Click its parent in the family tree to compare them.</source>
        <translation>La caja coloreada en el árbol de un hijo marca lo que cambió. Pulse su progenitor en el árbol genealógico para compararlos.</translation>
    </message>
    <message>
        <source>A child that lived</source>
        <translation>Un hijo que vivió</translation>
    </message>
    <message>
        <source>One that died</source>
        <translation>Uno que murió</translation>
    </message>
    <message>
        <source>Run a few more generations. Most changes do harm, and selection keeps the rare ones that help.</source>
        <translation>Ejecute unas generaciones más. Casi todos los cambios perjudican, y la selección conserva los pocos que ayudan.</translation>
    </message>
    <message>
        <source>The search wants two things: a high score and few steps. Small pipelines are quicker, easier to explain and less often lucky.</source>
        <translation>La búsqueda quiere dos cosas: una puntuación alta y pocos pasos. Los pipelines pequeños son más rápidos, más fáciles de explicar y deben menos a la suerte.</translation>
    </message>
    <message>
        <source>Run 30 generations</source>
        <translation>Ejecutar 30 generaciones</translation>
    </message>
    <message>
        <source>A pipeline is on the Pareto front if no other is at least as fit and as small, and better in one of the two. Those are the joined dots. Grey dots are the rest of the population, and crosses are children that were not kept.</source>
        <translation>Un pipeline está en el frente de Pareto si ningún otro es al menos tan apto y tan pequeño, y mejor en una de las dos cosas. Son los puntos unidos. Los grises son el resto de la población, y las cruces, hijos no conservados.</translation>
    </message>
    <message>
        <source>The smallest</source>
        <translation>El más pequeño</translation>
    </message>
    <message>
        <source>The fittest</source>
        <translation>El más apto</translation>
    </message>
    <message>
        <source>Compare their borders, or click any dot. Selection keeps the whole front, so a larger pipeline has to earn its size. Whether its gain is worth the extra steps is for you to judge: set it against the scatter of lesson 3.</source>
        <translation>Compare sus fronteras o pulse cualquier punto. La selección conserva todo el frente, así que un pipeline mayor debe ganarse su tamaño. Usted juzga si su ganancia vale los pasos de más: compárela con la dispersión de la lección 3.</translation>
    </message>
    <message>
        <source>NiaAML gives every pipeline one shape: selector, transformer, classifier. Each cell of the grid is one such combination, here for the wine table. An outer swarm of eight members lands on cells at random.</source>
        <translation>NiaAML da a todo pipeline una misma forma: selector, transformador, clasificador. Cada celda de la cuadrícula es una de esas combinaciones, aquí para la tabla de vinos. Un enjambre exterior de ocho miembros cae en celdas al azar.</translation>
    </message>
    <message>
        <source>Place the swarm</source>
        <translation>Colocar el enjambre</translation>
    </message>
    <message>
        <source>In every visited cell an inner swarm tunes the three steps’ parameters. Then each outer member moves, drawn towards the best cell that it has seen and the best that any has seen.</source>
        <translation>En cada celda visitada, un enjambre interior afina los parámetros de los tres pasos. Luego cada miembro exterior se mueve, atraído por la mejor celda que ha visto y por la mejor que ha visto cualquiera.</translation>
    </message>
    <message>
        <source>Move once</source>
        <translation>Mover una vez</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>Dejarlo correr</translation>
    </message>
    <message>
        <source>Watch where the members’ round dots gather: those cells get most of the tuning. Click a cell to see its inner swarm’s progress. A faint cell with few visits may be bad, or only untuned.</source>
        <translation>Observe dónde se juntan los puntos de los miembros: esas celdas son las que más se afinan. Pulse una celda para ver el avance de su enjambre interior. Una celda tenue con pocas visitas puede ser mala o solo estar sin afinar.</translation>
    </message>
    <message>
        <source>Predicts %1 from %2. The classes are %3.</source>
        <translation>Predice %1 a partir de %2. Las clases son %3.</translation>
    </message>
    <message>
        <source>It answers %1 from a chance of %2 upwards.</source>
        <translation>Responde %1 a partir de una probabilidad del %2.</translation>
    </message>
    <message>
        <source>%1 for training, %2 for the test</source>
        <translation>%1 para entrenar, %2 para la prueba</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Pliegues</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Last generation</source>
        <translation>Última generación</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>Evaluaciones</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>To repeat this run</source>
        <translation>Para repetir esta ejecución</translation>
    </message>
    <message>
        <source>With the same version on the same kind of processor, this finds the same pipeline.</source>
        <translation>Con la misma versión y el mismo tipo de procesador, esto encuentra el mismo pipeline.</translation>
    </message>
    <message>
        <source>The run ended within its first generation. This finishes that generation, and so may find a better pipeline.</source>
        <translation>La ejecución terminó dentro de su primera generación. Esto la completa, y por eso puede encontrar un pipeline mejor.</translation>
    </message>
    <message>
        <source>If the time limit cut the final choice short, the same search may end in another choice.</source>
        <translation>Si el límite de tiempo acortó la elección final, la misma búsqueda puede acabar en otra elección.</translation>
    </message>
    <message>
        <source>Predicting %1 in %2</source>
        <translation>Predicción de %1 en %2</translation>
    </message>
    <message>
        <source>It predicts “%1” from a probability of %2 upwards.</source>
        <translation>Predice «%1» a partir de una probabilidad de %2.</translation>
    </message>
    <message>
        <source>The pipeline as a tree</source>
        <translation>El pipeline como árbol</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>En %1.</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>For “%1” against the rest.</source>
        <translation>Para «%1» frente al resto.</translation>
    </message>
    <message>
        <source>What the model relies on, which need not be what causes what.</source>
        <translation>En qué se apoya el modelo, que no tiene por qué ser la causa.</translation>
    </message>
    <message>
        <source>Ten folds</source>
        <translation>Diez pliegues</translation>
    </message>
    <message>
        <source>Scores on ten new folds of the training rows.</source>
        <translation>Puntuaciones en diez pliegues nuevos de las filas de entrenamiento.</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>La búsqueda</translation>
    </message>
    <message>
        <source>Made by Cambium %1.</source>
        <translation>Hecho con Cambium %1.</translation>
    </message>
    <message>
        <source>The report would replace the run. Choose another name.</source>
        <translation>El informe sustituiría la ejecución. Elija otro nombre.</translation>
    </message>
    <message>
        <source>This run was saved without its data, which a report needs.</source>
        <translation>Esta ejecución se guardó sin sus datos, que un informe necesita.</translation>
    </message>
    <message>
        <source>This run never ended. Finish it with “cambium-cli resume” first.</source>
        <translation>Esta ejecución nunca terminó. Complétela antes con «cambium-cli resume».</translation>
    </message>
    <message>
        <source>Pipeline %1</source>
        <translation>Pipeline %1</translation>
    </message>
    <message>
        <source>on the rows that chose it</source>
        <translation>en las filas que lo eligieron</translation>
    </message>
    <message>
        <source>from %1 split</source>
        <translation>de %1 partición</translation>
    </message>
    <message>
        <source>mean of %1 splits</source>
        <translation>media de %1 particiones</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Votación</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>área %1</translation>
    </message>
    <message>
        <source>guessing</source>
        <translation>azar</translation>
    </message>
    <message>
        <source>average %1</source>
        <translation>media %1</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>observado</translation>
    </message>
    <message>
        <source>perfect</source>
        <translation>perfecto</translation>
    </message>
    <message>
        <source>the top %1 row catches %2</source>
        <translation>la primera %1 fila capta el %2</translation>
    </message>
    <message>
        <source>the top %1 rows catch %2</source>
        <translation>las primeras %1 filas captan el %2</translation>
    </message>
    <message>
        <source>ranked by the model</source>
        <translation>ordenadas por el modelo</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>Curva ROC</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>Falsas alarmas</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Halladas</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Precisión y sensibilidad</translation>
    </message>
    <message>
        <source>Found (recall)</source>
        <translation>Halladas (sensibilidad)</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibración</translation>
    </message>
    <message>
        <source>Probability given</source>
        <translation>Probabilidad dada</translation>
    </message>
    <message>
        <source>Really so</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Cumulative gains</source>
        <translation>Ganancia acumulada</translation>
    </message>
    <message>
        <source>Rows taken, likeliest first</source>
        <translation>Filas tomadas, primero las más probables</translation>
    </message>
    <message>
        <source>This needs rows both in and out of “%1”.</source>
        <translation>Esto necesita filas dentro y fuera de «%1».</translation>
    </message>
    <message>
        <source>Which columns matter</source>
        <translation>Qué columnas importan</translation>
    </message>
    <message>
        <source>%1 lost when the column is shuffled</source>
        <translation>%1: pérdida al barajar la columna</translation>
    </message>
    <message>
        <source>Effect of %1</source>
        <translation>Efecto de %1</translation>
    </message>
    <message>
        <source>Mean probability</source>
        <translation>Probabilidad media</translation>
    </message>
    <message>
        <source>Commonest confusions</source>
        <translation>Confusiones más comunes</translation>
    </message>
    <message>
        <source>Really</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Predicha</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matriz de confusión</translation>
    </message>
    <message>
        <source>Really ↓  Predicted →</source>
        <translation>Real ↓  Predicha →</translation>
    </message>
    <message>
        <source>Scores per class</source>
        <translation>Puntuaciones por clase</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>No rows were set aside, so nothing here shows how well it does on new rows.</source>
        <translation>No se reservaron filas, así que nada de esto muestra cómo rinde con filas nuevas.</translation>
    </message>
    <message>
        <source>The test rows lack a class that this score needs, so there is no test score.</source>
        <translation>A las filas de prueba les falta una clase que esta métrica necesita, así que no hay puntuación de prueba.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it is not clearly better than always answering the commonest class.</source>
        <translation>En filas que nunca vio, no es claramente mejor que responder siempre la clase más común.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it clearly beats the baseline.</source>
        <translation>En filas que nunca vio, supera con claridad a la referencia.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it clearly beats both the baseline and a default random forest.</source>
        <translation>En filas que nunca vio, supera con claridad a la referencia y a un bosque aleatorio estándar.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it clearly beats the baseline, but a default random forest does better.</source>
        <translation>En filas que nunca vio, supera con claridad a la referencia, pero un bosque aleatorio estándar rinde más.</translation>
    </message>
    <message>
        <source>On rows that it never saw, it clearly beats the baseline, and is about level with a default random forest.</source>
        <translation>En filas que nunca vio, supera con claridad a la referencia y queda más o menos a la par de un bosque aleatorio estándar.</translation>
    </message>
    <message>
        <source>Test rows predicted correctly: %1 of %2. With so few, the score is unreliable.</source>
        <translation>Filas de prueba predichas correctamente: %1 de %2. Con tan pocas, la puntuación es poco fiable.</translation>
    </message>
    <message>
        <source>Test rows of “%1” that were found: %2 of %3. With so few, the score is unreliable.</source>
        <translation>Filas de prueba de «%1» halladas: %2 de %3. Con tan pocas, la puntuación es poco fiable.</translation>
    </message>
    <message>
        <source>Test score (%1)</source>
        <translation>Puntuación de prueba (%1)</translation>
    </message>
    <message>
        <source>95% interval %1 to %2, on %3</source>
        <translation>intervalo del 95 %: %1 a %2, %3</translation>
    </message>
    <message>
        <source>always the commonest class</source>
        <translation>la clase más común</translation>
    </message>
    <message>
        <source>Default random forest</source>
        <translation>Bosque estándar</translation>
    </message>
    <message>
        <source>with no search at all</source>
        <translation>sin búsqueda alguna</translation>
    </message>
    <message>
        <source>Fitness in the search</source>
        <translation>Aptitud en la búsqueda</translation>
    </message>
    <message>
        <source>%1; optimistic</source>
        <translation>%1; optimista</translation>
    </message>
    <message>
        <source>You have seen the test scores of %1 pipelines. Picking the best of them spoils the test, because its score then includes luck. Choose by fitness instead.</source>
        <translation>Ha visto las puntuaciones de prueba de %1 pipelines. Elegir el mejor de ellos estropea la prueba, porque su puntuación incluye entonces suerte. Elija por la aptitud.</translation>
    </message>
    <message>
        <source>%1 test row</source>
        <translation>%1 fila de prueba</translation>
    </message>
    <message>
        <source>%1 test rows</source>
        <translation>%1 filas de prueba</translation>
    </message>
    <message>
        <source>%1 cross-validated row</source>
        <translation>%1 fila de validación cruzada</translation>
    </message>
    <message>
        <source>%1 cross-validated rows</source>
        <translation>%1 filas de validación cruzada</translation>
    </message>
    <message>
        <source>A search is still writing “%1”. Stop it first.</source>
        <translation>Una búsqueda aún está escribiendo «%1». Párela antes.</translation>
    </message>
    <message>
        <source>Cannot delete “%1”: %2.</source>
        <translation>No se puede borrar «%1»: %2.</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Ejecuciones recientes</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Each run contains a copy of its table. Together they take %1 in %2.</source>
        <translation>Cada ejecución contiene una copia de su tabla. Juntas ocupan %1 en %2.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Delete %1 run?</source>
        <translation>¿Borrar %1 ejecución?</translation>
    </message>
    <message>
        <source>Delete %1 runs?</source>
        <translation>¿Borrar %1 ejecuciones?</translation>
    </message>
    <message>
        <source>This cannot be undone. Your tables and saved models stay.</source>
        <translation>Esto no se puede deshacer. Sus tablas y modelos guardados se conservan.</translation>
    </message>
    <message>
        <source>Delete for good</source>
        <translation>Borrar para siempre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>&amp;Recent runs</source>
        <translation>&amp;Ejecuciones recientes</translation>
    </message>
    <message>
        <source>Open or delete runs…</source>
        <translation>Abrir o borrar ejecuciones…</translation>
    </message>
    <message>
        <source>a fresh start</source>
        <translation>un nuevo comienzo</translation>
    </message>
    <message>
        <source>inserting a step</source>
        <translation>inserción de un paso</translation>
    </message>
    <message>
        <source>changing a step</source>
        <translation>cambio de un paso</translation>
    </message>
    <message>
        <source>removing a step</source>
        <translation>supresión de un paso</translation>
    </message>
    <message>
        <source>crossover</source>
        <translation>cruce</translation>
    </message>
    <message>
        <source>fine-tuning a step</source>
        <translation>afinado de un paso</translation>
    </message>
    <message>
        <source>a move of the swarm</source>
        <translation>un movimiento del enjambre</translation>
    </message>
    <message>
        <source>over %1 more ancestors</source>
        <translation>más de %1 antepasados más</translation>
    </message>
    <message>
        <source>%1 more ancestor</source>
        <translation>%1 antepasado más</translation>
    </message>
    <message>
        <source>%1 more ancestors</source>
        <translation>%1 antepasados más</translation>
    </message>
    <message>
        <source>%1 was born in generation %2, with no parent.</source>
        <translation>%1 nació en la generación %2, sin progenitores.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 was born in generation %2, from %3 by %4.</source>
        <translation>%1 nació en la generación %2, de %3 por %4.</translation>
    </message>
    <message>
        <source>Its first score was %1, and the mean of its %2 scores is %3.</source>
        <translation>Su primera puntuación fue %1, y la media de sus %2 puntuaciones es %3.</translation>
    </message>
    <message>
        <source>Its one score is %1.</source>
        <translation>Su única puntuación es %1.</translation>
    </message>
    <message>
        <source>It died in generation %1.</source>
        <translation>Murió en la generación %1.</translation>
    </message>
    <message>
        <source>It is alive.</source>
        <translation>Está vivo.</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>Guardar el modelo</translation>
    </message>
    <message>
        <source>Cambium models (*.cambium-model)</source>
        <translation>Modelos de Cambium (*.cambium-model)</translation>
    </message>
    <message>
        <source>Saved %1, fitted again on all %2 rows. The test score was measured before that.</source>
        <translation>Se guardó %1, reajustado con las %2 filas. La puntuación de prueba se midió antes.</translation>
    </message>
    <message>
        <source>Saved %1, fitted on %2 rows.</source>
        <translation>Se guardó %1, ajustado con %2 filas.</translation>
    </message>
    <message>
        <source>Fitting the model on all rows…</source>
        <translation>Ajustando el modelo con todas las filas…</translation>
    </message>
    <message>
        <source>Saving the model…</source>
        <translation>Guardando el modelo…</translation>
    </message>
    <message>
        <source>Decision regions</source>
        <translation>Regiones de decisión</translation>
    </message>
    <message>
        <source>The class that the pipeline gives each point.</source>
        <translation>La clase que el pipeline da a cada punto.</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>elegido</translation>
    </message>
    <message>
        <source>died</source>
        <translation>murió</translation>
    </message>
    <message>
        <source>%1: lucky at birth (dashed)</source>
        <translation>%1: suerte al nacer (discontinua)</translation>
    </message>
    <message>
        <source>%1: the oldest leader (dotted)</source>
        <translation>%1: el líder más viejo (punteada)</translation>
    </message>
    <message>
        <source>monitoring score</source>
        <translation>control</translation>
    </message>
    <message>
        <source>best</source>
        <translation>mejor</translation>
    </message>
    <message>
        <source>median</source>
        <translation>mediana</translation>
    </message>
    <message>
        <source>middle half</source>
        <translation>mitad central</translation>
    </message>
    <message>
        <source>Fitness by generation</source>
        <translation>Aptitud por generación</translation>
    </message>
    <message>
        <source>The best and the typical pipeline of each generation.</source>
        <translation>El pipeline mejor y el típico de cada generación.</translation>
    </message>
    <message>
        <source>Fitness over each pipeline&apos;s lifetime</source>
        <translation>Aptitud en la vida de cada pipeline</translation>
    </message>
    <message>
        <source>A line for each leading pipeline, from its birth to its death.</source>
        <translation>Una línea por cada pipeline líder, de su nacimiento a su muerte.</translation>
    </message>
    <message>
        <source>others</source>
        <translation>otros</translation>
    </message>
    <message>
        <source>newborn</source>
        <translation>recién nacido</translation>
    </message>
    <message>
        <source>population</source>
        <translation>población</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>Frente de Pareto</translation>
    </message>
    <message>
        <source>Fitness against size</source>
        <translation>Aptitud y tamaño</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>What each extra step of a pipeline gains.</source>
        <translation>Lo que gana cada paso adicional de un pipeline.</translation>
    </message>
    <message>
        <source>Operators in the population</source>
        <translation>Operadores en la población</translation>
    </message>
    <message>
        <source>Share of pipelines</source>
        <translation>Parte de los pipelines</translation>
    </message>
    <message>
        <source>Which operators take over the population.</source>
        <translation>Qué operadores se adueñan de la población.</translation>
    </message>
    <message>
        <source>Inside the selected cell</source>
        <translation>Dentro de la celda elegida</translation>
    </message>
    <message>
        <source>Settings tried</source>
        <translation>Configuraciones probadas</translation>
    </message>
    <message>
        <source>Choose a cell to see how its parameters were tuned.</source>
        <translation>Elija una celda para ver cómo se afinaron sus parámetros.</translation>
    </message>
    <message>
        <source>each setting tried</source>
        <translation>cada configuración probada</translation>
    </message>
    <message>
        <source>best so far</source>
        <translation>mejor hasta ahora</translation>
    </message>
    <message>
        <source>The lines are flat because static fitness scores a pipeline once, at birth: luck stays for life.</source>
        <translation>Las líneas son planas porque la aptitud estática puntúa un pipeline una vez, al nacer: la suerte dura toda la vida.</translation>
    </message>
    <message>
        <source>The lines are flat because repeated fitness scores a pipeline only at birth, on several splits.</source>
        <translation>Las líneas son planas porque la aptitud repetida puntúa un pipeline solo al nacer, en varias particiones.</translation>
    </message>
    <message>
        <source>Too few generations ran for averaging to matter. Allow more time, or choose a smaller population.</source>
        <translation>Hubo muy pocas generaciones para que el promedio importe. Dé más tiempo o elija una población menor.</translation>
    </message>
    <message>
        <source>Copy pipeline as text</source>
        <translation>Copiar el pipeline como texto</translation>
    </message>
    <message>
        <source>The best pipeline, or any that you select. The data enters at the bottom.</source>
        <translation>El mejor pipeline, o cualquiera que elija. Los datos entran por abajo.</translation>
    </message>
    <message>
        <source>Follow the best</source>
        <translation>Seguir al mejor</translation>
    </message>
    <message>
        <source>The best</source>
        <translation>El mejor</translation>
    </message>
    <message>
        <source>fitness %1</source>
        <translation>aptitud %1</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>%1 puntuación</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 puntuaciones</translation>
    </message>
    <message>
        <source>died in generation %1</source>
        <translation>murió en la generación %1</translation>
    </message>
    <message>
        <source>Family tree</source>
        <translation>Genealogía</translation>
    </message>
    <message>
        <source>Where the selected pipeline came from.</source>
        <translation>De dónde viene el pipeline elegido.</translation>
    </message>
    <message>
        <source>Failed and refused</source>
        <translation>Fallidos y rechazados</translation>
    </message>
    <message>
        <source>Pareto front first, in bold</source>
        <translation>Primero el frente de Pareto, en negrita</translation>
    </message>
    <message>
        <source>No pipeline has a score</source>
        <translation>Ningún pipeline tiene puntuación</translation>
    </message>
    <message>
        <source>The search goes on without them</source>
        <translation>La búsqueda sigue sin ellos</translation>
    </message>
    <message>
        <source>%1 failed or refused</source>
        <translation>fallidos o rechazados: %1</translation>
    </message>
    <message>
        <source>Back to the population</source>
        <translation>Volver a la población</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>best fitness, stronger colour is better · × visits · dots: members of the swarm there now</source>
        <translation>mejor aptitud, más intenso es mejor · × visitas · puntos: miembros del enjambre allí</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Generation %1 of %2</source>
        <translation>Generación %1 de %2</translation>
    </message>
    <message>
        <source>Generation %1 · drag back to replay</source>
        <translation>Generación %1 · arrastre atrás para reproducir</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Enjambre</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Linaje</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regiones</translation>
    </message>
    <message>
        <source>Extend the run</source>
        <translation>Prolongar la ejecución</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generaciones</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Límite</translation>
    </message>
    <message>
        <source>New total</source>
        <translation>Nuevo total</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Prolongar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>This run reached generation %1 in %2. It will go on from there until the new total, and its new result will replace this one.</source>
        <translation>Esta ejecución llegó a la generación %1 en %2. Seguirá desde ahí hasta el nuevo total, y su nuevo resultado sustituirá a este.</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 desde</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 hasta</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>This run is not being saved. %1 The search goes on, and its model can be saved elsewhere.</source>
        <translation>Esta ejecución no se está guardando. %1 La búsqueda sigue, y su modelo se puede guardar en otro lugar.</translation>
    </message>
    <message>
        <source>This run was not saved. %1 Save model keeps its result elsewhere.</source>
        <translation>Esta ejecución no se guardó. %1 «Guardar modelo» conserva su resultado en otro lugar.</translation>
    </message>
    <message>
        <source>The model only answers the commonest class.</source>
        <translation>El modelo solo responde la clase más común.</translation>
    </message>
    <message>
        <source>No pipeline could be scored. The commonest reason: %1 Switch on other operators, or allow more time or memory.</source>
        <translation>No se pudo puntuar ningún pipeline. El motivo más común: %1 Active otros operadores, o dé más tiempo o memoria.</translation>
    </message>
    <message>
        <source>Search spaces (*.json)</source>
        <translation>Espacios de búsqueda (*.json)</translation>
    </message>
    <message>
        <source>Save the search space</source>
        <translation>Guardar el espacio de búsqueda</translation>
    </message>
    <message>
        <source>%1 evaluation</source>
        <translation>%1 evaluación</translation>
    </message>
    <message>
        <source>%1 evaluations</source>
        <translation>%1 evaluaciones</translation>
    </message>
    <message>
        <source>Generation %1</source>
        <translation>Generación %1</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>Pausing when this generation has finished…</source>
        <translation>Pausa al terminar esta generación…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Choosing, fitting and testing the model…</source>
        <translation>Eligiendo, ajustando y probando el modelo…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when Cambium next starts. All but English are machine translations.</source>
        <translation>El idioma cambia la próxima vez que se inicie Cambium. Todos salvo el inglés son traducciones automáticas.</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>Archivos &amp;recientes</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open a table, a run or a model</source>
        <translation>Abrir una tabla, una ejecución o un modelo</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>Restablecer la disposición</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Help for this page</source>
        <translation>A&amp;yuda de esta página</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Keyboard</source>
        <translation>Te&amp;clado</translation>
    </message>
    <message>
        <source>&amp;About Cambium</source>
        <translation>&amp;Acerca de Cambium</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>&amp;Datos</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Búsqueda</translation>
    </message>
    <message>
        <source>&amp;Results</source>
        <translation>&amp;Resultados</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>&amp;Predecir</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Apre&amp;nder</translation>
    </message>
    <message>
        <source>An arm of the study</source>
        <translation>Una variante del estudio</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conservar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The score and the threads apply to every arm. A limit set here adds to the study’s budget, and must be of another kind.</source>
        <translation>La métrica y los hilos valen para todas las variantes. Un límite fijado aquí se añade al del estudio y debe ser de otro tipo.</translation>
    </message>
    <message>
        <source>Study plans (*.json)</source>
        <translation>Planes de estudio (*.json)</translation>
    </message>
    <message>
        <source>No search has given this yet.</source>
        <translation>Ninguna búsqueda ha dado esto aún.</translation>
    </message>
    <message>
        <source>Test scores</source>
        <translation>Puntuaciones de prueba</translation>
    </message>
    <message>
        <source>Age, as a share of the generations</source>
        <translation>Edad como parte de las generaciones</translation>
    </message>
    <message>
        <source>Relative age</source>
        <translation>Edad relativa</translation>
    </message>
    <message>
        <source>Time, as a multiple of %1</source>
        <translation>Tiempo como múltiplo de %1</translation>
    </message>
    <message>
        <source>Mean steps in the model</source>
        <translation>Media de pasos del modelo</translation>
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
        <translation>Aún se está guardando un archivo</translation>
    </message>
    <message>
        <source>If you go on now, it will not be saved.</source>
        <translation>Si continúa ahora, no se guardará.</translation>
    </message>
    <message>
        <source>Let it finish</source>
        <translation>Dejar que termine</translation>
    </message>
    <message>
        <source>Go on without it</source>
        <translation>Continuar sin él</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>No ha funcionado</translation>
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
        <translation>No hay memoria suficiente. Cierre otros programas o use una tabla menor.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>On real tables the two did about equally well, once both shuffled their rows. The manual’s Findings has the figures.</source>
        <translation>En tablas reales las dos rindieron casi igual cuando ambas barajaron sus filas. Las cifras están en «Findings», en el manual.</translation>
    </message>
</context>
<context>
    <name>cambium::TransportBar</name>
    <message>
        <source>Save model…</source>
        <translation>Guardar modelo…</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Extend…</source>
        <translation>Prolongar…</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Abandonar</translation>
    </message>
    <message>
        <source>Cancel the final fit. The run will have no model.</source>
        <translation>Cancelar el ajuste final. La ejecución no tendrá modelo.</translation>
    </message>
    <message>
        <source>Go on with this run, to a new total of time or generations</source>
        <translation>Continuar esta ejecución hasta un nuevo total de tiempo o generaciones</translation>
    </message>
    <message>
        <source>Run one generation, and pause</source>
        <translation>Ejecutar una generación y pausar</translation>
    </message>
    <message>
        <source>Fits the model again on all rows, the test rows included, and saves it. The Search menu can switch that off.</source>
        <translation>Reajusta el modelo con todas las filas, incluidas las de prueba, y lo guarda. El menú Búsqueda permite desactivarlo.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Parar y conservar</translation>
    </message>
    <message>
        <source>The settings on the left are a good start for most tables.</source>
        <translation>Las opciones de la izquierda son un buen comienzo para casi cualquier tabla.</translation>
    </message>
    <message>
        <source>Test score %1</source>
        <translation>Puntuación de prueba %1</translation>
    </message>
    <message>
        <source>Test score %1 for a vote</source>
        <translation>Prueba: %1 con una votación</translation>
    </message>
    <message>
        <source>%1 on %2 rows that the search never saw.</source>
        <translation>%1 en %2 filas que la búsqueda nunca vio.</translation>
    </message>
    <message>
        <source>against %1 for the commonest class</source>
        <translation>frente a %1 de la clase más común</translation>
    </message>
    <message>
        <source>No rows were kept for a test</source>
        <translation>No se reservaron filas para una prueba</translation>
    </message>
    <message>
        <source>Best fitness %1</source>
        <translation>Mejor aptitud %1</translation>
    </message>
</context>
<context>
    <name>cambium::TreeView</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Show the whole tree</source>
        <translation>Mostrar todo el árbol</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>cambium::VerdictView</name>
    <message>
        <source>Not tested yet.</source>
        <translation>Aún sin probar.</translation>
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
        <translation>Abrir una tabla…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>CSV and other text, Excel, OpenDocument, ARFF, Orange or LIBSVM</source>
        <translation>CSV y otros textos, Excel, OpenDocument, ARFF, Orange o LIBSVM</translation>
    </message>
    <message>
        <source>Or try a sample</source>
        <translation>O pruebe un ejemplo</translation>
    </message>
    <message>
        <source>Start with a table</source>
        <translation>Empiece con una tabla</translation>
    </message>
    <message>
        <source>It needs a row for each example, and a column with the class to predict.
Drop a file anywhere in this window.</source>
        <translation>Necesita una fila por ejemplo y una columna con la clase que predecir.
Suelte un archivo en cualquier parte de esta ventana.</translation>
    </message>
    <message>
        <source>New here?</source>
        <translation>¿Primera vez?</translation>
    </message>
    <message>
        <source>The ten-minute tutorial</source>
        <translation>El tutorial de diez minutos</translation>
    </message>
    <message>
        <source>Six lessons on how the search works</source>
        <translation>Seis lecciones sobre la búsqueda</translation>
    </message>
    <message>
        <source>F1 explains any page.</source>
        <translation>F1 explica cualquier página.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>What you open is listed here.</source>
        <translation>Lo que abra aparecerá aquí.</translation>
    </message>
    <message>
        <source>Recent runs</source>
        <translation>Ejecuciones recientes</translation>
    </message>
    <message>
        <source>Every search is saved as it goes.</source>
        <translation>Cada búsqueda se guarda sobre la marcha.</translation>
    </message>
</context>
<context>
    <name>cambium::Workspace</name>
    <message>
        <source>A search is running</source>
        <translation>Hay una búsqueda en curso</translation>
    </message>
    <message>
        <source>Stop it and keep the best pipeline that it has found so far?</source>
        <translation>¿Pararla y conservar el mejor pipeline hallado hasta ahora?</translation>
    </message>
    <message>
        <source>Stop and keep</source>
        <translation>Parar y conservar</translation>
    </message>
</context>
</TS>
