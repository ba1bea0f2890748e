"""The silver tables, from each feed's valid rows."""

from functools import partial

from reference.history import history, intervals
from reference.money import line_amounts, rounded
from reference.reading import FEEDS, LINE, WITH_LINES, group_by
from reference.winners import last_rows, live_lines, live_sales


def silver_tables(rows):
    tables = {
        f"silver_{feed}": [row.values | {"_source": row.delivery.path} for row in last_rows(rows[feed])]
        for feed in FEEDS
        if feed not in WITH_LINES
    }
    orders = orders_with_lines(rows["orders"], rows["order_items"])
    return tables | {
        "silver_orders": [order_row(order, lines) for order, lines in orders],
        "silver_order_items": [row for order, lines in orders for row in item_rows(order, lines)],
        "silver_pos_transactions": till_rows(rows["pos_transactions"], tables["silver_products"]),
        "silver_customers_history": history(rows["customers"], lambda own: [row.values for row in last_rows(own)]),
        "silver_orders_history": history(rows["orders"], lambda own: [order.header for order in live_sales(own)]),
        "silver_order_items_history": line_history(rows["orders"], rows["order_items"]),
    }


def orders_with_lines(order_rows, order_item_rows):
    items = group_by(live_lines(order_item_rows), lambda row: row["order_id"])
    return [
        (order, sorted(items.get(order.header["order_id"]) or order.lines, key=lambda row: row.position))
        for order in live_sales(order_rows)
    ]


def line_history(order_rows, order_item_rows):
    orders, items = group_by(order_rows, lambda row: row.key), group_by(order_item_rows, lambda row: row.key)
    items_of = group_by(order_item_rows, lambda row: row["order_id"])
    table = []
    for order_id, own_rows in orders.items():
        # An item's rows under other orders may end it here.
        its_items = [row for key in {item.key for item in items_of[order_id]} for row in items[key]]
        first = next((row for row in own_rows if not (row.is_delete and row.line_id)), None)
        if first:
            table += intervals(own_rows + its_items, partial(lines_at_the_time, first))
    return table


def lines_at_the_time(first, rows):
    """An order's lines while it is live, and the items that came ahead of `first`, its first row."""
    order_rows = [row for row in rows if row.delivery.feed == "orders"]
    items = live_lines([row for row in rows if row.delivery.feed == "order_items"])
    items = [item for item in items if item["order_id"] == first.key]
    if first not in order_rows and not first.is_delete:
        return [line_row(item) for item in items]
    return [line_row(line) for order in live_sales(order_rows) for line in items or order.lines]


def line_row(line):
    return {"order_id": line["order_id"], "order_item_id": line.line_id} | {column: line[column] for column in LINE}


def item_rows(order, lines):
    return [
        line_row(line) | amounts | {"line_number": number, "source_name": order.source_name}
        for number, (line, amounts) in enumerate(zip(lines, line_amounts(order.header, lines), strict=True), 1)
    ]


def order_row(order, lines):
    return order.header | {
        "source_name": order.source_name,
        "order_total": sum(amounts["revenue"] for amounts in line_amounts(order.header, lines)),
        "line_count": len(lines),
        "quantity": sum(line["quantity"] for line in lines),
        "product_id": lines[0]["product_id"] if len(lines) == 1 else None,
        "unit_price": lines[0]["unit_price"] if len(lines) == 1 else None,
    }


def till_rows(rows, products):
    products = {product["product_id"]: product for product in products}
    return [
        line.values
        | {"sold_at": line["sold_at"] or from_other_lines(sale, "sold_at"), "source_name": line.source.name}
        | {"total_amount": rounded(line["quantity"] * line["unit_price"])}
        | {name: products.get(line["product_id"], {}).get(name) for name in ("product_name", "category", "brand")}
        for sale in live_sales(rows)
        for line in sale.lines
    ]


def from_other_lines(sale, column):
    return max((line[column] for line in sale.lines if line[column]), default=None)
