"""The process grid, and the spec's four ways to split it into groups."""

from dataclasses import dataclass

from .attributes import channel, dense
from .vector import Attributes


@dataclass(frozen=True)
class Grouping:
    """A process is known by its flattened id."""

    strategy: str
    ids: list[list[int]]
    replicas: int
    partitions: int = 1

    @property
    def size(self) -> int:
        return self.replicas * self.partitions

    @property
    def groups(self) -> list[list[int]]:
        replicas, partitions, width = range(self.replicas), range(self.partitions), self.partitions
        return {
            "cross_replica": [[r * width + p for r in group] for group in self.ids for p in partitions],
            "cross_partition": [[r * width + p for p in group] for group in self.ids for r in replicas],
            "cross_replica_and_partition": [[r * width + p for p in partitions for r in group] for group in self.ids],
            "flattened_ids": self.ids,
        }[self.strategy]

    def attributes(self, name: str = "replica_groups") -> Attributes:
        return {
            name: dense(self.ids),
            "channel_handle": None if self.strategy == "cross_replica" else channel(1),
            "use_global_device_ids": "unit" if self.strategy == "flattened_ids" else None,
        }


PAIR = Grouping("cross_replica", [[0, 1]], 2)
ACROSS_REPLICAS = {
    "one_process": Grouping("cross_replica", [[0]], 1),
    "in_group_order": Grouping("cross_replica", [[2, 0, 1]], 3),
    "two_groups": Grouping("cross_replica", [[3, 0], [1, 2]], 4),
    "within_each_partition": Grouping("cross_replica", [[1, 0]], 2, 3),
}
ACROSS_PARTITIONS = {"cross_partition": Grouping("cross_partition", [[1, 2, 0]], 2, 3)}
ACROSS_BOTH = {
    "cross_replica_and_partition": Grouping("cross_replica_and_partition", [[1, 0]], 2, 3),
    "partitions_of_each_replica": Grouping("cross_replica_and_partition", [[0], [1]], 2, 2),
    "flattened_ids": Grouping("flattened_ids", [[4, 0, 3], [1, 5, 2]], 2, 3),
}
