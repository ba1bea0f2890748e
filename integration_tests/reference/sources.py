"""Which source a file is of, and that source's options."""

import re
from dataclasses import dataclass
from fnmatch import fnmatch


@dataclass
class Source:
    name: str
    files: str | None = None
    where: str | None = None
    delivers: str | None = None
    repeated_lines: str | None = None
    id_prefix: str = ""
    customer_id_prefix: str = ""

    def has(self, path):
        return fnmatch(path.split("/")[-1], self.files) if self.files else path.split("/")[1:-1][:1] == [self.name]

    def wants(self, text):
        """It knows one kind of `where`: `column = 'text'`."""
        if not self.where:
            return True
        column, value = re.fullmatch(r"(\w+) = '(.*)'", self.where).groups()
        return text.get(column, value) == value


def sources_of(feed, settings):
    """The last is the default."""
    feeds = settings.get("feeds", {})
    defaults = dict(feeds.get(feed, {}))
    declared = dict(defaults.pop("sources", {}))
    if feed in ("order_items", "fulfillment"):
        for name, options in feeds.get("orders", {}).get("sources", {}).items():
            if "id_prefix" in options:
                declared[name] = {"id_prefix": options["id_prefix"]} | declared.get(name, {})
    return [Source(name, **defaults | options) for name, options in (declared | {"default": {}}).items()]


def source_of(path, settings):
    *named, default = sources_of(path.split("/")[0], settings)
    return next((source for source in named if source.has(path)), default)


def has_text_order_ids(settings):
    sources = settings.get("feeds", {}).get("orders", {}).get("sources", {})
    return settings.get("order_id_type") == "text" or any("id_prefix" in options for options in sources.values())


def action(feed, rule, settings, default="fail"):
    return settings.get("rules", {}).get(feed, {}).get(rule, default)
