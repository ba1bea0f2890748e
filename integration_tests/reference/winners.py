"""Which rows stand once a feed's valid rows have been applied, one after another."""

from dataclasses import dataclass, field

from reference.reading import HEADER, group_by


def last_rows(rows):
    last = {row.key: row for row in rows}
    return [row for row in last.values() if not row.is_delete]


@dataclass
class Sale:
    """An order, a till sale or one item."""

    header_rows: list = field(default_factory=list)
    lines: list = field(default_factory=list)

    @property
    def header(self):
        given = {name: value for row in self.header_rows for name, value in row.values.items() if value is not None}
        return {name: given.get(name) for name in ["order_id", *HEADER]}

    @property
    def source_name(self):
        return self.header_rows[-1].source.name

    def apply(self, row):
        if row.is_delete and row.line_id:
            self.lines = [line for line in self.lines if line.line_id != row.line_id]
        elif row.is_delete:
            self.header_rows, self.lines = [], []
        else:
            self.apply_header(row)
            if row.has_line:
                self.lines = [line for line in self.lines if not replaces(row, line)] + [row]

    def apply_header(self, row):
        if not row.is_return or all(other.is_return for other in self.header_rows):
            same = (row.version, row.is_return)
            self.header_rows = [other for other in self.header_rows if (other.version, other.is_return) == same] + [row]


def replaces(row, line):
    if row.is_return != line.is_return:
        return False
    if row.is_sale and row.version != line.version and not (row.line_id and line.line_id):
        return True
    if (row.line_id or (row["product_id"],)) != (line.line_id or (line["product_id"],)):
        return False
    if row.is_undated_return and row.comes_with_sales and line.is_undated_return and row.instant != line.instant:
        return True
    return row.return_day == line.return_day and not is_further_line(row, line)


def is_further_line(row, line):
    """Under `keep`, a line's rows of one file and time, or a moment apart, all count, but for a repeat under one id."""
    is_peer = row.delivery is line.delivery if row.instant == line.instant else row.turn == line.turn
    is_repeat = row.line_id and row.figures == line.figures
    return row.source.repeated_lines == "keep" and is_peer and not is_repeat and not row.is_correction


def live_sales(rows):
    sales = []
    for own_rows in group_by(rows, lambda row: row.identity).values():
        sales.append(Sale())
        for row in own_rows:
            sales[-1].apply(row)
    return [sale for sale in sales if sale.header_rows]


def live_lines(rows):
    return [line for sale in live_sales(rows) for line in sale.lines]
