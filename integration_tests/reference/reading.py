"""From a file's text to typed rows, each with its time."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, datetime
from decimal import Decimal

from reference.sources import Source, has_text_order_ids

LINE = {"product_id": str, "quantity": int, "unit_price": Decimal, "discount_pct": Decimal, "line_total": Decimal}
HEADER = {
    "customer_id": str,
    "order_date": date.fromisoformat,
    "status": str.lower,
    "order_discount": Decimal,
    "refunded_amount": Decimal,
}


@dataclass
class Feed:
    types: dict
    required: list
    delete_needs: list  # any one of these sets of columns


FEEDS = {
    "orders": Feed(
        {"order_id": int, "line_id": str} | HEADER | LINE,
        ["order_id", "customer_id", "quantity", "unit_price"],
        [["order_id"]],
    ),
    "order_items": Feed(
        {"order_item_id": str, "order_id": int} | LINE,
        ["order_id", "quantity", "unit_price"],
        [["order_item_id"], ["order_id"]],
    ),
    "customers": Feed(
        dict.fromkeys(["customer_id", "first_name", "last_name", "email", "city", "region"], str)
        | {"signup_date": date.fromisoformat, "tier": str.lower},
        ["customer_id", "email"],
        [["customer_id"]],
    ),
    "products": Feed(
        dict.fromkeys(["product_id", "product_name", "category", "brand"], str)
        | {"list_price": Decimal, "launch_date": date.fromisoformat},
        ["product_id"],
        [["product_id"]],
    ),
    "pos_transactions": Feed(
        dict.fromkeys(["transaction_id", "line_id", "product_id", "store_id"], str)
        | {"quantity": Decimal, "unit_price": Decimal, "sold_at": datetime.fromisoformat},
        ["transaction_id", "product_id", "quantity", "unit_price"],
        [["transaction_id"]],
    ),
    "inventory": Feed(
        {"product_id": str, "warehouse_id": str, "quantity_on_hand": Decimal},
        ["product_id", "quantity_on_hand"],
        [["product_id"]],
    ),
    "clickstream": Feed(
        dict.fromkeys(["event_id", "session_id", "product_id"], str)
        | {"event_type": str.lower, "event_timestamp": datetime.fromisoformat},
        ["session_id", "event_type", "event_timestamp"],
        [["event_id"], ["session_id", "event_type", "event_timestamp"]],
    ),
    "fulfillment": Feed(
        {"shipment_id": str, "order_id": int, "warehouse_id": str, "carrier": str}
        | {"ship_date": date.fromisoformat, "delivery_date": date.fromisoformat},
        ["order_id"],
        [["shipment_id"], ["order_id"]],
    ),
}
OWNER_OF_LINES = {"orders": "order_id", "pos_transactions": "transaction_id"}
WITH_LINES = ["orders", "order_items", "pos_transactions"]
PREFIXED = ["order_id", "order_item_id", "shipment_id", "transaction_id", "event_id", "session_id"]
KEYS = {
    "orders": lambda row: row["order_id"],
    "order_items": lambda row: row["order_item_id"] or (row["order_id"], row["product_id"]),
    "pos_transactions": lambda row: row["transaction_id"],
    "customers": lambda row: row["customer_id"],
    "products": lambda row: row["product_id"],
    "inventory": lambda row: (row["product_id"], row["warehouse_id"]),
    "clickstream": lambda row: row["event_id"] or tuple(row.values.values()),
    "fulfillment": lambda row: row["shipment_id"] or (row["order_id"],),
}


@dataclass(eq=False)
class Delivery:
    path: str
    texts: list  # of dicts, as the file has them
    loaded_at: datetime
    source: Source
    arrival: int
    status: str = "loaded"
    rows: list = field(default_factory=list)  # those that its source's `where` wants

    @property
    def feed(self):
        return self.path.split("/")[0]


@dataclass(eq=False)
class Row:
    delivery: Delivery
    number: int  # 0 for a delete that a dump implies
    values: dict = field(default_factory=dict)
    unreadable: set = field(default_factory=set)
    updated_at: datetime | None = None
    time: datetime | None = None
    has_time: bool = True  # or else it has its load's
    has_own_time: bool = True  # or else it has its load's or another row's
    has_line: bool = True
    is_change: bool = False
    is_update: bool = False
    is_delete: bool = False
    is_preimage: bool = False
    is_invalid: bool = False
    is_incomplete: bool = False
    holds_file: bool = False

    # What `sales` makes of a line among the other rows of its sale.
    version: tuple | None = None
    turn: tuple | None = None  # its instant, or the first of several that are a moment apart
    return_day: object = None
    is_undated_return: bool = False
    comes_with_sales: bool = False

    def __getitem__(self, column):
        return self.values.get(column)

    @property
    def text(self):
        return self.delivery.texts[self.number - 1]

    @property
    def source(self):
        return self.delivery.source

    @property
    def key(self):
        """For a till, just the receipt number, which several stores may have."""
        return KEYS[self.delivery.feed](self)

    @property
    def identity(self):
        return self.key, self["store_id"]

    @property
    def line_id(self):
        return self["line_id"] or self["order_item_id"]

    @property
    def figures(self):
        return tuple(self[column] for column in LINE)

    @property
    def day(self):
        return self["sold_at"].date() if self["sold_at"] else self["order_date"]

    @property
    def arrival(self):
        return self.delivery.arrival, self.number

    @property
    def position(self):
        return self.time, self.arrival

    @property
    def instant(self):
        """Rows that share this were sent as one version."""
        spans_files = (self.has_time or self.source.repeated_lines == "keep") and self.source.delivers != "everything"
        return self.time, None if spans_files else self.delivery

    @property
    def is_sound(self):
        """Whether it passes the rules about a row alone."""
        return not self.is_invalid and not self.is_preimage

    @property
    def is_quarantined(self):
        return self.is_invalid or self.is_incomplete or self.holds_file

    @property
    def is_return(self):
        return not self.is_delete and (self["quantity"] or 0) < 0

    @property
    def is_sale(self):
        return self.has_line and not self.is_delete and not self.is_return

    @property
    def is_correction(self):
        """Whether a change feed says that it takes the place of its line's earlier rows."""
        return self.is_update or (self.is_change and self.line_id is not None)


def group_by(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def read_file(delivery, settings):
    texts = {number: text for number, text in enumerate(delivery.texts, 1) if delivery.source.wants(text)}
    rows = [read_row(delivery, number, text, settings) for number, text in texts.items()]
    set_times(rows, list(texts.values()))
    if delivery.feed == "orders":
        for version in group_by(rows, lambda row: (row.key, row.time)).values():
            share_header(version, delivery)
    if delivery.feed == "pos_transactions":
        for receipt in group_by((row for row in rows if not row.is_delete), lambda row: row.key).values():
            share_store(receipt)
    return rows


def read_row(delivery, number, text, settings):
    row = Row(delivery, number)
    source = delivery.source
    prefixes = dict.fromkeys(PREFIXED, source.id_prefix) | {"customer_id": source.customer_id_prefix}
    for column, read in FEEDS[delivery.feed].types.items():
        if column == "order_id" and has_text_order_ids(settings):
            read = str
        cell = text.get(column, "").strip()
        try:
            row.values[column] = read(prefixes.get(column, "") + cell) if cell else None
        except (ValueError, ArithmeticError):
            row.values[column] = None
            row.unreadable.add(column)
    marks = {name.lower().strip("_"): value.lower() for name, value in text.items()}
    word = marks.get("change_type") or marks.get("op")
    row.is_change = bool(word or marks.get("commit_timestamp"))
    row.is_update = word in ("u", "update_postimage")
    row.is_preimage = word == "update_preimage"
    row.is_delete = word in ("d", "delete") or "true" in (marks.get("fivetran_deleted"), marks.get("deleted"))
    row.has_line = delivery.feed != "orders" or any(column in text for column in ["line_id", *LINE])
    row.updated_at = time_in(text, "updated_at") or time_in(text, "_commit_timestamp")
    return row


def time_in(text, column):
    return datetime.fromisoformat(text[column]) if text.get(column) else None


def set_times(rows, texts):
    written = [row.updated_at for row in rows]
    run_start = 0
    for index, (row, text) in enumerate(zip(rows, texts, strict=True)):
        owner = (OWNER_OF_LINES | {"order_items": "order_id"}).get(row.delivery.feed)
        if not owner or row[owner] != rows[run_start][owner]:
            run_start = index
        if written[index]:
            row.time = written[index]
        elif any(written):
            above = list(filter(None, written[run_start:index])) or filter(None, written[:index])
            row.time, row.has_own_time = max(above, default=min(filter(None, written))), False
        elif text.get("_ingest_timestamp"):
            row.time = time_in(text, "_ingest_timestamp")
        else:
            row.time, row.has_time, row.has_own_time = row.delivery.loaded_at, False, False


def share_header(version, delivery):
    """A row without a customer, date or currency takes its blanks from its version. A return lends only those."""
    identity = ["customer_id", "order_date", "currency"]
    shared = {
        name: row[name]
        for row in version
        for name in HEADER
        if row[name] is not None and not (row.is_delete or row.is_preimage) and (name in identity or not row.is_return)
    }
    has_currency = any("currency" in text for text in delivery.texts)
    for row in version:
        if any(row[name] is None for name in identity if name != "currency" or has_currency):
            row.values |= {name: value for name, value in shared.items() if row[name] is None}


def share_store(receipt):
    """A line without a store takes that of the nearest line above, or below."""
    store = next((row["store_id"] for row in receipt if row["store_id"]), None)
    for row in receipt:
        store = row.values["store_id"] = row["store_id"] or store
