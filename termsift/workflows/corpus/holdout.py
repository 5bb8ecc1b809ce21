"""Choosing the test set."""

from collections.abc import Sequence

import numpy as np

from termsift.engine.splits import choose_share
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project.changes import Change, Topic
from termsift.storage.project.documents import set_test
from termsift.storage.project.file import Project
from termsift.storage.project.queries import column_values
from termsift.storage.project.snapshot import snapshot_within
from termsift.workflows.corpus.arrays import groups_of


def hold_out(project: Project, fraction: float, seed: int, group_by: str = "") -> None:
    """Makes a new test set of about this share of each class. A share of 0 leaves the project without one."""
    with project.change(tr("Choose the test set"), Topic.LABELS) as change:
        hold_out_within(change, range(2**62), fraction, seed, group_by)


def hold_out_within(change: Change, ids: range, fraction: float, seed: int, group_by: str = "") -> None:
    """Splits only these documents. One whose text or group is already in the project joins that side."""
    if not 0 <= fraction < 1:
        message = tr("The test set must be a share from 0 to below 1, such as 0.25, not {fraction}.")
        raise Problem(message.format(fraction=fraction), choice="hold_out")
    corpus = snapshot_within(change)
    groups = groups_of(corpus, column_values(change.connection, group_by) if group_by else {})
    ours = (corpus.ids >= ids.start) & (corpus.ids < ids.stop)
    free = ours & ~np.isin(groups, groups[~ours])
    chosen = np.isin(groups, groups[~ours & corpus.is_test])
    chosen[free] = choose_share(corpus.labels[free], groups[free], fraction, seed)
    for side in True, False:
        set_test(change, corpus.ids[ours & (chosen == side) & (corpus.is_test != side)].tolist(), side)


def move_documents(project: Project, ids: Sequence[int], to_test: bool) -> None:
    """Moves documents into or out of the test set, with every copy and near copy of their texts."""
    with project.change(tr("Choose the test set"), Topic.LABELS) as change:
        corpus = snapshot_within(change)
        copies = np.isin(corpus.copies, corpus.copies[np.isin(corpus.ids, ids)])
        set_test(change, corpus.ids[copies].tolist(), to_test)
