"""True sales, and the ways in which a shop's systems write them out. Nothing here knows the pipeline's rules."""

import random
import shutil
from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from decimal import Decimal

# The days of March that each build follows. They cross from one digit to two within a load.
LOADS = [range(6, 9), range(9, 12), range(12, 15)]
DAYS = range(LOADS[0].start, LOADS[-1].stop)
PRODUCTS = [f"P{number}" for number in range(40)]
STORES = ["north", "south", "west"]


@dataclass(frozen=True)
class Line:
    id: int
    product: str
    quantity: int
    price: Decimal


@dataclass(frozen=True)
class Version:
    """An order or a till sale as it stands from `time` on, or one return from it."""

    time: datetime
    number: int
    party: str  # the customer or the store
    day: date
    lines: tuple[Line, ...]
    status: str = "paid"


@dataclass
class Sale:
    versions: list[Version]
    returns: list[Version] = field(default_factory=list)

    def on(self, day):
        return next((version for version in reversed(self.versions) if version.time.day <= day), None)


@dataclass(frozen=True)
class Way:
    """What happens in one system, and how it exports that."""

    feed: str = "orders"
    timed: bool = False  # rows have an updated_at
    line_ids: bool = False
    # An export has the sales that changed since the `last` one, those of an `overlap` with it too, or `all` so far.
    covers: str = "last"
    names: str = "dated"  # or `numbered`, or `one`, which each export overwrites
    split: str = ""  # into two files, between `sales` or within one sale's `lines`; or by `store`
    tidying: str = ""  # what becomes of files that have landed: `renamed`, `moved` or `copied`
    every_version: bool = False  # and not only a sale's latest
    slow_clock: bool = False  # each line is stamped a second after the one before
    # Beside the usual: a product `twice` in a sale; a line `added` and sent alone; all lines `swapped` for another; a
    # sale `renumbered`.
    quirk: str = ""


class System:
    """One web shop, or the tills of three stores. `numbers` is the thousand that its order numbers lie in."""

    def __init__(self, name, way, numbers, seed, chain=None, days=DAYS):
        self.name, self.way, self.numbers, self.prefix = name, way, numbers, ""
        self.random = random.Random(f"{seed} {name}")
        self.is_till = way.feed == "pos_transactions"
        self.folder = f"{way.feed}/{name}/"
        self.stores = [f"{chain or name} {store}" for store in STORES]
        self.landed = []
        self.sales = []
        for day in days:
            if self.is_till:
                # Each store numbers its own receipts from 1.
                for count in (2 * (day - days[0]) + 1, 2 * (day - days[0]) + 2):
                    self.sales += [self.new_sale(count, store, day) for store in self.stores]
            else:
                for _ in range(4):
                    self.sales.append(self.new_sale(1000 * numbers + len(self.sales), self.customer(), day))

    def customer(self):
        return f"C{self.random.randrange(10_000)}"

    def time_on(self, day):
        return datetime(2024, 3, day, 8) + timedelta(minutes=self.random.randrange(600))

    def new_line(self, number, product):
        return Line(number, product, self.random.randint(1, 4), Decimal(self.random.randrange(100, 9000)) / 100)

    def new_sale(self, number, party, day):
        spare, *products = self.random.sample(PRODUCTS, self.random.randint(2, 4))
        lines = [self.new_line(place, product) for place, product in enumerate(products, 1)]
        has_quirk = self.way.quirk and self.random.random() < 0.4
        if has_quirk and self.way.quirk == "twice":
            again = lines[0] if self.is_till else replace(lines[0], price=lines[0].price + 1)
            lines.append(replace(again, id=len(lines) + 1))
        time = self.time_on(day)
        first = Version(time, number, party, time.date(), tuple(lines))
        sale = Sale([first])

        usual = [""] if self.is_till else ["", "", "date", "customer", "quantity"]
        change = self.way.quirk if has_quirk else self.random.choice(usual)
        changes = {
            "date": {"day": first.day - timedelta(days=1)},
            "customer": {"party": self.customer()},
            "quantity": {"lines": (replace(lines[0], quantity=lines[0].quantity + 1), *lines[1:])},
            "added": {"lines": (*lines, self.new_line(len(lines) + 1, spare))},
            "swapped": {"lines": (self.new_line(1, spare),)},
            "renumbered": {"number": number + 500},
        }
        later = sorted(self.random.sample(range(day + 1, day + 8), 3))
        if change in changes:
            sale.versions.append(
                replace(first, time=self.time_on(later.pop(self.random.randrange(3))), **changes[change])
            )
        if self.is_till or has_quirk:
            return sale

        ending = self.random.random()
        if ending < 0.25:
            last = sale.versions[-1]
            time = self.time_on(last.time.day + self.random.randint(1, 3))
            sale.versions.append(replace(last, time=time, status="cancelled"))
        elif ending < 0.6:
            for count, returned_on in enumerate(later[: min(2, lines[0].quantity)]):
                time = self.time_on(returned_on)
                line = replace(lines[0], id=11 + count, quantity=-1)
                sale.returns.append(replace(sale.on(returned_on), time=time, day=time.date(), lines=(line,)))
        return sale

    def truth(self, day):
        """(id, customer or store, date, net revenue, lines, units) of each sale at the end of that day."""
        rows = []
        for sale in self.sales:
            if version := sale.on(day):
                lines = [*version.lines, *(back.lines[0] for back in sale.returns if back.time.day <= day)]
                net = sum(line.quantity * line.price for line in lines) if version.status == "paid" else 0
                units = sum(line.quantity for line in lines)
                rows.append((f"{self.prefix}{version.number}", version.party, version.day, net, len(lines), units))
        return rows

    def rows_of(self, version, lines):
        rows = []
        for place, line in enumerate(lines):
            if self.is_till:
                row = {"transaction_id": version.number, "store_id": version.party, "sold_at": f"{version.day} 12:00"}
            else:
                row = {"order_id": version.number, "customer_id": version.party, "order_date": version.day}
                row["status"] = version.status
            row |= {"product_id": line.product, "quantity": line.quantity, "unit_price": line.price}
            if self.way.line_ids:
                row["line_id"] = line.id
            if self.way.timed:
                row["updated_at"] = version.time + timedelta(seconds=place * self.way.slow_clock)
            rows.append(row)
        return rows

    def export(self, first, last):
        """The rows of each sale that changed on those days."""
        groups = []
        for sale in self.sales:
            versions = [version for version in sale.versions if first <= version.time.day <= last]
            returns = [back for back in sale.returns if first <= back.time.day <= last]
            rows = []
            for version in (versions if self.way.every_version else versions[-1:]) + returns:
                is_addition = len(version.lines) > len(sale.versions[0].lines) and sale.versions[0] not in versions
                rows += self.rows_of(version, version.lines[-1:] if is_addition else version.lines)
            if rows:
                groups.append(rows)
        return groups

    def parts(self, groups):
        """An export's rows, by the ending of their file's name."""
        rows = [row for group in groups for row in group]
        parts = defaultdict(list)
        if self.way.split == "sales":
            cut = sum(map(len, groups[: len(groups) // 2]))
        else:
            longest = max(groups, key=len, default=[])
            cut = rows.index(longest[0]) + 1 if longest else 0
        for place, row in enumerate(rows):
            if self.way.split == "store":
                parts["_" + row["store_id"].split()[-1]].append(row)
            else:
                parts[f"_part{1 + (place >= cut)}" if self.way.split else ""].append(row)
        return parts

    def tidy(self):
        for file in self.landed:
            # A copy of an old file turns up beside newer ones, where it could undo them.
            if self.way.tidying == "copied":
                shutil.copy(file, self.free_name(file.parent, file.stem + " ({}).csv"))
            elif self.way.tidying == "renamed":
                file.rename(self.free_name(file.parent, "old{}_" + file.name))
            elif self.way.tidying == "moved":
                (file.parent / "archive").mkdir(exist_ok=True)
                file.rename(self.free_name(file.parent / "archive", file.stem + "_{}.csv"))
        if self.way.tidying != "copied" or self.way.names == "one":
            self.landed = []

    @staticmethod
    def free_name(folder, pattern):
        return next(file for number in range(1, 10) if not (file := folder / pattern.format(number)).exists())

    def write(self, shop, days):
        """Leave the landing folder as it is after those days."""
        self.tidy()
        # Of a file that is overwritten, a build sees only the last, so it is written once for each.
        for first, last in [(days[0], days[-1])] if self.way.names == "one" else zip(days, days, strict=True):
            start = {"last": first, "overlap": first - 2, "all": 1}[self.way.covers]
            name = {"dated": f"2024-03-{last:02}", "numbered": f"day_{last}", "one": "export"}[self.way.names]
            for ending, rows in self.parts(self.export(start, last)).items():
                self.landed.append(shop.land(f"{self.folder}{name}{ending}.csv", rows))
