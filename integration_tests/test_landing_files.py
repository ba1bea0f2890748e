"""One load of many kinds of file, and what bronze holds for each."""

import csv
import gzip
import hashlib
import io
import random
import re

import duckdb
import pytest

BRONZE = ["--select", "path:models/bronze"]
HEADER = "order_id,customer_id,quantity,unit_price"
CLEAN = f"{HEADER}\n1,C1,2,9.50\n2,C2,1,5\n"
ROWS = [(1, "1", "C1", "2", "9.50", None), (2, "2", "C2", "1", "5", None)]

LIKE_CLEAN = {
    "clean.csv": CLEAN,
    "semicolon.csv": CLEAN.replace(",", ";"),
    "tab.tsv": CLEAN.replace(",", "\t"),
    "pipe.txt": CLEAN.replace(",", "|"),
    "zipped.csv.gz": gzip.compress(CLEAN.encode()),
    "LOUD.CSV.GZ": gzip.compress(CLEAN.encode()),
    "bom.csv": "\ufeff" + CLEAN,
    "crlf.csv": CLEAN.replace("\n", "\r\n"),
    "cr.csv": CLEAN.replace("\n", "\r"),
    "crcrlf.csv": CLEAN.replace("\n", "\r\r\n"),
    "mixed_ends.csv": f"{HEADER}\r\n1,C1,2,9.50\r2,C2,1,5\n",
    "no_last_end.csv": CLEAN.strip(),
    "title.csv": "Orders export, January 2024\n\n" + CLEAN,
    "title_with_comma.csv": "Orders export, January 2024\n" + CLEAN.replace(",", ";"),
    "title_padded.csv": '"Orders, all",,,\n,,,\nPrinted:,2024-02-01,,\n' + CLEAN,
    "title_known_word.csv": "Quantity\n" + CLEAN,
    "title_wide.csv": "Orders, all shops, all days, all tills, all staff, in EUR, net\n" + CLEAN,
    "sep_line.csv": "sep=;\r\n" + CLEAN.replace(",", ";"),
    "empty_rows.csv": f"\n\n{HEADER}\n\n1,C1,2,9.50\n,,,\n  \n2,C2,1,5\n\n",
    "many_empty_rows.csv": ",,,\n" * 100 + CLEAN,
    "repeated_header.csv": f"{HEADER}\n1,C1,2,9.50\n\ufeff{HEADER}\n2,C2,1,5\n",
    "trailing_all.csv": CLEAN.replace("\n", ",,\n"),
    "trailing_header.csv": CLEAN.replace("\n", ",,\n", 1),
    "trailing_rows.csv": f"{HEADER}\n1,C1,2,9.50,,,,\n2,C2,1,5,,,,\n",
    "quoted.csv": '"order_id","customer_id","quantity","unit_price"\n"1","C1","2","9.50"\n"2","C2","1","5"\n',
    "reordered.csv": "Unit Price,QUANTITY, Customer-ID ,order_id\n9.50,2,C1,1\n5,1,C2,2\n",
    "year=2024/quantity=7/part.csv": CLEAN,
    "a[1].csv": CLEAN,
    "a1.csv": CLEAN,
    "a*.csv": CLEAN,
    "[x]/a?.csv": CLEAN,
    'it\'s "{{ 1 + 1 }}"; drop table x; -- é.csv': CLEAN,
}
PASSED_OVER = [".hidden.csv", ".sync/a.csv", "_SUCCESS", "~$a.csv", "a.csv.tmp", "a.csv.part"]
NO_ROWS = {"empty.csv": "", "blank.csv": "\n \n", "header.csv": HEADER, "empty.jsonl": "", "empty.parquet": ""}
OTHERS = {
    "ragged.csv": f"{HEADER}\n1,C1,2,9.50\n2,Smith, J,1,5\n3,Lee, K,1,\n4,C4,1,5\n5,C5",
    "very_ragged.csv": f"{HEADER}\n1,C1,2,9.50\n2,C2,1,5{',' * 50}end\n3,C3,1,5\n",
    "text.csv": f'{HEADER}\n#1001, 007 ,"a,\n""b""",Null\n2,5" nail,"",{{{{ x }}}}\n',
    "names.csv": ',order_id,Order ID,quantity,_source_file,rowid,Größe (cm),"a""; --\nb"\nu,1,2,3,4,5,6,7\n',
    "own_time.csv": "order_id,quantity,Ingested At\n1,1,2024-01-01\n2,1,\n",
    "unknown.csv": "Bestellungen, Januar\nNummer;Kunde;Menge\n1;K1;2\n2;K2;3\n",
    "no_header.csv": "1,,,\n2,C2,1,5\n3,C3,1,5\n",
    "one_column.csv": "order_id\nA\nB\nC,D\n",
    "long_row.csv": f"{HEADER}\n1,{'x' * 1_500_000},2,9.50\n2,C2,1,5\n",
    "late_quote.csv": HEADER + "\r\n" + "1,C1,2,9.50\r\n" * 50_000 + '2,"Smith, J",1,5\r\n',
    "lines.jsonl": '{"order_id": 1, "unit_price": 12345678901234.5678, "a/b": {"x": [1]}}\n\n'
    '{"order_id": 2, "unit_price": 0.0000001, "customer_id": "007", "a/b": null}\n',
    "lines.ndjson.gz": gzip.compress(b'{"order_id": "1"}\r\n'),
}
# Files of one header are counted by their line ends only if all are regular. So each of these gets a header of its own.
NEARLY_REGULAR = {
    "regular": "1,C1,2,9.50,\n2,C2,1,5,\n",
    "quotes": '"1",C1,"2",9.50,"a,""b"\r\n2,C2,1,5,""',
    "empty_line": "1,C1,2,9.50,\n\n2,C2,1,5,\n",
    "empty_row": '1,C1,2,9.50,\n"", ,,,\n2,C2,1,5,\n',
    "bare_cr": "1,C1,2,9.50,\r2,C2,1,5,\n",
    "broken_cell": '1,C1,2,9.50,"a\n3,C3,1,5,b"\n2,C2,1,5,\n',
    "header_again": '1,C1,2,9.50,\n"order_id",customer_id,quantity,unit_price,header_again\n2,C2,1,5,\n',
}
OTHERS |= {f"nearly/{name}.csv": f"{HEADER},{name}\n{rows}" for name, rows in NEARLY_REGULAR.items()}


def random_file(seed):
    """Awkward values as Python's csv module writes them, with a line end of any kind after each row."""
    chance = random.Random(seed)
    pieces = ["a", "1", " ", ",", ";", "\t", "|", '"', "\n", "\r\n", "\\", "#", "é", "'"]
    rows = [["".join(chance.choices(pieces, k=chance.randrange(4))) for _ in range(4)] for _ in range(60)]
    rows = [row for row in rows if "".join(row).strip()]
    text = ""
    dialect = {"delimiter": chance.choice(",;\t|"), "quoting": chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])}
    for row in [HEADER.split(","), *rows]:
        line = io.StringIO()
        csv.writer(line, **dialect).writerow(row)
        text += line.getvalue().removesuffix("\r\n") + chance.choice(["\n", "\r\n", "\r"])
    return text, [(n, *(cell or None for cell in row), None) for n, row in enumerate(rows, 1)]


@pytest.fixture(scope="module")
def landed(new_shop):
    shop = new_shop()
    for name, content in (LIKE_CLEAN | NO_ROWS | OTHERS | dict.fromkeys(PASSED_OVER, CLEAN)).items():
        shop.land(f"orders/{name}", content)
    for seed in range(30):
        shop.land(f"orders/random/{seed}.csv", random_file(seed)[0])
    duckdb.sql(
        """select 1 as "Order ID", 12345678901234.5678 as unit_price, 19.99::double as quantity, '' as customer_id,
        timestamptz '2024-01-31 23:30:00-05' as updated_at, [1, 2] as tags, 7 as file_index"""
    ).write_parquet(str(shop.landing / "orders/typed.parquet"))
    shop.land("ordres/typo.csv", CLEAN)
    shop.land("loose.csv", CLEAN)
    shop.land("README.md", "notes")
    # broken_cell could also be two rows with stray quotes.
    shop.settings = {"feeds": {"orders": {"sources": {"nearly": {"quoted": True}}}}}
    shop.output = shop.dbt("run", *BRONZE)
    return shop


def rows_of(shop, name, columns=f"_row_number, {HEADER}, _malformed"):
    path = f"orders/{name}".replace("'", "''")
    return shop.rows(f"select {columns} from bronze_orders where _source_file = '{path}' order by _row_number")


def delivery(shop, name, columns):
    [row] = shop.rows(f"select {columns} from main_medallion_log.deliveries where source_file = 'orders/{name}'")
    return row


@pytest.mark.parametrize("name", LIKE_CLEAN)
def test_an_ordinary_file_reads_like_a_clean_one(landed, name):
    assert rows_of(landed, name) == ROWS


@pytest.mark.parametrize("name", NEARLY_REGULAR)
def test_a_line_is_counted_only_if_it_is_a_row(landed, name):
    assert rows_of(landed, f"nearly/{name}.csv") == ROWS


def test_a_long_row_within_the_limit_lands(landed):
    assert rows_of(landed, "long_row.csv", "length(customer_id)") == [(1_500_000,), (2,)]


def test_files_that_are_read_side_by_side_are_numbered_and_stored_in_order(shop):
    sizes = [0, 90_000, 1, 150_000, 0, 2048, 70_000]
    for feed, title in [("orders", ""), ("order_items", "".join(f"Title {n}\n" for n in range(9)))]:
        for file, size in enumerate(sizes, 1):
            rows = "".join(f"{row},{file},{'9' * 40}\n" for row in range(1, size + 1))
            shop.land(f"{feed}/{file}.csv", f"{title}order_id,quantity,unit_price\n{rows}")
    shop.dbt("run", *BRONZE)
    expected = [(file, row) for file, size in enumerate(sizes, 1) for row in range(1, size + 1)]
    for feed in ["orders", "order_items"]:
        assert shop.rows(f"select _delivery, _row_number from bronze_{feed} order by rowid") == expected
        assert shop.rows(f"select quantity::int, order_id::int from bronze_{feed} order by rowid") == expected
    for name, digest in shop.rows("select source_file, content_hash from main_medallion_log.deliveries"):
        assert digest == hashlib.md5((shop.landing / name).read_bytes()).hexdigest()


def test_random_text_comes_back_as_written(landed):
    for seed in range(30):
        assert rows_of(landed, f"random/{seed}.csv") == random_file(seed)[1], seed


def natural(name):
    stem = re.sub(r"\.\w+(\.gz)?$", "", name.lower())
    return [word.zfill(24) if word.isdigit() else word for word in re.findall(r"\d+|[^\W\d_]+", stem)], name


def test_each_file_is_one_delivery_in_name_order(landed):
    names = [*LIKE_CLEAN, *NO_ROWS, *OTHERS, "typed.parquet", *(f"random/{seed}.csv" for seed in range(30))]
    logged = landed.rows("select delivery, source_file from main_medallion_log.deliveries order by 1")
    assert logged == list(enumerate((f"orders/{name}" for name in sorted(names, key=natural)), 1))


def test_the_log_counts_and_numbers_every_row(landed):
    assert landed.rows(
        "select _delivery, _source_file, count(*), count(distinct _row_number), max(_row_number)"
        " from bronze_orders group by all order by 1"
    ) == landed.rows(
        "select delivery, source_file, row_count, row_count, row_count"
        " from main_medallion_log.deliveries where row_count > 0 order by 1"
    )


@pytest.mark.parametrize("name", NO_ROWS)
def test_a_file_without_rows_is_a_delivery(landed, name):
    assert delivery(landed, name, "row_count") == (0,)


def test_the_log_has_the_layout(landed):
    assert delivery(landed, "semicolon.csv", "separator, column_names, typed_columns") == (";", HEADER, "")
    assert delivery(landed, "trailing_all.csv", "column_names") == (HEADER,)


def test_rows_of_the_wrong_width_are_marked(landed):
    assert [mark for (mark,) in rows_of(landed, "ragged.csv", "_malformed")] == [
        None,
        "5 fields where the header has 4; the surplus is: 5",
        "5 fields where the file's rows have 4",
        None,
        "2 fields where the file's rows have 4",
    ]
    assert rows_of(landed, "very_ragged.csv", "_malformed[-3:]") == [(None,), ("end",), (None,)]


def test_values_stay_as_written(landed):
    assert rows_of(landed, "text.csv", HEADER) == [
        ("#1001", " 007 ", 'a,\n"b"', "Null"),
        ("2", '5" nail', None, "{{ x }}"),
    ]


def test_no_header_displaces_another_column(landed):
    columns = "column_1,order_id,order_id__2,quantity,_source_file__2,rowid__2,größe_cm_,a_b"
    assert delivery(landed, "names.csv", "column_names") == (columns,)
    assert rows_of(landed, "names.csv", columns) == [tuple("u1234567")]


def test_a_row_without_its_own_time_has_the_loads(landed):
    own, fallback = rows_of(landed, "own_time.csv", "_ingest_timestamp, cast(_loaded_at as varchar)")
    assert (own[0], fallback[0]) == ("2024-01-01", fallback[1])
    assert delivery(landed, "own_time.csv", "column_names") == ("order_id,quantity,ingested_at,_ingest_timestamp",)


def test_unknown_headers_still_land(landed):
    assert rows_of(landed, "unknown.csv", "nummer, kunde, menge") == [("1", "K1", "2"), ("2", "K2", "3")]


def test_a_file_without_a_header_loses_no_row(landed):
    assert rows_of(landed, "no_header.csv", "column_1") == [("1",), ("2",), ("3",)]


def test_the_rows_of_one_column_are_not_titles(landed):
    assert rows_of(landed, "one_column.csv", "order_id, _malformed is null") == [("A", True), ("B", True), ("C", False)]


def test_a_quote_may_first_appear_late(landed):
    assert rows_of(landed, "late_quote.csv")[-1] == (50_001, "2", "Smith, J", "1", "5", None)


def test_json_numbers_are_exact(landed):
    assert rows_of(landed, "lines.jsonl", "order_id, unit_price, customer_id, a_b") == [
        ("1", "12345678901234.5678", None, '{"x":[1]}'),
        ("2", "0.0000001", "007", None),
    ]
    assert delivery(landed, "lines.jsonl", "separator, typed_columns") == (None, "order_id,unit_price")
    assert rows_of(landed, "lines.ndjson.gz", "order_id") == [("1",)]


def test_parquet_values_are_exact(landed):
    assert rows_of(landed, "typed.parquet", f"{HEADER}, updated_at, tags, file_index") == [
        ("1", None, "19.99", "12345678901234.5678", "2024-02-01 04:30:00+00", "[1,2]", "7")
    ]
    assert delivery(landed, "typed.parquet", "typed_columns") == ("order_id,unit_price,quantity,file_index",)


def test_stray_data_files_warn_by_name(landed):
    assert "No feed reads these files in landing: loose.csv, ordres/typo.csv." in landed.output


def test_a_feed_without_files_is_an_empty_table(landed):
    assert landed.value("select count(*) from bronze_inventory") == 0
