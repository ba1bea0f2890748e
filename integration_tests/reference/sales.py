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

    @property
    def is_change(self):
        return any(row.is_change for row in self.rows)

    @property
    def is_update(self):
        return all(row.is_update for row in self.rows)


class Past:
    """A sale's statements so far, and the latest of each fact that they have given."""

    def __init__(self):
        self.statements, self.rows, self.latest, self.last = [], [], {}, None

    def add(self, statement):
        self.statements.append(statement)
        self.rows += statement.rows
        self.latest |= statement.facts
        self.last = statement

    def differs(self, now, fact):
        return fact in now.facts and fact in self.latest and now.facts[fact] != self.latest[fact]

    def shares_none(self, now, fact):
        return fact in now.facts and fact in self.latest and not now.facts[fact] & self.latest[fact]

    def is_new(self, now, fact):
        return all(earlier.facts.get(fact) != now.facts[fact] for earlier in self.statements)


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
    """Each instant is a version, unless it brings further lines of the one before."""
    conflicts, versions, turns, past = {}, {}, {}, Past()
    for now in statements(sale):
        row, before, rule, goes_on = now.first, past.last, None, False
        if before and not before.first.is_delete:
            answer, changed = row.source.repeated_lines, differences(now, past)
            if len(changed) > 1 and not row.is_delete:
                conflicts[row] = conflict("id_reused", row, before.first, ", ".join(changed))
            elif is_same_commit(now, past):
                goes_on = True
            elif rule := doubt(now, past):
                goes_on = answer == "keep" and rule != "change_without_line_id"
                if answer != "last" and not goes_on:
                    conflicts[row] = conflict(rule, row, before.first)
            goes_on = goes_on or (answer == "keep" and is_sent_again(now, past))
        versions.setdefault(row.instant, versions[before.first.instant] if goes_on else row.instant)
        is_same_turn = goes_on and rule == "lines_a_moment_apart"
        turns.setdefault(row.instant, turns[before.first.instant] if is_same_turn else row.instant)
        past.add(now)
    for row in sale:
        row.version = versions.get(row.instant, row.instant)
        row.turn = turns[row.instant] if row.is_sale else row.instant
    return conflicts


def differences(now, past):
    """What makes a statement look like another sale. What the sale has had before does not."""
    row, before = now.first, past.last.first
    is_other_time = past.differs(now, "sold_at") and row.delivery is not before.delivery and now.has_ids
    adds_lines = past.last.has_ids and past.shares_none(now, "ids")
    earlier = {other["product_id"] for other in past.rows if (other.time, other.delivery) != (row.time, row.delivery)}
    has_new_products = not any(line["product_id"] in earlier for line in now.rows)
    owner = "order" if row.delivery.feed == "order_items" else "customer"
    changed = {
        owner: past.differs(now, "party") and past.is_new(now, "party"),
        "day": past.differs(now, "day") and past.is_new(now, "day"),
        "time of sale": is_other_time and not past.differs(now, "day"),
        "products": past.shares_none(now, "products") and has_new_products and not adds_lines,
        "source": row.source.name != before.source.name,
    }
    return [name for name, is_changed in changed.items() if is_changed]


def lacks_ids(now, past):
    return not now.has_ids and not past.last.has_ids and "products" in now.facts and "products" in past.latest


def is_same_commit(now, past):
    """A change feed's inserts of other products at one time are further lines."""
    is_insert = now.is_change and not now.is_update and not now.first.is_delete
    is_at_once = now.first.time == past.last.first.time
    return lacks_ids(now, past) and is_insert and is_at_once and past.shares_none(now, "products")


def doubt(now, past):
    """The rule by which a later statement may be less than the whole sale."""
    row, before = now.first, past.last.first
    if not lacks_ids(now, past) or row.instant == before.instant:
        return None

    products = past.latest["products"]
    is_about_only_product = len(products) == 1 and (now.is_update or row.is_delete)
    if now.is_change and products - now.facts["products"] and not is_about_only_product:
        return "change_without_line_id"
    if row.is_delete or now.is_update:
        return None

    has_other_products = past.shares_none(now, "products")
    is_a_moment_later = row.has_time and before.has_time and row.time - before.time <= MOMENT
    has_other_lines = past.shares_none(now, "lines") or row["transaction_id"]
    is_same_stage = not now.is_change and not past.differs(now, "status")
    if is_a_moment_later and has_other_lines and (has_other_products or is_same_stage):
        return "lines_a_moment_apart"
    return "order_continues_in_another_file" if has_other_products else None


def is_sent_again(now, past):
    """Whether a file without times has just the products of the one before, while the order has had more."""
    if not lacks_ids(now, past) or now.first.is_delete or now.first.has_time or past.last.first.has_time:
        return False
    return now.facts["products"] == past.latest["products"] < {row["product_id"] for row in past.rows if row.is_sale}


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
