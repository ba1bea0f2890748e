"""Random, unkind change feeds for all eight feeds. It knows no engine: a batch is {path: rows}, a row a dict of text.

Keys and times come from small sets, so that repeats, ties, late rows, re-inserts and moves between groups are common.
Files differ in how they tell time and mark deletes. Each source in the settings gets files of its own kind.
Unless asked for, no file is one that would be held, given `max_quarantine_pct: 100`. Conflicts are common.
"""

import random
from datetime import date, datetime, timedelta

from reference.reading import Delivery, read_file
from reference.rules import check_file
from reference.sources import action, sources_of

FEEDS = [
    "orders",
    "order_items",
    "customers",
    "products",
    "pos_transactions",
    "inventory",
    "clickstream",
    "fulfillment",
]
DAYS = [str(date(2024, 1, 29) + timedelta(days)) for days in (0, 2, 3, 6, 7, 13, 14, 15, 32, 35, 41, 42)]
TIMES = [f"{day} {time}" for day in DAYS[1::3] for time in ("00:00:00", "00:00:30", "23:59:59.500000")]
CATEGORIES = ["Running", "Trail", "Casual", "Hats", ""]

# The column, what it holds in a delete, and what it holds otherwise.
MARKS = [
    ("_change_type", ["delete", "DELETE"], ["insert", "update_postimage", "update_postimage", "update_preimage"]),
    ("Op", ["D"], ["I", "U", ""]),
    ("__op", ["d"], ["c", "u", "r"]),
    ("__deleted", ["true"], ["false"]),
    ("_fivetran_deleted", ["true", "TRUE"], ["false", ""]),
    None,
]
CLOCKS = ["updated_at", "updated_at", "updated_at", "_commit_timestamp", "_ingest_timestamp", None]
KEY_COLUMNS = {
    "orders": ["order_id", "line_id"],
    "order_items": ["order_item_id", "order_id", "product_id"],
    "customers": ["customer_id"],
    "products": ["product_id"],
    "pos_transactions": ["transaction_id", "line_id"],
    "inventory": ["product_id", "warehouse_id"],
    "clickstream": ["event_id", "session_id", "product_id", "event_type", "event_timestamp"],
    "fulfillment": ["shipment_id", "order_id"],
}
FAULTS = {
    "orders": [
        ("order_id", ""),
        ("quantity", "2.5"),
        ("quantity", ""),
        ("order_date", "soon"),
        ("discount_pct", "150"),
    ],
    "order_items": [("order_id", ""), ("quantity", "some"), ("discount_pct", "-1")],
    "customers": [("customer_id", ""), ("email", ""), ("signup_date", "long ago")],
    "products": [("product_id", ""), ("list_price", "ask"), ("launch_date", "spring")],
    "pos_transactions": [("transaction_id", ""), ("product_id", ""), ("unit_price", "free")],
    "inventory": [("product_id", ""), ("quantity_on_hand", "plenty")],
    "clickstream": [("session_id", ""), ("event_timestamp", "noon")],
    "fulfillment": [("order_id", ""), ("ship_date", "soon")],
}
# What a file's first row is repeated with, so that the file is held.
DOUBTS = {
    "orders": [{"line_id": amount, "order_discount": amount} for amount in "78"],
    "pos_transactions": [{"line_id": "", "quantity": quantity} for quantity in "78"],
    "inventory": [{"quantity_on_hand": "7"}],
    "fulfillment": [{"order_id": "A17"}],
}
DUMP_CLOCKS = ["the dump's time", "each key's time", "no time"]
DUMP_KEYS = KEY_COLUMNS | {"orders": ["order_id"], "pos_transactions": ["transaction_id", "store_id"]}

# The setting `rules` under which no conflict fails a build.
OF_LINES = ["id_reused", "lines_a_moment_apart", "repeated_return"]
OF_SALES = [*OF_LINES, "order_continues_in_another_file", "change_without_line_id"]
CONFLICTS = {
    "orders": OF_SALES,
    "order_items": OF_LINES,
    "pos_transactions": [*OF_SALES, "transaction_id_in_two_stores"],
    "customers": ["id_reused"],
    "fulfillment": ["id_reused"],
}
LET_LATER_WIN = {feed: dict.fromkeys([*CONFLICTS.get(feed, []), "rows_left_out"], "warn") for feed in FEEDS}


class ChangeFeeds:
    def __init__(self, seed, settings, orders=600):
        self.random = random.Random(seed)
        self.settings = settings
        self.size = orders
        self.decks = {}
        self.sent = {feed: [] for feed in FEEDS}
        self.busy = {feed: [] for feed in FEEDS}
        self.files = {}
        self.formats = {}
        self.dumped = {}
        self.nights = {}

    def batch(self, feeds=FEEDS, files=3, changes=40, dumps="whole"):
        """The files of one load: for each feed so many, and a third as many for each named source, of about so many
        changes. `dumps` may also be "cut short", or "late": older than the one before, if they have a time."""
        batch = {}
        for feed in feeds:
            for source in sources_of(feed, self.settings):
                is_main = source.name == "default" and source.delivers != "everything"
                paths = sorted({self.path(feed, source) for _ in range(files if is_main else max(files // 3, 1))})
                for path in paths:
                    if source.delivers == "everything":
                        rows = self.dump(feed, source, dumps)
                    else:
                        rows = self.file(feed, source, changes * (2 if feed == "orders" and is_main else 1))
                        rows = [row for row in self.files.get(path, []) if self.chance(0.6)] + rows
                    batch[path] = self.files[path] = self.without_ambiguity(path, source, rows)
        return batch

    def path(self, feed, source):
        folder = feed if source.files or source.name == "default" else f"{feed}/{source.name}"
        earlier = [path for path in self.files if path.startswith(feed + "/") and source.has(path)]
        if source.delivers == "revisions" and earlier and self.chance(0.7):
            return self.pick(*earlier)
        # Names are in no order, so a later load may sort before an earlier one. Their numbers differ in length.
        number = self.random.randrange(10 ** self.random.randint(2, 6))
        path = f"{folder}/{(source.files or 'day_*.csv').replace('*', str(number))}"
        return self.path(feed, source) if path in self.files else path

    def pick(self, *choices):
        return self.random.choice(choices)

    def deal(self, deck, cards):
        """Every card comes once before any comes again. So a feed's first six files bring all of its columns, and no
        later one makes the feed rebuild for a new column."""
        if not self.decks.get(deck):
            self.decks[deck] = self.random.sample(cards, len(cards))
        return self.decks[deck].pop()

    def chance(self, probability):
        return self.random.random() < probability

    def key(self, prefix, share):
        return f"{prefix}{self.random.randint(1, max(int(self.size * share), 2))}"

    def order_id(self, share=1):
        if self.settings.get("order_id_type") == "text":
            return self.key(self.pick("#", "0"), share / 2)
        return self.key("", share)

    def product_id(self):
        return self.key("P", 0.2)

    def file(self, feed, source, changes):
        has_headers_only = feed == "orders" and source.name == "default" and self.chance(0.2)
        if source.name == "default":
            clock, mark = self.deal((feed, "clock"), CLOCKS), self.deal((feed, "mark"), MARKS)
        else:
            # A named source keeps to one format, so that its first file brings all of its columns.
            clock, mark = self.formats.setdefault((feed, source.name), (self.pick(*CLOCKS), self.pick(*MARKS)))
        has_blank_times = clock == "updated_at" and self.chance(0.5)
        rows = []
        # A row with no time is newer than all the rest, so such files are kept small.
        for _ in range(changes if clock else changes // 3):
            change = self.change(feed, has_headers_only)
            time = self.pick(*TIMES)
            if mark and self.chance(0.2):
                change = [self.delete(feed, change[0]) | {mark[0]: self.pick(*mark[1])}]
            elif mark:
                kind = self.pick(*mark[2])
                change = [row | {mark[0]: kind} for row in change]
            for row in change:
                rows.append(row | ({clock: "" if has_blank_times and self.chance(0.3) else time} if clock else {}))
        if clock and has_blank_times:
            rows[-1][clock] = self.pick(*TIMES)
        if feed == "order_items":
            self.keep_items_to_one_order(rows, clock)
        return self.among_unwanted(rows, source.where) if source.where else rows

    def among_unwanted(self, rows, where):
        column, _, wanted = where.replace("'", "").split()
        mixed = []
        for row in rows:
            mixed += [row | {column: wanted}] + [self.pick(row, *rows[:2]) | {column: "Other"}] * self.chance(0.2)
        return mixed

    def dump(self, feed, source, kind):
        """All that the source has now. Since its last dump, a few keys have come, changed and gone."""
        if (feed, source.name) not in self.dumped:
            self.formats[feed, source.name] = self.deal("dumps", DUMP_CLOCKS)
        clock, keys = self.formats[feed, source.name], self.dumped.setdefault((feed, source.name), {})
        for key in self.random.sample(list(keys), len(keys) // 12):
            del keys[key]
        for _ in range(20 if keys else 80):
            rows = getattr(self, feed)()
            if feed == "pos_transactions":
                rows = [row | {"store_id": rows[0]["store_id"] or "S1"} for row in rows]
            if keys and self.chance(0.4):
                rows = [
                    row | {name: old[name] for name in DUMP_KEYS[feed]}
                    for old in self.pick(*keys.values())[:1]
                    for row in rows
                ]
            time = {"updated_at": f"{self.pick(*DAYS)} 12:00:00"} if clock == "each key's time" else {}
            key = rows[0].get("order_item_id") or tuple(rows[0][name] for name in DUMP_KEYS[feed])
            keys[key] = [row | time for row in rows]

        night = self.nights.get((feed, source.name), datetime(2024, 2, 1, 3))
        night = self.nights[feed, source.name] = night + timedelta(days=-1 if kind == "late" else 4)
        time = {"updated_at": str(night)} if clock == "the dump's time" else {}
        if kind == "cut short":
            return [row | time for rows in list(keys.values())[:10] for row in rows]
        return [row | time for rows in keys.values() for row in self.at_times_faulty(feed, rows, 0.05)]

    def change(self, feed, has_headers_only):
        """The rows of one change: a new one, or an earlier one again, as it was or with one value altered."""
        rows = getattr(self, feed)()
        if "quantity" in rows[0] and self.chance(0.2):
            rows = self.more_of_a_busy_sale(feed)
        elif self.sent[feed] and self.chance(0.3):
            fresh, rows = rows[0], [dict(row) for row in self.pick(*self.sent[feed])]
            if self.chance(0.5):
                column = self.pick(*(name for name in fresh if name not in (KEY_COLUMNS[feed][0], "email")))
                rows[0][column] = fresh[column]
        self.sent[feed].append(rows)

        rows = self.at_times_faulty(feed, rows, 0.1)
        if has_headers_only:
            return [{name: value for name, value in rows[0].items() if name not in ("line_id", *self.line())}]
        return rows

    def more_of_a_busy_sale(self, feed):
        """A few sales keep their header and get many lines without ids, which may be further lines or corrections."""
        if len(self.busy[feed]) < 12:
            self.busy[feed].append(getattr(self, feed)()[0])
        sale = self.pick(*self.busy[feed])
        plain = {name: "" for name in ("line_id", "order_item_id", "line_total") if name in sale} | {"unit_price": "5"}
        return [
            sale | plain | {"product_id": self.pick("P1", "P2", "P3"), "quantity": self.pick("1", "2", "3", "-1", "-2")}
            for _ in range(self.pick(1, 1, 2))
        ]

    def at_times_faulty(self, feed, rows, probability):
        if not self.chance(probability):
            return rows
        column, value = self.pick(*FAULTS[feed])
        index = self.random.randrange(len(rows))
        return rows[:index] + [rows[index] | {column: value}] + rows[index + self.pick(0, 1, 1) :]

    def delete(self, feed, row):
        """With the whole row, as Delta writes it, or with the key alone."""
        keys = KEY_COLUMNS[feed]
        if "line_id" in row and self.chance(0.5):
            row = row | {"line_id": ""}
        if keys[0] in ("order_item_id", "event_id", "shipment_id") and row[keys[0]]:
            keys = keys[:1]
        return row if self.chance(0.5) else {name: value if name in keys else "" for name, value in row.items()}

    def keep_items_to_one_order(self, rows, clock):
        """An item with two orders, in one file and at one time, would hold the file."""
        has_times, orders = clock and all(row[clock] for row in rows), {}
        for row in rows:
            if row["order_item_id"] and row["order_id"]:
                row["order_id"] = orders.setdefault((row["order_item_id"], has_times and row[clock]), row["order_id"])

    def without_ambiguity(self, path, source, rows):
        """Leaves out rows until the file would not be held."""
        while True:
            delivery = Delivery(path, rows, datetime.max, source, 0)
            delivery.rows = read_file(delivery, self.settings)
            check_file(delivery, self.settings)
            doubtful = [row.number for row in delivery.rows if row.holds_file]
            if not doubtful:
                return rows
            rows = [row for number, row in enumerate(rows, 1) if number not in doubtful[::2]]

    def doubtful_file(self, feed):
        """A file, and the same with rows that hold it unless the settings answer them."""
        source = sources_of(feed, self.settings)[-1]
        path, time = self.path(feed, source), {"updated_at": self.pick(*TIMES)}
        rows = [row | time for _ in range(20) for row in getattr(self, feed)()]
        if feed == "pos_transactions":
            # Until it is mended, a file held for its lines still moves back the untimed rows of its receipts.
            rows = [row | {"transaction_id": "N" + row["transaction_id"]} for row in rows]
        self.files[path] = rows = self.without_ambiguity(path, source, rows)
        return path, rows, rows + [rows[0] | doubt for doubt in DOUBTS[feed]]

    def line(self):
        price, total = self.pick(
            *[("19.99", ""), ("5", ""), ("0.3333", ""), ("120.5", "")] * 2, ("", "7"), ("9", "8.5")
        )
        sign = self.pick(*[""] * 6, "-")
        return {
            "product_id": self.product_id() if self.chance(0.95) else "",
            "quantity": sign + self.pick("1", "2", "3"),
            "unit_price": price,
            "discount_pct": self.pick("", "", "0", "15", "12.5", "100"),
            "line_total": total and sign + total,
        }

    def lines(self, header, make_line, first_row_alone):
        """One to four lines, with ids or without, at times with a product twice."""
        line_ids = self.pick([""] * 4, [""] * 4, self.random.sample("1234", 4), ["", "1", "", "2"])
        lines = [make_line() | {"line_id": line_id} for line_id in line_ids[: self.pick(1, 1, 2, 3, 4)]]
        if self.chance(0.25):
            lines.append(lines[0] | {"quantity": self.pick(lines[0]["quantity"], "4", "-1")})
        rest = header | dict.fromkeys(first_row_alone if self.chance(0.3) else [], "")
        return [header | lines[0]] + [rest | line for line in lines[1:]]

    def orders(self):
        odd = "odd" if action("orders", "unknown_status", self.settings) == "warn" else "placed"
        header = {
            "order_id": self.order_id(),
            "customer_id": self.key("C", 0.3) if self.chance(0.92) else "",
            "order_date": self.pick(*DAYS, "", "2999-01-01"),
            "status": self.pick("paid", "paid", "Shipped", "completed", "CANCELLED", "refunded", odd, ""),
            "order_discount": self.pick("", "", "", "10", "0.01", "500"),
            "refunded_amount": self.pick("", "", "", "3.33", "40"),
        }
        return self.lines(header, self.line, list(header)[1:])

    def order_items(self):
        item_id = self.key("I", 0.4) if self.chance(0.6) else ""
        row = {"order_item_id": item_id, "order_id": self.order_id(0.3)} | self.line()
        return [row] + [row | {"quantity": self.pick(row["quantity"], "4", "-1")}] * self.chance(0.2)

    def customers(self):
        key = self.key("C", 0.28)
        may_differ = action("customers", "id_reused", self.settings) == "warn"
        return [
            {
                "customer_id": key,
                "first_name": "Ada",
                "last_name": self.pick("Ito", "Ito", "O'Neil, Jr"),
                "email": f"{key}@example.{'org' if may_differ and self.chance(0.1) else 'com'}",
                "city": self.pick("Oaxaca", "Oaxaca", ""),
                "region": self.pick("West", "NA", ""),
                "signup_date": self.pick("2023-06-01", "2023-06-01", ""),
                "tier": self.pick("gold", "Gold", "silver", "bronze", ""),
            }
        ]

    def products(self):
        return [
            {
                "product_id": self.key("P", 0.18),
                "product_name": self.pick("Slide", "Runner", ""),
                "category": self.pick(*CATEGORIES),
                "brand": self.pick("Tern", "Ibex", ""),
                "list_price": self.pick("29.99", "0", ""),
                "launch_date": self.pick("2023-04-01", ""),
            }
        ]

    def pos_transactions(self):
        def line():
            quantity = self.pick("1", "1", "2", "0.25", "0.5", "-1")
            return {
                "product_id": self.product_id(),
                "quantity": quantity,
                "unit_price": self.pick("0", "4.5", "0.3333"),
            }

        header = {
            "transaction_id": self.key("T", 0.4),
            "store_id": self.pick("S1", "S2", "S3", ""),
            "sold_at": self.pick(*(f"{day} 23:30:00" for day in DAYS), ""),
        }
        return self.lines(header, line, ["store_id", "sold_at"])

    def inventory(self):
        place = {"product_id": self.product_id(), "warehouse_id": self.pick("W1", "W2", "")}
        return [place | {"quantity_on_hand": self.pick("0", "1", "2", "40")}]

    def clickstream(self):
        return [
            {
                "event_id": self.key("E", 0.4) if self.chance(0.6) else "",
                "session_id": self.key("V", 0.05),
                "product_id": self.pick(self.product_id(), self.product_id(), ""),
                "event_type": self.pick("browse", "Browse", "add_to_cart", "purchase", "search"),
                "event_timestamp": f"{self.pick(*DAYS[:3])} 09:00:00",
            }
        ]

    def fulfillment(self):
        shipped = date.fromisoformat(self.pick(*DAYS[2:6]))
        return [
            {
                "shipment_id": self.key("H", 0.4) if self.chance(0.6) else "",
                "order_id": self.order_id(),
                "warehouse_id": self.pick("W1", "W1", ""),
                "carrier": self.pick("UPS", "DHL", ""),
                "ship_date": self.pick(*[str(shipped)] * 5, ""),
                "delivery_date": self.pick(*(str(shipped + timedelta(days)) for days in (0, 1, 4, 5)), ""),
            }
        ]
