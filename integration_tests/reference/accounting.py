"""What became of each landed file and row."""

from reference.reading import FEEDS, WITH_LINES
from reference.winners import last_rows, live_lines, live_sales


def current_rows(feed, valid):
    if feed not in WITH_LINES:
        return set(last_rows(valid[feed]))
    if feed != "orders":
        return set(live_lines(valid[feed]))
    has_items = {item["order_id"] for item in live_lines(valid["order_items"])}
    headers = {order.header_rows[-1] for order in live_sales(valid[feed])}
    return headers | {line for line in live_lines(valid[feed]) if line["order_id"] not in has_items}


def row_accounting(deliveries, valid):
    table = []
    for feed in FEEDS:
        files = [delivery for delivery in deliveries if delivery.feed == feed]
        rows = [row for file in files if file.status == "loaded" for row in file.rows]
        passed = [row for row in rows if not row.is_quarantined]
        current = current_rows(feed, valid)
        table.append(
            {
                "feed": feed,
                "bronze_rows": sum(len(file.texts) for file in files),
                "excluded_rows": sum(len(file.texts) for file in files) - len(rows),
                "quarantined_rows": len(rows) - len(passed),
                "superseded_rows": sum(not row.is_delete and row not in current for row in passed),
                "delete_rows": sum(row.is_delete for row in passed),
                "current_rows": len(current),
            }
        )
    return table


def quarantine(deliveries):
    return [
        {"feed": file.feed, "_source_file": file.path, "_row_number": row.number}
        for file in deliveries
        for row in file.rows
        if row.is_quarantined
    ]


def landed_files(deliveries):
    numbers = dict.fromkeys(FEEDS, 0)
    table = []
    for file in deliveries:
        numbers[file.feed] += 1
        table.append(
            {
                "delivery_id": f"{file.feed}-{numbers[file.feed]}",
                "_source_file": file.path,
                "source_name": file.source.name,
                "status": file.status,
                "row_count": len(file.texts),
                "quarantined_count": sum(row.is_quarantined for row in file.rows),
            }
        )
    return table
