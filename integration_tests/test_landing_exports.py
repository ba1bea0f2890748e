"""Exports that are hard to read: stray quotes, other encodings, workbooks, and wrong files."""

import io
import zipfile
from xml.sax.saxutils import escape

import duckdb
import pytest

LOG = "main_medallion_log"
TABS = "product_id\tname\tlist_price\n"
JOINED = TABS + 'P1\t"Best aunt mug\t5\nP2\tCup\t6\nP3\tSteel ruler 12"\t7\nP4\tPen\t8\n'
TITLE = TABS + 'P5\t"Sunrise" wall print\t9\n'
PLAIN = "product_id,name\nP1,Zürich\n"
# Indexes of the cell formats in `workbook`.
DATE, TIME = 1, 2


def workbook(**sheets):
    """A small .xlsx file. A cell is text, a number, None, or a number as it is stored with its format."""

    def cell(place, value):
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        stored, style = value if isinstance(value, tuple) else (value, 0)
        return f'<c r="{place}" s="{style}"><v>{stored}</v></c>'

    def row(number, values):
        cells = "".join(cell(f"{chr(65 + n)}{number}", value) for n, value in enumerate(values) if value is not None)
        return f'<row r="{number}">{cells}</row>' if cells else ""

    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml"
    links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    parts = {"xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="22"/></cellXfs>'}
    parts["xl/styles.xml"] += "</styleSheet>"
    types, names, targets = f'<Override PartName="/xl/workbook.xml" ContentType="{kind}.sheet.main+xml"/>', "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        data = "".join(row(*numbered) for numbered in enumerate(rows, 1))
        parts[f"xl/worksheets/sheet{n}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
        types += f'<Override PartName="/xl/worksheets/sheet{n}.xml" ContentType="{kind}.worksheet+xml"/>'
        names += f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>'
        targets += f'<Relationship Id="s{n}" Type="{links}/worksheet" Target="worksheets/sheet{n}.xml"/>'
    parts["[Content_Types].xml"] = f"<Types>{types}</Types>"
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{links}"><sheets>{names}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{targets}</Relationships>"
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def has_extension(name):
    return bool(duckdb.sql(f"from duckdb_extensions() where extension_name = '{name}' and installed").fetchall())


def needs(name):
    return pytest.mark.skipif(not has_extension(name), reason=f"DuckDB's extension {name} is not installed")


def offline(shop):
    shop.edit(
        "profiles.yml", "        TimeZone: UTC", "        autoinstall_known_extensions: false\n        TimeZone: UTC"
    )
    shop.env["MEDALLION_MEMORY_LIMIT"] = "2GB"
    return shop


def land(shop, fails=False, **feeds):
    shop.settings["feeds"] = feeds
    return shop.dbt("run", "--select", *(f"land_{feed}" for feed in feeds), fails=fails)


REFUSED = {
    "joined.tsv": (JOINED, "has a quote that would join what look like several rows"),
    "joined.csv": (JOINED.replace("\t", ","), "has a quote that would join what look like several rows"),
    "title.tsv": (TITLE, "has a quote that does not close"),
    "notes.pdf": ("%PDF", "is not a kind of file that can land"),
    "cut.parquet": ("PAR1 and no more", "cannot be read as Parquet"),
    "cut_1.jsonl": ('{"a": ', "has a line that is not one JSON object"),
    "cut_2.jsonl": ('{"b": ', "has a line that is not one JSON object"),
    "late_header.csv": ("P1,5,x\nproduct_id,list_price\n", "has what looks like a data row"),
    "two_sheets.xlsx": (workbook(a=[[1]], b=[[2]]), "has 2 sheets. Name the one to read in feeds.products.sheet"),
    "wide/big_endian.csv": (("\ufeff" + PLAIN).encode("utf-16-be"), "is not utf-16 text"),
    "wide/no_mark.csv": (PLAIN.encode("utf-16-be"), "is not utf-16 text"),
    "wide/even.csv": ("product_id,name\nP1,Mugs\n", "is not utf-16 text"),
    "wide/odd.csv": ("product_id,name\nP1,Mug\n", "is not utf-16 text"),
    "latin/mark.csv": ("\ufeff" + PLAIN, "is not latin-1 text"),
    "latin/euro.csv": (
        "product_id,name\nP1,5 €\n".encode("cp1252"),
        "is not latin-1 text. Set feeds.products.sources.latin.encoding to what it was saved as (utf-8, cp1252",
    ),
}


@pytest.fixture(scope="module")
def refused(new_shop):
    shop = offline(new_shop())
    for name, (content, _) in REFUSED.items():
        shop.land(f"products/{name}", content)
    shop.land("products/good.csv", PLAIN)
    shop.land("customers/a.xlsx", workbook(a=[["customer_id"], ["C1"]]))
    shop.land("inventory/a.csv", PLAIN)
    sources = {"wide": {"encoding": "utf-16"}, "latin": {"encoding": "latin-1"}}
    shop.output = land(shop, True, products={"sources": sources}, customers={}, inventory={"encoding": "cp1252"})
    return shop


@pytest.mark.parametrize("name", REFUSED)
def test_one_build_names_every_unreadable_file_of_a_feed(refused, name):
    assert f"products/{name} {REFUSED[name][1]}" in refused.output
    assert refused.value(f"select count(*) from {LOG}.deliveries where feed = 'products'") == 0


def test_a_missing_extension_is_named(refused):
    assert has_extension("excel") != ("needs DuckDB's extension `excel`, which cannot be installed" in refused.output)
    assert has_extension("encodings") != ("DuckDB's extension `encodings` cannot be installed" in refused.output)


@pytest.fixture(scope="module")
def mended(new_shop):
    """Two builds. The second has the right settings."""
    shop = new_shop()
    shop.land("customers/1.csv", "customer_id,city,grösse\nC1,Zürich,1\n")
    shop.land("customers/2.csv", "customer_id,city\nC1,Köln\n".encode("latin-1"))
    shop.land("inventory/wrong.csv", ",".join(f"h{n}" for n in range(1000)) + "\n" + "1," * 999 + "1\n")
    shop.land("products/joined.tsv", JOINED)
    shop.land("products/title.tsv", TITLE)
    land(shop, customers={"encoding": "latin-1"}, inventory={}, products={"quoted": False})
    shop.times = shop.rows("select _loaded_at, _ingest_timestamp from bronze_customers order by _delivery")

    shop.land("customers/3.csv", "customer_id,city,tier\nC1,Genève,gold\n")
    shop.land("inventory/right.csv", "product_id,quantity_on_hand\nP1,5\n")
    shop.settings["ignore_deliveries"] = ["inventory/wrong.csv"]
    land(shop, customers={}, inventory={})
    return shop


def test_quotes_may_be_plain_text(mended):
    names = ['"Best aunt mug', "Cup", 'Steel ruler 12"', "Pen", '"Sunrise" wall print']
    assert mended.rows("select name, _malformed from bronze_products order by product_id") == [(n, None) for n in names]


def test_a_file_is_read_again_in_its_place_when_its_encoding_is_mended(mended):
    assert mended.rows("select _delivery, city, grösse from bronze_customers") == [
        (1, "Zürich", "1"),
        (2, "Köln", None),
        (3, "Genève", None),
    ]
    assert (
        mended.rows("select _loaded_at, _ingest_timestamp from bronze_customers order by _delivery")[:2] == mended.times
    )
    logged = f"select count(*), count(distinct loaded_at) from {LOG}.deliveries where feed = 'customers'"
    assert mended.rows(logged) == [(3, 2)]
    generations = f"select count(distinct state ->> 'generation') from {LOG}.refreshes where table_name = "
    assert mended.value(generations + "'bronze_customers'") == 2


def test_a_withdrawn_files_columns_leave_room_for_the_right_one(mended):
    assert mended.rows("select product_id, quantity_on_hand from bronze_inventory where _delivery = 2") == [("P1", "5")]


@needs("encodings")
def test_windows_text_lands(shop):
    offline(shop).land("products/a.csv", "product_id;name\r\nP1;“Café” 5 €\r\n".encode("cp1252"))
    land(shop, products={"encoding": "cp1252"})
    assert shop.value("select name from bronze_products") == "“Café” 5 €"


@needs("excel")
def test_a_workbook_lands_with_its_dates_and_ids(shop):
    header = [None, "order_id", "product_id", "order_date", "updated_at", "unit_price"]
    orders = [
        [],
        [None, "Orders until", None, (45322, DATE)],
        [],
        header,
        [None, 123456789012345, "007", (45322, DATE), None, 1.234],
        *[[]] * 60,
        [None, ("1.2345678E7", 0), "1.5E3", "31 Jan 2024", (45322.42021990741, TIME), 5, None, None, "a note"],
        header,
        [None, 3, "P3", (45323, DATE), (45323, TIME), "n/a"],
    ]
    offline(shop).land("orders/a[1].xlsx", workbook(Notes=[["order_id", "quantity"], [9, 9]], Orders=orders))
    shop.land("products/a.xlsx", workbook(Sheet1=[["product_id", "list_price"], ["P1", 5], ["P2", "1,234"]]))
    assert 'its sheet "Sales" is missing' in land(shop, True, orders={"sheet": "Sales"})
    land(shop, orders={"sheet": "Notes"}, products={})
    land(shop, orders={"sheet": "Orders"})
    assert shop.rows(
        f"select {', '.join(header[1:])}, column_9, _malformed from bronze_orders order by _row_number"
    ) == [
        ("123456789012345", "007", "2024-01-31", None, "1.234", None, None),
        ("12345678", "1.5E3", "31 Jan 2024", "2024-01-31 10:05:07", "5", "a note", None),
        ("3", "P3", "2024-02-01", "2024-02-01", "n/a", None, None),
    ]
    assert shop.rows(f"select typed_columns from {LOG}.deliveries order by feed") == [("order_id,unit_price",), ("",)]
