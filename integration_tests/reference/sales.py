"""Sorts the rows of orders, items and tills into sales and their versions, and notes what the files leave in doubt."""

from dataclasses import dataclass
from datetime import timedelta

from reference.reading import Delivery, group_by

MOMENT = timedelta(minutes=1)
SAME_COMMIT = "inserts of other products at one time, which are further lines"


@dataclass
class Conflict:
    rule: str
    key: str
    later: Delivery
    earlier: Delivery
    detail: str | None = None


class Statement:
    """What some rows of one instant say of a sale."""

    def __init__(self, rows):
        self.rows, self.first = rows, rows[0]
        self.is_change = any(row.is_change for row in rows)
        self.is_update = all(row.is_update for row in rows)
        self.has_time = any(row.has_time for row in rows)
        self.sold = {row["product_id"] for row in rows if row.is_sale}
        facts = {
            "party": party(self.first),
            "day": self.first.day,
            "sold_at": min((row["sold_at"] for row in rows if row["sold_at"]), default=None),
            "status": max((row["status"] for row in rows if row["status"]), default=None),
            "ids": {row.line_id for row in rows if row.line_id},
            "products": self.sold | {row["product_id"] for row in rows if row["product_id"]},
            "lines": {row.figures for row in rows if row.is_sale},
        }
        self.facts = {name: fact for name, fact in facts.items() if fact}


class Past:
    """The statements before one, the latest of each fact that they have given, and the products that they sold."""

    def __init__(self, statements):
        self.statements, self.last = statements, statements[-1]
        self.latest = {name: fact for statement in statements for name, fact in statement.facts.items()}
        self.sold = {product for statement in statements for product in statement.sold}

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


def lives(sale):
    """The rows from one delete to the next, apart from returns and the deletes of lines."""
    found, ended = [[]], {}
    for row in sale:
        if row.is_delete and not row.line_id:
            # The deletes of one instant end a life together.
            ended.setdefault(row.instant, found[-1]).append(row)
            found.append([])
        elif not row.is_delete and not row.is_return:
            found[-1].append(row)
    return found


def with_past(rows, key):
    """Each statement but the first, beside those before it."""
    statements = [Statement(same) for same in group_by(rows, key).values()]
    return [(now, Past(statements[:index])) for index, now in enumerate(statements) if index]


def find_versions(sale):
    """Each instant is a version, unless it brings further lines of the one before."""
    conflicts = {}
    for row in sale:
        row.version = row.turn = row.instant
    for life in lives(sale):
        reused = reused_ids(life)
        conflicts |= dict(reused.values())
        for now, past in with_past(life, lambda row: (row.instant, row.is_delete)):
            answer = max(row.source.repeated_lines or "" for row in now.rows)
            rule = None if now.first.instant in reused and not now.first.is_delete else doubt(now, past)
            is_kept = answer == "keep" and rule in ("order_continues_in_another_file", "lines_a_moment_apart")
            if rule not in (None, SAME_COMMIT) and answer != "last" and not is_kept:
                conflicts[now.first] = conflict(rule, now.first, past.last.rows[-1])

            if is_kept or rule == SAME_COMMIT or (answer == "keep" and is_sent_again(now, past)):
                for row in now.rows:
                    row.version = past.last.first.version
                    row.turn = past.last.first.turn if rule == "lines_a_moment_apart" else row.turn
    return conflicts


def reused_ids(life):
    """By instant, the first row and conflict of a piece that looks like another sale: one file, customer and day."""
    conflicts = {}
    rows = [row for row in life if not row.is_delete]
    for now, past in with_past(rows, lambda row: (row.time, row.delivery, party(row), row.day)):
        if len(changed := differences(now, past)) > 1:
            case = conflict("id_reused", now.first, past.last.first, ", ".join(changed))
            conflicts.setdefault(now.first.instant, (now.first, case))
    return conflicts


def differences(now, past):
    """What makes a piece look like another sale. What the sale has had before does not."""
    row, before = now.first, past.last.first
    is_other_time = past.differs(now, "sold_at") and row.delivery is not before.delivery and "ids" in now.facts
    earlier = (old for old in past.statements if (old.first.time, old.first.delivery) != (row.time, row.delivery))
    has_new_products = not any(old.sold & now.sold for old in earlier)
    owner = "order" if row.delivery.feed == "order_items" else "customer"
    changed = {
        owner: past.differs(now, "party") and past.is_new(now, "party"),
        "day": past.differs(now, "day") and past.is_new(now, "day"),
        "time of sale": is_other_time and not past.differs(now, "day"),
        "products": past.shares_none(now, "products") and has_new_products and not past.shares_none(now, "ids"),
        "source": row.source.name != before.source.name,
    }
    return [name for name, is_changed in changed.items() if is_changed]


def lacks_ids(now, past):
    return "ids" not in now.facts and "ids" not in past.last.facts and "products" in now.facts


def doubt(now, past):
    """The rule by which a later version may be less than the whole sale."""
    if not lacks_ids(now, past):
        return None
    row, before = now.first, past.last.first
    is_insert, has_other_products = not (now.is_update or row.is_delete), past.shares_none(now, "products")
    if now.is_change and is_insert and row.time == before.time and has_other_products:
        return SAME_COMMIT
    if now.is_change and past.sold - now.facts["products"] and (is_insert or len(past.sold) > 1):
        return "change_without_line_id"
    if not is_insert:
        return None

    are_timed = now.has_time and past.last.has_time
    has_other_lines = past.shares_none(now, "lines") or row["transaction_id"]
    is_same_stage = not now.is_change and not past.differs(now, "status")
    if are_timed and row.time - before.time <= MOMENT and has_other_lines and (has_other_products or is_same_stage):
        return "lines_a_moment_apart"
    if has_other_products and not (are_timed and past.sold & now.sold):
        return "order_continues_in_another_file"
    return None


def is_sent_again(now, past):
    """Whether a version has just the products of the one before, while the order has had more."""
    return lacks_ids(now, past) and bool(now.sold) and now.sold == past.latest.get("products") < past.sold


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
