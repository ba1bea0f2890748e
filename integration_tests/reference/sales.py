"""Sorts the rows of orders, items and tills into sales and their versions, and notes what the files leave in doubt."""

from dataclasses import dataclass
from datetime import timedelta

from reference.reading import Delivery, Row, group_by

MOMENT = timedelta(minutes=1)


@dataclass
class Conflict:
    rule: str
    key: str
    later: Delivery
    earlier: Delivery
    detail: str | None = None


@dataclass
class Statement:
    """What one file says of a sale at one instant, apart from returns and the deletes of lines."""

    rows: list
    facts: dict

    @property
    def first(self) -> Row:
        return self.rows[0]

    @property
    def has_ids(self):
        return any(row.line_id for row in self.rows)


def settle_sales(rows):
    """Gives each row its store, its version and its day of return. Returns the conflicts."""
    conflicts = {}
    for receipt in group_by(rows, lambda row: row.key).values():
        storeless = find_stores(receipt)
        for sale in group_by(receipt, lambda row: row.identity).values():
            doubts = find_versions(sale)
            find_return_days(sale)
            # A row has at most one conflict, and the later of these goes first.
            conflicts |= repeated_returns(sale) | {row: storeless[row] for row in sale if row in storeless} | doubts
    return list(conflicts.values())


def conflict(rule, row, earlier, detail=None):
    names = [row["store_id"], row["transaction_id"], row["order_id"]]
    return Conflict(rule, " ".join(str(name) for name in names if name), row.delivery, earlier.delivery, detail)


def find_stores(receipt):
    named = [(row.arrival, row["store_id"]) for row in receipt if row["store_id"]]
    conflicts = {}
    for row in receipt:
        if named and not row["store_id"]:
            stores = {store for arrival, store in named if arrival < row.arrival} or {store for _, store in named}
            if len(stores) == 1:
                row.values["store_id"] = stores.pop()
            else:
                conflicts[row] = conflict("transaction_id_in_two_stores", row, row)
    return conflicts


def party(row):
    return row["order_id"] if row.delivery.feed == "order_items" else row["customer_id"]


def statements(sale):
    rows = (row for row in sale if not row.is_return and not (row.is_delete and row.line_id))
    for same in group_by(rows, lambda row: (row.time, row.delivery, party(row), row.day, row.is_delete)).values():
        facts = {
            "party": party(same[0]),
            "day": same[0].day,
            "sold_at": min((row["sold_at"] for row in same if row["sold_at"]), default=None),
            "status": max((row["status"] for row in same if row["status"]), default=None),
            "ids": {row.line_id for row in same if row.line_id},
            "products": {row["product_id"] for row in same if row.is_sale or row["product_id"]},
            "lines": {row.figures for row in same if row.is_sale},
        }
        yield Statement(same, {name: fact for name, fact in facts.items() if fact})


def find_versions(sale):
    """Each instant is a version, unless `repeated_lines: keep` makes it further lines of the one before."""
    conflicts, versions, known, before = {}, {}, {}, None
    for now in statements(sale):
        row, goes_on = now.first, False
        if before and not before.first.is_delete:
            answer = row.source.repeated_lines
            changed = differences(now, before, known)
            if len(changed) > 1 and not row.is_delete:
                rule = "id_reused"
                conflicts[row] = conflict(rule, row, before.first, ", ".join(changed))
            else:
                rule = doubt(now, before, known)
                if rule and (not answer or (answer, rule) == ("keep", "change_without_line_id")):
                    conflicts[row] = conflict(rule, row, before.first)
            adds_lines = rule in ("order_continues_in_another_file", "lines_a_moment_apart")
            goes_on = answer == "keep" and (adds_lines or is_sent_again(now, before, known))
        versions.setdefault(row.instant, versions[before.first.instant] if goes_on else row.instant)
        before, known = now, known | now.facts
    for row in sale:
        row.version = versions.get(row.instant, row.instant)
    return conflicts


def differs(now, known, fact):
    return fact in now.facts and fact in known and now.facts[fact] != known[fact]


def shares_none(now, known, fact):
    return fact in now.facts and fact in known and not now.facts[fact] & known[fact]


def are_timed(now, before):
    return now.first.has_time and before.first.has_time


def differences(now, before, known):
    """`known` has the latest of each fact that the sale has had."""
    is_other_file = now.first.delivery is not before.first.delivery
    adds_lines = before.has_ids and shares_none(now, known, "ids")
    changed = {
        "order" if now.first.delivery.feed == "order_items" else "customer": differs(now, known, "party"),
        "day": differs(now, known, "day"),
        "time of sale": differs(now, known, "sold_at")
        and not differs(now, known, "day")
        and is_other_file
        and now.has_ids,
        "products": shares_none(now, known, "products") and not adds_lines,
        "source": now.first.source.name != before.first.source.name,
    }
    return [name for name, is_changed in changed.items() if is_changed]


def doubt(now, before, known):
    """The rule by which a later statement may be less than the whole sale."""
    row = now.first
    if now.has_ids or before.has_ids or row.instant == before.first.instant:
        return None
    if "products" not in now.facts or "products" not in known:
        return None

    is_change, is_update = any(row.is_change for row in now.rows), all(row.is_update for row in now.rows)
    is_about_only_product = len(known["products"]) == 1 and (is_update or row.is_delete)
    if is_change and known["products"] - now.facts["products"] and not is_about_only_product:
        return "change_without_line_id"
    if row.is_delete or is_update:
        return None

    has_other_products = shares_none(now, known, "products")
    if not are_timed(now, before):
        return "order_continues_in_another_file" if has_other_products else None
    is_new = shares_none(now, known, "lines") or row["transaction_id"]
    is_same_stage = not is_change and not differs(now, known, "status")
    if row.time - before.first.time <= MOMENT and is_new and (has_other_products or is_same_stage):
        return "lines_a_moment_apart"
    return None


def is_sent_again(now, before, known):
    """Whether a file without times has just the products of the one before, and so may be that part of the order."""
    if now.has_ids or before.has_ids or now.first.is_delete or are_timed(now, before):
        return False
    return "products" in known and now.facts.get("products") == known["products"]


def find_return_days(sale):
    days_of_sale = {row.day for row in sale if not row.is_return and not row.is_delete}
    instants_of_sale = {row.instant for row in sale if row.is_sale}
    for row in sale:
        if not row.is_return or row.line_id:
            continue
        row.comes_with_sales = row.instant in instants_of_sale
        row.is_undated_return = not row.day or row.day in days_of_sale
        if not row.is_undated_return:
            row.return_day = row.day
        elif not row.comes_with_sales and row.updated_at:
            row.return_day = row.updated_at.date()
        elif not row.comes_with_sales and row.source.repeated_lines == "keep":
            # With no day to go by, `keep` tells returns apart by their quantities.
            row.return_day = row["quantity"]


def repeated_returns(sale):
    conflicts, last = {}, {}
    for row in sale:
        if row.is_undated_return and row.return_day is None:
            earlier, last[row["product_id"]] = last.get(row["product_id"], row), row
            is_explained = row.comes_with_sales or row.is_update or row.source.repeated_lines
            if row.figures != earlier.figures and row.delivery is not earlier.delivery and not is_explained:
                conflicts[row] = conflict("repeated_return", row, earlier)
    return conflicts
