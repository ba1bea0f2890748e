"""The parsing macros. dbt renders them once, and DuckDB then reads thousands of values with that SQL."""

import json
import random
import re
from datetime import UTC, date, datetime, timedelta, timezone
from decimal import ROUND_HALF_UP, Decimal
from zoneinfo import ZoneInfo

import duckdb
import pytest

ORDERS = [None, "dmy", "mdy"]
ZONE = "America/New_York"
MARKS = [(None, False), (None, True), (".", False), (".", True), (",", False), (",", True)]
NUMBER_MACROS = ["parse_number", "parse_percent", "parse_whole", "is_ambiguous_number"]
CALLS = [
    *[(name,) for name in ["clean_text", "clean_figure", "parse_id", "parse_bigint_id", "parse_boolean"]],
    ("has_decimal_comma",),
    ("parse_currency",),
    ("currencies_differ", "'USD'"),
    *[(name, "mark", "dot_is_ambiguous") for name in NUMBER_MACROS],
    *[(name, order) for name in ["parse_instant", "is_ambiguous_date"] for order in ORDERS],
    *[
        (name, order, zone)
        for name in ["parse_local_time", "parse_date", "spelled_timestamp", "quick_timestamp"]
        for order in ORDERS
        for zone in [None, "UTC", ZONE]
    ],
]


def rendered_calls(shop):
    """The SQL of each of CALLS, for the shop's engine."""
    calls = ", ".join(f"retail_medallion.{name}('cell', {', '.join(map(repr, rest))})" for name, *rest in CALLS)
    (shop.folder / "macros/render.sql").write_text(
        "{% macro render() %}{{ print('SQL: ' ~ tojson([" + calls + "])) }}{% endmacro %}"
    )
    [rendered] = re.findall(r"^SQL: (.*)", shop.dbt("run-operation", "render"), re.MULTILINE)
    return dict(zip(CALLS, json.loads(rendered), strict=True))


@pytest.fixture(scope="module")
def read(new_shop):
    """read(macro, texts, *arguments) gives what the macro makes of each text."""
    sql = rendered_calls(new_shop())

    def run(macro, texts, *arguments):
        mark, dot_is_ambiguous = None, False
        if macro in NUMBER_MACROS:
            mark, dot_is_ambiguous = arguments or (None, False)
            arguments = ("mark", "dot_is_ambiguous")
        cells = "select unnest(from_json(?, '[\"varchar\"]')) as cell, ?::varchar as mark, ? as dot_is_ambiguous"
        connection.execute(f"create or replace table cells as {cells}", [json.dumps(texts), mark, dot_is_ambiguous])
        return [value for (value,) in connection.execute(f"select {sql[macro, *arguments]} from cells").fetchall()]

    with duckdb.connect() as connection:
        # Inside another project the session may have any zone, and no result may depend on it.
        connection.execute("set TimeZone = 'Asia/Kathmandu'")
        yield run


@pytest.fixture
def check(read):
    def run(macro, expected, *arguments):
        expected = {**expected, None: False if macro.startswith(("is_", "has_", "currencies_")) else None}
        found = dict(zip(expected, read(macro, list(expected), *arguments), strict=True))
        assert {text: (found[text], value) for text, value in expected.items() if found[text] != value} == {}

    return run


def each(texts, value=None):
    return dict.fromkeys(texts.split("|"), value)


def same(texts):
    return {text: text for text in texts.split("|")}


def amounts(cases):
    return {text: Decimal(value) for value, texts in cases.items() for text in texts.split("|")}


def times(cases):
    return {text: datetime.fromisoformat(value) for value, texts in cases.items() for text in texts.split("|")}


def mutations(rng, texts, alphabet, count):
    """Near misses: the texts with up to three characters put in, taken out or replaced."""
    found = set()
    while len(found) < count:
        text = rng.choice(texts)
        for _ in range(rng.randint(1, 3)):
            at = rng.randint(0, len(text))
            text = text[:at] + rng.choice(["", *alphabet]) + text[at + rng.randint(0, 1) :]
        found.add(text.strip() or "x")
    return sorted(found)


# Missing values, ids and booleans


def test_text_is_trimmed_and_missing_is_null(check):
    check("clean_text", each("| |\t\r\n|\xa0|NULL|null|\\N| NULL |\\N\r"))
    check("clean_text", same("Null|NA|N/A|NaN|None|n|\\n|José|Émile|~x|a  b|a\nb|東京|NULL NULL|0"))
    check("clean_text", each(" a b|a b |\ta b\r\n|\xa0a b\xa0|\u202fa b\u3000|\ufeffa b", "a b") | {" a\nb ": "a\nb"})


def test_more_words_are_missing_in_a_figure(check):
    check("clean_figure", each("| |\xa0|NULL|Null|null|\\N|N/A|n/a|#N/A|NaN|nan|NaT| N/A "))
    check("clean_figure", same("0|-|-5|$5|(5)|5 €|€5|Jan 31, 2024|#REF!|none"))
    check("clean_figure", each(" 5|5 |5\xa0|5\r|\t5\n", "5"))


def test_a_date_of_zeros_is_missing_and_an_apostrophe_before_a_figure_is_dropped(check):
    check("clean_figure", each("0000-00-00|0000-00-00 00:00:00|0000-00-00T00:00:00.000Z| 00.00.0000|00/00/0000"))
    check("clean_figure", same("007|00|0000-00-01|0000-00-00 10:00:00|1'234|'|'x"))
    check("clean_figure", {"'-1": "-1", " '+2.5 ": "+2.5", "'-$5": "-$5", "'2024-01-31": "2024-01-31"})


def test_ids(check):
    check("parse_id", same("007|C001|c001|#1001|12E45|1E5|1.5|1.10|A.0|10.0.0|1,000|a+b|=A1|-5|é.0|85123A"))
    check("parse_id", each('17850|17850.0|17850.00|17850,0|="17850"', "17850") | each('="007"|007.0', "007"))
    check("parse_id", each('1.23457E+11|1,23457E+11|1.23457e+11|1E+11|1.2345678E7|=""'))


def test_bigint_ids(check):
    check("parse_bigint_id", each('1001|1001.0|1001.00|1001,0|="1001"', 1001) | {"0": 0, str(2**63 - 1): 2**63 - 1})
    check("parse_bigint_id", each(f'007|007.0|="007"|C536379|#1001|-5|-0|+5|1e3|1e2|2.5|0x10|1_000|1,000|{2**63}'))


def test_booleans(check):
    check("parse_boolean", each("true|TRUE|t|1|Yes|y", True) | each("False|F|0|NO|n", False) | each("2|on|tr|x"))


# Numbers


def test_numbers_that_need_no_setting(check):
    cases = {
        "29.99": "29.99|29,99|+29.99|$29.99|29,99 €|EUR 29,99|29.99usd|US$ 29.99|$29.99 CAD|29.990000000000002",
        "-29.99": "-29.99|−29.99|29.99-|(29.99)|($29.99)|$(29.99)|(29,99) €|-$29.99|$-29.99|29,99- €|29,99 €-",
        "1234.5": "1,234.50|1.234,50|1 234,50|1\xa0234,5|1\u202f234.5|CHF 1'234.50|1’234.50|1.2345E+3|1,2345E+03",
        "1234567": "1,234,567|1.234.567|1 234 567|12,34,567|₹12,34,567.00|1.234567e6",
        "1234.567": "1234,567|1234.567|1 234,567",
        "0.123": "0,123|0.123|.123|,123|$.123|1.23e-01",
        "50": "kr.50|Rs. 50|50 kr.|050|50.|50 zł",
        "0": "0|-0|0.00|1e-05|1e-300|$0",
        "1.2346": "1.23456|1,23456",
        "99999999999999.9999": "99999999999999.9999|99,999,999,999,999.9999",
    }
    for dot_is_ambiguous in [False, True]:
        check("parse_number", amounts(cases), None, dot_is_ambiguous)


@pytest.mark.parametrize("marks", MARKS)
def test_what_is_not_a_number(check, marks):
    junk = (
        "abc|-|.|$|()|1_000|0x10|inf|Infinity|1e|e5|1e400|--5|-5-|(5|5)|(-5)|-(5)|5+|1-2|1 2|1$2|12,-|12.-|50¢|5k|5%"
        "|XYZ 5|1,23,4|12,34.5|1.2.3|1,2345.6|1234,567.8|0,123.4|1,234 567|1.234,567.8|100000000000000|2024-01-31|٣"
        "|(1,234|--1,234|x1,234|1,e5|1e3."
    )
    check("parse_number", each(junk), *marks)
    check("is_ambiguous_number", each(junk, False), *marks)


def test_the_decimal_mark_settles_an_ambiguous_number(check):
    commas, dots = "1,234|$1,234|+1,234|1,234 €", "1.234|$1.234|+1.234|1.234 €"
    check("parse_number", each(commas) | amounts({"1.234": dots}), None, False)
    check("is_ambiguous_number", each(commas + "|(999,000)|1,234%", True) | each(dots, False), None, False)
    check("parse_number", each(commas) | each(dots) | each("1.234e0", Decimal("1.234")), None, True)
    check("is_ambiguous_number", each(commas, True) | each(dots, True), None, True)
    for dot_is_ambiguous in [False, True]:
        check("parse_number", amounts({"1234": commas, "1.234": dots}), ".", dot_is_ambiguous)
        check("parse_number", amounts({"1.234": commas, "1234": dots}), ",", dot_is_ambiguous)


def test_a_number_that_contradicts_the_mark_is_not_read(check):
    check("parse_number", each("29.99|0.123|1,234.50|1,234,567|1234.567|1.5E+3"), ",", True)
    check("parse_number", each("29,99|0,123|1.234,50|1.234.567|1234,567"), ".", True)


def test_only_a_comma_that_cannot_mark_thousands_is_decimal(check):
    check("has_decimal_comma", each("29,99|-2,5 €|1.234,50|0,123|1234,567|1.234,567|1 234,567|1,2345|,5", True))
    check("has_decimal_comma", each("29.99|1,234|$1,234|-1,234|1,234.50|1,234,567|12,34,567|5|a,b", False))


def test_the_currency_beside_an_amount(check):
    cases = {"$": "$100|-$1.50|($5)", "¥": "¥10000|￥5", "EUR": "5 €|EUR 5|5eur", "CAD": "$29.99 CAD|C$5|CA$ 5"}
    cases |= {"kr": "kr.50|5 Kr", "BRL": "R$ 5", "PLN": "5 zł", "INR": "Rs. 50|₹5", None: "5|1,234.50|1e-05|(5)|5%"}
    check("parse_currency", {text: currency for currency, texts in cases.items() for text in texts.split("|")})
    check("currencies_differ", each("USD|$", False) | each("CAD|¥|kr|EUR", True), "'USD'")


def test_percentages(check):
    check("parse_percent", amounts({"12.5": "12.5|12.5%|12,5 %|%12,5", "-5": "-5%|(5%)"}) | each("$5|5%%|%|1,234%"))


def test_whole_numbers(check):
    check("parse_whole", each("2|2.0|2.00|2.000|2,0|02|+2|2.000000e+00", 2) | each("-2|-2.0|(2)|2-|−2", -2))
    check("parse_whole", each("1 500|1,500.00|1.5E+3", 1500) | {"2147483647": 2**31 - 1, ".0": 0})
    check("parse_whole", each(f"2.5|2,5|2.00001|2.{'0' * 40}1|1e-05|1e-50|1.55e1|2147483648|3e9|0x10|1_000|$2|1,000"))
    check("parse_whole", {"2.000": 2000, "2,000": 2, "2.0": None}, ",", True)
    check("parse_whole", {"2.000": None, "2.0": 2}, None, True)


def print_amount(rng, value, mark):
    whole, _, fraction = f"{abs(value):f}".partition(".")
    thousands = rng.choice(["", "." if mark == "," else ",", " ", "\xa0", "\u202f", "'"])
    digits = f"{int(whole):,}".replace(",", thousands)
    if thousands == "," and rng.random() < 0.3:
        digits = re.sub(r"(\d)(?=(\d\d)*\d{3}$)", r"\1,", whole)
    digits += mark + fraction if fraction else ""
    if rng.random() < 0.1:
        digits = format(abs(value), rng.choice("eE")).replace(".", mark)
    signs = ["-{}", "−{}", "{}-", "({})"] if value < 0 else ["{}", "{}", "+{}"]
    units = ["{}", "{}", "${}", "£{}", "€ {}", "{}€", "{}\xa0€", "USD {}", "{} EUR", "R$ {}", "{} kr"]
    inner, outer = rng.sample([rng.choice(signs), rng.choice(units)], 2)
    return outer.format(inner.format(digits))


@pytest.mark.parametrize("mark", ".,")
def test_random_amounts_read_back_equal(check, mark):
    rng = random.Random(mark)
    values = [
        Decimal(rng.randrange(10 ** rng.randint(1, 14)) * rng.choice([1, -1])).scaleb(-rng.randint(0, 4))
        for _ in range(10_000)
    ]
    cases = {print_amount(rng, value, mark): value for value in values}
    check("parse_number", cases, mark, True)

    # With no setting each is read right or called ambiguous, and only a lone mark before three digits is.
    two_readings = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}\D*")
    check("parse_number", {t: None if two_readings.fullmatch(t) else v for t, v in cases.items()}, None, True)
    check("is_ambiguous_number", {text: bool(two_readings.fullmatch(text)) for text in cases}, None, True)

    check("has_decimal_comma", {t: mark == "," and "," in t and not two_readings.fullmatch(t) for t in cases})
    units = {"USD": "USD", "EUR": "EUR", "R$": "BRL", "$": "$", "£": "GBP", "€": "EUR", "kr": "kr"}
    check("parse_currency", {t: next((code for unit, code in units.items() if unit in t), None) for t in cases})

    counts = {text: value for text, value in cases.items() if not re.search("[$£€UkeE]", text)}
    check("parse_whole", {t: v if v % 1 == 0 and abs(v) < 2**31 else None for t, v in counts.items()}, mark, True)


def test_near_misses_of_numbers_are_read_as_python_reads_them(read):
    texts = mutations(random.Random(1), ["29.99", "1234", "-0.5", "1.5e3", "2.25E-02"], "0159.-+eE_x", 20_000)
    found = {text: value for text, value in zip(texts, read("parse_number", texts), strict=True) if value is not None}
    assert len(found) > 2000
    for text, value in found.items():
        assert "_" not in text
        plain = text.replace(".", "") if text.count(".") > 1 else text
        plain = "-" + plain[:-1] if plain.endswith("-") else plain
        assert value == Decimal(plain).quantize(Decimal("0.0001"), ROUND_HALF_UP), text


# Dates and times


def test_times_that_need_no_setting(check):
    cases = {
        "2024-01-31": "2024-01-31|2024-1-31|2024/01/31|2024.01.31|20240131|20240131.0|31.01.2024|31.1.2024|31/01/2024"
        "|1/31/2024|31-01-2024|01-31-2024|31-Jan-2024|31-JAN-24|31JAN2024|31 January 2024|31st Jan 2024|Jan 31, 2024"
        "|Jan. 31 2024|january 31st, 2024|Wednesday, January 31, 2024|Wed 31/01/2024|1/31/2024 12:00 AM",
        "2024-02-01": "01.02.2024",
        "2024-05-05": "05/05/2024|5/05/2024",
        "1999-12-31": "31-Dec-99",
        "1900-01-01": "1900-01-01",
        "9999-12-31 23:59:59": "9999-12-31 23:59:59",
        "2024-01-31 12:05": "2024-01-31T12:05|2024-01-31 12:05 pm|Jan 31, 2024 at 12:05\u202fPM|20240131120500"
        "|20240131T120500Z|2024-01-31 12:05:00 UTC|Wed, 31 Jan 2024 12:05:00 GMT|31.01.2024, 12:05|1706702700"
        "|1706702700000|1706702700000000|1706702700000000000|1706702700.0|1706702700000.0",
        "2024-01-31 12:05:00.123456": "2024-01-31T12:05:00.123456789Z|2024-01-31 12:05:00,123456|1706702700.123456",
        "2000-01-01": "946684800|946684800000",
    }
    check("parse_instant", times(cases), None)
    check("parse_local_time", times(cases), None, None)


@pytest.mark.parametrize("order", ORDERS)
def test_what_is_not_a_time(check, order):
    junk = (
        "abc|infinity|-infinity|epoch|today|0|7|2024|45322|45322.5|123456789|99999999999|202401311205|01022024|2024-01"
        "|Jan 2024|Jan 24|10:00|0000-00-00|0001-01-01|1899-12-30|12024-01-31|2023-02-29|2024-13-01|20240230|31/02/2024"
        "|13/13/2024|01/02/1850|1/2/202|1/2-2024|99/99/99|31 Janx 2024|2024-01-31x|2024-01-31 10|2024-01-31 25:00:00"
        "|2024-01-31 10:60:00|2024-01-31 13:00 PM|2024-01-31 10:00:00 EST|2024-01-31 10:00:00.5 XYZ|2024-01-31 (BC)"
        "|2024-01-31 10:00:00+99|9999-12-31 24:00:00|01/02/2024 25:00|2024-01-31 10: 9:30"
    )
    check("parse_instant", each(junk), order)
    check("parse_date", each(junk), order, ZONE)
    check("is_ambiguous_date", each(junk, False), order)


def test_the_date_order_settles_an_ambiguous_date(check):
    either = "01/02/2024|01-02-2024|1/2/2024 0:00|1/2/2024 12:00 AM|01/02/24|01.02.24"
    unread = either + "|01/02/03|1/31/24|31/1/24|01.31.2024"
    check("parse_date", each(unread), None, None)
    check("is_ambiguous_date", each(unread, True), None)
    either += "|01.02.2024"
    day_first, month_first = "31/01/2024|31.01.2024|31/1/24", "1/31/2024|01.31.2024|1/31/24"
    always = "|2024-01-31|31-Jan-24|Jan 31, 2024"
    check("parse_instant", times({"2024-02-01": either, "2024-01-31": day_first + always}) | each(month_first), "dmy")
    check("parse_instant", times({"2024-01-02": either, "2024-01-31": month_first + always}) | each(day_first), "mdy")
    check("is_ambiguous_date", each(month_first, False), "dmy")


def test_a_late_sale_stays_on_its_day_unless_a_zone_is_set(check):
    late = "2024-01-31 23:30:00 -0800|2024-01-31T23:30:00-08:00|2024-01-31 23:30-08|Jan 31 2024 23:30:00 GMT-0800 (PST)"
    check("parse_date", each(late, date(2024, 1, 31)), None, None)
    check("parse_date", each(late, date(2024, 2, 1)), None, ZONE)
    check("parse_instant", times({"2024-02-01 07:30": late}), None)
    check("parse_date", each("2024-02-01|2024-02-01 01:00:00|Feb 1, 2024 1:00", date(2024, 2, 1)), None, ZONE)
    check("parse_date", each("2024-02-01T01:00:00Z|2024-02-01 01:00 UTC|1706749200", date(2024, 1, 31)), None, ZONE)


DATES = ["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d-%b-%Y", "%d-%b-%y", "%b %d, %Y", "%d %B %Y", "%A, %B %d, %Y"]
ORDERED_DATES = {
    None: ["%d.%m.%Y"],
    "dmy": ["%d.%m.%Y", "%d/%m/%Y", "%d-%m-%Y", "%d/%m/%y"],
    "mdy": ["%m.%d.%Y", "%m/%d/%Y", "%m-%d-%Y", "%m/%d/%y"],
}


def random_time(rng):
    return datetime(1990, 1, 1) + timedelta(microseconds=rng.randrange(75 * 365 * 86400 * 10**6))


def print_time(rng, order):
    """A random spelling, and the time that it stands for, which has a zone only if the spelling does."""
    time = random_time(rng)
    second, minute = time.replace(microsecond=0), time.replace(second=0, microsecond=0)
    day = time.strftime(rng.choice(DATES + ORDERED_DATES[order] + ["%Y-%m-%d"] * 4))
    if not day.isdigit() and rng.random() < 0.2:
        day = re.sub(r"\b0(\d[-/., ])", r"\1", day)
    day = rng.choice([day, day, day.upper(), day.lower()])
    kind = rng.random()
    if kind < 0.2:
        return day, minute.replace(hour=0, minute=0)
    if kind < 0.3:
        unit = timedelta(microseconds=rng.choice([1, 1000, 10**6]))
        count = (time - datetime(1970, 1, 1)) // unit
        return str(count), datetime(1970, 1, 1, tzinfo=UTC) + count * unit
    clock, time = rng.choice(
        [
            (" %H:%M", minute),
            (" %I:%M %p", minute),
            (" %H:%M:%S", second),
            ("T%H:%M:%S", second),
            (" %I:%M:%S%p", second),
            (" %H:%M:%S.%f", time),
            ("T%H:%M:%S.%f999", time),
            (f"T%H:%M:%S.{time.microsecond // 1000:03}", time.replace(microsecond=time.microsecond // 1000 * 1000)),
        ]
    )
    text = day + time.strftime(clock)
    if kind < 0.6:
        return text, time
    if kind < 0.7:
        return text + rng.choice(["Z", " UTC"]), time.replace(tzinfo=UTC)
    time = time.replace(tzinfo=timezone(timedelta(minutes=15 * rng.randint(-48, 56))))
    offset = time.strftime("%z")
    return text + rng.choice([offset, " " + offset, f"{offset[:3]}:{offset[3:]}".removesuffix(":00")]), time


@pytest.mark.parametrize("order", ORDERS)
def test_random_times_read_back_equal(check, order):
    rng = random.Random(str(order))
    cases = dict(print_time(rng, order) for _ in range(10_000))

    def shown_in(zone):
        return {t: (v.astimezone(zone) if zone and v.tzinfo else v).replace(tzinfo=None) for t, v in cases.items()}

    check("parse_instant", shown_in(UTC), order)
    check("parse_local_time", shown_in(None), order, None)
    check("parse_local_time", shown_in(ZoneInfo(ZONE)), order, ZONE)
    check("parse_date", {text: time.date() for text, time in shown_in(ZoneInfo(ZONE)).items()}, order, ZONE)


@pytest.mark.parametrize("spelling", ["%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%m-%d-%Y"])
def test_no_day_of_the_year_is_guessed(check, spelling):
    days = {day.strftime(spelling): day for day in (date(2024, 1, 1) + timedelta(n) for n in range(366))}
    unsure = {text for text, day in days.items() if day.day <= 12 and day.day != day.month}
    check("parse_date", days | dict.fromkeys(unsure), None, None)
    check("is_ambiguous_date", dict.fromkeys(unsure, True), None)


@pytest.mark.parametrize(("order", "zone"), [(None, None), ("dmy", "UTC"), ("mdy", ZONE)])
def test_the_short_way_for_times_reads_nothing_that_the_long_way_would_not(read, order, zone):
    clean = "2024-01-31|2024-01-31 10:20:30|2024-01-31T10:20:30Z|2024-01-31 10:20:30.5 -0500|1.2.2024|01/02/2024 9:05"
    clean += "|2024-01-31T10:20:30.123Z|2024-01-31 10:20:30.12|2024-01-31T10:20:30.123456"
    texts = mutations(random.Random(2), clean.split("|"), "01249" * 3 + " -+:./TZx", 60_000)
    short, long = read("quick_timestamp", texts, order, zone), read("spelled_timestamp", texts, order, zone)
    found = [
        (text, a, b)
        for text, a, b in zip(texts, short, long, strict=True)
        if isinstance(a, datetime) and a.year >= 1900
    ]
    assert len(found) > 1000
    assert [(text, a, b) for text, a, b in found if a != b] == []


def test_random_junk_is_never_a_value(check):
    rng = random.Random(3)
    pieces = [*"0123456789" * 3, *"-+.,:/()$%' eETZ_", "Jan", "2024-01-31", "10:00:00", "29.99", "USD"]
    junk = {}
    for _ in range(20_000):
        text = rng.choices(pieces, k=rng.randint(0, 8))
        text.insert(rng.randint(0, len(text)), rng.choice([*'?*#@!&=;~^\\"{}<>qQé\0', "xx", "😀"]))
        junk["".join(text).strip()] = None
    for macro in ["parse_number", "parse_percent", "parse_whole", "parse_bigint_id", "parse_boolean"]:
        check(macro, junk)
    check("is_ambiguous_number", dict.fromkeys(junk, False), None, True)
    check("is_ambiguous_date", dict.fromkeys(junk, False), None)
    for order in ORDERS:
        check("parse_instant", junk, order)
        check("parse_date", junk, order, ZONE)
