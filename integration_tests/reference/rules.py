"""Which rows of a file are invalid, and which hold it."""

from reference.reading import FEEDS, LINE, OWNER_OF_LINES, WITH_LINES, group_by
from reference.sources import action

NULL_IF_UNREADABLE = {"signup_date", "launch_date"}


def check_file(delivery, settings):
    rows = [row for row in delivery.rows if not row.is_preimage]
    for row in rows:
        broken = broken_columns(row, settings)
        row.is_invalid = bool(broken)
        row.holds_file = broken == {"order_id"} and "order_id" in row.unreadable

    repeated_lines = delivery.source.repeated_lines
    for version in group_by((row for row in rows if not row.is_delete), lambda row: (row.identity, row.time)).values():
        if delivery.feed in OWNER_OF_LINES:
            quarantine_incomplete(version, repeated_lines == "keep")
        if delivery.feed in WITH_LINES and not repeated_lines:
            hold_repeated_lines(version)
        if delivery.feed == "inventory" and not repeated_lines:
            hold_repeated_counts(version)
    if delivery.feed == "orders":
        for version in group_by(rows, lambda row: (row.key, row.time)).values():
            hold_amounts_by_line(version)


def hold_amounts_by_line(version):
    """An order's discount or refund that differs between its lines is probably each line's own."""
    for column in ("order_discount", "refunded_amount"):
        given = [row for row in version if row.text.get(column) and row[column] > 0 and not row.is_change]
        lines = {row.line_id or row["product_id"] for row in given} - {None}
        if len({row[column] for row in given}) > 1 and len(lines) != 1:
            for row in version:
                row.holds_file = row.holds_file or not row.is_delete


def broken_columns(row, settings):
    feed = FEEDS[row.delivery.feed]
    if row.is_delete:
        has_key = any(all(row[column] is not None for column in key) for key in feed.delete_needs)
        return set() if has_key else set(feed.delete_needs[-1])

    missing = {column for column in feed.required if row[column] is None}
    if not row.has_line:
        missing -= set(LINE)
    if row["line_total"] is not None:
        missing.discard("unit_price")
    if action(row.delivery.feed, "missing_customer_id", settings) == "warn":
        missing.discard("customer_id")
    out_of_range = set() if 0 <= (row["discount_pct"] or 0) <= 100 else {"discount_pct"}
    return missing | out_of_range | row.unreadable - NULL_IF_UNREADABLE


def quarantine_incomplete(version, keep):
    sales = [row for row in version if row.is_sale]
    corrected = {row["product_id"] for row in sales if not (row.is_invalid or row.line_id or keep)}
    if sales and sales[0].key is None:
        return
    if any(row.is_invalid and row.line_id is None and row["product_id"] not in corrected for row in sales):
        for row in sales:
            row.is_incomplete = True


def hold_repeated_lines(version):
    """Rows for one line that could be further lines or corrections."""

    def line(row):
        return row.is_return, row.line_id or (row["product_id"], row.is_return and row.day)

    for rows in group_by((row for row in version if row.has_line and not row.is_invalid), line).values():
        unmarked = [row for row in rows if not row.is_correction]
        may_be_twice = not rows[0].line_id and (rows[0]["transaction_id"] or not rows[0]["product_id"])
        if len({row.figures for row in unmarked}) > 1 or (len(unmarked) > 1 and may_be_twice):
            for row in rows:
                row.holds_file = True


def hold_repeated_counts(version):
    counts = [row for row in version if not row.is_change and not row.is_invalid]
    if len(counts) > 1:
        for row in version:
            row.holds_file = True
