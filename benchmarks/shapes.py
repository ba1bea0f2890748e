"""What a generated shop looks like: its size, and the named shapes."""

from dataclasses import dataclass, replace
from datetime import date

LINES_PER_MULTI_LINE_ORDER = 1.9  # the mean of line_count() in feeds/shop.sql


@dataclass(frozen=True)
class Shape:
    lines: int = 5_000_000  # exact for single-line orders, else within a few percent
    days: int = 1000
    last_day: date = date(2025, 12, 31)  # of the history; daily loads follow it
    products: int = 5000
    seed: int = 1

    multi_line: bool = False  # several lines an order, with discounts
    text_ids: bool = False  # order ids are text, in random order
    all_feeds: bool = False  # eight feeds, with the lines and some returns in order_items
    messy: bool = False  # changes that arrive late, odd spellings and invalid rows
    two_shops: bool = False  # two web shops with the same order numbers and layouts of their own; needs all_feeds
    stock_dumps: int = 0  # the last nights of the history, on which all stock is dumped; with 0, only counts are sent
    changed_share: float = 0.01  # of the history's orders and customers, which come again with a change

    daily_orders: int = 50_000
    daily_changes: int = 10_000
    daily_old_changes: int = 5
    daily_customers: int = 500

    def __post_init__(self) -> None:
        if self.lines < 100 or self.days < 1 or self.products < 6:
            raise ValueError("A shop needs at least 100 lines, 1 day and 6 products.")

    @property
    def orders(self) -> int:
        return round(self.lines / LINES_PER_MULTI_LINE_ORDER) if self.multi_line else self.lines

    @property
    def customers(self) -> int:
        return min(1_000_000, self.orders // 5)

    @property
    def order_id_type(self) -> str:
        return "text" if self.text_ids else "bigint"


EIGHT_FEEDS = Shape(multi_line=True, all_feeds=True)
SHAPES = {
    "standard": Shape(),
    "text-ids": Shape(text_ids=True),
    "multi-line": Shape(multi_line=True),
    "eight-feeds": EIGHT_FEEDS,
    # Built with the settings in demo.yml.
    "demo": replace(
        EIGHT_FEEDS,
        lines=60_000,
        days=365,
        products=180,
        messy=True,
        two_shops=True,
        stock_dumps=14,
        changed_share=1.0,
        daily_orders=120,
        daily_changes=25,
        daily_old_changes=1,
        daily_customers=5,
    ),
}
