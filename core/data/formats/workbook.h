// SPDX-License-Identifier: GPL-3.0-only
#pragma once

// Workbooks are zip files of XML. They are read with orcus's XML parser and not with its importers, which silently
// drop inline strings, repeated rows, percentages, truth values and the text that formulas give.

#include "core/data/formats/sheet_builder.h"

class QIODevice;

namespace cambium {

/// An XML tag. Names have no namespace prefix.
class XmlTag
{
public:
    std::string_view name;

    /// Empty if there is none.
    std::string_view attribute(std::string_view key) const;
    /// A count or a position, or `otherwise`.
    qint64 number(std::string_view key, qint64 otherwise) const;

    void add(std::string_view key, std::string_view value);
    void clear() { m_count = 0; }

private:
    /// Only the first `m_count` hold. The rest keep their memory for the next tag.
    std::vector<std::pair<std::string_view, std::string>> m_attributes;
    std::size_t m_count = 0;
};

class XmlVisitor
{
public:
    virtual ~XmlVisitor() = default;
    virtual void open(const XmlTag& tag) = 0;
    virtual void close(std::string_view /*name*/) {}
    virtual void text(std::string_view /*text*/) {}
};

/// The zip file. Every call throws Error if it is damaged or unpacks to more than the limit.
class Package
{
public:
    Package(QByteArray bytes, QString name, ReadControl control);

    /// Parses the part of that name. False if there is none. Only a sheet's part should count as progress.
    bool visit(const std::string& part, XmlVisitor& visitor, bool isProgress = false);
    [[noreturn]] void failAsDamaged() const;

private:
    bool unpack(const std::string& part);

    QByteArray m_bytes;
    QString m_name;
    ReadControl m_control;
    /// The part last unpacked, as a sheet is visited more than once.
    std::string m_part;
    std::string m_xml;
};

class Workbook
{
public:
    /// Gets a row's number from 1, its cells, and how many times it comes.
    using RowSink = std::function<void(qint64 line, SheetBuilder::Cells cells, qint64 times)>;

    virtual ~Workbook() = default;
    /// In their order, but for the sheets that Excel hides, which come last.
    virtual QStringList sheetNames() const = 0;
    virtual void readRows(qsizetype sheet, const RowSink& sink) = 0;
};

std::unique_ptr<Workbook> openXlsx(Package& package);
std::unique_ptr<Workbook> openOds(Package& package);

/// The workbook format that a file's first bytes show, if any. Throws Error for the old, binary Excel format.
FileFormat workbookFormat(QByteArrayView start, const QString& name);

/// Reads the format that the builder's sheet names.
void readWorkbook(QIODevice& device, const ReadOptions& options, const ReadControl& control, SheetBuilder& builder);

} // namespace cambium
