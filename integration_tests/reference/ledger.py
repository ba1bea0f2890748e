"""Remembers what was landed, so that a database can be checked against the reference at any point."""

from reference.compare import differences
from reference.reading import group_by
from reference.tables import expected_tables


class Ledger:
    def __init__(self):
        self.files = []

    def land(self, shop, batch):
        for path, rows in batch.items():
            shop.land(path, rows)
        self.files += batch.items()

    def expected(self, query, settings):
        """Only the time of each load comes from the database: it is the time of a row that has none."""
        loads = query("select _source_file, _loaded_at from landed_files order by _loaded_at")
        assert sorted(path for path, _ in loads) == sorted(path for path, _ in self.files), "files lost or doubled"
        loads = group_by(loads, lambda load: load[0])
        return expected_tables([(path, rows, loads[path].pop(0)[1]) for path, rows in self.files], settings)

    def check(self, shop):
        expected = self.expected(shop.rows, shop.settings)
        found = [text for table, rows in expected.items() if (text := differences(shop.rows, table, rows))]
        assert not found, "\n".join(found)
