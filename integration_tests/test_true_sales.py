"""However true sales are written out, a build equals them, or fails and names the setting with which it does.

Many systems export into one shop, each with ids of its own. `TRUE_SALES_SEEDS="2 3 4"` tries other sales and ways.
"""

import os
import random
import re
from collections import defaultdict
from dataclasses import replace

import pytest
import yaml
from true_sales import DAYS, LOADS, System, Way

SEEDS = [int(seed) for seed in os.environ.get("TRUE_SALES_SEEDS", "1").split()]
ORDERS, TILLS = "orders", "pos_transactions"
PLAIN_SYSTEMS = {f"web{number}": ORDERS for number in range(30)} | {f"tills{number}": TILLS for number in range(12)}

BARE = {"timed": False, "line_ids": False}
KEEP, LAST = {"repeated_lines": "keep"}, {"repeated_lines": "last"}
SAVED_AGAIN = {"covers": "all", "names": "one", "split": "", "tidying": ""}
# What the files cannot settle: the part of the way that makes it so, and the right answer.
DOUBTS = {
    "split_within_an_order": (ORDERS, BARE | {"split": "lines", "covers": "last"}, KEEP),
    "line_sent_later": (ORDERS, BARE | {"quirk": "added", "covers": "last"}, KEEP),
    "lines_a_second_apart": (ORDERS, {"timed": True, "line_ids": False, "slow_clock": True}, KEEP),
    "product_on_two_lines": (ORDERS, {"line_ids": False, "quirk": "twice"}, KEEP),
    "corrected_in_one_file": (ORDERS, BARE | {"every_version": True, "covers": "overlap"}, LAST),
    "product_swapped": (ORDERS, BARE | {"quirk": "swapped"}, LAST),
    "order_number_mended": (ORDERS, SAVED_AGAIN | {"quirk": "renumbered"}, {"delivers": "revisions"}),
    "last_days_under_one_name": (ORDERS, SAVED_AGAIN | {"covers": "overlap"}, {"delivers": "changes"}),
    "scanned_twice": (TILLS, {"line_ids": False, "quirk": "twice"}, KEEP),
    "receipt_number_mended": (TILLS, SAVED_AGAIN | {"quirk": "renumbered"}, {"delivers": "revisions"}),
}
# Each pair uses the same ids: two web shops, and stores whose new tills start again from receipt 1.
TWINS = {"second_shop": ("first_shop", ORDERS), "new_tills": ("old_tills", TILLS)}
DOUBTFUL_SYSTEMS = [*DOUBTS, *TWINS, *(first for first, _ in TWINS.values())]


def plain_way(feed, chance):
    """Any way whose files have only one reading."""
    timed, line_ids = chance.random() < 0.5, chance.random() < 0.5
    names = chance.choice(["dated", "numbered", "one"])
    splits = ["", "sales"] + ["lines"] * (timed or line_ids) + ["store"] * (feed == TILLS)
    way = Way(
        feed,
        timed,
        line_ids,
        covers=chance.choice(["last", "all"] + ["overlap"] * (names != "one")),
        names=names,
        split=chance.choice([split for split in splits if names != "one" or split in ("", "store")]),
        tidying=chance.choice(["", "renamed", "moved", "copied"]),
        every_version=timed and chance.random() < 0.5,
    )
    if line_ids:
        way = replace(way, slow_clock=chance.random() < 0.5, quirk=chance.choice(["", "twice", "added"]))
    return way


def sales_in(shop):
    """In the form of System.truth."""
    return shop.rows(
        """select cast(order_id as varchar), customer_id, order_date,
               case when status = 'cancelled' then 0 else order_total end, line_count, quantity
           from silver_orders
           union all
           select transaction_id, store_id, cast(min(sold_at) as date), sum(total_amount), count(*), sum(quantity)
           from silver_pos_transactions group by 1, 2"""
    )


def reports_in(shop):
    """Sales and net revenue, online and by store."""
    return shop.rows(
        """select 'online', sum(order_count), sum(net_revenue) from gold_daily_revenue_by_tier
           union all
           select store_id, sum(transactions), sum(revenue) from gold_store_weekly_revenue group by 1"""
    )


def belongs_to(system, row):
    """Whether a sale has an id or a store of this system's, which its twin shares."""
    if system.is_till:
        return row[1] in system.stores
    return row[1].startswith("C") and int(row[0].split("-")[-1]) // 1000 == system.numbers


def about(questions, system):
    """The questions that name a file of this system."""
    return [question for question in re.split(r"\n\s*\n", questions) if system.folder in question]


def asks(questions, system, option):
    """Whether a question about the system's files spells out a setting of this option, in the right feed."""

    def options(node):
        for name, value in node.items() if isinstance(node, dict) else []:
            yield name
            yield from options(value)

    settings = re.findall(r"`(feeds: \{[^`]*)`", "".join(about(questions, system)))
    return any(option in options(yaml.safe_load(text)["feeds"].get(system.way.feed)) for text in settings)


class Trial:
    """Loads the systems' files, answers what is asked, and notes each system's faults."""

    def __init__(self, shop, systems, answers):
        self.shop, self.systems, self.unanswered = shop, {system.name: system for system in systems}, dict(answers)
        self.faults, self.asked, self.reports = defaultdict(list), [], []
        # A setting is for a source, so each doubt has its own. Twins start out as one, as their shop would.
        for name in answers:
            if name not in TWINS:
                self.source(name)
        for days in LOADS:
            for system in systems:
                system.write(shop, days)
            self.build_and_answer()
            self.compare(days[-1])

    def source(self, name):
        feed = self.shop.settings.setdefault("feeds", {}).setdefault(self.systems[name].way.feed, {})
        return feed.setdefault("sources", {}).setdefault(name, {})

    def build_and_answer(self):
        while True:
            process = self.shop.start("build")
            output, _ = process.communicate()
            if not process.returncode:
                return
            questions = output.partition("Failure in operation")[2]
            assert any(system.folder in questions for system in self.systems.values()), output
            asked = [name for name, answer in self.unanswered.items() if asks(questions, self.systems[name], *answer)]
            if not asked:
                for name, system in self.systems.items():
                    self.faults[name] += [f"Asked needlessly: {text}" for text in about(questions, system)]
                return
            for name in asked:
                self.source(name).update(self.unanswered.pop(name))
                self.systems[name].prefix = self.source(name).get("id_prefix", "")
            self.asked += asked

    def compare(self, day):
        sales = sales_in(self.shop)
        truths = {name: system.truth(day) for name, system in self.systems.items()}
        true_sales = {row for truth in truths.values() for row in truth}
        for name, system in self.systems.items():
            mine = [row for row in sales if belongs_to(system, row)]
            missing = [row for row in truths[name] if row not in mine]
            surplus = [row for row in mine if row not in true_sales or mine.count(row) > 1]
            if missing or surplus:
                self.faults[name].append(f"On day {day}, missing {missing[:3]}, surplus {surplus[:3]}")

        right = defaultdict(lambda: (0, 0))
        for name, truth in truths.items():
            for _, party, _, net, _, _ in truth:
                place = party if self.systems[name].is_till else "online"
                right[place] = (right[place][0] + 1, right[place][1] + net)
        self.reports.append(({place: (count, net) for place, count, net in reports_in(self.shop)}, dict(right)))


@pytest.fixture(scope="module", params=SEEDS, ids="seed{}".format)
def seed(request):
    return request.param


@pytest.fixture(scope="module")
def plain(new_shop, seed):
    chance = random.Random(seed)
    systems = [
        System(name, plain_way(feed, chance), numbers, seed)
        for numbers, (name, feed) in enumerate(PLAIN_SYSTEMS.items(), 1)
    ]
    return Trial(new_shop(), systems, answers={})


@pytest.fixture(scope="module")
def doubtful(new_shop, seed):
    chance = random.Random(seed)
    systems, answers = [], {}
    for name, (feed, doubt, answer) in DOUBTS.items():
        answers[name] = answer
        usual = {"split": "", "every_version": False, "slow_clock": False, "quirk": ""}
        way = replace(plain_way(feed, chance), **usual | {"names": chance.choice(["dated", "numbered"])} | doubt)
        systems.append(System(name, way, len(systems) + 1, seed))
    for second, (first, feed) in TWINS.items():
        days = (DAYS[:4], DAYS[4:]) if feed == TILLS else (DAYS, DAYS)
        numbers = len(systems) + 1
        for name, own_days in zip((first, second), days, strict=True):
            systems.append(System(name, plain_way(feed, chance), numbers, seed, chain=first, days=own_days))
        answers[second] = {"id_prefix": "B-"}
    return Trial(new_shop(), systems, answers)


@pytest.mark.parametrize("name", PLAIN_SYSTEMS)
def test_a_plain_way_gives_the_truth_with_no_setting(plain, name):
    assert plain.faults[name] == [], plain.systems[name].way


@pytest.mark.parametrize("name", DOUBTFUL_SYSTEMS)
def test_a_doubtful_way_gives_the_truth_once_what_is_asked_is_answered(doubtful, name):
    assert doubtful.faults[name] == [], (doubtful.systems[name].way, f"asked: {name in doubtful.asked}")


@pytest.mark.parametrize("trial", ["plain", "doubtful"])
def test_the_reports_have_the_true_counts_and_net_revenue(request, seed, trial):
    for got, right in request.getfixturevalue(trial).reports:
        assert got == right
