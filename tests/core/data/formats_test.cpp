// SPDX-License-Identifier: GPL-3.0-only
#include "core/base/random.h"
#include "core/data/limits.h"
#include "tests/core/data/helpers.h"

#include <QDate>
#include <QLocale>
#include <QStringEncoder>

#include <archive.h>
#include <archive_entry.h>

namespace cambium {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

using Members = std::vector<std::pair<const char*, QByteArray>>;

QByteArray packed(const Members& members, int format = ARCHIVE_FORMAT_ZIP, int filter = ARCHIVE_FILTER_NONE)
{
    QByteArray bytes(1 << 20, '\0');
    std::size_t size = 0;
    archive* writer = archive_write_new();
    archive_write_set_format(writer, format);
    archive_write_add_filter(writer, filter);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &size);
    for (const auto& [name, content] : members) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, content.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, content.data(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.left(qsizetype(size));
}

constexpr const char* plainCsv = "a,b,c\n1,2,x\n3,4,y\n5,6,x\n7,8,y\n";
constexpr const char* plainText = "a|b|c\n1|2|x\n3|4|y\n5|6|x\n7|8|y";

TEST(Delimited, FindsTheSeparatorAndTakesAnyLineEnding)
{
    for (const char* separator : {",", ";", "\t", "|", "   "}) {
        for (const char* ending : {"\n", "\r\n", "\r"})
            EXPECT_EQ(textOf(sheetOf(QByteArray(plainCsv).replace(",", separator).replace("\n", ending))), plainText);
    }
    EXPECT_EQ(textOf(sheetOf(QByteArray("sep=,\n") + plainCsv)), plainText);
    EXPECT_EQ(textOf(sheetOf("1,5;2,5;x\n3,5;4,5;x\n")), "column 1|column 2|column 3\n1,5|2,5|x\n3,5|4,5|x");
    EXPECT_EQ(textOf(sheetOf("tags,kind\na;b,x\nc;d,y\n")), "tags|kind\na;b|x\nc;d|y");
}

TEST(Delimited, ReadsQuotedCells)
{
    EXPECT_EQ(textOf(sheetOf("a,b\n1,\"x, \"\"y\"\"\r\n\r\nz\"\n2,\" w\"\n")), "a|b\n1|x, \"y\"\n\nz\n2| w");
    EXPECT_EQ(sheetOf("a,b\n1,\"x\ny\"\n2,z\n").line(1), 4);
    // A stray mark must not swallow the next rows.
    EXPECT_EQ(textOf(sheetOf("a,b,c\n1,5\" pipe,\"x,y\"\n2,\"Big\" Joe,z\n3,4,z\n")),
              "a|b|c\n1|5\" pipe|x,y\n2|\"Big\" Joe|z\n3|4|z");
    EXPECT_THAT(refusalOf("a,b\n1,x\n2,\"y\n3,x\n"), AllOf(HasSubstr("line 3"), HasSubstr("never closed")));
}

TEST(Delimited, ClearsSpreadsheetDebrisAndListsItByLine)
{
    const Sheet sheet = sheetOf("Sales report,,,\n,,,\na,a,c,\n1,2,x,\n3,4\n\n5,6,y,\na,a,c,\n7,8,y,\nTotal,20,,\n");
    EXPECT_EQ(textOf(sheet), "a|a (2)|c\n1|2|x\n3|4|\n5|6|y\n7|8|y");
    std::vector<qint64> lines;
    for (const Repair& repair : sheet.repairs)
        lines.push_back(repair.line);
    EXPECT_THAT(lines, ElementsAre(0, 1, 2, 3, 5, 8, 10));
    EXPECT_EQ(textOf(sheetOf(QByteArray("# made by, a tool\nSource:,lab\n") + plainCsv)), plainText);
    EXPECT_EQ(textOf(sheetOf(QByteArray(plainCsv).insert(6, "cm,kg,\n"))), plainText);
    EXPECT_THAT(refusalOf(QByteArray(plainCsv) + "1,2,3,x\n"), AllOf(HasSubstr("Line 6"), HasSubstr("4 cells")));
}

TEST(Delimited, TellsAHeaderFromData)
{
    EXPECT_FALSE(sheetOf("1,2,x\n3,4,y\n5,6,x\n").hasHeader);
    EXPECT_FALSE(sheetOf("p,x\nq,y\np,y\nq,x\n").hasHeader);
    EXPECT_FALSE(sheetOf("1,?,x\n3,4,y\n5,6,y\n").hasHeader);
    EXPECT_TRUE(sheetOf("colour,class\nq,y\np,y\nq,x\np,x\n").hasHeader);
    EXPECT_TRUE(sheetOf("0,1,2,label\n5,3,1,0\n7,2,2,1\n").hasHeader);
    EXPECT_TRUE(sheetOf("x,y\n1,y\n2,n\n").hasHeader);
    EXPECT_TRUE(sheetOf("a,b,y\np,q,y\np,q,n\np,q,y\n").hasHeader);
    EXPECT_FALSE(sheetOf(plainCsv, {.header = false}).hasHeader);
    EXPECT_FALSE(readSheet({.bytes = "p,q\n"}, {}, {}, {"column 1", "column 2"}).hasHeader);
    EXPECT_EQ(textOf(sheetOf("a y\nr1 5 p\nr2 6 q\nr3 7 p\n")), "column 1|a|y\nr1|5|p\nr2|6|q\nr3|7|p");
}

TEST(Delimited, DecodesAsItIsToldAndNeverGuesses)
{
    const QByteArray western = "a,b\n1,x\n2,caf\xe9\n3,x\n";
    EXPECT_THAT(refusalOf(western), AllOf(HasSubstr("Line 3"), HasSubstr("--encoding")));
    EXPECT_EQ(sheetOf(western, {.encoding = "windows-1252"}).cell(1, 1), "café");
    EXPECT_THAT(refusalOf(western, {.encoding = "nonsense"}), HasSubstr("not a known encoding"));
    QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    EXPECT_EQ(textOf(sheetOf(utf16(QString(plainCsv)))), plainText);
    EXPECT_EQ(textOf(sheetOf(QByteArray("\xef\xbb\xbf") + plainCsv)), plainText);
}

TEST(Delimited, KeepsCharactersAndLineEndsThatStraddleItsPieces)
{
    const Sheet sheet = sheetOf(makeCsv("a,b\r", 50'000, [](int) { return QString("1,é😀\r"); }));
    EXPECT_EQ(sheet.line(49'999), 50'001);
    int intact = 0;
    sheet.forEachCell(1, {}, [&](Index, std::string_view cell) { intact += cell == "é😀" ? 1 : 0; });
    EXPECT_EQ(intact, 50'000);
}

TEST(Formats, UnpacksCompressedText)
{
    for (const int filter : {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ, ARCHIVE_FILTER_ZSTD})
        EXPECT_EQ(textOf(sheetOf(packed({{"t", plainCsv}}, ARCHIVE_FORMAT_RAW, filter))), plainText);
    const QByteArray zip = packed({{"README.txt", "hello"}, {"t.csv", plainCsv}, {"u.csv", "k,l\n1,2\n"}});
    EXPECT_EQ(textOf(sheetOf(zip)), plainText);
    EXPECT_EQ(textOf(sheetOf(zip, {.sheet = "u.csv"})), "k|l\n1|2");
    EXPECT_THAT(refusalOf(packed({{"t", plainCsv}}, ARCHIVE_FORMAT_RAW, ARCHIVE_FILTER_GZIP).chopped(15)),
                HasSubstr("damaged"));
}

TEST(Formats, ReadsDenseAndSparseArff)
{
    const QByteArray arff = "% note\n@RELATION r\n@attribute 'a b' real\n@attribute class {no, 'yes, sir'}\n"
                            "@attribute code{1,2}\n@attribute day date \"dd/MM/yyyy\"\n@data\n"
                            "1.5, 'yes, sir', 2, 01/02/2020 % remark\n?,no,1,?,{3}\n{0 7, 2 2}\n{1 'yes, sir'}\n";
    const Table table = tableOf(arff);
    EXPECT_EQ(textOf(*table.sheet),
              "a b|class|code|day\n1.5|yes, sir|2|2020-02-01T00:00:00\n?|no|1|?\n7|no|2|\n0|yes, sir|1|");
    EXPECT_EQ(table.columnWith(Role::Target), 1);
    EXPECT_EQ(table.columns[2].feature.type, ColumnType::Categorical);
    EXPECT_THAT(refusalOf(arff + "{9 1}\n"), HasSubstr("Line 12"));
}

TEST(Formats, ReadsOrange)
{
    const Table table = tableOf("y\tage\tcode\tnote\nd\tc\t0 1\ts\nclass\t\t\tmeta\np\t3\t0\thi\nq\t~\t1\tho\n");
    EXPECT_EQ(textOf(*table.sheet), "y|age|code|note\np|3|0|hi\nq||1|ho");
    EXPECT_EQ(table.columnWith(Role::Target), 0);
    EXPECT_EQ(table.columnWith(Role::Ignored), 3);
    EXPECT_EQ(table.columns[2].feature.type, ColumnType::Categorical);
    // Letters that happen to be Orange's type names are still data.
    EXPECT_EQ(sheetOf("x\ty\nc\td\nd\tc\nc\tc\n").rows(), 3);
}

TEST(Formats, ReadsLibsvm)
{
    EXPECT_EQ(textOf(sheetOf("+1 1:0.5 3:2 # note\n-1 2:7\n+1\n")),
              "label|feature 1|feature 2|feature 3\n+1|0.5|0|2\n-1|0|7|0\n+1|0|0|0");
    const Sheet forModel = readSheet({.bytes = "1 1:4 9:1\n"}, {}, {}, {"feature 1", "feature 2"});
    EXPECT_EQ(textOf(forModel), "label|feature 1|feature 2\n1|4|0");
}

TEST(Formats, ReadsXlsx)
{
    const QByteArray xlsx = packed(
        {{"[Content_Types].xml", "<Types/>"},
         {"xl/_rels/workbook.xml.rels",
          R"(<R><R Id="a" Type="/worksheet" Target="cover.xml"/><R Id="b" Type="/worksheet" Target="/xl/data.xml"/>
             <R Id="c" Type="/sharedStrings" Target="s.xml"/><R Id="d" Type="/styles" Target="styles.xml"/></R>)"},
         {"xl/workbook.xml", R"(<w><sheet name="Cover" r:id="a"/><sheet name="Data" r:id="b"/></w>)"},
         {"xl/s.xml", "<sst><si><t>when</t></si><si><r><t>R&amp;</t></r><r><t>D</t></r><rPh><t>x</t></rPh></si></sst>"},
         {"xl/styles.xml", R"(<s><numFmt numFmtId="164" formatCode="0.0&quot; days&quot;"/>
                              <cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>)"},
         {"xl/cover.xml", R"(<w><row><c t="inlineStr"><is><t>Title</t></is></c></row><row><c><v>1</v></c></row></w>)"},
         {"xl/data.xml", R"(<w><row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><t>what</t></is></c></row>
             <row><c r="B3" s="1"><v>45292</v></c><c r="C3" t="s"><v>1</v></c></row>
             <row><c r="B4" s="1"><v>45292.5</v></c><c r="C4" t="b"><v>1</v></c></row>
             <row><c r="B5" s="2"><v>5.0999999999999996</v></c><c r="C5" t="str"><f>A1</f><v>made</v></c></row>
             <row><c r="B6"><f>1+1</f><v>2</v></c><c r="C6" t="e"><v>#DIV/0!</v></c></row></w>)"}});
    const Sheet sheet = sheetOf(xlsx);
    EXPECT_EQ(textOf(sheet), "when|what\n2024-01-01|R&D\n2024-01-01 12:00:00|TRUE\n5.1|made\n2|#DIV/0!");
    EXPECT_EQ(sheet.sheetName, "Data");
    EXPECT_EQ(textOf(sheetOf(xlsx, {.sheet = "cover"})), "Title\n1");
    EXPECT_THAT(refusalOf(xlsx, {.sheet = "Other"}), HasSubstr("“Cover”, “Data”"));
    EXPECT_THAT(refusalOf(xlsx.chopped(300)), HasSubstr("damaged"));
    EXPECT_THAT(refusalOf("\xd0\xcf\x11\xe0 and more"), HasSubstr("old format"));
}

QByteArray odsWith(const QByteArray& rows)
{
    return packed({{"content.xml", R"(<d><t:table t:name="One">)" + rows + "</t:table></d>"}});
}

TEST(Formats, RefusesAWorkbookWithBrokenXml)
{
    for (const char* rows :
         {R"(<t:row a="x&amp;y)", "<t:row a='x&amp;y", R"(<t:row a="x)", "&#-72;", "&#x110000;", "&#;"})
        EXPECT_THAT(refusalOf(odsWith(rows), {.format = FileFormat::Ods}), HasSubstr("damaged"));
}

TEST(Formats, ReadsOds)
{
    const QByteArray ods = odsWith(R"(
        <t:table-row><t:table-cell><p>a<s/>b</p></t:table-cell><t:table-cell><p>c</p><annotation><p>no</p></annotation>
          </t:table-cell><t:table-cell><p>d</p></t:table-cell><t:table-cell t:number-columns-repeated="16000"/></t:table-row>
        <t:table-row t:number-rows-repeated="2">
          <t:table-cell o:value-type="percentage" o:value="0.25" t:number-columns-repeated="2"><p>25 %</p></t:table-cell>
          <t:table-cell o:value-type="boolean" o:boolean-value="true"><p>WAHR</p></t:table-cell></t:table-row>
        <t:table-row><t:table-cell/><t:table-cell o:value-type="date" o:date-value="2024-01-31"/></t:table-row>
        <t:table-row t:number-rows-repeated="1048000"><t:table-cell/></t:table-row>)");
    EXPECT_EQ(textOf(sheetOf(ods, {.format = FileFormat::Ods})),
              "a b|c|d\n0.25|0.25|TRUE\n0.25|0.25|TRUE\n|2024-01-31|");
}

TEST(Formats, TellStoredNumbersFromTextWithDecimalCommas)
{
    const auto firstValue = [](const QByteArray& second) {
        QByteArray rows;
        for (const QByteArray& cell : {QByteArray("46.519"), second, QByteArray("3"), QByteArray("4")})
            rows += "<table-row><table-cell><p>" + cell + "</p></table-cell><table-cell><p>" +
                    (cell == "3" ? "a" : "b") + "</p></table-cell></table-row>";
        return datasetOf(odsWith(rows), {.format = FileFormat::Ods, .header = false}).cells(0, 0);
    };
    EXPECT_EQ(firstValue("1.033,43"), 46519);
    EXPECT_EQ(firstValue("2"), 46.519F);
}

TEST(Limits, RefuseWhatIsTooLargeBeforeSpellingItOut)
{
    EXPECT_THAT(refusalOf("1 2000000000:1\n0 1:1\n"), HasSubstr("columns, which is the limit"));
    EXPECT_THAT(refusalOf(QByteArray("1 99999:1\n").repeated(6000)), HasSubstr("cells, which is the limit"));
    EXPECT_THAT(refusalOf("a,b\n1," + QByteArray(limits::cellBytes + 1, 'x')), HasSubstr("longer than the limit"));
    EXPECT_THAT(refusalOf(QByteArray(limits::lineBytes * 2, 'x')), HasSubstr("longer than the limit"));
    EXPECT_THAT(
        refusalOf(
            odsWith(R"(<table-row number-rows-repeated="2000000000"><table-cell><p>1</p></table-cell></table-row>)"),
            {.format = FileFormat::Ods}),
        HasSubstr("rows, which is the limit"));
    EXPECT_THAT(refusalOf(makeCsv("x,label", 3003, [](int row) { return QString("1,c%1").arg(row / 3); })),
                HasSubstr("classes, which is the limit"));
}

TEST(Reading, ReportsProgressAndCanBeCancelled)
{
    const QByteArray csv = makeCsv("a,b", 100'000, [](int row) { return QString::number(row) + ",x"; });
    std::stop_source stop;
    double last = 0;
    const ReadControl control{stop.get_token(), [&](double share) {
                                  last = share;
                                  if (share > 0.5)
                                      stop.request_stop();
                              }};
    EXPECT_THROW(readSheet({.bytes = csv}, {}, control), Stopped);
    EXPECT_THAT(last, AllOf(testing::Gt(0.5), testing::Lt(1)));
}

/// One of the many ways in which people save a table.
struct Dialect
{
    explicit Dialect(Random& random)
        : separator(random.pick(QStringList{",", ";", "\t", "|"})),
          ending(random.pick(QStringList{"\n", "\r\n", "\r"})),
          gap(random.pick(QStringList{"", "NA", "?", "#N/A", "null"})),
          dates(random.pick(QStringList{"yyyy-MM-dd", "dd/MM/yyyy", "M/d/yyyy", "dd.MM.yy", "d MMM yyyy", "yyyyMMdd"})),
          locale(random.pick(QStringList{"C", "en_US", "de_DE", "fr_FR", "de_CH"})), quotesAll(random.chance(0.3)),
          pads(random.chance(0.3)), trails(random.chance(0.3)), hasTitle(random.chance(0.3)),
          hasHeader(random.chance(0.7))
    {}

    QString row(QStringList cells) const
    {
        for (QString& cell : cells) {
            if (quotesAll || cell.contains(separator) || cell.contains('"') || cell.contains('\n'))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        return cells.join(pads ? separator + ' ' : separator) + (trails ? separator : "") + ending;
    }

    QString separator, ending, gap, dates;
    QLocale locale;
    bool quotesAll, pads, trails, hasTitle, hasHeader;
};

TEST(Dialects, RandomTablesReadBackAsTheyWereWritten)
{
    const QStringList words = {"a \"b\"", "north, east", "two\nlines", "x;y", "é"};
    for (Seed seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const Dialect dialect(random);
        QString text = dialect.hasTitle ? "Quarterly figures" + dialect.ending + dialect.ending : QString();
        if (dialect.hasHeader)
            text += dialect.row({"amount", "count", "day", "word", "kind"});
        Matrix expected(40 + random.below(40), 4);
        std::vector<Label> labels;
        for (Index row = 0; row < expected.rows(); ++row) {
            const double amount = (random.below(4'000'000) - 2'000'000) / 100.0;
            const int count = random.below(5000);
            const QDate day = QDate(2019, 1, 1).addDays(random.below(1500));
            const Index word = row < 10 ? row % 5 : random.below(5);
            const bool hasGap = random.chance(0.1);
            labels.push_back(row % 2);
            std::ranges::copy(std::array{hasGap ? NAN : float(amount), float(count),
                                         float(QDate(1970, 1, 1).daysTo(day)), float(word)},
                              expected.row(row).begin());
            text += dialect.row({hasGap ? dialect.gap : dialect.locale.toString(amount, 'f', 2),
                                 dialect.locale.toString(count), day.toString(dialect.dates), words[word],
                                 row % 2 == 1         ? "yes"
                                 : random.chance(0.5) ? "no"
                                                      : "NO"});
            text += random.chance(0.05) ? dialect.ending : QString();
        }
        SCOPED_TRACE(text.left(400).toStdString());
        const Dataset dataset = datasetOf(text.toUtf8());
        ASSERT_EQ(dataset.cells, expected) << "seed " << seed;
        ASSERT_EQ(dataset.targets.labels, labels) << "seed " << seed;
    }
}

} // namespace
} // namespace cambium
